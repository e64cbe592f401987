//! What is drawn over the cells: a hint, the chances, the mine that was hit, the daily run's first
//! cell, the cursor, a long press and the overview.

use super::art;
use super::hints::{Hints, percent};
use super::marks::{self, Mark};
use super::overview::Overview;
use super::palette::{DANGER, GOLD, SAFETY};
use super::renderer::BoardRenderer;
use crate::board::Cell;
use crate::rules::{Cover, Phase};
use crate::solver::{Advice, Claim, Role, Step};
use shared::draw::{Canvas, Rect, TextStyle, WHITE, centered, inset, mix};
use shared::sim::math::{Vec2, progress, vec2};
use shared::ui::ease;

/// A smaller cell has no room for its chance as text.
const MIN_SIZE_FOR_TEXT: f32 = 17.0;

pub fn draw(canvas: &mut Canvas, board: &BoardRenderer, hints: &Hints) {
    let shown = match board.frame.reduced_motion {
        true => 1.0,
        false => hints.age() / 0.3,
    };
    let step = hints.step().filter(|_| !board.animations.is_exploding());
    // A verdict's first step leaves the loss in full view.
    let explains = step.filter(|step| !matches!(step.claim, Claim::Missed | Claim::Misled));
    if let Some(step) = explains {
        draw_spotlight(canvas, board, step);
    }
    if let (Phase::Lost { hit }, None) = (board.game.phase, explains) {
        let area = area_of(board, hit);
        let size = board.camera.cell_size();
        canvas.round_outline(inset(area, -size * 0.16), size * 0.36, size * 0.2, WHITE);
        canvas.round_outline(inset(area, -size * 0.1), size * 0.3, size * 0.14, DANGER);
    }
    if let Some(step) = step {
        draw_step(canvas, board, step, shown);
    } else if let (Some(Advice::Guess { chances, lowest }), Phase::Playing) =
        (hints.advice(), board.game.phase)
    {
        canvas.faded(ease::out(shown), |canvas| {
            draw_chances(canvas, board, chances, *lowest)
        });
    }
    if let Some(start) = board.game.required_first_cell() {
        canvas.sprite(&art::MARK_SAFE, board.params(board.camera.center_of(start)));
        let ring = inset(area_of(board, start), -board.camera.cell_size() * 0.12);
        canvas.round_outline(ring, ring.w * 0.28, ring.w * 0.08, GOLD);
    }
    let controller = board.controller;
    if controller.using_keys && controller.settings.can_move && !board.frame.demo {
        let area = inset(area_of(board, controller.cursor), -2.0);
        let radius = board.camera.cell_size() * 0.24;
        canvas.round_outline(inset(area, -1.5), radius + 1.5, 6.0, board.palette.tray);
        canvas.round_outline(area, radius, 3.0, board.frame.theme.text);
    }
}

/// The ring is wider than a fingertip, so it is not clipped to the tray.
pub fn draw_long_press(canvas: &mut Canvas, board: &BoardRenderer) {
    let Some((cell, fraction)) = board.controller.long_press(board.game, board.camera) else {
        return;
    };
    let position = board.camera.center_of(cell);
    let radius = 30.0 + 18.0 * ease::out(fraction);
    canvas.faded(progress(fraction, 0.2, 0.4), |canvas| {
        canvas.ring(
            position,
            radius,
            10.0,
            1.0,
            board.palette.tray.with_alpha(0.85),
        );
        canvas.ring(
            position,
            radius,
            6.0,
            fraction.min(1.0),
            board.frame.theme.accent,
        );
    });
}

fn area_of(board: &BoardRenderer, cell: Cell) -> Rect {
    centered(
        board.camera.center_of(cell),
        Vec2::splat(board.camera.cell_size()),
    )
}

fn mark_of(role: Role) -> Mark {
    match role {
        Role::Number => Mark::Number,
        Role::Known => Mark::Mine,
        Role::Group => Mark::Striped,
        Role::Outside => Mark::Dotted,
        Role::Safe => Mark::Safe,
        Role::Mine => Mark::Flag,
        Role::Pretend => Mark::Pretend,
        Role::RuledOut => Mark::RuledOut,
        Role::WrongFlag => Mark::WrongFlag,
    }
}

fn draw_step(canvas: &mut Canvas, board: &BoardRenderer, step: &Step, shown: f32) {
    let theme = board.frame.theme;
    let mut group = Vec::new();
    for &(cell, role) in &step.cells {
        let area = area_of(board, cell);
        // A group that goes on from the step before stays as it is.
        let shown = if role == Role::Group { 1.0 } else { shown };
        mark_of(role).draw(canvas, theme, area, shown);
        group.extend((role == Role::Group).then_some(area));
    }
    let count = match step.claim {
        Claim::HoldsAtMost => format!("0-{}", step.count),
        Claim::HoldsAtLeast => format!("{}+", step.count),
        Claim::Holds => step.count.to_string(),
        // It may be a sum of several groups, and a tag on one would seem to count only that.
        _ if group.len() > 3 => return,
        Claim::GetsAtMost => format!("0-{}", step.count),
        _ => step.count.to_string(),
    };
    marks::draw_count(canvas, theme, &group, &count);
}

/// Fades the board, but for a step's cells and all that its numbers touch.
fn draw_spotlight(canvas: &mut Canvas, board: &BoardRenderer, step: &Step) {
    let mut min = Vec2::MAX;
    let mut max = Vec2::MIN;
    for &(cell, role) in &step.cells {
        let reach = board.camera.cell_size() * if role == Role::Number { 1.5 } else { 0.5 };
        min = min.min(board.camera.center_of(cell) - reach);
        max = max.max(board.camera.center_of(cell) + reach);
    }
    let all = board.camera.visible_rect();
    for (left, top, right, bottom) in [
        (all.x, all.y, all.right(), min.y),
        (all.x, max.y, all.right(), all.bottom()),
        (all.x, min.y, min.x, max.y),
        (max.x, min.y, all.right(), max.y),
    ] {
        if let Some(side) = all.intersect(Rect::new(left, top, right - left, bottom - top)) {
            canvas.rect(side, board.palette.tray.with_alpha(0.5));
        }
    }
}

fn draw_chances(canvas: &mut Canvas, board: &BoardRenderer, chances: &[f64], lowest: f64) {
    let field = &board.game.field;
    let size = board.camera.cell_size();
    let style = TextStyle::display(size * 0.44)
        .color(board.frame.theme.ink)
        .fit(size * 0.72);
    board.camera.for_each_cell(|cell, position| {
        let chance = chances[cell];
        if field.cover(cell) == Cover::Open || chance == 1.0 {
            return;
        }
        let risk = mix(
            mix(GOLD, WHITE, 0.7),
            mix(DANGER, WHITE, 0.35),
            progress(chance as f32, lowest as f32, 0.75),
        );
        let color = if chance <= lowest + 1e-9 {
            SAFETY
        } else {
            risk
        };
        // A label on the tile, so that it still looks covered.
        let position = position - Vec2::Y * size * 0.04;
        canvas.sprite(
            &art::FLOOR,
            board.params(position).stretch(0.88, 0.7).tint(color),
        );
        if field.cover(cell) == Cover::Flagged {
            canvas.sprite(
                &art::FLAG,
                board
                    .params(position + Vec2::new(0.3, -0.3) * size)
                    .scale(0.5),
            );
        }
        if size >= MIN_SIZE_FOR_TEXT {
            let sign = if size >= 28.0 { "%" } else { "" };
            canvas.text(&format!("{}{sign}", percent(chance)), position, style);
        }
    });
}

pub fn draw_overview(canvas: &mut Canvas, board: &BoardRenderer, overview: Overview) {
    /// A larger board is sampled, since its cells would be under a pixel.
    const MAX_SAMPLES: f32 = 34.0;

    let BoardRenderer {
        camera,
        frame,
        palette,
        ..
    } = *board;
    let Overview { plate, map } = overview;
    canvas.shadow(
        plate.offset(vec2(0.0, 2.0)),
        8.0,
        4.0,
        frame.theme.shadow(0.4),
    );
    canvas.round_rect(plate, 8.0, palette.tray);
    canvas.round_outline(plate, 8.0, 1.0, board.tiles.color.with_alpha(0.5));
    let samples = camera.shape().min(Vec2::splat(MAX_SAMPLES));
    let dot = map.size() / samples;
    for y in 0..samples.y as usize {
        for x in 0..samples.x as usize {
            let sample = vec2(x as f32, y as f32) + 0.5;
            let point = sample * camera.shape() / samples;
            if let Some(color) = board.flat_color(camera.cell(point.x as usize, point.y as usize)) {
                // Chequered, so that it looks like cells before any is open.
                let alpha = [1.0, 0.8][(x + y) % 2];
                canvas.rect(
                    centered(map.point() + sample * dot, dot),
                    color.with_alpha(alpha),
                );
            }
        }
    }
    let whole = camera.board_rect();
    let visible = camera.visible_rect();
    let scale = map.w / whole.w;
    let center = map.point() + (visible.center() - whole.point()) * scale;
    let view = centered(center, visible.size() * scale + 3.0);
    canvas.round_outline(view, 3.0, 2.0, frame.theme.text);
}
