//! The effects of a descent's enemies and bosses.

use shared::audio::Sound;

pub static ALL: &[&Sound] = &[];
pub use super::common::{
    HIT as DAZE, HIT as EXPOSE, HIT as DEFLECT, HIT as SHIELD_BREAK, HIT as WEAK_POINT,
    HIT as FINISH,
};
