//! How the menus' buttons and panels look.

use super::layout::{GAP, cut_top};
use super::menu::{Id, Menu, Role, State};
use super::{Text, Theme};
use crate::art;
use crate::draw::{
    Align, Canvas, Color, Rect, Sprite, SpriteParams, TextStyle, WHITE, centered, inset, mix,
};
use crate::sim::math::{Vec2, vec2};

pub(super) const RADIUS: f32 = 14.0;
/// The depth of a button's side, by which it sinks when pressed.
const LIP: f32 = 4.0;

/// What a screen draws with. Its widgets work by mouse, touch and keyboard, and each returns
/// whether it was pressed.
pub struct Ui<'a> {
    /// For what is not a widget.
    pub canvas: &'a mut Canvas,
    pub(crate) menu: &'a mut Menu,
    /// The theme in use.
    pub theme: &'a Theme,
    /// Seconds since the screen opened.
    pub age: f32,
}

/// What is happening to a widget that its game draws.
#[derive(Clone, Copy, Default)]
#[non_exhaustive]
pub struct Hotspot {
    /// It has just been pressed.
    pub pressed: bool,
    /// The pointer is down on it.
    pub held: bool,
    /// Rises to 1 under the pointer or the focus.
    pub glow: f32,
}

/// A button with a label.
#[derive(Clone, Copy)]
pub struct Button<'a> {
    id: Id,
    label: &'a str,
    note: &'a str,
    icon: Option<&'static Sprite>,
    primary: bool,
    is_stacked: bool,
    is_usable: bool,
}

impl<'a> Button<'a> {
    /// `id` is its name in `--trace`.
    pub fn new(id: impl Into<Id>, label: &'a str) -> Self {
        Self {
            id: id.into(),
            label,
            note: "",
            icon: None,
            primary: false,
            is_stacked: false,
            is_usable: true,
        }
    }

    /// With an icon, drawn in white and 24 units across.
    pub fn icon(self, icon: &'static Sprite) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    /// With a line of small print under the label.
    pub(crate) fn note(self, note: &'a str) -> Self {
        Self { note, ..self }
    }

    /// With its icon over its label, so that four fit in a row.
    pub(crate) fn stacked(self) -> Self {
        Self {
            is_stacked: true,
            ..self
        }
    }

    /// One that is not is faded and does nothing, but keeps its place for the focus.
    pub fn usable(self, is_usable: bool) -> Self {
        Self { is_usable, ..self }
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
    /// A raised button.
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
        let radius = RADIUS.min(area.w * 0.3);
        let (color, ink) = if button.primary {
            (theme.accent, theme.ink)
        } else {
            (
                theme.button,
                theme
                    .text
                    .with_alpha(if button.is_usable { 1.0 } else { 0.3 }),
            )
        };
        let side = if button.primary {
            Color::new(color.r * 0.8, color.g * 0.58, color.b * 0.4, 1.0)
        } else {
            mix(color, theme.ink, if theme.is_light { 0.24 } else { 0.5 })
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
            radius,
            6.0,
            theme.shadow(0.35),
        );
        self.canvas.round_rect(body, radius, side);
        self.canvas.round_rect(
            face,
            radius,
            (
                mix(color, WHITE, if button.primary { 0.35 } else { 0.14 }),
                color,
            ),
        );
        self.canvas.round_outline(
            face,
            radius,
            1.5,
            (WHITE.with_alpha(0.45), WHITE.with_alpha(0.04)),
        );
        self.focus_ring(body, radius, &state);

        self.label_button(area, face.center(), button, ink);
        state.trigger.is_some() && button.is_usable
    }

    fn label_button(&mut self, area: Rect, mut center: Vec2, button: Button, ink: Color) {
        if let Some(icon) = button.icon.filter(|_| button.is_stacked) {
            let above = SpriteParams::at(center - vec2(0.0, 8.0)).scale(0.95);
            self.canvas.sprite(icon, above.tint(ink));
            let style = TextStyle::display(14.0).color(ink).fit(area.w - 8.0);
            self.canvas
                .text(button.label, center + vec2(0.0, 14.0), style);
            return;
        }
        let is_tall = area.h > 56.0;
        let mut size = if is_tall {
            27.0
        } else {
            (area.h * 0.58).min(19.0)
        };
        if !button.note.is_empty() {
            let (small, below) = if is_tall { (14.0, 16.0) } else { (12.0, 11.5) };
            let style = TextStyle::body(small).color(ink).fit(area.w - 16.0);
            self.canvas
                .text(button.note, center + vec2(0.0, below), style);
            center.y -= below * 0.6;
            size *= 0.9;
        }
        let icon_width = button.icon.map_or(0.0, |_| {
            size + if button.label.is_empty() { 0.0 } else { 8.0 }
        });
        let style = TextStyle::display(size)
            .color(ink)
            .align(Align::Left)
            .fit(area.w - icon_width - (area.w * 0.25).min(18.0));
        let left = center
            - vec2(
                (icon_width + self.canvas.text_width(button.label, style).max(0.0)) / 2.0,
                0.0,
            );
        if let Some(icon) = button.icon {
            self.canvas.sprite(
                icon,
                SpriteParams::at(left + vec2(size / 2.0, 0.0))
                    .scale(size / 22.0)
                    .tint(ink),
            );
        }
        self.canvas
            .text(button.label, left + vec2(icon_width, 0.0), style);
    }

    /// Room for a round widget that the caller draws.
    pub fn hotspot(&mut self, area: Rect, id: impl Into<Id>) -> Hotspot {
        self.hotspot_as(area, id.into(), Role::Button)
    }

    /// The same for the pointer alone, on a screen that has keys of its own for it.
    pub fn target(&mut self, area: Rect, id: impl Into<Id>) -> Hotspot {
        self.hotspot_as(area, id.into(), Role::Target)
    }

    fn hotspot_as(&mut self, area: Rect, id: Id, role: Role) -> Hotspot {
        let state = self.menu.add(id, area, role);
        self.focus_ring(area, area.h, &state);
        Hotspot {
            pressed: state.trigger.is_some(),
            held: state.held,
            glow: state.glow,
        }
    }

    /// A quiet round button, to stand over the game.
    pub fn icon_button(&mut self, area: Rect, id: &'static str, icon: &'static Sprite) -> bool {
        self.pill_button(area, id.into(), icon, "")
    }

    /// The same, drawn out to hold a label after its icon.
    pub(crate) fn pill_button(
        &mut self,
        area: Rect,
        id: Id,
        icon: &'static Sprite,
        label: &str,
    ) -> bool {
        let state = self.menu.add(id, area, Role::Button);
        let face = inset(area, if state.held { 4.0 } else { 2.0 });
        let Theme {
            well,
            button,
            is_light,
            ..
        } = *self.theme;
        if is_light {
            self.canvas.shadow(
                face.offset(vec2(0.0, 2.0)),
                face.h,
                3.0,
                self.theme.shadow(0.4),
            );
        }
        let rest = if is_light {
            self.theme.panel
        } else {
            well.with_alpha(0.6)
        };
        self.canvas
            .round_rect(face, face.h, mix(rest, button, state.glow));
        self.canvas.round_outline(
            face,
            face.h,
            1.0,
            (WHITE.with_alpha(0.35), WHITE.with_alpha(0.12)),
        );
        let mut center = area.center();
        if !label.is_empty() {
            center.x = area.x + area.h / 2.0;
            let style = TextStyle::display(16.0)
                .align(Align::Left)
                .fit(area.w - area.h - 8.0);
            self.canvas.text(
                label,
                center + vec2(17.0, 0.0),
                style.color(self.theme.text),
            );
        }
        let params = SpriteParams::at(center).scale(0.95).tint(self.theme.text);
        self.canvas.sprite(icon, params);
        self.focus_ring(face, face.h, &state);
        state.trigger.is_some()
    }

    pub(super) fn focus_ring(&mut self, area: Rect, radius: f32, state: &State) {
        if state.focused {
            self.canvas.round_outline(
                inset(area, -4.0),
                radius + 4.0,
                2.5,
                self.theme.text.with_alpha(state.glow),
            );
        }
    }

    /// Draws a panel, and returns the room inside it.
    pub fn panel_at(&mut self, area: Rect) -> Rect {
        let Theme { panel, button, .. } = *self.theme;
        self.canvas.shadow(
            area.offset(vec2(0.0, 8.0)),
            24.0,
            16.0,
            self.theme.shadow(0.45),
        );
        self.canvas.round_rect(
            area,
            24.0,
            (
                mix(panel, button, if self.theme.is_light { 0.0 } else { 0.22 }),
                panel,
            ),
        );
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
        let room = inset(self.canvas.viewport().safe, GAP);
        centered(room.center(), size.min(room.size()))
    }

    /// The same as [`panel_at`](Self::panel_at), in the [middle](Self::middle).
    pub fn panel(&mut self, size: Vec2) -> Rect {
        self.panel_at(self.middle(size))
    }

    /// A title with a Back button, cut from the top of `area`. Returns whether that was pressed.
    pub fn header(&mut self, area: &mut Rect, title: Text) -> bool {
        self.header_with(area, Some(title))
    }

    pub(crate) fn header_with(&mut self, area: &mut Rect, title: Option<Text>) -> bool {
        let strip = cut_top(area, 44.0);
        self.heading(title.map_or("", Text::get), strip.center(), strip.w - 110.0);
        self.icon_button(
            centered(strip.point() + 22.0, Vec2::splat(48.0)),
            "back",
            &art::BACK,
        )
    }

    /// A large line of text.
    pub fn heading(&mut self, text: &str, at: Vec2, max_width: f32) {
        let style = TextStyle::display(30.0).fit(max_width);
        self.canvas.text(
            text,
            at + vec2(0.0, 3.0),
            style.color(self.theme.well.with_alpha(0.7)),
        );
        self.canvas.text(text, at, style.color(self.theme.text));
    }
}
