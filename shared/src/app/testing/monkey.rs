//! Random keys, clicks and touches.

use super::offscreen::Offscreen;
use crate::app::Game;
use crate::input::{Event, Key, KeyCode, MouseButton, PadButton, Phase, Pointer};
use crate::sim::Random;
use crate::sim::math::{Vec2, vec2};

pub struct Monkey {
    pub random: Random,
}

impl Monkey {
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.below(choices.len() as u32) as usize]
    }

    /// In pixels, and sometimes outside the window.
    fn anywhere<G: Game>(&mut self, game: &Offscreen<G>) -> Vec2 {
        let share = vec2(
            self.random.between(-0.1, 1.1),
            self.random.between(-0.1, 1.1),
        );
        share * game.viewport.pixels()
    }

    pub fn play<G: Game>(&mut self, game: &Offscreen<G>) -> Event {
        use {MouseButton::*, Phase::*};
        let at = self.anywhere(game);
        let push = self.random.within_cube();
        let phase = self.pick(&[Down, Down, Move, Move, Move, Up, Up, Cancel]);
        match self.random.below(20) {
            0..4 => {
                let pointer = Pointer::Mouse(self.pick(&[Left, Left, Right, Middle]));
                Event::Pointer { pointer, phase, at }
            }
            4..8 => {
                let pointer = Pointer::Finger(self.random.below(3).into());
                Event::Pointer { pointer, phase, at }
            }
            8 => Event::Wheel {
                at,
                notches: push.x * 5.0,
            },
            9 => Event::Look(push.truncate() * 200.0),
            10 => Event::Sticks([push.truncate(), vec2(push.z, push.x)].map(|stick| stick * 0.7)),
            _ => {
                // Those that restart the run would leave none to play.
                let is_plain = |action| G::SHORTCUTS.iter().all(|shortcut| shortcut.0 != action);
                let actions = G::ACTIONS.iter().filter(|action| is_plain(**action));
                let keys: Vec<_> = actions.flat_map(|action| action.defaults()).collect();
                let keys = [keys, vec![Key::Board(KeyCode::Unknown)]].concat();
                let key = self.pick(&keys);
                let repeat = self.random.chance(0.1);
                match (key, self.random.chance(0.5)) {
                    (Key::Board(key), true) => Event::KeyDown { key, repeat },
                    (Key::Board(key), false) => Event::KeyUp(key),
                    (Key::Mouse(button), _) => Event::Pointer {
                        pointer: Pointer::Mouse(button),
                        phase,
                        at,
                    },
                    (Key::Pad(button), true) => Event::PadDown { button, repeat },
                    (Key::Pad(button), false) => Event::PadUp(button),
                }
            }
        }
    }

    pub fn any_key(&mut self) -> Event {
        use KeyCode::*;
        let key = self.pick(&[
            Escape,
            Back,
            P,
            M,
            R,
            T,
            Key1,
            Key3,
            GraveAccent,
            Tab,
            Enter,
        ]);
        Event::KeyDown { key, repeat: false }
    }

    pub fn work_the_menu<G: Game>(&mut self, game: &Offscreen<G>) -> Vec<Event> {
        let widgets: Vec<_> = game
            .app
            .shell
            .screens
            .menu
            .widgets()
            .map(|widget| widget.1)
            .collect();
        match self.random.below(10) {
            0 => vec![self.any_key()],
            1 => vec![Event::Typed(self.pick(&['a', 'Z', ':', '雷', '\0']))],
            2 => {
                let button = self.pick(&[
                    PadButton::A,
                    PadButton::B,
                    PadButton::Down,
                    PadButton::Right,
                ]);
                vec![
                    Event::PadDown {
                        button,
                        repeat: false,
                    },
                    Event::PadUp(button),
                ]
            }
            _ if widgets.is_empty() => Vec::new(),
            _ => {
                let area = self.pick(&widgets);
                let share = self.random.between(0.0, 1.0);
                let at = (area.point() + area.size() * share) * game.viewport.pixels_per_unit;
                let pointer = self.pick(&[Pointer::Mouse(MouseButton::Left), Pointer::Finger(9)]);
                [Phase::Down, Phase::Up]
                    .map(|phase| Event::Pointer { pointer, phase, at })
                    .into()
            }
        }
    }
}
