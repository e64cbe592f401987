//! The screen that turns the models round.

use super::hours::NOON;
use super::models::hero::{self, Expression};
use super::models::mouse::{self, Gait};
use super::models::{blocks, items, nature, sparks};
use super::poses::Motion;
use super::{art, strings};
use shared::app::Host;
use shared::draw::{Canvas, Color, Rect, Screen, centered, inset};
use shared::input::{MouseButton, Phase, Signal};
use shared::scene::{Camera, Look, Mesh, Paint, Place, Renderer, Scene, Shape, Vec3, vec3};
use shared::sim::math::{Vec2, sin, vec2};
use shared::ui::layout::{cut_bottom, cut_right, cut_top, halves};
use shared::ui::{Button, Text, Ui, ease};
use std::f32::consts::{FRAC_PI_4, PI};

const MODELS: [Text; 4] = [
    strings::HERO,
    strings::MOUSE,
    strings::SHELL_MOUSE,
    strings::TOYS,
];
/// Each with its repeats in a second.
const MOTIONS: [(Text, Motion, f32); 5] = [
    (strings::STAND, Motion::Idle, 0.5),
    (strings::RUN, Motion::Run, 2.2),
    (strings::JUMP, Motion::Jump, 1.0),
    (strings::PANIC, Motion::Panic, 3.5),
    (strings::CHEER, Motion::Cheer, 1.2),
];
pub const GAITS: [(Text, Gait, f32); 3] = [
    (strings::STAND, Gait::Stand, 0.8),
    (strings::RUN, Gait::Run, 2.5),
    (strings::LEAP, Gait::Leap, 1.0),
];
const FACES: [(Text, Expression); 4] = [
    (strings::CALM, Expression::Calm),
    (strings::WIDE_EYED, Expression::WideEyed),
    (strings::SCREAMING, Expression::Screaming),
    (strings::HAPPY, Expression::Delighted),
];

/// Unlike those of the level, these have backs.
static BRICK: Mesh = Mesh::new(blocks::brick);
static QUESTION: Mesh = Mesh::new(blocks::question);
static PLINTH: Mesh = Mesh::new(plinth);

#[derive(Default)]
pub struct Gallery {
    model: usize,
    pose: usize,
    face: usize,
    /// Where it is turned to, and where it is turning to.
    yaw: f32,
    wanted_yaw: f32,
    /// The last x of the pointer that is dragging it.
    grip: Option<f32>,
    seconds: f32,
}

fn plinth(shape: &mut Shape) {
    shape.detail(|shape| {
        shape.lathe(
            Paint::matte(0x7fd63f),
            Place::ORIGIN,
            &[(0.9, -0.13), (1.05, -0.13), (1.05, 0.0), (0.0, 0.0)],
            0.06,
        );
        for (top, color) in [(-0.1, 0xb9703a), (-0.22, 0xe6ab66), (-0.31, 0x9a5630)] {
            shape.lathe(
                Paint::matte(color),
                Place::at(0.0, top, 0.0),
                &[(0.9, -0.13), (1.0, -0.13), (1.0, 0.0), (0.9, 0.0)],
                0.03,
            );
        }
    });
    for (angle, color) in [
        (-1.1, 0xffffff),
        (1.9, 0xff8fb3),
        (2.3, 0xfff07a),
        (3.6, 0xffffff),
    ] {
        nature::flower(
            shape,
            Place::ORIGIN
                .yaw(angle)
                .shift(0.0, 0.0, 0.85)
                .yaw(-angle)
                .scale(0.55),
            color,
        );
        nature::tuft(
            shape,
            Place::ORIGIN
                .yaw(angle + 0.2)
                .shift(0.0, 0.0, 0.9)
                .scale(0.5),
        );
    }
}

/// The model's place on the screen, and the panel's.
fn layout(screen: &Screen) -> (Rect, Rect) {
    let mut stage = inset(screen.safe, 10.0);
    let panel = if screen.is_wide() {
        let column = cut_right(&mut stage, (screen.safe.w * 0.42).clamp(340.0, 420.0));
        centered(column.center(), vec2(column.w, 296.0))
    } else {
        cut_bottom(&mut stage, 296.0)
    };
    (stage, panel)
}

impl Gallery {
    pub fn listen(&mut self, signals: &[Signal]) {
        for signal in signals {
            let (Signal::Mouse(MouseButton::Left, phase, at) | Signal::Finger(_, phase, at)) =
                *signal
            else {
                continue;
            };
            self.grip = match (phase, self.grip) {
                (Phase::Down, _) => Some(at.x),
                (Phase::Move, Some(last)) => {
                    self.wanted_yaw += (at.x - last) * 0.012;
                    Some(at.x)
                }
                _ => None,
            };
        }
    }

    pub fn draw_panel(&mut self, ui: &mut Ui, host: &mut Host) {
        self.seconds += host.seconds;
        self.wanted_yaw += host.controls.right_stick().x * 3.0 * host.seconds;
        self.yaw = ease::chase(self.yaw, self.wanted_yaw, 12.0, host.seconds);
        let mut area = ui.panel_at(layout(&ui.canvas.screen()).1);
        if ui.header(&mut area, strings::GALLERY) {
            host.back();
        }
        let (left, right) = halves(cut_bottom(&mut area, 48.0));
        if let Some(model) = ui.tabs(
            cut_top(&mut area, 44.0),
            "model",
            &MODELS.map(Text::get),
            self.model,
        ) {
            *self = Self {
                model,
                face: self.face,
                seconds: self.seconds,
                ..Self::default()
            };
        }
        let (poses, faces) = match self.model {
            0 => (
                MOTIONS.map(|motion| motion.0.get()).to_vec(),
                FACES.map(|face| face.0.get()).to_vec(),
            ),
            1 | 2 => (GAITS.map(|gait| gait.0.get()).to_vec(), Vec::new()),
            _ => Default::default(),
        };
        for (id, labels, chosen) in [
            ("pose", poses, &mut self.pose),
            ("face", faces, &mut self.face),
        ] {
            if !labels.is_empty() {
                *chosen = ui
                    .tabs(cut_top(&mut area, 42.0), id, &labels, *chosen)
                    .unwrap_or(*chosen);
            }
        }
        for (area, id, icon, way) in [
            (left, "turn-left", &art::LEFT, -1.0),
            (right, "turn-right", &art::RIGHT, 1.0),
        ] {
            if ui.button(area, Button::new(id, strings::TURN.get()).icon(icon)) {
                self.wanted_yaw += way * FRAC_PI_4;
            }
        }
    }

    pub fn draw(&self, renderer: &mut Renderer, canvas: &mut Canvas) {
        let screen = canvas.screen();
        let stage = layout(&screen).0;
        let scale = (stage.size() / vec2(2.35, 2.45)).min_element();
        let camera = Camera::side_view(
            &screen,
            Vec3::Y * 0.6,
            stage.center(),
            scale,
            (0.17, 0.0),
            12.0,
        );
        let mut light = NOON.light((vec3(-1.0, -0.1, -1.0), vec3(1.0, 1.7, 1.0)));
        light.fog.a = 0.0;
        canvas.rect(
            screen.area,
            (Color::from_hex(0x4aa9f7), Color::from_hex(0xd8f3ff)),
        );
        renderer.draw(canvas, camera, &light, |scene| {
            let place = Place::ORIGIN.yaw(self.yaw + 0.3 * sin(self.seconds * 0.6));
            scene.finely(Vec3::Y * 0.9, 1.15, |scene| self.add_model(scene, place));
            scene.add(&PLINTH, place, Look::SOLID);
            for (Vec2 { x, y }, size) in [
                (vec2(-1.25, 0.45), 0.26),
                (vec2(1.2, 0.8), 0.2),
                (vec2(2.6, -0.4), 0.3),
            ] {
                scene.add(
                    &nature::CLOUD,
                    Place::at(x + 0.1 * sin(self.seconds * 0.3 + x), y, -4.0).scale(size),
                    Look::BACKDROP,
                );
            }
            scene.add(
                &sparks::HALO,
                Place::at(0.0, -0.1, -5.0).scale(1.9),
                Look::CLEAR.fade(0.9),
            );
        });
    }

    fn add_model(&self, scene: &mut Scene, place: Place) {
        let hop = |height: f32| place.shift(0.0, height * sin(self.seconds * PI).abs(), 0.0);
        match self.model {
            0 => {
                let ((_, motion, rate), (_, face)) = (MOTIONS[self.pose], FACES[self.face]);
                let face = if face == Expression::Calm && self.seconds % 3.2 > 3.08 {
                    Expression::Blink
                } else {
                    face
                };
                let pose = motion.stance(self.seconds * rate).pose(self.seconds * 2.5);
                scene.pose(
                    &hero::model(face),
                    pose,
                    hop(0.2 * f32::from(motion == Motion::Jump)),
                    Look::SOLID,
                );
            }
            1 | 2 => {
                let (_, gait, rate) = GAITS[self.pose];
                let pose = mouse::pose(gait, self.seconds * rate);
                scene.pose(
                    &mouse::model(self.model == 2),
                    pose,
                    hop(0.3 * f32::from(gait == Gait::Leap))
                        .yaw(0.5)
                        .scale(1.55),
                    Look::SOLID,
                );
            }
            _ => {
                scene.add(
                    &BRICK,
                    place.shift(-0.36, 0.33, 0.0).yaw(-0.25).scale(0.66),
                    Look::SOLID,
                );
                scene.add(
                    &QUESTION,
                    place.shift(0.38, 0.33, 0.0).yaw(0.2).scale(0.66),
                    Look::SOLID,
                );
                scene.add(
                    &items::DORAYAKI,
                    hop(0.1)
                        .shift(0.0, 1.1, 0.0)
                        .roll(0.2)
                        .pitch(0.3)
                        .scale(1.25),
                    Look::SOLID,
                );
            }
        }
    }
}
