//! The HUD of a narrow screen: a strip above the field, under which nothing flies.

use super::gauges::draw_chain;
use crate::rules::PlaneWar;
use crate::view::playfield::DASHBOARD_HEIGHT;
use crate::view::theme::THEME;
use crate::view::{art, strings};
use shared::draw::{Align, Canvas, Rect, TextStyle, WHITE};
use shared::sim::math::{lerp, progress, vec2};
use shared::ui::hud::{self, Counter};

const SPARE_ROW_HEIGHT: f32 = 18.0;

/// A tall screen has a third row, which is returned while a boss's bar needs it.
pub fn draw(
    game: &PlaneWar,
    score: Counter,
    best: Option<u64>,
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
    let style = TextStyle::display(lerp(30.0, 36.0, roominess))
        .color((WHITE, THEME.accent))
        .align(Align::Left)
        .fit(right - left - 96.0);
    score.draw(
        canvas,
        vec2(left, area.y + lerp(21.0, 27.0, roominess)),
        style,
    );

    let hero = &game.world.hero;
    let y = area.y + lerp(39.0, 51.0, roominess);
    let mut count = |x: f32, width, icon, count| {
        hud::icon_row(
            canvas,
            Rect::new(left + x, y, width, 22.0),
            icon,
            count,
            &THEME,
        )
    };
    count(0.0, 72.0, &art::LIFE, hero.lives);
    count(80.0, 0.0, &art::POWER, hero.weapon_level as u32 + 1);
    if game.arcade().is_some() {
        count(138.0, 0.0, &art::BLAST, hero.bombs);
        draw_chain(
            game,
            Rect::new(right - 84.0, area.y + 14.0, 84.0, 38.0),
            canvas,
        );
    }
    let row = Rect::new(
        left,
        area.bottom() - SPARE_ROW_HEIGHT - 9.0,
        area.w - 28.0,
        SPARE_ROW_HEIGHT,
    );
    let row = (row.y > y + 24.0).then_some(row)?;
    if game.world.boss().is_some() {
        return Some(row);
    }
    let style = TextStyle::body(14.0).color(THEME.faint);
    if let Some(best) = best {
        let text = format!("{}  {}", strings::BEST.get(), hud::grouped(best));
        canvas.text(&text, vec2(row.x, row.center().y), style.align(Align::Left));
    }
    let time = hud::timer(game.world.ticks);
    canvas.text(
        &time,
        vec2(row.right(), row.center().y),
        style.align(Align::Right),
    );
    None
}
