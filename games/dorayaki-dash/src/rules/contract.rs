//! The game as the app and the server see it.

use super::events::Event;
use super::game::DorayakiDash;
use super::input::Input;
use super::play_state::PlayState;
use super::ruleset::NEWEST_EDITION;
use super::{challenges, checksum, modes, records};
use dorayaki_level::LevelData;
use shared::sim::{Challenge, Checksum, Day, Mode, Outcome, PersonalBest, Rules, Setup};

impl Rules for DorayakiDash {
    const GAME: &'static str = "dorayaki-dash";
    const EDITION: u32 = NEWEST_EDITION;
    const MODE_TABLE: &'static [Mode] = modes::TABLE;
    const CHALLENGES: &'static [Challenge<Self, Self::Event>] = challenges::TABLE;
    const HAS_CONTENT: bool = true;

    type Input = Input;
    type Event = Event;

    fn start(setup: &Setup) -> Result<Self, String> {
        Self::from_setup(setup)
    }

    fn set_up_daily(setup: &mut Setup, _: Day) {
        modes::set_up_daily(setup);
    }

    fn is_newer_content(content: &[u8]) -> bool {
        LevelData::is_newer(content)
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.advance(input, events);
    }

    fn score(&self) -> u64 {
        match self.journey {
            Some(_) => self.milliseconds(),
            None => self.scoreboard.points(),
        }
    }

    fn outcome(&self) -> Outcome {
        match self.flow.state {
            PlayState::GameOver => Outcome::Lost,
            PlayState::Cleared => Outcome::Won,
            _ => Outcome::Unfinished,
        }
    }

    fn assisted(&self) -> bool {
        self.is_custom_level || self.has_assist()
    }

    fn checksum(&self, sum: &mut Checksum) {
        checksum::add_counts(sum, &self.scoreboard, &self.loops);
        self.random.checksum(sum);
        checksum::add_flow(sum, &self.flow);
        checksum::add_hero(sum, &self.hero);
        checksum::add_world(sum, &self.world, &self.loops.current);
        if self.ruleset.has_full_checksum {
            checksum::add_rest_of_run(sum, &self.scoreboard, &self.loops, &self.flow, &self.hero);
            checksum::add_rest_of_world(sum, &self.world);
        }
        if let (Some(journey), Some(machinery)) = (&self.journey, &self.world.machinery) {
            checksum::add_journey(sum, journey, &self.hero, &self.world);
            checksum::add_machinery(sum, machinery);
        }
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        let Self {
            hero,
            scoreboard,
            loops,
            ..
        } = self;
        let mut stats = vec![
            (
                "loops_cleared",
                loops.cleared(self.flow.state).count() as i64,
            ),
            ("loop", loops.number().into()),
            ("lives", scoreboard.lives.into()),
            ("dorayaki", scoreboard.dorayaki.into()),
            ("kills", scoreboard.kills.into()),
            ("kinds_of_item", scoreboard.items_taken.count().into()),
            ("tunnels", scoreboard.tunnels_taken.into()),
            ("cannon", hero.gadgets.has_cannon.into()),
            ("clock", self.world.clock.units_left().into()),
            ("x", hero.body.position.x.round() as i64),
            ("y", hero.body.position.y.round() as i64),
        ];
        if let Some(journey) = &self.journey {
            stats.extend([
                ("level", journey.level_number.unwrap_or(0) as i64),
                ("golden", journey.golden_count().into()),
                ("deaths", journey.deaths.into()),
            ]);
        }
        stats
    }

    fn personal_bests(&self) -> Vec<PersonalBest> {
        let state = self.flow.state;
        match &self.journey {
            Some(journey) => {
                let time = (state == PlayState::Cleared).then(|| self.milliseconds());
                records::journey_bests(journey, time)
            }
            None => records::personal_bests(self.score(), &self.loops, state),
        }
    }

    fn stored_best(name: &str, value: u64) -> Option<PersonalBest> {
        records::stored_best(name, value)
    }
}
