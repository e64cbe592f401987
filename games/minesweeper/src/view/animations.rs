//! When each cell's animation begins, in ticks. The rules change at once, and the view trails them.

use super::sounds;
use crate::board::{Cell, Grid};
use crate::rules::{Cover, Event, Minesweeper};
use shared::audio::Audio;
use shared::sim::Rules;
use shared::sim::math::progress;
use shared::ui::Shake;

/// Ticks for an opening to spread by one cell. A large one goes faster, to end within the maximum.
const RIPPLE_STEP: f32 = 1.6;
const MAX_RIPPLE_TICKS: f32 = 30.0;
/// After a loss: the delay before the second mine explodes, between later ones, and in all.
const FIRST_FUSE: f32 = 16.0;
const FUSE: f32 = 6.0;
const MAX_CHAIN_TICKS: f32 = 70.0;
/// No cell's own animation is longer.
const MAX_CELL_TICKS: f32 = 45.0;
/// After a win: the delay before the meadow begins, its time to cross the board, and each cell's.
const BLOOM_DELAY: f32 = 12.0;
const BLOOM_SPREAD: f32 = 62.0;
const BLOOM_TICKS: f32 = 40.0;
const LONG_AGO: f32 = -1000.0;

pub struct Animations {
    now: f32,
    changed_at: Vec<f32>,
    /// When the last animation begins.
    last_change: f32,
    /// A new board's tiles sweep in from this time.
    pub intro_at: f32,
    /// When the run ended.
    pub ended_at: f32,
    /// The cell that waves spread from: the last one clicked, or the mine that was hit.
    pub origin: Cell,
    pub last_move: Option<Cell>,
    /// When the last mine goes off.
    chain_ends_at: f32,
    /// When a chord was last refused, and on which number.
    pub refused_at: f32,
    pub refused_cell: Cell,
    /// When a move in the Academy was last a mistake.
    pub mistake_at: f32,
    pub flag_changed_at: f32,
    pub shake: Shake,
}

impl Default for Animations {
    fn default() -> Self {
        Self {
            now: 0.0,
            changed_at: Vec::new(),
            last_change: LONG_AGO,
            intro_at: LONG_AGO,
            ended_at: LONG_AGO,
            origin: 0,
            last_move: None,
            chain_ends_at: LONG_AGO,
            refused_at: LONG_AGO,
            refused_cell: 0,
            mistake_at: LONG_AGO,
            flag_changed_at: LONG_AGO,
            shake: Shake::default(),
        }
    }
}

impl Animations {
    pub fn new(game: &Minesweeper) -> Self {
        let grid = game.spec.grid;
        let intro_at = if game.has_begun() { LONG_AGO } else { 0.0 };
        let changed_at = grid.padded_vec(LONG_AGO, LONG_AGO);
        Self {
            changed_at,
            intro_at,
            last_change: intro_at,
            origin: grid.cell(0, 0),
            ..Self::default()
        }
    }

    pub fn tick(&mut self, audio: &mut Audio) {
        self.now += 1.0;
        self.shake.tick();
        let into_chain = self.now - self.ended_at - FIRST_FUSE;
        if self.now <= self.chain_ends_at && into_chain >= 0.0 && into_chain % FUSE == 0.0 {
            audio.play(&sounds::POP);
        }
    }

    /// Ticks since `time`, including the frame's fraction `alpha`.
    pub fn since(&self, time: f32, alpha: f32) -> f32 {
        self.now + alpha - time
    }

    /// Ticks since a cell changed. It is negative until a wave reaches the cell.
    pub fn age(&self, cell: Cell, alpha: f32) -> f32 {
        self.since(self.changed_at[cell], alpha)
    }

    /// How far a won board's cell has turned into meadow, from 0 to 1. With no cell, there is no wave.
    pub fn bloom(&self, grid: Grid, cell: Option<Cell>, alpha: f32) -> f32 {
        let age = self.since(self.ended_at, alpha) - BLOOM_DELAY;
        let Some(cell) = cell.filter(|_| age < BLOOM_SPREAD + BLOOM_TICKS) else {
            return progress(age, 0.0, BLOOM_SPREAD + BLOOM_TICKS);
        };
        let across = (grid.width.pow(2) + grid.height.pow(2)) as f32;
        let along = (grid.distance_squared(self.origin, cell) as f32 / across).sqrt();
        progress(age - along * BLOOM_SPREAD, 0.0, BLOOM_TICKS)
    }

    pub fn is_exploding(&self) -> bool {
        self.now < self.chain_ends_at
    }

    pub fn is_idle(&self) -> bool {
        self.now > self.last_change + MAX_CELL_TICKS
    }

    pub fn on_event(&mut self, game: &Minesweeper, event: Event) {
        self.last_change = self.last_change.max(self.now);
        match event {
            Event::Opened(clicked) => {
                self.origin = clicked;
                self.last_move = Some(clicked);
                self.schedule_wave(game, &game.just_opened, 0.0, RIPPLE_STEP, MAX_RIPPLE_TICKS);
            }
            Event::Flagged(cell) | Event::Unflagged(cell) => {
                self.changed_at[cell] = self.now;
                self.flag_changed_at = self.now;
                self.last_move = Some(cell);
                // A flag can be a puzzle's last move.
                if game.exercise.is_some() {
                    self.origin = cell;
                }
            }
            Event::Questioned(cell) if game.field.is_questioned(cell) => {
                self.changed_at[cell] = self.now
            }
            Event::ChordRefused(cell) => {
                self.refused_at = self.now;
                self.refused_cell = cell;
            }
            Event::Mistake(_) => self.mistake_at = self.now,
            Event::HintAsked | Event::Questioned(_) => {}
            Event::Won => {
                self.ended_at = self.now;
                self.last_change = self.now + BLOOM_DELAY + BLOOM_SPREAD;
            }
            Event::Lost(hit) => self.start_chain_reaction(game, hit),
        }
    }

    /// The other mines explode in turn, outwards, and wrong flags are crossed out.
    fn start_chain_reaction(&mut self, game: &Minesweeper, hit: Cell) {
        let field = &game.field;
        self.ended_at = self.now;
        self.origin = hit;
        self.shake.add(7.0);
        let mines: Vec<Cell> = field
            .layout
            .mines()
            .filter(|&cell| field.cover(cell) != Cover::Open)
            .collect();
        self.schedule_wave(game, &mines, FIRST_FUSE, FUSE, MAX_CHAIN_TICKS);
        self.chain_ends_at = self.last_change;
        let wrong =
            |&cell: &Cell| field.cover(cell) == Cover::Flagged && !field.layout.is_mine(cell);
        let wrong: Vec<Cell> = game.spec.grid.cells().filter(wrong).collect();
        self.schedule_wave(game, &wrong, FIRST_FUSE, FUSE, MAX_CHAIN_TICKS);
    }

    /// Starts `cells` after `delay`, plus `step` for each cell of distance from the origin.
    fn schedule_wave(
        &mut self,
        game: &Minesweeper,
        cells: &[Cell],
        delay: f32,
        step: f32,
        max_ticks: f32,
    ) {
        let from = self.origin;
        let distance =
            |cell| ((game.spec.grid.distance_squared(from, cell) as f32).sqrt() - 1.0).max(0.0);
        let farthest = cells.iter().map(|&cell| distance(cell)).fold(0.0, f32::max);
        let step = step.min(max_ticks / farthest);
        for &cell in cells {
            self.changed_at[cell] = self.now + delay + distance(cell) * step;
        }
        self.last_change = self.last_change.max(self.now + delay + farthest * step);
    }
}
