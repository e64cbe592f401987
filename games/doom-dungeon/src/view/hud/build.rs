//! The relics that are held. Each swells and lights up as it triggers.

use crate::rules::{Build, DoomDungeon, Event, Family, Numbered, Perk, Prize, Relic};
use crate::view::content::{FamilyView, PerkView, family_of, perks_of};
use crate::view::palette::THEME;
use shared::draw::{Align, Canvas, Sprite, SpriteParams, TextStyle};
use shared::sim::math::{Vec2, vec2};

const PULSE_TICKS: f32 = 40.0;
const CELL: f32 = 21.0;
const COLUMNS: usize = 4;
/// A family's icon and its count.
const CHIP: Vec2 = vec2(34.0, 24.0);

#[derive(Default)]
pub struct BuildIcons {
    /// By `index`. Each falls from 1 to 0.
    pulses: [f32; Relic::COUNT + Family::ALL.len()],
}

fn index(perk: Perk) -> usize {
    match perk {
        Perk::Relic(relic) => relic as usize,
        Perk::Capstone(family) => Relic::COUNT + family as usize,
    }
}

fn families(build: Build) -> impl Iterator<Item = Family> {
    Family::ALL
        .into_iter()
        .filter(move |&family| build.count(family) > 0)
}

/// The sizes of the two ways to show a build.
pub fn grid_size(build: Build) -> Vec2 {
    vec2(
        COLUMNS as f32,
        perks_of(build).count().div_ceil(COLUMNS) as f32,
    ) * CELL
}

pub fn chips_size(build: Build) -> Vec2 {
    CHIP * vec2(families(build).count() as f32, 1.0)
}

impl BuildIcons {
    pub fn tick(&mut self) {
        for pulse in &mut self.pulses {
            *pulse = (*pulse - 1.0 / PULSE_TICKS).max(0.0);
        }
    }

    pub fn on_event(&mut self, event: &Event) {
        let perk = match *event {
            Event::Triggered { perk, .. } => perk,
            Event::Chose(Prize::Relic(relic)) => Perk::Relic(relic),
            Event::GainedCapstone(family) => Perk::Capstone(family),
            _ => return,
        };
        self.pulses[index(perk)] = 1.0;
    }

    pub fn pulse(&self, perk: Perk) -> f32 {
        self.pulses[index(perk)]
    }

    /// Every relic and capstone, for a large screen.
    pub fn draw_grid(&self, game: &DoomDungeon, reduced_motion: bool, canvas: &mut Canvas) {
        for (place, perk) in perks_of(game.player.build).enumerate() {
            let cell = vec2((place % COLUMNS) as f32, (place / COLUMNS) as f32);
            let icon = PerkView::of(perk).icon;
            self.draw_icon(
                game,
                perk,
                icon,
                (cell + 0.5) * CELL,
                reduced_motion,
                canvas,
            );
        }
    }

    /// One icon for each family, which turns for a moment into that of the relic that has triggered.
    pub fn draw_chips(&self, game: &DoomDungeon, reduced_motion: bool, canvas: &mut Canvas) {
        let build = game.player.build;
        for (place, family) in families(build).enumerate() {
            let own = perks_of(build).filter(|&perk| family_of(perk) == family);
            // Of equals it takes the last, which is the capstone if there is one.
            let Some(perk) = own.max_by(|&a, &b| self.pulse(a).total_cmp(&self.pulse(b))) else {
                continue;
            };
            let icon = match perk {
                Perk::Relic(_) if self.pulse(perk) == 0.0 => FamilyView::of(family).icon,
                _ => PerkView::of(perk).icon,
            };
            let center = vec2(CHIP.x * place as f32 + 11.0, CHIP.y / 2.0);
            self.draw_icon(game, perk, icon, center, reduced_motion, canvas);
            let style = TextStyle::display(12.0)
                .align(Align::Left)
                .outline(1.6, THEME.ink);
            canvas.text(
                &build.count(family).to_string(),
                center + vec2(10.0, 4.0),
                style,
            );
        }
    }

    fn draw_icon(
        &self,
        game: &DoomDungeon,
        perk: Perk,
        icon: &'static Sprite,
        center: Vec2,
        reduced_motion: bool,
        canvas: &mut Canvas,
    ) {
        let pulse = self.pulse(perk);
        let powers = game.player.powers;
        let is_spent = match perk {
            Perk::Capstone(Family::Blood) => powers.has_cheated_death,
            Perk::Capstone(Family::Motion) => powers.dodge_cooldown > 0,
            _ => false,
        };
        canvas.disc(center, 10.0, THEME.ink.with_alpha(0.55));
        canvas.light(
            center,
            24.0,
            FamilyView::of(family_of(perk)).color.with_alpha(pulse),
        );
        let swell = (1.0 + 0.5 * pulse * pulse * f32::from(!reduced_motion)) * 0.75;
        let params = SpriteParams::at(center).scale(0.76).stretch(swell, swell);
        canvas.sprite(
            icon,
            params.fade(if is_spent { pulse.max(0.35) } else { 1.0 }),
        );
    }
}
