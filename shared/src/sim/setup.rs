//! What a run starts from.

use super::{Day, Mode, ModeOption};

/// Everything that a run starts from.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Setup {
    /// The [id](Mode::id) of its mode.
    pub mode: String,
    /// Seeds the rules' generator.
    pub seed: u64,
    /// Which edition of the rules to play.
    pub edition: u32,
    /// The day, if this is a daily run.
    pub daily: Option<Day>,
    /// What cannot be derived from the seed, such as a custom level. Usually empty.
    pub content: Vec<u8>,
    /// The ids of each option that is off its default and of its value, in the order of the former.
    pub(crate) options: Vec<(String, String)>,
}

impl Setup {
    /// Whether it is a run of that mode.
    pub fn plays(&self, mode: &Mode) -> bool {
        self.mode == mode.id
    }

    /// The index of the value that one of its mode's options has.
    pub fn option(&self, option: &ModeOption) -> usize {
        let set = self.options.iter().find(|set| set.0 == option.id);
        set.and_then(|set| option.find(&set.1)).unwrap_or(0)
    }

    /// Gives an option the value with this index.
    pub fn set_option(&mut self, option: &ModeOption, index: usize) {
        self.options.retain(|set| set.0 != option.id);
        if index > 0 {
            let place = self.options.partition_point(|set| *set.0 < *option.id);
            let value = option.values[index].id;
            self.options.insert(place, (option.id.into(), value.into()));
        }
    }
}
