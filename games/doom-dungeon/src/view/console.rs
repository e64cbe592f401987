//! The debug console. Each button sends one cheat, and closes it.

use super::content::{EliteView, EnemyView, PerkView, plan_name};
use super::strings;
use crate::rules::{Act, Cheat, DoomDungeon, EliteTrait, Numbered, Perk};
use shared::app::{Command, Game, Needs, Screen, ScreenContext};
use shared::draw::{Align, Rect, TextStyle, Viewport};
use shared::sim::math::vec2;
use shared::ui::layout::{cut_top, halves};
use shared::ui::{Button, Text, Ui};

pub struct Console<G> {
    /// Hands a cheat to the view, which puts it into the next tick's input.
    send: fn(&mut G, Cheat),
    page: usize,
}

impl<G> Console<G> {
    pub fn new(send: fn(&mut G, Cheat)) -> Self {
        Self { send, page: 0 }
    }
}

/// A heading over a grid of buttons.
struct Section {
    page: usize,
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

/// All of them, in the order of the pages.
fn sections(game: &DoomDungeon, is_wide: bool) -> Vec<Section> {
    let ruleset = game.ruleset;
    let rosters = &ruleset.rosters;
    let named = |name: Text, cheat| (name.get().into(), cheat);
    let waves = (1..=ruleset.last_wave()).map(|wave| (wave.to_string(), Cheat::Wave(wave)));
    let shops = Act::ALL.map(|act| (strings::SHOP_OF.with(act.index() + 1), Cheat::Shop(act)));
    let bosses = Act::ALL.map(|act| (strings::BOSS_OF.with(act.index() + 1), Cheat::BossRoom(act)));
    let enemies = rosters
        .enemies
        .iter()
        .map(|&it| named(EnemyView::of(it).name, Cheat::Bring(it)));
    let elites = (0..)
        .map_while(EliteTrait::from_number)
        .map(|it| named(EliteView::of(it).name, Cheat::Elite(it)));
    let plans = rosters
        .plans
        .iter()
        .map(|&it| named(plan_name(it), Cheat::Plan(it)));
    let relics = rosters
        .relics
        .iter()
        .map(|&it| named(PerkView::of(Perk::Relic(it)).name, Cheat::Grant(it)));
    let mut sections = Vec::new();
    let mut add = |page, id, heading, [wide, upright]: [usize; 2], mut buttons: Vec<_>| {
        buttons.retain(|&(_, cheat)| ruleset.has_cheat(cheat));
        let columns = if is_wide { wide } else { upright };
        if !buttons.is_empty() {
            sections.push(Section {
                page,
                id,
                heading,
                columns,
                buttons,
            });
        }
    };
    add(0, "wave", strings::JUMP_TO_WAVE, [12, 6], waves.collect());
    add(
        0,
        "room",
        strings::JUMP_TO_ROOM,
        [6, 3],
        [shops, bosses].concat(),
    );
    let enemy_columns = if rosters.enemies.len() > 7 { 6 } else { 7 };
    add(
        1,
        "bring",
        strings::BRING,
        [enemy_columns, 3],
        enemies.collect(),
    );
    add(1, "elite", strings::SPAWN_ELITE, [4, 4], elites.collect());
    add(1, "plan", strings::PICK_PLAN, [5, 3], plans.collect());
    add(2, "grant", strings::GRANT_RELIC, [6, 3], relics.collect());
    sections
}

/// The switch and the buttons that need no heading.
fn draw_last_row(ui: &mut Ui, area: Rect, game: &DoomDungeon) -> Option<Cheat> {
    let (left, mut right) = halves(area);
    let mut cheat = ui
        .switch(left, "god", strings::GOD, game.player.is_god)
        .then_some(Cheat::God);
    if game.ruleset.has_cheat(Cheat::Clear) {
        let clear;
        (right, clear) = halves(right);
        if ui.button(clear, Button::new("clear", strings::CLEAR_ROOM.get())) {
            cheat = Some(Cheat::Clear);
        }
    }
    let is_pressed = ui.button(right, Button::new("new-map", strings::NEW_MAP.get()));
    cheat.or(is_pressed.then_some(Cheat::NewMap))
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
        let mut sections = sections(cx.rules, is_wide);
        // Only a descent has more than fits on one page.
        if cx.rules.ruleset.descent.is_some() {
            let names = strings::CONSOLE_PAGES.map(Text::get);
            let pressed = ui.tabs(cut_top(&mut area, 40.0), "page", &names, self.page);
            self.page = pressed.unwrap_or(self.page);
            sections.retain(|section| section.page == self.page);
        }
        let has_last_row = self.page == 0;
        let rows = sections.iter().map(Section::rows).sum::<usize>() + usize::from(has_last_row);
        let headings = 18.0 * sections.len() as f32 + 16.0 * f32::from(has_last_row);
        let row_height = ((area.h - headings) / rows as f32).min(56.0);
        let mut cheat = None;
        for section in sections {
            cheat = section.draw(ui, &mut area, row_height).or(cheat);
        }
        if has_last_row {
            let h = area.h.min(72.0);
            cheat = cheat.or(draw_last_row(ui, Rect { h, ..area }, cx.rules));
        }
        if let Some(cheat) = cheat {
            (self.send)(cx.view, cheat);
        }
        (is_closed || cheat.is_some()).then_some(Command::Pop)
    }
}
