//! The enemies in the room, those still to come, and what they know of the player.

use crate::rules::enemy::{Enemy, EnemyState};
use crate::rules::geometry::Segment;
use crate::rules::player::Player;
use crate::rules::ruleset::Ruleset;
use crate::rules::terrain::{FlowField, Terrain};
use arrayvec::ArrayVec;
use shared::sim::math::{Vec3, Vec3Swizzles};

pub const MAX_ENEMIES: usize = 32;

/// What a ray cast meets first.
#[derive(Clone, Copy, PartialEq)]
pub enum Impact {
    Terrain,
    Enemy { index: usize, in_head: bool },
}

#[derive(Clone)]
pub struct Horde {
    ruleset: &'static Ruleset,
    pub list: ArrayVec<Enemy, MAX_ENEMIES>,
    pub next_id: u32,
    /// How many of the wave have yet to spawn.
    pub pending: u32,
    /// How many of those are elites.
    pub pending_elites: u32,
    pub next_group_ticks: u32,
    /// The player's last known position.
    pub target: Vec3,
    /// Leads to `target`.
    pub(super) flow_field: FlowField,
}

impl Horde {
    pub fn new(ruleset: &'static Ruleset) -> Self {
        Self {
            ruleset,
            list: ArrayVec::new(),
            next_id: 0,
            pending: 0,
            pending_elites: 0,
            next_group_ticks: 0,
            target: Player::START,
            flow_field: FlowField::default(),
        }
    }

    pub fn alive(&self) -> impl Iterator<Item = &Enemy> {
        self.list.iter().filter(|enemy| enemy.is_alive())
    }

    pub fn boss(&self) -> Option<&Enemy> {
        self.list.iter().find(|enemy| enemy.is_boss())
    }

    /// The place in the list of the enemy that an event has a copy of.
    pub fn index_of(&self, enemy: &Enemy) -> Option<usize> {
        self.list.iter().position(|it| it.id == enemy.id)
    }

    /// How many are left to kill in this wave.
    pub fn remaining(&self) -> u32 {
        self.pending + self.alive().count() as u32
    }

    pub fn is_defeated(&self) -> bool {
        self.pending == 0 && self.list.is_empty()
    }

    pub fn clear(&mut self) {
        self.list.clear();
        self.pending = 0;
    }

    pub fn remove_gone(&mut self) {
        self.list.retain(|enemy| enemy.state != EnemyState::Gone);
    }

    pub(super) fn track(&mut self, player: &Player, terrain: &Terrain) {
        if !player.is_invisible() {
            self.target = player.body.position;
        }
        if !self.list.is_empty() {
            self.flow_field
                .set_goal(self.target.xz(), &terrain.walkable);
        }
    }

    /// The first enemy or terrain on a segment, and how far along it is, from 0 to 1.
    pub fn raycast(&self, segment: Segment, terrain: &Terrain) -> Option<(f32, Impact)> {
        self.raycast_past(segment, terrain, &[])
    }

    /// The same, passing through the enemies with those ids.
    pub fn raycast_past(
        &self,
        segment: Segment,
        terrain: &Terrain,
        passed: &[u32],
    ) -> Option<(f32, Impact)> {
        let alive = self
            .list
            .iter()
            .enumerate()
            .filter(|(_, enemy)| enemy.is_alive() && !passed.contains(&enemy.id));
        let enemies = alive.filter_map(|(index, enemy)| {
            let spec = enemy.spec;
            // A head is sunk between the shoulders, so it is tested first.
            let head = segment.hit_sphere(enemy.head(self.ruleset), spec.head_radius);
            let t = head.or_else(|| {
                let height = spec.head_height - spec.head_radius / 2.0;
                segment.hit_cylinder(enemy.feet(self.ruleset), spec.radius, height)
            })?;
            let in_head = head.is_some();
            Some((t, Impact::Enemy { index, in_head }))
        });
        let terrain = terrain.raycast(segment).map(|t| (t, Impact::Terrain));
        enemies.chain(terrain).min_by(|a, b| a.0.total_cmp(&b.0))
    }
}
