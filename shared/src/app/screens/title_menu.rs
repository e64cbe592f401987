//! The title's buttons.

use super::boards::Boards;
use super::calendar::CalendarScreen;
use super::challenges::Challenges;
use super::help::Help;
use super::level_browser::LevelBrowser;
use super::options::{self, OptionsScreen};
use super::parts::{self, SEPARATOR};
use super::saved_runs::SavedRuns;
use super::settings::SettingsScreen;
use super::{custom, mode_tabs};
use crate::app::saves::Saves;
use crate::app::screen::Open;
use crate::app::session::{Choice, Request, Selection, level_of, name_of_run};
use crate::app::{Command, Game, ScreenContext, picks, strings};
use crate::art;
use crate::draw::Rect;
use crate::sim::Rules;
use crate::store::{Attempt, Slot};
use crate::ui::layout::{GAP, cut_left, cut_right, cut_top};
use crate::ui::{Button, Id, Text, Ui, hud};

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
    let height = mode_tabs::height(selection, area.w);
    let chosen = mode_tabs::draw(ui, cut_top(&mut area, height), "mode", selection, &marked);

    let has_run = cx.saves.offered_run().is_some();
    let start = cut_top(&mut area, if has_run { 48.0 } else { 64.0 });
    let from_start = draw_start(ui, start, cx);
    let pressed = draw_places(ui, area, cx).or(from_start).or(from_saved);
    pressed.or(chosen.map(|choice| Request::Choose(choice).into()))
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
            let names = mode
                .values(picks::of(mode, cx.saves))
                .map(|it| it.name.get());
            values = Vec::from_iter(names).join(strings::COMMA.get());
            if let [only] = mode.options {
                values = strings::LABELLED.with_each(&[&only.name.get(), &values]);
            }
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
    let button = start_button(selection, cx.saves);
    let button = if values.is_empty() {
        button
    } else {
        button.note(&values)
    };
    let start = (row, button, Request::StartTheChoice.into());
    parts::buttons(ui, [start].into_iter().chain(beside))
}

/// Where a button of the last two rows leads.
enum Place<G: Game> {
    Help,
    Own(Open<G>),
    OpenLevel,
    Challenges,
    Boards,
    Settings,
}

fn draw_places<G: Game>(ui: &mut Ui, mut area: Rect, cx: &ScreenContext<G>) -> Option<Command<G>> {
    let mut top = cut_top(&mut area, 48.0);
    // Three to a row have room for a word or an icon, but not for both.
    let is_tight = G::LEVEL_IMPORTER.is_some();
    let help = is_tight.then(|| {
        let button = Button::new("help", "").icon(&art::HELP);
        (cut_right(&mut top, 48.0), button, Place::Help)
    });
    let mut upper = Vec::from_iter((!is_tight).then(|| (Help::button(), Place::Help)));
    for (index, (label, icon, open)) in custom::on_title::<G>().enumerate() {
        let id: Id = match index {
            0 => "extra".into(),
            _ => ("extra", index).into(),
        };
        let button = Button::new(id, label.get());
        upper.push((
            if is_tight { button } else { button.icon(icon) },
            Place::Own(open),
        ));
    }
    if let Some(importer) = G::LEVEL_IMPORTER {
        upper.push((Button::new("open", importer.open.get()), Place::OpenLevel));
    }
    let boards = Button::new("records", parts::boards_label(cx).get());
    let challenges = Button::new("challenges", strings::CHALLENGES.get());
    let has_challenges = !G::Rules::CHALLENGES.is_empty();
    let mut gear = None;
    let lower = if has_challenges && upper.len() > 1 {
        let button = Button::new("settings", "").icon(&art::GEAR);
        gear = Some((cut_right(&mut area, 48.0), button, Place::Settings));
        vec![(challenges, Place::Challenges), (boards, Place::Boards)]
    } else {
        upper.extend(has_challenges.then(|| (challenges.icon(&art::STAR), Place::Challenges)));
        vec![
            (boards.icon(&art::TROPHY), Place::Boards),
            (SettingsScreen::button(), Place::Settings),
        ]
    };
    let rows = [(top, upper), (area, lower)].into_iter();
    let placed = rows.flat_map(|(mut row, cells)| {
        let width = (row.w + GAP) / cells.len() as f32 - GAP;
        (cells.into_iter()).map(move |(button, place)| (cut_left(&mut row, width), button, place))
    });
    Some(match parts::buttons(ui, placed.chain(help).chain(gear))? {
        Place::Help => Command::push(Help::default()),
        Place::Own(open) => Command::Push(open()),
        Place::OpenLevel => LevelBrowser::choose(cx)?,
        Place::Challenges => Command::push(Challenges::default()),
        Place::Boards => Command::push(Boards::new(cx)),
        Place::Settings => Command::push(SettingsScreen::default()),
    })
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
    let mut row = cut_top(area, 64.0);
    let list = (cx.saves.runs.len() > 1).then(|| {
        let button = Button::new("saved", "").icon(&art::LIST);
        (cut_right(&mut row, 52.0), button, Command::push(SavedRuns))
    });
    let (button, request) = parts::play_button(cx);
    parts::buttons(
        ui,
        [(row, button.note(&note), request.into())]
            .into_iter()
            .chain(list),
    )
}

fn start_button(selection: Selection, saves: &Saves) -> Button<'static> {
    let has_run = saves.offered_run().is_some();
    let usual = if has_run {
        strings::NEW_GAME
    } else {
        strings::START
    };
    let (label, note) = match (selection.choice, saves.attempt) {
        (Choice::Mode(mode), _) => (usual, mode.note.filter(|_| has_run)),
        (Choice::Daily, Attempt::Unused) => (usual, Some(strings::FIRST_ATTEMPT_RANKS)),
        (Choice::Daily, Attempt::UnderWay) => (strings::PRACTICE, Some(strings::ATTEMPT_OPEN)),
        (Choice::Daily, Attempt::Spent) => (strings::PRACTICE, Some(strings::ATTEMPT_SPENT)),
        (Choice::Daily, Attempt::Passed) => (strings::PRACTICE, Some(strings::CLOCK_IS_BEHIND)),
    };
    let button = Button::new("start", label.get()).note(note.map_or("", Text::get));
    if has_run {
        button
    } else {
        button.icon(&art::PLAY).primary()
    }
}
