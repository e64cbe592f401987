//! A runner's pin and a shooter's tongue.

use super::geometry::Path;
use super::{Attack, DT, DoomDungeon, Enemy, Event, Events, Input, Phase, direction, flat};
use shared::sim::math::{Vec2, Vec3Swizzles};

/// A pinning runner crouches this far in front of the player.
const PIN_DISTANCE: f32 = 1.6;
const THROWN_OFF: f32 = 13.0;
const LATCH: f32 = 0.7;
const REELED_IN: f32 = 1.7;
/// A tongue is hit as a row of this many balls.
const BEADS: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    Free,
    Pinned,
    Dragged,
}

impl Enemy {
    pub fn has_tongue_out(&self) -> bool {
        matches!(self.phase, Phase::Lunge(Attack::Tongue) | Phase::Dragging)
    }
}

impl DoomDungeon {
    pub(super) fn can_be_held(&self) -> bool {
        let timers = &self.player.timers;
        timers.free + timers.star + timers.ghost == 0 && !self.player.is_god
    }

    fn must_let_go(&self) -> bool {
        self.player.timers.star + self.player.timers.ghost > 0
    }

    fn take_hold(&mut self, enemy: &mut Enemy, phase: Phase) {
        enemy.begin(phase);
        (self.player.struggles, self.player.timers.free) = (0, self.tuning.specials.free_for);
    }

    pub(super) fn update_hold(&mut self, events: &mut Events) {
        let hold = self.enemies.iter().find_map(|enemy| match enemy.phase {
            Phase::Pinning => Some(Hold::Pinned),
            Phase::Dragging => Some(Hold::Dragged),
            _ => None,
        });
        if hold.is_some() {
            self.player.timers.free = self.tuning.specials.free_for;
        }
        let hold = hold.unwrap_or(Hold::Free);
        if hold != std::mem::replace(&mut self.player.hold, hold) {
            events.push(Event::Held(hold));
        }
    }

    pub(super) fn catch(&mut self, runner: &mut Enemy, events: &mut Events) {
        if !self.player.is_crouching && self.can_be_held() && self.is_in_reach(runner) {
            self.take_hold(runner, Phase::Pinning);
            self.hurt(runner.damage, runner.body.at, 0.0, events);
        }
    }

    pub(super) fn struggle(&mut self, input: Input, events: &mut Events) {
        if self.player.hold == Hold::Pinned && input.jump_pressed {
            self.player.struggles += 1;
            events.push(Event::Struggled);
        }
    }

    /// Returns how it moves: round to his face, so that he sees what has him.
    pub(super) fn pin(&mut self, runner: &mut Enemy, events: &mut Events) -> Vec2 {
        let (specials, ahead) = (
            &self.tuning.specials,
            direction(self.player.aim.with_y(0.0)).xz(),
        );
        runner.turn_to(-ahead);
        if self.player.struggles >= specials.presses_to_shake_off || self.must_let_go() {
            runner.begin(Phase::Stunned);
            runner.body.shove = ahead * THROWN_OFF;
        } else if runner.ticks.is_multiple_of(specials.maul_every) {
            self.hurt(runner.damage, runner.body.at, 0.0, events);
        }
        (self.player.body.at.xz() + ahead * PIN_DISTANCE - runner.body.at.xz()) * 10.0
    }

    pub(super) fn reach_out(&mut self, shooter: &mut Enemy) {
        let step = self.tuning.specials.tongue_speed * DT;
        let (before, chest) = (shooter.mark, self.chest());
        let slope = (chest.y - before.y) / self.distance_to(before).max(1.0);
        shooter.mark += flat(shooter.facing).with_y(slope) * step;
        if !self.terrain.is_in_sight(before, shooter.mark) {
            shooter.begin(Phase::Stagger(Attack::Tongue));
        } else if shooter.mark.distance(chest) < LATCH && self.can_be_held() {
            self.take_hold(shooter, Phase::Dragging);
        }
    }

    pub(super) fn drag(&mut self, shooter: &mut Enemy, events: &mut Events) {
        let (specials, offset) = (
            &self.tuning.specials,
            (shooter.body.at - self.player.body.at).xz(),
        );
        let (way, is_in) = (offset.normalize_or_zero(), offset.length() < REELED_IN);
        shooter.mark = self.chest();
        shooter.turn_to(-way);
        self.player.body.shove = way * specials.drag_speed;
        if is_in || shooter.ticks.is_multiple_of(2 * specials.maul_every) {
            self.hurt(shooter.damage, shooter.body.at, 0.0, events);
        }
        let is_hidden = !self
            .terrain
            .is_in_sight(shooter.head(self.tuning), self.eye());
        if is_in || is_hidden || shooter.ticks >= specials.longest_drag || self.must_let_go() {
            self.player.body.shove = Vec2::ZERO;
            shooter.begin(Phase::Stagger(Attack::Tongue));
        }
    }

    pub(super) fn sever_tongues(&mut self, bullet: Path, events: &mut Events) {
        for shooter in self
            .enemies
            .iter_mut()
            .filter(|enemy| enemy.has_tongue_out())
        {
            let tongue = Path::between(shooter.head(self.tuning), shooter.mark);
            let mut beads = (0..BEADS).map(|bead| tongue.point(bead as f32 / BEADS as f32));
            if let Some(at) = beads.find(|&bead| {
                bullet
                    .to_ball(bead, self.tuning.specials.tongue_girth)
                    .is_some()
            }) {
                shooter.begin(Phase::Stunned);
                events.push(Event::Severed { at });
            }
        }
    }
}
