//! Whether the player is in control, and if not, which cutscene is playing.

use shared::sim::math::Vec2;

/// Every state but `Playing` is a cutscene, in which the world and all timers stand still.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayState {
    Playing,
    Dying(Death),
    GameOver,
    /// Into the pipe of the tunnel with this index.
    Sinking(usize),
    /// Through the tunnel with this index.
    Travelling(usize),
    /// Out of a tunnel's exit.
    Emerging,
    /// Down the flagpole, from where he caught it.
    Sliding(Vec2),
    /// From the flagpole to the door.
    Walking,
    /// The door opens, he enters it, and it shuts.
    Opening,
    Entering,
    Shutting,
    /// The time left turns into points.
    Counting,
    Results,
    /// A level of Journey is over.
    Cleared,
}

/// What took a life. The discriminants are in the checksum.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Death {
    Enemy = 0,
    Pit = 1,
    Clock = 2,
    Rift = 3,
}

impl PlayState {
    pub fn is_past_goal(self) -> bool {
        use PlayState::*;
        matches!(
            self,
            Sliding(_) | Walking | Opening | Entering | Shutting | Counting | Results | Cleared
        )
    }
}
