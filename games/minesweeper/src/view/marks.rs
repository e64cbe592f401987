//! The marks with which a hint or a lesson points at cells. They differ in shape as well as colour.

use super::art;
use super::camera::SHEET_CELL_SIZE;
use super::palette::{DANGER, GOLD};
use shared::draw::{Canvas, Rect, SpriteParams, TextStyle, WHITE, centered, inset, mix};
use shared::sim::math::{Vec2, vec2};
use shared::ui::{Theme, ease};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A ring around the number that is spoken of.
    Number,
    /// Covered cells that hold so many mines between them.
    Striped,
    /// A second such group.
    Dotted,
    /// A tick.
    Safe,
    /// A cell that has just proved to be a mine: a flag to plant.
    Flag,
    /// A mine that is known already.
    Mine,
    /// A flag of the player's, crossed out.
    WrongFlag,
    /// While something is only supposed: a mine, and a cell with none.
    Pretend,
    RuledOut,
}

impl Mark {
    /// Draws over the cell that fills `area`. It has arrived once `shown` has risen from 0 to 1.
    pub fn draw(self, canvas: &mut Canvas, theme: &Theme, area: Rect, shown: f32) {
        let size = area.w;
        let params = SpriteParams::at(area.center()).scale(size / SHEET_CELL_SIZE);
        let grown = 0.6 + 0.4 * ease::pop(shown);
        let popped = params.stretch(grown, grown);
        let ring = |canvas: &mut Canvas, color| {
            let area = inset(area, (grown - 1.0) * size);
            canvas.round_outline(area, size * 0.22, (size * 0.1).max(2.0), color);
        };
        canvas.faded(ease::out(shown * 1.5), |canvas| match self {
            Self::Number => {
                canvas.sprite(&art::FLOOR, params.tint(GOLD.with_alpha(0.2)));
                ring(canvas, mix(GOLD, DANGER, 0.2 * f32::from(theme.is_light)));
            }
            Self::Striped => canvas.sprite(&art::STRIPES, params),
            Self::Dotted => canvas.sprite(&art::DOTS, params),
            Self::Pretend => {
                canvas.sprite(&art::PRETEND, params);
                canvas.sprite(&art::MINE, popped.stretch(0.8, 0.8).fade(0.55));
            }
            Self::RuledOut => canvas.sprite(&art::RULED_OUT, params),
            Self::Safe => canvas.sprite(&art::MARK_SAFE, popped),
            Self::Mine => {
                canvas.sprite(&art::BLUSH, params);
                canvas.sprite(&art::MINE, popped.stretch(0.85, 0.85));
            }
            Self::Flag | Self::WrongFlag => {
                canvas.sprite(&art::BLUSH, params);
                canvas.sprite(&art::FLAG, popped);
                ring(canvas, DANGER);
                if self == Self::WrongFlag {
                    let corner = area.center() + size * 0.2;
                    canvas.icon(&art::CROSS, corner, size * 0.5 * grown);
                }
            }
        });
    }
}

/// A tag that says how many mines a group of cells holds, such as "1" or "0-1". It lies as near to
/// the group's middle as it can while it stays on the group.
pub fn draw_count(canvas: &mut Canvas, theme: &Theme, group: &[Rect], count: &str) {
    let mut middle = Vec2::ZERO;
    for area in group {
        middle += area.center() / group.len() as f32;
    }
    let Some(first) = group.first() else {
        return;
    };
    let size = first.w;
    let is_on_group = group.iter().any(|it| inset(*it, -1.0).contains(middle));
    let center = if is_on_group {
        middle
    } else {
        group[group.len() / 2].center()
    };
    let height = (size * 0.38).max(15.0);
    let style = TextStyle::display(height * 0.8).color(theme.ink);
    let width = canvas.text_width(count, style);
    let tag = centered(center, vec2(width + height * 1.4, height));
    canvas.round_rect(inset(tag, -1.5), height, theme.ink);
    canvas.round_rect(tag, height, WHITE);
    let icon = vec2(tag.x + height * 0.55, center.y);
    canvas.icon(&art::MINE, icon, height * 0.85);
    canvas.text(count, center + vec2(height * 0.4, 0.0), style);
}
