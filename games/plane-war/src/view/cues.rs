//! Which sound an event plays, and which song goes with the state of the game.

use super::enemies::EnemyStyle;
use super::items::RewardStyle;
use super::sounds;
use super::stages::{self, StageStyle};
use crate::rules::{Event, FIELD_SIZE, PlaneWar, StagePhase};
use shared::audio::{Audio, Placement, Song};
use shared::sim::math::Vec2;

pub fn play(game: &PlaneWar, event: Event, audio: &mut Audio) {
    let sound = match event {
        Event::Fired => &sounds::SHOT,
        Event::Hit { .. } => &sounds::HIT,
        Event::Destroyed { kind, .. } => EnemyStyle::of(kind, stages::current(game)).death.sound,
        Event::Exploded { .. } => &sounds::MEDIUM_EXPLOSION,
        Event::Rewarded { reward, .. } => RewardStyle::of(reward).sound,
        Event::LifeLost { .. } => &sounds::HURT,
        Event::EnemyFired => &sounds::ENEMY_SHOT,
        Event::Grazed { .. } => &sounds::GRAZE,
        Event::BombDropped { .. } => &sounds::BOMB,
        Event::BossApproaching | Event::BossEscaped => &sounds::ALARM,
        Event::BossEnraged { .. } => &sounds::LARGE_EXPLOSION,
        Event::StageCleared { .. } => &sounds::FANFARE,
        _ => return,
    };
    match source(event) {
        Some(at) => audio.play_at(sound, Placement::on_screen(at.x, 0.0, FIELD_SIZE.x)),
        None => audio.play(sound),
    }
    if matches!(event, Event::LifeLost { .. }) && game.world.hero.lives == 0 {
        audio.play(&sounds::GAME_OVER);
    }
}

/// What happens to the hero has none, so that it is never lost among the explosions.
fn source(event: Event) -> Option<Vec2> {
    match event {
        Event::Hit { at }
        | Event::Destroyed { at, .. }
        | Event::Exploded { at }
        | Event::Grazed { at } => Some(at),
        _ => None,
    }
}

pub fn song(game: &PlaneWar) -> Option<&'static Song> {
    let style = StageStyle::of(stages::current(game));
    match game.arcade().map(|spawner| spawner.phase) {
        Some(StagePhase::Warning | StagePhase::Cleared | StagePhase::Escaped) => None,
        Some(StagePhase::Boss) => Some(style.boss_song),
        _ => Some(style.song),
    }
}

/// The sky fills, or the last life is at stake.
pub fn danger(game: &PlaneWar) -> f32 {
    let world = &game.world;
    let sky = world.enemies.len() as f32 * 0.09 + world.bullets.len() as f32 * 0.012;
    let floor = (game.fight()).map_or(0.0, |fight| 0.4 + 0.2 * fight.phase as f32);
    sky.max(floor) + 0.3 * f32::from(world.hero.lives == 1)
}
