//! The list of challenges, a page at a time.

use super::looks::Looks;
use crate::app::saves::Saves;
use crate::app::{Command, Game, Screen, ScreenContext, ScreenEvent, strings, unlocks};
use crate::art;
use crate::draw::{Align, Rect, SpriteParams, TextStyle};
use crate::sim::math::vec2;
use crate::sim::{Challenge, Rules};
use crate::ui::layout::{cut_bottom, cut_left, cut_right, grid};
use crate::ui::{Button, Ui, hud};

const ROW_HEIGHT: f32 = 58.0;
/// With the gap between two.
const ROW_STEP: f32 = ROW_HEIGHT + 6.0;
const FRAME_HEIGHT: f32 = 140.0;

#[derive(Default)]
pub struct Challenges {
    /// The index of one on the page, which outlasts a change of the page's size.
    shown: usize,
}

impl Challenges {
    /// At the page that has this one.
    pub fn at<R: Rules>(challenge: &Challenge<R, R::Event>) -> Self {
        let index = R::CHALLENGES.iter().position(|it| it.id == challenge.id);
        Self {
            shown: index.unwrap_or(0),
        }
    }
}

impl<G: Game> Screen<G> for Challenges {
    fn name(&self) -> &'static str {
        "challenges"
    }

    fn handle(&mut self, event: ScreenEvent, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        if event == ScreenEvent::Opened {
            cx.saves.reload_records();
        }
        None
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let all = G::Rules::CHALLENGES;
        let viewport = ui.canvas.viewport();
        let columns = 1 + usize::from(viewport.is_wide() && all.len() > 3);
        let most_rows = ((viewport.safe.h - 14.0 - FRAME_HEIGHT) / ROW_STEP).max(1.0) as usize;
        let pages = all.len().div_ceil(most_rows * columns);
        let rows = all.len().div_ceil(pages * columns);
        let size = vec2(
            400.0 * columns as f32,
            FRAME_HEIGHT + ROW_STEP * rows as f32 - 6.0,
        );
        let mut area = ui.panel(size);
        let back = ui.header(&mut area, strings::CHALLENGES);
        let mut foot = cut_bottom(&mut area, 44.0);

        let per_page = rows * columns;
        let page = self.shown / per_page;
        let cells = grid(area, per_page, columns, ROW_HEIGHT);
        for (challenge, cell) in all.iter().skip(page * per_page).zip(cells) {
            ui.canvas.round_rect(cell, 12.0, ui.theme.row_color(0.07));
            draw_row::<G>(ui, cell, challenge, challenge.name.get(), cx.saves);
        }
        if pages > 1 {
            let strip = cut_right(&mut foot, 142.0);
            let text = format!("{}/{pages}", page + 1);
            let step = ui.stepper(strip, ("page", 0), &text, [true; 2]);
            self.shown = Ui::stepped(page, step, pages) * per_page;
        }
        let looks = (!G::SKINS.is_empty()).then(|| {
            let width = (foot.w - 62.0).min(150.0);
            cut_left(&mut foot, width)
        });
        let button = Button::new("looks", strings::LOOKS.get()).icon(&art::BRUSH);
        let looks = looks.is_some_and(|area| ui.button(area, button));
        let earned = unlocks::count_earned::<G::Rules>(&cx.saves.progress);
        let style = TextStyle::display(20.0)
            .color(ui.theme.emphasis)
            .fit(foot.w);
        (ui.canvas).text(&format!("{earned}/{}", all.len()), foot.center(), style);
        (looks.then(|| Command::push(Looks))).or(back.then_some(Command::Pop))
    }
}

/// A medal, a heading and the deed, with the steps so far and what it unlocks.
pub fn draw_row<G: Game>(
    ui: &mut Ui,
    area: Rect,
    challenge: &Challenge<G::Rules, <G::Rules as Rules>::Event>,
    heading: &str,
    saves: &Saves,
) {
    let theme = ui.theme;
    let is_earned = saves.progress.has_earned(challenge.id);
    // A campaign's last step can be reached with help, which does not earn it.
    let steps = saves.progress.steps(challenge.id).min(challenge.goal - 1);
    let prize = unlocks::unlocked_by::<G>(&[challenge.id], saves.modes);
    let medal = vec2(area.x + 24.0, area.center().y);
    let (disc, icon, ink) = match (is_earned, &prize) {
        (true, _) => (theme.accent, &art::CHECK, theme.ink),
        (false, Some(_)) => (theme.well, &art::LOCK, theme.emphasis),
        (false, None) => (theme.well, &art::STAR, theme.faint.with_alpha(0.5)),
    };
    ui.canvas.disc(medal, 16.0, disc);
    (ui.canvas).sprite(icon, SpriteParams::at(medal).scale(0.75).tint(ink));

    let width = area.w - 58.0;
    let height_at =
        |size| (ui.canvas).paragraph_height(challenge.deed.get(), width, TextStyle::body(size));
    let size = if height_at(13.0) > area.h - 26.0 {
        12.0
    } else {
        13.0
    };
    let height = height_at(size).min(area.h - 26.0);
    let deed_style = TextStyle::body(size).color(theme.faint).align(Align::Left);
    let top = area.center().y - (20.0 + height) / 2.0;
    let mut line = Rect::new(area.x + 48.0, top, width, 20.0);
    let deed = Rect::new(line.x, line.bottom(), width, height);
    ui.canvas.paragraph(challenge.deed.get(), deed, deed_style);
    if !is_earned && steps > 0 {
        let done = (width + 34.0) * steps as f32 / challenge.goal.max(steps) as f32;
        let bar = Rect::new(area.x + 12.0, area.bottom() - 2.5, done.max(3.0), 2.5);
        ui.canvas.rect(bar, theme.accent);
    }
    let y = line.center().y;
    let small = TextStyle::body(12.0)
        .color(theme.emphasis)
        .align(Align::Right);
    let count = [steps, challenge.goal].map(|it| hud::grouped(it.into()));
    let count = (!is_earned && challenge.goal > 1).then(|| count.join("/"));
    // Where both would leave the heading no room, the prize shows until the first step.
    let has_room_for_both = line.w > 290.0;
    let prize = prize.filter(|_| line.w > 220.0 && (has_room_for_both || steps == 0));
    let count = count.filter(|_| has_room_for_both || prize.is_none());
    for text in count
        .into_iter()
        .chain(prize.map(|it| strings::UNLOCKS.with(it)))
    {
        let style = small.fit(line.w * 0.45);
        ui.canvas.text(&text, vec2(line.right(), y), style);
        cut_right(&mut line, ui.canvas.text_width(&text, style));
    }
    let style = TextStyle::display(16.0)
        .color(theme.text)
        .align(Align::Left);
    ui.canvas.text(heading, vec2(line.x, y), style.fit(line.w));
}
