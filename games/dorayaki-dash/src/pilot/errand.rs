//! What the pilot wants next.

use crate::rules::{DorayakiDash, Item, Scene};
use dorayaki_level::{TILE, Tile, cell_at, cell_bottom};
use shared::sim::math::{IVec2, Vec2, ivec2, vec2};

/// How many columns behind and ahead of the hero it looks.
const BEHIND: i32 = 3;
const AHEAD: i32 = 9;
/// With less than this on the clock it makes straight for the goal.
const HURRY: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Errand {
    /// Open the block, or eat the dorayaki, in this cell.
    Empty(IVec2),
    Catch(Item),
    Enter(usize),
    Finish,
}

pub fn choose(game: &DorayakiDash, discreet: bool, given_up: &[Errand]) -> Errand {
    let (level, hero) = (&game.level, &game.hero);
    let is_here = |point: Vec2| level.room_at(point) == hero.room;
    let is_near = |point: Vec2| {
        is_here(point)
            && (-2 * BEHIND..AHEAD).contains(&(cell_at(point).x - cell_at(hero.body.at).x))
    };
    // Crowds leave no time for treats.
    let at_leisure = game.time_left() > HURRY && game.loop_number() <= 2;

    let pickups = game
        .world
        .pickups
        .iter()
        .filter(|pickup| at_leisure && is_near(pickup.body.at));
    let column = cell_at(hero.body.at).x;
    let cells = (column - BEHIND..column + AHEAD)
        .flat_map(|x| (0..level.grid.size.y).map(move |y| ivec2(x, y)));
    let treats = cells.filter(|&cell| {
        at_leisure
            && is_here(cell_bottom(cell))
            && match game.world.grid.get(cell) {
                Tile::Question | Tile::Dorayaki => true,
                Tile::ItemBlock => !discreet,
                _ => false,
            }
    });
    // It goes over the top in one loop, and by the tunnel in the next.
    let by_tunnel = !discreet && game.loop_number().is_multiple_of(2);
    let tunnels = level
        .tunnels
        .iter()
        .enumerate()
        .filter(|(_, tunnel)| match hero.room {
            Some(_) => is_here(tunnel.entrance),
            None => by_tunnel && is_near(tunnel.entrance) && level.room_at(tunnel.exit).is_some(),
        });
    let errands = pickups
        .map(|pickup| Errand::Catch(pickup.item))
        .chain(treats.map(Errand::Empty));
    let mut errands = errands.chain(tunnels.map(|(index, _)| Errand::Enter(index)));
    let is_only_way_out =
        |errand: &Errand| hero.room.is_some() && matches!(errand, Errand::Enter(_));
    errands
        .find(|errand| is_only_way_out(errand) || !given_up.contains(errand))
        .unwrap_or(Errand::Finish)
}

impl Errand {
    /// Roughly how many pixels are left to go, or `None` once it is done.
    pub fn distance(self, game: &DorayakiDash) -> Option<f32> {
        let feet = game.hero.body.at;
        let head = feet + vec2(0.0, game.hero.extent(game.tuning).y);
        let apart = |from: Vec2, to: Vec2| (to - from).abs().dot(vec2(1.0, 0.8));
        match self {
            Self::Empty(cell) => match game.world.grid.get(cell) {
                Tile::Dorayaki => Some(apart(feet, cell_bottom(cell))),
                Tile::Question | Tile::ItemBlock => {
                    let above = (head.y - cell_bottom(cell).y).max(0.0);
                    Some(apart(head, cell_bottom(cell)) + above.min(TILE) * 3.0)
                }
                _ => None,
            },
            Self::Catch(item) => {
                let pickup = game
                    .world
                    .pickups
                    .iter()
                    .find(|pickup| pickup.item == item)?;
                Some(apart(feet, pickup.body.at))
            }
            Self::Enter(tunnel) => (game.scene == Scene::Playing)
                .then(|| apart(feet, game.level.tunnels[tunnel].entrance)),
            Self::Finish => {
                let above =
                    (feet.y - game.level.flagpole.y - game.tuning.points.pole_height).max(0.0);
                (!game.scene.is_past_goal())
                    .then(|| (game.level.flagpole.x - feet.x).max(0.0) + above)
            }
        }
    }
}
