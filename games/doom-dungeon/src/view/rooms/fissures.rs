//! The cracks that run across an arena's floor when its boss is enraged.

use crate::rules::{DoomDungeon, from_xz, raised};
use crate::view::models::primitives::IDENTITY;
use shared::draw::Color;
use shared::scene::{DrawStyle, Material, Mesh, Scene, Shape};
use shared::sim::Random;
use shared::sim::math::{Vec2, progress};
use shared::ui::ease;
use std::f32::consts::TAU;

const CRACKS: u32 = 9;
const SPREAD_TICKS: f32 = 70.0;

static FISSURES: Mesh = Mesh::new(|shape| {
    let mut random = Random::new(5);
    for index in 0..CRACKS {
        let heading = TAU * index as f32 / CRACKS as f32;
        crack(shape, Vec2::ZERO, heading, 11, &mut random);
    }
});

/// It zigzags and narrows for that many stretches, and forks on the way.
fn crack(shape: &mut Shape, mut from: Vec2, heading: f32, stretches: u32, random: &mut Random) {
    let aside = Vec2::from_angle(heading).perp() * 0.016;
    for left in (0..stretches).rev() {
        let to = from + Vec2::from_angle(heading + random.between(-0.8, 0.8)) * 1.5;
        let [near, far] = [left + 1, left].map(|width| aside * width as f32);
        let corners = [from + near, to + far, to - far, from - near];
        let corners = corners.map(|corner| raised(from_xz(corner), 0.025));
        shape.quad(Material::unlit(0xffffff), IDENTITY, corners);
        if left % 3 == 2 && left > 4 {
            crack(shape, to, heading + random.between(-1.2, 1.2), 4, random);
        }
        from = to;
    }
}

#[derive(Default)]
pub struct Fissures {
    /// The tick in which the boss was first seen enraged.
    since: Option<u32>,
}

impl Fissures {
    pub fn draw(&mut self, scene: &mut Scene, game: &DoomDungeon, color: Color, alpha: f32) {
        if game.dungeon.plan.arena_pieces().is_none() {
            return;
        }
        // They outlast the boss.
        if let Some(boss) = game.horde.boss() {
            self.since = boss.is_enraged.then(|| self.since.unwrap_or(game.ticks));
        }
        if let Some(age) = self.since.and_then(|since| game.ticks.checked_sub(since)) {
            let spread = ease::out(progress(age as f32 + alpha, 0.0, SPREAD_TICKS));
            let transform = IDENTITY.stretch(spread, 1.0, spread);
            scene.add(&FISSURES, transform, DrawStyle::BACKDROP.tint(color));
        }
    }
}
