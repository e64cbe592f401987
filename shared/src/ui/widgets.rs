//! How the menus' buttons, sliders and panels look.

use super::layout::{GAP, cut_right, cut_top, grid};
use super::menu::{Id, Menu, Role, State, Trigger};
use super::{Text, Theme, hud};
use crate::art;
use crate::draw::{Align, Canvas, Color, Rect, Sprite, Stamp, Style, WHITE, centered, inset, mix};
use crate::sim::math::{Vec2, lerp, progress, vec2};

const RADIUS: f32 = 14.0;
/// The depth of a button's side, by which it sinks when pressed.
const LIP: f32 = 4.0;

/// What a screen draws with.
pub struct Ui<'a> {
    pub canvas: &'a mut Canvas,
    pub menu: &'a mut Menu,
    pub theme: &'a Theme,
    /// Seconds since the screen opened.
    pub age: f32,
}

#[derive(Clone, Copy)]
pub struct Button<'a> {
    id: Id,
    label: &'a str,
    icon: Option<&'static Sprite>,
    primary: bool,
}

impl<'a> Button<'a> {
    pub fn new(id: impl Into<Id>, label: &'a str) -> Self {
        Self {
            id: id.into(),
            label,
            icon: None,
            primary: false,
        }
    }

    pub fn icon(self, icon: &'static Sprite) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    /// In the accent colour, and focused at first.
    pub fn primary(self) -> Self {
        Self {
            primary: true,
            ..self
        }
    }
}

impl Ui<'_> {
    /// Returns whether it was pressed, as do the widgets below.
    pub fn button(&mut self, area: Rect, button: Button) -> bool {
        let state = self.menu.add(
            button.id,
            area,
            if button.primary {
                Role::Default
            } else {
                Role::Button
            },
        );
        let theme = self.theme;
        let (color, ink) = if button.primary {
            (theme.accent, theme.ink)
        } else {
            (theme.button, theme.text)
        };
        let side = if button.primary {
            Color::new(color.r * 0.8, color.g * 0.58, color.b * 0.4, 1.0)
        } else {
            mix(color, theme.ink, 0.5)
        };
        let color = mix(color, WHITE, state.glow * 0.14);
        let sink = if state.held {
            LIP - 1.0
        } else {
            -1.5 * state.glow
        };
        let face = Rect {
            y: area.y + sink,
            h: area.h - LIP,
            ..area
        };
        let body = Rect {
            y: face.y,
            h: area.bottom() - face.y,
            ..area
        };
        self.canvas.shadow(
            inset(area, 2.0).offset(vec2(0.0, 5.0)),
            RADIUS,
            6.0,
            theme.ink.with_alpha(0.35),
        );
        self.canvas.round_rect(body, RADIUS, side);
        self.canvas.round_rect(
            face,
            RADIUS,
            (
                mix(color, WHITE, if button.primary { 0.35 } else { 0.14 }),
                color,
            ),
        );
        self.canvas.round_outline(
            face,
            RADIUS,
            1.5,
            (WHITE.with_alpha(0.45), WHITE.with_alpha(0.04)),
        );
        self.focus_ring(body, RADIUS, &state);

        let size = if area.h > 56.0 { 27.0 } else { 19.0 };
        let icon_width = button.icon.map_or(0.0, |_| {
            size + if button.label.is_empty() { 0.0 } else { 8.0 }
        });
        let style = Style::display(size)
            .color(ink)
            .align(Align::Left)
            .fit(area.w - icon_width - 18.0);
        let left = face.center()
            - vec2(
                (icon_width + self.canvas.text_width(button.label, style).max(0.0)) / 2.0,
                0.0,
            );
        if let Some(icon) = button.icon {
            self.canvas.sprite(
                icon,
                Stamp::at(left + vec2(size / 2.0, 0.0))
                    .scale(size / 22.0)
                    .tint(ink),
            );
        }
        self.canvas
            .text(button.label, left + vec2(icon_width, 0.0), style);
        state.trigger.is_some()
    }

    /// A quiet round button, to stand over the game.
    pub fn icon_button(&mut self, area: Rect, id: &'static str, icon: &'static Sprite) -> bool {
        let state = self.menu.add(id.into(), area, Role::Button);
        let face = inset(area, if state.held { 4.0 } else { 2.0 });
        self.canvas.round_rect(
            face,
            face.h,
            mix(
                self.theme.ink.with_alpha(0.6),
                self.theme.button,
                state.glow,
            ),
        );
        self.canvas.round_outline(
            face,
            face.h,
            1.0,
            (WHITE.with_alpha(0.35), WHITE.with_alpha(0.12)),
        );
        self.canvas
            .sprite(icon, Stamp::at(area.center()).scale(0.95));
        self.focus_ring(face, face.h, &state);
        state.trigger.is_some()
    }

    fn focus_ring(&mut self, area: Rect, radius: f32, state: &State) {
        if state.focused {
            self.canvas.round_outline(
                inset(area, -4.0),
                radius + 4.0,
                2.5,
                self.theme.text.with_alpha(state.glow),
            );
        }
    }

    /// A row of tabs. Returns the one that was pressed.
    pub fn tabs(
        &mut self,
        area: Rect,
        id: &'static str,
        labels: &[&str],
        chosen: usize,
    ) -> Option<usize> {
        self.canvas
            .round_rect(area, RADIUS, self.theme.ink.with_alpha(0.92));
        let width = (area.w - 8.0) / labels.len() as f32;
        let mut pressed = None;
        for (index, label) in labels.iter().enumerate() {
            let cell = Rect {
                x: area.x + 4.0 + index as f32 * width,
                w: width,
                ..area
            };
            let state = self.menu.add((id, index).into(), cell, Role::Button);
            let face = Rect {
                y: cell.y + 4.0,
                h: cell.h - 8.0,
                ..cell
            };
            let (back, ink) = if index == chosen {
                (self.theme.text, self.theme.ink)
            } else {
                (
                    self.theme.text.with_alpha(0.14 * state.glow),
                    mix(self.theme.faint, self.theme.text, state.glow),
                )
            };
            self.canvas.round_rect(face, RADIUS - 4.0, back);
            self.canvas.text(
                label,
                face.center(),
                Style::display(17.0).color(ink).fit(width - 10.0),
            );
            self.focus_ring(face, RADIUS - 4.0, &state);
            pressed = pressed.or(state.trigger.map(|_| index));
        }
        pressed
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
        self.canvas.round_rect(
            area,
            12.0,
            self.theme.text.with_alpha(0.06 + 0.08 * state.glow),
        );
        self.focus_ring(inset(area, 2.0), 10.0, &state);
        let style = Style::body(16.0)
            .color(self.theme.text)
            .align(Align::Left)
            .fit(inner.w);
        self.canvas
            .text(label, vec2(inner.x, area.center().y), style);
        (state, control)
    }

    /// A row that shows a value at its right.
    pub fn value_row(&mut self, area: Rect, id: impl Into<Id>, label: &str, value: &str) -> bool {
        let style = Style::display(17.0)
            .color(self.theme.accent)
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

    /// A row that shows key caps at its right.
    pub fn keys_row(&mut self, area: Rect, id: impl Into<Id>, label: &str, keys: &[&str]) -> bool {
        let (state, room) = self.row(area, id.into(), Role::Button, label, 124.0);
        let mut at = vec2(room.x, room.center().y);
        for key in keys {
            at.x += hud::key_cap(self.canvas, key, at, self.theme) + 5.0;
        }
        state.trigger.is_some()
    }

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
                self.theme.ink
            },
        );
        self.canvas.disc(
            knob,
            11.0,
            if on { self.theme.ink } else { self.theme.faint },
        );
        if on {
            self.canvas.sprite(&art::CHECK, Stamp::at(knob).scale(0.6));
        }
        state.trigger.is_some()
    }

    /// A labelled slider that moves in tens.
    pub fn slider(
        &mut self,
        area: Rect,
        id: &'static str,
        label: Text,
        value: &mut u32,
        range: std::ops::RangeInclusive<u32>,
    ) {
        let (state, mut track) = self.row(area, id.into(), Role::Slider, label.get(), area.w * 0.5);
        let readout = cut_right(&mut track, 36.0);
        let (low, high) = (*range.start() as f32, *range.end() as f32);
        let fraction = progress(*value as f32, low, high);
        if let Some(fraction) = self.track(track, &state, fraction, 10.0 / (high - low)) {
            *value = (lerp(low, high, fraction) / 10.0).round() as u32 * 10;
        }
        let style = Style::display(16.0)
            .color(self.theme.accent)
            .align(Align::Right);
        self.canvas.text(
            &value.to_string(),
            vec2(readout.right(), readout.center().y),
            style,
        );
    }

    /// A bare slider. Returns the fraction to which it was moved; a key moves it by `step`.
    pub fn scrubber(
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
            .disc(knob + vec2(0.0, 2.0), 11.0, self.theme.ink.with_alpha(0.5));
        self.canvas.disc(knob, 10.0 + state.glow, self.theme.text);
        match state.trigger? {
            Trigger::Step(direction) => Some((fraction + direction * step).clamp(0.0, 1.0)),
            Trigger::Slide(x) => Some(progress(x, area.x, area.right())),
            Trigger::Press => None,
        }
    }

    /// Draws a panel, and returns the room inside it.
    pub fn panel_at(&mut self, area: Rect) -> Rect {
        let Theme {
            panel, ink, button, ..
        } = *self.theme;
        self.canvas.shadow(
            area.offset(vec2(0.0, 8.0)),
            24.0,
            16.0,
            ink.with_alpha(0.45),
        );
        self.canvas
            .round_rect(area, 24.0, (mix(panel, button, 0.22), panel));
        self.canvas.round_outline(
            area,
            24.0,
            1.5,
            (WHITE.with_alpha(0.35), WHITE.with_alpha(0.08)),
        );
        inset(area, 16.0)
    }

    /// The middle of the screen, at `size` or as near as fits.
    pub fn middle(&self, size: Vec2) -> Rect {
        let room = inset(self.canvas.screen().safe, GAP);
        centered(room.center(), size.min(room.size()))
    }

    pub fn panel(&mut self, size: Vec2) -> Rect {
        self.panel_at(self.middle(size))
    }

    /// A title with a Back button, cut from the top of `area`. Returns whether that was pressed.
    pub fn header(&mut self, area: &mut Rect, title: Text) -> bool {
        let strip = cut_top(area, 44.0);
        self.heading(title.get(), strip.center(), strip.w - 110.0);
        self.icon_button(
            centered(strip.point() + 22.0, Vec2::splat(48.0)),
            "back",
            &art::BACK,
        )
    }

    pub fn heading(&mut self, text: &str, at: Vec2, max_width: f32) {
        let style = Style::display(30.0).fit(max_width);
        self.canvas.text(
            text,
            at + vec2(0.0, 3.0),
            style.color(self.theme.ink.with_alpha(0.7)),
        );
        self.canvas.text(text, at, style.color(self.theme.text));
    }

    /// Rows for `count` items, in two columns on a wide screen.
    pub fn list(&self, area: Rect, count: usize) -> std::vec::IntoIter<Rect> {
        let columns = if area.w > 500.0 { 2 } else { 1 };
        grid(area, count, columns, 52.0)
            .collect::<Vec<_>>()
            .into_iter()
    }
}
