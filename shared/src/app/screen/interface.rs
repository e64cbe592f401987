//! The trait of a screen, the events that it takes and the commands that it returns.

use super::{Needs, ScreenContext};
use crate::app::session::{Playable, Request};
use crate::draw::{Canvas, Viewport};
use crate::input::{Action, Event};
use crate::sim::Mode;
use crate::ui::Ui;
use std::any::Any;

/// A menu, a dialog or the controls over a run, in the game `G`.
///
/// Open screens form a stack with the title at its bottom. Only the top one is drawn and gets
/// events. A game lists its own in [`Game::SCREENS`](crate::app::Game::SCREENS).
pub trait Screen<G: Playable>: Any {
    /// As `--trace` prints it.
    fn name(&self) -> &'static str;

    /// What the app should do while this is on top.
    fn needs(&self, _viewport: &Viewport) -> Needs {
        Needs::MENU
    }

    /// Takes an event, or with `None` leaves it to the app. Widgets get their input without this.
    fn handle(&mut self, _event: ScreenEvent, _cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        None
    }

    /// Draws in the game's place, if it [hides the game](Needs::hide_game).
    fn draw_backdrop(&mut self, _canvas: &mut Canvas, _cx: &mut ScreenContext<G>) {}

    /// Draws its widgets, and returns what the player has asked for with them.
    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>>;
}

/// What the top screen is told.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum ScreenEvent<'a> {
    /// It has been pushed.
    Opened,
    /// The screen over it has closed.
    Uncovered,
    /// Once a frame, after the input and before the ticks.
    Update,
    /// Any input, before the widgets and the app's own keys see it.
    Input(&'a Event),
    /// A key that the player has bound to this action has gone down.
    Action(&'static Action),
    /// A key, or with [`Needs::pointers`] a pointer, that nothing else has used.
    Unused(&'a Event),
    /// A click or a tap on no widget.
    ClickedOutside,
    /// Esc, a pad's B or Android's Back. If it is not taken, the screen is popped.
    Back,
    /// The focus, the mouse lock or the pad in use has gone, or a replay is about to be shown.
    Interrupted,
}

/// What a screen asks of the app.
#[non_exhaustive]
pub enum Command<G: Playable> {
    /// Nothing, but the event has been used.
    Stay,
    /// Opens another screen over this one.
    Push(Box<dyn Screen<G>>),
    /// Opens one in this one's place.
    Replace(Box<dyn Screen<G>>),
    /// Closes this one.
    Pop,
    /// Starts a run of a mode with this [content](crate::sim::Setup::content). If that would end
    /// another run, the player is asked first.
    Start(&'static Mode, Vec<u8>),
    #[doc(hidden)]
    Session(Request),
}

impl<G: Playable> Command<G> {
    /// [`Push`](Self::Push), with the boxing done.
    pub fn push(screen: impl Screen<G>) -> Self {
        Self::Push(Box::new(screen))
    }
}

impl<G: Playable> From<Request> for Command<G> {
    fn from(request: Request) -> Self {
        Self::Session(request)
    }
}
