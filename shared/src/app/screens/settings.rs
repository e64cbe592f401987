//! The settings, a tab at a time.

use super::file_list::FileKind;
use super::keyboard::{Field, Keyboard};
use super::parts;
use super::rebinding::{KeyList, listed_actions};
use crate::app::{
    Command, Game, Needs, Screen, ScreenContext, ScreenEvent, Setting, compat, player_files,
    preferences, strings,
};
use crate::draw::{Rect, TextStyle, Viewport};
use crate::sim::math::vec2;
use crate::store::Settings;
use crate::ui::layout::{cut_bottom, cut_top, halves};
use crate::ui::{Button, Text, Ui};
use crate::{art, platform};

#[derive(Default)]
pub struct SettingsScreen {
    tab: Tab,
    keys: KeyList,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    General,
    Keys,
    Touch,
    Game,
    Online,
    Data,
}

impl Tab {
    fn all<G: Game>() -> Vec<Self> {
        let mut tabs = vec![
            Self::General,
            Self::Keys,
            Self::Touch,
            Self::Game,
            Self::Online,
            Self::Data,
        ];
        tabs.retain(|&tab| tab != Self::Game || !compat::settings::<G>().is_empty());
        tabs
    }

    fn label(self, on_pad: bool) -> Text {
        match self {
            Self::General => strings::GENERAL,
            Self::Keys if on_pad => strings::PAD,
            Self::Keys => strings::KEYS,
            Self::Touch => strings::TOUCH,
            Self::Game => strings::GAME,
            Self::Online => strings::ONLINE,
            Self::Data => strings::DATA,
        }
    }

    fn rows<G: Game>(self, cx: &ScreenContext<G>) -> usize {
        match self {
            Self::General => general_rows::<G>(),
            Self::Keys => listed_actions(cx).len() + 1,
            Self::Game => compat::settings::<G>().len(),
            Self::Touch | Self::Online | Self::Data => 3,
        }
    }
}

impl SettingsScreen {
    /// The one that opens it.
    pub fn button() -> Button<'static> {
        Button::new("settings", strings::SETTINGS.get()).icon(&art::GEAR)
    }
}

impl<G: Game> Screen<G> for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn needs(&self, _: &Viewport) -> Needs {
        Needs {
            previews_touch: true,
            wants_export: self.tab == Tab::Data,
            ..Needs::MENU
        }
    }

    fn handle(&mut self, event: ScreenEvent, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let is_captured =
            matches!(event, ScreenEvent::Input(event) if self.keys.capture(event, cx));
        is_captured.then_some(Command::Stay)
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let width = if ui.canvas.viewport().is_wide() {
            660.0
        } else {
            380.0
        };
        let height = |rows: usize| 134.0 + 58.0 * rows.div_ceil(Ui::columns(width, rows)) as f32;
        // The panel's top stays where it is, so that the tabs do not move under the pointer.
        let max_rows = Tab::Keys.rows(cx).max(Tab::General.rows(cx));
        let tallest = ui.middle(vec2(width, height(max_rows)));
        if self.tab == Tab::Touch {
            parts::touch_controls(ui, cx);
        }
        let mut area = ui.panel_at(Rect {
            h: height(self.tab.rows(cx)).min(tallest.h),
            ..tallest
        });
        let mut command = ui
            .header(&mut area, strings::SETTINGS)
            .then_some(Command::Pop);
        let tabs = Tab::all::<G>();
        let labels = Vec::from_iter(tabs.iter().map(|tab| tab.label(cx.controls.is_pad()).get()));
        let shown = tabs.iter().position(|&tab| tab == self.tab)?;
        let pressed = ui.tabs(cut_top(&mut area, 44.0), "tab", &labels, shown);
        match self.tab {
            Tab::General => _ = general(ui, area, cx),
            Tab::Keys => self.keys.draw(ui, area, cx),
            Tab::Touch => touch(ui, area, &mut cx.saves.settings),
            Tab::Game => game_settings(ui, area, &mut cx.saves.settings, compat::settings::<G>()),
            Tab::Online => command = online(ui, area, cx).or(command),
            Tab::Data => command = data(ui, area, cx).or(command),
        }
        // Only now, since this frame's panel has the old tab's height.
        if let Some(index) = pressed {
            self.tab = tabs[index];
            self.keys = KeyList::default();
        }
        preferences::store_bindings(&cx.controls.bindings, &mut cx.saves.settings);
        command
    }
}

fn general_rows<G: Game>() -> usize {
    6 + usize::from(G::LIGHT_THEME.is_some()) + usize::from(G::IS_3D)
}

fn general<G: Game>(ui: &mut Ui, area: Rect, cx: &mut ScreenContext<G>) -> Option<()> {
    let settings = &mut cx.saves.settings;
    let mut rows = ui.list(area, general_rows::<G>());
    ui.slider(
        rows.next()?,
        "music",
        strings::MUSIC,
        &mut settings.music,
        Settings::VOLUME,
        10,
    );
    ui.slider(
        rows.next()?,
        "effects",
        strings::EFFECTS,
        &mut settings.effects,
        Settings::VOLUME,
        10,
    );
    settings.muted ^= ui.switch(rows.next()?, "mute", strings::MUTE, settings.muted);
    let language = ui.value_row(
        rows.next()?,
        "language",
        strings::LANGUAGE.get(),
        strings::LANGUAGE_NAME.get(),
    );
    if G::LIGHT_THEME.is_some() {
        let themes = strings::THEMES;
        let now = themes
            .iter()
            .position(|theme| theme.0 == settings.theme)
            .unwrap_or(0);
        if ui.value_row(
            rows.next()?,
            "theme",
            strings::THEME.get(),
            themes[now].1.get(),
        ) {
            settings.theme = themes[(now + 1) % themes.len()].0.into();
        }
    }
    if G::IS_3D {
        quality(ui, rows.next()?, settings);
    }
    if ui.switch(
        rows.next()?,
        "shake",
        strings::SHAKE,
        !cx.window.reduced_motion,
    ) {
        settings.set_reduced_motion(!cx.window.reduced_motion);
    }
    if platform::CAPABILITIES.has_windows
        && ui.switch(
            rows.next()?,
            "fullscreen",
            strings::FULLSCREEN,
            cx.window.is_fullscreen,
        )
    {
        preferences::toggle_fullscreen(cx.window);
    }
    language.then(|| preferences::toggle_language(cx.saves))
}

fn quality(ui: &mut Ui, row: Rect, settings: &mut Settings) {
    let level = settings.quality_level();
    let name = level.map_or(strings::AUTOMATIC, |level| strings::QUALITIES[level]);
    if ui.value_row(row, "quality", strings::QUALITY.get(), name.get()) {
        let next = Settings::QUALITIES.get(level.map_or(0, |level| level + 1));
        settings.quality = next.map(|&name| name.into());
    }
}

fn touch(ui: &mut Ui, area: Rect, settings: &mut Settings) {
    let rows: Vec<_> = ui.list(area, 3).collect();
    ui.slider(
        rows[0],
        "size",
        strings::BUTTON_SIZE,
        &mut settings.touch_size,
        Settings::TOUCH_SIZE,
        10,
    );
    ui.slider(
        rows[1],
        "opacity",
        strings::OPACITY,
        &mut settings.touch_opacity,
        Settings::TOUCH_OPACITY,
        10,
    );
    settings.left_handed ^= ui.switch(
        rows[2],
        "left-handed",
        strings::LEFT_HANDED,
        settings.left_handed,
    );
}

fn game_settings(ui: &mut Ui, area: Rect, settings: &mut Settings, game_settings: &[&Setting]) {
    for (setting, row) in game_settings.iter().zip(ui.list(area, game_settings.len())) {
        let mut value = setting.read(settings);
        if setting.range == (0..=1) {
            value ^= u32::from(ui.switch(row, setting.name, setting.label, value == 1));
        } else {
            ui.slider(
                row,
                setting.name,
                setting.label,
                &mut value,
                setting.range.clone(),
                setting.step,
            );
        }
        setting.write(settings, value);
    }
}

fn online<G: Game>(ui: &mut Ui, area: Rect, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
    let settings = &mut cx.saves.settings;
    let server = cx.leaderboard.server(settings).unwrap_or_default();
    let mut rows = ui.list(area, 3);
    let mut edited = None;
    let is_on = !settings.offline && !server.is_empty();
    if ui.switch(rows.next()?, "online", strings::LEADERBOARD, is_on) {
        settings.offline = is_on;
        edited = server.is_empty().then(|| Keyboard::new(Field::Server, ""));
    }
    let fields = [
        ("server", strings::SERVER, Field::Server, &server),
        ("alias", strings::ALIAS, Field::Alias, &cx.leaderboard.alias),
    ];
    for ((id, label, field, text), row) in fields.into_iter().zip(rows) {
        let shown = text.rsplit("://").next().filter(|shown| !shown.is_empty());
        if ui.value_row(row, id, label.get(), shown.unwrap_or(strings::NONE.get())) {
            edited = Some(Keyboard::new(field, text));
        }
    }
    edited.map(Command::push)
}

fn data<G: Game>(ui: &mut Ui, mut area: Rect, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
    let (left, right) = halves(cut_bottom(&mut area, 52.0));
    let style = TextStyle::body(16.0).color(ui.theme.text);
    ui.canvas
        .paragraph(strings::ABOUT_EXPORTS.get(), area, style);
    if ui.button(
        left,
        Button::new("export", strings::EXPORT.get()).icon(&art::SAVE),
    ) {
        player_files::export_progress(cx);
    }
    let import = Button::new("import", strings::IMPORT.get()).icon(&art::OPEN);
    ui.button(right, import)
        .then(|| FileKind::Export.choose(cx))?
}
