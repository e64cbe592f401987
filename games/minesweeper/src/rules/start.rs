//! The field that a run starts on.

use super::academy::{Card, Exercise, Origin, Puzzle, lessons};
use super::board_spec::{BoardSpec, MineSource};
use super::minefield::Minefield;
use super::modes;
use super::ruleset::Ruleset;
use crate::board::MineLayout;
use shared::sim::Setup;

pub struct Start {
    pub spec: BoardSpec,
    pub field: Minefield,
    pub exercise: Option<Exercise>,
}

impl Start {
    pub fn of(setup: &Setup, ruleset: &Ruleset) -> Result<Self, String> {
        if setup.plays(&modes::ACADEMY) {
            return Self::puzzle(setup).ok_or("its puzzle is damaged".into());
        }
        let spec = BoardSpec::read(ruleset, &setup.content)?;
        let field = Minefield::new(match &spec.source {
            MineSource::File(layout) => layout.clone(),
            _ => MineLayout::empty(spec.grid),
        });
        Ok(Self {
            spec,
            field,
            exercise: None,
        })
    }

    /// With content, it is a card of the deck.
    fn puzzle(setup: &Setup) -> Option<Self> {
        let (origin, Puzzle { field, knows_total }) = if setup.content.is_empty() {
            let index = setup.option(&modes::PUZZLE);
            (Origin::Lesson(index), lessons::puzzle(index)?)
        } else {
            let card = Card::decode(&setup.content)?;
            (Origin::Deck(card.text.into()), card.puzzle()?)
        };
        Some(Self {
            spec: BoardSpec::from_layout(field.layout.clone()),
            exercise: Some(Exercise::new(origin, &field, knows_total)?),
            field,
        })
    }
}
