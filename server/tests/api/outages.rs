//! A database that cannot be written, or that goes away.

use crate::{CLASSIC, Site, file, flight};
use harness::{Postgres, eventually};
use std::time::Instant;

/// Has PostgreSQL do this at the commit of each write.
fn at_commit(site: &Site, statement: &str) {
    site.sql(&format!(
        "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql
           AS $$ BEGIN {statement}; RETURN NULL; END $$;
         CREATE CONSTRAINT TRIGGER fail AFTER UPDATE ON totals
           INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION fail()"
    ));
}

fn fill_the_disk(site: &Site) {
    match site.postgres {
        Some(_) => at_commit(site, "RAISE disk_full"),
        None => site.limit_files(Some(1)),
    }
}

fn mend(site: &Site) {
    match site.postgres {
        Some(_) => drop(site.sql("DROP FUNCTION fail CASCADE")),
        None => site.limit_files(None),
    }
}

fn fails_and_recovers(mut site: Site, spoil: impl FnOnce(&Site)) {
    let token = site.visitor();
    let replay = |seed| file(&flight(seed, 20));
    site.submit(&token, "Ada", &replay(0)).ok();

    spoil(&site);
    // More than there are connections, so that a spoilt one is sure to be used again.
    for seed in 1..=12 {
        let answer = site.submit(&token, "Ada", &replay(seed));
        answer.assert_refused(503, "database");
    }
    for call in [
        "POST /api/v1/visits",
        "POST /api/v1/alias?alias=Bo",
        "GET /healthz",
    ] {
        site.ask(call, &token, &[]).assert_refused(503, "database");
    }
    assert_eq!(site.board(CLASSIC, &token)["you"]["alias"], "Ada");

    mend(&site);
    site.wait_for_health(200);
    for seed in 1..=12 {
        assert_eq!(site.submit(&token, "", &replay(seed)).ok()["id"], seed + 1);
    }
    site.restart(&[]);
    for seed in 0..=12 {
        let stored = site.ask(&format!("GET /api/v1/runs/{}/replay", seed + 1), "", &[]);
        assert_eq!(stored.body, replay(seed));
    }
}

pub fn no_run_is_acknowledged_while_commits_fail_and_it_recovers_by_itself(site: Site) {
    fails_and_recovers(site, fill_the_disk);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_same_holds_when_postgres_cuts_the_connection_at_each_commit() {
    fails_and_recovers(Site::on(Some(Postgres::start())), |site| {
        at_commit(
            site,
            "PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(60)",
        );
    });
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn idle_connections_that_postgres_cuts_cost_no_request() {
    let site = Site::on(Some(Postgres::start()));
    let tokens = [site.visitor(), site.visitor()];
    let others =
        "FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()";
    assert_ne!(
        site.sql(&format!("SELECT count(pg_terminate_backend(pid)) {others}")),
        [0]
    );
    eventually("them to end", || {
        site.sql(&format!("SELECT count(*) {others}")) == [0]
    });
    for (seed, token) in (1..).zip(&tokens) {
        site.submit(token, "", &file(&flight(seed, 20))).ok();
    }
}

pub fn healthz_finds_an_outage_by_itself_and_writes_once_a_second(site: Site) {
    let began = Instant::now();
    for _ in 0..200 {
        assert_eq!(site.ask("GET /healthz", "", &[]).body, b"ok\n");
    }
    let most = (began.elapsed().as_secs() + 1) * site.instances.len() as u64;
    assert!(site.sql("SELECT last_change FROM totals")[0] <= most as i64);

    fill_the_disk(&site);
    site.wait_for_health(503);
    mend(&site);
    site.wait_for_health(200);
    for table in ["visitors", "runs", "replays"] {
        assert_eq!(site.sql(&format!("SELECT count(*) FROM {table}")), [0]);
    }
}

#[test]
fn the_journal_does_not_fill_a_small_disk() {
    let mut site = Site::on(None);
    site.restart(&["--rate-factor", "10"]);
    site.limit_files(Some(512 << 10));
    let token = site.visitor();
    for seed in 1..=40 {
        site.submit(&token, "", &file(&flight(seed, 0))).ok();
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn it_says_so_while_postgres_is_down_and_goes_on_when_it_is_back() {
    let mut site = Site::on(Some(Postgres::start()));
    let token = site.visitor();
    site.postgres.as_mut().unwrap().stop();
    site.ask("GET /healthz", "", &[])
        .assert_refused(503, "database");
    site.postgres.as_mut().unwrap().resume();
    site.submit(&token, "Ada", &file(&flight(1, 100))).ok();
    assert_eq!(site.board(CLASSIC, "")["players"], 1);
}
