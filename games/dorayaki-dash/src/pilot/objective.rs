//! What the pilot wants next.

use crate::rules::{DorayakiDash, Item, PlayState};
use dorayaki_level::{TILE, Tile, cell_at, cell_bottom};
use shared::sim::math::{IVec2, Vec2, ivec2, vec2};

/// How many columns behind and ahead of the hero it looks.
const BEHIND: i32 = 3;
const AHEAD: i32 = 9;
/// With less than this on the clock it makes straight for the goal.
const MIN_SPARE_TIME: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Objective {
    /// Open the block, or eat the dorayaki, in this cell.
    Collect(IVec2),
    Catch(Item),
    /// Enter the tunnel with this index.
    Enter(usize),
    Finish,
}

pub fn choose(game: &DorayakiDash, hides_secrets: bool, abandoned: &[Objective]) -> Objective {
    let level = &game.level;
    let hero = &game.hero;
    let is_here = |point: Vec2| level.room_at(point) == hero.room;
    let is_near = |point: Vec2| {
        is_here(point)
            && (-2 * BEHIND..AHEAD).contains(&(cell_at(point).x - cell_at(hero.body.position).x))
    };
    // Crowds leave no time for collectables.
    let has_time = game.world.clock.units_left() > MIN_SPARE_TIME && game.loops.number() <= 2;

    let pickups = game
        .world
        .pickups
        .list
        .iter()
        .filter(|pickup| has_time && is_near(pickup.body.position));
    let column = cell_at(hero.body.position).x;
    let cells = (column - BEHIND..column + AHEAD)
        .flat_map(|x| (0..level.grid.size.y).map(move |y| ivec2(x, y)));
    let collectables = cells.filter(|&cell| {
        has_time
            && is_here(cell_bottom(cell))
            && match game.world.blocks.grid.get(cell) {
                Tile::Question | Tile::Dorayaki => true,
                Tile::ItemBlock => !hides_secrets,
                _ => false,
            }
    });
    // It goes over the top in one loop, and by the tunnel in the next.
    let by_tunnel = !hides_secrets && game.loops.number().is_multiple_of(2);
    let tunnels = level
        .tunnels
        .iter()
        .enumerate()
        .filter(|(_, tunnel)| match hero.room {
            Some(_) => is_here(tunnel.entrance),
            None => by_tunnel && is_near(tunnel.entrance) && level.room_at(tunnel.exit).is_some(),
        });
    let objectives = pickups
        .map(|pickup| Objective::Catch(pickup.item))
        .chain(collectables.map(Objective::Collect));
    let mut objectives = objectives.chain(tunnels.map(|(index, _)| Objective::Enter(index)));
    let is_only_way_out =
        |objective: &Objective| hero.room.is_some() && matches!(objective, Objective::Enter(_));
    objectives
        .find(|objective| is_only_way_out(objective) || !abandoned.contains(objective))
        .unwrap_or(Objective::Finish)
}

impl Objective {
    /// Roughly how many pixels are left to go, or `None` once it is done.
    pub fn distance(self, game: &DorayakiDash) -> Option<f32> {
        let feet = game.hero.body.position;
        let head = feet + vec2(0.0, game.hero.hitbox().y);
        let distance = |from: Vec2, to: Vec2| (to - from).abs().dot(vec2(1.0, 0.8));
        match self {
            Self::Collect(cell) => match game.world.blocks.grid.get(cell) {
                Tile::Dorayaki => Some(distance(feet, cell_bottom(cell))),
                Tile::Question | Tile::ItemBlock => {
                    let above = (head.y - cell_bottom(cell).y).max(0.0);
                    Some(distance(head, cell_bottom(cell)) + above.min(TILE) * 3.0)
                }
                _ => None,
            },
            Self::Catch(item) => {
                let pickup = game
                    .world
                    .pickups
                    .list
                    .iter()
                    .find(|pickup| pickup.item == item)?;
                Some(distance(feet, pickup.body.position))
            }
            Self::Enter(tunnel) => (game.flow.state == PlayState::Playing)
                .then(|| distance(feet, game.level.tunnels[tunnel].entrance)),
            Self::Finish => {
                let above =
                    (feet.y - game.level.flagpole.y - game.ruleset.points.flagpole_height).max(0.0);
                (!game.flow.state.is_past_goal())
                    .then(|| (game.level.flagpole.x - feet.x).max(0.0) + above)
            }
        }
    }
}
