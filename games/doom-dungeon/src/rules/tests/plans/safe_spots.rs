use super::*;

/// Drops the player there from above any jump, and so onto whatever can be stood on.
pub fn dropped_at(room: &Fixture, spot: Vec2) -> Fixture {
    let mut fixture = room.fork();
    fixture.input.crouch = true;
    fixture.game.player.body = Body::new(raised(room.terrain().on_ground(spot), 3.5));
    fixture
}

/// With no help from a trap.
fn is_hunted_down(mut fixture: Fixture, kind: EnemyKind) -> Result<(), String> {
    let from = spawning::find_spawn_point(&mut fixture.game.arena(&mut Vec::new())).unwrap();
    fixture.add(kind, from.x, from.z).health = f32::MAX;
    for _ in 0..45 {
        fixture.run(60);
        if fixture.has_been_hurt_by(|cause| !matches!(cause, Cause::Trap(_))) {
            return Ok(());
        }
    }
    let enemy = fixture.enemy().body.position;
    Err(format!(
        "{kind:?} from {from} is at {enemy}, the player at {}",
        fixture.position()
    ))
}

fn assert_hunted_down(spacing: f32, kind: impl Fn(usize) -> EnemyKind) {
    let mut random = Random::new(spacing.to_bits().into());
    for &plan in DESCENT {
        let rooms = [8, 24].map(|wave| Fixture::in_plan(plan, wave, random.seed()));
        for (index, spot) in lattice(spacing).enumerate() {
            let room = &rooms[index % 2];
            let mut walls = room.terrain().overlapping(from_xz(spot), 0.3);
            if !walls.any(|it| it.kind == ColliderKind::Wall) {
                let mut fixture = dropped_at(room, spot);
                fixture.game.random = Random::new(random.seed());
                assert_eq!(is_hunted_down(fixture, kind(index)), Ok(()), "{plan:?}");
            }
        }
    }
}

#[test]
fn a_grunt_gets_at_every_standing_place_of_every_plan() {
    assert_hunted_down(1.354, |_| EnemyKind::Grunt);
}

#[test]
fn so_does_every_other_enemy_that_cover_does_not_stop() {
    use EnemyKind::*;
    let kinds = [Brute, Runner, Flyer, Brute, ShieldBearer, Mortar, Flyer];
    assert_hunted_down(2.226, |index| kinds[index % kinds.len()]);
}

#[test]
fn bouncing_on_a_pad_is_no_escape() {
    for &plan in DESCENT {
        let room = Fixture::in_plan(plan, 1, 1);
        for pad in &room.terrain().fixtures.pads {
            assert_eq!(
                is_hunted_down(dropped_at(&room, pad.at.xz()), EnemyKind::Grunt),
                Ok(()),
                "{plan:?}"
            );
        }
    }
}
