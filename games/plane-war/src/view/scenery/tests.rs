use super::*;
use crate::Ace;
use crate::rules::{Class, PropKind, SCROLL_SPEED};
use crate::view::biome::Island;
use shared::draw::centered;
use shared::sim::math::vec2;
use shared::sim::{Outcome, Pilot, Rules, Setup};

/// More than a tall phone or a wide monitor shows.
const SCREEN: Rect = Rect::new(-800.0, -280.0, 2080.0, 1400.0);

fn islands(scenery: &Scenery) -> Vec<Island> {
    let mut islands = Vec::new();
    let biome = &StageStyle::of(scenery.stage).biome;
    biome.for_each_island(SCREEN, scenery.ticks as f32, &scenery.islands(), |it| {
        islands.push(it)
    });
    islands.retain(|island| touches(island, SCREEN));
    islands
}

fn touches(island: &Island, area: Rect) -> bool {
    let nearest = (island.position).clamp(area.point(), area.point() + area.size());
    nearest.distance(island.position) < island.radius
}

/// Calls `check` after each tick of the pilot's run, with the islands of the tick before.
fn watch(mode: &str, seed: u64, mut check: impl FnMut(&PlaneWar, &Scenery, &[Island])) {
    let mut game = PlaneWar::start(&Setup::new::<PlaneWar>(mode, seed)).unwrap();
    let mut pilot = Ace::default();
    let mut scenery = Scenery {
        ticks: seed as u32 * 1234,
        ..Scenery::default()
    };
    scenery.snap_to(&game);
    while game.outcome() == Outcome::Unfinished {
        let before = islands(&scenery);
        game.world.hero.invulnerable_ticks = 2;
        game.tick(pilot.steer(&game), &mut Vec::new());
        scenery.tick(&game);
        check(&game, &scenery, &before);
    }
}

#[test]
fn islands_keep_pace_with_the_ground_and_clear_of_all_that_is_on_it() {
    let (mut targets, mut railways) = (0, 0);
    for (mode, seed) in [("arcade", 1), ("arcade", 2), ("caravan", 3)] {
        watch(mode, seed, |game, scenery, before| {
            let world = &game.world;
            let mut taken = Vec::new();
            for enemy in world
                .enemies
                .iter()
                .filter(|it| it.kind.class() == Class::Ground)
            {
                taken.push(centered(
                    enemy.body.position,
                    world.ruleset.enemy(enemy.kind).size,
                ));
                targets += 1;
            }
            for prop in &world.props {
                railways += u32::from(prop.kind == PropKind::Railway);
                let size = match prop.kind {
                    PropKind::Landmark(_) => vec2(278.0, 400.0),
                    PropKind::Railway => vec2(SCREEN.w, 74.0),
                };
                taken.push(centered(prop.position, size));
            }
            let now = islands(scenery);
            let at = format!("{mode} {seed}, tick {}", world.ticks);
            for island in &now {
                assert!(!taken.iter().any(|&area| touches(island, area)), "{at}");
            }
            let is_new_biome = scenery.progress == 1.0 / CROSSFADE_TICKS;
            for (these, those, step) in [(before, &now[..], 1.0), (&now[..], before, -1.0)] {
                let inner = shared::draw::inset(SCREEN, 2.0);
                for island in these
                    .iter()
                    .filter(|it| touches(it, inner) && !is_new_biome)
                {
                    let moved = island.position + vec2(0.0, step * SCROLL_SPEED);
                    assert!(
                        those.iter().any(|it| it.position.distance(moved) < 0.02),
                        "{at}"
                    );
                }
            }
        });
    }
    assert!(targets > 1000 && railways > 1000, "{targets}, {railways}");
}

#[test]
fn each_prop_is_drawn_once_and_outlasts_the_field() {
    let mut most_kept = 0;
    watch("arcade", 1, |game, scenery, _| {
        let props = scenery.terrain.props.iter().map(|it| it.0);
        let (shared, kept): (Vec<_>, Vec<_>) = props.partition(|it| game.world.props.contains(it));
        assert_eq!(shared, game.world.props);
        assert!(kept.iter().all(|it| it.position.y > FIELD_SIZE.y));
        most_kept = most_kept.max(kept.len());
    });
    assert!(most_kept > 0);
}
