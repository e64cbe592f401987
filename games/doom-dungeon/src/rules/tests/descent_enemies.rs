//! A descent's enemies and elites, and what each gun is for.

use super::*;
use crate::rules::enemies::elites;
use EnemyKind::*;

/// Enough that nothing dies or can be finished.
const STURDY: f32 = 5000.0;

impl Fixture {
    fn add_target(&mut self, kind: EnemyKind, z: f32) -> &mut Enemy {
        let enemy = self.add_dummy(kind, 0.0, z);
        enemy.health = STURDY;
        enemy.max_health = STURDY;
        enemy
    }

    /// Fires one aimed shot, and returns the damage that it did.
    pub(super) fn shoot_at(&mut self, point: Vec3) -> f32 {
        let before = self.damage_dealt().len();
        self.aim_at(point);
        self.input.scope = true;
        self.until(|game| {
            !game.inventory.arsenal.is_busy() && !game.inventory.arsenal.is_cooling()
        });
        self.press(|input| input.fire = true);
        self.until(|game| game.projectiles.bullets.list.is_empty());
        self.damage_dealt()[before..].iter().sum()
    }

    /// At the first enemy's body.
    fn shoot(&mut self) -> f32 {
        let enemy = self.enemy();
        self.shoot_at(raised(
            enemy.feet(self.game.ruleset),
            enemy.spec.head_height * 0.45,
        ))
    }

    fn gun_damage(&self) -> f32 {
        self.game.inventory.arsenal.damage()
    }
}

fn armed(weapon: Weapon) -> Fixture {
    Fixture::descent(&[]).holding(weapon)
}

#[test]
fn a_shield_stops_bullets_from_the_front_only() {
    for weapon in [Weapon::Pistol, Weapon::Rifle, Weapon::Sniper] {
        for (facing, is_stopped) in [(Vec2::Y, true), (Vec2::X, false), (-Vec2::Y, false)] {
            let mut fixture = armed(weapon);
            fixture.add_target(ShieldBearer, 7.0).facing = facing;
            assert_eq!(fixture.shoot() == 0.0, is_stopped, "{weapon:?} {facing}");
            let deflections = fixture.count(|event| matches!(event, Event::Deflected { .. }));
            assert_eq!(deflections, usize::from(is_stopped));
        }
    }
}

#[test]
fn a_player_who_circles_a_shield_bearer_gets_round_its_shield() {
    let mut fixture = armed(Weapon::Rifle);
    fixture.game.player.body = Body::new(vec3(0.0, 0.0, 3.5));
    fixture.game.horde.target = fixture.position();
    fixture.add(ShieldBearer, 0.0, 0.0).cooldown_ticks = u32::MAX;
    fixture.input.walk = Vec2::X;
    for _ in 0..90 {
        fixture.aim_at(fixture.enemy().chest(fixture.game.ruleset));
        fixture.run(1);
    }
    assert!(fixture.enemy().is_guarding() && fixture.shoot() > 0.0);
}

#[test]
fn a_bash_hurts_and_leaves_the_shield_down_for_a_while() {
    let mut fixture = armed(Weapon::Rifle);
    fixture.add(ShieldBearer, 0.0, 9.0);
    fixture.until_state(EnemyState::Stagger(Attack::Bash));
    assert_eq!(fixture.damage_taken().len(), 1);
    fixture.run(20);
    assert!(fixture.shoot() > 0.0);
    fixture.until_state(EnemyState::Chasing);
    assert_eq!(fixture.shoot(), 0.0);
}

#[test]
fn a_shotgun_or_a_blast_breaks_a_shield_for_good() {
    for by_blast in [false, true] {
        let mut fixture = armed(Weapon::Shotgun);
        let shield = fixture.add_target(ShieldBearer, 9.0).shield;
        if by_blast {
            let mut combat = fixture.game.combat(&mut fixture.events);
            combat.blast(vec3(0.0, 1.0, 10.0), 3.0, shield, DamageSource::Missile);
        } else {
            fixture.shoot();
        }
        assert_eq!(
            fixture.count(|event| matches!(event, Event::BrokeShield(_))),
            1
        );
        assert_eq!(fixture.enemy().state, EnemyState::Stunned);
        fixture.until_state(EnemyState::Chasing);
        assert!(!fixture.enemy().is_guarding());
    }
}

#[test]
fn a_shell_ignores_cover_and_misses_a_player_who_walks_away() {
    for (cover, z) in [(PieceKind::LowWall, 10), (PieceKind::Bridge, 11)] {
        for walks in [false, true] {
            let mut fixture = Fixture::descent(&[]);
            fixture.input.crouch = true;
            fixture.run(5);
            fixture.build(&[Piece::new(cover, ivec2(-2, z), false)]);
            fixture.add(Mortar, 0.0, -10.0);
            fixture.until(|game| !game.hazards.list.is_empty());
            fixture.run(20);
            fixture.input.walk = Vec2::X * f32::from(walks);
            fixture.until(|game| game.hazards.list.is_empty());
            assert_eq!(fixture.damage_taken().is_empty(), walks, "{cover:?}");
        }
    }
}

#[test]
fn a_carapace_yields_to_the_sniper_or_to_a_rush() {
    let factor = |weapon, z| {
        let mut fixture = armed(weapon);
        fixture.add_target(Mortar, z);
        fixture.shoot() / fixture.gun_damage()
    };
    assert!((0.01..0.5).contains(&factor(Weapon::Rifle, -2.0)));
    assert_eq!(factor(Weapon::Rifle, 8.0), 1.0);
    assert!(factor(Weapon::Sniper, -2.0) > 1.5);
}

#[test]
fn a_flyer_hovers_dives_down_a_lane_and_is_then_low_and_still() {
    for steps_aside in [false, true] {
        let mut fixture = Fixture::descent(&[]);
        fixture.add(Flyer, 0.0, -6.0);
        fixture.until_state(EnemyState::WindUp(Attack::Dive));
        fixture.run(25);
        assert!(fixture.enemy().altitude > 2.0);
        fixture.input.walk = Vec2::X * f32::from(steps_aside);
        fixture.until_state(EnemyState::Stagger(Attack::Dive));
        assert_eq!(fixture.damage_taken().is_empty(), steps_aside);
        fixture.run(30);
        let flyer = fixture.enemy();
        assert!(flyer.head(fixture.game.ruleset).y < fixture.game.player.eye().y);
        assert!(flyer.body.position.distance(flyer.body.previous_position) < 0.01);
    }
}

#[test]
fn a_flyer_does_not_hang_overhead_and_goes_round_a_wall() {
    let mut fixture = Fixture::descent(&[]);
    fixture.add(Flyer, 0.0, 11.0).cooldown_ticks = u32::MAX;
    fixture.run(120);
    assert!(
        fixture
            .game
            .player
            .distance_to(fixture.enemy().body.position)
            > 5.0
    );

    let mut fixture = Fixture::descent(&[]);
    fixture.build(&[Piece::new(PieceKind::LowWall, ivec2(-2, 10), false)]);
    fixture.add(Flyer, 0.0, 0.0);
    fixture.until(|game| game.player.health < game.ruleset.health.max);
}

#[test]
fn a_cornered_flyer_still_attacks() {
    let mut fixture = Fixture::descent(&[]);
    fixture.add_dummy(Flyer, 0.0, 10.0).cooldown_ticks = 0;
    fixture.run(120);
    assert_eq!(fixture.damage_taken().len(), 1);
}

#[test]
fn a_healer_mends_the_most_wounded_until_any_bullet_hits_it() {
    for weapon in [
        Weapon::Pistol,
        Weapon::Rifle,
        Weapon::Shotgun,
        Weapon::Sniper,
    ] {
        let mut fixture = armed(weapon);
        fixture.add_target(Healer, 5.0).cooldown_ticks = 0;
        for (x, health) in [(-4.0, 4000.0), (4.0, 100.0)] {
            let brute = fixture.add_dummy(Brute, x, 5.0);
            brute.max_health = STURDY * 10.0;
            brute.health = health;
        }
        fixture.until_state(EnemyState::Lunge(Attack::Mend));
        fixture.run(5);
        let [healer, other, patient] = [0, 1, 2].map(|index| fixture.game.horde.list[index]);
        let ruleset = fixture.game.ruleset;
        assert!(patient.health > 100.0 && other.health == 4000.0);
        assert!(healer.is_healing(&patient, ruleset) && !healer.is_healing(&other, ruleset));
        fixture.shoot();
        assert_eq!(fixture.enemy().state, EnemyState::Stunned, "{weapon:?}");
    }
}

#[test]
fn healers_mend_neither_each_other_nor_a_boss() {
    let mut fixture = Fixture::descent(&[]);
    fixture.game.player.is_god = true;
    fixture.add(Healer, -3.0, 0.0).health = 10.0;
    fixture.add(Healer, 3.0, 0.0).health = 10.0;
    fixture.add_dummy(Matriarch, 0.0, -4.0).health = 10.0;
    fixture.run(600);
    assert!(fixture.game.horde.alive().all(|enemy| enemy.health == 10.0));
    assert!(fixture.count(|event| matches!(event, Event::Struck(_, Attack::Orb))) > 1);
}

/// With the pistol alone, which never runs out, and a sidestep.
#[test]
fn no_company_of_them_outlasts_a_pistol() {
    let companies: [&[EnemyKind]; 5] = [
        &[Healer, Healer, Brute],
        &[Healer, ShieldBearer],
        &[Mortar],
        &[Flyer, Flyer],
        &[ShieldBearer, ShieldBearer],
    ];
    let traits = (0..=EliteTrait::COUNT as u32).map(EliteTrait::from_number);
    for (company, elite) in traits.flat_map(|elite| companies.map(|company| (company, elite))) {
        let mut fixture = Fixture::descent(&[]);
        fixture.game.player.is_god = true;
        fixture.game.dungeon.wave = 24;
        for (index, &kind) in company.iter().enumerate() {
            let enemy = fixture.add(kind, 3.0 * index as f32, 0.0);
            elite.inspect(|&elite| elites::promote(enemy, elite));
        }
        fixture.input.fire = true;
        fixture.input.walk = Vec2::X;
        while !fixture.game.horde.list.is_empty() {
            fixture.aim_at(fixture.enemy().chest(fixture.game.ruleset));
            fixture.run(1);
            assert!(fixture.game.ticks < 60 * 120, "{company:?} {elite:?}");
        }
    }
}

#[test]
fn an_elite_is_announced_as_one_and_is_tougher_and_worth_more() {
    let [plain, elite] = [None, Some(EliteTrait::Swift)].map(|elite| {
        let mut fixture = Fixture::descent(&[]);
        spawning::spawn_as(
            Brute,
            elite,
            Vec3::ZERO,
            &mut fixture.game.arena(&mut fixture.events),
        );
        assert!(matches!(fixture.events[..], [Event::Spawned(enemy)] if enemy.elite == elite));
        let health = fixture.enemy().health;
        fixture.damage_enemy(0, health);
        (health, fixture.game.score())
    });
    assert!(elite.0 > plain.0 && elite.1 > plain.1);
}

#[test]
fn armour_blunts_all_but_a_headshot_and_the_sniper() {
    let factor = |weapon, in_head: bool| {
        let mut fixture = armed(weapon);
        elites::promote(fixture.add_target(Brute, 7.0), EliteTrait::Armored);
        let damage = if in_head {
            fixture.shoot_at(fixture.enemy().head(fixture.game.ruleset))
        } else {
            fixture.shoot()
        };
        damage / fixture.gun_damage()
    };
    assert!((0.01..0.6).contains(&factor(Weapon::Rifle, false)));
    assert_eq!(factor(Weapon::Rifle, true), NEWEST.arsenal.headshot_factor);
    assert_eq!(factor(Weapon::Sniper, false), 1.0);
}

#[test]
fn a_swift_elite_moves_faster_and_attacks_more_often() {
    let [plain, swift] = [EliteTrait::Armored, EliteTrait::Swift].map(|elite| {
        let mut fixture = Fixture::descent(&[]);
        fixture.game.player.is_god = true;
        elites::promote(fixture.add(Grunt, 0.0, -10.0), elite);
        elites::promote(fixture.add(Mortar, 8.0, -10.0), elite);
        let arrival = fixture.until_state(EnemyState::WindUp(Attack::Swipe));
        fixture.run(1800 - arrival);
        (
            arrival,
            fixture.count(|event| matches!(event, Event::Struck(_, Attack::Shell))),
        )
    });
    assert!(swift.0 < plain.0 && swift.1 > plain.1);
}

#[test]
fn a_splitting_elite_leaves_two_plain_runners() {
    let mut fixture = Fixture::descent(&[]);
    elites::promote(fixture.add(Shooter, 0.0, 0.0), EliteTrait::Splitting);
    fixture.damage_enemy(0, STURDY);
    fixture.run(20);
    let [left, right] = fixture.game.horde.list[..] else {
        panic!("there are not two");
    };
    assert!(
        [left, right]
            .iter()
            .all(|it| it.kind == Runner && it.elite.is_none() && it.is_summoned)
    );
    assert!(left.body.position.distance(right.body.position) > 1.5);
}

#[test]
fn a_vengeful_elite_shells_a_player_who_stays_put() {
    for walks in [false, true] {
        let mut fixture = Fixture::descent(&[]);
        elites::promote(fixture.add(Shooter, 0.0, 0.0), EliteTrait::Vengeful);
        fixture.damage_enemy(0, STURDY);
        fixture.run(20);
        fixture.input.walk = Vec2::Y * f32::from(walks);
        fixture.until(|game| game.hazards.list.is_empty());
        assert_eq!(fixture.damage_taken().is_empty(), walks);
    }
}

#[test]
fn only_a_shotgun_from_near_by_interrupts_a_wind_up() {
    for (weapon, z, interrupts) in [
        (Weapon::Shotgun, 7.0, true),
        (Weapon::Shotgun, -1.0, false),
        (Weapon::Rifle, 7.0, false),
        (Weapon::Sniper, 7.0, false),
    ] {
        let mut fixture = armed(weapon);
        fixture.add_target(Brute, z).state = EnemyState::WindUp(Attack::Charge);
        assert!(fixture.shoot() > 0.0);
        assert_eq!(
            fixture.enemy().state == EnemyState::Stunned,
            interrupts,
            "{weapon:?} {z}"
        );
    }
}

#[test]
fn the_shotgun_is_the_best_gun_within_five_metres_and_not_beyond_ten() {
    let best_at = |distance: f32| {
        let damage_in_a_second = |weapon| {
            let mut fixture = armed(weapon);
            fixture.add_target(Brute, 0.0);
            fixture.aim_at(vec3(0.0, 1.0, 12.0 - distance));
            fixture.input.fire = true;
            for _ in 0..60 {
                fixture.game.horde.list[0].body = Body::new(vec3(0.0, 0.0, 12.0 - distance));
                fixture.run(1);
            }
            fixture.damage_dealt().iter().sum::<f32>() as u32
        };
        let weapons = NEWEST.rosters.weapons.iter().copied();
        weapons.max_by_key(|&weapon| damage_in_a_second(weapon))
    };
    assert_eq!(best_at(4.5), Some(Weapon::Shotgun));
    assert_eq!(best_at(11.0), Some(Weapon::Rifle));
}

#[test]
fn only_the_sniper_pierces() {
    for (weapon, hits) in [(Weapon::Sniper, 3), (Weapon::Rifle, 1)] {
        let mut fixture = armed(weapon);
        for z in [6.0, 3.0, 0.0] {
            fixture.add_target(Brute, z);
        }
        fixture.shoot_at(vec3(0.0, 1.2, 0.0));
        assert_eq!(fixture.damage_dealt().len(), hits);
    }
}

#[test]
fn the_pistol_is_quickest_to_draw() {
    let draw_ticks = |weapon| {
        let mut fixture = armed(weapon).holding(Weapon::Shotgun);
        fixture.press(|input| input.draw = Some(weapon));
        fixture.until(|game| !game.inventory.arsenal.is_busy())
    };
    assert!(2 * draw_ticks(Weapon::Pistol) < draw_ticks(Weapon::Rifle));
}

#[test]
fn the_pistol_finishes_the_weakened_for_ammunition() {
    for (weapon, health, finishes) in [
        (Weapon::Pistol, 0.1, true),
        (Weapon::Pistol, 0.8, false),
        (Weapon::Rifle, 0.1, false),
    ] {
        let mut fixture = armed(Weapon::Rifle);
        fixture.press(|input| input.draw = Some(weapon));
        fixture
            .game
            .inventory
            .arsenal
            .ammo_mut(Weapon::Rifle)
            .reserve = 0;
        fixture.add_target(Brute, 7.0).health *= health;
        fixture.shoot();
        assert_eq!(fixture.game.horde.list.is_empty(), finishes);
        assert_eq!(
            fixture.game.inventory.arsenal.ammo(Weapon::Rifle).reserve > 0,
            finishes
        );
    }
}

#[test]
fn a_stowed_gun_reloads_itself_in_a_descent_only() {
    for (fixture, reloads) in [(Fixture::descent(&[]), true), (Fixture::new(), false)] {
        let mut fixture = fixture.holding(Weapon::Rifle);
        fixture
            .game
            .inventory
            .arsenal
            .ammo_mut(Weapon::Rifle)
            .loaded = 1;
        fixture.press(|input| input.draw = Some(Weapon::Pistol));
        fixture.run(300);
        let arsenal = &fixture.game.inventory.arsenal;
        assert_eq!(
            arsenal.ammo(Weapon::Rifle).loaded == arsenal.magazine_size(Weapon::Rifle),
            reloads
        );
    }
}
