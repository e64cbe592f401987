//! Which sound an event plays, and which song goes with the state of the game.

use super::enemies::EnemyStyle;
use super::items::RewardStyle;
use super::stages::{self, StageStyle};
use super::{music, sounds};
use crate::rules::{Event, PlaneWar, StagePhase};
use shared::audio::{Audio, Song};

pub fn play(game: &PlaneWar, event: Event, audio: &mut Audio) {
    audio.play(match event {
        Event::Fired => &sounds::SHOT,
        Event::Hit { .. } => &sounds::HIT,
        Event::Destroyed { kind, .. } => EnemyStyle::of(kind, stages::current(game)).death.sound,
        Event::Exploded { .. } => &sounds::MEDIUM_EXPLOSION,
        Event::Rewarded { reward, .. } => RewardStyle::of(reward).sound,
        Event::LifeLost { .. } => &sounds::HURT,
        Event::EnemyFired => &sounds::ENEMY_SHOT,
        Event::Grazed { .. } => &sounds::GRAZE,
        Event::BombDropped { .. } => &sounds::BOMB,
        Event::BossApproaching => &sounds::ALARM,
        Event::BossEnraged { .. } => &sounds::LARGE_EXPLOSION,
        Event::StageCleared { .. } => &sounds::FANFARE,
        Event::BulletCleared { .. } => return,
    });
    if matches!(event, Event::LifeLost { .. }) && game.world.hero.lives == 0 {
        audio.play(&sounds::GAME_OVER);
    }
}

pub fn song(game: &PlaneWar) -> Option<&'static Song> {
    match game.arcade().map(|spawner| spawner.phase) {
        Some(StagePhase::Warning | StagePhase::Cleared) => None,
        Some(StagePhase::Boss(_)) => Some(&music::BOSS),
        _ => Some(StageStyle::of(stages::current(game)).song),
    }
}
