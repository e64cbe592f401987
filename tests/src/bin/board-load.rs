//! `board-load`: reads a board of 100,000 players at a fixed rate while replays are being checked,
//! and prints the times beside their budget. `docs/performance.md` gives the method.

use doom_dungeon::{DoomDungeon, Marine};
use harness::{Postgres, Server, output_of, played, target};
use plane_war::{Ace, PlaneWar};
use shared::sim::{Random, Setup};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};
use tempfile::TempDir;

const PLAYERS: u32 = 100_000;
const READS_PER_SECOND: u32 = 2000;
const SECONDS: u32 = 30;
const READERS: u32 = 40;
/// New players, who change the board that is being read.
const JOINS_PER_SECOND: u32 = 10;

fn fill() -> String {
    format!(
        "CREATE TEMPORARY TABLE numbers AS
           WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < {PLAYERS})
           SELECT n, n * 7919 % 5003 AS points FROM up;
         INSERT INTO visitors SELECT 'player-' || n, 'Player', 1 FROM numbers;
         INSERT INTO runs SELECT n, 'player-' || n, 'plane-war/classic', 'deal-' || n, '', 1, '', 'lost',
           points, points, 1 FROM numbers;
         INSERT INTO bests SELECT visitor, board, id, id FROM runs;
         UPDATE totals SET visitors = {PLAYERS}, last_run = {PLAYERS}, last_change = {PLAYERS};
         ANALYZE;"
    )
}

fn main() {
    let win = played::<_, Marine>(Setup::new::<DoomDungeon>("classic", 1), |_| false);
    let flight = |seed: u32| {
        let setup = Setup::new::<PlaneWar>("classic", seed.into());
        played::<_, Ace>(setup, |run| run.ticks() == 600 + seed * 10)
    };
    let flights =
        (0..READERS + JOINS_PER_SECOND * SECONDS).map(|seed| flight(seed).replay().encode());
    let long = win.replay().encode();
    let flights = flights.collect::<Vec<_>>();

    println!(
        "| Database | Reads a second | Median | 99th percentile | Slowest | Hours of play checked | Budget |"
    );
    println!("|---|---|---|---|---|---|---|");
    let folder = TempDir::new().unwrap();
    let postgres = Postgres::start();
    let file = folder.path().join("boards.db").display().to_string();
    for (name, database, client, instances) in [
        ("SQLite", file, &["sqlite3", "-bail"][..], 1),
        (
            "PostgreSQL, two instances",
            postgres.url(),
            &["psql", "-X"],
            2,
        ),
    ] {
        let start = || {
            Server::start(
                target("release/arcade-server"),
                &database,
                &["--rate-factor", "100"],
            )
        };
        drop(start());
        let mut command = Command::new(client[0]);
        command.args(&client[1..]).arg(&database);
        output_of(command.args((instances > 1).then_some("-c")).arg(fill()));
        let servers: Vec<_> = (0..instances).map(|_| start()).collect();

        let (mut times, took, checks) = measure(&servers, &flights, &long);
        times.sort();
        let millis = |part: usize| times[(times.len() - 1) * part / 100].as_secs_f64() * 1000.0;
        println!(
            "| {name} | {:.0} | {:.1} ms | {:.1} ms | {:.0} ms | {:.0} | 2,000 at under 20 ms |",
            times.len() as f64 / took.as_secs_f64(),
            millis(50),
            millis(99),
            millis(100),
            f64::from(checks) * f64::from(win.ticks()) / 216_000.0,
        );
    }
}

/// Returns each read's time, the time for all, and how often the long replay was checked.
fn measure(servers: &[Server], flights: &[Vec<u8>], long: &[u8]) -> (Vec<Duration>, Duration, u32) {
    let server = |turn: usize| &servers[turn % servers.len()];
    let join = |turn: usize| {
        let token = server(turn).visitor();
        server(turn).submit(&token, "Newcomer", &flights[turn]).ok();
        token
    };
    let tokens: Vec<_> = (0..READERS as usize).map(join).collect();
    let began = Instant::now() + Duration::from_millis(200);
    let is_over = AtomicBool::new(false);
    scope(|scope| {
        let tokens = &tokens;
        let is_over = &is_over;
        // Enough to keep both cores busy.
        let checkers = [0, 1].map(|turn| {
            let check = move || server(turn).submit(&tokens[0], "", long).ok();
            scope.spawn(move || {
                std::iter::repeat_with(check)
                    .take_while(|_| !is_over.load(Ordering::Relaxed))
                    .count()
            })
        });
        scope.spawn(move || {
            for turn in 0..JOINS_PER_SECOND * SECONDS {
                wait_until(began + Duration::from_secs(turn.into()) / JOINS_PER_SECOND);
                join((READERS + turn) as usize);
            }
        });
        let reader = |turn: u32| {
            let server = server(turn as usize);
            let token = &tokens[turn as usize];
            scope.spawn(move || read_pages(server, token, turn, began))
        };
        let readers: Vec<_> = (0..READERS).map(reader).collect();
        let results: Vec<_> = readers.into_iter().map(|it| it.join()).collect();
        let took = began.elapsed();
        is_over.store(true, Ordering::Relaxed);
        let times = results.into_iter().flat_map(Result::unwrap).collect();
        let checks = checkers.map(|it| it.join().unwrap() as u32);
        (times, took, checks.iter().sum())
    })
}

fn wait_until(moment: Instant) {
    sleep(moment.saturating_duration_since(Instant::now()));
}

/// A read is timed from when it was due, so that one slow answer counts against those behind it.
fn read_pages(server: &Server, token: &str, reader: u32, began: Instant) -> Vec<Duration> {
    let mut stream = BufReader::new(TcpStream::connect(server.address()).unwrap());
    let mut random = Random::new(reader.into());
    let read = |turn: u32| {
        let due = began + Duration::from_secs(turn.into()) / READS_PER_SECOND;
        wait_until(due);
        let path = format!(
            "/api/v1/boards/plane-war/classic?offset={}",
            random.below(PLAYERS - 20)
        );
        let request = format!("GET {path} HTTP/1.1\r\nAuthorization: Bearer {token}\r\n\r\n");
        stream.get_mut().write_all(request.as_bytes()).unwrap();
        let lines = (&mut stream).lines().map(Result::unwrap);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let length = head
            .iter()
            .find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.unwrap().parse().unwrap()];
        stream.read_exact(&mut body).unwrap();
        let took = due.elapsed();
        // A page of twenty, and the reader's own row.
        assert_eq!(
            String::from_utf8_lossy(&body).matches(r#""rank""#).count(),
            21
        );
        took
    };
    (reader..READS_PER_SECOND * SECONDS)
        .step_by(READERS as usize)
        .map(read)
        .collect()
}
