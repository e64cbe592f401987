//! Turns keys, the mouse, a pad and fingers into the rules' input.

use super::actions::{
    AIM, BACK, CROUCH, FIRE, FORWARD, ITEM, JUMP, LEFT, LOOK_DOWN, LOOK_UP, NEXT_WEAPON, RELOAD,
    RIGHT, SPRINT, TURN_LEFT, TURN_RIGHT,
};
use super::content::WeaponView;
use super::settings::{
    AIM_ASSIST, AUTO_FIRE, INVERT, SENSITIVITY, TOGGLE_AIM, TOGGLE_CROUCH, TOGGLE_SPRINT,
};
use crate::rules::{
    Cheat, DT, DoomDungeon, Input, RoomPhase, Weapon, aim_along, aim_direction, wrap_angle,
};
use shared::app::{Context, Setting};
use shared::input::{Action, Controls, Signal};
use shared::sim::math::{Vec2, vec2};
use std::collections::VecDeque;

/// Radians for each count of the mouse.
const MOUSE_TURN: f32 = 0.0022;
/// Radians for each unit of a finger's drag.
const DRAG_TURN: f32 = 0.0065;
/// Radians a second.
const KEY_TURN: Vec2 = vec2(2.6, 1.3);
/// Radians a second at full tilt. The response is quadratic, for fine aim.
const STICK_TURN: Vec2 = vec2(3.4, 2.0);
/// Aim assist acts within this angle of an enemy.
const ASSIST_CONE: f32 = 0.13;
/// It multiplies the speed of a turn there by this.
const ASSIST_FRICTION: f32 = 0.65;
/// It pulls by this many times the angle each second.
const ASSIST_PULL: f32 = 3.5;

/// An action that a setting turns from one that is held into one that each press flips.
#[derive(Default)]
struct Toggle {
    /// `None` while it is held as usual.
    is_on: Option<bool>,
}

impl Toggle {
    fn listen(
        &mut self,
        action: &'static Action,
        setting: &Setting,
        signals: &[Signal],
        context: &Context,
    ) {
        // The touch controls have latches of their own.
        let is_enabled = context.setting(setting) == 1 && !context.controls.is_touch();
        let presses = signals
            .iter()
            .filter(|&&signal| signal == Signal::Press(action));
        let flips = presses.count() % 2 == 1;
        self.is_on = is_enabled.then_some((self.is_on == Some(true)) ^ flips);
    }
}

#[derive(Default)]
pub struct PlayerController {
    /// Kept here and not only in the rules, since it moves in every frame.
    pub aim: Vec2,
    /// Each input carries one. Several can wait, since no tick comes between two visits to the console.
    pub cheats: VecDeque<Cheat>,
    wheel: f32,
    has_aim_assist: bool,
    has_auto_fire: bool,
    crouch: Toggle,
    sprint: Toggle,
    scope: Toggle,
}

impl PlayerController {
    pub fn new(game: &DoomDungeon) -> Self {
        Self {
            aim: game.player.aim,
            ..Self::default()
        }
    }

    /// Called in every frame.
    pub fn listen(&mut self, game: &DoomDungeon, signals: &[Signal], context: &Context, zoom: f32) {
        if !context.in_control || game.dungeon.phase == RoomPhase::Dying {
            return;
        }
        let controls = context.controls;
        let is_on = |setting| context.setting(setting) == 1;
        self.has_aim_assist = (controls.is_touch() || controls.is_pad()) && is_on(&AIM_ASSIST);
        self.has_auto_fire = controls.is_touch() && is_on(&AUTO_FIRE);
        self.crouch
            .listen(&CROUCH, &TOGGLE_CROUCH, signals, context);
        self.sprint
            .listen(&SPRINT, &TOGGLE_SPRINT, signals, context);
        self.scope.listen(&AIM, &TOGGLE_AIM, signals, context);

        let dt = context.dt.min(0.1);
        let scale = vec2(1.0, if is_on(&INVERT) { 1.0 } else { -1.0 })
            * context.setting(&SENSITIVITY) as f32
            / 100.0;
        let friction = self.assist_offset(game).map_or(1.0, |_| ASSIST_FRICTION);
        let keys = vec2(
            controls.axis(&TURN_LEFT, &TURN_RIGHT),
            controls.axis(&LOOK_DOWN, &LOOK_UP),
        );
        let stick = controls.right_stick();
        let mut turn =
            keys * KEY_TURN * dt + stick * stick.length() * scale * STICK_TURN * friction * dt;
        for signal in signals {
            match *signal {
                Signal::Look(delta) => turn += delta * scale * MOUSE_TURN,
                Signal::Drag(delta) => turn += delta * scale * DRAG_TURN * friction,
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

    /// The turn to the nearest visible enemy within the aim assist's cone.
    fn assist_offset(&self, game: &DoomDungeon) -> Option<Vec2> {
        if !self.has_aim_assist {
            return None;
        }
        let eye = game.player.eye();
        let offsets = game.horde.alive().filter_map(|enemy| {
            let point = enemy.chest(game.ruleset).midpoint(enemy.head(game.ruleset));
            let offset = aim_along(point - eye) - self.aim;
            let offset = offset.with_x(wrap_angle(offset.x));
            (offset.length() < ASSIST_CONE && game.dungeon.terrain.is_clear(eye, point))
                .then_some(offset)
        });
        offsets.min_by(|a, b| a.length().total_cmp(&b.length()))
    }

    /// Called in every tick.
    pub fn input(&mut self, game: &DoomDungeon, controls: &Controls) -> Input {
        let walk = controls.direction([&FORWARD, &RIGHT, &BACK, &LEFT]) * vec2(1.0, -1.0);
        let is_looking = controls.drag() != Vec2::ZERO || controls.right_stick() != Vec2::ZERO;
        let is_down = |action: &Action| controls.held(action) || controls.latched(action);
        // The assist helps a player who is doing something, and never aims alone.
        let is_active = is_down(&FIRE) || walk != Vec2::ZERO || is_looking;
        if is_active && let Some(offset) = self.assist_offset(game) {
            self.turn(offset * ASSIST_PULL * DT);
        }
        let selected = game
            .ruleset
            .rosters
            .weapons
            .iter()
            .copied()
            .find(|&weapon| controls.pressed(&WeaponView::of(weapon).action));
        let cycled = self.cycle_weapon(game, controls);
        Input {
            walk,
            aim: self.aim,
            fire: is_down(&FIRE)
                || (self.has_auto_fire && game.is_on_target(aim_direction(self.aim))),
            scope: self.scope.is_on.unwrap_or(is_down(&AIM)),
            jump: is_down(&JUMP),
            jump_pressed: controls.pressed(&JUMP),
            sprint: self.sprint.is_on.unwrap_or(is_down(&SPRINT)),
            crouch: self.crouch.is_on.unwrap_or(is_down(&CROUCH)),
            reload: is_down(&RELOAD),
            use_item: is_down(&ITEM),
            buy: controls.pressed(&RELOAD) && game.shop.awaits_press(),
            draw: selected.or(cycled),
            choice: None,
            cheat: self.cheats.pop_front(),
        }
    }

    /// The next or previous owned weapon, if the wheel or the button asks for one.
    fn cycle_weapon(&mut self, game: &DoomDungeon, controls: &Controls) -> Option<Weapon> {
        // A browser may report a notch as a little less than one.
        let notches = (self.wheel * 1.25).trunc();
        if notches != 0.0 {
            self.wheel = 0.0;
        }
        let step = (i32::from(controls.pressed(&NEXT_WEAPON)) - notches as i32).signum();
        if step == 0 {
            return None;
        }
        let arsenal = &game.inventory.arsenal;
        let weapons = game.ruleset.rosters.weapons;
        let count = weapons.len() as i32;
        let place = weapons.iter().position(|&it| it == arsenal.equipped)? as i32;
        (1..count)
            .map(|steps| (place + step * steps).rem_euclid(count))
            .map(|index| weapons[index as usize])
            .find(|&weapon| arsenal.owns(weapon))
    }
}
