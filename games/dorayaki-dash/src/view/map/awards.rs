//! Golden dorayaki, medals and totals, as the map, the results and the HUD show them.

use super::progress::{Progress, goldens_found};
use crate::rules::{DorayakiDash, Medal, records};
use crate::view::theme::{GOLD, THEME};
use crate::view::{art, strings};
use dorayaki_level::Level;
use shared::app::PersonalBests;
use shared::draw::{Align, Canvas, Rect, Sprite, SpriteParams, TextStyle, WHITE, centered};
use shared::sim::TICK_RATE;
use shared::sim::math::{Vec2, vec2};
use shared::ui::layout::{cut_right, cut_top};
use shared::ui::{Ui, ease, hud};

/// Of one that was found in another run, or a medal that is still to be won.
const FAINT: f32 = 0.38;

pub fn medal_icon(medal: Medal) -> &'static Sprite {
    match medal {
        Medal::Gold => &art::GOLD_MEDAL,
        Medal::Silver => &art::SILVER_MEDAL,
        Medal::Bronze => &art::BRONZE_MEDAL,
    }
}

/// Three slots, each `width` wide. Those that were only found `earlier` are small and faint.
pub fn draw_goldens(
    canvas: &mut Canvas,
    center: Vec2,
    width: f32,
    found: [bool; 3],
    earlier: [bool; 3],
) {
    for index in 0..found.len() {
        let slot = SpriteParams::at(center + vec2((index as f32 - 1.0) * width, 0.0));
        let scale = width / 46.0;
        if found[index] {
            canvas.sprite(&art::GOLDEN, slot.scale(scale));
            continue;
        }
        canvas.sprite(&art::GOLDEN_SLOT, slot.scale(scale));
        if earlier[index] {
            canvas.sprite(&art::GOLDEN, slot.scale(0.75 * scale).fade(1.5 * FAINT));
        }
    }
}

/// From bronze up to gold, each with its time. The next to beat after `best` has a frame.
/// `just_won` is lit, and grows in as its second part goes from 0 to 1.
pub fn draw_medals(
    canvas: &mut Canvas,
    area: Rect,
    level: &Level,
    best: Option<u64>,
    just_won: Option<(Medal, f32)>,
) {
    let mut cell = Rect {
        w: (area.w - 8.0) / 3.0,
        ..area
    };
    let mut has_next = false;
    for medal in Medal::ALL.into_iter().rev() {
        let Some(limit) = medal.milliseconds(level) else {
            continue;
        };
        let is_held = best.is_some_and(|best| best <= limit);
        let is_next = !is_held && !std::mem::replace(&mut has_next, true);
        canvas.round_rect(cell, 12.0, WHITE.with_alpha(0.08));
        if is_next {
            canvas.round_outline(cell, 12.0, 2.0, GOLD);
        }
        let at = cell.center() - vec2(0.0, 8.0);
        let mut icon = SpriteParams::at(at).scale((cell.h - 22.0).min(0.8 * cell.w) / 46.0);
        if let Some((_, grown)) = just_won.filter(|it| it.0 == medal) {
            canvas.light(at, cell.h * 0.7, GOLD.with_alpha(0.7));
            icon = icon.stretch(1.2 * grown, 1.2 * grown);
        }
        canvas.sprite(
            medal_icon(medal),
            icon.fade(if is_held { 1.0 } else { FAINT }),
        );
        let time = hud::timer((limit / 1000) as u32 * TICK_RATE);
        let (text, color) = match is_next {
            true if cell.w > 80.0 => (strings::TO_BEAT.with(time), GOLD),
            true => (time, GOLD),
            false => (time, if is_held { WHITE } else { THEME.faint }),
        };
        let style = TextStyle::display(15.0).color(color).fit(cell.w - 8.0);
        canvas.text(&text, vec2(at.x, cell.bottom() - 11.0), style);
        cell.x += cell.w + 4.0;
    }
}

/// Levels cleared, golden dorayaki and gold medals, each out of all.
pub fn draw_totals(canvas: &mut Canvas, center: Vec2, levels: &[Progress]) {
    const PLATE: Vec2 = vec2(88.0, 34.0);
    let mut totals = [
        (&art::LOOP, 0, 1),
        (&art::GOLDEN, 0, 3),
        (&art::GOLD_MEDAL, 0, 1),
    ];
    for level in levels {
        totals[0].1 += usize::from(level.is_cleared);
        totals[1].1 += level.goldens.into_iter().map(usize::from).sum::<usize>();
        totals[2].1 += usize::from(level.medal == Some(Medal::Gold));
    }
    let mut plate = centered(center - vec2(PLATE.x + 4.0, 0.0), PLATE);
    for (icon, count, in_a_level) in totals {
        let all = in_a_level * levels.len();
        let y = plate.center().y;
        hud::plate(canvas, plate, &THEME);
        canvas.icon(icon, vec2(plate.x + 19.0, y), 23.0);
        let style = TextStyle::display(17.0).align(Align::Left).fit(48.0);
        let style = style.color(if count == all { GOLD } else { WHITE });
        canvas.text(&format!("{count}/{all}"), vec2(plate.x + 34.0, y), style);
        plate.x += PLATE.x + 4.0;
    }
}

/// The game's part of a level's results.
pub fn draw_results(game: &DorayakiDash, bests: PersonalBests, ui: &mut Ui, mut area: Rect) {
    let Some((journey, number)) =
        (game.journey.as_ref()).and_then(|it| Some((it, it.level_number?)))
    else {
        return;
    };
    let mut finds = cut_top(&mut area, 54.0);
    let deaths = [(strings::DEATHS, journey.deaths.to_string())];
    let width = (finds.w - 8.0) / 3.0;
    ui.figures(cut_right(&mut finds, width), &deaths);
    finds.w += 6.0;
    ui.canvas.round_rect(finds, 12.0, WHITE.with_alpha(0.08));
    let earlier = goldens_found(number, bests);
    draw_goldens(ui.canvas, finds.center(), 54.0, journey.goldens, earlier);

    let time = Some(game.milliseconds()).filter(|_| !journey.has_assist);
    let best = bests.get(&records::level_time(number));
    let best = time.into_iter().chain(best).min();
    let medal = time.and_then(|time| Medal::for_time(time, &game.level));
    let just_won = medal.map(|medal| (medal, ease::pop(ui.age * 2.5 - 0.8)));
    draw_medals(ui.canvas, area, &game.level, best, just_won);
}
