//! Which widget the pointer or the keyboard means.
//!
//! Screens are drawn afresh every frame, so an event is matched against the widgets of the frame
//! before, and the widget picks up its trigger when it is next drawn.

use super::ease;
use crate::draw::{Rect, inset};
use crate::input::{Event, KeyCode, MouseButton, Phase, Pointer, keypad_twins};
use crate::sim::math::{Vec2, vec2};
use std::fmt;

/// A widget's name, and its number among several of that name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Id(&'static str, Option<usize>);

impl From<&'static str> for Id {
    fn from(name: &'static str) -> Self {
        Self(name, None)
    }
}

impl From<(&'static str, usize)> for Id {
    fn from((name, index): (&'static str, usize)) -> Self {
        Self(name, Some(index))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)?;
        self.1.map_or(Ok(()), |index| write!(f, "-{index}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Button,
    /// The button that has the focus when its screen opens.
    Default,
    Slider,
    /// It never has the focus, since its screen has keys of its own for it.
    Target,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trigger {
    Press,
    /// Left or right on a slider.
    Step(f32),
    /// The pointer holds a slider at this x.
    Slide(f32),
}

/// What the menu made of an event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Response {
    /// Nothing, so it may be the game's.
    Unused,
    Used,
    FocusMoved,
    Pressed,
    /// A click or a tap on no widget.
    Backdrop,
}

#[derive(Clone, Copy)]
struct Widget {
    id: Id,
    area: Rect,
    role: Role,
    glow: f32,
}

/// How a widget should look, and what has happened to it.
pub struct State {
    pub trigger: Option<Trigger>,
    pub held: bool,
    pub focused: bool,
    /// Rises to 1 under the pointer or the focus.
    pub glow: f32,
}

#[derive(Default)]
pub struct Menu {
    widgets: Vec<Widget>,
    drawn: Vec<Widget>,
    focus: Option<Id>,
    by_keyboard: bool,
    has_keys: bool,
    shift: bool,
    hovered: Option<Id>,
    /// The pointer that is down, and the widget on which it went down.
    grab: Option<(Pointer, Option<Id>)>,
    trigger: Option<(Id, Trigger)>,
    dt: f32,
}

impl Menu {
    /// Forgets the screen that has just closed.
    pub fn reset(&mut self) {
        *self = Self {
            by_keyboard: self.by_keyboard,
            ..Self::default()
        };
    }

    pub fn focus_the_default(&mut self) {
        self.focus = None;
    }

    /// A pad has no pointer, so the focus shows before it has first moved.
    pub fn show_focus(&mut self) {
        self.by_keyboard = true;
        self.hovered = None;
    }

    /// Over a running game the keys are not the menu's, so nothing has the focus.
    pub fn begin_frame(&mut self, dt: f32, has_keys: bool) {
        self.dt = dt;
        self.has_keys = has_keys;
    }

    pub fn end_frame(&mut self) {
        self.widgets = std::mem::take(&mut self.drawn);
        self.trigger = None;
    }

    pub fn is_held(&self) -> bool {
        self.grab.is_some()
    }

    pub fn widgets(&self) -> impl Iterator<Item = (Id, Rect)> {
        self.widgets.iter().map(|widget| (widget.id, widget.area))
    }

    pub fn add(&mut self, id: Id, area: Rect, role: Role) -> State {
        let focused = self.has_keys
            && self.by_keyboard
            && self.focused().is_some_and(|widget| widget.id == id);
        let held = self.grab.is_some_and(|grab| grab.1 == Some(id));
        let lit = focused || held || self.hovered == Some(id);
        let glow = ease::damp(
            self.find(Some(id)).map_or(0.0, |w| w.glow),
            lit.into(),
            18.0,
            self.dt,
        );
        self.drawn.push(Widget {
            id,
            area,
            role,
            glow,
        });
        let trigger = self
            .trigger
            .filter(|trigger| trigger.0 == id)
            .map(|trigger| trigger.1);
        State {
            trigger,
            held,
            focused,
            glow,
        }
    }

    fn find(&self, id: Option<Id>) -> Option<Widget> {
        self.widgets
            .iter()
            .find(|widget| Some(widget.id) == id)
            .copied()
    }

    /// The widget that Enter would press.
    pub fn focus(&self) -> Option<Id> {
        self.focused().map(|widget| widget.id)
    }

    fn focused(&self) -> Option<Widget> {
        let default = || {
            self.widgets
                .iter()
                .find(|widget| widget.role == Role::Default)
        };
        self.find(self.focus)
            .filter(|widget| widget.role != Role::Target)
            .or(default().or(self.widgets.first()).copied())
    }

    fn widget_at(&self, point: Vec2) -> Option<Id> {
        // The margin closes the gaps between buttons, where a near miss would count as the backdrop.
        let within = |margin| {
            self.widgets
                .iter()
                .find(|widget| inset(widget.area, margin).contains(point))
        };
        within(0.0).or_else(|| within(-5.0)).map(|widget| widget.id)
    }

    pub fn handle(&mut self, event: &Event) -> Response {
        match *event {
            Event::KeyDown { key, repeat } => self.key(key, repeat),
            Event::KeyUp(KeyCode::LeftShift | KeyCode::RightShift) => {
                self.shift = false;
                Response::Unused
            }
            _ => self.handle_in_play(event, true),
        }
    }

    /// Over a running game keys are not the menu's, and neither is the `backdrop`.
    pub fn handle_in_play(&mut self, event: &Event, backdrop: bool) -> Response {
        let Event::Pointer { pointer, phase, at } = *event else {
            return Response::Unused;
        };
        let under = self.widget_at(at);
        match pointer {
            Pointer::Mouse(MouseButton::Left) => self.hovered = under,
            Pointer::Mouse(_) => return Response::Unused,
            Pointer::Finger(_) => self.hovered = None,
        }
        if phase == Phase::Down && (backdrop || under.is_some()) {
            self.grab = Some((pointer, under));
            self.by_keyboard = false;
            self.focus = under.or(self.focus);
        }
        let Some((_, grabbed)) = self.grab.filter(|grab| grab.0 == pointer) else {
            return Response::Unused;
        };
        if matches!(phase, Phase::Up | Phase::Cancel) {
            self.grab = None;
        }
        match (self.find(grabbed), phase) {
            (_, Phase::Cancel) => Response::Used,
            (Some(slider), _) if slider.role == Role::Slider => {
                self.trigger = Some((slider.id, Trigger::Slide(at.x)));
                if phase == Phase::Up {
                    Response::Pressed
                } else {
                    Response::Used
                }
            }
            (Some(button), Phase::Up) if under == grabbed => self.press(button.id),
            (None, Phase::Up) if under.is_none() && grabbed.is_none() => Response::Backdrop,
            _ => Response::Used,
        }
    }

    fn press(&mut self, id: Id) -> Response {
        self.trigger = Some((id, Trigger::Press));
        Response::Pressed
    }

    fn key(&mut self, key: KeyCode, repeat: bool) -> Response {
        // The focus that a click has left is not drawn, so Enter means the main button.
        let has_default = self.widgets.iter().any(|it| it.role == Role::Default);
        if !self.by_keyboard && has_default && matches!(key, KeyCode::Enter | KeyCode::Space) {
            self.focus_the_default();
        }
        let Some(focused) = self.focused() else {
            return Response::Unused;
        };
        let key = keypad_twins(key).map_or(key, |[_, arrow]| arrow);
        let direction = match key {
            KeyCode::Up => Vec2::NEG_Y,
            KeyCode::Down => Vec2::Y,
            KeyCode::Left => Vec2::NEG_X,
            KeyCode::Right => Vec2::X,
            KeyCode::Tab => Vec2::ZERO,
            KeyCode::Enter | KeyCode::Space if !repeat => {
                return self.press(focused.id);
            }
            _ => {
                self.shift |= matches!(key, KeyCode::LeftShift | KeyCode::RightShift);
                return Response::Unused;
            }
        };
        if focused.role == Role::Slider && direction.x != 0.0 {
            self.trigger = Some((focused.id, Trigger::Step(direction.x)));
            return Response::Pressed;
        }
        // An arrow that is still held from the game must not wander through the menu.
        if repeat {
            return Response::Used;
        }
        let next = if key == KeyCode::Tab {
            self.after(focused)
        } else {
            self.neighbour(focused, direction)
        };
        self.focus = Some(next.unwrap_or(focused.id));
        self.by_keyboard = true;
        self.hovered = None;
        Response::FocusMoved
    }

    fn after(&self, from: Widget) -> Option<Id> {
        let count = self.widgets.len();
        let index = self
            .widgets
            .iter()
            .position(|widget| widget.id == from.id)?;
        let step = if self.shift { count - 1 } else { 1 };
        let mut others = (1..=count).map(|steps| self.widgets[(index + steps * step) % count]);
        Some(others.find(|widget| widget.role != Role::Target)?.id)
    }

    /// The nearest widget that lies wholly that way, favouring those straight ahead.
    fn neighbour(&self, from: Widget, direction: Vec2) -> Option<Id> {
        let across = vec2(direction.y, direction.x).abs();
        let costs = self.widgets.iter().filter_map(|widget| {
            let offset = widget.area.center() - from.area.center();
            let reach = (widget.area.size() + from.area.size()) / 2.0;
            let ahead = offset.dot(direction) - reach.dot(direction.abs());
            let aside = offset.dot(across).abs();
            (ahead > -1.0 && widget.role != Role::Target).then(|| {
                (
                    widget.id,
                    ahead + 3.0 * (aside - reach.dot(across) + 1.0).max(0.0) + 0.01 * aside,
                )
            })
        });
        costs
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|nearest| nearest.0)
    }
}
