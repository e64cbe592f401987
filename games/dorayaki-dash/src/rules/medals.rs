//! The medals for a quick clear.

use dorayaki_level::Level;

/// From the best down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Medal {
    Gold = 0,
    Silver = 1,
    Bronze = 2,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Gold, Self::Silver, Self::Bronze];

    /// The longest time that earns it, if the level has one.
    pub fn milliseconds(self, level: &Level) -> Option<u64> {
        Some(u64::from(level.course.medals[self as usize]) * 1000).filter(|&limit| limit > 0)
    }

    pub fn for_time(milliseconds: u64, level: &Level) -> Option<Self> {
        (Self::ALL.into_iter()).find(|medal| medal.milliseconds(level) >= Some(milliseconds))
    }
}
