//! The few moves that a person thinks in, and how each is expected to turn out.

use super::objective::Objective;
use crate::rules::{DorayakiDash, Event, Input, PlayState};
use shared::sim::Rules;

/// The ticks of holding the button for a low jump and for a full one.
const HOLDS: [u32; 2] = [9, 40];
const TAKE_OFFS: [u32; 4] = [2, 9, 16, 23];
/// A move is thought through for this long at least, and until he has been on the ground a while.
const MIN_TICKS: u32 = 34;
const MAX_TICKS: u32 = 110;
const SETTLE_TICKS: u32 = 8;
/// Values are in pixels a tick towards the objective.
const DONE_VALUE: f32 = 3.0;
const KILL_VALUE: f32 = 0.35;
const JUMP_COST: f32 = 0.15;
const DEATH_COST: f32 = 20.0;

#[derive(Clone, Copy, Default)]
pub struct Manoeuvre {
    /// The direction held before and from the tick `turn`.
    runs: [i8; 2],
    turn: u32,
    take_off: u32,
    /// With 0 he does not jump.
    hold: u32,
    fires: bool,
}

impl Manoeuvre {
    pub fn all(game: &DorayakiDash) -> Vec<Self> {
        let steady = [1, 0, -1].map(|run| Self {
            runs: [run; 2],
            ..Self::default()
        });
        let turning = |runs, turn| Self {
            runs,
            turn,
            ..Self::default()
        };
        let mut all = steady.to_vec();
        all.extend([
            turning([1, 0], 10),
            turning([-1, 0], 10),
            turning([1, -1], 14),
        ]);
        if game.hero.gadgets.has_cannon {
            all.push(Self {
                fires: true,
                ..steady[0]
            });
        }
        if !game.hero.body.grounded {
            let held = steady.map(|it| Self {
                hold: HOLDS[1],
                ..it
            });
            all.extend(held);
        }
        let curved = [
            turning([1, -1], 22),
            turning([1, -1], 40),
            turning([0, 1], 16),
        ];
        for path in steady.into_iter().chain(curved) {
            for take_off in TAKE_OFFS {
                let turn = take_off + path.turn;
                all.extend(HOLDS.map(|hold| Self {
                    turn,
                    take_off,
                    hold,
                    ..path
                }));
            }
        }
        all
    }

    /// With the jump so many ticks later, and held so many longer.
    pub fn mistimed(self, late: i32, long: i32) -> Self {
        if self.hold == 0 || self.take_off == 0 {
            return self;
        }
        Self {
            take_off: self.take_off.saturating_add_signed(late),
            hold: self.hold.saturating_add_signed(long).max(1),
            ..self
        }
    }

    pub fn input(self, tick: u32) -> Input {
        let jump = (self.take_off..self.take_off + self.hold).contains(&tick);
        Input {
            run: self.runs[usize::from(tick >= self.turn)],
            jump,
            jump_pressed: jump && tick == self.take_off,
            fire: (self.fires && tick == 0).into(),
            ..Input::default()
        }
    }

    /// Plays it on a copy of the game, as far as `sight_x`.
    pub fn value(self, game: &DorayakiDash, objective: Objective, sight_x: f32) -> f32 {
        let mut game = game.clone();
        let mut events = Vec::new();
        let start = objective.distance(&game).unwrap_or(0.0);
        let mut done_at = None;
        let mut settled = 0;
        let mut ticks = 0;
        while ticks < MAX_TICKS
            && (ticks < MIN_TICKS || settled < SETTLE_TICKS)
            && game.flow.state == PlayState::Playing
            && game.hero.body.position.x < sight_x
        {
            game.tick(self.input(ticks), &mut events);
            ticks += 1;
            settled = if game.hero.body.grounded || game.hero.is_flying() {
                settled + 1
            } else {
                0
            };
            done_at = done_at.or(objective.distance(&game).is_none().then_some(ticks));
        }
        let time = ticks.max(1) as f32;
        if matches!(game.flow.state, PlayState::Dying(_)) {
            // A later death leaves time to think again.
            return -DEATH_COST + time / MAX_TICKS as f32;
        }
        let gain = match done_at {
            Some(tick) => DONE_VALUE - tick as f32 / MAX_TICKS as f32,
            None => (start - objective.distance(&game).unwrap_or(0.0)) / time,
        };
        let has_killed = events.iter().any(|it| matches!(it, Event::Defeated { .. }));
        gain + KILL_VALUE * f32::from(has_killed) - JUMP_COST * f32::from(self.hold > 0)
    }
}
