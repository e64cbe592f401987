//! A run, and the order of things in a tick.

use super::enemies::contact;
use super::events::Event;
use super::flow::{Flow, goal, tunnels};
use super::hero::{Hero, movement};
use super::input::Input;
use super::items::{cannon, effects};
use super::loops::Loops;
use super::play_state::{Death, PlayState};
use super::ruleset::Ruleset;
use super::scoreboard::Scoreboard;
use super::tally::Tally;
use super::world::{World, checkpoints};
use dorayaki_level::{Bounds, Level};
use shared::sim::{Random, Setup};
use std::sync::Arc;

/// A run of Dorayaki Dash. Lengths are in pixels, and `y` points up.
#[derive(Clone)]
pub struct DorayakiDash {
    pub(crate) ruleset: &'static Ruleset,
    pub(crate) level: Arc<Level>,
    pub(crate) flow: Flow,
    pub(crate) hero: Hero,
    pub(crate) world: World,
    pub(crate) scoreboard: Scoreboard,
    pub(crate) loops: Loops,
    pub(crate) tally: Tally,
    pub(crate) random: Random,
    pub(super) is_custom_level: bool,
}

impl DorayakiDash {
    pub(super) fn new(level: Arc<Level>, seed: u64, ruleset: &'static Ruleset) -> Self {
        let mut random = Random::new(seed);
        Self {
            ruleset,
            flow: Flow::new(&ruleset.cutscenes),
            hero: Hero::new(level.start, ruleset),
            world: World::new(&level, 1, ruleset, &mut random),
            scoreboard: Scoreboard::new(ruleset),
            loops: Loops::default(),
            tally: Tally::default(),
            level,
            random,
            is_custom_level: false,
        }
    }

    pub(super) fn from_setup(setup: &Setup) -> Result<Self, String> {
        let ruleset = Ruleset::of(setup).ok_or("its edition has no such mode")?;
        let is_custom_level = !setup.content.is_empty();
        let level = if is_custom_level {
            Arc::new(Level::decode(&setup.content)?)
        } else {
            Arc::clone(ruleset.level)
        };
        let roster = ruleset.enemies.roster;
        if level.enemies.iter().any(|it| !roster.contains(&it.kind)) {
            return Err("its level has an enemy that its edition lacks".into());
        }
        Ok(Self {
            is_custom_level,
            ..Self::new(level, setup.seed, ruleset)
        })
    }

    pub(super) fn advance(&mut self, input: Input, events: &mut Vec<Event>) {
        let first_event = events.len();
        self.hero.body.start_tick();
        self.world.start_tick();
        self.flow.tick();
        if !self.flow.state.is_past_goal() {
            self.loops.current.ticks += 1;
        }
        let next = match self.flow.state {
            PlayState::Playing => self.play(input, events),
            _ => self.play_cutscene(input),
        };
        if let Some(next) = next {
            self.change_state(next, events);
        }
        for &event in &events[first_event..] {
            self.tally.note(event, &self.level);
        }
    }

    /// Of the part of the level that the hero is in.
    pub(crate) fn bounds(&self) -> Bounds {
        self.level.bounds(self.hero.room)
    }

    /// One tick with the player in control. Returns the cutscene that interrupts play, if any.
    fn play(&mut self, input: Input, events: &mut Vec<Event>) -> Option<PlayState> {
        let bounds = self.bounds();
        let Self {
            level,
            hero,
            world,
            scoreboard,
            loops,
            random,
            ..
        } = self;
        let stats = &mut loops.current;

        if input.down
            && let Some(tunnel) = tunnels::underfoot(hero, level)
        {
            scoreboard.tunnels_taken += 1;
            return Some(PlayState::Sinking(tunnel));
        }

        hero.tick_timers();
        hero.update_size(&world.blocks.grid, bounds, events);
        hero.update_fear(world.enemies.threats(), &world.blocks.grid, random, events);
        cannon::fire(hero, input, &mut world.waves, stats, events);
        let bumped = movement::update(hero, input, &world.blocks.grid, bounds, stats, events);
        if let Some(cell) = bumped {
            world.bump(cell, hero, level, random, scoreboard, events);
        }

        // The goal wins over any damage in the same tick.
        if goal::is_reached(hero, level) {
            goal::catch_flagpole(hero, level, scoreboard, events);
            return Some(PlayState::Sliding(hero.body.position));
        }
        checkpoints::update(&mut world.respawn_point, hero, level, events);
        world
            .blocks
            .collect_touched_dorayaki(hero, scoreboard, events);

        world.pickups.update(level, &world.blocks.grid);
        // Copied first, so that a change of size does not change what else he touches.
        let body = hero.body;
        let hitbox = hero.hitbox();
        while let Some(pickup) = world.pickups.take_touching(&body, hitbox) {
            effects::apply(
                pickup.item,
                pickup.body.position,
                hero,
                scoreboard,
                stats,
                events,
            );
            hero.update_size(&world.blocks.grid, bounds, events);
        }
        world.update_waves(hero, level, random, scoreboard, events);

        world
            .enemies
            .update(hero, level, &world.blocks.grid, scoreboard, events);
        let is_hurt = contact::resolve(hero, &mut world.enemies, scoreboard, events);
        world.enemies.remove_dead();
        if is_hurt {
            return Some(PlayState::Dying(Death::Enemy));
        }

        world.clock.tick(events);
        if hero.has_fallen_out_of(bounds) {
            return Some(PlayState::Dying(Death::Pit));
        }
        (world.clock.ticks_left == 0).then_some(PlayState::Dying(Death::Clock))
    }

    /// One tick of a cutscene. Returns the next state, once it is over.
    fn play_cutscene(&mut self, input: Input) -> Option<PlayState> {
        let Self {
            level, flow, hero, ..
        } = self;
        let t = flow.progress(0.0);
        match flow.state {
            PlayState::Sinking(tunnel) => tunnels::sink(hero, level.tunnels[tunnel], t),
            PlayState::Sliding(from) => goal::slide_down(hero, from, level, t),
            PlayState::Walking => goal::walk_to_door(hero, level, t),
            _ => {}
        }
        flow.next_state(input, self.scoreboard.lives)
    }

    pub(super) fn change_state(&mut self, next: PlayState, events: &mut Vec<Event>) {
        let Self {
            level,
            hero,
            world,
            scoreboard,
            ..
        } = self;
        match (self.flow.state, next) {
            (_, PlayState::Dying(_)) => {
                scoreboard.lives -= 1;
                hero.die();
            }
            (PlayState::Dying(_), PlayState::Playing) => {
                hero.respawn(world.respawn_point);
                world.reset_after_death(level);
            }
            (PlayState::Travelling(tunnel), _) => {
                tunnels::arrive(hero, level.tunnels[tunnel], level, &world.blocks.grid);
            }
            (_, PlayState::Counting) => {
                let units_left = world.clock.units_left();
                goal::award_time_bonus(units_left, level, self.ruleset, scoreboard, events);
            }
            (PlayState::Results, _) => self.start_next_loop(),
            _ => {}
        }
        self.flow.enter(next);
        self.hero.come_to_rest();
        self.world.waves.clear();
        events.push(Event::Began(next));
    }

    pub(super) fn start_next_loop(&mut self) {
        self.loops.start_next();
        self.tally = Tally::default();
        let number = self.loops.number();
        self.scoreboard.multiplier = self.ruleset.loops.multiplier(number);
        self.world = World::new(&self.level, number, self.ruleset, &mut self.random);
        self.hero.start_next_loop(self.level.start);
    }
}
