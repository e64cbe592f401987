//! A player's records, as a challenge sees them.

use super::Mode;

/// What the records hold. No assisted run is among it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Career {
    /// The ten best of each board, and each day's daily run.
    pub runs: Vec<PastRun>,
    /// By [name](super::PersonalBest::name).
    pub personal_bests: Vec<(String, u64)>,
    /// The most wins in a row on one board.
    pub win_streak: u32,
    /// The most days in a row with a daily run.
    pub daily_streak: u32,
}

/// A result in the records.
#[derive(Clone, Copy, Debug)]
pub struct PastRun {
    /// The [id](Mode::id) of its mode.
    pub mode: &'static str,
    /// Points, or milliseconds.
    pub score: u64,
    /// How long it lasted.
    pub ticks: u32,
    /// Whether it was won.
    pub won: bool,
}

impl Career {
    /// The results in any of these modes.
    pub fn runs_in(&self, modes: &[Mode]) -> impl Iterator<Item = &PastRun> {
        (self.runs.iter()).filter(|run| modes.iter().any(|mode| mode.id == run.mode))
    }

    /// The best of that name, if one has been set.
    pub fn personal_best(&self, name: &str) -> Option<u64> {
        let found = self.personal_bests.iter().find(|best| best.0 == name);
        found.map(|best| best.1)
    }
}
