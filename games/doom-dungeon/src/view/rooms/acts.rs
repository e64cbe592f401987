use super::style::ActStyle;
use super::{alleys, incinerator, nest};
use crate::rules::Act;

pub fn act_style(act: Act) -> &'static ActStyle {
    match act {
        Act::Alleys => &alleys::STYLE,
        Act::Incinerator => &incinerator::STYLE,
        Act::Nest => &nest::STYLE,
    }
}
