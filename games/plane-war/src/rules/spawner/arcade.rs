//! Arcade: plays each stage's waves, then its boss.

use crate::rules::body::{Body, FIELD_SIZE};
use crate::rules::enemies::{Enemy, EnemyKind, FlightPath};
use crate::rules::events::Event;
use crate::rules::items::Reward;
use crate::rules::ruleset::{ArcadeRoster, Ruleset};
use crate::rules::stages::{BossSpec, Stage};
use crate::rules::world::World;
use shared::sim::Outcome;
use shared::sim::math::{Vec2, vec2};

#[derive(Clone)]
pub struct ArcadeSpawner {
    pub roster: &'static ArcadeRoster,
    pub stage_index: usize,
    pub phase: StagePhase,
    /// Ticks since the phase began.
    pub phase_ticks: u32,
    /// Enemies that have yet to enter, each with the ticks until it does.
    pub pending: Vec<(u32, Enemy)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StagePhase {
    Intro,
    /// The wait after the wave with this index.
    Wave(usize),
    Warning,
    /// The fight, with an index into the boss's phases.
    Boss(usize),
    Cleared,
    /// The boss has outlasted its time limit and flown off.
    Escaped,
}

impl ArcadeSpawner {
    pub fn new(roster: &'static ArcadeRoster) -> Self {
        Self {
            roster,
            stage_index: 0,
            phase: StagePhase::Intro,
            phase_ticks: 0,
            pending: Vec::new(),
        }
    }

    pub fn stage(&self) -> &'static Stage {
        &self.roster.stages[self.stage_index]
    }

    /// Ticks until the boss flies away, if it ever does.
    pub fn time_left(&self, boss: &Enemy) -> Option<u32> {
        Some(self.roster.boss_time_limit?.saturating_sub(boss.age))
    }

    pub(super) fn tick(&mut self, world: &mut World, events: &mut Vec<Event>) {
        self.phase_ticks += 1;
        for (delay, _) in &mut self.pending {
            *delay = delay.saturating_sub(1);
        }
        let due = self.pending.extract_if(.., |(delay, _)| *delay == 0);
        world.enemies.extend(due.map(|(_, enemy)| enemy));
        if world.outcome == Outcome::Unfinished {
            self.advance_phase(world, events);
        }
    }

    fn enter(&mut self, phase: StagePhase) {
        self.phase = phase;
        self.phase_ticks = 0;
    }

    fn advance_phase(&mut self, world: &mut World, events: &mut Vec<Event>) {
        let roster = self.roster;
        let stage = self.stage();
        let is_last_stage = self.stage_index + 1 == roster.stages.len();
        match self.phase {
            StagePhase::Intro if self.phase_ticks >= roster.intro_ticks => {
                self.start_wave(0, world, events)
            }
            StagePhase::Wave(index) if self.phase_ticks >= stage.waves[index].duration => {
                self.start_wave(index + 1, world, events)
            }
            StagePhase::Warning if self.phase_ticks >= roster.warning_ticks => {
                let drop = (!is_last_stage).then_some(Reward::Life);
                let boss = new_boss(&stage.boss, roster.boss_path, drop, world.ruleset);
                world.enemies.push(boss);
                self.enter(StagePhase::Boss(0));
            }
            StagePhase::Boss(index) => self.update_boss_fight(index, world, events),
            StagePhase::Cleared | StagePhase::Escaped
                if self.phase_ticks >= roster.cleared_ticks =>
            {
                if is_last_stage {
                    world.outcome = match self.phase {
                        StagePhase::Cleared => Outcome::Won,
                        _ => Outcome::Lost,
                    };
                } else {
                    self.stage_index += 1;
                    self.enter(StagePhase::Intro);
                }
            }
            _ => {}
        }
    }

    /// After the last wave, it announces the boss instead.
    fn start_wave(&mut self, index: usize, world: &mut World, events: &mut Vec<Event>) {
        let ruleset = world.ruleset;
        if let Some(wave) = self.stage().waves.get(index) {
            let spec = ruleset.enemy(wave.squad.kind);
            let enemies = wave.squad.spawn(&spec, ruleset.margin, &mut world.random);
            self.pending.extend(enemies);
            self.enter(StagePhase::Wave(index));
        } else {
            events.push(Event::BossApproaching);
            self.enter(StagePhase::Warning);
        }
    }

    fn update_boss_fight(&mut self, index: usize, world: &mut World, events: &mut Vec<Event>) {
        let is_boss = |enemy: &&mut Enemy| enemy.kind == EnemyKind::Boss;
        let Some(boss) = world.enemies.iter_mut().find(is_boss) else {
            return self.clear_stage(world, events);
        };
        if self.time_left(boss) == Some(0) {
            boss.path = FlightPath::Retreat;
            boss.guns = &[];
            // Above the field, neither a shot nor a bomb can reach it.
            if boss.body.position.y < 0.0 {
                events.push(Event::BossEscaped);
                world.clear_bullets(events);
                self.enter(StagePhase::Escaped);
            }
            return;
        }
        let phases = self.stage().boss.phases;
        let damage = boss.max_health - boss.health;
        let reached = (damage * phases.len() as u32 / boss.max_health) as usize;
        if reached > index {
            boss.guns = phases[reached];
            boss.gun_ticks = 0;
            events.push(Event::BossEnraged {
                at: boss.body.position,
            });
            world.clear_bullets(events);
            self.enter(StagePhase::Boss(reached));
        }
    }

    fn clear_stage(&mut self, world: &mut World, events: &mut Vec<Event>) {
        let per_life = self.roster.bonus_per_life;
        let bonus = world.scoring.score.award(per_life, world.hero.lives.into());
        world.clear_bullets(events);
        events.push(Event::StageCleared { bonus });
        self.enter(StagePhase::Cleared);
    }
}

fn new_boss(spec: &BossSpec, path: FlightPath, drop: Option<Reward>, ruleset: &Ruleset) -> Enemy {
    let top = -ruleset.margin.y - ruleset.enemy(EnemyKind::Boss).size.y / 2.0;
    let body = Body {
        position: vec2(FIELD_SIZE.x / 2.0, top),
        velocity: Vec2::Y,
    };
    Enemy {
        path,
        guns: spec.phases[0],
        drop,
        ..Enemy::new(EnemyKind::Boss, body, spec.stats)
    }
}
