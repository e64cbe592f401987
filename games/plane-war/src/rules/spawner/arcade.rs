//! Arcade: plays each stage's waves, then its boss.

use super::boss_fight::{BossFight, Turn};
use super::queue::Queue;
use crate::rules::body::FIELD_SIZE;
use crate::rules::enemies::EnemyKind;
use crate::rules::events::Event;
use crate::rules::props::{PROP_REACH, Prop};
use crate::rules::ruleset::ArcadeRoster;
use crate::rules::stages::{Cue, Stage, Wave};
use crate::rules::world::World;
use shared::sim::math::vec2;
use shared::sim::{Outcome, Random, TICK_RATE, seconds};

/// Long enough for a mid-boss's medals and pickup to reach the hero.
const LULL_TICKS: u32 = seconds(2.5);
/// A stage has three places that practice can start at: its start, its mid-boss and its boss.
const CHECKPOINTS_PER_STAGE: usize = 3;
/// The power that a run with no loss has at each.
const CHECKPOINT_WEAPON_LEVELS: [usize; 9] = [0, 1, 2, 2, 2, 3, 3, 3, 4];

#[derive(Clone)]
pub struct ArcadeSpawner {
    pub roster: &'static ArcadeRoster,
    pub stage_index: usize,
    pub phase: StagePhase,
    /// Ticks since the phase began.
    pub phase_ticks: u32,
    /// The stage's waves as the seed has picked them, and how many of them have begun.
    pub route: Vec<&'static Wave>,
    pub waves_begun: usize,
    /// The latest fight.
    pub fight: Option<BossFight>,
    pub queue: Queue,
    /// The furthest that the run has come, counted in checkpoints.
    pub checkpoint: usize,
    pub is_practice: bool,
    seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StagePhase {
    Intro,
    /// The wait after the latest wave.
    Wave,
    MidBoss,
    /// After the mid-boss.
    Lull,
    Warning,
    Boss,
    Cleared,
    /// The boss has outlasted its time limit and flown off.
    Escaped,
}

impl ArcadeSpawner {
    /// From a `checkpoint` after the first it is practice, with the power and the choices that a
    /// run would have had by then.
    pub fn new(
        roster: &'static ArcadeRoster,
        seed: u64,
        checkpoint: usize,
        world: &mut World,
    ) -> Self {
        let mut spawner = Self {
            roster,
            stage_index: 0,
            phase: StagePhase::Intro,
            phase_ticks: 0,
            route: Vec::new(),
            waves_begun: 0,
            fight: None,
            queue: Queue::default(),
            checkpoint,
            is_practice: checkpoint > 0,
            seed,
        };
        let stage = checkpoint / CHECKPOINTS_PER_STAGE;
        spawner.begin_stage(stage);
        let is_mid_boss = |wave: &&Wave| matches!(wave.cue, Cue::MidBoss);
        let (skipped_waves, skipped_choices) = match checkpoint % CHECKPOINTS_PER_STAGE {
            0 => (0, 0),
            1 => (spawner.route.iter().position(is_mid_boss).unwrap_or(0), 0),
            _ => (spawner.route.len(), 1),
        };
        spawner.waves_begun = skipped_waves;
        world.hero.weapon_level = CHECKPOINT_WEAPON_LEVELS[checkpoint];
        world.workshop.owed = 2 * stage as u32 + skipped_choices;
        spawner
    }

    pub fn stage(&self) -> &'static Stage {
        &self.roster.stages[self.stage_index]
    }

    pub(super) fn tick(&mut self, world: &mut World, events: &mut Vec<Event>) {
        self.phase_ticks += 1;
        self.queue.tick(world);
        if world.outcome == Outcome::Unfinished {
            self.advance_phase(world, events);
        }
        let is_after_fight = matches!(
            self.phase,
            StagePhase::Lull | StagePhase::Cleared | StagePhase::Escaped
        );
        world.is_gathering = is_after_fight && self.roster.offers_modules;
    }

    fn enter(&mut self, phase: StagePhase) {
        self.phase = phase;
        self.phase_ticks = 0;
    }

    /// Each stage has its own generator, so practice plays a seed's sections as a whole run does.
    fn begin_stage(&mut self, index: usize) {
        self.stage_index = index;
        let mut random = Random::new(self.seed ^ (index as u64 + 1) << 60);
        self.route = self.stage().route(&mut random);
        self.waves_begun = 0;
        self.reach_checkpoint(0);
        self.enter(StagePhase::Intro);
    }

    fn reach_checkpoint(&mut self, place: usize) {
        let reached = self.stage_index * CHECKPOINTS_PER_STAGE + place;
        self.checkpoint = self.checkpoint.max(reached);
    }

    fn advance_phase(&mut self, world: &mut World, events: &mut Vec<Event>) {
        let roster = self.roster;
        let is_last_stage = self.stage_index + 1 == roster.stages.len();
        let has_lasted = |ticks| self.phase_ticks >= ticks;
        match self.phase {
            StagePhase::Intro if has_lasted(roster.intro_ticks) => self.next_wave(world, events),
            StagePhase::Wave if has_lasted(self.route[self.waves_begun - 1].duration) => {
                self.next_wave(world, events)
            }
            StagePhase::MidBoss | StagePhase::Boss => self.update_fight(world, events),
            StagePhase::Lull if has_lasted(LULL_TICKS) => {
                world.workshop.owed += 1;
                self.enter(StagePhase::Wave);
            }
            StagePhase::Warning if has_lasted(roster.warning_ticks) => {
                let spec = &self.stage().boss;
                let time_limit = roster.boss_time_limit;
                self.fight = Some(BossFight::start(EnemyKind::Boss, spec, time_limit, world));
                self.enter(StagePhase::Boss);
            }
            StagePhase::Cleared | StagePhase::Escaped if has_lasted(roster.cleared_ticks) => {
                if is_last_stage {
                    world.outcome = match self.phase {
                        StagePhase::Cleared => Outcome::Won,
                        _ => Outcome::Lost,
                    };
                } else {
                    world.workshop.owed += u32::from(roster.offers_modules);
                    self.begin_stage(self.stage_index + 1);
                }
            }
            _ => {}
        }
    }

    /// After the last wave, it announces the boss instead.
    fn next_wave(&mut self, world: &mut World, events: &mut Vec<Event>) {
        let Some(&wave) = self.route.get(self.waves_begun) else {
            events.push(Event::BossApproaching);
            self.reach_checkpoint(2);
            return self.enter(StagePhase::Warning);
        };
        self.waves_begun += 1;
        self.enter(StagePhase::Wave);
        match (&wave.cue, &self.stage().mid_boss) {
            (Cue::Squad(squad), _) => self.queue.add(squad, 0, world),
            (&Cue::Prop(kind), _) => {
                let position = vec2(FIELD_SIZE.x / 2.0, -world.ruleset.margin.y - PROP_REACH);
                world.props.push(Prop { kind, position });
            }
            (Cue::MidBoss, Some(spec)) => {
                self.fight = Some(BossFight::with_mid_boss(spec, world, events));
                self.reach_checkpoint(1);
                self.enter(StagePhase::MidBoss);
            }
            (Cue::MidBoss, None) => {}
        }
    }

    fn update_fight(&mut self, world: &mut World, events: &mut Vec<Event>) {
        let Some(fight) = &mut self.fight else {
            return;
        };
        match (fight.tick(&mut self.queue, world, events), self.phase) {
            (Turn::Fighting, _) => {}
            (Turn::NewPhase, phase) => self.enter(phase),
            (Turn::Won | Turn::Escaped, StagePhase::MidBoss) => self.enter(StagePhase::Lull),
            (Turn::Escaped, _) => self.enter(StagePhase::Escaped),
            (Turn::Won, _) => {
                let seconds_left = fight.ticks_left.unwrap_or(0) / TICK_RATE;
                let score = &mut world.scoring.score;
                let bonus = score.award(self.roster.bonus_per_life, world.hero.lives.into())
                    + score.award(self.roster.bonus_per_second, seconds_left.into());
                events.push(Event::StageCleared { bonus });
                self.enter(StagePhase::Cleared);
            }
        }
    }
}
