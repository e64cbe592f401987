//! The hero's whole look. To swap him for another, keep the names that this file makes public.

use super::{bead, egg, forward, items};
use shared::scene::{Joint, Mesh, Model, Paint, Place, Shape, Vec3, vec3};
use shared::sim::math::{Vec2, cos, sin, vec2};
use std::f32::consts::TAU;

pub const HEIGHT: f32 = 1.5;
pub const JOINTS: usize = 9;
pub const BODY: usize = 0;
pub const HEAD: usize = 1;
pub const SWEAT: usize = 3;
/// The one at `-x`, and the one at `+x`.
pub const ARMS: [usize; 2] = [4, 5];
pub const LEGS: [usize; 2] = [6, 7];
pub const TAIL: usize = 8;
/// Where each joint rests on its parent.
pub const JOINTS_AT: [Vec3; JOINTS] = [
    vec3(0.0, 0.24, 0.0),
    vec3(0.0, 0.4, 0.0),
    Vec3::ZERO,
    SKULL.center,
    vec3(-0.27, 0.28, 0.0),
    vec3(0.27, 0.28, 0.0),
    vec3(-0.16, 0.0, 0.0),
    vec3(0.16, 0.0, 0.0),
    vec3(0.0, 0.08, -0.28),
];
/// On an arm, and on the head.
pub const HAND: Vec3 = vec3(0.0, -0.3, 0.0);
pub const CROWN: Vec3 = vec3(0.0, 0.86, 0.0);

const BLUE: Paint = Paint::matte(0x1398f2).gloss(0.45);
const WHITE: Paint = Paint::matte(0xfbfbff).gloss(0.15).glow(0.38);
const RED: Paint = Paint::glossy(0xee2a2a);
const INK: Paint = Paint::matte(0x1b1a33);
const THROAT: Paint = Paint::matte(0xa3142c);
const TONGUE: Paint = Paint::glossy(0xff7a55);
const WATER: Paint = Paint::matte(0xa5ecff).gloss(1.0).glow(0.4);

const SKULL: Globe = Globe {
    center: vec3(0.0, 0.38, 0.0),
    radii: vec3(0.54, 0.49, 0.5),
};
const TORSO: Globe = Globe {
    center: vec3(0.0, 0.19, 0.0),
    radii: vec3(0.365, 0.34, 0.325),
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expression {
    Calm,
    Blink,
    WideEyed,
    Screaming,
    Delighted,
    Dazed,
}

pub fn model(expression: Expression) -> Model<JOINTS> {
    static FACES: [Mesh; 6] = [
        Mesh::new(|shape| shape.detail(calm)),
        Mesh::new(|shape| shape.detail(blink)),
        Mesh::new(|shape| shape.detail(wide_eyed)),
        Mesh::new(|shape| shape.detail(screaming)),
        Mesh::new(|shape| shape.detail(delighted)),
        Mesh::new(|shape| shape.detail(dazed)),
    ];
    static PARTS: [Mesh; 6] = [
        Mesh::new(body),
        Mesh::new(head),
        Mesh::new(|shape| shape.detail(sweat)),
        Mesh::new(arm),
        Mesh::new(leg),
        Mesh::new(tail),
    ];
    let [body, head, sweat, arm, leg, tail] = PARTS.each_ref().map(Some);
    let is_scared = matches!(expression, Expression::WideEyed | Expression::Screaming);
    Model([
        Joint::root("body", body),
        Joint::on(BODY, "head", head),
        Joint::on(HEAD, "face", Some(&FACES[expression as usize])),
        Joint::on(HEAD, "sweat", sweat.filter(|_| is_scared)),
        Joint::on(BODY, "right arm", arm),
        Joint::on(BODY, "left arm", arm),
        Joint::on(BODY, "right leg", leg),
        Joint::on(BODY, "left leg", leg),
        Joint::on(BODY, "tail", tail),
    ])
}

/// An ellipsoid to paint on. Its points are given in radians from its front.
struct Globe {
    center: Vec3,
    radii: Vec3,
}

impl Globe {
    fn place(&self) -> Place {
        Place::on(self.center).stretch(self.radii.x, self.radii.y, self.radii.z)
    }

    fn normal(at: Vec2) -> Vec3 {
        (at.normalize_or_zero() * sin(at.length())).extend(cos(at.length()))
    }

    fn point(&self, at: Vec2, lift: f32) -> Vec3 {
        self.center + Self::normal(at) * (self.radii + lift)
    }

    /// `outline` maps the unit circle to its edge. Higher layers cover lower ones.
    fn patch(
        &self,
        shape: &mut Shape,
        paint: Paint,
        layer: f32,
        middle: Vec2,
        outline: &dyn Fn(Vec2) -> Vec2,
    ) {
        let (reach, lift) = (
            outline(Vec2::X).x.max(outline(Vec2::Y).y),
            lift(shape, layer),
        );
        let (columns, rows) = (shape.steps(reach * 1.3, TAU), shape.steps(1.0, reach));
        shape.sheet(paint, Place::ORIGIN, columns, rows, &|column, row| {
            let at = middle
                + outline(Vec2::from_angle(-TAU * column as f32 / columns as f32)) * row as f32
                    / rows as f32;
            (self.point(at, lift), Self::normal(at))
        });
    }

    fn line(&self, shape: &mut Shape, paint: Paint, layer: f32, points: &[Vec2]) {
        let points: Vec<_> = points
            .iter()
            .map(|&at| self.point(at, lift(shape, layer)))
            .collect();
        shape.tube(paint, Place::ORIGIN, pen(shape, 0.0075), &points);
    }
}

fn lift(shape: &Shape, layer: f32) -> f32 {
    layer * (shape.tolerance() * 0.9 + 0.002)
}

/// A line's radius, thickened where it would be under a pixel wide.
fn pen(shape: &Shape, radius: f32) -> f32 {
    radius.max(shape.tolerance() * 0.9).min(radius * 1.4)
}

fn body(shape: &mut Shape) {
    shape.ball(BLUE, TORSO.place());
    shape.detail(|shape| {
        let belly = vec2(0.0, 0.02);
        TORSO.patch(shape, WHITE, 1.0, belly, &|turn| turn * vec2(0.8, 0.78));
        let pocket: Vec<_> = (0..=8)
            .map(|step| {
                Vec2::from_angle(-TAU * step as f32 / 16.0) * vec2(0.56, 0.52) - vec2(0.0, 0.04)
            })
            .collect();
        TORSO.line(shape, INK, 1.0, &pocket);
        TORSO.line(
            shape,
            INK,
            1.0,
            &[-0.56, -0.28, 0.0, 0.28, 0.56].map(|x| vec2(x, -0.04)),
        );
        shape.ring(
            RED,
            Place::at(0.0, 0.375, 0.005)
                .pitch(0.05)
                .stretch(0.325, 0.31, 0.305),
            0.16,
        );
        items::bell(shape, Place::at(0.0, 0.285, 0.38).scale(0.078));
    });
}

fn arm(shape: &mut Shape) {
    shape.tube(BLUE, Place::ORIGIN, 0.095, &[Vec3::ZERO, HAND * 0.72]);
    shape.ball(WHITE, Place::on(HAND).scale(0.12));
}

fn leg(shape: &mut Shape) {
    shape.tube(
        BLUE,
        Place::ORIGIN,
        0.15,
        &[vec3(0.0, 0.06, 0.0), vec3(0.0, -0.06, 0.0)],
    );
    shape.ball(WHITE, egg(0.0, -0.155, 0.035, [0.185, 0.09, 0.225]));
}

fn tail(shape: &mut Shape) {
    shape.tube(
        INK,
        Place::ORIGIN,
        0.018,
        &[Vec3::ZERO, vec3(0.0, 0.01, -0.1)],
    );
    shape.ball(RED, bead(0.0, 0.02, -0.14, 0.07));
}

fn head(shape: &mut Shape) {
    shape.ball(BLUE, SKULL.place());
    shape.detail(|shape| {
        SKULL.patch(shape, WHITE, 1.0, vec2(0.0, -0.22), &|turn| {
            turn * vec2(1.0, 0.84)
        });
        shape.ball(
            RED.gloss(0.9),
            Place::on(SKULL.point(vec2(0.0, 0.21), 0.045)).scale(0.078),
        );
        for side in [-1.0, 1.0] {
            for (from, to) in [(0.1, 0.22), (-0.02, 0.0), (-0.14, -0.22)] {
                let (root, tip) = (vec2(side * 0.38, from), vec2(side * 0.9, to));
                SKULL.line(
                    shape,
                    INK,
                    1.2,
                    &[root, root.lerp(tip, 0.33), root.lerp(tip, 0.67), tip],
                );
            }
        }
    });
}

/// Draws an eye's white, and returns its space: a unit ball.
fn eyeball(shape: &mut Shape, side: f32, size: f32) -> Place {
    let at = vec2(side * 0.228 * size, 0.3 + 0.235 * size);
    let socket = Place::on(SKULL.point(at, -0.004))
        .yaw(at.x * 0.95)
        .pitch(-at.y * 0.92);
    let (width, height, edge) = (0.122 * size, 0.152 * size, pen(shape, 0.009));
    shape.ring(
        INK,
        forward(socket.shift(0.0, 0.0, 0.012)).stretch(width, width, height),
        edge / width,
    );
    let eye = socket.stretch(width, height, 0.062);
    shape.ball(WHITE.gloss(0.5).glow(0.45), eye);
    eye
}

fn on_eye(eye: Place, x: f32, y: f32) -> Vec3 {
    eye.point(vec3(x, y, (1.0 - x * x - y * y).sqrt()))
}

fn open_eyes(shape: &mut Shape, size: f32, pupil: f32, gaze: Vec2) {
    for side in [-1.0, 1.0] {
        let eye = eyeball(shape, side, size);
        let place = Place::on(on_eye(eye, -side * gaze.x, gaze.y))
            .pitch(-0.35)
            .stretch(pupil, pupil * 1.35, 0.02);
        shape.ball(INK.gloss(0.3), place);
        shape.ball(
            Paint::unlit(0xffffff),
            place.shift(-0.22, 0.3, 0.75).stretch(0.38, 0.3, 0.5),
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
            shape.tube(INK, Place::ORIGIN, pen(shape, 0.014), &points);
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
        let at = vec2(side * size.x * 0.17, top - arch - size.y * 0.7);
        let lobe = Place::on(SKULL.point(at, lift(shape, 1.5) - 0.008))
            .facing(Globe::normal(at))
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

fn sweat(shape: &mut Shape) {
    for (angle, size) in [(0.75, 1.0), (1.15, 0.75), (-0.8, 0.95), (-1.2, 0.7)] {
        let drop = Place::at(0.0, 0.0, 0.2)
            .roll(angle)
            .shift(0.0, 0.68, 0.0)
            .scale(size);
        shape.lathe(
            WATER,
            drop,
            &[(0.0, -0.11), (0.085, 0.04), (0.04, 0.1), (0.0, 0.1)],
            0.1,
        );
    }
}
