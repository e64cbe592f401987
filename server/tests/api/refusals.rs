//! What the server turns down.

use crate::{CLASSIC, Site, file, flight, resealed};
use dorayaki_dash::DorayakiDash;
use harness::played;
use minesweeper::{Minesweeper, Sapper};
use plane_war::{Ace, PlaneWar};
use shared::sim::{Day, Outcome, Random, Rules, Run, Setup, verify};
use std::io::{Read, Write};
use std::net::TcpStream;

/// A win on a board that was brought along, in place of the one that its seed deals.
fn smuggled_board() -> Vec<u8> {
    let setup = |seed| Setup::new::<Minesweeper>("beginner-no-guess", seed);
    let mut forged = setup(2);
    let honest = played::<_, Sapper>(setup(1), |_| false).replay();
    forged.content = honest.setup().content.clone();
    forged.content[10] = 2;
    let run = played::<_, Sapper>(forged, |_| false);
    assert_eq!(
        run.replay().setup().content[18..],
        honest.setup().content[18..]
    );
    let report = verify::<Minesweeper>(&file(&run)).unwrap();
    assert_eq!(report.summary.outcome, Outcome::Won);
    file(&run)
}

/// A run of no ticks.
fn with_content<R: Rules>(mode: &str, content: &[u8]) -> Vec<u8> {
    let run = Run::<R>::start(Setup::new::<R>(mode, 1)).unwrap();
    // The rest of the header takes ten bytes.
    let length = 10 + R::GAME.len() + mode.len();
    resealed(&file(&run), |body| {
        body.splice(length..=length, [&[content.len() as u8], content].concat());
    })
}

fn days_ago(days: u32) -> Day {
    let now = std::time::UNIX_EPOCH.elapsed().unwrap();
    Day((now.as_secs() / 86_400) as u32 - days)
}

fn bad_replays() -> Vec<(Vec<u8>, u16, &'static str, &'static str)> {
    let good = file(&flight(1, 100));
    let mut assisted = flight(2, 100);
    assisted.assist();
    let fly = |setup| file(&played::<PlaneWar, Ace>(setup, |run| run.ticks() == 60));
    let mut easy_daily = Setup::daily::<PlaneWar>(Day(20_000));
    easy_daily.seed = 1;
    let unfinished = Setup::new::<Minesweeper>("expert", 1);
    let unfinished = played::<_, Sapper>(unfinished, |run| run.ticks() == 60);
    // With no ticks, a file ends in its count of checkpoints and its empty tape.
    let seven_hours = |body: &mut Vec<u8>| {
        body.pop();
        body.extend([4, 0x80, 0xc0, 0xa4, 0x5c]);
    };
    // The header takes 27 bytes here, and the ticks two.
    let more_points = |body: &mut Vec<u8>| body[29] ^= 1;
    vec![
        (Vec::new(), 400, "damaged", "not a replay"),
        (
            br#"{"score":9999}"#.to_vec(),
            400,
            "damaged",
            "not a replay",
        ),
        (good[..good.len() - 1].to_vec(), 400, "damaged", "damaged"),
        (resealed(&good, more_points), 422, "forged", "forged"),
        (smuggled_board(), 422, "forged", "forged"),
        (file(&assisted), 422, "unranked", "assisted"),
        (file(&unfinished), 422, "unranked", "won"),
        (
            fly(easy_daily),
            422,
            "forged",
            "its day's mode, seed and options",
        ),
        (
            fly(Setup::daily::<PlaneWar>(Day(90_000))),
            422,
            "too-early",
            "not come yet",
        ),
        (
            fly(Setup::daily::<PlaneWar>(days_ago(8))),
            422,
            "too-late",
            "for 7 days",
        ),
        (
            resealed(&good, |body| body[17] = b'x'),
            415,
            "newer",
            "no mode xlassic",
        ),
        (
            with_content::<Minesweeper>("beginner", &[3, 0]),
            415,
            "newer",
            "newer version",
        ),
        (
            with_content::<DorayakiDash>("adventure", &[3, 0]),
            415,
            "newer",
            "newer version",
        ),
        (
            with_content::<Minesweeper>("beginner", &[1, 0]),
            400,
            "damaged",
            "content",
        ),
        (
            with_content::<DorayakiDash>("adventure", &[1, 0]),
            400,
            "damaged",
            "content",
        ),
        (
            with_content::<PlaneWar>("classic", &[2, 0]),
            400,
            "damaged",
            "content",
        ),
        (resealed(&good, |body| body[4] = 3), 415, "newer", "newer"),
        (
            resealed(&good, |body| body[6] = b'x'),
            415,
            "newer",
            "no game 'xlane-war'",
        ),
        (
            resealed(&file(&flight(1, 0)), seven_hours),
            413,
            "too-large",
            "6 hours",
        ),
        (vec![0; (4 << 20) + 1], 413, "too-large", "at most 4 MB"),
    ]
}

pub fn bad_requests_are_refused_by_their_cause(mut site: Site) {
    let token = site.visitor();
    let good = file(&flight(1, 100));
    for (replay, status, reason, cause) in bad_replays() {
        let answer = site.submit(&token, "Ada", &replay);
        answer.assert_refused(status, cause);
        assert_eq!(answer.json["reason"], reason, "{cause}");
    }
    for alias in [
        "A",
        "ThirteenLongs",
        "R2D2",
        "%3Cb%3E",
        "a+b",
        "%E9%A3%9E",
        "ab%00",
        "%FF%FE",
    ] {
        let answer = site.submit(&token, alias, &good);
        answer.assert_refused(400, "2 to 12 English letters");
    }
    for stranger in ["", "made-up"] {
        site.submit(stranger, "Ada", &good)
            .assert_refused(401, "token");
    }
    for (call, status, cause) in [
        ("GET /api/v1/boards/tetris/classic", 404, "no game 'tetris'"),
        (
            "GET /api/v1/boards/plane-war/daily-2026-13-01",
            404,
            "no mode",
        ),
        ("GET /api/v1/boards/plane-war/%FF", 400, "not valid text"),
        (
            "GET /api/v1/boards/plane-war/classic?limit=101",
            400,
            "1 to 100",
        ),
        (
            "GET /api/v1/boards/plane-war/classic?offset=-1",
            400,
            "offset",
        ),
        ("GET /api/v1/runs/1/replay", 404, "no run 1"),
        ("GET /api/v1/runs/1'--/replay", 404, "whole number"),
        ("GET /api/v1/runs", 405, "GET"),
        ("POST /api/v1/alias", 400, "alias"),
        ("GET /api/v2/visits", 404, "route"),
    ] {
        site.ask(call, &token, &[]).assert_refused(status, cause);
    }
    // It does not wait for a body that is announced as too large.
    let mut stream = TcpStream::connect(site.address()).unwrap();
    let mut reply = [0; 12];
    let head = format!("Authorization: Bearer {token}\r\nContent-Length: 9000000000\r\n\r\n");
    write!(stream, "POST /api/v1/runs HTTP/1.1\r\n{head}").unwrap();
    stream.read_exact(&mut reply).unwrap();
    assert_eq!(&reply, b"HTTP/1.1 413");
    assert_eq!(site.board(CLASSIC, "")["players"], 0);

    let delayed = Run::<PlaneWar>::start(Setup::daily::<PlaneWar>(days_ago(6))).unwrap();
    site.submit(&token, "", &file(&delayed)).ok();

    site.restart(&["--allow-assisted", "--rate-factor", "100"]);
    let mut assisted = flight(2, 100);
    assisted.assist();
    site.submit(&token, "Ada", &file(&assisted)).ok();
    let mut random = Random::new(1);
    for _ in 0..100 {
        let at = random.below(good.len() as u32 - 4);
        let byte = random.below(256);
        let answer = site.submit(
            &token,
            "",
            &resealed(&good, |body| body[at as usize] = byte as u8),
        );
        let error = answer.json["error"].as_str().unwrap_or_default();
        assert!(answer.status < 500 && !error.contains("crashed"), "{error}");
    }
}

pub fn a_flood_is_refused_and_another_address_is_not(mut site: Site) {
    site.restart(&["--behind-proxy"]);
    let token = site.visitor();
    let from = |addresses: &str, call: &str| {
        let bearer = format!("Bearer {token}");
        let headers = [("X-Forwarded-For", addresses), ("Authorization", &bearer)];
        site.try_ask(call, &headers, &[]).unwrap()
    };
    for (call, cause) in [
        ("POST /api/v1/alias", "too many visits"),
        ("POST /api/v1/runs", "too many runs from one visitor"),
        ("GET /api/v1/runs/1/replay", "too many downloads"),
    ] {
        let mut flood = (0..5000).map(|_| from("2001:db8::1", call));
        let refused = flood.find(|answer| answer.status == 429).unwrap();
        refused.assert_refused(429, cause);
        assert!(refused.headers.contains_key("retry-after"));
    }
    from("2001:db8::1, 192.0.2.1", "POST /api/v1/visits").ok();
    from("2001:db8::1", "GET /api/v1/boards/plane-war/classic").ok();
}
