//! A fight with a boss or a mid-boss: its phases, its escorts and its time.

use super::queue::Queue;
use crate::rules::body::{Body, FIELD_SIZE};
use crate::rules::enemies::{Class, Enemy, EnemyKind, FlightPath};
use crate::rules::events::Event;
use crate::rules::stages::{BossSpec, Cue};
use crate::rules::world::World;
use shared::sim::math::{Vec2, vec2};
use shared::sim::seconds;

const MID_BOSS_TIME_LIMIT: u32 = seconds(35.0);

#[derive(Clone, Copy)]
pub struct BossFight {
    pub spec: &'static BossSpec,
    /// An index into `spec.phases`.
    pub phase: usize,
    /// Until the boss flies away, if it ever does.
    pub ticks_left: Option<u32>,
    escorts_sent: usize,
    ticks_to_escort: u32,
}

pub enum Turn {
    Fighting,
    NewPhase,
    Won,
    Escaped,
}

impl BossFight {
    pub fn with_mid_boss(
        spec: &'static BossSpec,
        world: &mut World,
        events: &mut Vec<Event>,
    ) -> Self {
        events.push(Event::MidBossApproaching);
        let time_limit = Some(MID_BOSS_TIME_LIMIT);
        Self::start(EnemyKind::MidBoss, spec, time_limit, world)
    }

    pub fn start(
        kind: EnemyKind,
        spec: &'static BossSpec,
        time_limit: Option<u32>,
        world: &mut World,
    ) -> Self {
        let top = -world.ruleset.margin.y - world.ruleset.enemy(kind).size.y / 2.0;
        let body = Body {
            position: vec2(FIELD_SIZE.x / 2.0, top),
            velocity: Vec2::Y,
        };
        world.add_enemy(Enemy {
            path: spec.path,
            guns: spec.phases[0],
            parts: spec.parts,
            drop: spec.drop.filter(|_| !world.difficulty.spec().is_lean),
            ..Enemy::new(kind, body, spec.stats)
        });
        Self {
            spec,
            phase: 0,
            ticks_left: time_limit,
            escorts_sent: 0,
            ticks_to_escort: seconds(5.0),
        }
    }

    pub fn tick(&mut self, queue: &mut Queue, world: &mut World, events: &mut Vec<Event>) -> Turn {
        self.ticks_left = self.ticks_left.map(|ticks| ticks.saturating_sub(1));
        let Some(boss) = world.enemies.iter_mut().find(|it| it.kind.is_boss()) else {
            rout_escorts(self.spec, queue, world);
            world.clear_bullets(events);
            return Turn::Won;
        };
        if self.ticks_left == Some(0) {
            boss.path = FlightPath::Retreat;
            // Above the field, neither a shot nor a bomb can reach it.
            let is_out_of_reach = boss.body.position.y < 0.0;
            let pieces = world.enemies.iter_mut();
            for piece in pieces.filter(|it| it.kind.class() == Class::Boss) {
                piece.guns = &[];
            }
            if !is_out_of_reach {
                return Turn::Fighting;
            }
            events.push(Event::BossEscaped);
            world.clear_bullets(events);
            return Turn::Escaped;
        }
        let phases = self.spec.phases;
        let damage = boss.max_health - boss.health;
        let reached = (damage * phases.len() as u32 / boss.max_health) as usize;
        // An easy run's bomb can take its last health late in a tick.
        if reached > self.phase && reached < phases.len() {
            self.phase = reached;
            boss.guns = phases[reached];
            boss.gun_ticks = 0;
            events.push(Event::BossEnraged {
                at: boss.body.position,
            });
            // An Overdrive keeps the bullets that it was set off for.
            if !world.is_in_overdrive() {
                world.clear_bullets(events);
            }
            return Turn::NewPhase;
        }
        self.send_escorts(queue, world);
        Turn::Fighting
    }

    fn send_escorts(&mut self, queue: &mut Queue, world: &mut World) {
        self.ticks_to_escort = self.ticks_to_escort.saturating_sub(1);
        if let Some(wave) = self.spec.escorts.get(self.escorts_sent)
            && let (Cue::Squad(squad), 0) = (&wave.cue, self.ticks_to_escort)
        {
            queue.add(squad, 0, world);
            self.escorts_sent += 1;
            self.ticks_to_escort = wave.duration;
        }
    }
}

/// They go down with their boss, so that the sky is clear for what follows.
fn rout_escorts(spec: &BossSpec, queue: &mut Queue, world: &mut World) {
    if !spec.escorts.is_empty() {
        queue.0.clear();
        let planes = world.enemies.iter_mut();
        for plane in planes.filter(|it| it.kind.class() == Class::Plane) {
            plane.health = 0;
        }
    }
}
