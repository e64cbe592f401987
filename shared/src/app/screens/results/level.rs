//! The results of a campaign's level, which lead on to the next.

use super::confetti::confetti;
use super::score::ScoreCard;
use crate::app::screens::boards::Boards;
use crate::app::screens::challenges::{self, Challenges};
use crate::app::screens::{options, parts};
use crate::app::session::{Request, level_of};
use crate::app::{
    Campaign, Command, Game, LevelResults, ScoredResults, ScreenContext, strings, unlocks,
};
use crate::art;
use crate::draw::{Rect, TextStyle};
use crate::sim::math::vec2;
use crate::sim::{Outcome, Rules};
use crate::ui::layout::{cut_bottom, cut_right, cut_top, halves};
use crate::ui::{Button, Text, Ui};

/// Whether the run in play has these results, and not the usual ones.
pub fn is_won<G: Game>(cx: &ScreenContext<G>) -> bool {
    match G::CAMPAIGN {
        Some(Campaign {
            mode,
            results: LevelResults::Docked(_),
            ..
        }) => {
            let setup = cx.session.playing.setup();
            setup.is_some_and(|it| it.plays(mode)) && cx.rules.outcome() == Outcome::Won
        }
        _ => won(cx).is_some(),
    }
}

/// The index of the level, if the run in play has won one.
fn won<G: Game>(cx: &ScreenContext<G>) -> Option<usize> {
    G::CAMPAIGN.as_ref()?;
    level_of::<G>(cx.session.playing.setup()?).filter(|_| cx.rules.outcome() == Outcome::Won)
}

/// Makes the level after the one just won the one that Start plays. Returns whether it is open.
pub fn pick_the_next<G: Game>(cx: &mut ScreenContext<G>) -> bool {
    let (Some(Campaign { mode, .. }), Some(next)) = (G::CAMPAIGN, next_open(cx)) else {
        return false;
    };
    cx.pick(mode, &mode.options[0], next);
    true
}

fn next_open<G: Game>(cx: &ScreenContext<G>) -> Option<usize> {
    let next = won(cx)? + 1;
    let level = G::CAMPAIGN?.mode.options[0].values.get(next)?;
    let is_player = cx.session.playing.live.as_ref()?.pilot.is_none();
    (is_player && cx.has_unlocked(level)).then_some(next)
}

pub fn draw<G: Game>(
    card: &ScoreCard,
    ui: &mut Ui,
    cx: &mut ScreenContext<G>,
) -> Option<Command<G>> {
    match G::CAMPAIGN?.results {
        LevelResults::Scored(results) => draw_scored(results, card, ui, cx),
        LevelResults::Docked(draw_own) => {
            let panel = G::results_area(&ui.canvas.viewport())?;
            confetti(ui, panel);
            let mut area = ui.panel_at(panel);
            let lesser = draw_lesser_buttons(ui, &mut area, cx);
            draw_own(ui, area, cx).or(lesser)
        }
    }
}

/// Cuts them off the foot of `area`. In a low panel they share one row, and only the map has words.
fn draw_lesser_buttons<G: Game>(
    ui: &mut Ui,
    area: &mut Rect,
    cx: &ScreenContext<G>,
) -> Option<Command<G>> {
    let run = &cx.session.playing.live.as_ref()?.run;
    let map = G::CAMPAIGN?.map;
    let is_low = area.h < 360.0;
    let mut row = cut_bottom(area, 48.0);
    let [title, replay, again, to_map] = if is_low {
        let mut icon = || cut_right(&mut row, 48.0);
        [icon(), icon(), icon(), row]
    } else {
        let (replay, title) = halves(row);
        let (to_map, again) = halves(cut_bottom(area, 48.0));
        [title, replay, again, to_map]
    };
    let mut is_pressed = |area: Rect, id, label: Text, icon| {
        let label = if area.w < 100.0 { "" } else { label.get() };
        ui.button(area, Button::new(id, label).icon(icon))
    };
    let to_map = is_pressed(to_map, "map", map.label, map.icon);
    let again = is_pressed(again, "restart", strings::PLAY_AGAIN, &art::RESTART);
    let replay = is_pressed(replay, "replay", strings::REPLAY, &art::WATCH);
    let title = is_pressed(title, "title", strings::TITLE, &art::HOME);
    Some(match () {
        () if to_map => Command::Push((map.open)()),
        () if again => Request::Restart.into(),
        () if replay => Request::Watch(run.replay()).into(),
        () if title => Request::Quit.into(),
        () => return None,
    })
}

fn draw_scored<G: Game>(
    results: ScoredResults<G>,
    card: &ScoreCard,
    ui: &mut Ui,
    cx: &mut ScreenContext<G>,
) -> Option<Command<G>> {
    let campaign = G::CAMPAIGN?;
    let index = won(cx)?;
    let run = &cx.session.playing.live.as_ref()?.run;
    let levels = campaign.mode.options[0].values;
    let is_wide = ui.canvas.viewport().is_wide();
    let panel = ui.middle(match is_wide {
        true => vec2(680.0, 360.0),
        false => vec2(380.0, 630.0),
    });
    confetti(ui, panel);
    let mut main = ui.panel_at(panel);
    let half = main.w / 2.0;
    let mut side = is_wide.then(|| cut_right(&mut main, half));
    let mut last_row = cut_bottom(side.as_mut().unwrap_or(&mut main), 44.0);
    let (again, map) = halves(cut_bottom(&mut main, 44.0));
    let onward = cut_bottom(&mut main, 62.0);
    let mut side = side.unwrap_or_else(|| cut_bottom(&mut main, 214.0));

    let heading = cut_top(&mut main, 34.0).center();
    ui.heading(results.cleared.get(), heading, main.w);
    let name = options::name_of_level(&campaign, index);
    let style = TextStyle::display(17.0).color(ui.theme.faint).fit(main.w);
    (ui.canvas).text(&name, cut_top(&mut main, 10.0).center(), style);
    card.draw(ui, main, cx.window.reduced_motion);

    let mut command = None;
    if let Some(challenge) = unlocks::nearest::<G::Rules>(run.setup(), &cx.saves.progress) {
        let row = cut_bottom(&mut side, 42.0);
        if ui.blank_row(row, "challenges".into()) {
            command = Some(Command::push(Challenges::at(challenge)));
        }
        let heading = strings::NEXT.with(challenge.name.get());
        challenges::draw_row::<G>(ui, row, challenge, &heading, cx.saves);
    }
    (results.draw)(cx.rules, cx.personal_bests(), ui, side);

    if cx.leaderboard.is_online() {
        let button = Button::new("board", "").icon(&art::TROPHY);
        if ui.button(cut_right(&mut last_row, 52.0), button) {
            command = Some(Command::push(Boards::new(cx)));
        }
    }
    let (replay, title) = halves(last_row);
    let button = |id, label: Text, icon| Button::new(id, label.get()).icon(icon);
    if ui.button(replay, button("replay", strings::REPLAY, &art::WATCH)) {
        command = Some(Request::Watch(run.replay()).into());
    }
    let is_last = index + 1 == levels.len();
    // A run that sets no record may have left the next level locked.
    let leads_on = is_last || next_open(cx).is_some();
    let restart = button("restart", strings::PLAY_AGAIN, &art::RESTART);
    let restart = if leads_on { restart } else { restart.primary() };
    let buttons = [
        (again, restart, Request::Restart.into()),
        (
            map,
            button("map", campaign.map.label, campaign.map.icon),
            Command::Push((campaign.map.open)()),
        ),
        (
            title,
            button("title", strings::TITLE, &art::HOME),
            Request::Quit.into(),
        ),
    ];
    command = parts::buttons(ui, buttons).or(command);

    let forward = match is_last {
        true => button("ending", results.ending.label, results.ending.icon),
        false => button("next", results.next, &art::PLAY),
    };
    let forward = match leads_on {
        true => forward.primary(),
        false => forward.icon(&art::LOCK).usable(false),
    };
    match ui.button(onward, forward) {
        false => command,
        true if pick_the_next(cx) => Some(Command::Start(campaign.mode, Vec::new())),
        true => Some(Command::Push((results.ending.open)())),
    }
}
