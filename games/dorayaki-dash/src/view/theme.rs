//! The colours of the menus and the HUD.

use shared::draw::Color;
use shared::ui::Theme;

pub const THEME: Theme = Theme::dark(0x0c4796, 0x1b8ff0, 0xffc82e, 0x0a2250, 0xb5dbff);
/// Round the hero and the mice, and nothing else.
pub const OUTLINE: Color = Color::from_hex(0x140c2c);
pub const GOLD: Color = THEME.accent;
