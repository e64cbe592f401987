//! A new hand takes nothing until the player has been still for a moment, and each press meanwhile
//! starts the wait again. After that a click or a tap must begin and end on one card, and Space or a
//! pad's A takes only a card that has been moved to.

use super::table::{CARDS, Table};
use crate::draw::{Canvas, Rect};
use crate::input::{Event, KeyCode, MouseButton, Phase, Pointer};
use crate::sim::math::{Vec2, lerp, vec2};
use crate::sim::seconds;
use crate::ui::{Theme, ease, hud};

/// From the deal, or from a press that has come too soon.
const GUARD_TICKS: u32 = seconds(0.5);
/// Each card fades in over so many ticks, and begins so many after the one before.
const ENTRANCE_TICKS: f32 = 12.0;
const STAGGER_TICKS: f32 = 5.0;
const NAMES: [&str; CARDS] = ["card-1", "card-2", "card-3"];

/// Turns any device's input into a choice, and keeps what was meant for the fight from making one.
#[derive(Default)]
pub struct Picker {
    /// As it was last drawn, while a hand is in view.
    pub table: Option<Table>,
    /// Each rises to 1 while its card has the focus.
    glows: [f32; CARDS],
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
            wait_ticks: self.wait_ticks.max(GUARD_TICKS),
            ..Self::default()
        };
    }

    /// Nothing can be taken for so many ticks.
    pub fn wait_at_least(&mut self, ticks: u32) {
        self.wait_ticks = self.wait_ticks.max(ticks);
    }

    /// Whether a card can be taken.
    pub fn is_ready(&self) -> bool {
        self.wait_ticks == 0
    }

    /// Call it once a tick.
    pub fn tick(&mut self) {
        self.wait_ticks = self.wait_ticks.saturating_sub(1);
        for (place, glow) in self.glows.iter_mut().enumerate() {
            *glow = lerp(*glow, f32::from(self.focus == Some(place)), 0.3);
        }
    }

    /// The cards, once they can be taken, as [landmarks](crate::app::Game::landmarks).
    pub fn landmarks(&self) -> Vec<(&'static str, Vec2)> {
        let table = self.table.filter(|_| self.is_ready());
        let centers = table.iter().flat_map(|it| &it.cards).map(Rect::center);
        NAMES.into_iter().zip(centers).collect()
    }

    /// Deals the cards in, `age` ticks after the offer. `draw_face` is given each one's place in the
    /// hand, its area and its glow. With `key_caps` they show their keys, once those work.
    pub(crate) fn draw_hand(
        &self,
        canvas: &mut Canvas,
        age: f32,
        reduced_motion: bool,
        key_caps: Option<&Theme>,
        draw_face: impl Fn(&mut Canvas, usize, Rect, f32),
    ) {
        for (place, card) in self.table.iter().flat_map(|it| &it.cards).enumerate() {
            let shown = ease::out((age - STAGGER_TICKS * place as f32) / ENTRANCE_TICKS);
            let glow = self.glows[place];
            let drop = (6.0 * (1.0 - shown) - 3.0 * glow) * f32::from(!reduced_motion);
            let area = card.offset(vec2(0.0, drop));
            canvas.faded(shown, |canvas| {
                draw_face(canvas, place, area, glow);
                if let Some(theme) = key_caps.filter(|_| self.is_ready()) {
                    let corner = vec2(area.right() - 33.0, area.y + 21.0);
                    hud::key_cap(canvas, &(place + 1).to_string(), corner, theme);
                }
            });
        }
    }

    /// The pointer that stands in for a locked mouse's. It starts on no card.
    pub fn cursor(&self, table: &Table) -> Vec2 {
        let safe = table.safe;
        let start = vec2(table.hint.center().x + 150.0, table.hint.y - 8.0);
        (self.cursor.unwrap_or(start)).clamp(safe.point(), safe.point() + safe.size() - 4.0)
    }

    /// Takes in what the game has [overheard](crate::app::Game::overhear).
    pub fn hear(&mut self, event: &Event, is_mouse_locked: bool) {
        let Some(table) = self.table else { return };
        let key = event.menu_key();
        if !self.is_ready() {
            let is_press = match (event, key) {
                (Event::Pointer { phase, .. }, _) => *phase == Phase::Down,
                (_, Some(KeyCode::Enter | KeyCode::Space)) => true,
                _ => key.and_then(digit).is_some(),
            };
            self.wait_at_least(GUARD_TICKS * u32::from(is_press));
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
