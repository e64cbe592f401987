//! Words in the middle of the viewport: banners and prompts, and the toasts' place.

use super::toasts::{Toasts, opacity};
use crate::rules::{DoomDungeon, Event, Grab, ItemSlot, Reward, Room, RoomPhase};
use crate::view::actions::{BACK, CROUCH, FORWARD, JUMP, LEFT, RELOAD, RIGHT, SPRINT};
use crate::view::content::{EnemyView, ProductView};
use crate::view::palette::{GOLD, THEME};
use crate::view::rooms::act_style;
use crate::view::strings;
use shared::app::Frame;
use shared::draw::{Canvas, Color, TextStyle, centered};
use shared::input::Controls;
use shared::sim::math::{progress, vec2};
use shared::sim::seconds;
use shared::ui::{HudLayout, Text, ease, hud};

pub const BANNER_TICKS: f32 = seconds(2.4) as f32;
/// Lets the player watch a boss fall apart before a banner covers it.
const BOSS_BANNER_DELAY: f32 = seconds(1.2) as f32;
const KEY_LEGEND_TICKS: f32 = seconds(9.0) as f32;

#[derive(Default)]
pub struct Notices {
    banner: Option<Banner>,
    toasts: Toasts,
}

impl Notices {
    pub fn new(game: &DoomDungeon) -> Self {
        Self {
            banner: None,
            toasts: Toasts::new(game),
        }
    }

    pub fn tick(&mut self) {
        if let Some(banner) = &mut self.banner {
            banner.age += 1.0;
        }
        self.toasts.tick();
    }

    pub fn on_event(&mut self, game: &DoomDungeon, event: &Event) {
        if *event == Event::Began(RoomPhase::Choosing) {
            self.banner = None;
        }
        self.banner = Banner::of(game, event).or(self.banner);
        self.toasts.on_event(game, event);
    }

    /// Each takes what room the panels have left, and the least urgent may get none.
    pub fn draw(
        &self,
        game: &DoomDungeon,
        frame: &Frame,
        layout: &mut HudLayout,
        canvas: &mut Canvas,
    ) {
        let area = canvas.viewport().area;
        let below_crosshair = area.center() + vec2(0.0, (area.h * 0.27).min(130.0));
        let prompt = prompt(game, frame);
        if let Some(prompt) = &prompt {
            let style = TextStyle::display(18.0).color(GOLD).fit(area.w - 50.0);
            let size = vec2(canvas.text_width(prompt, style) + 28.0, 36.0);
            let plate = layout.place(centered(below_crosshair, size));
            // It never fades, since it is about the very enemy that is behind it.
            hud::note(canvas, plate.center(), prompt, style, &THEME);
        }
        if let Some(banner) = self.banner.filter(|banner| banner.age < banner.life_ticks) {
            banner.draw(game, frame, layout, canvas);
        }
        if prompt.is_none() {
            self.toasts.draw(below_crosshair, layout, canvas);
        }
        let ticks = game.ticks as f32;
        if frame.is_player_run && ticks < KEY_LEGEND_TICKS {
            let opacity = progress(ticks, KEY_LEGEND_TICKS, KEY_LEGEND_TICKS - 30.0);
            canvas.faded(opacity, |canvas| match frame.controls.is_touch() {
                true => draw_touch_legend(frame, layout, canvas),
                false => draw_key_legend(frame, layout, canvas),
            });
        }
    }
}

#[derive(Clone, Copy)]
struct Banner {
    /// It may have a placeholder for the wave's number. With none, it names the heat.
    heading: Option<Text>,
    /// With none, the banner is small.
    subheading: Option<Text>,
    age: f32,
    life_ticks: f32,
}

impl Banner {
    fn of(game: &DoomDungeon, event: &Event) -> Option<Self> {
        let room = game.dungeon.room;
        let is_delayed = room.is_boss() && game.dungeon.phase == RoomPhase::Cleared;
        let banner = |heading, subheading| Self {
            heading: Some(heading),
            subheading: Some(subheading),
            age: if is_delayed { -BOSS_BANNER_DELAY } else { 0.0 },
            life_ticks: BANNER_TICKS,
        };
        let phase = match event {
            Event::Began(phase) => phase,
            Event::Hunted => return Some(banner(strings::HUNTED, strings::HUNTED_HINT)),
            _ => return None,
        };
        let descent = game.ruleset.descent.as_ref();
        let wave = banner(strings::WAVE_NUMBER, act_style(room.act()).name);
        Some(match phase {
            RoomPhase::Building if room.is_boss() => {
                let boss = EnemyView::of(room.act().boss());
                banner(
                    boss.name,
                    descent.and(boss.descent_hint).unwrap_or(boss.hint),
                )
            }
            RoomPhase::Building => match descent.map(|it| it.twists.last()) {
                None => wave,
                Some(Some(twist)) if game.dungeon.wave == 1 => Self {
                    heading: None,
                    subheading: Some(twist.text()),
                    life_ticks: 2.0 * BANNER_TICKS,
                    ..wave
                },
                // A room's second wave comes in the thick of the first.
                Some(_) if Room::next_wave_in_room(game.dungeon.wave).is_none() => Self {
                    subheading: None,
                    ..wave
                },
                Some(_) if game.dungeon.reward == Reward::Elite => {
                    banner(strings::WAVE_NUMBER, strings::ELITE_ROOM)
                }
                Some(_) => wave,
            },
            // It would cover the doors' signs, so there a toast says it.
            RoomPhase::Cleared if descent.is_some() => return None,
            RoomPhase::Cleared if game.dungeon.is_shop() => {
                let hint = if game.ruleset.switches.buys_by_press {
                    strings::SUPPLY_HINT_BY_PRESS
                } else {
                    strings::SUPPLY_HINT
                };
                banner(strings::SUPPLY_ROOM, hint)
            }
            RoomPhase::Cleared => banner(strings::CLEARED, strings::EXIT_OPEN),
            RoomPhase::Triumph => banner(strings::TRIUMPH, strings::SURVIVED),
            RoomPhase::Arriving | RoomPhase::Fighting | RoomPhase::Choosing | RoomPhase::Dying => {
                return None;
            }
        })
    }

    fn draw(self, game: &DoomDungeon, frame: &Frame, layout: &mut HudLayout, canvas: &mut Canvas) {
        let safe = canvas.viewport().safe;
        let scale = (safe.h / 600.0).clamp(0.62, 1.0) * self.subheading.map_or(0.6, |_| 1.0);
        let heading = match (self.heading, &game.ruleset.descent) {
            (Some(heading), _) => heading.with(game.dungeon.wave),
            (None, Some(descent)) => strings::heat_or_twist(descent.heat, descent.twists),
            (None, None) => return,
        };
        let subheading = self.subheading.map_or("", Text::get);
        let large = TextStyle::display(44.0 * scale)
            .slant(0.15)
            .color((GOLD, Color::from_hex(0xff5a24)))
            .outline(5.0 * scale, THEME.ink)
            .fit(safe.w - 40.0);
        let small = TextStyle::display(9.0 + 9.0 * scale)
            .outline(2.5, THEME.ink)
            .fit(safe.w - 40.0);
        let width = canvas
            .text_width(&heading, large)
            .max(canvas.text_width(subheading, small));
        let center = vec2(safe.center().x, safe.y + safe.h * 0.25);
        let Some(area) = layout.try_place(centered(center, vec2(width + 12.0, 72.0 * scale)))
        else {
            return;
        };
        let slide = 5.0 * scale * (1.0 - ease::pop((self.age + frame.alpha) / 20.0));
        canvas.faded(opacity(self.age, self.life_ticks), |canvas| {
            canvas.occluder(area, |canvas| {
                canvas.text(
                    &heading,
                    area.center() + vec2(0.0, slide - 13.0 * scale),
                    large,
                );
                canvas.text(subheading, area.center() + vec2(0.0, 24.0 * scale), small);
            })
        });
    }
}

/// The buttons show what they do, but nothing shows how to turn.
fn draw_touch_legend(frame: &Frame, layout: &mut HudLayout, canvas: &mut Canvas) {
    let text = strings::DRAG_TO_LOOK.get();
    let style = TextStyle::display(16.0).color(THEME.text);
    let size = vec2(canvas.text_width(text, style) + 28.0, 36.0);
    // A drag on the stick's half would walk. The stick is the first control.
    let safe = canvas.viewport().safe;
    let stick = frame.controls.touch_areas().next();
    let is_left_handed = stick.is_some_and(|stick| stick.center().x > safe.center().x);
    let across = if is_left_handed { 0.25 } else { 0.75 };
    let center = safe.point() + safe.size() * vec2(across, 0.42);
    if let Some(area) = layout.try_place(centered(center, size)) {
        canvas.occluder(area, |canvas| {
            hud::note(canvas, area.center(), text, style, &THEME)
        });
    }
}

/// With as many of the keys as fit along the foot of the screen.
fn draw_key_legend(frame: &Frame, layout: &mut HudLayout, canvas: &mut Canvas) {
    let all: [(&[_], _); 5] = [
        (&[&FORWARD, &LEFT, &BACK, &RIGHT], strings::MOVE),
        (&[&JUMP], strings::JUMP),
        (&[&SPRINT], strings::SPRINT),
        (&[&CROUCH], strings::CROUCH),
        (&[&RELOAD], strings::RELOAD),
    ];
    let safe = canvas.viewport().safe;
    let size = |rows| hud::key_legend_size(canvas, rows, frame.controls);
    let longest_within = |width| {
        let mut shorter = (1..=all.len()).rev().map(|count| &all[..count]);
        shorter.find(|rows| size(rows).x < width)
    };
    // Between the panels it is out of the fight's way, which is worth a key or two.
    let foot = hud::anchored(safe, vec2(0.5, 1.0), size(&all[..1]));
    let between = longest_within(layout.free_span(foot).w).filter(|rows| rows.len() >= 3);
    let Some(rows) = between.or(longest_within(safe.w - 2.0 * hud::MARGIN)) else {
        return;
    };
    if let Some(area) = layout.try_place(hud::anchored(safe, vec2(0.5, 1.0), size(rows))) {
        canvas.occluder(area, |canvas| {
            hud::key_legend(canvas, area.center(), rows, frame.controls, &THEME)
        });
    }
}

/// The one thing that the player most needs to be told just now.
fn prompt(game: &DoomDungeon, frame: &Frame) -> Option<String> {
    let DoomDungeon {
        player,
        inventory,
        dungeon,
        ..
    } = game;
    let controls = frame.controls;
    let pad = game.shop.offer().map(|(pad, _)| pad);
    let refusing_pad = pad.filter(|pad| !pad.can_sell_to(inventory));
    let has_free_mouse = frame.is_player_run
        && !controls.is_touch()
        && !controls.is_pad()
        && !controls.is_mouse_locked();
    let is_lull = dungeon.phase != RoomPhase::Fighting && dungeon.phase_ticks > 20;
    let text = match player.grab {
        Grab::Pinned if controls.is_touch() => strings::SHAKE_OFF_BY_TOUCH,
        Grab::Pinned => return Some(strings::SHAKE_OFF.with(controls.key_name(&JUMP))),
        Grab::Dragged => strings::SHOOT_TONGUE,
        _ if player.overload_ticks >= game.ruleset.overload.warning_ticks => strings::OVERLOAD,
        _ if refusing_pad.is_some_and(|pad| pad.price > inventory.coins) => {
            return refusing_pad.map(|pad| strings::TOO_EXPENSIVE.with(pad.price));
        }
        _ if refusing_pad.is_some() && inventory.slot != ItemSlot::Empty => strings::SLOT_FULL,
        _ if refusing_pad.is_none() && game.shop.awaits_press() => {
            return how_to_buy(game, controls);
        }
        _ if has_free_mouse && is_lull => strings::CLICK_TO_AIM,
        _ => return None,
    };
    Some(text.get().into())
}

fn how_to_buy(game: &DoomDungeon, controls: &Controls) -> Option<String> {
    let (pad, product) = game.shop.offer()?;
    let name = ProductView::of(product).label.name.get();
    Some(if controls.is_touch() {
        strings::BUY_BY_TOUCH.with_each(&[&name, &pad.price])
    } else {
        strings::BUY.with_each(&[&controls.key_name(&RELOAD), &name, &pad.price])
    })
}
