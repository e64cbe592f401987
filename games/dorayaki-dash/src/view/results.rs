//! What is shown of a cleared loop, and of the records.

use super::theme::{GOLD, THEME};
use super::{art, strings};
use crate::rules::{Death, DorayakiDash, PlayState, records};
use dorayaki_level::Tile;
use shared::app::PersonalBests;
use shared::draw::{TextStyle, WHITE};
use shared::sim::math::vec2;
use shared::sim::{Rules, TICK_RATE};
use shared::ui::layout::{cut_bottom, cut_top};
use shared::ui::{Button, Text, Ui, ease, hud};

fn format_time(ticks: u64) -> String {
    hud::stopwatch(ticks.saturating_mul(1000) / u64::from(TICK_RATE))
}

fn format_speed(hundredths: u64) -> String {
    format!("{}.{}", hundredths / 100, hundredths / 10 % 10)
}

/// Of the whole run.
pub fn figures(game: &DorayakiDash) -> Vec<(Text, String)> {
    if let Some(journey) = &game.journey {
        let goldens = game.level.parts.goldens.len();
        let mut figures = vec![
            (strings::DORAYAKI, game.scoreboard.dorayaki.to_string()),
            (strings::DEATHS, journey.deaths.to_string()),
        ];
        let found = format!("{}/{goldens}", journey.golden_count());
        figures.extend((goldens > 0).then_some((strings::GOLDEN, found)));
        return figures;
    }
    let sky_blocks = game.tally.earlier_sky_blocks + game.tally.sky_blocks;
    let combos: u32 = game.loops.all().map(|stats| stats.combos).sum();
    vec![
        (strings::LOOP_REACHED, game.loops.number().to_string()),
        (
            strings::SPEED,
            format_speed(game.loops.top_speed_in_hundredths()),
        ),
        (strings::COMBOS_IN_SHORT, combos.to_string()),
        (strings::SKY_BLOCKS, sky_blocks.to_string()),
    ]
}

/// What took the last life.
pub fn ending(game: &DorayakiDash) -> Option<Text> {
    let death = game
        .tally
        .last_death
        .filter(|_| game.flow.state == PlayState::GameOver)?;
    Some(match death {
        Death::Enemy if game.tally.was_hurt_by_shell => strings::HIT_BY_SHELL,
        Death::Enemy => strings::CAUGHT_BY_MOUSE,
        Death::Pit | Death::Rift => strings::FELL_INTO_PIT,
        Death::Clock => strings::RAN_OUT_OF_TIME,
    })
}

pub fn personal_bests(bests: PersonalBests) -> Vec<(String, String)> {
    let overall = [
        (
            strings::BEST_SCORE,
            bests.get(records::SCORE).map(hud::grouped),
        ),
        (
            strings::FURTHEST_LOOP,
            bests
                .get(records::FURTHEST_LOOP)
                .map(|number| number.to_string()),
        ),
        (
            strings::TOP_SPEED,
            bests.get(records::TOP_SPEED).map(format_speed),
        ),
    ];
    let clears = (1..).map_while(|number| {
        Some((
            strings::LOOP_CLEAR_TIME.with(number),
            format_time(bests.get(&records::loop_time(number))?),
        ))
    });
    overall
        .into_iter()
        .filter_map(|(label, value)| Some((label.get().into(), value?)))
        .chain(clears)
        .collect()
}

/// Returns whether the next loop was asked for.
pub fn draw(game: &DorayakiDash, ui: &mut Ui, bests: PersonalBests) -> bool {
    let number = game.loops.number();
    let stats = game.loops.current;
    let rise = ease::pop(game.flow.ticks as f32 / 20.0);
    let panel = ui.middle(vec2(380.0, 336.0));
    let mut area = ui.panel_at(panel.offset(vec2(0.0, (1.0 - rise) * 12.0)));
    ui.heading(
        &strings::LOOP_CLEARED.with(number),
        cut_top(&mut area, 34.0).center(),
        area.w,
    );
    let score = TextStyle::display(40.0).color((WHITE, GOLD)).fit(area.w);
    ui.canvas.text(
        &hud::grouped(game.score()),
        cut_top(&mut area, 34.0).center(),
        score,
    );

    let button = cut_bottom(&mut area, 58.0);
    let this_loop = [
        (strings::TIME, format_time(stats.ticks.into())),
        (
            strings::TOP_SPEED,
            format_speed(stats.top_speed_in_hundredths()),
        ),
        (strings::COMBOS, stats.combos.to_string()),
    ];
    ui.figures(cut_top(&mut area, 50.0), &this_loop);
    area.y -= 4.0;
    let fastest = bests.get(&records::loop_time(number));
    let tiles = game.level.grid.filled();
    let sky_blocks = tiles.filter(|it| it.1 == Tile::SkyHidden).count();
    let best = [
        (
            if fastest == Some(stats.ticks.into()) {
                strings::NEW_FASTEST
            } else {
                strings::FASTEST
            },
            fastest.map_or("-".into(), format_time),
        ),
        (
            strings::BEST_SPEED,
            bests
                .get(&records::loop_speed(number))
                .map_or("-".into(), format_speed),
        ),
        (
            strings::SKY_BLOCKS,
            format!("{}/{sky_blocks}", game.tally.sky_blocks),
        ),
    ];
    // A player's own map may have no sky blocks.
    let shown = best.len() - usize::from(sky_blocks == 0);
    ui.figures(cut_top(&mut area, 50.0), &best[..shown]);
    let next = (game.ruleset.loops.multiplier(number + 1) * 100.0).round() as u64;
    let warning = strings::NEXT_IS_HARDER.with(
        format!("{}.{:02}", next / 100, next % 100)
            .trim_end_matches('0')
            .trim_end_matches('.'),
    );
    ui.canvas.text(
        &warning,
        area.center(),
        TextStyle::body(15.0).color(THEME.faint).fit(area.w),
    );
    ui.button(
        button,
        Button::new("next-loop", strings::NEXT_LOOP.get())
            .icon(&art::ONWARD)
            .primary(),
    )
}
