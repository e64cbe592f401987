//! Keys, a pad, the mouse and a finger, as a step for the hero.

use super::field::Field;
use super::{art, strings};
use crate::rules::{Hero, Input};
use shared::input::{Action, Controls, KeyCode, MouseButton, PadButton as Pad, TouchControl};
use shared::sim::math::Vec2;

/// The hero moves a little further than the finger, so that a thumb can cross the field.
const DRAG_GAIN: f32 = 1.25;

/// After the keys, the mouse takes over only once it has come this far, so a nudge is harmless.
const MOUSE_SLACK: f32 = 24.0;

pub static UP: Action =
    Action::new("up", strings::UP, &[KeyCode::W, KeyCode::Up]).or_pad(&[Pad::StickUp, Pad::Up]);
pub static LEFT: Action = Action::new("left", strings::LEFT, &[KeyCode::A, KeyCode::Left])
    .or_pad(&[Pad::StickLeft, Pad::Left]);
pub static DOWN: Action = Action::new("down", strings::DOWN, &[KeyCode::S, KeyCode::Down])
    .or_pad(&[Pad::StickDown, Pad::Down]);
pub static RIGHT: Action = Action::new("right", strings::RIGHT, &[KeyCode::D, KeyCode::Right])
    .or_pad(&[Pad::StickRight, Pad::Right]);
pub static SLOW: Action = Action::new(
    "slow",
    strings::SLOW,
    &[KeyCode::LeftShift, KeyCode::RightShift],
)
.or_pad(&[
    Pad::LeftTrigger,
    Pad::RightTrigger,
    Pad::LeftBumper,
    Pad::RightBumper,
]);
pub static BOMB: Action = Action::new("bomb", strings::BOMB, &[KeyCode::Space, KeyCode::X])
    .or_pad(&[Pad::A, Pad::B])
    .or_mouse(MouseButton::Left);

pub static ACTIONS: &[&Action] = &[&UP, &LEFT, &DOWN, &RIGHT, &SLOW, &BOMB];
pub static TOUCH: &[TouchControl] = &[TouchControl::button(&BOMB, &art::BLAST)];

#[derive(Default)]
pub struct Steering {
    /// Where the mouse or a finger has asked the hero to be. The keys take over by clearing it.
    target: Option<Vec2>,
    /// While the keys have the hero, where the mouse was first seen to stir.
    stirred_at: Option<Vec2>,
    by_keys: bool,
    gap: Gap,
}

/// After a pause the mouse is wherever a menu has left it, and the hero must not dash there.
#[derive(Default)]
enum Gap {
    #[default]
    Closed,
    /// The mouse has not been seen since.
    Unknown,
    /// The mouse is here, and the hero is that far from it.
    Open(Vec2, Vec2),
}

impl Gap {
    /// Where the hero is to be. It closes by as much as the mouse moves.
    fn target(&mut self, mouse: Vec2, hero: Vec2) -> Vec2 {
        let offset = match *self {
            Self::Closed => return mouse,
            Self::Unknown => hero - mouse,
            Self::Open(last, offset) => {
                offset.clamp_length_max((offset.length() - last.distance(mouse)).max(0.0))
            }
        };
        *self = if offset == Vec2::ZERO {
            Self::Closed
        } else {
            Self::Open(mouse, offset)
        };
        mouse + offset
    }
}

impl Steering {
    /// While the player's input does not count.
    pub fn let_go(&mut self) {
        (self.target, self.gap) = (None, Gap::Unknown);
    }

    fn is_meant(&mut self, mouse: Vec2) -> bool {
        self.by_keys &= self.stirred_at.get_or_insert(mouse).distance(mouse) < MOUSE_SLACK;
        !self.by_keys
    }

    pub fn input(&mut self, hero: &Hero, controls: &Controls, field: &Field) -> Input {
        let keys = controls.direction([&UP, &RIGHT, &DOWN, &LEFT]);
        if keys != Vec2::ZERO {
            *self = Self {
                by_keys: true,
                ..Self::default()
            };
        } else if let Some(mouse) = controls.mouse_moved().filter(|&at| self.is_meant(at)) {
            let target = self.gap.target(field.locate(mouse), hero.body.at);
            self.target = Some(hero.within_field(target));
        } else if controls.drag() != Vec2::ZERO {
            let from = self.target.unwrap_or(hero.body.at);
            self.target = Some(hero.within_field(from + controls.drag() / field.scale * DRAG_GAIN));
        }
        let step = self
            .target
            .map_or(keys * Input::KEY_SPEED, |target| target - hero.body.at);
        Input {
            step,
            slow: controls.held(&SLOW),
            bomb: controls.pressed(&BOMB),
        }
    }
}

#[test]
fn after_the_keys_a_nudge_of_the_mouse_is_not_meant_but_a_move_is() {
    let mut steering = Steering {
        by_keys: true,
        ..Steering::default()
    };
    let meant = [100.0, 103.0, 130.0, 101.0].map(|x| steering.is_meant(Vec2::X * x));
    assert_eq!(meant, [false, false, true, true]);
    assert!(Steering::default().is_meant(Vec2::ZERO));
}

#[test]
fn after_a_pause_the_hero_meets_the_mouse_without_a_dash() {
    let path = |xs: [f32; 5]| {
        let mut steering = Steering::default();
        steering.let_go();
        xs.map(|x| steering.gap.target(Vec2::X * x, Vec2::X * 100.0).x.round())
    };
    let towards = path([0.0, 2.0, 60.0, 100.0, 130.0]);
    assert_eq!(towards, [100.0, 100.0, 100.0, 100.0, 130.0]);
    let away = path([0.0, -2.0, -50.0, -100.0, -130.0]);
    assert_eq!(away, [100.0, 96.0, 0.0, -100.0, -130.0]);
}
