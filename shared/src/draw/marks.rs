//! A list of what a frame has drawn and where, for the layout test.

use super::Rect;

#[derive(Clone, Debug)]
pub struct Mark {
    pub kind: MarkKind,
    /// In the screen's units.
    pub area: Rect,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MarkKind {
    /// With its size in the screen's units, after any shrinking to fit.
    Text(String, f32),
    /// A rounded rectangle, such as a panel, a button or a row.
    Box,
    Occluder,
    /// All that came before is the game's world or lies dimmed under a menu.
    Backdrop,
    /// All that follows is a toast.
    Toast,
}
