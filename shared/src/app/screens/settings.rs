use super::{Field, Keyboard};
use crate::app::pages::{Command, Page};
use crate::app::{Game, Setting, strings};
use crate::art;
use crate::draw::Rect;
use crate::input::{Action, Controls};
use crate::platform;
use crate::sim::math::vec2;
use crate::store::Settings;
use crate::ui::layout::cut_top;
use crate::ui::{Button, Language, Ui};

const GENERAL: usize = 0;
const KEYS: usize = 1;
const TOUCH: usize = 2;
const GAME: usize = 3;
const DOUBLE_CLICK_SECONDS: f32 = 0.4;

/// What the rows show that is not a setting.
pub struct Facts<'a> {
    pub fullscreen: bool,
    pub reduced_motion: bool,
    /// Since the app started.
    pub seconds: f32,
    /// The leaderboard in use, wherever it was named.
    pub server: Option<String>,
    pub alias: &'a str,
}

#[derive(Default)]
pub struct SettingsPage {
    tab: usize,
    pub rebinding: Option<Rebinding>,
}

/// An action that the next key will be bound to.
pub struct Rebinding {
    pub action: &'static Action,
    pub row: Rect,
    began: f32,
}

impl Rebinding {
    pub fn may_be_a_double_click(&self, now: f32) -> bool {
        now - self.began < DOUBLE_CLICK_SECONDS
    }
}

impl SettingsPage {
    /// The button that opens it.
    pub fn button() -> (Button<'static>, Command) {
        let button = Button::new("settings", strings::SETTINGS.get()).icon(&art::GEAR);
        (button, Command::Open(Page::Settings(Self::default())))
    }

    pub fn previews_touch(&self) -> bool {
        self.tab == TOUCH
    }

    #[expect(deprecated)]
    pub fn show<G: Game>(
        &mut self,
        ui: &mut Ui,
        settings: &mut Settings,
        controls: &mut Controls,
        facts: Facts,
        rules: &G::Rules,
    ) -> Option<Command> {
        let on_pad = controls.is_pad();
        let actions: Vec<_> = controls
            .bindings
            .actions()
            .filter(|action| !on_pad || action.has_pad_button())
            .filter(|action| !action.is_secret || G::offers(rules, action))
            .collect();
        // The panel's top stays where it is, so that the tabs do not move under the pointer.
        let rows = [
            general_rows::<G>(),
            actions.len() + 1,
            3,
            if G::DIALS.is_empty() {
                3
            } else {
                G::DIALS.len()
            },
            3,
        ];
        let width = if ui.canvas.viewport().is_wide() {
            660.0
        } else {
            380.0
        };
        let height = |rows: usize| 134.0 + 58.0 * rows.div_ceil(Ui::columns(width, rows)) as f32;
        let tallest = ui.middle(vec2(width, height(rows[KEYS].max(rows[GENERAL]))));
        let mut area = ui.panel_at(Rect {
            h: height(rows[self.tab]).min(tallest.h),
            ..tallest
        });
        let back = ui.header(&mut area, strings::SETTINGS);
        let names = [
            Some(strings::GENERAL),
            Some(if on_pad { strings::PAD } else { strings::KEYS }),
            Some(strings::TOUCH),
            G::DIALS.first().map(|_| strings::GAME),
            Some(strings::ONLINE),
        ];
        let names: Vec<_> = names.iter().flatten().map(|name| name.get()).collect();
        if let Some(tab) = ui.tabs(cut_top(&mut area, 44.0), "tab", &names, self.tab) {
            *self = Self {
                tab,
                rebinding: None,
            };
        }
        let mut command = back.then_some(Command::Back);
        match self.tab {
            GENERAL => command = general::<G>(ui, area, settings, &facts).or(command),
            KEYS => self.keys(ui, area, &actions, controls, facts.seconds),
            TOUCH => touch(ui, area, settings),
            GAME if !G::DIALS.is_empty() => game_settings(ui, area, settings, G::DIALS),
            _ => command = online(ui, area, settings, &facts).or(command),
        }
        command
    }

    fn keys(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        actions: &[&'static Action],
        controls: &mut Controls,
        now: f32,
    ) {
        let (on_pad, bindings) = (controls.is_pad(), &mut controls.bindings);
        let prompt = if on_pad {
            strings::PRESS_A_BUTTON
        } else {
            strings::PRESS_A_KEY
        };
        let mut rows = ui.list(area, actions.len() + 1);
        for ((index, &action), row) in actions.iter().enumerate().zip(&mut rows) {
            let (id, label) = (("key", index), action.label.get());
            if self
                .rebinding
                .as_ref()
                .is_some_and(|rebinding| rebinding.action == action)
            {
                self.rebinding
                    .take_if(|_| ui.value_row(row, id, label, prompt.get()));
            } else if ui.keys_row(row, id, label, &bindings.key_names(action, on_pad)) {
                self.rebinding = Some(Rebinding {
                    action,
                    row,
                    began: now,
                });
            }
        }
        let reset = Button::new("reset", strings::RESET.get()).icon(&art::RESTART);
        if rows.any(|row| ui.button(row, reset)) {
            bindings.reset(on_pad);
        }
    }
}

fn general_rows<G: Game>() -> usize {
    6 + usize::from(G::LIGHT_THEME.is_some()) + usize::from(G::IS_3D)
}

fn general<G: Game>(
    ui: &mut Ui,
    area: Rect,
    settings: &mut Settings,
    facts: &Facts,
) -> Option<Command> {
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
    if ui.switch(rows.next()?, "shake", strings::SHAKE, !facts.reduced_motion) {
        settings.set_reduced_motion(!facts.reduced_motion);
    }
    if platform::TRAITS.has_windows
        && ui.switch(
            rows.next()?,
            "fullscreen",
            strings::FULLSCREEN,
            facts.fullscreen,
        )
    {
        return Some(Command::ToggleFullscreen);
    }
    language.then(|| Command::SetLanguage(Language::current().other()))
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

fn online(ui: &mut Ui, area: Rect, settings: &mut Settings, facts: &Facts) -> Option<Command> {
    let mut rows = ui.list(area, 3);
    let is_on = !settings.offline && facts.server.is_some();
    if ui.switch(rows.next()?, "online", strings::LEADERBOARD, is_on) {
        settings.offline = is_on;
        if facts.server.is_none() {
            return Some(Command::Open(Page::Keyboard(Keyboard::new(
                Field::Server,
                "",
            ))));
        }
    }
    let server = facts.server.as_deref().unwrap_or_default();
    let fields = [
        ("server", strings::SERVER, Field::Server, server),
        ("alias", strings::ALIAS, Field::Alias, facts.alias),
    ];
    fields
        .into_iter()
        .zip(rows)
        .fold(None, |asked, ((id, label, field, text), row)| {
            let shown = text.rsplit("://").next().filter(|shown| !shown.is_empty());
            ui.value_row(row, id, label.get(), shown.unwrap_or(strings::NONE.get()))
                .then(|| Command::Open(Page::Keyboard(Keyboard::new(field, text))))
                .or(asked)
        })
}
