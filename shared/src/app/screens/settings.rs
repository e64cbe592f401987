use crate::app::pages::{Command, Page};
use crate::app::strings;
use crate::art;
use crate::draw::Rect;
use crate::input::{Action, Bindings};
use crate::platform;
use crate::sim::math::vec2;
use crate::store::Settings;
use crate::ui::layout::cut_top;
use crate::ui::{Button, Language, Ui};

const GENERAL: usize = 0;
const KEYS: usize = 1;
const TOUCH: usize = 2;

#[derive(Default)]
pub struct SettingsPage {
    tab: usize,
    /// The action that the next key will be bound to.
    pub rebinding: Option<&'static Action>,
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

    pub fn show(
        &mut self,
        ui: &mut Ui,
        settings: &mut Settings,
        bindings: &mut Bindings,
        fullscreen: bool,
    ) -> Option<Command> {
        // The panel's top stays where it is, so that the tabs do not move under the pointer.
        let (screen, rows) = (ui.canvas.screen(), [6, bindings.actions().count() + 1, 3]);
        let (width, columns) = if screen.is_wide() {
            (660.0, 2)
        } else {
            (380.0, 1)
        };
        let height = |rows: usize| 134.0 + 58.0 * rows.div_ceil(columns) as f32;
        let tallest = ui.middle(vec2(width, height(rows[KEYS].max(rows[GENERAL]))));
        let mut area = ui.panel_at(Rect {
            h: height(rows[self.tab]).min(tallest.h),
            ..tallest
        });
        let back = ui.header(&mut area, strings::SETTINGS);
        let names = [strings::GENERAL, strings::KEYS, strings::TOUCH].map(|name| name.get());
        if let Some(tab) = ui.tabs(cut_top(&mut area, 44.0), "tab", &names, self.tab) {
            *self = Self {
                tab,
                rebinding: None,
            };
        }
        let mut command = back.then_some(Command::Back);
        match self.tab {
            GENERAL => command = general(ui, area, settings, fullscreen).or(command),
            KEYS => self.keys(ui, area, bindings),
            _ => touch(ui, area, settings),
        }
        command
    }

    fn keys(&mut self, ui: &mut Ui, area: Rect, bindings: &mut Bindings) {
        let mut rows = ui.list(area, bindings.actions().count() + 1);
        for ((index, action), row) in bindings.actions().enumerate().zip(&mut rows) {
            let (id, label) = (("key", index), action.label.get());
            if self.rebinding == Some(action) {
                self.rebinding = self
                    .rebinding
                    .filter(|_| !ui.value_row(row, id, label, strings::PRESS_A_KEY.get()));
            } else if ui.keys_row(row, id, label, &bindings.key_names(action)) {
                self.rebinding = Some(action);
            }
        }
        let reset = Button::new("reset", strings::RESET_KEYS.get()).icon(&art::RESTART);
        if rows.any(|row| ui.button(row, reset)) {
            bindings.reset();
        }
    }
}

fn general(ui: &mut Ui, area: Rect, settings: &mut Settings, fullscreen: bool) -> Option<Command> {
    let mut rows = ui.list(area, 6);
    ui.slider(
        rows.next()?,
        "music",
        strings::MUSIC,
        &mut settings.music,
        Settings::VOLUME,
    );
    ui.slider(
        rows.next()?,
        "effects",
        strings::EFFECTS,
        &mut settings.effects,
        Settings::VOLUME,
    );
    settings.muted ^= ui.switch(rows.next()?, "mute", strings::MUTE, settings.muted);
    let language = ui.value_row(
        rows.next()?,
        "language",
        strings::LANGUAGE.get(),
        strings::LANGUAGE_NAME.get(),
    );
    settings.calm ^= ui.switch(rows.next()?, "shake", strings::SHAKE, !settings.calm);
    if platform::TRAITS.has_windows
        && ui.switch(rows.next()?, "fullscreen", strings::FULLSCREEN, fullscreen)
    {
        return Some(Command::ToggleFullscreen);
    }
    language.then(|| Command::SetLanguage(Language::current().other()))
}

fn touch(ui: &mut Ui, area: Rect, settings: &mut Settings) {
    let rows: Vec<_> = ui.list(area, 3).collect();
    ui.slider(
        rows[0],
        "size",
        strings::BUTTON_SIZE,
        &mut settings.touch_size,
        Settings::TOUCH_SIZE,
    );
    ui.slider(
        rows[1],
        "opacity",
        strings::OPACITY,
        &mut settings.touch_opacity,
        Settings::TOUCH_OPACITY,
    );
    settings.left_handed ^= ui.switch(
        rows[2],
        "left-handed",
        strings::LEFT_HANDED,
        settings.left_handed,
    );
}
