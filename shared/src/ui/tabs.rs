//! Tabs, with a word or a picture.

use super::Theme;
use super::menu::{Id, Role, State};
use super::widgets::{RADIUS, Ui};
use crate::art;
use crate::draw::{Align, Color, Rect, SpriteParams, TextStyle, centered, mix};
use crate::sim::math::{Vec2, vec2};

const CAPTION_SIZE: f32 = 14.0;

impl Ui<'_> {
    /// A row of tabs. Returns the one that was pressed.
    pub fn tabs(
        &mut self,
        area: Rect,
        id: &'static str,
        labels: &[&str],
        chosen: usize,
    ) -> Option<usize> {
        let cells = self.tab_bar(area, labels.len(), 1);
        let tabs = labels.iter().zip(cells).enumerate();
        tabs.fold(None, |pressed, (index, (label, cell))| {
            self.tab(cell, (id, index).into(), label, index == chosen)
                .then_some(index)
                .or(pressed)
        })
    }

    /// Draws the bed of `count` tabs, and returns their places in reading order.
    pub(crate) fn tab_bar(
        &mut self,
        area: Rect,
        count: usize,
        rows: usize,
    ) -> impl Iterator<Item = Rect> + use<> {
        self.canvas
            .round_rect(area, RADIUS, self.theme.well.with_alpha(0.92));
        let columns = count.div_ceil(rows);
        let w = (area.w - 8.0) / columns as f32;
        let h = area.h / rows as f32;
        (0..count).map(move |index| {
            let column = (index % columns) as f32;
            let row = (index / columns) as f32;
            Rect::new(area.x + 4.0 + column * w, area.y + row * h, w, h)
        })
    }

    pub(crate) fn tab(&mut self, cell: Rect, id: Id, label: &str, chosen: bool) -> bool {
        let (state, face, ink) = self.tab_face(cell, id, chosen);
        self.canvas.text(
            label,
            face.center(),
            TextStyle::display(17.0).color(ink).fit(cell.w - 10.0),
        );
        state.trigger.is_some()
    }

    /// One with its label at the foot. Returns the square above that too, for a picture.
    pub(crate) fn tall_tab(
        &mut self,
        cell: Rect,
        id: Id,
        label: &str,
        chosen: bool,
    ) -> (bool, Rect) {
        let (state, face, ink) = self.tab_face(cell, id, chosen);
        let style = TextStyle::display(CAPTION_SIZE)
            .color(ink)
            .fit(cell.w - 6.0);
        let foot = vec2(face.center().x, face.bottom() - CAPTION_SIZE * 0.65);
        self.canvas.text(label, foot, style);
        let room = face.h - CAPTION_SIZE - 2.0;
        let center = vec2(foot.x, face.y + room / 2.0 + 1.0);
        let side = room - 2.0 + 3.0 * state.glow;
        (state.trigger.is_some(), centered(center, Vec2::splat(side)))
    }

    /// A tick box among tabs.
    pub(crate) fn tab_tick(&mut self, cell: Rect, id: &'static str, label: &str, on: bool) -> bool {
        let (state, face, ink) = self.tab_face(cell, id.into(), false);
        let style = TextStyle::display(17.0)
            .align(Align::Left)
            .fit(cell.w - 30.0);
        let left = face.center() - vec2(self.canvas.text_width(label, style) / 2.0 + 11.0, 0.0);
        self.tick_box(left + vec2(8.5, 0.0), on);
        self.canvas.text(
            label,
            left + vec2(22.0, 0.0),
            style.color(if on { self.theme.text } else { ink }),
        );
        state.trigger.is_some()
    }

    pub(crate) fn tick_box(&mut self, center: Vec2, on: bool) {
        let tick = centered(center, Vec2::splat(17.0));
        if on {
            self.canvas.round_rect(tick, 5.0, self.theme.accent);
            let check = SpriteParams::at(center).scale(0.55).tint(self.theme.ink);
            self.canvas.sprite(&art::CHECK, check);
        } else {
            self.canvas.round_outline(tick, 5.0, 2.0, self.theme.faint);
        }
    }

    /// Returns the colour of its label too.
    fn tab_face(&mut self, cell: Rect, id: Id, chosen: bool) -> (State, Rect, Color) {
        let state = self.menu.add(id, cell, Role::Button);
        let face = Rect {
            y: cell.y + 4.0,
            h: cell.h - 8.0,
            ..cell
        };
        let Theme {
            text, faint, well, ..
        } = *self.theme;
        let (back, ink) = if chosen {
            (text, well)
        } else {
            (
                text.with_alpha(0.14 * state.glow),
                mix(faint, text, state.glow),
            )
        };
        self.canvas.round_rect(face, RADIUS - 4.0, back);
        self.focus_ring(face, RADIUS - 4.0, &state);
        (state, face, ink)
    }
}
