//! The score, the lives, the chain, a boss's health and the keys.

use crate::rules::{ArcadeSpawner, EnemyKind, PlaneWar};
use crate::view::stages::StageStyle;
use crate::view::theme::{ALARM, THEME};
use crate::view::{art, controls, logo, strings};
use shared::app::Frame;
use shared::draw::{Align, Canvas, Rect, Sprite, TextStyle, WHITE, centered, inset};
use shared::input::Action;
use shared::sim::math::{Vec2, vec2};
use shared::ui::hud::{self, Counter};
use shared::ui::{Text, ease};

/// The HUD for a narrow screen. Returns the y below it.
pub fn draw_compact(game: &PlaneWar, score: Counter, area: Rect, canvas: &mut Canvas) -> f32 {
    let corner = area.point() + vec2(14.0, hud::MARGIN);
    let style = TextStyle::display(36.0)
        .align(Align::Left)
        .outline(3.5, THEME.ink)
        .fit(area.w - 120.0);
    score.draw(canvas, corner + vec2(0.0, 20.0), style);
    hud::icon_row(
        canvas,
        Rect::new(corner.x, corner.y + 42.0, 104.0, 24.0),
        &art::LIFE,
        game.world.hero.lives,
        &THEME,
    );
    if game.arcade().is_some() {
        let row = |x| Rect::new(corner.x + x, corner.y + 42.0, 0.0, 24.0);
        hud::icon_row(
            canvas,
            row(118.0),
            &art::BLAST,
            game.world.hero.bombs,
            &THEME,
        );
        hud::icon_row(
            canvas,
            row(184.0),
            &art::POWER,
            game.world.hero.weapon_level as u32 + 1,
            &THEME,
        );
        draw_chain(
            game,
            Rect::new(area.right() - 92.0, corner.y + 6.0, 80.0, 38.0),
            canvas,
        );
    }
    corner.y + 72.0
}

/// The score, the time and the counters, centred on the origin.
pub fn draw_score_panel(
    game: &PlaneWar,
    score: Counter,
    frame: &Frame,
    width: f32,
    canvas: &mut Canvas,
) {
    let hero = &game.world.hero;
    let counters: &[(Text, &'static Sprite, u32)] = match game.arcade() {
        Some(_) => &[
            (strings::LIVES, &art::LIFE, hero.lives),
            (strings::BOMBS, &art::BLAST, hero.bombs),
            (strings::POWER, &art::POWER, hero.weapon_level as u32 + 1),
        ],
        None => &[
            (strings::LIVES, &art::LIFE, hero.lives),
            (strings::POWER, &art::POWER, hero.weapon_level as u32 + 1),
        ],
    };
    let chain_room = game.arcade().map_or(0.0, |_| 52.0);
    let card = centered(
        Vec2::ZERO,
        vec2(width, 172.0 + counters.len() as f32 * 36.0 + chain_room),
    );
    hud::plate(canvas, card, &THEME);
    let inner = inset(card, 16.0);
    let label = TextStyle::body(15.0).color(THEME.faint).align(Align::Left);
    let value = TextStyle::display(19.0)
        .align(Align::Right)
        .fit(inner.w - 50.0);
    canvas.text(strings::SCORE.get(), inner.point() + vec2(0.0, 8.0), label);
    let large = TextStyle::display(46.0)
        .color((WHITE, THEME.accent))
        .align(Align::Left)
        .fit(inner.w);
    score.draw(canvas, inner.point() + vec2(0.0, 44.0), large);
    canvas.rect(
        Rect::new(inner.x, inner.y + 76.0, inner.w, 1.0),
        WHITE.with_alpha(0.15),
    );
    let mut y = inner.y + 98.0;
    for (name, text) in [
        (strings::BEST, frame.best.map_or("-".into(), hud::grouped)),
        (strings::TIME, hud::timer(game.world.ticks)),
    ] {
        canvas.text(name.get(), vec2(inner.x, y), label);
        canvas.text(&text, vec2(inner.right(), y), value);
        y += 32.0;
    }
    for &(name, icon, count) in counters {
        canvas.text(name.get(), vec2(inner.x, y + 2.0), label);
        let room = (count.max(1) as f32 * 26.0)
            .min(inner.w - 56.0)
            .max(if count == 0 { 56.0 } else { 0.0 });
        hud::icon_row(
            canvas,
            Rect::new(inner.right() - room, y - 10.0, room, 24.0),
            icon,
            count,
            &THEME,
        );
        y += 36.0;
    }
    if game.arcade().is_some() {
        draw_chain(game, Rect::new(inner.x, y - 10.0, inner.w, 40.0), canvas);
    }
}

/// The multiplier, over a bar of the time that is left to keep it.
fn draw_chain(game: &PlaneWar, area: Rect, canvas: &mut Canvas) {
    let links = game.world.scoring.chain.links();
    let multiplier = game.world.scoring.multiplier(&game.world.tuning.arcade);
    canvas.faded(if links > 0 { 1.0 } else { 0.75 }, |canvas| {
        let color = if multiplier > 1 { THEME.accent } else { WHITE };
        let style = TextStyle::display(26.0)
            .color(color)
            .align(Align::Right)
            .outline(2.5, THEME.ink);
        canvas.text(
            &format!("×{multiplier}"),
            vec2(area.right(), area.y + 13.0),
            style,
        );
        let label = TextStyle::body(15.0).align(Align::Left).fit(area.w - 36.0);
        let label = if area.w > 100.0 {
            label.color(THEME.faint)
        } else {
            label.outline(2.0, THEME.ink)
        };
        canvas.text(strings::CHAIN.get(), vec2(area.x, area.y + 14.0), label);
        let left = game.world.scoring.chain.ticks_left() as f32
            / game.world.tuning.arcade.chain_window as f32;
        hud::bar(
            canvas,
            Rect {
                y: area.bottom() - 9.0,
                h: 9.0,
                ..area
            },
            left,
            THEME.accent,
            &THEME,
        );
    });
}

pub fn draw_boss_bar(game: &PlaneWar, spawner: &ArcadeSpawner, area: Rect, canvas: &mut Canvas) {
    let Some(boss) = game
        .world
        .enemies
        .iter()
        .find(|enemy| enemy.kind == EnemyKind::Boss)
    else {
        return;
    };
    let filling = ease::out(boss.age as f32 / 60.0);
    hud::bar(
        canvas,
        area,
        filling * boss.health as f32 / boss.max_health as f32,
        ALARM,
        &THEME,
    );
    let stage = spawner.stage(game.world.tuning);
    let phases = stage.boss.phases.len();
    for notch in 1..phases {
        canvas.rect(
            Rect {
                x: area.x + area.w * notch as f32 / phases as f32 - 1.0,
                w: 2.0,
                ..area
            },
            THEME.ink,
        );
    }
    let style = TextStyle::display(15.0).outline(2.0, THEME.ink);
    canvas.text(
        StageStyle::of(stage.id).boss_name.get(),
        area.center() + vec2(0.0, 20.0),
        style,
    );
}

/// The logo above the player's key bindings, centred on the origin.
pub fn draw_key_panel(game: &PlaneWar, frame: &Frame, width: f32, canvas: &mut Canvas) {
    use controls::{BOMB, DOWN, LEFT, RIGHT, SLOW, UP};
    let all: [(Text, &[&Action]); 3] = [
        (strings::FLY, &[&UP, &LEFT, &DOWN, &RIGHT]),
        (strings::SLOW, &[&SLOW]),
        (strings::BOMB, &[&BOMB]),
    ];
    let rows = if frame.controls.is_touch() || frame.covered.is_some() {
        &[]
    } else {
        &all[..if game.arcade().is_some() { 3 } else { 1 }]
    };
    let logo_height = width * 0.69;
    let plate_height = if rows.is_empty() {
        0.0
    } else {
        18.0 + rows.len() as f32 * 34.0
    };
    let whole = centered(Vec2::ZERO, vec2(width, logo_height + 12.0 + plate_height));
    logo::draw(
        canvas,
        Rect {
            h: logo_height,
            ..whole
        },
        1.0,
    );
    let plate = Rect {
        y: whole.bottom() - plate_height,
        h: plate_height,
        ..whole
    };
    hud::plate(canvas, plate, &THEME);
    for (index, (name, actions)) in rows.iter().enumerate() {
        let mut position = vec2(plate.x + 14.0, plate.y + 26.0 + index as f32 * 34.0);
        canvas.text(
            name.get(),
            position,
            TextStyle::body(15.0)
                .color(THEME.faint)
                .align(Align::Left)
                .fit(plate.w - 134.0),
        );
        position.x = plate.right() - 120.0;
        for key in frame.controls.key_names(actions) {
            position.x += hud::key_cap(canvas, key, position, &THEME) + 3.0;
        }
    }
}
