//! What is drawn over the cells: a proof, the chances, the mine that was hit, the daily run's first
//! cell, the cursor and a long press.

use super::art;
use super::palette::{DANGER, GOLD, SAFETY};
use super::renderer::BoardRenderer;
use crate::board::Cell;
use crate::rules::{Cover, Phase};
use crate::solver::{Advice, Proof};
use shared::draw::{Canvas, Color, Rect, TextStyle, WHITE, centered, inset, mix};
use shared::sim::math::{Vec2, progress};
use shared::ui::ease;

/// A smaller cell has no room for its chance as text.
const MIN_SIZE_FOR_TEXT: f32 = 17.0;

/// `age` is the seconds since the advice came.
pub fn draw(canvas: &mut Canvas, board: &BoardRenderer, advice: Option<&Advice>, age: f32) {
    canvas.faded(ease::out(age / 0.2), |canvas| match advice {
        Some(Advice::Certain(proof)) => draw_proof(canvas, board, proof, ease::pop(age / 0.3)),
        Some(Advice::Guess { chances, lowest }) if board.game.phase == Phase::Playing => {
            draw_chances(canvas, board, chances, *lowest)
        }
        _ => {}
    });
    if let Phase::Lost { hit } = board.game.phase {
        let area = area_of(board, hit);
        let size = board.camera.cell_size();
        canvas.round_outline(inset(area, -size * 0.16), size * 0.36, size * 0.2, WHITE);
        canvas.round_outline(inset(area, -size * 0.1), size * 0.3, size * 0.14, DANGER);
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

fn outline(canvas: &mut Canvas, board: &BoardRenderer, cell: Cell, width: f32, color: Color) {
    let size = board.camera.cell_size();
    canvas.round_outline(
        area_of(board, cell),
        size * 0.22,
        (size * width).max(1.5),
        color,
    );
}

fn draw_proof(canvas: &mut Canvas, board: &BoardRenderer, proof: &Proof, scale: f32) {
    let params = |cell| board.params(board.camera.center_of(cell));
    let light = board.frame.theme.is_light;
    let gold = if light { mix(GOLD, DANGER, 0.15) } else { GOLD };
    for &cell in proof.support.iter().chain(&proof.given) {
        outline(canvas, board, cell, 0.05, gold.with_alpha(0.8));
    }
    for &cell in &proof.numbers {
        canvas.sprite(&art::FLOOR, params(cell).tint(GOLD.with_alpha(0.2)));
        outline(canvas, board, cell, 0.1, gold);
    }
    let lost = matches!(board.game.phase, Phase::Lost { .. });
    for &cell in proof.mines.iter().filter(|_| !lost) {
        // Show a flag, since a mine would look like a loss.
        let params = params(cell).stretch(scale, scale);
        canvas.sprite(&art::FLOOR, params.tint(mix(WHITE, DANGER, 0.15)));
        canvas.sprite(&art::FLAG, params.fade(0.7));
        outline(canvas, board, cell, 0.1, DANGER);
    }
    for &cell in &proof.safe {
        canvas.sprite(&art::MARK_SAFE, params(cell).stretch(scale, scale));
    }
}

fn draw_chances(canvas: &mut Canvas, board: &BoardRenderer, chances: &[f64], lowest: f64) {
    let field = &board.game.field;
    let size = board.camera.cell_size();
    let style = TextStyle::display(size * 0.44)
        .color(board.frame.theme.ink)
        .fit(size * 0.72);
    board.for_each_cell(|cell, position| {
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
            canvas.text(
                &format!("{}{sign}", super::hints::percent(chance)),
                position,
                style,
            );
        }
    });
}
