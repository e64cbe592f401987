use super::*;
use crate::rules::events::DefeatedEnemy;
use EnemyKind::{BalloonMouse, CagedMouse, HelmetMouse, Hopper};

const HURT: [Event; 2] = [
    Event::Hurt { by_shell: false },
    Event::Began(PlayState::Dying(Death::Enemy)),
];

fn first(rig: &Rig) -> Enemy {
    rig.world.enemies.alive[0]
}

/// Puts him just over the first mouse.
fn drop_on(rig: &mut Rig) -> Vec<Event> {
    let enemy = first(rig);
    rig.put(
        enemy.body.position.x,
        enemy.body.position.y + enemy.spec.hitbox.y + 0.1,
    );
    rig.next_news(STILL).1
}

fn stomped(rig: &Rig, enemy: Enemy) -> [Event; 2] {
    let position = enemy.body.position;
    let heading = if rig.x() < position.x {
        -1.0
    } else {
        enemy.heading
    };
    let enemy = DefeatedEnemy {
        kind: enemy.kind,
        position,
        heading,
    };
    [
        Event::Stomped { at: position },
        Event::Defeated {
            enemy,
            heading: 0.0,
        },
    ]
}

#[test]
fn a_hopper_crouches_then_hops_at_him() {
    let mut rig = map().mouse([30, 2], Hopper).start();
    let at = vec2(30.5 * TILE, GROUND);
    assert_eq!(rig.next_news(STILL), (37, vec![Event::Hopped { at }]));
    let highest = (0..40)
        .map(|_| first(rig.play(STILL, 1)).body.position.y)
        .fold(0.0, f32::max);
    assert_near((highest - GROUND) / TILE, 2.5, 0.1);
    assert_near((at.x - first(&rig).body.position.x) / TILE, 2.0, 0.1);
    let hopper = first(&rig);
    let news = drop_on(&mut rig);
    assert_eq!(news[0], stomped(&rig, hopper)[0]);
    assert!(rig.world.enemies.alive.is_empty());
}

#[test]
fn no_mouse_leaves_its_ledge() {
    for kind in [Mouse, ShellMouse, HelmetMouse, Hopper] {
        let mut rig = map()
            .fill([24, 8], [29, 8], Tile::Hard)
            .mouse([27, 9], kind)
            .start();
        assert!((0..1500).all(|_| first(rig.play(STILL, 1)).body.position.y >= 9.0 * TILE));
        assert_ne!(first(&rig).body.position.x, 27.5 * TILE);
    }
}

#[test]
fn a_stomp_bounces_off_a_helmet_but_a_wave_and_the_big_hero_defeat_it() {
    let helmet = || map().mouse([26, 2], HelmetMouse).start();
    let mut rig = helmet();
    assert_eq!(
        drop_on(&mut rig),
        [Event::Deflected {
            at: vec2(26.5 * TILE, GROUND)
        }]
    );
    assert_eq!(
        (rig.hero.body.velocity.y, rig.world.enemies.alive.len()),
        (4.0, 1)
    );

    for (item, input) in [(Item::Cannon, FIRE), (Item::BigLight, RIGHT)] {
        let mut rig = helmet();
        let news = rig.give(item).next_news(input).1;
        assert!(
            matches!(news[..], [Event::Defeated { heading: 1.0, .. }]),
            "{news:?}"
        );
    }
}

#[test]
fn a_balloon_bobs_pops_under_him_and_is_back_after_two_and_a_half_seconds() {
    let mut rig = map().mouse([30, 8], BalloonMouse).start();
    let heights = Vec::from_iter((0..360).map(|_| first(rig.play(STILL, 1)).body.position.y));
    assert_near(
        heights.iter().copied().fold(0.0, f32::max),
        8.75 * TILE,
        0.1,
    );
    assert_near(
        heights.iter().copied().fold(f32::MAX, f32::min),
        7.25 * TILE,
        0.1,
    );

    let news = drop_on(&mut rig);
    assert_eq!(news, stomped(&rig, first(&rig)));
    assert_eq!(rig.until(STILL, |rig| first(rig).is_tangible()), 152);
}

#[test]
fn each_new_mouse_hurts_from_the_side_unless_he_has_assist() {
    for kind in [Hopper, HelmetMouse, BalloonMouse] {
        for has_assist in [false, true] {
            let map = map().mouse([20, 2], kind);
            let mut rig = if has_assist {
                map.start_with_assist()
            } else {
                map.start()
            };
            let news = rig.next_news(STILL).1;
            assert_eq!(news[0], Event::Panicked);
            assert_eq!(news[1..], HURT[..2 * usize::from(!has_assist)]);
        }
    }
}

#[test]
fn a_caged_mouse_only_frightens_and_a_frightened_jump_can_be_steered() {
    let mut rig = map().mouse([20, 2], CagedMouse).start();
    assert_eq!(
        rig.give(Item::Cannon).next_news(STILL),
        (1, vec![Event::Panicked])
    );
    let from = rig.x();
    assert_near(
        rig.flight_height(Input { run: 1, ..PRESS }, Input { run: 1, ..HOLD }),
        7.74,
        0.1,
    );
    assert_near((rig.x() - from) / TILE, 8.9, 0.3);
    assert_eq!(rig.play(FIRE_BACK, 1).play(STILL, 60).news(), []);
}

#[test]
fn a_panic_does_not_run_him_off_a_post() {
    for seed in 0..20 {
        let map = map()
            .fill([19, 2], [21, 5], Tile::Hard)
            .mouse([21, 6], CagedMouse);
        let mut setup = Map(LevelData {
            markers: map
                .0
                .markers
                .iter()
                .map(|&it| Marker {
                    cell: it.cell.with_y(6),
                    end_cell: it.cell.with_y(6),
                    ..it
                })
                .collect(),
            ..map.0
        })
        .setup("journey");
        setup.seed = seed;
        let mut rig = start(&setup);
        assert_eq!(rig.play(STILL, 600).y(), 6.0 * TILE, "seed {seed}");
        assert!(rig.events.contains(&Event::Panicked));
    }
}

#[test]
fn a_mouse_over_a_pit_falls_at_once() {
    let map = map()
        .fill([60, 0], [62, 1], Tile::Air)
        .mouse([61, 5], Mouse);
    for mode in ["adventure", "journey"] {
        assert!(
            start(&map.setup(mode))
                .play(STILL, 60)
                .world
                .enemies
                .alive
                .is_empty()
        );
    }
}
