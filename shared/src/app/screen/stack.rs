//! The open screens, and the state that starts afresh with each.

use super::{Needs, Screen};
use crate::app::session::Playable;
use crate::draw::Viewport;
use crate::input::DoublePressFilter;
use crate::ui::Menu;
use std::any::Any;

pub struct ScreenStack<G: Playable> {
    bottom: Box<dyn Screen<G>>,
    above: Vec<Box<dyn Screen<G>>>,
    /// The top one's widgets.
    pub menu: Menu,
    pub double_presses: DoublePressFilter,
    /// Seconds since the top one came into view.
    pub age: f32,
    /// Seconds since that, or since the last input.
    pub idle: f32,
    /// How often the top one has changed.
    pub changes: u32,
}

impl<G: Playable> ScreenStack<G> {
    pub fn new(bottom: impl Screen<G>) -> Self {
        Self {
            bottom: Box::new(bottom),
            above: Vec::new(),
            menu: Menu::default(),
            double_presses: DoublePressFilter::default(),
            age: 0.0,
            idle: 0.0,
            changes: 0,
        }
    }

    pub fn top(&self) -> &dyn Screen<G> {
        &**self.above.last().unwrap_or(&self.bottom)
    }

    /// With the menu that it draws its widgets into.
    pub fn top_mut(&mut self) -> (&mut dyn Screen<G>, &mut Menu) {
        let top = self.above.last_mut().unwrap_or(&mut self.bottom);
        (&mut **top, &mut self.menu)
    }

    /// If that is what it is.
    pub fn top_as<S: Screen<G>>(&self) -> Option<&S> {
        (self.top() as &dyn Any).downcast_ref()
    }

    pub fn any_needs(&self, viewport: &Viewport, test: fn(Needs) -> bool) -> bool {
        self.above.iter().any(|screen| test(screen.needs(viewport)))
    }

    pub fn push(&mut self, screen: Box<dyn Screen<G>>) {
        self.above.push(screen);
        self.start_afresh();
    }

    /// The bottom one stays. Returns whether there was another.
    pub fn pop(&mut self) -> bool {
        self.above.pop().inspect(|_| self.start_afresh()).is_some()
    }

    pub fn pop_all(&mut self) {
        self.above.clear();
        self.start_afresh();
    }

    fn start_afresh(&mut self) {
        self.menu.reset();
        self.double_presses.screen_changed();
        self.age = 0.0;
        self.idle = 0.0;
        self.changes = self.changes.wrapping_add(1);
    }

    /// A slow frame skips no entrance.
    pub fn advance(&mut self, dt: f32) {
        self.age += dt.min(0.1);
        self.idle += dt;
    }
}
