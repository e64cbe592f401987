use super::*;
use crate::board::{Grid, MineLayout};
use crate::solver::tests::{Numbers, brute_force, large, position};
use shared::sim::Random;

/// A position, and every layout that fits it, as a bit for each hidden cell.
struct Judge {
    grid: Grid,
    numbers: Numbers,
    hidden: Vec<Cell>,
    mines: usize,
    flags: u32,
    by_numbers: Vec<u32>,
    /// With the count of mines too, if the player is told it.
    layouts: Vec<u32>,
}

/// What the steps so far have told the player.
#[derive(Default)]
struct Told {
    mines: u32,
    /// Groups, with the fewest mines that each holds and the most.
    groups: Vec<(u32, u32, u32)>,
    pretend: u32,
    ruled_out: u32,
    /// The mine and the safe cell that were supposed, and whether that has proved absurd.
    supposed: (u32, u32),
    is_absurd: bool,
}

impl Told {
    /// Uses them up. They must share no cell.
    fn sum_of_groups(&mut self) -> (u32, u32, u32) {
        self.groups.drain(..).fold((0, 0, 0), |sum, group| {
            assert_eq!(sum.0 & group.0, 0);
            (sum.0 | group.0, sum.1 + group.1, sum.2 + group.2)
        })
    }
}

impl Judge {
    fn bits(&self, cells: &[Cell]) -> u32 {
        let place = |cell| self.hidden.iter().position(|it| it == cell);
        let bit = |cell| 1 << place(cell).expect("it is hidden");
        cells.iter().map(bit).sum()
    }

    fn always_mines(&self) -> u32 {
        self.layouts.iter().fold(!0, |all, layout| all & layout)
    }

    fn always_safe(&self, layouts: &[u32]) -> u32 {
        let all = self.bits(&self.hidden);
        layouts.iter().fold(all, |safe, layout| safe & !layout)
    }

    /// A step must follow from the cells that it lights, and from what was told before it.
    fn check(&self, step: &Step, told: &mut Told) {
        let [known, group, safe, mines, pretend, ruled_out, wrong] = [
            Role::Known,
            Role::Group,
            Role::Safe,
            Role::Mine,
            Role::Pretend,
            Role::RuledOut,
            Role::WrongFlag,
        ]
        .map(|role| self.bits(&step.cells_of(role)));
        let count = step.count as u32;
        let given = told.mines | (self.flags & self.always_mines());
        assert_eq!(known & !given, 0, "a mine is known without a reason");
        assert_eq!(mines & !self.always_mines(), 0);
        assert_eq!((safe | wrong) & !self.always_safe(&self.layouts), 0);

        let mut lit = self.numbers.clone();
        lit.retain(|number| step.cells_of(Role::Number).contains(&number.0));
        for mine in step.cells_of(Role::Known) {
            let touches = |it: &(Cell, u8)| self.grid.distance_squared(it.0, mine) <= 2;
            assert!(step.claim == Claim::Left || lit.iter().any(touches));
        }
        let mut local = brute_force(self.grid, &self.hidden, None, &lit);
        local.retain(|layout| layout & known == known);
        let held = |layout: &u32| (layout & group).count_ones();
        let settles = |layout: &u32| layout & safe == 0 && layout & mines == mines;
        let has_pretend = |layout: &u32| layout & pretend == pretend;
        let has_ruled_out = |layout: &u32| layout & ruled_out == 0;
        let is_supposed = |layout: &u32| has_pretend(layout) && has_ruled_out(layout);
        let left = self.mines as u32 - known.count_ones();
        let is_true = match step.claim {
            Claim::Tight | Claim::Full => local.iter().all(settles),
            Claim::Holds | Claim::HoldsAtMost | Claim::HoldsAtLeast => {
                let (fewest, most) = match step.claim {
                    Claim::HoldsAtMost => (0, count),
                    Claim::HoldsAtLeast => (count, group.count_ones()),
                    _ => (count, count),
                };
                told.groups.push((group, fewest, most));
                local.iter().all(|it| (fewest..=most).contains(&held(it)))
            }
            Claim::Gets | Claim::GetsAtMost | Claim::Filled => {
                let (cells, fewest, most) = told.sum_of_groups();
                local.retain(|it| (fewest..=most).contains(&held(it)));
                let is_counted = match step.claim {
                    Claim::GetsAtMost => count == most,
                    Claim::Filled => count == fewest,
                    _ => (count, count) == (fewest, most),
                };
                cells == group && is_counted && local.iter().all(settles)
            }
            Claim::Suppose => {
                told.supposed = (pretend, ruled_out);
                (pretend | ruled_out).count_ones() == 1
            }
            Claim::ThenFull | Claim::TooMany => {
                local.retain(has_pretend);
                pretend & !told.pretend == 0 && local.iter().all(has_ruled_out)
            }
            Claim::ThenTight | Claim::TooFew => {
                local.retain(has_ruled_out);
                ruled_out & !told.ruled_out == 0 && local.iter().all(has_pretend)
            }
            Claim::Tangle => !local.iter().any(is_supposed),
            Claim::LongChain => !self.by_numbers.iter().any(is_supposed),
            Claim::NoFit => !self.layouts.iter().any(is_supposed),
            Claim::Therefore => told.is_absurd && told.supposed == (safe, mines),
            Claim::Left => count == left,
            Claim::Rest => told.sum_of_groups() == (group, count, count),
            Claim::Proved => mines != 0,
            Claim::WrongFlag => wrong != 0 && wrong & !self.flags == 0,
            Claim::Missed | Claim::Misled => false,
        };
        assert!(is_true, "{step:?}");
        told.is_absurd = match step.claim {
            Claim::TooMany | Claim::TooFew => local.is_empty(),
            claim => matches!(claim, Claim::Tangle | Claim::LongChain | Claim::NoFit),
        };
        told.mines |= mines;
        told.pretend |= pretend;
        told.ruled_out |= ruled_out;
    }

    fn check_all(&self, advice: &Advice) {
        let any_safe = self.always_safe(&self.layouts) != 0;
        let Advice::Certain(steps) = advice else {
            return assert!(!any_safe && self.always_mines() & !self.flags == 0);
        };
        let mut told = Told::default();
        steps.iter().for_each(|step| self.check(step, &mut told));
        let last = steps.iter().rfind(|it| it.claim != Claim::WrongFlag);
        let [safe, mines] =
            [Role::Safe, Role::Mine].map(|it| self.bits(&last.unwrap().cells_of(it)));
        assert_eq!(safe != 0, any_safe, "it opens a cell if it can");
        assert_ne!(safe | (mines & !self.flags), 0);
        let has_wrong_flag = steps.last().unwrap().claim == Claim::WrongFlag;
        assert_eq!(has_wrong_flag, safe & self.flags != 0);
        if steps.iter().any(|step| step.claim == Claim::Left) {
            let fails = |layout: &u32| layout & safe != 0 || layout & mines != mines;
            assert!(
                self.by_numbers.iter().any(fails),
                "the count was not needed"
            );
        }
    }
}

fn flags_on(grid: Grid, cells: &[Cell]) -> Vec<bool> {
    let mut flags = grid.padded_vec(false, false);
    cells.iter().for_each(|&cell| flags[cell] = true);
    flags
}

/// Flags are few or many, and right or at random. In every third round they are known mines, as in
/// the Academy, and half of those tell no count.
fn advise(round: u32, random: &mut Random) -> (Judge, Advice) {
    let (layout, numbers, hidden): (MineLayout, _, _) = position(random);
    let grid = layout.grid;
    let mines = layout.mines().count();
    let is_academy = round.is_multiple_of(3);
    let mut flagged = hidden.clone();
    let share = [0.0, 0.3, 0.9, 0.0, 0.5][round as usize % 5];
    flagged.retain(|&cell| (layout.is_mine(cell) || round % 3 == 1) && random.chance(share));
    let mut deducer = Deducer::new(grid, mines, numbers.clone());
    deducer.knows_total = !round.is_multiple_of(6);
    let mut judge = Judge {
        by_numbers: brute_force(grid, &hidden, None, &numbers),
        layouts: brute_force(
            grid,
            &hidden,
            deducer.knows_total.then_some(mines),
            &numbers,
        ),
        flags: 0,
        grid,
        numbers,
        hidden,
        mines,
    };
    judge.flags = judge.bits(&flagged);
    if is_academy {
        (flagged.iter()).for_each(|&cell| deducer.set_state(cell, CellState::Mine));
        let flags = judge.flags;
        judge.by_numbers.retain(|layout| layout & flags == flags);
        judge.layouts.retain(|layout| layout & flags == flags);
    }
    let mut search = AdviceSearch::new(deducer, flags_on(grid, &flagged), judge.hidden[0]);
    (judge, (0..200).find_map(|_| search.advance(1000)).unwrap())
}

#[test]
fn each_step_follows_from_what_it_lights_and_a_safe_cell_is_found_whenever_there_is_one() {
    let mut random = Random::new(2);
    let mut claims = Vec::new();
    for round in 0..5000 {
        let (judge, advice) = advise(round, &mut random);
        judge.check_all(&advice);
        if let Advice::Certain(steps) = advice {
            claims.extend(steps.iter().map(|step| step.claim));
        }
    }
    use Claim::*;
    let by_numbers = [Tight, Full, Holds, HoldsAtMost, Gets, GetsAtMost, Filled];
    let supposed = [Suppose, ThenFull, ThenTight, TooMany, TooFew, Tangle, NoFit];
    for claim in [
        &by_numbers[..],
        &supposed,
        &[HoldsAtLeast, Left, Rest, WrongFlag],
    ]
    .concat()
    {
        assert!(claims.contains(&claim), "{claim:?} never came up");
    }
}

#[test]
fn on_the_largest_board_the_search_comes_in_slices() {
    let field = large(500);
    let grid = field.grid();
    let deducer = Deducer::new(grid, 2200, field.numbers());
    let mut search = AdviceSearch::new(deducer, flags_on(grid, &[]), grid.cell(0, 0));
    assert_eq!(search.advance(300_000), None);
    let advice = (0..100).find_map(|_| search.advance(300_000));
    assert!(matches!(advice, Some(Advice::Certain(steps)) if steps.len() == 2));
}
