//! Turns any device's input into a choice, and keeps what was meant for the fight from making one.
//!
//! A new hand takes nothing until the player has been still for a moment, and each press meanwhile
//! starts the wait again. After that a click or a tap must begin and end on one card, and Space or a
//! pad's A takes only a card that has been moved to.

use super::table::{CARDS, Table};
use shared::input::{Event, KeyCode, MouseButton, Phase, Pointer};
use shared::sim::math::{Vec2, lerp, vec2};
use shared::sim::seconds;

/// From the deal, or from a key that was pressed too soon.
const SHORT_WAIT: u32 = seconds(0.5);
/// From a shot, or a press that may have been meant as one. The slowest gun fires within it.
const LONG_WAIT: u32 = seconds(1.15);

#[derive(Default)]
pub struct Picker {
    /// As it was last drawn, while a hand is in view.
    pub table: Option<Table>,
    /// Each rises to 1 while its card has the focus.
    pub glows: [f32; CARDS],
    /// For the next tick's input.
    pub choice: Option<u8>,
    /// The focus has come to another card since this was last cleared.
    pub has_moved: bool,
    focus: Option<usize>,
    cursor: Option<Vec2>,
    /// The pointer that is down, and the card on which it went down.
    grab: Option<(Pointer, usize)>,
    wait_ticks: u32,
}

impl Picker {
    /// For a new hand, and for one that a menu has just uncovered.
    pub fn guard(&mut self) {
        *self = Self {
            table: self.table,
            wait_ticks: self.wait_ticks.max(SHORT_WAIT),
            ..Self::default()
        };
    }

    pub fn note_shot(&mut self) {
        self.wait_ticks = LONG_WAIT;
    }

    pub fn is_ready(&self) -> bool {
        self.wait_ticks == 0
    }

    pub fn tick(&mut self) {
        self.wait_ticks = self.wait_ticks.saturating_sub(1);
        for (place, glow) in self.glows.iter_mut().enumerate() {
            *glow = lerp(*glow, f32::from(self.focus == Some(place)), 0.3);
        }
    }

    /// It starts on no card.
    pub fn cursor(&self, table: &Table) -> Vec2 {
        let safe = table.safe;
        let start = vec2(table.hint.center().x + 150.0, table.hint.y - 8.0);
        (self.cursor.unwrap_or(start)).clamp(safe.point(), safe.point() + safe.size() - 4.0)
    }

    pub fn hear(&mut self, event: &Event, is_mouse_locked: bool) {
        let Some(table) = self.table else { return };
        let key = event.menu_key();
        if !self.is_ready() {
            let wait = match (event, key) {
                (
                    Event::Pointer {
                        phase: Phase::Down, ..
                    },
                    _,
                ) => LONG_WAIT,
                (_, Some(KeyCode::Enter | KeyCode::Space)) => SHORT_WAIT,
                (_, Some(key)) if digit(key).is_some() => SHORT_WAIT,
                _ => 0,
            };
            self.wait_ticks = self.wait_ticks.max(wait);
            return;
        }
        match *event {
            Event::Look(step) => self.point_at(self.cursor(&table) + step * table.pixel, &table),
            Event::Pointer { pointer, phase, at } => {
                match pointer {
                    // A locked mouse is nowhere.
                    Pointer::Mouse(MouseButton::Left) if is_mouse_locked => {
                        self.point_at(self.cursor(&table), &table)
                    }
                    Pointer::Mouse(MouseButton::Left) => self.point_at(at, &table),
                    // A thumb that has rested there since the fight points at nothing.
                    Pointer::Finger(_) if phase == Phase::Down || self.is_held_by(pointer) => {
                        self.point_at(at, &table)
                    }
                    _ => return,
                }
                self.press(pointer, phase);
            }
            _ => key.into_iter().for_each(|key| self.key(key)),
        }
    }

    fn is_held_by(&self, pointer: Pointer) -> bool {
        self.grab.is_some_and(|grab| grab.0 == pointer)
    }

    fn point_at(&mut self, point: Vec2, table: &Table) {
        self.cursor = Some(point);
        self.set_focus(table.card_at(point));
    }

    fn set_focus(&mut self, focus: Option<usize>) {
        self.has_moved |= focus.is_some() && focus != self.focus;
        self.focus = focus;
    }

    fn press(&mut self, pointer: Pointer, phase: Phase) {
        let here = self.focus.map(|card| (pointer, card));
        match phase {
            Phase::Down => self.grab = here,
            Phase::Move => {}
            Phase::Up if self.grab == here => self.take(self.focus),
            Phase::Up | Phase::Cancel => self.grab = None,
        }
    }

    fn key(&mut self, key: KeyCode) {
        let next = match (key, self.focus) {
            (KeyCode::Left | KeyCode::Up, None) => 0,
            (KeyCode::Right | KeyCode::Down, None) => CARDS - 1,
            (KeyCode::Left | KeyCode::Up, Some(card)) => card.saturating_sub(1),
            (KeyCode::Right | KeyCode::Down, Some(card)) => (card + 1).min(CARDS - 1),
            (KeyCode::Enter | KeyCode::Space, focus) => return self.take(focus),
            _ => return self.take(digit(key)),
        };
        self.set_focus(Some(next));
    }

    fn take(&mut self, card: Option<usize>) {
        self.choice = self.choice.or(card.map(|card| card as u8));
    }
}

fn digit(key: KeyCode) -> Option<usize> {
    let keys = [KeyCode::Key1, KeyCode::Key2, KeyCode::Key3];
    keys.iter().position(|&it| it == key)
}
