//! The quiet buttons along the top of the title.

use super::custom;
use super::level_browser::LevelBrowser;
use crate::app::screen::Open;
use crate::app::{Command, Game, ScreenContext, preferences};
use crate::draw::{Rect, Sprite, TextStyle};
use crate::sim::math::vec2;
use crate::ui::layout::GAP;
use crate::ui::{Id, Text, Ui, hud};
use crate::{art, platform};

const SIDE: f32 = 48.0;
const STEP: f32 = SIDE + GAP / 2.0;

pub fn draw<G: Game>(ui: &mut Ui, menu: Rect, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
    let toggles = draw_toggles(ui, cx);
    let viewport = ui.canvas.viewport();
    let (left, right) = match viewport.is_wide() {
        true => (toggles.right() + GAP / 2.0, menu.x),
        false => (
            viewport.safe.x + viewport.safe.right() - toggles.right(),
            toggles.x,
        ),
    };
    draw_extras(ui, Rect::new(left, toggles.y, right - left, SIDE), cx)
}

/// The game's own screens, and the way to a player's own level. They have labels if all fit.
fn draw_extras<G: Game>(ui: &mut Ui, room: Rect, cx: &ScreenContext<G>) -> Option<Command<G>> {
    let mut extras: Vec<(Id, Text, &Sprite, Option<Open<G>>)> = Vec::new();
    for (index, (label, icon, open)) in custom::on_title::<G>().enumerate() {
        let id = match index {
            0 => "extra".into(),
            _ => ("extra", index).into(),
        };
        extras.push((id, label, icon, Some(open)));
    }
    extras.extend(G::LEVEL_IMPORTER.map(|it| ("open".into(), it.open, &art::OPEN, None)));
    let mut widths = Vec::new();
    for (_, label, ..) in &extras {
        widths.push(SIDE + 10.0 + ui.canvas.text_width(label.get(), TextStyle::display(16.0)));
    }
    let has_labels = widths.iter().map(|it| it + GAP / 2.0).sum::<f32>() <= room.w;
    let mut area = room;
    let mut command = None;
    for ((id, label, icon, open), width) in extras.into_iter().zip(widths) {
        area.w = if has_labels { width } else { SIDE };
        if ui.pill_button(area, id, icon, if has_labels { label.get() } else { "" }) {
            command = match open {
                Some(open) => Some(Command::Push(open())),
                None => LevelBrowser::choose(cx),
            };
        }
        area.x += area.w + GAP / 2.0;
    }
    command
}

/// Returns their place.
fn draw_toggles<G: Game>(ui: &mut Ui, cx: &mut ScreenContext<G>) -> Rect {
    type Toggle<G> = (&'static str, &'static Sprite, fn(&mut ScreenContext<G>));
    let mut buttons: Vec<Toggle<G>> = Vec::new();
    if platform::site::has_front_page() {
        buttons.push(("front-page", &art::HOME, |_| {
            platform::site::go_to_front_page()
        }));
    }
    buttons.push(("language", &art::GLOBE, |cx| {
        preferences::toggle_language(cx.saves)
    }));
    let icon = if cx.saves.settings.muted {
        &art::MUTED
    } else {
        &art::SOUND
    };
    buttons.push(("mute", icon, |cx| {
        preferences::toggle_mute(&mut cx.saves.settings, &mut cx.feedback.toasts)
    }));
    if G::LIGHT_THEME.is_some() {
        let icon = if ui.theme.is_light {
            &art::MOON
        } else {
            &art::SUN
        };
        buttons.push(("theme", icon, |cx| {
            preferences::toggle_theme::<G>(&mut cx.saves.settings)
        }));
    }
    if platform::CAPABILITIES.has_windows {
        buttons.push(("fullscreen", &art::FULLSCREEN, |cx| {
            preferences::toggle_fullscreen(cx.window)
        }));
    }
    let viewport = ui.canvas.viewport();
    let size = vec2(STEP * buttons.len() as f32 - GAP / 2.0, SIDE);
    let corner = vec2(f32::from(!viewport.is_wide()), 0.0);
    let strip = hud::anchored(viewport.safe, corner, size);
    for (index, (id, icon, toggle)) in buttons.into_iter().enumerate() {
        let area = Rect::new(strip.x + STEP * index as f32, strip.y, SIDE, SIDE);
        if ui.icon_button(area, id, icon) {
            toggle(cx);
        }
    }
    strip
}
