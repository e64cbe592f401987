//! Turns mouse, touch and keys into queued moves, and into panning and zooming.

mod slide;

use super::camera::Camera;
use super::controls::{DOWN, FLAG, LEFT, OPEN, RIGHT, UP, ZOOM_IN, ZOOM_OUT};
use super::move_queue::{Intent, MoveQueue};
use super::overview::Overview;
use crate::board::{Cell, Grid};
use crate::rules::{Cover, Input, Minesweeper};
use shared::input::{Action, Gesture, Gestures, MouseButton, Phase, Signal};
use shared::sim::math::{Vec2, pow};
use slide::Slide;

/// In a longer frame than this, a finger may have lifted with its event still to come.
const MAX_TRUSTED_DT: f32 = 0.05;
/// A held button pans once it has left its cell and come this far.
const DRAG_DISTANCE: f32 = 12.0;
const ZOOM_STEP: f32 = 1.2;

/// The player's settings, and whether their moves count just now.
#[derive(Clone, Copy, Default)]
pub struct InputSettings {
    pub can_move: bool,
    /// Tap and long press are swapped.
    pub flagging: bool,
    pub long_press: f32,
    pub one_click_chord: bool,
    pub question_marks: bool,
}

#[derive(Clone, Copy)]
struct Press {
    cell: Cell,
    chords: bool,
}

#[derive(Clone, Copy)]
struct Drag {
    /// Where it began, or has panned to.
    from: Vec2,
    is_panning: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Pointer {
    Mouse,
    Finger(u64),
}

#[derive(Default)]
pub struct PlayerController {
    pub settings: InputSettings,
    /// The keyboard's cell, which follows the mouse too.
    pub cursor: Cell,
    pub using_keys: bool,
    pub mouse: Option<Vec2>,
    pub overview: Option<Overview>,
    /// The one that went down on the overview, and moves the view until it lifts.
    steering: Option<Pointer>,
    moves: MoveQueue,
    /// The time of the latest signal, or of the frame's end if there was none.
    clock: f64,
    /// How much earlier it may have been, since mouse events have no timestamp.
    time_error: f64,
    /// Buttons that are down, in order.
    buttons: Vec<MouseButton>,
    press: Option<Press>,
    drag: Option<Drag>,
    gestures: Gestures,
    slide: Option<Slide>,
}

impl PlayerController {
    pub fn reset(&mut self, grid: Grid) {
        let cursor = grid.cell(grid.width / 2, grid.height / 2);
        *self = Self {
            cursor,
            using_keys: self.using_keys,
            ..Self::default()
        };
    }

    /// Handles a frame's signals, each with its time. The frame lasted `dt` and ended at `now`.
    /// Returns whether a long press has fired.
    pub fn handle_signals(
        &mut self,
        signals: impl Iterator<Item = (Signal, f64)>,
        now: f64,
        dt: f32,
        game: &Minesweeper,
        camera: &mut Camera,
    ) -> bool {
        let excess = f64::from((dt - MAX_TRUSTED_DT).max(0.0));
        let mut has_fired = false;
        for (signal, time) in signals {
            // A finger's move has no timestamp, and using the frame's would lengthen a press.
            if !matches!(signal, Signal::Finger(_, Phase::Move | Phase::Cancel, _)) {
                has_fired |= self.advance_clock(time, game, camera);
            }
            self.time_error = if matches!(signal, Signal::Mouse(..)) {
                excess
            } else {
                0.0
            };
            if !self.steer(signal, camera) {
                self.handle_signal(signal, time, game, camera);
            }
        }
        has_fired | self.advance_clock((now - excess).max(self.clock), game, camera)
    }

    /// Returns whether the signal was for the overview.
    fn steer(&mut self, signal: Signal, camera: &mut Camera) -> bool {
        let (pointer, phase, position) = match signal {
            Signal::Mouse(MouseButton::Left, phase, position) => (Pointer::Mouse, phase, position),
            Signal::Finger(id, phase, position) => (Pointer::Finger(id), phase, position),
            _ => return false,
        };
        if phase == Phase::Down {
            let is_on_it = self.overview.is_some_and(|it| it.plate.contains(position));
            self.steering = is_on_it.then_some(pointer);
            if is_on_it {
                // The cell under another finger is about to move away.
                self.gestures = Gestures::default();
            }
        }
        if self.steering != Some(pointer) {
            return false;
        }
        match (phase, self.overview) {
            (Phase::Down | Phase::Move, Some(overview)) => overview.steer(position, camera),
            _ => self.steering = None,
        }
        true
    }

    fn handle_signal(
        &mut self,
        signal: Signal,
        time: f64,
        game: &Minesweeper,
        camera: &mut Camera,
    ) {
        match signal {
            Signal::Press(action) => self.on_key(action, false, game, camera),
            Signal::Repeat(action) => self.on_key(action, true, game, camera),
            Signal::Mouse(_, Phase::Move, position) => self.on_mouse_move(position, camera),
            Signal::Mouse(button, Phase::Down, position) => {
                self.on_mouse_down(button, position, camera)
            }
            Signal::Mouse(button, _, position) => self.on_mouse_up(button, position, camera),
            Signal::Wheel(notches, position) => {
                camera.zoom(position, pow(ZOOM_STEP, notches.clamp(-3.0, 3.0)))
            }
            Signal::Finger(id, phase, position) => {
                self.on_finger(id, phase, position, time, camera)
            }
            Signal::Interrupted => {
                self.press = None;
                self.drag = None;
                self.gestures = Gestures::default();
                self.slide = None;
                self.steering = None;
                self.buttons.clear();
            }
            _ => {}
        }
    }

    fn on_finger(&mut self, id: u64, phase: Phase, position: Vec2, time: f64, camera: &mut Camera) {
        self.mouse = None;
        self.using_keys = false;
        let gesture = self.gestures.finger(id, phase, position);
        let mut slide = self.slide.take().filter(|_| !camera.can_pan());
        if let Some(slide) = &mut slide {
            slide.follow(position, time, camera.cell_size());
        }
        let flags = self.settings.flagging;
        match gesture {
            Some(Gesture::Tap(landed)) => self.click(flags, camera.cell_at(landed)),
            Some(Gesture::Move { from, to, zoom }) => camera.drag(from, to, zoom),
            _ if phase == Phase::Up && slide.is_some_and(|slide| slide.is_armed(time)) => {
                self.click(flags, camera.cell_at(position))
            }
            _ => {}
        }
        // Only a lone finger rests, so a second one ends the slide.
        let is_on_a_cell = self.gestures.resting().is_some() && camera.cell_at(position).is_some();
        self.slide = match phase {
            Phase::Down if is_on_a_cell => Some(Slide::new(position)),
            Phase::Move => slide,
            _ => None,
        };
    }

    /// The covered cell that a sliding finger would open, or flag, by lifting now.
    pub fn slid_to(&self, game: &Minesweeper, camera: &Camera) -> Option<Cell> {
        let slide = self.slide.filter(|slide| slide.is_armed(self.clock))?;
        let is_hidden =
            |&cell: &Cell| self.settings.can_move && game.field.cover(cell) == Cover::Hidden;
        camera.cell_at(slide.pressed()?).filter(is_hidden)
    }

    /// Returns whether a long press has just fired. The clock can go back, for a late signal.
    fn advance_clock(&mut self, time: f64, game: &Minesweeper, camera: &Camera) -> bool {
        let dt = (time - std::mem::replace(&mut self.clock, time)) as f32;
        let held = self.long_press(game, camera);
        // A number has no long press, so a slow tap on it is still a tap.
        let long = if held.is_some() {
            self.settings.long_press
        } else {
            f32::MAX
        };
        let fired = self.gestures.wait(dt, long).is_some();
        if let Some((cell, _)) = held.filter(|_| fired) {
            self.slide = None;
            let opens = self.settings.flagging && game.field.cover(cell) == Cover::Hidden;
            self.enqueue(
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

    /// The covered cell under a resting finger, and the long press's progress from 0 to 1.
    pub fn long_press(&self, game: &Minesweeper, camera: &Camera) -> Option<(Cell, f32)> {
        let (position, held_time) = self.gestures.resting().filter(|_| self.settings.can_move)?;
        let cell = camera
            .cell_at(position)
            .filter(|&cell| game.field.cover(cell) != Cover::Open)?;
        Some((cell, held_time / self.settings.long_press))
    }

    /// The cell that is held down, and whether its neighbours are too.
    pub fn pressed_cell(&self, game: &Minesweeper, camera: &Camera) -> Option<(Cell, bool)> {
        let under = |point: Option<Vec2>| camera.cell_at(point?);
        let by_mouse = self
            .press
            .filter(|press| under(self.mouse) == Some(press.cell));
        let resting = self.gestures.resting().map(|finger| finger.0);
        let by_finger = || under(resting.or(self.slide.and_then(Slide::pressed)));
        let cell = by_mouse
            .map(|press| press.cell)
            .or_else(by_finger)
            .filter(|_| self.settings.can_move)?;
        let open = game.field.cover(cell) == Cover::Open;
        Some((cell, open || by_mouse.is_some_and(|press| press.chords)))
    }

    pub fn is_busy(&self) -> bool {
        !self.moves.is_empty() || self.gestures.resting().is_some() || self.slide.is_some()
    }

    pub fn request_hint(&mut self) {
        self.enqueue(Intent::Hint, Some(self.cursor));
    }

    fn enqueue(&mut self, intent: Intent, cell: Option<Cell>) {
        if let Some(cell) = cell
            && self.settings.can_move
        {
            self.moves.push(intent, cell);
        }
    }

    fn click(&mut self, flags: bool, cell: Option<Cell>) {
        self.enqueue(
            Intent::Click {
                flags,
                time: self.clock,
                time_error: self.time_error,
            },
            cell,
        );
    }

    fn on_key(&mut self, action: &Action, repeat: bool, game: &Minesweeper, camera: &mut Camera) {
        let steps = [
            (&UP, Vec2::NEG_Y),
            (&DOWN, Vec2::Y),
            (&LEFT, Vec2::NEG_X),
            (&RIGHT, Vec2::X),
        ];
        if let Some(&(_, step)) = steps.iter().find(|step| step.0 == action) {
            self.cursor = camera.step_from(self.cursor, step);
            self.using_keys = true;
            camera.scroll_to(self.cursor);
        } else if action == &ZOOM_IN || action == &ZOOM_OUT {
            let around = if self.using_keys {
                camera.center_of(self.cursor)
            } else {
                camera.visible_rect().center()
            };
            camera.zoom(
                around,
                if action == &ZOOM_IN {
                    ZOOM_STEP
                } else {
                    1.0 / ZOOM_STEP
                },
            );
        } else if (action == &OPEN || action == &FLAG) && !repeat {
            // The first press only shows a cursor that the player could not see.
            let pointed =
                self.mouse.and_then(|position| camera.cell_at(position)) == Some(self.cursor);
            if std::mem::replace(&mut self.using_keys, true) || pointed || game.field.opened == 0 {
                self.enqueue(
                    if action == &OPEN {
                        Intent::OpenOrChord
                    } else {
                        Intent::Flag
                    },
                    Some(self.cursor),
                );
            }
            camera.scroll_to(self.cursor);
        }
    }

    fn on_mouse_move(&mut self, position: Vec2, camera: &mut Camera) {
        let under = camera.cell_at(position);
        self.mouse = Some(position);
        if let Some(cell) = under {
            self.cursor = cell;
            self.using_keys = false;
            if let Some(press) = self.press.as_mut().filter(|_| !camera.can_pan()) {
                press.cell = cell;
            }
        }
        let Some(Drag { from, is_panning }) = self.drag.filter(|_| camera.can_pan()) else {
            return;
        };
        let slid_off = self.press.is_none_or(|press| Some(press.cell) != under);
        if is_panning || (slid_off && from.distance(position) > DRAG_DISTANCE) {
            camera.drag(from, position, 1.0);
            self.drag = Some(Drag {
                from: position,
                is_panning: true,
            });
            self.press = None;
        }
    }

    fn on_mouse_down(&mut self, button: MouseButton, position: Vec2, camera: &Camera) {
        self.buttons.retain(|&held| held != button);
        self.buttons.push(button);
        self.mouse = Some(position);
        self.using_keys = false;
        let cell = camera.cell_at(position);
        let alone = self.buttons.len() == 1;
        if button == MouseButton::Right && alone {
            return self.enqueue(Intent::Flag, cell);
        }
        let chords = button == MouseButton::Middle || !alone;
        self.press = cell.map(|cell| Press { cell, chords });
        self.drag = alone.then_some(Drag {
            from: position,
            is_panning: false,
        });
    }

    fn on_mouse_up(&mut self, button: MouseButton, position: Vec2, camera: &Camera) {
        self.buttons.retain(|&held| held != button);
        self.drag = None;
        let cell = camera.cell_at(position);
        let counts = |press: &Press| !camera.can_pan() || cell == Some(press.cell);
        match self.press.take().filter(counts) {
            Some(Press { chords: true, .. }) => self.enqueue(Intent::Chord, cell),
            Some(_) => self.click(false, cell),
            None => {}
        }
    }

    pub fn next_move(&mut self, game: &Minesweeper) -> Input {
        if let Some(start) = game.required_first_cell()
            && !self.moves.is_empty()
        {
            self.cursor = start;
        }
        let InputSettings {
            one_click_chord,
            question_marks,
            ..
        } = self.settings;
        self.moves.pop(game, one_click_chord, question_marks)
    }
}

#[cfg(test)]
mod tests;
