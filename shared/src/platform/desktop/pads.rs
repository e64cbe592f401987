//! Gamepads, through gilrs.

use crate::platform::PadState;
use gilrs::{Axis, Button, Gilrs, GilrsBuilder};
use std::cell::RefCell;

/// In the order of [`PadState::buttons`].
const BUTTONS: [Button; 16] = [
    Button::South,
    Button::East,
    Button::West,
    Button::North,
    Button::LeftTrigger,
    Button::RightTrigger,
    Button::LeftTrigger2,
    Button::RightTrigger2,
    Button::Select,
    Button::Start,
    Button::LeftThumb,
    Button::RightThumb,
    Button::DPadUp,
    Button::DPadDown,
    Button::DPadLeft,
    Button::DPadRight,
];
const STICKS: [[Axis; 2]; 2] = [
    [Axis::LeftStickX, Axis::LeftStickY],
    [Axis::RightStickX, Axis::RightStickY],
];
/// How far a trigger is pulled when it goes down, and when it comes up again.
const TRIGGER: (f32, f32) = (0.4, 0.3);

struct Pads {
    gilrs: Option<Gilrs>,
    states: Vec<PadState>,
}

thread_local! {
    static PADS: RefCell<Pads> = RefCell::new(Pads {
        // A system that will not tell of its pads has none.
        gilrs: GilrsBuilder::new().with_force_feedback(false).set_axis_to_btn(TRIGGER.0, TRIGGER.1).build().ok(),
        states: Vec::new(),
    });
}

/// Whether a pad has changed since the states were last taken.
pub fn have_changed() -> bool {
    PADS.with_borrow_mut(|Pads { gilrs, states }| {
        if let Some(gilrs) = gilrs {
            while gilrs.next_event().is_some() {
                states.push(state_of(gilrs));
            }
        }
        !states.is_empty()
    })
}

pub fn take_states() -> Vec<PadState> {
    have_changed();
    PADS.with_borrow_mut(|pads| std::mem::take(&mut pads.states))
}

fn state_of(gilrs: &Gilrs) -> PadState {
    let mut state = PadState::default();
    for (_, pad) in gilrs.gamepads() {
        state.count = state.count.saturating_add(1);
        for (bit, button) in BUTTONS.into_iter().enumerate() {
            state.buttons |= u16::from(pad.is_pressed(button)) << bit;
        }
        for (stick, [x, y]) in state.sticks.iter_mut().zip(STICKS) {
            for (sum, tilt) in stick.iter_mut().zip([pad.value(x), -pad.value(y)]) {
                *sum = sum.saturating_add((tilt * 127.0) as i8);
            }
        }
    }
    state
}
