//! Keeps the second half of a double click or a double tap off the screen that the first has opened,
//! and a jump or a shot that is still being mashed off the results.

use super::{Event, KeyCode, MouseButton, PadButton, Phase, Pointer};
use crate::sim::math::Vec2;

/// The longest double click that systems allow by default.
const SECONDS: f32 = 0.5;
/// A player who mashes for longer than this wants the button.
const MASHING_SECONDS: f32 = 2.5;
/// A thumb lands no further from its first tap, in units.
const REACH: f32 = 40.0;

#[derive(Clone, Copy, PartialEq)]
enum Press {
    Point(Vec2),
    Key(KeyCode),
    Pad(PadButton),
}

#[derive(Default)]
pub struct DoublePressFilter {
    last: Option<Press>,
    /// The press that has changed the screen, and for how much longer its like is dropped.
    watched: Option<(Press, f32)>,
    /// For so many seconds, each press that is dropped starts that time afresh.
    mashing: f32,
    /// A pointer whose press was dropped, until it lifts.
    dropped: Option<Pointer>,
}

impl Press {
    /// Only what presses a button. Esc or an arrow, twice in a row, is meant.
    fn of(event: &Event) -> Option<Self> {
        match *event {
            Event::Pointer {
                pointer: Pointer::Finger(_) | Pointer::Mouse(MouseButton::Left),
                phase: Phase::Down,
                at,
            } => Some(Self::Point(at)),
            Event::KeyDown {
                key: key @ (KeyCode::Enter | KeyCode::KpEnter | KeyCode::Space),
                ..
            } => Some(Self::Key(key)),
            Event::PadDown {
                button: button @ (PadButton::A | PadButton::Start),
                ..
            } => Some(Self::Pad(button)),
            _ => None,
        }
    }

    fn repeats(self, first: Self) -> bool {
        match (self, first) {
            (Self::Point(at), Self::Point(first)) => at.distance(first) < REACH,
            _ => self == first,
        }
    }
}

impl DoublePressFilter {
    /// The latest press came before the screen took input, so it was meant for the game. Enter never is.
    pub fn press_came_early(&mut self) {
        if let Some(press) = self
            .last
            .take()
            .filter(|it| *it != Press::Key(KeyCode::Enter))
        {
            self.watched = Some((press, SECONDS));
            self.mashing = MASHING_SECONDS;
        }
    }

    pub fn screen_changed(&mut self) {
        self.mashing = 0.0;
        if let Some(press) = self.last.take() {
            self.watched = Some((press, SECONDS));
        }
    }

    /// Ends a frame. A slow one counts for little, since the second press may have come early in it.
    pub fn end_frame(&mut self, dt: f32) {
        let left = |(press, left): (Press, f32)| (press, left - dt.min(0.1));
        self.mashing -= dt.min(0.1);
        self.watched = self.watched.map(left).filter(|watched| watched.1 > 0.0);
    }

    pub fn is_watching(&self) -> bool {
        self.watched.is_some()
    }

    /// Whether the event is to be dropped.
    pub fn drops(&mut self, event: &Event) -> bool {
        let press = Press::of(event);
        let first = self.watched.map(|watched| watched.0);
        let is_second = press
            .zip(first)
            .is_some_and(|(it, first)| it.repeats(first));
        match *event {
            Event::Pointer {
                pointer,
                phase: Phase::Down,
                ..
            } => {
                self.dropped.take_if(|dropped| *dropped == pointer);
                self.dropped = is_second.then_some(pointer).or(self.dropped);
            }
            Event::Pointer { pointer, phase, .. } if phase != Phase::Move => {
                return self.dropped.take_if(|it| *it == pointer).is_some();
            }
            Event::KeyDown { .. } | Event::PadDown { .. } | Event::Focus(false) => {}
            _ => return false,
        }
        // After any other press, or leaving the window, the next press is meant.
        if !is_second {
            self.last = press;
            self.watched = None;
        } else if self.mashing > 0.0 {
            self.watched = first.map(|first| (first, SECONDS));
        }
        is_second
    }
}
