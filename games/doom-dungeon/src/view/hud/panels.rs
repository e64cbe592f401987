//! The panels: progress, health, the weapon and the item, and a boss's health.

use super::build::{self, BuildIcons};
use super::damage::LOW_HEALTH;
use super::gauges::is_short_of_ammo;
use super::minimap;
use super::places::{Contents, Places, VITALS, WEAPON};
use crate::rules::{DoomDungeon, Enemy, ItemEffect, ItemSlot, ROOMS_PER_ACT};
use crate::view::actions::{self, ITEM};
use crate::view::content::{EnemyView, ItemView, UpgradeView, WeaponView};
use crate::view::palette::{BAD, GOLD, GOOD, THEME};
use crate::view::{art, strings};
use shared::app::Frame;
use shared::draw::{Align, Canvas, Rect, Sprite, TextStyle, WHITE, centered, inset};
use shared::input::Controls;
use shared::sim::Rules;
use shared::sim::math::{Vec2, vec2};
use shared::ui::HudLayout;
use shared::ui::hud::{self, Counter};

const BUFF_WIDTH: f32 = 27.0;

pub fn draw(
    game: &DoomDungeon,
    frame: &Frame,
    yaw: f32,
    score: Counter,
    icons: &BuildIcons,
    layout: &mut HudLayout,
    canvas: &mut Canvas,
) {
    let boss = game.horde.boss();
    let contents = Contents {
        has_boss: boss.is_some(),
        buffs_width: buffs(game).count() as f32 * BUFF_WIDTH,
        build_grid: build::grid_size(game.player.build),
        build_chips: build::chips_size(game.player.build),
    };
    let places = Places::new(&contents, frame, &canvas.viewport(), layout);
    // Each is drawn from its own corner, in the units of a small screen.
    let mut panel = |area: Option<Rect>, draw: &dyn Fn(Vec2, &mut Canvas)| {
        if let Some(area) = area {
            let size = area.size() / places.scale;
            canvas.occluder(area, |canvas| {
                canvas.placed(area.point(), places.scale, |canvas| draw(size, canvas))
            });
        }
    };
    panel(places.progress, &|size, canvas| {
        draw_progress(game, score, size.x, canvas)
    });
    panel(Some(places.vitals), &|_, canvas| draw_vitals(game, canvas));
    panel(
        Some(places.buffs).filter(|area| area.w > 0.0),
        &|_, canvas| draw_buffs(game, canvas),
    );
    panel(Some(places.weapon), &|_, canvas| draw_weapon(game, canvas));
    panel(places.build, &|_, canvas| match places.is_roomy {
        true => icons.draw_grid(game, frame.reduced_motion, canvas),
        false => icons.draw_chips(game, frame.reduced_motion, canvas),
    });
    panel(places.item, &|size, canvas| {
        draw_item(game, size, frame.controls, canvas)
    });
    canvas.occluder(places.map, |canvas| {
        minimap::draw(game, yaw, places.map, canvas)
    });
    if let Some(area) = places.weapon_keys {
        canvas.occluder(area, |canvas| {
            draw_weapon_keys(game, area, frame.controls, canvas)
        });
    }
    if let Some((boss, area)) = boss.zip(places.boss_bar) {
        canvas.occluder(area, |canvas| draw_boss_bar(boss, area, canvas));
    }
}

fn outlined(size: f32) -> TextStyle {
    TextStyle::display(size)
        .align(Align::Left)
        .outline(size * 0.13, THEME.ink)
}

fn draw_boss_bar(boss: &Enemy, area: Rect, canvas: &mut Canvas) {
    let bar = Rect { h: 16.0, ..area };
    let color = if boss.is_enraged { THEME.accent } else { BAD };
    hud::bar(canvas, bar, boss.health / boss.max_health, color, &THEME);
    let enrage_mark = centered(bar.center(), vec2(2.0, bar.h - 4.0));
    canvas.rect(enrage_mark, WHITE.with_alpha(0.6));
    let name = EnemyView::of(boss.kind).name;
    canvas.text(
        name.get(),
        bar.center() + vec2(0.0, 19.0),
        outlined(16.0).align(Align::Center),
    );
}

fn draw_progress(game: &DoomDungeon, score: Counter, width: f32, canvas: &mut Canvas) {
    let style = outlined(22.0).color((WHITE, GOLD)).fit(width - 56.0);
    score.draw(canvas, vec2(2.0, 12.0), style);
    let chain = &game.scoreboard.chain;
    if chain.links() > 0 {
        let x = canvas.text_width(&hud::grouped(game.score()), style) + 12.0;
        let multiplier = game.scoreboard.multiplier();
        let text = format!(
            "×{}.{:02}",
            multiplier as u32,
            (multiplier * 100.0) as u32 % 100
        );
        let text = text.trim_end_matches('0').trim_end_matches('.');
        canvas.text(text, vec2(x, 8.0), outlined(15.0).color(THEME.accent));
        let left = chain.ticks_left() as f32 / game.ruleset.scoring.chain_window_ticks as f32;
        hud::bar(
            canvas,
            Rect::new(x, 16.0, 36.0, 6.0),
            left,
            THEME.accent,
            &THEME,
        );
    }
    let act = game.dungeon.room.act().index() + 1;
    let room = game.dungeon.room.index_in_act() + 1;
    let text = strings::ACT_AND_ROOM.with_each(&[&act, &room, &ROOMS_PER_ACT]);
    let style = outlined(13.0).fit(width - 90.0);
    canvas.text(&text, vec2(2.0, 35.0), style);
    let mut cursor = vec2(canvas.text_width(&text, style) + 15.0, 35.0);
    for (icon, count) in [
        (&art::SKULL, game.horde.remaining()),
        (&art::COIN, game.inventory.coins),
    ] {
        canvas.icon(icon, cursor, 15.0);
        canvas.text(
            &count.to_string(),
            cursor + vec2(10.0, 0.0),
            outlined(14.0).fit(25.0),
        );
        cursor.x += 38.0;
    }
}

fn draw_vitals(game: &DoomDungeon, canvas: &mut Canvas) {
    let player = &game.player;
    let is_low = player.health < LOW_HEALTH;
    hud::plate(canvas, Rect::new(0.0, 0.0, VITALS.x, VITALS.y), &THEME);
    let icon = if is_low { &art::ALARM } else { &art::HEART };
    canvas.icon(icon, vec2(16.0, 19.0), 18.0);
    let text = (player.health.ceil() as u32).to_string();
    let style = TextStyle::display(21.0)
        .color(if is_low { BAD } else { WHITE })
        .outline(2.0, THEME.ink)
        .fit(33.0);
    canvas.unfaded(|canvas| canvas.text(&text, vec2(43.0, 19.0), style));
    let draw_bar = |canvas: &mut Canvas, bar: Rect, fraction, color| {
        canvas.round_rect(bar, bar.h, THEME.button);
        hud::bar(canvas, bar, fraction, color, &THEME);
    };
    let health = Rect::new(62.0, 7.0, VITALS.x - 70.0, 15.0);
    let color = if is_low { BAD } else { GOOD };
    let max = game.ruleset.health.max;
    draw_bar(canvas, health, player.health / max, color);
    if game.relics.payback > 0.0 {
        // What shooting back would still regain: a hollow stretch beyond the health.
        let inner = inset(health, 2.0);
        let x = inner.x + inner.w * player.health / max;
        let w = (inner.w * game.relics.payback / max).min(inner.right() - x);
        canvas.rect(Rect { x, w, ..inner }, BAD);
        canvas.round_outline(Rect { x, w, ..inner }, 1.0, 1.2, WHITE);
    }
    let stamina = Rect::new(health.x, health.bottom() + 1.0, health.w, 8.0);
    let color = if player.is_winded { THEME.faint } else { GOLD };
    draw_bar(
        canvas,
        stamina,
        player.stamina / game.ruleset.stamina.max,
        color,
    );
}

enum Buff {
    Upgrade { level: u32 },
    PowerUp { left: f32 },
}

fn buffs(game: &DoomDungeon) -> impl Iterator<Item = (&'static Sprite, Buff)> {
    let rosters = &game.ruleset.rosters;
    let upgrades = rosters.upgrades.iter().filter_map(|&upgrade| {
        let level = game.inventory.arsenal.level(upgrade);
        (level > 0).then(|| (UpgradeView::of(upgrade).icon, Buff::Upgrade { level }))
    });
    let power_ups = rosters.items.iter().filter_map(|&item| {
        let ItemEffect::PowerUp { kind, ticks } = game.ruleset.item(item) else {
            return None;
        };
        let left = game.player.timers.power_up(kind) as f32 / ticks as f32;
        (left > 0.0).then(|| (ItemView::of(item).icon, Buff::PowerUp { left }))
    });
    upgrades.chain(power_ups)
}

fn draw_buffs(game: &DoomDungeon, canvas: &mut Canvas) {
    for (index, (icon, buff)) in buffs(game).enumerate() {
        let center = vec2(12.0 + index as f32 * BUFF_WIDTH, 12.0);
        match buff {
            Buff::Upgrade { level } => {
                canvas.icon(icon, center, 20.0);
                canvas.text(&level.to_string(), center + vec2(5.0, 6.0), outlined(12.0));
            }
            Buff::PowerUp { left } => {
                canvas.disc(center, 12.0, THEME.ink.with_alpha(0.7));
                canvas.ring(center, 11.0, 2.5, left, GOLD);
                canvas.icon(icon, center, 15.0);
            }
        }
    }
}

fn draw_weapon(game: &DoomDungeon, canvas: &mut Canvas) {
    let arsenal = &game.inventory.arsenal;
    let ammo = arsenal.ammo(arsenal.equipped);
    let icon = WeaponView::of(arsenal.equipped).icon;
    hud::plate(canvas, Rect::new(0.0, 0.0, WEAPON.x, WEAPON.y), &THEME);
    canvas.sprite(icon, icon.fit(Rect::new(8.0, 10.0, 42.0, 18.0)));
    let is_low = ammo.loaded * 4 <= arsenal.magazine_size(arsenal.equipped);
    let style = TextStyle::display(24.0)
        .color(if is_low { THEME.accent } else { WHITE })
        .align(Align::Right)
        .outline(2.0, THEME.ink)
        .fit(31.0);
    canvas.unfaded(|canvas| canvas.text(&ammo.loaded.to_string(), vec2(83.0, 19.0), style));
    if arsenal.spec().reserve.is_some() {
        let style = TextStyle::display(14.0)
            .color(if is_short_of_ammo(game, arsenal.equipped) {
                BAD
            } else {
                THEME.faint
            })
            .align(Align::Left)
            .fit(31.0);
        canvas.text(&format!("/{}", ammo.reserve), vec2(85.0, 22.0), style);
    } else {
        canvas.icon(&art::ENDLESS, vec2(99.0, 21.0), 19.0);
    }
}

/// The key of each owned weapon.
fn draw_weapon_keys(game: &DoomDungeon, row: Rect, controls: &Controls, canvas: &mut Canvas) {
    let arsenal = &game.inventory.arsenal;
    if arsenal.owned().count() == 1 {
        return;
    }
    let weapons = game.ruleset.rosters.weapons;
    let width = row.w / weapons.len() as f32 - 3.0;
    for (index, &weapon) in weapons.iter().enumerate() {
        if !arsenal.owns(weapon) {
            continue;
        }
        let x = row.x + (width + 4.0) * index as f32;
        let cell = Rect::new(x, row.y, width, row.h);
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
        if is_short_of_ammo(game, weapon) {
            canvas.icon(&art::ALARM, vec2(cell.right() - 5.0, cell.y + 4.0), 12.0);
        }
    }
}

/// The item, and its key once it can be used. It is not a button, and must not look like one.
fn draw_item(game: &DoomDungeon, size: Vec2, controls: &Controls, canvas: &mut Canvas) {
    let Some(icon) = actions::icon_of(game, &ITEM) else {
        return;
    };
    let center = vec2(size.x - 20.0, size.y / 2.0);
    canvas.shadow(
        centered(center, Vec2::splat(30.0)),
        15.0,
        5.0,
        THEME.ink.with_alpha(0.75),
    );
    canvas.icon(icon, center, 28.0);
    if matches!(game.inventory.slot, ItemSlot::Ready(_)) {
        let style = outlined(15.0).align(Align::Right).fit(size.x - 42.0);
        canvas.text(controls.key_name(&ITEM), center - vec2(20.0, 0.0), style);
    }
}
