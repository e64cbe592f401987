//! The air cannon: its recoil, and its waves.

use crate::rules::body::Body;
use crate::rules::enemies::Enemy;
use crate::rules::events::Event;
use crate::rules::hero::Hero;
use crate::rules::hero::movement::launch;
use crate::rules::input::Input;
use crate::rules::loops::LoopStats;
use crate::rules::ruleset::Ruleset;
use crate::rules::scoreboard::Scoreboard;
use crate::rules::specs::Size;
use dorayaki_level::{Grid, cell_at, cells, sweep};
use shared::sim::math::{IVec2, Vec2, ivec2, lerp, vec2};

/// As a share of the hero's height.
const MUZZLE_HEIGHT: f32 = 0.42;

/// Fires a wave, if the input asks for one and the cannon is ready.
pub fn fire(
    hero: &mut Hero,
    input: Input,
    waves: &mut Vec<Wave>,
    stats: &mut LoopStats,
    events: &mut Vec<Event>,
) {
    if input.fire == 0 || !hero.gadgets.has_cannon || hero.gadgets.reload_ticks > 0 {
        return;
    }
    let cannon = &hero.ruleset.cannon;
    let heading = hero.facing * f32::from(input.fire);
    let muzzle = hero.body.position + hero.hitbox() * vec2(heading / 2.0, MUZZLE_HEIGHT);
    let body = Body {
        velocity: vec2(heading * cannon.wave_speed, 0.0),
        ..Body::standing(muzzle)
    };
    waves.push(Wave { body, age: 0 });
    events.push(Event::Fired {
        at: muzzle,
        heading,
    });
    hero.gadgets.reload_ticks = cannon.reload_ticks;
    recoil(hero, heading);
    stats.combos += u32::from(hero.is_flying() || hero.size != Size::Standard);
}

fn recoil(hero: &mut Hero, heading: f32) {
    let cannon = &hero.ruleset.cannon;
    // A recoil loses this share of its speed each tick, so it carries him `speed / drag` far.
    let drag = 1.0 - cannon.recoil_decay;
    let distance = if hero.is_flying() {
        cannon.recoil_distance_in_flight
    } else {
        cannon.recoil_distance
    };
    hero.recoil.x = -heading * distance * drag;
    if hero.size == Size::Small && hero.is_flying() {
        hero.recoil.y = cannon.launch_height * drag;
    } else if hero.size == Size::Small {
        launch(hero, cannon.launch_height);
    } else if let Some(speed) = cannon.lift_speed
        && heading != hero.facing
        && !(hero.body.grounded || hero.is_flying() || hero.jump.was_lifted)
    {
        hero.body.velocity.y = hero.body.velocity.y.max(speed);
        hero.jump.was_lifted = true;
    }
}

/// A ring of air. It passes through enemies, and ends at a block.
#[derive(Clone, Copy)]
pub struct Wave {
    /// Its position is the ring's centre.
    pub body: Body,
    /// In ticks.
    pub age: u32,
}

impl Wave {
    pub fn radius(&self, ruleset: &Ruleset) -> f32 {
        let cannon = &ruleset.cannon;
        let t = self.age as f32 / cannon.wave_ticks as f32;
        lerp(cannon.wave_start_radius, cannon.wave_end_radius, t)
    }

    /// Moves it by one tick. Returns the cell of the block that has stopped it, if any.
    pub fn fly(&mut self, hero: &Hero, grid: &Grid) -> Option<IVec2> {
        let Body {
            position, velocity, ..
        } = self.body;
        let row = cell_at(position).y;
        let is_blocked = |column| {
            let cell = ivec2(column, row);
            let tile = grid.get(cell);
            // A hidden block must not appear round the hero.
            let holds_hero = || cells(hero.body.position, hero.hitbox()).any(|other| other == cell);
            tile.is_solid() || (tile.is_hidden() && !holds_hero())
        };
        let hit = sweep(position.x, position.x, velocity.x, is_blocked);
        self.body.position.x += hit.map_or(velocity.x, |hit| hit.distance);
        self.age += 1;
        hit.map(|hit| ivec2(hit.line, row))
    }

    /// The ring seen edge on: a box with no width.
    pub fn edge_on(&self, ruleset: &Ruleset) -> (Body, Vec2) {
        let radius = self.radius(ruleset);
        let body = Body {
            position: self.body.position - vec2(0.0, radius),
            ..self.body
        };
        (body, vec2(0.0, 2.0 * radius))
    }

    pub fn hit_enemies(
        &self,
        enemies: &mut [Enemy],
        ruleset: &Ruleset,
        scoreboard: &mut Scoreboard,
        events: &mut Vec<Event>,
    ) {
        let (body, hitbox) = self.edge_on(ruleset);
        for enemy in enemies {
            if enemy.is_hit_by(&body, hitbox) {
                enemy.knock_out(self.body.velocity.x.signum(), scoreboard, events);
            }
        }
    }
}
