//! Everyone's bests, a page at a time.

use super::records::{self, Source};
use super::{Field, Keyboard, merit};
use crate::app::pages::{Command, Page};
use crate::app::{Game, strings};
use crate::art;
use crate::draw::{Align, Color, Rect, Stamp, Style, WHITE, centered, mix};
use crate::online::{Courier, Query, Reader, Row};
use crate::sim::math::{Vec2, vec2};
use crate::sim::{Day, Ranking, Rules};
use crate::ui::layout::{cut_bottom, cut_left, cut_right, cut_top};
use crate::ui::{Button, Id, Ui, hud};

const HEADINGS_HEIGHT: f32 = 22.0;
const LOWEST_ROW: f32 = 38.0;
/// The last is for a note, or for the player's own row while that is on another page.
const MOST_ROWS: usize = 11;
const MEDALS: [u32; 3] = [0xffc933, 0xcfd8e6, 0xe59a5c];

#[derive(Default)]
pub struct Leaderboard {
    pub reader: Reader,
    tab: usize,
    offset: usize,
    /// The replay on its way is to be raced, not watched.
    wants_race: bool,
}

/// What the page is told of the app.
pub struct Surroundings<'a> {
    pub courier: &'a mut Courier,
    pub alias: &'a str,
    pub today: Day,
    pub seconds: f32,
}

impl Leaderboard {
    pub fn of(tab: usize) -> Self {
        Self {
            tab,
            ..Self::default()
        }
    }

    pub fn show<G: Game>(&mut self, ui: &mut Ui, app: Surroundings) -> Option<Command> {
        let tab = self.tab;
        let (mut area, mut asked) =
            records::frame::<G>(ui, &mut self.tab, Some(Source::Everyone), 0.0);
        if self.tab != tab {
            self.offset = 0;
        }
        if G::needs_setup(self.tab) {
            records::empty(ui, area, &art::TROPHY, strings::NO_CUSTOM_RECORDS.get());
            return asked;
        }
        let (counts, alias, pager);
        if ui.canvas.screen().is_wide() {
            let mut column = cut_right(&mut area, 190.0);
            cut_top(&mut column, HEADINGS_HEIGHT - 10.0);
            (pager, alias) = (cut_bottom(&mut column, 48.0), cut_bottom(&mut column, 48.0));
            let has_room = column.h > 180.0;
            let height = if has_room { 56.0 } else { column.h };
            counts = cut_bottom(&mut column, height);
            if has_room {
                self.standing(ui, column);
            }
        } else {
            let mut strip = cut_bottom(&mut area, 48.0);
            (pager, alias) = (cut_right(&mut strip, 168.0), strip);
            counts = cut_top(&mut area, 50.0);
        }

        let slots = (((area.h - HEADINGS_HEIGHT) / LOWEST_ROW) as usize).clamp(2, MOST_ROWS);
        let mode = G::Rules::MODES.get(self.tab);
        let name = mode.map_or_else(|| format!("daily-{}", app.today), |mode| mode.to_string());
        let query = Query {
            board: format!("{}/{name}", G::Rules::GAME),
            offset: self.offset,
            limit: slots - 1,
        };
        self.reader.follow(query, app.courier, app.seconds);

        if let Some((run, wants_race)) = self.table::<G>(ui, area, slots, app.courier.has_results) {
            self.wants_race = wants_race;
            self.reader.fetch_replay(run, app.courier);
        }
        self.counts(ui, counts);
        let label = Some(app.alias).filter(|alias| !alias.is_empty());
        let button = Button::new("alias", label.unwrap_or(strings::ALIAS.get()));
        if ui.button(alias, button.icon(&art::PENCIL)) {
            let keyboard = Keyboard::new(Field::Alias, app.alias);
            asked = Some(Command::Open(Page::Keyboard(keyboard)));
        }
        if self.pager(ui, pager, slots - 1) {
            self.reader.refresh();
            app.courier.hurry();
        }
        asked.or_else(|| {
            Some(match self.reader.take_replay()? {
                Ok(file) if self.wants_race => Command::Race(self.tab, file),
                Ok(file) => Command::WatchFile(file),
                Err(trouble) => Command::Warn(strings::trouble(&trouble)),
            })
        })
    }

    fn standing(&self, ui: &mut Ui, area: Rect) {
        let own = self.reader.page.as_ref().and_then(|page| page.you.as_ref());
        let (theme, center) = (ui.theme, area.center());
        let color = own.map_or(theme.faint.with_alpha(0.5), |_| theme.emphasis);
        ui.canvas.round_rect(area, 12.0, theme.wash(0.07));
        let trophy = Stamp::at(center - vec2(0.0, 42.0)).scale(2.8).tint(color);
        ui.canvas.sprite(&art::TROPHY, trophy);
        let rank = own.map_or("-".into(), |row| hud::grouped(row.rank));
        let style = Style::display(48.0).color(theme.text).fit(area.w - 24.0);
        ui.canvas.text(&rank, center + vec2(0.0, 26.0), style);
        let style = Style::body(14.0).color(theme.faint);
        ui.canvas
            .text(strings::YOUR_RANK.get(), center + vec2(0.0, 64.0), style);
    }

    fn counts(&self, ui: &mut Ui, area: Rect) {
        let page = self.reader.page.as_ref();
        let counts = [
            (strings::PLAYERS, page.map(|page| page.players)),
            (strings::VISITORS, page.map(|page| page.visitors)),
        ];
        let shown = counts.map(|(label, count)| (label, count.map_or("-".into(), hud::grouped)));
        ui.figures(area, &shown);
    }

    /// Returns whether a refresh was asked for.
    fn pager(&mut self, ui: &mut Ui, mut area: Rect, rows: usize) -> bool {
        let players = self.reader.page.as_ref().map_or(0, |page| page.players);
        let has_more = ((self.offset + rows) as u64) < players;
        let width = (area.w - 20.0) / 3.0;
        let (earlier, later) = (cut_left(&mut area, width), cut_right(&mut area, width));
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

    /// Returns the run whose row was pressed, and whether it is to be raced.
    fn table<G: Game>(
        &self,
        ui: &mut Ui,
        area: Rect,
        slots: usize,
        is_waiting: bool,
    ) -> Option<(u64, bool)> {
        let step = (area.h - HEADINGS_HEIGHT - 2.0) / slots as f32;
        let slot = |index: usize| Rect {
            y: area.y + HEADINGS_HEIGHT + step * index as f32,
            h: step - 4.0,
            ..area
        };
        let (own, trouble) = (
            slot(slots - 1).offset(vec2(0.0, 6.0)),
            self.reader.trouble.as_ref(),
        );
        let trouble = trouble.map(strings::trouble);
        let waiting = is_waiting.then(|| strings::WILL_BE_SENT.get());
        let Some(page) = self.reader.page.as_ref().filter(|page| page.players > 0) else {
            let (icon, text) = match (&trouble, &self.reader.page) {
                (Some(trouble), _) => (&art::WARNING, trouble.as_str()),
                (None, None) => (&art::GLOBE, strings::LOADING.get()),
                (None, Some(_)) => (&art::TROPHY, strings::NO_RECORDS.get()),
            };
            records::empty(ui, area, icon, text);
            note(ui, own, waiting.unwrap_or_default());
            return None;
        };

        headings::<G>(ui, area);
        let own_run = page.you.as_ref().map(|row| row.run);
        let mut pressed = None;
        for index in 0..slots - 1 {
            match page.entries.get(index) {
                Some(row) => {
                    let ids = [("row", index), ("race", index)].map(Id::from);
                    let is_own = own_run == Some(row.run);
                    pressed = self.row::<G>(ui, slot(index), ids, row, is_own).or(pressed);
                }
                None => ui
                    .canvas
                    .round_rect(slot(index), 12.0, ui.theme.wash(0.025)),
            }
        }
        match (&page.you, trouble.as_deref().or(waiting)) {
            (Some(_), None) if page.entries.iter().any(|row| own_run == Some(row.run)) => {
                note(ui, own, strings::PICK_A_ROW.get())
            }
            (Some(row), None) => {
                let ids = ["own-row", "own-race"].map(Id::from);
                pressed = self.row::<G>(ui, own, ids, row, true).or(pressed);
            }
            (_, text) => note(ui, own, text.unwrap_or(strings::NOT_ON_BOARD.get())),
        }
        pressed
    }

    fn row<G: Game>(
        &self,
        ui: &mut Ui,
        mut area: Rect,
        [watch, race]: [Id; 2],
        row: &Row,
        is_own: bool,
    ) -> Option<(u64, bool)> {
        let Columns { score, figure, end } = Columns::of::<G>(area);
        let (beside, theme) = (
            Rect {
                x: end + 4.0,
                w: area.right() - end - 4.0,
                ..area
            },
            ui.theme,
        );
        area.w = end - area.x;
        let watched = ui.blank_row(area, watch);
        let at = |x: f32| vec2(x, area.center().y);
        if is_own {
            ui.canvas
                .round_rect(area, 12.0, theme.accent.with_alpha(0.18));
            ui.canvas.round_outline(area, 12.0, 2.0, theme.accent);
        }
        rank(ui, at(area.x + 24.0), row.rank);

        let mut name = String::from(row.alias.as_deref().unwrap_or(strings::ANONYMOUS.get()));
        if is_own {
            name = strings::YOU.with(name);
        }
        let (left, is_named) = (area.x + 48.0, row.alias.is_some() || is_own);
        let color = if is_named { theme.text } else { theme.faint };
        let style = Style::display(18.0).align(Align::Right);
        let points = merit(row.score, G::Rules::RANKING);
        let points_style = style.color(theme.emphasis).fit(90.0);
        let room = score - ui.canvas.text_width(&points, points_style) - left - 8.0;
        ui.canvas.text(
            &name,
            at(left),
            style.align(Align::Left).color(color).fit(room),
        );
        ui.canvas.text(&points, at(score), points_style);
        if G::COLUMN.is_some() {
            let small = Style::body(15.0).color(theme.text).align(Align::Right);
            ui.canvas
                .text(&row.column.to_string(), at(figure), small.fit(42.0));
        }

        let is_coming = self.reader.fetching() == Some(row.run);
        let (icon, turn) = if is_coming {
            (&art::RESTART, ui.age * 8.0)
        } else {
            (&art::WATCH, 0.0)
        };
        let stamp = Stamp::at(at(end - 19.0)).scale(0.8).tint(theme.faint);
        ui.canvas.sprite(icon, stamp.turn(turn));
        let raced =
            G::GHOST.is_some() && ui.button(beside, Button::new(race, "").icon(&art::GHOST));
        (watched || raced).then_some((row.run, raced))
    }
}

/// The right edges of a row's parts.
struct Columns {
    score: f32,
    figure: f32,
    end: f32,
}

impl Columns {
    fn of<G: Game>(area: Rect) -> Self {
        let end = area.right() - if G::GHOST.is_some() { 46.0 } else { 0.0 };
        let width = G::COLUMN.map_or(0.0, |_| (area.w * 0.17 - 12.0).max(44.0));
        Self {
            score: end - 40.0 - width,
            figure: end - 40.0,
            end,
        }
    }
}

fn headings<G: Game>(ui: &mut Ui, area: Rect) {
    let Columns { score, figure, .. } = Columns::of::<G>(area);
    let merit = match G::Rules::RANKING {
        Ranking::HighestScore => strings::SCORE,
        Ranking::FastestWin => strings::TIME,
    };
    for (name, x, align, room) in [
        (Some(strings::ALIAS), area.x + 48.0, Align::Left, 80.0),
        (Some(merit), score, Align::Right, 80.0),
        (G::COLUMN, figure, Align::Right, figure - score - 6.0),
        (
            G::GHOST.map(|_| strings::RACE),
            area.right() - 6.0,
            Align::Right,
            60.0,
        ),
    ] {
        let style = Style::body(13.0).color(ui.theme.faint).align(align);
        let text = name.map_or("", |name| name.get());
        ui.canvas.text(text, vec2(x, area.y + 9.0), style.fit(room));
    }
}

fn rank(ui: &mut Ui, at: Vec2, rank: u64) {
    let medal = MEDALS.iter().zip(1..).find(|medal| medal.1 == rank);
    let mut color = ui.theme.faint;
    if let Some((&metal, _)) = medal {
        let (metal, face) = (Color::from_hex(metal), centered(at, Vec2::splat(26.0)));
        ui.canvas
            .round_rect(face, 13.0, (mix(metal, WHITE, 0.45), metal));
        color = ui.theme.ink;
    }
    let style = Style::display(16.0).color(color).fit(40.0);
    ui.canvas.text(&rank.to_string(), at, style);
}

fn note(ui: &mut Ui, area: Rect, text: &str) {
    let style = Style::body(14.0).color(ui.theme.faint).fit(area.w - 20.0);
    ui.canvas.text(text, area.center() - vec2(0.0, 4.0), style);
}
