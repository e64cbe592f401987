//! Options in replays, and the boards of a game that has grown over three editions.

use super::*;

/// Edition 2 has mended a fault. Edition 3 has changed what a good score is, and the daily run.
#[derive(Clone)]
pub struct Grown(pub Dice);

impl Rules for Grown {
    const GAME: &'static str = "dice";
    const EDITION: u32 = 3;
    const MODE_TABLE: &'static [Mode] = &[PLAIN, LOADED.new_boards_from(&[3])];
    type Input = Throw;
    type Event = ();

    fn start(setup: &Setup) -> Result<Self, String> {
        Dice::start(setup).map(Self)
    }
    fn set_up_daily(setup: &mut Setup, day: Day) {
        if setup.edition >= 3 {
            setup.mode = LOADED.id.into();
            setup.set_option(&LOAD, day.0 as usize % 3);
        }
    }
    fn tick(&mut self, input: Throw, events: &mut Vec<()>) {
        self.0.tick(input, events);
    }
    fn score(&self) -> u64 {
        self.0.score()
    }
    fn outcome(&self) -> Outcome {
        self.0.outcome()
    }
    fn checksum(&self, sum: &mut Checksum) {
        self.0.checksum(sum);
    }
    fn stats(&self) -> Vec<(&'static str, i64)> {
        self.0.stats()
    }
}

fn loaded(edition: u32, load: usize) -> Setup {
    let mut setup = Setup::new::<Dice>("loaded", 7);
    setup.edition = edition;
    setup.set_option(&LOAD, load);
    setup
}

#[test]
fn an_option_travels_in_version_2_and_a_run_with_none_stays_in_version_1() {
    for (load, version, score) in [(0, 1, 5), (1, 2, 10), (2, 2, 15)] {
        let file = run_of(loaded(1, load), [5]).replay().encode();
        let report = verify::<Dice>(&file).unwrap();
        assert_eq!((file[4], report.summary.score), (version, score));
        assert_eq!(report.setup.option(&LOAD), load);
    }
}

#[test]
fn an_option_that_the_game_lacks_or_would_not_write_is_refused() {
    let with = |options: &[(&str, &str)]| {
        let mut replay = run_of(loaded(1, 1), [5]).replay();
        let owned = options.iter().map(|&(id, value)| (id.into(), value.into()));
        replay.setup.options = owned.collect();
        refusal(&replay).to_string()
    };
    assert!(with(&[("load", "gold")]).ends_with("loaded has no option load=gold"));
    assert!(with(&[("size", "heavy")]).ends_with("loaded has no option size=heavy"));
    assert!(with(&[("load", "light")]).starts_with("damaged"));
    assert!(with(&[("load", "heavy"); 2]).starts_with("damaged"));
    assert!(with(&[("load", "lead")]).starts_with("does not match"));
}

#[test]
fn a_mend_shares_its_boards_and_a_new_balance_gets_its_own() {
    let modes = Modes::new::<Grown>(Grown::MODE_TABLE);
    let day = Day(20_812);
    for (setup, name) in [
        (Setup::new::<Grown>("plain", 1), "plain"),
        (loaded(1, 0), "loaded"),
        (loaded(2, 1), "loaded-load-heavy"),
        (loaded(3, 0), "loaded-e3"),
        (loaded(3, 2), "loaded-e3-load-lead"),
        (Setup::daily_in::<Grown>(day, 1), "daily-2026-12-25"),
        (Setup::daily_in::<Grown>(day, 2), "daily-2026-12-25"),
        (Setup::daily::<Grown>(day), "daily-2026-12-25-loaded-e3"),
    ] {
        let board = modes.board_of(&setup);
        assert_eq!(board.to_string(), name);
        assert_eq!(modes.board_named(name), Some(board));
    }
    for name in "plain-e3 loaded-e2 loaded-load-light daily-2026-12-25-plain daily-é".split(' ') {
        assert_eq!(modes.board_named(name), None, "{name}");
    }
}

#[test]
fn the_editions_from_before_a_mode_had_options_have_one_board() {
    static TABLE: [Mode; 1] = [LOADED.options_from(3).new_boards_from(&[3])];
    let modes = Modes::new::<Grown>(&TABLE);
    let boards = modes.boards_of(&TABLE[0]);
    assert_eq!(
        Vec::from_iter(boards.iter().map(BoardId::to_string)).join(" "),
        "loaded-e3 loaded-e3-load-heavy loaded-e3-load-lead loaded"
    );
    assert_eq!(modes.board_of(&loaded(2, 0)), boards[3]);
    assert_eq!(modes.board_named("loaded-load-heavy"), None);
}
