//! His expressions: the eyes, the mouth and the sweat.

use super::body::{INK, WHITE};
use super::ellipsoid::{Ellipsoid, layer_offset, line_radius};
use super::skeleton::SKULL;
use crate::view::models::shapes::face_front;
use shared::scene::{Material, Mesh, Shape, Transform, Vec3, vec3};
use shared::sim::math::{Vec2, vec2};
use std::f32::consts::TAU;

const THROAT: Material = Material::matte(0xa3142c);
const WATER: Material = Material::matte(0xa5ecff).gloss(1.0).glow(0.4);
pub const TONGUE: Material = Material::glossy(0xff7a55);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expression {
    Calm,
    Blink,
    WideEyed,
    Screaming,
    Delighted,
    Dazed,
}

pub fn face(expression: Expression) -> &'static Mesh {
    static CALM: Mesh = Mesh::new(|shape| shape.detail(calm));
    static BLINK: Mesh = Mesh::new(|shape| shape.detail(blink));
    static WIDE_EYED: Mesh = Mesh::new(|shape| shape.detail(wide_eyed));
    static SCREAMING: Mesh = Mesh::new(|shape| shape.detail(screaming));
    static DELIGHTED: Mesh = Mesh::new(|shape| shape.detail(delighted));
    static DAZED: Mesh = Mesh::new(|shape| shape.detail(dazed));
    match expression {
        Expression::Calm => &CALM,
        Expression::Blink => &BLINK,
        Expression::WideEyed => &WIDE_EYED,
        Expression::Screaming => &SCREAMING,
        Expression::Delighted => &DELIGHTED,
        Expression::Dazed => &DAZED,
    }
}

/// Builds an eye's white, and returns the transform from the unit sphere to it.
fn eyeball(shape: &mut Shape, side: f32, size: f32) -> Transform {
    let position = vec2(side * 0.228 * size, 0.3 + 0.235 * size);
    let socket = Transform::from_position(SKULL.point(position, -0.004))
        .yaw(position.x * 0.95)
        .pitch(-position.y * 0.92);
    let width = 0.122 * size;
    let height = 0.152 * size;
    let edge = line_radius(shape, 0.009);
    shape.ring(
        INK,
        face_front(socket.translate(0.0, 0.0, 0.012)).stretch(width, width, height),
        edge / width,
    );
    let eye = socket.stretch(width, height, 0.062);
    shape.ball(WHITE.gloss(0.5).glow(0.45), eye);
    eye
}

fn on_eye(eye: Transform, x: f32, y: f32) -> Vec3 {
    eye.transform_point(vec3(x, y, (1.0 - x * x - y * y).sqrt()))
}

fn open_eyes(shape: &mut Shape, size: f32, pupil: f32, gaze: Vec2) {
    for side in [-1.0, 1.0] {
        let eye = eyeball(shape, side, size);
        let transform = Transform::from_position(on_eye(eye, -side * gaze.x, gaze.y))
            .pitch(-0.35)
            .stretch(pupil, pupil * 1.35, 0.02);
        shape.ball(INK.gloss(0.3), transform);
        shape.ball(
            Material::unlit(0xffffff),
            transform
                .translate(-0.22, 0.3, 0.75)
                .stretch(0.38, 0.3, 0.5),
        );
    }
}

/// `strokes` are drawn on the eye at `+x`, and mirrored on the other.
fn shut_eyes(shape: &mut Shape, strokes: &[&[(f32, f32)]]) {
    for side in [-1.0, 1.0] {
        let eye = eyeball(shape, side, 1.0);
        for stroke in strokes {
            let points: Vec<_> = stroke
                .iter()
                .map(|&(x, y)| on_eye(eye, side * x, y))
                .collect();
            shape.tube(INK, Transform::IDENTITY, line_radius(shape, 0.014), &points);
        }
    }
}

/// An open mouth with its lip and its tongue. `smile` lifts its corners.
fn mouth(shape: &mut Shape, top: f32, size: Vec2, arch: f32, smile: f32) {
    let middle = vec2(0.0, top - arch - size.y * 0.3);
    let outline = |turn: Vec2| {
        let height = if turn.y > 0.0 { arch } else { size.y };
        vec2(
            turn.x * size.x,
            turn.y * height + size.y * 0.3 + smile * turn.x * turn.x,
        )
    };
    SKULL.patch(shape, THROAT, 2.0, middle, &outline);
    let lip: Vec<_> = (0..=20)
        .map(|step| middle + outline(Vec2::from_angle(TAU * step as f32 / 20.0)))
        .collect();
    SKULL.line(shape, INK, 2.0, &lip[..=10]);
    SKULL.line(shape, INK, 2.0, &lip[10..]);
    SKULL.line(
        shape,
        INK,
        1.2,
        &[vec2(0.0, 0.12), vec2(0.0, top / 2.0 + 0.06), vec2(0.0, top)],
    );
    for side in [-1.0, 1.0] {
        let position = vec2(side * size.x * 0.17, top - arch - size.y * 0.7);
        let lobe =
            Transform::from_position(SKULL.point(position, layer_offset(shape, 1.5) - 0.008))
                .facing(Ellipsoid::normal(position))
                .roll(side * 0.3);
        shape.ball(TONGUE, lobe.stretch(size.x * 0.19, size.y * 0.125, 0.03));
    }
}

fn grin(shape: &mut Shape) {
    mouth(shape, -0.25, vec2(0.56, 0.5), 0.015, 0.06);
}

fn calm(shape: &mut Shape) {
    open_eyes(shape, 1.0, 0.04, vec2(0.36, -0.18));
    grin(shape);
}

fn blink(shape: &mut Shape) {
    shut_eyes(shape, &[&[(-0.65, -0.15), (0.0, -0.3), (0.65, -0.15)]]);
    grin(shape);
}

fn delighted(shape: &mut Shape) {
    shut_eyes(
        shape,
        &[&[
            (-0.62, -0.35),
            (-0.35, 0.05),
            (0.0, 0.18),
            (0.35, 0.05),
            (0.62, -0.35),
        ]],
    );
    mouth(shape, -0.24, vec2(0.66, 0.64), 0.015, 0.06);
}

fn wide_eyed(shape: &mut Shape) {
    open_eyes(shape, 1.28, 0.021, vec2(0.05, -0.05));
    mouth(shape, -0.27, vec2(0.3, 0.26), 0.14, -0.07);
}

fn screaming(shape: &mut Shape) {
    shut_eyes(
        shape,
        &[
            &[(0.55, 0.42), (0.0, 0.16), (-0.6, -0.1)],
            &[(-0.6, -0.1), (0.0, -0.26), (0.58, -0.42)],
        ],
    );
    mouth(shape, -0.08, vec2(0.52, 0.6), 0.26, -0.05);
}

fn dazed(shape: &mut Shape) {
    shut_eyes(
        shape,
        &[
            &[(-0.5, 0.42), (0.0, 0.0), (0.5, -0.42)],
            &[(-0.5, -0.42), (0.0, 0.0), (0.5, 0.42)],
        ],
    );
    mouth(shape, -0.3, vec2(0.36, 0.22), 0.12, -0.12);
}

pub fn sweat(shape: &mut Shape) {
    for (angle, size) in [(0.75, 1.0), (1.15, 0.75), (-0.8, 0.95), (-1.2, 0.7)] {
        let drop = Transform::at(0.0, 0.0, 0.2)
            .roll(angle)
            .translate(0.0, 0.68, 0.0)
            .scale(size);
        shape.lathe(
            WATER,
            drop,
            &[(0.0, -0.11), (0.085, 0.04), (0.04, 0.1), (0.0, 0.1)],
            0.1,
        );
    }
}
