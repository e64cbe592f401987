//! How each elite trait is named and drawn.

use crate::rules::EliteTrait;
use shared::ui::Text;

pub struct EliteView {
    pub name: Text,
}

impl EliteView {
    pub const fn of(_elite: EliteTrait) -> Self {
        Self {
            name: Text::new("Elite", "精英"),
        }
    }
}
