//! The plates in the corners: progress, health, the gun and the item.

use super::sight::LOW_HEALTH;
use super::{minimap, square};
use crate::rules::{
    DoomDungeon, Item, ItemEffect, ItemSlot, Product, ROOMS_PER_ACT, Upgrade, Weapon,
};
use crate::view::controls::{ITEM, WEAPONS};
use crate::view::lens::Shot;
use crate::view::{BAD, GOLD, GOOD, THEME, art, strings};
use shared::app::Frame;
use shared::draw::{Align, Canvas, Color, Rect, TextStyle, WHITE, centered};
use shared::input::Controls;
use shared::sim::Rules;
use shared::sim::math::{Vec2, vec2};
use shared::ui::hud::{self, Counter};

const VITALS: Vec2 = vec2(184.0, 50.0);
const GUN: Vec2 = vec2(150.0, 50.0);
const SLOT: Vec2 = vec2(50.0, 50.0);
const GAP: f32 = 6.0;

pub fn draw(game: &DoomDungeon, frame: &Frame, shot: &Shot, score: Counter, canvas: &mut Canvas) {
    let viewport = canvas.viewport();
    let mut safe = viewport.safe;
    safe.h = frame.covered.map_or(safe.h, |covered| covered.y - safe.y);
    let map = hud::anchored(
        safe,
        Vec2::ZERO,
        Vec2::splat(if safe.h < 500.0 || safe.w < 500.0 {
            88.0
        } else {
            112.0
        }),
    );
    minimap::draw(game, shot.yaw, map, canvas);
    draw_progress(game, score, vec2(map.right() + 10.0, map.y), canvas);
    // Thumbs have the bottom corners, so then all goes between them, or under the map.
    let (vitals, gun) = match (frame.controls.is_touch(), viewport.is_wide()) {
        (false, true) => (
            hud::anchored(safe, Vec2::Y, VITALS),
            hud::anchored(safe, Vec2::ONE, GUN),
        ),
        (true, true) => (
            Rect::new(map.x, map.bottom() + GAP, VITALS.x, VITALS.y),
            hud::bottom_center(safe, GUN),
        ),
        (_, false) => (
            Rect::new(map.x, map.bottom() + GAP, VITALS.x, VITALS.y),
            hud::anchored(safe, Vec2::X, GUN).offset(vec2(0.0, map.h + GAP)),
        ),
    };
    let slot = if viewport.is_wide() {
        gun.point() - vec2(SLOT.x + GAP, 0.0)
    } else {
        vec2(gun.right() - SLOT.x, gun.bottom() + GAP)
    };
    let has_keys = !frame.controls.is_touch() && viewport.is_wide();
    draw_vitals(game, vitals, canvas);
    draw_boons(
        game,
        vec2(
            vitals.x + 14.0,
            if has_keys {
                vitals.y - 18.0
            } else {
                vitals.bottom() + 18.0
            },
        ),
        canvas,
    );
    draw_gun(game, gun, canvas);
    draw_slot(
        game,
        Rect::new(slot.x, slot.y, SLOT.x, SLOT.y),
        has_keys.then_some(frame.controls),
        canvas,
    );
    if has_keys {
        draw_rack(game, gun, frame.controls, canvas);
    }
    if let Some(boss) = game.horde.boss() {
        let (y, width) = if viewport.is_wide() {
            (safe.y + 20.0, (safe.w - 560.0).clamp(200.0, 440.0))
        } else {
            (vitals.bottom() + 76.0, safe.w - 60.0)
        };
        let center = vec2(
            safe.center().x
                + if viewport.is_wide() && safe.w < 780.0 {
                    90.0
                } else {
                    0.0
                },
            y,
        );
        canvas.text(
            strings::KINDS[boss.kind as usize].get(),
            center,
            outlined(20.0).align(Align::Center),
        );
        let bar = centered(center + vec2(0.0, 22.0), vec2(width, 16.0));
        hud::bar(
            canvas,
            bar,
            boss.health / boss.max_health,
            if boss.is_enraged { THEME.accent } else { BAD },
            &THEME,
        );
        canvas.rect(
            centered(bar.center(), vec2(2.0, bar.h - 4.0)),
            WHITE.with_alpha(0.6),
        );
    }
}

fn outlined(size: f32) -> TextStyle {
    TextStyle::display(size)
        .align(Align::Left)
        .outline(size * 0.13, THEME.ink)
}

fn draw_progress(game: &DoomDungeon, score: Counter, corner: Vec2, canvas: &mut Canvas) {
    let room = game.dungeon.room;
    let style = outlined(26.0).color((WHITE, GOLD));
    score.draw(canvas, corner + vec2(0.0, 14.0), style);
    if game.scoreboard.chain.links() > 0 {
        let width = canvas.text_width(&hud::grouped(game.score()), style);
        let text = format!(
            "×{}.{:02}",
            game.scoreboard.multiplier() as u32,
            (game.scoreboard.multiplier() * 100.0) as u32 % 100
        );
        let left = game.scoreboard.chain.ticks_left() as f32
            / game.tuning.scoring.chain_window_ticks as f32;
        canvas.text(
            text.trim_end_matches('0').trim_end_matches('.'),
            corner + vec2(width + 8.0, 11.0),
            outlined(17.0).color(THEME.accent),
        );
        hud::bar(
            canvas,
            Rect::new(corner.x + width + 7.0, corner.y + 20.0, 40.0, 6.0),
            left,
            THEME.accent,
            &THEME,
        );
    }
    let transform = strings::PLACE.with_each(&[
        &(room.act().index() + 1),
        &(room.index_in_act() + 1),
        &ROOMS_PER_ACT,
    ]);
    canvas.text(&transform, corner + vec2(0.0, 43.0), outlined(16.0));
    let mut at = corner + vec2(10.0, 70.0);
    for (sprite, count) in [
        (&art::SKULL, game.horde.remaining()),
        (&art::COIN, game.inventory.coins),
    ] {
        canvas.icon(sprite, at, 21.0);
        canvas.text(&count.to_string(), at + vec2(15.0, 0.0), outlined(19.0));
        at.x += 58.0;
    }
}

fn draw_vitals(game: &DoomDungeon, area: Rect, canvas: &mut Canvas) {
    let player = &game.player;
    let is_low = game.player.health < LOW_HEALTH;
    hud::plate(canvas, area, &THEME);
    canvas.icon(
        if is_low { &art::ALARM } else { &art::HEART },
        area.point() + vec2(20.0, 25.0),
        24.0,
    );
    let style = TextStyle::display(26.0)
        .color(if is_low { BAD } else { WHITE })
        .fit(42.0);
    canvas.text(
        &(player.health.ceil() as u32).to_string(),
        area.point() + vec2(56.0, 25.0),
        style,
    );
    let bar = Rect::new(area.x + 80.0, area.y + 10.0, area.w - 89.0, 18.0);
    let bars = [
        (
            bar,
            player.health / game.tuning.health.max,
            if is_low { BAD } else { GOOD },
        ),
        (
            Rect {
                y: bar.bottom() + 2.0,
                h: 10.0,
                ..bar
            },
            player.stamina / game.tuning.stamina.max,
            if player.is_winded { THEME.faint } else { GOLD },
        ),
    ];
    for (bar, fraction, color) in bars {
        canvas.round_rect(bar, bar.h, THEME.button);
        hud::bar(canvas, bar, fraction, color, &THEME);
    }
}

/// A row of the upgrades' levels, and of the items that are running.
fn draw_boons(game: &DoomDungeon, mut at: Vec2, canvas: &mut Canvas) {
    for (upgrade, level) in Upgrade::ALL
        .into_iter()
        .map(|upgrade| (upgrade, game.inventory.arsenal.level(upgrade)))
        .filter(|pair| pair.1 > 0)
    {
        canvas.icon(strings::product(Product::Upgrade(upgrade)).0, at, 24.0);
        canvas.text(&level.to_string(), at + vec2(7.0, 8.0), outlined(14.0));
        at.x += 31.0;
    }
    let mut timers = game.player.timers;
    for item in Item::ALL {
        let ItemEffect::PowerUp { kind, ticks: whole } = game.tuning.item(item) else {
            continue;
        };
        let left = *timers.of(kind);
        if left > 0 {
            canvas.disc(at, 15.0, THEME.ink.with_alpha(0.7));
            canvas.ring(at, 14.0, 3.0, left as f32 / whole as f32, GOLD);
            canvas.icon(strings::product(Product::Item(item)).0, at, 18.0);
            at.x += 34.0;
        }
    }
}

fn draw_gun(game: &DoomDungeon, area: Rect, canvas: &mut Canvas) {
    let arsenal = &game.inventory.arsenal;
    let gun = arsenal.ammo(arsenal.equipped);
    let sprite = strings::GUN_ICONS[arsenal.equipped as usize];
    let middle = area.center().y;
    hud::plate(canvas, area, &THEME);
    canvas.sprite(
        sprite,
        sprite.fit(Rect::new(area.x + 9.0, area.y + 13.0, 54.0, 24.0)),
    );
    let color = if gun.loaded * 4 <= arsenal.magazine_size(arsenal.equipped) {
        THEME.accent
    } else {
        WHITE
    };
    canvas.text(
        &gun.loaded.to_string(),
        vec2(area.x + 103.0, middle),
        TextStyle::display(30.0).color(color).align(Align::Right),
    );
    if arsenal.spec().reserve.is_some() {
        canvas.text(
            &format!("/{}", gun.reserve),
            vec2(area.x + 106.0, middle + 4.0),
            TextStyle::display(17.0)
                .color(THEME.faint)
                .align(Align::Left)
                .fit(38.0),
        );
    } else {
        canvas.icon(&art::ENDLESS, vec2(area.x + 123.0, middle + 3.0), 24.0);
    }
}

/// The keys of the guns, over the one in hand.
fn draw_rack(game: &DoomDungeon, gun: Rect, controls: &Controls, canvas: &mut Canvas) {
    for weapon in game
        .inventory
        .arsenal
        .owned()
        .filter(|_| game.inventory.arsenal.owned().count() > 1)
    {
        let cell = Rect::new(
            gun.x + 38.5 * weapon as usize as f32,
            gun.y - 26.0,
            gun.w / Weapon::ALL.len() as f32 - 3.0,
            21.0,
        );
        let (back, ink): (Color, _) = if weapon == game.inventory.arsenal.equipped {
            (THEME.accent, THEME.ink)
        } else {
            (THEME.ink.with_alpha(0.75), WHITE)
        };
        canvas.round_rect(cell, 8.0, back);
        hud::key_label(
            canvas,
            controls.key_name(&WEAPONS[weapon as usize]),
            cell,
            ink,
        );
    }
}

fn draw_slot(game: &DoomDungeon, area: Rect, keys: Option<&Controls>, canvas: &mut Canvas) {
    let item = match game.inventory.slot {
        ItemSlot::Empty => return,
        // It slows as it comes to rest.
        ItemSlot::Spinning(left) => Item::ALL[(left * left / 200) as usize % Item::ALL.len()],
        ItemSlot::Ready(item) => item,
    };
    hud::plate(canvas, area, &THEME);
    canvas.icon(strings::product(Product::Item(item)).0, area.center(), 34.0);
    if game.inventory.slot == ItemSlot::Ready(item) {
        canvas.round_outline(square(area.center(), area.w), 14.0, 2.0, GOLD);
        keys.into_iter().for_each(|keys| {
            _ = hud::key_cap(
                canvas,
                keys.key_name(&ITEM),
                area.point() + vec2(13.0, -16.0),
                &THEME,
            )
        });
    }
}
