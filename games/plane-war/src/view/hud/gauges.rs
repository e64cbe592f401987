//! The chain and a boss's health, which both forms of the HUD show.

use crate::rules::{ArcadeSpawner, PlaneWar};
use crate::view::stages::StageStyle;
use crate::view::strings;
use crate::view::theme::{ALARM, THEME};
use shared::draw::{Align, Canvas, Rect, TextStyle, WHITE};
use shared::sim::TICK_RATE;
use shared::sim::math::vec2;
use shared::ui::{ease, hud};

/// The last of a boss's time, in which its countdown changes colour.
const HURRY_SECONDS: u32 = 20;

/// The multiplier, over a bar of the time that is left to keep it.
pub fn draw_chain(game: &PlaneWar, area: Rect, canvas: &mut Canvas) {
    let Some(chain) = game.world.ruleset.chain else {
        return;
    };
    let links = game.world.scoring.chain.links();
    let multiplier = game.world.scoring.multiplier(game.world.ruleset);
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
        let label = label.color(THEME.faint);
        canvas.text(strings::CHAIN.get(), vec2(area.x, area.y + 14.0), label);
        let left = game.world.scoring.chain.ticks_left() as f32 / chain.window as f32;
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
    let Some(boss) = game.world.boss() else {
        return;
    };
    let filling = ease::out(boss.age as f32 / 60.0);
    canvas.occluder(area, |canvas| {
        hud::bar(
            canvas,
            area,
            filling * boss.health as f32 / boss.max_health as f32,
            ALARM,
            &THEME,
        );
        let stage = spawner.stage();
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
        let style = TextStyle::display(13.0).outline(2.0, THEME.ink);
        canvas.text(
            StageStyle::of(stage.id).boss_name.get(),
            area.center(),
            style,
        );
        if let Some(ticks) = game.fight().and_then(|fight| fight.ticks_left) {
            let seconds = ticks.div_ceil(TICK_RATE);
            let color = if seconds <= HURRY_SECONDS {
                THEME.accent
            } else {
                WHITE
            };
            canvas.text(
                &format!("{}:{:02}", seconds / 60, seconds % 60),
                vec2(area.right() - 8.0, area.center().y),
                style.color(color).align(Align::Right),
            );
        }
    });
}
