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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Death, Light, Size};
    use shared::audio::testing::check_tune;
    use shared::sim::{Rules, Setup};

    fn level(number: usize) -> DorayakiDash {
        let mut setup = Setup::new::<DorayakiDash>("journey", 1);
        setup.set_option(&crate::rules::modes::LEVEL, number - 1);
        DorayakiDash::start(&setup).unwrap()
    }

    fn plays(game: &DorayakiDash, song: &Song) -> bool {
        journey_song(game).is_some_and(|it| std::ptr::eq(it, song))
    }

    static WORLDS: [&Song; 3] = [
        &rooftops::ROOFTOPS,
        &attic::ATTIC,
        &time_tunnel::TIME_TUNNEL,
    ];

    #[test]
    fn each_world_has_90_seconds_of_music_with_layers() {
        for song in WORLDS {
            check_tune(song, 90.0, 2);
        }
        check_tune(&king::KING, 40.0, 1);
    }

    #[test]
    fn a_worlds_song_goes_on_through_the_big_light_and_a_death() {
        for number in 1..=12 {
            let mut game = level(number);
            let song = WORLDS[(number - 1) / 4];
            game.hero.gadgets.light = Some(Light {
                size: Size::Big,
                ticks_left: 60,
            });
            assert!(plays(&game, song), "level {number}");
            game.flow.state = PlayState::Dying(Death::Pit);
            assert!(plays(&game, song), "level {number}");
        }
    }

    #[test]
    fn the_kings_song_plays_from_the_last_checkpoint_until_he_is_beaten() {
        for (number, song) in [4, 8, 12].into_iter().zip(WORLDS) {
            let mut game = level(number);
            game.world.respawn_point = *game.level.checkpoints.last().unwrap();
            assert!(plays(&game, &king::KING), "level {number}");
            let machinery = game.world.machinery.as_mut().unwrap();
            machinery.king.as_mut().unwrap().state = KingState::Beaten;
            assert!(plays(&game, song), "level {number}");
        }
    }
}
