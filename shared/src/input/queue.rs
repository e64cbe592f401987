//! The window's input as one ordered queue. Polling would lose a tap shorter than a frame.

use super::pad::Pad;
use super::{Event, KeyCode, MouseButton, Phase, Pointer, is_modifier, types};
use crate::platform::{self, Layout};
use crate::sim::math::{Vec2, vec2};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};

#[derive(Default)]
pub struct EventQueue {
    subscriber: usize,
    queue: Vec<Event>,
    mouse: Vec2,
    hovering: bool,
    held_keys: Vec<KeyCode>,
    is_repeating: bool,
    layout: Option<Layout>,
    pad: Pad,
}

impl EventQueue {
    pub fn subscribe() -> Self {
        macroquad::input::simulate_mouse_with_touch(false);
        Self {
            subscriber: register_input_subscriber(),
            ..Self::default()
        }
    }

    /// What has happened since the last call, in a window of this many pixels.
    pub fn take(&mut self, window: Vec2) -> Vec<Event> {
        repeat_all_miniquad_input(self, self.subscriber);
        platform::relay_input(self);
        self.follow_the_layout();
        let within = self.mouse.cmpge(Vec2::ZERO).all() && self.mouse.cmple(window).all();
        let hovering = platform::pointer_inside().unwrap_or(within);
        if hovering != self.hovering {
            self.hovering = hovering;
            // First, because where focus follows the mouse, leaving is what lost the focus.
            self.queue.insert(0, Event::Hover(hovering));
        }
        self.queue
            .extend(platform::take_chosen_file().map(Event::File));
        self.queue
            .extend(platform::take_dropped_path().map(Event::Dropped));
        self.pad.follow(
            &platform::take_pad_states(),
            platform::clock(),
            &mut self.queue,
        );
        std::mem::take(&mut self.queue)
    }

    /// No system tells of a change, so it is asked for whenever the keyboard may have been used.
    fn follow_the_layout(&mut self) {
        let is_sign = |event: &Event| {
            matches!(
                event,
                Event::KeyDown { repeat: false, .. } | Event::KeyUp(_) | Event::Focus(true)
            )
        };
        if self.layout.is_none() || self.queue.iter().any(is_sign) {
            let layout = platform::keyboard_layout();
            if self.layout.replace(layout.clone()).as_ref() != Some(&layout) {
                self.queue.insert(0, Event::Layout(layout));
            }
        }
    }

    fn mouse(&mut self, button: MouseButton, phase: Phase, x: f32, y: f32) {
        self.mouse = vec2(x, y);
        if button != MouseButton::Unknown {
            self.queue.push(Event::Pointer {
                pointer: Pointer::Mouse(button),
                phase,
                at: self.mouse,
            });
        }
    }
}

impl EventHandler for EventQueue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, mods: KeyMods, repeat: bool) {
        let key = true_key(key);
        // Cmd+R and its like are the system's, and a Mac may never report their release.
        if mods.logo && !is_modifier(key) {
            return;
        }
        // Android marks no repeat.
        let was_held = self.held_keys.contains(&key);
        self.held_keys
            .extend((!was_held && key != KeyCode::Unknown).then_some(key));
        self.is_repeating = repeat || was_held;
        // So is Ctrl+R, but Ctrl may be an action's key. As a repeat, R is held but sets nothing off.
        let is_the_systems = (mods.ctrl && types(key)) || (mods.alt && !is_modifier(key));
        self.queue.push(Event::KeyDown {
            key,
            repeat: self.is_repeating || is_the_systems,
        });
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        let key = true_key(key);
        self.is_repeating = false;
        self.held_keys.retain(|&held| held != key);
        self.queue.push(Event::KeyUp(key));
        if matches!(key, KeyCode::LeftSuper | KeyCode::RightSuper) {
            self.queue
                .extend(self.held_keys.drain(..).map(Event::KeyUp));
        }
    }

    // A key that is still held from the game must not write. The web does not mark a repeated character.
    fn char_event(&mut self, character: char, mods: KeyMods, repeat: bool) {
        if !(repeat || self.is_repeating || mods.logo || (mods.ctrl && !mods.alt)) {
            self.queue.push(Event::Typed(character));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse(MouseButton::Left, Phase::Move, x, y);
    }

    fn raw_mouse_motion(&mut self, x: f32, y: f32) {
        self.queue.push(Event::Look(vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse(button, Phase::Down, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse(button, Phase::Up, x, y);
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.queue.push(Event::Wheel {
            at: self.mouse,
            notches: y / platform::CAPABILITIES.wheel_notch,
        });
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        let is_timed = matches!(phase, Phase::Down | Phase::Up);
        if let Some(time) = is_timed.then(platform::take_touch_time).flatten() {
            let ago = (platform::clock() - time).max(0.0);
            self.queue.push(Event::Ago(ago as f32));
        }
        self.queue.push(Event::Pointer {
            pointer: Pointer::Finger(id),
            phase,
            at: vec2(x, y),
        });
    }

    // Lost focus, a hidden tab and a paused activity all arrive as this.
    fn window_minimized_event(&mut self) {
        if !platform::keeps_the_focus() {
            self.held_keys.clear();
            self.queue.push(Event::Focus(false));
        }
    }

    fn window_restored_event(&mut self) {
        self.queue.push(Event::Focus(true));
    }
}

fn true_key(key: KeyCode) -> KeyCode {
    match key {
        platform::WEB_BACKQUOTE => KeyCode::GraveAccent,
        platform::WEB_BACK => KeyCode::Back,
        _ => key,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use KeyCode::*;

    fn down(key: KeyCode, repeat: bool) -> Event {
        Event::KeyDown { key, repeat }
    }

    #[test]
    fn a_key_that_comes_down_again_while_it_is_held_is_a_repeat() {
        let mut events = EventQueue::default();
        let mods = KeyMods::default();
        events.key_down_event(Back, mods, false);
        events.key_down_event(Back, mods, false);
        events.key_up_event(Back, mods);
        events.key_down_event(Back, mods, false);
        assert_eq!(
            events.queue,
            [
                down(Back, false),
                down(Back, true),
                Event::KeyUp(Back),
                down(Back, false)
            ]
        );
    }

    #[test]
    fn the_systems_shortcuts_set_nothing_off_and_leave_no_key_stuck() {
        let mut events = EventQueue::default();
        let none = KeyMods::default();
        events.key_down_event(W, none, false);
        events.key_down_event(R, KeyMods { logo: true, ..none }, false);
        events.key_up_event(LeftSuper, none);
        events.key_down_event(Kp2, KeyMods { ctrl: true, ..none }, false);
        events.key_down_event(Enter, KeyMods { alt: true, ..none }, false);
        events.key_down_event(Space, KeyMods { ctrl: true, ..none }, false);
        assert_eq!(
            events.queue,
            [
                down(W, false),
                Event::KeyUp(LeftSuper),
                Event::KeyUp(W),
                down(Kp2, true),
                down(Enter, true),
                down(Space, false)
            ]
        );
    }
}
