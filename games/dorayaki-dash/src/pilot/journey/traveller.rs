//! The pilot of any skill. The expert plans on the game itself. The others plan on what they saw a
//! reaction time ago, and mistime it. All of them know the way.

use super::guide::{Guide, Task};
use super::planner::{self, Aim, Style};
use crate::pilot::belief;
use crate::pilot::steps::MOVE_TICKS;
use crate::rules::{DorayakiDash, Input, Item, PlayState};
use shared::sim::math::IVec2;
use shared::sim::{Delay, Human, Rules, Skill, seconds};
use std::collections::VecDeque;

/// It goes back along its route if it has found no way on for this long.
const PATIENCE: u32 = seconds(4.0);
/// After going back so often in vain, it looks for a pit.
const MAX_SETBACKS: usize = 5;
/// A novice's standard error in starting a plan, in ticks.
const TIMING_ERROR: f32 = 3.5;

pub struct Traveller {
    guide: Guide,
    human: Human,
    eyes: Delay<DorayakiDash>,
    /// The inputs whose outcome it has not seen yet.
    unseen: VecDeque<Input>,
    /// What is left of the plan.
    inputs: VecDeque<Input>,
    ticks_to_plan: usize,
    /// The index of the next waypoint, and the highest that it has been in this life.
    waypoint: usize,
    furthest: usize,
    /// Since its last good plan.
    stuck_ticks: u32,
    /// How often it has gone back since it last got further.
    setbacks: usize,
}

impl Traveller {
    pub fn new(game: &DorayakiDash, route: &[IVec2], human: Human) -> Self {
        let guide = Guide::new(&game.level, route);
        let is_at_start = game.hero.body.position == game.level.start;
        let limit = if is_at_start { 1 } else { usize::MAX };
        let waypoint = guide.nearest(game.hero.body.position, limit);
        Self {
            guide,
            eyes: Delay::new(human.skill),
            human,
            unseen: VecDeque::new(),
            inputs: VecDeque::new(),
            ticks_to_plan: 0,
            waypoint,
            furthest: waypoint,
            stuck_ticks: 0,
            setbacks: 0,
        }
    }

    /// For the next life.
    pub fn into_human(self) -> Human {
        self.human
    }

    pub fn steer(&mut self, game: &DorayakiDash) -> Input {
        self.human.tick();
        self.stuck_ticks += 1;
        let reaction = self.human.skill.reaction() as usize;
        let seen = self.eyes.pass(game.clone());
        if self.ticks_to_plan == 0 && !self.human.is_lapsing() {
            let mut game = match self.human.skill {
                Skill::Expert => seen.clone(),
                _ => belief::of(seen, &mut self.human),
            };
            // It knows what it has pressed since, and so guesses the present.
            (self.unseen.iter()).for_each(|&input| game.tick(input, &mut Vec::new()));
            if game.flow.state == PlayState::Playing {
                self.plan(&game, reaction);
            }
        }
        self.ticks_to_plan = self.ticks_to_plan.saturating_sub(1);
        let input = self.inputs.pop_front().unwrap_or_default();
        self.unseen.push_back(input);
        if self.unseen.len() > reaction {
            self.unseen.pop_front();
        }
        self.follow(game, input);
        input
    }

    /// Ticks off the waypoints that this input reaches.
    fn follow(&mut self, game: &DorayakiDash, input: Input) {
        let mut game = game.clone();
        let mut events = Vec::new();
        game.tick(input, &mut events);
        while self.guide.is_done(self.waypoint, &game, &events) {
            self.waypoint += 1;
        }
        if self.waypoint > self.furthest {
            self.furthest = self.waypoint;
            self.setbacks = 0;
        }
    }

    fn plan(&mut self, game: &DorayakiDash, reaction: usize) {
        // A person sees a plan through, unless it is going wrong.
        let is_committed = reaction > 0 && self.inputs.len() >= MOVE_TICKS;
        if is_committed && planner::survives(game.clone(), self.inputs.make_contiguous()) {
            self.ticks_to_plan = reaction.min(self.inputs.len());
            return;
        }
        let style = Style {
            aim: if self.setbacks > MAX_SETBACKS {
                Aim::Pit
            } else {
                Aim::Progress
            },
            is_careful: self.human.skill != Skill::Expert,
        };
        let mut plan = planner::plan(game, self.waypoint, style, &mut self.guide);
        if plan.inputs.is_empty() {
            let style = Style {
                aim: Aim::Shelter,
                ..style
            };
            plan.inputs = planner::plan(game, self.waypoint, style, &mut self.guide).inputs;
        }
        let is_fight = game.world.king().is_some_and(|king| king.is_fighting());
        if plan.is_good || is_fight || game.hero.platform.is_some() {
            self.stuck_ticks = 0;
        } else if self.stuck_ticks > PATIENCE && game.hero.body.grounded {
            self.go_back(game);
        }
        // With no way out in sight, the old plan is still the best.
        if !plan.inputs.is_empty() {
            self.inputs = plan.inputs.into();
            if game.hero.body.grounded || game.hero.is_flying() {
                self.mistime();
            }
        }
        let moves = self.inputs.len() / MOVE_TICKS;
        self.ticks_to_plan = match (reaction, plan.is_good) {
            (0, true) => moves.div_ceil(2) * MOVE_TICKS,
            (0, false) => moves * MOVE_TICKS,
            _ => reaction.min(self.inputs.len()),
        }
        .max(MOVE_TICKS);
    }

    /// A person keeps on a little too long before the plan's first change, or not long enough.
    fn mistime(&mut self) {
        let first = self.inputs[0];
        let late = (self.human.wobble(2) * TIMING_ERROR).round() as i32;
        let held = Input {
            jump_pressed: false,
            pocket: false,
            ..first
        };
        for _ in 0..late.abs() {
            if late > 0 {
                self.inputs.insert(1, held);
            } else if self.inputs.get(1) == Some(&held) {
                self.inputs.remove(1);
            }
        }
    }

    /// To the nearest waypoint that it has come to, or to the block of the gadget that it has lost since.
    fn go_back(&mut self, game: &DorayakiDash) {
        let hero = &game.hero;
        let nearest = self.guide.nearest(hero.body.position, self.furthest + 1);
        let index = nearest.saturating_sub(self.setbacks % 3);
        let is_gadget = |&index: &usize| {
            matches!(
                self.guide.task(index),
                Task::Shoot | Task::Take(Item::BigLight | Item::SmallLight | Item::Copter)
            )
        };
        let gadget = (index.saturating_sub(3)..=index).rfind(is_gadget);
        self.waypoint = gadget
            .filter(|_| self.setbacks.is_multiple_of(2))
            .unwrap_or(index);
        // There may be no pit to be found.
        self.setbacks = (self.setbacks + 1) % (MAX_SETBACKS + 2);
        self.stuck_ticks = 0;
    }
}
