//! The gun in hand: its sway, recoil, reload and flash.

use super::GOLD;
use super::lens::{Eased, Lens, Shot, is_scoped, shape_of};
use super::models::guns::{self, HAND};
use super::models::sparks::FLASH;
use crate::rules::{DoomDungeon, Event, RoomPhase, Weapon};
use shared::draw::{Color, Viewport};
use shared::scene::{DrawStyle, Scene, Transform, Vec3, vec3};
use shared::sim::math::{cos, lerp, progress, sin};
use shared::ui::ease;
use std::f32::consts::PI;

const FLASH_TICKS: f32 = 3.5;

/// How a gun behaves when it is fired.
struct Temper {
    /// Where its grip is, from the eye.
    rest: Vec3,
    /// How far it jumps back and tips up.
    recoil: (f32, f32),
    /// The ticks between which its action cycles.
    cycle: (f32, f32),
    flash: f32,
    glow: u32,
}

/// In the order of `Weapon`.
const TEMPERS: [Temper; 4] = [
    Temper {
        rest: vec3(-0.18, -0.16, 0.5),
        recoil: (0.07, 0.3),
        cycle: (-2.0, 6.0),
        flash: 0.085,
        glow: 0xffc060,
    },
    Temper {
        rest: vec3(-0.22, -0.25, 0.5),
        recoil: (0.05, 0.05),
        cycle: (-2.0, 5.0),
        flash: 0.13,
        glow: 0xffb050,
    },
    Temper {
        rest: vec3(-0.22, -0.23, 0.5),
        recoil: (0.14, 0.3),
        cycle: (14.0, 36.0),
        flash: 0.18,
        glow: 0xff9040,
    },
    Temper {
        rest: vec3(-0.24, -0.26, 0.5),
        recoil: (0.16, 0.2),
        cycle: (22.0, 50.0),
        flash: 0.15,
        glow: 0x80e0ff,
    },
];

#[derive(Default)]
pub struct Hands {
    /// From the hip, 0, to the eye, 1.
    pub raised: Eased,
    recoil: Eased,
    lowered: Eased,
    sway: [Eased; 2],
    since_shot: Option<f32>,
    shots: u32,
}

impl Hands {
    pub fn tick(&mut self, game: &DoomDungeon, lens: &Lens) {
        self.raised.chase(is_scoped(game).into(), 0.3);
        self.recoil.chase(0.0, 0.2);
        self.lowered.chase(
            if game.dungeon.phase == RoomPhase::Dying {
                2.0
            } else {
                0.22 * f32::from(game.player.is_sprinting && self.recoil.now < 0.01)
            },
            0.15,
        );
        let turn = lens
            .turn()
            .with_y(lens.turn().y + game.player.vertical_speed * 0.004);
        for (sway, turn) in self.sway.iter_mut().zip(turn.to_array()) {
            sway.chase(turn.clamp(-0.06, 0.06), 0.18);
        }
        self.since_shot = self.since_shot.map(|ticks| ticks + 1.0);
    }

    pub fn show(&mut self, event: &Event) {
        match event {
            Event::Fired(_) => {
                self.recoil.now = 1.0;
                self.since_shot = Some(0.0);
                self.shots = self.shots + 1;
            }
            Event::Drew(_) => (self.lowered, self.since_shot) = (Eased::at(1.2), None),
            Event::Reloaded => self.recoil.now = 0.3,
            _ => {}
        }
    }

    /// Whether the picture is the sniper's scope.
    pub fn is_behind_scope(&self, game: &DoomDungeon) -> bool {
        game.inventory.arsenal.equipped == Weapon::Sniper && self.raised.now > 0.7
    }

    /// Returns where the muzzle seems to be.
    pub fn draw(
        &self,
        scene: &mut Scene,
        game: &DoomDungeon,
        lens: &Lens,
        shot: &Shot,
        viewport: &Viewport,
        reduced_motion: bool,
    ) -> Vec3 {
        let weapon = game.inventory.arsenal.equipped;
        let alpha = shot.alpha;
        let gun = guns::of(weapon);
        let temper = &TEMPERS[weapon as usize];
        let since_shot = self.since_shot.map_or(f32::MAX, |ticks| ticks + alpha);
        let flare =
            progress(since_shot, FLASH_TICKS + 2.0, 1.0) * if reduced_motion { 0.25 } else { 1.0 };
        scene.point_light(
            shot.head.transform_point(vec3(-0.2, 0.0, 1.6)),
            9.0,
            Color::from_hex(temper.glow).with_alpha(0.9 * flare),
        );
        if self.is_behind_scope(game) {
            return shot.head.transform_point(vec3(0.0, -0.2, 1.0));
        }
        let reload = progress(
            game.inventory.arsenal.reload_ticks as f32 - alpha,
            game.inventory.arsenal.spec().reload_ticks as f32,
            0.0,
        ) * game.inventory.arsenal.reload_ticks.min(1) as f32;
        let transform = self.transform(game, lens, shot, viewport, reload);
        let look = if game.player.timers.invincible > 0 {
            DrawStyle::VIEW_MODEL.tint(GOLD).flash(0.4)
        } else {
            DrawStyle::VIEW_MODEL
        };
        let look = if game.player.timers.invisible > 0 {
            DrawStyle::GHOST
                .tint(Color::from_hex(0xa0d8ff))
                .flash(0.5)
                .fade(0.4)
        } else {
            look
        };
        let stroke = gun.stroke
            * sin(PI
                * progress(since_shot, temper.cycle.0, temper.cycle.1)
                    .max(progress(reload, 0.82, 1.0) * f32::from(reload > 0.0))
                    .min(1.0));
        // A shotgun takes its shells one by one.
        let out = if weapon == Weapon::Shotgun {
            sin(PI * (progress(reload, 0.1, 0.8) * 4.0).fract()) * 0.5
        } else {
            sin(PI * progress(reload, 0.12, 0.72))
        };
        let magazine = gun.magazine_at + vec3(0.08, -0.26, -0.04) * out;
        let pump = Vec3::Z * stroke * f32::from(weapon == Weapon::Shotgun);
        let left = (gun.fore_grip - pump).lerp(magazine + vec3(0.015, -0.06, 0.0), busy(reload));
        scene.add(&gun.body, transform, look);
        scene.add(&gun.action, transform.translate(0.0, 0.0, -stroke), look);
        scene.add(
            &gun.magazine,
            transform.then(Transform::from_position(magazine)),
            look,
        );
        scene.add(
            &HAND,
            transform
                .translate(-0.004, -0.02, -0.005)
                .yaw(0.25)
                .pitch(-0.4),
            look,
        );
        scene.add(
            &HAND,
            transform
                .then(Transform::from_position(left))
                .yaw(-0.65)
                .pitch(-0.55),
            look,
        );
        let muzzle = transform.then(Transform::from_position(gun.muzzle));
        if since_shot < FLASH_TICKS {
            let size =
                temper.flash * (1.15 - 0.15 * since_shot) * if reduced_motion { 0.5 } else { 1.0 };
            scene.add(
                &FLASH,
                muzzle.roll(self.shots as f32 * 2.1).scale(size),
                DrawStyle::VIEW_MODEL,
            );
            shot.halo(
                scene,
                muzzle.transform_point(Vec3::ZERO),
                size * 2.6,
                Color::from_hex(temper.glow).with_alpha(0.7 * flare),
            );
        }
        muzzle.transform_point(Vec3::ZERO)
    }

    fn transform(
        &self,
        game: &DoomDungeon,
        lens: &Lens,
        shot: &Shot,
        viewport: &Viewport,
        reload: f32,
    ) -> Transform {
        let weapon = game.inventory.arsenal.equipped;
        let alpha = shot.alpha;
        let temper = &TEMPERS[weapon as usize];
        let raised = self.raised.get(alpha);
        let lowered = self.lowered.get(alpha);
        let loose = 1.0 - 0.85 * raised;
        let stride = lens.stride.get(alpha);
        let recoil = self.recoil.now * (1.0 - 0.2 * alpha);
        // It looks the same whatever the field of view, and on an upright screen it keeps to the corner.
        let widen = shot.spread / shape_of(viewport);
        let tall = progress(shape_of(viewport), 0.57, 1.2);
        let rest = temper.rest + vec3(0.07, -0.2, 0.04) * tall;
        let at = rest.lerp(vec3(0.0, -guns::of(weapon).sight_height, 0.46), raised);
        let bob = vec3(sin(stride), -cos(stride).abs(), 0.0) * 0.012 * lens.pace.get(alpha)
            + Vec3::Y * 0.003 * sin(shot.seconds * 1.8);
        let [yaw, pitch] = self.sway.map(|sway| sway.get(alpha) * loose);
        let at = at
            + bob * loose
            + vec3(
                yaw * 0.5,
                -pitch * 0.5 - 0.25 * lowered,
                -temper.recoil.0 * recoil * lerp(1.0, 0.5, raised),
            )
            + vec3(0.0, -0.01, 0.06) * busy(reload);
        let transform = shot
            .head
            .stretch(widen, widen, 1.0)
            .then(Transform::from_position(at))
            .yaw(0.06 * (1.0 - raised) + yaw + 0.35 * busy(reload) + lowered);
        transform
            .pitch(lowered * 0.7 - temper.recoil.1 * recoil * loose - 0.22 * busy(reload))
            .roll(0.55 * busy(reload) - yaw * 2.0)
    }
}

/// How far the hands have left their places for a reload.
fn busy(reload: f32) -> f32 {
    ease::out(reload / 0.18) * ease::out((1.0 - reload) / 0.25)
}
