//! Signs for dangers that the picture alone does not show in time: a mouse that is about to run
//! into view, and what lies under a flier.

use super::camera::CameraFrame;
use super::floors::floor_under;
use super::theme::{OUTLINE, THEME};
use super::units::in_tiles;
use super::wind;
use crate::rules::{Body, DorayakiDash, Enemy, EnemyState, PlayState};
use dorayaki_level::{Direction, TILE};
use shared::draw::{Canvas, Rect, WHITE};
use shared::scene::{Vec3, vec3};
use shared::sim::math::{progress, vec2};
use shared::sim::seconds;
use shared::ui::hud;

/// A mouse is announced this long before it would meet the hero.
const NOTICE_TICKS: f32 = seconds(1.5) as f32;
/// In tiles. One that is further over or under him will not meet him.
const SAME_LEVEL: f32 = 3.0;
/// In tiles. From lower down, where he will land is plain.
const HIGH: f32 = 2.5;
const LAST_FLIGHT_TICKS: u32 = seconds(1.2);
const SIGN_RADIUS: f32 = 12.0;
const DOT_SPACING: f32 = 14.0;

/// Fades whatever would cover the hero, a mouse or the King.
pub fn keep_in_view(game: &DorayakiDash, hero: Vec3, camera: &CameraFrame, canvas: &mut Canvas) {
    canvas.keep_in_view(camera.bounds_of(hero, game.hero.hitbox()));
    for enemy in enemies(game).filter(|enemy| is_in_view(enemy, camera.visible)) {
        canvas.keep_in_view(camera.bounds_of(in_tiles(enemy.body.position), enemy.spec.hitbox));
    }
    if let Some(king) = game.world.king().filter(|king| king.is_fighting()) {
        canvas.keep_in_view(camera.bounds_of(in_tiles(king.body.position), king.spec.hitbox));
    }
}

pub fn draw(game: &DorayakiDash, hero: Vec3, camera: &CameraFrame, canvas: &mut Canvas) {
    if game.flow.state != PlayState::Playing {
        return;
    }
    let safe = canvas.viewport().safe;
    for side in [-1.0, 1.0] {
        if let Some((mouse, ticks)) = first_to_come(game, side, camera.visible) {
            let x = safe.center().x + side * (safe.w / 2.0 - SIGN_RADIUS - 6.0);
            let y = camera
                .projection
                .project(in_tiles(mouse.position) + Vec3::Y * 1.6)
                .y;
            canvas.faded(
                progress(ticks, NOTICE_TICKS, NOTICE_TICKS - 12.0),
                |canvas| hud::danger_sign(canvas, vec2(x, y), SIGN_RADIUS, &THEME),
            );
        }
    }
    if game.hero.is_flying() || hero.y - camera.ground_y > HIGH && !game.hero.body.grounded {
        draw_plumb_line(game, hero, camera, canvas);
    }
}

fn enemies(game: &DorayakiDash) -> impl Iterator<Item = &Enemy> {
    let all = game.world.enemies.alive.iter();
    all.filter(|enemy| {
        game.level.room_at(enemy.body.position) == game.hero.room
            && !matches!(enemy.state, EnemyState::Away { .. })
    })
}

fn is_in_view(enemy: &Enemy, visible: Rect) -> bool {
    (visible.x..visible.right()).contains(&(enemy.body.position.x / TILE))
}

/// Of those out of view on a side of the hero, -1 or 1, with the ticks until they would meet.
fn first_to_come(game: &DorayakiDash, side: f32, visible: Rect) -> Option<(Body, f32)> {
    let hero = game.hero.body;
    let meeting = |enemy: &Enemy| {
        let apart = enemy.body.position - hero.position;
        let closing = (hero.velocity.x - enemy.body.velocity.x) * side;
        let is_coming = apart.x * side > 0.0 && apart.y.abs() < SAME_LEVEL * TILE && closing > 0.0;
        let is_moving = match enemy.state {
            // Journey's keep to their own ledges, and its camera shows those in time.
            EnemyState::Running => game.journey.is_none(),
            state => matches!(state, EnemyState::SlidingShell { .. }),
        };
        (is_coming && is_moving && !is_in_view(enemy, visible))
            .then(|| (enemy.body, apart.x.abs() / closing))
    };
    let soon = enemies(game)
        .filter_map(meeting)
        .filter(|it| it.1 < NOTICE_TICKS);
    soon.min_by(|a, b| a.1.total_cmp(&b.1))
}

/// Dots from his feet to where he would land, or to a sign if that is a pit.
fn draw_plumb_line(game: &DorayakiDash, hero: Vec3, camera: &CameraFrame, canvas: &mut Canvas) {
    let landing = floor_under(game, game.hero.body.position / TILE);
    // Most of Journey lies over pits, so there one is news only when the copter is about to stop.
    let is_running_out = (1..LAST_FLIGHT_TICKS).contains(&game.hero.gadgets.flight_ticks);
    let is_held_up = wind::on_hero(game) == Some(Direction::Up);
    if game.journey.is_some() && landing.is_none() && (is_held_up || !is_running_out) {
        return;
    }
    let below = vec3(hero.x, landing.unwrap_or(camera.ground_y), 0.0);
    let from = camera.projection.project(hero);
    let to = camera.projection.project(below);
    let to = to.with_y(to.y.min(canvas.viewport().safe.bottom() - SIGN_RADIUS - 6.0));
    // A jump from the ground gets none, so it comes in with height.
    let height = hero.y - below.y;
    let lowest = if game.hero.is_flying() {
        0.5
    } else {
        2.0 * HIGH
    };
    canvas.faded(progress(height, lowest, lowest + 1.0), |canvas| {
        for dot in 0..((to.y - from.y) / DOT_SPACING) as u32 {
            let center = to - vec2(0.0, dot as f32 * DOT_SPACING);
            canvas.disc(center, 2.6, OUTLINE.with_alpha(0.5));
            canvas.disc(center, 1.6, WHITE);
        }
        if landing.is_none() {
            hud::danger_sign(canvas, to, SIGN_RADIUS, &THEME);
        }
    });
}

#[test]
fn a_fast_mouse_is_announced_before_it_is_in_view_and_only_if_it_will_arrive() {
    use shared::sim::{Rules, Setup};
    let mut game = DorayakiDash::start(&Setup::new::<DorayakiDash>("adventure", 1)).unwrap();
    let hero = game.hero.body.position;
    let visible = Rect::new(hero.x / TILE - 2.0, 0.0, 9.5, 20.0);
    game.world.enemies.alive.truncate(1);
    let mut notice = |x: f32, y: f32, speed: f32| {
        let mouse = &mut game.world.enemies.alive[0];
        mouse.state = EnemyState::Running;
        mouse.body.position = hero + vec2(x, y) * TILE;
        mouse.body.velocity.x = speed;
        first_to_come(&game, 1.0, visible).map(|it| it.1)
    };
    assert_eq!(notice(10.0, 0.0, -2.0), Some(80.0));
    assert_eq!(notice(7.0, 0.0, -2.0), None, "it is in view");
    assert_eq!(notice(10.0, 0.0, -0.5), None, "it is slow");
    assert_eq!(notice(10.0, 0.0, 2.0), None, "it runs away");
    assert_eq!(notice(10.0, 5.0, -2.0), None, "it is on the upper route");
}
