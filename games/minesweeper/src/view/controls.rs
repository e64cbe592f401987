//! The keys, the touch toggle and the game's own settings.

use super::{art, strings};
use crate::rules::modes;
use shared::app::{Setting, Shortcut};
use shared::input::{Action, KeyCode, PadButton as Pad, Side, TouchControl};

pub static UP: Action =
    Action::new("up", strings::UP, &[KeyCode::Up]).or_pad(&[Pad::Up, Pad::StickUp]);
pub static DOWN: Action =
    Action::new("down", strings::DOWN, &[KeyCode::Down]).or_pad(&[Pad::Down, Pad::StickDown]);
pub static LEFT: Action =
    Action::new("left", strings::LEFT, &[KeyCode::Left]).or_pad(&[Pad::Left, Pad::StickLeft]);
pub static RIGHT: Action =
    Action::new("right", strings::RIGHT, &[KeyCode::Right]).or_pad(&[Pad::Right, Pad::StickRight]);
pub static OPEN: Action =
    Action::new("open", strings::OPEN, &[KeyCode::Space, KeyCode::Enter]).or_pad(&[Pad::A]);
pub static FLAG: Action =
    Action::new("flag", strings::FLAG, &[KeyCode::F]).or_pad(&[Pad::X, Pad::B]);
pub static HINT: Action = Action::new("hint", strings::HINT, &[KeyCode::H]).or_pad(&[Pad::Y]);
pub static HINT_BACK: Action =
    Action::new("hint-back", strings::hints::STEP_BACK, &[KeyCode::G]).or_pad(&[Pad::LeftTrigger]);
pub static ZOOM_IN: Action =
    Action::new("zoom-in", strings::ZOOM_IN, &[KeyCode::Equal]).or_pad(&[Pad::RightBumper]);
pub static ZOOM_OUT: Action =
    Action::new("zoom-out", strings::ZOOM_OUT, &[KeyCode::Minus]).or_pad(&[Pad::LeftBumper]);
static RESTART: Action = Action::new("restart", strings::RESTART, &[KeyCode::R]);
static BEGINNER: Action = Action::new("beginner", modes::BEGINNER.name, &[KeyCode::Key1]);
static INTERMEDIATE: Action =
    Action::new("intermediate", modes::INTERMEDIATE.name, &[KeyCode::Key2]);
static EXPERT: Action = Action::new("expert", modes::EXPERT.name, &[KeyCode::Key3]);
static THEME: Action = Action::new("theme", strings::THEME, &[KeyCode::T]);
/// While it is on, a tap flags and a long press opens.
pub static FLAGGING: Action = Action::new("flagging", strings::FLAG, &[]);

pub static ACTIONS: &[&Action] = &[
    &UP,
    &DOWN,
    &LEFT,
    &RIGHT,
    &OPEN,
    &FLAG,
    &HINT,
    &HINT_BACK,
    &ZOOM_IN,
    &ZOOM_OUT,
    &RESTART,
    &BEGINNER,
    &INTERMEDIATE,
    &EXPERT,
    &THEME,
];
pub static SHORTCUTS: &[(&Action, Shortcut)] = &[
    (&RESTART, Shortcut::Restart),
    (&BEGINNER, Shortcut::Mode(0)),
    (&INTERMEDIATE, Shortcut::Mode(1)),
    (&EXPERT, Shortcut::Mode(2)),
    (&THEME, Shortcut::Theme),
];
pub static TOUCH: &[TouchControl] =
    &[TouchControl::toggle(&FLAGGING, [&art::SPADE, &art::FLAG]).at(Side::Right, 46.0, 44.0)];

/// In milliseconds.
pub static LONG_PRESS: Setting =
    Setting::new("long-press", strings::LONG_PRESS, 350, 150..=1000, 50);
pub static BUZZ: Setting = Setting::switch("buzz", strings::BUZZ, true);
pub static ONE_CLICK_CHORD: Setting =
    Setting::switch("one-click-chord", strings::ONE_CLICK_CHORD, false);
pub static QUESTION_MARKS: Setting =
    Setting::switch("question-marks", strings::QUESTION_MARKS, false);
pub static DIM_SATISFIED: Setting = Setting::switch("dim-satisfied", strings::DIM_SATISFIED, false);
pub static SETTINGS: &[&Setting] = &[
    &LONG_PRESS,
    &BUZZ,
    &ONE_CLICK_CHORD,
    &QUESTION_MARKS,
    &DIM_SATISFIED,
];
