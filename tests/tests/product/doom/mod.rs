//! Doom Dungeon: with a locked mouse in a window and in Chromium, and by touch alone.

mod browser;
mod window;

use harness::{Phone, Player};
use shared::sim::{Outcome, verify};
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

#[test]
fn the_golden_run_is_a_whole_win() {
    let replay = std::fs::read(&crate::golden::of(GAME)[0].0).unwrap();
    let played = verify::<doom_dungeon::DoomDungeon>(&replay).unwrap();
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
