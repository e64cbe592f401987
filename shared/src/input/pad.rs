//! Gamepads: their states, turned into presses, repeats and stick positions.

use super::Event;
use super::PadButton::*;
use super::pad_button::BUTTONS;
use crate::platform::PadState;
use crate::sim::math::{Vec2, vec2};

/// A stick at rest strays up to this far from its middle.
const DEAD_ZONE: f32 = 0.2;
/// The left stick counts as a button from the first tilt until it is back under the second.
const TILT: (f32, f32) = (0.6, 0.45);
/// In seconds: until a held direction first repeats, and between its repeats.
const REPEAT: (f64, f64) = (0.3, 0.08);

/// All the pads that are plugged in, as one.
#[derive(Default)]
pub struct Pad {
    buttons: u32,
    sticks: [Vec2; 2],
    count: u8,
    repeats_at: f64,
}

impl Pad {
    /// Adds to `events` what has changed through `states`, and a repeat if one is due `now`.
    pub fn follow(&mut self, states: &[PadState], now: f64, events: &mut Vec<Event>) {
        states
            .iter()
            .for_each(|state| self.change_to(state, now, events));
        if now >= self.repeats_at {
            self.repeats_at = now + REPEAT.1;
            for &(button, _) in &BUTTONS[Up as usize..] {
                if button.is_in(self.buttons) {
                    events.push(Event::PadDown {
                        button,
                        repeat: true,
                    });
                }
            }
        }
    }

    fn change_to(&mut self, state: &PadState, now: f64, events: &mut Vec<Event>) {
        let [left, right] = state.sticks.map(|[x, y]| vec2(x.into(), y.into()) / 127.0);
        let sticks = [left, right].map(past_the_dead_zone);
        if sticks != self.sticks {
            self.sticks = sticks;
            events.push(Event::Sticks(sticks));
        }
        let mut buttons = u32::from(state.buttons);
        for (button, tilt) in [
            (StickUp, -left.y),
            (StickDown, left.y),
            (StickLeft, -left.x),
            (StickRight, left.x),
        ] {
            let least = if button.is_in(self.buttons) {
                TILT.1
            } else {
                TILT.0
            };
            buttons |= u32::from(tilt > least) << button as u32;
        }
        for (button, _) in BUTTONS {
            match (button.is_in(self.buttons), button.is_in(buttons)) {
                (false, true) => {
                    self.repeats_at = now + REPEAT.0;
                    events.push(Event::PadDown {
                        button,
                        repeat: false,
                    });
                }
                (true, false) => events.push(Event::PadUp(button)),
                _ => {}
            }
        }
        self.buttons = buttons;
        if state.count < std::mem::replace(&mut self.count, state.count) {
            events.push(Event::PadUnplugged);
        }
    }
}

/// Rises from 0 at the edge of the dead zone, so that slow movement is still possible.
fn past_the_dead_zone(stick: Vec2) -> Vec2 {
    let push = ((stick.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
    stick.normalize_or_zero() * push
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::PadButton;

    fn state(buttons: u16, x: i8) -> PadState {
        PadState {
            buttons,
            sticks: [[x, 0], [0, 0]],
            count: 1,
        }
    }

    fn presses(pad: &mut Pad, states: &[PadState], now: f64) -> Vec<Event> {
        let mut events = Vec::new();
        pad.follow(states, now, &mut events);
        events.retain(|event| !matches!(event, Event::Sticks(_)));
        events
    }

    fn down(button: PadButton, repeat: bool) -> Event {
        Event::PadDown { button, repeat }
    }

    #[test]
    fn the_table_is_in_the_order_of_the_buttons() {
        for (index, (button, _)) in BUTTONS.into_iter().enumerate() {
            assert_eq!(button as usize, index);
        }
    }

    #[test]
    fn a_tap_between_two_frames_counts_and_only_directions_repeat() {
        let mut pad = Pad::default();
        assert_eq!(
            presses(&mut pad, &[state(1, 0), state(0, 0)], 0.0),
            [down(A, false), Event::PadUp(A)]
        );
        assert_eq!(
            presses(&mut pad, &[state(2 | 1 << 12, 0)], 1.0),
            [down(B, false), down(Up, false)]
        );
        assert_eq!(presses(&mut pad, &[], 1.29), []);
        assert_eq!(presses(&mut pad, &[], 1.31), [down(Up, true)]);
        assert_eq!(
            presses(&mut pad, &[PadState::default()], 2.0),
            [Event::PadUp(B), Event::PadUp(Up), Event::PadUnplugged]
        );
    }

    #[test]
    fn a_stick_that_trembles_at_rest_or_at_the_threshold_does_not_chatter() {
        let mut pad = Pad::default();
        let mut events = Vec::new();
        pad.follow(&[state(0, 20), state(0, -25)], 0.0, &mut events);
        assert_eq!(events, []);
        let trembling = [78, 74, 79, 60, 50].map(|x| state(0, x));
        assert_eq!(
            presses(&mut pad, &trembling, 0.0),
            [down(StickRight, false), Event::PadUp(StickRight)]
        );
        pad.follow(&[state(0, 127)], 0.0, &mut events);
        assert_eq!(events[0], Event::Sticks([Vec2::X, Vec2::ZERO]));
    }
}
