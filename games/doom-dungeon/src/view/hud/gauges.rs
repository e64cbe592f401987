//! What a descent shows round the crosshair: a capacitor's charge, a streak and low ammunition.

use crate::rules::{DoomDungeon, Family, Relic, Weapon};
use crate::view::content::FamilyView;
use crate::view::palette::{BAD, GOLD, THEME};
use crate::view::strings;
use shared::draw::{Canvas, TextStyle, centered};
use shared::sim::math::{Vec2, vec2};
use shared::ui::HudLayout;

/// Whether a descent's gun is down to its last magazine.
pub fn is_short_of_ammo(game: &DoomDungeon, weapon: Weapon) -> bool {
    let arsenal = &game.inventory.arsenal;
    let ammo = arsenal.ammo(weapon);
    game.ruleset.descent.is_some()
        && game.ruleset.weapon(weapon).reserve.is_some()
        && ammo.loaded + ammo.reserve <= arsenal.magazine_size(weapon)
}

pub fn draw(game: &DoomDungeon, layout: &mut HudLayout, canvas: &mut Canvas) {
    let center = canvas.viewport().area.center();
    let build = game.player.build;
    let storm = FamilyView::of(Family::Storm);
    if build.has(Relic::Capacitor) && game.relics.is_charged() {
        canvas.ring(center, 19.0, 4.5, 1.0, THEME.ink.with_alpha(0.5));
        canvas.ring(center, 19.0, 2.2, 1.0, storm.color);
    }
    if build.has(Relic::LightningRod) {
        for hit in 0..game.relics.streak {
            let direction = Vec2::from_angle(0.3 * hit as f32 - 2.17);
            canvas.icon(storm.icon, center + direction * 35.0, 12.0);
        }
    }
    let arsenal = &game.inventory.arsenal;
    if is_short_of_ammo(game, arsenal.equipped) {
        let (text, color) = if arsenal.has_ammo(arsenal.equipped) {
            (strings::LOW_AMMO, GOLD)
        } else {
            (strings::NO_AMMO, BAD)
        };
        let style = TextStyle::display(15.0)
            .color(color)
            .outline(2.0, THEME.ink);
        let area = layout.place(centered(center + vec2(0.0, 50.0), vec2(80.0, 16.0)));
        canvas.text(text.get(), area.center(), style.fit(area.w));
    }
}
