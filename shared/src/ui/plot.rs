//! A plot of one value over a row of games.

use super::{Theme, ease};
use crate::art;
use crate::draw::{Align, Canvas, Color, Rect, SpriteParams, TextStyle};
use crate::sim::math::{Vec2, lerp, progress, vec2};

/// A few games stand at the left, with room for those to come.
const FEWEST_COLUMNS: usize = 10;
const LABEL_SIZE: f32 = 11.0;
const LEFT_MARGIN: f32 = 42.0;
const BOTTOM_MARGIN: f32 = 15.0;
const LEAST_ROW_HEIGHT: f32 = 16.0;
/// A value that is further above the mean stays at the top, so that it does not flatten the rest.
const MOST_TIMES_THE_MEAN: u32 = 3;

/// The shape of a point, or in a legend of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is its own meaning")]
pub enum Marker {
    Disc,
    Cross,
    Ring,
    Star,
    /// The trend's.
    Line,
    /// The mean's.
    Dashes,
}

impl Marker {
    /// Draws it around `at`.
    pub fn draw(self, canvas: &mut Canvas, at: Vec2, radius: f32, color: Color) {
        let icon = SpriteParams::at(at).tint(color);
        let reach = vec2(radius * 1.7, 0.0);
        match self {
            Self::Disc => canvas.disc(at, radius, color),
            Self::Cross => canvas.sprite(&art::CLOSE, icon.scale(radius / 9.0)),
            Self::Ring => canvas.ring(at, radius, 1.3, 1.0, color),
            Self::Star => canvas.sprite(&art::STAR, icon.scale(0.25 + radius / 12.0)),
            Self::Line => canvas.line(at - reach, at + reach, 2.2, color),
            Self::Dashes => dashes(canvas, at - reach, 2.0 * reach.x, color),
        }
    }
}

fn dashes(canvas: &mut Canvas, from: Vec2, length: f32, color: Color) {
    for dash in 0..((length + 4.0) / 8.0) as u32 {
        let x = from.x + dash as f32 * 8.0;
        canvas.rect(Rect::new(x, from.y - 0.5, 4.5, 1.0), color);
    }
}

/// One game's place in a plot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// Which game, from 0.
    pub column: usize,
    /// Its own value.
    pub value: u32,
    /// Where the trend's line passes it, if it counts for that.
    pub trend: Option<u32>,
    /// Its shape.
    pub marker: Marker,
}

/// Points, a line for their trend and dashes at their mean, between two axes.
pub struct Plot<'a> {
    /// From left to right.
    pub points: &'a [Point],
    /// How many games there are, with or without a point.
    pub columns: usize,
    /// The height of the dashes.
    pub mean: Option<u32>,
    /// The column and the value of the best.
    pub star: Option<(usize, u32)>,
    /// The upright axis covers this, or else the points.
    pub range: Option<[u32; 2]>,
    /// How far apart its ticks may be, from the finest up. The last is doubled as need be.
    pub steps: &'a [u32],
    /// Writes a tick's value.
    pub tick_label: fn(u32) -> String,
    /// The name of the level axis. With none it has no labels, as when it shares another plot's.
    pub column_label: Option<&'a str>,
    /// The colour of each shape.
    pub color_of: fn(Marker, &Theme) -> Color,
}

/// Ticks at `first`, and `count` more steps.
#[derive(Debug, PartialEq)]
struct Axis {
    first: u32,
    step: u32,
    count: u32,
}

impl Axis {
    /// The finest that covers the range in at most `most_steps`, which must be 2 or more.
    fn new([low, high]: [u32; 2], steps: &[u32], most_steps: u32) -> Self {
        let high = high.min(u32::MAX / 4);
        let low = low.min(high);
        let mut steps = steps.iter();
        let mut step = 1;
        loop {
            step = steps.next().map_or(2 * step, |&next| next.max(1));
            let count = (high.div_ceil(step) - low / step).max(1);
            if count <= most_steps {
                let first = low / step * step;
                return Self { first, step, count };
            }
        }
    }

    fn tick(&self, index: u32) -> u32 {
        self.first + index * self.step
    }
}

impl Plot<'_> {
    /// Fills `area`, labels and all. The games come in from the left as `shown` rises from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme, area: Rect, shown: f32) {
        let below = BOTTOM_MARGIN * f32::from(self.column_label.is_some());
        let field = Rect {
            x: area.x + LEFT_MARGIN,
            w: area.w - LEFT_MARGIN,
            h: area.h - below,
            ..area
        };
        let [low, high] = self.range.unwrap_or_else(|| self.range_of_the_points());
        let ceiling = self.mean.filter(|_| self.range.is_none());
        let ceiling = ceiling.map_or(high, |mean| mean.saturating_mul(MOST_TIMES_THE_MEAN));
        let most_steps = ((field.h / LEAST_ROW_HEIGHT) as u32).max(2);
        let axis = Axis::new([low, high.min(ceiling)], self.steps, most_steps);
        let top = axis.tick(axis.count);
        let columns = self.columns.max(FEWEST_COLUMNS);
        let spacing = field.w / columns as f32;
        let place = |column: usize, value: u32| {
            let height = progress(value as f32, axis.first as f32, top as f32);
            let x = field.x + (column as f32 + 0.5) * spacing;
            vec2(x, lerp(field.bottom(), field.y, height))
        };

        let style = TextStyle::body(LABEL_SIZE).color(theme.faint);
        let at_the_left = style.align(Align::Right).fit(LEFT_MARGIN - 4.0);
        for index in 0..=axis.count {
            let value = axis.tick(index);
            let y = place(0, value).y;
            let color = theme.faint.with_alpha(if index == 0 { 0.55 } else { 0.16 });
            canvas.rect(Rect::new(field.x, y - 0.5, field.w, 1.0), color);
            let mut label = (self.tick_label)(value);
            label.extend((value == top && high > top).then_some('+'));
            canvas.text(&label, vec2(field.x - 6.0, y), at_the_left);
        }
        if let Some(name) = self.column_label {
            let y = area.bottom() - 2.0;
            canvas.text(name, vec2(field.x - 6.0, y), at_the_left);
            let step = Axis::new([0, columns as u32], &[1, 2, 5, 10], 10).step as usize;
            for number in (1..=columns).filter(|number| number % step == 0) {
                canvas.text(&number.to_string(), vec2(place(number - 1, 0).x, y), style);
            }
        }

        let color_of = |marker| (self.color_of)(marker, theme);
        let front = ease::out(shown) * self.columns as f32;
        let arrived = || self.points.iter().filter(|it| (it.column as f32) < front);
        let mut last = None;
        for point in arrived() {
            let Some(to) = point.trend.map(|trend| place(point.column, trend)) else {
                continue;
            };
            if let Some(from) = last.replace(to) {
                let color = color_of(Marker::Line);
                canvas.wash_below(from, to, field, color.with_alpha(0.22));
                canvas.line(from, to, 2.2, color);
            }
        }
        if let Some(mean) = self.mean {
            let from = vec2(field.x, place(0, mean).y);
            dashes(canvas, from, field.w, color_of(Marker::Dashes));
        }
        let radius = (1.3 + spacing * 0.3).min(4.5);
        for point in arrived().filter(|it| self.star != Some((it.column, it.value))) {
            let at = place(point.column, point.value);
            (point.marker).draw(canvas, at, radius, color_of(point.marker));
        }
        if let Some((column, value)) = self.star.filter(|star| (star.0 as f32) < front) {
            Marker::Star.draw(canvas, place(column, value), radius, color_of(Marker::Star));
        }
    }

    fn range_of_the_points(&self) -> [u32; 2] {
        let widen = |[low, high]: [u32; 2], it: &Point| [low.min(it.value), high.max(it.value)];
        self.points.iter().fold([u32::MAX, 0], widen)
    }
}

#[test]
fn an_axis_has_round_ticks_that_cover_its_range() {
    for (range, most_steps, [first, step, count]) in [
        ([0, 100], 4, [0, 50, 2]),
        ([12, 48], 4, [10, 10, 4]),
        ([90, 90], 2, [90, 10, 1]),
        ([30, 380], 2, [0, 200, 2]),
        ([u32::MAX, 0], 2, [0, 10, 1]),
        ([0, u32::MAX], 2, [0, 50 << 24, 2]),
    ] {
        let expected = Axis { first, step, count };
        assert_eq!(Axis::new(range, &[10, 20, 50], most_steps), expected);
    }
}
