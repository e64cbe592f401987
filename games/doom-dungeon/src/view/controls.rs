//! Keys, mouse, a pad and fingers, as the rules' input.

use super::{art, strings};
use crate::rules::{
    Cheat, DT, DoomDungeon, Input, ItemSlot, Product, RoomPhase, Weapon, aim_along, aim_direction,
    wrap_angle,
};
use shared::app::{Context, Setting};
use shared::draw::Sprite;
use shared::input::{
    Action, Controls, KeyCode, MouseButton, PadButton as Pad, Side, Signal, TouchControl,
};
use shared::sim::math::{Vec2, vec2};

pub static FORWARD: Action =
    Action::new("forward", strings::FORWARD, &[KeyCode::W]).or_pad(&[Pad::StickUp]);
pub static BACK: Action =
    Action::new("back", strings::BACK, &[KeyCode::S]).or_pad(&[Pad::StickDown]);
pub static LEFT: Action =
    Action::new("left", strings::LEFT, &[KeyCode::A]).or_pad(&[Pad::StickLeft]);
pub static RIGHT: Action =
    Action::new("right", strings::RIGHT, &[KeyCode::D]).or_pad(&[Pad::StickRight]);
static TURN_LEFT: Action = Action::new("turn-left", strings::TURN_LEFT, &[KeyCode::Left]);
static TURN_RIGHT: Action = Action::new("turn-right", strings::TURN_RIGHT, &[KeyCode::Right]);
static LOOK_UP: Action = Action::new("look-up", strings::LOOK_UP, &[KeyCode::Up]);
static LOOK_DOWN: Action = Action::new("look-down", strings::LOOK_DOWN, &[KeyCode::Down]);
static FIRE: Action = Action::new("fire", strings::FIRE, &[KeyCode::E])
    .or_pad(&[Pad::RightTrigger])
    .or_mouse(MouseButton::Left);
static AIM: Action = Action::new("aim", strings::AIM, &[KeyCode::Z])
    .or_pad(&[Pad::LeftTrigger])
    .or_mouse(MouseButton::Right);
pub static JUMP: Action = Action::new("jump", strings::JUMP, &[KeyCode::Space]).or_pad(&[Pad::A]);
pub static SPRINT: Action = Action::new("sprint", strings::SPRINT, &[KeyCode::LeftShift])
    .or_pad(&[Pad::LeftBumper, Pad::LeftStickClick]);
pub static CROUCH: Action =
    Action::new("crouch", strings::CROUCH, &[KeyCode::C]).or_pad(&[Pad::B, Pad::RightStickClick]);
pub static RELOAD: Action = Action::new("reload", strings::RELOAD, &[KeyCode::R]).or_pad(&[Pad::X]);
pub static ITEM: Action =
    Action::new("item", strings::USE_ITEM, &[KeyCode::F]).or_pad(&[Pad::RightBumper]);
static NEXT_WEAPON: Action =
    Action::new("next-weapon", strings::NEXT_WEAPON, &[KeyCode::Q]).or_pad(&[Pad::Y]);
pub static WEAPONS: [Action; 4] = [
    Action::new("pistol", strings::WEAPONS[0], &[KeyCode::Key1]).or_pad(&[Pad::Up]),
    Action::new("rifle", strings::WEAPONS[1], &[KeyCode::Key2]).or_pad(&[Pad::Right]),
    Action::new("shotgun", strings::WEAPONS[2], &[KeyCode::Key3]).or_pad(&[Pad::Down]),
    Action::new("sniper", strings::WEAPONS[3], &[KeyCode::Key4]).or_pad(&[Pad::Left]),
];

pub static ACTIONS: &[&Action] = &[
    &FORWARD,
    &BACK,
    &LEFT,
    &RIGHT,
    &JUMP,
    &SPRINT,
    &CROUCH,
    &FIRE,
    &AIM,
    &RELOAD,
    &ITEM,
    &TURN_LEFT,
    &TURN_RIGHT,
    &LOOK_UP,
    &LOOK_DOWN,
    &WEAPONS[0],
    &WEAPONS[1],
    &WEAPONS[2],
    &WEAPONS[3],
    &NEXT_WEAPON,
];

const fn small(control: TouchControl, side: Side, inward: f32, up: f32) -> TouchControl {
    control.size(50.0).at(side, inward, up)
}

pub static TOUCH: &[TouchControl] = &[
    TouchControl::stick().size(104.0).at(Side::Left, 76.0, 76.0),
    small(
        TouchControl::latch(&SPRINT, &art::SPRINT),
        Side::Left,
        34.0,
        151.0,
    ),
    TouchControl::trigger(&FIRE, &art::FIRE)
        .size(84.0)
        .at(Side::Right, 112.0, 108.0),
    TouchControl::button(&JUMP, &art::JUMP)
        .size(60.0)
        .at(Side::Right, 42.0, 44.0),
    small(
        TouchControl::latch(&CROUCH, &art::CROUCH),
        Side::Right,
        108.0,
        33.0,
    ),
    small(
        TouchControl::button(&RELOAD, &art::RELOAD),
        Side::Right,
        170.0,
        46.0,
    ),
    small(
        TouchControl::latch(&AIM, &art::SCOPE),
        Side::Right,
        35.0,
        112.0,
    ),
    small(
        TouchControl::button(&NEXT_WEAPON, &art::SWAP),
        Side::Right,
        46.0,
        172.0,
    ),
    small(
        TouchControl::button(&ITEM, &art::USE),
        Side::Right,
        186.0,
        116.0,
    ),
];

static SENSITIVITY: Setting = Setting::new("sensitivity", strings::SENSITIVITY, 100, 20..=300, 10);
pub static FIELD_OF_VIEW: Setting =
    Setting::new("field-of-view", strings::FIELD_OF_VIEW, 90, 70..=110, 5);
static INVERT: Setting = Setting::switch("invert", strings::INVERT, false);
pub static HEAD_BOB: Setting = Setting::switch("head-bob", strings::HEAD_BOB, true);
static ASSIST: Setting = Setting::switch("aim-assist", strings::ASSIST, true);
static AUTO_FIRE: Setting = Setting::switch("auto-fire", strings::AUTO_FIRE, false);
static TOGGLE_CROUCH: Setting = Setting::switch("toggle-crouch", strings::TOGGLE_CROUCH, false);
static TOGGLE_SPRINT: Setting = Setting::switch("toggle-sprint", strings::TOGGLE_SPRINT, false);
static TOGGLE_AIM: Setting = Setting::switch("toggle-aim", strings::TOGGLE_AIM, false);

/// The actions that a press can switch on until the next, and the settings that choose that.
static TOGGLES: [(&Action, &Setting); 3] = [
    (&CROUCH, &TOGGLE_CROUCH),
    (&SPRINT, &TOGGLE_SPRINT),
    (&AIM, &TOGGLE_AIM),
];

pub static SETTINGS: &[&Setting] = &[
    &SENSITIVITY,
    &FIELD_OF_VIEW,
    &INVERT,
    &HEAD_BOB,
    &ASSIST,
    &AUTO_FIRE,
    &TOGGLE_CROUCH,
    &TOGGLE_SPRINT,
    &TOGGLE_AIM,
];

/// In radians: for a count of the mouse, for a unit of a drag, and for a second of a key.
const MOUSE_TURN: f32 = 0.0022;
const DRAG_TURN: f32 = 0.0065;
const KEY_TURN: Vec2 = vec2(2.6, 1.3);
/// The same for a second of a stick at full tilt. Less tilt turns far less, for fine aim.
const STICK_TURN: Vec2 = vec2(3.4, 2.0);
/// Assist acts within this angle of an enemy. It slows a turn there, and closes this share of the
/// angle in a second.
const ASSIST_CONE: f32 = 0.13;
const ASSIST_FRICTION: f32 = 0.65;
const ASSIST_PULL: f32 = 3.5;

/// The player's side of the controls. The aim is kept here, since it moves in every frame.
#[derive(Default)]
pub struct Helm {
    pub aim: Vec2,
    pub cheat: Option<Cheat>,
    wheel: f32,
    assists: bool,
    fires_itself: bool,
    /// For each of `TOGGLES`, whether it is on; none while it is held as usual.
    toggled: [Option<bool>; 3],
}

impl Helm {
    pub fn new(game: &DoomDungeon) -> Self {
        Self {
            aim: game.player.aim,
            ..Self::default()
        }
    }

    pub fn listen(&mut self, game: &DoomDungeon, signals: &[Signal], context: &Context, zoom: f32) {
        if !context.in_control || game.dungeon.phase == RoomPhase::Dying {
            return;
        }
        let controls = context.controls;
        let is_on = |setting| context.setting(setting) == 1;
        self.assists = (controls.is_touch() || controls.is_pad()) && is_on(&ASSIST);
        self.fires_itself = controls.is_touch() && is_on(&AUTO_FIRE);
        for (toggled, (action, setting)) in self.toggled.iter_mut().zip(TOGGLES) {
            let presses = signals
                .iter()
                .filter(|&&signal| signal == Signal::Press(action));
            // A finger has toggles of its own.
            *toggled = (is_on(setting) && !controls.is_touch())
                .then(|| (*toggled == Some(true)) ^ (presses.count() % 2 == 1));
        }
        let scale = vec2(1.0, if is_on(&INVERT) { 1.0 } else { -1.0 })
            * context.setting(&SENSITIVITY) as f32
            / 100.0;
        let friction = self.pull(game).map_or(1.0, |_| ASSIST_FRICTION);
        let mut turn = vec2(
            controls.axis(&TURN_LEFT, &TURN_RIGHT),
            controls.axis(&LOOK_DOWN, &LOOK_UP),
        ) * KEY_TURN
            * context.dt.min(0.1);
        let stick = controls.right_stick();
        turn += stick * stick.length() * scale * STICK_TURN * friction * context.dt.min(0.1);
        for signal in signals {
            match *signal {
                Signal::Look(step) => turn += step * scale * MOUSE_TURN,
                Signal::Drag(step) => turn += step * scale * DRAG_TURN * friction,
                Signal::Wheel(notches, _) => self.wheel += notches,
                _ => {}
            }
        }
        self.turn(turn * zoom.min(1.0));
    }

    fn turn(&mut self, by: Vec2) {
        self.aim = vec2(
            wrap_angle(self.aim.x + by.x),
            (self.aim.y + by.y).clamp(-Input::MAX_PITCH, Input::MAX_PITCH),
        );
    }

    /// The turn to the enemy that the assist has hold of.
    fn pull(&self, game: &DoomDungeon) -> Option<Vec2> {
        let points = game
            .horde
            .list
            .iter()
            .filter(|enemy| self.assists && enemy.is_alive())
            .map(|enemy| enemy.chest(game.tuning).midpoint(enemy.head(game.tuning)));
        let turns = points.filter_map(|point| {
            let turn = aim_along(point - game.player.eye()) - self.aim;
            Some(turn.with_x(wrap_angle(turn.x))).filter(|turn| {
                turn.length() < ASSIST_CONE
                    && game.dungeon.terrain.is_clear(game.player.eye(), point)
            })
        });
        turns.min_by(|a, b| a.length().total_cmp(&b.length()))
    }

    pub fn input(&mut self, game: &DoomDungeon, controls: &Controls) -> Input {
        let walk = controls.direction([&FORWARD, &RIGHT, &BACK, &LEFT]) * vec2(1.0, -1.0);
        let is_looking = controls.drag() != Vec2::ZERO || controls.right_stick() != Vec2::ZERO;
        let toggled = self.toggled;
        let is_down = |action: &Action| {
            let toggle = TOGGLES
                .iter()
                .position(|toggle| toggle.0 == action)
                .and_then(|index| toggled[index]);
            toggle.unwrap_or(controls.held(action) || controls.latched(action))
        };
        // It helps a hand that is playing, and never plays alone.
        if let Some(pull) = self
            .pull(game)
            .filter(|_| is_down(&FIRE) || walk != Vec2::ZERO || is_looking)
        {
            self.turn(pull * ASSIST_PULL * DT);
        }
        Input {
            walk,
            aim: self.aim,
            fire: is_down(&FIRE)
                || (self.fires_itself && game.is_on_target(aim_direction(self.aim))),
            scope: is_down(&AIM),
            jump: is_down(&JUMP),
            jump_pressed: controls.pressed(&JUMP),
            sprint: is_down(&SPRINT),
            crouch: is_down(&CROUCH),
            reload: is_down(&RELOAD),
            use_item: is_down(&ITEM),
            draw: Weapon::ALL
                .into_iter()
                .find(|&weapon| controls.pressed(&WEAPONS[weapon as usize]))
                .or(self.cycle(game, controls)),
            cheat: self.cheat.take(),
        }
    }

    /// The weapon that the wheel or its button has come round to.
    fn cycle(&mut self, game: &DoomDungeon, controls: &Controls) -> Option<Weapon> {
        // A browser may report a notch as a little less than one.
        let notches = (self.wheel * 1.25).trunc();
        self.wheel *= f32::from(notches == 0.0);
        let way = (i32::from(controls.pressed(&NEXT_WEAPON)) - notches as i32).signum();
        let round = (1..4).map(|step| {
            Weapon::ALL
                [(game.inventory.arsenal.equipped as i32 + way * step).rem_euclid(4) as usize]
        });
        round
            .filter(|_| way != 0)
            .find(|&weapon| game.inventory.arsenal.owns(weapon))
    }
}

pub fn icon_of(game: &DoomDungeon, action: &Action) -> Option<&'static Sprite> {
    match game.inventory.slot {
        ItemSlot::Ready(item) if action == &ITEM => Some(strings::product(Product::Item(item)).0),
        _ => None,
    }
}

pub fn offers(game: &DoomDungeon, action: &Action) -> bool {
    let is_useless = (action == &ITEM && game.inventory.slot == ItemSlot::Empty)
        || (action == &NEXT_WEAPON && game.inventory.arsenal.owned().count() == 1);
    !is_useless
}
