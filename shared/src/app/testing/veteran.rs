//! What a player who has played for years has on the screens: long lists of long numbers.

use crate::app::Game;
use crate::app::saves::Saves;
use crate::app::screen::ScreenStack;
use crate::app::screens::{Boards, score_text};
use crate::protocol::{Board, Row};
use crate::sim::{
    self, BoardId, Day, Mode, Outcome, Playback, Ranking, Rules, Run, Setup, Summary, seconds,
};
use crate::store::{HistoryChange, PastGame, RunId, Slot};
use std::any::Any;

const RECORDS: u64 = 10;
const PAST_GAMES: u32 = 100;
const PLAYERS: u64 = 123_456;
const LONGEST_ALIAS: &str = "Wilhelmmeier";

fn score(rank: u64, ranking: Ranking) -> u64 {
    match ranking {
        Ranking::HighestScore | Ranking::Unranked => 8_888_888 - rank,
        Ranking::FastestWin => 888_000 + 10 * rank,
    }
}

fn best_summary(rank: u64, ranking: Ranking) -> Summary {
    Summary {
        ticks: seconds(3500.0),
        score: score(rank, ranking),
        outcome: Outcome::Won,
        assisted: false,
        checksum: 0,
    }
}

/// Fills every board, sets the personal bests, and leaves a run unfinished in each mode.
pub fn fill_the_saves<G: Game>(saves: &mut Saves, pilot_ticks: u32) {
    let pilot_run = |mode: &Mode, ticks| {
        let setup = Setup::new::<G::Rules>(mode.id, 1);
        sim::simulate::<G::Rules, G::Pilot>(setup, ticks).expect("every mode starts")
    };
    for mode in saves.modes.all {
        let (_, whole) = pilot_run(mode, seconds(60.0));
        let id = |number| RunId {
            slot: Slot::Mode(mode),
            number,
        };
        for rank in 1..=RECORDS {
            let summary = best_summary(rank, mode.ranking);
            saves.store.finish(id(rank), &whole, summary, saves.today);
        }
        fill_the_history::<G>(saves, saves.modes.board_of(whole.setup()), PAST_GAMES);
        let (_, half) = pilot_run(mode, whole.summary().ticks / 2);
        let mut runs = saves.store.runs();
        runs.begin(id(0));
        runs.save(id(0), &half);
        runs.close(id(0));
    }
    for day in (saves.today.0 - 5..saves.today.0).map(Day) {
        let (_, replay) = sim::simulate::<G::Rules, G::Pilot>(Setup::daily::<G::Rules>(day), 1)
            .expect("every day starts");
        let ranking = saves.modes.daily_board(day).ranking();
        let summary = best_summary(day.0.into(), ranking);
        (saves.store).finish(RunId::daily(day), &replay, summary, day);
    }
    let (_, longest) = pilot_run(&saves.modes.all[0], pilot_ticks);
    let mut playback = Playback::<G::Rules>::start(longest).expect("it has just been played");
    playback
        .seek(u32::MAX, u32::MAX)
        .expect("it has just been played");
    saves
        .store
        .save_personal_bests(playback.rules().personal_bests(), None);
}

/// Adds a win to each mode and to today, with a replay of no length.
pub fn finish_a_run<G: Game>(saves: &mut Saves) {
    let modes = saves.modes.all.iter();
    let runs = modes.map(|mode| {
        let slot = Slot::Mode(mode);
        (
            RunId { slot, number: 1 },
            Setup::new::<G::Rules>(mode.id, 1),
        )
    });
    let daily = Setup::daily::<G::Rules>(saves.today);
    for (id, setup) in runs.chain([(RunId::daily(saves.today), daily)]) {
        let board = saves.modes.board_of(&setup);
        let replay = Run::<G::Rules>::start(setup).expect("it starts").replay();
        let summary = best_summary(1, board.ranking());
        saves.store.finish(id, &replay, summary, saves.today);
        fill_the_history::<G>(saves, board, 1);
    }
}

fn fill_the_history<G: Game>(saves: &mut Saves, board: BoardId, games: u32) {
    let is_first = *board.mode == saves.modes.all[0];
    for number in (1..=games).filter(|_| G::HISTORY.is_some() && is_first) {
        let game = PastGame {
            ended_at: number,
            day: saves.today,
            score: 888_880 - 3000 * number,
            figures: [888, 888],
            won: number % 3 > 0,
            assisted: number % 7 == 0,
        };
        saves.store.change_history(HistoryChange::Run {
            id: RunId {
                slot: Slot::Unranked,
                number: number.into(),
            },
            game: Some((board, game)),
            deck: None,
        });
    }
}

/// Gives an open leaderboard a page.
pub fn fill_the_leaderboard<G: Game>(screens: &mut ScreenStack<G>) {
    let top: &mut dyn Any = screens.top_mut().0;
    let Some(reader) = top.downcast_mut().and_then(Boards::reader_mut) else {
        return;
    };
    let row = |rank| Row {
        rank,
        alias: Some(LONGEST_ALIAS.into()),
        score: 888_888,
        column: 88,
        run: rank,
    };
    reader.page = Some(Board {
        players: PLAYERS,
        visitors: PLAYERS,
        entries: (1..=RECORDS).map(row).collect(),
        you: Some(row(PLAYERS)),
    });
}

/// Whether a table of records that shows its second row shows its last too. The first is on other screens as well.
pub fn shows_every_record<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let texts: Vec<_> = texts.collect();
    [Ranking::HighestScore, Ranking::FastestWin]
        .into_iter()
        .all(|ranking| {
            let is_shown = |rank| texts.contains(&&*score_text(score(rank, ranking), ranking));
            !is_shown(2) || is_shown(RECORDS)
        })
}
