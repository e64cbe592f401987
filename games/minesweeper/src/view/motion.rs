//! When each cell's animation begins. The rules have already moved on; this only trails them.

use super::sounds;
use crate::rules::{Cell, Cover, Event, Minesweeper};
use shared::audio::Audio;
use shared::sim::Rules;
use shared::ui::Shake;

/// All in ticks. An opening spreads a cell in this time, but reaches its far end within the next.
const RIPPLE_STEP: f32 = 1.6;
const LONGEST_RIPPLE: f32 = 30.0;
/// From the mine that was hit to the next, between two others, and over them all.
const FIRST_FUSE: f32 = 16.0;
const FUSE: f32 = 6.0;
const LONGEST_CHAIN: f32 = 70.0;
/// No cell's own animation is longer.
const SETTLING: f32 = 45.0;
const LONG_AGO: f32 = -1000.0;

pub struct Motion {
    now: f32,
    changed_at: Vec<f32>,
    /// When the last animation begins.
    last_change: f32,
    /// A new board's tiles sweep in from this time.
    pub laid_at: f32,
    /// When the run ended, and on which cell.
    pub ending: (f32, Cell),
    /// When the last mine goes off.
    chain_ends_at: f32,
    /// A number whose chord was refused, and when.
    pub refused: (f32, Cell),
    pub counted_at: f32,
    pub shake: Shake,
}

impl Default for Motion {
    fn default() -> Self {
        Self {
            now: 0.0,
            changed_at: Vec::new(),
            last_change: LONG_AGO,
            laid_at: LONG_AGO,
            ending: (LONG_AGO, 0),
            chain_ends_at: LONG_AGO,
            refused: (LONG_AGO, 0),
            counted_at: LONG_AGO,
            shake: Shake::default(),
        }
    }
}

impl Motion {
    pub fn new(game: &Minesweeper) -> Self {
        let (grid, laid_at) = (
            game.plan.grid,
            if game.has_begun() { LONG_AGO } else { 0.0 },
        );
        let changed_at = grid.table(LONG_AGO, LONG_AGO);
        Self {
            changed_at,
            laid_at,
            last_change: laid_at,
            ending: (LONG_AGO, grid.cell(0, 0)),
            ..Self::default()
        }
    }

    pub fn tick(&mut self, audio: &mut Audio) {
        self.now += 1.0;
        self.shake.tick();
        let into_chain = self.now - self.ending.0 - FIRST_FUSE;
        if self.now <= self.chain_ends_at && into_chain >= 0.0 && into_chain % FUSE == 0.0 {
            audio.play(&sounds::POP);
        }
    }

    /// Ticks since `time`, `alpha` of a tick on.
    pub fn since(&self, time: f32, alpha: f32) -> f32 {
        self.now + alpha - time
    }

    /// The same since a cell changed. It is negative while the cell waits its turn.
    pub fn age(&self, cell: Cell, alpha: f32) -> f32 {
        self.since(self.changed_at[cell], alpha)
    }

    pub fn is_exploding(&self) -> bool {
        self.now < self.chain_ends_at
    }

    pub fn is_over(&self) -> bool {
        self.now > self.last_change + SETTLING
    }

    pub fn show(&mut self, game: &Minesweeper, event: Event) {
        self.last_change = self.last_change.max(self.now);
        match event {
            Event::Opened(clicked) => {
                self.ending.1 = clicked;
                self.spread(game, &game.just_opened, 0.0, RIPPLE_STEP, LONGEST_RIPPLE);
            }
            Event::Flagged(cell) | Event::Unflagged(cell) => {
                (self.changed_at[cell], self.counted_at) = (self.now, self.now);
            }
            Event::ChordRefused(cell) => self.refused = (self.now, cell),
            Event::HintAsked => {}
            Event::Won => {
                self.ending.0 = self.now;
                let planted = |&cell: &Cell| self.changed_at[cell] == self.now;
                let flags: Vec<Cell> = game.field.layout.mines().filter(planted).collect();
                self.spread(game, &flags, 6.0, 2.5, 40.0);
            }
            Event::Lost(hit) => self.set_off(game, hit),
        }
    }

    /// The others go off in turn, outwards, and then wrong flags are crossed out.
    fn set_off(&mut self, game: &Minesweeper, hit: Cell) {
        let field = &game.field;
        self.ending = (self.now, hit);
        self.shake.add(7.0);
        let mines: Vec<Cell> = field
            .layout
            .mines()
            .filter(|&cell| field.cover(cell) != Cover::Open)
            .collect();
        self.spread(game, &mines, FIRST_FUSE, FUSE, LONGEST_CHAIN);
        self.chain_ends_at = self.last_change;
        let wrong =
            |&cell: &Cell| field.cover(cell) == Cover::Flagged && !field.layout.is_mine(cell);
        let wrong: Vec<Cell> = game.plan.grid.cells().filter(wrong).collect();
        self.spread(game, &wrong, FIRST_FUSE, FUSE, LONGEST_CHAIN);
    }

    /// Starts `cells` after `delay`, and later by `step` for each cell from the last click.
    fn spread(&mut self, game: &Minesweeper, cells: &[Cell], delay: f32, step: f32, longest: f32) {
        let from = self.ending.1;
        let distance = |cell| ((game.plan.grid.apart(from, cell) as f32).sqrt() - 1.0).max(0.0);
        let farthest = cells.iter().map(|&cell| distance(cell)).fold(0.0, f32::max);
        let step = step.min(longest / farthest);
        for &cell in cells {
            self.changed_at[cell] = self.now + delay + distance(cell) * step;
        }
        self.last_change = self.last_change.max(self.now + delay + farthest * step);
    }
}
