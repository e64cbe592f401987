//! The server as its users meet it. Each test runs on SQLite, and on PostgreSQL with two instances
//! that take the requests by turns.
#![cfg(target_os = "linux")]

mod admin;
mod boards;
mod encodings;
mod outages;
mod refusals;
mod space;
mod survival;

use harness::{Postgres, Server, eventually, played};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use plane_war::{Ace, PlaneWar};
use shared::sim::{Day, Run, Setup};
use sqlx::{AnyConnection, Connection, Executor, Row};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use tempfile::TempDir;

const EXECUTABLE: &str = env!("CARGO_BIN_EXE_arcade-server");
const CLASSIC: &str = "plane-war/classic";
/// A fixed one, so that its seed is too, and the options with which its board is still open.
const DAY: Day = Day(20_000);
const DAY_IS_OPEN: &[&str] = &["--late-days", "99999"];

macro_rules! on_both {
    ($($module:ident::$test:ident,)*) => {
        mod sqlite {
            $(#[test]
            fn $test() {
                crate::$module::$test(crate::Site::on(None));
            })*
        }
        mod postgres {
            $(#[test]
            #[ignore = "needs ./build.sh test-packages"]
            fn $test() {
                crate::$module::$test(crate::Site::on(Some(harness::Postgres::start())));
            })*
        }
    };
}

on_both! {
    boards::visitors_are_known_by_a_bearer_or_a_cookie,
    boards::each_game_is_ranked_by_its_own_rules,
    boards::a_released_game_ranks_beside_the_newest_edition,
    boards::a_descent_ranks_at_any_heat_and_its_daily_run_has_a_board_of_its_own,
    boards::a_board_has_each_players_best_in_pages,
    boards::a_daily_board_has_only_first_attempts_and_no_copies,
    boards::a_daily_attempt_with_few_moves_is_no_copy_and_with_no_points_is_not_shown,
    boards::a_run_that_many_send_at_once_is_stored_once,
    refusals::bad_requests_are_refused_by_their_cause,
    refusals::a_flood_is_refused_and_another_address_is_not,
    survival::no_acknowledged_run_is_lost_to_a_kill,
    survival::sigterm_finishes_an_upload_that_has_begun,
    outages::no_run_is_acknowledged_while_commits_fail_and_it_recovers_by_itself,
    outages::healthz_finds_an_outage_by_itself_and_writes_once_a_second,
    space::at_its_size_limit_it_takes_nothing_new_until_it_is_pruned,
    space::pruning_keeps_the_boards_and_forgets_no_attempt,
    admin::the_administrator_lists_and_removes_while_it_serves,
    admin::the_first_version_is_restored_and_backed_up_whole,
}

/// A database, and the instances that serve it.
struct Site {
    instances: Vec<Server>,
    turn: AtomicUsize,
    database: String,
    postgres: Option<Postgres>,
    folder: TempDir,
}

impl Site {
    fn on(postgres: Option<Postgres>) -> Self {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("榜 50% #1?.db").display().to_string();
        let mut site = Self {
            instances: Vec::new(),
            turn: AtomicUsize::new(0),
            database: postgres.as_ref().map_or(file, Postgres::url),
            postgres,
            folder,
        };
        site.restart(&[]);
        site
    }

    /// Kills the instances, and starts new ones at the same moment.
    fn restart(&mut self, options: &[&str]) {
        self.instances.clear();
        let start = || Server::start(EXECUTABLE, &self.database, options);
        self.instances = std::thread::scope(|scope| {
            let count = 1 + usize::from(self.postgres.is_some());
            let starting: Vec<_> = (0..count).map(|_| scope.spawn(start)).collect();
            starting.into_iter().map(|it| it.join().unwrap()).collect()
        });
    }

    /// Runs SQL behind the server's back, and returns the first column of its rows.
    fn sql(&self, sql: &str) -> Vec<i64> {
        let url = match self.postgres {
            Some(_) => self.database.clone(),
            None => format!(
                "sqlite:{}",
                utf8_percent_encode(&self.database, NON_ALPHANUMERIC)
            ),
        };
        sqlx::any::install_default_drivers();
        let rows = tokio::runtime::Runtime::new().unwrap().block_on(async {
            let mut connection = AnyConnection::connect(&url).await.unwrap();
            let rows = connection.fetch_all(sql).await.unwrap();
            connection.close().await.unwrap();
            rows
        });
        rows.iter().map(|row| row.get(0)).collect()
    }

    fn wait_for_health(&self, status: u16) {
        let has_it = |server: &Server| server.ask("GET /healthz", "", &[]).status == status;
        eventually("/healthz", || self.instances.iter().all(has_it));
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(EXECUTABLE);
        command.args(arguments.split(' ')).current_dir(&self.folder);
        command.args(["--database", &self.database]);
        command
    }
}

impl std::ops::Deref for Site {
    type Target = Server;

    fn deref(&self) -> &Server {
        &self.instances[self.turn.fetch_add(1, Ordering::Relaxed) % self.instances.len()]
    }
}

/// A run of Plane War that has just reached so many points.
fn flight(seed: u64, points: u64) -> Run<PlaneWar> {
    let setup = Setup::new::<PlaneWar>("classic", seed);
    played::<_, Ace>(setup, |run| run.summary().score >= points)
}

fn file<R: shared::sim::Rules>(run: &Run<R>) -> Vec<u8> {
    run.replay().encode()
}

/// A replay with its body edited, and its CRC made right again.
fn resealed(replay: &[u8], edit: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut body = replay[..replay.len() - 4].to_vec();
    edit(&mut body);
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&body);
    [body, crc.to_le_bytes().into()].concat()
}

/// One field of each row.
fn column(board: &serde_json::Value, field: &str) -> serde_json::Value {
    let rows = board["entries"].as_array().unwrap().iter();
    rows.map(|row| row[field].clone()).collect()
}
