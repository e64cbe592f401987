//! Keeps dangers in view: the HUD fades for them, and a sign tells of one under the player's feet.

use crate::rules::{DoomDungeon, Enemy, from_xz, raised};
use crate::view::camera::CameraFrame;
use crate::view::palette::{BAD, THEME};
use crate::view::world::blast_zones;
use shared::draw::{Canvas, Rect, WHITE, centered};
use shared::scene::Vec3;
use shared::sim::math::{Vec2, vec2};
use shared::ui::hud;

/// Half the size of what an enemy throws, in metres.
const HAZARD_RADIUS: f32 = 0.6;
const LOOK_AHEAD_SECONDS: f32 = 0.6;
const SIGN_RADIUS: f32 = 15.0;

pub fn keep_in_view(game: &DoomDungeon, camera: &CameraFrame, canvas: &mut Canvas) {
    let half_height = canvas.viewport().area.h / 2.0;
    let mut keep = |center: Vec3, half_size: Vec2| {
        if let Some(on_screen) = camera.project(center) {
            let units_per_metre = half_height / camera.tan_half_fov / center.distance(camera.eye);
            canvas.keep_in_view(centered(on_screen, 2.0 * half_size * units_per_metre));
        }
    };
    // By its head, which may show over a low wall.
    let is_seen = |enemy: &&Enemy| {
        game.dungeon
            .terrain
            .is_clear(camera.eye, enemy.head(game.ruleset))
    };
    for enemy in game.horde.alive().filter(is_seen) {
        let half_height = (enemy.spec.head_height + enemy.spec.head_radius) / 2.0;
        keep(
            raised(enemy.body.position, enemy.altitude + half_height),
            vec2(enemy.spec.radius, half_height),
        );
    }
    for hazard in &game.hazards.list {
        keep(hazard.position, Vec2::splat(HAZARD_RADIUS));
    }
}

/// How near the first blast is that would catch the player where he stands, from 0 to 1.
fn underfoot(game: &DoomDungeon) -> Option<f32> {
    // A descent's blasts are put in his way, where he may not be looking.
    let lead = game
        .ruleset
        .descent
        .as_ref()
        .map_or(0.0, |_| LOOK_AHEAD_SECONDS);
    let step = from_xz(game.player.velocity) * lead;
    let round_him = blast_zones(game, 1.0).filter(|zone| {
        [zone.center, zone.center - step]
            .into_iter()
            .any(|center| game.player.distance_to(center) < zone.radius)
    });
    round_him.map(|zone| zone.progress).max_by(f32::total_cmp)
}

/// A ring on the floor is below the view of whoever stands in it.
pub fn draw_sign(game: &DoomDungeon, canvas: &mut Canvas) {
    let Some(progress) = underfoot(game) else {
        return;
    };
    let area = canvas.viewport().area;
    let foot = Rect {
        y: area.h * 0.75,
        h: area.h * 0.25,
        ..area
    };
    canvas.rect(
        foot,
        (BAD.with_alpha(0.0), BAD.with_alpha(0.35 + 0.35 * progress)),
    );
    let center = area.center() + vec2(0.0, 52.0);
    canvas.ring(center, SIGN_RADIUS + 5.0, 7.0, 1.0, THEME.ink);
    canvas.ring(center, SIGN_RADIUS + 5.0, 3.5, 1.0 - progress, WHITE);
    hud::danger_sign(canvas, center, SIGN_RADIUS, &THEME);
}

#[test]
fn each_shell_and_leap_that_hurts_a_player_who_stands_still_has_had_its_sign() {
    use crate::rules::{Act, Attack, Cause, Cheat, Event, Input};
    use shared::sim::{Rules, Setup, seconds};
    for (act, attack) in [(Act::Incinerator, Attack::Shell), (Act::Nest, Attack::Leap)] {
        let mut game = DoomDungeon::start(&Setup::new::<DoomDungeon>("descent", 1)).unwrap();
        let mut events = Vec::new();
        let cheat = Some(Cheat::BossRoom(act));
        game.tick(
            Input {
                cheat,
                ..Input::default()
            },
            &mut events,
        );
        let (mut hits, mut ticks_shown) = (0, 0);
        for _ in 0..seconds(120.0) {
            game.player.health = game.ruleset.health.max;
            game.player.body.position = Vec3::Z * 12.0;
            game.horde.list.truncate(1);
            ticks_shown = underfoot(&game).map_or(0, |_| ticks_shown + 1);
            events.clear();
            // The last boss's room deals its cards first.
            let choice = Some(0);
            game.tick(
                Input {
                    choice,
                    ..Input::default()
                },
                &mut events,
            );
            let is_hit = |event: &Event| matches!(event, Event::Hurt { cause: Cause::Attack(_, it), .. } if *it == attack);
            if events.iter().any(is_hit) {
                hits += 1;
                assert!(
                    ticks_shown > seconds(1.0),
                    "{attack:?}: only {ticks_shown} ticks"
                );
            }
        }
        assert!(hits > 0, "{attack:?}");
    }
}

#[test]
fn a_blast_that_hurts_a_player_who_stands_still_has_had_its_sign() {
    use crate::rules::{Act, Cheat, Event, HazardKind, Input};
    use shared::sim::{Rules, Setup, seconds};
    let mut game = DoomDungeon::start(&Setup::new::<DoomDungeon>("classic", 1)).unwrap();
    let mut events = Vec::new();
    for cheat in [Cheat::BossRoom(Act::ALL[0]), Cheat::God] {
        game.tick(
            Input {
                cheat: Some(cheat),
                ..Input::default()
            },
            &mut events,
        );
    }
    let mut rocks = 0;
    let mut ticks_shown = 0;
    for _ in 0..seconds(90.0) {
        // He backs away, so that the boss has to throw.
        game.player.body.position.x = if game.ticks / 400 % 2 == 0 {
            11.0
        } else {
            -11.0
        };
        ticks_shown = underfoot(&game).map_or(0, |_| ticks_shown + 1);
        events.clear();
        game.tick(Input::default(), &mut events);
        for event in &events {
            if let Event::Burst {
                danger: HazardKind::Rock,
                at,
            } = *event
                && game.player.distance_to(at) < 1.5
            {
                rocks += 1;
                assert!(ticks_shown > seconds(0.7), "only {ticks_shown} ticks");
            }
        }
    }
    assert!(rocks > 0);
    assert_eq!(
        underfoot(&DoomDungeon::start(&Setup::new::<DoomDungeon>("classic", 1)).unwrap()),
        None
    );
}
