//! The unknown cells that touch a number, in the order in which a census sweeps them.
//!
//! A sweep must remember what each half-finished number still owes, so the order finishes numbers
//! as soon as it can. The debts are packed into one integer, four bits to a slot.

use super::{Fact, Logic};
use crate::rules::Cell;
use std::ops::RangeInclusive;

pub type Debts = u128;
const SLOTS: u32 = Debts::BITS / 4;

/// Cells that touch the same numbers, and so have the same chance.
pub struct Group {
    cells: [u16; 8],
    pub size: u8,
    /// One of its numbers, to name in an error.
    pub number: Cell,
    /// No number joins it to an earlier group.
    pub starts_island: bool,
    /// The debts of the numbers that it is the first to touch.
    pub new_debts: Debts,
    /// What one mine in it pays off.
    pub payment: Debts,
    /// For each of its numbers, the slot's lowest bit and the cells that come in later groups.
    links: [(u8, u8); 8],
    link_count: u8,
}

impl Group {
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells[..self.size.into()]
            .iter()
            .map(|&cell| cell.into())
    }

    /// The mines that it can hold and leave every debt payable.
    pub fn possible_mines(&self, debts: Debts) -> RangeInclusive<u8> {
        let (mut least, mut most) = (0, self.size);
        for &(shift, room) in &self.links[..self.link_count.into()] {
            let owed = (debts >> shift) as u8 & 15;
            (least, most) = (least.max(owed.saturating_sub(room)), most.min(owed));
        }
        least..=most
    }
}

/// What the sweep has made of a cell so far.
#[derive(Clone, Copy, Default)]
struct Progress {
    /// An unknown cell is in a group; a number has been given a slot.
    reached: bool,
    slot: u8,
    /// A number's unknown neighbours that are in no group yet.
    room: u8,
}

/// `None` if more numbers are half-finished at once than there are slots.
pub fn groups(logic: &Logic) -> Option<Vec<Group>> {
    let mut sweep = Sweep {
        logic,
        progress: vec![Progress::default(); logic.grid.slots()],
        unfinished: Vec::new(),
        slots_in_use: 0,
        groups: Vec::with_capacity(64),
    };
    for seed in logic.clues() {
        let mut next = Some(seed).filter(|&seed| !sweep.progress[seed].reached);
        while let Some(number) = next {
            sweep.finish(number)?;
            let unfinished = sweep.unfinished.iter().copied();
            next = unfinished.min_by_key(|&number| sweep.progress[number].room);
        }
    }
    Some(sweep.groups)
}

struct Sweep<'a> {
    logic: &'a Logic,
    progress: Vec<Progress>,
    unfinished: Vec<Cell>,
    slots_in_use: u32,
    groups: Vec<Group>,
}

impl Sweep<'_> {
    /// Groups the rest of a number's cells.
    fn finish(&mut self, number: Cell) -> Option<()> {
        let logic = self.logic;
        let (mut rest, mut count) = ([(0, [0; 8]); 8], 0);
        for cell in logic.neighbours(number, Fact::Unknown) {
            if !std::mem::replace(&mut self.progress[cell].reached, true) {
                let numbers = &mut rest[count].1;
                for (index, number) in logic.neighbours(cell, Fact::Open).enumerate() {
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

    /// `numbers` is padded with zeros, which is a slot of the margin.
    fn add_group(&mut self, cells: impl Iterator<Item = u16>, numbers: &[u16; 8]) -> Option<()> {
        let mut group = Group {
            cells: [0; 8],
            size: 0,
            number: numbers[0].into(),
            starts_island: self.unfinished.is_empty(),
            new_debts: 0,
            payment: 0,
            links: [(0, 0); 8],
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
            let progress = &mut self.progress[number];
            if !progress.reached {
                let slot = Some(self.slots_in_use.trailing_ones()).filter(|&slot| slot < SLOTS)?;
                self.slots_in_use |= 1 << slot;
                let room = self.logic.unknown_around(number);
                *progress = Progress {
                    reached: true,
                    slot: slot as u8,
                    room,
                };
                group.new_debts |= (self.logic.owed(number) as Debts) << (slot * 4);
                self.unfinished.push(number);
            }
            progress.room -= group.size;
            group.payment |= 1 << (progress.slot * 4);
            group.links[usize::from(group.link_count)] = (progress.slot * 4, progress.room);
            group.link_count += 1;
            if progress.room == 0 {
                freed |= 1 << progress.slot;
                self.unfinished.retain(|&other| other != number);
            }
        }
        self.slots_in_use &= !freed;
        self.groups.push(group);
        Some(())
    }
}
