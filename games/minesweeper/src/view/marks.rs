//! What is drawn over the cells: a proof, the odds, the mine that was hit, the daily run's first
//! cell, the cursor and a long press.

use super::art;
use super::board::Board;
use super::palette::{DANGER, GOLD, SAFETY};
use crate::rules::{Cell, Cover, Phase};
use crate::solver::{Advice, Proof};
use shared::draw::{Canvas, Color, Rect, TextStyle, WHITE, centered, inset, mix};
use shared::sim::math::{Vec2, progress};
use shared::ui::ease;

/// A smaller cell has no room for its chance in figures.
const SMALLEST_FOR_FIGURES: f32 = 17.0;

/// `age` is the seconds since the advice came.
pub fn draw(canvas: &mut Canvas, board: &Board, advice: Option<&Advice>, age: f32) {
    canvas.faded(ease::out(age / 0.2), |canvas| match advice {
        Some(Advice::Certain(proof)) => show_proof(canvas, board, proof, ease::pop(age / 0.3)),
        Some(Advice::Guess { chances, lowest }) if board.game.phase == Phase::Playing => {
            show_odds(canvas, board, chances, *lowest)
        }
        _ => {}
    });
    if let Phase::Lost { hit } = board.game.phase {
        let (area, size) = (area_of(board, hit), board.camera.size());
        canvas.round_outline(inset(area, -size * 0.16), size * 0.36, size * 0.2, WHITE);
        canvas.round_outline(inset(area, -size * 0.1), size * 0.3, size * 0.14, DANGER);
    }
    if let Some(start) = board.game.cell_to_start_on() {
        canvas.sprite(&art::MARK_SAFE, board.params(board.camera.center_of(start)));
        let ring = inset(area_of(board, start), -board.camera.size() * 0.12);
        canvas.round_outline(ring, ring.w * 0.28, ring.w * 0.08, GOLD);
    }
    let hands = board.hands;
    if hands.by_keys && hands.habits.can_move && !board.frame.demo {
        let (area, radius) = (
            inset(area_of(board, hands.cursor), -2.0),
            board.camera.size() * 0.24,
        );
        canvas.round_outline(inset(area, -1.5), radius + 1.5, 6.0, board.palette.tray);
        canvas.round_outline(area, radius, 3.0, board.frame.theme.text);
    }
}

/// Wider than a fingertip, and so drawn over the tray's edge too.
pub fn long_press(canvas: &mut Canvas, board: &Board) {
    let Some((cell, share)) = board.hands.long_press(board.game, board.camera) else {
        return;
    };
    let (at, radius) = (board.camera.center_of(cell), 30.0 + 18.0 * ease::out(share));
    canvas.faded(progress(share, 0.2, 0.4), |canvas| {
        canvas.ring(at, radius, 10.0, 1.0, board.palette.tray.with_alpha(0.85));
        canvas.ring(at, radius, 6.0, share.min(1.0), board.frame.theme.accent);
    });
}

fn area_of(board: &Board, cell: Cell) -> Rect {
    centered(
        board.camera.center_of(cell),
        Vec2::splat(board.camera.size()),
    )
}

fn outline(canvas: &mut Canvas, board: &Board, cell: Cell, width: f32, color: Color) {
    let size = board.camera.size();
    canvas.round_outline(
        area_of(board, cell),
        size * 0.22,
        (size * width).max(1.5),
        color,
    );
}

fn show_proof(canvas: &mut Canvas, board: &Board, proof: &Proof, grown: f32) {
    let (params, light) = (
        |cell| board.params(board.camera.center_of(cell)),
        board.frame.theme.is_light,
    );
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
        // A flag to plant, since a mine would look like a loss.
        let params = params(cell).stretch(grown, grown);
        canvas.sprite(&art::FLOOR, params.tint(mix(WHITE, DANGER, 0.15)));
        canvas.sprite(&art::FLAG, params.fade(0.7));
        outline(canvas, board, cell, 0.1, DANGER);
    }
    for &cell in &proof.safe {
        canvas.sprite(&art::MARK_SAFE, params(cell).stretch(grown, grown));
    }
}

fn show_odds(canvas: &mut Canvas, board: &Board, chances: &[f64], lowest: f64) {
    let (field, size) = (&board.game.field, board.camera.size());
    let style = TextStyle::display(size * 0.44)
        .color(board.frame.theme.ink)
        .fit(size * 0.72);
    board.each_cell(|cell, at| {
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
        let at = at - Vec2::Y * size * 0.04;
        canvas.sprite(&art::FLOOR, board.params(at).stretch(0.88, 0.7).tint(color));
        if field.cover(cell) == Cover::Flagged {
            canvas.sprite(
                &art::FLAG,
                board.params(at + Vec2::new(0.3, -0.3) * size).scale(0.5),
            );
        }
        if size >= SMALLEST_FOR_FIGURES {
            let sign = if size >= 28.0 { "%" } else { "" };
            canvas.text(
                &format!("{}{sign}", super::coach::percent(chance)),
                at,
                style,
            );
        }
    });
}
