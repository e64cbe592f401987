//! The build: its row in the pause, and the screen that explains each relic and lists the twists.

use super::content::{FamilyView, PerkView, family_of, perks_of};
use super::palette::{GOLD, THEME};
use super::strings;
use crate::rules::{Build, DoomDungeon, Family, Perk, modes};
use shared::app::{Command, Game, Needs, PauseRow, Screen, ScreenContext};
use shared::draw::{Align, Canvas, Rect, TextStyle, Viewport, inset, mix};
use shared::sim::math::{Vec2, vec2};
use shared::ui::Ui;
use shared::ui::layout::{cut_bottom, cut_left, cut_top};

/// A family's relics and its capstone.
const COLUMNS: f32 = 7.0;
const GRID: Vec2 = vec2(44.0 * COLUMNS, 44.0 * 4.0);
const TWIST_HEIGHT: f32 = 17.0;

pub const fn pause_row<G: Game<Rules = DoomDungeon>>() -> PauseRow<G> {
    PauseRow {
        id: "build",
        is_shown: |game| game.ruleset.descent.is_some(),
        draw: draw_row,
        open: || Box::<BuildScreen>::default(),
    }
}

fn draw_row(game: &DoomDungeon, mut area: Rect, canvas: &mut Canvas) {
    let label = cut_left(&mut area, 68.0);
    let style = TextStyle::display(19.0).fit(56.0);
    canvas.text(strings::BUILD.get(), label.center() + vec2(5.0, 0.0), style);
    let perks = Vec::from_iter(perks_of(game.player.build));
    let width = area.w - 10.0;
    let rows = 1 + usize::from(perks.len() as f32 * 22.0 > width);
    let columns = perks.len().div_ceil(rows);
    let step = (width / columns as f32).min(if rows == 1 { 30.0 } else { 20.0 });
    for (index, &perk) in perks.iter().enumerate() {
        let row = (index / columns) as f32 - (rows - 1) as f32 / 2.0;
        let cell = vec2((index % columns) as f32 + 0.5, row) * step;
        canvas.icon(
            PerkView::of(perk).icon,
            vec2(area.x, area.center().y) + cell,
            step - 2.0,
        );
    }
}

#[derive(Default)]
struct BuildScreen {
    /// The last that the pointer, a finger or the focus has been on.
    shown: Option<Perk>,
}

impl BuildScreen {
    /// A row for each family: the relics that are held, and at its end the capstone.
    fn draw_grid(&mut self, ui: &mut Ui, area: Rect, build: Build) {
        let side = area.w / COLUMNS;
        for (row, family) in Family::ALL.into_iter().enumerate() {
            let color = FamilyView::of(family).color;
            let strip = Rect::new(area.x, area.y + row as f32 * side, area.w, side);
            ui.canvas
                .round_rect(inset(strip, 1.5), side, color.with_alpha(0.13));
            if build.count(family) == 0 {
                let style = TextStyle::display(15.0)
                    .color(color.with_alpha(0.6))
                    .align(Align::Left);
                let start = vec2(strip.x + 16.0, strip.center().y);
                ui.canvas
                    .text(FamilyView::of(family).name.get(), start, style);
            }
            let relics = build
                .relics()
                .filter(|it| it.family() == family)
                .map(Perk::Relic);
            let capstone = (COLUMNS as usize - 1, Perk::Capstone(family));
            for (column, perk) in relics.enumerate().chain([capstone]) {
                let cell = Rect {
                    x: strip.x + column as f32 * side,
                    w: side,
                    ..strip
                };
                let hotspot =
                    ui.hotspot(inset(cell, 2.0), ("perk", row * COLUMNS as usize + column));
                if hotspot.pressed || hotspot.glow > 0.5 {
                    self.shown = Some(perk);
                }
                if self.shown == Some(perk) {
                    ui.canvas
                        .disc(cell.center(), side / 2.0 - 2.0, color.with_alpha(0.4));
                }
                let is_held = perk != capstone.1 || build.has_capstone(family);
                ui.canvas.faded(if is_held { 1.0 } else { 0.4 }, |canvas| {
                    canvas.icon(PerkView::of(perk).icon, cell.center(), side * 0.66)
                });
            }
        }
    }
}

impl<G: Game<Rules = DoomDungeon>> Screen<G> for BuildScreen {
    fn name(&self) -> &'static str {
        "build"
    }

    fn needs(&self, _: &Viewport) -> Needs {
        Needs::MENU.pause()
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let game = cx.rules;
        let build = game.player.build;
        let is_wide = ui.canvas.viewport().is_wide();
        let twists = game
            .ruleset
            .descent
            .as_ref()
            .map_or(0, |it| it.twists.len());
        let columns = if is_wide { 2 } else { 1 };
        let terms_height = 22.0 + TWIST_HEIGHT * twists.div_ceil(columns) as f32;
        let size = if is_wide {
            vec2(660.0, 272.0)
        } else {
            vec2(340.0, 372.0)
        };
        let mut area = ui.panel(size + vec2(0.0, terms_height));
        let is_closed = ui.header(&mut area, strings::BUILD);
        let terms = cut_bottom(&mut area, terms_height);
        let height = area.h.min(GRID.y);
        let grid = if is_wide {
            cut_left(&mut area, GRID.x * height / GRID.y)
        } else {
            cut_top(&mut area, height)
        };
        self.shown = self.shown.or(perks_of(build).next());
        self.draw_grid(ui, grid, build);
        if let Some(perk) = self.shown {
            draw_perk(perk, build, area, ui.canvas);
        }
        draw_terms(game, terms, columns, ui.canvas);
        is_closed.then_some(Command::Pop)
    }
}

fn heading_style(width: f32) -> TextStyle {
    TextStyle::display(18.0)
        .color(GOLD)
        .align(Align::Left)
        .fit(width)
}

fn draw_perk(perk: Perk, build: Build, area: Rect, canvas: &mut Canvas) {
    let view = PerkView::of(perk);
    let color = FamilyView::of(family_of(perk)).color;
    canvas.round_rect(area, 14.0, (mix(THEME.well, color, 0.2), THEME.well));
    let mut area = inset(area, 8.0);
    let side = (area.h * 0.7).min(68.0);
    let picture = cut_left(&mut area, side).center();
    canvas.light(picture, side, color.with_alpha(0.35));
    canvas.icon(view.icon, picture, side * 0.85);
    let name = match perk {
        Perk::Capstone(family) if !build.has_capstone(family) => strings::TOWARDS.with_each(&[
            &build.count(family),
            &Family::CAPSTONE_AT,
            &view.name.get(),
        ]),
        _ => view.name.get().into(),
    };
    let style = TextStyle::body(15.0).align(Align::Left);
    let sentence = view.sentence.get();
    let height = (canvas.paragraph_height(sentence, area.w, style) + 22.0).min(area.h);
    let top = area.center().y - height / 2.0;
    canvas.text(&name, vec2(area.x, top + 9.0), heading_style(area.w));
    canvas.paragraph(
        sentence,
        Rect::new(area.x, top + 22.0, area.w, height - 22.0),
        style,
    );
}

/// The kit and the heat, and under them the twists.
fn draw_terms(game: &DoomDungeon, area: Rect, columns: usize, canvas: &mut Canvas) {
    let Some(descent) = &game.ruleset.descent else {
        return;
    };
    let kit = strings::KIT.with(modes::KIT.values[game.kit].name.get());
    let heat = strings::heat_or_twist(descent.heat, descent.twists);
    let start = area.point() + vec2(6.0, 10.0);
    canvas.text(
        &format!("{kit}    {heat}"),
        start,
        heading_style(area.w - 12.0),
    );
    let width = area.w / columns as f32;
    let style = TextStyle::body(13.0).align(Align::Left).fit(width - 12.0);
    for (index, twist) in descent.twists.iter().enumerate() {
        let cell = vec2((index % columns) as f32, (index / columns) as f32);
        canvas.text(
            twist.text().get(),
            start + vec2(0.0, 21.0) + cell * vec2(width, TWIST_HEIGHT),
            style,
        );
    }
}
