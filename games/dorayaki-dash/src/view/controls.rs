//! Keys, a pad and touch buttons, as the rules' input.

use super::{art, strings};
use crate::rules::{DorayakiDash, Input, PlayState, Pocketed};
use shared::app::{Setting, Shortcut};
use shared::draw::Viewport;
use shared::input::{Action, Controls, KeyCode, PadButton as Pad, Side, TouchControl};

pub static LEFT: Action = Action::new("left", strings::LEFT, &[KeyCode::Left, KeyCode::A])
    .or_pad(&[Pad::StickLeft, Pad::Left]);
pub static RIGHT: Action = Action::new("right", strings::RIGHT, &[KeyCode::Right, KeyCode::D])
    .or_pad(&[Pad::StickRight, Pad::Right]);
pub static JUMP: Action = Action::new(
    "jump",
    strings::JUMP,
    &[KeyCode::Space, KeyCode::Up, KeyCode::W],
)
.or_pad(&[Pad::A]);
pub static DOWN: Action = Action::new("down", strings::DOWN, &[KeyCode::Down, KeyCode::S])
    .or_pad(&[Pad::StickDown, Pad::Down]);
pub static FIRE_BACKWARD: Action =
    Action::new("fire-backward", strings::FIRE_BACKWARD, &[KeyCode::Z])
        .or_pad(&[Pad::X, Pad::LeftTrigger])
        .secret();
pub static FIRE_FORWARD: Action = Action::new("fire-forward", strings::FIRE_FORWARD, &[KeyCode::X])
    .or_pad(&[Pad::B, Pad::RightTrigger])
    .secret();
pub static POCKET: Action = Action::new("pocket", strings::POCKET, &[KeyCode::C])
    .or_pad(&[Pad::RightBumper, Pad::LeftBumper]);
pub static NEXT_LOOP: Action = Action::new("next-loop", strings::NEXT_LOOP, &[KeyCode::Enter]);
pub static ZOOM: Action = Action::new("zoom", strings::ZOOM, &[KeyCode::V]).or_pad(&[Pad::Y]);
static RESTART: Action = Action::new("restart", strings::RESTART, &[KeyCode::R]);

pub static ACTIONS: &[&Action] = &[
    &LEFT,
    &RIGHT,
    &JUMP,
    &DOWN,
    &FIRE_BACKWARD,
    &FIRE_FORWARD,
    &POCKET,
    &NEXT_LOOP,
    &ZOOM,
    &RESTART,
];
pub static SHORTCUTS: &[(&Action, Shortcut)] = &[(&RESTART, Shortcut::Restart)];
/// Sideways they keep to one row, which fits in the soil under the mice's path.
pub static TOUCH: &[TouchControl] = &[
    TouchControl::button(&LEFT, &art::LEFT)
        .size(66.0)
        .at(Side::Left, 43.0, 76.0)
        .when_wide(43.0, 43.0),
    TouchControl::button(&RIGHT, &art::RIGHT)
        .size(66.0)
        .at(Side::Left, 129.0, 76.0)
        .when_wide(117.0, 43.0),
    TouchControl::button(&DOWN, &art::DOWN)
        .size(50.0)
        .at(Side::Left, 86.0, 31.0)
        .when_wide(182.0, 35.0),
    TouchControl::button(&JUMP, &art::BUTTON_A)
        .size(82.0)
        .at(Side::Right, 55.0, 58.0)
        .when_wide(51.0, 47.0),
    TouchControl::button(&FIRE_BACKWARD, &art::BUTTON_Z)
        .size(56.0)
        .at(Side::Right, 136.0, 40.0)
        .when_wide(188.0, 38.0),
    TouchControl::button(&FIRE_FORWARD, &art::BUTTON_X)
        .size(56.0)
        .at(Side::Right, 118.0, 104.0)
        .when_wide(126.0, 38.0),
    TouchControl::button(&POCKET, &art::POCKET_COPTER)
        .size(54.0)
        .at(Side::Right, 47.0, 130.0)
        .when_wide(247.0, 37.0),
];

/// The last is the pocket's, for which Adventure keeps no room.
pub fn touch_controls(game: &DorayakiDash) -> &'static [TouchControl] {
    &TOUCH[..TOUCH.len() - usize::from(game.journey.is_none())]
}

pub static GHOST: Setting = Setting::switch("ghost", strings::GHOST, true);
/// 0 until the player chooses; then 1 more than an index into `ZOOMS`.
pub static ZOOM_STEP: Setting = Setting::new("zoom", strings::ZOOM, 0, 0..=3, 1);
pub const ZOOMS: [Zoom; 3] = [
    Zoom {
        factor: 1.0,
        label: "×1",
    },
    Zoom {
        factor: 1.5,
        label: "×1.5",
    },
    Zoom {
        factor: 2.0,
        label: "×2",
    },
];

pub struct Zoom {
    pub factor: f32,
    pub label: &'static str,
}

/// An index into `ZOOMS`, from the value of `ZOOM_STEP`.
pub fn zoom_index(step: u32, viewport: &Viewport) -> usize {
    step.checked_sub(1)
        .map_or(if viewport.is_wide() { 0 } else { 2 }, |index| {
            index as usize
        })
}

/// What is in the pocket, or would go in.
pub fn pocket_gadget(game: &DorayakiDash) -> Option<Pocketed> {
    let is_in_use = game.journey.is_some() && !game.flow.state.is_past_goal();
    (game.hero.pocket.or(game.hero.timed_gadget())).filter(|_| is_in_use)
}

pub fn offers(game: &DorayakiDash, action: &Action) -> bool {
    if action == &POCKET {
        return pocket_gadget(game).is_some();
    }
    let fires = action == &FIRE_FORWARD || action == &FIRE_BACKWARD;
    game.flow.state != PlayState::Results && (game.hero.gadgets.has_cannon || !fires)
}

/// `pending` is what the game's own buttons have asked for since the last tick. In Journey, where a
/// shot ahead often follows one behind, it also keeps a tap that comes during the reload.
pub fn input(game: &DorayakiDash, controls: &Controls, pending: &mut Input) -> Input {
    let clicked = std::mem::take(pending);
    if game.flow.state == PlayState::Results {
        return Input {
            next_loop: clicked.next_loop || controls.pressed(&NEXT_LOOP) || controls.pressed(&JUMP),
            ..Input::default()
        };
    }
    let tapped =
        i8::from(controls.pressed(&FIRE_FORWARD)) - i8::from(controls.pressed(&FIRE_BACKWARD));
    let asked = if tapped == 0 { clicked.fire } else { tapped };
    let mut fire = (controls.axis(&FIRE_BACKWARD, &FIRE_FORWARD) as i8 + clicked.fire).signum();
    if game.journey.is_some() && asked != 0 {
        fire = asked;
        pending.fire = asked * i8::from(game.hero.gadgets.reload_ticks > 1);
    }
    // One thumb cannot hold both buttons, so the shot that lengthens a jump also holds it.
    let holds_jump = game.journey.is_some() && fire < 0 && !game.hero.is_flying();
    Input {
        run: controls.axis(&LEFT, &RIGHT) as i8,
        jump: controls.held(&JUMP) || holds_jump,
        jump_pressed: controls.pressed(&JUMP),
        down: controls.held(&DOWN),
        fire,
        next_loop: false,
        pocket: game.journey.is_some() && controls.pressed(&POCKET),
    }
}
