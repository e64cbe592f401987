//! On-screen controls: where they lie, and what a finger on them means.

use super::Action;
use crate::draw::{Rect, Sprite, Viewport, centered};
use crate::sim::math::{Vec2, vec2};

/// The least that a thumb can be sure to hit, in dp.
const SMALLEST: f32 = 48.0;
/// The middle of a pad or stick that means nothing, as a fraction of its radius.
const DEAD_ZONE: f32 = 0.2;
/// The room that controls leave at the top for a HUD, in the screen's units.
const HUD_ROW: f32 = 88.0;
/// The same round the middle of the screen, where most games have their action.
const MIDDLE_RADIUS: f32 = 60.0;
/// Up, right, down, left.
pub const DIRECTIONS: [Vec2; 4] = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X];

/// The thumb that works a control. Left-handed play swaps the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// From the bottom left corner.
    Left,
    /// From the bottom right corner.
    Right,
}

/// A touch control, as a game declares it.
#[derive(Clone, Copy)]
pub struct TouchControl {
    kind: Kind,
    side: Side,
    offset: Vec2,
    /// In place of `offset`, on a screen that is wider than it is tall.
    wide_offset: Option<Vec2>,
    size: f32,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Button(&'static Action, &'static Sprite, ButtonMode),
    Toggle(&'static Action, [&'static Sprite; 2]),
    Pad([&'static Action; 4]),
    Stick,
}

/// What a finger on a button does.
#[derive(Clone, Copy)]
pub enum ButtonMode {
    Holds,
    Latches,
    Aims,
}

impl TouchControl {
    /// A round button, 72 dp across.
    pub const fn button(action: &'static Action, icon: &'static Sprite) -> Self {
        Self::new(
            Kind::Button(action, icon, ButtonMode::Holds),
            Side::Right,
            72.0,
        )
    }

    /// A button that stays down until it is tapped again. Read it with
    /// [`Controls::latched`](super::Controls::latched).
    pub const fn latch(action: &'static Action, icon: &'static Sprite) -> Self {
        Self::new(
            Kind::Button(action, icon, ButtonMode::Latches),
            Side::Right,
            72.0,
        )
    }

    /// A button that stays down wherever its finger goes, and that finger also
    /// [drags](super::Controls::drag).
    pub const fn trigger(action: &'static Action, icon: &'static Sprite) -> Self {
        Self::new(
            Kind::Button(action, icon, ButtonMode::Aims),
            Side::Right,
            72.0,
        )
    }

    /// A button that stays on until it is tapped again, 64 dp across, with its icons for off and
    /// on. Read it with [`Controls::latched`](super::Controls::latched).
    pub const fn toggle(action: &'static Action, icons: [&'static Sprite; 2]) -> Self {
        Self::new(Kind::Toggle(action, icons), Side::Right, 64.0)
    }

    /// A direction pad, 150 dp across, for the actions up, right, down and left.
    pub const fn pad(actions: [&'static Action; 4]) -> Self {
        Self::new(Kind::Pad(actions), Side::Left, 150.0)
    }

    /// A stick that floats to wherever a thumb lands on its half of the screen. Read it with
    /// [`Controls::stick`](super::Controls::stick).
    pub const fn stick() -> Self {
        Self::new(Kind::Stick, Side::Left, 120.0)
    }

    const fn new(kind: Kind, side: Side, size: f32) -> Self {
        Self {
            kind,
            side,
            offset: Vec2::splat(size / 2.0 + 16.0),
            wide_offset: None,
            size,
        }
    }

    /// With its centre `inward` and `up` dp from a bottom corner of the safe area.
    pub const fn at(self, side: Side, inward: f32, up: f32) -> Self {
        Self {
            side,
            offset: vec2(inward, up),
            ..self
        }
    }

    /// The same on a screen that is wider than it is tall, where controls can keep to one low row.
    pub const fn when_wide(self, inward: f32, up: f32) -> Self {
        Self {
            wide_offset: Some(vec2(inward, up)),
            ..self
        }
    }

    /// This many dp across.
    pub const fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub(super) fn action(&self) -> Option<&'static Action> {
        match self.kind {
            Kind::Button(action, ..) | Kind::Toggle(action, _) => Some(action),
            Kind::Pad(_) | Kind::Stick => None,
        }
    }
}

/// The player's settings for touch controls.
#[derive(Clone, Copy)]
pub struct TouchStyle {
    pub scale: f32,
    pub left_handed: bool,
}

/// A control in its place on the screen.
#[derive(Clone, Copy)]
pub struct PlacedControl {
    pub kind: Kind,
    pub center: Vec2,
    pub radius: f32,
}

/// Sizes and gaps scale together, so controls that are declared clear of each other stay so. They
/// are as near to the player's size as leaves the HUD and the action in view.
pub(super) fn lay_out(
    declared: &[TouchControl],
    viewport: &Viewport,
    style: TouchStyle,
) -> Vec<PlacedControl> {
    let turned = |&control: &TouchControl| match control.wide_offset {
        Some(offset) if viewport.is_wide() => TouchControl { offset, ..control },
        _ => control,
    };
    let controls: Vec<_> = declared.iter().map(turned).collect();
    let safe = viewport.safe;
    let both_sides = reach(&controls, Side::Left) + reach(&controls, Side::Right) + 8.0;
    let sizes = controls.iter().map(|control| control.size);
    let smallest = SMALLEST / sizes.fold(f32::MAX, f32::min) * viewport.units_per_dp;
    let is_in_the_way = |control: &PlacedControl| {
        control.center.y - control.radius < safe.y + HUD_ROW
            || control.center.distance(viewport.area.center()) < control.radius + MIDDLE_RADIUS
    };
    let mut scale = (style.scale * viewport.units_per_dp).min(safe.w / both_sides);
    loop {
        let placed = place(&controls, safe, scale.max(smallest), style.left_handed);
        if scale <= smallest || !placed.iter().any(is_in_the_way) {
            return placed;
        }
        scale *= 0.98;
    }
}

/// How far inward one thumb's controls go, in dp.
fn reach(controls: &[TouchControl], side: Side) -> f32 {
    let on_side = controls.iter().filter(|control| control.side == side);
    on_side
        .map(|control| control.offset.x + control.size / 2.0)
        .fold(0.0, f32::max)
}

fn place(
    controls: &[TouchControl],
    safe: Rect,
    scale: f32,
    left_handed: bool,
) -> Vec<PlacedControl> {
    // The left thumb's controls cross over as they are, so that left stays left of right.
    let lefts = controls.iter().filter(|control| control.side == Side::Left);
    let span = reach(controls, Side::Left)
        + lefts
            .map(|control| control.offset.x - control.size / 2.0)
            .fold(f32::MAX, f32::min);
    let place_one = |control: &TouchControl| {
        let mut offset = control.offset * scale;
        if left_handed && control.side == Side::Left {
            offset.x = span * scale - offset.x;
        }
        let on_left = (control.side == Side::Left) != left_handed;
        let x = if on_left {
            safe.x + offset.x
        } else {
            safe.right() - offset.x
        };
        PlacedControl {
            kind: control.kind,
            center: vec2(x, safe.bottom() - offset.y),
            radius: control.size / 2.0 * scale,
        }
    };
    controls.iter().map(place_one).collect()
}

impl PlacedControl {
    pub fn bounds(&self) -> Rect {
        centered(self.center, Vec2::splat(self.radius * 2.0))
    }

    pub fn is_stick(&self) -> bool {
        matches!(self.kind, Kind::Stick)
    }

    pub fn change_icon(&mut self, icon_of: &dyn Fn(&Action) -> Option<&'static Sprite>) {
        if let Kind::Button(action, icon, _) = &mut self.kind {
            *icon = icon_of(action).unwrap_or(icon);
        }
    }

    pub fn toggled(&self) -> Option<&'static Action> {
        match self.kind {
            Kind::Toggle(action, _) | Kind::Button(action, _, ButtonMode::Latches) => Some(action),
            _ => None,
        }
    }

    pub fn aimed(&self) -> Option<&'static Action> {
        match self.kind {
            Kind::Button(action, _, ButtonMode::Aims) => Some(action),
            _ => None,
        }
    }

    /// How far `point` is from the centre, in radii.
    pub fn distance(&self, point: Vec2) -> f32 {
        self.center.distance(point) / self.radius
    }

    /// What a finger at `point` holds down. A pad's diagonals hold two.
    pub fn actions_at(&self, point: Vec2) -> Vec<&'static Action> {
        match self.kind {
            Kind::Button(action, _, ButtonMode::Holds | ButtonMode::Aims) => vec![action],
            Kind::Pad(actions) if self.distance(point) > DEAD_ZONE => {
                let heading = (point - self.center).normalize();
                let pushed = (0..4).filter(|&index| heading.dot(DIRECTIONS[index]) > 0.5);
                pushed.map(|index| actions[index]).collect()
            }
            _ => Vec::new(),
        }
    }

    /// A stick's push, up to length 1, for a thumb that has moved by `travel`.
    pub fn push(&self, travel: Vec2) -> Vec2 {
        let push = (travel / self.radius).clamp_length_max(1.0);
        if push.length() < DEAD_ZONE {
            Vec2::ZERO
        } else {
            push
        }
    }
}
