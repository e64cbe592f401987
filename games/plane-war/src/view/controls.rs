//! Turns keys, gamepad, mouse and touch into the rules' `Input`.

use super::fingers::{Fingers, Gesture};
use super::playfield::Playfield;
use super::{art, strings};
use crate::rules::{Input, World};
use shared::input::{Action, Controls, KeyCode, MouseButton, PadButton as Pad, Side, TouchControl};
use shared::sim::math::Vec2;
use shared::sim::seconds;

/// The hero moves a little further than the finger, so that a thumb can cross the field.
const DRAG_GAIN: f32 = 1.25;

/// After the keys, the mouse takes over only once it has come this far, so a nudge is harmless.
const MOUSE_DEAD_ZONE: f32 = 24.0;

/// The second half of a double click on a card must not drop a bomb.
const GUARD_AFTER_CHOICE: u32 = seconds(0.6);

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
pub static OVERDRIVE: Action =
    Action::new("overdrive", strings::OVERDRIVE, &[KeyCode::E, KeyCode::Z])
        .or_pad(&[Pad::X, Pad::Y])
        .or_mouse(MouseButton::Right);

pub static ACTIONS: &[&Action] = &[&UP, &LEFT, &DOWN, &RIGHT, &SLOW, &BOMB, &OVERDRIVE];
pub static TOUCH: &[TouchControl] = &[
    TouchControl::button(&BOMB, &art::BLAST),
    TouchControl::button(&OVERDRIVE, &art::OVERDRIVE)
        .at(Side::Right, 52.0, 140.0)
        .when_wide(140.0, 52.0),
];

/// Those that a run can ever offer.
pub fn touch_controls(world: &World) -> &'static [TouchControl] {
    &TOUCH[..1 + usize::from(world.overdrive.is_some())]
}

/// Whether its touch button has anything to do.
pub fn is_on_offer(world: &World, action: &Action) -> bool {
    match action == &OVERDRIVE {
        true => world.is_overdrive_ready(),
        false => world.hero.bombs > 0,
    }
}

#[derive(Default)]
pub struct PlayerController {
    /// Where the mouse or a finger has asked the hero to be. The keys take over by clearing it.
    target: Option<Vec2>,
    /// Where the mouse first moved while the keys were in use.
    mouse_anchor: Option<Vec2>,
    using_keys: bool,
    offset: MouseOffset,
    pub fingers: Fingers,
    /// Until a bomb can be dropped again.
    guard_ticks: u32,
}

/// The hero's offset from the mouse. After a pause the mouse is wherever a menu left it, and
/// without an offset the hero would dash there.
#[derive(Default)]
enum MouseOffset {
    #[default]
    None,
    /// The mouse has not moved since the pause.
    Unmeasured,
    Shrinking {
        last_mouse: Vec2,
        offset: Vec2,
    },
}

impl MouseOffset {
    /// Where the hero should be. The offset shrinks by as much as the mouse moves.
    fn target(&mut self, mouse: Vec2, hero: Vec2) -> Vec2 {
        let offset = match *self {
            Self::None => return mouse,
            Self::Unmeasured => hero - mouse,
            Self::Shrinking { last_mouse, offset } => {
                offset.clamp_length_max((offset.length() - last_mouse.distance(mouse)).max(0.0))
            }
        };
        *self = if offset == Vec2::ZERO {
            Self::None
        } else {
            Self::Shrinking {
                last_mouse: mouse,
                offset,
            }
        };
        mouse + offset
    }
}

impl PlayerController {
    /// Called while the player is not in control.
    pub fn release(&mut self) {
        self.target = None;
        self.offset = MouseOffset::Unmeasured;
        self.fingers.end_tick();
    }

    /// The input while modules are on offer, when nothing that the player does is meant for the plane.
    pub fn choose(&mut self, card: Option<u8>) -> Input {
        self.release();
        self.guard_ticks = GUARD_AFTER_CHOICE;
        Input {
            pick: card.map(usize::from),
            ..Input::default()
        }
    }

    fn mouse_takes_over(&mut self, mouse: Vec2) -> bool {
        self.using_keys &= self.mouse_anchor.get_or_insert(mouse).distance(mouse) < MOUSE_DEAD_ZONE;
        !self.using_keys
    }

    pub fn input(&mut self, world: &World, controls: &Controls, field: &Playfield) -> Input {
        let hero = &world.hero;
        let Gesture { drag, has_tapped } = self.fingers.end_tick();
        self.guard_ticks = self.guard_ticks.saturating_sub(1);
        let keys = controls.direction([&UP, &RIGHT, &DOWN, &LEFT]);
        if keys != Vec2::ZERO {
            self.target = None;
            self.mouse_anchor = None;
            self.using_keys = true;
            self.offset = MouseOffset::None;
        } else if let Some(mouse) = controls
            .mouse_moved()
            .filter(|&position| self.mouse_takes_over(position))
        {
            let target = self
                .offset
                .target(field.screen_to_field(mouse), hero.body.position);
            self.target = Some(hero.clamp_to_field(target));
        } else if drag != Vec2::ZERO {
            let from = self.target.unwrap_or(hero.body.position);
            self.target = Some(hero.clamp_to_field(from + drag / field.scale * DRAG_GAIN));
        }
        let step = self
            .target
            .map_or(keys * hero.spec.speed, |target| target - hero.body.position);
        Input {
            step,
            slow: controls.held(&SLOW),
            bomb: controls.pressed(&BOMB) && self.guard_ticks == 0,
            overdrive: (controls.pressed(&OVERDRIVE) || has_tapped) && world.is_overdrive_ready(),
            pick: None,
        }
    }
}

#[test]
fn after_the_keys_a_nudge_of_the_mouse_is_ignored_but_a_move_takes_over() {
    let mut controller = PlayerController {
        using_keys: true,
        ..PlayerController::default()
    };
    let takes_over = [100.0, 103.0, 130.0, 101.0].map(|x| controller.mouse_takes_over(Vec2::X * x));
    assert_eq!(takes_over, [false, false, true, true]);
    assert!(PlayerController::default().mouse_takes_over(Vec2::ZERO));
}

#[test]
fn after_a_pause_the_hero_meets_the_mouse_without_a_dash() {
    let path = |xs: [f32; 5]| {
        let mut controller = PlayerController::default();
        controller.release();
        xs.map(|x| {
            controller
                .offset
                .target(Vec2::X * x, Vec2::X * 100.0)
                .x
                .round()
        })
    };
    let towards = path([0.0, 2.0, 60.0, 100.0, 130.0]);
    assert_eq!(towards, [100.0, 100.0, 100.0, 100.0, 130.0]);
    let away = path([0.0, -2.0, -50.0, -100.0, -130.0]);
    assert_eq!(away, [100.0, 96.0, 0.0, -100.0, -130.0]);
}
