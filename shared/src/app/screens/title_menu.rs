//! The title's buttons.

use super::boards::Boards;
use super::calendar::CalendarScreen;
use super::challenges::Challenges;
use super::help::Help;
use super::options::{self, OptionsScreen};
use super::parts::{self, SEPARATOR};
use super::saved_runs::SavedRuns;
use super::settings::SettingsScreen;
use super::title_layout::{MAIN_HEIGHT, NOTE_HEIGHT, SECOND_HEIGHT, tabs_height};
use super::{mode_pictures, mode_tabs};
use crate::app::saves::Saves;
use crate::app::session::{Choice, Request, Selection, level_of, name_of_run};
use crate::app::{Command, Game, ScreenContext, strings};
use crate::art;
use crate::draw::{Rect, TextStyle, centered};
use crate::sim::Rules;
use crate::sim::math::vec2;
use crate::store::{Attempt, Slot};
use crate::ui::layout::{GAP, cut_right, cut_top};
use crate::ui::{Button, Text, Ui, hud};

pub fn draw<G: Game>(ui: &mut Ui, mut area: Rect, cx: &ScreenContext<G>) -> Option<Command<G>> {
    let selection = cx.session.selection;
    let from_saved = draw_continue(ui, &mut area, cx);
    // The tabs stand over the button that they apply to.
    let ranked = cx
        .saves
        .resumable_runs()
        .filter(|run| run.id.slot != Slot::Unranked);
    let marked =
        Vec::from_iter(ranked.map(|run| Choice::of(cx.saves.modes.board_of(run.replay.setup()))));
    if let Some(note) = note_of::<G>(selection, cx.saves) {
        draw_note(ui, area, &note);
    }
    cut_top(&mut area, NOTE_HEIGHT - GAP);
    let height = tabs_height::<G>(selection, area.w);
    let tabs = cut_top(&mut area, height);
    let chosen = match G::MODE_TABS {
        [] => mode_tabs::draw(ui, tabs, "mode", selection, &marked),
        all => mode_pictures::draw(ui, tabs, all, selection, &marked, cx.saves),
    };

    let has_run = cx.saves.offered_run().is_some();
    let start = cut_top(&mut area, if has_run { SECOND_HEIGHT } else { MAIN_HEIGHT });
    let from_start = draw_start(ui, start, cx);
    let pressed = draw_places(ui, area, cx).or(from_start).or(from_saved);
    pressed.or(chosen.map(|choice| Request::Choose(choice).into()))
}

fn note_of<G: Game>(selection: Selection, saves: &Saves) -> Option<String> {
    match selection.choice {
        Choice::Mode(mode) => Some(mode.note?.get().into()),
        Choice::Daily => {
            let own = G::DAILY_NOTE.map(|note| note(saves.today));
            Some(match (saves.calendar_so_far().streak(saves.today), own) {
                (0 | 1, None) => strings::DAILY_NOTE.get().into(),
                (0 | 1, Some(own)) => own,
                (days, None) => strings::DAYS_IN_A_ROW.with(days),
                (days, Some(own)) => [own, strings::DAYS_IN_A_ROW.with(days)].join(SEPARATOR),
            })
        }
    }
}

fn draw_note(ui: &mut Ui, menu: Rect, note: &str) {
    let center = vec2(menu.center().x, menu.y + 11.0);
    let style = TextStyle::body(15.0).fit(menu.w - 24.0);
    let plate = centered(center, vec2(ui.canvas.text_width(note, style) + 24.0, 24.0));
    ui.canvas
        .round_rect(plate, 12.0, ui.theme.well.with_alpha(0.8));
    ui.canvas.text(note, center, style.color(ui.theme.text));
}

/// Beside Start is the way to the mode's options, or to the daily run's calendar.
fn draw_start<G: Game>(ui: &mut Ui, mut row: Rect, cx: &ScreenContext<G>) -> Option<Command<G>> {
    let selection = cx.session.selection;
    let mut values = String::new();
    let beside = match selection.choice {
        Choice::Daily => Some((
            "calendar",
            &art::CALENDAR,
            Command::push(CalendarScreen::default()),
        )),
        Choice::Mode(mode) if mode.options.is_empty() => None,
        Choice::Mode(mode) if G::CAMPAIGN.is_some_and(|it| it.mode == mode) => {
            let campaign = G::CAMPAIGN?;
            // A level from the command line is played in place of the campaign's.
            if (cx.session.launcher.level.as_ref()).is_none_or(|own| own.0 != mode) {
                values = options::level_and_changes(&campaign, cx.saves);
            }
            Some((
                "map",
                campaign.map.icon,
                Command::Push((campaign.map.open)()),
            ))
        }
        Choice::Mode(mode) => {
            values = options::summary(mode, cx.saves);
            Some((
                "options",
                &art::SLIDERS,
                Command::push(OptionsScreen::new(mode, cx)),
            ))
        }
    };
    let beside = beside.map(|(id, icon, command)| {
        (
            cut_right(&mut row, 52.0),
            Button::new(id, "").icon(icon),
            command,
        )
    });
    let button = start_button(selection, parts::leads_to_saved_run(cx), cx.saves);
    let button = if values.is_empty() {
        button
    } else {
        button.note(&values)
    };
    let start = (row, button, Request::StartTheChoice.into());
    parts::buttons(ui, [start].into_iter().chain(beside))
}

/// The last row.
fn draw_places<G: Game>(ui: &mut Ui, mut row: Rect, cx: &ScreenContext<G>) -> Option<Command<G>> {
    const NARROW_GAP: f32 = 6.0;
    type Open<G> = fn(&ScreenContext<G>) -> Command<G>;
    let all: [(_, _, _, Open<G>); 4] = [
        ("help", strings::HOW_TO_PLAY, &art::HELP, |cx| {
            Command::push(Help::new(cx))
        }),
        ("challenges", strings::CHALLENGES, &art::STAR, |_| {
            Command::push(Challenges::default())
        }),
        ("records", parts::boards_label(cx), &art::TROPHY, |cx| {
            Command::push(Boards::new(cx))
        }),
        ("settings", strings::SETTINGS, &art::GEAR, |_| {
            Command::push(SettingsScreen::default())
        }),
    ];
    let has_challenges = !G::Rules::CHALLENGES.is_empty();
    let step = (row.w + NARROW_GAP) / if has_challenges { 4.0 } else { 3.0 };
    row.w = step - NARROW_GAP;
    let mut command = None;
    for (id, label, icon, open) in all {
        if id != "challenges" || has_challenges {
            if ui.button(row, Button::new(id, label.get()).icon(icon).stacked()) {
                command = Some(open(cx));
            }
            row.x += step;
        }
    }
    command
}

/// Cuts its row off the top of `area`, if there is a saved run.
fn draw_continue<G: Game>(
    ui: &mut Ui,
    area: &mut Rect,
    cx: &ScreenContext<G>,
) -> Option<Command<G>> {
    let run = cx.saves.offered_run()?;
    let setup = run.replay.setup();
    let timed = |name| [name, hud::timer(run.replay.summary().ticks)].join(SEPARATOR);
    let note = match G::CAMPAIGN.filter(|it| setup.plays(it.mode)) {
        // Its board names no level, and its time counts for nothing.
        Some(it) if !it.mode.is_ranked() => match level_of::<G>(setup) {
            Some(index) => options::name_of_level(&it, index),
            None => it.mode.name.get().into(),
        },
        // A player's own level is none of those that the board would name.
        Some(it) if !setup.content.is_empty() => {
            timed([it.mode.name.get(), strings::NO_RECORD.get()].join(strings::COMMA.get()))
        }
        _ => timed(name_of_run(run.id.slot, cx.saves.modes.board_of(setup))),
    };
    let mut row = cut_top(area, MAIN_HEIGHT);
    let list = (cx.saves.runs.len() > 1).then(|| {
        let button = Button::new("saved", "").icon(&art::LIST);
        (cut_right(&mut row, 52.0), button, Command::push(SavedRuns))
    });
    let button = match parts::leads_to_saved_run(cx) {
        true => parts::play_button(cx).0,
        false => parts::continue_button(cx),
    };
    parts::buttons(
        ui,
        [(row, button.note(&note), Request::Continue.into())]
            .into_iter()
            .chain(list),
    )
}

fn start_button(selection: Selection, is_second: bool, saves: &Saves) -> Button<'static> {
    let usual = if is_second {
        strings::NEW_GAME
    } else {
        strings::START
    };
    let (label, note) = match (selection.choice, saves.attempt) {
        (Choice::Mode(_), _) => (usual, None),
        (Choice::Daily, Attempt::Unused) => (usual, Some(strings::FIRST_ATTEMPT_RANKS)),
        (Choice::Daily, Attempt::UnderWay) => (strings::PRACTICE, Some(strings::ATTEMPT_OPEN)),
        (Choice::Daily, Attempt::Spent) => (strings::PRACTICE, Some(strings::ATTEMPT_SPENT)),
        (Choice::Daily, Attempt::Passed) => (strings::PRACTICE, Some(strings::CLOCK_IS_BEHIND)),
    };
    let button = Button::new("start", label.get()).note(note.map_or("", Text::get));
    if is_second {
        button
    } else {
        button.icon(&art::PLAY).primary()
    }
}
