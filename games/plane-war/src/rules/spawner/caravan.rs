//! Caravan: two minutes, in which each formation comes as soon as the last is gone.

use super::boss_fight::{BossFight, Turn};
use super::queue::Queue;
use crate::rules::enemies::{Class, Enemy};
use crate::rules::events::Event;
use crate::rules::items::Reward;
use crate::rules::ruleset::CaravanRoster;
use crate::rules::stages::{Cue, Squad, Stage, Wave};
use crate::rules::world::World;
use shared::sim::{Outcome, Random, seconds};

/// Waves that follow each other sooner than this in a stage are one formation.
const FORMATION_GAP: u32 = seconds(2.0);

#[derive(Clone)]
pub struct CaravanSpawner {
    pub roster: &'static CaravanRoster,
    /// Whose scenery and mid-boss it has.
    pub stage: &'static Stage,
    pub ticks_left: u32,
    pub formations_sent: u32,
    pub formations_cleared: u32,
    pub fight: Option<BossFight>,
    pub queue: Queue,
    route: Vec<&'static Wave>,
    pub waves_sent: usize,
    /// What the count of escapes was when the formation set out.
    pub escapes_before: u32,
}

impl CaravanSpawner {
    pub fn new(roster: &'static CaravanRoster, seed: u64, world: &mut World) -> Self {
        world.hero.weapon_level = roster.first_weapon_level;
        let mut random = Random::new(seed ^ 1 << 59);
        let stage = &roster.stages[random.below(roster.stages.len() as u32) as usize];
        // The last stage gives all that it has, which is more than anyone clears.
        let mut route = Vec::new();
        for (index, stage) in roster.stages.iter().enumerate() {
            let mut sections = stage.shuffled_sections(&mut random);
            if index + 1 < roster.stages.len() {
                sections.truncate(roster.sections_per_stage);
            }
            route.extend(sections.into_iter().flatten());
        }
        Self {
            roster,
            stage,
            ticks_left: roster.duration,
            formations_sent: 0,
            formations_cleared: 0,
            fight: None,
            queue: Queue::default(),
            route,
            waves_sent: 0,
            escapes_before: 0,
        }
    }

    pub(super) fn tick(&mut self, world: &mut World, events: &mut Vec<Event>) {
        if world.ticks < self.roster.intro_ticks || world.outcome != Outcome::Unfinished {
            return;
        }
        if let Some(fight) = &mut self.fight
            && let Turn::Won | Turn::Escaped = fight.tick(&mut self.queue, world, events)
        {
            self.fight = None;
        }
        // Ground targets hold nothing up.
        let is_flying = |enemy: &Enemy| enemy.kind.class() != Class::Ground;
        let waiting = self.queue.0.iter().map(|(_, enemy)| enemy);
        if !world.enemies.iter().chain(waiting).any(is_flying) {
            self.pay_for_formation(world, events);
            self.send_formation(world, events);
        }
        self.queue.tick(world);
        if world.ticks > self.roster.intro_ticks {
            self.ticks_left -= 1;
        }
        if self.ticks_left == 0 {
            world.outcome = Outcome::Won;
        }
    }

    /// What the formation on the field pays, if no more of it gets away.
    pub fn next_bonus(&self, world: &World) -> u32 {
        let is_whole = world.scoring.escapes == self.escapes_before;
        self.roster.formation_bonus * (self.formations_cleared + 1) * u32::from(is_whole)
    }

    fn pay_for_formation(&mut self, world: &mut World, events: &mut Vec<Event>) {
        if self.formations_sent == 0 {
            return;
        }
        let bonus = self.next_bonus(world);
        let bonus = world.scoring.score.award(bonus, 1.0);
        self.formations_cleared += 1;
        events.push(Event::FormationCleared { bonus });
    }

    fn send_formation(&mut self, world: &mut World, events: &mut Vec<Event>) {
        let roster = self.roster;
        self.formations_sent += 1;
        self.escapes_before = world.scoring.escapes;
        if let Some(spec) = &self.stage.mid_boss
            && self
                .formations_sent
                .is_multiple_of(roster.mid_boss_interval)
        {
            self.fight = Some(BossFight::with_mid_boss(spec, world, events));
            return;
        }
        let has_power = self.formations_sent.is_multiple_of(roster.power_interval);
        let mut delay = 0;
        loop {
            let wave = self.route[self.waves_sent % self.route.len()];
            self.waves_sent += 1;
            let is_last = wave.duration >= FORMATION_GAP;
            if let Cue::Squad(squad) = wave.cue {
                let drop = (has_power && is_last).then_some(Reward::Power);
                self.queue.add(&Squad { drop, ..squad }, delay, world);
                if squad.kind.class() != Class::Ground {
                    delay += wave.duration / 2;
                }
            }
            if is_last {
                break;
            }
        }
    }
}
