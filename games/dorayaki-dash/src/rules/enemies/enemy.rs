//! One enemy, and how it moves.

use crate::rules::body::Body;
use crate::rules::events::{DefeatedEnemy, Event};
use crate::rules::hero::Hero;
use crate::rules::ruleset::Ruleset;
use crate::rules::scoreboard::Scoreboard;
use crate::rules::specs::{EnemySpec, Movement};
use dorayaki_level::{EnemyKind, Grid, Level, TILE};
use shared::sim::math::{Vec2, sin, vec2};
use std::f32::consts::TAU;

#[derive(Clone, Copy)]
pub struct Enemy {
    pub kind: EnemyKind,
    pub spec: &'static EnemySpec,
    /// Counts up through a loop. For one that the level places, it indexes the level's list.
    pub id: u32,
    pub body: Body,
    /// -1 or 1.
    pub heading: f32,
    pub state: EnemyState,
    /// It and the hero pass through each other for this long.
    pub no_contact_ticks: u32,
    pub bounty: Bounty,
    /// How often it has been stomped or kicked in this loop.
    pub touches: u32,
    /// Where it began.
    pub home: Vec2,
    /// How long a hopper has crouched, or a balloon has bobbed.
    pub ticks: u32,
}

/// Whether an enemy gives points and lives. The discriminants are in the checksum.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bounty {
    /// The level's own enemies pay wherever he is.
    Fixed = 0,
    Offered = 1,
    /// Until the hero reaches new ground.
    Suspended = 2,
    /// It came while he was going nowhere, or it is a shell that has worn out.
    Forfeited = 3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EnemyState {
    /// It waits in plain view until the hero is near.
    Standing,
    /// Under the ground, about to leap out.
    Burrowing {
        ticks_left: u32,
    },
    Running,
    StillShell,
    SlidingShell {
        victims: u32,
    },
    /// A popped balloon, until it is back.
    Away {
        ticks_left: u32,
    },
    /// It is removed at the end of the tick.
    Dead,
}

impl Enemy {
    pub fn new(kind: EnemyKind, position: Vec2, id: u32, ruleset: &Ruleset) -> Self {
        Self {
            kind,
            spec: (ruleset.enemies.spec)(kind),
            id,
            body: Body::standing(position),
            heading: -1.0,
            state: EnemyState::Standing,
            no_contact_ticks: 0,
            bounty: Bounty::Fixed,
            touches: 0,
            home: position,
            ticks: 0,
        }
    }

    pub fn pays(&self) -> bool {
        matches!(self.bounty, Bounty::Fixed | Bounty::Offered)
    }

    /// Returns whether it pays, and reports it if not.
    pub fn claim_bounty(&self, events: &mut Vec<Event>) -> bool {
        if !self.pays() {
            events.push(Event::Unpaid);
        }
        self.pays()
    }

    /// Whether it can touch and be touched.
    pub fn is_tangible(&self) -> bool {
        let is_absent = matches!(
            self.state,
            EnemyState::Burrowing { .. } | EnemyState::Away { .. } | EnemyState::Dead
        );
        !is_absent && self.spec.movement != Movement::Caged
    }

    /// Whether it frightens the hero. A shell does not.
    pub fn is_frightening(&self) -> bool {
        matches!(self.state, EnemyState::Standing | EnemyState::Running)
    }

    pub fn is_hit_by(&self, body: &Body, hitbox: Vec2) -> bool {
        self.is_tangible() && body.collides(hitbox, &self.body, self.spec.hitbox)
    }

    pub fn update(
        &mut self,
        hero: &Hero,
        level: &Level,
        grid: &Grid,
        speed_factor: f32,
        ruleset: &Ruleset,
        events: &mut Vec<Event>,
    ) {
        let room = level.room_at(self.body.position);
        // While the hero is in a secret room, all that is outside it waits for him.
        if hero.room.is_some() && room != hero.room {
            return;
        }
        self.no_contact_ticks = self.no_contact_ticks.saturating_sub(1);
        if self.spec.movement == Movement::Float {
            return self.float(hero, grid, ruleset);
        }
        let speed = match self.state {
            EnemyState::Standing => {
                let distance = (self.body.position.x - hero.body.position.x).abs();
                let is_near = room == hero.room && distance < ruleset.enemies.wake_range;
                if is_near || !self.body.grounded {
                    self.state = EnemyState::Running;
                }
                return;
            }
            EnemyState::Burrowing { ticks_left } => return self.burrow(ticks_left, ruleset),
            EnemyState::Away { .. } | EnemyState::Dead => return,
            EnemyState::Running if self.spec.movement == Movement::Hop => {
                self.hop(hero, grid, ruleset, events)
            }
            EnemyState::Running => self.spec.speed,
            EnemyState::StillShell => 0.0,
            EnemyState::SlidingShell { .. } => ruleset.enemies.shell_speed,
        };

        let bounds = level.bounds(room);
        let is_running = self.state == EnemyState::Running;
        let body = &mut self.body;
        let nose = self.heading * self.spec.hitbox.x / 2.0;
        let is_patrolling = is_running && self.spec.movement == Movement::Patrol;
        if is_patrolling && body.grounded && !body.has_floor_at(nose, grid) {
            self.heading = -self.heading;
        }
        body.velocity.x = self.heading * speed * speed_factor;
        if body.move_x(body.velocity.x, self.spec.hitbox, grid, bounds) {
            self.heading = -self.heading;
            if !is_running {
                events.push(Event::ShellRebounded { at: body.position });
            }
        }
        let was_grounded = body.grounded;
        body.fall(self.spec.hitbox, grid, ruleset);
        if is_running && self.spec.movement == Movement::Run && was_grounded && !body.grounded {
            body.velocity.y = ruleset.enemies.hop_speed;
        }
        if body.position.y < bounds.min.y - TILE {
            self.state = EnemyState::Dead;
        }
    }

    /// Returns its sideways speed. It hops towards the hero, or on the spot if it would not land.
    fn hop(&mut self, hero: &Hero, grid: &Grid, ruleset: &Ruleset, events: &mut Vec<Event>) -> f32 {
        let tuning = &ruleset.enemies;
        if !self.body.grounded {
            return self.body.velocity.x.abs();
        }
        self.heading = (hero.body.position.x - self.body.position.x).signum();
        self.ticks += 1;
        if self.ticks < tuning.hopper_rest_ticks {
            return 0.0;
        }
        self.ticks = 0;
        self.body.velocity.y = tuning.hopper_speed;
        events.push(Event::Hopped {
            at: self.body.position,
        });
        let reach = self.heading * self.spec.speed * 2.0 * tuning.hopper_speed / ruleset.gravity;
        let can_land = [0.5, 1.0].map(|share| self.body.has_floor_at(share * reach, grid));
        if can_land == [true; 2] {
            self.spec.speed
        } else {
            0.0
        }
    }

    fn float(&mut self, hero: &Hero, grid: &Grid, ruleset: &Ruleset) {
        let tuning = &ruleset.enemies;
        self.ticks = (self.ticks + 1) % tuning.bob_ticks;
        // Neighbours are out of step, so that a row of them makes a wave.
        let angle = TAU * self.ticks as f32 / tuning.bob_ticks as f32 - self.home.x / (3.0 * TILE);
        let wanted = self.home + vec2(0.0, tuning.bob_height * sin(angle));
        let rise = (wanted.y - self.body.position.y).clamp(-1.0, 1.0);
        grid.move_y(&mut self.body.position, self.spec.hitbox, rise);
        self.body.grounded = false;
        self.heading = (hero.body.position.x - self.home.x).signum();
        self.state = match self.state {
            EnemyState::Away { ticks_left: 0 } => {
                self.no_contact_ticks = tuning.shell_no_contact_ticks;
                EnemyState::Running
            }
            EnemyState::Away { ticks_left } => EnemyState::Away {
                ticks_left: ticks_left - 1,
            },
            EnemyState::Dead => EnemyState::Away {
                ticks_left: tuning.balloon_away_ticks,
            },
            _ => EnemyState::Running,
        };
    }

    fn burrow(&mut self, ticks_left: u32, ruleset: &Ruleset) {
        if let Some(ticks_left) = ticks_left.checked_sub(1) {
            self.state = EnemyState::Burrowing { ticks_left };
        } else {
            self.state = EnemyState::Running;
            self.body.velocity.y = ruleset.enemies.leap_speed;
            self.body.grounded = false;
        }
    }

    /// Gives no points. It flies off towards `heading`, or with a heading of 0 it is flattened.
    pub fn defeat(&mut self, heading: f32, scoreboard: &mut Scoreboard, events: &mut Vec<Event>) {
        let enemy = DefeatedEnemy {
            kind: self.kind,
            position: self.body.position,
            heading: self.heading,
        };
        events.push(Event::Defeated { enemy, heading });
        self.state = EnemyState::Dead;
        scoreboard.kills += 1;
    }

    /// By an air wave, a bump from below or the big hero's touch.
    pub fn knock_out(
        &mut self,
        heading: f32,
        scoreboard: &mut Scoreboard,
        events: &mut Vec<Event>,
    ) {
        self.defeat(heading, scoreboard, events);
        if self.claim_bounty(events) {
            scoreboard.award(self.spec.knock_out_points, self.body.position, events);
        }
    }
}
