//! The history and the deck.

use super::*;
use crate::sim::tests::{Throw, with_fresh_crc};
use crate::sim::{Checksum, DeckChange, Outcome, Random, ReplayError};
use std::ops::Range;

const HISTORY_V1: &str = include_str!("../../../fixtures/history-v1.json");
const EXPORT_V1: &[u8] = include_bytes!("../../../fixtures/export-v1.progress");
const EXPORT_V2: &[u8] = include_bytes!("../../../fixtures/export-v2.progress");

/// The same game, with a history.
#[derive(Clone)]
struct Diary(Dice);

impl Rules for Diary {
    const GAME: &'static str = Dice::GAME;
    const EDITION: u32 = Dice::EDITION;
    const MODE_TABLE: &'static [Mode] = Dice::MODE_TABLE;
    const HISTORY: Option<[&'static str; 2]> = Some(["throws"; 2]);
    type Input = Throw;
    type Event = ();

    fn start(setup: &Setup) -> Result<Self, String> {
        Dice::start(setup).map(Self)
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

fn open(folder: &TempDir) -> Store {
    let storage = Storage::new("dice", Some(folder.path()));
    Store::new::<Diary>(storage, Modes::new::<Diary>(Diary::MODE_TABLE))
}

fn fresh() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = open(&folder);
    (folder, store)
}

/// Its score is also when it ended.
fn run(id: RunId, score: u32, deck: Option<DeckChange>) -> HistoryChange {
    let game = PastGame {
        ended_at: score,
        score,
        ..PastGame::default()
    };
    let game = Some((BOARD, game));
    HistoryChange::Run { id, game, deck }
}

fn play(store: &mut Store, scores: impl IntoIterator<Item = u32>) {
    let runs = scores.into_iter().map(|score| run(new_id(), score, None));
    store.folder.history_changes.extend(runs);
    store.retry();
}

fn past(store: &mut Store) -> Vec<u32> {
    Vec::from_iter(store.history().games(BOARD).iter().map(|game| game.score))
}

/// `+a` adds the card `a`, `=a` is a clean review of it and `-a` one with a mistake.
fn learn(store: &mut Store, steps: &str) {
    for step in steps.split_whitespace() {
        let card = step[1..].into();
        let is_clean = step.starts_with('=');
        let deck = Some(match step.starts_with('+') {
            true => DeckChange::Add(card),
            false => DeckChange::Review { card, is_clean },
        });
        let id = new_id();
        let game = None;
        (store.folder.history_changes).push(HistoryChange::Run { id, game, deck });
    }
    store.retry();
}

fn cards(numbers: Range<u32>, step: &str) -> String {
    Vec::from_iter(numbers.map(|number| step.replace('N', &number.to_string()))).join(" ")
}

fn deck(store: &mut Store) -> String {
    let cards = store.history().waiting_cards();
    Vec::from_iter(cards.into_iter().map(|card| card.text)).join(" ")
}

fn export(store: &mut Store) -> Vec<u8> {
    store.transfer().export(new_id().number).encode::<Diary>().0
}

fn import(store: &mut Store, file: &[u8]) {
    let export = Export::decode::<Diary>(file).unwrap();
    store.transfer().import(export, None);
    store.retry();
}

#[test]
fn the_first_version_reads_whole_and_is_written_alike() {
    let (folder, mut store) = fresh();
    fs::write(folder.path().join(History::FILE), HISTORY_V1).unwrap();
    let history = store.history();
    let last = PastGame {
        ended_at: 1_798_243_275,
        day: Day(20_813),
        score: 12_000,
        figures: [25, 41],
        won: true,
        assisted: true,
    };
    assert_eq!(history.games(BOARD)[2..], [last]);
    let any_day = store.folder.modes.daily_board(Day(5));
    assert_eq!(history.games(any_day)[0].score, 61_250);
    assert_eq!(deck(&mut store), "missed");
    assert_eq!(json::encode(&history), HISTORY_V1.as_bytes());
}

#[test]
fn a_board_keeps_its_last_thousand_games_even_if_the_clock_is_set_back() {
    let (folder, mut store) = fresh();
    play(&mut store, (0..1200).rev());
    assert_eq!(past(&mut open(&folder)), Vec::from_iter((0..1000).rev()));
}

#[test]
fn a_card_goes_to_the_back_and_leaves_after_two_clean_reviews_in_a_row() {
    let (_folder, mut store) = fresh();
    for (steps, expected) in [
        ("+a +b +a +c =unknown", "b a c"),
        ("=b", "a c b"),
        ("-b =b =a", "c b a"),
        ("=b =b -b", "c a"),
        ("+a =a +b", "c a b"),
    ] {
        learn(&mut store, steps);
        assert_eq!(deck(&mut store), expected, "{steps}");
    }
    let back = store.history().waiting_cards().pop().unwrap();
    assert_eq!((back.reviews, back.clean_reviews), (4, 0));
}

#[test]
fn a_full_deck_drops_the_card_that_has_waited_longest_and_learnt_ones_are_bounded() {
    let (folder, mut store) = fresh();
    learn(&mut store, &cards(0..53, "+N"));
    assert_eq!(deck(&mut store), cards(3..53, "N"));
    learn(&mut store, &cards(100..600, "+N =N =N"));
    assert_eq!(deck(&mut store), cards(4..53, "N"));
    let file = fs::read_to_string(folder.path().join(History::FILE)).unwrap();
    assert_eq!(file.matches("text").count(), 200);
}

#[test]
fn a_run_that_a_kill_has_left_saved_counts_once_however_much_later_it_is_ended_again() {
    let (folder, mut store) = fresh();
    learn(&mut store, "+a");
    let id = save(&mut store, &scoring(3));
    let review = DeckChange::Review {
        card: "a".into(),
        is_clean: true,
    };
    store.change_history(run(id, 99, Some(review.clone())));
    drop(store);
    let mut store = open(&folder);
    play(&mut store, 0..40);
    store.change_history(run(id, 99, Some(review)));
    assert_eq!((past(&mut store).len(), &*deck(&mut store)), (41, "a"));
}

#[test]
fn two_windows_lose_none_of_each_others_games_or_cards() {
    let (folder, mut store) = fresh();
    std::thread::scope(|scope| {
        for first in [0, 10] {
            let mut window = open(&folder);
            scope.spawn(move || {
                for score in first..first + 10 {
                    let card = DeckChange::Add(score.to_string());
                    window.change_history(run(new_id(), score, Some(card)));
                }
            });
        }
    });
    let mut scores = past(&mut store);
    scores.sort_unstable();
    assert_eq!(scores, Vec::from_iter(0..20));
    assert_eq!(store.history().waiting_cards().len(), 20);
}

#[test]
fn what_storage_refuses_still_shows_and_is_added_later_to_what_another_window_has_stored() {
    let (folder, mut store) = fresh();
    play(&mut store, [1]);
    let scratch = folder.path().join("saving.tmp");
    fs::create_dir(&scratch).unwrap();
    play(&mut store, [2]);
    learn(&mut store, "+a =a");
    assert_eq!((past(&mut store), &*deck(&mut store)), (vec![1, 2], "a"));
    assert_eq!(store.take_notices(), [Notice::StorageBlocked]);
    fs::remove_dir(scratch).unwrap();
    play(&mut open(&folder), [3]);
    store.retry();
    assert_eq!(store.take_notices(), [Notice::StorageBack]);
    let mut store = open(&folder);
    assert_eq!((past(&mut store), &*deck(&mut store)), (vec![1, 3, 2], "a"));
}

#[test]
fn a_damaged_history_is_restored_and_a_newer_one_is_left_alone() {
    let (folder, mut store) = fresh();
    let file = folder.path().join(History::FILE);
    play(&mut store, [1, 2]);
    let damaged = fs::read_to_string(&file).unwrap().replace(";1,", ";x,");
    fs::write(&file, &damaged).unwrap();
    assert_eq!(past(&mut store), [1, 2]);
    let notice = Notice::Restored(History::FILE.into(), None);
    assert_eq!(store.take_notices(), [notice]);
    let aside = folder.path().join("history.json.damaged-1");
    assert_eq!(fs::read_to_string(aside).unwrap(), damaged);

    let newer = HISTORY_V1.replace("\"version\":1", "\"version\":2");
    fs::write(&file, &newer).unwrap();
    play(&mut store, [3]);
    assert_eq!(past(&mut store), [3]);
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
}

#[test]
fn no_cut_or_changed_history_panics_and_each_that_reads_can_be_written_again() {
    let whole = HISTORY_V1.trim_end().as_bytes();
    for length in 0..whole.len() {
        assert!(json::decode::<History>(&whole[..length]).is_err());
    }
    let (_folder, mut store) = fresh();
    let mut random = Random::new(1);
    let mut taken = 0;
    for _ in 0..3000 {
        let mut file = whole.to_vec();
        let index = random.below(file.len() as u32) as usize;
        let pieces = [
            "",
            "4294967295",
            "99999999999999999999",
            "-1",
            ";",
            ",",
            "\"",
            "\u{ff}",
        ];
        let piece = pieces[random.below(pieces.len() as u32) as usize];
        file.splice(index..=index, piece.bytes());
        if let Ok(contents) = json::decode::<History>(&file) {
            let again = json::decode::<History>(&json::encode(&contents.value));
            assert_eq!(again.unwrap().value, contents.value);
            (store.folder.history_changes).push(HistoryChange::Import(contents.value));
            taken += 1;
        }
    }
    learn(&mut store, "=missed +learnt");
    assert!(taken > 100 && past(&mut store).contains(&9450));
    assert_eq!(store.take_notices(), []);
}

#[test]
fn an_import_loses_nothing_on_either_side_and_doubles_nothing() {
    let (_phone, mut phone) = fresh();
    let (_desk, mut desk) = fresh();
    // Two games can be alike in every way.
    play(&mut phone, [1, 4, 4].into_iter().chain(1000..1800));
    play(&mut desk, [2, 3, 5].into_iter().chain(2000..2800));
    learn(&mut phone, &cards(0..40, "+N"));
    learn(&mut desk, &cards(30..70, "+N"));
    let old = export(&mut phone);
    for _ in 0..3 {
        import(&mut desk, &export(&mut phone));
        import(&mut phone, &export(&mut desk));
    }
    let all = [1, 2, 3, 4, 4, 5].into_iter().chain(1000..1800);
    let all = Vec::from_iter(all.chain(2000..2800));
    for store in [&mut phone, &mut desk] {
        assert_eq!(past(store), all);
        assert_eq!(store.history().waiting_cards().len(), 70);
    }

    learn(&mut phone, "=0 =0 =1 =1");
    learn(&mut desk, "=1 -1");
    import(&mut desk, &export(&mut phone));
    import(&mut desk, &old);
    let waiting = deck(&mut desk);
    let has = |text| waiting.split(' ').any(|it| it == text);
    assert!(!has("0") && has("1"));
}

#[test]
fn both_versions_of_an_export_import_and_one_with_no_history_is_still_the_first() {
    let (_folder, mut store) = fresh();
    import(&mut store, EXPORT_V1);
    assert_eq!((scores(&mut store), past(&mut store)), (vec![9, 3], vec![]));
    let first = Export::decode::<Diary>(EXPORT_V1).unwrap();
    assert_eq!(first.encode::<Diary>().0, EXPORT_V1);

    import(&mut store, EXPORT_V2);
    assert_eq!(past(&mut store), [9450, 3100, 12_000]);
    assert_eq!(scores(&mut store), [9, 3]);
    assert_eq!(deck(&mut store), "missed");
    let second = Export::decode::<Diary>(EXPORT_V2).unwrap();
    assert_eq!(second.encode::<Diary>().0, EXPORT_V2);
    assert_eq!(Export::decode::<Dice>(EXPORT_V2), Err(ReplayError::Newer));
    for length in 9..EXPORT_V2.len() {
        let cut = Export::decode::<Diary>(&with_fresh_crc(EXPORT_V2[..length].into()));
        assert!(
            cut.ok()
                .is_none_or(|export| export.history == second.history)
        );
    }
}
