//! The debug console. Each button sends one cheat, and closes it.

use super::strings;
use crate::rules::{Act, Cheat, DoomDungeon, EnemyKind, LAST_WAVE};
use shared::app::Context;
use shared::draw::{Align, Rect, TextStyle};
use shared::sim::math::vec2;
use shared::ui::layout::{cut_top, halves};
use shared::ui::{Button, Text, Ui};

pub fn draw(game: &DoomDungeon, ui: &mut Ui, context: &mut Context) -> Option<Cheat> {
    let is_wide = ui.canvas.viewport().is_wide();
    let mut area = ui.panel(if is_wide {
        vec2(720.0, 400.0)
    } else {
        vec2(380.0, 620.0)
    });
    let is_closed = ui.header(&mut area, strings::CONSOLE);
    let height = (area.h - 70.0) / if is_wide { 5.0 } else { 10.0 };
    let mut cheat = None;
    let mut section =
        |ui: &mut Ui, heading: Text, id, columns: usize, buttons: Vec<(String, Cheat)>| {
            ui.canvas.text(
                heading.get(),
                area.point() - vec2(0.0, 2.0),
                TextStyle::body(13.0)
                    .color(ui.theme.faint)
                    .align(Align::Left),
            );
            let rows = cut_top(
                &mut area,
                8.0 + height * buttons.len().div_ceil(columns) as f32,
            );
            for (index, (label, own)) in buttons.into_iter().enumerate() {
                let width = (rows.w + 4.0) / columns as f32;
                let column = (index % columns) as f32;
                let row = (index / columns) as f32;
                if ui.button(
                    Rect::new(
                        rows.x + column * width,
                        rows.y + 8.0 + row * height,
                        width - 4.0,
                        height - 4.0,
                    ),
                    Button::new((id, index + 1), &label),
                ) {
                    cheat = Some(own);
                }
            }
        };
    let columns = |wide, narrow| if is_wide { wide } else { narrow };
    section(
        ui,
        strings::JUMP_TO_WAVE,
        "wave",
        columns(12, 6),
        (1..=LAST_WAVE)
            .map(|wave: u32| (wave.to_string(), Cheat::Wave(wave)))
            .collect(),
    );
    let shops = Act::ALL.map(|act| (strings::SHOP_OF.with(act.index() + 1), Cheat::Shop(act)));
    let boss_rooms =
        Act::ALL.map(|act| (strings::LAIR_OF.with(act.index() + 1), Cheat::BossRoom(act)));
    let rooms = shops.into_iter().chain(boss_rooms);
    section(
        ui,
        strings::JUMP_TO_ROOM,
        "room",
        columns(6, 3),
        rooms.collect(),
    );
    let kinds = EnemyKind::ALL.into_iter().map(|kind| {
        (
            strings::KINDS[kind as usize].get().into(),
            Cheat::Bring(kind),
        )
    });
    section(ui, strings::BRING, "bring", columns(7, 3), kinds.collect());
    let (left, right) = halves(area);
    let toggles = [
        (
            ui.switch(left, "god", strings::GOD, game.player.is_god),
            Cheat::God,
        ),
        (
            ui.button(right, Button::new("new-map", strings::NEW_MAP.get())),
            Cheat::NewMap,
        ),
    ];
    let cheat = cheat.or(toggles
        .into_iter()
        .find(|toggle| toggle.0)
        .map(|toggle| toggle.1));
    if is_closed || cheat.is_some() {
        context.back();
    }
    cheat
}
