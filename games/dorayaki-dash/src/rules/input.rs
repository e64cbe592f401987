//! The input of a tick, and its stored form.

use shared::sim::Channels;

/// What the player does in a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// -1 for left, 0 or 1.
    pub run: i8,
    /// The jump button is down.
    pub jump: bool,
    /// It has just gone down.
    pub jump_pressed: bool,
    pub down: bool,
    /// 1 fires forward, and -1 backward.
    pub fire: i8,
    /// Leaves the results for the next loop.
    pub next_loop: bool,
    /// Puts a gadget in the pocket, or takes it out.
    pub pocket: bool,
}

impl shared::sim::Input for Input {
    fn pack(self) -> Channels {
        let Self {
            run,
            jump,
            jump_pressed,
            down,
            fire,
            next_loop,
            pocket,
        } = self;
        [
            run.into(),
            jump.into(),
            jump_pressed.into(),
            down.into(),
            fire.into(),
            next_loop.into(),
            pocket.into(),
        ]
    }

    fn unpack([run, jump, jump_pressed, down, fire, next_loop, pocket]: Channels) -> Self {
        Self {
            run: run.signum() as i8,
            jump: jump != 0,
            jump_pressed: jump_pressed != 0,
            down: down != 0,
            fire: fire.signum() as i8,
            next_loop: next_loop != 0,
            pocket: pocket != 0,
        }
    }
}
