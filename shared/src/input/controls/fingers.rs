//! What each finger is doing: holding a button, working the stick, or dragging.

use super::{Controls, Source};
use crate::draw::Viewport;
use crate::input::touch::Placed;
use crate::input::{Action, Phase, Signal};
use crate::sim::math::Vec2;

/// A finger this many radii from a control's centre still works it.
const REACH: f32 = 1.2;
pub struct Finger {
    id: u64,
    at: Vec2,
    role: Role,
}

/// Fixed where the finger lands, so that a drag across a button does not press it.
#[derive(Clone, Copy, PartialEq)]
enum Role {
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

impl Controls {
    pub(super) fn touch(&mut self, id: u64, phase: Phase, at: Vec2, viewport: &Viewport) {
        let source = Source::Finger(id);
        let known = self
            .fingers
            .iter()
            .find(|finger| finger.id == id)
            .map(|finger| finger.role);
        let role = if phase == Phase::Down {
            Some(self.role_at(at, viewport))
        } else {
            known
        };
        match role {
            Some(Role::Drag) => self.signals.push(Signal::Finger(id, phase, at)),
            Some(Role::Toggle(action)) if phase == Phase::Up && self.control_at(at).is_some() => {
                match self.latched.iter().position(|&on| on == action) {
                    Some(index) => drop(self.latched.remove(index)),
                    None => self.latched.push(action),
                }
            }
            _ => {}
        }
        if phase != Phase::Move {
            self.fingers.retain(|finger| finger.id != id);
            self.hold(source, &[]);
        }
        match phase {
            Phase::Down => self
                .fingers
                .extend(role.map(|role| Finger { id, at, role })),
            Phase::Cancel => self.pressed.retain(|entry| entry.0 != source),
            Phase::Move | Phase::Up => {}
        }
        // Only the newest finger drags, so that a resting palm does not double the movement.
        let dragger = self
            .fingers
            .iter()
            .rfind(|finger| matches!(finger.role, Role::Drag | Role::Aim(_)))
            .map(|finger| finger.id);
        let Some(finger) = self.fingers.iter_mut().find(|finger| finger.id == id) else {
            return;
        };
        let moved = at - std::mem::replace(&mut finger.at, at);
        let role = finger.role;
        if dragger == Some(id) && moved != Vec2::ZERO {
            self.drag += moved;
            self.signals.push(Signal::Drag(moved));
        }
        match role {
            Role::Aim(action) => self.hold(source, &[action]),
            Role::Buttons => {
                let actions = self.control_at(at).map(|control| control.actions_at(at));
                self.hold(source, &actions.unwrap_or_default());
            }
            _ => {}
        }
    }

    fn role_at(&self, at: Vec2, viewport: &Viewport) -> Role {
        let middle = viewport.safe.center().x;
        let same_half =
            |stick: &Placed| stick.is_stick() && (stick.center.x < middle) == (at.x < middle);
        if let Some(control) = self.control_at(at) {
            control
                .toggled()
                .map(Role::Toggle)
                .or(control.aimed().map(Role::Aim))
                .unwrap_or(Role::Buttons)
        } else if self.stick_thumb().is_none() && self.placed.iter().any(same_half) {
            Role::Stick { origin: at }
        } else {
            Role::Drag
        }
    }

    fn control_at(&self, at: Vec2) -> Option<&Placed> {
        let near = self
            .placed
            .iter()
            .filter(|control| !control.is_stick() && control.distance(at) < REACH);
        near.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
    }

    pub(super) fn stick_thumb(&self) -> Option<(Vec2, Vec2)> {
        self.fingers.iter().find_map(|finger| match finger.role {
            Role::Stick { origin } => Some((origin, finger.at)),
            _ => None,
        })
    }
}
