//! The screens that all games share. Each draws itself and returns what the player asked for.

mod dialogs;
mod help;
mod records;
mod results;
mod settings;
mod title;
mod watch;

pub use results::Results;
pub use settings::SettingsPage;

use super::pages::{Command, Page};
use super::shell::App;
use super::{Game, strings};
use crate::art;
use crate::sim::{Outcome, Ranking, Rules};
use crate::store::{Entry, board_name};
use crate::ui::{Ui, hud};

pub fn show<G: Game>(app: &mut App<G>, ui: &mut Ui) -> Option<Command> {
    let opacity = app.settings.touch_opacity as f32 / 100.0;
    let resumable = app.saved_run.as_ref().map(|_| match app.crashed_at {
        Some(_) => strings::CONTINUE_REWOUND,
        None => strings::CONTINUE,
    });
    match app.pages.last_mut()? {
        Page::Title => {
            let best = app.records.best(&board_name(&app.setup_for(app.choice, 0)));
            let title = title::Title {
                logo: G::draw_logo,
                choices: &choices::<G>(),
                choice: app.choice,
                best: best.map(|best| merit(best, G::Rules::RANKING)),
                resumable,
                muted: app.settings.muted,
            };
            title.show(ui)
        }
        Page::Help { chapter } => {
            let start = app
                .stage
                .live
                .is_none()
                .then(|| title::main_button(resumable));
            help::show(ui, G::GUIDE, chapter, start)
        }
        Page::Settings(page) => {
            let command = page.show(
                ui,
                &mut app.settings,
                &mut app.controls.bindings,
                app.fullscreen,
            );
            if page.previews_touch() {
                app.controls.draw(ui.canvas, opacity);
            }
            command
        }
        Page::Records { tab } => {
            let board = G::Rules::MODES.get(*tab).map_or_else(
                || Some(app.records.dailies()),
                |mode| app.records.board(mode).cloned(),
            );
            records::show(ui, &choices::<G>(), tab, &board.unwrap_or_default().entries)
        }
        Page::Shelf(shelf) => records::shelf(ui, shelf),
        Page::Crash(message) => dialogs::crash(ui, message),
        Page::Resuming => {
            let playback = &app.stage.watch.as_ref()?.playback;
            dialogs::resuming(
                ui,
                playback.tick() as f32 / playback.replay().summary().ticks.max(1) as f32,
            );
            None
        }
        Page::Play => {
            if app.controls.is_touch() {
                app.controls.draw(ui.canvas, opacity);
            }
            let button = hud::pause_button(ui.canvas.screen().safe);
            ui.icon_button(button, "pause", &art::PAUSE)
                .then_some(Command::Pause)
        }
        Page::Pause {
            until_mouse_returns,
        } => dialogs::pause(ui, *until_mouse_returns),
        Page::Results(results) => results.show(ui, app.settings.calm),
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

/// The names of the modes, then of the daily run.
fn choices<G: Game>() -> Vec<&'static str> {
    let names = G::MODE_NAMES.iter().chain([&strings::DAILY]);
    names.map(|name| name.get()).collect()
}

/// The figure by which a result is ranked.
fn merit(entry: Entry, ranking: Ranking) -> String {
    match ranking {
        Ranking::HighestScore => hud::grouped(entry.score),
        Ranking::FastestWin => hud::timer(entry.ticks),
    }
}
