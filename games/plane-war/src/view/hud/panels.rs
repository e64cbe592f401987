//! The HUD of a wide screen: a panel on either side of the field.

use super::gauges::draw_chain;
use crate::rules::PlaneWar;
use crate::view::theme::THEME;
use crate::view::{art, controls, strings};
use shared::app::Frame;
use shared::draw::{Align, Canvas, Rect, Sprite, TextStyle, WHITE, centered, inset};
use shared::input::Action;
use shared::sim::math::{Vec2, vec2};
use shared::ui::Text;
use shared::ui::hud::{self, Counter};

const KEY_ROW_HEIGHT: f32 = 34.0;

/// Arcade adds the bombs and the chain.
pub fn score_panel_height(game: &PlaneWar) -> f32 {
    game.arcade().map_or(244.0, |_| 332.0)
}

/// The score, the time and the counters, centred on the origin.
pub fn draw_score_panel(
    game: &PlaneWar,
    score: Counter,
    frame: &Frame,
    size: Vec2,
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
    let card = centered(Vec2::ZERO, size);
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

fn key_rows(game: &PlaneWar) -> &'static [(Text, &'static [&'static Action])] {
    use controls::{BOMB, DOWN, LEFT, RIGHT, SLOW, UP};
    static ROWS: [(Text, &[&Action]); 3] = [
        (strings::FLY, &[&UP, &LEFT, &DOWN, &RIGHT]),
        (strings::SLOW, &[&SLOW]),
        (strings::BOMB, &[&BOMB]),
    ];
    &ROWS[..game.arcade().map_or(1, |_| ROWS.len())]
}

pub fn key_panel_height(game: &PlaneWar) -> f32 {
    18.0 + key_rows(game).len() as f32 * KEY_ROW_HEIGHT
}

/// The player's keys. It is dim, since it is read once and the field is beside it.
pub fn draw_key_panel(game: &PlaneWar, frame: &Frame, area: Rect, canvas: &mut Canvas) {
    hud::plate(canvas, area, &THEME);
    let style = TextStyle::body(15.0).color(THEME.faint).align(Align::Left);
    for (index, (name, actions)) in key_rows(game).iter().enumerate() {
        let y = area.y + 26.0 + index as f32 * KEY_ROW_HEIGHT;
        let keys = frame.controls.key_names(actions);
        let caps: f32 = keys
            .iter()
            .map(|key| hud::key_cap_width(canvas, key) + 3.0)
            .sum();
        canvas.text(
            name.get(),
            vec2(area.x + 12.0, y),
            style.fit(area.w - caps - 26.0),
        );
        let mut position = vec2(area.right() - 9.0 - caps, y);
        canvas.faded(0.6, |canvas| {
            for key in keys {
                position.x += hud::key_cap(canvas, key, position, &THEME) + 3.0;
            }
        });
    }
}
