//! What the player is doing, as a game reads it once a tick.

use super::fingers::{Fingers, Role};
use super::touch::{self, PlacedControl};
use super::{
    Action, Bindings, Event, Key, KeyCode, MouseButton, Phase, Pointer, Signal, TouchControl,
    TouchStyle,
};
use crate::draw::{Rect, Sprite, Viewport};
use crate::sim::math::Vec2;

/// A stick that is pushed past this is in a hand, and not merely worn.
const STICK_IN_USE: f32 = 0.25;

/// The state of the game's actions and pointers. Positions are in the screen's units.
pub struct Controls {
    pub(crate) bindings: Bindings,
    /// What is held down, and by what.
    held: Vec<(Source, &'static Action)>,
    /// What has gone down since the last tick, even if it is up again.
    pressed: Vec<(Source, &'static Action)>,
    fingers: Fingers,
    /// Where each touch control lies, on offer or not.
    touch_slots: Vec<Rect>,
    mouse: Option<Vec2>,
    drag: Vec2,
    sticks: [Vec2; 2],
    device: Device,
    pub(crate) is_mouse_locked: bool,
    /// Those of Ctrl and Cmd that are down.
    click_modifiers: Vec<KeyCode>,
    /// The left button last went down with one of them.
    left_is_right: bool,
    /// The toggles that are on.
    latched: Vec<&'static Action>,
    /// Since the last frame.
    signals: Vec<Signal>,
    /// When each of them happened, on the app's clock.
    signal_times: Vec<f64>,
}

/// What the player has used last.
#[derive(Clone, Copy, PartialEq)]
enum Device {
    Mouse,
    Keyboard,
    Touch,
    Pad,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Key(Key),
    Finger(u64),
}

impl Controls {
    /// Whether the action is held. A press shorter than a tick counts as held for one.
    pub fn held(&self, action: &Action) -> bool {
        self.held
            .iter()
            .chain(&self.pressed)
            .any(|entry| entry.1 == action)
    }

    /// Whether the action has gone down since the last tick.
    pub fn pressed(&self, action: &Action) -> bool {
        self.pressed.iter().any(|entry| entry.1 == action)
    }

    /// -1, 0 or 1, from two opposite actions.
    pub fn axis(&self, negative: &Action, positive: &Action) -> f32 {
        f32::from(self.held(positive)) - f32::from(self.held(negative))
    }

    /// Where the mouse is, if it has moved since the last tick.
    pub fn mouse_moved(&self) -> Option<Vec2> {
        self.mouse
    }

    /// How far a finger that is on no control has moved since the last tick.
    pub fn drag(&self) -> Vec2 {
        self.drag
    }

    /// The push of the floating stick or of a pad's left one, up to length 1, with y down.
    pub fn stick(&self) -> Vec2 {
        match (
            self.fingers.stick_thumb(),
            self.fingers
                .controls
                .iter()
                .find(|control| control.is_stick()),
        ) {
            (Some((origin, at)), Some(stick)) => stick.push(at - origin),
            _ if self.is_pad() => self.sticks[0],
            _ => Vec2::ZERO,
        }
    }

    /// The same of a pad's right stick.
    pub fn right_stick(&self) -> Vec2 {
        if self.is_pad() {
            self.sticks[1]
        } else {
            Vec2::ZERO
        }
    }

    /// The [stick](Self::stick) while it is pushed, or else the way that the actions for up, right,
    /// down and left point.
    pub fn direction(&self, [up, right, down, left]: [&Action; 4]) -> Vec2 {
        match self.stick() {
            Vec2::ZERO => {
                Vec2::new(self.axis(left, right), self.axis(up, down)).normalize_or_zero()
            }
            stick => stick,
        }
    }

    /// Whether the player is on a touch screen: true from the first touch to the next key.
    pub fn is_touch(&self) -> bool {
        self.device == Device::Touch
    }

    /// Whether the player has pressed a key since the last click, touch or press on a pad.
    pub fn is_keyboard(&self) -> bool {
        self.device == Device::Keyboard
    }

    /// Whether the player is on a gamepad.
    pub fn is_pad(&self) -> bool {
        self.device == Device::Pad
    }

    /// Whether the mouse is [locked](crate::app::Game::LOCKS_MOUSE). A browser may refuse that.
    pub fn is_mouse_locked(&self) -> bool {
        self.is_mouse_locked
    }

    /// Whether the action's [toggle](TouchControl::toggle) is on. It is off while it is not shown.
    pub fn latched(&self, action: &Action) -> bool {
        self.is_touch() && self.latched.contains(&action)
    }

    /// Where the touch controls lie, while they are shown.
    pub fn touch_areas(&self) -> impl Iterator<Item = Rect> {
        let shown = self.fingers.controls.iter().filter(|_| self.is_touch());
        shown.map(PlacedControl::bounds)
    }

    /// The same with those that are not on offer, so that a HUD does not jump when one comes.
    pub(crate) fn touch_slots(&self) -> impl Iterator<Item = Rect> {
        self.touch_slots.iter().copied().filter(|_| self.is_touch())
    }

    /// The name of the action's first key, or with a pad in use its first button, for a hint.
    pub fn key_name(&self, action: &Action) -> &'static str {
        let names = self.bindings.key_names(action, self.is_pad());
        names.first().copied().unwrap_or_default()
    }

    /// The same of several actions, with a stick that serves them all named once.
    pub fn key_names(&self, actions: &[&Action]) -> Vec<&'static str> {
        let mut names: Vec<_> = actions.iter().map(|action| self.key_name(action)).collect();
        names.dedup();
        names
    }

    pub(crate) fn new(bindings: Bindings) -> Self {
        Self {
            bindings,
            held: Vec::new(),
            pressed: Vec::new(),
            fingers: Fingers::default(),
            touch_slots: Vec::new(),
            mouse: None,
            drag: Vec2::ZERO,
            sticks: [Vec2::ZERO; 2],
            device: Device::Mouse,
            is_mouse_locked: false,
            click_modifiers: Vec::new(),
            left_is_right: false,
            latched: Vec::new(),
            signals: Vec::new(),
            signal_times: Vec::new(),
        }
    }

    /// Places the touch controls, less the buttons whose action is not `offered` just now.
    pub(crate) fn lay_out(
        &mut self,
        controls: &[TouchControl],
        viewport: &Viewport,
        style: TouchStyle,
        offered: &dyn Fn(&Action) -> bool,
    ) {
        let placed = touch::lay_out(controls, viewport, style);
        self.touch_slots = placed.iter().map(PlacedControl::bounds).collect();
        let all = controls.iter().zip(placed);
        self.fingers.controls.clear();
        self.fingers.controls.extend(
            all.filter(|(control, _)| control.action().is_none_or(offered))
                .map(|pair| pair.1),
        );
    }

    pub(crate) fn change_icons(&mut self, icon_of: &dyn Fn(&Action) -> Option<&'static Sprite>) {
        self.fingers
            .controls
            .iter_mut()
            .for_each(|control| control.change_icon(icon_of));
    }

    /// Every event passes here, in menus too, to tell which device is in use.
    pub(crate) fn notice_device(&mut self, event: &Event) {
        self.follow_click_modifiers(event);
        self.device = match *event {
            Event::KeyDown { key, .. } if key != KeyCode::Back => Device::Keyboard,
            Event::Pointer {
                pointer: Pointer::Finger(_),
                ..
            } => Device::Touch,
            Event::Pointer {
                phase: Phase::Down, ..
            } if !self.is_touch() => Device::Mouse,
            Event::PadDown { repeat: false, .. } => Device::Pad,
            // A stick that is held through a pause is still pushed after it.
            Event::Sticks(sticks) => {
                let is_pushed =
                    |sticks: [Vec2; 2]| sticks.iter().any(|stick| stick.length() > STICK_IN_USE);
                let before = std::mem::replace(&mut self.sticks, sticks);
                if is_pushed(sticks) && !is_pushed(before) {
                    Device::Pad
                } else {
                    self.device
                }
            }
            _ => self.device,
        };
        // Some devices pass for a pad with a stick stuck at its end, which must not hinder the keys.
        if !self.is_pad() {
            self.held
                .retain(|entry| !matches!(entry.0, Source::Key(Key::Pad(_))));
        }
    }

    fn follow_click_modifiers(&mut self, event: &Event) {
        use KeyCode::{LeftControl, LeftSuper, RightControl, RightSuper};
        match *event {
            Event::KeyDown {
                key: key @ (LeftControl | RightControl | LeftSuper | RightSuper),
                repeat: false,
            } => self.click_modifiers.push(key),
            Event::KeyUp(key) => self.click_modifiers.retain(|&held| held != key),
            Event::Focus(false) => self.click_modifiers.clear(),
            _ => {}
        }
    }

    pub(crate) fn handle(&mut self, event: &Event, viewport: &Viewport) {
        match *event {
            Event::KeyDown { key, repeat } => self.press(Key::Board(key), repeat),
            Event::KeyUp(key) => self.hold(Source::Key(Key::Board(key)), &[]),
            Event::PadDown { button, repeat } => self.press(Key::Pad(button), repeat),
            Event::PadUp(button) => self.hold(Source::Key(Key::Pad(button)), &[]),
            Event::Wheel { at, notches } => self.signals.push(Signal::Wheel(notches, at)),
            Event::Look(step) => self.signals.push(Signal::Look(step)),
            Event::Pointer {
                pointer: Pointer::Mouse(button),
                phase,
                at,
            } => self.mouse(button, phase, at),
            Event::Pointer {
                pointer: Pointer::Finger(id),
                phase,
                at,
            } => self.touch(id, phase, at, viewport),
            _ => {}
        }
    }

    fn mouse(&mut self, button: MouseButton, phase: Phase, at: Vec2) {
        if phase == Phase::Move {
            self.mouse = Some(at);
            return self.signals.push(Signal::Mouse(button, phase, at));
        }
        let key = Key::Mouse(button);
        let is_left = button == MouseButton::Left;
        if is_left && phase == Phase::Down {
            self.left_is_right = !self.click_modifiers.is_empty();
        }
        if self
            .bindings
            .action_of(key)
            .is_none_or(|action| action.button == Some(button))
        {
            let meant = if is_left && self.left_is_right {
                MouseButton::Right
            } else {
                button
            };
            self.signals.push(Signal::Mouse(meant, phase, at));
        }
        if phase == Phase::Down {
            self.press(key, false);
        } else {
            self.hold(Source::Key(key), &[]);
        }
    }

    fn touch(&mut self, id: u64, phase: Phase, at: Vec2, viewport: &Viewport) {
        let source = Source::Finger(id);
        let Some((role, drag)) = self.fingers.follow(id, phase, at, viewport) else {
            return;
        };
        let control = self.fingers.control_at(at);
        match role {
            Role::Drag => self.signals.push(Signal::Finger(id, phase, at)),
            Role::Toggle(action) if phase == Phase::Up && control.is_some() => {
                match self.latched.iter().position(|&on| on == action) {
                    Some(index) => drop(self.latched.remove(index)),
                    None => self.latched.push(action),
                }
            }
            _ => {}
        }
        if phase != Phase::Move {
            self.hold(source, &[]);
        }
        if drag != Vec2::ZERO {
            self.drag += drag;
            self.signals.push(Signal::Drag(drag));
        }
        match (phase, role) {
            (Phase::Cancel, _) => self.pressed.retain(|entry| entry.0 != source),
            (Phase::Up, _) => {}
            (_, Role::Aim(action)) => self.hold(source, &[action]),
            (_, Role::Buttons) => {
                let actions = control.map(|control| control.actions_at(at));
                self.hold(source, &actions.unwrap_or_default());
            }
            _ => {}
        }
    }

    /// A repeat counts too: it takes up a key that was held through a pause.
    fn press(&mut self, key: Key, repeat: bool) {
        let action = self.bindings.action_of(key);
        self.signals.extend(action.map(if repeat {
            Signal::Repeat
        } else {
            Signal::Press
        }));
        self.hold(Source::Key(key), action.as_slice());
    }

    /// Makes `actions` all that `source` holds.
    fn hold(&mut self, source: Source, actions: &[&'static Action]) {
        self.held
            .retain(|entry| entry.0 != source || actions.contains(&entry.1));
        for &action in actions {
            if !self.held.contains(&(source, action)) {
                self.held.push((source, action));
                self.pressed.push((source, action));
            }
        }
    }

    /// Gives a time to the signals that have none yet.
    pub(crate) fn date_signals(&mut self, time: f64) {
        self.signal_times.resize(self.signals.len(), time);
    }

    pub(crate) fn take_signals(&mut self) -> (Vec<Signal>, Vec<f64>) {
        let times = std::mem::take(&mut self.signal_times);
        (std::mem::take(&mut self.signals), times)
    }

    pub(crate) fn end_tick(&mut self) {
        self.pressed.clear();
        self.mouse = None;
        self.drag = Vec2::ZERO;
    }

    pub(crate) fn switch_toggles_off(&mut self) {
        self.latched.clear();
    }

    pub(crate) fn release_all(&mut self) {
        self.end_tick();
        self.held.clear();
        self.fingers.lift_all();
        if self.signals.last() != Some(&Signal::Interrupted) {
            self.signals.push(Signal::Interrupted);
        }
    }

    /// As they are drawn: a stick floats to where its thumb has landed.
    pub(crate) fn touch_controls(&self) -> impl Iterator<Item = PlacedControl> {
        self.fingers.controls.iter().map(|&control| {
            let thumb = self.fingers.stick_thumb().filter(|_| control.is_stick());
            let center = thumb.map_or(control.center, |(origin, _)| origin);
            PlacedControl { center, ..control }
        })
    }

    pub(crate) fn is_lit(&self, action: &Action) -> bool {
        self.held(action) || self.latched.contains(&action)
    }
}

#[cfg(test)]
mod tests;
