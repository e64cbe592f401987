//! The state of a room's traps and jump pads. `rules::traps` runs them.

use super::collider::{Collider, ColliderKind, UNDERGROUND};
use super::dimensions::{TILE, TRAP_WIDTH};
use super::floor_plan::{Feature, FloorPlan};
use super::grid::CellSet;
use crate::rules::content::TrapKind;
use crate::rules::geometry::raised;
use arrayvec::ArrayVec;
use shared::sim::Checksum;
use shared::sim::math::{IVec2, Vec2, Vec3, Vec3Swizzles};

pub const MAX_TRAPS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrapState {
    /// Under the floor, or on its way there.
    Stowed = 0,
    /// It comes up once nobody is standing on it.
    Due = 1,
    Ready = 2,
    /// It has been set off, and gives its warning.
    Primed = 3,
    /// A vent burns, and a sac has left a puddle.
    Active = 4,
}

#[derive(Clone, Copy, Debug)]
pub struct Trap {
    pub kind: TrapKind,
    /// The middle of its foot.
    pub at: Vec3,
    pub state: TrapState,
    /// Since its state began.
    pub ticks: u32,
    /// How far it has come up, from 0 to 1.
    pub risen: f32,
    /// Whether it has ever been used up.
    pub is_spent: bool,
    is_late: bool,
}

impl Trap {
    pub fn enter(&mut self, state: TrapState) {
        self.state = state;
        self.ticks = 0;
    }

    pub fn is_solid(&self) -> bool {
        self.kind.spec().height > 0.0 && matches!(self.state, TrapState::Ready | TrapState::Primed)
    }

    /// Whether it is about to hurt, or does, within its kind's radius.
    pub fn is_dangerous(&self) -> bool {
        matches!(self.state, TrapState::Primed | TrapState::Active)
    }

    /// Where to shoot it. A clear shot ends just short of here.
    pub fn center(&self) -> Vec3 {
        raised(self.at, self.kind.spec().height / 2.0)
    }

    pub(super) fn collider(&self) -> Collider {
        let heights = UNDERGROUND..self.at.y + self.kind.spec().height;
        let size = Vec2::splat(TRAP_WIDTH);
        Collider::new(ColliderKind::Trap, self.at.xz(), size, heights)
    }

    pub(super) fn cells(&self) -> CellSet {
        CellSet::rectangle(self.at.xz().as_ivec2() - TILE / 2, IVec2::splat(TILE))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct JumpPad {
    pub at: Vec3,
    /// One that waits for the boss's rage is not there yet.
    pub is_out: bool,
    pub recharge_ticks: u32,
}

#[derive(Clone, Default)]
pub struct Fixtures {
    pub traps: ArrayVec<Trap, MAX_TRAPS>,
    pub pads: ArrayVec<JumpPad, 4>,
}

impl Fixtures {
    pub(super) fn new(floor_plan: FloorPlan, kind: TrapKind) -> Self {
        let mut fixtures = Self::default();
        for (feature, at) in floor_plan.features() {
            match feature {
                Feature::Pillar => {}
                Feature::Trap { is_late } => fixtures.traps.push(Trap {
                    kind,
                    at,
                    state: TrapState::Stowed,
                    ticks: 0,
                    risen: 0.0,
                    is_spent: false,
                    is_late,
                }),
                Feature::Pad { is_late } => fixtures.pads.push(JumpPad {
                    at,
                    is_out: !is_late,
                    recharge_ticks: 0,
                }),
            }
        }
        fixtures
    }

    /// Brings back the traps that have been used up, and for an enraged boss all that is late.
    pub fn restock(&mut self, is_enraged: bool) {
        for trap in &mut self.traps {
            if trap.state == TrapState::Stowed && (is_enraged || !trap.is_late) {
                trap.enter(TrapState::Due);
            }
        }
        for pad in &mut self.pads {
            pad.is_out |= is_enraged;
        }
    }

    pub fn checksum(&self, sum: &mut Checksum) {
        for trap in &self.traps {
            sum.int(trap.state as u32).int(trap.ticks);
        }
        for pad in &self.pads {
            sum.int(u32::from(pad.is_out)).int(pad.recharge_ticks);
        }
    }
}
