use super::*;
use crate::board::{Cell, Grid, MineLayout};
use crate::rules::Minefield;
use shared::sim::Random;

pub(super) type Numbers = Vec<(Cell, u8)>;

fn chances(grid: Grid, mines: usize, numbers: &Numbers) -> Result<Vec<f64>, CountError> {
    let mut deducer = Deducer::new(grid, mines, numbers.iter().copied());
    deducer
        .deduce(&mut Vec::new())
        .map_err(CountError::Contradiction)?;
    Ok(LayoutCounter::new(&deducer, 64 << 20)?
        .probabilities()?
        .per_cell(&deducer))
}

/// Every layout that fits `numbers`, as a bit for each of the `hidden` cells.
pub(super) fn brute_force(
    grid: Grid,
    hidden: &[Cell],
    mines: Option<usize>,
    numbers: &[(Cell, u8)],
) -> Vec<u32> {
    let touching = |cell| {
        (0..hidden.len())
            .filter(|&index| grid.distance_squared(cell, hidden[index]) <= 2)
            .map(|index| 1 << index)
            .sum()
    };
    let sums: Vec<(u32, u32)> = numbers
        .iter()
        .map(|&(cell, number)| (touching(cell), number.into()))
        .collect();
    let counted = |layout: &u32| mines.is_none_or(|mines| layout.count_ones() as usize == mines);
    (0..1 << hidden.len())
        .filter(counted)
        .filter(|layout| {
            sums.iter()
                .all(|(set, sum)| (layout & set).count_ones() == *sum)
        })
        .collect()
}

/// A small board with some safe cells open, and at most 15 hidden.
pub(super) fn position(random: &mut Random) -> (MineLayout, Numbers, Vec<Cell>) {
    let grid = Grid::new(1 + random.below(7) as usize, 2 + random.below(3) as usize);
    let mines = random.below(grid.area() as u32 / 2 + 1) as usize;
    let layout = MineLayout::random(grid, mines, &mut grid.cells().collect::<Vec<_>>(), random);
    let mut hidden: Vec<Cell> = grid.cells().collect();
    let mut numbers = Numbers::new();
    while hidden.len() > 15 || (hidden.len() > mines + 1 && random.chance(0.6)) {
        let index = random.below(hidden.len() as u32) as usize;
        if !layout.is_mine(hidden[index]) {
            let cell = hidden.remove(index);
            numbers.push((cell, layout.number(cell)));
        }
    }
    (layout, numbers, hidden)
}

#[test]
fn chances_and_contradictions_match_brute_force() {
    let mut random = Random::new(1);
    let mut contradictions = 0;
    for round in 0..4000 {
        let (layout, mut numbers, hidden) = position(&mut random);
        let grid = layout.grid;
        let mut mines = layout.mines().count();
        match (round % 4, numbers.first_mut()) {
            (0, Some(number)) => number.1 = random.below(5) as u8,
            (1, _) => mines = random.below(12) as usize,
            _ => {}
        }
        let layouts = brute_force(grid, &hidden, Some(mines), &numbers);
        let Ok(chances) = chances(grid, mines, &numbers) else {
            assert_eq!(layouts, [0; 0], "round {round}");
            contradictions += 1;
            continue;
        };
        assert!(!layouts.is_empty(), "round {round}");
        for (index, &cell) in hidden.iter().enumerate() {
            let exact = layouts
                .iter()
                .filter(|&layout| layout >> index & 1 == 1)
                .count() as f64
                / layouts.len() as f64;
            let allowed = if exact.fract() == 0.0 { 0.0 } else { 1e-12 };
            assert!(
                (chances[cell] - exact).abs() <= allowed,
                "round {round}: {} for {exact}",
                chances[cell]
            );
        }
    }
    assert!((500..1500).contains(&contradictions), "{contradictions}");
}

/// A 100x100 board with 2,200 mines, on which `clicks` safe cells have been opened at random.
pub(super) fn large(clicks: usize) -> Minefield {
    let grid = Grid::new(100, 100);
    let mut random = Random::new(5);
    let mut cells: Vec<Cell> = grid.cells().collect();
    let mut field = Minefield::new(MineLayout::random(grid, 2200, &mut cells, &mut random));
    for _ in 0..clicks {
        field.open(cells[2200 + random.below(7800) as usize], &mut Vec::new());
    }
    field
}

#[test]
fn on_the_largest_board_the_chances_add_up_to_its_mines_and_come_in_slices() {
    let field = large(500);
    let chances = chances(field.grid(), 2200, &field.numbers().collect()).unwrap();
    assert!((chances.iter().sum::<f64>() - 2200.0).abs() < 1e-6);
    for cell in field.grid().cells() {
        assert_ne!(
            chances[cell],
            if field.layout.is_mine(cell) { 0.0 } else { 1.0 }
        );
    }
    let mut deducer = Deducer::new(field.grid(), 2200, field.numbers());
    deducer.deduce(&mut Vec::new()).unwrap();
    let mut counter = LayoutCounter::new(&deducer, 64 << 20).unwrap();
    assert!((1..).find(|_| counter.advance(10_000).unwrap()) > Some(10));
    assert_eq!(counter.probabilities().unwrap().per_cell(&deducer), chances);
}

#[test]
fn a_lattice_of_numbers_is_refused_as_too_complex() {
    let grid = Grid::new(99, 99);
    let odd = |&cell: &Cell| grid.coords(cell).0 % 2 == 1 && grid.coords(cell).1 % 2 == 1;
    let numbers = grid.cells().filter(odd).map(|cell| (cell, 3)).collect();
    assert_eq!(chances(grid, 2800, &numbers), Err(CountError::TooComplex));
}
