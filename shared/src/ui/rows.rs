//! The rows of a list of settings: values, keys, switches and sliders.

use super::layout::{cut_right, grid};
use super::menu::{Id, Role, State, Trigger};
use super::{Button, Text, Ui, hud};
use crate::art;
use crate::draw::{Align, Rect, SpriteParams, TextStyle, WHITE, centered, inset};
use crate::sim::math::{lerp, progress, vec2};
use std::ops::RangeInclusive;

impl Ui<'_> {
    /// Rows for `count` items, in two or three columns on a wide screen.
    pub fn list(&self, area: Rect, count: usize) -> std::vec::IntoIter<Rect> {
        let columns = Self::columns(area.w, count);
        grid(area, count, columns, 52.0)
            .collect::<Vec<_>>()
            .into_iter()
    }

    pub(crate) fn columns(width: f32, count: usize) -> usize {
        if width > 500.0 {
            2 + usize::from(count > 12)
        } else {
            1
        }
    }

    /// A labelled strip in a list. Returns its state, and the room at its right for a control.
    fn row(&mut self, area: Rect, id: Id, role: Role, label: &str, room: f32) -> (State, Rect) {
        let mut inner = Rect {
            x: area.x + 14.0,
            w: area.w - 28.0,
            ..area
        };
        let control = cut_right(&mut inner, room);
        // A click on a slider's label must not drag it to zero.
        let target = if role == Role::Slider {
            Rect {
                x: control.x - 12.0,
                w: room + 26.0,
                ..area
            }
        } else {
            area
        };
        let state = self.menu.add(id, target, role);
        self.canvas
            .round_rect(area, 12.0, self.theme.row_color(0.06 + 0.08 * state.glow));
        self.focus_ring(inset(area, 2.0), 10.0, &state);
        let style = TextStyle::body(16.0)
            .color(self.theme.text)
            .align(Align::Left)
            .fit(inner.w);
        self.canvas
            .text(label, vec2(inner.x, area.center().y), style);
        (state, control)
    }

    /// A row that the caller fills.
    pub fn blank_row(&mut self, area: Rect, id: Id) -> bool {
        self.row(area, id, Role::Button, "", 0.0)
            .0
            .trigger
            .is_some()
    }

    /// A row that shows a value at its right.
    pub(crate) fn value_row(
        &mut self,
        area: Rect,
        id: impl Into<Id>,
        label: &str,
        value: &str,
    ) -> bool {
        let style = TextStyle::display(17.0)
            .color(self.theme.emphasis)
            .align(Align::Right)
            .fit(area.w * 0.55);
        let (state, room) = self.row(
            area,
            id.into(),
            Role::Button,
            label,
            self.canvas.text_width(value, style),
        );
        self.canvas
            .text(value, vec2(room.right(), room.center().y), style);
        state.trigger.is_some()
    }

    /// A value between two arrows, whose ids are `(name, 2 * index)` and the next. Returns -1, 0 or 1.
    pub(crate) fn stepper(
        &mut self,
        area: Rect,
        id: (&'static str, usize),
        value: &str,
        is_usable: [bool; 2],
    ) -> isize {
        (self.canvas).round_rect(area, 14.0, self.theme.well.with_alpha(0.92));
        let style = TextStyle::display(18.0).color(self.theme.text);
        (self.canvas).text(value, area.center(), style.fit(area.w - 100.0));
        let arrows = [(area.x, &art::BACK), (area.right() - 48.0, &art::FORWARD)];
        let mut step = 0;
        for (side, (x, icon)) in arrows.into_iter().enumerate() {
            let arrow = Button::new((id.0, 2 * id.1 + side), "")
                .icon(icon)
                .usable(is_usable[side]);
            if self.button(Rect { x, w: 48.0, ..area }, arrow) {
                step = 2 * side as isize - 1;
            }
        }
        step
    }

    /// Where a stepper's step leads among so many values, of which the first follows the last.
    pub(crate) fn stepped(index: usize, step: isize, count: usize) -> usize {
        (index + count).wrapping_add_signed(step) % count
    }

    /// A row that shows key caps at its right.
    pub(crate) fn keys_row(
        &mut self,
        area: Rect,
        id: impl Into<Id>,
        label: &str,
        keys: &[&str],
    ) -> bool {
        let width: f32 = keys
            .iter()
            .map(|key| hud::key_cap_width(self.canvas, key) + 5.0)
            .sum();
        let (state, room) = self.row(area, id.into(), Role::Button, label, width - 5.0);
        let mut at = vec2(room.x, room.center().y);
        for key in keys {
            at.x += hud::key_cap(self.canvas, key, at, self.theme) + 5.0;
        }
        state.trigger.is_some()
    }

    /// Small figures side by side, each a label and its value.
    pub fn figures(&mut self, area: Rect, figures: &[(impl AsRef<str>, String)]) {
        let width = (area.w + 6.0) / figures.len() as f32;
        for (index, (label, value)) in figures.iter().enumerate() {
            self.figure(
                Rect {
                    x: area.x + index as f32 * width,
                    w: width - 6.0,
                    ..area
                },
                label.as_ref(),
                value,
            );
        }
    }

    pub(crate) fn figure(&mut self, cell: Rect, label: &str, value: &str) {
        self.canvas
            .round_rect(cell, 12.0, self.theme.row_color(0.07));
        self.canvas.text(
            value,
            cell.center() - vec2(0.0, 8.0),
            TextStyle::display(20.0)
                .color(self.theme.text)
                .fit(cell.w - 8.0),
        );
        self.canvas.text(
            label,
            cell.center() + vec2(0.0, 13.0),
            TextStyle::body(12.0)
                .color(self.theme.faint)
                .fit(cell.w - 6.0),
        );
    }

    /// A row with a switch.
    pub fn switch(&mut self, area: Rect, id: &'static str, label: Text, on: bool) -> bool {
        let (state, room) = self.row(area, id.into(), Role::Button, label.get(), 50.0);
        let track = centered(room.center(), vec2(50.0, 28.0));
        let knob = track.center() + vec2(if on { 11.0 } else { -11.0 }, 0.0);
        self.canvas.round_rect(
            track,
            14.0,
            if on {
                self.theme.accent
            } else {
                self.theme.well
            },
        );
        self.canvas.disc(
            knob,
            11.0,
            if on { self.theme.ink } else { self.theme.faint },
        );
        if on {
            self.canvas
                .sprite(&art::CHECK, SpriteParams::at(knob).scale(0.6));
        }
        state.trigger.is_some()
    }

    /// A row with a slider, which moves `value` through `range` in multiples of `step`.
    pub fn slider(
        &mut self,
        area: Rect,
        id: &'static str,
        label: Text,
        value: &mut u32,
        range: RangeInclusive<u32>,
        step: u32,
    ) {
        let (state, mut track) =
            self.row(area, id.into(), Role::Slider, label.get(), area.w * 0.52);
        let readout = cut_right(&mut track, if *range.end() < 1000 { 40.0 } else { 52.0 });
        let low = *range.start() as f32;
        let high = *range.end() as f32;
        let step = step as f32;
        let fraction = progress(*value as f32, low, high);
        if let Some(fraction) = self.track(track, &state, fraction, step / (high - low)) {
            *value = ((lerp(low, high, fraction) / step).round() * step) as u32;
        }
        let style = TextStyle::display(16.0)
            .color(self.theme.emphasis)
            .align(Align::Right);
        self.canvas.text(
            &value.to_string(),
            vec2(readout.right(), readout.center().y),
            style,
        );
    }

    /// A bare slider. Returns the fraction to which it was moved; a key moves it by `step`.
    pub(crate) fn scrubber(
        &mut self,
        area: Rect,
        id: &'static str,
        fraction: f32,
        step: f32,
    ) -> Option<f32> {
        let state = self.menu.add(id.into(), area, Role::Slider);
        self.focus_ring(inset(area, 4.0), 10.0, &state);
        self.track(
            Rect {
                x: area.x + 12.0,
                w: area.w - 24.0,
                ..area
            },
            &state,
            fraction,
            step,
        )
    }

    fn track(&mut self, area: Rect, state: &State, fraction: f32, step: f32) -> Option<f32> {
        hud::bar(
            self.canvas,
            centered(area.center(), vec2(area.w + 8.0, 10.0)),
            fraction,
            self.theme.accent,
            self.theme,
        );
        let knob = vec2(area.x + area.w * fraction, area.center().y);
        self.canvas
            .disc(knob + vec2(0.0, 2.0), 11.0, self.theme.shadow(0.5));
        self.canvas.disc(knob, 10.0 + state.glow, WHITE);
        match state.trigger? {
            Trigger::Step(direction) => Some((fraction + direction * step).clamp(0.0, 1.0)),
            Trigger::Slide(x) => Some(progress(x, area.x, area.right())),
            Trigger::Press => None,
        }
    }
}
