//! The enemies that later loops add. They tunnel up through the turf, so that none comes from
//! nothing, however much of the level a window shows.

use super::{Conduct, DorayakiDash, Enemy, Event, Tuning};
use dorayaki_level::{EnemyKind, TILE, Tile, cell_at, cell_bottom};
use shared::sim::math::{IVec2, Vec2, ivec2, vec2};

/// A batch looks for turf at this many places, outward from the safe distance.
const PLACES: u32 = 48;

#[derive(Clone)]
pub struct Reserve {
    pub waiting: u32,
    pub batch: u32,
    pub due_in: u32,
    /// -1 is behind the hero.
    pub side: f32,
    pub next_number: u32,
}

impl Reserve {
    /// For a level with `own` enemies, which have doubled `growth` times.
    pub fn new(own: u32, growth: u32, tuning: &Tuning) -> Self {
        let (waiting, loops) = ((own << growth) - own, &tuning.loops);
        Self {
            waiting,
            batch: waiting.div_ceil(loops.batches).min(loops.largest_batch),
            due_in: loops.batch_every,
            side: -1.0,
            next_number: own,
        }
    }
}

impl DorayakiDash {
    pub(super) fn send_batch(&mut self, events: &mut Vec<Event>) {
        let (reserve, loops) = (&mut self.world.reserve, &self.tuning.loops);
        if reserve.waiting == 0 || self.hero.room.is_some() {
            return;
        }
        reserve.due_in -= 1;
        if reserve.due_in > 0 {
            return;
        }
        let side = reserve.side;
        (reserve.due_in, reserve.side) = (loops.batch_every, -side);
        let room = loops.most_alive.saturating_sub(self.world.enemies.len());
        let count = room.min(reserve.batch.min(reserve.waiting) as usize);
        let places = (0..PLACES).map(|place| {
            self.hero.body.at.x + side * (loops.safe_distance + place as f32 * loops.spacing)
        });
        let burrows: Vec<_> = places.filter_map(|x| self.turf_at(x)).take(count).collect();
        for (at, delay) in burrows.into_iter().zip((0..).step_by(3)) {
            let reserve = &mut self.world.reserve;
            let number = reserve.next_number;
            (reserve.waiting, reserve.next_number) = (reserve.waiting - 1, number + 1);
            self.world.enemies.push(Enemy {
                heading: -side,
                conduct: Conduct::Burrowing(self.tuning.mice.burrowing + delay),
                ..Enemy::new(at, (number + 1).is_multiple_of(loops.shell_every), number)
            });
            events.push(Event::Burrowed { at });
        }
    }

    /// The lowest open ground at `x`, if a mouse fits there.
    pub(super) fn turf_at(&self, x: f32) -> Option<Vec2> {
        let (grid, area, size) = (&self.world.grid, self.level.outdoors, self.tuning.mice.size);
        let corner = cell_at(vec2(x, area.min.y));
        let mut column = (corner.y..=grid.size.y).map(|y| ivec2(corner.x, y));
        let open = column.find(|&cell| {
            grid.get(cell - IVec2::Y) == Tile::Ground && grid.get(cell) != Tile::Ground
        })?;
        let at = vec2(x, cell_bottom(open).y);
        let inside =
            x > area.min.x + TILE && x < area.max.x - TILE && self.level.room_at(at).is_none();
        (inside && grid.fits(at, size)).then_some(at)
    }

    /// After a lost life, the level's own survivors go home and the others wait their turn again.
    pub(super) fn recall_enemies(&mut self) {
        let reserve = &mut self.world.reserve;
        reserve.due_in = self.tuning.loops.batch_every;
        self.world.enemies.retain_mut(|enemy| {
            let home = self.level.enemies.get(enemy.number as usize);
            match home {
                Some(spawn) => {
                    *enemy = Enemy::new(
                        spawn.position,
                        spawn.kind == EnemyKind::ShellMouse,
                        enemy.number,
                    )
                }
                None => reserve.waiting += 1,
            }
            home.is_some()
        });
    }
}
