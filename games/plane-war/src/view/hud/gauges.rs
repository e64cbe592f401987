//! The gauges that both forms of the HUD show.

use crate::rules::modes::{DIFFICULTY, DIFFICULTY_ORDER};
use crate::rules::{Hero, Module, PlaneWar};
use crate::view::modules::ModuleStyle;
use crate::view::palette::{AMBER, CYAN};
use crate::view::theme::THEME;
use crate::view::{controls, medals, strings};
use shared::app::Frame;
use shared::draw::{Align, Canvas, Color, Rect, TextStyle, WHITE, mix};
use shared::sim::math::{sin, vec2};
use shared::sim::{TICK_RATE, seconds};
use shared::ui::{Text, hud};

/// The last of a countdown, in which it changes colour.
const HURRY_TICKS: u32 = seconds(20.0);
/// With less, the chain is only its multiplier.
pub const LABELLED_CHAIN_WIDTH: f32 = 84.0;
/// A run has five choices.
pub const MODULE_SLOTS: usize = 5;

/// Its text, rounded up, and its colour.
pub fn countdown(ticks: u32, color: Color) -> (String, Color) {
    let text = hud::timer(ticks.next_multiple_of(TICK_RATE));
    (
        text,
        if ticks <= HURRY_TICKS {
            THEME.accent
        } else {
            color
        },
    )
}

/// Unless it is the normal one.
pub fn difficulty_name(game: &PlaneWar) -> Option<Text> {
    let mut values = DIFFICULTY_ORDER.iter().zip(DIFFICULTY.values).skip(1);
    Some(
        values
            .find(|value| *value.0 == game.world.difficulty)?
            .1
            .name,
    )
}

/// The multiplier, over a bar of the time that is left to keep it.
pub fn draw_chain(game: &PlaneWar, area: Rect, canvas: &mut Canvas) {
    let Some(chain) = game.world.ruleset.chain else {
        return;
    };
    let links = game.world.scoring.chain.links();
    let multiplier = game.world.scoring.multiplier(game.world.ruleset);
    canvas.faded(if links > 0 { 1.0 } else { 0.75 }, |canvas| {
        let color = if multiplier > 1 { THEME.accent } else { WHITE };
        let style = TextStyle::display(26.0)
            .color(color)
            .align(Align::Right)
            .outline(2.5, THEME.ink);
        canvas.text(
            &format!("×{multiplier}"),
            vec2(area.right(), area.y + 13.0),
            style,
        );
        let label = TextStyle::body(15.0).align(Align::Left).fit(area.w - 36.0);
        let label = label.color(THEME.faint);
        if area.w >= LABELLED_CHAIN_WIDTH {
            canvas.text(strings::CHAIN.get(), vec2(area.x, area.y + 14.0), label);
        }
        let left = game.world.scoring.chain.ticks_left() as f32 / chain.window as f32;
        hud::bar(
            canvas,
            Rect {
                y: area.bottom() - 9.0,
                h: 9.0,
                ..area
            },
            left,
            THEME.accent,
            &THEME,
        );
    });
}

/// It fills, says what sets it off, and then burns down.
pub fn draw_overdrive(game: &PlaneWar, frame: &Frame, area: Rect, canvas: &mut Canvas) {
    let Some(overdrive) = &game.world.overdrive else {
        return;
    };
    let rules = overdrive.rules;
    let mut style = TextStyle::display((area.h * 0.8).clamp(11.0, 16.0)).fit(area.w - 16.0);
    let mut text = strings::OVERDRIVE_CAPITALS.get().to_owned();
    let mut fill = overdrive.gauge as f32 / rules.full_gauge as f32;
    let mut color = mix(CYAN, THEME.button, 0.4);
    if overdrive.is_active() {
        (fill, color) = (overdrive.ticks_left as f32 / rules.duration as f32, AMBER);
    }
    if overdrive.is_ready() {
        let pulse = sin(frame.time * 6.0).max(0.0) * f32::from(!frame.reduced_motion);
        color = mix(THEME.accent, WHITE, 0.45 * pulse);
        canvas.shadow(area, area.h / 2.0, 8.0, THEME.accent.with_alpha(0.6));
        style = style.color(THEME.ink);
        text = match frame.is_player_run && !frame.controls.is_touch() {
            true => {
                strings::PRESS_FOR_OVERDRIVE.with(frame.controls.key_name(&controls::OVERDRIVE))
            }
            false => strings::OVERDRIVE_READY.get().into(),
        };
        canvas.round_rect(area, area.h, (mix(color, WHITE, 0.4), color));
    } else {
        style = style.outline(1.5, THEME.ink);
        canvas.round_rect(area, area.h, THEME.well);
        hud::bar(canvas, area, fill, color, &THEME);
        let glass = (WHITE.with_alpha(0.14), WHITE.with_alpha(0.0));
        canvas.round_rect(area, area.h, glass);
        canvas.round_outline(area, area.h / 2.0, 1.0, THEME.faint.with_alpha(0.6));
    }
    canvas.text(&text, area.center(), style);
}

/// What the next medal is worth, over a bar of how near that is to the most.
pub fn draw_medal_value(game: &PlaneWar, area: Rect, canvas: &mut Canvas) {
    let medals = &game.world.medals;
    let (first, top) = (medals.rules.first_value, medals.rules.top_value);
    let color = if medals.value() == top {
        THEME.accent
    } else {
        WHITE
    };
    canvas.icon(
        medals::sprite(&game.world),
        area.point() + vec2(11.0, 13.0),
        22.0,
    );
    if area.w > 140.0 {
        let label = TextStyle::body(15.0).color(THEME.faint).align(Align::Left);
        canvas.text(
            strings::NEXT_MEDAL.get(),
            area.point() + vec2(26.0, 14.0),
            label.fit(area.w - 90.0),
        );
    }
    let style = TextStyle::display(22.0)
        .color(color)
        .align(Align::Right)
        .fit(area.w - 24.0);
    let value = hud::grouped(medals.value().into());
    canvas.text(&value, vec2(area.right(), area.y + 13.0), style);
    let bar = Rect {
        y: area.bottom() - 9.0,
        h: 9.0,
        ..area
    };
    let climb = (medals.value() - first) as f32 / (top - first) as f32;
    canvas.round_outline(bar, bar.h / 2.0, 1.0, THEME.faint.with_alpha(0.7));
    hud::bar(canvas, bar, climb, THEME.accent, &THEME);
}

/// A rising step for each level of power.
pub fn draw_power(hero: &Hero, area: Rect, canvas: &mut Canvas) {
    let levels = hero.spec.weapons.len();
    let step = area.w / levels as f32;
    for level in 0..levels {
        let h = area.h * (0.4 + 0.6 * (level + 1) as f32 / levels as f32);
        let pip = Rect::new(
            area.x + level as f32 * step,
            area.bottom() - h,
            step * 0.75,
            h,
        );
        match level <= hero.weapon_level {
            true => canvas.round_rect(pip, 2.0, (WHITE, THEME.accent)),
            false => canvas.round_outline(pip, 2.0, 1.0, THEME.faint.with_alpha(0.5)),
        }
    }
}

/// From the first on, a socket for each that a run can have. A shield that is down shows how far it
/// has been renewed.
pub fn draw_modules(game: &PlaneWar, area: Rect, canvas: &mut Canvas) {
    let equipment = &game.world.equipment;
    let mut carried = Module::ALL.into_iter().filter(|&it| equipment.has(it));
    if carried.clone().next().is_none() {
        let style = TextStyle::body(13.0).color(THEME.faint).fit(area.w);
        return canvas.text(strings::NO_MODULES.get(), area.center(), style);
    }
    let radius = area.h / 2.0;
    let step = (area.w - area.h) / (MODULE_SLOTS - 1) as f32;
    for slot in 0..MODULE_SLOTS {
        let center = area.point() + radius + vec2(slot as f32 * step, 0.0);
        canvas.disc(center, radius, THEME.well);
        canvas.ring(center, radius - 1.0, 1.0, 1.0, THEME.faint.with_alpha(0.3));
        if let Some(module) = carried.next() {
            let style = ModuleStyle::of(module);
            let shield = equipment
                .shield_charge()
                .filter(|_| module == Module::Shield);
            let charge = shield.unwrap_or(1.0);
            canvas.ring(center, radius - 1.0, 1.5, charge, style.color);
            canvas.faded(if charge < 1.0 { 0.4 } else { 1.0 }, |canvas| {
                canvas.icon(style.icon, center, radius * 1.5)
            });
        }
    }
}
