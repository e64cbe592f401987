use super::*;
use shared::sim::Day;

fn clear_days(days: std::ops::Range<u32>) {
    let first = Day::parse("2027-01-01").unwrap();
    for day in days.map(|offset| Day(first.0 + offset)) {
        let game = DorayakiDash::start(&Setup::daily::<DorayakiDash>(day)).unwrap();
        assert_eq!(
            play(game, Skill::Expert, 1).outcome(),
            Outcome::Won,
            "{day}"
        );
    }
}

// In halves, which run side by side.
#[test]
fn the_expert_clears_the_daily_levels_of_half_a_year() {
    clear_days(0..183);
}

#[test]
fn and_of_the_other_half() {
    clear_days(183..366);
}
