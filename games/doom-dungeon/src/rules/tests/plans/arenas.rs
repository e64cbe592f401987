use super::safe_spots::dropped_at;
use super::*;
use crate::rules::terrain::TrapState;

fn arena(act: Act) -> Fixture {
    let plan = Plan::ARENAS[act.index() as usize];
    Fixture::in_room(act.boss_room(), plan, act.last_wave(), 1)
}

/// Leaves the boss alone in its changed arena.
fn enrage(fixture: &mut Fixture) {
    fixture.game.player.is_god = true;
    let boss = &mut fixture.game.horde.list[0];
    boss.health = boss.max_health / 2.0 + 1.0;
    for _ in 0..3000 {
        if fixture.enemy().is_enraged {
            break;
        }
        fixture.aim_at(fixture.enemy().head(fixture.game.ruleset));
        fixture.press(|input| input.fire = true);
    }
    assert!(fixture.enemy().is_enraged);
    fixture.game.horde.list.truncate(1);
    fixture.until(|game| game.dungeon.terrain.is_still());
    fixture.run(30);
    fixture.game.player.is_god = false;
}

fn arenas_in_both_phases() -> impl Iterator<Item = (Act, Fixture)> {
    Act::ALL.into_iter().flat_map(|act| {
        let mut enraged = arena(act);
        enrage(&mut enraged);
        [(act, arena(act)), (act, enraged)]
    })
}

#[test]
fn each_arena_changes_when_its_boss_is_enraged() {
    let counts = Act::ALL.map(|act| {
        let count = |fixture: &Fixture| {
            let Terrain {
                layout, fixtures, ..
            } = fixture.terrain();
            let traps = fixtures
                .traps
                .iter()
                .filter(|it| it.state != TrapState::Stowed || it.is_spent);
            [
                layout.pieces.len(),
                traps.count(),
                fixtures.pads.iter().filter(|it| it.is_out).count(),
            ]
        };
        let mut fixture = arena(act);
        let before = count(&fixture);
        enrage(&mut fixture);
        (before, count(&fixture))
    });
    assert_eq!(
        counts,
        [
            ([8, 4, 2], [0, 16, 2]),
            ([3, 2, 2], [3, 19, 2]),
            ([0, 4, 0], [11, 12, 4])
        ]
    );
}

#[test]
fn a_boss_walks_up_to_every_spot_in_both_phases_and_is_never_inside_anything() {
    for (act, room) in arenas_in_both_phases() {
        let starts: Vec<_> = lattice(4.3)
            .filter(|&at| clearance(room.terrain(), at) > 1.3)
            .collect();
        let spots = lattice(2.226).filter(|&at| clearance(room.terrain(), at) > 0.4);
        for (index, spot) in spots.enumerate() {
            let mut fixture = dropped_at(&room, spot);
            fixture.game.player.is_god = true;
            let boss = &mut fixture.game.horde.list[0];
            boss.body = Body::new(from_xz(starts[index * 7 % starts.len()]));
            boss.enter(EnemyState::Chasing);
            boss.cooldown_ticks = u32::MAX;
            boss.health = f32::MAX;
            let has_arrived = (0..30 * 60).any(|_| {
                fixture.run(1);
                let boss = fixture.enemy().body.position;
                assert!(
                    clearance(fixture.terrain(), boss.xz()) > 1.25,
                    "{act:?} at {boss}"
                );
                fixture.game.player.distance_to(boss) < 3.6
            });
            assert!(
                has_arrived,
                "{act:?} at {}, for {spot}",
                fixture.enemy().body.position
            );
        }
    }
}

#[test]
fn in_a_fight_a_boss_hurts_the_player_anywhere_and_is_never_inside_anything() {
    for (act, mut room) in arenas_in_both_phases() {
        room.game.horde.list[0].health = f32::MAX;
        for spot in lattice(3.116).filter(|&at| clearance(room.terrain(), at) > 0.4) {
            let mut fixture = dropped_at(&room, spot);
            let is_hurt = (0..40 * 60).any(|tick| {
                fixture.run(1);
                let boss = fixture.enemy().body.position;
                assert!(
                    clearance(fixture.terrain(), boss.xz()) > 1.2,
                    "{act:?} at {boss}"
                );
                tick % 60 == 0
                    && fixture.has_been_hurt_by(
                        |cause| matches!(cause, Cause::Attack(kind, _) if kind == act.boss()),
                    )
            });
            assert!(
                is_hurt,
                "{act:?} at {}, for {spot}",
                fixture.enemy().body.position
            );
        }
    }
}

#[test]
fn a_boss_and_the_shops_wares_come_up_in_the_clear() {
    for act in Act::ALL {
        let fixture = arena(act);
        for z in [-11.0, 11.0] {
            assert!(clearance(fixture.terrain(), vec2(0.0, z)) > 1.3, "{act:?}");
        }
        let mut game = start("descent", 1);
        let cheat = Some(Cheat::Shop(act));
        game.tick(
            Input {
                cheat,
                ..Input::default()
            },
            &mut Vec::new(),
        );
        assert!(!game.shop.pads.is_empty());
        for pad in &game.shop.pads {
            assert!(clearance(&game.dungeon.terrain, pad.position.xz()) > 2.0);
        }
    }
}
