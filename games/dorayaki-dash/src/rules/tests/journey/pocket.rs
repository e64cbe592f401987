use super::*;
use Item::{BigLight, Cannon, Copter, SmallLight};

#[test]
fn it_stops_a_gadgets_clock_and_gives_it_back() {
    for (item, ticks) in [(Copter, 240), (BigLight, 420), (SmallLight, 420)] {
        let mut rig = map().start();
        rig.give(item).play(STILL, 59);
        assert_eq!(rig.next_news(POCKET).1[0], Event::Pocketed(item));
        assert!(!rig.hero.gadgets.has(item) && rig.hero.size == Size::Standard);
        assert_eq!(
            rig.play(STILL, 1000).next_news(POCKET).1[0],
            Event::Unpocketed(item)
        );
        assert_eq!(rig.hero.gadgets.ticks_left(item), Some(ticks - 60));
    }
}

#[test]
fn what_comes_out_joins_a_gadget_or_changes_places_with_it() {
    let press = |stored, worn| {
        let mut rig = map().start();
        rig.give(stored)
            .play(POCKET, 1)
            .give(worn)
            .next_news(POCKET)
            .1
    };
    let small = Event::Resized(Size::Small);
    assert_eq!(
        press(SmallLight, Copter),
        [Event::Unpocketed(SmallLight), small]
    );
    assert_eq!(
        press(SmallLight, BigLight),
        [
            Event::Pocketed(BigLight),
            Event::Unpocketed(SmallLight),
            small
        ]
    );
    assert_eq!(
        press(Copter, Copter),
        [Event::Pocketed(Copter), Event::Unpocketed(Copter)]
    );
}

#[test]
fn it_takes_no_cannon_and_adventure_has_none() {
    assert_eq!(map().start().give(Cannon).play(POCKET, 1).events, []);
    assert!(meadow().give(Copter).play(POCKET, 1).hero.is_flying());
}
