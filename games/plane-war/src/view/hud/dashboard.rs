//! The HUD of a narrow screen: a strip above the field, under which nothing flies.

use super::gauges::{self, LABELLED_CHAIN_WIDTH, draw_chain};
use crate::rules::PlaneWar;
use crate::view::playfield::DASHBOARD_HEIGHT;
use crate::view::theme::THEME;
use crate::view::{art, strings};
use shared::app::Frame;
use shared::draw::{Align, Canvas, Rect, Sprite, TextStyle, WHITE};
use shared::sim::math::{lerp, progress, vec2};
use shared::ui::hud::{self, Counter};

const SPARE_ROW_HEIGHT: f32 = 18.0;
/// With no third row, the Overdrive gauge lies along the lower edge, and half of this hangs over it.
pub const EDGE_GAUGE_HEIGHT: f32 = 14.0;

/// A tall screen has a third row: for the Overdrive gauge, or with none for a boss's bar, which gets
/// it returned.
pub fn draw(
    game: &PlaneWar,
    score: Counter,
    frame: &Frame,
    area: Rect,
    canvas: &mut Canvas,
) -> Option<Rect> {
    let viewport = canvas.viewport();
    let backing = Rect {
        h: area.bottom(),
        ..viewport.area
    };
    canvas.rect(backing, (THEME.ink, THEME.panel));
    canvas.rect(
        Rect {
            y: backing.h - 2.0,
            h: 2.0,
            ..backing
        },
        THEME.faint.with_alpha(0.6),
    );

    let roominess = progress(area.h, *DASHBOARD_HEIGHT.start(), *DASHBOARD_HEIGHT.end());
    let left = area.x + 14.0;
    let right = hud::pause_button(viewport.safe).x - 10.0;
    let has_overdrive = game.world.overdrive.is_some();
    let score_room = right - left - if has_overdrive { 130.0 } else { 96.0 };
    let style = TextStyle::display(lerp(30.0, 36.0, roominess))
        .color((WHITE, THEME.accent))
        .align(Align::Left)
        .fit(score_room);
    let score_y = area.y + lerp(21.0, 27.0, roominess);
    score.draw(canvas, vec2(left, score_y), style);

    let counters = Rect::new(
        left,
        area.y + lerp(38.0, 51.0, roominess),
        right - left,
        22.0,
    );
    let row = Rect::new(
        left,
        area.bottom() - SPARE_ROW_HEIGHT - 9.0,
        area.w - 28.0,
        SPARE_ROW_HEIGHT,
    );
    let row = (row.y > counters.y + 24.0).then_some(row);
    let faint = TextStyle::body(14.0).color(THEME.faint);
    let best = (frame.best).map(|best| format!("{}  {}", strings::BEST.get(), hud::grouped(best)));
    if has_overdrive {
        let gauge = |from_right: f32, w| Rect::new(right - from_right, score_y - 17.0, w, 32.0);
        gauges::draw_medal_value(game, gauge(120.0, 74.0), canvas);
        draw_chain(game, gauge(36.0, 36.0), canvas);
        draw_equipment(game, counters, canvas);
        let on_the_edge = area.bottom() - EDGE_GAUGE_HEIGHT / 2.0;
        let mut gauge = row.unwrap_or(Rect::new(
            left,
            on_the_edge,
            area.w - 28.0,
            EDGE_GAUGE_HEIGHT,
        ));
        if let (Some(row), Some(best)) = (row, best) {
            gauge.w -= canvas.text_width(&best, faint) + 12.0;
            canvas.text(
                &best,
                vec2(row.right(), row.center().y),
                faint.align(Align::Right),
            );
        }
        gauges::draw_overdrive(game, frame, gauge, canvas);
        return None;
    }

    let hero = &game.world.hero;
    draw_count(counters, 0.0, 72.0, &art::LIFE, hero.lives, canvas);
    draw_count(
        counters,
        80.0,
        0.0,
        &art::POWER,
        hero.weapon_level as u32 + 1,
        canvas,
    );
    if !game.is_classic() {
        draw_count(counters, 138.0, 0.0, &art::BLAST, hero.bombs, canvas);
        let width = LABELLED_CHAIN_WIDTH;
        draw_chain(
            game,
            Rect::new(right - width, area.y + 14.0, width, 38.0),
            canvas,
        );
    }
    let row = row?;
    if game.world.boss().is_some() {
        return Some(row);
    }
    if let Some(best) = best {
        canvas.text(&best, vec2(row.x, row.center().y), faint.align(Align::Left));
    }
    let time = hud::timer(game.world.ticks);
    canvas.text(
        &time,
        vec2(row.right(), row.center().y),
        faint.align(Align::Right),
    );
    None
}

/// With no `width` it is one icon and a number.
fn draw_count(
    row: Rect,
    x: f32,
    width: f32,
    icon: &'static Sprite,
    count: u32,
    canvas: &mut Canvas,
) {
    let area = Rect::new(row.x + x, row.y, width, row.h);
    hud::icon_row(canvas, area, icon, count, &THEME);
}

/// Lives, bombs and power, and then the modules, or Caravan's formations and clock.
fn draw_equipment(game: &PlaneWar, row: Rect, canvas: &mut Canvas) {
    let hero = &game.world.hero;
    draw_count(row, 0.0, 0.0, &art::LIFE, hero.lives, canvas);
    draw_count(row, 58.0, 0.0, &art::BLAST, hero.bombs, canvas);
    gauges::draw_power(
        hero,
        Rect::new(row.x + 114.0, row.y + 2.0, 40.0, 17.0),
        canvas,
    );
    let rest = Rect {
        x: row.right() - 120.0,
        w: 120.0,
        ..row
    };
    let Some(caravan) = game.caravan() else {
        return gauges::draw_modules(game, rest, canvas);
    };
    draw_count(
        rest,
        0.0,
        0.0,
        &art::SMALL,
        caravan.formations_cleared,
        canvas,
    );
    let (time, color) = gauges::countdown(caravan.ticks_left, WHITE);
    let style = TextStyle::display(24.0).color(color).align(Align::Right);
    canvas.text(&time, vec2(rest.right(), rest.center().y), style);
}
