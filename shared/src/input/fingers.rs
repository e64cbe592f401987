//! What each finger is doing: holding a button, working the stick, or dragging.

use super::touch::PlacedControl;
use super::{Action, Phase};
use crate::draw::Viewport;
use crate::sim::math::Vec2;

/// A finger this many radii from a control's centre still works it.
const REACH: f32 = 1.2;

#[derive(Default)]
pub struct Fingers {
    /// The touch controls that are on offer.
    pub controls: Vec<PlacedControl>,
    down: Vec<Finger>,
}

struct Finger {
    id: u64,
    at: Vec2,
    role: Role,
}

/// Fixed where the finger lands, so that a drag across a button does not press it.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Buttons,
    /// Flips when the finger leaves it, so that a cancelled touch does nothing.
    Toggle(&'static Action),
    Stick {
        origin: Vec2,
    },
    Drag,
    /// Drags, and holds an action wherever it goes.
    Aim(&'static Action),
}

impl Fingers {
    /// Returns the finger's role and how far it has dragged, unless it is not known to be down.
    pub fn follow(
        &mut self,
        id: u64,
        phase: Phase,
        at: Vec2,
        viewport: &Viewport,
    ) -> Option<(Role, Vec2)> {
        if phase == Phase::Down {
            let role = self.role_at(at, viewport);
            self.down.retain(|finger| finger.id != id);
            self.down.push(Finger { id, at, role });
        }
        let index = self.down.iter().position(|finger| finger.id == id)?;
        if matches!(phase, Phase::Up | Phase::Cancel) {
            return Some((self.down.remove(index).role, Vec2::ZERO));
        }
        // Only the newest finger drags, so that a resting palm does not double the movement.
        let can_drag = |finger: &Finger| matches!(finger.role, Role::Drag | Role::Aim(_));
        let drags = self.down.iter().rposition(can_drag) == Some(index);
        let finger = &mut self.down[index];
        let moved = at - std::mem::replace(&mut finger.at, at);
        Some((finger.role, if drags { moved } else { Vec2::ZERO }))
    }

    pub fn lift_all(&mut self) {
        self.down.clear();
    }

    fn role_at(&self, at: Vec2, viewport: &Viewport) -> Role {
        let middle = viewport.safe.center().x;
        let same_half = |stick: &PlacedControl| {
            stick.is_stick() && (stick.center.x < middle) == (at.x < middle)
        };
        if let Some(control) = self.control_at(at) {
            control
                .toggled()
                .map(Role::Toggle)
                .or(control.aimed().map(Role::Aim))
                .unwrap_or(Role::Buttons)
        } else if self.stick_thumb().is_none() && self.controls.iter().any(same_half) {
            Role::Stick { origin: at }
        } else {
            Role::Drag
        }
    }

    pub fn control_at(&self, at: Vec2) -> Option<PlacedControl> {
        let near = self
            .controls
            .iter()
            .filter(|control| !control.is_stick() && control.distance(at) < REACH);
        near.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
            .copied()
    }

    /// Where the thumb on the stick has landed, and where it is.
    pub fn stick_thumb(&self) -> Option<(Vec2, Vec2)> {
        self.down.iter().find_map(|finger| match finger.role {
            Role::Stick { origin } => Some((origin, finger.at)),
            _ => None,
        })
    }
}
