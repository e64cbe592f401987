//! How the title leads to the other modes.

use crate::view::View;
use shared::app::testing::Driver;
use shared::sim::seconds;
use tempfile::TempDir;

fn open() -> (TempDir, Driver<View>) {
    let folder = TempDir::new().unwrap();
    let app = Driver::open(folder.path(), &[]);
    (folder, app)
}

#[test]
fn arcade_is_new_until_it_has_been_chosen() {
    let (_folder, mut app) = open();
    app.press("mode-2 mode-0");
    assert_eq!(app.new_tabs(), [1]);
    app.press("mode-1 mode-0");
    assert_eq!(app.reopen().new_tabs(), [0; 0]);
}

#[test]
fn a_record_from_another_device_ends_that_but_not_one_of_the_released_arcade() {
    for (board, new) in [("arcade", &[1][..]), ("arcade-e3", &[])] {
        let (folder, app) = open();
        let entry = r#"{"score":5,"ticks":9,"won":false,"day":20800}"#;
        let records = format!(
            r#"{{"version":1,"boards":[{{"name":"{board}","plays":1,"entries":[{entry}]}}]}}"#
        );
        std::fs::write(folder.path().join("records.json"), records).unwrap();
        assert_eq!(app.reopen().new_tabs(), new, "{board}");
    }
}

#[test]
fn the_daily_run_is_new_on_the_day_after_one_was_played() {
    let (_folder, mut app) = open();
    app.press("mode-1 mode-3 start");
    app.steer(&mut crate::Ace::default(), |_| false);
    app.wait(seconds(8.0));
    app.press("title");
    assert_eq!(app.new_tabs(), [0; 0]);
    app.wait_a_day();
    assert_eq!(app.new_tabs(), [3]);
}

#[test]
fn the_demo_and_the_guide_follow_the_chosen_mode() {
    let (_folder, mut app) = open();
    for (tab, is_classic) in [("mode-1", false), ("mode-0", true), ("mode-3", false)] {
        app.press(tab);
        assert_eq!(app.rules().is_classic(), is_classic, "{tab}");
        app.press("help");
        assert_eq!(app.shows("Dodge the bombs"), is_classic, "{tab}");
        app.press("back");
    }
}

#[test]
fn start_names_the_plane_and_the_difficulty() {
    let (_folder, mut app) = open();
    app.press("mode-1");
    assert!(app.shows("Falcon, Normal"));
    app.press("options option-3 start pause title");
    assert!(app.shows("Falcon, Hard") && app.shows("Three stages, and they shoot back"));
}

#[test]
fn the_guide_names_keys_only_to_one_who_uses_them() {
    let (_folder, mut app) = open();
    app.press("help");
    let by_touch = "Tap the button in the corner.";
    assert!(!app.shows(by_touch));
    app.tap(app.center_of("chapter-0"));
    assert!(app.shows(by_touch));
}
