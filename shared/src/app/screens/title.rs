use super::run_names::{SEPARATOR, name_of_run};
use super::{ModePicker, SettingsPage, merit};
use crate::app::pages::{Command, Page};
use crate::app::shell::App;
use crate::app::{Game, strings};
use crate::art;
use crate::draw::{Align, Canvas, Rect, Sprite, SpriteParams, TextStyle, Viewport, centered};
use crate::platform;
use crate::sim::math::{Vec2, vec2};
use crate::sim::{Ranking, Rules};
use crate::store::{Attempt, SavedRun, Slot, board_name};
use crate::ui::layout::{GAP, cut_right, cut_top, halves};
use crate::ui::{Button, Language, Text, Ui, hud};

const BEST_HEIGHT: f32 = 32.0;
const NOTE_HEIGHT: f32 = 30.0;

pub struct Title {
    logo: fn(&mut Canvas, Rect, f32),
    modes: ModePicker,
    shade: f32,
    has_themes: bool,
    extra: Option<(Text, &'static Sprite)>,
    is_online: bool,
    best: Option<String>,
    /// What the button that continues a saved run says, if there is one, and which run that is.
    resumable: Option<(Text, String)>,
    /// There are saved runs besides that one.
    has_more_runs: bool,
    /// The choices that have a saved run.
    marked: Vec<usize>,
    /// Today's, while the daily run is chosen.
    attempt: Option<Attempt>,
    muted: bool,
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
fn places(viewport: &Viewport, modes: &ModePicker, resumable: bool) -> (Rect, Rect) {
    let (safe, side) = (viewport.safe, (viewport.safe.w * 0.36).clamp(300.0, 420.0));
    // Two rows of tabs have longer names to fit.
    let extra = modes.height(270.0) - 44.0;
    let width = if viewport.is_wide() {
        (270.0 + extra).min(side - 16.0)
    } else {
        290.0 + extra
    };
    let size = vec2(width, extra + if resumable { 292.0 } else { 234.0 });
    if viewport.is_wide() {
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
        let room = menu.y - top - 40.0 - NOTE_HEIGHT;
        let size = vec2(
            (safe.w - 36.0).min(420.0),
            (room * 0.52).clamp(190.0, 270.0).min(room),
        );
        (
            centered(vec2(safe.center().x, top + size.y / 2.0), size),
            menu,
        )
    }
}

/// The room that the logo and the menu leave between them.
pub fn showcase(viewport: &Viewport, modes: &ModePicker, resumable: bool) -> Rect {
    let (logo, menu) = places(viewport, modes, resumable);
    if viewport.is_wide() {
        Rect {
            x: logo.right(),
            w: menu.x - logo.right(),
            ..viewport.safe
        }
    } else {
        let y = logo.bottom() + BEST_HEIGHT;
        Rect {
            y,
            h: menu.y - NOTE_HEIGHT - y,
            ..viewport.safe
        }
    }
}

impl Title {
    pub fn of<G: Game>(app: &App<G>, resumable: Option<Text>) -> Self {
        let setup = app.setup_for(app.modes.choice, 0);
        // Points count even before their run has ended.
        let runs = app.saved.all.iter().map(|run| &run.replay);
        let so_far = runs
            .filter(|run| {
                G::Rules::RANKING == Ranking::HighestScore
                    && board_name(run.setup()) == board_name(&setup)
            })
            .map(|run| run.summary())
            .filter(|run| !run.assisted && run.score > 0);
        let best = app.best_for(&setup).map(|best| best.score);
        let best = best.max(so_far.map(|run| run.score).max());
        let describe = |run: &SavedRun| {
            let name = name_of_run::<G>(run.id, run.replay.setup());
            [name, hud::timer(run.replay.summary().ticks)].join(SEPARATOR)
        };
        let ranked = app
            .saved
            .resumable()
            .filter(|it| it.id.slot != Slot::Unranked);
        Self {
            logo: G::draw_logo,
            modes: app.modes,
            has_more_runs: app.saved.all.len() > 1,
            marked: ranked
                .map(|run| App::<G>::choice_of(run.replay.setup()))
                .collect(),
            attempt: app.modes.is_daily().then_some(app.saved.attempt),
            shade: G::TITLE_SHADE,
            has_themes: G::LIGHT_THEME.is_some(),
            extra: G::EXTRA,
            is_online: app.courier.is_some(),
            best: best.map(|best| merit(best, G::Rules::RANKING)),
            resumable: resumable.zip(app.offered_run().map(describe)),
            muted: app.settings.muted,
        }
    }

    pub fn show(&self, ui: &mut Ui) -> Option<Command> {
        let viewport = ui.canvas.viewport();
        let (logo, menu) = places(&viewport, &self.modes, self.resumable.is_some());
        shade_edges(ui, self.shade);
        (self.logo)(ui.canvas, logo, ui.age);
        self.best(
            ui,
            vec2(
                logo.center().x,
                logo.center().y + logo.h.min(logo.w * 0.72) / 2.0 + 22.0,
            ),
        );
        self.note(ui, menu);
        let (from_menu, from_corner) = (self.menu(ui, menu), self.corner(ui, viewport.is_wide()));
        from_menu.or(from_corner)
    }

    fn best(&self, ui: &mut Ui, center: Vec2) {
        let Some(best) = &self.best else { return };
        let (text, style) = (
            strings::BEST_IS.with(best),
            TextStyle::display(17.0)
                .color(ui.theme.text)
                .align(Align::Left),
        );
        let plate = centered(
            center,
            vec2(ui.canvas.text_width(&text, style) + 54.0, BEST_HEIGHT),
        );
        hud::plate(ui.canvas, plate, ui.theme);
        ui.canvas.sprite(
            &art::TROPHY,
            SpriteParams::at(vec2(plate.x + 22.0, center.y))
                .scale(0.75)
                .tint(ui.theme.emphasis),
        );
        ui.canvas.text(&text, vec2(plate.x + 38.0, center.y), style);
    }

    fn note(&self, ui: &mut Ui, menu: Rect) {
        // Over Continue it would seem to describe the saved run, so New Game carries it then.
        let has_room =
            menu.y - NOTE_HEIGHT > ui.canvas.viewport().safe.y && self.resumable.is_none();
        let Some(note) = self.modes.note().filter(|_| has_room).map(Text::get) else {
            return;
        };
        let (center, style) = (
            vec2(menu.center().x, menu.y - 18.0),
            TextStyle::body(15.0).fit(menu.w - 24.0),
        );
        let plate = centered(center, vec2(ui.canvas.text_width(note, style) + 24.0, 24.0));
        ui.canvas
            .round_rect(plate, 12.0, ui.theme.well.with_alpha(0.8));
        ui.canvas.text(note, center, style.color(ui.theme.text));
    }

    fn menu(&self, ui: &mut Ui, mut area: Rect) -> Option<Command> {
        let mut asked = None;
        let mut offer = |ui: &mut Ui, area, (button, command): (Button, Command)| {
            if ui.button(area, button) {
                asked = Some(command);
            }
        };
        // The tabs stand over the button that they apply to.
        if let Some((label, run)) = &self.resumable {
            let mut row = cut_top(&mut area, 64.0);
            let list = self.has_more_runs.then(|| cut_right(&mut row, 52.0));
            let (button, command) = main_button(Some(*label));
            offer(ui, row, (button.note(run), command));
            if let Some(list) = list {
                let button = Button::new("saved", "").icon(&art::LIST);
                offer(ui, list, (button, Command::Open(Page::SavedRuns)));
            }
        }
        let height = self.modes.height(area.w);
        let tabs = cut_top(&mut area, height);
        let chosen = self.modes.show(ui, tabs, "mode", &self.marked);
        let height = if self.resumable.is_some() { 48.0 } else { 64.0 };
        let start = (self.start_button(), Command::Start);
        offer(ui, cut_top(&mut area, height), start);
        let help = Button::new("help", strings::HOW_TO_PLAY.get()).icon(&art::HELP);
        let mut row = cut_top(&mut area, 48.0);
        let extra = self
            .extra
            .map(|extra| (cut_right(&mut row, (area.w - GAP) / 2.0), extra));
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

    fn start_button(&self) -> Button<'static> {
        let usual = match self.resumable {
            Some(_) => strings::NEW_GAME,
            None => strings::START,
        };
        let (label, note) = match self.attempt {
            None => {
                let note = self.modes.note().filter(|_| self.resumable.is_some());
                (usual, note.map_or("", Text::get))
            }
            Some(Attempt::Unused) => (usual, strings::FIRST_ATTEMPT_RANKS.get()),
            Some(Attempt::UnderWay) => (strings::PRACTICE, strings::ATTEMPT_OPEN.get()),
            Some(Attempt::Spent) => (strings::PRACTICE, strings::ATTEMPT_SPENT.get()),
        };
        let button = Button::new("start", label.get()).note(note);
        match self.resumable {
            Some(_) => button,
            None => button.icon(&art::PLAY).primary(),
        }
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
        if platform::site::has_front_page() {
            buttons.insert(0, ("front-page", &art::HOME, Command::ToFrontPage));
        }
        let count = buttons.len();
        let step = 48.0 + GAP / 2.0;
        let strip = hud::anchored(
            ui.canvas.viewport().safe,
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
    let viewport = ui.canvas.viewport();
    let (area, dark, clear) = (viewport.area, ui.theme.veil(shade), ui.theme.veil(0.0));
    if viewport.is_wide() {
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
