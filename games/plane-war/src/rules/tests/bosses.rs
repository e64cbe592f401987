use super::scene::*;
use super::*;
use crate::rules::enemies::Aiming;
use EnemyKind::*;

/// Each fight's kinds of part, with the hits that one takes and its points.
const PARTS: [&[(EnemyKind, u32, u64)]; 6] = [
    &[(GunPod, 80, 500)],
    &[(Engine, 120, 1000), (Wingtip, 110, 1000)],
    &[(GunPod, 110, 800)],
    &[(Claw, 150, 1500), (Rotor, 180, 1500)],
    &[(GunPod, 140, 1000)],
    &[(Prow, 260, 2500), (Cannon, 190, 2000), (Blade, 190, 2000)],
];

/// Without all that comes of the hero's surroundings.
fn without_gunfire(mut events: Vec<Event>) -> Vec<Event> {
    events.retain(|it| !matches!(it, Event::EnemyFired | Event::BulletCleared { .. }));
    events
}

/// What an enemy fires in five seconds, if it stands still.
fn pattern(enemy: &Enemy, game: &PlaneWar) -> Vec<Bullet> {
    let aiming = Aiming {
        hero: HERO,
        zone: &game.world.ruleset.bullets.firing_zone,
        difficulty: game.world.difficulty,
    };
    let mut enemy = Enemy {
        gun_ticks: 0,
        body: still(FAR),
        ..enemy.clone()
    };
    let mut bullets = Vec::new();
    for _ in 0..300 {
        enemy.fire(&aiming, &mut bullets);
    }
    bullets
}

#[test]
fn every_part_breaks_by_itself_pays_and_then_fires_something_else() {
    for (checkpoint, parts) in FIGHTS.into_iter().zip(PARTS) {
        let whole = fight(checkpoint, "normal");
        let kinds = Vec::from_iter(whole.world.enemies[1..].iter().map(|it| it.kind));
        let twins = |&(kind, ..): &(_, _, _)| vec![kind; if kind == Prow { 1 } else { 2 }];
        assert_eq!(kinds, Vec::from_iter(parts.iter().flat_map(twins)));
        for (index, part) in whole.world.enemies.iter().enumerate().skip(1) {
            let &(kind, health, points) = parts.iter().find(|it| it.0 == part.kind).unwrap();
            let mut game = whole.clone();
            assert_eq!(part.health, health);
            game.world.enemies[index].health = 1;
            let events =
                without_gunfire(game.shoot(part.body.position + vec2(8.0 * part.side, 10.0)));
            let wreck = game.world.enemies[index].clone();
            assert_eq!(
                events,
                [destroyed(kind, wreck.body.position, points)],
                "{checkpoint}"
            );
            let (before, after) = (pattern(part, &game), pattern(&wreck, &game));
            assert!(
                before != after && !after.is_empty(),
                "{checkpoint}: {kind:?}"
            );

            game.wait(60);
            let [hull, moved] = [0, index].map(|it| game.world.enemies[it].body.position);
            let offset = part.body.position - whole.world.enemies[0].body.position;
            assert!((moved - hull).distance(offset) < 0.01);
            assert!(!wreck.is_solid() && !wreck.is_vulnerable());
        }
    }
}

#[test]
fn breaking_the_last_part_pays_half_the_bosss_points_once() {
    for (checkpoint, bonus) in FIGHTS
        .into_iter()
        .zip([1500, 5000, 2500, 10_000, 4000, 20_000])
    {
        let mut game = fight(checkpoint, "normal");
        for part in &mut game.world.enemies[1..] {
            part.health = 0;
        }
        let mut events = game.wait(1);
        events.retain(|it| matches!(it, Event::Dismantled { .. }));
        let Enemy { kind, body, .. } = game.world.enemies[0];
        assert_eq!(
            events,
            [Event::Dismantled {
                kind,
                at: body.position,
                bonus
            }]
        );
    }
}

#[test]
fn a_boss_takes_its_unbroken_parts_down_unpaid_and_the_time_left_pays() {
    let mut game = fight("boss-1", "normal");
    game.world.enemies[1].health = 0;
    game.wait(1);
    game.world.enemies[0].health = 0;
    let paid = |event: &Event| match *event {
        Event::Destroyed { kind, points, .. } => (Some(kind), points),
        Event::StageCleared { bonus } => (None, bonus),
        other => panic!("{other:?}"),
    };
    let events = Vec::from_iter(without_gunfire(game.wait(1)).iter().map(paid));
    let parts = [Engine, Wingtip, Wingtip].map(|kind| (Some(kind), 0));
    assert_eq!(
        events,
        [
            &[(Some(Boss), 10_000)],
            &parts[..],
            &[(None, 3 * 2000 + 97 * 100)]
        ]
        .concat()
    );
    assert_eq!(game.world.enemies.len(), 0);
}

#[test]
fn in_overdrive_a_bosss_death_turns_every_bullet_into_a_medal_and_none_is_missed() {
    let mut game = fight("boss-1", "normal");
    game.wait(200);
    game.overdrive().ticks_left = 300;
    game.world.enemies[0].health = 0;
    game.world.hero.body.position = vec2(40.0, 800.0);
    game.wait(1);
    let made = game.overdrive().medals_made;
    game.wait(seconds(4.0));
    assert!(made > 15 && game.world.bullets.is_empty());
    assert_eq!((game.world.medals.streak, game.world.hero.lives), (made, 4));
}

#[test]
fn each_leaves_when_its_time_is_up_and_only_the_last_takes_the_run_with_it() {
    for (index, checkpoint) in FIGHTS.into_iter().enumerate() {
        let mut game = fight(checkpoint, "normal");
        let limit = seconds(if index % 2 == 0 { 35.0 } else { 100.0 });
        assert_eq!(game.boss_fight().ticks_left, Some(limit - 150));
        assert!(!game.wait(limit - 150).contains(&Event::BossEscaped));
        let events = game.wait(seconds(8.0));
        assert!(events.contains(&Event::BossEscaped) && !events.contains(&Event::EnemyFired));
        let is_last = checkpoint == "boss-3";
        assert_eq!(
            events.contains(&Event::ModulesOffered),
            !is_last,
            "{checkpoint}"
        );
        assert_eq!(
            (game.outcome() == Outcome::Lost, game.score()),
            (is_last, 0)
        );
    }
}

#[test]
fn no_place_is_safe_for_fifteen_seconds_in_any_phase_whole_or_stripped() {
    let spots =
        [39.0, 140.0, 240.0, 441.0].map(|x| [48.0, 320.0, 560.0, 802.0].map(|y| vec2(x, y)));
    for (checkpoint, difficulty) in FIGHTS
        .into_iter()
        .flat_map(|it| [(it, "easy"), (it, "normal")])
    {
        let whole = fight(checkpoint, difficulty);
        let phases = whole.boss_fight().spec.phases.len() as u32;
        for (phase, is_stripped) in (0..phases).flat_map(|it| [(it, false), (it, true)]) {
            for &spot in spots.as_flattened() {
                let mut game = whole.clone();
                let boss = &mut game.world.enemies[0];
                boss.health -= (boss.max_health * phase).div_ceil(phases);
                for part in game.world.enemies[1..].iter_mut().filter(|_| is_stripped) {
                    part.health = 0;
                }
                let hero = &mut game.world.hero;
                hero.body.position = spot;
                hero.invulnerable_ticks = 0;
                hero.bombs = 0;
                let is_hit = (0..seconds(15.0))
                    .any(|_| game.wait(1).contains(&Event::LifeLost { at: spot }));
                assert!(
                    is_hit,
                    "{checkpoint}, {difficulty}, phase {phase}, {is_stripped}, {spot}"
                );
            }
        }
    }
}

#[test]
fn each_difficulty_has_its_own_patterns() {
    let first_volley = |difficulty| {
        let game = fight("mid-boss-1", difficulty);
        let bullets = pattern(&game.world.enemies[0], &game);
        let count = |kind| bullets.iter().filter(|it| it.kind == kind).count();
        [BulletKind::Pellet, BulletKind::Needle, BulletKind::Orb].map(count)
    };
    assert_eq!(
        ["easy", "normal", "hard"].map(first_volley),
        [[33, 0, 0], [60, 0, 0], [115, 24, 88]]
    );
}

#[test]
fn a_wall_has_gaps_that_the_core_fits_through_and_is_shut_between_them() {
    let game = fight("mid-boss-1", "hard");
    let mut wall = pattern(&game.world.enemies[0], &game);
    wall.retain(|it| it.kind == BulletKind::Orb);
    // An orb hits within 15 units of the core's centre.
    let room_at = |distance: f32| {
        let place = |bullet: &Bullet| bullet.body.velocity.normalize() * distance;
        let rooms = wall[..44]
            .windows(2)
            .map(|pair| place(&pair[0]).distance(place(&pair[1])) - 30.0);
        Vec::from_iter(rooms.filter(|&room| room > 0.0).map(f32::round))
    };
    assert_eq!([room_at(300.0), room_at(600.0)], [[42.0; 3], [114.0; 3]]);
}
