//! Decides whether an event is the app's, the menu's or the game's.

use super::countdown::Countdown;
use super::pages::{Command, Page};
use super::screens::{Field, SettingsPage};
use super::shell::{App, PAUSE};
use super::{Game, Shortcut, sounds};
use crate::audio::Audio;
use crate::draw::Viewport;
use crate::input::{
    Device, Event, Key, KeyCode, MouseButton, PadButton, Phase, Pointer, is_modifier, types,
};
use crate::platform;
use crate::sim::math::Vec2;
use crate::ui::Response;

/// The results ignore input for this long, against a click that was already on its way.
const RESULTS_GUARD_SECONDS: f32 = 0.7;

impl<G: Game> App<G> {
    /// Stops after an event that presses something: what follows belongs to the next frame's page.
    pub fn route_events(&mut self, viewport: &Viewport, audio: &mut Audio) {
        while let Some((event, time)) = self.events.pop_front() {
            if self.is_stray(&event) || self.echoes.catches(&event) {
                continue;
            }
            self.stirred_at = self.seconds;
            self.controls.notice_device(&event);
            let (depth, age) = (self.pages.len(), self.page_age);
            let response = self.route(&event, viewport, audio);
            self.controls.date_signals(time);
            match response {
                Response::Pressed => return audio.play(&sounds::PRESS),
                Response::FocusMoved => audio.play(&sounds::MOVE),
                _ if self.pages.len() != depth || self.page_age < age => return,
                _ => {}
            }
        }
    }

    /// A pad reports to every window, whichever has the focus, and repeats after it has been put down.
    fn is_stray(&self, event: &Event) -> bool {
        matches!(*event, Event::PadDown { repeat, .. } if !self.focused || (repeat && !self.controls.is_pad()))
    }

    pub fn is_guarded(&self) -> bool {
        let came_unasked = match self.page() {
            Page::Results(results) => !results.docked,
            Page::Keyboard(keyboard) => keyboard.field == Field::FirstAlias,
            _ => false,
        };
        came_unasked && self.page_age < RESULTS_GUARD_SECONDS
    }

    pub fn offers_console(&self) -> bool {
        G::HAS_CONSOLE && self.options.debug && self.stage.is_played_by_hand()
    }

    pub fn wants_the_mouse(&self) -> bool {
        G::LOCKS_MOUSE
            && self.focused
            && self.stage.is_played_by_hand()
            && matches!(self.page(), Page::Play)
            && !self.controls.is_touch()
            && !self.controls.is_pad()
    }

    fn route(&mut self, event: &Event, viewport: &Viewport, audio: &mut Audio) -> Response {
        match *event {
            Event::Focus(focused) => self.set_focus(focused, audio),
            Event::Hover(hovering) => self.set_hovering(hovering),
            Event::File(ref bytes) => self.open_file(bytes),
            Event::Dropped(ref path) => self.open_path(path),
            Event::Layout(ref layout) => self.controls.bindings.layout = layout.clone(),
            // A browser keeps the Esc that frees the mouse to itself.
            Event::MouseFreed if matches!(self.page(), Page::Play) => self.apply(Command::Pause),
            Event::PadUnplugged if self.controls.is_pad() && matches!(self.page(), Page::Play) => {
                self.apply(Command::Pause)
            }
            _ if self.is_guarded() || self.route_to_keyboard(event, audio) => {}
            Event::PadDown { button, repeat }
                if button == PadButton::Start || !matches!(self.page(), Page::Play) =>
            {
                return self.route_pad_to_menu(button, repeat, audio);
            }
            Event::KeyDown { key, repeat: false } if self.shortcut(key, audio) => {}
            Event::PadDown {
                button,
                repeat: false,
            } if self.games_shortcut(Key::Pad(button), audio) => {}
            Event::Pointer {
                pointer: Pointer::Mouse(button),
                phase: Phase::Down,
                at,
            } if self.bind_click(button, at, audio) => {}
            _ if self.may_be_the_games(event) => {
                // A locked mouse is nowhere, so it presses no widget.
                let response = if self.controls.is_mouse_locked
                    && matches!(
                        event,
                        Event::Pointer {
                            pointer: Pointer::Mouse(_),
                            ..
                        }
                    ) {
                    Response::Unused
                } else {
                    self.menu.handle_in_play(event, false)
                };
                if response == Response::Unused && !self.click_is_a_shortcut(event, audio) {
                    self.controls.handle(event, viewport);
                }
                return response;
            }
            _ => return self.route_to_menu(event),
        }
        Response::Used
    }

    /// Returns whether the event was typing. There a letter has no other meaning.
    fn route_to_keyboard(&mut self, event: &Event, audio: &mut Audio) -> bool {
        let Some(Page::Keyboard(keyboard)) = self.pages.last_mut() else {
            return false;
        };
        let has_changed = match *event {
            Event::Typed(character) => keyboard.write(character),
            Event::KeyDown {
                key: KeyCode::Backspace,
                ..
            } => keyboard.erase(),
            Event::PadDown {
                button: PadButton::X,
                ..
            } => keyboard.erase(),
            Event::KeyDown { key, .. } => {
                return types(key);
            }
            _ => return false,
        };
        if has_changed {
            audio.play(&sounds::MOVE);
            // So that Enter means OK, whichever drawn key was pressed last.
            if !self.controls.is_pad() {
                self.menu.focus_the_default();
            }
        }
        true
    }

    fn may_be_the_games(&self, event: &Event) -> bool {
        let points = matches!(event, Event::Pointer { .. } | Event::Wheel { .. });
        matches!(self.page(), Page::Play) || (points && self.page().lets_the_game_listen())
    }

    /// There a pad does what the arrows, Enter and Esc do.
    fn route_pad_to_menu(
        &mut self,
        button: PadButton,
        repeat: bool,
        audio: &mut Audio,
    ) -> Response {
        self.menu.show_focus();
        let bindable = (button != PadButton::Start).then_some(Key::Pad(button));
        if !repeat && self.finish_rebinding(bindable, audio) {
            return Response::Used;
        }
        let pauses =
            button == PadButton::Start && matches!(self.page(), Page::Play | Page::Pause { .. });
        match button.menu_key() {
            Some(key) if key == KeyCode::Escape || pauses => {
                self.shortcut(KeyCode::Escape, audio);
                Response::Used
            }
            Some(key) => self.menu.handle(&Event::KeyDown { key, repeat }),
            None => Response::Unused,
        }
    }

    fn route_to_menu(&mut self, event: &Event) -> Response {
        let response = self.menu.handle(event);
        let any_key = response == Response::Unused
            && matches!(*event, Event::KeyDown { key, repeat: false } if starts_play(key));
        let command = match self.page() {
            // A stray click must never cost the player a saved run.
            Page::Title
                if (any_key || response == Response::Backdrop) && self.offered_run().is_some() =>
            {
                Command::Continue
            }
            Page::Title if any_key || response == Response::Backdrop => Command::Start,
            Page::Results(_) if response == Response::Backdrop => Command::Restart,
            Page::Pause { .. }
                if G::LOCKS_MOUSE
                    && response == Response::Backdrop
                    && !self.controls.is_touch() =>
            {
                Command::Back
            }
            _ => return response,
        };
        self.apply(command);
        Response::Pressed
    }

    /// Returns whether the settings were waiting for a key. With `None` they give up.
    fn finish_rebinding(&mut self, key: Option<Key>, audio: &mut Audio) -> bool {
        let Some(Page::Settings(page)) = self.pages.last_mut() else {
            return false;
        };
        let action = page.rebinding.take().map(|rebinding| rebinding.action);
        if let Some((action, key)) = action.zip(key) {
            self.controls.bindings.rebind(action, key);
            audio.play(&sounds::PRESS);
        }
        action.is_some()
    }

    /// Returns whether the click was for the settings, which were waiting for a key.
    fn bind_click(&mut self, button: MouseButton, at: Vec2, audio: &mut Audio) -> bool {
        let Page::Settings(SettingsPage {
            rebinding: Some(rebinding),
            ..
        }) = self.page()
        else {
            return false;
        };
        // Elsewhere the left button still works the menu, and so gives up.
        if button == MouseButton::Left && (self.controls.is_pad() || !rebinding.row.contains(at)) {
            self.finish_rebinding(None, audio);
            return false;
        }
        (button == MouseButton::Left && rebinding.may_be_a_double_click(self.seconds))
            || self.finish_rebinding(Some(Key::Mouse(button)), audio)
    }

    fn click_is_a_shortcut(&mut self, event: &Event, audio: &mut Audio) -> bool {
        matches!(*event, Event::Pointer { pointer: Pointer::Mouse(button), phase: Phase::Down, .. } if self.games_shortcut(Key::Mouse(button), audio))
    }

    /// Returns whether the key had a meaning of its own.
    fn shortcut(&mut self, key: KeyCode, audio: &mut Audio) -> bool {
        if self.finish_rebinding(
            Some(Key::Board(key)).filter(|key| key.can_be_bound()),
            audio,
        ) {
            return true;
        }

        let command = match (key, self.page()) {
            (KeyCode::F11, _) => Command::ToggleFullscreen,
            (KeyCode::M, _) => Command::ToggleMute,
            (KeyCode::Back, Page::Title) => {
                platform::leave();
                return true;
            }
            (KeyCode::Back, Page::Pause { .. }) => Command::ToTitle,
            (KeyCode::Escape | KeyCode::Back, Page::Play) => Command::Pause,
            (KeyCode::Escape | KeyCode::Back, _) => Command::Back,
            (KeyCode::GraveAccent, Page::Play) if self.offers_console() => {
                Command::Open(Page::Console)
            }
            (KeyCode::GraveAccent, Page::Console) => Command::Back,

            _ => return self.games_shortcut(Key::Board(key), audio),
        };
        if matches!(command, Command::Back | Command::Pause | Command::ToTitle) {
            audio.play(&sounds::BACK);
        }
        self.apply(command);
        true
    }

    fn games_shortcut(&mut self, key: Key, audio: &mut Audio) -> bool {
        let action = self.controls.bindings.action_of(key);
        if action == Some(&PAUSE) && matches!(self.page(), Page::Play | Page::Pause { .. }) {
            return self.shortcut(KeyCode::Escape, audio);
        }
        let shortcut = G::SHORTCUTS.iter().find(|entry| Some(entry.0) == action);
        let in_a_run = matches!(
            self.page(),
            Page::Play | Page::Pause { .. } | Page::Results(_)
        );
        match shortcut.map(|entry| entry.1) {
            Some(Shortcut::Theme) => self.apply(Command::ToggleTheme),
            Some(Shortcut::Restart) if in_a_run => self.apply(Command::Restart),
            Some(Shortcut::Mode(tab)) if in_a_run || matches!(self.page(), Page::Title) => {
                let modes = self.modes.with_choice(self.current_choice());
                self.apply(Command::Choose(modes.choice_at(tab)));
                if in_a_run {
                    self.switch_to_the_choice();
                }
            }
            _ => return false,
        }
        audio.play(&sounds::PRESS);
        true
    }

    fn set_focus(&mut self, focused: bool, audio: &mut Audio) {
        self.focused = focused;
        audio.suspend(!focused);
        if focused {
            // It may have been changed meanwhile.
            self.choose_language();
            self.read_saved_runs();
            return self.resume_if_mouse_is_back();
        }
        self.controls.release_all();
        self.stage
            .watch
            .iter_mut()
            .for_each(|watch| watch.transport.paused = true);
        if matches!(self.page(), Page::Play) {
            self.apply(Command::Pause);
        }
    }

    fn set_hovering(&mut self, hovering: bool) {
        self.hovering = hovering;
        let by_hand = self.stage.is_played_by_hand() && !self.controls.is_pad();
        if hovering {
            self.resume_if_mouse_is_back();
        } else if G::PAUSE_WHEN_MOUSE_LEAVES && by_hand && matches!(self.page(), Page::Play) {
            self.pause(true);
        }
    }

    /// Only with the focus too: a mouse that merely crosses the window is not the player coming back.
    fn resume_if_mouse_is_back(&mut self) {
        if self.focused
            && self.hovering
            && matches!(
                self.page(),
                Page::Pause {
                    until_mouse_returns: true
                }
            )
        {
            self.apply(Command::Back);
            // The hand is on the mouse already.
            self.countdown = Countdown::default();
        }
    }
}

/// Any key but those that begin the system's own shortcuts, or Shift+Tab.
fn starts_play(key: KeyCode) -> bool {
    use KeyCode::*;
    !is_modifier(key)
        && Key::Board(key).device() == Device::Keyboard
        && !matches!(key, Unknown | PrintScreen | NumLock | F5 | F12)
}
