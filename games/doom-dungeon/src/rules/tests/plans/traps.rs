use super::*;
use crate::rules::terrain::dimensions::TERRACE_HEIGHT;
use crate::rules::terrain::{Trap, TrapState};

const ACTS: [(u32, TrapKind); 3] = [
    (1, TrapKind::Barrel),
    (9, TrapKind::Vent),
    (17, TrapKind::Sac),
];
/// Two of the ring's traps, which stand within a blast of each other.
const NEAR: Vec2 = vec2(-11.0, 9.0);
const NEXT: Vec2 = vec2(-7.0, 9.0);

impl Fixture {
    fn trap_at(&self, spot: Vec2) -> Trap {
        let mut traps = self.terrain().fixtures.traps.iter();
        *traps.find(|trap| trap.at.xz() == spot).unwrap()
    }

    /// With the player that far north of a trap, which is at rest and will be for a while.
    fn by_trap(wave: u32, distance: f32) -> Self {
        let mut fixture = Self::in_bare_plan(Plan::Ring, wave);
        while fixture.trap_at(NEAR).state != TrapState::Ready
            || (wave == 9 && fixture.trap_at(NEAR).ticks > 0)
        {
            fixture.run(1);
        }
        fixture.stand_at(NEAR - Vec2::Y * distance);
        fixture.events.clear();
        fixture
    }

    fn shoot_trap(&mut self) {
        self.aim_at(self.trap_at(NEAR).center());
        self.press(|input| input.fire = true);
        self.run(12);
    }

    fn has_fired(&self, spot: Vec2) -> bool {
        self.count(|event| matches!(event, Event::TrapFired { at, .. } if at.xz() == spot)) > 0
    }
}

#[test]
fn each_acts_trap_warns_when_shot_and_then_hurts_both_sides() {
    for (wave, kind) in ACTS {
        let mut fixture = Fixture::by_trap(wave, 1.8);
        fixture
            .add_dummy(EnemyKind::Brute, NEAR.x - 1.8, NEAR.y)
            .health = 9999.0;
        fixture.shoot_trap();
        let at = from_xz(NEAR);
        assert_eq!(
            fixture.count(|event| *event == Event::TrapPrimed { kind, at }),
            1
        );
        fixture.run(18);
        assert!(
            !fixture.has_fired(NEAR)
                && fixture.damage_taken().is_empty()
                && fixture.damage_dealt().is_empty()
        );
        fixture.run(40);
        assert!(
            fixture.has_fired(NEAR) && fixture.has_been_hurt_by(|cause| cause == Cause::Trap(kind))
        );
        let first = fixture.events.iter().find_map(|event| match *event {
            Event::Hit { damage, source, .. } => Some((damage, source)),
            _ => None,
        });
        let damage = kind.spec().damage * fixture.game.ruleset.scaling.health.factor(wave);
        assert_eq!(first, Some((damage, DamageSource::Trap(kind))));
    }
}

#[test]
fn a_trap_spares_whoever_keeps_away() {
    for (wave, kind) in ACTS {
        let mut fixture = Fixture::by_trap(wave, kind.spec().radius + 0.5);
        fixture.shoot_trap();
        fixture.run(kind.spec().warning_ticks);
        assert!(
            fixture.has_fired(NEAR) && fixture.damage_taken().is_empty(),
            "{kind:?}"
        );
    }
}

#[test]
fn barrels_and_sacs_chain_and_come_back_for_the_next_wave() {
    for wave in [1, 17] {
        let mut fixture = Fixture::by_trap(wave, 7.0);
        fixture.shoot_trap();
        fixture.run(40);
        assert!(fixture.has_fired(NEAR) && !fixture.has_fired(NEXT));
        fixture.run(500);
        assert!(fixture.has_fired(NEXT) && !fixture.has_fired(NEXT * vec2(-1.0, 1.0)));
        assert!(clearance(fixture.terrain(), NEAR) > 1.0);
        fixture.game.dungeon.rebuild_terrain();
        fixture.run(2);
        assert_eq!(clearance(fixture.terrain(), NEAR), 0.0);
    }
}

#[test]
fn a_trap_waits_to_come_up_until_nobody_is_on_it() {
    let mut fixture = Fixture::by_trap(1, 7.0);
    fixture.shoot_trap();
    fixture.run(200);
    fixture.stand_at(NEAR);
    fixture.game.dungeon.rebuild_terrain();
    fixture.run(200);
    assert_eq!(fixture.trap_at(NEAR).state, TrapState::Due);
    fixture.stand_at(NEAR + 2.0);
    fixture.run(1);
    assert_eq!(fixture.trap_at(NEAR).state, TrapState::Ready);
}

#[test]
fn a_vent_flares_on_a_rhythm_until_the_room_is_cleared() {
    let mut fixture = Fixture::by_trap(9, 7.0);
    let flares = |fixture: &Fixture| {
        fixture.count(|event| matches!(event, Event::TrapFired { at, .. } if at.xz() == NEAR))
    };
    fixture.run(21 * 60);
    assert_eq!(flares(&fixture), 3);
    fixture
        .game
        .dungeon
        .begin(RoomPhase::Cleared, &mut Vec::new());
    fixture.run(21 * 60);
    assert_eq!(flares(&fixture), 3);
}

#[test]
fn a_sacs_puddle_slows_both_sides_for_a_while() {
    let mut fixture = Fixture::by_trap(17, 7.0);
    fixture.shoot_trap();
    fixture.run(100);
    let wade = |fixture: &mut Fixture| {
        fixture.stand_at(NEAR - Vec2::X * 2.0);
        fixture.input = Input {
            walk: Vec2::X,
            ..Input::default()
        };
        fixture.run(30);
        fixture.position().x - NEAR.x + 2.0
    };
    fixture.add_dummy(EnemyKind::Brute, NEAR.x, NEAR.y - 3.0);
    let slowed = wade(&mut fixture);
    assert!(fixture.enemy().slow_ticks > 0);
    fixture.input = Input::default();
    fixture.run(480);
    assert!(wade(&mut fixture) > 1.4 * slowed && fixture.enemy().slow_ticks == 0);
}

#[test]
fn every_pad_launches_above_the_highest_terrace() {
    for &plan in DESCENT {
        let room = Fixture::in_bare_plan(plan, 1);
        for pad in &room.terrain().fixtures.pads {
            let mut fixture = room.fork();
            fixture.stand_at(pad.at.xz());
            fixture.run(38);
            assert!(
                fixture.position().y > 2.0 * TERRACE_HEIGHT + 1.0,
                "{plan:?}"
            );
            fixture.run(100);
            assert_eq!(fixture.count(|event| *event == Event::Launched), 1);
        }
    }
}

#[test]
fn a_walk_over_a_pad_ends_on_the_gallery() {
    let mut fixture = Fixture::in_bare_plan(Plan::Gallery, 1);
    fixture.stand_at(vec2(0.0, 3.0));
    fixture.input.walk = Vec2::X;
    fixture.run(90);
    assert!(fixture.game.player.is_grounded && fixture.position().y == 2.0 * TERRACE_HEIGHT);
}
