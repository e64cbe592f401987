//! What the app itself lays over a run, and the room that this leaves for the game's HUD.

use crate::draw::{Rect, centered};
use crate::input::Controls;
use crate::sim::math::vec2;
use crate::ui::{HudLayout, hud};

/// With `--debug`, beside the pause button.
pub fn console_button(safe: Rect) -> Rect {
    hud::pause_button(safe).offset(vec2(-52.0, 0.0))
}

/// At the foot of the screen, or where the touch controls leave room.
pub fn daily_tag(safe: Rect, controls: &Controls) -> Rect {
    let center = vec2(safe.center().x, safe.bottom() - hud::DAILY_TAG_HEIGHT / 2.0);
    let foot = centered(center, vec2(176.0, 20.0));
    if controls.touch_slots().any(|slot| slot.overlaps(&foot)) {
        HudLayout::new(safe, controls.touch_slots()).place(foot)
    } else {
        foot
    }
}

/// `covered` is what a replay's controls or docked results take, in place of the touch controls.
pub fn for_the_game(
    safe: Rect,
    controls: &Controls,
    covered: Option<Rect>,
    is_daily: bool,
) -> HudLayout {
    match covered {
        Some(covered) => HudLayout::new(safe, [covered].into_iter()),
        None => {
            let tag = is_daily.then(|| daily_tag(safe, controls));
            HudLayout::new(safe, controls.touch_slots().chain(tag))
        }
    }
}
