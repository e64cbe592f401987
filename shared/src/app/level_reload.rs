//! Starts a player's own level again when its files have been saved.

use super::Game;
use super::files::about_name;
use super::level_reader::{self, read_given};
use super::screen::ScreenEvent;
use super::session::{Level, Request, Source};
use super::shell::Shell;
use crate::platform;
use crate::sim::Rules;

/// The index of the watch on the level that is on show, if that has been saved. Another waits
/// until its run is back.
pub fn saved_level<G: Game>(shell: &mut Shell<G>, now: f64) -> Option<usize> {
    G::LEVEL_IMPORTER.filter(|_| platform::CAPABILITIES.has_paths)?;
    let playing = &shell.session.playing;
    let live = playing.live.as_ref().filter(|_| playing.replay.is_none())?;
    let content = &live.run.setup().content;
    let watches = &mut shell.level_watches;
    let index = watches.iter().rposition(|it| it.content == *content)?;
    watches[index].has_been_saved(now).then_some(index)
}

/// A save that cannot be played is told of, and the run goes on.
pub fn reload_if_saved<G: Game>(shell: &mut Shell<G>, now: f64) {
    let Some((index, importer)) = saved_level(shell, now).zip(G::LEVEL_IMPORTER) else {
        return;
    };
    let watch = &mut shell.level_watches[index];
    let toasts = &mut shell.feedback.toasts;
    let old_content = watch.content.clone();
    let old_notice = watch.notice.take();
    let level = level_reader::read::<G>(watch, read_given, read_given);
    if let Err(error) = &level {
        watch.notice = Some(about_name(&watch.file, error));
    }
    if let Some(old) = old_notice.as_ref().filter(|_| old_notice != watch.notice) {
        toasts.withdraw(old);
    }
    let is_news = level.is_err() || old_notice != watch.notice;
    match watch.notice.clone().filter(|_| is_news) {
        Some(notice) => {
            platform::warn(&format!("{}: {notice}", G::Rules::GAME));
            toasts.warn(notice);
        }
        None => toasts.inform(importer.reloaded.get().into()),
    }
    if let Some(level) = level.ok().filter(|level| level.1 != old_content) {
        restart_on(level, &old_content, shell);
    }
}

/// With no question, and paused if the game was.
fn restart_on<G: Game>(level: Level, old_content: &[u8], shell: &mut Shell<G>) {
    let was_in_play = shell.is_in_play();
    let was_in_progress = shell.session.playing.run_in_progress().is_some();
    let from_command_line = &mut shell.session.launcher.level;
    if let Some(old) = from_command_line.as_mut().filter(|it| it.1 == old_content) {
        *old = level.clone();
    }
    shell.request(Request::Start(Source::File(level.0, level.1)));
    if was_in_progress {
        shell.request(Request::GiveUpRun);
    }
    if !(was_in_play && shell.window.is_focused) && shell.session.playing.has_player_run() {
        shell.dispatch(ScreenEvent::Interrupted);
    }
}
