use super::{ModePicker, SettingsPage};
use crate::app::pages::{Command, Page};
use crate::app::strings;
use crate::art;
use crate::draw::{Align, Canvas, Rect, Screen, Sprite, Stamp, Style, centered};
use crate::platform;
use crate::sim::math::{Vec2, vec2};
use crate::ui::layout::{GAP, cut_right, cut_top, halves};
use crate::ui::{Button, Language, Text, Ui, hud};

const BEST_HEIGHT: f32 = 32.0;

pub struct Title {
    pub logo: fn(&mut Canvas, Rect, f32),
    pub modes: ModePicker,
    pub shade: f32,
    pub has_themes: bool,
    pub extra: Option<(Text, &'static Sprite)>,
    pub is_online: bool,
    pub best: Option<String>,
    /// What the button that continues a saved run says, if there is one.
    pub resumable: Option<Text>,
    pub muted: bool,
}

/// Start, or the button that continues a saved run.
pub fn main_button(resumable: Option<Text>) -> (Button<'static>, Command) {
    let (button, command) = match resumable {
        Some(label) => (Button::new("continue", label.get()), Command::Continue),
        None => (Button::new("start", strings::START.get()), Command::Start),
    };
    (button.icon(&art::PLAY).primary(), command)
}

/// Where the logo and the menu stand: on a wide screen, on either side of the demo.
fn places(screen: &Screen, modes: &ModePicker, resumable: bool) -> (Rect, Rect) {
    let (safe, side) = (screen.safe, (screen.safe.w * 0.36).clamp(300.0, 420.0));
    // Two rows of tabs have longer names to fit.
    let extra = modes.height(270.0) - 44.0;
    let width = if screen.is_wide() {
        (270.0 + extra).min(side - 16.0)
    } else {
        290.0 + extra
    };
    let size = vec2(width, extra + if resumable { 292.0 } else { 234.0 });
    if screen.is_wide() {
        let reach = vec2(((safe.w - side) / 2.0 - safe.w * 0.01).min(400.0), 0.0);
        let logo = centered(
            safe.center() - reach - vec2(0.0, 16.0),
            vec2(side - 24.0, safe.h * 0.56),
        );
        (logo, centered(safe.center() + reach, size))
    } else {
        let menu = centered(
            vec2(
                safe.center().x,
                safe.bottom() - safe.h * 0.045 - size.y / 2.0,
            ),
            size,
        );
        let top = safe.y + 56.0;
        let size = vec2((safe.w - 36.0).min(420.0), (menu.y - top - 40.0).min(270.0));
        (
            centered(vec2(safe.center().x, top + size.y / 2.0), size),
            menu,
        )
    }
}

/// The room that the logo and the menu leave between them.
pub fn showcase(screen: &Screen, modes: &ModePicker, resumable: bool) -> Rect {
    let (logo, menu) = places(screen, modes, resumable);
    if screen.is_wide() {
        Rect {
            x: logo.right(),
            w: menu.x - logo.right(),
            ..screen.safe
        }
    } else {
        let y = logo.bottom() + BEST_HEIGHT;
        Rect {
            y,
            h: menu.y - y,
            ..screen.safe
        }
    }
}

impl Title {
    pub fn show(&self, ui: &mut Ui) -> Option<Command> {
        let screen = ui.canvas.screen();
        let (logo, menu) = places(&screen, &self.modes, self.resumable.is_some());
        shade_edges(ui, self.shade);
        (self.logo)(ui.canvas, logo, ui.age);
        self.best(
            ui,
            vec2(
                logo.center().x,
                logo.center().y + logo.h.min(logo.w * 0.72) / 2.0 + 22.0,
            ),
        );
        let (from_menu, from_corner) = (self.menu(ui, menu), self.corner(ui, screen.is_wide()));
        from_menu.or(from_corner)
    }

    fn best(&self, ui: &mut Ui, center: Vec2) {
        let Some(best) = &self.best else { return };
        let (text, style) = (
            strings::BEST_IS.with(best),
            Style::display(17.0).color(ui.theme.text).align(Align::Left),
        );
        let plate = centered(
            center,
            vec2(ui.canvas.text_width(&text, style) + 54.0, BEST_HEIGHT),
        );
        hud::plate(ui.canvas, plate, ui.theme);
        ui.canvas.sprite(
            &art::TROPHY,
            Stamp::at(vec2(plate.x + 22.0, center.y))
                .scale(0.75)
                .tint(ui.theme.emphasis),
        );
        ui.canvas.text(&text, vec2(plate.x + 38.0, center.y), style);
    }

    fn menu(&self, ui: &mut Ui, mut area: Rect) -> Option<Command> {
        let mut asked = None;
        let mut offer = |ui: &mut Ui, area, (button, command)| {
            if ui.button(area, button) {
                asked = Some(command);
            }
        };
        // The tabs stand over the button that they apply to.
        if self.resumable.is_some() {
            offer(ui, cut_top(&mut area, 64.0), main_button(self.resumable));
        }
        let height = self.modes.height(area.w);
        let chosen = self.modes.show(ui, cut_top(&mut area, height), "mode");
        match self.resumable {
            Some(_) => offer(
                ui,
                cut_top(&mut area, 48.0),
                (
                    Button::new("start", strings::NEW_GAME.get()),
                    Command::Start,
                ),
            ),
            None => offer(ui, cut_top(&mut area, 64.0), main_button(self.resumable)),
        }
        let help = Button::new("help", strings::HOW_TO_PLAY.get()).icon(&art::HELP);
        let mut row = cut_top(&mut area, 48.0);
        let extra = self
            .extra
            .map(|extra| (cut_right(&mut row, area.w * 0.42), extra));
        offer(ui, row, (help, Command::Open(Page::Help { chapter: 0 })));
        if let Some((area, (label, icon))) = extra {
            offer(
                ui,
                area,
                (
                    Button::new("extra", label.get()).icon(icon),
                    Command::Open(Page::Extra),
                ),
            );
        }
        let (left, right) = halves(area);
        let label = if self.is_online {
            strings::RANKING
        } else {
            strings::RECORDS
        };
        let records = Button::new("records", label.get()).icon(&art::TROPHY);
        offer(ui, left, (records, Command::OpenBoard));
        offer(ui, right, SettingsPage::button());
        asked.or(chosen.map(Command::Choose))
    }

    fn corner(&self, ui: &mut Ui, on_left: bool) -> Option<Command> {
        let mut buttons = vec![
            (
                "language",
                &art::GLOBE,
                Command::SetLanguage(Language::current().other()),
            ),
            (
                "mute",
                if self.muted { &art::MUTED } else { &art::SOUND },
                Command::ToggleMute,
            ),
        ];
        if self.has_themes {
            let icon = if ui.theme.is_light {
                &art::MOON
            } else {
                &art::SUN
            };
            buttons.push(("theme", icon, Command::ToggleTheme));
        }
        if platform::TRAITS.has_windows {
            buttons.push(("fullscreen", &art::FULLSCREEN, Command::ToggleFullscreen));
        }
        let count = buttons.len();
        let step = 48.0 + GAP / 2.0;
        let strip = hud::anchored(
            ui.canvas.screen().safe,
            vec2(f32::from(!on_left), 0.0),
            vec2(step * count as f32 - GAP / 2.0, 48.0),
        );
        let mut asked = None;
        for (index, (id, icon, command)) in buttons.into_iter().enumerate() {
            if ui.icon_button(
                Rect {
                    x: strip.x + step * index as f32,
                    w: 48.0,
                    ..strip
                },
                id,
                icon,
            ) {
                asked = Some(command);
            }
        }
        asked
    }
}

/// Quietens the demo behind the logo and the menu, and leaves it bright between them.
fn shade_edges(ui: &mut Ui, shade: f32) {
    let screen = ui.canvas.screen();
    let (area, dark, clear) = (screen.area, ui.theme.veil(shade), ui.theme.veil(0.0));
    if screen.is_wide() {
        let w = area.w * 0.4;
        ui.canvas
            .shade(Rect { w, ..area }, [dark, clear, clear, dark]);
        ui.canvas.shade(
            Rect {
                x: area.w - w,
                w,
                ..area
            },
            [clear, dark, dark, clear],
        );
    } else {
        let h = area.h * 0.4;
        ui.canvas.rect(Rect { h, ..area }, (dark, clear));
        ui.canvas.rect(
            Rect {
                y: area.h - h,
                h,
                ..area
            },
            (clear, dark),
        );
    }
}
