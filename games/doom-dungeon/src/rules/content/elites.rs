//! What makes an enemy an elite.

use super::numbered::numbered_enum;

numbered_enum! {
    pub enum EliteTrait {
        Armored = 0,
        Swift = 1,
        Splitting = 2,
        Vengeful = 3,
    }
}
