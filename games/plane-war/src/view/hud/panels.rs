//! The HUD of a wide screen: a panel on either side of the field.

use super::gauges;
use crate::rules::PlaneWar;
use crate::rules::modes::PRACTICE;
use crate::view::theme::THEME;
use crate::view::{art, controls, strings};
use shared::app::Frame;
use shared::draw::{Align, Canvas, Rect, TextStyle, WHITE, centered, inset};
use shared::input::Action;
use shared::sim::Rules;
use shared::sim::math::{Vec2, vec2};
use shared::ui::Text;
use shared::ui::hud::{self, Counter};
use shared::ui::layout::cut_top;

const KEY_ROW_HEIGHT: f32 = 34.0;
const KEY_PANEL_PADDING: f32 = 18.0;

/// Classic has no bombs and no chain.
pub fn score_panel_height(game: &PlaneWar) -> f32 {
    if game.is_classic() { 244.0 } else { 332.0 }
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
    let counters = [
        (strings::LIVES, &art::LIFE, hero.lives),
        match game.is_classic() {
            true => (strings::POWER, &art::POWER, hero.weapon_level as u32 + 1),
            false => (strings::BOMBS, &art::BLAST, hero.bombs),
        },
    ];
    let card = centered(Vec2::ZERO, size);
    hud::plate(canvas, card, &THEME);
    let inner = inset(card, 16.0);
    let label = label_style();
    canvas.text(strings::SCORE.get(), inner.point() + vec2(0.0, 8.0), label);
    if let Some(name) = gauges::difficulty_name(game) {
        let style = TextStyle::display(15.0).align(Align::Right);
        canvas.text(name.get(), vec2(inner.right(), inner.y + 8.0), style);
    }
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
    let best = match game.assisted() {
        true => (PRACTICE.name, strings::NO_RECORD.get().into()),
        false => (strings::BEST, frame.best.map_or("-".into(), hud::grouped)),
    };
    let progress = match game.caravan() {
        Some(caravan) => (strings::FORMATIONS, caravan.formations_cleared.to_string()),
        None => (strings::TIME, hud::timer(game.world.ticks)),
    };
    for (name, text) in [best, progress] {
        draw_figure(name, &text, Rect { y, ..inner }, canvas);
        y += 32.0;
    }
    for (name, icon, count) in counters {
        canvas.text(name.get(), vec2(inner.x, y + 2.0), label);
        // None, or too many for the row, are one icon and a number.
        let icons = count as f32 * 26.0;
        let fits = count > 0 && icons <= inner.w - 56.0;
        let room = if fits { icons } else { 56.0 };
        hud::icon_row(
            canvas,
            Rect::new(inner.right() - room, y - 10.0, room, 24.0),
            icon,
            count,
            &THEME,
        );
        y += 36.0;
    }
    if !game.is_classic() {
        canvas.text(strings::POWER.get(), vec2(inner.x, y + 2.0), label);
        gauges::draw_power(
            hero,
            Rect::new(inner.right() - 76.0, y - 9.0, 80.0, 20.0),
            canvas,
        );
        gauges::draw_chain(game, Rect::new(inner.x, y + 26.0, inner.w, 40.0), canvas);
    }
}

fn label_style() -> TextStyle {
    TextStyle::body(15.0).color(THEME.faint).align(Align::Left)
}

/// On the line of the top of `row`.
fn draw_figure(name: Text, value: &str, row: Rect, canvas: &mut Canvas) {
    canvas.text(name.get(), row.point(), label_style());
    let style = TextStyle::display(19.0)
        .align(Align::Right)
        .fit(row.w - 66.0);
    canvas.text(value, vec2(row.right(), row.y), style);
}

pub fn overdrive_panel_height(game: &PlaneWar) -> f32 {
    game.caravan().map_or(152.0, |_| 186.0)
}

/// Overdrive and the medals, with the modules or Caravan's clock, centred on the origin.
pub fn draw_overdrive_panel(game: &PlaneWar, frame: &Frame, size: Vec2, canvas: &mut Canvas) {
    let card = centered(Vec2::ZERO, size);
    hud::plate(canvas, card, &THEME);
    let mut inner = inset(card, 16.0);
    if let Some(caravan) = game.caravan() {
        let (time, color) = gauges::countdown(caravan.ticks_left, WHITE);
        let clock = cut_top(&mut inner, 36.0).center();
        canvas.text(&time, clock, TextStyle::display(46.0).color(color));
    }
    gauges::draw_overdrive(game, frame, cut_top(&mut inner, 26.0), canvas);
    gauges::draw_medal_value(game, cut_top(&mut inner, 38.0), canvas);
    match game.caravan() {
        Some(caravan) => {
            let bonus = hud::grouped(caravan.next_bonus(&game.world).into());
            draw_figure(
                strings::NEXT_BONUS,
                &bonus,
                inner.offset(vec2(0.0, 12.0)),
                canvas,
            );
        }
        None => {
            let h = (inner.w / gauges::MODULE_SLOTS as f32 - 2.0).min(inner.h);
            gauges::draw_modules(
                game,
                Rect {
                    h,
                    y: inner.bottom() - h,
                    ..inner
                },
                canvas,
            );
        }
    }
}

fn key_rows(game: &PlaneWar) -> &'static [(Text, &'static [&'static Action])] {
    use controls::{BOMB, DOWN, LEFT, OVERDRIVE, RIGHT, SLOW, UP};
    static ROWS: [(Text, &[&Action]); 4] = [
        (strings::FLY, &[&UP, &LEFT, &DOWN, &RIGHT]),
        (strings::SLOW, &[&SLOW]),
        (strings::BOMB, &[&BOMB]),
        (strings::OVERDRIVE, &[&OVERDRIVE]),
    ];
    match game.world.overdrive {
        Some(_) => &ROWS,
        None if game.is_classic() => &ROWS[..1],
        None => &ROWS[..3],
    }
}

/// With as many of its rows as fit in `room`.
pub fn key_panel_height(game: &PlaneWar, room: f32) -> f32 {
    let rows = ((room - KEY_PANEL_PADDING) / KEY_ROW_HEIGHT).floor();
    KEY_PANEL_PADDING + rows.clamp(1.0, key_rows(game).len() as f32) * KEY_ROW_HEIGHT
}

/// The player's keys. It is dim, since it is read once and the field is beside it.
pub fn draw_key_panel(game: &PlaneWar, frame: &Frame, area: Rect, canvas: &mut Canvas) {
    hud::plate(canvas, area, &THEME);
    let style = TextStyle::body(15.0).color(THEME.faint).align(Align::Left);
    // The first rows are the easiest to guess, so a low panel leaves them out.
    let rows = key_rows(game);
    let left_out = rows
        .len()
        .saturating_sub(((area.h - KEY_PANEL_PADDING) / KEY_ROW_HEIGHT).round() as usize);
    for (index, (name, actions)) in rows[left_out..].iter().enumerate() {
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
