//! A run plays its level again and again, harder each time. This keeps each loop's figures.

use super::play_state::PlayState;
use dorayaki_level::TILE;
use shared::sim::TICK_RATE;

#[derive(Clone, Default)]
pub struct Loops {
    /// Those that have been cleared and left.
    pub previous: Vec<LoopStats>,
    pub current: LoopStats,
}

#[derive(Clone, Copy, Default)]
pub struct LoopStats {
    /// Up to the flagpole, lost lives included.
    pub ticks: u32,
    /// Sideways, in pixels a tick.
    pub top_speed: f32,
    /// How often abilities were combined.
    pub combos: u32,
}

impl LoopStats {
    /// In hundredths of a tile a second, as the records keep it.
    pub fn top_speed_in_hundredths(&self) -> u64 {
        (self.top_speed * TICK_RATE as f32 / TILE * 100.0).round() as u64
    }
}

impl Loops {
    /// The current loop's, from 1.
    pub fn number(&self) -> u32 {
        self.previous.len() as u32 + 1
    }

    pub fn start_next(&mut self) {
        self.previous.push(std::mem::take(&mut self.current));
    }

    pub fn all(&self) -> impl Iterator<Item = &LoopStats> {
        self.previous.iter().chain([&self.current])
    }

    /// The current one counts from the flagpole on.
    pub fn cleared(&self, state: PlayState) -> impl Iterator<Item = &LoopStats> {
        self.previous
            .iter()
            .chain(state.is_past_goal().then_some(&self.current))
    }

    /// Of the whole run, as the records keep it.
    pub fn top_speed_in_hundredths(&self) -> u64 {
        self.all()
            .map(LoopStats::top_speed_in_hundredths)
            .max()
            .unwrap_or(0)
    }
}
