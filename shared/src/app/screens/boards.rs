//! The panel that shows the records of this device, or with a server those of everyone.

use super::keyboard::Keyboard;
use super::leaderboard::LeaderboardPage;
use super::{mode_tabs, records};
use crate::app::screen::ScreenStack;
use crate::app::session::Selection;
use crate::app::{Command, Game, Screen, ScreenContext, ScreenEvent, strings};
use crate::draw::Rect;
use crate::online::BoardReader;
use crate::sim::math::vec2;
use crate::ui::Ui;
use crate::ui::layout::{cut_left, cut_top};

pub struct Boards {
    selection: Selection,
    /// Everyone's, or with `None` this device's.
    leaderboard: Option<LeaderboardPage>,
    /// The other of the two has been asked for, and comes with the next frame.
    is_switching: bool,
}

/// The server's board, while it is on top.
pub fn board_in_view<G: Game>(screens: &ScreenStack<G>) -> Option<&BoardReader> {
    Some(&screens.top_as::<Boards>()?.leaderboard.as_ref()?.reader)
}

impl Boards {
    /// At the mode in hand, and after a daily run at that run's day.
    pub fn new<G: Game>(cx: &ScreenContext<G>) -> Self {
        let live = cx.session.playing.live.as_ref();
        let day = live.and_then(|live| live.run.setup().daily);
        Self {
            selection: cx.session.current_selection(cx.saves),
            leaderboard: (cx.leaderboard.is_online()).then(|| LeaderboardPage::new(day)),
            is_switching: false,
        }
    }

    pub fn reader_mut(&mut self) -> Option<&mut BoardReader> {
        Some(&mut self.leaderboard.as_mut()?.reader)
    }

    fn source_tabs(&mut self, ui: &mut Ui, mut strip: Rect) {
        cut_left(&mut strip, 46.0);
        let names = [strings::LEADERBOARD.get(), strings::THIS_DEVICE.get()];
        let shown = usize::from(self.leaderboard.is_none());
        let pressed = ui.tabs(strip, "source", &names, shown);
        self.is_switching = pressed.is_some_and(|tab| tab != shown);
    }
}

impl<G: Game> Screen<G> for Boards {
    fn name(&self) -> &'static str {
        self.leaderboard
            .as_ref()
            .map_or("records", |_| "leaderboard")
    }

    fn handle(&mut self, event: ScreenEvent, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        match event {
            ScreenEvent::Opened => {
                cx.saves.reload_records();
                let needs_alias = cx.leaderboard.needs_alias(&mut cx.saves.store);
                needs_alias.then(|| Command::push(Keyboard::first_alias(None)))
            }
            ScreenEvent::Update if std::mem::take(&mut self.is_switching) => {
                cx.saves.reload_records();
                self.leaderboard = (self.leaderboard.is_none()).then(|| LeaderboardPage::new(None));
                None
            }
            _ => None,
        }
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let is_online = cx.leaderboard.is_online();
        let mut area = ui.panel(match (ui.canvas.viewport().is_wide(), is_online) {
            (true, false) => vec2(660.0, 440.0 + records::extra_height(self.selection, cx)),
            (false, false) => vec2(380.0, 610.0 + records::extra_height(self.selection, cx)),
            (true, true) => vec2(720.0, 600.0),
            (false, true) => vec2(400.0, 760.0),
        });
        let strip = Rect { h: 44.0, ..area };
        let back = ui.header_with(&mut area, (!is_online).then_some(strings::RECORDS));
        if is_online {
            self.source_tabs(ui, strip);
        }
        let height = mode_tabs::height(self.selection, area.w);
        let tabs = cut_top(&mut area, height);
        if let Some(choice) = mode_tabs::draw(ui, tabs, "tab", self.selection, &[]) {
            self.selection = self.selection.with_choice(choice);
        }
        let choice = self.selection.choice;
        let command = match &mut self.leaderboard {
            Some(page) => page.draw(ui, area, choice, cx),
            None => records::draw(ui, area, choice, cx),
        };
        command.or(back.then_some(Command::Pop))
    }
}
