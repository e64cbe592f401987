//! The debug console. Each button sends one cheat, and closes it.

use super::content::EnemyView;
use super::strings;
use crate::rules::{Act, Cheat, DoomDungeon};
use shared::app::{Command, Game, Needs, Screen, ScreenContext};
use shared::draw::{Align, Rect, TextStyle, Viewport};
use shared::sim::math::vec2;
use shared::ui::layout::{cut_top, halves};
use shared::ui::{Button, Text, Ui};

pub struct Console<G> {
    /// Hands a cheat to the view, which puts it into the next tick's input.
    pub send: fn(&mut G, Cheat),
}

/// A heading over a grid of buttons.
struct Section {
    id: &'static str,
    heading: Text,
    columns: usize,
    buttons: Vec<(String, Cheat)>,
}

impl Section {
    fn rows(&self) -> usize {
        self.buttons.len().div_ceil(self.columns)
    }

    /// Takes its space from the top of `area`.
    fn draw(self, ui: &mut Ui, area: &mut Rect, row_height: f32) -> Option<Cheat> {
        let style = TextStyle::body(13.0)
            .color(ui.theme.faint)
            .align(Align::Left);
        ui.canvas
            .text(self.heading.get(), area.point() - vec2(0.0, 2.0), style);
        let grid = cut_top(area, 8.0 + row_height * self.rows() as f32);
        let width = (grid.w + 4.0) / self.columns as f32;
        let mut chosen = None;
        for (index, (label, cheat)) in self.buttons.into_iter().enumerate() {
            let x = grid.x + (index % self.columns) as f32 * width;
            let y = grid.y + 8.0 + (index / self.columns) as f32 * row_height;
            let cell = Rect::new(x, y, width - 4.0, row_height - 4.0);
            if ui.button(cell, Button::new((self.id, index + 1), &label)) {
                chosen = Some(cheat);
            }
        }
        chosen
    }
}

fn sections(game: &DoomDungeon, is_wide: bool) -> [Section; 3] {
    let ruleset = game.ruleset;
    let waves = (1..=ruleset.last_wave()).map(|wave| (wave.to_string(), Cheat::Wave(wave)));
    let shops = Act::ALL.map(|act| (strings::SHOP_OF.with(act.index() + 1), Cheat::Shop(act)));
    let bosses = Act::ALL.map(|act| (strings::BOSS_OF.with(act.index() + 1), Cheat::BossRoom(act)));
    let enemies = ruleset
        .rosters
        .enemies
        .iter()
        .map(|&kind| (EnemyView::of(kind).name.get().into(), Cheat::Bring(kind)));
    [
        Section {
            id: "wave",
            heading: strings::JUMP_TO_WAVE,
            columns: if is_wide { 12 } else { 6 },
            buttons: waves.collect(),
        },
        Section {
            id: "room",
            heading: strings::JUMP_TO_ROOM,
            columns: if is_wide { 6 } else { 3 },
            buttons: [shops, bosses].concat(),
        },
        Section {
            id: "bring",
            heading: strings::BRING,
            columns: if is_wide { 7 } else { 3 },
            buttons: enemies.collect(),
        },
    ]
    .map(|mut section| {
        section
            .buttons
            .retain(|&(_, cheat)| ruleset.has_cheat(cheat));
        section
    })
}

impl<G: Game<Rules = DoomDungeon>> Screen<G> for Console<G> {
    fn name(&self) -> &'static str {
        "console"
    }

    fn needs(&self, _: &Viewport) -> Needs {
        Needs::MENU.dimming(0.35).pause()
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let is_wide = ui.canvas.viewport().is_wide();
        let mut area = ui.panel(if is_wide {
            vec2(720.0, 400.0)
        } else {
            vec2(380.0, 620.0)
        });
        let is_closed = ui.header(&mut area, strings::CONSOLE);
        let sections = sections(cx.rules, is_wide);
        // The last row is for the two buttons below the sections.
        let rows = sections.iter().map(Section::rows).sum::<usize>() + 1;
        let row_height = (area.h - 70.0) / rows as f32;
        let mut cheat = None;
        for section in sections {
            cheat = section.draw(ui, &mut area, row_height).or(cheat);
        }
        let (left, right) = halves(area);
        if ui.switch(left, "god", strings::GOD, cx.rules.player.is_god) {
            cheat.get_or_insert(Cheat::God);
        }
        if ui.button(right, Button::new("new-map", strings::NEW_MAP.get())) {
            cheat.get_or_insert(Cheat::NewMap);
        }
        if let Some(cheat) = cheat {
            (self.send)(cx.view, cheat);
        }
        (is_closed || cheat.is_some()).then_some(Command::Pop)
    }
}
