pub mod editions;

use super::playback::Playback;
use super::*;
use crate::i18n::Text;

pub const PLAIN: Mode = Mode::new("plain", Text::new("Plain", "普通"));
pub const LOADED: Mode = Mode::new("loaded", Text::new("Loaded", "灌铅")).options(&[LOAD]);
/// What each point is multiplied by: 1, 2 or 3.
pub const LOAD: ModeOption = ModeOption::new("load", Text::new("Load", "铅"), LOADS).own_boards();
const LOADS: &[OptionValue] = &[
    OptionValue::new("light", Text::new("Light", "浅")),
    OptionValue::new("heavy", Text::new("Heavy", "重")),
    OptionValue::new("lead", Text::new("Lead", "铅")).unlocked_by("thousand"),
];

const THOUSAND: Text = Text::new("Thousand", "分");
const WEEK: Text = Text::new("Week", "日");

/// The smallest game: a die is thrown each tick, and the input is added to the score.
#[derive(Clone)]
pub struct Dice {
    random: Random,
    pub ticks: u32,
    pub score: u64,
    load: u64,
    outcome: Outcome,
}

#[derive(Clone, Copy, Default)]
pub struct Throw {
    pub add: i16,
    pub quit: bool,
}

impl Input for Throw {
    fn pack(self) -> Channels {
        [self.add, self.quit.into(), 0, 0, 0, 0, self.add]
    }
    fn unpack(channels: Channels) -> Self {
        Self {
            add: channels[0],
            quit: channels[1] != 0,
        }
    }
}

impl Rules for Dice {
    const GAME: &'static str = "dice";
    const EDITION: u32 = 1;
    const MODE_TABLE: &'static [Mode] = &[PLAIN, LOADED];
    const CHALLENGES: &'static [Challenge<Self, ()>] = &[
        Challenge::counted("thousand", THOUSAND, THOUSAND, 1000, |dice: &Self, _| {
            dice.score as u32
        })
        .in_modes(&[LOADED])
        .proven_by(|career| {
            career
                .runs_in(&[LOADED])
                .map(|run| run.score as u32)
                .max()
                .unwrap_or(0)
        }),
        Challenge::of_career("week", WEEK, WEEK, 7, |career| career.daily_streak),
    ];
    type Input = Throw;
    type Event = ();

    fn start(setup: &Setup) -> Result<Self, String> {
        Ok(Self {
            random: Random::new(setup.seed),
            ticks: 0,
            score: 0,
            load: 1 + setup.option(&LOAD) as u64,
            outcome: Outcome::Unfinished,
        })
    }
    fn tick(&mut self, input: Throw, _: &mut Vec<()>) {
        self.random.below(6);
        self.ticks += 1;
        self.score += u64::from(input.add.unsigned_abs()) * self.load;
        if input.quit {
            self.outcome = Outcome::Lost;
        }
    }
    fn score(&self) -> u64 {
        self.score
    }
    fn outcome(&self) -> Outcome {
        self.outcome
    }
    fn checksum(&self, sum: &mut Checksum) {
        self.random.checksum(sum.int(self.score));
    }
    fn stats(&self) -> Vec<(&'static str, i64)> {
        vec![("throws", self.ticks.into())]
    }
    fn personal_bests(&self) -> Vec<PersonalBest> {
        vec![PersonalBest::highest("points", self.score)]
    }
    fn stored_best(name: &str, value: u64) -> Option<PersonalBest> {
        Some(PersonalBest::highest(name, value))
    }
}

pub fn run_of(setup: Setup, adds: impl IntoIterator<Item = i16>) -> Run<Dice> {
    let mut run = Run::start(setup).unwrap();
    for add in adds {
        run.tick(Throw { add, quit: false }, &mut Vec::new());
    }
    run
}

fn plain(adds: impl IntoIterator<Item = i16>) -> Run<Dice> {
    run_of(Setup::new::<Dice>("plain", 7), adds)
}

fn busy(ticks: usize) -> Run<Dice> {
    let mut random = Random::new(1);
    let values = [0, 0, 0, 1, -1, 300, i16::MIN, i16::MAX];
    plain((0..ticks).map(|_| values[random.below(8) as usize]))
}

pub fn with_fresh_crc(mut file: Vec<u8>) -> Vec<u8> {
    file.truncate(file.len() - 4);
    file.extend(super::replay::CRC.checksum(&file).to_le_bytes());
    file
}

fn refusal(replay: &Replay) -> ReplayError {
    verify::<Dice>(&replay.encode()).unwrap_err()
}

#[test]
fn a_replay_reproduces_its_run() {
    let run = busy(2000);
    let file = run.replay().encode();
    assert_eq!(Replay::decode::<Dice>(&file).unwrap(), run.replay());
    assert_eq!(verify::<Dice>(&file).unwrap().summary, run.summary());
}

#[test]
fn an_idle_hour_costs_a_few_bytes() {
    let second = plain([0; 60]).replay().encode().len();
    let hour = plain(std::iter::repeat_n(0, 216_000))
        .replay()
        .encode()
        .len();
    assert_eq!(hour - second, 4);
}

#[test]
fn every_truncation_and_every_flipped_bit_is_refused() {
    let file = busy(400).replay().encode();
    for index in 0..file.len() {
        let expected = if index < 4 {
            ReplayError::NotAReplay
        } else {
            ReplayError::Damaged
        };
        assert_eq!(verify::<Dice>(&file[..index]).unwrap_err(), expected);
        let mut flipped = file.clone();
        flipped[index] ^= 1 << (index % 8);
        assert_eq!(verify::<Dice>(&flipped).unwrap_err(), expected);
    }
}

#[test]
fn mutations_behind_a_good_crc_never_pass_with_another_result() {
    let run = busy(400);
    let file = run.replay().encode();
    let mut random = Random::new(2);
    for _ in 0..20_000 {
        let mut mutated = file.clone();
        let index = 4 + random.below(120) as usize;
        match random.below(3) {
            0 => mutated[index] = random.below(256) as u8,
            1 => mutated.insert(index, 0xff),
            _ => mutated.truncate(index + 4),
        }
        if let Ok(report) = verify::<Dice>(&with_fresh_crc(mutated)) {
            assert_eq!(report.summary.score, run.summary().score);
        }
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let good = busy(700).replay();
    let changed = |change: fn(&mut Replay)| {
        let mut replay = good.clone();
        change(&mut replay);
        refusal(&replay)
    };
    assert_eq!(
        changed(|r| r.game = "chess".into()),
        ReplayError::OtherGame("chess".into())
    );
    assert_eq!(changed(|r| r.game = "a\nb".into()), ReplayError::Damaged);
    assert_eq!(changed(|r| r.setup.edition = 2), ReplayError::Newer);
    assert_eq!(
        changed(|r| r.summary.score += 1),
        ReplayError::Diverged(700)
    );
    assert_eq!(
        changed(|r| r.setup.seed = 8),
        ReplayError::Diverged(good.checkpoints[0].tick)
    );
    assert_eq!(
        changed(|r| r.setup.content = vec![0; 8 << 20]),
        ReplayError::TooLarge
    );
    assert_eq!(
        changed(|r| r.tape = vec![0x80, 0x81, 0x8d, 0x4f]),
        ReplayError::TooLong
    );
    let bad_setup = |reason: &str| ReplayError::BadSetup(reason.into());
    assert_eq!(
        changed(|r| r.setup.mode = "x".into()),
        bad_setup("there is no mode x")
    );
    assert_eq!(
        changed(|r| r.setup.content = vec![1]),
        bad_setup("this game has no custom levels")
    );

    let mut newer = good.encode();
    newer[4] = 3;
    assert_eq!(
        verify::<Dice>(&with_fresh_crc(newer)).unwrap_err(),
        ReplayError::Newer
    );
}

#[test]
fn a_run_past_six_hours_plays_on_and_keeps_a_valid_replay() {
    let run = plain(std::iter::repeat_n(1, 1_296_010));
    assert_eq!(run.summary().score, 1_296_010);
    assert_eq!(
        verify::<Dice>(&run.replay().encode())
            .unwrap()
            .summary
            .ticks,
        1_296_000
    );
}

#[test]
fn a_run_past_eight_megabytes_plays_on_and_keeps_a_valid_replay() {
    let run = plain((0..1_290_000).map(|tick| if tick % 2 == 0 { 20_000 } else { 0 }));
    assert_eq!(run.ticks(), 1_290_000);
    assert!(
        verify::<Dice>(&run.replay().encode())
            .unwrap()
            .summary
            .ticks
            < 1_290_000
    );
}

#[cfg(feature = "app")]
#[test]
fn seeking_in_slices_and_taking_over_match_the_original() {
    let mut playback = Playback::<Dice>::start(busy(5000).replay()).unwrap();
    for target in [4000, 650, 651, 0, 5000, 1234] {
        let before = playback.tick();
        let slices = (1..).find(|_| playback.seek(target, 100).unwrap()).unwrap();
        assert!(before > 0 || target != 4000 || slices == 40);
        assert_eq!(playback.to_run().replay(), busy(target as usize).replay());
    }
}

#[test]
fn a_run_that_is_taken_over_at_any_tick_has_no_padding() {
    let mut playback = Playback::<Dice>::start(busy(700).replay()).unwrap();
    while !playback.finished() {
        let mut run = playback.to_run();
        for add in [[0; 200], [1; 200], [0; 200]].concat() {
            run.tick(Throw { add, quit: false }, &mut Vec::new());
        }
        let replay = run.replay();
        assert_eq!(padding::padding::<Dice>(&replay.encode(), &replay), None);
        playback.step(&mut Vec::new()).unwrap();
    }
}

#[test]
fn a_checkpoint_that_is_true_but_needless_is_padding() {
    let mut replay = plain([1; 100]).replay();
    let checksum = plain([1; 50]).summary().checksum as u32;
    replay
        .checkpoints
        .push(replay::Checkpoint { tick: 50, checksum });
    let file = replay.encode();
    assert!(verify::<Dice>(&file).is_ok());
    assert!(
        padding::padding::<Dice>(&file, &replay)
            .unwrap()
            .contains("checkpoints")
    );
}

#[test]
fn a_lack_of_checkpoints_is_no_padding() {
    let mut replay = busy(2000).replay();
    replay.checkpoints.clear();
    assert_eq!(padding::padding::<Dice>(&replay.encode(), &replay), None);
}

#[test]
fn input_after_the_end_is_refused() {
    let mut run = plain([1]);
    run.tick(Throw { add: 0, quit: true }, &mut Vec::new());
    let mut replay = run.replay();
    replay.tape.push(0);
    replay.summary.ticks += 1;
    let mut playback = Playback::<Dice>::start(replay).unwrap();
    let results = [(); 3].map(|()| playback.step(&mut Vec::new()));
    assert_eq!(results, [Ok(()), Ok(()), Err(ReplayError::Diverged(2))]);
}

#[test]
fn the_generator_is_xoshiro256_plus_plus_seeded_by_splitmix() {
    // The first output for seed 0 is 0x53175d61490b23df.
    assert_eq!(Random::new(0).seed(), 0x5317_5d61_490b);
    assert_eq!(Random::new(0).below(1000), 324);
}

#[test]
fn days_print_as_dates_and_have_their_own_seeds() {
    let dates = [
        (0, "1970-01-01"),
        (11_016, "2000-02-29"),
        (20_812, "2026-12-25"),
        (47_541, "2100-03-01"),
    ];
    for (day, date) in dates {
        assert_eq!(Day(day).to_string(), date);
    }
    assert_ne!(Day(20_812).seed(), Day(20_813).seed());
}

#[test]
fn awards_are_rounded_and_the_total_saturates() {
    let mut score = Score::default();
    assert_eq!(score.award(100, 3.375), 338);
    score.award(u32::MAX, 1e300);
    score.award(u32::MAX, 1e300);
    assert_eq!(score.points(), 999_999_999_999_999);
}

#[test]
fn a_chain_ends_when_its_window_runs_out() {
    let mut chain = Chain::default();
    chain.extend(2);
    chain.tick();
    chain.extend(2);
    chain.tick();
    assert_eq!(chain.links(), 2);
    chain.tick();
    assert_eq!(chain.links(), 0);
}
