//! The title: the logo and the menu, over the pilot's demo.

use super::parts::{self, score_text};
use super::title_layout::{BEST_HEIGHT, NOTE_HEIGHT, logo_and_menu};
use super::{shortcuts, title_menu};
use crate::app::saves::Saves;
use crate::app::session::{Choice, Request, Selection};
use crate::app::{Command, Game, Needs, Screen, ScreenContext, ScreenEvent, preferences, strings};
use crate::draw::{Align, Rect, Sprite, SpriteParams, TextStyle, Viewport, centered};
use crate::input::{Device, Key, KeyCode, is_modifier};
use crate::sim::Ranking;
use crate::sim::math::{Vec2, vec2};
use crate::ui::layout::GAP;
use crate::ui::{Ui, hud};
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
        if let Some(note) = note_of::<G>(selection, cx.saves).filter(|_| has_room) {
            draw_note(ui, menu, &note);
        }
        let command = title_menu::draw(ui, menu, cx);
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

fn note_of<G: Game>(selection: Selection, saves: &Saves) -> Option<String> {
    match selection.choice {
        Choice::Mode(mode) => Some(mode.note?.get().into()),
        Choice::Daily => {
            let own = G::DAILY_NOTE.map(|note| note(saves.today));
            Some(match (saves.calendar_so_far().streak(saves.today), own) {
                (0 | 1, None) => strings::DAILY_NOTE.get().into(),
                (0 | 1, Some(own)) => own,
                (days, None) => strings::DAYS_IN_A_ROW.with(days),
                (days, Some(own)) => {
                    [own, strings::DAYS_IN_A_ROW.with(days)].join(super::parts::SEPARATOR)
                }
            })
        }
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
