//! The choice of a module.

use super::modules::ModuleStyle;
use super::strings;
use super::theme::THEME;
use crate::rules::{Event, Module, PlaneWar};
use shared::app::{Frame, Hand};
use shared::draw::{Align, Canvas, Rect, TextStyle, WHITE, inset, mix};
use shared::sim::math::{Vec2, vec2};
use shared::ui::cards::{RADIUS, draw_blank};
use shared::ui::layout::{cut_left, cut_top};

const DIAL_MARKS: u32 = 24;

pub type Cards = Hand<Module>;

pub fn on_offer(game: &PlaneWar) -> Vec<Module> {
    game.world.workshop.offer.into_iter().flatten().collect()
}

pub fn on_event(cards: &mut Cards, game: &PlaneWar, event: Event) {
    match event {
        Event::ModulesOffered => cards.deal(on_offer(game)),
        Event::ModuleTaken { module } => cards.take(|&card| card == module),
        _ => {}
    }
}

pub fn draw_under_hud(cards: &mut Cards, frame: &Frame, canvas: &mut Canvas) {
    cards.draw_under_hud(frame, &THEME, canvas, |canvas, &module, area, glow| {
        draw_face(module, area, glow, frame, canvas)
    });
}

pub fn draw(cards: &Cards, game: &PlaneWar, frame: &Frame, canvas: &mut Canvas) {
    let heading = match game.world.workshop.owed {
        0 => strings::TAKE_A_MODULE.get().into(),
        owed => strings::TAKE_MODULES.with(owed + 1),
    };
    cards.draw(
        &heading,
        frame,
        &THEME,
        canvas,
        |canvas, &module, area, glow| draw_face(module, area, glow, frame, canvas),
    );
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
