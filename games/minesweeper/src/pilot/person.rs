//! A person at the board: they think, point, slip, miscount, and miss the harder deductions.

use super::choice::{cells_to_open, first_click};
use crate::board::{Cell, Grid};
use crate::rules::{Cover, Input, Minesweeper, Phase};
use crate::solver::{CellState, Deducer};
use shared::sim::{Human, Skill, seconds};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Open,
    Flag,
    Unflag,
    Chord,
}

pub struct Person {
    human: Human,
    pointer: Cell,
    /// The moves that one deduction gave, from the last to the next.
    planned: Vec<(Action, Cell)>,
    /// Until the next of them is made.
    busy_ticks: u32,
}

impl Person {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self {
            human: Human::new(skill, seed),
            pointer: 0,
            planned: Vec::new(),
            busy_ticks: 0,
        }
    }

    pub fn steer(&mut self, game: &Minesweeper) -> Input {
        let grid = game.spec.grid;
        self.human.tick();
        if game.phase == Phase::Ready {
            let (column, row) = first_click(grid);
            self.pointer = grid.cell(column, row);
            return Input::Open((column, row));
        }
        if game.phase != Phase::Playing || self.human.is_lapsing() {
            return Input::Wait;
        }
        self.planned.retain(|&(action, cell)| {
            action != Action::Open || game.field.cover(cell) == Cover::Hidden
        });
        if self.planned.is_empty() {
            let thought = self.think(game) * self.human.random.between(0.5, 1.5);
            self.busy_ticks = self.human.skill.reaction() + seconds(thought);
        }
        let Some(&(action, target)) = self.planned.last() else {
            return Input::Wait;
        };
        if self.pointer != target {
            // Fitts's law: the time grows with the logarithm of the distance.
            let doublings = (1 + grid.distance_squared(self.pointer, target)).ilog2();
            self.busy_ticks += seconds(self.human.skill.pick(0.2, 0.09, 0.0)) * (2 + doublings) / 2;
            self.pointer = target;
        }
        if self.busy_ticks > 0 {
            self.busy_ticks -= 1;
            return Input::Wait;
        }
        self.planned.pop();
        self.click(action, game)
    }

    /// Now and then a click lands on the next cell. A stray flag is seen at once, and taken back.
    fn click(&mut self, action: Action, game: &Minesweeper) -> Input {
        let grid = game.spec.grid;
        let target = grid.coords(self.pointer);
        // An average player's wobble is half a novice's, so these are 0.16 cells and 0.15.
        let spread = self.human.skill.pick(0.16, 0.3, 0.0);
        let [right, down] = [0, 1].map(|axis| (self.human.wobble(axis) * spread).round() as isize);
        let landed = grid
            .checked_cell(
                target.0.wrapping_add_signed(right),
                target.1.wrapping_add_signed(down),
            )
            .filter(|&cell| cell != self.pointer && action != Action::Unflag);
        if let Some(cell) = landed {
            self.planned.clear();
            if action == Action::Flag && game.field.cover(cell) == Cover::Hidden {
                self.planned.push((Action::Unflag, cell));
            }
        }
        let coords = landed.map_or(target, |cell| grid.coords(cell));
        match action {
            Action::Open => Input::Open(coords),
            Action::Flag | Action::Unflag => Input::Flag(coords),
            Action::Chord => Input::Chord(coords),
        }
    }

    /// Plans the simplest moves that they see. Returns the seconds that it usually takes them.
    fn think(&mut self, game: &Minesweeper) -> f32 {
        let grid = game.spec.grid;
        let skill = self.human.skill;
        let glance = skill.pick(1.3, 0.35, 0.0);
        let mut deducer = Deducer::new(grid, game.spec.mines, game.field.numbers());
        for cell in grid.cells() {
            if game.field.cover(cell) == Cover::Flagged {
                deducer.set_state(cell, CellState::Mine);
            }
        }
        // Nearest first. The standard sort would add 2 KB to the web's zip.
        let distance = |cell| grid.distance_squared(cell, self.pointer);
        let mut clues = Vec::new();
        for cell in deducer.clues() {
            let place = clues.partition_point(|&other| distance(other) <= distance(cell));
            clues.insert(place, cell);
        }
        let random = &mut self.human.random;
        if random.chance(skill.pick(0.015, 0.004, 0.0))
            && let Some(&number) = clues.first()
        {
            // They miscount the nearest number, and take it to have all its mines.
            let cell = deducer.neighbours(number, CellState::Unknown).next();
            self.planned.extend(cell.map(|cell| (Action::Open, cell)));
            return glance;
        }
        let single = clues.iter().find_map(|&cell| deducer.single_rule(cell));
        // Each number that is part of a pattern is one more chance to notice it.
        let pair = || {
            let mut patterns = clues.iter().filter_map(|&cell| deducer.pair_rule(cell));
            patterns.find(|_| random.chance(skill.pick(0.15, 0.8, 1.0)))
        };
        let Some(deduction) = single.or_else(pair) else {
            let sees_further = random.chance(skill.pick(0.0, 0.4, 1.0));
            let cell = if sees_further {
                cells_to_open(&mut deducer).pop()
            } else {
                least_risky(&deducer, grid, self.pointer)
            };
            self.planned.extend(cell.map(|cell| (Action::Open, cell)));
            return skill.pick(8.0, 6.0, 0.0);
        };
        let number = deduction.numbers[0];
        if single.is_some() && deduction.safe.count() > 1 && skill != Skill::Novice {
            self.planned.push((Action::Chord, number));
        } else {
            for (action, mask) in [
                (Action::Open, deduction.safe),
                (Action::Flag, deduction.mines),
            ] {
                self.planned
                    .extend(mask.cells(grid, number).map(|cell| (action, cell)));
            }
        }
        match single {
            Some(_) => glance,
            None => skill.pick(6.0, 2.0, 0.0),
        }
    }
}

/// A guess by eye: a cell is as risky as its worst number makes it, or else as the whole board.
fn least_risky(deducer: &Deducer, grid: Grid, near: Cell) -> Option<Cell> {
    let percent = |mines: isize, cells: usize| mines * 100 / cells as isize;
    deducer.cells(CellState::Unknown).min_by_key(|&cell| {
        let risks = deducer.neighbours(cell, CellState::Open).map(|number| {
            percent(
                deducer.mines_needed(number).into(),
                deducer.unknown_count(number).into(),
            )
        });
        let risk = risks
            .max()
            .unwrap_or(percent(deducer.mines_left, deducer.unknown));
        (risk, grid.distance_squared(cell, near))
    })
}
