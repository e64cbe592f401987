//! Points and chains.

/// A total of points that stops at [`Score::MAX`] instead of overflowing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score(u64);

impl Score {
    /// Below 2^53, so that every score survives JSON and JavaScript exactly.
    pub const MAX: u64 = 999_999_999_999_999;

    /// Adds `base` times `multiplier`, rounded to the nearest point, and returns that award.
    pub fn award(&mut self, base: u32, multiplier: f64) -> u64 {
        let award = ((f64::from(base) * multiplier).round() as u64).min(Self::MAX);
        self.0 = (self.0 + award).min(Self::MAX);
        award
    }

    /// The total.
    pub fn points(self) -> u64 {
        self.0
    }
}

/// Counts hits, kills or the like that follow each other. It ends by [`reset`](Self::reset), or, in a game that
/// calls [`tick`](Self::tick), when the time for the next link runs out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chain {
    links: u32,
    ticks_left: u32,
}

impl Chain {
    /// Adds a link and allows `window` ticks for the next.
    pub fn extend(&mut self, window: u32) {
        self.links = self.links.saturating_add(1);
        self.ticks_left = window;
    }

    /// Lets one tick pass.
    pub fn tick(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if self.ticks_left == 0 {
            self.reset();
        }
    }

    /// Ends the chain.
    pub fn reset(&mut self) {
        *self = Self::default();
    }

    /// The length of the chain.
    pub fn links(self) -> u32 {
        self.links
    }

    /// Ticks until it runs out.
    pub fn ticks_left(self) -> u32 {
        self.ticks_left
    }
}
