//! What a tick reports, for the view to show and sound. `at` is where it happened.

use super::play_state::PlayState;
use super::specs::{Item, Size};
use dorayaki_level::EnemyKind;
use shared::sim::math::{IVec2, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Began(PlayState),
    Jumped {
        frightened: bool,
    },
    Landed {
        speed: f32,
    },
    Panicked,
    Resized(Size),
    Fired {
        at: Vec2,
        heading: f32,
    },
    Hurry,
    Checkpoint,
    /// His head or a wave has hit a block that stays.
    Bumped(IVec2),
    Broke(IVec2),
    Revealed(IVec2),
    Dorayaki {
        at: Vec2,
        from_block: bool,
    },
    Dropped(Item),
    Took {
        item: Item,
        at: Vec2,
    },
    Burrowed {
        at: Vec2,
    },
    Stomped {
        at: Vec2,
    },
    Kicked {
        at: Vec2,
    },
    Hurt {
        by_shell: bool,
    },
    ShellRebounded {
        at: Vec2,
    },
    /// It was knocked towards `heading`, or with a heading of 0 it was flattened.
    Defeated {
        enemy: DefeatedEnemy,
        heading: f32,
    },
    Scored {
        points: u64,
        at: Vec2,
    },
    /// An enemy has given nothing, because he is going nowhere.
    Unpaid,
    GainedLife {
        at: Vec2,
    },
}

/// An enemy as it was when it was defeated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DefeatedEnemy {
    pub kind: EnemyKind,
    pub position: Vec2,
    pub heading: f32,
}
