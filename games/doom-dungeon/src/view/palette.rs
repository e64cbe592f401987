//! The colours that the HUD and the world share.

use shared::draw::Color;
use shared::ui::Theme;

pub const THEME: Theme = Theme::dark(0x281c34, 0x64344e, 0xffa62b, 0x140c1c, 0xd4b8cc);
pub const GOLD: Color = Color::from_hex(0xffcc48);
pub const GOOD: Color = Color::from_hex(0x58f0a0);
pub const BAD: Color = Color::from_hex(0xff3c3c);
/// Round what can hurt the player, and nothing else. No wall is as bright.
pub const OUTLINE: Color = Color::from_hex(0xfff8e8);
pub const TONGUE: Color = Color::from_hex(0xff70b8);
