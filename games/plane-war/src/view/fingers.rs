//! Tells the thumb that flies the plane from a second finger that taps.

use shared::input::{Phase, Signal};
use shared::sim::math::Vec2;
use shared::sim::seconds;

/// A finger that has come this far from where it was is dragging.
const SLOP: f32 = 24.0;
/// One that stays down for longer is resting.
const LONGEST_TAP: u32 = seconds(0.5);

/// Those that are on no button.
#[derive(Default)]
pub struct Fingers {
    /// The first flies the plane, and the next takes over when it lifts.
    down: Vec<Finger>,
    gesture: Gesture,
}

struct Finger {
    id: u64,
    at: Vec2,
    /// Where it was when the latest finger landed.
    anchor: Vec2,
    /// While lifting it would still be a tap.
    tap_ticks: u32,
}

#[derive(Default)]
pub struct Gesture {
    pub drag: Vec2,
    pub has_tapped: bool,
}

impl Fingers {
    pub fn listen(&mut self, signal: Signal) {
        match signal {
            Signal::Finger(id, phase, at) => self.follow(id, phase, at),
            Signal::Interrupted => self.down.clear(),
            _ => {}
        }
    }

    /// What they have done since the last tick.
    pub fn end_tick(&mut self) -> Gesture {
        for finger in &mut self.down {
            finger.tap_ticks = finger.tap_ticks.saturating_sub(1);
        }
        std::mem::take(&mut self.gesture)
    }

    fn follow(&mut self, id: u64, phase: Phase, at: Vec2) {
        let index = self.down.iter().position(|finger| finger.id == id);
        match (phase, index) {
            (Phase::Move, Some(index)) => self.slide(index, at),
            (Phase::Up | Phase::Cancel, Some(index)) => {
                let is_tap = self.down.remove(index).tap_ticks > 0 && index > 0;
                self.gesture.has_tapped |= is_tap && phase == Phase::Up;
            }
            (Phase::Up | Phase::Cancel, None) => {}
            // One that moves unannounced has been down since before the run.
            (Phase::Down | Phase::Move, _) => {
                self.down.retain(|finger| finger.id != id);
                self.down.iter_mut().for_each(|it| it.anchor = it.at);
                let can_tap = !self.down.is_empty() && phase == Phase::Down;
                self.down.push(Finger {
                    id,
                    at,
                    anchor: at,
                    tap_ticks: LONGEST_TAP * u32::from(can_tap),
                });
            }
        }
    }

    fn slide(&mut self, index: usize, at: Vec2) {
        let step = at - std::mem::replace(&mut self.down[index].at, at);
        let has_strayed = |finger: &Finger| finger.anchor.distance(finger.at) > SLOP;
        if index == 0 {
            self.gesture.drag += step;
        } else if has_strayed(&self.down[index]) && !has_strayed(&self.down[0]) {
            // What lay there first is a resting palm.
            self.down.swap(0, index);
            self.down.iter_mut().for_each(|it| it.tap_ticks = 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Phase::*;

    /// Each step is a finger, its phase and its x, and takes a tenth of a second.
    fn read(steps: &[(u64, Phase, f32)]) -> (f32, bool) {
        let mut fingers = Fingers::default();
        let (mut drag, mut has_tapped) = (0.0, false);
        for &(id, phase, x) in steps {
            fingers.listen(Signal::Finger(id, phase, Vec2::X * x));
            for gesture in (0..6).map(|_| fingers.end_tick()) {
                drag += gesture.drag.x;
                has_tapped |= gesture.has_tapped;
            }
        }
        (drag, has_tapped)
    }

    const BOTH: [(u64, Phase, f32); 2] = [(1, Down, 0.0), (2, Down, 200.0)];

    fn after_both(steps: &[(u64, Phase, f32)]) -> (f32, bool) {
        read(&[&BOTH, steps].concat())
    }

    #[test]
    fn a_tap_neither_moves_the_plane_nor_holds_up_the_thumb() {
        let wobble = [(2, Move, 210.0), (1, Move, 5.0), (2, Up, 210.0)];
        assert_eq!(after_both(&wobble), (5.0, true));
        let smear = [(1, Move, 30.0), (2, Move, 260.0), (2, Up, 260.0)];
        assert_eq!(after_both(&smear), (30.0, true));
    }

    #[test]
    fn a_change_of_grip_a_cancelled_touch_and_a_resting_finger_are_no_taps() {
        let again = [(1, Down, 0.0), (1, Up, 0.0), (2, Down, 9.0), (2, Up, 9.0)];
        assert_eq!(read(&again), (0.0, false));
        let handed_over = [(1, Up, 0.0), (2, Move, 205.0), (2, Up, 205.0)];
        assert_eq!(after_both(&handed_over), (5.0, false));
        assert_eq!(after_both(&[(2, Cancel, 200.0)]), (0.0, false));
        let mut resting = [(1, Move, 5.0); 6];
        resting[5] = (2, Up, 200.0);
        assert_eq!(after_both(&resting), (5.0, false));
    }

    #[test]
    fn a_thumb_flies_the_plane_beside_a_resting_palm() {
        let flight = [
            (2, Move, 230.0),
            (2, Move, 270.0),
            (1, Move, 3.0),
            (2, Up, 270.0),
        ];
        assert_eq!(after_both(&flight), (40.0, false));
    }
}
