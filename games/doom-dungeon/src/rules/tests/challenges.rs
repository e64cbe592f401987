use super::*;
use EnemyKind::*;
use shared::sim::{Career, seconds};

pub fn met(game: &DoomDungeon, events: &[Event]) -> impl Iterator<Item = &'static str> {
    let all = DoomDungeon::CHALLENGES.iter();
    all.filter(|it| it.steps(game, events) == it.goal)
        .map(|it| it.id)
}

/// It is played once with the deed, and once with a near miss.
type Scene = fn(&mut Fixture, bool);

fn cheat(fixture: &mut Fixture, cheat: Cheat) {
    fixture.press(|input| input.cheat = Some(cheat));
}

fn shoot(fixture: &mut Fixture, point: Vec3) {
    fixture.aim_at(point);
    fixture.input.scope = true;
    fixture.press(|input| input.fire = true);
    fixture.run(15);
}

fn draw(fixture: &mut Fixture, weapon: Weapon) {
    fixture
        .game
        .inventory
        .pick_up(Loot::Crate(weapon), &mut Vec::new());
    fixture.run(20);
}

/// With one shot, at the first enemy's head or chest.
fn finish_off(fixture: &mut Fixture, in_head: bool) {
    fixture.game.horde.list[0].health = 1.0;
    let (enemy, ruleset) = (fixture.enemy(), fixture.game.ruleset);
    shoot(
        fixture,
        if in_head {
            enemy.head(ruleset)
        } else {
            enemy.chest(ruleset)
        },
    );
    assert!(fixture.game.scoreboard.kills > 0);
}

fn meet_boss(fixture: &mut Fixture, act: Act) {
    cheat(fixture, Cheat::BossRoom(act));
    fixture.until(|game| {
        game.horde
            .boss()
            .is_some_and(|boss| boss.state == EnemyState::Chasing)
    });
    fixture.game.horde.list[0].body = Body::new(fixture.position() - Vec3::Z * 3.0);
}

fn beat_boss(fixture: &mut Fixture, act: Act) {
    meet_boss(fixture, act);
    finish_off(fixture, false);
    fixture.until(|game| game.dungeon.phase_ticks == game.ruleset.pacing.triumph_ticks);
}

fn buy(fixture: &mut Fixture, pad: usize) {
    cheat(fixture, Cheat::Shop(Act::Alleys));
    fixture.game.inventory.coins = 50;
    fixture.game.player.body = Body::new(fixture.game.shop.pads[pad].position);
    fixture.press(|input| input.buy = true);
}

const SCENES: &[(&str, Scene)] = &[
    ("first-wave", |fixture, does| {
        fixture.game.horde.pending = u32::from(!does);
        fixture.run(1);
    }),
    ("headshot", |fixture, does| {
        fixture.add_dummy(Brute, 0.0, 8.0);
        finish_off(fixture, does);
    }),
    ("chain-reaction", |fixture, does| {
        fixture.add_dummy(Grunt, 0.0, 4.0);
        fixture.add_dummy(Runner, 2.0, 4.0).health = if does { 50.0 } else { 51.0 };
        finish_off(fixture, false);
        fixture.run(70);
    }),
    ("shake-off", |fixture, does| {
        fixture.add(Runner, 0.0, 7.0);
        fixture.until_state(EnemyState::Pinning);
        for _ in 0..3 + u32::from(does) {
            fixture.press(|input| input.jump_pressed = true);
        }
        fixture.damage_enemy(0, 99.0);
        fixture.run(2);
    }),
    ("duck", |fixture, does| {
        fixture.add(Runner, 0.0, 7.0);
        fixture.input.crouch = does;
        fixture.run(90);
    }),
    ("matador", |fixture, does| {
        fixture.add(Brute, 0.0, 2.0);
        fixture.until_state(EnemyState::Lunge(Attack::Charge));
        fixture.input.walk = Vec2::X * f32::from(does);
        fixture.run(120);
    }),
    ("sever", |fixture, does| {
        fixture.add(Shooter, 0.0, 2.0);
        fixture.until_state(EnemyState::Dragging);
        let head = fixture.enemy().head(fixture.game.ruleset);
        shoot(
            fixture,
            raised(
                head.midpoint(fixture.game.player.chest()),
                f32::from(!does) * 2.0,
            ),
        );
    }),
    ("upgrade", |fixture, does| buy(fixture, does.into())),
    ("jump-quake", |fixture, does| {
        let boss = *fixture.add_dummy(Wrecker, 0.0, 8.0);
        fixture
            .game
            .arena(&mut Vec::new())
            .shoot(HazardKind::Quake, &boss, Vec2::ZERO);
        fixture.input.jump = true;
        fixture.run(if does { 1 } else { 17 });
        fixture.press(|input| input.jump_pressed = true);
        fixture.run(60);
    }),
    ("wrecker", |fixture, does| {
        if does {
            beat_boss(fixture, Act::Alleys)
        } else {
            meet_boss(fixture, Act::Alleys)
        }
    }),
    ("capstone", |fixture, does| {
        *fixture = Fixture::descent(&[Relic::Fork, Relic::LiveWire]);
        cheat(
            fixture,
            Cheat::Grant(if does { Relic::Capacitor } else { Relic::Ram }),
        );
    }),
    ("trapper", |fixture, does| {
        *fixture = Fixture::descent(&[]);
        fixture.add_dummy(Runner, 0.0, 4.0);
        let source = DamageSource::Trap(TrapKind::Barrel);
        let mut combat = fixture.game.combat(&mut fixture.events);
        combat.wound(0, if does { 60.0 } else { 59.0 }, source);
        fixture.earned.extend(met(&fixture.game, &fixture.events));
    }),
    ("weak-point", |fixture, does| {
        *fixture = Fixture::descent(&[]).holding(if does { Weapon::Sniper } else { Weapon::Rifle });
        fixture
            .add_dummy(Wrecker, 0.0, 0.0)
            .enter(EnemyState::Exposed);
        shoot(
            fixture,
            fixture.enemy().weak_point(fixture.game.ruleset).unwrap(),
        );
        assert_eq!(
            fixture.count(|event| matches!(event, Event::HitWeakPoint { .. })),
            1
        );
    }),
    ("shield-breaker", |fixture, does| {
        *fixture =
            Fixture::descent(&[]).holding(if does { Weapon::Shotgun } else { Weapon::Rifle });
        fixture.add_dummy(ShieldBearer, 0.0, 8.0);
        shoot(fixture, fixture.enemy().chest(fixture.game.ruleset));
    }),
    ("long-shot", |fixture, does| {
        draw(fixture, Weapon::Sniper);
        fixture.add_dummy(Shooter, 0.0, if does { -9.0 } else { -7.0 });
        finish_off(fixture, true);
    }),
    ("three-in-one", |fixture, does| {
        for (x, health) in [
            (-3.0, 40.0),
            (0.0, 40.0),
            (3.0, if does { 40.0 } else { 41.0 }),
        ] {
            fixture.add_dummy(Runner, x, 0.0).health = health;
        }
        fixture.game.inventory.slot = ItemSlot::Ready(Item::Lightning);
        fixture.press(|input| input.use_item = true);
    }),
    ("full-chain", |fixture, does| {
        for _ in 0..8 + u32::from(does) {
            fixture.add_dummy(Runner, 0.0, 8.0);
            finish_off(fixture, false);
        }
    }),
    ("stoker", |fixture, does| {
        beat_boss(fixture, Act::Alleys);
        if does {
            beat_boss(fixture, Act::Incinerator);
        }
    }),
    ("clean-room", |fixture, does| {
        cheat(fixture, Cheat::Wave(10));
        fixture.until(|game| game.dungeon.phase == RoomPhase::Fighting);
        if !does {
            fixture.game.horde.pending = 1;
            fixture.add(Grunt, 0.0, 13.0);
            fixture.until(|game| game.player.health < 100.0);
        }
        fixture.game.horde.clear();
        fixture.until(|game| game.dungeon.phase == RoomPhase::Cleared);
    }),
    ("pistol-boss", |fixture, does| {
        draw(fixture, if does { Weapon::Pistol } else { Weapon::Rifle });
        beat_boss(fixture, Act::Alleys);
    }),
    ("win", |fixture, does| {
        beat_boss(fixture, if does { Act::Nest } else { Act::Incinerator })
    }),
    ("clean-boss", |fixture, does| {
        // A wound from an earlier room does not count.
        fixture.add(Grunt, 0.0, 10.5);
        fixture.until(|game| game.player.health < 100.0);
        meet_boss(fixture, Act::Nest);
        if !does {
            fixture.until(|game| game.player.timers.mercy > 0);
        }
        finish_off(fixture, false);
        fixture.until(|game| game.outcome() == Outcome::Won);
    }),
    ("no-purchase", |fixture, does| {
        if !does {
            buy(fixture, 0);
        }
        beat_boss(fixture, Act::Nest);
    }),
    ("fast-win", |fixture, does| {
        fixture.game.ticks = seconds(if does { 1000.0 } else { 1020.0 });
        beat_boss(fixture, Act::Nest);
    }),
    ("three-capstones", |fixture, does| {
        use Relic::*;
        let last = if does { Spite } else { Ram };
        *fixture = Fixture::descent(&[
            ShortFuse, Tinder, PowderKeg, Fork, LiveWire, Capacitor, Thirst, Payback, Slide, last,
        ]);
        fixture.run(1);
    }),
    ("heat", |fixture, does| {
        let mut setup = setup("descent", 1, 2);
        setup.set_option(&modes::HEAT, 7 + usize::from(does));
        *fixture = Fixture::descent_of(&setup, &[]);
        fixture
            .game
            .dungeon
            .begin(RoomPhase::Triumph, &mut Vec::new());
        fixture.until(|game| game.outcome() == Outcome::Won);
    }),
];

#[test]
fn each_is_earned_by_its_deed_and_not_by_a_near_miss() {
    let ids = DoomDungeon::CHALLENGES.iter().map(|it| it.id);
    assert!(ids.eq(SCENES.iter().map(|scene| scene.0)));
    for (id, scene) in SCENES {
        for does in [true, false] {
            let mut fixture = Fixture::new();
            scene(&mut fixture, does);
            assert_eq!(fixture.earned.contains(id), does, "{id}");
        }
    }
}

#[test]
fn doing_nothing_earns_none() {
    for mode in DoomDungeon::MODES {
        for seed in 1..=10 {
            let mut game = start(mode, seed);
            while game.outcome() == Outcome::Unfinished {
                let mut events = Vec::new();
                game.tick(Input::default(), &mut events);
                assert_eq!(met(&game, &events).next(), None);
            }
        }
    }
}

#[test]
fn a_released_player_s_bests_prove_what_they_must_have_done() {
    let proven = |wave: u64, win_seconds: Option<u64>| {
        let mut career = Career::default();
        career.personal_bests.push(("furthest-wave".into(), wave));
        career
            .personal_bests
            .extend(win_seconds.map(|it| ("fastest-win".into(), it * 60)));
        let all = DoomDungeon::CHALLENGES.iter();
        Vec::from_iter(
            all.filter(|it| it.steps_proven(&career) == it.goal)
                .map(|it| it.id),
        )
    };
    let all = ["first-wave", "wrecker", "stoker", "win", "fast-win"];
    for (wave, win_seconds, count) in [
        (1, None, 0),
        (8, None, 1),
        (9, None, 2),
        (16, None, 2),
        (24, None, 3),
        (24, Some(1020), 4),
        (24, Some(1019), 5),
    ] {
        assert_eq!(proven(wave, win_seconds), all[..count]);
    }
}
