//! The looks that a player can unlock.

use crate::draw::Color;
use crate::i18n::Text;
use crate::sim::Lock;

/// A look for the hero, the gun or the board. It changes nothing in the rules.
#[derive(Debug)]
pub struct Skin {
    /// Its name in the settings and after `--with look=`. It must never change.
    pub id: &'static str,
    /// Its name for the player.
    pub name: Text,
    /// Its main colour and its trim, which the menu shows as a swatch.
    pub colors: [Color; 2],
    pub(super) lock: Option<Lock>,
}

impl Skin {
    /// One that is open from the start. Its colours are given as `0xRRGGBB`.
    pub const fn new(id: &'static str, name: Text, main: u32, trim: u32) -> Self {
        Self {
            id,
            name,
            colors: [Color::from_hex(main), Color::from_hex(trim)],
            lock: None,
        }
    }

    /// Locked until the [challenge](crate::sim::Challenge) with this id is earned.
    pub const fn unlocked_by(self, challenge: &'static str) -> Self {
        let steps = u32::MAX;
        Self {
            lock: Some(Lock { challenge, steps }),
            ..self
        }
    }
}

impl PartialEq for Skin {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
