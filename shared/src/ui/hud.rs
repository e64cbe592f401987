//! The parts that a HUD is made of.

use super::{Text, Theme, words};
use crate::draw::{
    Align, Canvas, Color, Rect, Sprite, SpriteParams, TextStyle, WHITE, centered, inset, mix,
};
use crate::input::{Action, Controls};
use crate::sim::TICK_RATE;
use crate::sim::math::{Vec2, vec2};

/// The margin between the HUD and the edge of the safe area.
pub const MARGIN: f32 = 10.0;
/// The strip at the foot of the safe area in which a daily run has its tag.
pub const DAILY_TAG_HEIGHT: f32 = 26.0;
const LEGEND_HEIGHT: f32 = 42.0;

/// A box of `size` inside `area`. An `anchor` of (0, 0) is the top left and (1, 1) the bottom right.
pub fn anchored(area: Rect, anchor: Vec2, size: Vec2) -> Rect {
    let area = inset(area, MARGIN);
    let corner = area.point() + (area.size() - size) * anchor;
    Rect::new(corner.x, corner.y, size.x, size.y)
}

/// A box of `size` at the bottom centre, just above the tag that a daily run has there.
pub fn bottom_center(safe: Rect, size: Vec2) -> Rect {
    anchored(safe, vec2(0.5, 1.0), size).offset(vec2(0.0, MARGIN - DAILY_TAG_HEIGHT))
}

/// Where the pause button is, which a HUD must leave free.
pub fn pause_button(safe: Rect) -> Rect {
    anchored(safe, vec2(1.0, 0.0), Vec2::splat(48.0))
}

/// Moves `area` down, clear of the pause button and of what the HUD has drawn along the top.
pub(crate) fn below_the_top_rows(area: Rect, canvas: &Canvas) -> Rect {
    const TOP_ROWS: f32 = 100.0;
    let safe = canvas.viewport().safe;
    let parts = canvas.occlusion.occluders().chain([pause_button(safe)]);
    // A panel down the side of the screen has no room under it.
    let is_a_row = |part: &Rect| part.y < safe.y + TOP_ROWS && part.bottom() < safe.center().y;
    let is_in_the_way =
        |part: &Rect| is_a_row(part) && part.x < area.right() && part.right() > area.x;
    let below = parts
        .filter(is_in_the_way)
        .map(|part| part.bottom().max(pause_button(safe).bottom()) + 6.0);
    Rect {
        y: below.fold(area.y, f32::max),
        ..area
    }
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Ticks as `2:05`, or `1:02:05` from an hour on.
pub fn timer(ticks: u32) -> String {
    let seconds = ticks / TICK_RATE;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Milliseconds as `9.45 s`, or `2:05.45` from a minute on.
pub fn stopwatch(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    let hundredths = milliseconds / 10 % 100;
    match u32::try_from(seconds * u64::from(TICK_RATE)).unwrap_or(u32::MAX) {
        _ if seconds < 60 => words::SECONDS.with(format_args!("{seconds}.{hundredths:02}")),
        ticks => format!("{}.{hundredths:02}", timer(ticks)),
    }
}

/// A number that rolls up to its value, and hops as it does.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counter {
    shown: u64,
    hop: f32,
}

impl Counter {
    /// One that already shows `value`.
    pub fn at(value: u64) -> Self {
        Self {
            shown: value,
            hop: 0.0,
        }
    }

    /// Rolls one tick's worth towards `value`.
    pub fn tick(&mut self, value: u64) {
        let rolling = value > self.shown;
        self.shown = if rolling {
            self.shown + (value - self.shown).div_ceil(5)
        } else {
            value
        };
        self.hop = if rolling { 1.0 } else { self.hop * 0.8 };
    }

    /// Draws it like [`Canvas::text`].
    pub fn draw(&self, canvas: &mut Canvas, at: Vec2, style: TextStyle) {
        canvas.text(&grouped(self.shown), at - vec2(0.0, self.hop * 2.0), style);
    }
}

/// A translucent plate to set HUD parts on.
pub fn plate(canvas: &mut Canvas, area: Rect, theme: &Theme) {
    canvas.round_rect(area, 14.0, theme.well.with_alpha(0.78));
    canvas.round_outline(
        area,
        14.0,
        1.0,
        (WHITE.with_alpha(0.25), WHITE.with_alpha(0.08)),
    );
}

/// A round warning sign, which reads on any ground and without its colour.
pub fn danger_sign(canvas: &mut Canvas, center: Vec2, radius: f32, theme: &Theme) {
    canvas.disc(center, radius + 3.0, theme.ink);
    canvas.disc(center, radius, Color::from_hex(0xfff050));
    canvas.unmarked(|canvas| {
        canvas.text(
            "!",
            center,
            TextStyle::display(radius * 1.9).color(theme.ink),
        )
    });
}

/// A line of text on a plate of its own, around `center`. Returns the plate.
pub fn note(
    canvas: &mut Canvas,
    center: Vec2,
    text: &str,
    style: TextStyle,
    theme: &Theme,
) -> Rect {
    let area = centered(center, vec2(canvas.text_width(text, style) + 28.0, 36.0));
    plate(canvas, area, theme);
    canvas.text(text, center, style);
    area
}

/// A bar filled to `fraction`.
pub fn bar(canvas: &mut Canvas, area: Rect, fraction: f32, color: Color, theme: &Theme) {
    canvas.round_rect(area, area.h, theme.well.with_alpha(0.8));
    let mut filled = inset(area, area.h * 0.18);
    if fraction > 0.0 {
        filled.w = (filled.w * fraction.min(1.0)).max(filled.h);
        canvas.round_rect(filled, filled.h, (mix(color, WHITE, 0.4), color));
    }
}

/// Lives or the like: a row of `icon`, or one and a number when they do not fit or are none.
pub fn icon_row(canvas: &mut Canvas, area: Rect, icon: &'static Sprite, count: u32, theme: &Theme) {
    let step = area.h * 1.08;
    let as_row = count > 0 && count as f32 * step <= area.w + 2.0;
    for index in 0..if as_row { count } else { 1 } {
        let cell = Rect::new(area.x + index as f32 * step, area.y, area.h, area.h);
        canvas.sprite(
            icon,
            icon.fit(cell).fade(if count == 0 { 0.45 } else { 1.0 }),
        );
    }
    if !as_row {
        let style = TextStyle::display(area.h * 0.85)
            .align(Align::Left)
            .outline(2.0, theme.ink);
        canvas.text(
            &format!("×{count}"),
            vec2(area.x + step + 2.0, area.center().y),
            style,
        );
    }
}

#[doc(hidden)]
#[deprecated = "use `icon_row`"]
pub fn tally(canvas: &mut Canvas, area: Rect, icon: &'static Sprite, count: u32, theme: &Theme) {
    icon_row(canvas, area, icon, count, theme);
}

/// A plate round `center` that names the keys of a few actions, for the first moments of play.
pub fn key_legend(
    canvas: &mut Canvas,
    center: Vec2,
    rows: &[(&[&Action], Text)],
    controls: &Controls,
    theme: &Theme,
) {
    let style = legend_style();
    let area = centered(center, key_legend_size(canvas, rows, controls));
    plate(canvas, area, theme);
    let mut at = vec2(area.x + 14.0, center.y);
    for (actions, label) in rows {
        for key in controls.key_names(actions) {
            at.x += key_cap(canvas, key, at, theme) + 4.0;
        }
        canvas.text(label.get(), at + vec2(4.0, 0.0), style);
        at.x += canvas.text_width(label.get(), style) + 22.0;
    }
}

/// How large [`key_legend`] draws these rows.
pub fn key_legend_size(canvas: &Canvas, rows: &[(&[&Action], Text)], controls: &Controls) -> Vec2 {
    let width_of = |(actions, label): &(&[&Action], Text)| {
        let keys = controls.key_names(actions);
        let caps: f32 = keys
            .iter()
            .map(|key| key_cap_width(canvas, key) + 4.0)
            .sum();
        caps + canvas.text_width(label.get(), legend_style()) + 22.0
    };
    vec2(rows.iter().map(width_of).sum::<f32>() + 12.0, LEGEND_HEIGHT)
}

fn legend_style() -> TextStyle {
    TextStyle::display(17.0).align(Align::Left)
}

const CAP_TEXT: f32 = 14.0;

fn arrow_of(key: &str) -> Option<Vec2> {
    let arrows = [
        ("Up", Vec2::NEG_Y),
        ("Right", Vec2::X),
        ("Down", Vec2::Y),
        ("Left", Vec2::NEG_X),
    ];
    arrows
        .into_iter()
        .find(|arrow| arrow.0 == key)
        .map(|arrow| arrow.1)
}

/// How wide [`key_cap`] draws a key.
pub fn key_cap_width(canvas: &Canvas, name: &str) -> f32 {
    let text = if arrow_of(name).is_some() { "" } else { name };
    (canvas.text_width(text, TextStyle::display(CAP_TEXT)) + 12.0).max(24.0)
}

/// A key's name on a key cap whose left edge is at `at`. Returns the cap's width.
pub fn key_cap(canvas: &mut Canvas, name: &str, at: Vec2, theme: &Theme) -> f32 {
    let width = key_cap_width(canvas, name);
    let cap = Rect::new(at.x, at.y - 12.0, width, 22.0);
    canvas.round_rect(
        cap.offset(vec2(0.0, 3.0)),
        6.0,
        if theme.is_light {
            mix(theme.faint, theme.well, 0.45)
        } else {
            mix(theme.faint, theme.ink, 0.35)
        },
    );
    canvas.round_rect(
        cap,
        6.0,
        (
            WHITE,
            mix(WHITE, theme.faint, if theme.is_light { 0.15 } else { 0.5 }),
        ),
    );
    key_label(canvas, name, cap, theme.ink);
    width
}

/// A key's name, or its arrow, to fit `area`.
pub fn key_label(canvas: &mut Canvas, name: &str, area: Rect, color: Color) {
    if let Some(direction) = arrow_of(name) {
        let params = SpriteParams::at(area.center())
            .scale(0.5)
            .toward(direction.perp());
        canvas.sprite(&crate::art::PLAY, params.tint(color));
    } else {
        canvas.text(
            name,
            area.center(),
            TextStyle::display(CAP_TEXT).color(color).fit(area.w - 4.0),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_times_read_well() {
        assert_eq!(
            [0, 999, 1000, 1_234_567].map(grouped),
            ["0", "999", "1,000", "1,234,567"]
        );
        assert_eq!([59, 7500, 223_500].map(timer), ["0:00", "2:05", "1:02:05"]);
        assert_eq!([9459, 125_050].map(stopwatch), ["9.45 s", "2:05.05"]);
    }
}
