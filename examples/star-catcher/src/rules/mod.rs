//! The state, and what a tick does to it. Nothing here knows of a window.

pub mod tuning;

use shared::i18n::Text;
use shared::sim::math::{Vec2, vec2};
use shared::sim::{
    self, Challenge, Channels, Checksum, Mode, ModeOption, OptionValue, Outcome, Random, Rules,
    Score, Setup,
};
use tuning::*;

const BASKET: ModeOption = ModeOption::new(
    "basket",
    Text::new("Basket", "篮子"),
    &[
        OptionValue::new("wide", Text::new("Wide", "宽")),
        OptionValue::new("narrow", Text::new("Narrow", "窄")).unlocked_by("clean-ten"),
    ],
)
.own_boards();

const CLEAN_TEN: Challenge<StarCatcher, Event> = Challenge::new(
    "clean-ten",
    Text::new("Clean Ten", "十全十美"),
    Text::new("Catch ten stars and drop none.", "接住十颗星星，一颗不落。"),
    |game, _| game.lives == LIVES && game.score() >= 10 * u64::from(POINTS),
);

#[derive(Clone, Copy, Default)]
pub struct Input {
    /// -1, 0 or 1.
    pub run: i8,
}

impl sim::Input for Input {
    fn pack(self) -> Channels {
        [self.run.into(), 0, 0, 0, 0, 0, 0]
    }

    fn unpack(channels: Channels) -> Self {
        Self {
            run: channels[0].signum() as i8,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Caught { at: Vec2, points: u64 },
    Dropped,
}

/// The whole state of a run.
#[derive(Clone)]
pub struct StarCatcher {
    pub(crate) basket: f32,
    /// Where it was a tick ago, so that the view can draw it in between.
    pub(crate) basket_before: f32,
    /// How far from its middle a star still drops in.
    pub(crate) reach: f32,
    /// The lowest first.
    pub(crate) stars: Vec<Vec2>,
    pub(crate) lives: u32,
    released: u32,
    next_in: u32,
    score: Score,
    random: Random,
}

impl Rules for StarCatcher {
    const GAME: &'static str = "star-catcher";
    const EDITION: u32 = 1;
    const MODE_TABLE: &'static [Mode] =
        &[Mode::new("endless", Text::new("Endless", "无尽")).options(&[BASKET])];
    const CHALLENGES: &'static [Challenge<Self, Self::Event>] = &[CLEAN_TEN];

    type Input = Input;
    type Event = Event;

    fn start(setup: &Setup) -> Result<Self, String> {
        Ok(Self {
            basket: FIELD.x / 2.0,
            basket_before: FIELD.x / 2.0,
            reach: [REACH, NARROW_REACH][setup.option(&BASKET)],
            stars: Vec::new(),
            lives: LIVES,
            released: 0,
            next_in: 0,
            score: Score::default(),
            random: Random::new(setup.seed),
        })
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.basket_before = self.basket;
        self.basket =
            (self.basket + f32::from(input.run) * BASKET_SPEED).clamp(REACH, FIELD.x - REACH);
        self.release_a_star();
        self.stars.iter_mut().for_each(|star| star.y += FALL_SPEED);
        if self.stars.first().is_some_and(|star| star.y >= FIELD.y) {
            let at = self.stars.remove(0);
            events.push(self.land(at));
        }
    }

    fn score(&self) -> u64 {
        self.score.points()
    }

    fn outcome(&self) -> Outcome {
        if self.lives == 0 {
            Outcome::Lost
        } else {
            Outcome::Unfinished
        }
    }

    fn checksum(&self, sum: &mut Checksum) {
        sum.float(self.basket)
            .int(self.lives)
            .int(self.score.points());
        sum.int(self.released).int(self.next_in);
        self.stars.iter().for_each(|&star| _ = sum.point(star));
        self.random.checksum(sum);
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        vec![("lives", self.lives.into()), ("x", self.basket as i64)]
    }
}

impl StarCatcher {
    fn release_a_star(&mut self) {
        if self.next_in == 0 {
            self.stars
                .push(vec2(self.random.between(REACH, FIELD.x - REACH), 0.0));
            self.next_in = GAP.saturating_sub(self.released).max(LEAST_GAP);
            self.released += 1;
        }
        self.next_in -= 1;
    }

    fn land(&mut self, at: Vec2) -> Event {
        if (at.x - self.basket).abs() <= self.reach {
            Event::Caught {
                at,
                points: self.score.award(POINTS, 1.0),
            }
        } else {
            self.lives -= 1;
            Event::Dropped
        }
    }
}

#[test]
fn a_star_within_reach_scores_and_one_beyond_it_costs_a_life() {
    let mut game = StarCatcher::start(&Setup::new::<StarCatcher>("endless", 1)).unwrap();
    let mut events = Vec::new();
    game.stars = vec![vec2(242.0, 440.0), vec2(243.0, 436.0)];
    (0..2).for_each(|_| game.tick(Input::default(), &mut events));
    let at = vec2(242.0, 442.6);
    assert_eq!(events, [Event::Caught { at, points: 10 }, Event::Dropped]);
    assert_eq!((game.score(), game.lives), (10, 2));
}
