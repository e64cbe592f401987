//! Finds a game's own screens by what opens them.

use crate::app::screen::{Open, OpenSetup, OpensFrom};
use crate::app::{Game, compat};
use crate::draw::Sprite;
use crate::i18n::Text;
use crate::sim::Mode;

fn entries<G: Game>() -> impl Iterator<Item = OpensFrom<G>> {
    let own = G::SCREENS.iter().map(|entry| entry.0);
    own.chain(compat::screens())
}

pub fn on_title<G: Game>() -> impl Iterator<Item = (Text, &'static Sprite, Open<G>)> {
    entries().filter_map(|entry| match entry {
        OpensFrom::Title(label, icon, open) => Some((label, icon, open)),
        _ => None,
    })
}

pub fn setup_of<G: Game>(mode: &Mode) -> Option<OpenSetup<G>> {
    let own = entries().find_map(|entry| match entry {
        OpensFrom::Start(own, open) if own.shares_a_tab_with(mode) => Some(open),
        _ => None,
    });
    own.or_else(|| compat::setup_of(mode))
}

pub fn debug_console<G: Game>() -> Option<Open<G>> {
    entries().find_map(|entry| match entry {
        OpensFrom::DebugKey(open) => Some(open),
        _ => None,
    })
}
