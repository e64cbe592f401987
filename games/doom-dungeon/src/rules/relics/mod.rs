//! What the relics and the capstones do, with a file for each family.
//!
//! Most react to events and leave events of their own, which is how families combine without
//! knowing of each other. Those that change a move or a hit on the player are in `player/`.

mod blast;
mod blood;
mod loadout;
mod motion;
mod state;
mod storm;

pub use loadout::Loadout;
pub use state::RelicState;

use super::events::Event;
use super::projectiles::ShotBonus;

pub fn tick(loadout: &mut Loadout) {
    loadout.state.count_down();
    blast::tick(loadout);
    storm::tick(loadout);
    blood::tick(loadout);
    motion::tick(loadout);
}

/// Called for every event of the tick, the relics' own included. Every chain ends, since each
/// link of one uses up a shot, a fire or a life.
pub fn react(event: Event, loadout: &mut Loadout) {
    blast::react(event, loadout);
    storm::react(event, loadout);
    blood::react(event, loadout);
    motion::react(event, loadout);
}

/// For the shot that has just been fired.
pub fn shot_bonus(loadout: &mut Loadout) -> ShotBonus {
    let mut bonus = motion::shot_bonus(loadout);
    bonus.damage_factor *= storm::damage_factor(loadout) * blood::damage_factor(loadout);
    bonus
}
