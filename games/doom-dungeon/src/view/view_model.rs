//! The first-person weapon and hands: their sway, recoil, reload and muzzle flash.

use super::camera::{CameraFrame, CameraRig, is_aiming_down_sights, vertical_fov_factor};
use super::content::{FamilyView, Flourish, Mechanism, PerkView, WeaponView, family_of};
use super::interpolated::Interpolated;
use super::models::effects::FLASH;
use super::models::finishes::Finish;
use super::models::weapons::HAND;
use super::palette::GOLD;
use super::skins;
use crate::rules::{DoomDungeon, Event, Family, Relic, RoomPhase};
use shared::app::Frame;
use shared::draw::{Color, Viewport, WHITE, mix};
use shared::scene::{DrawStyle, Scene, Transform, Vec3, vec3};
use shared::sim::math::{cos, lerp, progress, sin};
use shared::ui::ease;
use std::f32::consts::PI;

const FLASH_TICKS: f32 = 3.5;
const CHARGED_GLEAM: f32 = 0.6;
const MAX_SWAY: f32 = 0.06;

#[derive(Default)]
pub struct ViewModel {
    /// From 0 at the hip to 1 at the eye.
    aiming: Interpolated,
    recoil: Interpolated,
    lowered: Interpolated,
    yaw_sway: Interpolated,
    pitch_sway: Interpolated,
    ticks_since_shot: Option<f32>,
    shots: u32,
    /// From 0 to 1: how brightly a relic lights the gun, and in what colour.
    pub gleam: f32,
    gleam_color: Color,
}

impl ViewModel {
    pub fn tick(&mut self, game: &DoomDungeon, rig: &CameraRig) {
        self.aiming
            .approach(is_aiming_down_sights(game).into(), 0.3);
        self.recoil.approach(0.0, 0.2);
        let lowered = if game.dungeon.phase == RoomPhase::Dying {
            2.0
        } else if self.ticks_since_shot.is_none() && game.inventory.arsenal.is_cooling() {
            // A weapon that is drawn again comes up only once it can fire.
            0.45
        } else {
            0.22 * f32::from(game.player.is_sprinting && self.recoil.current < 0.01)
        };
        self.lowered.approach(lowered, 0.15);
        let yaw = rig.aim_delta().x;
        let pitch = rig.aim_delta().y + game.player.vertical_speed * 0.004;
        self.yaw_sway.approach(yaw.clamp(-MAX_SWAY, MAX_SWAY), 0.18);
        self.pitch_sway
            .approach(pitch.clamp(-MAX_SWAY, MAX_SWAY), 0.18);
        self.ticks_since_shot = self.ticks_since_shot.map(|ticks| ticks + 1.0);
        // Slowly, so that one which comes with every shot is a steady light and no flicker.
        self.gleam = (self.gleam - 0.03).max(0.0);
        if game.player.build.has(Relic::Capacitor)
            && game.relics.is_charged()
            && self.gleam < CHARGED_GLEAM
        {
            self.gleam = CHARGED_GLEAM;
            self.gleam_color = FamilyView::of(Family::Storm).color;
        }
    }

    pub fn on_event(&mut self, event: &Event) {
        match event {
            Event::Fired(_) => {
                self.recoil.current = 1.0;
                self.ticks_since_shot = Some(0.0);
                self.shots += 1;
            }
            Event::Drew(_) => {
                self.lowered = Interpolated::new(1.2);
                self.ticks_since_shot = None;
            }
            &Event::Triggered { perk, .. } if PerkView::of(perk).flourish == Flourish::Gleam => {
                self.gleam = 1.0;
                self.gleam_color = FamilyView::of(family_of(perk)).color;
            }
            Event::Reloaded => self.recoil.current = 0.3,
            _ => {}
        }
    }

    /// Whether a scope is drawn in place of the weapon.
    pub fn is_scoped(&self, game: &DoomDungeon) -> bool {
        equipped(game).has_scope && self.aiming.current > 0.7
    }

    /// Returns where the muzzle seems to be.
    pub fn draw(
        &self,
        scene: &mut Scene,
        game: &DoomDungeon,
        rig: &CameraRig,
        camera: &CameraFrame,
        viewport: &Viewport,
        frame: &Frame,
    ) -> Vec3 {
        let reduced_motion = frame.reduced_motion;
        let WeaponView { model, flash, .. } = equipped(game);
        let since_shot = self
            .ticks_since_shot
            .map_or(f32::MAX, |ticks| ticks + camera.alpha);
        let brightness =
            progress(since_shot, FLASH_TICKS + 2.0, 1.0) * if reduced_motion { 0.25 } else { 1.0 };
        let light = camera.transform.transform_point(vec3(-0.2, 0.0, 1.6));
        scene.point_light(light, 9.0, flash.color.with_alpha(0.9 * brightness));
        if self.is_scoped(game) {
            return camera.transform.transform_point(vec3(0.0, -0.2, 1.0));
        }
        let arsenal = &game.inventory.arsenal;
        let reload = if arsenal.reload_ticks > 0 {
            let ticks_left = arsenal.reload_ticks as f32 - camera.alpha;
            progress(ticks_left, arsenal.spec().reload_ticks as f32, 0.0)
        } else {
            0.0
        };
        let grip = self.grip_transform(equipped(game), rig, camera, viewport, reload);
        draw_parts(
            scene,
            game,
            skins::finish(frame.skin),
            self.draw_style(game),
            grip,
            since_shot,
            reload,
        );
        let muzzle = grip.then(Transform::from_position(model.muzzle));
        let muzzle_position = muzzle.transform_point(Vec3::ZERO);
        if since_shot < FLASH_TICKS {
            // Down the sights it lies over the target, so there it is only a spark.
            let size = flash.size
                * lerp(0.7, 0.25, self.aiming.current)
                * (1.15 - 0.15 * since_shot)
                * if reduced_motion { 0.5 } else { 1.0 };
            scene.add(
                &FLASH,
                muzzle.roll(self.shots as f32 * 2.1).scale(size),
                DrawStyle::VIEW_MODEL,
            );
            let color = flash.color.with_alpha(0.4 * brightness);
            camera.draw_halo(scene, muzzle_position, size * 1.8, color);
        }
        muzzle_position
    }

    fn draw_style(&self, game: &DoomDungeon) -> DrawStyle {
        if game.player.is_invisible() {
            DrawStyle::GHOST
                .tint(Color::from_hex(0xa0d8ff))
                .flash(0.5)
                .fade(0.4)
        } else if game.player.is_invincible() {
            DrawStyle::VIEW_MODEL.tint(GOLD).flash(0.4)
        } else if self.gleam > 0.0 {
            let tint = mix(WHITE, self.gleam_color, self.gleam);
            DrawStyle::VIEW_MODEL.tint(tint).flash(0.3 * self.gleam)
        } else {
            DrawStyle::VIEW_MODEL
        }
    }

    fn grip_transform(
        &self,
        weapon: &WeaponView,
        rig: &CameraRig,
        camera: &CameraFrame,
        viewport: &Viewport,
        reload: f32,
    ) -> Transform {
        let alpha = camera.alpha;
        let aiming = self.aiming.get(alpha);
        let lowered = self.lowered.get(alpha);
        let reloading = reload_blend(reload);
        let looseness = 1.0 - 0.85 * aiming;
        let recoil = self.recoil.current * (1.0 - 0.2 * alpha);
        let yaw = self.yaw_sway.get(alpha) * looseness;
        let pitch = self.pitch_sway.get(alpha) * looseness;
        // Scaling by this makes the weapon look the same at any field of view.
        let fov_scale = camera.tan_half_fov / vertical_fov_factor(viewport);
        // In portrait it is smaller, and keeps low and to the side.
        let portrait = progress(vertical_fov_factor(viewport), 0.57, 1.0);
        let hip = weapon.hip_position + vec3(0.06, -0.27, 0.0) * portrait;
        let size = lerp(0.88, 0.6, portrait * (1.0 - aiming));
        let sights = vec3(0.0, -weapon.model.sight_height * size, 0.46);
        let cycle = rig.walk_cycle.get(alpha);
        let bob = vec3(sin(cycle), -cos(cycle).abs(), 0.0) * 0.012 * rig.walk_speed.get(alpha)
            + Vec3::Y * 0.003 * sin(camera.time * 1.8);
        let push = weapon.recoil.push * recoil * lerp(1.0, 0.5, aiming);
        let position = hip.lerp(sights, aiming)
            + bob * looseness
            + vec3(yaw * 0.5, -pitch * 0.5 - 0.25 * lowered, -push)
            + vec3(0.0, -0.01, 0.06) * reloading;
        camera
            .transform
            .stretch(fov_scale, fov_scale, 1.0)
            .then(Transform::from_position(position))
            .yaw(0.06 * (1.0 - aiming) + yaw + 0.35 * reloading + lowered)
            .pitch(lowered * 0.7 - weapon.recoil.tilt * recoil * looseness - 0.22 * reloading)
            .roll(0.55 * reloading - yaw * 2.0)
            .scale(size)
    }
}

fn equipped(game: &DoomDungeon) -> &'static WeaponView {
    WeaponView::of(game.inventory.arsenal.equipped)
}

/// `reload` runs from 0 to 1.
fn draw_parts(
    scene: &mut Scene,
    game: &DoomDungeon,
    finish: Finish,
    style: DrawStyle,
    grip: Transform,
    ticks_since_shot: f32,
    reload: f32,
) {
    let WeaponView {
        model,
        recoil,
        mechanism,
        ..
    } = equipped(game);
    // The slide cycles after each shot, and at the end of a reload.
    let cycle = progress(
        ticks_since_shot,
        recoil.slide_ticks.start,
        recoil.slide_ticks.end,
    )
    .max(progress(reload, 0.82, 1.0));
    let slide = model.slide_travel * sin(PI * cycle);
    let magazine_out = match mechanism {
        Mechanism::Magazine => sin(PI * progress(reload, 0.12, 0.72)),
        Mechanism::Pump => sin(PI * (progress(reload, 0.1, 0.8) * 4.0).fract()) * 0.5,
    };
    let magazine = model.magazine_position + vec3(0.08, -0.26, -0.04) * magazine_out;
    let pump = Vec3::Z * slide * f32::from(*mechanism == Mechanism::Pump);
    let left_hand =
        (model.fore_grip - pump).lerp(magazine + vec3(0.015, -0.06, 0.0), reload_blend(reload));
    let left_hand = grip.then(Transform::from_position(left_hand));
    let right_hand = grip.translate(-0.004, -0.02, -0.005);
    scene.add(model.body.mesh(finish), grip, style);
    scene.add(
        model.slide.mesh(finish),
        grip.translate(0.0, 0.0, -slide),
        style,
    );
    scene.add(
        model.magazine.mesh(finish),
        grip.then(Transform::from_position(magazine)),
        style,
    );
    scene.add(HAND.mesh(finish), right_hand.yaw(0.25).pitch(-0.4), style);
    scene.add(HAND.mesh(finish), left_hand.yaw(-0.65).pitch(-0.55), style);
}

/// How far the hands are into the reloading pose: 0 at either end of a reload, and 1 between.
fn reload_blend(reload: f32) -> f32 {
    ease::out(reload / 0.18) * ease::out((1.0 - reload) / 0.25)
}
