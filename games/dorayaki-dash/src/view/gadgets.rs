//! Draws what the hero wears and what surrounds him. `ticks` is a clock for what moves by itself.

use super::models::hero::{CROWN, HAND};
use super::models::{particles, parts};
use super::specs::{ItemView, Worn};
use super::theme::GOLD;
use crate::rules::{Hero, Item};
use shared::draw::{Color, WHITE};
use shared::scene::{DrawStyle, Mesh, Scene, Transform, Vec3};
use shared::sim::math::{progress, sin};
use shared::ui::ease;
use std::f32::consts::{FRAC_PI_2, TAU};

/// Each item whose effect is on him and shows, with how it shows.
pub fn worn(hero: &Hero) -> impl Iterator<Item = (Item, Worn)> {
    let active = Item::ALL.into_iter().filter(|&item| hero.gadgets.has(item));
    active.filter_map(|item| Some((item, ItemView::of(item).worn?)))
}

/// The end of an arm, turned to point along `aim`, which is -1 or 1.
pub fn wrist(arm: Transform, aim: f32, scale: f32) -> Transform {
    Transform::from_position(arm.transform_point(HAND))
        .yaw(aim * FRAC_PI_2)
        .scale(scale)
}

pub fn draw_gun(
    scene: &mut Scene,
    mesh: &Mesh,
    wrist: Transform,
    hero: &Hero,
    alpha: f32,
    style: DrawStyle,
) {
    let reload_ticks = hero.gadgets.reload_ticks as f32 - alpha;
    let kick = progress(reload_ticks, 10.0, hero.ruleset.cannon.reload_ticks as f32);
    let transform = wrist
        .translate(0.0, 0.0, 0.1 - 0.1 * kick)
        .scale(1.1 + 0.3 * kick);
    scene.add(mesh, transform, style);
}

pub fn draw_rotor(scene: &mut Scene, mesh: &Mesh, head: Transform, ticks: f32, style: DrawStyle) {
    let crown = head.translate(CROWN.x, CROWN.y, CROWN.z);
    scene.add(mesh, crown.yaw(ticks * 0.75), style);
    let blur = crown
        .translate(0.0, 0.35, 0.0)
        .pitch(-FRAC_PI_2)
        .scale(0.52);
    scene.add(
        &particles::BUBBLE,
        blur,
        DrawStyle::TRANSPARENT.tint(GOLD).fade(0.6),
    );
}

/// An item's aura, or else the bubble that shows him to be invulnerable.
pub fn draw_aura(scene: &mut Scene, hero: &Hero, center: Vec3, scale: f32, ticks: f32) {
    let sphere = Transform::from_position(center)
        .pitch(-0.25)
        .scale(scale * (0.98 + 0.025 * sin(ticks * 0.15)));
    let aura = worn(hero).find_map(|(item, worn)| match worn {
        Worn::Aura(color) => Some((item, color)),
        Worn::Gun(_) | Worn::Rotor(_) => None,
    });
    if let Some((item, color)) = aura {
        // It fades as its time runs out.
        let ticks_left = hero.gadgets.ticks_left(item).unwrap_or(u32::MAX);
        let strength = progress(ticks_left as f32, 0.0, 90.0).max(0.25);
        scene.point_light(
            center + Vec3::Z * 2.0,
            5.5,
            color.with_alpha(0.45 * strength),
        );
        draw_star_ring(scene, sphere, color, strength, ticks);
    } else if hero.invulnerable_ticks > 0 {
        let strength = progress(hero.invulnerable_ticks as f32, 0.0, 30.0);
        let style = DrawStyle::TRANSPARENT.tint(WHITE).fade(strength);
        scene.add(&particles::BUBBLE, sphere.translate(0.0, 0.0, 0.7), style);
    }
}

fn draw_star_ring(scene: &mut Scene, sphere: Transform, color: Color, strength: f32, ticks: f32) {
    let glass = DrawStyle::TRANSPARENT.tint(color);
    scene.add(&particles::RING, sphere, glass.fade(strength));
    scene.add(
        &particles::BUBBLE,
        sphere.translate(0.0, 0.0, -0.05),
        glass.fade(0.75 * strength),
    );
    for star in 0..5 {
        let orbit = sphere
            .roll(ticks * 0.035 + star as f32 * 1.257)
            .translate(0.0, 1.0, 0.08);
        scene.add(
            &particles::STAR,
            orbit.scale(0.13 * strength),
            DrawStyle::BACKDROP.tint(color),
        );
    }
}

/// Arrows that rise from his head while a fright would throw him high.
pub fn draw_jump_cue(scene: &mut Scene, head: Vec3, ticks: f32) {
    for arrow in 0..3 {
        let t = (ticks / 36.0 + arrow as f32 / 3.0).fract();
        let size = 0.9 * progress(t, 0.0, 0.15) * progress(t, 1.0, 0.7);
        let at = Transform::from_position(head).translate(0.1, 0.15 + 1.7 * t, 0.6);
        scene.add(
            &parts::CHEVRON,
            at.scale(size),
            DrawStyle::BACKDROP.tint(GOLD),
        );
    }
}

/// The ring of balls and stars into which he bursts, as `t` runs from 0 to 1.
pub fn draw_burst(scene: &mut Scene, center: Vec3, color: u32, t: f32) {
    let size = 0.34 * progress(t, 0.0, 0.05) * progress(t, 1.05, 0.4);
    for ray in 0..16 {
        let (mesh, reach, color) = match ray % 2 {
            0 => (&particles::PUFF, 2.8, Color::from_hex(color)),
            _ => (&particles::STAR, 1.8, WHITE),
        };
        let at = Transform::from_position(center)
            .roll(TAU * ray as f32 / 16.0 + t)
            .translate(0.0, 0.3 + reach * ease::out(t), 1.5);
        scene.add(mesh, at.scale(size), DrawStyle::BACKDROP.tint(color));
    }
}
