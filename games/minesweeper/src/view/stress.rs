//! The worst scene, for `--bench`.

use super::{View, board};
use crate::rules::{Cover, Grid, Input, Minesweeper, Plan};
use shared::app::Game;
use shared::sim::math::{Vec2, vec2};
use shared::sim::{Rules, Setup};

const LARGEST: Grid = Grid::new(100, 100);
const MINES: usize = 2000;

/// A 100x100 board with all but its last rows cleared and flagged, panned round and round at the
/// smallest size that still draws each cell.
pub fn hold(view: &mut View, game: &mut Minesweeper) {
    if game.plan.grid != LARGEST {
        let mut setup = Setup::new::<Minesweeper>("custom", 1);
        setup.content = Plan::new(LARGEST, MINES)
            .map(|plan| plan.encode())
            .unwrap_or_default();
        *game = Minesweeper::start(&setup).expect("the plan is valid");
        game.tick(Input::Open((0, 0)), &mut Vec::new());
        for cell in LARGEST.cells().take(LARGEST.area() * 9 / 10) {
            if game.field.layout.is_mine(cell) {
                game.field.toggle_flag(cell);
            } else if game.field.cover(cell) == Cover::Hidden {
                game.field.open(cell, &mut Vec::new());
            }
        }
        view.reset(game);
    }
    let (middle, zoom) = (
        view.places.board_area.center(),
        board::SMALLEST_TILE / view.camera.size(),
    );
    let step = Vec2::from_angle(game.ticks as f32 / 20.0) * vec2(2.0, 6.0);
    view.camera.drag(middle, middle + step, zoom * 1.001);
}
