//! Whether what the lessons say is so.

use super::examples::*;
use crate::board::Cell;
use crate::rules::academy::{Lesson, Puzzle};
use crate::rules::{Cover, Minefield};
use crate::solver::{CellState, Deducer, certainty};

fn marked(field: &Minefield, beat: &Beat, kinds: &[u8]) -> Vec<Cell> {
    let marks = beat.marks.bytes().filter(|&mark| mark != b' ');
    let cells = field.grid().cells().zip(marks);
    Vec::from_iter(cells.filter(|it| kinds.contains(&it.1)).map(|it| it.0))
}

/// What a reader knows who has read only these numbers.
fn reader(Puzzle { field, knows_total }: &Puzzle, read: &[Cell]) -> Deducer {
    let numbers = field.numbers().filter(|number| read.contains(&number.0));
    let mut deducer = Deducer::new(field.grid(), field.layout.mines().count(), numbers);
    deducer.knows_total = *knows_total;
    for cell in field.grid().cells().filter(|cell| !read.contains(cell)) {
        match field.cover(cell) {
            Cover::Open => deducer.set_state(cell, CellState::Safe),
            Cover::Flagged => deducer.set_state(cell, CellState::Mine),
            Cover::Hidden => {}
        }
    }
    deducer
}

/// Every way to lay mines under the covered cells that fits these numbers.
fn layouts(field: &Minefield, read: &[Cell]) -> Vec<Vec<Cell>> {
    let grid = field.grid();
    let hidden = Vec::from_iter(grid.cells().filter(|&it| field.cover(it) == Cover::Hidden));
    let layout = |bits: u32| {
        let mines = (0..).zip(&hidden).filter(|it| bits >> it.0 & 1 == 1);
        Vec::from_iter(mines.map(|it| *it.1))
    };
    let fits = |mines: &Vec<Cell>| {
        read.iter().all(|&number| {
            let is_mine = |it: &Cell| mines.contains(it) || field.cover(*it) == Cover::Flagged;
            let around = grid.neighbours(number).into_iter().filter(is_mine);
            around.count() == usize::from(field.layout.number(number))
        })
    };
    Vec::from_iter((0..1 << hidden.len()).map(layout).filter(fits))
}

#[test]
fn every_tick_flag_and_count_follows_from_the_numbers_ringed_so_far() {
    for lesson in Lesson::ALL {
        let example = Example::of(lesson);
        let puzzle = example.puzzle().unwrap();
        let field = &puzzle.field;
        assert!((3..=5).contains(&example.beats.len()));
        assert_eq!(puzzle.knows_total, lesson == Lesson::MineCount);
        let mut read = Vec::new();
        let mut has_a_safe_cell = false;
        for (index, beat) in example.beats.iter().enumerate() {
            let place = format!("{lesson:?}, beat {index}");
            let rows = Vec::from_iter(beat.marks.split(' ').map(str::len));
            assert_eq!(rows, vec![field.grid().width; field.grid().height]);
            let lit = marked(field, beat, &[LIT, REDUCED]);
            assert!(lit.iter().all(|&cell| field.cover(cell) == Cover::Open));
            read.extend(lit);
            let mut known = reader(&puzzle, &read);
            assert!(certainty::settle(&mut known));
            for cell in marked(field, beat, &[SAFE, OPENED]) {
                assert_eq!(known.state(cell), CellState::Safe, "{place}");
                has_a_safe_cell = true;
            }
            for cell in marked(field, beat, &[FLAG, FLAGGED]) {
                assert_eq!(known.state(cell), CellState::Mine, "{place}");
            }
            let fitting = layouts(field, &read);
            for group in [STRIPED, DOTTED].map(|kind| marked(field, beat, &[kind])) {
                let told = group.iter().filter(|&&it| field.layout.is_mine(it)).count();
                let within =
                    |mines: &Vec<Cell>| mines.iter().filter(|it| group.contains(it)).count();
                assert!(fitting.iter().all(|mines| within(mines) == told), "{place}");
            }
        }
        assert!(has_a_safe_cell, "{lesson:?}");
    }
}

#[test]
fn the_chain_takes_three_numbers_and_the_last_lesson_takes_the_count() {
    let safe_cells = |deducer: Deducer, field: &Minefield| {
        let covered = |cell: &Cell| field.cover(*cell) == Cover::Hidden;
        deducer.cells(CellState::Safe).filter(covered).count()
    };
    let everything = |puzzle: &Puzzle| Vec::from_iter(puzzle.field.numbers().map(|it| it.0));
    let chain = Example::of(Lesson::Chains).puzzle().unwrap();
    let mut by_pairs = reader(&chain, &everything(&chain));
    assert!(by_pairs.deduce(&mut Vec::new()).is_ok());
    assert_eq!(safe_cells(by_pairs, &chain.field), 0);

    let mut count = Example::of(Lesson::MineCount).puzzle().unwrap();
    count.knows_total = false;
    let mut untold = reader(&count, &everything(&count));
    assert!(certainty::settle(&mut untold));
    assert_eq!(safe_cells(untold, &count.field), 0);
}
