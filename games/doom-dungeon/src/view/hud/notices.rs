//! Words in the middle of the screen: banners, what was picked up, and what to do.

use crate::rules::{DoomDungeon, Event, Grab, ItemSlot, Loot, Product, RoomPhase};
use crate::view::controls::{BACK, CROUCH, FORWARD, JUMP, LEFT, RELOAD, RIGHT, SPRINT};
use crate::view::{GOLD, THEME, art, strings};
use shared::app::Frame;
use shared::draw::{Canvas, Color, Sprite, TextStyle, WHITE, centered};
use shared::sim::math::{progress, vec2};
use shared::sim::seconds;
use shared::ui::{Text, ease, hud};

pub const BANNER_TICKS: f32 = seconds(2.4) as f32;
/// A boss falls apart before any banner covers it.
const AWE_TICKS: f32 = seconds(1.2) as f32;
const KEYS_TICKS: f32 = seconds(9.0) as f32;

#[derive(Clone, Copy)]
struct Banner {
    /// With a gap for the wave's number, or none.
    heading: Text,
    line: Text,
    age: f32,
}

#[derive(Default)]
pub struct Notices {
    banner: Option<Banner>,
    /// What was last picked up, and how long ago.
    prize: Option<(&'static Sprite, Text, f32)>,
    /// What that does, where its name does not say.
    effect: Option<Text>,
}

impl Notices {
    pub fn tick(&mut self) {
        self.banner.iter_mut().for_each(|banner| banner.age += 1.0);
        self.prize.iter_mut().for_each(|prize| prize.2 += 1.0);
    }

    pub fn show(&mut self, game: &DoomDungeon, event: &Event) {
        let act = game.dungeon.room.act().index() as usize;
        let room = game.dungeon.room;
        let (heading, line) = match *event {
            Event::Began(RoomPhase::Building) if room.is_boss() => (
                strings::KINDS[room.act().boss() as usize],
                strings::BOSS_HINTS[act],
            ),
            Event::Began(RoomPhase::Building) => (strings::WAVE_NUMBER, strings::ACTS[act]),
            Event::Began(RoomPhase::Cleared) if room.is_shop() => {
                (strings::SUPPLY_ROOM, strings::SUPPLY_HINT)
            }
            Event::Began(RoomPhase::Cleared) => (strings::CLEARED, strings::EXIT_OPEN),
            Event::Began(RoomPhase::Triumph) => (strings::TRIUMPH, strings::SURVIVED),
            Event::Enraged(_) => return self.award((&art::ALARM, strings::ENRAGED)),
            Event::Took(Loot::Crate(weapon)) => {
                return self.award((
                    strings::GUN_ICONS[weapon as usize],
                    strings::WEAPONS[weapon as usize],
                ));
            }
            Event::Took(Loot::Upgrade(upgrade)) => {
                return self.award(strings::product(Product::Upgrade(upgrade)));
            }
            Event::Drawn(item) => {
                self.award(strings::product(Product::Item(item)));
                return self.effect = Some(strings::effect(Product::Item(item)));
            }
            Event::Bought(product) => return self.award(strings::product(product)),
            _ => return,
        };
        let age = if room.is_boss() && game.dungeon.phase == RoomPhase::Cleared {
            -AWE_TICKS
        } else {
            0.0
        };
        self.banner = Some(Banner { heading, line, age });
    }

    fn award(&mut self, (sprite, name): (&'static Sprite, Text)) {
        self.prize = Some((sprite, name, 0.0));
        self.effect = None;
    }

    pub fn draw(&self, game: &DoomDungeon, frame: &Frame, canvas: &mut Canvas) {
        let area = canvas.viewport().area;
        let shown =
            |age: f32| progress(age, 0.0, 8.0) * progress(age, BANNER_TICKS, BANNER_TICKS - 20.0);
        if let Some(Banner { heading, line, age }) =
            self.banner.filter(|banner| banner.age < BANNER_TICKS)
        {
            let at = area.center()
                - vec2(
                    0.0,
                    (area.h * 0.2).min(130.0)
                        - 30.0 * (1.0 - ease::pop((age + frame.alpha) / 20.0)),
                );
            canvas.faded(shown(age), |canvas| {
                let style = TextStyle::display(46.0)
                    .slant(0.15)
                    .color((GOLD, Color::from_hex(0xff5a24)))
                    .outline(5.0, THEME.ink)
                    .fit(area.w - 40.0);
                canvas.text(&heading.with(game.dungeon.wave), at, style);
                canvas.text(
                    line.get(),
                    at + vec2(0.0, 38.0),
                    TextStyle::display(19.0)
                        .outline(3.0, THEME.ink)
                        .fit(area.w - 30.0),
                );
            });
        }
        let below = area.center() + vec2(0.0, (area.h * 0.19).min(110.0));
        if let Some(advice) = advice(game, frame) {
            let style = TextStyle::display(20.0).color(GOLD).fit(area.w - 50.0);
            hud::note(canvas, below, &advice, style, &THEME);
        } else if let Some((sprite, name, age)) = self.prize.filter(|prize| prize.2 < BANNER_TICKS)
        {
            let style = TextStyle::display(20.0).color(WHITE);
            let plate = centered(
                below + vec2(0.0, 14.0 * (1.0 - ease::pop(age / 16.0))),
                vec2(canvas.text_width(name.get(), style) + 74.0, 40.0),
            );
            canvas.faded(shown(age), |canvas| {
                hud::plate(canvas, plate, &THEME);
                canvas.sprite(
                    sprite,
                    sprite.fit(centered(
                        vec2(plate.x + 32.0, plate.center().y),
                        vec2(44.0, 28.0),
                    )),
                );
                canvas.text(name.get(), plate.center() + vec2(23.0, 0.0), style);
                if let Some(effect) = self.effect {
                    let at = vec2(plate.center().x, plate.bottom() + 14.0);
                    canvas.text(
                        effect.get(),
                        at,
                        TextStyle::display(16.0).outline(2.5, THEME.ink),
                    );
                }
            });
        }
        if frame.is_player_run && !frame.controls.is_touch() && (game.ticks as f32) < KEYS_TICKS {
            let rows: [(&[_], _); 5] = [
                (&[&FORWARD, &LEFT, &BACK, &RIGHT], strings::MOVE),
                (&[&JUMP], strings::JUMP),
                (&[&SPRINT], strings::SPRINT),
                (&[&CROUCH], strings::CROUCH),
                (&[&RELOAD], strings::RELOAD),
            ];
            let count = if area.w > 700.0 { 5 } else { 2 };
            let safe = canvas.viewport().safe;
            let center = if area.w > 1000.0 {
                hud::hint_center(safe)
            } else {
                vec2(area.center().x, safe.bottom() - 104.0)
            };
            canvas.faded(
                progress(game.ticks as f32, KEYS_TICKS, KEYS_TICKS - 30.0),
                |canvas| hud::key_legend(canvas, center, &rows[..count], frame.controls, &THEME),
            );
        }
    }
}

/// The one thing that the player most needs to be told just now.
fn advice(game: &DoomDungeon, frame: &Frame) -> Option<String> {
    let player = &game.player;
    let controls = frame.controls;
    let pad = game.shop.pads.iter().find(|pad| {
        pad.standing_ticks > 0 && pad.product.is_some() && !pad.can_sell_to(&game.inventory)
    });
    let text = match player.grab {
        Grab::Pinned if controls.is_touch() => strings::SHAKE_OFF_BY_TOUCH,
        Grab::Pinned => return Some(strings::SHAKE_OFF.with(controls.key_name(&JUMP))),
        Grab::Dragged => strings::SHOOT_TONGUE,
        _ if player.overload_ticks >= game.tuning.overload.warning_ticks => strings::OVERLOAD,
        _ if pad.is_some_and(|pad| pad.price > game.inventory.coins) => strings::TOO_DEAR,
        _ if pad.is_some() && game.inventory.slot != ItemSlot::Empty => strings::SLOT_FULL,
        _ if frame.is_player_run
            && !controls.is_touch()
            && !controls.is_pad()
            && !controls.is_mouse_locked()
            && game.dungeon.phase_ticks > 20
            && game.dungeon.phase != RoomPhase::Fighting =>
        {
            strings::CLICK_TO_AIM
        }
        _ => return None,
    };
    Some(text.get().into())
}
