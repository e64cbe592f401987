//! Mice and shells, and how they move.

use super::{Body, DorayakiDash, Event};
use dorayaki_level::TILE;
use shared::sim::math::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enemy {
    pub body: Body,
    /// -1 or 1.
    pub heading: f32,
    pub has_shell: bool,
    pub conduct: Conduct,
    /// Counts up through a loop. The level's own mice come first.
    pub number: u32,
    /// Ticks in which it and the hero leave each other alone.
    pub(super) truce: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Conduct {
    /// It waits in plain view until the hero is near.
    Standing,
    /// Under the turf, from which it leaps in this many ticks.
    Burrowing(u32),
    Running,
    StillShell,
    SlidingShell {
        victims: u32,
    },
    /// It is removed at the end of the tick.
    Gone,
}

impl Enemy {
    pub(super) fn new(at: Vec2, has_shell: bool, number: u32) -> Self {
        Self {
            body: Body::standing(at),
            heading: -1.0,
            has_shell,
            conduct: Conduct::Standing,
            number,
            truce: 0,
        }
    }

    /// Whether it can touch and be touched.
    pub fn is_out(&self) -> bool {
        !matches!(self.conduct, Conduct::Burrowing(_) | Conduct::Gone)
    }

    pub fn is_live_mouse(&self) -> bool {
        matches!(self.conduct, Conduct::Standing | Conduct::Running)
    }
}

impl DorayakiDash {
    pub(super) fn move_enemies(&mut self, events: &mut Vec<Event>) {
        let (mice, grid, pace) = (
            &self.tuning.mice,
            &self.world.grid,
            self.multiplier() as f32,
        );
        for enemy in &mut self.world.enemies {
            let (room, body) = (self.level.room_at(enemy.body.at), &mut enemy.body);
            // What is not where the hero is waits for him.
            if room != self.hero.room && self.hero.room.is_some() {
                continue;
            }
            enemy.truce = enemy.truce.saturating_sub(1);
            let speed = match enemy.conduct {
                Conduct::Standing
                    if room == self.hero.room
                        && (body.at.x - self.hero.body.at.x).abs() < mice.wake_within =>
                {
                    enemy.conduct = Conduct::Running;
                    continue;
                }
                Conduct::Burrowing(0) => {
                    (enemy.conduct, body.velocity.y, body.grounded) =
                        (Conduct::Running, mice.leap, false);
                    continue;
                }
                Conduct::Burrowing(ticks) => {
                    enemy.conduct = Conduct::Burrowing(ticks - 1);
                    continue;
                }
                Conduct::Standing | Conduct::Gone => continue,
                Conduct::Running => mice.speed,
                Conduct::StillShell => 0.0,
                Conduct::SlidingShell { .. } => mice.shell_speed,
            };
            let area = self.level.bounds(room);
            body.velocity.x = enemy.heading * speed * pace;
            if body.slide(grid, mice.size, body.velocity.x, area) {
                enemy.heading = -enemy.heading;
                if enemy.conduct != Conduct::Running {
                    events.push(Event::ShellRebounded { at: body.at });
                }
            }
            let stood = body.grounded;
            body.fall(grid, mice.size, self.tuning);
            if stood && !body.grounded && enemy.conduct == Conduct::Running {
                body.velocity.y = mice.hop;
            }
            if body.at.y < area.min.y - TILE {
                enemy.conduct = Conduct::Gone;
            }
        }
        (0..self.world.enemies.len()).for_each(|shell| self.bowl_over(shell, events));
    }

    fn bowl_over(&mut self, shell: usize, events: &mut Vec<Event>) {
        let Enemy {
            body,
            heading,
            conduct: Conduct::SlidingShell { mut victims },
            ..
        } = self.world.enemies[shell]
        else {
            return;
        };
        let size = self.tuning.mice.size;
        for index in (0..self.world.enemies.len()).filter(|&index| index != shell) {
            let victim = self.world.enemies[index];
            if victim.is_out() && body.meets(size, &victim.body, size) {
                self.defeat(index, heading, events);
                self.award_link(
                    self.tuning.points.shell_victims,
                    victims,
                    victim.body.at,
                    events,
                );
                victims += 1;
            }
        }
        self.world.enemies[shell].conduct = Conduct::SlidingShell { victims };
    }

    /// With no points.
    pub(super) fn defeat(&mut self, index: usize, heading: f32, events: &mut Vec<Event>) {
        let enemy = &mut self.world.enemies[index];
        events.push(Event::Defeated {
            enemy: *enemy,
            heading,
        });
        enemy.conduct = Conduct::Gone;
        self.kills += 1;
    }

    /// By a wave, a bump from below or the big hero's touch.
    pub(super) fn knock_out(&mut self, index: usize, heading: f32, events: &mut Vec<Event>) {
        let (enemy, points) = (self.world.enemies[index], &self.tuning.points);
        self.defeat(index, heading, events);
        self.award(
            if enemy.has_shell {
                points.shell_mouse
            } else {
                points.mouse
            },
            enemy.body.at,
            events,
        );
    }
}
