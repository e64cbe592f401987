//! The menu over a paused run.

use super::boards::Boards;
use super::help::Help;
use super::settings::SettingsScreen;
use super::{parts, shortcuts};
use crate::app::preferences::PAUSE;
use crate::app::session::Request;
use crate::app::{
    Campaign, Command, Game, Needs, Screen, ScreenContext, ScreenEvent, sounds, strings,
};
use crate::art;
use crate::draw::{Rect, TextStyle, Viewport, centered};
use crate::input::{Event, KeyCode};
use crate::sim::math::vec2;
use crate::ui::layout::{cut_bottom, cut_right, cut_top, halves};
use crate::ui::{Button, Text, Ui};

pub struct Pause {
    /// It began when the mouse left the window.
    pub until_mouse_returns: bool,
}

impl<G: Game> Screen<G> for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn needs(&self, _: &Viewport) -> Needs {
        Needs {
            has_hud: true,
            ducks_music: true,
            ..Needs::MENU.dimming(0.35).pause()
        }
    }

    fn handle(&mut self, event: ScreenEvent, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        match event {
            // Only with the focus too: a mouse that merely crosses the window is not the player.
            ScreenEvent::Input(Event::Focus(true) | Event::Hover(true)) => {
                let is_back = cx.window.is_focused && cx.window.is_hovered;
                (self.until_mouse_returns && is_back).then_some(Command::Pop)
            }
            ScreenEvent::Input(event) if event.key_pressed() == Some(KeyCode::Back) => {
                cx.feedback.play(&sounds::BACK);
                Some(Request::Quit.into())
            }
            ScreenEvent::Action(action) if action == &PAUSE => Some(Command::Pop),
            ScreenEvent::Action(action) => shortcuts::in_a_run(action, cx),
            ScreenEvent::ClickedOutside if G::LOCKS_MOUSE && !cx.controls.is_touch() => {
                Some(Command::Pop)
            }
            _ => None,
        }
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let board = cx
            .session
            .playing
            .setup()
            .map(|it| cx.saves.modes.board_of(it));
        let has_board = cx.leaderboard.is_online() && board.is_none_or(|it| it.mode.is_ranked());
        // An unranked campaign has its map in the board's place.
        let map = G::CAMPAIGN
            .filter(|it| !it.mode.is_ranked() && board.is_some_and(|board| board.mode == it.mode));
        let safe = ui.canvas.viewport().safe;
        let own = G::PAUSE_ROW.filter(|row| (row.is_shown)(cx.rules));
        // A sideways phone has the height for only one more row.
        let has_two_more = own.is_some() && has_board && safe.h > 420.0;
        let more_rows =
            f32::from(has_board || own.is_some() || map.is_some()) + f32::from(has_two_more);
        let height = 262.0 + 28.0 * f32::from(self.until_mouse_returns) + 58.0 * more_rows;
        // Above the middle, since the hero of most games is below it.
        let center = vec2(
            safe.center().x,
            safe.y + (safe.h * 0.38).max(height / 2.0 + 20.0),
        );
        let mut area = ui.panel_at(centered(center, vec2(320.0, height)));
        if let Some(text) = parts::daily_status(cx) {
            parts::tag(ui.canvas, center - vec2(0.0, height / 2.0), text, ui.theme);
        }
        ui.heading(
            strings::PAUSED.get(),
            cut_top(&mut area, 44.0).center(),
            area.w,
        );
        if self.until_mouse_returns {
            let style = TextStyle::body(15.0).color(ui.theme.faint).fit(area.w);
            ui.canvas.text(
                strings::MOUSE_AWAY.get(),
                cut_top(&mut area, 18.0).center() - vec2(0.0, 5.0),
                style,
            );
        }
        let button = |id, label: Text, icon| Button::new(id, label.get()).icon(icon);
        let resume = cut_top(&mut area, 60.0);
        let mut board = has_board.then(|| {
            let button = button("board", strings::LEADERBOARD, &art::TROPHY);
            (
                cut_bottom(&mut area, 48.0),
                button,
                Command::push(Boards::new(cx)),
            )
        });
        if let Some(Campaign { map, .. }) = map.filter(|_| own.is_none()) {
            let row = cut_bottom(&mut area, 48.0);
            board = Some((
                row,
                button("map", map.label, map.icon),
                Command::Push((map.open)()),
            ));
        }
        let own = own.map(|own| match &mut board {
            Some((row, button, _)) if !has_two_more => {
                let trophy = cut_right(row, 52.0);
                *button = Button::new("board", "").icon(&art::TROPHY);
                (own, std::mem::replace(row, trophy))
            }
            _ => (own, cut_bottom(&mut area, 48.0)),
        });
        let (restart, settings) = halves(cut_top(&mut area, 48.0));
        let (help, title) = halves(area);
        let buttons = [
            (
                resume,
                button("resume", strings::RESUME, &art::PLAY).primary(),
                Command::Pop,
            ),
            (
                restart,
                button("restart", strings::RESTART, &art::RESTART),
                Request::Restart.into(),
            ),
            (
                settings,
                SettingsScreen::button(),
                Command::push(SettingsScreen::default()),
            ),
            (help, Help::button(), Command::push(Help::new(cx))),
            (
                title,
                button("title", strings::TITLE, &art::HOME),
                Request::Quit.into(),
            ),
        ];
        let pressed = parts::buttons(ui, buttons.into_iter().chain(board));
        if let Some((own, row)) = own {
            let is_pressed = ui.button(row, Button::new(own.id, ""));
            (own.draw)(cx.rules, Rect { h: 44.0, ..row }, ui.canvas);
            if is_pressed {
                return Some(Command::Push((own.open)()));
            }
        }
        pressed
    }
}
