//! The hero's model. To swap him for another, keep the names that this file makes public.

use super::items;
use super::kit::{self, disc, dome, hoop, oval, ring, star};
use super::shapes::{ellipsoid, face_front, sphere};
use shared::scene::{Joint, Material, Mesh, Model, Shape, Transform, Vec3, vec3};
use shared::sim::math::{Vec2, cos, sin, vec2};
use std::f32::consts::TAU;

pub const HEIGHT: f32 = 1.5;
pub const JOINTS: usize = 9;
// Indices of joints.
pub const BODY: usize = 0;
pub const HEAD: usize = 1;
pub const SWEAT: usize = 3;
/// The one at `-x`, and the one at `+x`.
pub const ARMS: [usize; 2] = [4, 5];
pub const LEGS: [usize; 2] = [6, 7];
pub const TAIL: usize = 8;
/// Where each joint rests on its parent.
pub const REST_POSITIONS: [Vec3; JOINTS] = [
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
/// From the head's joint.
pub const HEAD_CENTER: Vec3 = SKULL.center;
pub const HEAD_RADIUS: f32 = SKULL.radii.x;
/// Where gadgets attach: on an arm, and on the head.
pub const HAND: Vec3 = vec3(0.0, -0.3, 0.0);
pub const CROWN: Vec3 = vec3(0.0, 0.86, 0.0);

const BLUE: Material = Material::matte(0x1398f2).gloss(0.45);
const YELLOW: Material = Material::matte(0xffc61c).gloss(0.45).glow(0.12);
const CHERRY: Material = Material::matte(0xf2385a).gloss(0.5).glow(0.1);
const GOLD: Material = Material::glossy(0xffd23e).glow(0.3);
const JADE: Material = Material::matte(0x1fbf8a).gloss(0.45).glow(0.1);
const BULLION: Material = Material::matte(0xffa812).gloss(1.0).glow(0.2);
const VELVET: Material = Material::matte(0x6a35d8).gloss(0.2).glow(0.2);
const WHITE: Material = Material::matte(0xfbfbff).gloss(0.15).glow(0.38);
const RED: Material = Material::glossy(0xee2a2a);
const INK: Material = Material::matte(0x1b1a33);
const THROAT: Material = Material::matte(0xa3142c);
const TONGUE: Material = Material::glossy(0xff7a55);
const WATER: Material = Material::matte(0xa5ecff).gloss(1.0).glow(0.4);

const SKULL: Ellipsoid = Ellipsoid {
    center: vec3(0.0, 0.38, 0.0),
    radii: vec3(0.54, 0.49, 0.5),
};
const TORSO: Ellipsoid = Ellipsoid {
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

fn face(expression: Expression) -> &'static Mesh {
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

/// What differs from one look to another.
pub struct Outfit {
    /// The body, the head, an arm and a leg.
    meshes: [Mesh; 4],
    pub color: u32,
}

/// `$on_body` and `$on_head` add what he wears.
macro_rules! outfit {
    ($color:expr, $fur:expr, $collar:expr, $on_body:expr, $on_head:expr) => {
        Outfit {
            meshes: [
                Mesh::new(|shape| body(shape, $fur, $collar, $on_body)),
                Mesh::new(|shape| head(shape, $fur, $on_head)),
                Mesh::new(|shape| arm(shape, $fur)),
                Mesh::new(|shape| leg(shape, $fur)),
            ],
            color: $color,
        }
    };
}

pub static CLASSIC: Outfit = outfit!(0x1398f2, BLUE, RED, |_| {}, |_| {});
pub static SUNNY: Outfit = outfit!(0xffc61c, YELLOW, RED, |_| {}, ears);
pub static ROYAL: Outfit = outfit!(0xf2385a, CHERRY, GOLD, cape, crown);
pub static VOYAGER: Outfit = outfit!(0x1fbf8a, JADE, RED, scarf, flying_cap);
pub static GOLDEN: Outfit = outfit!(0xffa812, BULLION, VELVET, |_| {}, dorayaki_hat);

pub fn model(outfit: &'static Outfit, expression: Expression) -> Model<JOINTS> {
    static PARTS: [Mesh; 2] = [Mesh::new(|shape| shape.detail(sweat)), Mesh::new(tail)];
    let [body, head, arm, leg] = outfit.meshes.each_ref().map(Some);
    let [sweat, tail] = PARTS.each_ref().map(Some);
    let is_scared = matches!(expression, Expression::WideEyed | Expression::Screaming);
    Model([
        Joint::root("body", body),
        Joint::on(BODY, "head", head),
        Joint::on(HEAD, "face", Some(face(expression))),
        Joint::on(HEAD, "sweat", sweat.filter(|_| is_scared)),
        Joint::on(BODY, "right arm", arm),
        Joint::on(BODY, "left arm", arm),
        Joint::on(BODY, "right leg", leg),
        Joint::on(BODY, "left leg", leg),
        Joint::on(BODY, "tail", tail),
    ])
}

/// An ellipsoid to paint on. Its points are given in radians from its front.
struct Ellipsoid {
    center: Vec3,
    radii: Vec3,
}

impl Ellipsoid {
    fn transform(&self) -> Transform {
        Transform::from_position(self.center).stretch(self.radii.x, self.radii.y, self.radii.z)
    }

    fn normal(position: Vec2) -> Vec3 {
        (position.normalize_or_zero() * sin(position.length())).extend(cos(position.length()))
    }

    fn point(&self, position: Vec2, offset: f32) -> Vec3 {
        self.center + Self::normal(position) * (self.radii + offset)
    }

    /// `outline` maps the unit circle to its edge. Higher layers cover lower ones.
    fn patch(
        &self,
        shape: &mut Shape,
        material: Material,
        layer: f32,
        middle: Vec2,
        outline: &dyn Fn(Vec2) -> Vec2,
    ) {
        let reach = outline(Vec2::X).x.max(outline(Vec2::Y).y);
        let offset = layer_offset(shape, layer);
        let columns = shape.steps(reach * 1.3, TAU);
        let rows = shape.steps(1.0, reach);
        shape.sheet(
            material,
            Transform::IDENTITY,
            columns,
            rows,
            &|column, row| {
                let position = middle
                    + outline(Vec2::from_angle(-TAU * column as f32 / columns as f32)) * row as f32
                        / rows as f32;
                (self.point(position, offset), Self::normal(position))
            },
        );
    }

    fn line(&self, shape: &mut Shape, material: Material, layer: f32, points: &[Vec2]) {
        let points: Vec<_> = points
            .iter()
            .map(|&position| self.point(position, layer_offset(shape, layer)))
            .collect();
        shape.tube(
            material,
            Transform::IDENTITY,
            line_radius(shape, 0.0075),
            &points,
        );
    }
}

/// How far a layer of paint stands off the surface, so that it does not z-fight.
fn layer_offset(shape: &Shape, layer: f32) -> f32 {
    layer * (shape.tolerance() * 0.9 + 0.002)
}

/// A line's radius, thickened where it would be under a pixel wide.
fn line_radius(shape: &Shape, radius: f32) -> f32 {
    radius.max(shape.tolerance() * 0.9).min(radius * 1.4)
}

fn body(shape: &mut Shape, fur: Material, collar: Material, wear: fn(&mut Shape)) {
    shape.ball(fur, TORSO.transform());
    wear(shape);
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
            collar,
            Transform::at(0.0, 0.375, 0.005)
                .pitch(0.05)
                .stretch(0.325, 0.31, 0.305),
            0.16,
        );
        items::bell(shape, Transform::at(0.0, 0.285, 0.38).scale(0.078));
    });
}

fn arm(shape: &mut Shape, fur: Material) {
    shape.tube(fur, Transform::IDENTITY, 0.095, &[Vec3::ZERO, HAND * 0.72]);
    shape.ball(WHITE, Transform::from_position(HAND).scale(0.12));
}

fn leg(shape: &mut Shape, fur: Material) {
    shape.tube(
        fur,
        Transform::IDENTITY,
        0.15,
        &[vec3(0.0, 0.06, 0.0), vec3(0.0, -0.06, 0.0)],
    );
    shape.ball(WHITE, ellipsoid(0.0, -0.155, 0.035, [0.185, 0.09, 0.225]));
}

fn tail(shape: &mut Shape) {
    shape.tube(
        INK,
        Transform::IDENTITY,
        0.018,
        &[Vec3::ZERO, vec3(0.0, 0.01, -0.1)],
    );
    shape.ball(RED, sphere(0.0, 0.02, -0.14, 0.07));
}

fn head(shape: &mut Shape, fur: Material, wear: fn(&mut Shape)) {
    shape.ball(fur, SKULL.transform());
    wear(shape);
    shape.detail(|shape| {
        SKULL.patch(shape, WHITE, 1.0, vec2(0.0, -0.22), &|turn| {
            turn * vec2(1.0, 0.84)
        });
        shape.ball(
            RED.gloss(0.9),
            Transform::from_position(SKULL.point(vec2(0.0, 0.21), 0.045)).scale(0.078),
        );
        for side in [-1.0, 1.0] {
            for (from, to) in [(0.1, 0.22), (-0.02, 0.0), (-0.14, -0.22)] {
                let root = vec2(side * 0.38, from);
                let tip = vec2(side * 0.9, to);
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

fn sweat(shape: &mut Shape) {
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

fn ears(shape: &mut Shape) {
    let cone = [(0.0, 0.0), (0.2, 0.0), (0.13, 0.2), (0.0, 0.36)];
    for side in [-1.0, 1.0] {
        let ear = Transform::from_position(SKULL.center)
            .roll(side * 0.68)
            .translate(0.0, 0.42, 0.04);
        shape.lathe(YELLOW, ear.stretch(1.0, 1.0, 0.65), &cone, 0.04);
        let inside = ear.translate(0.0, 0.04, 0.075).stretch(0.6, 0.7, 0.35);
        shape.detail(|shape| shape.lathe(TONGUE, inside, &cone, 0.04));
    }
}

/// It is open at the top, where the copter's mast stands.
fn crown(shape: &mut Shape) {
    let base = Transform::from_position(CROWN).translate(0.0, -0.05, 0.0);
    let band = [(0.21, 0.0), (0.24, 0.12), (0.19, 0.12), (0.17, 0.0)];
    shape.lathe(GOLD, base, &band, 0.015);
    for point in 0..5 {
        let spike = base
            .yaw(TAU * point as f32 / 5.0)
            .translate(0.0, 0.09, 0.195)
            .pitch(0.3);
        shape.lathe(
            GOLD,
            spike.stretch(1.0, 1.0, 0.5),
            &[(0.11, 0.0), (0.0, 0.19)],
            0.0,
        );
        shape.detail(|shape| shape.ball(WHITE, spike.translate(0.0, 0.18, 0.0).scale(0.035)));
    }
}

fn cape(shape: &mut Shape) {
    let hanging = Transform::at(0.0, 0.4, -0.16)
        .pitch(0.75)
        .stretch(1.0, 1.0, 0.4);
    let cloth = [
        (0.0, -0.62),
        (0.5, -0.62),
        (0.42, -0.25),
        (0.26, 0.0),
        (0.0, 0.0),
    ];
    shape.lathe(VELVET, hanging, &cloth, 0.05);
    shape.ring(WHITE, hanging.translate(0.0, -0.6, 0.0).scale(0.48), 0.11);
}

fn scarf(shape: &mut Shape) {
    let pieces = const {
        &[
            ring(0xee2a2a, [0.0, 0.39, -0.03], 0.33, 0.075),
            oval(0xee2a2a, [0.17, 0.36, -0.55], [0.04, 0.1, 0.32])
                .yaw(-0.45)
                .mirrored(),
        ]
    };
    kit::assemble(shape, pieces);
}

/// Leather, with its goggles pushed up.
fn flying_cap(shape: &mut Shape) {
    let pieces = const {
        &[
            dome(0x8a4a22, [0.0, 0.5, -0.1], 0.53, 0.42).pitch(-0.6),
            oval(0x8a4a22, [0.5, 0.34, -0.08], [0.09, 0.25, 0.17]).mirrored(),
            hoop(0xffd23e, [0.16, 0.89, 0.2], 0.125, 0.04)
                .pitch(0.9)
                .mirrored(),
            disc(0xa5ecff, [0.16, 0.89, 0.2], 0.12, 0.03)
                .pitch(0.9)
                .mirrored()
                .detail(),
        ]
    };
    kit::assemble(shape, pieces);
}

fn dorayaki_hat(shape: &mut Shape) {
    items::dorayaki(
        shape,
        Transform::at(-0.08, 0.92, -0.06).roll(0.22).scale(0.85),
    );
    let stars = const { &[star(0xffffff, [0.22, 1.0, 0.26], 0.15).roll(-0.3).unlit()] };
    kit::assemble(shape, stars);
}
