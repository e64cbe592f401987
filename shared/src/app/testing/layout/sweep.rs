//! Draws one moment of a game on every screen, for every device, and notes what is wrong.

use super::faults::Picture;
use crate::app::Game;
use crate::app::testing::Offscreen;
use crate::app::testing::veteran;
use crate::draw::{Mark, MarkKind, Rect, Viewport};
use crate::input::{Event, KeyCode, PadButton};
use crate::sim::math::vec2;
use crate::store::Settings;
use std::collections::BTreeMap;

/// Width and height, and the left, top, right and bottom that a notch takes.
const SCREENS: [([f32; 2], [f32; 4]); 9] = [
    ([320.0, 568.0], [0.0; 4]),
    ([360.0, 640.0], [0.0; 4]),
    ([390.0, 844.0], [0.0; 4]),
    ([390.0, 844.0], [0.0, 47.0, 0.0, 34.0]),
    ([640.0, 360.0], [0.0; 4]),
    ([844.0, 390.0], [0.0; 4]),
    ([844.0, 390.0], [47.0, 0.0, 47.0, 21.0]),
    ([720.0, 480.0], [0.0; 4]),
    ([1280.0, 720.0], [0.0; 4]),
];
/// Long enough for every camera and entrance to come to rest.
const SETTLE_SECONDS: f32 = 10.0;

#[derive(Clone, Copy, Debug)]
enum Device {
    Keys,
    Pad,
    Touch { size: u32, left_handed: bool },
}

pub struct Sweep<G: Game> {
    pub figures: fn(&G, &G::Rules) -> Vec<Rect>,
    /// By their pattern, with the first place where each was found.
    pub faults: BTreeMap<String, String>,
}

/// The same for all texts that differ only in their numbers.
pub fn pattern(text: &str) -> String {
    text.replace(|it: char| it.is_ascii_digit() || it == ',', "")
}

/// Those of the last frame that lie over the game's world.
pub fn marks<G: Game>(game: &Offscreen<G>) -> &[Mark] {
    let marks = game.devices.canvas.marks.as_deref().unwrap_or_default();
    let mut layers = marks.rsplit(|mark| mark.kind == MarkKind::Backdrop);
    layers.next().unwrap_or_default()
}

pub fn texts<G: Game>(game: &Offscreen<G>) -> impl Iterator<Item = &str> {
    marks(game).iter().filter_map(|mark| match &mark.kind {
        MarkKind::Text(text, _) => Some(text.as_str()),
        _ => None,
    })
}

pub fn widgets<G: Game>(game: &Offscreen<G>) -> Vec<(String, Rect)> {
    let widgets = game.app.shell.screens.menu.widgets();
    widgets.map(|(id, area)| (id.to_string(), area)).collect()
}

/// Draws the moment again, at rest.
pub fn settle<G: Game>(game: &mut Offscreen<G>, viewport: Viewport) {
    let age = std::mem::replace(&mut game.app.shell.screens.age, SETTLE_SECONDS);
    (game.app).redraw(viewport, SETTLE_SECONDS, &mut game.devices.canvas);
    game.devices.canvas.flush();
    game.app.shell.screens.age = age;
}

impl<G: Game> Sweep<G> {
    pub fn check(&mut self, game: &mut Offscreen<G>, state: &str) {
        let settings = game.app.shell.saves.settings.clone();
        let toast = game.app.shell.feedback.toasts.showing().map(String::from);
        // A menu is the same at every size of the touch controls.
        let sizes = if game.app.shell.needs().has_hud {
            Settings::TOUCH_SIZE
        } else {
            100..=100
        };
        let touch = |size| [false, true].map(|left_handed| Device::Touch { size, left_handed });
        for device in sizes
            .step_by(10)
            .flat_map(touch)
            .chain([Device::Pad, Device::Keys])
        {
            take_up(game, device);
            for (size, notch) in SCREENS {
                if let Some(toast) = &toast {
                    game.app.shell.feedback.toasts.hold(toast.clone());
                }
                settle(game, Viewport::new(vec2(size[0], size[1]), 1.0, notch));
                for fault in self.faults_of_the_frame(game) {
                    let screen = game.app.shell.screens.top().name();
                    let place = || format!("{fault}: {state}, {size:?} {notch:?}, {device:?}");
                    let kind = format!("{screen} {}", pattern(&fault));
                    self.faults.entry(kind).or_insert_with(place);
                }
            }
        }
        game.app.shell.saves.settings = settings;
        settle(game, game.viewport);
    }

    fn faults_of_the_frame(&self, game: &Offscreen<G>) -> Vec<String> {
        let shell = &game.app.shell;
        let mut touch_controls = Vec::new();
        let mut figures = Vec::new();
        if shell.screens.top().name() == "play" {
            touch_controls.extend(shell.controls.touch_areas());
            figures = (self.figures)(&shell.view, shell.session.playing.rules());
        }
        let picture = Picture {
            safe: shell.window.viewport.safe,
            marks: marks(game),
            widgets: &widgets(game),
            touch_controls: &touch_controls,
            figures: &figures,
        };
        let mut faults = picture.faults();
        if !veteran::shows_every_record(texts(game)) {
            faults.push("a record is left out".into());
        }
        faults
    }
}

fn take_up<G: Game>(game: &mut Offscreen<G>, device: Device) {
    let shell = &mut game.app.shell;
    match device {
        Device::Keys => shell.controls.notice_device(&Event::KeyDown {
            key: KeyCode::Unknown,
            repeat: false,
        }),
        Device::Pad => shell.controls.notice_device(&Event::PadDown {
            button: PadButton::A,
            repeat: false,
        }),
        Device::Touch { size, left_handed } => {
            shell.saves.settings.touch_size = size;
            shell.saves.settings.left_handed = left_handed;
            game.use_touch();
        }
    }
}
