//! The title: the logo and the menu, over the pilot's demo.

use super::boards::Boards;
use super::help::Help;
use super::parts::{self, SEPARATOR, score_text};
use super::saved_runs::SavedRuns;
use super::settings::SettingsScreen;
use super::title_layout::{BEST_HEIGHT, NOTE_HEIGHT, logo_and_menu};
use super::{custom, mode_tabs, shortcuts};
use crate::app::saves::Saves;
use crate::app::session::{Choice, Request, Selection, name_of_run};
use crate::app::{Command, Game, Needs, Screen, ScreenContext, ScreenEvent, preferences, strings};
use crate::draw::{Align, Rect, Sprite, SpriteParams, TextStyle, Viewport, centered};
use crate::input::{Device, Key, KeyCode, is_modifier};
use crate::sim::Ranking;
use crate::sim::math::{Vec2, vec2};
use crate::store::{Attempt, Slot};
use crate::ui::layout::{GAP, cut_left, cut_right, cut_top, halves};
use crate::ui::{Button, Id, Text, Ui, hud};
use crate::{art, platform};

pub struct Title;

impl<G: Game> Screen<G> for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn needs(&self, _: &Viewport) -> Needs {
        Needs {
            lists_runs: true,
            ..Needs::MENU.dimming(0.0)
        }
    }

    fn handle(&mut self, event: ScreenEvent, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        // A stray click must never cost the player a saved run, so it continues that.
        let play = |cx| Some(parts::play_button(cx).1.into());
        match event {
            ScreenEvent::Input(event) if event.key_pressed() == Some(KeyCode::Back) => {
                platform::leave();
                Some(Command::Stay)
            }
            ScreenEvent::Action(action) => {
                Some(Request::Choose(shortcuts::choice_of(action, cx)?).into())
            }
            ScreenEvent::Unused(event) if event.key_pressed().is_some_and(starts_play) => play(cx),
            ScreenEvent::ClickedOutside => play(cx),
            _ => None,
        }
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let selection = cx.session.selection;
        let has_run = cx.saves.offered_run().is_some();
        let (logo, menu) = logo_and_menu(&ui.canvas.viewport(), selection, has_run);
        shade_edges(ui, G::TITLE_SHADE);
        ui.canvas
            .unmarked(|canvas| G::draw_logo(canvas, logo, ui.age));
        if let Some(best) = best_score(selection.choice, cx.saves) {
            let below = logo.h.min(logo.w * 0.72) / 2.0 + 22.0;
            draw_best(ui, logo.center() + vec2(0.0, below), &best);
        }
        // Over Continue it would seem to describe the saved run, so New Game carries it then.
        let has_room = menu.y - NOTE_HEIGHT > ui.canvas.viewport().safe.y && !has_run;
        if let Some(note) = note_of(selection).filter(|_| has_room) {
            draw_note(ui, menu, note.get());
        }
        let command = draw_menu(ui, menu, cx);
        draw_corner(ui, cx);
        command
    }
}

/// Any key but those that begin the system's own shortcuts, or Shift+Tab.
fn starts_play(key: KeyCode) -> bool {
    use KeyCode::*;
    !is_modifier(key)
        && Key::Board(key).device() == Device::Keyboard
        && !matches!(key, Unknown | PrintScreen | NumLock | F5 | F12)
}

fn note_of(selection: Selection) -> Option<Text> {
    match selection.choice {
        Choice::Mode(mode) => mode.note,
        Choice::Daily => Some(strings::DAILY_NOTE),
    }
}

/// Points count even before their run has ended.
fn best_score(choice: Choice, saves: &Saves) -> Option<String> {
    let board = choice.board(saves);
    let so_far = (saves.runs.iter())
        .filter(|run| saves.modes.board_of(run.replay.setup()) == board)
        .map(|run| run.replay.summary())
        .filter(|run| board.ranking() == Ranking::HighestScore && !run.assisted && run.score > 0)
        .map(|run| run.score);
    let record = saves.records.best(board).map(|best| best.score);
    Some(score_text(record.max(so_far.max())?, board.ranking()))
}

fn draw_best(ui: &mut Ui, center: Vec2, best: &str) {
    let text = strings::BEST_IS.with(best);
    let style = TextStyle::display(17.0)
        .color(ui.theme.text)
        .align(Align::Left);
    let plate = centered(
        center,
        vec2(ui.canvas.text_width(&text, style) + 54.0, BEST_HEIGHT),
    );
    hud::plate(ui.canvas, plate, ui.theme);
    ui.canvas.sprite(
        &art::TROPHY,
        SpriteParams::at(vec2(plate.x + 22.0, center.y))
            .scale(0.75)
            .tint(ui.theme.emphasis),
    );
    ui.canvas.text(&text, vec2(plate.x + 38.0, center.y), style);
}

fn draw_note(ui: &mut Ui, menu: Rect, note: &str) {
    let center = vec2(menu.center().x, menu.y - 18.0);
    let style = TextStyle::body(15.0).fit(menu.w - 24.0);
    let plate = centered(center, vec2(ui.canvas.text_width(note, style) + 24.0, 24.0));
    ui.canvas
        .round_rect(plate, 12.0, ui.theme.well.with_alpha(0.8));
    ui.canvas.text(note, center, style.color(ui.theme.text));
}

fn draw_menu<G: Game>(ui: &mut Ui, mut area: Rect, cx: &ScreenContext<G>) -> Option<Command<G>> {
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
    let mut buttons = vec![(
        start,
        start_button(selection, cx.saves),
        Request::StartTheChoice.into(),
    )];
    // The guide shares its row with the game's own screens.
    let mut row = cut_top(&mut area, 48.0);
    let width = (row.w + GAP) / (1 + custom::on_title::<G>().count()) as f32 - GAP;
    buttons.push((
        cut_left(&mut row, width),
        Help::button(),
        Command::push(Help::default()),
    ));
    let from_main = parts::buttons(ui, buttons);
    let own = custom::on_title::<G>()
        .enumerate()
        .map(|(index, (label, icon, open))| {
            let id: Id = if index == 0 {
                "extra".into()
            } else {
                ("extra", index).into()
            };
            (
                cut_left(&mut row, width),
                Button::new(id, label.get()).icon(icon),
                open,
            )
        });
    let from_own = parts::buttons(ui, own).map(|open| Command::Push(open()));

    let (left, right) = halves(area);
    let label = if cx.leaderboard.is_online() {
        strings::RANKING
    } else {
        strings::RECORDS
    };
    let records = Button::new("records", label.get()).icon(&art::TROPHY);
    let last_row = [
        (left, records, Command::push(Boards::new(cx))),
        (
            right,
            SettingsScreen::button(),
            Command::push(SettingsScreen::default()),
        ),
    ];
    let pressed = parts::buttons(ui, last_row)
        .or(from_own)
        .or(from_main)
        .or(from_saved);
    pressed.or(chosen.map(|choice| Request::Choose(choice).into()))
}

/// Cuts its row off the top of `area`, if there is a saved run.
fn draw_continue<G: Game>(
    ui: &mut Ui,
    area: &mut Rect,
    cx: &ScreenContext<G>,
) -> Option<Command<G>> {
    let run = cx.saves.offered_run()?;
    let name = name_of_run(run.id.slot, cx.saves.modes.board_of(run.replay.setup()));
    let note = [name, hud::timer(run.replay.summary().ticks)].join(SEPARATOR);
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

fn draw_corner<G: Game>(ui: &mut Ui, cx: &mut ScreenContext<G>) {
    type Toggle<G> = (&'static str, &'static Sprite, fn(&mut ScreenContext<G>));
    let mut buttons: Vec<Toggle<G>> = Vec::new();
    if platform::site::has_front_page() {
        buttons.push(("front-page", &art::HOME, |_| {
            platform::site::go_to_front_page()
        }));
    }
    buttons.push(("language", &art::GLOBE, |cx| {
        preferences::toggle_language(cx.saves)
    }));
    let icon = if cx.saves.settings.muted {
        &art::MUTED
    } else {
        &art::SOUND
    };
    buttons.push(("mute", icon, |cx| {
        preferences::toggle_mute(&mut cx.saves.settings, &mut cx.feedback.toasts)
    }));
    if G::LIGHT_THEME.is_some() {
        let icon = if ui.theme.is_light {
            &art::MOON
        } else {
            &art::SUN
        };
        buttons.push(("theme", icon, |cx| {
            preferences::toggle_theme::<G>(&mut cx.saves.settings)
        }));
    }
    if platform::CAPABILITIES.has_windows {
        buttons.push(("fullscreen", &art::FULLSCREEN, |cx| {
            preferences::toggle_fullscreen(cx.window)
        }));
    }
    let viewport = ui.canvas.viewport();
    let step = 48.0 + GAP / 2.0;
    let size = vec2(step * buttons.len() as f32 - GAP / 2.0, 48.0);
    let strip = hud::anchored(
        viewport.safe,
        vec2(f32::from(!viewport.is_wide()), 0.0),
        size,
    );
    for (index, (id, icon, toggle)) in buttons.into_iter().enumerate() {
        let area = Rect::new(strip.x + step * index as f32, strip.y, 48.0, strip.h);
        if ui.icon_button(area, id, icon) {
            toggle(cx);
        }
    }
}

/// Quietens the demo behind the logo and the menu, and leaves it bright between them.
fn shade_edges(ui: &mut Ui, shade: f32) {
    let viewport = ui.canvas.viewport();
    let area = viewport.area;
    let dark = ui.theme.dimming_color(shade);
    let clear = ui.theme.dimming_color(0.0);
    if viewport.is_wide() {
        let w = area.w * 0.4;
        ui.canvas
            .shade(Rect { w, ..area }, [dark, clear, clear, dark]);
        ui.canvas.shade(
            Rect {
                x: area.w - w,
                w,
                ..area
            },
            [clear, dark, dark, clear],
        );
    } else {
        let h = area.h * 0.4;
        ui.canvas.rect(Rect { h, ..area }, (dark, clear));
        ui.canvas.rect(
            Rect {
                y: area.h - h,
                h,
                ..area
            },
            (clear, dark),
        );
    }
}
