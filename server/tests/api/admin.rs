//! The command line.

use crate::{CLASSIC, EXECUTABLE, Site, column, file, flight};
use harness::{Server, assert_refused, output_of, repository};
use serde_json::json;
use std::fs;
use std::process::Command;
use tempfile::TempDir;

const FIXTURE: &str = "server/fixtures/database-v1.sqlite3";
/// Ada's, in the fixture.
const TOKEN: &str = "32aadaefad54ecf6c6db94d5da608ca9";

pub fn the_administrator_lists_and_removes_while_it_serves(site: Site) {
    let ada = site.visitor();
    let bo = site.visitor();
    for (token, alias, seed, points) in [
        (&ada, "Ada", 1, 0),
        (&bo, "Bo", 2, 100),
        (&ada, "Ada", 3, 1000),
    ] {
        site.submit(token, alias, &file(&flight(seed, points))).ok();
    }
    let words = |arguments| {
        let printed = output_of(&mut site.command(arguments));
        printed.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        words("stats"),
        "2 visitors 2 visits 3 runs 2 players on plane-war/classic"
    );
    let best = &site.board(CLASSIC, "")["entries"][0];
    assert_eq!(
        words("top plane-war classic --limit 1"),
        format!(
            "{CLASSIC} rank alias score column run 1 Ada {} {} 3",
            best["score"], best["column"]
        )
    );
    assert!(words("top").contains("2 Bo") && !words("top minesweeper").contains("Bo"));

    // Her next best takes its place.
    for (arguments, runs) in [
        ("remove 3", json!([2, 1])),
        ("remove 2 --player", json!([1])),
    ] {
        words(arguments);
        (0..2).for_each(|_| assert_eq!(column(&site.board(CLASSIC, ""), "run"), runs));
    }
    site.ask("GET /api/v1/runs/3/replay", "", &[])
        .assert_refused(404, "no run");
    site.submit(&bo, "Bo", &file(&flight(4, 0)))
        .assert_refused(401, "token");
    assert_refused(&mut site.command("remove 3"), 1, "there is no run 3");
}

fn assert_holds_the_fixture(server: &Server) {
    let board = server.board(CLASSIC, TOKEN);
    assert_eq!(column(&board, "alias"), json!([null, "Ada"]));
    assert_eq!(
        (&board["you"]["run"], &board["visitors"]),
        (&json!(1), &json!(2))
    );
    let replay = server.ask("GET /api/v1/runs/1/replay", "", &[]).body;
    let report = shared::sim::verify::<plane_war::PlaneWar>(&replay).unwrap();
    assert_eq!(board["you"]["score"], report.summary.score);
}

pub fn the_first_version_is_restored_and_backed_up_whole(site: Site) {
    let path = |name| site.folder.path().join(name);
    fs::copy(repository(FIXTURE), path("v1.db")).unwrap();
    output_of(&mut site.command("restore v1.db"));
    assert_holds_the_fixture(&site);
    assert_refused(&mut site.command("restore v1.db"), 1, "not empty");
    output_of(&mut site.command("backup again.db"));
    assert_refused(&mut site.command("backup again.db"), 1, "exists already");
    for name in ["v1.db", "again.db"] {
        assert_holds_the_fixture(&Server::start(
            EXECUTABLE,
            path(name).to_str().unwrap(),
            &[],
        ));
    }
    assert_eq!(
        site.submit(TOKEN, "Ada", &file(&flight(9, 0))).ok()["id"],
        3
    );
}

#[test]
fn a_bad_command_line_or_database_gets_one_line_and_changes_nothing() {
    let folder = TempDir::new().unwrap();
    let fixture = fs::read(repository(FIXTURE)).unwrap();
    let notes = "Not a database, whatever its name says.\n".repeat(20);
    fs::write(folder.path().join("notes.db"), &notes).unwrap();
    fs::write(folder.path().join("cut.db"), &fixture[..5000]).unwrap();
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let socket = format!(
        "postgres://ada:secret@localhost/db?host={}",
        folder.path().display()
    );
    for (arguments, status, cause) in [
        ("", 2, "a command is missing"),
        ("sevre", 2, "no command 'sevre'"),
        ("serve --port 1", 2, "'--port'"),
        ("serve --listen 8877", 2, "an address and a port"),
        ("serve --size-limit 0", 2, "megabytes, from 1"),
        ("serve --site gone", 2, "a folder that exists"),
        ("serve --database mysql://localhost/db", 2, "postgres://"),
        ("top plane-war hard", 2, "no mode 'hard'"),
        ("remove Ada", 2, "the id of a run"),
        (
            &format!("serve --listen {}", taken.local_addr().unwrap()),
            1,
            "cannot listen",
        ),
        ("stats", 1, "arcade.sqlite3: No such file"),
        (
            "serve --listen 127.0.0.1:0 --database notes.db",
            1,
            "not a database",
        ),
        ("stats --database sqlite:cut.db", 1, "malformed"),
        ("restore notes.db", 1, "notes.db"),
        (
            &format!("stats --database {socket}"),
            1,
            "cannot open the PostgreSQL database",
        ),
    ] {
        let mut command = Command::new(EXECUTABLE);
        command
            .args(arguments.split_whitespace())
            .current_dir(&folder);
        assert_refused(&mut command, status, cause);
    }
    assert_eq!(
        fs::read_to_string(folder.path().join("notes.db")).unwrap(),
        notes
    );
    assert!(!folder.path().join("arcade.sqlite3").exists());
}

#[test]
fn output_to_a_full_device_is_a_failure_and_to_a_closed_pipe_is_not() {
    let site = Site::on(None);
    site.submit(&site.visitor(), "", &file(&flight(1, 0))).ok();
    for arguments in [
        "stats",
        "top",
        "remove 1",
        "prune",
        "backup a.db",
        "--help",
        "--version",
    ] {
        let full = fs::File::create("/dev/full").unwrap();
        let cause = "cannot write the output: No space left";
        assert_refused(site.command(arguments).stdout(full), 1, cause);
    }
    let (_, closed) = std::io::pipe().unwrap();
    let output = site.command("stats").stdout(closed).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
