//! What the relics remember from tick to tick.

use crate::rules::time::count_down;
use arrayvec::ArrayVec;
use shared::sim::math::Vec3;
use shared::sim::{Checksum, seconds};

#[derive(Clone, Default)]
pub struct RelicState {
    /// The oldest first.
    pub mines: ArrayVec<Vec3, 3>,
    pub(super) mine_cooldown: u32,
    pub(super) was_crouching: bool,
    /// The magazines that have been fired since one was last thrown.
    pub(super) magazines_spent: f32,
    pub(super) shot: Shot,
    pub(super) ticks_since_shot: u32,
    pub(super) has_swapped: bool,
    pub(super) live_wire_cooldown: u32,
    /// Shots that have hit since the last miss, and their damage.
    pub streak: u32,
    pub(super) streak_damage: f32,
    /// The health that hitting back would still win back.
    pub payback: f32,
    pub(super) payback_ticks: u32,
}

/// The latest shot. Its pellets count as one.
#[derive(Clone, Copy, Default)]
pub struct Shot {
    pub is_last_round: bool,
    pub is_first_after_swap: bool,
    pub has_hit: bool,
    pub has_hit_head: bool,
}

impl RelicState {
    pub(super) const CHARGE_TICKS: u32 = seconds(1.5);

    /// Whether a capacitor would be full.
    pub fn is_charged(&self) -> bool {
        self.ticks_since_shot >= Self::CHARGE_TICKS
    }

    pub(super) fn count_down(&mut self) {
        self.ticks_since_shot += 1;
        count_down(&mut self.mine_cooldown);
        count_down(&mut self.live_wire_cooldown);
        if count_down(&mut self.payback_ticks) {
            self.payback = 0.0;
        }
    }

    pub fn checksum(&self, sum: &mut Checksum) {
        for &mine in &self.mines {
            sum.vector(mine);
        }
        sum.int(self.mine_cooldown)
            .float(self.magazines_spent)
            .int(self.ticks_since_shot)
            .int(self.live_wire_cooldown)
            .int(self.streak)
            .float(self.streak_damage)
            .float(self.payback);
    }
}
