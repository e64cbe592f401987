//! A descent's rooms: their plans, their traps and pads, and the bosses' arenas.

mod arenas;
mod floors;
mod safe_spots;
mod traps;

use super::*;
use crate::rules::content::plans::DESCENT;
use crate::rules::terrain::{ColliderKind, Terrain};
use shared::sim::math::Vec3Swizzles;

impl Fixture {
    /// At the entrance of a room whose terrain has risen, and whose traps are up.
    fn in_room(room: Room, plan: Plan, wave: u32, seed: u64) -> Self {
        let mut fixture = Self::descent_of(&setup("descent", seed, DoomDungeon::EDITION), &[]);
        let dungeon = &mut fixture.game.dungeon;
        dungeon.move_to(room, plan, Reward::AnyRelic, &mut Vec::new());
        dungeon.wave = wave;
        dungeon.begin(RoomPhase::Building, &mut Vec::new());
        dungeon.rebuild_terrain();
        while !dungeon.terrain.is_still() {
            dungeon.terrain.tick();
        }
        fixture.stand_at(vec2(0.0, 14.4));
        if !room.is_boss() {
            fixture.game.dungeon.phase = RoomPhase::Fighting;
        }
        fixture.run(2);
        fixture
    }

    fn in_plan(plan: Plan, wave: u32, seed: u64) -> Self {
        Self::in_room(Room::of_wave(wave), plan, wave, seed)
    }

    /// The same with no pieces.
    fn in_bare_plan(plan: Plan, wave: u32) -> Self {
        let mut fixture = Self::in_plan(plan, wave, 1);
        fixture.build(&[]);
        fixture
    }

    fn terrain(&self) -> &Terrain {
        &self.game.dungeon.terrain
    }

    fn stand_at(&mut self, point: Vec2) {
        self.game.player.body = Body::new(self.terrain().on_ground(point));
    }

    fn fork(&self) -> Self {
        Self {
            game: self.game.clone(),
            input: self.input,
            events: Vec::new(),
            earned: BTreeSet::new(),
        }
    }

    fn has_been_hurt_by(&self, test: impl Fn(Cause) -> bool) -> bool {
        self.count(|event| matches!(event, Event::Hurt { cause, .. } if test(*cause))) > 0
    }
}

/// How far a point is from the nearest thing that nobody walks over. Ledges do not count.
fn clearance(terrain: &Terrain, point: Vec2) -> f32 {
    use ColliderKind::{Ground, Lintel, Platform};
    (terrain.colliders().iter())
        .filter(|collider| !matches!(collider.kind, Ground | Lintel | Platform))
        .map(|collider| collider.offset_to(point).length())
        .fold(f32::MAX, f32::min)
}

/// Points all over the room, that far apart.
fn lattice(spacing: f32) -> impl Iterator<Item = Vec2> {
    let count = (31.2 / spacing) as i32 + 1;
    (0..count * count)
        .map(move |index| ivec2(index % count, index / count).as_vec2() * spacing - 15.58)
}
