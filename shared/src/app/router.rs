//! Decides whether an event is the app's, the top screen's, a widget's or the game's.

use super::preferences::{self, PAUSE};
use super::screen::{InputTarget, ScreenEvent};
use super::shell::Shell;
use super::{Game, Shortcut, player_files, sounds};
use crate::audio::Audio;
use crate::draw::Viewport;
use crate::input::{Event, Key, KeyCode, PadButton, Phase, Pointer};
use crate::ui::Response;
use std::collections::VecDeque;

#[derive(Default)]
pub struct Router {
    /// With the time at which each happened.
    pub queue: VecDeque<(Event, f64)>,
}

impl Router {
    /// Dates a frame's events, and turns their pixels into units.
    pub fn add(&mut self, events: Vec<Event>, viewport: &Viewport, now: f64) {
        let mut age = 0.0;
        for event in events {
            if let Event::Ago(seconds) = event {
                age = f64::from(seconds);
            } else {
                let time = now - std::mem::take(&mut age);
                self.queue.push_back((event.in_units(viewport), time));
            }
        }
    }

    /// Stops after an event that presses something: what follows belongs to the next frame's screen.
    pub fn route<G: Game>(&mut self, shell: &mut Shell<G>, audio: &mut Audio) {
        while let Some((event, time)) = self.queue.pop_front() {
            if is_stray(&event, shell) || shell.screens.double_presses.drops(&event) {
                continue;
            }
            shell.screens.idle = 0.0;
            shell.controls.notice_device(&event);
            let changes = shell.screens.changes;
            let response = route(&event, shell, audio);
            shell.controls.date_signals(time);
            match response {
                Response::Pressed => shell.feedback.play(&sounds::PRESS),
                Response::FocusMoved => shell.feedback.play(&sounds::MOVE),
                _ => {}
            }
            if response == Response::Pressed || shell.screens.changes != changes {
                break;
            }
        }
        shell.feedback.flush_sounds(audio);
    }
}

/// A pad reports to every window, whichever has the focus, and repeats after it has been put down.
fn is_stray<G: Game>(event: &Event, shell: &Shell<G>) -> bool {
    let Event::PadDown { repeat, .. } = *event else {
        return false;
    };
    !shell.window.is_focused || (repeat && !shell.controls.is_pad())
}

fn route<G: Game>(event: &Event, shell: &mut Shell<G>, audio: &mut Audio) -> Response {
    if follow_the_window(event, shell, audio) {
        shell.dispatch(ScreenEvent::Input(event));
        return Response::Used;
    }
    if shell.ignores_input() {
        shell.screens.double_presses.press_came_early();
        return Response::Used;
    }
    let target = shell.needs().input;
    let pad_for_menu = match *event {
        Event::PadDown { button, repeat }
            if button == PadButton::Start || target != InputTarget::Game =>
        {
            shell.screens.menu.show_focus();
            Some((button, repeat))
        }
        _ => None,
    };
    if shell.dispatch(ScreenEvent::Input(event)) {
        // After typing, Enter means the default button, whichever was pressed last.
        if event.edits_text() && !shell.controls.is_pad() {
            shell.screens.menu.focus_the_default();
        }
        return Response::Used;
    }
    if let Some((button, repeat)) = pad_for_menu {
        return route_pad_to_menu(button, repeat, shell);
    }
    let is_pointer = matches!(event, Event::Pointer { .. } | Event::Wheel { .. });
    match *event {
        Event::KeyDown { key, repeat: false } if app_key(key, shell) => Response::Used,
        Event::PadDown {
            button,
            repeat: false,
        } if bound_key(Key::Pad(button), shell) => Response::Used,
        _ if target == InputTarget::Game || (is_pointer && target != InputTarget::Menu) => {
            route_past_the_widgets(event, target, shell)
        }
        _ => route_to_menu(event, shell),
    }
}

/// Returns whether the event was about the window, and not a press.
fn follow_the_window<G: Game>(event: &Event, shell: &mut Shell<G>, audio: &mut Audio) -> bool {
    match *event {
        Event::Focus(is_focused) => {
            shell.window.is_focused = is_focused;
            audio.suspend(!is_focused);
            if is_focused {
                // Another window may have changed both.
                preferences::apply_language(&shell.saves);
                shell.saves.reload();
            } else {
                shell.controls.release_all();
                shell.session.playing.pause_replay();
                shell.dispatch(ScreenEvent::Interrupted);
            }
        }
        Event::Hover(is_hovered) => shell.window.is_hovered = is_hovered,
        Event::Layout(ref layout) => shell.controls.bindings.layout = layout.clone(),
        // A browser keeps the Esc that frees the mouse to itself.
        Event::MouseFreed => _ = shell.dispatch(ScreenEvent::Interrupted),
        Event::PadUnplugged if shell.controls.is_pad() => {
            shell.dispatch(ScreenEvent::Interrupted);
        }
        Event::File(ref bytes) => {
            let command =
                player_files::open_chosen(bytes, shell.needs().wants_export, &mut shell.split().1);
            shell.apply(command);
        }
        Event::Dropped(ref path) => {
            let command =
                player_files::open_dropped(path, shell.needs().wants_export, &mut shell.split().1);
            shell.apply(command);
        }
        _ => return false,
    }
    true
}

/// There a pad does what the arrows, Enter and Esc do.
fn route_pad_to_menu<G: Game>(button: PadButton, repeat: bool, shell: &mut Shell<G>) -> Response {
    match button.menu_key() {
        _ if button == PadButton::Start && shell.dispatch(ScreenEvent::Action(&PAUSE)) => {
            shell.feedback.play(&sounds::BACK);
            Response::Used
        }
        Some(KeyCode::Escape) => {
            app_key(KeyCode::Escape, shell);
            Response::Used
        }
        Some(key) => shell.screens.menu.handle(&Event::KeyDown { key, repeat }),
        None => Response::Unused,
    }
}

fn route_to_menu<G: Game>(event: &Event, shell: &mut Shell<G>) -> Response {
    match shell.screens.menu.handle(event) {
        Response::Backdrop if shell.dispatch(ScreenEvent::ClickedOutside) => Response::Pressed,
        Response::Unused
            if matches!(event, Event::KeyDown { .. })
                && shell.dispatch(ScreenEvent::Unused(event)) =>
        {
            Response::Pressed
        }
        response => response,
    }
}

fn route_past_the_widgets<G: Game>(
    event: &Event,
    target: InputTarget,
    shell: &mut Shell<G>,
) -> Response {
    let mouse = match *event {
        Event::Pointer {
            pointer: Pointer::Mouse(button),
            phase,
            ..
        } => Some((button, phase)),
        _ => None,
    };
    // A locked mouse is nowhere, so it presses no widget.
    if mouse.is_none() || !shell.controls.is_mouse_locked {
        let response = shell.screens.menu.handle_in_play(event, false);
        if response != Response::Unused {
            return response;
        }
    }
    match mouse {
        Some((button, Phase::Down)) if bound_key(Key::Mouse(button), shell) => {}
        _ if target == InputTarget::Screen => _ = shell.dispatch(ScreenEvent::Unused(event)),
        _ => shell.controls.handle(event, &shell.window.viewport),
    }
    Response::Unused
}

/// Returns whether the key has a meaning on this screen, apart from the widgets and the rules.
fn app_key<G: Game>(key: KeyCode, shell: &mut Shell<G>) -> bool {
    match key {
        KeyCode::F11 => preferences::toggle_fullscreen(&shell.window),
        KeyCode::M => {
            preferences::toggle_mute(&mut shell.saves.settings, &mut shell.feedback.toasts)
        }
        KeyCode::Escape | KeyCode::Back => {
            shell.feedback.play(&sounds::BACK);
            shell.back();
        }
        _ => return bound_key(Key::Board(key), shell),
    }
    true
}

/// The same for a key that the player can rebind.
fn bound_key<G: Game>(key: Key, shell: &mut Shell<G>) -> bool {
    let Some(action) = shell.controls.bindings.action_of(key) else {
        return false;
    };
    if G::SHORTCUTS.contains(&(action, Shortcut::Theme)) {
        preferences::toggle_theme::<G>(&mut shell.saves.settings);
    } else if !shell.dispatch(ScreenEvent::Action(action)) {
        return false;
    }
    let is_pause = action == &PAUSE;
    (shell.feedback).play(if is_pause {
        &sounds::BACK
    } else {
        &sounds::PRESS
    });
    true
}
