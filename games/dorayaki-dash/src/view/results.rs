//! What is shown of a cleared loop, and of the records.

use super::{GOLD, THEME, art, strings};
use crate::rules::{DorayakiDash, Lap, feat};
use shared::app::Bests;
use shared::draw::{Style, WHITE};
use shared::sim::math::vec2;
use shared::sim::{Rules, TICK_RATE};
use shared::ui::layout::{cut_bottom, cut_top};
use shared::ui::{Button, Text, Ui, ease, hud};

fn time(ticks: u64) -> String {
    hud::stopwatch(ticks.saturating_mul(1000) / u64::from(TICK_RATE))
}

fn speed(hundredths: u64) -> String {
    format!("{}.{}", hundredths / 100, hundredths / 10 % 10)
}

/// Of the whole run.
pub fn figures(game: &DorayakiDash) -> Vec<(Text, String)> {
    let laps = || game.laps.iter().chain([&game.world.lap]);
    vec![
        (strings::LOOP_REACHED, game.loop_number().to_string()),
        (
            strings::SPEED,
            speed(laps().map(|lap| lap.speed_feat()).max().unwrap_or(0)),
        ),
        (
            strings::COMBOS,
            laps().map(|lap| lap.combos).sum::<u32>().to_string(),
        ),
    ]
}

pub fn personal_bests(bests: Bests) -> Vec<(String, String)> {
    let overall = [
        (
            strings::BEST_SCORE,
            bests.get(feat::SCORE).map(hud::grouped),
        ),
        (
            strings::FURTHEST_LOOP,
            bests
                .get(feat::FURTHEST_LOOP)
                .map(|number| number.to_string()),
        ),
        (strings::TOP_SPEED, bests.get(feat::TOP_SPEED).map(speed)),
    ];
    let clears = (1..).map_while(|number| {
        Some((
            strings::LOOP_CLEAR_TIME.with(number),
            time(bests.get(&feat::loop_time(number))?),
        ))
    });
    overall
        .into_iter()
        .filter_map(|(label, value)| Some((label.get().into(), value?)))
        .chain(clears)
        .collect()
}

/// Returns whether the next loop was asked for.
pub fn draw(game: &DorayakiDash, ui: &mut Ui, bests: Bests) -> bool {
    let (number, lap @ Lap { ticks, combos, .. }) = (game.loop_number(), game.world.lap);
    let rise = ease::pop(game.scene_ticks as f32 / 20.0);
    let panel = ui.middle(vec2(380.0, 336.0));
    let mut area = ui.panel_at(panel.offset(vec2(0.0, (1.0 - rise) * panel.bottom())));
    ui.heading(
        &strings::LOOP_CLEARED.with(number),
        cut_top(&mut area, 34.0).center(),
        area.w,
    );
    let score = Style::display(40.0).color((WHITE, GOLD)).fit(area.w);
    ui.canvas.text(
        &hud::grouped(game.score()),
        cut_top(&mut area, 34.0).center(),
        score,
    );

    let button = cut_bottom(&mut area, 58.0);
    let own = [
        (strings::TIME, time(ticks.into())),
        (strings::TOP_SPEED, speed(lap.speed_feat())),
        (strings::COMBOS, combos.to_string()),
    ];
    ui.figures(cut_top(&mut area, 50.0), &own);
    area.y -= 4.0;
    let fastest = bests.get(&feat::loop_time(number));
    let best = [
        (
            if fastest == Some(ticks.into()) {
                strings::NEW_FASTEST
            } else {
                strings::FASTEST
            },
            fastest.map_or("-".into(), time),
        ),
        (
            strings::BEST_SPEED,
            bests
                .get(&feat::loop_speed(number))
                .map_or("-".into(), speed),
        ),
    ];
    ui.figures(cut_top(&mut area, 50.0), &best);
    let next = (game.multiplier_of(number + 1) * 100.0).round() as u64;
    let warning = strings::NEXT_IS_HARDER.with(
        format!("{}.{:02}", next / 100, next % 100)
            .trim_end_matches('0')
            .trim_end_matches('.'),
    );
    ui.canvas.text(
        &warning,
        area.center(),
        Style::body(15.0).color(THEME.faint).fit(area.w),
    );
    ui.button(
        button,
        Button::new("next-loop", strings::NEXT_LOOP.get())
            .icon(&art::ONWARD)
            .primary(),
    )
}
