//! Tells taps, long presses, drags and pinches apart.

use super::Phase;
use crate::sim::math::Vec2;

/// A finger that strays this many units from where it landed is dragging.
const SLOP: f32 = 10.0;

/// What the fingers meant.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Gesture {
    /// One finger has landed here and left again.
    Tap(Vec2),
    /// One finger has stayed here. Lifting it is then no tap.
    LongPress(Vec2),
    /// A drag or a pinch: what was under `from` belongs under `to`, `zoom` times as large.
    Move {
        /// Where the finger was, or the middle between two.
        from: Vec2,
        /// Where it is now.
        to: Vec2,
        /// 1 in a drag.
        zoom: f32,
    },
}

/// Turns [`Signal::Finger`](super::Signal::Finger)s into gestures. Once a touch has strayed, been
/// cancelled or been joined by another, nothing is a tap until every finger has left.
#[derive(Default)]
pub struct Gestures {
    fingers: Vec<(u64, Vec2)>,
    /// Where the one finger landed and how long ago, while it may still be a tap.
    resting: Option<(Vec2, f32)>,
    moving: bool,
}

impl Gestures {
    /// Takes in one signal.
    pub fn finger(&mut self, id: u64, phase: Phase, at: Vec2) -> Option<Gesture> {
        let index = self.fingers.iter().position(|finger| finger.0 == id);
        if phase == Phase::Move {
            return self.moved(index?, at);
        }
        self.fingers.retain(|finger| finger.0 != id);
        if phase == Phase::Down {
            self.moving = !self.fingers.is_empty();
            self.resting = (!self.moving).then_some((at, 0.0));
            self.fingers.push((id, at));
            return None;
        }
        let (landed, _) = index.and_then(|_| self.resting.take())?;
        (phase == Phase::Up && landed.distance(at) <= SLOP).then_some(Gesture::Tap(landed))
    }

    fn moved(&mut self, index: usize, at: Vec2) -> Option<Gesture> {
        self.moving |= self.fingers[index].1.distance(at) > SLOP;
        if !self.moving {
            return None;
        }
        let (from, spread) = self.span();
        self.fingers[index].1 = at;
        self.resting = None;
        let (to, new_spread) = self.span();
        Some(Gesture::Move {
            from,
            to,
            zoom: new_spread / spread,
        })
    }

    /// The middle between the first finger and the last, and how far apart they are.
    fn span(&self) -> (Vec2, f32) {
        let first = self.fingers[0].1;
        let last = self.fingers[self.fingers.len() - 1].1;
        ((first + last) / 2.0, first.distance(last).max(SLOP))
    }

    /// Lets `seconds` pass. A finger that has rested for `long` seconds is a long press.
    pub fn wait(&mut self, seconds: f32, long: f32) -> Option<Gesture> {
        self.resting.as_mut()?.1 += seconds;
        self.resting
            .take_if(|resting| resting.1 >= long)
            .map(|(at, _)| Gesture::LongPress(at))
    }

    /// Where a finger rests that may become a long press, and for how many seconds it has.
    pub fn resting(&self) -> Option<(Vec2, f32)> {
        self.resting
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::math::vec2;
    use Phase::*;

    /// Each step is a finger, its phase and its x, and takes a tenth of a second.
    fn read(steps: &[(u64, Phase, f32)]) -> Vec<Gesture> {
        let mut gestures = Gestures::default();
        let each = |&(id, phase, x)| {
            [
                gestures.finger(id, phase, vec2(x, 0.0)),
                gestures.wait(0.1, 0.35),
            ]
        };
        steps.iter().flat_map(each).flatten().collect()
    }

    fn moved(from: f32, to: f32, zoom: f32) -> Gesture {
        Gesture::Move {
            from: vec2(from, 0.0),
            to: vec2(to, 0.0),
            zoom,
        }
    }

    #[test]
    fn a_finger_that_wobbles_taps_where_it_landed_or_presses_long_once() {
        let wobble = (1, Move, 58.0);
        assert_eq!(
            read(&[(1, Down, 50.0), wobble, (1, Up, 58.0)]),
            [Gesture::Tap(vec2(50.0, 0.0))]
        );
        let held = [
            (1, Down, 50.0),
            wobble,
            wobble,
            wobble,
            wobble,
            (1, Up, 58.0),
        ];
        assert_eq!(read(&held), [Gesture::LongPress(vec2(50.0, 0.0))]);
    }

    #[test]
    fn a_drag_that_comes_back_a_pinch_and_a_cancelled_touch_are_no_taps() {
        let drag = [
            (1, Down, 50.0),
            (1, Move, 80.0),
            (1, Move, 50.0),
            (1, Move, 50.0),
            (1, Up, 50.0),
        ];
        assert_eq!(
            read(&drag),
            [
                moved(50.0, 80.0, 1.0),
                moved(80.0, 50.0, 1.0),
                moved(50.0, 50.0, 1.0)
            ]
        );
        let pinch = [
            (1, Down, 50.0),
            (2, Down, 100.0),
            (2, Move, 150.0),
            (2, Up, 150.0),
            (1, Up, 50.0),
        ];
        assert_eq!(read(&pinch), [moved(75.0, 100.0, 2.0)]);
        assert_eq!(
            read(&[(1, Down, 50.0), (1, Cancel, 50.0), (1, Up, 50.0)]),
            []
        );
        assert_eq!(read(&[(1, Down, 50.0), (1, Up, 90.0)]), []);
    }
}
