//! Words in the middle of the viewport: banners, toasts for what was picked up, and prompts.

use crate::rules::{DoomDungeon, Event, Grab, ItemSlot, Product, RoomPhase};
use crate::view::actions::{BACK, CROUCH, FORWARD, JUMP, LEFT, RELOAD, RIGHT, SPRINT};
use crate::view::content::{EnemyView, Label, LootView, ProductView};
use crate::view::palette::{GOLD, THEME};
use crate::view::rooms::act_style;
use crate::view::{art, strings};
use shared::app::Frame;
use shared::draw::{Canvas, Color, TextStyle, WHITE, centered};
use shared::sim::math::{Vec2, progress, vec2};
use shared::sim::seconds;
use shared::ui::{Text, ease, hud};

pub const BANNER_TICKS: f32 = seconds(2.4) as f32;
/// Lets the player watch a boss fall apart before a banner covers it.
const BOSS_BANNER_DELAY: f32 = seconds(1.2) as f32;
const KEY_LEGEND_TICKS: f32 = seconds(9.0) as f32;

#[derive(Default)]
pub struct Notices {
    banner: Option<Banner>,
    toast: Option<Toast>,
}

impl Notices {
    pub fn tick(&mut self) {
        if let Some(banner) = &mut self.banner {
            banner.age += 1.0;
        }
        if let Some(toast) = &mut self.toast {
            toast.age += 1.0;
        }
    }

    pub fn on_event(&mut self, game: &DoomDungeon, event: &Event) {
        self.banner = Banner::of(game, event).or(self.banner);
        self.toast = Toast::of(event).or(self.toast);
    }

    pub fn draw(&self, game: &DoomDungeon, frame: &Frame, canvas: &mut Canvas) {
        let area = canvas.viewport().area;
        if let Some(banner) = self.banner.filter(|banner| banner.age < BANNER_TICKS) {
            banner.draw(game.dungeon.wave, frame, canvas);
        }
        let below_crosshair = area.center() + vec2(0.0, (area.h * 0.19).min(110.0));
        if let Some(prompt) = prompt(game, frame) {
            let style = TextStyle::display(20.0).color(GOLD).fit(area.w - 50.0);
            hud::note(canvas, below_crosshair, &prompt, style, &THEME);
        } else if let Some(toast) = self.toast.filter(|toast| toast.age < BANNER_TICKS) {
            toast.draw(below_crosshair, canvas);
        }
        let ticks = game.ticks as f32;
        if frame.is_player_run && !frame.controls.is_touch() && ticks < KEY_LEGEND_TICKS {
            let opacity = progress(ticks, KEY_LEGEND_TICKS, KEY_LEGEND_TICKS - 30.0);
            canvas.faded(opacity, |canvas| draw_key_legend(frame, canvas));
        }
    }
}

fn opacity(age: f32) -> f32 {
    progress(age, 0.0, 8.0) * progress(age, BANNER_TICKS, BANNER_TICKS - 20.0)
}

#[derive(Clone, Copy)]
struct Banner {
    /// It may have a placeholder for the wave's number.
    heading: Text,
    subheading: Text,
    age: f32,
}

impl Banner {
    fn of(game: &DoomDungeon, event: &Event) -> Option<Self> {
        let Event::Began(phase) = event else {
            return None;
        };
        let room = game.dungeon.room;
        let is_delayed = room.is_boss() && game.dungeon.phase == RoomPhase::Cleared;
        let banner = |heading, subheading| Self {
            heading,
            subheading,
            age: if is_delayed { -BOSS_BANNER_DELAY } else { 0.0 },
        };
        Some(match phase {
            RoomPhase::Building if room.is_boss() => {
                let boss = EnemyView::of(room.act().boss());
                banner(boss.name, boss.hint)
            }
            RoomPhase::Building => banner(strings::WAVE_NUMBER, act_style(room.act()).name),
            RoomPhase::Cleared if room.is_shop() => {
                banner(strings::SUPPLY_ROOM, strings::SUPPLY_HINT)
            }
            RoomPhase::Cleared => banner(strings::CLEARED, strings::EXIT_OPEN),
            RoomPhase::Triumph => banner(strings::TRIUMPH, strings::SURVIVED),
            RoomPhase::Arriving | RoomPhase::Fighting | RoomPhase::Dying => return None,
        })
    }

    fn draw(self, wave: u32, frame: &Frame, canvas: &mut Canvas) {
        let area = canvas.viewport().area;
        let slide = 30.0 * (1.0 - ease::pop((self.age + frame.alpha) / 20.0));
        let position = area.center() - vec2(0.0, (area.h * 0.2).min(130.0) - slide);
        canvas.faded(opacity(self.age), |canvas| {
            let style = TextStyle::display(46.0)
                .slant(0.15)
                .color((GOLD, Color::from_hex(0xff5a24)))
                .outline(5.0, THEME.ink)
                .fit(area.w - 40.0);
            canvas.text(&self.heading.with(wave), position, style);
            let style = TextStyle::display(19.0)
                .outline(3.0, THEME.ink)
                .fit(area.w - 30.0);
            canvas.text(self.subheading.get(), position + vec2(0.0, 38.0), style);
        });
    }
}

#[derive(Clone, Copy)]
struct Toast {
    label: Label,
    description: Option<Text>,
    age: f32,
}

impl Toast {
    fn of(event: &Event) -> Option<Self> {
        let plain = |label| Self {
            label,
            description: None,
            age: 0.0,
        };
        Some(match *event {
            Event::Enraged(_) => plain(Label {
                icon: &art::ALARM,
                name: strings::ENRAGED,
            }),
            Event::Took(loot) => plain(LootView::of(loot).label?),
            Event::Bought(product) => plain(ProductView::of(product).label),
            Event::Drawn(item) => {
                let view = ProductView::of(Product::Item(item));
                Self {
                    description: Some(view.description),
                    ..plain(view.label)
                }
            }
            _ => return None,
        })
    }

    fn draw(self, center: Vec2, canvas: &mut Canvas) {
        let Label { icon, name } = self.label;
        let style = TextStyle::display(20.0).color(WHITE);
        let plate = centered(
            center + vec2(0.0, 14.0 * (1.0 - ease::pop(self.age / 16.0))),
            vec2(canvas.text_width(name.get(), style) + 74.0, 40.0),
        );
        let icon_area = centered(vec2(plate.x + 32.0, plate.center().y), vec2(44.0, 28.0));
        canvas.faded(opacity(self.age), |canvas| {
            hud::plate(canvas, plate, &THEME);
            canvas.sprite(icon, icon.fit(icon_area));
            canvas.text(name.get(), plate.center() + vec2(23.0, 0.0), style);
            if let Some(description) = self.description {
                let position = vec2(plate.center().x, plate.bottom() + 14.0);
                let style = TextStyle::display(16.0).outline(2.5, THEME.ink);
                canvas.text(description.get(), position, style);
            }
        });
    }
}

fn draw_key_legend(frame: &Frame, canvas: &mut Canvas) {
    let rows: [(&[_], _); 5] = [
        (&[&FORWARD, &LEFT, &BACK, &RIGHT], strings::MOVE),
        (&[&JUMP], strings::JUMP),
        (&[&SPRINT], strings::SPRINT),
        (&[&CROUCH], strings::CROUCH),
        (&[&RELOAD], strings::RELOAD),
    ];
    let area = canvas.viewport().area;
    let safe = canvas.viewport().safe;
    let count = if area.w > 700.0 { rows.len() } else { 2 };
    let center = if area.w > 1000.0 {
        hud::hint_center(safe)
    } else {
        vec2(area.center().x, safe.bottom() - 104.0)
    };
    hud::key_legend(canvas, center, &rows[..count], frame.controls, &THEME);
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
    let refusing_pad =
        game.shop.pads.iter().find(|pad| {
            pad.standing_ticks > 0 && pad.product.is_some() && !pad.can_sell_to(inventory)
        });
    let has_free_mouse = frame.is_player_run
        && !controls.is_touch()
        && !controls.is_pad()
        && !controls.is_mouse_locked();
    let is_lull = dungeon.phase != RoomPhase::Fighting && dungeon.phase_ticks > 20;
    let text = match player.grab {
        Grab::Pinned if controls.is_touch() => strings::SHAKE_OFF_BY_TOUCH,
        Grab::Pinned => return Some(strings::SHAKE_OFF.with(controls.key_name(&JUMP))),
        Grab::Dragged => strings::SHOOT_TONGUE,
        _ if player.overload_ticks >= game.tuning.overload.warning_ticks => strings::OVERLOAD,
        _ if refusing_pad.is_some_and(|pad| pad.price > inventory.coins) => strings::TOO_EXPENSIVE,
        _ if refusing_pad.is_some() && inventory.slot != ItemSlot::Empty => strings::SLOT_FULL,
        _ if has_free_mouse && is_lull => strings::CLICK_TO_AIM,
        _ => return None,
    };
    Some(text.get().into())
}
