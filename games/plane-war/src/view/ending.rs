//! What ended a run, in words.

use super::stages::{self, StageStyle};
use super::strings::{self, endings as text};
use crate::rules::{EnemyKind, Hazard, ItemKind, PlaneWar};
use shared::sim::{Outcome, Rules};

pub fn describe(game: &PlaneWar) -> Option<String> {
    let world = &game.world;
    let sentence = match game.outcome() {
        Outcome::Unfinished => return None,
        Outcome::Won => text::WON,
        Outcome::Lost if world.hero.lives > 0 => strings::ESCAPED,
        Outcome::Lost => match world.tally.last_hazard? {
            Hazard::Enemy(EnemyKind::Small) => text::SMALL,
            Hazard::Enemy(EnemyKind::Medium) => text::MEDIUM,
            Hazard::Enemy(EnemyKind::Large) => text::LARGE,
            Hazard::Enemy(EnemyKind::Dart) => text::DART,
            Hazard::Enemy(EnemyKind::Gyro) => text::GYRO,
            Hazard::Enemy(_) => text::BOSS,
            Hazard::Item(ItemKind::Bomb) => text::BOMB,
            Hazard::Item(ItemKind::Pack | ItemKind::Pickup(_)) => text::PACK,
            Hazard::Bullet if world.boss().is_some() => text::BOSS_BULLET,
            Hazard::Bullet => text::BULLET,
        },
    };
    let boss = StageStyle::of(stages::current(game)).boss_name;
    Some(sentence.with(boss.get()))
}
