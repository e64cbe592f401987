//! The plates in the corners: progress, health, the weapon and the item, and a boss's health.

use super::damage::LOW_HEALTH;
use super::minimap;
use crate::rules::{
    DoomDungeon, Enemy, Item, ItemEffect, ItemSlot, ROOMS_PER_ACT, Upgrade, Weapon,
};
use crate::view::actions::ITEM;
use crate::view::camera::CameraFrame;
use crate::view::content::{EnemyView, ItemView, UpgradeView, WeaponView};
use crate::view::palette::{BAD, GOLD, GOOD, THEME};
use crate::view::{art, strings};
use shared::app::Frame;
use shared::draw::{Align, Canvas, Rect, TextStyle, WHITE, centered};
use shared::input::Controls;
use shared::sim::Rules;
use shared::sim::math::{Vec2, vec2};
use shared::ui::hud::{self, Counter};

const VITALS_SIZE: Vec2 = vec2(184.0, 50.0);
const WEAPON_SIZE: Vec2 = vec2(150.0, 50.0);
const SLOT_SIZE: Vec2 = vec2(50.0, 50.0);
const GAP: f32 = 6.0;

pub fn draw(
    game: &DoomDungeon,
    frame: &Frame,
    camera: &CameraFrame,
    score: Counter,
    canvas: &mut Canvas,
) {
    let viewport = canvas.viewport();
    let is_wide = viewport.is_wide();
    let has_keys = is_wide && !frame.controls.is_touch();
    let mut safe = viewport.safe;
    safe.h = frame.covered.map_or(safe.h, |covered| covered.y - safe.y);

    let map_side = if safe.h < 500.0 || safe.w < 500.0 {
        88.0
    } else {
        112.0
    };
    let map = hud::anchored(safe, Vec2::ZERO, Vec2::splat(map_side));
    // Thumbs cover the bottom corners, so without keys the plates go elsewhere.
    let vitals = if has_keys {
        hud::anchored(safe, Vec2::Y, VITALS_SIZE)
    } else {
        Rect::new(map.x, map.bottom() + GAP, VITALS_SIZE.x, VITALS_SIZE.y)
    };
    let weapon = if has_keys {
        hud::anchored(safe, Vec2::ONE, WEAPON_SIZE)
    } else if is_wide {
        hud::bottom_center(safe, WEAPON_SIZE)
    } else {
        hud::anchored(safe, Vec2::X, WEAPON_SIZE).offset(vec2(0.0, map.h + GAP))
    };
    let slot = if is_wide {
        weapon.point() - vec2(SLOT_SIZE.x + GAP, 0.0)
    } else {
        vec2(weapon.right() - SLOT_SIZE.x, weapon.bottom() + GAP)
    };
    let slot = Rect::new(slot.x, slot.y, SLOT_SIZE.x, SLOT_SIZE.y);
    let buffs_y = if has_keys {
        vitals.y - 18.0
    } else {
        vitals.bottom() + 18.0
    };

    minimap::draw(game, camera.yaw, map, canvas);
    draw_progress(game, score, vec2(map.right() + 10.0, map.y), canvas);
    draw_vitals(game, vitals, canvas);
    draw_buffs(game, vec2(vitals.x + 14.0, buffs_y), canvas);
    draw_weapon(game, weapon, canvas);
    draw_slot(game, slot, has_keys.then_some(frame.controls), canvas);
    if has_keys {
        draw_weapon_keys(game, weapon, frame.controls, canvas);
    }
    if let Some(boss) = game.horde.boss() {
        if is_wide {
            // In a small window it moves aside for the score.
            let x = safe.center().x + if safe.w < 780.0 { 90.0 } else { 0.0 };
            let width = (safe.w - 560.0).clamp(200.0, 440.0);
            draw_boss_bar(boss, vec2(x, safe.y + 20.0), width, canvas);
        } else {
            let center = vec2(safe.center().x, vitals.bottom() + 76.0);
            draw_boss_bar(boss, center, safe.w - 60.0, canvas);
        }
    }
}

fn outlined(size: f32) -> TextStyle {
    TextStyle::display(size)
        .align(Align::Left)
        .outline(size * 0.13, THEME.ink)
}

fn draw_boss_bar(boss: &Enemy, name_center: Vec2, width: f32, canvas: &mut Canvas) {
    let name = EnemyView::of(boss.kind).name;
    canvas.text(name.get(), name_center, outlined(20.0).align(Align::Center));
    let bar = centered(name_center + vec2(0.0, 22.0), vec2(width, 16.0));
    let color = if boss.is_enraged { THEME.accent } else { BAD };
    hud::bar(canvas, bar, boss.health / boss.max_health, color, &THEME);
    let enrage_mark = centered(bar.center(), vec2(2.0, bar.h - 4.0));
    canvas.rect(enrage_mark, WHITE.with_alpha(0.6));
}

fn draw_progress(game: &DoomDungeon, score: Counter, corner: Vec2, canvas: &mut Canvas) {
    let style = outlined(26.0).color((WHITE, GOLD));
    score.draw(canvas, corner + vec2(0.0, 14.0), style);
    let chain = &game.scoreboard.chain;
    if chain.links() > 0 {
        let width = canvas.text_width(&hud::grouped(game.score()), style);
        let multiplier = game.scoreboard.multiplier();
        let text = format!(
            "×{}.{:02}",
            multiplier as u32,
            (multiplier * 100.0) as u32 % 100
        );
        canvas.text(
            text.trim_end_matches('0').trim_end_matches('.'),
            corner + vec2(width + 8.0, 11.0),
            outlined(17.0).color(THEME.accent),
        );
        let left = chain.ticks_left() as f32 / game.tuning.scoring.chain_window_ticks as f32;
        let bar = Rect::new(corner.x + width + 7.0, corner.y + 20.0, 40.0, 6.0);
        hud::bar(canvas, bar, left, THEME.accent, &THEME);
    }
    let act = game.dungeon.room.act().index() + 1;
    let room = game.dungeon.room.index_in_act() + 1;
    let text = strings::ACT_AND_ROOM.with_each(&[&act, &room, &ROOMS_PER_ACT]);
    canvas.text(&text, corner + vec2(0.0, 43.0), outlined(16.0));
    let mut cursor = corner + vec2(10.0, 70.0);
    for (icon, count) in [
        (&art::SKULL, game.horde.remaining()),
        (&art::COIN, game.inventory.coins),
    ] {
        canvas.icon(icon, cursor, 21.0);
        canvas.text(&count.to_string(), cursor + vec2(15.0, 0.0), outlined(19.0));
        cursor.x += 58.0;
    }
}

fn draw_vitals(game: &DoomDungeon, area: Rect, canvas: &mut Canvas) {
    let player = &game.player;
    let is_low = player.health < LOW_HEALTH;
    hud::plate(canvas, area, &THEME);
    let icon = if is_low { &art::ALARM } else { &art::HEART };
    canvas.icon(icon, area.point() + vec2(20.0, 25.0), 24.0);
    let text = (player.health.ceil() as u32).to_string();
    let style = TextStyle::display(26.0)
        .color(if is_low { BAD } else { WHITE })
        .fit(42.0);
    canvas.text(&text, area.point() + vec2(56.0, 25.0), style);
    let mut draw_bar = |bar: Rect, fraction, color| {
        canvas.round_rect(bar, bar.h, THEME.button);
        hud::bar(canvas, bar, fraction, color, &THEME);
    };
    let health = Rect::new(area.x + 80.0, area.y + 10.0, area.w - 89.0, 18.0);
    let color = if is_low { BAD } else { GOOD };
    draw_bar(health, player.health / game.tuning.health.max, color);
    let stamina = Rect::new(health.x, health.bottom() + 2.0, health.w, 10.0);
    let color = if player.is_winded { THEME.faint } else { GOLD };
    draw_bar(stamina, player.stamina / game.tuning.stamina.max, color);
}

/// A row of the upgrades' levels, and of the power-ups that are running.
fn draw_buffs(game: &DoomDungeon, mut cursor: Vec2, canvas: &mut Canvas) {
    for upgrade in Upgrade::ALL {
        let level = game.inventory.arsenal.level(upgrade);
        if level > 0 {
            canvas.icon(UpgradeView::of(upgrade).icon, cursor, 24.0);
            canvas.text(&level.to_string(), cursor + vec2(7.0, 8.0), outlined(14.0));
            cursor.x += 31.0;
        }
    }
    for item in Item::ALL {
        if let ItemEffect::PowerUp { kind, ticks } = game.tuning.item(item)
            && let left @ 1.. = game.player.timers.power_up(kind)
        {
            canvas.disc(cursor, 15.0, THEME.ink.with_alpha(0.7));
            canvas.ring(cursor, 14.0, 3.0, left as f32 / ticks as f32, GOLD);
            canvas.icon(ItemView::of(item).icon, cursor, 18.0);
            cursor.x += 34.0;
        }
    }
}

fn draw_weapon(game: &DoomDungeon, area: Rect, canvas: &mut Canvas) {
    let arsenal = &game.inventory.arsenal;
    let ammo = arsenal.ammo(arsenal.equipped);
    let icon = WeaponView::of(arsenal.equipped).icon;
    let y = area.center().y;
    hud::plate(canvas, area, &THEME);
    canvas.sprite(
        icon,
        icon.fit(Rect::new(area.x + 9.0, area.y + 13.0, 54.0, 24.0)),
    );
    let is_low = ammo.loaded * 4 <= arsenal.magazine_size(arsenal.equipped);
    let style = TextStyle::display(30.0)
        .color(if is_low { THEME.accent } else { WHITE })
        .align(Align::Right);
    canvas.text(&ammo.loaded.to_string(), vec2(area.x + 103.0, y), style);
    if arsenal.spec().reserve.is_some() {
        let text = format!("/{}", ammo.reserve);
        let style = TextStyle::display(17.0)
            .color(THEME.faint)
            .align(Align::Left)
            .fit(38.0);
        canvas.text(&text, vec2(area.x + 106.0, y + 4.0), style);
    } else {
        canvas.icon(&art::ENDLESS, vec2(area.x + 123.0, y + 3.0), 24.0);
    }
}

/// The key of each owned weapon, in a row over the weapon's plate.
fn draw_weapon_keys(game: &DoomDungeon, plate: Rect, controls: &Controls, canvas: &mut Canvas) {
    let arsenal = &game.inventory.arsenal;
    if arsenal.owned().count() == 1 {
        return;
    }
    let width = plate.w / Weapon::COUNT as f32 - 3.0;
    for (index, weapon) in Weapon::ALL.into_iter().enumerate() {
        if !arsenal.owns(weapon) {
            continue;
        }
        let x = plate.x + (width + 4.0) * index as f32;
        let cell = Rect::new(x, plate.y - 26.0, width, 21.0);
        let is_equipped = weapon == arsenal.equipped;
        let fill = if is_equipped {
            THEME.accent
        } else {
            THEME.ink.with_alpha(0.75)
        };
        let ink = if is_equipped { THEME.ink } else { WHITE };
        let key = controls.key_name(&WeaponView::of(weapon).action);
        canvas.round_rect(cell, 8.0, fill);
        hud::key_label(canvas, key, cell, ink);
    }
}

fn draw_slot(game: &DoomDungeon, area: Rect, keys: Option<&Controls>, canvas: &mut Canvas) {
    let item = match game.inventory.slot {
        ItemSlot::Empty => return,
        // The square makes the roulette slow down as it comes to rest.
        ItemSlot::Spinning(ticks) => Item::ALL[(ticks * ticks / 200) as usize % Item::COUNT],
        ItemSlot::Ready(item) => item,
    };
    hud::plate(canvas, area, &THEME);
    canvas.icon(ItemView::of(item).icon, area.center(), 34.0);
    if game.inventory.slot == ItemSlot::Ready(item) {
        canvas.round_outline(centered(area.center(), SLOT_SIZE), 14.0, 2.0, GOLD);
        if let Some(keys) = keys {
            let position = area.point() + vec2(13.0, -16.0);
            hud::key_cap(canvas, keys.key_name(&ITEM), position, &THEME);
        }
    }
}
