use super::*;
use crate::rules::{King, KingEvent, KingState};
use dorayaki_level::KingKind;

fn arena(kind: KingKind) -> Map {
    map()
        .span([16, 2], [33, 14], MarkerKind::King(kind))
        .tile([16, 2], Tile::Switch)
}

fn king(rig: &Rig) -> &King {
    rig.world.king().unwrap()
}

/// The ticks until the King next does something, and what.
fn next_move(rig: &mut Rig) -> (u32, KingEvent) {
    let find = |tick| {
        let news = rig.play(STILL, 1).news();
        news.into_iter().find_map(|it| {
            if let Event::King(event) = it {
                Some((tick, event))
            } else {
                None
            }
        })
    };
    (1..2000).find_map(find).unwrap()
}

fn drop_on_king(rig: &mut Rig) -> Vec<Event> {
    rig.until(STILL, |rig| king(rig).state == KingState::Pausing);
    let crown = king(rig).body.position + vec2(0.0, king(rig).spec.hitbox.y - 2.0);
    rig.put(crown.x, crown.y).next_news(STILL).1
}

#[test]
fn each_king_warns_before_he_attacks() {
    use KingEvent::*;
    let fights = [
        (
            KingKind::Balloon,
            vec![(1, Woke), (108, WoundUp), (42, Threw), (108, WoundUp)],
        ),
        (
            KingKind::Car,
            vec![
                (1, Woke),
                (90, WoundUp),
                (48, Charged),
                (102, Crashed),
                (90, WoundUp),
            ],
        ),
        (
            KingKind::Saucer,
            vec![(1, Woke), (96, WoundUp), (36, Threw), (96, WoundUp)],
        ),
    ];
    for (kind, moves) in fights {
        let mut rig = arena(kind).start_with_assist();
        assert_eq!(
            Vec::from_iter(moves.iter().map(|_| next_move(&mut rig))),
            moves
        );
    }
}

#[test]
fn each_king_catches_a_hero_who_stands_still_but_not_one_with_assist() {
    for kind in KingKind::ALL {
        let is_dying = |rig: &Rig| rig.flow.state == PlayState::Dying(Death::Enemy);
        assert!(arena(kind).start().until(STILL, is_dying) < 300);
        let mut rig = arena(kind).start_with_assist();
        assert!((0..1500).all(|_| !is_dying(rig.play(STILL, 1)) && king(&rig).cheese.len() <= 3));
    }
}

#[test]
fn he_shuts_the_arena_and_the_goal_until_he_is_beaten() {
    let mut rig = arena(KingKind::Balloon).start_with_assist();
    assert_eq!(rig.play(RIGHT, 300).x(), 34.0 * TILE - 6.0);
    for event in [KingEvent::Hit, KingEvent::Hit, KingEvent::Beaten] {
        rig.give(Item::Copter);
        rig.hero.body.velocity.y = 0.0;
        assert_eq!(drop_on_king(&mut rig), [Event::King(event)]);
        assert!(!rig.hero.is_flying());
    }
    rig.until(RIGHT, |rig| rig.outcome() == Outcome::Won);

    let mut rig = map()
        .span([40, 2], [57, 14], MarkerKind::King(KingKind::Car))
        .start();
    assert_eq!(
        rig.put(90.5 * TILE, GROUND).play(STILL, 10).flow.state,
        PlayState::Playing
    );
}

#[test]
fn only_the_big_hero_dents_the_car_and_it_costs_his_light() {
    let mut rig = arena(KingKind::Car).start();
    assert!(matches!(
        drop_on_king(&mut rig)[..],
        [Event::Deflected { .. }]
    ));
    rig.give(Item::BigLight);
    assert_eq!(drop_on_king(&mut rig), [Event::King(KingEvent::Hit)]);
    assert_eq!(
        rig.next_news(STILL),
        (1, vec![Event::Resized(Size::Standard)])
    );
}

#[test]
fn a_wave_hits_the_saucer_only_while_the_switch_is_on() {
    let shoot = |rig: &mut Rig| {
        let target = king(rig).body.position;
        rig.put(target.x - 2.5 * TILE, target.y + 8.0)
            .play(FIRE, 1)
            .next_news(STILL)
            .1
    };
    let mut rig = arena(KingKind::Saucer).start();
    rig.give(Item::Cannon).play(STILL, 1);
    assert!(matches!(shoot(&mut rig)[..], [Event::Deflected { .. }]));
    rig.put(START, GROUND)
        .play(STILL, 25)
        .play(FIRE_BACK, 1)
        .play(STILL, 25);
    assert_eq!(shoot(&mut rig), [Event::King(KingEvent::Hit)]);
    assert_eq!(rig.next_news(STILL), (1, vec![Event::Unswitched]));
}

#[test]
fn his_hits_outlast_a_death() {
    let mut rig = arena(KingKind::Balloon).start();
    drop_on_king(&mut rig);
    rig.put(START, -99.0).play(STILL, 31);
    assert_eq!((king(&rig).hits, king(&rig).state), (1, KingState::Waiting));
}
