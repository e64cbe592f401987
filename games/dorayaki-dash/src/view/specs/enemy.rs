//! How each kind of enemy looks and sounds.

use crate::view::models::mouse::{self, Gait};
use crate::view::models::{king, parts};
use crate::view::sounds;
use dorayaki_level::EnemyKind;
use shared::audio::Sound;
use shared::draw::Color;
use shared::scene::{DrawStyle, Scene, Transform};
use shared::sim::math::sin;
use shared::ui::Text;
use std::f32::consts::TAU;

pub struct EnemyView {
    /// In the gallery.
    pub name: Text,
    pub gallery_scale: f32,
    /// Draws it in a gait, which repeats each time that the phase has grown by 1.
    pub draw: fn(&mut Scene, Gait, phase: f32, Transform, DrawStyle),
    /// What falls out of the sky when it is defeated, if it is not knocked away or flattened.
    pub remains: Option<EnemyKind>,
    /// In place of the squeak of one that is knocked away.
    pub defeat_sound: Option<&'static Sound>,
}

/// The balloon's colour, and its scraps'.
pub const BALLOON: Color = Color::from_hex(0xff4256);

const MOUSE: EnemyView = EnemyView {
    name: Text::new("Mouse", "老鼠"),
    gallery_scale: 1.55,
    draw: draw_mouse,
    remains: None,
    defeat_sound: None,
};

impl EnemyView {
    pub fn of(kind: EnemyKind) -> Self {
        match kind {
            EnemyKind::Mouse => MOUSE,
            EnemyKind::ShellMouse => Self {
                name: Text::new("Shell mouse", "背甲鼠"),
                draw: |scene, gait, phase, transform, style| {
                    let model = mouse::model(Some(&mouse::SHELL));
                    scene.pose(&model, mouse::pose(gait, phase), transform, style);
                },
                ..MOUSE
            },
            EnemyKind::Hopper => Self {
                name: Text::new("Hopper", "跳跳鼠"),
                gallery_scale: 1.15,
                draw: draw_hopper,
                ..MOUSE
            },
            EnemyKind::HelmetMouse => Self {
                name: Text::new("Helmet mouse", "头盔鼠"),
                draw: |scene, gait, phase, transform, style| {
                    draw_mouse(scene, gait, phase, transform, style);
                    let [body, ..] = mouse::pose(gait, phase);
                    scene.add(&mouse::HELMET, transform.then(body), style);
                },
                ..MOUSE
            },
            EnemyKind::BalloonMouse => Self {
                name: Text::new("Balloon mouse", "气球鼠"),
                gallery_scale: 0.95,
                draw: draw_balloon_mouse,
                remains: Some(EnemyKind::Mouse),
                defeat_sound: Some(&sounds::POP),
            },
            EnemyKind::CagedMouse => Self {
                name: Text::new("Caged mouse", "笼中鼠"),
                gallery_scale: 1.1,
                draw: draw_caged_mouse,
                ..MOUSE
            },
        }
    }
}

fn draw_mouse(scene: &mut Scene, gait: Gait, phase: f32, transform: Transform, style: DrawStyle) {
    scene.pose(
        &mouse::model(None),
        mouse::pose(gait, phase),
        transform,
        style,
    );
}

/// It has a spring in place of feet, which is drawn out as it leaps.
fn draw_hopper(scene: &mut Scene, gait: Gait, phase: f32, transform: Transform, style: DrawStyle) {
    let mut model = mouse::model(None);
    let [body, _, _, right_foot, left_foot] = &mut model.0;
    body.mesh = Some(&mouse::HOPPER_BODY);
    (right_foot.mesh, left_foot.mesh) = (None, None);
    scene.pose(
        &model,
        mouse::pose(gait, phase),
        transform.translate(0.0, 0.2, 0.0),
        style,
    );
    let length = if gait == Gait::Leap { 0.6 } else { 0.32 };
    let coil = transform.translate(0.0, 0.34 - length, 0.0);
    scene.add(&parts::COIL, coil.stretch(0.55, length, 0.55), style);
}

fn draw_balloon_mouse(
    scene: &mut Scene,
    gait: Gait,
    phase: f32,
    transform: Transform,
    style: DrawStyle,
) {
    let knot = transform.translate(0.0, 0.72, 0.0);
    scene.add(&king::BALLOON, knot, style.tint(BALLOON));
    let hanging = knot
        .roll(0.14 * sin(phase * TAU))
        .translate(0.0, -0.78, 0.0);
    scene.add(
        &king::STRING,
        hanging.translate(0.0, 0.4, 0.0).stretch(1.0, 0.4, 1.0),
        style,
    );
    draw_mouse(scene, gait, phase, hanging.scale(0.9), style);
}

/// Unless it stands, it throws itself at the bars.
fn draw_caged_mouse(
    scene: &mut Scene,
    gait: Gait,
    phase: f32,
    transform: Transform,
    style: DrawStyle,
) {
    let fury = f32::from(gait != Gait::Stand);
    let lunge = fury * sin(phase * TAU);
    let cage = transform
        .translate(0.0, 0.05 * lunge.abs(), 0.0)
        .roll(0.09 * lunge);
    scene.add(&mouse::CAGE, cage, style);
    let inside = cage.translate(0.0, 0.14 + 0.08 * lunge.abs(), 0.06 * lunge);
    draw_mouse(
        scene,
        gait,
        phase,
        inside.pitch(-0.2 * fury).scale(0.95),
        style,
    );
}
