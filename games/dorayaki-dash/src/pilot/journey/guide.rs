//! A level's waypoints: what each asks for, and how far the hero is from it.

use super::field::Field;
use super::fight::{FIRING_RANGE, Props};
use crate::rules::{DorayakiDash, Event, Item};
use dorayaki_level::{Level, TILE, Tile, cell_at, cell_bottom};
use shared::sim::math::{IVec2, Vec2};
use std::sync::Arc;

/// He has reached a place once he is this near to it, and not below it.
const REACH: f32 = 1.5 * TILE;
/// A search looks no further ahead than this many waypoints.
const MAX_FIELDS: usize = 12;

/// What a waypoint asks for follows from what is in its cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Reach,
    Take(Item),
    Shoot,
    /// Press the pocket's button, until it is full or empty.
    Pocket {
        fill: bool,
    },
    /// The golden dorayaki with this index.
    Find(usize),
    Finish,
}

pub struct Guide {
    level: Arc<Level>,
    waypoints: Vec<(IVec2, Task)>,
    /// Of the waypoints that were used last, with their indices.
    fields: Vec<(usize, Field)>,
    pub props: Props,
}

impl Guide {
    /// With no route it makes straight for the flagpole.
    pub fn new(level: &Arc<Level>, route: &[IVec2]) -> Self {
        let mut fill = false;
        let mut task = |cell| {
            let tile = level.grid.get(cell);
            let golden = level
                .parts
                .goldens
                .iter()
                .position(|&at| cell_at(at) == cell);
            match (Item::in_block(tile), golden) {
                (Some(item), _) => Task::Take(item),
                (_, Some(index)) => Task::Find(index),
                _ if tile == Tile::Switch => Task::Shoot,
                _ if level.parts.stows.contains(&cell) => {
                    fill = !fill;
                    Task::Pocket { fill }
                }
                _ => Task::Reach,
            }
        };
        let goal = (cell_at(level.flagpole), Task::Finish);
        Self {
            level: Arc::clone(level),
            waypoints: route
                .iter()
                .map(|&cell| (cell, task(cell)))
                .chain([goal])
                .collect(),
            fields: Vec::new(),
            props: Props::of(level),
        }
    }

    pub fn task(&self, index: usize) -> Task {
        self.waypoints[index].1
    }

    pub fn position(&self, index: usize) -> Vec2 {
        cell_bottom(self.waypoints[index].0)
    }

    /// Of the waypoints before `limit`, the last of those that are nearest.
    pub fn nearest(&self, feet: Vec2, limit: usize) -> usize {
        let indices = (0..limit.min(self.waypoints.len())).rev();
        let nearest = indices.min_by_key(|&index| self.position(index).distance(feet) as u32);
        nearest.unwrap_or(0)
    }

    pub fn distance(&mut self, index: usize, feet: Vec2) -> f32 {
        let slot = self
            .fields
            .iter()
            .position(|it| it.0 == index)
            .unwrap_or_else(|| {
                if self.fields.len() == MAX_FIELDS {
                    self.fields.remove(0);
                }
                let field = Field::towards(self.waypoints[index].0, &self.level.grid);
                self.fields.push((index, field));
                self.fields.len() - 1
            });
        let distance = self.fields[slot].1.distance(feet);
        match self.task(index) {
            Task::Shoot => {
                distance.max(FIRING_RANGE) + (self.position(index).y - feet.y).abs() / 2.0
            }
            _ => distance,
        }
    }

    /// Whether a tick with these events has done what the waypoint asks for.
    pub fn is_done(&mut self, index: usize, game: &DorayakiDash, events: &[Event]) -> bool {
        let hero = &game.hero;
        let feet = hero.body.position;
        let place = self.position(index);
        let is_near = |at: Vec2| at.distance(place) < 4.0 * TILE;
        match self.task(index) {
            Task::Reach => {
                is_near(feet) && feet.y > place.y - TILE / 2.0 && self.distance(index, feet) < REACH
            }
            Task::Take(Item::Cannon) => hero.gadgets.has_cannon,
            Task::Take(wanted) => (events.iter())
                .any(|&it| matches!(it, Event::Took { item, at } if item == wanted && is_near(at))),
            Task::Shoot => (events.iter())
                .any(|&it| matches!(it, Event::Switched(cell) if is_near(cell_bottom(cell)))),
            Task::Pocket { fill } => is_near(feet) && hero.pocket.is_some() == fill,
            Task::Find(golden) => game.journey.as_ref().is_some_and(|it| it.goldens[golden]),
            Task::Finish => false,
        }
    }
}
