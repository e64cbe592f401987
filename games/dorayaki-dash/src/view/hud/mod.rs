//! The score or the stopwatch, the counts, the timers and the banners.

mod buttons;
mod hints;
mod places;
mod pocket;

pub use buttons::draw_buttons;

use super::specs::ItemView;
use super::theme::{GOLD, THEME};
use super::{art, controls, map, strings};
use crate::rules::{Death, DorayakiDash, Effect, Event, Item, PlayState, modes};
use places::{Contents, Places};
use shared::app::{Frame, PersonalBests};
use shared::draw::{Align, Canvas, Color, Rect, Sprite, TextStyle, WHITE, centered};
use shared::input::Action;
use shared::sim::math::{progress, vec2};
use shared::sim::{Rules, TICK_RATE, seconds};
use shared::ui::hud::{self, Counter};
use shared::ui::{Text, ease};

const TOUCH_HINT_TICKS: u32 = seconds(4.0);
const BANNER_TICKS: u32 = seconds(2.4);
const KEYS_HINT_TICKS: f32 = seconds(5.0) as f32;
const FLIGHT_HINT_TICKS: f32 = seconds(6.0) as f32;
const GOLDENS_WIDTH: f32 = 92.0;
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
    /// In all his flights of this run.
    ticks_flown: u32,
    /// The level's golden dorayaki that are in the records.
    earlier_goldens: [bool; 3],
    /// Since he took one, for its slots to swell.
    golden_age: Option<u32>,
}

/// What a touch button shows in place of its own icon.
pub fn touch_icon(game: &DorayakiDash, action: &Action) -> Option<&'static Sprite> {
    let rises = action == &controls::JUMP && game.journey.is_some() && game.hero.is_flying();
    let pocket = pocket::icon(game).filter(|_| action == &controls::POCKET);
    pocket.or(rises.then_some(&art::UP))
}

fn level_number(game: &DorayakiDash) -> Option<usize> {
    game.journey.as_ref()?.level_number
}

/// A few large words across the middle.
struct Banner {
    text: String,
    ticks_left: u32,
}

impl Hud {
    pub fn new(game: &DorayakiDash) -> Self {
        let starting = level_number(game).filter(|_| game.loops.current.ticks == 0);
        Self {
            score: Counter::at(game.score()),
            banner: starting.map(|number| Banner {
                text: modes::LEVEL.values[number - 1].name.get().into(),
                ticks_left: BANNER_TICKS,
            }),
            ..Self::default()
        }
    }

    pub fn note_earlier_finds(&mut self, game: &DorayakiDash, bests: PersonalBests) {
        if let Some(number) = level_number(game) {
            self.earlier_goldens = map::goldens_found(number, bests);
        }
    }

    pub fn tick(&mut self, game: &DorayakiDash) {
        self.score.tick(game.score());
        self.cannon_hint_ticks = self.cannon_hint_ticks.saturating_sub(1);
        self.banner.take_if(|banner| banner.ticks_left == 0);
        if let Some(banner) = &mut self.banner {
            banner.ticks_left -= 1;
        }
        self.golden_age = self.golden_age.map(|age| age.saturating_add(1));
        self.ticks_flown = self
            .ticks_flown
            .saturating_add(game.hero.is_flying().into());
        // A flight that comes out of the pocket goes on where it stopped.
        let is_pocketed = game.hero.pocket.is_some_and(|it| it.item == Item::Copter);
        self.flight_duration = if game.hero.is_flying() || is_pocketed {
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
            Event::Golden { .. } => return self.golden_age = Some(0),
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
        // By its number of digits, so that the counts beside it do not jitter.
        let widest_score = match game.journey {
            Some(_) => stopwatch(game),
            None => hud::grouped(game.score().max(10_000)),
        };
        let widest_score = widest_score.replace(|it: char| it.is_ascii_digit(), "0");
        let contents = Contents {
            score_width: canvas.text_width(&widest_score, score_style()) + 8.0,
            counts_width: counts(game)
                .map(|count| count.width() + COUNT_GAP)
                .sum::<f32>()
                + goldens(game).map_or(0.0, |_| GOLDENS_WIDTH + COUNT_GAP),
            timers: self.timers(game).count(),
            has_cannon_hint: gives_hints && has_cannon && (!is_touch || self.cannon_hint_ticks > 0),
            has_narrow_timers: game.journey.is_some(),
            has_pocket: pocket::has_slot(game, frame),
            legend: (self.legend(game, is_touch).map(|it| it.0)).filter(|_| gives_hints),
        };
        self.places = Places::new(&contents, frame, canvas);
    }

    /// The keys to name just now, and for how many more ticks.
    fn legend(&self, game: &DorayakiDash, is_touch: bool) -> Option<(&'static hints::Legend, f32)> {
        let is_first = game.loops.previous.is_empty() && level_number(game) <= Some(1);
        let legend = if game.journey.is_some() && game.hero.is_flying() {
            (&hints::FLYING, FLIGHT_HINT_TICKS - self.ticks_flown as f32)
        } else if is_first && !is_touch && !game.hero.gadgets.has_cannon {
            (
                &hints::RUNNING,
                KEYS_HINT_TICKS - game.loops.current.ticks as f32,
            )
        } else {
            return None;
        };
        Some(legend).filter(|it| it.1 > 0.0)
    }

    #[cfg(test)]
    pub fn has_banner(&self) -> bool {
        self.banner.is_some()
    }

    pub fn draw(&self, game: &DorayakiDash, frame: &Frame, canvas: &mut Canvas) {
        let places = &self.places;
        canvas.occluder(places.score, |canvas| {
            let start = vec2(places.score.x + 4.0, places.score.center().y);
            let style = score_style().fit(places.score.w - 8.0);
            match game.journey {
                Some(_) => canvas.text(&stopwatch(game), start, style),
                None => self.score.draw(canvas, start, style),
            }
        });
        canvas.occluder(places.counts, |canvas| {
            let mut area = places.counts;
            if let Some(found) = goldens(game) {
                area.w = GOLDENS_WIDTH;
                hud::plate(canvas, area, &THEME);
                let age = self.golden_age.filter(|_| !frame.reduced_motion);
                let swell = age.map_or(0.0, |age| 1.0 - ease::out(age as f32 / 30.0));
                let width = 27.0 + 12.0 * swell;
                map::draw_goldens(canvas, area.center(), width, found, self.earlier_goldens);
                area.x += area.w + COUNT_GAP;
            }
            for count in counts(game) {
                area.w = count.width();
                count.draw(canvas, area);
                area.x += area.w + COUNT_GAP;
            }
        });
        for (timer, &area) in self.timers(game).zip(&places.timers) {
            canvas.occluder(area, |canvas| timer.draw(canvas, area));
        }
        if let Some(area) = places.pocket {
            canvas.occluder(area, |canvas| pocket::draw(game, frame, area, canvas));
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
        let legend = self.legend(game, frame.controls.is_touch());
        if let Some((area, (legend, ticks_left))) = places.keys_hint.zip(legend) {
            canvas.faded(progress(ticks_left, 0.0, 30.0), |canvas| {
                hints::draw_keys(canvas, area, legend, frame.controls)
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

/// As `0:42.15`, which keeps its width as it runs.
fn stopwatch(game: &DorayakiDash) -> String {
    let hundredths = game.milliseconds() / 10 % 100;
    format!("{}.{hundredths:02}", hud::timer(game.loops.current.ticks))
}

/// Those that he has found in this run, in a level that has any.
fn goldens(game: &DorayakiDash) -> Option<[bool; 3]> {
    let has_any = !game.level.parts.goldens.is_empty();
    Some(game.journey.as_ref()?.goldens).filter(|_| has_any)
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
    let is_adventure = game.journey.is_none();
    [
        is_adventure.then(|| count(&art::BELL, game.scoreboard.lives, WHITE)),
        Some(count(&art::DORAYAKI, game.scoreboard.dorayaki, WHITE)),
        is_adventure.then(|| count(&art::CLOCK, time, if is_urgent { URGENT } else { WHITE })),
        loops,
    ]
    .into_iter()
    .flatten()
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
