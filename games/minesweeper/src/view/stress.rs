//! The heaviest load, for `--bench`.

use super::camera::{Camera, MIN_TILE_SIZE};
use crate::board::Grid;
use crate::rules::{BoardSpec, Cover, Input, Minesweeper};
use shared::sim::math::{Vec2, vec2};
use shared::sim::{Rules, Setup};

pub const GRID: Grid = Grid::new(100, 100);
const MINES: usize = 2000;

/// The largest board, with all but its last rows cleared and flagged.
pub fn game() -> Minesweeper {
    let mut setup = Setup::new::<Minesweeper>("custom", 1);
    setup.content = BoardSpec::new(GRID, MINES)
        .map(|spec| spec.encode())
        .unwrap_or_default();
    let mut game = Minesweeper::start(&setup).expect("the board is valid");
    game.tick(Input::Open((0, 0)), &mut Vec::new());
    for cell in GRID.cells().take(GRID.area() * 9 / 10) {
        if game.field.layout.is_mine(cell) {
            game.field.toggle_flag(cell);
        } else if game.field.cover(cell) == Cover::Hidden {
            game.field.open(cell, &mut Vec::new());
        }
    }
    game
}

/// Pans round and round, at the smallest size that still draws each cell.
pub fn pan(camera: &mut Camera, center: Vec2, ticks: u32) {
    let zoom = MIN_TILE_SIZE / camera.cell_size();
    let step = Vec2::from_angle(ticks as f32 / 20.0) * vec2(2.0, 6.0);
    camera.drag(center, center + step, zoom * 1.001);
}
