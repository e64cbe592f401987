//! The score, the counts, the timers and the banners.

mod buttons;
mod hints;
mod places;

pub use buttons::draw_buttons;

use super::specs::ItemView;
use super::theme::{GOLD, THEME};
use super::{art, strings};
use crate::rules::{Death, DorayakiDash, Effect, Event, Item, PlayState};
use places::{Contents, Places};
use shared::app::Frame;
use shared::draw::{Align, Canvas, Color, Rect, Sprite, TextStyle, WHITE, centered};
use shared::sim::math::{progress, vec2};
use shared::sim::{Rules, TICK_RATE, seconds};
use shared::ui::hud::{self, Counter};
use shared::ui::{Text, ease};

const TOUCH_HINT_TICKS: u32 = seconds(4.0);
const BANNER_TICKS: u32 = seconds(2.4);
const KEYS_HINT_TICKS: f32 = seconds(5.0) as f32;
const URGENT: Color = Color::from_hex(0xff8a7a);
const COUNT_GAP: f32 = 4.0;

#[derive(Default)]
pub struct Hud {
    pub places: Places,
    score: Counter,
    /// What is left of the cannon's hint on a touch screen.
    cannon_hint_ticks: u32,
    banner: Option<Banner>,
    /// The whole length of the current flight, which depends on his size at take-off.
    flight_duration: u32,
}

/// A few large words across the middle.
struct Banner {
    text: String,
    ticks_left: u32,
}

impl Hud {
    pub fn new(game: &DorayakiDash) -> Self {
        Self {
            score: Counter::at(game.score()),
            ..Self::default()
        }
    }

    pub fn tick(&mut self, game: &DorayakiDash) {
        self.score.tick(game.score());
        self.cannon_hint_ticks = self.cannon_hint_ticks.saturating_sub(1);
        self.banner.take_if(|banner| banner.ticks_left == 0);
        if let Some(banner) = &mut self.banner {
            banner.ticks_left -= 1;
        }
        self.flight_duration = if game.hero.is_flying() {
            self.flight_duration.max(game.hero.gadgets.flight_ticks)
        } else {
            0
        };
    }

    pub fn on_event(&mut self, game: &DorayakiDash, event: Event) {
        let text = match event {
            Event::Took {
                item: Item::Cannon, ..
            } => return self.cannon_hint_ticks = TOUCH_HINT_TICKS,
            Event::Unpaid if self.banner.is_none() => strings::GO_FURTHER.get().into(),
            Event::Hurry => strings::HURRY.get().into(),
            Event::Began(PlayState::Dying(Death::Clock)) => strings::TIME_UP.get().into(),
            Event::Began(PlayState::Playing) if game.loops.current.ticks == 0 => {
                strings::LOOP.with(game.loops.number())
            }
            _ => return,
        };
        self.banner = Some(Banner {
            text,
            ticks_left: BANNER_TICKS,
        });
    }

    /// Before the world is drawn, since the camera keeps clear of the HUD.
    pub fn lay_out(&mut self, game: &DorayakiDash, frame: &Frame, canvas: &Canvas) {
        let is_touch = frame.controls.is_touch();
        let has_cannon = game.hero.gadgets.has_cannon;
        let gives_hints = frame.covered.is_none();
        let is_starting =
            game.loops.previous.is_empty() && (game.loops.current.ticks as f32) < KEYS_HINT_TICKS;
        // By its number of digits, so that the counts beside it do not jitter.
        let widest_score =
            hud::grouped(game.score().max(10_000)).replace(|it: char| it != ',', "0");
        let contents = Contents {
            score_width: canvas.text_width(&widest_score, score_style()) + 8.0,
            counts_width: counts(game).map(|count| count.width() + COUNT_GAP).sum(),
            timers: self.timers(game).count(),
            has_cannon_hint: gives_hints && has_cannon && (!is_touch || self.cannon_hint_ticks > 0),
            has_keys_hint: gives_hints && is_starting && !is_touch && !has_cannon,
        };
        self.places = Places::new(&contents, frame, canvas);
    }

    #[cfg(test)]
    pub fn has_banner(&self) -> bool {
        self.banner.is_some()
    }

    pub fn draw(&self, game: &DorayakiDash, frame: &Frame, canvas: &mut Canvas) {
        let places = &self.places;
        canvas.occluder(places.score, |canvas| {
            let start = vec2(places.score.x + 4.0, places.score.center().y);
            self.score
                .draw(canvas, start, score_style().fit(places.score.w - 8.0));
        });
        canvas.occluder(places.counts, |canvas| {
            let mut area = places.counts;
            for count in counts(game) {
                area.w = count.width();
                count.draw(canvas, area);
                area.x += area.w + COUNT_GAP;
            }
        });
        for (timer, &area) in self.timers(game).zip(&places.timers) {
            canvas.occluder(area, |canvas| timer.draw(canvas, area));
        }
        if let Some(area) = places.cannon_hint {
            let is_brief = frame.controls.is_touch();
            let opacity = if is_brief {
                progress(self.cannon_hint_ticks as f32, 0.0, 20.0)
            } else {
                1.0
            };
            canvas.faded(opacity, |canvas| {
                hints::draw_cannon(canvas, area.center(), frame.controls)
            });
        }
        if let Some(area) = places.keys_hint {
            let ticks = game.loops.current.ticks as f32;
            let opacity = progress(ticks, KEYS_HINT_TICKS, KEYS_HINT_TICKS - 30.0);
            canvas.faded(opacity, |canvas| {
                hints::draw_keys(canvas, area, frame.controls)
            });
        }
        if let Some(banner) = self.banner.as_ref().filter(|_| !frame.paused) {
            banner.draw(places.play_area.top, frame.alpha, canvas);
        }
    }

    fn timers(&self, game: &DorayakiDash) -> impl Iterator<Item = Timer> {
        Item::ALL.into_iter().filter_map(|item| {
            let view = ItemView::of(item);
            Some(Timer {
                icon: view.timer_icon?,
                name: view.name,
                ticks_left: game.hero.gadgets.ticks_left(item)?,
                duration: match item.spec().effect {
                    Effect::Resize(_) => game.ruleset.sizes.light_ticks,
                    Effect::Flight => self.flight_duration,
                    Effect::Cannon | Effect::ExtraLife => return None,
                },
            })
        })
    }
}

fn score_style() -> TextStyle {
    TextStyle::display(30.0)
        .color((WHITE, GOLD))
        .align(Align::Left)
        .outline(3.5, THEME.ink)
}

struct Count {
    icon: &'static Sprite,
    value: u32,
    color: Color,
}

fn counts(game: &DorayakiDash) -> impl Iterator<Item = Count> {
    let clock = &game.world.clock;
    let time = match game.flow.state {
        PlayState::Counting => (clock.units_left() as f32 * (1.0 - game.flow.progress(0.0))) as u32,
        _ => clock.units_left(),
    };
    let is_urgent = clock.is_low() && game.flow.state == PlayState::Playing;
    let count = |icon, value, color| Count { icon, value, color };
    let loops =
        (!game.loops.previous.is_empty()).then(|| count(&art::LOOP, game.loops.number(), GOLD));
    [
        count(&art::BELL, game.scoreboard.lives, WHITE),
        count(&art::DORAYAKI, game.scoreboard.dorayaki, WHITE),
        count(&art::CLOCK, time, if is_urgent { URGENT } else { WHITE }),
    ]
    .into_iter()
    .chain(loops)
}

impl Count {
    fn width(&self) -> f32 {
        39.0 + 10.5 * (self.value.checked_ilog10().unwrap_or(0) + 1) as f32
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let y = area.center().y;
        let style = TextStyle::display(18.0)
            .color(self.color)
            .align(Align::Left);
        hud::plate(canvas, area, &THEME);
        canvas.icon(self.icon, vec2(area.x + 16.0, y), 20.0);
        canvas.text(&self.value.to_string(), vec2(area.x + 30.0, y), style);
    }
}

struct Timer {
    icon: &'static Sprite,
    name: Text,
    ticks_left: u32,
    duration: u32,
}

impl Timer {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        hud::plate(canvas, area, &THEME);
        canvas.icon(self.icon, vec2(area.x + 19.0, area.center().y), 24.0);
        let style = TextStyle::display(15.0).align(Align::Left);
        let time = strings::SECONDS.with(self.ticks_left.div_ceil(TICK_RATE));
        let room = area.w - 50.0 - canvas.text_width(&time, style);
        canvas.text(
            self.name.get(),
            area.point() + vec2(36.0, 13.0),
            style.fit(room),
        );
        let end = vec2(area.right() - 10.0, area.y + 13.0);
        let style = style
            .align(Align::Right)
            .color(GOLD)
            .outline(1.5, THEME.ink);
        canvas.unfaded(|canvas| canvas.text(&time, end, style));
        let bar = Rect::new(area.x + 35.0, area.y + 23.0, area.w - 44.0, 7.0);
        let left = self.ticks_left as f32 / self.duration.max(1) as f32;
        hud::bar(canvas, bar, left, GOLD, &THEME);
    }
}

impl Banner {
    fn draw(&self, top: f32, alpha: f32, canvas: &mut Canvas) {
        let safe = canvas.viewport().safe;
        let age = (BANNER_TICKS - self.ticks_left) as f32 + alpha;
        let size = (safe.h * 0.11).min(54.0);
        let center = vec2(safe.center().x, (top + size).max(safe.h * 0.24));
        let center = center + vec2(0.0, 30.0 * (1.0 - ease::pop(age / 22.0)));
        let style = TextStyle::display(size)
            .color((WHITE, GOLD))
            .outline(size / 9.0, THEME.ink)
            .fit(safe.w - 40.0);
        let area = centered(
            center,
            vec2(canvas.text_width(&self.text, style) + 10.0, size),
        );
        let opacity = progress(age, 0.0, 8.0) * progress(self.ticks_left as f32, 0.0, 20.0);
        canvas.faded(opacity, |canvas| {
            canvas.occluder(area, |canvas| canvas.text(&self.text, center, style));
        });
    }
}
