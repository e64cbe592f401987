//! Text over the field: a stage's banners, and hints for a new player.

use super::gauges::difficulty_name;
use crate::rules::modes::PRACTICE;
use crate::rules::{ArcadeSpawner, CaravanSpawner, FIELD_SIZE, ItemKind, PlaneWar, StagePhase};
use crate::view::playfield::Playfield;
use crate::view::stages::StageStyle;
use crate::view::strings;
use crate::view::theme::{ALARM, THEME};
use shared::app::Frame;
use shared::draw::{Canvas, Color, Rect, TextStyle, WHITE, centered};
use shared::sim::math::{progress, vec2};
use shared::sim::{Outcome, Rules, TICK_RATE, seconds};
use shared::ui::{Text, ease, hud};

const HINT_TICKS: f32 = seconds(4.0) as f32;
/// The banner waits so long for a boss to fall apart.
const BREAK_UP_TICKS: u32 = seconds(2.0);
const LAST_TICKS: u32 = seconds(10.0);
const PACK_HINT_TICKS: u32 = seconds(24.0);

struct Banner {
    title: String,
    detail: String,
    color: Color,
    age: u32,
    length: u32,
}

fn caravan_banner(game: &PlaneWar, caravan: &CaravanSpawner) -> Option<Banner> {
    let (age, length) = (game.world.ticks, caravan.roster.intro_ticks);
    (age < length).then(|| Banner {
        title: strings::CARAVAN_CAPITALS.get().into(),
        detail: strings::CARAVAN_GOAL.get().into(),
        color: THEME.ink,
        age,
        length,
    })
}

fn stage_banner(spawner: &ArcadeSpawner, bonus: u64) -> Option<Banner> {
    let roster = spawner.roster;
    let stage = StageStyle::of(spawner.stage().id);
    let (title, detail, color, length) = match spawner.phase {
        StagePhase::Intro => (
            strings::STAGE.with(spawner.stage_index + 1),
            stage.name.get().into(),
            THEME.ink,
            roster.intro_ticks,
        ),
        StagePhase::Warning => (
            strings::WARNING.get().into(),
            stage.boss_name.get().into(),
            ALARM,
            roster.warning_ticks,
        ),
        StagePhase::Cleared if bonus > 0 => (
            strings::STAGE_CLEAR.get().into(),
            strings::BONUS.with(hud::grouped(bonus)),
            THEME.ink,
            roster.cleared_ticks,
        ),
        StagePhase::Escaped => (
            strings::TIME_UP.get().into(),
            strings::ESCAPED.with(stage.boss_name.get()),
            THEME.ink,
            roster.cleared_ticks,
        ),
        _ => return None,
    };
    let delay = BREAK_UP_TICKS * u32::from(spawner.phase == StagePhase::Cleared);
    Some(Banner {
        title,
        detail,
        color,
        age: spawner.phase_ticks.checked_sub(delay)?,
        length: length.saturating_sub(delay),
    })
}

/// Returns whether there is one.
pub fn draw_banner(
    game: &PlaneWar,
    stage_bonus: u64,
    frame: &Frame,
    column: Rect,
    canvas: &mut Canvas,
) -> bool {
    let in_arcade = game.arcade().and_then(|it| stage_banner(it, stage_bonus));
    let banner = in_arcade.or_else(|| caravan_banner(game, game.caravan()?));
    let Some(Banner {
        title,
        detail,
        color,
        age,
        length,
    }) = banner
    else {
        return false;
    };
    let ticks = age as f32 + frame.alpha;
    let entrance = ease::out(ticks / 22.0);
    let exit = progress(ticks, length as f32, length as f32 - 18.0);
    let scale = (column.w / 390.0).clamp(0.75, 1.1);
    let band = centered(
        vec2(column.center().x, column.y + column.h * 0.4),
        vec2(column.w, 104.0 * scale),
    );
    canvas.faded(
        entrance * exit * f32::from(game.outcome() == Outcome::Unfinished),
        |canvas| {
            canvas.occluder(band, |canvas| {
                let band = centered(band.center(), band.size() * vec2(1.0, entrance));
                canvas.rect(band, color.with_alpha(0.62));
                for y in [band.y - 3.0, band.bottom()] {
                    canvas.rect(Rect { y, h: 3.0, ..band }, THEME.accent);
                }
                let slide = vec2((1.0 - entrance) * 12.0, 0.0);
                let style = TextStyle::display(44.0 * scale)
                    .slant(0.16)
                    .outline(3.5 * scale, THEME.ink)
                    .fit(column.w - 24.0);
                canvas.text(
                    &title,
                    band.center() - slide - vec2(0.0, 15.0 * scale),
                    style.color((WHITE, THEME.accent)),
                );
                canvas.text(
                    &detail,
                    band.center() + slide + vec2(0.0, 28.0 * scale),
                    TextStyle::display(21.0 * scale).fit(column.w - 24.0),
                );
            })
        },
    );
    true
}

/// Caravan's clock is at the edge of the eye, so its end is counted down on the field.
pub fn draw_last_seconds(game: &PlaneWar, frame: &Frame, column: Rect, canvas: &mut Canvas) {
    let ticks = game.caravan().map_or(0, |caravan| caravan.ticks_left);
    if (1..=LAST_TICKS).contains(&ticks) && game.outcome() == Outcome::Unfinished && !frame.paused {
        let left_of_second = ((ticks - 1) % TICK_RATE) as f32 / TICK_RATE as f32;
        let alpha = if frame.reduced_motion {
            0.7
        } else {
            0.45 + 0.5 * left_of_second
        };
        let at = vec2(column.center().x, column.y + column.h * 0.3);
        let style = TextStyle::display(column.h * 0.13)
            .slant(0.16)
            .outline(3.0, THEME.ink);
        let seconds = ticks.div_ceil(TICK_RATE).to_string();
        canvas.faded(alpha, |canvas| canvas.text(&seconds, at, style));
    }
}

/// At the foot of the field, what sets the run apart from a normal one.
pub fn draw_run_tag(game: &PlaneWar, frame: &Frame, column: Rect, canvas: &mut Canvas) {
    let practice = [PRACTICE.name, strings::NO_RECORD]
        .into_iter()
        .filter(|_| game.assisted());
    let words = difficulty_name(game).into_iter().chain(practice);
    let text = Vec::from_iter(words.map(Text::get)).join(" · ");
    if text.is_empty() {
        return;
    }
    let style = TextStyle::body(13.0)
        .color(THEME.faint)
        .fit(column.w - 24.0);
    let size = vec2(canvas.text_width(&text, style) + 20.0, 20.0);
    let area = frame
        .hud_layout()
        .place(centered(vec2(column.center().x, column.bottom()), size));
    canvas.occluder(area, |canvas| {
        canvas.round_rect(area, 10.0, THEME.well.with_alpha(0.7));
        canvas.text(&text, area.center(), style);
    });
}

/// A strip across the column, `down` of the way down it, less what the touch buttons take.
pub fn hint_area(frame: &Frame, column: Rect, down: f32, height: f32) -> Rect {
    let strip = Rect::new(
        column.x + 10.0,
        column.y + column.h * down,
        column.w - 20.0,
        height,
    );
    let free = frame.hud_layout().free_span(strip);
    free.intersect(strip).unwrap_or(strip)
}

/// Returns whether it is still there.
pub fn draw_controls_hint(
    game: &PlaneWar,
    frame: &Frame,
    column: Rect,
    canvas: &mut Canvas,
) -> bool {
    let area = hint_area(frame, column, 0.58, 24.0);
    let hint = if frame.controls.is_touch() {
        strings::DRAG_HINT
    } else if frame.controls.is_pad() {
        strings::PAD_HINT
    } else {
        strings::MOUSE_HINT
    };
    canvas.faded(
        progress(game.world.ticks as f32, HINT_TICKS, HINT_TICKS - 30.0),
        |canvas| {
            let style = TextStyle::display(18.0).outline(2.5, THEME.ink).fit(area.w);
            canvas.text(hint.get(), area.center(), style);
        },
    );
    (game.world.ticks as f32) < HINT_TICKS
}

/// A pack looks like a pickup, so a new player would fly into it.
pub fn draw_pack_hint(game: &PlaneWar, frame: &Frame, field: &Playfield, canvas: &mut Canvas) {
    let packs = game
        .world
        .items
        .iter()
        .filter(|item| item.kind == ItemKind::Pack);
    for pack in
        packs.filter(|_| frame.has_hud && frame.is_player_run && game.world.ticks < PACK_HINT_TICKS)
    {
        let below = pack.body.position + pack.body.velocity * (frame.alpha - 1.0) + vec2(0.0, 58.0);
        let position = below.with_x(below.x.clamp(130.0, FIELD_SIZE.x - 130.0));
        let style = TextStyle::display(16.0)
            .color(THEME.accent)
            .outline(2.5, THEME.ink)
            .fit(250.0 * field.scale);
        canvas.text(
            strings::PACK_HINT.get(),
            field.origin + position * field.scale,
            style,
        );
    }
}
