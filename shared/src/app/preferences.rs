//! The settings that take more than a value: language, theme, mute, fullscreen and keys.

use super::saves::Saves;
use super::window_state::WindowState;
use super::{Game, strings};
use crate::i18n::Language;
use crate::input::{Action, Bindings, KeyCode};
use crate::platform;
use crate::store::{Binding, Settings};
use crate::ui::{Theme, Toasts};

/// The one action that every game has.
pub static PAUSE: Action = Action::new("pause", strings::PAUSE, &[KeyCode::P]);

pub fn apply_language(saves: &Saves) {
    choose_language(saves.language_override, &saves.settings);
}

/// The command line's, or else the player's on the site or in the game, or else the system's.
pub fn choose_language(asked: Option<Language>, settings: &Settings) {
    asked
        .or_else(|| Language::from_tag(&platform::site::language()))
        .or(Language::from_tag(&settings.language))
        .or_else(|| Language::from_tag(&platform::language()))
        .unwrap_or(Language::English)
        .make_current();
}

pub fn toggle_language(saves: &mut Saves) {
    let language = Language::current().other();
    saves.language_override = None;
    saves.settings.language = language.code().into();
    platform::site::set_language(language.code());
    apply_language(saves);
}

pub fn theme<G: Game>(settings: &Settings) -> &'static Theme {
    let is_wanted = |_: &_| match settings.theme.as_str() {
        "light" => true,
        "dark" => false,
        _ => !platform::prefers_dark(),
    };
    G::LIGHT_THEME.filter(is_wanted).unwrap_or(&G::THEME)
}

pub fn toggle_theme<G: Game>(settings: &mut Settings) {
    let is_light = theme::<G>(settings).is_light;
    settings.theme = if is_light { "dark" } else { "light" }.into();
}

pub fn toggle_mute(settings: &mut Settings, toasts: &mut Toasts) {
    settings.muted ^= true;
    let text = if settings.muted {
        strings::SOUND_OFF
    } else {
        strings::SOUND_ON
    };
    toasts.inform(text.get().into());
}

pub fn toggle_fullscreen(window: &WindowState) {
    if !window.is_offscreen {
        platform::set_fullscreen(!window.is_fullscreen);
    }
}

pub fn load_bindings<G: Game>(settings: &Settings) -> Bindings {
    let mut bindings = Bindings::new(G::ACTIONS.iter().copied().chain([&PAUSE]));
    for binding in &settings.bindings {
        bindings.restore(&binding.action, &binding.keys);
    }
    if settings.keys_by_position != Some(true) {
        bindings.move_to_positions(&platform::layout_of_version_1_keys());
    }
    bindings
}

pub fn store_bindings(bindings: &Bindings, settings: &mut Settings) {
    let binding = |(action, keys): (&str, Vec<&str>)| Binding {
        action: action.into(),
        keys: keys.into_iter().map(Into::into).collect(),
    };
    let changes: Vec<_> = bindings.changes().map(binding).collect();
    if changes != settings.bindings {
        settings.bindings = changes;
        settings.keys_by_position = Some(true);
    }
}
