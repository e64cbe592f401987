//! The app and a server that each test plays by hand.

use super::rig::Rig;
use crate::app::cli::Options;
use crate::input::{Event, KeyCode, PadButton};
use crate::sim::tests::Dice;
use crate::sim::{Random, Replay};
use crate::ui::Language;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};
use tempfile::TempDir;

const VISIT: &str =
    r#"{"token":"abc","alias":null,"visitors":1,"visits":1,"allows_assisted":false}"#;
const ROW: &str = r#"{"rank":2,"alias":"<b>","score":5,"column":0,"run":7}"#;

struct FakeServer {
    address: String,
    calls: Receiver<Call>,
}

/// A request that waits for its answer. Dropping it hangs up.
struct Call {
    head: String,
    body: Vec<u8>,
    stream: TcpStream,
}

impl FakeServer {
    fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let (sender, calls) = mpsc::channel();
        let read = move || {
            listener
                .incoming()
                .flatten()
                .try_for_each(|it| sender.send(Call::read(it)).ok())
        };
        std::thread::spawn(read);
        Self { address, calls }
    }

    fn open(&self, folder: impl AsRef<std::path::Path>) -> Rig {
        let options = Options {
            language: Some(Language::English),
            server: Some(self.address.clone()),
            ..Options::default()
        };
        Rig::with(folder, options)
    }

    /// Lets `step` seconds pass in each frame until the next request, which must be this one.
    fn expect(&self, rig: &mut Rig, step: f64, start: &str) -> Call {
        let call = rig.until(step, |_| self.calls.try_recv().ok());
        assert!(call.head.starts_with(start), "{}", call.head);
        call
    }

    fn welcome(&self, rig: &mut Rig) {
        self.expect(rig, 0.0, "POST /api/v1/visits")
            .answer(200, VISIT);
        rig.until(0.0, |rig| {
            (rig.app.shell.leaderboard.client.as_ref()?.tasks_done > 0).then_some(())
        });
    }
}

impl Call {
    fn read(stream: TcpStream) -> Self {
        let mut reader = BufReader::new(&stream);
        let lines = (&mut reader).lines().map_while(Result::ok);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let length = head
            .iter()
            .find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
        reader.read_exact(&mut body).unwrap();
        let head = head.join("\n");
        Self { head, body, stream }
    }

    fn answer(mut self, status: u16, body: impl AsRef<[u8]>) {
        let head = format!(
            "HTTP/1.1 {status} X\r\nContent-Length: {}\r\n\r\n",
            body.as_ref().len()
        );
        let _ = self
            .stream
            .write_all(&[head.as_bytes(), body.as_ref()].concat());
    }

    fn score(&self) -> u64 {
        Replay::decode::<Dice>(&self.body).unwrap().summary().score
    }

    fn accept(self) {
        let receipt = format!(
            r#"{{"id":7,"score":{},"rank":2,"best":true}}"#,
            self.score()
        );
        self.answer(200, receipt);
    }
}

impl Rig {
    fn until<T>(&mut self, step: f64, mut find: impl FnMut(&mut Self) -> Option<T>) -> T {
        let frames = (0..240_000).find_map(|_| {
            self.frame(step, Vec::new());
            std::thread::sleep(std::time::Duration::from_millis(1));
            find(self)
        });
        frames.expect("it never came about")
    }

    fn until_all_is_sent(&mut self) {
        self.until(0.0, |rig| {
            (!rig.app.shell.leaderboard.client.as_ref()?.has_results).then_some(())
        });
    }

    /// To the results, once they take input.
    fn go_back(&mut self) {
        self.press("back");
        self.wait(45);
    }

    fn write(&mut self, text: &str) {
        self.send(text.chars().map(Event::Typed));
    }
}

fn board() -> String {
    let own = ROW.replace('7', "8");
    format!(r#"{{"players":40,"visitors":50,"entries":[{ROW}],"you":{own},"later":[1.5]}}"#)
}

#[test]
fn an_alias_is_asked_for_once_and_takes_keys_taps_and_a_pad() {
    let folder = TempDir::new().unwrap();
    let server = FakeServer::start();
    let mut rig = server.open(&folder);
    server.welcome(&mut rig);
    rig.press("start");
    rig.score_and_lose(5);

    rig.write("M1 é");
    rig.keys(&[KeyCode::M, KeyCode::Enter]);
    assert!(rig.screen() == "keyboard" && !rig.app.shell.saves.settings.muted);
    rig.press("key-79 key-88 erase key-65");
    rig.pad(&[PadButton::Right, PadButton::A, PadButton::A, PadButton::X]);
    // A fast typist's last letter and Enter come in one frame.
    let tab = Event::KeyDown {
        key: KeyCode::Tab,
        repeat: false,
    };
    rig.send([
        tab,
        Event::Typed('t'),
        Event::KeyDown {
            key: KeyCode::Enter,
            repeat: false,
        },
    ]);
    assert_eq!(
        (rig.screen(), rig.app.shell.leaderboard.alias.as_str()),
        ("leaderboard", "MOASt")
    );
    let is_rename = |call: &Call| call.head.starts_with("POST /api/v1/alias?alias=MOASt ");
    let is_post = |call: &Call| call.head.starts_with("POST");
    let next_post =
        |rig: &mut Rig| rig.until(0.0, |_| server.calls.try_recv().ok().filter(is_post));
    let rename = next_post(&mut rig);
    assert!(is_rename(&rename));
    rename.answer(200, VISIT);
    assert!(next_post(&mut rig).head.contains("Bearer abc"));
    rig.go_back();
    rig.press("restart");
    rig.score_and_lose(6);
    assert_eq!(rig.screen(), "results");
    assert_eq!(server.open(&folder).app.shell.leaderboard.alias, "MOASt");
}

#[test]
fn a_result_outlasts_a_silent_server_a_kill_and_nonsense_and_leaves_once_it_is_taken() {
    let folder = TempDir::new().unwrap();
    let server = FakeServer::start();
    let mut rig = server.open(&folder);
    let _unanswered = server.expect(&mut rig, 0.0, "POST /api/v1/visits");
    rig.press("start");
    rig.score_and_lose(9);
    rig.go_back();
    rig.press("restart");
    rig.score_and_lose(4);
    assert_eq!((rig.screen(), rig.best("plain")), ("results", Some(9)));

    let mut rig = server.open(&folder);
    server.welcome(&mut rig);
    for (status, body) in [
        (200, "<html>Sign in to this network</html>"),
        (200, r#"{"id":1,"z":[[1,"#),
        (200, r#"{"id":7,"score":8,"rank":1,"best":true}"#),
        (400, "Bad request"),
        (415, r#"{"error":"made by a newer version of the game"}"#),
        (429, r#"{"error":"too many runs"}"#),
        (502, ""),
    ] {
        server
            .expect(&mut rig, 5.0, "POST /api/v1/runs")
            .answer(status, body);
    }
    drop(server.expect(&mut rig, 5.0, "POST /api/v1/runs"));
    let run = server.expect(&mut rig, 5.0, "POST /api/v1/runs");
    run.answer(401, r#"{"error":"the token is unknown"}"#);
    let visit = server.expect(&mut rig, 5.0, "POST /api/v1/visits");
    visit.answer(200, VISIT.replace("abc", "def"));
    let run = server.expect(&mut rig, 0.0, "POST /api/v1/runs");
    assert!(run.head.contains("Bearer def") && run.score() == 9);
    run.accept();
    rig.until_all_is_sent();
    assert_eq!(
        rig.app.shell.feedback.toasts.showing(),
        Some("Plain: you are number 2 on the leaderboard")
    );
    assert!(
        !server
            .open(&folder)
            .app
            .shell
            .leaderboard
            .client
            .as_ref()
            .unwrap()
            .has_results
    );
}

#[test]
fn only_an_honest_first_daily_attempt_is_sent_even_with_storage_blocked() {
    let server = FakeServer::start();
    let mut rig = server.open("/dev/null/nowhere");
    server.welcome(&mut rig);
    rig.press("mode-2 start");
    rig.score_and_lose(3);
    rig.go_back();
    let run = server.expect(&mut rig, 0.0, "POST /api/v1/runs");
    run.answer(409, r#"{"error":"a copy"}"#);
    rig.until_all_is_sent();

    for way in ["restart", "title mode-0 start"] {
        rig.press(way);
        rig.score_and_lose(8);
        assert!(
            !rig.app
                .shell
                .leaderboard
                .client
                .as_ref()
                .unwrap()
                .has_results
        );
        rig.app.shell.session.launcher.seed = Some(1);
    }
}

#[test]
fn a_first_result_that_is_given_up_waits_for_the_alias_and_its_rank_for_the_next_run_to_end() {
    let folder = TempDir::new().unwrap();
    let server = FakeServer::start();
    let mut rig = server.open(&folder);
    server.welcome(&mut rig);
    rig.press("start");
    rig.score(5);
    rig.press("pause restart");
    rig.wait(60);
    assert!(!rig.app.shell.leaderboard.client.as_ref().unwrap().is_busy());
    rig.press("pause title");
    assert_eq!(rig.screen(), "keyboard");
    rig.wait(45);
    rig.press("back mode-1 start");
    server.expect(&mut rig, 0.0, "POST /api/v1/runs").accept();
    rig.until_all_is_sent();
    assert_eq!(rig.notice(), "");
    rig.press("pause title");
    assert_eq!(rig.notice(), "Plain: you are number 2 on the leaderboard");
}

#[test]
fn a_daily_run_that_crosses_midnight_opens_its_own_days_board() {
    let folder = TempDir::new().unwrap();
    let server = FakeServer::start();
    let mut rig = server.open(&folder);
    server.welcome(&mut rig);
    rig.press("mode-2 start");
    rig.today.0 += 1;
    rig.score_and_lose(5);
    rig.go_back();
    server.expect(&mut rig, 0.0, "POST /api/v1/runs").accept();
    rig.until_all_is_sent();
    assert!(rig.notice().starts_with("Daily 2026-12-25: "));
    rig.press("board");
    server.expect(&mut rig, 0.0, "GET /api/v1/boards/dice/daily-2026-12-25?");
}

#[test]
fn a_refusal_is_told_in_the_players_language_by_a_server_of_any_age() {
    for (body, told) in [
        (
            r#"{"error":"a copy","reason":"copy"}"#,
            "已有人上传过相同的对局。",
        ),
        (r#"{"error":"a copy"}"#, "服务器拒绝了请求。"),
    ] {
        let folder = TempDir::new().unwrap();
        let server = FakeServer::start();
        let mut rig = server.open(&folder);
        server.welcome(&mut rig);
        rig.press("language start");
        rig.score_and_lose(5);
        rig.go_back();
        let run = server.expect(&mut rig, 0.0, "POST /api/v1/runs");
        run.answer(409, body);
        rig.until_all_is_sent();
        assert!(rig.notice().ends_with(told) && !rig.notice().contains("copy"));
    }
}

#[test]
fn a_token_and_a_result_go_only_to_their_own_server() {
    let folder = TempDir::new().unwrap();
    let first = FakeServer::start();
    let second = FakeServer::start();
    let mut rig = first.open(&folder);
    first.welcome(&mut rig);
    rig.press("start");
    rig.score_and_lose(3);
    rig.go_back();
    rig.press("title settings tab-3 server");
    (0..30).for_each(|_| rig.keys(&[KeyCode::Backspace]));
    rig.write(&second.address);
    rig.press("ok");
    assert!(
        !second
            .expect(&mut rig, 0.0, "POST /api/v1/visits")
            .head
            .contains("abc")
    );

    let mut rig = Rig::open(&folder);
    let client = rig.app.shell.leaderboard.client.as_ref().unwrap();
    assert!(client.server == second.address && !client.has_results);
    rig.press("settings tab-3 online back records");
    assert!(rig.app.shell.leaderboard.client.is_none() && rig.screen() == "records");
}

#[test]
fn the_board_refreshes_every_30_seconds_turns_pages_and_lends_its_replays() {
    let folder = TempDir::new().unwrap();
    let server = FakeServer::start();
    let mut rig = server.open(&folder);
    server.welcome(&mut rig);
    rig.press("records");
    let first_page = "GET /api/v1/boards/dice/plain?offset=0&limit=10 ";
    let load = |rig: &mut Rig, page| {
        server.expect(rig, 0.0, page).answer(200, board());
        rig.until(0.0, |rig| (!rig.is_loading()).then_some(()));
    };
    load(&mut rig, first_page);
    assert!(crate::app::trace::line(&rig.app.shell).contains(r#""alias":null"#));
    for (seconds, is_due) in [(29.0, false), (1.5, true)] {
        rig.frame(seconds, Vec::new());
        assert_eq!(rig.is_loading(), is_due);
    }
    load(&mut rig, first_page);
    rig.press("refresh");
    load(&mut rig, first_page);
    rig.press("later");
    load(
        &mut rig,
        "GET /api/v1/boards/dice/plain?offset=10&limit=10 ",
    );

    let setup = crate::sim::Setup::new::<Dice>("plain", 1);
    let (_, replay) = crate::sim::simulate::<Dice, super::rig::TestGame>(setup, 500).unwrap();
    for (button, page) in [("row-0", "watch"), ("race-0", "play")] {
        rig.press(button);
        server
            .expect(&mut rig, 0.0, "GET /api/v1/runs/7/replay")
            .answer(200, replay.encode());
        rig.until(0.0, |rig| (rig.screen() == page).then_some(()));
        rig.wait(20);
        rig.keys(&[KeyCode::Escape]);
    }
    assert_eq!(rig.app.shell.view.ghost_score, Some(20));
}

#[test]
fn a_mutated_board_never_panics() {
    let folder = TempDir::new().unwrap();
    let server = FakeServer::start();
    let mut rig = server.open(&folder);
    server.welcome(&mut rig);
    rig.press("records");
    let mut random = Random::new(1);
    let mut errors = 0;
    for _ in 0..200 {
        let mut text = board();
        let at = random.below(text.len() as u32) as usize;
        let pieces = [
            "",
            "18446744073709551615",
            "-",
            "\"\\ud800\"",
            "[",
            "1e999",
            "null",
        ];
        text.replace_range(at..=at, pieces[random.below(7) as usize]);
        server.expect(&mut rig, 0.0, "GET").answer(200, text);
        rig.until(0.0, |rig| (!rig.is_loading()).then_some(()));
        errors += usize::from(rig.reader().error.is_some());
        rig.press("refresh");
    }
    assert!((100..200).contains(&errors), "{errors}");
}

impl Rig {
    fn reader(&self) -> &crate::online::BoardReader {
        crate::app::screens::board_in_view(&self.app.shell.screens).expect("it is no board")
    }

    fn is_loading(&self) -> bool {
        self.reader().is_loading()
    }
}

#[test]
fn the_online_screens_keep_their_buttons_apart_and_inside_the_safe_area() {
    for viewport in super::screens() {
        let folder = TempDir::new().unwrap();
        let server = FakeServer::start();
        let mut rig = server.open(&folder);
        rig.viewport = viewport;
        server.welcome(&mut rig);
        rig.press("records");
        server.expect(&mut rig, 0.0, "GET").answer(200, board());
        rig.until(0.0, |rig| (!rig.is_loading()).then_some(()));
        rig.tour("earlier alias back source-1 back settings tab-3 server back back start pause resume - back");
        assert_eq!(rig.screen(), "results");
    }
}
