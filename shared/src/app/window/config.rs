//! How the window is opened.

use crate::app::Game;
use crate::platform;
use crate::sim::Rules;
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::conf;

pub fn config<G: Game>((width, height): (u32, u32), sample_count: i32) -> Conf {
    let mut icon = conf::Icon {
        small: [0; _],
        medium: [0; _],
        big: [0; _],
    };
    G::ICON.to_icon(16, &mut icon.small);
    G::ICON.to_icon(32, &mut icon.medium);
    G::ICON.to_icon(64, &mut icon.big);
    // Made only once, so that the compiler can see that miniquad's own icon is not needed.
    let defaults = Conf::default();
    let miniquad_conf = conf::Conf {
        window_title: G::TITLE.english().into(),
        window_width: width as i32,
        window_height: height as i32,
        high_dpi: true,
        sample_count,
        icon: Some(icon),
        platform: conf::Platform {
            blocking_event_loop: platform::CAPABILITIES.blocking_event_loop,
            linux_wm_class: G::Rules::GAME,
            ..Default::default()
        },
        ..defaults.miniquad_conf
    };
    let update_on = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        ..Default::default()
    };
    Conf {
        miniquad_conf,
        update_on: platform::CAPABILITIES
            .input_asks_for_frames
            .then_some(update_on),
        ..defaults
    }
}
