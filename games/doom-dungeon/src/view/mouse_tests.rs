//! When the mouse is locked.

use super::View;
use shared::app::testing::Driver;
use shared::sim::{Outcome, Rules, seconds};
use tempfile::TempDir;

#[test]
fn a_death_keeps_the_mouse_until_the_results_take_input() {
    let folder = TempDir::new().unwrap();
    let mut app = Driver::<View>::open(folder.path(), &[]);
    assert!(!app.is_mouse_locked());
    app.press("start");
    let mut ticks = 0;
    while app.screen() == "play" {
        assert!(app.is_mouse_locked() && ticks < seconds(300.0), "{ticks}");
        app.wait(1);
        ticks += 1;
    }
    assert_eq!(app.rules().outcome(), Outcome::Lost);
    assert!(app.is_mouse_locked());
    app.wait(seconds(1.0));
    assert!(!app.is_mouse_locked());
    app.press("replay");
    assert!(!app.is_mouse_locked());
}
