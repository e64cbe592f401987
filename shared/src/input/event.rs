//! The window's input as one ordered queue. Polling would lose a tap shorter than a frame.

use super::pad::Pad;
use super::{KeyCode, MouseButton, PadButton, key_name};
use crate::platform;
use crate::sim::math::{Vec2, vec2};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    KeyDown {
        key: KeyCode,
        repeat: bool,
    },
    KeyUp(KeyCode),
    /// What a key writes, in the keyboard's own layout.
    Typed(char),
    PadDown {
        button: PadButton,
        repeat: bool,
    },
    PadUp(PadButton),
    /// The left and the right, each up to length 1, with y down.
    Sticks([Vec2; 2]),
    PadUnplugged,
    /// Here and below, `at` is in pixels when queued, and in units once the app has it.
    Pointer {
        pointer: Pointer,
        phase: Phase,
        at: Vec2,
    },
    /// In notches; up is positive.
    Wheel {
        at: Vec2,
        notches: f32,
    },
    /// The mouse has come into the window, or left it.
    Hover(bool),
    Focus(bool),
    /// The locked mouse has moved by this many counts.
    Look(Vec2),
    /// The system has ended its lock.
    MouseFreed,
    /// The player has chosen or dropped a file.
    File(Vec<u8>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    /// Movement is reported as the left button's.
    Mouse(MouseButton),
    Finger(u64),
}

/// What a mouse button or a finger has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// It has gone down.
    Down,
    /// It has moved.
    Move,
    /// It has been let go.
    Up,
    /// The system has taken it away, and it must do nothing.
    Cancel,
}

pub struct Events {
    subscriber: usize,
    queue: Vec<Event>,
    mouse: Vec2,
    hovering: bool,
    is_repeating: bool,
    pad: Pad,
}

impl Events {
    pub fn subscribe() -> Self {
        macroquad::input::simulate_mouse_with_touch(false);
        Self {
            subscriber: register_input_subscriber(),
            queue: Vec::new(),
            mouse: Vec2::ZERO,
            hovering: false,
            is_repeating: false,
            pad: Pad::default(),
        }
    }

    /// What has happened since the last call, in a window of this many pixels.
    pub fn take(&mut self, window: Vec2) -> Vec<Event> {
        repeat_all_miniquad_input(self, self.subscriber);
        let within = self.mouse.cmpge(Vec2::ZERO).all() && self.mouse.cmple(window).all();
        let hovering = platform::pointer_inside().unwrap_or(within);
        if hovering != self.hovering {
            self.hovering = hovering;
            // First, because where focus follows the mouse, leaving is what lost the focus.
            self.queue.insert(0, Event::Hover(hovering));
        }
        self.queue
            .extend(platform::take_chosen_file().map(Event::File));
        self.pad.follow(
            &platform::take_pad_states(),
            platform::clock(),
            &mut self.queue,
        );
        std::mem::take(&mut self.queue)
    }

    fn mouse(&mut self, button: MouseButton, phase: Phase, x: f32, y: f32) {
        self.mouse = vec2(x, y);
        // On X11, entering the window fakes the release of an unknown button.
        if button != MouseButton::Unknown {
            self.queue.push(Event::Pointer {
                pointer: Pointer::Mouse(button),
                phase,
                at: self.mouse,
            });
        }
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, mods: KeyMods, repeat: bool) {
        self.is_repeating = repeat;
        // Ctrl+R and its like are the system's. As a repeat, the key is held but sets nothing off.
        let systems = (mods.ctrl || mods.alt || mods.logo)
            && key_name(key).is_some_and(|name| name.len() == 1);
        self.queue.push(Event::KeyDown {
            key,
            repeat: repeat || systems,
        });
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.is_repeating = false;
        self.queue.push(Event::KeyUp(key));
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

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse(button, Phase::Down, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse(button, Phase::Up, x, y);
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.queue.push(Event::Wheel {
            at: self.mouse,
            notches: y / platform::TRAITS.wheel_notch,
        });
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        self.queue.push(Event::Pointer {
            pointer: Pointer::Finger(id),
            phase,
            at: vec2(x, y),
        });
    }

    // Lost focus, a hidden tab and a paused activity all arrive as this.
    fn window_minimized_event(&mut self) {
        self.queue.push(Event::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.queue.push(Event::Focus(true));
    }
}
