//! The buttons for restart and zoom, and those that fire the cannon by mouse.

use super::places::{FIRE_BUTTON, Places, bar_button};
use crate::rules::Input;
use crate::view::art;
use crate::view::controls::{self, FIRE_BACKWARD, FIRE_FORWARD, ZOOM_STEP, ZOOMS};
use crate::view::theme::{GOLD, THEME};
use shared::app::Context;
use shared::draw::TextStyle;
use shared::sim::math::vec2;
use shared::ui::layout::{cut_left, cut_right};
use shared::ui::{Button, Ui};

/// Returns what the buttons ask of the rules. `zoom_key` says that the zoom's key has been pressed.
pub fn draw_buttons(places: &Places, ui: &mut Ui, context: &mut Context, zoom_key: bool) -> Input {
    let viewport = ui.canvas.viewport();
    if ui.icon_button(bar_button(&viewport, 1), "restart", &art::RESTART) {
        context.restart();
    }
    let zoom = controls::zoom_index(context.setting(&ZOOM_STEP), &viewport);
    let area = bar_button(&viewport, 2);
    if ui.icon_button(area, "zoom", &art::ZOOM) || zoom_key {
        context.set_setting(&ZOOM_STEP, ((zoom + 1) % ZOOMS.len()) as u32 + 1);
    }
    ui.canvas.text(
        ZOOMS[zoom].label,
        vec2(area.center().x, area.bottom() - 7.0),
        TextStyle::display(13.0).color(GOLD).outline(2.5, THEME.ink),
    );

    let mut input = Input::default();
    if let Some(mut bar) = places.cannon_hint.filter(|_| !context.controls.is_touch()) {
        for (id, action, direction, area) in [
            (
                "fire-backward",
                &FIRE_BACKWARD,
                -1,
                cut_left(&mut bar, FIRE_BUTTON.x),
            ),
            (
                "fire-forward",
                &FIRE_FORWARD,
                1,
                cut_right(&mut bar, FIRE_BUTTON.x),
            ),
        ] {
            if ui.button(area, Button::new(id, context.controls.key_name(action))) {
                input.fire = direction;
            }
        }
    }
    input
}
