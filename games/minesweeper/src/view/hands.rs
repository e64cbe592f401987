//! Clicks, touches and keys, as a queue of moves. The rules take one a tick, and none is lost.

use super::camera::Camera;
use super::controls::{DOWN, FLAG, HINT, LEFT, OPEN, RIGHT, UP, ZOOM_IN, ZOOM_OUT};
use crate::rules::{Cell, Cover, Grid, Input, Minesweeper, Phase as Stage};
use shared::input::{Action, Gesture, Gestures, MouseButton, Phase, Signal};
use shared::sim::Rules;
use shared::sim::math::{Vec2, pow};
use std::collections::VecDeque;

const DOUBLE_CLICK_SECONDS: f64 = 0.45;
/// A finger may have lifted in a longer frame, with word of that still on its way.
const LONGEST_FRAME: f32 = 0.05;
/// A held button pans once it has left its cell and come this far.
const DRAG_DISTANCE: f32 = 12.0;
const ZOOM_STEP: f32 = 1.2;

/// The player's settings, and whether their moves count just now.
#[derive(Clone, Copy, Default)]
pub struct Habits {
    pub can_move: bool,
    /// Tapping and pressing long have swapped.
    pub flagging: bool,
    pub long_press: f32,
    pub one_click_chord: bool,
}

/// What a move is depends on the cell, as the moves before it in the queue will leave that.
#[derive(Clone, Copy)]
enum Intent {
    /// Opens a hidden cell or flags it; the second on a number chords.
    Click {
        flags: bool,
        when: f64,
        /// It may have been this much earlier.
        doubt: f64,
    },
    OpenOrChord,
    Flag,
    Chord,
    Hint,
}

impl Intent {
    /// Whether it makes a double click with one at the time `then`.
    fn follows(self, then: f64) -> bool {
        matches!(self, Self::Click { when, doubt, .. } if when - doubt - then < DOUBLE_CLICK_SECONDS)
    }
}

#[derive(Clone, Copy)]
struct Press {
    cell: Cell,
    chords: bool,
}

#[derive(Default)]
pub struct Hands {
    pub habits: Habits,
    /// The keyboard's cell, which follows the mouse too.
    pub cursor: Cell,
    pub by_keys: bool,
    pub mouse: Option<Vec2>,
    queue: VecDeque<(Intent, Cell)>,
    /// When the latest signal happened, or how far time has passed with none.
    clock: f64,
    /// How much earlier than that it may have been: a mouse tells no time, and a frame can be slow.
    doubt: f64,
    /// Buttons that are down, in order.
    buttons: Vec<MouseButton>,
    press: Option<Press>,
    /// Where a drag of the mouse began or has come to, and whether it is panning.
    drag: Option<(Vec2, bool)>,
    /// The number that was clicked last, and when.
    clicked: Option<(Cell, f64)>,
    /// When a click elsewhere opened the daily run's first cell.
    started_at: Option<f64>,
    gestures: Gestures,
}

impl Hands {
    pub fn start_over(&mut self, grid: Grid) {
        let cursor = grid.cell(grid.width / 2, grid.height / 2);
        *self = Self {
            cursor,
            by_keys: self.by_keys,
            ..Self::default()
        };
    }

    /// Takes a frame's signals, each with its time, and then the rest of the frame, which has lasted
    /// `seconds` until `now`. Returns whether a long press has taken effect.
    pub fn follow(
        &mut self,
        signals: impl Iterator<Item = (Signal, f64)>,
        (now, seconds): (f64, f32),
        game: &Minesweeper,
        camera: &mut Camera,
    ) -> bool {
        let excess = f64::from((seconds - LONGEST_FRAME).max(0.0));
        let mut has_fired = false;
        for (signal, time) in signals {
            // A move carries no time of its own, and would date a finger's rest to the frame.
            if !matches!(signal, Signal::Finger(_, Phase::Move | Phase::Cancel, _)) {
                has_fired |= self.wait_until(time, game, camera);
            }
            self.doubt = if matches!(signal, Signal::Mouse(..)) {
                excess
            } else {
                0.0
            };
            self.feel(signal, game, camera);
        }
        has_fired | self.wait_until((now - excess).max(self.clock), game, camera)
    }

    fn feel(&mut self, signal: Signal, game: &Minesweeper, camera: &mut Camera) {
        match signal {
            Signal::Press(action) => self.key(action, false, game, camera),
            Signal::Repeat(action) => self.key(action, true, game, camera),
            Signal::Mouse(_, Phase::Move, at) => self.point(at, camera),
            Signal::Mouse(button, Phase::Down, at) => self.press(button, at, camera),
            Signal::Mouse(button, _, at) => self.release(button, at, camera),
            Signal::Wheel(notches, at) => camera.zoom(at, pow(ZOOM_STEP, notches.clamp(-3.0, 3.0))),
            Signal::Finger(id, phase, at) => {
                (self.mouse, self.by_keys) = (None, false);
                match self.gestures.finger(id, phase, at) {
                    Some(Gesture::Tap(at)) => self.click(self.habits.flagging, camera.cell_at(at)),
                    Some(Gesture::Move { from, to, zoom }) => camera.drag(from, to, zoom),
                    _ => {}
                }
            }
            _ => {
                (self.press, self.drag, self.gestures) = (None, None, Gestures::default());
                self.buttons.clear();
            }
        }
    }

    /// Returns whether a long press has just taken effect. Time can run back, for a late signal.
    fn wait_until(&mut self, time: f64, game: &Minesweeper, camera: &Camera) -> bool {
        let seconds = (time - std::mem::replace(&mut self.clock, time)) as f32;
        let held = self.long_press(game, camera);
        // On a number there is nothing to wait for, and a slow tap is still a tap.
        let long = if held.is_some() {
            self.habits.long_press
        } else {
            f32::MAX
        };
        let fired = self.gestures.wait(seconds, long).is_some();
        if let Some((cell, _)) = held.filter(|_| fired) {
            let opens = self.habits.flagging && game.field.cover(cell) == Cover::Hidden;
            self.intend(
                if opens {
                    Intent::OpenOrChord
                } else {
                    Intent::Flag
                },
                Some(cell),
            );
        }
        fired
    }

    /// The covered cell on which a finger rests, and how near that is to a long press.
    pub fn long_press(&self, game: &Minesweeper, camera: &Camera) -> Option<(Cell, f32)> {
        let (at, seconds) = self.gestures.resting().filter(|_| self.habits.can_move)?;
        let cell = camera
            .cell_at(at)
            .filter(|&cell| game.field.cover(cell) != Cover::Open)?;
        Some((cell, seconds / self.habits.long_press))
    }

    /// The cell that is held down, and whether its neighbours are too.
    pub fn held(&self, game: &Minesweeper, camera: &Camera) -> Option<(Cell, bool)> {
        let under = |point: Option<Vec2>| camera.cell_at(point?);
        let by_mouse = self
            .press
            .filter(|press| under(self.mouse) == Some(press.cell));
        let by_finger = || under(self.gestures.resting().map(|finger| finger.0));
        let cell = by_mouse
            .map(|press| press.cell)
            .or_else(by_finger)
            .filter(|_| self.habits.can_move)?;
        let open = game.field.cover(cell) == Cover::Open;
        (open || by_mouse.is_none_or(|press| !press.chords)).then_some((cell, open))
    }

    pub fn is_busy(&self) -> bool {
        !self.queue.is_empty() || self.gestures.resting().is_some()
    }

    pub fn ask_for_a_hint(&mut self) {
        self.intend(Intent::Hint, Some(self.cursor));
    }

    fn intend(&mut self, intent: Intent, cell: Option<Cell>) {
        self.queue.extend(
            cell.filter(|_| self.habits.can_move)
                .map(|cell| (intent, cell)),
        );
    }

    fn click(&mut self, flags: bool, cell: Option<Cell>) {
        self.intend(
            Intent::Click {
                flags,
                when: self.clock,
                doubt: self.doubt,
            },
            cell,
        );
    }

    fn key(&mut self, action: &Action, repeat: bool, game: &Minesweeper, camera: &mut Camera) {
        let steps = [
            (&UP, Vec2::NEG_Y),
            (&DOWN, Vec2::Y),
            (&LEFT, Vec2::NEG_X),
            (&RIGHT, Vec2::X),
        ];
        if let Some(&(_, step)) = steps.iter().find(|step| step.0 == action) {
            (self.cursor, self.by_keys) = (camera.read_sibling(self.cursor, step), true);
            camera.bring_into_view(self.cursor);
        } else if action == &ZOOM_IN || action == &ZOOM_OUT {
            let around = if self.by_keys {
                camera.center_of(self.cursor)
            } else {
                camera.window().center()
            };
            camera.zoom(
                around,
                if action == &ZOOM_IN {
                    ZOOM_STEP
                } else {
                    1.0 / ZOOM_STEP
                },
            );
        } else if action == &HINT && !repeat {
            self.ask_for_a_hint();
        } else if (action == &OPEN || action == &FLAG) && !repeat {
            // The first press only shows a cursor that the player could not see.
            let pointed = self.mouse.and_then(|at| camera.cell_at(at)) == Some(self.cursor);
            if std::mem::replace(&mut self.by_keys, true) || pointed || !game.has_begun() {
                self.intend(
                    if action == &OPEN {
                        Intent::OpenOrChord
                    } else {
                        Intent::Flag
                    },
                    Some(self.cursor),
                );
            }
            camera.bring_into_view(self.cursor);
        }
    }

    fn point(&mut self, at: Vec2, camera: &mut Camera) {
        let under = camera.cell_at(at);
        self.mouse = Some(at);
        if let Some(cell) = under {
            (self.cursor, self.by_keys) = (cell, false);
        }
        let Some((from, panning)) = self.drag.filter(|_| camera.can_pan()) else {
            return;
        };
        let slid_off = self.press.is_none_or(|press| Some(press.cell) != under);
        if panning || (slid_off && from.distance(at) > DRAG_DISTANCE) {
            camera.drag(from, at, 1.0);
            (self.drag, self.press) = (Some((at, true)), None);
        }
    }

    fn press(&mut self, button: MouseButton, at: Vec2, camera: &Camera) {
        self.buttons.retain(|&held| held != button);
        self.buttons.push(button);
        (self.mouse, self.by_keys) = (Some(at), false);
        let (cell, alone) = (camera.cell_at(at), self.buttons.len() == 1);
        if button == MouseButton::Right && alone {
            return self.intend(Intent::Flag, cell);
        }
        let chords = button == MouseButton::Middle || !alone;
        self.press = cell.map(|cell| Press { cell, chords });
        self.drag = alone.then_some((at, false));
    }

    fn release(&mut self, button: MouseButton, at: Vec2, camera: &Camera) {
        self.buttons.retain(|&held| held != button);
        self.drag = None;
        match self
            .press
            .take()
            .filter(|press| camera.cell_at(at) == Some(press.cell))
        {
            Some(Press { cell, chords: true }) => self.intend(Intent::Chord, Some(cell)),
            Some(Press { cell, .. }) => self.click(false, Some(cell)),
            None => {}
        }
    }

    /// Opens `start`, wherever the player aims.
    fn first_daily_move(&mut self, intent: Intent, start: Cell, game: &Minesweeper) -> Input {
        self.cursor = start;
        match intent {
            Intent::Hint => return Input::Hint,
            Intent::Chord | Intent::Flag => return Input::Wait,
            Intent::Click { when, .. } => self.started_at = Some(when),
            Intent::OpenOrChord => {}
        }
        Input::Open(game.plan.grid.place(start))
    }

    pub fn next_move(&mut self, game: &Minesweeper) -> Input {
        let dealing = matches!(game.phase, Stage::Dealing { .. });
        let Some((intent, cell)) = (!dealing).then(|| self.queue.pop_front()).flatten() else {
            return Input::Wait;
        };
        if let Some(start) = game.cell_to_start_on() {
            return self.first_daily_move(intent, start, game);
        }
        // The second half of a double click would open a cell that the first has left covered.
        if self
            .started_at
            .take()
            .is_some_and(|then| intent.follows(then))
        {
            return Input::Wait;
        }
        let (place, open) = (
            game.plan.grid.place(cell),
            game.field.cover(cell) == Cover::Open,
        );
        let clicked = self.clicked.take();
        match intent {
            Intent::Click { when, .. } if open => {
                let again =
                    clicked.is_some_and(|(last, then)| last == cell && intent.follows(then));
                if again || self.habits.one_click_chord {
                    return Input::Chord(place);
                }
                self.clicked = Some((cell, when));
                Input::Open(place)
            }
            Intent::Chord => Input::Chord(place),
            Intent::OpenOrChord if open => Input::Chord(place),
            Intent::Click { flags: false, .. } | Intent::OpenOrChord => Input::Open(place),
            Intent::Click { flags: true, .. } | Intent::Flag => Input::Flag(place),
            Intent::Hint => Input::Hint,
        }
    }
}

#[cfg(test)]
mod tests;
