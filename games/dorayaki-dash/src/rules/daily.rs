use crate::levels;
use dorayaki_level::Level;

pub fn level(_seed: u64) -> Level {
    levels::placeholder()
}
