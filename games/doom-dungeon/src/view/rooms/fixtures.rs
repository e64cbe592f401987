//! Traps and jump pads.

use super::props::stripes;
use crate::rules::terrain::{JumpPad, Terrain, Trap, TrapState};
use crate::rules::traps::PAD_RECHARGE_TICKS;
use crate::rules::{DoomDungeon, TrapKind, raised};
use crate::view::camera::CameraFrame;
use crate::view::content::{PAD_COLOR, TrapView};
use crate::view::models::effects::SPLAT;
use crate::view::models::primitives::{
    DIAMOND, HEXAGON, IDENTITY, Knot, OCTAGON, Primitives, SIDES, TRIANGLE, upward,
};
use crate::view::palette::OUTLINE;
use shared::draw::{Color, mix};
use shared::scene::{DrawStyle, EdgeLoop, Material, Mesh, Scene, Shape, Transform, Vec3};
use shared::sim::math::{Vec3Swizzles, progress, sin, vec2};
use shared::ui::ease;
use std::f32::consts::{FRAC_PI_4, PI};

const IRON: Material = Material::matte(0x2c2838).gloss(0.4);
const WHITE: Material = Material::unlit(0xffffff);

/// Each pair is a height and a radius.
fn turned(shape: &mut Shape, material: Material, transform: Transform, profile: &[[f32; 2]]) {
    let loops: Vec<_> = profile
        .iter()
        .map(|&[y, radius]| EdgeLoop::at(y).radius(radius))
        .collect();
    shape.loft(material, transform, OCTAGON, &loops);
}

fn around(count: u32) -> impl Iterator<Item = Transform> {
    (0..count).map(move |turn| IDENTITY.yaw(2.0 * PI * turn as f32 / count as f32))
}

static BARREL: Mesh = Mesh::new(|shape| {
    let paint = Material::matte(0xf05a20).gloss(0.5).glow(0.25);
    turned(
        shape,
        paint,
        IDENTITY,
        &[[0.0, 0.44], [0.3, 0.5], [1.0, 0.5], [1.26, 0.44]],
    );
    for y in [0.0, 0.26, 0.98, 1.22] {
        let radius = if (0.1..1.0).contains(&y) { 0.53 } else { 0.48 };
        turned(shape, IRON, IDENTITY, &[[y, radius], [y + 0.07, radius]]);
    }
    shape.detail(|shape| {
        turned(shape, paint, IDENTITY, &[[1.28, 0.38], [1.31, 0.36]]);
        for face in around(4) {
            let label = face.translate(0.0, 0.65, 0.52);
            shape.disc(Material::unlit(0xffe040), label, DIAMOND, 0.3);
            let mark = label.translate(0.0, 0.05, 0.02);
            shape.rectangle(IRON, mark, 0.07, 0.2);
            shape.rectangle(IRON, mark.translate(0.0, -0.18, 0.0), 0.07, 0.07);
        }
    });
});

static VENT: Mesh = Mesh::new(|shape| {
    turned(shape, IRON, IDENTITY, &[[0.0, 1.55], [0.08, 1.5]]);
    turned(
        shape,
        Material::glossy(0xc87444),
        IDENTITY,
        &[[0.08, 0.42], [0.3, 0.26]],
    );
    shape.detail(|shape| {
        for face in around(8) {
            stripes(
                shape,
                upward(face.translate(0.0, 0.1, 1.3)),
                vec2(1.0, 0.28),
            );
        }
    });
});

static VENT_SLOTS: Mesh = Mesh::new(|shape| {
    for face in around(8) {
        let slot = upward(face.translate(0.0, 0.1, 0.85));
        shape.disc(WHITE, slot.stretch(0.8, 1.0, 1.0), TRIANGLE, 0.36);
    }
    shape.disc(WHITE, upward(Transform::at(0.0, 0.32, 0.0)), HEXAGON, 0.18);
});

/// Thin tongues, between which an enemy still shows.
static FLAMES: Mesh = Mesh::new(|shape| {
    let tongue = |shape: &mut Shape, transform: Transform| {
        for (color, size) in [(0xff4808, 1.0), (0xe09818, 0.55)] {
            let profile = [(0.0, 0.16), (0.25, 0.3), (1.0, 0.0)]
                .map(|(y, radius)| EdgeLoop::at(y * size).radius(radius * size));
            shape.sleeve(Material::unlit(color), transform, DIAMOND, &profile);
        }
    };
    tongue(shape, IDENTITY.stretch(1.5, 1.15, 1.5));
    for (index, face) in around(8).enumerate() {
        let height = [0.8, 0.55][index % 2];
        tongue(
            shape,
            face.translate(0.0, 0.0, 1.05)
                .pitch(0.35)
                .stretch(1.0, height, 1.0),
        );
    }
});

static SAC: Mesh = Mesh::new(|shape| {
    let skin = Material::matte(0xd8e838).gloss(0.8).glow(0.5);
    let flesh = Material::glossy(0x7c2058);
    turned(
        shape,
        flesh,
        IDENTITY,
        &[[0.0, 0.72], [0.16, 0.46], [0.3, 0.4]],
    );
    turned(
        shape,
        skin,
        IDENTITY,
        &[[0.2, 0.36], [0.55, 0.58], [0.95, 0.54], [1.3, 0.24]],
    );
    turned(
        shape,
        flesh,
        IDENTITY,
        &[[1.27, 0.28], [1.38, 0.14], [1.5, 0.22]],
    );
    shape.detail(|shape| {
        let vein = [[0.1, 0.5], [0.55, 0.6], [0.95, 0.56], [1.3, 0.26]]
            .map(|[y, z]| Knot::at((y - 0.7) * (y - 0.7) * 0.4, y, z).radius(0.055));
        for face in around(5) {
            shape.strut(flesh, face, TRIANGLE, &vein);
        }
    });
});

static PAD_BASE: Mesh = Mesh::new(|shape| {
    turned(shape, IRON, IDENTITY, &[[0.0, 1.1], [0.1, 1.0]]);
    for face in around(4) {
        let clamp = face.yaw(FRAC_PI_4).translate(0.0, 0.0, 0.95);
        turned(
            shape,
            Material::glossy(0xd8dce8),
            clamp,
            &[[0.0, 0.2], [0.22, 0.13]],
        );
    }
});

static PAD_LIGHT: Mesh = Mesh::new(|shape| {
    for (lift, radius, material) in [(0.12, 0.8, WHITE), (0.13, 0.62, IRON), (0.14, 0.42, WHITE)] {
        shape.disc(
            material,
            upward(Transform::at(0.0, lift, 0.0)),
            OCTAGON,
            radius,
        );
    }
});

static CHEVRON: Mesh = Mesh::new(|shape| {
    for side in SIDES {
        let arm = Transform::at(side * 0.22, 0.0, 0.0).roll(-side * FRAC_PI_4);
        shape.rectangle(WHITE, arm, 0.76, 0.14);
    }
});

pub fn draw(scene: &mut Scene, game: &DoomDungeon, camera: &CameraFrame) {
    let fixtures = &game.dungeon.terrain.fixtures;
    for trap in &fixtures.traps {
        if trap.risen > 0.0 && camera.is_visible(trap.center(), trap.kind.spec().radius) {
            draw_trap(scene, trap, &game.dungeon.terrain, camera);
        }
    }
    for pad in &fixtures.pads {
        if pad.is_out && camera.is_visible(pad.at, 2.5) {
            draw_pad(scene, pad, camera);
        }
    }
}

fn draw_trap(scene: &mut Scene, trap: &Trap, terrain: &Terrain, camera: &CameraFrame) {
    let spec = trap.kind.spec();
    let color = TrapView::of(trap.kind).color;
    let ticks = trap.ticks as f32 + camera.alpha;
    let is_primed = trap.state == TrapState::Primed;
    let strain = f32::from(is_primed) * progress(ticks, 0.0, spec.warning_ticks as f32);
    let left = progress(
        ticks,
        spec.active_ticks as f32,
        spec.active_ticks as f32 - 20.0,
    );
    let strength =
        f32::from(trap.state == TrapState::Active) * ease::out(progress(ticks, 0.0, 8.0)) * left;
    let foot = Transform::from_position(trap.at);
    let standing = foot
        .translate(0.0, (ease::out(trap.risen) - 1.0) * 1.6, 0.0)
        .roll(0.08 * strain * sin(ticks * 0.9));
    let body = match is_primed {
        true => DrawStyle::FIGURE.outline(OUTLINE).flash(0.7 * strain),
        false => DrawStyle::FIGURE,
    };
    match trap.kind {
        TrapKind::Barrel => scene.add(&BARREL, standing.scale(1.0 + 0.2 * strain), body),
        TrapKind::Sac if trap.state == TrapState::Active => {
            draw_puddle(scene, trap, terrain, strength)
        }
        TrapKind::Sac => {
            let breath = 1.0 + 0.04 * sin(camera.time * 3.0 + trap.at.x) + 0.4 * strain;
            scene.add(&SAC, standing.stretch(breath, 1.0, breath), body);
        }
        TrapKind::Vent => {
            let open = foot.stretch(trap.risen, 1.0, trap.risen);
            scene.add(&VENT, open, DrawStyle::SOLID.shadowless());
            let heat = mix(color, Color::from_hex(0xfff0a0), strain.max(strength));
            scene.add(&VENT_SLOTS, open, DrawStyle::BACKDROP.tint(heat));
            let height = 0.5 * strain + strength * (2.8 + 0.3 * sin(ticks * 0.8));
            if height > 0.0 {
                let flames = foot.yaw(ticks * 0.06).stretch(
                    1.0 + 0.3 * strength,
                    height,
                    1.0 + 0.3 * strength,
                );
                let opacity = 0.15 + 0.5 * progress(trap.at.distance(camera.eye), 2.0, 6.0);
                scene.add(&FLAMES, flames, DrawStyle::GLOW.fade(opacity));
            }
        }
    }
}

/// A spiral of stains, without those that would hang over a ledge.
fn draw_puddle(scene: &mut Scene, trap: &Trap, terrain: &Terrain, spread: f32) {
    const STAINS: u32 = 16;
    let style = DrawStyle::SOLID
        .flash(0.3)
        .tint(TrapView::of(trap.kind).color);
    for index in 0..STAINS {
        let fraction = index as f32 / STAINS as f32;
        let out = fraction.sqrt() * (trap.kind.spec().radius - 0.6);
        let stain = Transform::from_position(trap.at)
            .yaw(index as f32 * 2.4)
            .translate(out, 0.03 + 0.03 * fraction, 0.0);
        if terrain.ground(stain.transform_point(Vec3::ZERO).xz()) == trap.at.y {
            scene.add(&SPLAT, stain.scale((2.0 - fraction) * spread), style);
        }
    }
}

/// Chevrons rise from one that is ready.
fn draw_pad(scene: &mut Scene, pad: &JumpPad, camera: &CameraFrame) {
    let foot = Transform::from_position(pad.at);
    let charge = progress(pad.recharge_ticks as f32, PAD_RECHARGE_TICKS as f32, 0.0);
    scene.add(&PAD_BASE, foot, DrawStyle::SOLID.shadowless());
    let light = foot.stretch(charge, 1.0, charge);
    scene.add(&PAD_LIGHT, light, DrawStyle::BACKDROP.tint(PAD_COLOR));
    let to_eye = (camera.eye - pad.at).with_y(0.0);
    let opacity = f32::from(pad.recharge_ticks == 0) * progress(to_eye.length(), 1.0, 3.0);
    for index in (0..3).filter(|_| opacity > 0.0) {
        let phase = (camera.time * 0.6 + index as f32 / 3.0).fract();
        let position = raised(pad.at, 0.35 + 1.3 * phase);
        let style = DrawStyle::TRANSPARENT
            .tint(PAD_COLOR)
            .fade(opacity * sin(phase * PI));
        scene.add(
            &CHEVRON,
            Transform::from_position(position).facing(to_eye),
            style,
        );
    }
}
