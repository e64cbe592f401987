use super::*;
use crate::rules::enemies::Bounty;
use shared::sim::{Checksum, Mode, Run};

const CHANGES: [fn(&mut Rig); 10] = [
    |_| {},
    |rig| rig.world.enemies.alive[0].kind = ShellMouse,
    |rig| rig.hero.room = Some(0),
    |rig| rig.world.blocks.rich_brick_hits[0].x += 1,
    |rig| rig.world.pickups.list[0].emerge_direction = -1.0,
    |rig| rig.flow.state = PlayState::Sliding(Vec2::ONE),
    |rig| rig.loops.previous[0].ticks += 1,
    |rig| rig.world.enemies.headway.credit += 1,
    |rig| rig.world.enemies.alive[0].bounty = Bounty::Forfeited,
    |rig| rig.world.enemies.alive[0].touches += 1,
];

/// A scene with the change that its seed names. Only a `Run` can take a checksum.
#[derive(Clone)]
struct Changed(Rig);

impl Rules for Changed {
    const GAME: &'static str = DorayakiDash::GAME;
    const EDITION: u32 = DorayakiDash::EDITION;
    const MODE_TABLE: &'static [Mode] = DorayakiDash::MODE_TABLE;
    type Input = Input;
    type Event = Event;

    fn start(setup: &Setup) -> Result<Self, String> {
        let mut rig = world_of(setup.edition, 1);
        rig.clear_loop().bump(ivec2(94, 5)).bump(ivec2(21, 5));
        rig.flow.state = PlayState::Sliding(Vec2::ZERO);
        CHANGES[setup.seed as usize](&mut rig);
        Ok(Self(rig))
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.0.tick(input, events);
    }

    fn score(&self) -> u64 {
        self.0.score()
    }

    fn outcome(&self) -> Outcome {
        self.0.outcome()
    }

    fn checksum(&self, sum: &mut Checksum) {
        self.0.checksum(sum);
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        self.0.stats()
    }
}

#[test]
fn only_the_second_edition_sums_a_shell_a_room_and_the_rest() {
    for edition in [1, 2] {
        let checksum = |change| {
            let run = Run::<Changed>::start(setup_of(edition, change)).unwrap();
            run.summary().checksum
        };
        for change in 1..CHANGES.len() as u64 {
            let is_seen = checksum(change) != checksum(0);
            assert_eq!(is_seen, edition == 2, "change {change}");
        }
    }
}
