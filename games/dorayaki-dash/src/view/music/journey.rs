//! Which song goes with a run of Journey.

use super::{attic, clockwork, day, king, rooftops, time_tunnel, toy_box};
use crate::rules::{DorayakiDash, KingState, PlayState};
use dorayaki_level::{Biome, TILE};
use shared::audio::Song;

const DOORSTEP: f32 = 14.0 * TILE;

/// Deaths and gadgets come too often to interrupt it.
pub fn journey_song(game: &DorayakiDash) -> Option<&'static Song> {
    // From the checkpoint at his door, or each death in the fight would change the song twice.
    let is_at_king = game.world.king().is_some_and(|king| {
        let has_met =
            king.is_fighting() || game.world.respawn_point.x > king.arena.min.x - DOORSTEP;
        has_met && king.state != KingState::Beaten
    });
    Some(match game.level.course.biome {
        _ if game.flow.state == PlayState::Cleared => &toy_box::TOY_BOX,
        _ if game.flow.state.is_past_goal() => return None,
        _ if game.hero.room.is_some() => &clockwork::CLOCKWORK,
        _ if is_at_king => &king::KING,
        Biome::Meadow => &day::NOON,
        Biome::Rooftops => &rooftops::ROOFTOPS,
        Biome::Attic => &attic::ATTIC,
        Biome::TimeTunnel => &time_tunnel::TIME_TUNNEL,
    })
}
