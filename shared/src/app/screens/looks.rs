//! Picks one of the game's skins. It leaves the game in view, to show how each looks.

use super::parts;
use crate::app::{Command, Game, Needs, Screen, ScreenContext, Skin, picks, strings, unlocks};
use crate::art;
use crate::draw::{Align, Rect, SpriteParams, TextStyle, Viewport};
use crate::sim::math::vec2;
use crate::ui::layout::grid;
use crate::ui::{Ui, hud};

const ROW_HEIGHT: f32 = 78.0;
/// More skins than this make low rows on a sideways phone, with one line for what unlocks each.
const ALWAYS_FIT: usize = 4;
const LOW_ROW: f32 = 60.0;
const FRAME_HEIGHT: f32 = 80.0;

pub struct Looks;

impl<G: Game> Screen<G> for Looks {
    fn name(&self) -> &'static str {
        "looks"
    }

    fn needs(&self, _: &Viewport) -> Needs {
        Needs::MENU.dimming(0.0)
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let viewport = ui.canvas.viewport();
        let height = FRAME_HEIGHT + (ROW_HEIGHT + 6.0) * G::SKINS.len() as f32;
        // A hero is in the middle of a wide screen, and at the foot of an upright one.
        let (anchor, width) = match viewport.is_wide() {
            true => (vec2(1.0, 0.5), (viewport.safe.w * 0.42).min(320.0)),
            false => (vec2(0.5, 0.0), 320.0),
        };
        let size = ui.middle(vec2(width, height)).size();
        let mut area = ui.panel_at(hud::anchored(viewport.safe, anchor, size));
        let back = ui.header(&mut area, strings::LOOKS);
        let rows = grid(area, G::SKINS.len(), 1, ROW_HEIGHT);
        for ((index, &skin), row) in G::SKINS.iter().enumerate().zip(rows) {
            let progress = &cx.saves.progress;
            let lock = progress.still_locks(skin.lock);
            let how = lock.map(
                |lock| match G::SKINS.len() > ALWAYS_FIT && row.h < LOW_ROW {
                    true => unlocks::name_of_key::<G::Rules>(lock).into(),
                    false => unlocks::how_to_open::<G::Rules>(lock, progress),
                },
            );
            let is_pressed = ui.blank_row(row, ("look", index).into());
            draw_row(ui, row, skin, how.as_deref(), cx.skin() == Some(skin));
            if is_pressed && lock.is_none() {
                picks::set(picks::LOOK, skin.id, cx.saves);
            }
        }
        back.then_some(Command::Pop)
    }
}

fn draw_row(ui: &mut Ui, row: Rect, skin: &Skin, how_to_open: Option<&str>, is_in_use: bool) {
    let theme = ui.theme;
    let swatch = vec2(row.x + 28.0, row.center().y);
    let [main, trim] = skin.colors;
    ui.canvas.disc(swatch, 20.0, theme.well);
    ui.canvas.disc(swatch, 18.0, trim);
    ui.canvas.disc(swatch, 13.0, main);
    let y = how_to_open.map_or(row.center().y, |_| row.y + 15.0);
    let style = TextStyle::display(18.0)
        .color(theme.text)
        .align(Align::Left);
    (ui.canvas).text(
        skin.name.get(),
        vec2(row.x + 58.0, y),
        style.fit(row.w - 66.0 - 72.0 * f32::from(is_in_use)),
    );
    if let Some(how) = how_to_open {
        let below = Rect::new(row.x + 54.0, row.y + 28.0, row.w - 60.0, row.h - 31.0);
        parts::locked_note(ui, below, how);
    }
    if is_in_use {
        let tick = SpriteParams::at(vec2(row.right() - 20.0, y)).scale(0.7);
        ui.canvas.sprite(&art::CHECK, tick.tint(theme.emphasis));
        let style = TextStyle::body(13.0)
            .color(theme.emphasis)
            .align(Align::Right);
        (ui.canvas).text(strings::IN_USE.get(), vec2(row.right() - 34.0, y), style);
    }
}
