use super::*;

fn columns_of(tile: Tile, row: i32) -> Vec<i32> {
    let level = world(1).level.clone();
    (0..212)
        .filter(|&x| level.grid.get(ivec2(x, row)) == tile)
        .collect()
}

#[test]
fn world_1_1_has_its_pipes_pits_blocks_and_17_enemies() {
    assert_eq!(
        columns_of(Tile::Pipe, 2),
        [28, 29, 38, 39, 46, 47, 57, 58, 163, 164, 179, 180]
    );
    assert_eq!(columns_of(Tile::Air, 1), [69, 70, 86, 87, 88, 153, 154]);
    assert_eq!(
        (columns_of(Tile::RichBrick, 5), columns_of(Tile::Hard, 9)),
        (vec![94], vec![188, 189])
    );
    let level = world(1).level.clone();
    let count = |kinds: &[Tile]| {
        level
            .grid
            .filled()
            .filter(|pair| kinds.contains(&pair.1))
            .count()
    };
    assert_eq!(
        [
            count(&[Tile::Question, Tile::ItemBlock]),
            count(&[Tile::ItemBlock]),
            count(&[Tile::Hidden])
        ],
        [13, 5, 3]
    );
    let shells = level
        .enemies
        .iter()
        .filter(|spawn| spawn.kind == ShellMouse)
        .count();
    assert_eq!(
        (level.enemies.len(), shells, level.flagpole),
        (17, 1, cell_bottom(ivec2(198, 3)))
    );
}

#[test]
fn down_on_the_fourth_pipe_leads_to_a_room_of_dorayaki_and_out_near_the_end() {
    let mut rig = world(1);
    assert_eq!(
        rig.put(752.0, 96.0).play(DOWN, 10).flow.state,
        PlayState::Playing
    );
    rig.put(928.0, 96.0)
        .until(DOWN, |rig| rig.hero.room.is_some());
    let treats = rig
        .level
        .grid
        .filled()
        .filter(|pair| pair.1 == Tile::Dorayaki && rig.bounds().contains(cell_bottom(pair.0)));
    assert_eq!(treats.count(), 19);
    rig.play(STILL, 100)
        .put(234.0 * TILE, 64.0)
        .until(DOWN, |rig| rig.hero.room.is_none());
    assert_eq!(
        rig.play(STILL, 60).hero.body.position,
        vec2(164.0 * TILE, 64.0)
    );
}

#[test]
fn past_halfway_he_comes_back_at_the_checkpoint() {
    for (column, back_at) in [(102.0, 56.0), (104.0, 1656.0)] {
        assert_eq!(
            world(1)
                .put(column * TILE, 200.0)
                .play(STILL, 1)
                .lose_a_life()
                .x(),
            back_at
        );
    }
}

/// Whether the trick, begun on the highest floor under the block or a little to one side, opens it.
fn reaches(block: IVec2, trick: fn(&mut Rig)) -> bool {
    (-8..=8).any(|shift| {
        let mut rig = world(1);
        rig.world.enemies.alive.clear();
        let x = cell_bottom(block).x + shift as f32 * 8.0;
        let Some(floor) = rig.level.grid.landing(ivec2((x / TILE) as i32, block.y)) else {
            return false;
        };
        rig.put(x, cell_bottom(floor).y).play(STILL, 1);
        trick(&mut rig);
        rig.world.blocks.grid.get(block) == Tile::Spent
    })
}

#[test]
fn each_block_in_the_sky_needs_a_trick_and_has_one() {
    let plain: fn(&mut Rig) = |rig| _ = rig.play(PRESS, 1).play(HOLD, 60);
    let fright: fn(&mut Rig) = |rig| {
        let mouse = Enemy::new(
            Mouse,
            rig.hero.body.position + vec2(24.0, 0.0),
            0,
            rig.ruleset,
        );
        rig.world.enemies.alive.push(mouse);
        rig.play(PRESS, 1).play(HOLD, 60);
    };
    let launch: fn(&mut Rig) = |rig| {
        _ = rig
            .give(Item::Cannon)
            .give(Item::SmallLight)
            .play(PRESS, 1)
            .play(HOLD, 28)
            .play(FIRE, 1)
            .play(STILL, 60)
    };
    let copter: fn(&mut Rig) = |rig| _ = rig.give(Item::Copter).play(HOLD, 200);
    let tricks = [
        (ivec2(9, 10), fright),
        (ivec2(61, 20), copter),
        (ivec2(83, 17), fright),
        (ivec2(115, 18), copter),
        (ivec2(176, 14), launch),
        (ivec2(186, 22), launch),
    ];
    let sky: Vec<_> = world(1)
        .level
        .grid
        .filled()
        .filter(|pair| pair.1 == Tile::SkyHidden)
        .map(|pair| pair.0)
        .collect();
    assert_eq!(sky, tricks.map(|trick| trick.0));
    for (block, trick) in tricks {
        assert!(!reaches(block, plain) && reaches(block, trick), "{block}");
    }
}
