//! The choice of a module. It is part of play, so that a replay and the pilot show it too.

use super::modules::ModuleStyle;
use super::strings;
use super::theme::THEME;
use crate::rules::{Event, Module, PlaneWar};
use shared::app::Frame;
use shared::draw::{Align, Canvas, Rect, TextStyle, WHITE, inset, mix};
use shared::sim::math::{Vec2, progress, vec2};
use shared::ui::cards::{CARDS, Picker, RADIUS, Table, draw_blank};
use shared::ui::layout::{cut_left, cut_top};

/// How long the card that has been taken stays up. The next hand waits for it.
const TAKEN_TICKS: f32 = 30.0;
const DIMMING_STEP: f32 = 0.08;
const DIAL_MARKS: u32 = 24;

#[derive(Default)]
pub struct Cards {
    pub picker: Picker,
    /// As it was dealt. The rules forget it when one is taken.
    hand: Option<[Module; CARDS]>,
    /// Ticks since it came into view.
    age: f32,
    taken: Option<Taken>,
    /// Of the field behind them, from 0 to 1.
    dimming: f32,
}

struct Taken {
    module: Module,
    /// Where it lay. The touch controls come back at once, and would move the table.
    area: Rect,
    age: f32,
}

impl Cards {
    pub fn new(game: &PlaneWar) -> Self {
        let mut cards = Self::default();
        cards.deal(game);
        // A replay may stand still here, so there is no entrance.
        cards.age = TAKEN_TICKS;
        cards.dimming = f32::from(cards.hand.is_some());
        cards
    }

    fn deal(&mut self, game: &PlaneWar) {
        self.hand = game.world.workshop.offer;
        self.age = 0.0;
        self.picker.guard();
    }

    pub fn tick(&mut self) {
        let step = self.hand.map_or(-DIMMING_STEP, |_| DIMMING_STEP);
        self.dimming = (self.dimming + step).clamp(0.0, 1.0);
        match &mut self.taken {
            Some(taken) => taken.age += 1.0,
            None => {
                self.age += 1.0;
                self.picker.tick();
            }
        }
        self.taken.take_if(|taken| taken.age >= TAKEN_TICKS);
    }

    pub fn on_event(&mut self, game: &PlaneWar, event: Event) {
        match event {
            Event::ModulesOffered => self.deal(game),
            Event::ModuleTaken { module } => {
                let hand = self.hand.take();
                let place = hand.iter().flatten().position(|&card| card == module);
                self.taken = place.zip(self.picker.table).map(|(place, table)| Taken {
                    module,
                    area: table.cards[place],
                    age: 0.0,
                });
            }
            _ => {}
        }
    }

    /// While they are, they stand in the HUD's place.
    pub fn are_shown(&self) -> bool {
        self.picker.table.is_some()
    }

    /// Darkens the field, lays the table, and draws the card that has just been taken.
    pub fn draw_under_hud(&mut self, frame: &Frame, canvas: &mut Canvas) {
        self.picker.table = None;
        if !frame.has_hud || frame.paused {
            return;
        }
        let viewport = canvas.viewport();
        let table = || Table::new(viewport.safe, frame.hud_layout().floor(), viewport.pixel());
        self.picker.table = self.hand.map(|_| table());
        if self.dimming > 0.0 {
            canvas.rect(viewport.area, THEME.ink.with_alpha(0.66 * self.dimming));
        }
        if let Some(taken) = &self.taken {
            let left = progress(taken.age + frame.alpha, TAKEN_TICKS, TAKEN_TICKS / 2.0);
            let rise = 40.0 * (1.0 - left) * (1.0 - left) * f32::from(!frame.reduced_motion);
            let area = taken.area.offset(vec2(0.0, -rise));
            canvas.faded(left, |canvas| {
                draw_face(taken.module, area, 1.0, frame, canvas)
            });
        }
    }

    pub fn draw_hand(&self, game: &PlaneWar, frame: &Frame, canvas: &mut Canvas) {
        let (Some(table), Some(hand), None) = (self.picker.table, self.hand, &self.taken) else {
            return;
        };
        let heading = match game.world.workshop.owed {
            0 => strings::TAKE_A_MODULE.get().into(),
            owed => strings::TAKE_MODULES.with(owed + 1),
        };
        let style = TextStyle::display(30.0)
            .slant(0.16)
            .color((WHITE, THEME.accent))
            .outline(3.5, THEME.ink)
            .fit(table.heading.w);
        canvas.text(&heading, table.heading.center(), style);
        let (hint, has_keys) = match frame.controls {
            controls if controls.is_touch() => (strings::TAP_A_CARD, false),
            controls if controls.is_pad() => (strings::PICK_A_CARD, false),
            _ => (strings::CLICK_A_CARD, true),
        };
        self.picker.draw_hand(
            canvas,
            self.age,
            frame.reduced_motion,
            (frame.is_player_run && has_keys).then_some(&THEME),
            |canvas, place, area, glow| draw_face(hand[place], area, glow, frame, canvas),
        );
        if frame.is_player_run && self.picker.is_ready() {
            let style = TextStyle::body(15.0).fit(table.hint.w);
            canvas.text(hint.get(), table.hint.center(), style);
        }
    }
}

/// Tall, with its picture on top, or flat, with its picture at the left.
fn draw_face(module: Module, card: Rect, glow: f32, frame: &Frame, canvas: &mut Canvas) {
    let module = ModuleStyle::of(module);
    let color = module.color;
    draw_blank(canvas, card, color, glow, &THEME);
    let mut text = inset(card, 9.0);
    let is_flat = card.w > card.h * 1.5;
    let (picture, align) = if is_flat {
        let side = text.h.min(text.w * 0.42);
        let picture = cut_left(&mut text, side);
        text.y += text.h / 2.0 - 42.0;
        (picture, Align::Left)
    } else {
        let height = text.h - 100.0;
        let picture = cut_top(&mut text, height);
        text.x += 6.0;
        text.w -= 6.0;
        (picture, Align::Center)
    };

    text.w -= 6.0;

    // The module lies on a cockpit's dial, which turns under the focus.
    canvas.round_rect(picture, RADIUS - 7.0, THEME.well.with_alpha(0.7));
    let center = picture.center();
    let radius = picture.size().min_element() * 0.4;
    canvas.light(center, radius * 1.3, color.with_alpha(0.4 + 0.3 * glow));
    canvas.ring(center, radius * 0.9, 2.0, 1.0, color.with_alpha(0.7));
    let turn = frame.time * 0.25 * f32::from(glow > 0.5 && !frame.reduced_motion);
    for mark in 0..DIAL_MARKS {
        let angle = turn + std::f32::consts::TAU * mark as f32 / DIAL_MARKS as f32;
        let size = if mark % 3 == 0 { 0.036 } else { 0.018 };
        let at = center + Vec2::from_angle(angle) * radius * 1.06;
        canvas.disc(at, radius * size, color);
    }
    canvas.icon(module.icon, center, radius * (1.25 + 0.12 * glow));

    let x = if is_flat { text.x } else { text.center().x };
    let name = TextStyle::display(26.0)
        .slant(0.16)
        .color((WHITE, mix(color, WHITE, 0.2)))
        .outline(2.5, THEME.ink)
        .align(align)
        .fit(text.w);
    canvas.text(module.name.get(), vec2(x, text.y + 16.0), name);
    let below = Rect::new(text.x, text.y + 36.0, text.w, 48.0);
    let style = TextStyle::body(16.0).align(align);
    canvas.paragraph(module.description.get(), below, style);
}
