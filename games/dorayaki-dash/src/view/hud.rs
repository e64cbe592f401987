//! The score, the timers, the hints and the bar of buttons.

use super::controls::{self, FIRE_BACKWARD, FIRE_FORWARD, JUMP, LEFT, RIGHT, ZOOM_STEP, ZOOMS};
use super::specs::ItemView;
use super::theme::{GOLD, THEME};
use super::{art, strings};
use crate::rules::{Death, DorayakiDash, Effect, Event, Input, Item, PlayState};
use shared::app::{Context, Frame};
use shared::draw::{
    Align, Canvas, Color, Rect, Sprite, TextStyle, Viewport, WHITE, centered, inset,
};
use shared::input::{Action, Controls};
use shared::sim::math::{Vec2, progress, vec2};
use shared::sim::{Rules, TICK_RATE, seconds};
use shared::ui::hud::{self, Counter};
use shared::ui::{Button, Text, Ui, ease};

const TOUCH_HINT_TICKS: u32 = seconds(4.0);
const BANNER_TICKS: u32 = seconds(2.4);
const KEYS_HINT_TICKS: f32 = seconds(5.0) as f32;
const URGENT: Color = Color::from_hex(0xff8a7a);

#[derive(Default)]
pub struct Hud {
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

    pub fn draw(&self, game: &DorayakiDash, frame: &Frame, canvas: &mut Canvas) {
        let first_timer = self.draw_counts(game, canvas);
        self.draw_timers(game, first_timer, canvas);
        self.draw_hints(game, frame, canvas);
        if let Some(banner) = self.banner.as_ref().filter(|_| !frame.paused) {
            banner.draw(frame.alpha, canvas);
        }
    }

    fn draw_timers(&self, game: &DorayakiDash, mut area: Rect, canvas: &mut Canvas) {
        for item in Item::DROPS {
            let view = ItemView::of(item);
            let Some((icon, ticks_left)) = view.timer_icon.zip(game.hero.gadgets.ticks_left(item))
            else {
                continue;
            };
            let duration = match item.spec().effect {
                Effect::Resize(_) => game.tuning.sizes.light_ticks,
                Effect::Flight => self.flight_duration,
                Effect::Cannon | Effect::ExtraLife => continue,
            };
            draw_timer(canvas, area, icon, view.name, ticks_left, duration);
            area.y += area.h + 5.0;
        }
    }

    fn draw_hints(&self, game: &DorayakiDash, frame: &Frame, canvas: &mut Canvas) {
        let viewport = canvas.viewport();
        if frame.controls.is_touch() && game.hero.gadgets.has_cannon {
            canvas.faded(
                progress(self.cannon_hint_ticks as f32, 0.0, 20.0),
                |canvas| {
                    let clear_of_buttons = if viewport.is_wide() {
                        hud::hint_center(viewport.safe)
                    } else {
                        vec2(viewport.safe.center().x, viewport.safe.bottom() - 185.0)
                    };
                    draw_note(canvas, clear_of_buttons, &cannon_hint(frame.controls));
                },
            );
        }
        if game.loops.previous.is_empty() && !frame.controls.is_touch() && frame.covered.is_none() {
            let opacity = progress(
                game.loops.current.ticks as f32,
                KEYS_HINT_TICKS,
                KEYS_HINT_TICKS - 30.0,
            );
            canvas.faded(
                opacity * f32::from(!game.hero.gadgets.has_cannon),
                |canvas| draw_keys(canvas, frame.controls),
            );
        }
    }

    /// Returns the area of the first line under them.
    fn draw_counts(&self, game: &DorayakiDash, canvas: &mut Canvas) -> Rect {
        let viewport = canvas.viewport();
        let corner = viewport.safe.point() + hud::MARGIN;
        let time = match game.flow.state {
            PlayState::Counting => {
                (game.world.clock.units_left() as f32 * (1.0 - game.flow.progress(0.0))) as u32
            }
            PlayState::Results => 0,
            _ => game.world.clock.units_left(),
        };
        let is_urgent = game.world.clock.is_low() && game.flow.state == PlayState::Playing;
        let mut counts = vec![
            (&art::BELL, game.scoreboard.lives, WHITE),
            (&art::DORAYAKI, game.scoreboard.dorayaki, WHITE),
            (&art::CLOCK, time, if is_urgent { URGENT } else { WHITE }),
        ];
        counts.extend((!game.loops.previous.is_empty()).then_some((
            &art::LOOP,
            game.loops.number(),
            GOLD,
        )));

        let score_room = (bar_button(&viewport, 2).x - corner.x - 8.0).min(240.0);
        let score = TextStyle::display(36.0)
            .color((WHITE, GOLD))
            .align(Align::Left)
            .outline(4.0, THEME.ink)
            .fit(score_room);
        self.score.draw(canvas, corner + vec2(6.0, 22.0), score);
        let mut x = corner.x;
        let y = corner.y + 52.0;
        for (icon, count, color) in counts {
            let text = count.to_string();
            let style = TextStyle::display(20.0).color(color).align(Align::Left);
            let chip = Rect::new(x, y, 46.0 + 11.5 * text.len() as f32, 32.0);
            hud::plate(canvas, chip, &THEME);
            canvas.icon(icon, vec2(x + 19.0, chip.center().y), 23.0);
            canvas.text(&text, vec2(x + 36.0, chip.center().y), style);
            x = chip.right() + 5.0;
        }
        Rect::new(corner.x, y + 38.0, 216.0, 38.0)
    }
}

impl Banner {
    fn draw(&self, alpha: f32, canvas: &mut Canvas) {
        let safe = canvas.viewport().safe;
        let age = (BANNER_TICKS - self.ticks_left) as f32 + alpha;
        let center = safe.center() - vec2(0.0, safe.h * 0.2);
        let drop = vec2(0.0, 40.0 * (1.0 - ease::pop(age / 22.0)));
        let style = TextStyle::display(54.0)
            .color((WHITE, GOLD))
            .outline(6.0, THEME.ink)
            .fit(safe.w - 40.0);
        let opacity = progress(age, 0.0, 8.0) * progress(self.ticks_left as f32, 0.0, 20.0);
        canvas.faded(opacity, |canvas| {
            canvas.text(&self.text, center + drop, style);
        });
    }
}

fn draw_timer(
    canvas: &mut Canvas,
    area: Rect,
    icon: &'static Sprite,
    name: Text,
    ticks_left: u32,
    duration: u32,
) {
    hud::plate(canvas, area, &THEME);
    canvas.icon(icon, vec2(area.x + 21.0, area.center().y), 26.0);
    let style = TextStyle::display(16.0)
        .align(Align::Left)
        .fit(area.w - 92.0);
    canvas.text(name.get(), area.point() + vec2(41.0, 14.0), style);
    let time = strings::SECONDS.with(ticks_left.div_ceil(TICK_RATE));
    canvas.text(
        &time,
        vec2(area.right() - 12.0, area.y + 14.0),
        style.align(Align::Right).color(GOLD),
    );
    hud::bar(
        canvas,
        Rect::new(area.x + 40.0, area.y + 25.0, area.w - 51.0, 7.0),
        ticks_left as f32 / duration.max(1) as f32,
        GOLD,
        &THEME,
    );
}

fn cannon_hint(controls: &Controls) -> String {
    // The touch buttons keep their letters, whatever the keys are.
    let keys = if controls.is_touch() {
        ["Z", "X"]
    } else {
        [
            controls.key_name(&FIRE_BACKWARD),
            controls.key_name(&FIRE_FORWARD),
        ]
    };
    strings::CANNON_HINT.with_each(&[&keys[0], &keys[1]])
}

/// Returns the plate that it is on.
fn draw_note(canvas: &mut Canvas, center: Vec2, text: &str) -> Rect {
    let style = TextStyle::display(17.0).fit(canvas.viewport().safe.w - 160.0);
    hud::note(canvas, center, text, style, &THEME)
}

fn draw_keys(canvas: &mut Canvas, controls: &Controls) {
    let rows: [(&[&Action], Text); 2] =
        [(&[&LEFT, &RIGHT], strings::RUN), (&[&JUMP], strings::JUMP)];
    let center = hud::hint_center(canvas.viewport().safe);
    hud::key_legend(canvas, center, &rows, controls, &THEME);
}

/// `index` counts leftward from the pause button.
fn bar_button(viewport: &Viewport, index: u8) -> Rect {
    hud::pause_button(viewport.safe).offset(vec2(-52.0 * f32::from(index), 0.0))
}

/// Returns what the buttons ask of the rules. `zoom_key` says that the zoom's key has been pressed.
pub fn draw_buttons(
    game: &DorayakiDash,
    ui: &mut Ui,
    context: &mut Context,
    zoom_key: bool,
) -> Input {
    let viewport = ui.canvas.viewport();
    if ui.icon_button(bar_button(&viewport, 1), "restart", &art::RESTART) {
        context.restart();
    }
    let zoom = controls::zoom_index(context.setting(&ZOOM_STEP), &viewport);
    let area = bar_button(&viewport, 2);
    if ui.icon_button(area, "zoom", &art::ZOOM) || zoom_key {
        context.set_setting(&ZOOM_STEP, ((zoom + 1) % ZOOMS.len()) as u32 + 1);
    }
    ui.canvas.text(
        ZOOMS[zoom].label,
        vec2(area.center().x, area.bottom() - 3.0),
        TextStyle::display(14.0).color(GOLD).outline(2.5, THEME.ink),
    );

    let mut input = Input::default();
    if game.hero.gadgets.has_cannon
        && !context.controls.is_touch()
        && game.flow.state != PlayState::Results
    {
        let middle = vec2(
            viewport.safe.center().x,
            inset(viewport.safe, hud::MARGIN).bottom() - 24.0,
        );
        let note = draw_note(ui.canvas, middle, &cannon_hint(context.controls));
        for (id, action, direction) in [
            ("fire-backward", &FIRE_BACKWARD, -1),
            ("fire-forward", &FIRE_FORWARD, 1),
        ] {
            let area = centered(
                middle + vec2(f32::from(direction) * (note.w / 2.0 + 32.0), 0.0),
                vec2(52.0, 48.0),
            );
            if ui.button(area, Button::new(id, context.controls.key_name(action))) {
                input.fire = direction;
            }
        }
    }
    input
}
