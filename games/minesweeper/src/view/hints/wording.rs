//! Puts the solver's advice into words.

use crate::rules::{Minesweeper, Phase};
use crate::solver::{Advice, Claim, Role, Step};
use crate::view::strings::hints as text;
use shared::ui::Text;

/// A chance as a whole percentage, which is 0 or 100 only if it is certain.
pub fn percent(chance: f64) -> u32 {
    let rounded = (chance * 100.0).round() as u32;
    if chance > 0.0 && chance < 1.0 {
        rounded.clamp(1, 99)
    } else {
        rounded
    }
}

/// The step at `index`, if it has steps.
pub fn hint(advice: &Advice, index: usize, game: &Minesweeper) -> String {
    match advice {
        Advice::Certain(steps) => {
            let mines = steps[index].cells_of(Role::Mine).len();
            let is_the_move = index + 1 == steps.len() && game.phase == Phase::Playing;
            let end = match is_the_move && mines > 0 {
                true => plural(text::END_WITH_A_FLAG, mines),
                false => text::END,
            };
            sentence(&steps[index], game) + end.get()
        }
        Advice::Guess { .. } => text::NOTHING_CERTAIN.get().into(),
        Advice::TooComplex => text::TOO_COMPLEX.get().into(),
    }
}

fn plural(forms: [Text; 2], count: usize) -> Text {
    forms[usize::from(count != 1)]
}

fn sentence(step: &Step, game: &Minesweeper) -> String {
    let count = |role| step.cells_of(role).len();
    let known = count(Role::Known);
    let pretend = count(Role::Pretend);
    let safe = count(Role::Safe);
    let number = match step.cells_of(Role::Number).first() {
        Some(&cell) => game.field.layout.number(cell).into(),
        None => game.spec.mines,
    };
    let template = match step.claim {
        Claim::Tight => plural(text::TIGHT, step.count),
        Claim::Full if known == 0 => text::BLANK,
        Claim::Full => text::FULL,
        Claim::Holds => text::HOLDS,
        Claim::HoldsAtMost => text::HOLDS_AT_MOST,
        Claim::HoldsAtLeast => plural(text::HOLDS_AT_LEAST, count(Role::Outside)),
        Claim::Gets => text::GETS,
        Claim::GetsAtMost => text::GETS_AT_MOST,
        Claim::Filled => text::FILLED,
        Claim::Suppose if pretend > 0 => text::SUPPOSE_A_MINE,
        Claim::Suppose => text::SUPPOSE_NONE,
        Claim::ThenFull => text::THEN_FULL,
        Claim::ThenTight => text::THEN_TIGHT,
        Claim::TooMany => text::TOO_MANY,
        Claim::TooFew => text::TOO_FEW,
        Claim::Tangle if known == 0 => text::TANGLE,
        Claim::Tangle => text::TANGLE_WITH_KNOWN,
        Claim::LongChain => text::LONG_CHAIN,
        Claim::NoFit => text::NO_FIT,
        Claim::Therefore => text::THEREFORE,
        Claim::Left if known == 0 => text::ALL_LEFT,
        Claim::Left => text::LEFT,
        Claim::Rest => match (step.count, safe) {
            (0, 0) => text::NO_SPARE_CELL,
            (0, _) => text::NONE_LEFT,
            (_, 0) => text::LEFT_OVER,
            _ => text::USED_UP,
        },
        Claim::Proved => text::PROVED,
        Claim::WrongFlag => plural(text::WRONG_FLAG, count(Role::WrongFlag)),
        Claim::Missed if count(Role::Number) > 0 => text::WARNED,
        Claim::Missed => text::MISSED,
        Claim::Misled => plural(text::MISLED, count(Role::WrongFlag)),
    };
    let known_mines = plural(text::KNOWN, known).with(known);
    let opening = match step.claim {
        Claim::Tangle | Claim::LongChain | Claim::NoFit if pretend > 0 => text::IF_A_MINE,
        Claim::Tangle | Claim::LongChain | Claim::NoFit => text::IF_NONE,
        _ if known == 0 => plural(text::NEEDS, number),
        _ => text::NEEDS_MORE,
    };
    let settled = match safe {
        0 => plural(text::MINES, count(Role::Mine)),
        _ => plural(text::SAFE, safe),
    };
    template.with_each(&[
        &opening.with_each(&[&number, &known_mines, &number.saturating_sub(known)]),
        &settled.get(),
        &step.count,
        &known_mines,
        &plural(text::PRETEND, pretend).get(),
        &plural(text::RULED_OUT, count(Role::RuledOut)).get(),
        &number,
        &count(Role::Outside),
    ])
}
