//! The player's bullets, and what they meet.

use super::geometry::Path;
use super::{DT, DoomDungeon, Event, Events, Weapon};
use shared::sim::math::{Vec3, Vec3Swizzles};

const RANGE: f32 = 50.0;

#[derive(Clone, Copy)]
pub struct Bullet {
    pub weapon: Weapon,
    pub at: Vec3,
    pub way: Vec3,
    pub damage: f32,
    pub flown: f32,
}

/// What a path meets first. Enemies go by their indices.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Terrain,
    Head(usize),
    Body(usize),
}

impl DoomDungeon {
    /// With the share of the path that lies before it.
    pub(super) fn first_mark(&self, path: Path) -> Option<(f32, Mark)> {
        let enemies = self
            .enemies
            .iter()
            .enumerate()
            .filter(|(_, enemy)| enemy.is_alive());
        let marks = enemies.filter_map(|(index, enemy)| {
            let breed = enemy.breed(self.tuning);
            // A head is sunk between the shoulders, and still counts wherever it shows.
            let head = path
                .to_ball(enemy.head(self.tuning), breed.head_radius)
                .map(|share| (share, Mark::Head(index)));
            head.or_else(|| {
                Some((
                    path.to_column(
                        enemy.feet(self.tuning),
                        breed.radius,
                        breed.head.0 - breed.head_radius / 2.0,
                    )?,
                    Mark::Body(index),
                ))
            })
        });
        let terrain = self
            .terrain
            .first_hit(path)
            .map(|share| (share, Mark::Terrain));
        marks.chain(terrain).min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// Whether a shot this way would hit an enemy.
    pub(crate) fn is_on_target(&self, way: Vec3) -> bool {
        self.first_mark(Path {
            from: self.eye(),
            step: way * RANGE,
        })
        .is_some_and(|mark| mark.1 != Mark::Terrain)
    }

    pub(super) fn move_bullets(&mut self, events: &mut Events) {
        for index in 0..self.bullets.len() {
            let Bullet {
                weapon,
                at: from,
                way,
                damage,
                flown,
            } = self.bullets[index];
            let spec = self.arsenal.spec(weapon);
            let path = Path {
                from,
                step: way * spec.bullet_speed * DT,
            };
            let mark = self.first_mark(path);
            let to = path.point(mark.map_or(1.0, |mark| mark.0));
            (self.bullets[index].at, self.bullets[index].flown) =
                (to, mark.map_or(flown + spec.bullet_speed * DT, |_| RANGE));
            events.push(Event::Flew {
                weapon,
                from,
                to,
                flown,
            });
            self.sever_tongues(Path::between(from, to), events);
            match mark.map(|mark| mark.1) {
                Some(Mark::Terrain) => events.push(Event::Ricocheted { at: to }),
                Some(mark @ (Mark::Head(enemy) | Mark::Body(enemy))) => {
                    let in_head = mark == Mark::Head(enemy);
                    self.tally.hits += 1;
                    self.tally.headshots += u32::from(in_head);
                    let damage = damage
                        * if in_head {
                            self.tuning.handling.head_factor
                        } else {
                            1.0
                        };
                    self.wound(
                        enemy,
                        damage,
                        (to, in_head),
                        way.xz() * spec.knock_back,
                        events,
                    );
                }
                None => {}
            }
        }
        self.bullets.retain(|bullet| bullet.flown < RANGE);
    }
}
