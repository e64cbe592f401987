//! Short notices that slide in at the top, one at a time.

use super::{Theme, ease, hud};
use crate::art;
use crate::draw::{Align, Canvas, MarkKind, Rect, SpriteParams, TextStyle};
use crate::sim::math::{Vec2, vec2};
use std::collections::VecDeque;

/// Of the text.
const NARROWEST: f32 = 160.0;
const PADDING: Vec2 = vec2(64.0, 26.0);

#[derive(Default)]
pub struct Toasts {
    queue: VecDeque<Toast>,
    age: f32,
}

struct Toast {
    text: String,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Info,
    Cheer,
    Warning,
}

impl Toast {
    fn seconds(&self) -> f32 {
        match self.kind {
            Kind::Warning => 7.0,
            _ => 2.0 + self.text.len() as f32 * 0.04,
        }
    }
}

impl Toasts {
    /// Takes the place of any other of its kind.
    pub fn inform(&mut self, text: String) {
        if (self.queue.front()).is_some_and(|toast| toast.kind == Kind::Info) {
            self.age = 0.0;
        }
        self.queue.retain(|toast| toast.kind != Kind::Info);
        self.add(text, Kind::Info);
    }

    /// Waits for its turn, and is never dropped.
    pub fn cheer(&mut self, text: String) {
        self.add(text, Kind::Cheer);
    }

    /// Likewise.
    pub fn warn(&mut self, text: String) {
        self.add(text, Kind::Warning);
    }

    /// Drops one that is no longer true.
    pub(crate) fn withdraw(&mut self, text: &str) {
        if self.showing() == Some(text) {
            self.age = 0.0;
        }
        self.queue.retain(|toast| toast.text != text);
    }

    fn add(&mut self, text: String, kind: Kind) {
        if self.queue.iter().all(|toast| toast.text != text) {
            self.queue.push_back(Toast { text, kind });
        }
    }

    /// For the layout test: this one alone, fully shown.
    pub fn hold(&mut self, text: String) {
        self.queue.clear();
        self.inform(text);
        self.age = 1.0;
    }

    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        let warnings = self
            .queue
            .iter()
            .filter(|toast| toast.kind == Kind::Warning);
        warnings.map(|toast| toast.text.as_str())
    }

    pub fn showing(&self) -> Option<&str> {
        self.queue.front().map(|toast| toast.text.as_str())
    }

    /// It grows narrower to keep clear of the touch controls in `avoid`.
    pub fn show(&mut self, canvas: &mut Canvas, theme: &Theme, avoid: &[Rect], dt: f32) {
        let Some(toast) = self.queue.front() else {
            return;
        };
        let style = TextStyle::body(15.0).align(Align::Left).color(theme.text);
        let mut width = (canvas.text_width(&toast.text, style) + 2.0)
            .min(canvas.viewport().safe.w - 84.0)
            .min(420.0);
        let mut card = place(canvas, &toast.text, width, style);
        while width > NARROWEST && avoid.iter().any(|control| control.overlaps(&card)) {
            width -= 20.0;
            card = place(canvas, &toast.text, width, style);
        }
        let height = card.h - PADDING.y;
        let shown = ease::out(self.age.min(toast.seconds() - self.age) / 0.25);
        let card = card.offset(vec2(0.0, (shown - 1.0) * 24.0));
        canvas.mark(card, || MarkKind::Toast);
        canvas.unmarked_occluder(card, |canvas| {
            canvas.faded(shown, |canvas| {
                canvas.shadow(card.offset(vec2(0.0, 4.0)), 14.0, 10.0, theme.shadow(0.4));
                canvas.round_rect(
                    card,
                    14.0,
                    if theme.is_light {
                        theme.panel
                    } else {
                        theme.ink
                    },
                );
                canvas.round_outline(card, 14.0, 1.5, theme.accent);
                let icon = match toast.kind {
                    Kind::Info => &art::CHECK,
                    Kind::Cheer => &art::STAR,
                    Kind::Warning => &art::WARNING,
                };
                canvas.sprite(
                    icon,
                    SpriteParams::at(vec2(card.x + 26.0, card.center().y))
                        .scale(0.9)
                        .tint(theme.emphasis),
                );
                canvas.paragraph(
                    &toast.text,
                    Rect::new(card.x + 48.0, card.y + 13.0, width, height),
                    style,
                );
            })
        });
        self.age += dt.min(0.1);
        if self.age > toast.seconds() {
            self.queue.pop_front();
            self.age = 0.0;
        }
    }
}

/// The card for a text of this width.
fn place(canvas: &Canvas, text: &str, width: f32, style: TextStyle) -> Rect {
    let viewport = canvas.viewport();
    let height = canvas.paragraph_height(text, width, style).min(120.0);
    let card = hud::anchored(viewport.safe, vec2(0.5, 0.0), vec2(width, height) + PADDING);
    // An upright screen has no room for it beside the buttons in the corner.
    let below = if viewport.is_wide() { 0.0 } else { 56.0 };
    hud::below_the_top_rows(card.offset(vec2(0.0, below)), canvas)
}
