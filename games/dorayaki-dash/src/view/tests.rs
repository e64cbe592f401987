use super::*;
use crate::rules::{Light, Size};
use shared::app::testing::LayoutTest;
use shared::sim::math::vec2;

/// With the copter, the big light and the cannon, `height` tiles up.
fn with_every_gadget(game: &mut DorayakiDash, height: f32) {
    game.flow.state = PlayState::Playing;
    game.scoreboard.lives = 99;
    let hero = &mut game.hero;
    hero.body.position.y += height * TILE;
    hero.body.previous = hero.body.position;
    hero.gadgets.has_cannon = true;
    hero.gadgets.flight_ticks = 600;
    hero.gadgets.light = Some(Light {
        size: Size::Big,
        ticks_left: 600,
    });
}

/// The hero, and while he is on the ground the mice's path from one side of the screen to the other.
fn hero_and_ground(view: &View, game: &DorayakiDash) -> Vec<Rect> {
    // A banner fades for him, and the camera does not follow him into a pit.
    let is_in_play = game.flow.state == PlayState::Playing && !view.hud.has_banner();
    let feet = view.hero.position(1.0);
    let Some(camera) = view.camera.filter(|it| is_in_play && feet.y >= it.ground_y) else {
        return Vec::new();
    };
    if game.hero.is_flying() {
        assert!(
            (camera.ground_y - camera.visible.y) * camera.scale > 40.0,
            "a flier cannot see the ground"
        );
    }
    let mut figures = vec![camera.bounds_of(feet, game.hero.hitbox())];
    if feet.y == camera.ground_y && game.hero.body.grounded {
        figures.push(camera.bounds_of(feet.with_y(camera.ground_y), vec2(1000.0, 1.0) * TILE));
    }
    figures
}

#[test]
fn every_screen_fits_and_nothing_covers_the_hero_or_the_ground() {
    LayoutTest::<View> {
        pilot_ticks: seconds(240.0),
        scenes: &[
            |game| with_every_gadget(game, 0.0),
            |game| with_every_gadget(game, 7.0),
            |game| with_every_gadget(game, 19.5),
            stress::hold_crowd,
        ],
        figures: hero_and_ground,
    }
    .run();
}
