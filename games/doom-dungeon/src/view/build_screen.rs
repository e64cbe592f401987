//! The build: its row in the pause, and the screen that explains each relic and lists the twists.

use super::content::{FamilyView, PerkView, perks_of};
use super::palette::{GOLD, THEME};
use super::strings;
use crate::rules::{Build, DoomDungeon, Family, Perk, modes};
use shared::app::{Command, Game, Needs, PauseRow, Screen, ScreenContext};
use shared::draw::{Align, Canvas, Rect, TextStyle, Viewport, WHITE, inset};
use shared::sim::math::vec2;
use shared::ui::Ui;
use shared::ui::layout::{cut_left, cut_top};

/// A family's relics and its capstone.
const COLUMNS: f32 = 7.0;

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
                ui.canvas.faded(if is_held { 1.0 } else { 0.3 }, |canvas| {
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
        let mut area = ui.panel(if is_wide {
            vec2(680.0, 360.0)
        } else {
            vec2(360.0, 450.0 + 20.0 * twists as f32)
        });
        let is_closed = ui.header(&mut area, strings::BUILD);
        let mut perks = if is_wide {
            cut_left(&mut area, 308.0)
        } else {
            let height = area.w / COLUMNS * 4.0 + 88.0;
            cut_top(&mut area, height)
        };
        let height = perks.w / COLUMNS * 4.0;
        self.shown = self.shown.or(perks_of(build).next());
        self.draw_grid(ui, cut_top(&mut perks, height), build);
        if let Some(perk) = self.shown {
            draw_perk(perk, build, perks, ui.canvas);
        }
        draw_terms(game, area, ui.canvas);
        is_closed.then_some(Command::Pop)
    }
}

fn draw_heading(text: &str, area: &mut Rect, canvas: &mut Canvas) {
    let style = TextStyle::display(18.0)
        .color(GOLD)
        .align(Align::Left)
        .fit(area.w);
    canvas.text(text, area.point() + vec2(0.0, 11.0), style);
    cut_top(area, 14.0);
}

fn draw_perk(perk: Perk, build: Build, area: Rect, canvas: &mut Canvas) {
    let view = PerkView::of(perk);
    canvas.round_rect(area, 14.0, THEME.well.with_alpha(0.6));
    let mut area = inset(area, 4.0);
    canvas.icon(
        view.icon,
        cut_left(&mut area, 48.0).center() + vec2(4.0, 0.0),
        40.0,
    );
    let name = match perk {
        Perk::Capstone(family) if !build.has_capstone(family) => strings::TOWARDS.with_each(&[
            &build.count(family),
            &Family::CAPSTONE_AT,
            &view.name.get(),
        ]),
        _ => view.name.get().into(),
    };
    draw_heading(&name, &mut area, canvas);
    canvas.paragraph(
        view.sentence.get(),
        area,
        TextStyle::body(14.0).align(Align::Left),
    );
}

/// The kit, the heat and the twists.
fn draw_terms(game: &DoomDungeon, area: Rect, canvas: &mut Canvas) {
    let Some(descent) = &game.ruleset.descent else {
        return;
    };
    let mut area = Rect::new(area.x + 8.0, area.y, area.w - 8.0, area.h);
    let kit = modes::KIT.values[0].name;
    draw_heading(&strings::KIT.with(kit.get()), &mut area, canvas);
    draw_heading(
        &strings::heat_or_twist(descent.heat, descent.twists),
        &mut area,
        canvas,
    );
    let step = (area.h / descent.twists.len().max(1) as f32).min(22.0);
    let style = TextStyle::body(14.0)
        .color(WHITE)
        .align(Align::Left)
        .fit(area.w);
    for (index, twist) in descent.twists.iter().enumerate() {
        let start = area.point() + vec2(0.0, step * (index as f32 + 0.5));
        canvas.text(twist.text().get(), start, style);
    }
}
