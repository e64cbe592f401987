//! Hints, and the verdict on a loss: when to ask the solver, and which step of its answer shows.

pub mod card;
#[cfg(test)]
mod tests;
mod verdict;
mod wording;

use super::controls::{FLAG, HINT, HINT_BACK, OPEN};
use super::strings::{DAILY_CAPTION, hints as text};
use crate::board::Cell;
use crate::rules::{Cover, Event, Minesweeper, Phase};
use crate::solver::{Advice, AdviceSearch, Deducer, Role, Step};
use card::{Card, Press};
use shared::input::Signal;
use shared::sim::{DeckChange, Rules};
use shared::ui::Text;
pub use wording::percent;

/// The solver's share of a frame: about a millisecond.
const WORK_PER_FRAME: usize = 300_000;
/// In seconds. A second press this soon is half of a double click, and answers nothing.
const DOUBLE_PRESS_TIME: f64 = 0.5;
/// A step has arrived after so many seconds. In a replay, the next one follows after the second.
const ARRIVAL_TIME: f32 = 0.6;
const READING_TIME: f32 = 3.0;

#[derive(Default)]
enum State {
    #[default]
    Idle,
    /// A hint was wanted before the first click.
    TooEarly,
    /// Whether a hint is worth what it costs.
    Asking(Text),
    /// The answer was no. The board waits a moment before it takes the card's room back.
    Declined,
    Searching(Box<AdviceSearch>),
    /// With the index of the step on show.
    Showing(Advice, usize),
}

#[derive(Default)]
pub struct Hints {
    state: State,
    /// Seconds since what shows last changed, from the first frame that drew it.
    age: Option<f32>,
    /// The card keeps its room between hints, or the board would move under a click.
    pub has_room: bool,
    /// The run sets no record already.
    pub is_assisted: bool,
    /// No pilot or replay is playing.
    pub is_players: bool,
    /// A hint has come since the latest mistake in the Academy.
    pub is_newer_than_the_mistake: bool,
    ignores_presses_until: f64,
    has_joined_the_deck: bool,
    last_move: Option<Cell>,
}

impl Hints {
    pub fn new(game: &Minesweeper) -> Self {
        let mut hints = Self::default();
        if let Phase::Lost { hit } = game.phase {
            hints.on_event(game, Event::Lost(hit));
        }
        hints
    }

    fn enter(&mut self, state: State) {
        self.state = state;
        self.age = None;
    }

    pub fn on_event(&mut self, game: &Minesweeper, event: Event) {
        match event {
            Event::Opened(cell) => {
                self.last_move = Some(cell);
                self.state = State::Idle;
            }
            // A step about mines is over once they are flagged.
            Event::Flagged(cell) | Event::Unflagged(cell) => {
                self.last_move = Some(cell);
                let mines = self.step().map_or(Vec::new(), |it| it.cells_of(Role::Mine));
                let is_flagged = |&cell: &Cell| game.field.cover(cell) == Cover::Flagged;
                if mines.contains(&cell) && mines.iter().all(is_flagged) {
                    self.turn(1);
                }
            }
            // The Academy answers a mistake where the card is.
            Event::Mistake(_) => {
                self.state = State::Idle;
                self.is_newer_than_the_mistake = false;
            }
            Event::Won => self.state = State::Idle,
            Event::HintAsked if game.has_begun() => {
                let near = self.last_move.unwrap_or(game.spec.grid.cell(0, 0));
                self.enter(State::Searching(search(game, game.deducer(), near)));
                self.is_newer_than_the_mistake = true;
                self.has_room = true;
            }
            Event::Lost(hit) => {
                self.has_joined_the_deck =
                    self.is_players && matches!(game.deck_change(), Some(DeckChange::Add(_)));
                self.enter(match verdict::wrong_flag(game, hit, self.last_move) {
                    Some(step) => State::Showing(Advice::Certain(vec![step]), 0),
                    None => {
                        let mut search = search(game, game.deducer_before_last_move(), hit);
                        search.offers_mines = false;
                        State::Searching(search)
                    }
                });
            }
            Event::HintAsked | Event::ChordRefused(_) | Event::Questioned(_) => {}
        }
    }

    /// What a key means here. The board does not get such a key.
    pub fn press_of(&self, signal: Signal) -> Option<Press> {
        let Signal::Press(action) = signal else {
            return None;
        };
        let is_asking = matches!(self.state, State::Asking(_));
        match () {
            () if action == &HINT => Some(Press::Forward),
            () if action == &HINT_BACK || (is_asking && action == &FLAG) => Some(Press::Back),
            // It may be meant as a yes, or for the board. Either mistake would be costly.
            () if is_asking && action == &OPEN => Some(Press::Neither),
            () => None,
        }
    }

    /// `now` is in seconds. Returns whether to ask the rules for a hint.
    pub fn press(&mut self, press: Press, game: &Minesweeper, now: f64) -> bool {
        let is_too_soon = now < self.ignores_presses_until && press != Press::Yes;
        let mut is_wanted = false;
        match (&self.state, press) {
            (State::Showing(..), Press::Back) => self.turn(-1),
            (State::Asking(_), Press::Back) => self.enter(State::Declined),
            (_, Press::Back | Press::Neither) | (State::Searching(_), _) => return false,
            (State::Asking(_), _) if is_too_soon => {}
            _ if is_too_soon => return false,
            (State::Showing(_, index), _) if matches!(game.phase, Phase::Lost { .. }) => {
                let next = (index + 1) % self.step_count();
                self.turn(next as isize - *index as isize);
                return false;
            }
            (State::Showing(_, index), _) => {
                // Two quick presses may skip a step, but do not close the last one unread.
                let is_early = index + 2 < self.step_count();
                self.turn(1);
                if is_early {
                    return false;
                }
            }
            (State::Asking(_), Press::Bulb) => self.enter(State::Declined),
            (State::Asking(_), _) => is_wanted = true,
            _ if game.phase == Phase::Ready && game.exercise.is_none() => {
                self.enter(State::TooEarly)
            }
            _ if !matches!(game.phase, Phase::Ready | Phase::Playing) => return false,
            _ => match self.cost(game) {
                Some(question) => {
                    self.enter(State::Asking(question));
                    self.has_room = true;
                }
                None => is_wanted = true,
            },
        }
        if press != Press::Back {
            self.ignores_presses_until = now + DOUBLE_PRESS_TIME;
        }
        is_wanted
    }

    /// Returns whether a question or a hint was on show.
    pub fn dismiss(&mut self) -> bool {
        match self.state {
            State::Asking(_) => self.enter(State::Declined),
            State::Showing(..) => self.enter(State::Idle),
            _ => return false,
        }
        true
    }

    fn cost(&self, game: &Minesweeper) -> Option<Text> {
        match &game.exercise {
            Some(exercise) => (!exercise.has_used_a_hint).then_some(text::COSTS_A_STAR),
            None => (!self.is_assisted).then_some(text::COSTS_THE_RECORD),
        }
    }

    /// Going past the first step or the last closes the hint.
    fn turn(&mut self, by: isize) {
        let count = self.step_count();
        if let State::Showing(_, index) = &mut self.state {
            *index = index.wrapping_add_signed(by);
            self.age = None;
            if *index >= count {
                self.state = State::Idle;
            }
        }
    }

    /// Does a frame's work.
    pub fn update(&mut self, game: &Minesweeper, dt: f32) {
        self.age = Some(self.age.map_or(0.0, |age| age + dt));
        let age = self.age();
        let count = self.step_count();
        let turns_by_itself =
            !self.is_players && game.phase == Phase::Playing && age > READING_TIME;
        match &mut self.state {
            State::Searching(search) => {
                if let Some(mut advice) = search.advance(WORK_PER_FRAME) {
                    if let (Phase::Lost { hit }, Advice::Certain(steps)) = (game.phase, &mut advice)
                    {
                        verdict::sum_up(steps, game, hit);
                    }
                    self.enter(State::Showing(advice, 0));
                }
            }
            State::Declined if age > DOUBLE_PRESS_TIME as f32 => {
                self.state = State::Idle;
                self.has_room = false;
            }
            State::Showing(_, index) if turns_by_itself && *index + 1 < count => self.turn(1),
            _ => {}
        }
    }

    /// The step on show, until a frame has drawn it.
    pub fn new_step(&self) -> Option<&Step> {
        self.step().filter(|_| self.age.is_none())
    }

    pub fn age(&self) -> f32 {
        self.age.unwrap_or(0.0)
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.state, State::Searching(_) | State::Declined) || self.age() < ARRIVAL_TIME
    }

    pub fn advice(&self) -> Option<&Advice> {
        match &self.state {
            State::Showing(advice, _) => Some(advice),
            _ => None,
        }
    }

    /// The one on show.
    pub fn step(&self) -> Option<&Step> {
        match &self.state {
            State::Showing(Advice::Certain(steps), index) => steps.get(*index),
            _ => None,
        }
    }

    pub fn step_count(&self) -> usize {
        match self.advice() {
            Some(Advice::Certain(steps)) => steps.len(),
            _ => 1,
        }
    }

    /// The cells that must be in view: a step's, or else the nearest of the safest guesses.
    pub fn cells(&self, game: &Minesweeper) -> Vec<Cell> {
        let grid = game.spec.grid;
        let mut cells = Vec::new();
        if let Some(step) = self.step() {
            cells.extend(step.cells.iter().map(|it| it.0));
        } else if let (Some(Advice::Guess { chances, lowest }), Phase::Playing) =
            (self.advice(), game.phase)
        {
            let near = self.last_move.unwrap_or(grid.cell(0, 0));
            let mut nearest = usize::MAX;
            for cell in grid.cells() {
                let distance = grid.distance_squared(cell, near);
                let is_covered = game.field.cover(cell) != Cover::Open;
                if is_covered && chances[cell] <= *lowest && distance < nearest {
                    nearest = distance;
                    cells = vec![cell];
                }
            }
        }
        cells
    }

    /// Whether there is a [card](Self::card).
    pub fn is_showing(&self, game: &Minesweeper) -> bool {
        matches!(self.state, State::Asking(_) | State::Showing(..))
            && matches!(game.phase, Phase::Ready | Phase::Playing)
    }

    pub fn card(&self, game: &Minesweeper) -> Option<Card> {
        let (text, index) = match &self.state {
            _ if !self.is_showing(game) => return None,
            State::Asking(question) => (question.get().into(), None),
            State::Showing(advice, index) => (wording::hint(advice, *index, game), Some(*index)),
            _ => return None,
        };
        let count = self.step_count();
        Some(Card { text, index, count })
    }

    /// What is said in place of a hint before the first click.
    pub fn note(&self, game: &Minesweeper) -> Option<Text> {
        let start = game.required_first_cell();
        let note = start.map_or(text::START_ANYWHERE, |_| DAILY_CAPTION);
        (matches!(self.state, State::TooEarly) && game.phase == Phase::Ready).then_some(note)
    }

    pub fn explain_loss(&self, game: &Minesweeper) -> String {
        let shown = match &self.state {
            State::Showing(advice, index) => Some((advice, *index)),
            _ => None,
        };
        verdict::text(game, shown, self.has_joined_the_deck)
    }
}

fn search(game: &Minesweeper, deducer: Deducer, near: Cell) -> Box<AdviceSearch> {
    let mut flags = game.spec.grid.padded_vec(false, false);
    for cell in game.spec.grid.cells() {
        flags[cell] = game.field.cover(cell) == Cover::Flagged;
    }
    Box::new(AdviceSearch::new(deducer, flags, near))
}
