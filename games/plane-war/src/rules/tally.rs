//! What the challenges and the results remember of a run. It shapes nothing, and is in no checksum.

use super::body::FIELD_SIZE;
use super::enemies::EnemyKind;
use super::events::Event;
use super::items::ItemKind;

/// What can cost a life.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hazard {
    Enemy(EnemyKind),
    Item(ItemKind),
    Bullet,
}

#[derive(Clone, Default)]
pub struct Tally {
    /// The guns fire by themselves, so what they hit before the hero has moved is no deed.
    pub has_moved: bool,
    pub last_hazard: Option<Hazard>,
    pub lives_lost: u32,
    pub bombs_used: u32,
    /// Whether a plane has been shot down in the left third of the field, and in the right.
    pub has_kill_on_side: [bool; 2],
    /// Kills since a plane last got past or hit the hero.
    pub kill_streak: u32,
    /// Grazes since a life was last lost.
    pub graze_streak: u32,
    /// Of the latest boss: the tick of its warning, and whether it has cost a life or a bomb.
    pub boss_announced_at: u32,
    pub boss_has_cost: bool,
}

impl Tally {
    pub(super) fn record(&mut self, event: Event, now: u32) {
        match event {
            Event::Destroyed { at, points, .. } if points > 0 && self.has_moved => {
                let third = FIELD_SIZE.x / 3.0;
                self.has_kill_on_side[0] |= at.x < third;
                self.has_kill_on_side[1] |= at.x > 2.0 * third;
                self.kill_streak += 1;
            }
            Event::Grazed { .. } if self.has_moved => self.graze_streak += 1,
            Event::LifeLost { .. } => {
                self.lives_lost += 1;
                self.kill_streak = 0;
                self.graze_streak = 0;
                self.boss_has_cost = true;
            }
            Event::BombDropped { .. } => {
                self.bombs_used += 1;
                self.boss_has_cost = true;
            }
            Event::BossApproaching => {
                self.boss_announced_at = now;
                self.boss_has_cost = false;
            }
            _ => {}
        }
    }
}
