//! The screens that all games share. Each draws itself and returns what the player asked for.

mod cover;
mod dialogs;
mod help;
mod key_names;
mod keyboard;
mod leaderboard;
mod modes;
mod question;
mod records;
mod results;
mod run_names;
mod saved;
mod settings;
mod standings;
mod title;
mod watch;

pub use cover::Cover;
pub use key_names::with_keys;
pub use keyboard::{Field, Keyboard};
pub use leaderboard::Leaderboard;
pub use modes::ModePicker;
pub use question::Question;
pub use results::Results;
pub use run_names::{name_of_board, name_of_run};
pub use settings::SettingsPage;
pub use title::showcase;
pub use watch::transport_area;

use super::pages::{Command, Page};
use super::shell::App;
use super::{Game, PersonalBests, strings};
use crate::sim::math::vec2;
use crate::sim::{Outcome, Ranking, Rules};

use crate::ui::{Ui, hud};
use crate::{art, platform};

pub fn show<G: Game>(app: &mut App<G>, seconds: f32, ui: &mut Ui) -> Option<Command> {
    let opacity = app.settings.touch_opacity as f32 / 100.0;
    let crashed = app.crashed.map(|crashed| crashed.0);
    let resumable = app.offered_run().map(|run| match crashed == Some(run.id) {
        true => strings::CONTINUE_REWOUND,
        false => strings::CONTINUE,
    });
    let is_in_run = matches!(app.page(), Page::Play | Page::Pause { .. });
    let live = app.stage.live.as_ref().filter(|_| is_in_run);
    if let Some(daily) = live.and_then(|live| live.daily()) {
        let safe = ui.canvas.viewport().safe;
        let foot = vec2(safe.center().x, safe.bottom() - hud::DAILY_TAG_HEIGHT / 2.0);
        dialogs::tag(ui, foot, dialogs::daily_tag(daily));
    }
    let is_online = app.courier.is_some();
    let server = matches!(app.page(), Page::Settings(_)).then(|| app.server());
    match app.pages.last_mut()? {
        Page::Title => title::Title::of(app, resumable).show(ui),
        Page::Cover(cover) => {
            // Elsewhere no command opens it, and it is left out of the build.
            if platform::TRAITS.has_terminal {
                cover.show(ui, G::draw_logo);
            }
            None
        }
        Page::Help { chapter } => {
            let start = app
                .stage
                .live
                .is_none()
                .then(|| title::main_button(resumable));
            help::show(ui, G::GUIDE, &app.controls.bindings, chapter, start)
        }
        Page::Settings(page) => {
            let command = page.show::<G>(
                ui,
                &mut app.settings,
                &mut app.controls,
                settings::Facts {
                    fullscreen: app.fullscreen,
                    reduced_motion: app.reduced_motion,
                    seconds: app.seconds,
                    server: server.flatten(),
                    alias: &app.alias,
                },
                app.stage.rules(),
            );
            if page.previews_touch() {
                app.controls.draw(ui.canvas, ui.theme, opacity);
            }
            command
        }
        Page::SavedRuns => saved::show::<G>(ui, &app.saved.all),
        Page::Question(question) => question.show(ui),
        Page::Records(modes) => {
            let board = G::Rules::MODES.get(modes.choice).map_or_else(
                || Some(app.records.dailies(G::Rules::RANKING)),
                |mode| app.records.board(mode).cloned(),
            );
            records::show::<G>(
                ui,
                modes,
                &board.unwrap_or_default(),
                &G::personal_bests(PersonalBests(&app.records)),
                is_online,
            )
        }
        Page::Leaderboard(board) => {
            let surroundings = leaderboard::Surroundings {
                courier: app.courier.as_mut()?,
                alias: &app.alias,
                today: app.today,
                seconds: app.seconds,
            };
            board.show::<G>(ui, surroundings)
        }
        Page::Keyboard(keyboard) => keyboard.show(ui),
        Page::Shelf(shelf) => records::shelf(ui, shelf),
        Page::Crash(message) => dialogs::crash(ui, message),
        &mut Page::Setup(mode) => {
            let (content, command) =
                app.context(seconds, &[], |_, _, context| G::draw_setup(ui, context));
            content
                .map(|content| Command::StartWith(mode, content))
                .or(command)
        }
        Page::Extra => {
            app.context(seconds, &[], |view, _, context| {
                view.draw_extra(ui, context)
            })
            .1
        }
        Page::Console => {
            app.context(seconds, &[], |view, rules, context| {
                view.draw_console(rules, ui, context)
            })
            .1
        }
        Page::Resuming(_) => {
            let playback = &app.stage.watch.as_ref()?.playback;
            dialogs::resuming(
                ui,
                playback.tick() as f32 / playback.replay().summary().ticks.max(1) as f32,
            );
            None
        }
        Page::Play => {
            if app.controls.is_touch() {
                app.controls.draw(ui.canvas, ui.theme, opacity);
            }
            app.countdown.show(ui);
            let button = hud::pause_button(ui.canvas.viewport().safe);
            let read_sibling = button.offset(vec2(-52.0, 0.0));
            let console =
                app.offers_console() && ui.icon_button(read_sibling, "console", &art::GEAR);
            ui.icon_button(button, "pause", &art::PAUSE)
                .then_some(Command::Pause)
                .or(console.then_some(Command::Open(Page::Console)))
        }
        Page::Pause {
            until_mouse_returns,
        } => dialogs::pause(ui, *until_mouse_returns, is_online),
        Page::Results(results) => {
            let (area, remark) = (
                G::results_area(&ui.canvas.viewport()),
                app.stage.view.remark(app.stage.rules()),
            );
            results.show(
                ui,
                area,
                remark,
                &G::personal_bests(PersonalBests(&app.records)),
                app.reduced_motion,
                is_online,
            )
        }
        Page::Watch => {
            let watch = app.stage.watch.as_mut()?;
            let (tick, length) = (
                watch.playback.tick(),
                watch.playback.replay().summary().ticks,
            );
            let playable = watch.playback.rules().outcome() == Outcome::Unfinished;
            watch::show(ui, &mut watch.transport, tick, length, playable)
        }
    }
}

/// The figure by which a result is ranked.
fn merit(score: u64, ranking: Ranking) -> String {
    match ranking {
        Ranking::HighestScore => hud::grouped(score),
        Ranking::FastestWin => hud::stopwatch(score),
    }
}
