//! The pocket: its slot in the HUD, and the face of its touch button.

use crate::rules::{DorayakiDash, Item};
use crate::view::controls::POCKET;
use crate::view::theme::{GOLD, THEME};
use crate::view::{art, controls, strings};
use shared::app::Frame;
use shared::draw::{Align, Canvas, Rect, Sprite, TextStyle, WHITE};
use shared::sim::TICK_RATE;
use shared::sim::math::{sin, vec2};
use shared::ui::hud;

/// It shows what is in the pocket, or what would go in.
pub fn icon(game: &DorayakiDash) -> Option<&'static Sprite> {
    let gadget = controls::pocket_gadget(game)?;
    let [outside, inside] = match gadget.item {
        Item::BigLight => [&art::POCKET_PLUS, &art::POCKETED_PLUS],
        Item::SmallLight => [&art::POCKET_MINUS, &art::POCKETED_MINUS],
        Item::Copter => [&art::POCKET_COPTER, &art::POCKETED_COPTER],
        Item::Cannon | Item::Bell => return None,
    };
    Some(game.hero.pocket.map_or(outside, |_| inside))
}

/// A touch screen has the button, and needs the slot only for the stopped time.
pub fn has_slot(game: &DorayakiDash, frame: &Frame) -> bool {
    let is_full = game.hero.pocket.is_some();
    controls::pocket_gadget(game).is_some() && (is_full || !frame.controls.is_touch())
}

pub fn draw(game: &DorayakiDash, frame: &Frame, area: Rect, canvas: &mut Canvas) {
    hud::plate(canvas, area, &THEME);
    let stopped = game.hero.pocket.map(|it| it.ticks_left.div_ceil(TICK_RATE));
    let pulse = match stopped.is_some() || frame.reduced_motion {
        true => 1.0,
        false => 0.6 + 0.4 * sin(5.0 * frame.time),
    };
    let rim = if stopped.is_some() { GOLD } else { WHITE };
    canvas.round_outline(area, 14.0, 2.0, rim.with_alpha(pulse));
    let y = area.center().y;
    if let Some(icon) = icon(game) {
        canvas.icon(icon, vec2(area.x + 22.0, y), 30.0);
    }
    let mut right = area.right() - 9.0;
    if !frame.controls.is_touch() {
        let key = frame.controls.key_name(&POCKET);
        right -= hud::key_cap_width(canvas, key);
        hud::key_cap(canvas, key, vec2(right, y), &THEME);
    }
    let (text, color) = match stopped {
        Some(seconds) => (strings::POCKETED.with(seconds), GOLD),
        None => (strings::PUT_AWAY.get().into(), WHITE),
    };
    let style = TextStyle::display(15.0).align(Align::Left).color(color);
    canvas.text(
        &text,
        vec2(area.x + 43.0, y),
        style.fit(right - area.x - 48.0),
    );
}
