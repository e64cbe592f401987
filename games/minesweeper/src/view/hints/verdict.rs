//! Why a game was lost.

use super::wording::{self, percent};
use crate::board::Cell;
use crate::rules::{Cover, Minesweeper, Phase};
use crate::solver::{Advice, Claim, Role, Step};
use crate::view::strings::hints as text;

/// The flags that made a number beside the mine look full. A chord's number is the one `clicked`.
pub fn wrong_flag(game: &Minesweeper, hit: Cell, clicked: Option<Cell>) -> Option<Step> {
    let field = &game.field;
    let mut found = None;
    for (cell, number) in field.numbers() {
        if game.spec.grid.distance_squared(cell, hit) > 2 || game.just_opened.contains(&cell) {
            continue;
        }
        let mut flags = Vec::from_iter(field.neighbours(cell, Cover::Flagged));
        if flags.len() >= number.into() && (found.is_none() || clicked == Some(cell)) {
            flags.retain(|&flag| !field.layout.is_mine(flag));
            let step = Step::new(Claim::Misled, 0).with(Role::Number, &[cell]);
            found = Some(step.with(Role::WrongFlag, &flags));
        }
    }
    found
}

/// Puts the move that was missed before the steps that prove it, with a number that warned of the mine.
pub fn sum_up(steps: &mut Vec<Step>, game: &Minesweeper, hit: Cell) {
    // The board crosses out every wrong flag anyway.
    steps.pop_if(|step| step.claim == Claim::WrongFlag);
    let safe = steps
        .last()
        .map_or(Vec::new(), |it| it.cells_of(Role::Safe));
    let warning = game.deducer_before_last_move().number_that_settles(hit);
    let missed = Step::new(Claim::Missed, 0).with(Role::Safe, &safe);
    steps.insert(0, missed.with(Role::Number, warning.as_slice()));
}

/// `shown` is the advice, once it has been found, and the index of its step.
pub fn text(game: &Minesweeper, shown: Option<(&Advice, usize)>, is_in_deck: bool) -> String {
    let Phase::Lost { hit } = game.phase else {
        let grade = game.ruleset.grade;
        let failure = grade.map_or(text::GENERATION_FAILED, |_| text::GRADE_NOT_FOUND);
        return failure.get().into();
    };
    let Some((advice, index)) = shown else {
        return text::THINKING.get().into();
    };
    let mut words = wording::hint(advice, index, game);
    match advice {
        Advice::Guess { chances, lowest } => {
            let taken = percent(chances[hit]);
            let lowest = percent(*lowest);
            let template = match taken == lowest {
                true => text::FORCED,
                false => text::FORCED_BUT_RISKY,
            };
            return template.with_each(&[&taken, &lowest]);
        }
        Advice::Certain(steps) if index > 0 => {
            return format!("{index}/{}  {words}", steps.len() - 1);
        }
        Advice::Certain(steps) if steps.len() > 1 => words += text::SEE_WHY.get(),
        _ => {}
    }
    if is_in_deck {
        words += text::JOINED_THE_DECK.get();
    }
    words
}
