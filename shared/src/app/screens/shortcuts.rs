//! What a game's [shortcuts](Shortcut) do, on the title and in a run.

use crate::app::session::{Choice, Request};
use crate::app::{Command, Game, ScreenContext, Shortcut};
use crate::input::Action;

fn shortcut_of<G: Game>(action: &Action) -> Option<Shortcut> {
    let entry = G::SHORTCUTS.iter().find(|entry| entry.0 == action);
    entry.map(|entry| entry.1)
}

/// The mode that an action stands for.
pub fn choice_of<G: Game>(action: &Action, cx: &ScreenContext<G>) -> Option<Choice> {
    match shortcut_of::<G>(action)? {
        Shortcut::Mode(tab) => cx.session.current_selection(cx.saves).tabs().nth(tab),
        _ => None,
    }
}

pub fn in_a_run<G: Game>(action: &Action, cx: &ScreenContext<G>) -> Option<Command<G>> {
    match shortcut_of::<G>(action)? {
        Shortcut::Restart => Some(Request::Restart.into()),
        _ => Some(Request::SwitchTo(choice_of(action, cx)?).into()),
    }
}
