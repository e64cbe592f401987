//! A model of a person. It acts on what it saw a reaction time ago, changes its mind once in that
//! time, mistimes its jumps, and now and then stops paying attention.

use super::belief::{self, SIGHT};
use super::manoeuvre::Manoeuvre;
use super::objective::{self, Objective};
use crate::rules::{DorayakiDash, Input, PlayState};
use dorayaki_level::{TILE, cell_bottom};
use shared::sim::{Delay, Human, Rules, Skill, seconds};
use std::collections::VecDeque;

/// An objective that takes longer than this is abandoned.
const PATIENCE: u32 = seconds(4.0);
/// A block that is further above his feet is not worth a try.
const REACH: f32 = 4.0 * TILE;
/// A novice's standard error in pressing and releasing the jump, in ticks.
const TIMING_ERROR: f32 = 5.0;
/// It prefers a jump that also works this many ticks early or late.
const TIMING_MARGIN: i32 = 3;

pub struct Person {
    human: Human,
    eyes: Delay<DorayakiDash>,
    /// The inputs whose outcome it has not seen yet.
    unseen: VecDeque<Input>,
    manoeuvre: Manoeuvre,
    manoeuvre_ticks: u32,
    objective: Objective,
    objective_ticks: u32,
    abandoned: Vec<Objective>,
}

impl Person {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self::with(Human::new(skill, seed))
    }

    fn with(human: Human) -> Self {
        Self {
            eyes: Delay::new(human.skill),
            human,
            unseen: VecDeque::new(),
            manoeuvre: Manoeuvre::default(),
            manoeuvre_ticks: 0,
            objective: Objective::Finish,
            objective_ticks: 0,
            abandoned: Vec::new(),
        }
    }

    pub fn forget(&mut self) {
        *self = Self::with(self.human.clone());
    }

    pub fn steer(&mut self, game: &DorayakiDash) -> Input {
        self.human.tick();
        self.objective_ticks += 1;
        let reaction = self.human.skill.reaction();
        let seen = self.eyes.pass(game.clone());
        if self.manoeuvre_ticks >= reaction && !self.human.is_lapsing() {
            let belief = belief::of(seen, &mut self.human);
            self.decide(belief);
        }
        let input = self.manoeuvre.input(self.manoeuvre_ticks);
        self.manoeuvre_ticks += 1;
        self.unseen.push_back(input);
        if self.unseen.len() > reaction as usize {
            self.unseen.pop_front();
        }
        input
    }

    fn decide(&mut self, mut game: DorayakiDash) {
        let sight_x = game.hero.body.position.x + SIGHT.end;
        // It knows what it has pressed since, and so guesses the present.
        let mut events = Vec::new();
        for &input in &self.unseen {
            game.tick(input, &mut events);
        }
        if game.flow.state != PlayState::Playing {
            return;
        }
        self.choose_objective(&game);

        let value = |it: Manoeuvre| it.value(&game, self.objective, sight_x);
        let mut best = (f32::MIN, Manoeuvre::default());
        for manoeuvre in Manoeuvre::all(&game) {
            let on_time = value(manoeuvre);
            if on_time > best.0 {
                let slips =
                    [-TIMING_MARGIN, TIMING_MARGIN].map(|late| value(manoeuvre.mistimed(late, 0)));
                let expected = (on_time + slips[0].min(slips[1]).min(on_time)) / 2.0;
                if expected > best.0 {
                    best = (expected, manoeuvre);
                }
            }
        }
        let [late, long] =
            [2, 3].map(|axis| (self.human.wobble(axis) * TIMING_ERROR).round() as i32);
        self.manoeuvre = best.1.mistimed(late, long);
        self.manoeuvre_ticks = 0;
    }

    fn choose_objective(&mut self, game: &DorayakiDash) {
        if self.objective_ticks > PATIENCE && self.objective != Objective::Finish {
            self.abandoned.push(self.objective);
        }
        let objective = loop {
            // It knows of no tunnel.
            match objective::choose(game, true, &self.abandoned) {
                Objective::Collect(cell)
                    if cell_bottom(cell).y > game.hero.body.position.y + REACH =>
                {
                    self.abandoned.push(Objective::Collect(cell));
                }
                objective => break objective,
            }
        };
        if objective != self.objective {
            self.objective = objective;
            self.objective_ticks = 0;
        }
    }
}
