//! The three worlds, and the path of levels through them.

use super::awards::{draw_goldens, medal_icon};
use super::pictures::WORLDS;
use super::progress::{LEVELS, Progress};
use crate::levels;
use crate::view::art;
use crate::view::theme::{GOLD, THEME};
use shared::draw::{
    Align, Canvas, Color, Rect, SpriteParams, TextStyle, WHITE, centered, inset, mix,
};
use shared::sim::math::{Vec2, lerp, vec2};
use shared::ui::icons;

const LEVELS_IN_A_WORLD: usize = LEVELS.len() / WORLDS.len();
/// How far down its world each stop lies.
const HEIGHTS: [f32; LEVELS_IN_A_WORLD] = [0.66, 0.48, 0.68, 0.52];
const CORNER: f32 = 18.0;
/// Between two worlds. It is wide enough to hide their pictures' corners.
const BORDER: f32 = 8.0;
/// Round the worlds.
pub const GROUND: Color = Color::from_hex(0x081a40);

/// Where they lie: side by side, or on an upright screen one under another.
pub struct Path {
    worlds: [Rect; WORLDS.len()],
    is_upright: bool,
    /// Of a level's stop.
    pub radius: f32,
}

impl Path {
    pub fn new(area: Rect, is_upright: bool) -> Self {
        let along = if is_upright { Vec2::Y } else { Vec2::X };
        let step = along * (area.size() + BORDER) / WORLDS.len() as f32;
        let size = area.size() - step * (WORLDS.len() - 1) as f32;
        let first = Rect::new(area.x, area.y, size.x, size.y);
        Self {
            worlds: std::array::from_fn(|index| first.offset(step * index as f32)),
            is_upright,
            radius: (size * vec2(0.088, 0.145)).min_element().max(1.0),
        }
    }

    pub fn stop(&self, level: usize) -> Vec2 {
        let (world, place) = (level / LEVELS_IN_A_WORLD, level % LEVELS_IN_A_WORLD);
        let across = (place as f32 + 0.55) / (LEVELS_IN_A_WORLD as f32 + 0.1);
        let doubles_back = self.is_upright && world % 2 == 1;
        let across = if doubles_back { 1.0 - across } else { across };
        self.worlds[world].point() + self.worlds[world].size() * vec2(across, HEIGHTS[place])
    }

    /// Between two stops, at a level's index and a fraction.
    pub fn point(&self, along: f32) -> Vec2 {
        let from = self.stop(along as usize);
        let to = self.stop((along as usize + 1).min(LEVELS.len() - 1));
        let t = along.fract();
        vec2(
            lerp(from.x, to.x, t),
            lerp(from.y, to.y, t * t * (3.0 - 2.0 * t)),
        )
    }

    pub fn draw(&self, canvas: &mut Canvas, levels: &[Progress], time: f32) {
        for (index, (picture, &frame)) in WORLDS.iter().zip(&self.worlds).enumerate() {
            picture.draw(canvas, frame, time);
            if !levels[index * LEVELS_IN_A_WORLD].is_open {
                canvas.rect(frame, GROUND.with_alpha(0.3));
            }
            canvas.round_outline(inset(frame, -BORDER), CORNER + BORDER, BORDER + 1.0, GROUND);
            canvas.round_outline(frame, CORNER, 1.5, WHITE.with_alpha(0.3));
        }
        for (index, level) in levels.iter().enumerate().skip(1) {
            let length = self.stop(index - 1).distance(self.stop(index));
            let dots = (length / (0.42 * self.radius)).clamp(1.0, 40.0).round();
            let alpha = if level.is_open { 1.0 } else { 0.35 };
            for dot in 1..dots as u32 {
                let at = self.point(index as f32 - dot as f32 / dots);
                canvas.disc(at, 0.17 * self.radius, THEME.ink.with_alpha(0.6 * alpha));
                canvas.disc(at, 0.11 * self.radius, WHITE.with_alpha(alpha));
            }
        }
        let size = (self.radius * 0.85).min(24.0);
        for (picture, frame) in WORLDS.iter().zip(&self.worlds) {
            let style = TextStyle::display(size).outline(size / 8.0, THEME.ink);
            // Upright, the path comes down at the sides.
            let (x, align) = match self.is_upright {
                true => (frame.center().x, Align::Center),
                false => (frame.x + 14.0, Align::Left),
            };
            let at = vec2(x, frame.y + 0.9 * size);
            canvas.text(picture.name.get(), at, style.align(align));
        }
    }

    /// `glow` is how far it is lit, and `hero` is where he is along the path.
    pub fn draw_stop(&self, canvas: &mut Canvas, index: usize, it: Progress, glow: f32, hero: f32) {
        let (at, radius) = (self.stop(index), self.radius);
        let nearness = (1.0 - (hero - index as f32).abs()).max(0.0);
        if levels::JOURNEY[index].parts.arena.is_some() {
            // He makes room for the hero.
            let lean = nearness * (self.stop(index.max(1) - 1).x - at.x).signum();
            let king = SpriteParams::at(at + radius * vec2(0.7 * lean, -0.8));
            let king = king.scale(radius / 27.0).rotate(0.5 * lean);
            canvas.sprite(&art::KING, king);
        }
        let face = match (it.is_open, it.is_cleared) {
            (false, _) => mix(THEME.ink, THEME.faint, 0.2),
            (true, false) => WHITE,
            (true, true) => GOLD,
        };
        let lip = vec2(0.0, 0.09 * radius);
        canvas.light(
            at,
            2.4 * radius,
            WHITE.with_alpha(0.35 * glow.max(nearness)),
        );
        canvas.disc(at + lip, 1.1 * radius, THEME.ink);
        canvas.disc(at + 1.4 * lip, 0.94 * radius, mix(face, THEME.ink, 0.35));
        canvas.disc(at - 0.2 * lip, 0.92 * radius, mix(face, WHITE, 0.4 * glow));
        if !it.is_open {
            let lock = SpriteParams::at(at).scale(radius / 24.0);
            return canvas.sprite(&icons::LOCK, lock.tint(THEME.faint));
        }
        let style = TextStyle::display(1.05 * radius).color(THEME.ink);
        canvas.text(&(index + 1).to_string(), at, style);
        let below = at + vec2(0.0, 1.6 * radius);
        let bed = centered(below, radius * vec2(2.62, 0.84));
        canvas.round_rect(bed, radius, THEME.ink.with_alpha(0.75));
        draw_goldens(canvas, below, 0.78 * radius, it.goldens, [false; 3]);
        let badge = at + radius * vec2(-0.95, -0.6);
        match it.medal {
            Some(medal) => canvas.icon(medal_icon(medal), badge, 1.25 * radius),
            None if it.is_cleared => {
                canvas.disc(badge, 0.42 * radius, THEME.ink);
                canvas.icon(&icons::CHECK, badge, 0.5 * radius);
            }
            None => {}
        }
    }
}
