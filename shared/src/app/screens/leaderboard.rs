//! Everyone's bests, a page at a time.

use super::keyboard::{Field, Keyboard};
use super::parts::empty;
use super::standings::{HEADINGS_HEIGHT, Standings};
use crate::app::session::{Choice, Request, Source};
use crate::app::{Command, Game, ScreenContext, player_files, strings};
use crate::art;
use crate::draw::{Rect, SpriteParams, TextStyle};
use crate::online::{BoardReader, Query};
use crate::sim::math::vec2;
use crate::sim::{BoardId, Day, Replay, Rules};
use crate::ui::layout::{cut_bottom, cut_left, cut_right, cut_top};
use crate::ui::{Button, Ui, hud};

const LOWEST_ROW: f32 = 38.0;
/// The last is for a note, or for the player's own row while that is on another page.
const MAX_ROWS: usize = 11;

#[derive(Default)]
pub struct LeaderboardPage {
    pub reader: BoardReader,
    board: Option<BoardId>,
    offset: usize,
    /// The replay on its way is to be raced, not watched.
    wants_race: bool,
}

impl LeaderboardPage {
    pub fn draw<G: Game>(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        board: BoardId,
        cx: &mut ScreenContext<G>,
    ) -> Option<Command<G>> {
        if self.board.replace(board) != Some(board) {
            self.offset = 0;
        }
        if cx.session.launcher.is_custom(Choice::of(board)) {
            empty(ui, area, &art::TROPHY, strings::NO_CUSTOM_RECORDS.get());
            return None;
        }
        let (counts, alias, pager);
        if ui.canvas.viewport().is_wide() {
            let mut column = cut_right(&mut area, 190.0);
            cut_top(&mut column, HEADINGS_HEIGHT - 10.0);
            pager = cut_bottom(&mut column, 48.0);
            alias = cut_bottom(&mut column, 48.0);
            let has_room = column.h > 130.0;
            let height = if has_room { 56.0 } else { column.h };
            counts = cut_bottom(&mut column, height);
            if has_room {
                self.standing(ui, column);
            }
        } else {
            let mut strip = cut_bottom(&mut area, 48.0);
            pager = cut_right(&mut strip, 168.0);
            alias = strip;
            counts = cut_top(&mut area, 50.0);
        }

        let slots = (((area.h - HEADINGS_HEIGHT) / LOWEST_ROW) as usize).clamp(2, MAX_ROWS);
        let query = Query {
            board: format!("{}/{board}", G::Rules::GAME),
            offset: self.offset,
            limit: slots - 1,
        };
        let client = cx.leaderboard.client.as_mut()?;
        self.reader.update(query, client, cx.window.time as f32);

        let standings = Standings {
            reader: &self.reader,
            mode: board.mode,
            can_race: G::GHOST.is_some(),
        };
        if let Some((run, wants_race)) = standings.draw(ui, area, slots, client.has_results) {
            self.wants_race = wants_race;
            self.reader.fetch_replay(run, client);
        }
        // On a sideways phone, two rows of tabs leave them no room.
        if counts.h >= 44.0 {
            self.counts(ui, counts, board.day);
        }
        let own = cx.leaderboard.alias.as_str();
        let label = if own.is_empty() {
            strings::ALIAS.get()
        } else {
            own
        };
        let rename = ui.button(alias, Button::new("alias", label).icon(&art::PENCIL));
        if self.pager(ui, pager, slots - 1) {
            self.reader.refresh();
            client.retry_now();
        }
        let rename = rename.then(|| Command::push(Keyboard::new(Field::Alias, own)));
        rename.or_else(|| self.play_the_download(cx))
    }

    fn play_the_download<G: Game>(&mut self, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let warn = |error| cx.feedback.toasts.warn(strings::request_error(&error));
        let file = self.reader.take_replay()?.map_err(warn).ok()?;
        let request = Replay::decode::<G::Rules>(&file).map(|replay| match self.wants_race {
            true => Request::Start(Source::Race(replay)),
            false => Request::Watch(replay),
        });
        Some(player_files::request_or_warn(request, cx))
    }

    fn standing(&self, ui: &mut Ui, area: Rect) {
        let own = self.reader.page.as_ref().and_then(|page| page.you.as_ref());
        let theme = ui.theme;
        let center = area.center();
        let color = own.map_or(theme.faint.with_alpha(0.5), |_| theme.emphasis);
        ui.canvas.round_rect(area, 12.0, theme.row_color(0.07));
        let has_trophy = area.h > 160.0;
        if has_trophy {
            let trophy = SpriteParams::at(center - vec2(0.0, 42.0))
                .scale(2.8)
                .tint(color);
            ui.canvas.sprite(&art::TROPHY, trophy);
        }
        let size = (area.h * 0.45).min(48.0);
        let figure = center + vec2(0.0, if has_trophy { 26.0 } else { -10.0 });
        let rank = own.map_or("-".into(), |row| hud::grouped(row.rank));
        let style = TextStyle::display(size)
            .color(theme.text)
            .fit(area.w - 24.0);
        ui.canvas.text(&rank, figure, style);
        let style = TextStyle::body(14.0).color(theme.faint);
        ui.canvas.text(
            strings::YOUR_RANK.get(),
            figure + vec2(0.0, size * 0.5 + 12.0),
            style,
        );
    }

    /// A daily board gives its date in place of the visitors.
    fn counts(&self, ui: &mut Ui, area: Rect, day: Option<Day>) {
        let page = self.reader.page.as_ref();
        let counts = [
            (strings::PLAYERS, page.map(|page| page.players)),
            (strings::VISITORS, page.map(|page| page.visitors)),
        ];
        let mut shown =
            counts.map(|(label, count)| (label, count.map_or("-".into(), hud::grouped)));
        if let Some(day) = day {
            shown[1] = (strings::DATE, day.to_string());
        }
        ui.figures(area, &shown);
    }

    /// Returns whether a refresh was asked for.
    fn pager(&mut self, ui: &mut Ui, mut area: Rect, rows: usize) -> bool {
        let players = self.reader.page.as_ref().map_or(0, |page| page.players);
        let has_more = ((self.offset + rows) as u64) < players;
        let width = (area.w - 20.0) / 3.0;
        let earlier = cut_left(&mut area, width);
        let later = cut_right(&mut area, width);
        let arrow = |id, icon, is_usable| Button::new(id, "").icon(icon).usable(is_usable);
        if ui.button(earlier, arrow("earlier", &art::BACK, self.offset > 0)) {
            self.offset = self.offset.saturating_sub(rows);
        }
        let is_ready = !self.reader.is_loading();
        let refresh = ui.button(area, arrow("refresh", &art::RESTART, is_ready));
        if ui.button(later, arrow("later", &art::FORWARD, has_more)) {
            self.offset += rows;
        }
        refresh
    }
}
