//! Holds the worst scenes to their budgets of pixels.

use super::View;
use shared::app::testing::overdraw;
use shared::sim::math::vec2;

fn check(mode: &str, limit: f32) {
    let screens = overdraw::<View>(mode, vec2(960.0, 540.0));
    // The bullets and the field's ground alone come to more than 1.
    assert!((1.0..=limit).contains(&screens), "{mode}: {screens}");
}

#[test]
fn a_hundred_enemies_and_a_thousand_bullets_paint_the_screen_at_most_2_7_times() {
    check("classic", 2.7);
}

#[test]
fn with_overdrive_medals_and_modules_they_paint_it_at_most_3_4_times() {
    check("arcade", 3.4);
    check("caravan", 3.4);
}
