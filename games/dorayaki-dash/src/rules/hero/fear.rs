//! What a mouse that is near does to the hero's face and legs.

use crate::rules::body::Body;
use crate::rules::ruleset::FearTuning;
use dorayaki_level::Grid;
use shared::sim::Random;
use shared::sim::math::vec2;

#[derive(Clone, Copy, Default)]
pub struct Fear {
    pub face: Face,
    pub panic: Option<Panic>,
    /// Until he can panic again.
    pub cooldown_ticks: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Face {
    #[default]
    Calm,
    WideEyed,
    Screaming,
}

/// He runs to and fro, and cannot be steered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Panic {
    pub ticks_left: u32,
    /// The direction that leads from the mouse: -1 or 1.
    pub away: f32,
    /// The direction in which he is running.
    pub heading: f32,
    pub ticks_to_turn: u32,
}

impl Fear {
    pub fn calm_down(&mut self) {
        self.face = Face::Calm;
        self.panic = None;
    }

    pub fn start_panic(&mut self, away: f32, tuning: &FearTuning) {
        // His first step turns him round, so he starts by running away.
        self.panic = Some(Panic {
            ticks_left: tuning.panic_ticks,
            away,
            heading: -away,
            ticks_to_turn: 0,
        });
        self.cooldown_ticks = tuning.panic_ticks + tuning.cooldown_ticks;
    }

    /// Long dashes from the mouse and short ones back, and never into a pit.
    pub fn steer_panic(
        &mut self,
        body: &Body,
        grid: &Grid,
        tuning: &FearTuning,
        random: &mut Random,
    ) {
        self.panic.take_if(|panic| panic.ticks_left == 0);
        let Some(panic) = &mut self.panic else { return };
        panic.ticks_left -= 1;
        if panic.ticks_to_turn == 0 {
            panic.heading = -panic.heading;
            let dash = tuning.dash_ticks + random.below(tuning.dash_ticks + 1);
            panic.ticks_to_turn = if panic.heading == panic.away {
                dash
            } else {
                dash / 3
            };
        }
        panic.ticks_to_turn -= 1;
        let stride = panic.heading * 2.0 * tuning.panic_speed;
        let is_safe = |dx| match tuning.is_springboard {
            true => body.has_floor_at(dx, grid),
            false => !grid.is_over_pit(body.position + vec2(dx, 1.0)),
        };
        if !is_safe(stride) && is_safe(0.0) {
            panic.heading = -panic.heading;
            panic.ticks_to_turn = tuning.dash_ticks / 3;
        }
    }

    /// `distance` is to the nearest mouse.
    pub fn update_face(&mut self, distance: f32, tuning: &FearTuning) {
        self.face = if self.panic.is_some() || distance <= tuning.screaming_range {
            Face::Screaming
        } else if distance <= tuning.wide_eyed_range {
            Face::WideEyed
        } else {
            Face::Calm
        };
    }
}
