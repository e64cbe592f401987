//! A run, and the order of things in a tick.

use super::daily;
use super::enemies::contact;
use super::events::Event;
use super::flow::{Flow, goal, tunnels};
use super::hero::{Hero, movement};
use super::input::Input;
use super::items::{cannon, effects};
use super::journey::Journey;
use super::king::{King, KingState};
use super::loops::Loops;
use super::modes;
use super::play_state::{Death, PlayState};
use super::ruleset::Ruleset;
use super::scoreboard::Scoreboard;
use super::tally::Tally;
use super::world::{World, checkpoints};
use dorayaki_level::{Bounds, Level, cell_bottom};
use shared::sim::{Random, Setup, TICK_RATE};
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
    /// Only in that mode.
    pub(crate) journey: Option<Journey>,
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
            journey: ruleset.parts.as_ref().map(|_| Journey::default()),
            tally: Tally::default(),
            level,
            random,
            is_custom_level: false,
        }
    }

    pub(super) fn from_setup(setup: &Setup) -> Result<Self, String> {
        let ruleset = Ruleset::of(setup).ok_or("its edition has no such mode")?;
        let is_custom_level = !setup.content.is_empty();
        let is_journey = setup.plays(&modes::JOURNEY);
        let is_daily = is_journey && setup.daily.is_some();
        let index = setup.option(&modes::LEVEL);
        let level = if is_custom_level {
            Arc::new(Level::decode(&setup.content)?)
        } else if is_daily {
            Arc::new(daily::level(setup.seed))
        } else {
            Arc::clone(&ruleset.levels[index])
        };
        if level.needs_journey && ruleset.parts.is_none() {
            return Err("its level has things that only the mode journey has".into());
        }
        let roster = ruleset.enemies.roster;
        if level.enemies.iter().any(|it| !roster.contains(&it.kind)) {
            return Err("its level has an enemy that its edition lacks".into());
        }
        let journey = is_journey.then(|| Journey {
            level_number: (!is_custom_level && !is_daily).then_some(index + 1),
            has_assist: setup.option(&modes::ASSIST) == 1,
            ..Journey::default()
        });
        Ok(Self {
            is_custom_level,
            journey,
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
        let bounds = self.level.bounds(self.hero.room);
        match self.world.king().filter(|king| king.is_fighting()) {
            // He can still fall through its floor.
            Some(king) => Bounds {
                min: king.arena.min.with_y(bounds.min.y),
                max: king.arena.max,
            },
            None => bounds,
        }
    }

    /// Up to the flagpole, deaths included.
    pub(crate) fn milliseconds(&self) -> u64 {
        u64::from(self.loops.current.ticks) * 1000 / u64::from(TICK_RATE)
    }

    pub(crate) fn has_assist(&self) -> bool {
        self.journey.as_ref().is_some_and(|it| it.has_assist)
    }

    /// One tick with the player in control. Returns the cutscene that interrupts play, if any.
    fn play(&mut self, input: Input, events: &mut Vec<Event>) -> Option<PlayState> {
        let bounds = self.bounds();
        if input.down
            && let Some(tunnel) = tunnels::underfoot(&self.hero, &self.level)
        {
            self.scoreboard.tunnels_taken += 1;
            return Some(PlayState::Sinking(tunnel));
        }
        self.move_hero(input, bounds, events);

        // The goal wins over any damage in the same tick.
        if self.is_at_goal() {
            goal::catch_flagpole(&mut self.hero, &self.level, &mut self.scoreboard, events);
            return Some(PlayState::Sliding(self.hero.body.position));
        }
        self.collect(bounds, events);
        if self.fight(events) {
            return Some(PlayState::Dying(Death::Enemy));
        }

        let Self { hero, world, .. } = self;
        if self.ruleset.has_points_and_lives {
            world.clock.tick(events);
        }
        if hero.has_fallen_out_of(bounds) {
            return Some(PlayState::Dying(Death::Pit));
        }
        if (world.machinery.as_ref()).is_some_and(|it| it.has_rift_caught(hero)) {
            return Some(PlayState::Dying(Death::Rift));
        }
        (world.clock.ticks_left == 0).then_some(PlayState::Dying(Death::Clock))
    }

    fn move_hero(&mut self, input: Input, bounds: Bounds, events: &mut Vec<Event>) {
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
        hero.tick_timers();
        if input.pocket && self.journey.is_some() {
            hero.use_pocket(events);
        }
        hero.update_size(&world.blocks.grid, bounds, events);
        hero.update_fear(world.enemies.threats(), &world.blocks.grid, random, events);
        cannon::fire(hero, input, &mut world.waves, stats, events);
        if let Some(machinery) = &mut world.machinery {
            machinery.drive(hero, level, &mut world.blocks, events);
        }
        let platforms = world.machinery.as_ref().map_or(&[][..], |it| &it.platforms);
        let bumped = movement::update(
            hero,
            input,
            &world.blocks.grid,
            platforms,
            bounds,
            stats,
            events,
        );
        if let Some(cell) = bumped {
            world.bump(cell, hero, level, random, scoreboard, events);
        }
        if let Some(machinery) = &mut world.machinery {
            let enemies = &world.enemies.alive;
            machinery.react(
                hero,
                enemies,
                &world.pickups,
                level,
                &mut world.blocks,
                events,
            );
        }
    }

    fn is_at_goal(&self) -> bool {
        let is_beaten = |king: &King| king.state == KingState::Beaten;
        goal::is_reached(&self.hero, &self.level)
            && (self.journey.is_none() || goal::is_on_its_floor(&self.hero, &self.level))
            && self.world.king().is_none_or(is_beaten)
    }

    /// Checkpoints, dorayaki and items.
    fn collect(&mut self, bounds: Bounds, events: &mut Vec<Event>) {
        let Self {
            level,
            hero,
            world,
            scoreboard,
            loops,
            ..
        } = self;
        match &mut self.journey {
            Some(journey) => {
                let raised = journey.raise_checkpoint(hero, level, events);
                world.respawn_point = raised.unwrap_or(world.respawn_point);
                journey.collect_goldens(hero, level, events);
            }
            None => checkpoints::update(&mut world.respawn_point, hero, level, events),
        }
        world
            .blocks
            .collect_touched_dorayaki(hero, scoreboard, events);

        let grid = &world.blocks.grid;
        world.pickups.update(level, grid);
        // Copied first, so that a change of size does not change what else he touches.
        let body = hero.body;
        let hitbox = hero.hitbox();
        let from_block = world
            .machinery
            .as_mut()
            .and_then(|it| it.take_gadget(hero, grid));
        let from_block = from_block.map(|(cell, item)| (item, cell_bottom(cell)));
        let loose = std::iter::from_fn(|| world.pickups.take_touching(&body, hitbox));
        for (item, at) in from_block
            .into_iter()
            .chain(loose.map(|it| (it.item, it.body.position)))
        {
            effects::apply(item, at, hero, scoreboard, &mut loops.current, events);
            hero.update_size(grid, bounds, events);
        }
    }

    /// Waves, mice and the King. Returns whether the hero is hurt.
    fn fight(&mut self, events: &mut Vec<Event>) -> bool {
        let can_be_hurt = !self.has_assist();
        let Self {
            level,
            hero,
            world,
            scoreboard,
            random,
            ..
        } = self;
        world.update_waves(hero, level, random, scoreboard, events);
        world
            .enemies
            .update(hero, level, &world.blocks.grid, scoreboard, events);
        let is_hurt = contact::resolve(hero, can_be_hurt, &mut world.enemies, scoreboard, events);
        world.enemies.remove_dead();
        let king = world.machinery.as_mut().and_then(|it| it.king.as_mut());
        let is_struck = king.is_some_and(|king| king.touch(hero, events));
        is_hurt || (is_struck && can_be_hurt && hero.invulnerable_ticks == 0)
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
                match &mut self.journey {
                    Some(journey) => journey.deaths += 1,
                    None => scoreboard.lives -= 1,
                }
                hero.die();
            }
            (PlayState::Dying(_), PlayState::Playing) => {
                hero.respawn(world.respawn_point);
                world.reset_after_death(level);
                if let Some(journey) = &self.journey {
                    journey.equip_after_death(hero);
                }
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
        self.tally = self.tally.for_next_loop();
        let number = self.loops.number();
        self.scoreboard.multiplier = self.ruleset.loops.multiplier(number);
        self.world = World::new(&self.level, number, self.ruleset, &mut self.random);
        self.hero.start_next_loop(self.level.start);
    }
}
