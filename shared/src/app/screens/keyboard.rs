//! Entering an alias or an address. Its keys are drawn, since a pad has none and a phone's own
//! keyboard drops characters; real ones work too.

use crate::app::{Command, Game, Needs, Screen, ScreenContext, ScreenEvent, sounds, strings};
use crate::art;
use crate::draw::{Rect, TextStyle, Viewport, centered};
use crate::input::{Event, KeyCode, PadButton, types};
use crate::online;
use crate::protocol::{ALIAS_LETTERS, is_alias};
use crate::sim::math::{sin, vec2};
use crate::ui::layout::{cut_bottom, cut_left, cut_right, cut_top, halves};
use crate::ui::{Button, Ui};

const ERASE: u8 = b'<';
const LETTERS: &[&[u8]] = &[b"QWERTYUIOP", b"ASDFGHJKL", b"ZXCVBNM<"];
const ADDRESS: &[&[u8]] = &[b"1234567890-", b"qwertyuiop/", b"asdfghjkl:", b"zxcvbnm.<"];
const LONGEST_ADDRESS: usize = 120;
const SCHEME: &str = "https://";
const KEY_GAP: f32 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    /// Asked for after a result, so it may be skipped.
    FirstAlias,
    Alias,
    Server,
}

pub struct Keyboard<G: Game> {
    field: Field,
    text: String,
    /// The screen's age when OK was last pressed in vain.
    refused_at: Option<f32>,
    /// What opens in its place after OK.
    next: Option<Box<dyn Screen<G>>>,
}

impl<G: Game> Keyboard<G> {
    pub fn new(field: Field, text: &str) -> Self {
        let is_blank = field == Field::Server && text.is_empty();
        Self {
            field,
            text: if is_blank { SCHEME } else { text }.into(),
            refused_at: None,
            next: None,
        }
    }

    pub fn first_alias(next: Option<Box<dyn Screen<G>>>) -> Self {
        Self {
            next,
            ..Self::new(Field::FirstAlias, "")
        }
    }

    /// Returns whether the field takes it.
    fn write(&mut self, character: char) -> bool {
        let (suits, longest) = match self.field {
            Field::Server => (character.is_ascii_graphic(), LONGEST_ADDRESS),
            _ => (character.is_ascii_alphabetic(), *ALIAS_LETTERS.end()),
        };
        let takes = suits && self.text.len() < longest;
        self.text.extend(takes.then_some(character));
        takes
    }

    fn erase(&mut self) -> bool {
        self.text.pop().is_some()
    }

    /// What OK gives. An empty one takes the setting away.
    fn value(&self) -> Option<String> {
        let text = self.text.as_str();
        match self.field {
            Field::Server if SCHEME.starts_with(text) => Some(String::new()),
            // Whoever types a whole address has typed its scheme a second time.
            Field::Server => {
                online::address(text.trim_start_matches(SCHEME)).or_else(|| online::address(text))
            }
            Field::Alias if text.is_empty() => Some(String::new()),
            _ => is_alias(text).then(|| text.into()),
        }
    }

    fn accept(&mut self, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let text = self.value()?;
        match self.field {
            Field::Server => cx.leaderboard.set_server(text, cx.saves),
            _ => cx.leaderboard.set_alias(Some(text), &mut cx.saves.store),
        }
        Some(self.next.take().map_or(Command::Pop, Command::Replace))
    }

    fn cancel(&self, cx: &mut ScreenContext<G>) -> Command<G> {
        if self.field == Field::FirstAlias {
            cx.leaderboard.set_alias(None, &mut cx.saves.store);
        }
        Command::Pop
    }

    fn draw_text(&self, ui: &mut Ui, area: Rect) {
        ui.canvas.round_rect(area, 14.0, ui.theme.well);
        ui.canvas.round_outline(area, 14.0, 1.5, ui.theme.accent);
        let style = match self.field {
            Field::Server => TextStyle::body(20.0),
            _ => TextStyle::display(32.0),
        };
        let style = style.color(ui.theme.text).fit(area.w - 32.0);
        ui.canvas.text(&self.text, area.center(), style);
        let end = area.center() + vec2(ui.canvas.text_width(&self.text, style) / 2.0 + 5.0, 0.0);
        let caret = centered(end, vec2(3.0, 30.0));
        ui.canvas.round_rect(caret, 1.5, ui.theme.emphasis);
    }

    fn keys(&mut self, ui: &mut Ui, area: Rect, rows: &[&[u8]]) {
        // On a phone they reach into the panel's margin, for a thumb's sake.
        let reach = if area.w < 400.0 { 16.0 } else { KEY_GAP };
        let step =
            vec2(area.w + reach, area.h + KEY_GAP) / vec2(rows[0].len() as f32, rows.len() as f32);
        for (index, row) in rows.iter().enumerate() {
            let cells = row.len() + usize::from(row.ends_with(&[ERASE]));
            let left = area.center().x - (step.x * cells as f32 - KEY_GAP) / 2.0;
            for (column, &key) in row.iter().enumerate() {
                let x = left + step.x * column as f32;
                let y = area.y + step.y * index as f32;
                let width = step.x * if key == ERASE { 2.0 } else { 1.0 };
                let cell = Rect::new(x, y, width - KEY_GAP, step.y - KEY_GAP);
                let label = char::from(key).to_string();
                if key == ERASE {
                    if ui.button(cell, Button::new("erase", "").icon(&art::ERASE)) {
                        self.erase();
                    }
                } else if ui.button(cell, Button::new(("key", usize::from(key)), &label)) {
                    self.write(key.into());
                }
            }
        }
    }
}

impl<G: Game> Screen<G> for Keyboard<G> {
    fn name(&self) -> &'static str {
        "keyboard"
    }

    fn needs(&self, _: &Viewport) -> Needs {
        let came_unasked = self.field == Field::FirstAlias;
        Needs {
            ignores_input_for: Needs::GUARD_SECONDS * f32::from(came_unasked),
            ..Needs::MENU
        }
    }

    fn handle(&mut self, event: ScreenEvent, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let has_changed = match event {
            ScreenEvent::Back => return Some(self.cancel(cx)),
            ScreenEvent::Input(&Event::Typed(character)) => self.write(character),
            ScreenEvent::Input(
                Event::KeyDown {
                    key: KeyCode::Backspace,
                    ..
                }
                | Event::PadDown {
                    button: PadButton::X,
                    ..
                },
            ) => self.erase(),
            // Here a letter has no other meaning.
            ScreenEvent::Input(&Event::KeyDown { key, .. }) if types(key) => false,
            _ => return None,
        };
        if has_changed {
            cx.feedback.play(&sounds::MOVE);
        }
        Some(Command::Stay)
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let (heading, note, leave, rows) = match self.field {
            Field::FirstAlias => (
                strings::LEAVE_ALIAS,
                strings::OR_SKIP,
                strings::SKIP,
                LETTERS,
            ),
            Field::Alias => (strings::ALIAS, strings::ALIAS_RULE, strings::BACK, LETTERS),
            Field::Server => (
                strings::SERVER,
                strings::ADDRESS_RULE,
                strings::BACK,
                ADDRESS,
            ),
        };
        let wide = ui.canvas.viewport().is_wide();
        let keys = 54.0 * rows.len() as f32;
        let mut area = ui.panel(if wide {
            vec2(640.0, 170.0 + keys)
        } else {
            vec2(420.0, 236.0 + keys)
        });
        ui.heading(heading.get(), cut_top(&mut area, 34.0).center(), area.w);

        let since = self.refused_at.map_or(1.0, |at| ui.age - at);
        let jolt = vec2(sin(since * 40.0) * 8.0 * (1.0 - since * 2.5).max(0.0), 0.0);
        let color = self
            .refused_at
            .map_or(ui.theme.faint, |_| ui.theme.emphasis);
        let at = cut_top(&mut area, 18.0).center();
        let style = TextStyle::body(15.0);
        ui.canvas
            .text(note.get(), at + jolt, style.color(color).fit(area.w));

        let mut line = cut_top(&mut area, 56.0);
        let (left, right) = if wide {
            (cut_left(&mut line, 112.0), cut_right(&mut line, 112.0))
        } else {
            halves(cut_bottom(&mut area, 52.0))
        };
        self.draw_text(ui, line);
        self.keys(ui, area, rows);
        let left = ui.button(left, Button::new("back", leave.get()));
        let ok = Button::new("ok", strings::OK.get()).icon(&art::CHECK);
        if ui.button(right, ok.primary()) {
            self.refused_at = Some(ui.age);
            return self.accept(cx);
        }
        left.then(|| self.cancel(cx))
    }
}
