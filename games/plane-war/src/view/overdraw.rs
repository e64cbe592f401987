//! Holds the worst scenes to their budget of pixels.

use super::View;
use shared::app::testing::overdraw;
use shared::sim::math::vec2;

#[test]
fn no_worst_scene_paints_the_screen_more_than_2_7_times_over() {
    let screens =
        ["classic", "arcade", "caravan"].map(|mode| overdraw::<View>(mode, vec2(960.0, 540.0)));
    // The bullets and the field's ground come to more than 1.
    assert!(
        screens.iter().all(|it| (1.0..=2.7).contains(it)),
        "{screens:?}"
    );
}
