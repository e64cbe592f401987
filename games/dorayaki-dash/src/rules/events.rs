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
    /// The spring in this cell has thrown him.
    Sprang(IVec2),
    /// He has stepped on the biscuit in this cell.
    Cracked(IVec2),
    Crumbled(IVec2),
    /// The biscuit is back.
    Restored(IVec2),
    /// A wave has pressed the switch in this cell.
    Switched(IVec2),
    /// The switch's time is up.
    Unswitched,
    /// A ferry has set off.
    Boarded,
    /// `index` counts the level's from the left.
    Golden {
        index: usize,
        at: Vec2,
    },
    Pocketed(Item),
    Unpocketed(Item),
    /// A stomp or a wave has glanced off.
    Deflected {
        at: Vec2,
    },
    Hopped {
        at: Vec2,
    },
    King(KingEvent),
    /// A wedge of the King's cheese has hit a block or a wave.
    Splatted {
        at: Vec2,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KingEvent {
    Woke,
    /// He is about to throw or to charge.
    WoundUp,
    Threw,
    Charged,
    Crashed,
    Hit,
    Beaten,
}

/// An enemy as it was when it was defeated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DefeatedEnemy {
    pub kind: EnemyKind,
    pub position: Vec2,
    pub heading: f32,
}
