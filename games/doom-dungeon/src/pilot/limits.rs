//! How fast and how steady a pilot is.

use shared::sim::Human;
use shared::sim::math::{Vec2, vec2};

/// A novice's standard deviations: of the yaw and the pitch in radians, and of a jump's timing in
/// metres of a shock wave's travel.
const AIM_WOBBLE: Vec2 = vec2(0.11, 0.07);
const JUMP_WOBBLE: f32 = 2.0;

/// They hold for one tick.
#[derive(Clone, Copy)]
pub struct Limits {
    /// In radians a second.
    pub turn_speed: f32,
    /// The fraction of its aim's error that it corrects in a tick.
    pub tracking_rate: f32,
    /// Added to where it means to aim.
    pub aim_wobble: Vec2,
    /// Ticks between decisions of where to walk, in a fight.
    pub think_interval: u32,
    /// It notices a wind-up or a shot only after this long.
    pub reflex_ticks: u32,
    /// It jumps when a shock wave is this near.
    pub jump_distance: f32,
    /// Ticks between two presses, when it shakes off a runner.
    pub mash_interval: u32,
    /// Ticks between two thoughts of changing weapons, in a descent.
    pub swap_interval: u32,
}

impl Limits {
    pub const EXPERT: Self = Self {
        turn_speed: 4.2,
        tracking_rate: 0.16,
        aim_wobble: Vec2::ZERO,
        think_interval: 10,
        reflex_ticks: 16,
        jump_distance: 3.0,
        mash_interval: 11,
        swap_interval: 10,
    };

    pub fn of(human: &Human) -> Self {
        let expert = Self::EXPERT;
        let skill = human.skill;
        Self {
            turn_speed: skill.pick(2.6, 3.5, expert.turn_speed),
            tracking_rate: skill.pick(0.09, 0.13, expert.tracking_rate),
            aim_wobble: vec2(human.wobble(0), human.wobble(1)) * AIM_WOBBLE,
            think_interval: skill.pick(30, 18, expert.think_interval),
            // A person sees everything late, which takes the place of this.
            reflex_ticks: 0,
            jump_distance: expert.jump_distance + human.wobble(2) * JUMP_WOBBLE,
            mash_interval: skill.pick(16, 13, expert.mash_interval),
            swap_interval: skill.pick(90, 30, expert.swap_interval),
        }
    }
}
