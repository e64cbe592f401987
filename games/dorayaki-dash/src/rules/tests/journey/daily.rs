use super::*;
use crate::levels::PIECES;
use crate::rules::daily;
use shared::sim::Day;
use std::collections::BTreeSet;

/// How high a piece's start and its flagpole stand.
fn ends(piece: &LevelData) -> [i32; 2] {
    let height = |kind| {
        piece
            .markers
            .iter()
            .find(|it| it.kind == kind)
            .unwrap()
            .cell
            .y
    };
    [height(MarkerKind::Start), height(MarkerKind::Flagpole)]
}

#[test]
fn however_the_pieces_are_drawn_there_is_one_left_that_fits() {
    assert!(PIECES.iter().map(|tier| tier.len()).sum::<usize>() >= 30);
    for tier in PIECES {
        let ends = Vec::from_iter(tier.iter().map(|it| ends(&LevelData::decode(it).unwrap())));
        assert!(
            ends.as_flattened()
                .iter()
                .all(|height| [4, 8].contains(height))
        );
        assert!(
            [4, 8]
                .iter()
                .all(|&height| ends.iter().filter(|it| it[0] == height).count() >= 3)
        );
    }
}

#[test]
fn each_day_of_a_year_has_a_new_level_whose_pieces_fit_and_grow_harder() {
    let mut levels = BTreeSet::new();
    let mut used = BTreeSet::new();
    for day in (20_819..20_819 + 366).map(Day) {
        let pieces = daily::choose(&mut Random::new(day.seed()));
        assert!(
            pieces
                .windows(2)
                .all(|pair| ends(&pair[0])[1] == ends(&pair[1])[0])
        );
        let tier_of = |piece: &LevelData| {
            PIECES
                .iter()
                .position(|it| it.contains(&&piece.encode()[..]))
        };
        assert_eq!(
            Vec::from_iter(pieces.iter().filter_map(tier_of)),
            [0, 0, 0, 1, 1, 1, 2, 2, 2]
        );
        used.extend(pieces.iter().map(LevelData::encode));

        let rig = start(&Setup::daily::<DorayakiDash>(day));
        assert_eq!(rig.level.checkpoints.len(), 8);
        assert!(levels.insert(Vec::from_iter(
            rig.level.grid.tiles.iter().map(|&it| it as u8)
        )));
    }
    assert_eq!(used.len(), 33);
}

#[test]
fn the_first_editions_daily_run_is_still_adventure() {
    let modes = [1, 2].map(|edition| Setup::daily_in::<DorayakiDash>(Day(20_819), edition).mode);
    assert_eq!(modes, ["adventure", "journey"]);
}
