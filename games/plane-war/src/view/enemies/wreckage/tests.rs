use super::*;
use crate::rules::{EnemyKind, Input};
use crate::view::enemies::testing::play_until;

/// Destroys the enemies that are `doomed`, and returns their wreckage.
fn destroy(game: &mut PlaneWar, doomed: impl Fn(&Enemy) -> bool) -> Wreckage {
    let mut wreckage = Wreckage::default();
    wreckage.tick(game, &[]);
    for enemy in game.world.enemies.iter_mut().filter(|it| doomed(it)) {
        enemy.health = 0;
    }
    let mut events = Vec::new();
    shared::sim::Rules::tick(game, Input::default(), &mut events);
    wreckage.tick(game, &events);
    wreckage
}

fn count(wreckage: &Wreckage, sprite: &Sprite) -> usize {
    let pieces = wreckage.pieces.iter();
    pieces.filter(|it| std::ptr::eq(it.sprite, sprite)).count()
}

#[test]
fn a_broken_part_falls_by_itself_and_to_its_own_side() {
    let mut game = play_until(EnemyKind::Wingtip);
    let wreckage = destroy(&mut game, |it| {
        it.kind == EnemyKind::Wingtip && it.side < 0.0
    });
    assert_eq!(wreckage.pieces.len(), 1);
    assert_eq!(count(&wreckage, &art::SHARK_WINGTIP), 1);
    assert_eq!(wreckage.pieces[0].outward, -1.0);
}

#[test]
fn a_boss_breaks_into_its_body_its_wings_and_the_parts_that_it_still_had() {
    let mut game = play_until(EnemyKind::Wingtip);
    destroy(&mut game, |it| it.kind == EnemyKind::Engine);
    let wreckage = destroy(&mut game, |it| it.kind == EnemyKind::Boss);
    let sprites = [
        &art::SHARK,
        &art::SHARK_WING,
        &art::SHARK_WINGTIP,
        &art::SHARK_ENGINE,
    ];
    assert_eq!(sprites.map(|it| count(&wreckage, it)), [1, 2, 2, 0]);
}

#[test]
fn a_train_leaves_one_hulk_for_each_car_and_they_scroll_away() {
    let mut game = play_until(EnemyKind::Locomotive);
    let wreckage = destroy(&mut game, |it| it.kind == EnemyKind::Wagon && it.side < 0.0);
    assert!(wreckage.pieces.is_empty());
    let mut wreckage = destroy(&mut game, |it| it.kind == EnemyKind::Locomotive);
    assert_eq!(count(&wreckage, &art::LOCOMOTIVE), 1);
    assert_eq!(count(&wreckage, &art::WAGON), 6);
    for _ in 0..2000 {
        wreckage.tick(&game, &[]);
    }
    assert!(wreckage.pieces.is_empty());
}
