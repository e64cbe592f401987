//! The frontier (the unknown cells that touch a number), grouped and ordered for the sweep.
//!
//! The sweep's state is how many mines each half-finished number still needs, so this order
//! finishes numbers as soon as it can.

use super::{CellState, Deducer};
use crate::board::Cell;
use std::ops::RangeInclusive;

/// The mines that each half-finished number still needs, in slots of four bits.
pub type PackedNeeds = u128;
const SLOTS: u32 = PackedNeeds::BITS / 4;

/// Cells that touch the same numbers, and so have the same chance.
pub struct Group {
    cells: [u16; 8],
    pub size: u8,
    /// One of its numbers, to name in an error.
    pub number: Cell,
    /// No number joins it to an earlier group.
    pub starts_component: bool,
    /// The needs of the numbers that it is the first to touch.
    pub new_needs: PackedNeeds,
    /// What one mine in it subtracts from the needs.
    pub one_mine: PackedNeeds,
    links: [Link; 8],
    link_count: u8,
}

/// Ties a group to one of its numbers.
#[derive(Clone, Copy, Default)]
struct Link {
    /// The lowest bit of the number's slot.
    shift: u8,
    /// The number's cells that come in later groups.
    cells_left: u8,
}

impl Group {
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells[..self.size.into()]
            .iter()
            .map(|&cell| cell.into())
    }

    /// How many mines it can hold and leave every need satisfiable.
    pub fn possible_mines(&self, needs: PackedNeeds) -> RangeInclusive<u8> {
        let mut min = 0;
        let mut max = self.size;
        for &Link { shift, cells_left } in &self.links[..self.link_count.into()] {
            let mines_needed = (needs >> shift) as u8 & 15;
            min = min.max(mines_needed.saturating_sub(cells_left));
            max = max.min(mines_needed);
        }
        min..=max
    }
}

/// What the builder has done with a cell so far.
#[derive(Clone, Copy, Default)]
struct Visit {
    /// An unknown cell is in a group; a number has been given a slot.
    reached: bool,
    slot: u8,
    /// A number's unknown neighbours that are in no group yet.
    cells_left: u8,
}

/// `None` if more numbers are half-finished at once than there are slots.
pub fn groups(deducer: &Deducer) -> Option<Vec<Group>> {
    let mut builder = GroupBuilder {
        deducer,
        visits: vec![Visit::default(); deducer.grid.padded_len()],
        unfinished: Vec::new(),
        slots_in_use: 0,
        groups: Vec::with_capacity(64),
    };
    for start in deducer.clues() {
        let mut next = Some(start).filter(|&start| !builder.visits[start].reached);
        while let Some(number) = next {
            builder.finish(number)?;
            let unfinished = builder.unfinished.iter().copied();
            next = unfinished.min_by_key(|&number| builder.visits[number].cells_left);
        }
    }
    Some(builder.groups)
}

struct GroupBuilder<'a> {
    deducer: &'a Deducer,
    visits: Vec<Visit>,
    unfinished: Vec<Cell>,
    slots_in_use: u32,
    groups: Vec<Group>,
}

impl GroupBuilder<'_> {
    /// Groups the rest of a number's cells.
    fn finish(&mut self, number: Cell) -> Option<()> {
        let deducer = self.deducer;
        let mut rest = [(0, [0; 8]); 8];
        let mut count = 0;
        for cell in deducer.neighbours(number, CellState::Unknown) {
            if !std::mem::replace(&mut self.visits[cell].reached, true) {
                let numbers = &mut rest[count].1;
                for (index, number) in deducer.neighbours(cell, CellState::Open).enumerate() {
                    numbers[index] = number as u16;
                }
                rest[count].0 = cell as u16;
                count += 1;
            }
        }
        for (index, (_, numbers)) in rest[..count].iter().enumerate() {
            if rest[..index].iter().all(|earlier| earlier.1 != *numbers) {
                let alike = rest[index..count]
                    .iter()
                    .filter(|other| other.1 == *numbers);
                self.add_group(alike.map(|other| other.0), numbers)?;
            }
        }
        Some(())
    }

    /// `numbers` is padded with zeros. Cell 0 is in the margin, so it is never a number.
    fn add_group(&mut self, cells: impl Iterator<Item = u16>, numbers: &[u16; 8]) -> Option<()> {
        let mut group = Group {
            cells: [0; 8],
            size: 0,
            number: numbers[0].into(),
            starts_component: self.unfinished.is_empty(),
            new_needs: 0,
            one_mine: 0,
            links: [Link::default(); 8],
            link_count: 0,
        };
        for cell in cells {
            group.cells[usize::from(group.size)] = cell;
            group.size += 1;
        }
        let mut freed = 0;
        for number in numbers
            .iter()
            .map(|&number| Cell::from(number))
            .take_while(|&n| n != 0)
        {
            let visit = &mut self.visits[number];
            if !visit.reached {
                let slot = Some(self.slots_in_use.trailing_ones()).filter(|&slot| slot < SLOTS)?;
                self.slots_in_use |= 1 << slot;
                let cells_left = self.deducer.unknown_count(number);
                *visit = Visit {
                    reached: true,
                    slot: slot as u8,
                    cells_left,
                };
                group.new_needs |= (self.deducer.mines_needed(number) as PackedNeeds) << (slot * 4);
                self.unfinished.push(number);
            }
            visit.cells_left -= group.size;
            group.one_mine |= 1 << (visit.slot * 4);
            group.links[usize::from(group.link_count)] = Link {
                shift: visit.slot * 4,
                cells_left: visit.cells_left,
            };
            group.link_count += 1;
            if visit.cells_left == 0 {
                freed |= 1 << visit.slot;
                self.unfinished.retain(|&other| other != number);
            }
        }
        self.slots_in_use &= !freed;
        self.groups.push(group);
        Some(())
    }
}
