//! How each weapon is named, selected, drawn and heard.

use crate::rules::Weapon;
use crate::view::models::weapons::{self as models, WeaponModel};
use crate::view::palette::{BAD, GOLD};
use crate::view::{art, sounds};
use shared::audio::Sound;
use shared::draw::{Color, Sprite};
use shared::input::{Action, KeyCode, PadButton};
use shared::scene::{Vec3, vec3};
use shared::ui::Text;
use std::ops::Range;

pub struct WeaponView {
    pub name: Text,
    pub icon: &'static Sprite,
    /// Equips it. Saved key bindings use the action's name.
    pub action: Action,
    pub sound: &'static Sound,
    pub model: &'static WeaponModel,
    /// Where its grip is held, from the eye.
    pub hip_position: Vec3,
    /// Multiplies the field of view while aiming.
    pub aim_zoom: f32,
    /// Aiming shows a scope in place of the model.
    pub has_scope: bool,
    pub mechanism: Mechanism,
    pub recoil: Recoil,
    pub flash: MuzzleFlash,
    pub tracer: Tracer,
    pub casing_color: Color,
}

#[derive(PartialEq)]
pub enum Mechanism {
    Magazine,
    /// The left hand works the slide, and loads shells one by one.
    Pump,
}

pub struct Recoil {
    /// How far the model jumps back, in metres.
    pub push: f32,
    /// How far the model tips up, in radians.
    pub tilt: f32,
    /// The ticks after a shot during which the slide goes back and returns.
    pub slide_ticks: Range<f32>,
    /// In radians, upward.
    pub camera_kick: f32,
    pub camera_shake: f32,
}

pub struct MuzzleFlash {
    pub size: f32,
    pub color: Color,
}

pub struct Tracer {
    pub color: Color,
    pub radius: f32,
    pub life_ticks: f32,
    /// Bullets fly from the eye. The tracer starts at the muzzle, and joins their line after this
    /// distance, or with `None` at the end of a tick's flight.
    pub converge_distance: Option<f32>,
}

impl WeaponView {
    pub const fn of(weapon: Weapon) -> &'static Self {
        match weapon {
            Weapon::Pistol => &PISTOL,
            Weapon::Rifle => &RIFLE,
            Weapon::Shotgun => &SHOTGUN,
            Weapon::Sniper => &SNIPER,
            #[cfg(test)]
            Weapon::Trial => &RIFLE,
        }
    }
}

static PISTOL: WeaponView = {
    let name = Text::new("Pistol", "手枪");
    WeaponView {
        name,
        icon: &art::PISTOL,
        action: Action::new("pistol", name, &[KeyCode::Key1]).or_pad(&[PadButton::Up]),
        sound: &sounds::PISTOL,
        model: &models::PISTOL,
        hip_position: vec3(-0.18, -0.16, 0.5),
        aim_zoom: 0.78,
        has_scope: false,
        mechanism: Mechanism::Magazine,
        recoil: Recoil {
            push: 0.07,
            tilt: 0.3,
            slide_ticks: -2.0..6.0,
            camera_kick: 0.014,
            camera_shake: 0.8,
        },
        flash: MuzzleFlash {
            size: 0.085,
            color: Color::from_hex(0xffc060),
        },
        tracer: Tracer {
            color: Color::from_hex(0xffe8a0),
            radius: 0.014,
            life_ticks: 3.0,
            converge_distance: Some(14.0),
        },
        casing_color: GOLD,
    }
};

static RIFLE: WeaponView = {
    let name = Text::new("Rifle", "步枪");
    WeaponView {
        name,
        icon: &art::RIFLE,
        action: Action::new("rifle", name, &[KeyCode::Key2]).or_pad(&[PadButton::Right]),
        sound: &sounds::RIFLE,
        model: &models::RIFLE,
        hip_position: vec3(-0.22, -0.25, 0.5),
        aim_zoom: 0.78,
        has_scope: false,
        mechanism: Mechanism::Magazine,
        recoil: Recoil {
            push: 0.05,
            tilt: 0.05,
            slide_ticks: -2.0..5.0,
            camera_kick: 0.008,
            camera_shake: 1.2,
        },
        flash: MuzzleFlash {
            size: 0.13,
            color: Color::from_hex(0xffb050),
        },
        tracer: Tracer {
            color: Color::from_hex(0xffc860),
            radius: 0.016,
            life_ticks: 3.0,
            converge_distance: Some(14.0),
        },
        casing_color: GOLD,
    }
};

static SHOTGUN: WeaponView = {
    let name = Text::new("Shotgun", "霰弹枪");
    WeaponView {
        name,
        icon: &art::SHOTGUN,
        action: Action::new("shotgun", name, &[KeyCode::Key3]).or_pad(&[PadButton::Down]),
        sound: &sounds::SHOTGUN,
        model: &models::SHOTGUN,
        hip_position: vec3(-0.22, -0.23, 0.5),
        aim_zoom: 0.78,
        has_scope: false,
        mechanism: Mechanism::Pump,
        recoil: Recoil {
            push: 0.14,
            tilt: 0.3,
            slide_ticks: 14.0..36.0,
            camera_kick: 0.045,
            camera_shake: 3.5,
        },
        flash: MuzzleFlash {
            size: 0.18,
            color: Color::from_hex(0xff9040),
        },
        tracer: Tracer {
            color: Color::from_hex(0xffa050),
            radius: 0.01,
            life_ticks: 3.0,
            converge_distance: Some(14.0),
        },
        casing_color: BAD,
    }
};

static SNIPER: WeaponView = {
    let name = Text::new("Sniper", "狙击枪");
    WeaponView {
        name,
        icon: &art::SNIPER,
        action: Action::new("sniper", name, &[KeyCode::Key4]).or_pad(&[PadButton::Left]),
        sound: &sounds::SNIPER,
        model: &models::SNIPER,
        hip_position: vec3(-0.24, -0.26, 0.5),
        aim_zoom: 0.3,
        has_scope: true,
        mechanism: Mechanism::Magazine,
        recoil: Recoil {
            push: 0.16,
            tilt: 0.2,
            slide_ticks: 22.0..50.0,
            camera_kick: 0.05,
            camera_shake: 3.0,
        },
        flash: MuzzleFlash {
            size: 0.15,
            color: Color::from_hex(0x80e0ff),
        },
        tracer: Tracer {
            color: Color::from_hex(0x90f0ff),
            radius: 0.025,
            life_ticks: 16.0,
            converge_distance: None,
        },
        casing_color: GOLD,
    }
};
