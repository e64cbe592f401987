//! What the challenges and the results remember. It shapes nothing, and is in no checksum.

use super::events::Event;
use super::play_state::{Death, PlayState};
use dorayaki_level::{Level, Tile};

/// Of the current loop.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub last_death: Option<Death>,
    /// By the last enemy that hurt him.
    pub was_hurt_by_shell: bool,
    pub has_defeated: bool,
    pub sky_blocks: u32,
    /// The one figure that is kept of the loops before.
    pub earlier_sky_blocks: u32,
}

impl Tally {
    pub fn for_next_loop(self) -> Self {
        Self {
            earlier_sky_blocks: self.earlier_sky_blocks + self.sky_blocks,
            ..Self::default()
        }
    }

    pub fn note(&mut self, event: Event, level: &Level) {
        match event {
            Event::Began(PlayState::Dying(death)) => self.last_death = Some(death),
            Event::Hurt { by_shell } => self.was_hurt_by_shell = by_shell,
            Event::Defeated { .. } => self.has_defeated = true,
            Event::Revealed(cell) if level.grid.get(cell) == Tile::SkyHidden => {
                self.sky_blocks += 1
            }
            _ => {}
        }
    }
}
