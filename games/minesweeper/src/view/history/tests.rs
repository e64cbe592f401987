use super::terms::{self, Series};
use super::*;
use crate::Sapper;
use crate::rules::{Cover, Input, Minesweeper};
use crate::view::View;
use shared::app::PastGame;
use shared::app::testing::Driver;
use shared::input::{KeyCode, PadButton};
use shared::sim::{Outcome, Pilot, Rules, seconds};
use shared::ui::plot::Marker;
use tempfile::TempDir;

type App = Driver<View>;

/// It plays as the pilot does until it has missed nothing but a safe move, and then opens a mine.
#[derive(Default)]
struct Blunderer(Sapper);

impl Pilot<Minesweeper> for Blunderer {
    fn steer(&mut self, game: &Minesweeper) -> Input {
        if game.field.opened == 0 {
            return self.0.steer(game);
        }
        let grid = game.spec.grid;
        let is_live =
            |&cell: &_| game.field.layout.is_mine(cell) && game.field.cover(cell) == Cover::Hidden;
        let (column, row) = grid.coords(grid.cells().find(is_live).unwrap());
        Input::Open((column, row))
    }
}

/// In Intermediate with no guess, which the pilot always wins and which always has a safe move.
fn at_the_title() -> (TempDir, App) {
    let folder = TempDir::new().unwrap();
    let mut app = App::open(folder.path(), &[]);
    app.reseed(1);
    app.press("mode-1 variant");
    (folder, app)
}

const BOARD: &str = "intermediate-no-guess";

fn play(app: &mut App, mut pilot: impl Pilot<Minesweeper>) {
    app.steer(&mut pilot, |_| false);
    app.wait(seconds(4.0));
    assert_eq!(app.screen(), "results");
}

fn stat(app: &App, name: &str) -> u32 {
    let stats = app.rules().stats();
    stats.iter().find(|stat| stat.0 == name).unwrap().1 as u32
}

#[test]
fn a_win_a_loss_and_a_saved_game_that_is_given_up_are_each_kept_once() {
    let (_folder, mut app) = at_the_title();
    let mut expected = Vec::new();
    let mut expect = |app: &App| {
        let won = app.rules().outcome() == Outcome::Won;
        expected.push((won, [stat(app, "3bv_done"), stat(app, "clicks")]));
    };
    app.press("start");
    play(&mut app, Sapper::default());
    expect(&app);
    let time = app.rules().score();
    app.press("face");
    play(&mut app, Blunderer::default());
    expect(&app);
    app.press("face");
    app.steer(&mut Sapper::default(), |game| game.clicks == 6);
    app.key(KeyCode::Escape);
    expect(&app);
    let mut app = app.reopen();
    assert_eq!(app.past_games(BOARD).len(), 2);
    app.press("start");
    let app = app.reopen();
    let games = app.past_games(BOARD);
    let kept = Vec::from_iter(games.iter().map(|game| (game.won, game.figures)));
    assert_eq!(kept, expected);
    assert!(games[0].won && games[2].figures[0] > 0 && u64::from(games[0].score) == time);
    assert_eq!(app.deck().len(), 1);
}

#[test]
fn a_second_chance_is_no_new_game_even_after_a_kill() {
    let (_folder, mut app) = at_the_title();
    app.press("start");
    play(&mut app, Blunderer::default());
    app.press("go-back");
    app.wait(seconds(1.0));
    let mut app = app.reopen();
    app.press("continue");
    app.wait(seconds(1.0));
    app.press("resume");
    play(&mut app, Sapper::default());
    assert_eq!(app.rules().outcome(), Outcome::Won);
    assert!(matches!(app.past_games(BOARD), [only] if !only.won));
}

#[test]
fn each_term_is_explained_by_tap_key_and_pad_and_the_records_figures_by_tap() {
    let (_folder, mut app) = at_the_title();
    app.press("records figure-2");
    assert_eq!(app.notice(), words::STREAK_NOTE.get());
    app.press("history");
    let asked = |app: &App| app.top::<History>().unwrap().asked.map(|asked| asked.0);
    let ids = ["time", "speed", "win-rate", "3bv", "efficiency", "streak"];
    for id in ids {
        app.key(KeyCode::Tab);
        app.key(KeyCode::Enter);
        assert_eq!(asked(&app), Some(id));
    }
    app.pad(PadButton::Left);
    app.pad(PadButton::A);
    assert_eq!(asked(&app), Some("efficiency"));
    for id in ids {
        for expected in [Some(id), None] {
            app.tap(app.center_of(id));
            assert_eq!(asked(&app), expected);
        }
    }
    app.key(KeyCode::Escape);
    assert_eq!(app.screen(), "records");
}

#[test]
fn a_player_with_records_and_no_history_is_told_why() {
    let (folder, app) = at_the_title();
    let records = r#"{"boards":[{"name":"intermediate-no-guess","plays":57,"streak":3}]}"#;
    std::fs::write(folder.path().join("records.json"), records).unwrap();
    let mut app = app.reopen();
    app.press("records history");
    let screen = app.top::<History>().unwrap();
    assert_eq!(screen.remark, words::EARLIER_GAMES.with(57));
    assert_eq!(screen.tiles[2].value, "3");
}

fn game(won: bool, milliseconds: u32, three_bv: u32) -> PastGame {
    let mut game = PastGame::default();
    game.won = won;
    game.score = milliseconds;
    game.figures = [three_bv, 2 * three_bv];
    game
}

#[test]
fn a_game_with_help_is_a_ring_and_counts_for_nothing() {
    let mut helped = game(true, 1000, 30);
    helped.assisted = true;
    let slip = game(false, 200, 5);
    let games = [
        game(true, 30_000, 30),
        helped,
        game(false, 4000, 20),
        slip,
        game(true, 20_000, 40),
    ];
    let figures = |term| {
        let series = Series::new(term, &games);
        (series.best, series.mean())
    };
    assert_eq!(figures(&terms::TIME), (Some((4, 20_000)), Some(25_000)));
    assert_eq!(figures(&terms::SPEED), (Some((4, 200)), Some(267)));
    assert_eq!(figures(&terms::WIN_RATE), (None, Some(50)));
    assert_eq!(figures(&terms::THREE_BV).1, Some(35));
    assert_eq!(figures(&terms::EFFICIENCY).1, Some(50));
    let points = Series::new(&terms::SPEED, &games).points;
    let shapes = Vec::from_iter(points.iter().map(|it| (it.column, it.marker)));
    use Marker::{Cross, Disc, Ring};
    assert_eq!(shapes, [(0, Disc), (1, Ring), (2, Cross), (4, Disc)]);
}

#[test]
fn the_last_hundred_are_shown_and_their_trend_goes_back_to_those_before() {
    let games = Vec::from_iter((0..150).map(|index| game(index >= 50, 90_000 - 200 * index, 60)));
    let rate = Series::new(&terms::WIN_RATE, &games);
    assert_eq!((rate.points.len(), rate.points[0].trend), (100, Some(5)));
    assert_eq!((rate.best, rate.mean()), (Some((19, 100)), Some(100)));
    assert_eq!(Series::new(&terms::TIME, &games).fall(), Some(13));
    assert_eq!(Series::new(&terms::TIME, &games[..59]).fall(), None);
}

#[test]
fn the_wildest_history_can_be_drawn() {
    let (folder, app) = at_the_title();
    let most = u32::MAX;
    let games =
        format!("0,{most},1,{most},{most},0;0,0,1,0,0,0;0,0,1,1,{most},1;0,0,3,{most},0,0;");
    let file = format!(r#"{{"boards":[{{"name":"{BOARD}","games":"{games}"}}],"deck":[]}}"#);
    std::fs::write(folder.path().join("history.json"), file).unwrap();
    let mut app = app.reopen();
    app.press("records history");
    assert_eq!(app.top::<History>().unwrap().columns, 4);
}
