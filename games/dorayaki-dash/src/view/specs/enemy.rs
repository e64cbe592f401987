//! How each kind of enemy looks and sounds.

use crate::view::models::mouse::{self, Gait};
use crate::view::sounds;
use dorayaki_level::EnemyKind;
use shared::audio::Sound;
use shared::scene::{DrawStyle, Scene, Transform};
use shared::ui::Text;

pub struct EnemyView {
    /// In the gallery.
    pub name: Text,
    pub gallery_scale: f32,
    /// Draws it in a gait, which repeats each time that the phase has grown by 1.
    pub draw: fn(&mut Scene, Gait, phase: f32, Transform, DrawStyle),
    pub knock_out_sound: &'static Sound,
}

impl EnemyView {
    pub fn of(kind: EnemyKind) -> Self {
        match kind {
            EnemyKind::Mouse
            | EnemyKind::Hopper
            | EnemyKind::HelmetMouse
            | EnemyKind::BalloonMouse
            | EnemyKind::CagedMouse => Self {
                name: Text::new("Mouse", "老鼠"),
                gallery_scale: 1.55,
                draw: |scene, gait, phase, transform, style| {
                    scene.pose(
                        &mouse::model(None),
                        mouse::pose(gait, phase),
                        transform,
                        style,
                    );
                },
                knock_out_sound: &sounds::SQUEAK,
            },
            EnemyKind::ShellMouse => Self {
                name: Text::new("Shell", "背甲鼠"),
                gallery_scale: 1.55,
                draw: |scene, gait, phase, transform, style| {
                    let model = mouse::model(Some(&mouse::SHELL));
                    scene.pose(&model, mouse::pose(gait, phase), transform, style);
                },
                knock_out_sound: &sounds::SQUEAK,
            },
        }
    }
}
