use super::*;
use shared::app::testing::LayoutTest;

#[test]
fn every_screen_fits_and_nothing_covers_the_hud() {
    LayoutTest::<View> {
        pilot_ticks: seconds(540.0),
        scenes: &[|game| {
            let hero = &mut game.world.hero;
            hero.lives = 99;
            hero.bombs = 9;
        }],
        ..LayoutTest::default()
    }
    .run();
}
