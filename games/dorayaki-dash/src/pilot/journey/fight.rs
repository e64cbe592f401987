//! What the pilot wants in a fight with the King: first the gadget, then the hit.

use super::field::WEIGHTS;
use crate::rules::{DorayakiDash, King, Size};
use dorayaki_level::{KingKind, Level, TILE, Tile, cell_bottom, cell_center};
use shared::sim::math::{IVec2, Vec2, vec2};

/// In pixels of progress. A stage is worth more than the way across an arena.
const STAGE_VALUE: f32 = 30.0 * TILE;
const HIT_VALUE: f32 = 3.0 * STAGE_VALUE;
const JUMP_HEIGHT: f32 = 5.5 * TILE;
/// It shoots from no further than this.
pub const FIRING_RANGE: f32 = 4.0 * TILE;

/// The blocks in an arena that the pilot needs.
#[derive(Default)]
pub struct Props(Vec<(Tile, Vec2)>);

impl Props {
    pub fn of(level: &Level) -> Self {
        let is_inside = |cell| {
            (level.parts.arena).is_some_and(|it| it.bounds.contains(cell_center(cell + IVec2::Y)))
        };
        let props =
            (level.grid.filled()).filter(|&(cell, tile)| tile.needs_journey() && is_inside(cell));
        Self(
            props
                .map(|(cell, tile)| (tile, cell_bottom(cell)))
                .collect(),
        )
    }

    /// How far he has come in the fight.
    pub fn progress(&self, game: &DorayakiDash, king: &King) -> f32 {
        let hero = &game.hero;
        let feet = hero.body.position;
        let distance = |to: Vec2, range: f32| {
            ((to - feet).abs() - vec2(range, 0.0))
                .max(Vec2::ZERO)
                .dot(WEIGHTS)
        };
        let to_nearest = |tile, range| {
            let places = self.0.iter().filter(|prop| prop.0 == tile);
            places
                .map(|prop| distance(prop.1, range))
                .fold(STAGE_VALUE, f32::min)
        };
        let crown = king.body.position + vec2(0.0, king.spec.hitbox.y);
        let is_switched = (game.world.machinery.as_ref()).is_some_and(|it| it.gates.is_switched());
        let is_high = hero.jump.is_launched || feet.y > king.arena.min.y + JUMP_HEIGHT;
        let stage = match king.kind {
            _ if !king.is_fighting() => 0.0,
            KingKind::Balloon if !hero.is_flying() => -to_nearest(Tile::Copter, 0.0),
            KingKind::Car if hero.size != Size::Big && !is_high => {
                -STAGE_VALUE / 2.0 - to_nearest(Tile::Spring, 0.0)
            }
            KingKind::Car if hero.size != Size::Big => -to_nearest(Tile::BigLight, 0.0),
            KingKind::Balloon | KingKind::Car => STAGE_VALUE - distance(crown, 0.0),
            KingKind::Saucer if !hero.gadgets.has_cannon => {
                -STAGE_VALUE - to_nearest(Tile::Cannon, 0.0)
            }
            KingKind::Saucer if !is_switched => -to_nearest(Tile::Switch, FIRING_RANGE),
            KingKind::Saucer => STAGE_VALUE - distance(king.body.position, FIRING_RANGE),
        };
        king.hits as f32 * HIT_VALUE + stage
    }
}
