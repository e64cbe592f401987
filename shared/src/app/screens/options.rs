//! A mode's options, before a run.

use super::parts;
use crate::app::saves::Saves;
use crate::app::session::Request;
use crate::app::{Campaign, Command, Game, Screen, ScreenContext, picks, strings, unlocks};
use crate::art;
use crate::draw::{Align, Rect, TextStyle};
use crate::sim::math::vec2;
use crate::sim::{Mode, Picks};
use crate::ui::layout::{cut_bottom, cut_left, cut_top, grid};
use crate::ui::{Button, Text, Ui};

/// On a low screen, and at most.
const ROW_HEIGHTS: (f32, f32) = (104.0, 140.0);
const GUTTER: f32 = 10.0;
const PICTURE_SIZE: f32 = 76.0;
const FRAME_HEIGHT: f32 = 148.0;

/// What Start plays in a campaign: the level, and any other option that is off its default.
pub fn level_and_changes<G: Game>(campaign: &Campaign<G>, saves: &Saves) -> String {
    let picks = picks::of(campaign.mode, saves);
    name_of_level(campaign, picks[0].into()) + &changes(campaign.mode, picks)
}

/// What Start plays in another mode: its first option, and any other that is off its default or
/// picks the board.
pub fn summary(mode: &Mode, saves: &Saves) -> String {
    let picks = picks::of(mode, saves);
    let first = &mode.options[0];
    let value = first.values[usize::from(picks[0])].name;
    match changes(mode, picks) {
        none if none.is_empty() => strings::LABELLED.with_each(&[&first.name.get(), &value.get()]),
        changes => String::from(value.get()) + &changes,
    }
}

/// Each with a comma before it.
fn changes(mode: &Mode, picks: Picks) -> String {
    let mut text = String::new();
    for (place, value) in mode.values(picks).enumerate() {
        if place > 0 && (picks[place] > 0 || mode.options[place].has_own_boards) {
            text += strings::COMMA.get();
            text += value.name.get();
        }
    }
    text
}

pub fn name_of_level<G: Game>(campaign: &Campaign<G>, index: usize) -> String {
    let name = campaign.mode.options[0].values[index].name.get();
    campaign.level_label.with_each(&[&(index + 1), &name])
}

pub struct OptionsScreen {
    mode: &'static Mode,
    /// Those on show. Unlike the remembered ones, they may be locked.
    picks: Picks,
}

impl OptionsScreen {
    pub fn new<G: Game>(mode: &'static Mode, cx: &ScreenContext<G>) -> Self {
        let picks = picks::of(mode, cx.saves);
        Self { mode, picks }
    }

    fn row<G: Game>(&mut self, ui: &mut Ui, area: Rect, place: usize, cx: &mut ScreenContext<G>) {
        let option = &self.mode.options[place];
        let index = usize::from(self.picks[place]);
        let value = &option.values[index];
        let label = TextStyle::body(14.0)
            .color(ui.theme.faint)
            .align(Align::Left);
        (ui.canvas).text(option.name.get(), area.point() + vec2(4.0, 7.0), label);
        let mut area = Rect::new(area.x, area.y + 18.0, area.w, area.h - 18.0);
        if let Some(picture) = G::picture_of(option, index) {
            let frame = cut_left(&mut area, PICTURE_SIZE);
            let frame = Rect {
                h: frame.h.min(PICTURE_SIZE),
                ..frame
            };
            ui.canvas
                .round_rect(frame, 12.0, (ui.theme.well, ui.theme.button));
            ui.canvas.icon(picture, frame.center(), frame.h - 6.0);
        }
        let strip = cut_top(&mut area, 44.0);
        let step = ui.stepper(strip, ("option", place), value.name.get(), [true; 2]);
        let below = Rect::new(area.x, area.y - 6.0, area.w, area.h + 6.0);
        let progress = &cx.saves.progress;
        match (progress.still_locks(value.lock), value.note) {
            (Some(lock), note) => {
                let how = unlocks::how_to_open::<G::Rules>(lock, progress);
                draw_locked(ui, below, note.map_or("", Text::get), &how);
            }
            (None, Some(note)) => {
                let style = TextStyle::body(13.0).color(ui.theme.text);
                ui.canvas.paragraph(note.get(), below, style);
            }
            (None, None) => {}
        }
        if step != 0 {
            let index = Ui::stepped(index, step, option.values.len());
            self.picks[place] = index as u8;
            let value = &option.values[index];
            if progress.still_locks(value.lock).is_none() {
                picks::set(&picks::key(self.mode, option), value.id, cx.saves);
            }
        }
    }
}

/// How to get a value, and above that what it gives, if there is room for both.
fn draw_locked(ui: &mut Ui, mut area: Rect, note: &str, how: &str) {
    let style = TextStyle::body(13.0).color(ui.theme.text);
    let height = ui.canvas.paragraph_height(note, area.w, style);
    let both = height + ui.canvas.paragraph_height(how, area.w - 24.0, style);
    if !note.is_empty() && both <= area.h + 2.0 {
        ui.canvas.paragraph(note, area, style);
        area = Rect::new(area.x, area.y + height, area.w, both - height);
    }
    parts::locked_note(ui, area, how);
}

impl<G: Game> Screen<G> for OptionsScreen {
    fn name(&self) -> &'static str {
        "options"
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let count = self.mode.options.len();
        let columns = 1 + usize::from(count > 1 && ui.canvas.viewport().is_wide());
        let rows = count.div_ceil(columns) as f32;
        let room = (ui.canvas.viewport().safe.h - FRAME_HEIGHT - 24.0) / rows;
        let row_height = room.clamp(ROW_HEIGHTS.0, ROW_HEIGHTS.1);
        let height = FRAME_HEIGHT + row_height * rows;
        let mut area = ui.panel(vec2(60.0 + 310.0 * columns as f32, height));
        let back = ui.header(&mut area, strings::OPTIONS);
        let start = cut_bottom(&mut area, 52.0);
        let gutter = GUTTER * (columns - 1) as f32;
        for (place, row) in grid(area, count, columns, row_height).enumerate() {
            let x = row.x + gutter * f32::from(row.x > area.x);
            let w = row.w - gutter;
            self.row(ui, Rect { x, w, ..row }, place, cx);
        }
        let is_open = self.picks == picks::of(self.mode, cx.saves);
        let button = Button::new("start", strings::START.get()).usable(is_open);
        let button = match is_open {
            true => button.icon(&art::PLAY).primary(),
            false => button.icon(&art::LOCK),
        };
        let start = ui.button(start, button);
        (start.then(|| Request::StartTheChoice.into())).or(back.then_some(Command::Pop))
    }
}
