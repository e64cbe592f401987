//! A term's card in the history: its name, its best and its mean over its plot.

use super::terms::{self, Series, TREND_GAMES, Term};
use crate::view::palette::{DANGER, GOLD};
use crate::view::strings::{self, history as words};
use shared::draw::{Align, Canvas, Color, Rect, TextStyle, mix};
use shared::sim::TICK_RATE;
use shared::sim::math::{Vec2, vec2};
use shared::ui::plot::{Marker, Plot};
use shared::ui::{Text, Theme, hud};

const LEGEND_SIZE: f32 = 12.0;
const KEY_WIDTH: f32 = 17.0;

pub struct Chart {
    pub term: &'static Term,
    steps: &'static [u32],
    tick_label: fn(u32) -> String,
    range: Option<[u32; 2]>,
    best_label: Text,
    when_empty: Text,
}

pub const CHARTS: [Chart; 3] = [
    Chart {
        term: &terms::TIME,
        steps: &[2000, 5000, 10_000, 15_000, 30_000, 60_000, 120_000, 300_000],
        tick_label: |milliseconds| hud::timer(milliseconds / 1000 * TICK_RATE),
        range: None,
        best_label: strings::BEST,
        when_empty: words::NO_WINS,
    },
    Chart {
        term: &terms::SPEED,
        steps: &[10, 20, 50],
        tick_label: |speed| format!("{}.{}", speed / 100, speed / 10 % 10),
        range: None,
        best_label: words::BEST_WIN,
        when_empty: words::NOTHING,
    },
    Chart {
        term: &terms::WIN_RATE,
        steps: &[25],
        tick_label: terms::WIN_RATE.label,
        range: Some([0, 100]),
        best_label: strings::BEST,
        when_empty: words::NOTHING,
    },
];

impl Chart {
    pub fn plot<'a>(&self, series: &'a Series, columns: usize, has_axis: bool) -> Plot<'a> {
        Plot {
            points: &series.points,
            columns,
            mean: series.mean(),
            star: series.best,
            range: self.range,
            steps: self.steps,
            tick_label: self.tick_label,
            column_label: has_axis.then(|| words::GAME.get()),
            color_of,
        }
    }

    /// All but the plot. Returns the room for that, unless it has no points.
    pub fn draw_frame(
        &self,
        canvas: &mut Canvas,
        theme: &Theme,
        area: Rect,
        series: &Series,
    ) -> Option<Rect> {
        let title_height = (area.h * 0.22).clamp(25.0, 34.0);
        let y = area.y + title_height * 0.52;
        let style = TextStyle::display(title_height * 0.56).color(theme.text);
        let name = self.term.name.get();
        let width = canvas.text_width(name, style);
        canvas.text(name, vec2(area.x + 12.0 + width / 2.0, y), style);
        question_mark(canvas, theme, vec2(area.x + width + 24.0, y));
        let mut right = area.right() - 10.0;
        for (marker, text, value) in [
            (Marker::Dashes, words::MEAN, series.mean()),
            (
                Marker::Star,
                self.best_label,
                series.best.map(|best| best.1),
            ),
        ] {
            if let Some(value) = value {
                let text = text.with((self.term.label)(value));
                let room = (area.w - width - 58.0) / 2.0 - KEY_WIDTH;
                let style = TextStyle::body(LEGEND_SIZE).color(theme.text).fit(room);
                right -= canvas.text_width(&text, style) + KEY_WIDTH;
                key(canvas, theme, vec2(right, y), marker, &text, style);
                right -= 8.0;
            }
        }
        let top = title_height + 6.0;
        let room = Rect::new(
            area.x + 4.0,
            area.y + top,
            area.w - 18.0,
            area.h - top - 9.0,
        );
        if series.points.is_empty() {
            let style = TextStyle::body(14.0).color(theme.faint);
            canvas.text(self.when_empty.get(), room.center(), style);
        }
        (!series.points.is_empty()).then_some(room)
    }
}

fn color_of(marker: Marker, theme: &Theme) -> Color {
    const TEAL: Color = Color::from_hex(0x57bfb3);
    let deepened = |color| mix(color, theme.ink, 0.22 * f32::from(theme.is_light));
    match marker {
        Marker::Disc => deepened(TEAL),
        Marker::Cross => mix(DANGER, theme.faint, 0.25),
        Marker::Star => mix(GOLD, DANGER, 0.2 * f32::from(theme.is_light)),
        Marker::Line => theme.accent,
        _ => theme.faint,
    }
}

/// It says that a term can be asked about.
pub fn question_mark(canvas: &mut Canvas, theme: &Theme, at: Vec2) {
    canvas.disc(at, 7.0, theme.button);
    canvas.text("?", at, TextStyle::display(11.0).color(theme.text));
}

fn key(canvas: &mut Canvas, theme: &Theme, at: Vec2, marker: Marker, text: &str, style: TextStyle) {
    marker.draw(canvas, at + vec2(7.0, 0.0), 4.0, color_of(marker, theme));
    canvas.text(text, at + vec2(KEY_WIDTH, 0.0), style.align(Align::Left));
}

pub fn draw_legend(canvas: &mut Canvas, theme: &Theme, area: Rect) {
    let keys = [
        (Marker::Disc, words::WON, -156.0),
        (Marker::Cross, words::LOST, -104.0),
        (Marker::Ring, words::HELPED, -53.0),
        (Marker::Line, words::TREND, 27.0),
    ];
    let style = TextStyle::body(LEGEND_SIZE).color(theme.faint);
    for (marker, text, x) in keys {
        let at = area.center() + vec2(x, 0.0);
        key(canvas, theme, at, marker, &text.with(TREND_GAMES), style);
    }
}
