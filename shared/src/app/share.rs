//! The text with which a player tells of a day's run.

use super::session::name_of_board;
use super::{Game, ScreenContext, strings};
use crate::platform;
use crate::sim::{Day, Rules};

/// The site that a build is given, through the environment.
const BUILT_IN_SITE: Option<&str> = option_env!("ARCADE_SITE");

pub fn text<G: Game>(day: Day, result: &str, cx: &ScreenContext<G>) -> String {
    let name = name_of_board(cx.saves.modes.daily_board(day));
    let mut lines = vec![format!("{} · {name}", G::TITLE.get()), result.into()];
    let streak = cx.saves.calendar_so_far().streak(cx.saves.today);
    if day == cx.saves.today && streak > 1 {
        lines.push(strings::DAYS_IN_A_ROW.with(streak));
    }
    let built_in = BUILT_IN_SITE.and_then(crate::online::address);
    let built_in = built_in.map(|site| format!("{site}/{}/", G::Rules::GAME));
    let page = platform::site::address().or(built_in);
    lines.extend(page.map(|page| format!("{page}?daily={day}")));
    lines.join("\n")
}

pub fn copy<G: Game>(text: &str, cx: &mut ScreenContext<G>) {
    let toasts = &mut cx.feedback.toasts;
    if cx.window.is_offscreen || platform::copy_text(text) {
        toasts.inform(strings::COPIED.get().into());
    } else {
        toasts.warn(strings::NOT_COPIED.with(text.replace('\n', " ")));
    }
}
