//! The two doors, and the corridors behind them.
//!
//! The next room takes this one's place when the player is half way along. Both doors are shut by
//! then, and a corridor is painted with its own light, so nothing in view changes.

use super::{FACADE, GATEHOUSE, WARNING, beacon, stripes};
use crate::rules::dimensions::{CORRIDOR_MIDDLE, DOOR_HALF_WIDTH};
use crate::rules::{DoomDungeon, RoomPhase};
use crate::view::lens::Shot;
use crate::view::models::{Forms, HERE, SIDES, SQUARE, TRIANGLE, upward};
use crate::view::{BAD, GOOD};
use shared::scene::{DrawStyle, Material, Mesh, Scene, Transform, Vec3};
use shared::sim::math::{progress, sin, vec2};
use shared::ui::ease;
use std::f32::consts::{FRAC_PI_2, PI};

const WIDTH: f32 = DOOR_HALF_WIDTH + 0.12;
const HEIGHT: f32 = 3.5;
const LENGTH: f32 = 2.0 * (CORRIDOR_MIDDLE - FACADE);
const STEEL: Material = Material::matte(0x4a4c64).gloss(0.5);
const WHITE: Material = Material::unlit(0xffffff);

static FRAME: Mesh = Mesh::new(|shape| {
    for side in SIDES {
        let jamb = Transform::at(side * (WIDTH + 0.42), 0.0, 0.1);
        shape.sleeve(
            STEEL,
            jamb,
            SQUARE,
            &[
                [0.0, 0.45, 0.6, 0.0],
                [0.9, 0.45, 0.45, 0.0],
                [HEIGHT, 0.45, 0.45, 0.0],
            ],
        );
    }
    shape.slab(
        STEEL,
        HERE,
        [0.0, (HEIGHT + GATEHOUSE) / 2.0, 0.1],
        [2.0 * WIDTH + 2.0, GATEHOUSE - HEIGHT, 1.1],
    );
    shape.detail(|shape| {
        stripes(
            shape,
            upward(Transform::at(0.0, 0.03, 0.5)),
            vec2(2.0 * WIDTH, 0.5),
            WARNING,
        )
    });
});

static LAMPS: Mesh = Mesh::new(|shape| {
    for side in SIDES {
        shape.pane(
            WHITE,
            Transform::at(side * (WIDTH + 0.42), 2.2, 0.62),
            0.26,
            2.2,
        );
    }
    shape.pane(
        WHITE,
        Transform::at(0.0, HEIGHT + 0.45, 0.72),
        2.0 * WIDTH + 1.1,
        0.26,
    );
});

/// One half of a door, which meets the other at the origin.
static LEAF: Mesh = Mesh::new(|shape| {
    for face in SIDES {
        let transform = Transform::at(WIDTH / 2.0, 0.0, 0.0).yaw(FRAC_PI_2 * (face - 1.0));
        shape.pane(
            Material::unlit(0x2c2c40),
            transform.translate(0.0, HEIGHT / 2.0, 0.05),
            WIDTH,
            HEIGHT,
        );
        for (y, height) in [(2.65, 1.3), (0.75, 1.1)] {
            shape.pane(
                Material::unlit(0x565874),
                transform.translate(0.0, y, 0.13),
                WIDTH - 0.24,
                height,
            );
        }
        stripes(
            shape,
            transform.translate(0.0, 1.65, 0.13),
            vec2(WIDTH, 0.4),
            WARNING,
        );
    }
});

static CORRIDOR: Mesh = Mesh::new(|shape| {
    const SECTIONS: usize = 4;
    let step = LENGTH / SECTIONS as f32;
    for section in 0..SECTIONS {
        let transform = Transform::at(0.0, 0.0, (section as f32 + 0.5) * -step);
        shape.pane(
            Material::unlit([0x3c3c54, 0x44445e][section % 2]),
            upward(transform.translate(0.0, 0.01, 0.0)),
            2.0 * WIDTH,
            step,
        );
        shape.pane(
            Material::unlit(0x1c1a2c),
            transform.translate(0.0, HEIGHT, 0.0).pitch(FRAC_PI_2),
            2.0 * WIDTH,
            step,
        );
        shape.slab(
            Material::unlit(0xd8fff0),
            transform,
            [0.0, HEIGHT - 0.04, 0.0],
            [1.4, 0.08, 0.3],
        );
        for side in SIDES {
            let wall = transform
                .translate(side * WIDTH, 0.0, 0.0)
                .yaw(-side * FRAC_PI_2);
            shape.pane(
                Material::unlit(0x26263a),
                wall.translate(0.0, HEIGHT / 2.0, 0.0),
                step,
                HEIGHT,
            );
            shape.pane(
                Material::unlit(0x484a68),
                wall.translate(0.0, 2.1, 0.04),
                step - 0.4,
                1.9,
            );
            shape.pane(
                Material::unlit(0x58e8a0),
                wall.translate(0.0, 0.8, 0.04),
                step - 0.4,
                0.1,
            );
            shape.pane(
                Material::unlit(0x34344e),
                wall.translate(0.0, HEIGHT - 0.25, 0.25).pitch(0.785),
                step,
                0.72,
            );
            shape.pane(
                Material::unlit(0x58e8a0),
                upward(transform.translate(side * 0.3, 0.03, 0.0)).roll(-side * 0.7),
                0.85,
                0.16,
            );
        }
    }
});

static ARROW: Mesh = Mesh::new(|shape| shape.disc(WHITE, upward(HERE).roll(PI), TRIANGLE, 1.0));

pub fn draw(scene: &mut Scene, game: &DoomDungeon, shot: &Shot) {
    let z = shot.eye.z;
    let time = game.dungeon.phase_ticks as f32 + shot.alpha;
    let is_cleared = game.dungeon.phase == RoomPhase::Cleared;
    let exit = f32::from(is_cleared)
        * progress(time, 20.0, 70.0)
        * progress(z, -CORRIDOR_MIDDLE + 0.3, -FACADE - 1.5);
    let entrance = match game.dungeon.phase {
        RoomPhase::Arriving => progress(z, CORRIDOR_MIDDLE - 0.3, CORRIDOR_MIDDLE - 2.5),
        _ => {
            progress(time, 14.0, 0.0)
                * progress(z, 13.0, 14.0)
                * f32::from(game.dungeon.phase != RoomPhase::Fighting && game.dungeon.room.0 > 0)
        }
    };
    for (turn, open, is_unlocked) in [(0.0, exit, is_cleared), (PI, entrance, false)] {
        let transform = HERE.yaw(turn).translate(0.0, 0.0, -FACADE);
        scene.add(&FRAME, transform, DrawStyle::SOLID);
        scene.add(
            &LAMPS,
            transform,
            DrawStyle::BACKDROP.tint(if is_unlocked { GOOD } else { BAD }),
        );
        door(scene, transform.translate(0.0, 0.0, -0.2), open);
    }
    // Both run towards the exit, and their far doors are shut.
    for (start, far_end, is_seen) in [
        (-FACADE, -LENGTH + 0.2, is_cleared),
        (
            FACADE + LENGTH,
            -0.2,
            game.dungeon.phase == RoomPhase::Arriving || entrance > 0.0,
        ),
    ] {
        if is_seen {
            scene.add(
                &CORRIDOR,
                Transform::at(0.0, 0.0, start),
                DrawStyle::BACKDROP,
            );
            door(scene, Transform::at(0.0, 0.0, start + far_end), 0.0);
        }
    }
    if is_cleared {
        lead_out(scene, shot, progress(time, 0.0, 60.0));
    }
}

fn door(scene: &mut Scene, transform: Transform, open: f32) {
    for turn in [0.0, PI] {
        scene.add(
            &LEAF,
            transform
                .yaw(turn)
                .translate(ease::out(open) * WIDTH, 0.0, 0.0),
            DrawStyle::BACKDROP,
        );
    }
}

/// A column of light at the exit, and arrows that run to it.
fn lead_out(scene: &mut Scene, shot: &Shot, shown: f32) {
    let door = Vec3::Z * (1.2 - FACADE);
    beacon(
        scene,
        Transform::from_position(door).stretch(1.5, 16.0 * shown, 0.5),
        GOOD.with_alpha(0.3 * progress(door.distance(shot.eye), 3.0, 9.0)),
    );
    scene.point_light(door + Vec3::Y * 2.0, 7.0, GOOD.with_alpha(0.8 * shown));
    for step in 1..=5 {
        let pulse = 0.55 + 0.35 * sin(shot.seconds * 6.0 + step as f32);
        scene.add(
            &ARROW,
            Transform::from_position(door)
                .translate(0.0, 0.05, step as f32 * 1.6)
                .scale(0.5),
            DrawStyle::GLOW.tint(GOOD).fade(pulse * shown),
        );
    }
}
