//! The panel that shows the records of this device, or with a server those of everyone.

use super::keyboard::Keyboard;
use super::leaderboard::LeaderboardPage;
use super::{history, mode_tabs, records};
use crate::app::saves::Saves;
use crate::app::screen::ScreenStack;
use crate::app::session::{Choice, Selection, name_of_variant};
use crate::app::{Command, Game, Screen, ScreenContext, ScreenEvent, strings};
use crate::draw::Rect;
use crate::online::BoardReader;
use crate::sim::BoardId;
use crate::sim::math::vec2;
use crate::ui::Ui;
use crate::ui::layout::{GAP, cut_left, cut_right, cut_top};

const STEPPER_WIDTH: f32 = 220.0;

pub struct Boards {
    selection: Selection,
    board: BoardId,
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
    /// At the board of the run in play, or else of the title's choice. An unranked mode has none.
    pub fn new<G: Game>(cx: &ScreenContext<G>) -> Self {
        let live = cx.session.playing.live.as_ref();
        let played = live.map(|live| cx.saves.modes.board_of(live.run.setup()));
        let played = played.filter(|board| board.mode.is_ranked());
        let selection = cx.session.current_selection(cx.saves).ranked();
        Self::at(
            played.unwrap_or_else(|| selection.choice.board(cx.saves)),
            cx,
        )
    }

    pub fn at<G: Game>(board: BoardId, cx: &ScreenContext<G>) -> Self {
        Self {
            selection: (cx.session.current_selection(cx.saves).ranked())
                .with_choice(Choice::of(board)),
            board,
            leaderboard: (cx.leaderboard.is_online()).then(LeaderboardPage::default),
            is_switching: false,
        }
    }

    fn variants(&self, saves: &Saves) -> Vec<BoardId> {
        match self.board.day {
            Some(day) => saves.modes.daily_boards(day),
            None => saves.modes.boards_of(self.board.mode),
        }
    }

    /// Whether the stepper, if it stood beside the tabs, would cost them another row.
    fn crowds_the_tabs(&self, width: f32, saves: &Saves) -> bool {
        let height = |width| mode_tabs::height(self.selection, width);
        self.variants(saves).len() > 1 && height(width - STEPPER_WIDTH - GAP) > height(width)
    }

    /// The tabs, and a stepper through the boards of a mode's options and earlier editions, which
    /// may have been given a place already.
    fn pick_a_board(&mut self, ui: &mut Ui, area: &mut Rect, place: Option<Rect>, saves: &Saves) {
        let variants = self.variants(saves);
        let mut tabs = cut_top(area, mode_tabs::height(self.selection, area.w));
        if variants.len() > 1 {
            let strip = place.unwrap_or_else(|| match ui.canvas.viewport().is_wide() {
                true => cut_right(&mut tabs, STEPPER_WIDTH),
                false => cut_top(area, 44.0),
            });
            let index = variants.iter().position(|board| *board == self.board);
            let name = name_of_variant(self.board, variants[0]);
            let step = ui.stepper(Rect { h: 44.0, ..strip }, ("board", 0), &name, [true; 2]);
            self.board = variants[Ui::stepped(index.unwrap_or(0), step, variants.len())];
        }
        if let Some(choice) = mode_tabs::draw(ui, tabs, "tab", self.selection, &[]) {
            self.selection = self.selection.with_choice(choice);
            self.board = choice.board(saves);
        }
    }

    pub fn reader_mut(&mut self) -> Option<&mut BoardReader> {
        Some(&mut self.leaderboard.as_mut()?.reader)
    }

    fn source_tabs(&mut self, ui: &mut Ui, strip: Rect) {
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
                self.leaderboard = (self.leaderboard.is_none()).then(LeaderboardPage::default);
                None
            }
            _ => None,
        }
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let is_online = cx.leaderboard.is_online();
        let is_wide = ui.canvas.viewport().is_wide();
        let mut area = ui.panel(match (is_wide, is_online) {
            (true, false) => vec2(660.0, 440.0 + records::extra_height(self.selection, cx)),
            (false, false) => vec2(380.0, 610.0 + records::extra_height(self.selection, cx)),
            (true, true) => vec2(720.0, 600.0),
            (false, true) => vec2(400.0, 760.0),
        });
        let mut strip = Rect { h: 44.0, ..area };
        let is_crowded = is_wide && self.crowds_the_tabs(area.w, cx.saves);
        let title = (!is_online && !is_crowded).then_some(strings::RECORDS);
        let back = ui.header_with(&mut area, title);
        cut_left(&mut strip, 46.0);
        // A tall screen has it under the records.
        let width = if is_online && is_crowded { 48.0 } else { 140.0 };
        let history = is_wide.then(|| history::button(ui, &mut strip, width, self.board, cx));
        let stepper = is_crowded.then(|| cut_right(&mut strip, STEPPER_WIDTH));
        if is_online {
            self.source_tabs(ui, strip);
        } else if is_crowded {
            ui.heading(strings::RECORDS.get(), strip.center(), strip.w);
        }
        self.pick_a_board(ui, &mut area, stepper, cx.saves);
        let command = match &mut self.leaderboard {
            Some(page) => page.draw(ui, area, self.board, cx),
            None => records::draw(ui, area, self.board, cx),
        };
        command
            .or(history.flatten())
            .or(back.then_some(Command::Pop))
    }
}
