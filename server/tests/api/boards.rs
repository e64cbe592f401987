//! What the server is for.

use crate::{CLASSIC, DAY, DAY_IS_OPEN, Site, column, file, flight};
use doom_dungeon::{DoomDungeon, Marine};
use dorayaki_dash::{Autopilot, DorayakiDash};
use harness::{Idler, play_on, played};
use minesweeper::{Minesweeper, Sapper};
use plane_war::{Ace, PlaneWar};
use serde_json::{Value, json};
use shared::sim::{Rules, Run, Setup};

pub fn visitors_are_known_by_a_bearer_or_a_cookie(site: Site) {
    let first = site.ask("POST /api/v1/visits", "", &[]);
    let cookie = first.headers["set-cookie"].to_str().unwrap().to_owned();
    assert!(cookie.contains("HttpOnly") && cookie.contains("SameSite=Lax"));
    assert_eq!(first.headers["access-control-allow-origin"], "*");
    let token = first.ok()["token"].clone();

    let cookies = format!("other=1; {}", cookie.split(';').next().unwrap());
    let bearer = format!("Bearer {}", token.as_str().unwrap());
    for (header, is_known, counts) in [
        (("Cookie", cookies.as_str()), true, [1, 2]),
        (("Authorization", bearer.as_str()), true, [1, 3]),
        (("Authorization", "Bearer made-up"), false, [2, 4]),
    ] {
        let visit = site
            .try_ask("POST /api/v1/visits", &[header], &[])
            .unwrap()
            .ok();
        assert_eq!(visit["token"] == token, is_known);
        assert_ne!(visit["token"], "made-up");
        assert_eq!(json!([visit["visitors"], visit["visits"]]), json!(counts));
    }
    assert_eq!(site.board(CLASSIC, "")["visitors"], 2);

    harness::output_of(&mut site.command("backup all.db"));
    let stored = std::fs::read(site.folder.path().join("all.db")).unwrap();
    let stored = String::from_utf8_lossy(&stored);
    assert!(!stored.contains(token.as_str().unwrap()) && !stored.contains("127.0.0.1"));
}

fn stat<R: Rules>(run: &Run<R>, name: &str) -> i64 {
    let stats = run.rules().stats();
    stats.iter().find(|stat| stat.0 == name).unwrap().1
}

fn assert_ranked<R: Rules>(site: &Site, run: &Run<R>, own_column: &str) {
    let token = site.visitor();
    let score = run.summary().score;
    let receipt = site.submit(&token, "Ada", &file(run)).ok();
    let id = &receipt["id"];
    assert_eq!(
        receipt,
        json!({ "id": id, "score": score, "rank": 1, "best": true })
    );

    let board = site.board(&format!("{}/{}", R::GAME, run.setup().mode), &token);
    let figure = stat(run, own_column);
    let row = json!({ "rank": 1, "alias": "Ada", "score": score, "column": figure, "run": id });
    assert_eq!((&board["entries"][0], &board["you"]), (&row, &row));
    assert!(score > 0 && figure > 0);
    let replay = site.ask(&format!("GET /api/v1/runs/{id}/replay"), "", &[]);
    assert_eq!(replay.body, file(run));
}

pub fn each_game_is_ranked_by_its_own_rules(site: Site) {
    assert_ranked(&site, &flight(1, 100), "kills");
    let setup = Setup::new::<DoomDungeon>("classic", 1);
    assert_ranked(
        &site,
        &played::<_, Marine>(setup, |run| run.ticks() == 1500),
        "wave",
    );
    let setup = Setup::new::<DorayakiDash>("adventure", 1);
    let clear = played::<_, Autopilot>(setup, |run| stat(run, "loops_cleared") == 1);
    assert_ranked(&site, &clear, "loops_cleared");

    // Each is faster than the last, and so takes the first place.
    let win = |seed| {
        let setup = Setup::new::<Minesweeper>("beginner-no-guess", seed);
        played::<_, Sapper>(setup, |_| false)
    };
    let mut wins = Vec::from([1, 2, 3, 4].map(win));
    wins.sort_by_key(|run| std::cmp::Reverse(run.summary().score));
    wins.dedup_by_key(|run| run.summary().score);
    assert!(wins.len() > 1);
    wins.iter().for_each(|run| assert_ranked(&site, run, "3bv"));
}

pub fn a_board_has_each_players_best_in_pages(site: Site) {
    let [ada, bo, cy] = [(); 3].map(|()| site.visitor());
    let send = |token, alias, run: Run<PlaneWar>| {
        let receipt = site.submit(token, alias, &file(&run)).ok();
        (receipt["rank"].as_u64().unwrap(), receipt["best"] == true)
    };
    assert_eq!(send(&ada, "Ada", flight(1, 0)), (1, true));
    // Of equals, the earlier stays ahead.
    assert_eq!(send(&bo, "", flight(2, 0)), (2, true));
    assert_eq!(send(&cy, "Cy", flight(3, 100)), (1, true));
    assert_eq!(send(&bo, "", flight(4, 1000)), (1, true));
    assert_eq!(send(&bo, "", flight(5, 100)), (1, false));

    let whole = site.board(CLASSIC, "");
    assert_eq!(column(&whole, "alias"), json!([null, "Cy", "Ada"]));
    assert_eq!(column(&whole, "run"), json!([4, 3, 1]));
    assert_eq!(
        (&whole["players"], &whole["you"]),
        (&json!(3), &Value::Null)
    );
    let page = site.board(&format!("{CLASSIC}?offset=1&limit=1"), &ada);
    assert_eq!(
        (column(&page, "rank"), &page["you"]["rank"]),
        (json!([2]), &json!(3))
    );
    for empty in [
        "plane-war/classic?offset=3",
        "plane-war/arcade",
        "plane-war/daily",
    ] {
        assert_eq!(site.board(empty, "")["entries"], json!([]));
    }

    site.ask("POST /api/v1/alias?alias=Bo", &bo, &[]).ok();
    site.ask("POST /api/v1/alias?alias=", &cy, &[]).ok();
    // A run that names no alias leaves it as it is.
    site.ask("POST /api/v1/runs", &ada, &file(&flight(6, 0)))
        .ok();
    for _ in 0..2 {
        let aliases = column(&site.board(CLASSIC, ""), "alias");
        assert_eq!(aliases, json!(["Bo", null, "Ada"]));
    }
}

pub fn a_descent_ranks_at_any_heat_and_its_daily_run_has_a_board_of_its_own(mut site: Site) {
    site.restart(DAY_IS_OPEN);
    let submit = |alias, mut setup: Setup, options: [usize; 2]| {
        let [_, heat, assist] = DoomDungeon::MODE_TABLE[2].options else {
            panic!("a descent has three options");
        };
        setup.set_option(heat, options[0]);
        setup.set_option(assist, options[1]);
        let run = played::<DoomDungeon, Marine>(setup, |run| stat(run, "kills") == 1);
        site.submit(&site.visitor(), alias, &file(&run))
    };
    let descent = |seed| Setup::new::<DoomDungeon>("descent", seed);
    submit("Mild", descent(1), [0, 0]).ok();
    submit("Hot", descent(2), [8, 0]).ok();
    assert_eq!(submit("Helped", descent(3), [0, 1]).status, 422);
    let board = site.board("doom-dungeon/descent", "");
    assert_eq!(column(&board, "alias"), json!(["Hot", "Mild"]));

    let mut released = Setup::new::<DoomDungeon>("shuffle", DAY.seed());
    released.edition = 1;
    released.daily = Some(DAY);
    submit("Old", released, [0, 0]).ok();
    submit("New", Setup::daily::<DoomDungeon>(DAY), [0, 0]).ok();
    for (suffix, alias) in [("", "Old"), ("-descent", "New")] {
        let board = site.board(&format!("doom-dungeon/daily-{DAY}{suffix}"), "");
        assert_eq!(column(&board, "alias"), json!([alias]));
    }
}

/// The pilot takes over after a pause, which makes the opening differ.
pub fn daily(pause: u32, ticks: u32) -> Vec<u8> {
    let setup = Setup::daily::<PlaneWar>(DAY);
    let mut run = played::<PlaneWar, Idler>(setup, |run| run.ticks() == pause);
    play_on::<_, Ace>(&mut run, |run| run.ticks() == ticks);
    file(&run)
}

pub fn a_daily_board_has_only_first_attempts_and_no_copies(mut site: Site) {
    site.restart(DAY_IS_OPEN);
    let [ada, bo, cy] = [(); 3].map(|()| site.visitor());
    site.submit(&ada, "Ada", &daily(0, 900)).ok();
    site.submit(&bo, "Bo", &daily(200, 1200)).ok();
    let second = site.submit(&ada, "Ada", &daily(150, 3000));
    second.assert_refused(409, "first daily attempt");
    assert_eq!(second.json["reason"], "second-attempt");
    let copy = site.submit(&cy, "Cy", &daily(0, 3000));
    copy.assert_refused(409, "same opening inputs");
    assert_eq!(copy.json["reason"], "copy");
    let setup = Setup::new::<PlaneWar>("caravan", DAY.seed());
    let undated = played::<PlaneWar, Ace>(setup, |run| run.summary().score >= 100);
    let undated = site.submit(&cy, "Cy", &file(&undated));
    undated.assert_refused(409, "same game, mode and seed");
    // The first attempt, further on.
    assert_eq!(site.submit(&ada, "Ada", &daily(0, 3000)).ok()["rank"], 1);
    let board = site.board("plane-war/daily-2024-10-04-caravan", "");
    assert_eq!(column(&board, "alias"), json!(["Ada", "Bo"]));
    assert_eq!(site.board(CLASSIC, "")["players"], 0);

    let sweep = |ticks| {
        let setup = Setup::daily::<Minesweeper>(DAY);
        file(&played::<_, Sapper>(setup, |run| run.ticks() == ticks))
    };
    for token in [&ada, &bo] {
        assert_eq!(site.submit(token, "", &sweep(60)).ok()["rank"], Value::Null);
    }
    let retry = site.submit(&ada, "", &sweep(u32::MAX));
    retry.assert_refused(409, "first daily attempt");
    assert_eq!(site.submit(&cy, "", &sweep(u32::MAX)).ok()["rank"], 1);
}

pub fn a_daily_attempt_with_few_moves_is_no_copy_and_with_no_points_is_not_shown(mut site: Site) {
    site.restart(DAY_IS_OPEN);
    let board = format!("plane-war/daily-{DAY}-caravan");
    let idle = |points| {
        let setup = Setup::daily::<PlaneWar>(DAY);
        played::<PlaneWar, Idler>(setup, |run| {
            run.ticks() > 30 && run.summary().score >= points
        })
    };
    for token in [site.visitor(), site.visitor()] {
        let receipt = site.submit(&token, "", &file(&idle(0))).ok();
        assert_eq!(json!([receipt["score"], receipt["rank"]]), json!([0, null]));
        for second in [daily(0, 900), file(&idle(1))] {
            site.submit(&token, "", &second)
                .assert_refused(409, "first daily attempt");
        }
    }
    // As the first version stored them.
    site.sql(
        "UPDATE runs SET merit = 0;
         INSERT INTO bests SELECT visitor, board, id, id FROM runs;
         UPDATE totals SET revision = revision + 1",
    );
    assert_eq!(site.board(&board, "")["players"], 0);

    // The plane fires by itself.
    for rank in 1..=2 {
        let receipt = site.submit(&site.visitor(), "", &file(&idle(1))).ok();
        assert_eq!(receipt["rank"], rank);
    }
}

pub fn a_run_that_many_send_at_once_is_stored_once(site: Site) {
    let tokens = [site.visitor(), site.visitor()];
    let replay = file(&flight(1, 100));
    let answers = std::thread::scope(|scope| {
        let site = &site;
        let tokens = &tokens;
        let replay = &replay;
        let send = |turn: usize| scope.spawn(move || site.submit(&tokens[turn % 2], "", replay));
        std::array::from_fn::<_, 12, _>(send).map(|sending| sending.join().unwrap())
    });
    let owner = usize::from(answers[0].status != 200);
    for (turn, answer) in answers.into_iter().enumerate() {
        if turn % 2 == owner {
            assert_eq!(answer.ok()["id"], 1);
        } else {
            answer.assert_refused(409, "a copy");
        }
    }
    assert!(harness::output_of(&mut site.command("stats")).contains(" 1 runs"));
}

pub fn a_released_game_ranks_beside_the_newest_edition(mut site: Site) {
    site.restart(DAY_IS_OPEN);
    let ordinary = |edition: u32| {
        let mut setup = Setup::new::<PlaneWar>("classic", edition.into());
        setup.edition = edition;
        setup
    };
    // From edition 3 the daily run is Caravan, which has a board of its own.
    let daily = |edition: u32| Setup::daily_in::<PlaneWar>(DAY, edition.min(2));
    let day = format!("plane-war/daily-{DAY}");
    let boards: [(&str, &dyn Fn(u32) -> Setup); 2] = [(CLASSIC, &ordinary), (&day, &daily)];
    for (board, setup) in boards {
        for (edition, players) in [(PlaneWar::EDITION, 1), (1, 2)] {
            let mut run = Run::<PlaneWar>::start(setup(edition)).unwrap();
            // Two players never open alike.
            (0..players).for_each(|_| run.tick(Default::default(), &mut Vec::new()));
            play_on::<_, Ace>(&mut run, |run| run.summary().score >= 100);
            let token = site.visitor();
            let receipt = site.submit(&token, "Ada", &file(&run)).ok();
            let page = site.board(board, &token);
            assert_eq!(page["you"]["run"], receipt["id"]);
            assert_eq!(page["players"], players);
        }
    }
}
