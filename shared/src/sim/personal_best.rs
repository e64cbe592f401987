/// A personal best that the records keep beside the scores, such as a lap time.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PersonalBest {
    /// It is stored, so it must never change.
    pub name: String,
    /// What this run has reached.
    pub value: u64,
    /// Whether less is better.
    pub lowest_wins: bool,
}

impl PersonalBest {
    /// One of which more is better.
    pub fn highest(name: impl Into<String>, value: u64) -> Self {
        Self {
            name: name.into(),
            value,
            lowest_wins: false,
        }
    }

    /// One of which less is better.
    pub fn lowest(name: impl Into<String>, value: u64) -> Self {
        Self {
            lowest_wins: true,
            ..Self::highest(name, value)
        }
    }
}
