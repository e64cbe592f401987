//! The limit on the database's size, and `prune`.

use crate::boards::daily;
use crate::{CLASSIC, DAY, DAY_IS_OPEN, Site, column, file, flight};
use harness::{output_of, play_on, played};
use minesweeper::{Minesweeper, Sapper};
use serde_json::json;
use shared::sim::{Input, Random, Rules, Run, Setup};

/// A win of about 200 KB, by a player who flags and unflags a great deal first.
fn bulky(seed: u64) -> Vec<u8> {
    let setup = Setup::new::<Minesweeper>("beginner-no-guess", seed);
    let mut run = Run::<Minesweeper>::start(setup).unwrap();
    let mut random = Random::new(seed);
    for _ in 0..50_000 {
        let [column, row] = [(); 2].map(|()| random.below(9) as i16);
        let flag = <Minesweeper as Rules>::Input::unpack([2, column, row, 0, 0, 0, 0]);
        (0..2).for_each(|_| run.tick(flag, &mut Vec::new()));
    }
    play_on::<_, Sapper>(&mut run, |_| false);
    file(&run)
}

pub fn at_its_size_limit_it_takes_nothing_new_until_it_is_pruned(mut site: Site) {
    site.restart(&["--size-limit", "1"]);
    let token = site.visitor();
    let refused = (1..30).find(|&seed| site.submit(&token, "", &bulky(seed)).status != 200);
    let refused = refused.unwrap();
    // PostgreSQL compresses them.
    assert!((4..20).contains(&refused), "{refused}");
    site.submit(&token, "", &bulky(refused))
        .assert_refused(503, "size limit");
    site.ask("POST /api/v1/visits", "", &[])
        .assert_refused(503, "size limit");

    // What adds nothing goes on, and nothing has been deleted.
    site.ask("POST /api/v1/visits", &token, &[]).ok();
    assert_eq!(site.submit(&token, "", &bulky(1)).ok()["id"], 1);
    assert_eq!(
        site.board("minesweeper/beginner-no-guess", "")["players"],
        1
    );
    for id in 1..refused {
        let stored = site.ask(&format!("GET /api/v1/runs/{id}/replay"), "", &[]);
        assert_eq!(stored.body, bulky(id));
    }
    site.wait_for_health(503);

    let printed = output_of(&mut site.command("prune"));
    assert!(printed.starts_with(&format!("Pruned replays: {},", refused - 2)));
    site.wait_for_health(200);
    assert_eq!(site.submit(&token, "", &bulky(refused)).ok()["id"], refused);
}

pub fn pruning_keeps_the_boards_and_forgets_no_attempt(mut site: Site) {
    site.restart(&[DAY_IS_OPEN, &["--rate-factor", "10"]].concat());
    let [ada, bo] = [(); 2].map(|()| site.visitor());
    let sweep = |ticks| {
        let setup = Setup::daily::<Minesweeper>(DAY);
        file(&played::<_, Sapper>(setup, |run| run.ticks() == ticks))
    };
    let best = file(&flight(1, 1000));
    let lesser = file(&flight(2, 100));
    for replay in [&best, &lesser, &sweep(60), &daily(0, 900), &daily(0, 3000)] {
        site.submit(&ada, "Ada", replay).ok();
    }
    // More than are pruned at once.
    for seed in 100..210 {
        site.submit(&ada, "Ada", &file(&flight(seed, 0))).ok();
    }
    let boards =
        || [CLASSIC, &format!("plane-war/daily-{DAY}-caravan")].map(|it| site.board(it, &ada));
    let before = boards();

    assert!(output_of(&mut site.command("prune")).contains("replays: 113,"));
    assert!(output_of(&mut site.command("prune")).contains("replays: 0,"));
    assert_eq!(boards(), before);
    assert_eq!(site.ask("GET /api/v1/runs/1/replay", "", &[]).body, best);
    site.ask("GET /api/v1/runs/2/replay", "", &[])
        .assert_refused(404, "pruned");
    assert_eq!(site.submit(&ada, "", &lesser).ok()["id"], 2);
    site.submit(&bo, "", &lesser).assert_refused(409, "a copy");
    site.submit(&ada, "", &sweep(u32::MAX))
        .assert_refused(409, "first daily attempt");

    // A row that could not be watched does not take a removed one's place.
    site.submit(&ada, "", &file(&flight(3, 0))).ok();
    output_of(&mut site.command("remove 1"));
    assert_eq!(column(&site.board(CLASSIC, ""), "run"), json!([116]));
}
