//! The dust, crumbs and sparks of what only Journey has.

use super::emitter::{Emitter, PARTICLE_STYLE};
use super::recent::RecentEvents;
use crate::rules::{DorayakiDash, Event, KingEvent, KingState, PlayState, Size};
use crate::view::animations::SOARING_SPEED;
use crate::view::models::parts;
use crate::view::specs::{BALLOON, EJECT_TICKS, EnemyView};
use crate::view::theme::GOLD;
use crate::view::units::in_tiles;
use dorayaki_level::{TILE, cell_center};
use shared::draw::{Color, WHITE};
use shared::scene::Vec3;

pub fn tick(emitter: &mut Emitter, game: &DorayakiDash, recent: &RecentEvents) {
    if game.journey.is_some() && game.hero.body.velocity.y > SOARING_SPEED {
        emitter.puffs(in_tiles(game.hero.body.position), 1, 0.005, 0.16);
    }
    let Some(king) = game.world.king() else {
        return;
    };
    let feet = in_tiles(king.body.position);
    let ticks = recent.age_of(Event::King(KingEvent::Beaten));
    match king.state {
        KingState::Charging if game.flow.state == PlayState::Playing && king.ticks % 2 == 0 => {
            emitter.puffs(feet + Vec3::new(-king.heading, 0.25, 0.3), 1, 0.02, 0.3);
        }
        KingState::Beaten if ticks == EJECT_TICKS => {
            emitter.puffs(feet + Vec3::Y, 14, 0.14, 0.55);
            emitter.confetti(feet + Vec3::Y, 50);
        }
        KingState::Beaten if ticks < EJECT_TICKS && ticks % 8.0 == 0.0 => {
            let spot = feet + Vec3::Y + emitter.random.within_cube();
            emitter.stars(spot, 6, GOLD);
        }
        _ => {}
    }
}

/// Returns how hard it shakes the screen.
pub fn on_event(emitter: &mut Emitter, game: &DorayakiDash, event: Event) -> f32 {
    let middle = |cell| in_tiles(cell_center(cell));
    let king = game.world.king().map_or(Vec3::ZERO, |king| {
        in_tiles(king.body.position) + Vec3::Y * king.spec.hitbox.y / TILE * 0.75
    });
    let mut scraps = |at: Vec3, count, size, color: Color| {
        emitter.spray(&parts::CRUMB, PARTICLE_STYLE.tint(color), at, count, size);
    };
    match event {
        Event::Cracked(cell) => scraps(middle(cell), 3, 0.07, WHITE),
        Event::Crumbled(cell) => scraps(middle(cell), 7, 0.2, WHITE),
        Event::Splatted { at } => scraps(in_tiles(at), 5, 0.12, GOLD),
        Event::Defeated { enemy, .. } if EnemyView::of(enemy.kind).remains.is_some() => {
            scraps(in_tiles(enemy.position) + Vec3::Y, 7, 0.13, BALLOON);
        }
        Event::Sprang(cell) => emitter.stars(middle(cell) + Vec3::Y * 0.6, 6, WHITE),
        Event::Hopped { at } => emitter.puffs(in_tiles(at), 2, 0.03, 0.12),
        Event::Deflected { at } => emitter.stars(in_tiles(at) + Vec3::Y * 0.6, 4, WHITE),
        Event::Golden { at, .. } => emitter.confetti(in_tiles(at), 30),
        Event::Broke(cell) if game.hero.size == Size::Big => {
            emitter.puffs(middle(cell), 3, 0.09, 0.42);
        }
        Event::Landed { .. } if game.hero.size == Size::Big => {
            emitter.puffs(in_tiles(game.hero.body.position), 8, 0.14, 0.3);
        }
        Event::King(KingEvent::Hit | KingEvent::Beaten) => {
            scraps(king, 8, 0.2, BALLOON);
            emitter.stars(king, 12, GOLD);
        }
        Event::King(KingEvent::Crashed) => emitter.puffs(king, 8, 0.1, 0.4),
        _ => {}
    }
    match event {
        Event::King(KingEvent::Hit | KingEvent::Beaten | KingEvent::Crashed) => 9.0,
        Event::Broke(_) if game.hero.size == Size::Big => 7.0,
        Event::King(KingEvent::Woke) => 5.0,
        Event::Switched(_) | Event::Deflected { .. } | Event::Sprang(_) => 2.5,
        _ => 0.0,
    }
}
