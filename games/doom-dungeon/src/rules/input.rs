use super::cheat::Cheat;
use super::content::{Numbered, Weapon};
use shared::sim::Channels;
use shared::sim::math::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, PI};

/// A fully pushed stick is stored as this many steps.
const STICK_STEPS: f32 = 16.0;
/// Steps per radian, so that a whole turn fills 16 bits.
const ANGLE_STEPS: f32 = 32_768.0 / PI;

/// What the player does in a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// Rightward and forward, up to length 1.
    pub walk: Vec2,
    /// The yaw, rightward from the exit, and the pitch, upward.
    pub aim: Vec2,
    pub fire: bool,
    /// Aims down the sights.
    pub scope: bool,
    /// The jump button is down.
    pub jump: bool,
    /// The jump button has just gone down.
    pub jump_pressed: bool,
    pub sprint: bool,
    pub crouch: bool,
    pub reload: bool,
    pub use_item: bool,
    /// Buys from the pad underfoot. It is set only in the tick of the press.
    pub buy: bool,
    /// Switches to this weapon.
    pub draw: Option<Weapon>,
    /// Takes this one of the cards on offer, from 0 to 2.
    pub choice: Option<u8>,
    pub cheat: Option<Cheat>,
}

impl Input {
    pub const MAX_PITCH: f32 = 1.5;
}

impl shared::sim::Input for Input {
    fn pack(self) -> Channels {
        let buttons = [
            self.fire,
            self.scope,
            self.jump,
            self.jump_pressed,
            self.sprint,
            self.crouch,
            self.reload,
            self.use_item,
            self.buy,
        ];
        let choice = self.choice.map_or(0, |card| i16::from(card) + 1);
        let walk = (self.walk * STICK_STEPS).round();
        let aim = (self.aim * ANGLE_STEPS).round();
        [
            walk.x as i16,
            walk.y as i16,
            // Through a wider integer, so that the yaw wraps round.
            aim.x as i32 as i16,
            aim.y as i16,
            buttons
                .iter()
                .rfold(choice, |bits, &down| bits << 1 | i16::from(down)),
            self.draw.map_or(0, |weapon| weapon as i16 + 1),
            self.cheat.map_or(0, Cheat::pack),
        ]
    }

    fn unpack([right, forward, yaw, pitch, buttons, draw, cheat]: Channels) -> Self {
        let down = |bit: u8| buttons >> bit & 1 == 1;
        Self {
            walk: (vec2(right.into(), forward.into()) / STICK_STEPS).clamp_length_max(1.0),
            aim: vec2(
                f32::from(yaw) / ANGLE_STEPS,
                (f32::from(pitch) / ANGLE_STEPS).clamp(-Self::MAX_PITCH, Self::MAX_PITCH),
            ),
            fire: down(0),
            scope: down(1),
            jump: down(2),
            jump_pressed: down(3),
            sprint: down(4),
            crouch: down(5),
            reload: down(6),
            use_item: down(7),
            buy: down(8),
            draw: u32::try_from(i32::from(draw) - 1)
                .ok()
                .and_then(Weapon::from_number),
            choice: (buttons as u16 >> 9 & 3)
                .checked_sub(1)
                .map(|card| card as u8),
            cheat: Cheat::unpack(cheat),
        }
    }

    /// Rounding can carry a fully pushed stick past length 1, and the pilot can aim straight up.
    fn is_packed(channels: Channels) -> bool {
        let [right, forward, _, pitch, ref rest @ ..] = channels;
        right.unsigned_abs().max(forward.unsigned_abs()) <= STICK_STEPS as u16
            && f32::from(pitch).abs() <= (FRAC_PI_2 * ANGLE_STEPS).round()
            && Self::unpack(channels).pack().ends_with(rest)
    }
}
