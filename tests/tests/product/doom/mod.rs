//! Doom Dungeon: with a locked mouse in a window and in Chromium, and by touch alone.

mod browser;
mod descent;
mod window;

use doom_dungeon::{DoomDungeon, Marine};
use harness::{Phone, Player, played};
use shared::sim::{Outcome, Rules, Run, Setup, verify};
use tempfile::TempDir;

const GAME: &str = "doom-dungeon";

/// Presses a button of the debug console, once that has opened, and waits until it has acted.
fn cheat(player: &mut impl Player, button: &str) {
    let tick = player.wait_for("console")["tick"].as_u64().unwrap();
    player.press(button);
    player.wait_for_tick(tick + 2);
}

fn wait_for_lock(player: &mut impl Player, screen: &str, is_locked: bool) {
    player.wait_until("the lock", |state| {
        state["screen"] == screen && state["ready"] == true && state["locked"] == is_locked
    });
}

/// A saved run in which the pilot stands on a pad, a moment before it would buy.
fn about_to_buy() -> Vec<u8> {
    let play = |is_enough: &dyn Fn(&Run<DoomDungeon>) -> bool| {
        played::<_, Marine>(Setup::new::<DoomDungeon>("classic", 151), is_enough)
    };
    let has_bought = |run: &Run<DoomDungeon>| {
        let stats = run.rules().stats();
        stats.contains(&("room", 5)) && stats.iter().any(|&(name, it)| name == "coins" && it < 50)
    };
    let purchase = play(&has_bought).ticks();
    play(&|run| run.ticks() == purchase - 2).replay().encode()
}

fn stands_and_then_buys<P: Player>(player: &mut P, press: impl Fn(&mut P)) {
    let start = player.wait_for("play");
    let coins = start["stats"]["coins"].as_i64().unwrap();
    let later = player.wait_for_tick(start["tick"].as_u64().unwrap() + 90);
    assert_eq!(later["stats"]["coins"], coins);
    press(player);
    player.wait_for_stat("coins", |left| left == coins - 50);
}

#[test]
fn the_golden_run_is_a_whole_win() {
    let replay = std::fs::read(&crate::golden::of(GAME)[0].0).unwrap();
    let played = verify::<DoomDungeon>(&replay).unwrap();
    assert_eq!(played.summary.outcome, Outcome::Won);
    for stat in [("wave", 24), ("bosses_beaten", 3), ("enemies_left", 0)] {
        assert!(played.stats.contains(&stat), "{played}");
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_android_library_draws_the_room_and_fires_by_touch() {
    let files = TempDir::new().unwrap();
    let mut phone = crate::android::start_and_lose_the_surface(GAME, &files);
    phone.send(&format!(
        "down {} {}",
        Phone::SIZE.0 - 112,
        Phone::SIZE.1 - 108
    ));
    phone.wait_for_stat("bullets", |bullets| bullets >= 2);
    let picture = phone.screenshot(&files.path().join("play"));
    let sunset = picture
        .iter()
        .filter(|&&[red, green, blue, _]| red > 190 && (90..190).contains(&green) && blue < 130);
    assert!(sunset.count() > 3000);
}
