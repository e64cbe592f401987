//! The King's three rides: one row for each. The gallery draws them too.

use crate::rules::King;
use crate::view::models::king::{self, Pose};
use crate::view::models::particles;
use crate::view::sounds;
use dorayaki_level::KingKind;
use shared::audio::Sound;
use shared::draw::Color;
use shared::scene::{DrawStyle, Scene, Transform, Vec3, vec3};
use shared::sim::math::sin;
use shared::ui::Text;
use std::f32::consts::PI;

/// Once he is beaten, his ride shakes for this long before it throws him out.
pub const EJECT_TICKS: f32 = 40.0;
/// The colour and the lean of each balloon. The last is the first to pop.
const BALLOONS: [(u32, f32); 3] = [(0xff4256, 0.0), (0x35b8ff, 0.46), (0xffd23e, -0.46)];
/// Of what is too small for a shadow or an outline.
const TRIM: DrawStyle = DrawStyle::SOLID.shadowless();
const SOCKET: Color = Color::from_hex(0x3a3050);
/// He is turned only this far from the camera.
const YAW: f32 = 0.45;

pub struct RideView {
    /// In the gallery.
    pub name: Text,
    pub gallery_scale: f32,
    draw: fn(&mut Scene, Transform, &Riding, DrawStyle),
    /// Where he sits while it heads for `+x`.
    seat: Vec3,
    /// The middle one of the jewels that count his hits.
    jewels: Vec3,
    /// The radius of the loops in which he flies off once he is beaten.
    pub exit_loops: f32,
    pub wind_up_sound: &'static Sound,
}

/// One moment of a ride.
pub struct Riding {
    /// `None` once he has been thrown out.
    pub pose: Option<Pose>,
    /// -1 or 1.
    pub heading: f32,
    pub hits_left: u32,
    /// How far its moving parts have turned, in radians.
    pub spin: f32,
}

impl RideView {
    pub fn of(kind: KingKind) -> &'static Self {
        match kind {
            KingKind::Balloon => {
                const {
                    &Self {
                        name: Text::new("Balloons", "气球"),
                        gallery_scale: 0.58,
                        draw: draw_balloons,
                        seat: vec3(0.0, 0.3, 0.1),
                        jewels: vec3(0.0, 0.3, 0.72),
                        exit_loops: 1.6,
                        wind_up_sound: &sounds::WIND_UP,
                    }
                }
            }
            KingKind::Car => {
                const {
                    &Self {
                        name: Text::new("Clockwork car", "发条车"),
                        gallery_scale: 0.66,
                        draw: draw_car,
                        seat: vec3(-0.25, 0.42, 0.0),
                        jewels: vec3(0.0, 0.68, 0.68),
                        exit_loops: 0.0,
                        wind_up_sound: &sounds::RATCHET,
                    }
                }
            }
            KingKind::Saucer => {
                const {
                    &Self {
                        name: Text::new("Saucer", "飞碟"),
                        gallery_scale: 0.75,
                        draw: draw_saucer,
                        seat: vec3(0.0, 0.35, 0.0),
                        jewels: vec3(0.0, 0.45, 1.2),
                        exit_loops: 0.6,
                        wind_up_sound: &sounds::WIND_UP,
                    }
                }
            }
        }
    }

    pub fn draw(&self, scene: &mut Scene, at: Transform, riding: &Riding, style: DrawStyle) {
        if let Some(pose) = riding.pose {
            let seat = at.translate(self.seat.x * riding.heading, self.seat.y, self.seat.z);
            king::draw(
                scene,
                seat.yaw(riding.heading * YAW + 0.17).scale(0.95),
                pose,
                style,
            );
        }
        (self.draw)(scene, at, riding, style);
        for index in 0..King::HITS_TO_WIN {
            let x = (index as f32 - 1.0) * 0.42;
            let jewel = at
                .translate(x, self.jewels.y, self.jewels.z - 0.2 * x.abs())
                .yaw(x * 0.6);
            if index < riding.hits_left {
                scene.add(&king::JEWEL, jewel, TRIM);
            } else {
                scene.add(&king::JEWEL, jewel.scale(0.6), TRIM.tint(SOCKET));
            }
        }
    }
}

fn draw_balloons(scene: &mut Scene, at: Transform, riding: &Riding, style: DrawStyle) {
    scene.add(&king::BASKET, at, style);
    for &(color, lean) in BALLOONS.iter().take(riding.hits_left as usize) {
        let lean = lean + 0.05 * sin(riding.spin * 0.3 + lean * 4.0);
        let knot = at.translate(0.0, 0.55, -0.45 + 0.3 * lean.abs()).roll(lean);
        scene.add(&king::STRING, knot.stretch(1.0, 1.4, 1.0), TRIM);
        let balloon = knot.translate(0.0, 1.36, 0.0).scale(1.15);
        scene.add(&king::BALLOON, balloon, style.tint(Color::from_hex(color)));
    }
}

fn draw_car(scene: &mut Scene, at: Transform, riding: &Riding, style: DrawStyle) {
    let car = at.yaw(if riding.heading < 0.0 { PI } else { 0.0 });
    scene.add(&king::CAR, car, style);
    scene.add(
        &king::KEY,
        car.translate(-1.0, 0.72, 0.0).pitch(riding.spin),
        style,
    );
    for x in [-0.66, 0.66] {
        scene.add(
            &king::WHEELS,
            car.translate(x, 0.3, 0.0).roll(-riding.spin),
            style,
        );
    }
}

fn draw_saucer(scene: &mut Scene, at: Transform, riding: &Riding, style: DrawStyle) {
    scene.add(&king::SAUCER, at.yaw(riding.spin * 0.4), style);
    let beam = at.translate(0.0, -0.1, 0.0).stretch(1.1, 0.6, 1.0);
    scene.add(
        &particles::HALO,
        beam,
        DrawStyle::GLOW.tint(Color::from_hex(0x8ff0ff)),
    );
}
