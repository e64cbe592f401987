//! The logo alone over a run, large enough to read in a store's thumbnail.

use crate::draw::{Canvas, Rect, inset};
use crate::ui::Ui;
use crate::ui::layout::{cut_left, cut_top};

/// Where the logo stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cover {
    Top,
    Left,
}

impl Cover {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "top" => Some(Self::Top),
            "left" => Some(Self::Left),
            _ => None,
        }
    }

    /// The logo's part of the screen, and the game's.
    pub fn divide(self, whole: Rect) -> (Rect, Rect) {
        let mut rest = whole;
        let logo = match self {
            Self::Top => cut_top(&mut rest, whole.h * 0.45),
            Self::Left => cut_left(&mut rest, whole.w * 0.45),
        };
        (logo, rest)
    }

    pub fn show(self, ui: &mut Ui, logo: fn(&mut Canvas, Rect, f32)) {
        let (area, _) = self.divide(ui.canvas.viewport().area);
        let (dark, clear) = (ui.theme.veil(0.6), ui.theme.veil(0.0));
        ui.canvas.shade(
            area,
            match self {
                Self::Top => [dark, dark, clear, clear],
                Self::Left => [dark, clear, clear, dark],
            },
        );
        logo(ui.canvas, inset(area, 14.0), ui.age);
    }
}
