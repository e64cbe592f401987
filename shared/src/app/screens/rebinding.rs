//! The settings' list of keys, where the next press can be bound to an action.

use crate::app::{Game, ScreenContext, preferences, sounds, strings};
use crate::art;
use crate::draw::Rect;
use crate::input::{Action, Event, Key, MouseButton, PadButton, Phase, Pointer};
use crate::ui::{Button, Ui};

const DOUBLE_CLICK_SECONDS: f64 = 0.4;

#[derive(Default)]
pub struct KeyList {
    rebinding: Option<Rebinding>,
}

/// An action that the next key will be bound to.
struct Rebinding {
    action: &'static Action,
    row: Rect,
    began: f64,
}

/// Those that the device in use can have, and that give nothing away.
pub fn listed_actions<G: Game>(cx: &ScreenContext<G>) -> Vec<&'static Action> {
    let actions = cx.controls.bindings.actions();
    actions
        .filter(|action| !cx.controls.is_pad() || action.has_pad_button())
        .filter(|action| !action.is_secret || G::offers(cx.rules, action))
        .collect()
}

impl KeyList {
    /// Returns whether it was waiting for this event. A key that cannot be bound ends the wait.
    pub fn capture<G: Game>(&mut self, event: &Event, cx: &mut ScreenContext<G>) -> bool {
        let Some(rebinding) = &self.rebinding else {
            return false;
        };
        let key = match *event {
            Event::KeyDown { key, repeat: false } => {
                Some(Key::Board(key)).filter(|key| key.can_be_bound())
            }
            Event::PadDown {
                button,
                repeat: false,
            } => (button != PadButton::Start).then_some(Key::Pad(button)),
            Event::Pointer {
                pointer: Pointer::Mouse(button),
                phase: Phase::Down,
                at,
            } => {
                let is_left = button == MouseButton::Left;
                // Off the row, the left button still works the menu.
                if is_left && (cx.controls.is_pad() || !rebinding.row.contains(at)) {
                    self.rebinding = None;
                    return false;
                }
                if is_left && cx.window.time - rebinding.began < DOUBLE_CLICK_SECONDS {
                    return true;
                }
                Some(Key::Mouse(button))
            }
            _ => return false,
        };
        if let Some(key) = key {
            cx.controls.bindings.rebind(rebinding.action, key);
            preferences::store_bindings(&cx.controls.bindings, &mut cx.saves.settings);
            cx.feedback.play(&sounds::PRESS);
        }
        self.rebinding = None;
        true
    }

    pub fn draw<G: Game>(&mut self, ui: &mut Ui, area: Rect, cx: &mut ScreenContext<G>) {
        let actions = listed_actions(cx);
        let on_pad = cx.controls.is_pad();
        let bindings = &mut cx.controls.bindings;
        let prompt = if on_pad {
            strings::PRESS_A_BUTTON
        } else {
            strings::PRESS_A_KEY
        };
        let mut rows = ui.list(area, actions.len() + 1);
        for ((index, &action), row) in actions.iter().enumerate().zip(&mut rows) {
            let id = ("key", index);
            let label = action.label.get();
            if self
                .rebinding
                .as_ref()
                .is_some_and(|rebinding| rebinding.action == action)
            {
                self.rebinding
                    .take_if(|_| ui.value_row(row, id, label, prompt.get()));
            } else if ui.keys_row(row, id, label, &bindings.key_names(action, on_pad)) {
                self.rebinding = Some(Rebinding {
                    action,
                    row,
                    began: cx.window.time,
                });
            }
        }
        let reset = Button::new("reset", strings::RESET.get()).icon(&art::RESTART);
        if rows.any(|row| ui.button(row, reset)) {
            bindings.reset(on_pad);
        }
    }
}
