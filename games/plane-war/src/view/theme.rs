//! Colours that several parts of the view share.

use shared::draw::Color;
use shared::ui::Theme;

pub const THEME: Theme = Theme::dark(0x10264d, 0x2a6fdb, 0xffc233, 0x0a1633, 0xa9c4ee);

pub const ALARM: Color = Color::from_hex(0xff3355);
pub const DANGER: Color = Color::from_hex(0xff2e3f);
pub const MINT: Color = Color::from_hex(0x8af5b0);
