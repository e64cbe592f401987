//! The doors, and the corridors behind them.
//!
//! The next room takes this one's place when the player is half way along. All doors are shut by
//! then, and a corridor is unlit, so nothing in view changes.

use super::plan::{DOOR_FRAME_HEIGHT, FACADE};

use crate::rules::dimensions::{CORRIDOR_MIDDLE, DOOR_HALF_WIDTH, DOOR_HEIGHT};
use crate::rules::{DoomDungeon, RoomPhase};
use crate::view::camera::CameraFrame;
use crate::view::content::RewardView;
use crate::view::models::effects::COLUMN;
use crate::view::models::primitives::{IDENTITY, Primitives, SIDES, SQUARE, TRIANGLE, upward};
use crate::view::palette::GOOD;
use shared::draw::Color;
use shared::scene::{DrawStyle, EdgeLoop, Material, Mesh, Scene, Transform, Vec3, vec3};
use shared::sim::math::{Vec3Swizzles, progress, sin, vec2};
use shared::ui::ease;
use std::f32::consts::{FRAC_PI_2, PI};

const WIDTH: f32 = DOOR_HALF_WIDTH + 0.12;
const HEIGHT: f32 = DOOR_HEIGHT;
const LENGTH: f32 = 2.0 * (CORRIDOR_MIDDLE - FACADE);
const STEEL: Material = Material::matte(0x4a4c64).gloss(0.5);
const WHITE: Material = Material::unlit(0xffffff);
/// Dull, so that it is not taken for an enemy.
const LOCKED: Color = Color::from_hex(0x8c3040);

static FRAME: Mesh = Mesh::new(|shape| {
    for side in SIDES {
        let jamb = Transform::at(side * (WIDTH + 0.42), 0.0, 0.1);
        shape.sleeve(
            STEEL,
            jamb,
            SQUARE,
            &[
                EdgeLoop::at(0.0).radii(0.45, 0.6),
                EdgeLoop::at(0.9).radius(0.45),
                EdgeLoop::at(HEIGHT).radius(0.45),
            ],
        );
    }
    shape.block(
        STEEL,
        Transform::at(0.0, (HEIGHT + DOOR_FRAME_HEIGHT) / 2.0, 0.1),
        vec3(2.0 * WIDTH + 2.0, DOOR_FRAME_HEIGHT - HEIGHT, 1.1),
    );
});

static LAMPS: Mesh = Mesh::new(|shape| {
    for side in SIDES {
        shape.rectangle(
            WHITE,
            Transform::at(side * (WIDTH + 0.42), 2.2, 0.62),
            0.26,
            2.2,
        );
    }
    shape.rectangle(
        WHITE,
        Transform::at(0.0, HEIGHT + 0.45, 0.72),
        2.0 * WIDTH + 1.1,
        0.26,
    );
});

/// One half of a door, which meets the other at the origin. It is plain, since the crosshair rests on it.
static LEAF: Mesh = Mesh::new(|shape| {
    for face in SIDES {
        let transform = Transform::at(WIDTH / 2.0, 0.0, 0.0).yaw(FRAC_PI_2 * (face - 1.0));
        shape.rectangle(
            Material::unlit(0x2c2c40),
            transform.translate(0.0, HEIGHT / 2.0, 0.05),
            WIDTH,
            HEIGHT,
        );
        for (y, height) in [(2.15, 2.3), (0.5, 0.7)] {
            shape.rectangle(
                Material::unlit(0x565874),
                transform.translate(0.0, y, 0.13),
                WIDTH - 0.24,
                height,
            );
        }
        shape.rectangle(
            Material::unlit(0x3c9070),
            transform.translate(0.0, 0.92, 0.13),
            WIDTH - 0.24,
            0.08,
        );
    }
});

static CORRIDOR: Mesh = Mesh::new(|shape| {
    const SECTIONS: usize = 4;
    let step = LENGTH / SECTIONS as f32;
    for section in 0..SECTIONS {
        let transform = Transform::at(0.0, 0.0, (section as f32 + 0.5) * -step);
        shape.rectangle(
            Material::unlit([0x3c3c54, 0x44445e][section % 2]),
            upward(transform.translate(0.0, 0.01, 0.0)),
            2.0 * WIDTH,
            step,
        );
        shape.rectangle(
            Material::unlit(0x1c1a2c),
            transform.translate(0.0, HEIGHT, 0.0).pitch(FRAC_PI_2),
            2.0 * WIDTH,
            step,
        );
        shape.block(
            Material::unlit(0xd8fff0),
            transform.translate(0.0, HEIGHT - 0.04, 0.0),
            vec3(1.4, 0.08, 0.3),
        );
        for side in SIDES {
            let wall = transform
                .translate(side * WIDTH, 0.0, 0.0)
                .yaw(-side * FRAC_PI_2);
            shape.rectangle(
                Material::unlit(0x26263a),
                wall.translate(0.0, HEIGHT / 2.0, 0.0),
                step,
                HEIGHT,
            );
            shape.rectangle(
                Material::unlit(0x484a68),
                wall.translate(0.0, 2.1, 0.04),
                step - 0.4,
                1.9,
            );
            shape.rectangle(
                Material::unlit(0x58e8a0),
                wall.translate(0.0, 0.8, 0.04),
                step - 0.4,
                0.1,
            );
            shape.rectangle(
                Material::unlit(0x34344e),
                wall.translate(0.0, HEIGHT - 0.25, 0.25).pitch(0.785),
                step,
                0.72,
            );
            shape.rectangle(
                Material::unlit(0x58e8a0),
                upward(transform.translate(side * 0.3, 0.03, 0.0)).roll(-side * 0.7),
                0.85,
                0.16,
            );
        }
    }
});

static ARROW: Mesh = Mesh::new(|shape| shape.disc(WHITE, upward(IDENTITY).roll(PI), TRIANGLE, 1.0));

pub fn draw(scene: &mut Scene, game: &DoomDungeon, camera: &CameraFrame) {
    let dungeon = &game.dungeon;
    let z = camera.eye.z;
    let ticks = dungeon.phase_ticks as f32 + camera.alpha;
    let is_cleared = dungeon.phase == RoomPhase::Cleared;
    // A descent's open at once, since its cards have just given the player a pause.
    let (from, to) = if dungeon.exits.is_some() {
        (0.0, 30.0)
    } else {
        (20.0, 70.0)
    };
    let exit = f32::from(is_cleared)
        * progress(ticks, from, to)
        * progress(z, -CORRIDOR_MIDDLE + 0.3, -FACADE - 1.5);
    for (index, &x) in dungeon.plan.exits().iter().enumerate() {
        let foot = dungeon.terrain.on_ground(vec2(x, -FACADE));
        let color = dungeon
            .exits
            .map_or(GOOD, |it| RewardView::of(it[index]).color);
        let transform = Transform::from_position(foot);
        draw_gate(
            scene,
            transform,
            exit,
            if is_cleared { color } else { LOCKED },
        );
        if is_cleared {
            draw_corridor(scene, foot, -LENGTH + 0.2);
            draw_exit_markers(scene, game, camera, foot, color, progress(ticks, 0.0, 60.0));
        }
    }
    let entrance = match dungeon.phase {
        RoomPhase::Arriving => progress(z, CORRIDOR_MIDDLE - 0.3, CORRIDOR_MIDDLE - 2.5),
        _ => {
            progress(ticks, 14.0, 0.0) * progress(z, 13.0, 14.0) * f32::from(has_just_entered(game))
        }
    };
    let foot = dungeon.terrain.on_ground(vec2(0.0, FACADE));
    draw_gate(
        scene,
        Transform::from_position(foot).yaw(PI),
        entrance,
        LOCKED,
    );
    if dungeon.phase == RoomPhase::Arriving || entrance > 0.0 {
        draw_corridor(scene, foot + Vec3::Z * LENGTH, -0.2);
    }
}

/// Whether this phase is the one that began as the entrance shut. A descent's fight starts then.
fn has_just_entered(game: &DoomDungeon) -> bool {
    let dungeon = &game.dungeon;
    let is_first_wave = dungeon.wave == dungeon.room.first_wave();
    dungeon.room.0 > 0
        && match dungeon.terrain.floor_plan() {
            None => dungeon.phase != RoomPhase::Fighting,
            Some(_) if dungeon.is_shop() => true,
            Some(_) => {
                is_first_wave && matches!(dungeon.phase, RoomPhase::Building | RoomPhase::Fighting)
            }
        }
}

fn draw_gate(scene: &mut Scene, transform: Transform, open: f32, lamps: Color) {
    scene.add(&FRAME, transform, DrawStyle::SOLID);
    scene.add(&LAMPS, transform, DrawStyle::BACKDROP.tint(lamps));
    draw_door(scene, transform.translate(0.0, 0.0, -0.2), open);
}

/// Each runs towards the exits, and its far door is shut.
fn draw_corridor(scene: &mut Scene, start: Vec3, far_door: f32) {
    let transform = Transform::from_position(start);
    scene.add(&CORRIDOR, transform, DrawStyle::BACKDROP);
    draw_door(scene, transform.translate(0.0, 0.0, far_door), 0.0);
}

fn draw_door(scene: &mut Scene, transform: Transform, open: f32) {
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
fn draw_exit_markers(
    scene: &mut Scene,
    game: &DoomDungeon,
    camera: &CameraFrame,
    foot: Vec3,
    color: Color,
    fade_in: f32,
) {
    let door = foot + Vec3::Z * 1.2;
    let beacon = Transform::from_position(door).stretch(1.5, 16.0 * fade_in, 0.5);
    let opacity = 0.3 * progress(door.distance(camera.eye), 3.0, 9.0);
    scene.add(
        &COLUMN,
        beacon,
        DrawStyle::GLOW.tint(color.with_alpha(opacity)),
    );
    scene.point_light(door + Vec3::Y * 2.0, 7.0, color.with_alpha(0.8 * fade_in));
    for step in 1..=5 {
        let pulse = 0.55 + 0.35 * sin(camera.time * 6.0 + step as f32);
        let position = door + vec3(0.0, 0.05, step as f32 * 1.6);
        if game.dungeon.terrain.ground(position.xz()) != foot.y {
            break;
        }
        scene.add(
            &ARROW,
            Transform::from_position(position).scale(0.5),
            DrawStyle::GLOW.tint(color).fade(pulse * fade_in),
        );
    }
}
