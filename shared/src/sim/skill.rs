//! A model of a person's limits, for the pilots on which difficulty is tuned.

use super::{Random, seconds};
use std::collections::VecDeque;

/// How well a [pilot](super::Pilot::with_skill) plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Skill {
    /// Someone in their first hour.
    Novice,
    /// Someone who knows the game.
    Average,
    /// The best that the computer can do, with none of a person's limits.
    #[default]
    Expert,
}

impl Skill {
    /// From the weakest up.
    pub const ALL: [Self; 3] = [Self::Novice, Self::Average, Self::Expert];

    /// The word that `--skill` takes.
    pub fn name(self) -> &'static str {
        self.pick("novice", "average", "expert")
    }

    /// Of three values, this skill's.
    pub fn pick<T>(self, novice: T, average: T, expert: T) -> T {
        match self {
            Self::Novice => novice,
            Self::Average => average,
            Self::Expert => expert,
        }
    }

    /// The ticks from seeing a thing to acting on it.
    pub fn reaction(self) -> u32 {
        self.pick(seconds(0.35), seconds(0.22), 0)
    }
}

/// Unsteady hands and wandering attention. Call [`tick`](Self::tick) once a tick.
#[derive(Clone)]
pub struct Human {
    /// Whose limits these are.
    pub skill: Skill,
    /// For the pilot's own slips. It tells nothing of the rules' generator.
    pub random: Random,
    lapse_ticks: u32,
    drift: [f32; 4],
}

impl Human {
    /// `seed` may be the run's.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self {
            skill,
            random: Random::new(!seed),
            lapse_ticks: 0,
            drift: [0.0; 4],
        }
    }

    /// Lets one tick pass.
    pub fn tick(&mut self) {
        let lapses_a_minute = self.skill.pick(7.0, 3.0, 0.0);
        self.lapse_ticks = self.lapse_ticks.saturating_sub(1);
        if self.random.chance(lapses_a_minute / seconds(60.0) as f32) {
            let longest = self.skill.pick(0.8, 0.5, 0.0);
            self.lapse_ticks = seconds(self.random.between(0.2, longest));
        }
        // A random walk with a pull to 0: it forgets in a third of a second, and spreads by 1.
        for drift in &mut self.drift {
            *drift = *drift * 0.95 + self.random.between(-0.54, 0.54);
        }
    }

    /// Their mind is elsewhere: they take in nothing new, and go on as they were.
    pub fn is_lapsing(&self) -> bool {
        self.lapse_ticks > 0
    }

    /// An error that wanders smoothly about 0, on one of four axes. Its standard deviation is 1
    /// for a novice, 0.5 for an average player and 0 for the expert.
    pub fn wobble(&self, axis: usize) -> f32 {
        self.drift[axis] * self.skill.pick(1.0, 0.5, 0.0)
    }
}

/// Gives back what went in a [reaction time](Skill::reaction) ago.
#[derive(Clone)]
pub struct Delay<T> {
    ticks: usize,
    seen: VecDeque<T>,
}

impl<T> Delay<T> {
    /// For a player of this skill.
    pub fn new(skill: Skill) -> Self {
        Self {
            ticks: skill.reaction() as usize,
            seen: VecDeque::new(),
        }
    }

    /// Call it once a tick. Until the time has passed it gives the first value.
    pub fn pass(&mut self, now: T) -> &T {
        if self.seen.len() > self.ticks {
            self.seen.pop_front();
        }
        self.seen.push_back(now);
        &self.seen[0]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_delay_is_the_reaction_time() {
        let late_by = |skill| {
            let mut delay = Delay::new(skill);
            (0..100).map(|tick| tick - *delay.pass(tick)).last()
        };
        assert_eq!(Skill::ALL.map(late_by), [Some(21), Some(13), Some(0)]);
    }

    #[test]
    fn a_weaker_player_lapses_and_wobbles_more() {
        const TICKS: u32 = seconds(3600.0);
        let measure = |skill| {
            let mut human = Human::new(skill, 1);
            let (mut lapsing, mut squares) = (0, 0.0);
            for _ in 0..TICKS {
                human.tick();
                lapsing += u32::from(human.is_lapsing());
                squares += human.wobble(0) * human.wobble(0);
            }
            let spread = (squares / TICKS as f32).sqrt();
            (lapsing * 100 / TICKS, (spread * 10.0).round())
        };
        assert_eq!(Skill::ALL.map(measure), [(5, 10.0), (1, 5.0), (0, 0.0)]);
    }
}
