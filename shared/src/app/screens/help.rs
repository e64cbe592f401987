//! The illustrated guide. From the title it takes the logo's place, and keeps its main button.

use super::{parts, with_keys};
use crate::app::{Chapter, Command, Game, ModeTab, Screen, ScreenContext, Tip, strings};
use crate::art;
use crate::draw::{Align, Rect, TextStyle, WHITE, inset, mix};
use crate::input::Controls;
use crate::sim::math::vec2;
use crate::ui::layout::{cut_bottom, cut_left, cut_right, cut_top, grid};
use crate::ui::{Button, Ui};

const TIPS_TO_A_PAGE: usize = 6;

pub struct Help {
    chapter: usize,
    page: usize,
}

/// Known when a game is built, so that one with a short guide carries no code for pages.
const fn has_pages(mut guide: &[Chapter]) -> bool {
    while let [first, rest @ ..] = guide {
        if first.1.len() > TIPS_TO_A_PAGE {
            return true;
        }
        guide = rest;
    }
    false
}

impl Help {
    /// At the chapter on the mode that is in play, or else chosen.
    pub fn new<G: Game>(cx: &ScreenContext<G>) -> Self {
        let choice = cx.session.current_selection(cx.saves).choice;
        let tab = ModeTab::find(G::MODE_TABS, choice.board(cx.saves).mode);
        Self {
            chapter: tab.map_or(0, |tab| tab.chapter),
            page: 0,
        }
    }

    /// The one that opens it.
    pub fn button() -> Button<'static> {
        Button::new("help", strings::HOW_TO_PLAY.get()).icon(&art::HELP)
    }

    /// Draws the pages' numbers down the right of `area`, or on an upright screen at its foot,
    /// beside the start button if there is one. Returns the tips of the page that is open.
    fn turn_pages(
        &mut self,
        ui: &mut Ui,
        tips: &'static [Tip],
        area: &mut Rect,
        start: &mut Rect,
    ) -> &'static [Tip] {
        let count = tips.len().div_ceil(TIPS_TO_A_PAGE);
        let (bar, rows) = if ui.canvas.viewport().is_wide() {
            (cut_right(area, 52.0), count)
        } else if start.w > 0.0 {
            (cut_left(start, start.w * 0.55), 1)
        } else {
            (cut_bottom(area, 44.0), 1)
        };
        for (page, cell) in ui.tab_bar(bar, count, rows).enumerate() {
            let label = (page + 1).to_string();
            if ui.tab(cell, ("page", page).into(), &label, page == self.page) {
                self.page = page;
            }
        }
        let page = tips.chunks(TIPS_TO_A_PAGE).nth(self.page);
        page.unwrap_or_default()
    }
}

impl<G: Game> Screen<G> for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let start = (cx.session.playing.live.is_none()).then(|| parts::play_button(cx));
        let wide = ui.canvas.viewport().is_wide();
        let mut area = ui.panel(if wide {
            vec2(800.0, 440.0)
        } else {
            vec2(400.0, 760.0)
        });
        let (back, tabs);
        let mut start_area;
        let has_tabs = G::GUIDE.len() > 1;
        if wide {
            let mut strip = cut_top(&mut area, 46.0);
            back = ui.button(
                cut_left(&mut strip, 130.0),
                Button::new("back", strings::BACK.get()).icon(&art::BACK),
            );
            start_area = cut_right(&mut strip, 170.0);
            let heading = if !has_tabs {
                strip
            } else if strip.w > 400.0 && G::GUIDE.len() < 4 {
                cut_left(&mut strip, 190.0)
            } else {
                Rect::default()
            };
            ui.heading(strings::HOW_TO_PLAY.get(), heading.center(), heading.w);
            tabs = strip;
        } else {
            back = ui.header(&mut area, strings::HOW_TO_PLAY);
            tabs = if has_tabs {
                cut_top(&mut area, 42.0)
            } else {
                Rect::default()
            };
            start_area = if start.is_some() {
                cut_bottom(&mut area, 52.0)
            } else {
                Rect::default()
            };
        }
        let names: Vec<_> = G::GUIDE.iter().map(|chapter| chapter.0.get()).collect();
        if has_tabs && let Some(chapter) = ui.tabs(tabs, "chapter", &names, self.chapter) {
            *self = Self { chapter, page: 0 };
        }
        let mut tips = G::GUIDE
            .get(self.chapter)
            .map_or(&[][..], |chapter| chapter.1);
        let mut cells = tips.len();
        if const { has_pages(G::GUIDE) } && cells > TIPS_TO_A_PAGE {
            tips = self.turn_pages(ui, tips, &mut area, &mut start_area);
            cells = TIPS_TO_A_PAGE;
        }
        for (tip, cell) in tips
            .iter()
            .zip(grid(area, cells, if wide { 2 } else { 1 }, 112.0))
        {
            draw_tip(ui, tip, cx.controls, cell);
        }
        let started = start.filter(|(button, _)| ui.button(start_area, *button));
        started
            .map(|start| start.1.into())
            .or(back.then_some(Command::Pop))
    }
}

fn draw_tip(ui: &mut Ui, Tip(picture, heading, sentence): &Tip, controls: &Controls, area: Rect) {
    let sentences = with_keys(*sentence, &controls.bindings);
    let sentence = match sentences.split_once("||") {
        Some((_, by_touch)) if controls.is_touch() => by_touch.trim(),
        Some((by_keys, _)) => by_keys.trim(),
        None => &sentences,
    };
    ui.canvas.round_rect(area, 14.0, ui.theme.row_color(0.06));
    let mut area = inset(area, 6.0);
    let side = area.h.min(area.w * 0.27);
    let frame = cut_left(&mut area, side);
    let backdrop = (mix(ui.theme.button, WHITE, 0.45), ui.theme.button);
    ui.canvas.round_rect(frame, 10.0, backdrop);
    ui.canvas.sprite(picture, picture.fit(inset(frame, 5.0)));

    let style = TextStyle::body(14.0)
        .color(ui.theme.text)
        .align(Align::Left);
    let height = (ui.canvas.paragraph_height(sentence, area.w, style) + 22.0).min(area.h + 2.0);
    let top = area.center().y - height / 2.0;
    let heading_style = TextStyle::display(18.0)
        .color(ui.theme.emphasis)
        .align(Align::Left)
        .fit(area.w);
    ui.canvas
        .text(heading.get(), vec2(area.x, top + 10.0), heading_style);
    ui.canvas.paragraph(
        sentence,
        Rect::new(area.x, top + 22.0, area.w, height - 22.0),
        style,
    );
}
