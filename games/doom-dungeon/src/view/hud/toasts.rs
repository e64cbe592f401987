//! The notes below the crosshair: what was picked up, and in a descent what it is for.

use super::gauges::is_short_of_ammo;
use crate::rules::{DoomDungeon, Event, Loot, Perk, Product, RoomPhase, Weapon};
use crate::view::content::{Label, LootView, PerkView, ProductView, WeaponView, job_sentence};
use crate::view::palette::{GOLD, THEME};
use crate::view::{art, strings};
use arrayvec::ArrayVec;
use shared::draw::{Align, Canvas, Rect, TextStyle, WHITE, centered};
use shared::sim::math::{Vec2, progress, vec2};
use shared::sim::seconds;
use shared::ui::{HudLayout, Text, ease, hud};

const TOAST_TICKS: f32 = seconds(2.4) as f32;
const LESSON_TICKS: f32 = seconds(4.5) as f32;
/// A longer description wraps, so that it fits between the thumbs.
const TEXT_WIDTH: f32 = 200.0;

pub fn opacity(age: f32, life_ticks: f32) -> f32 {
    progress(age, 0.0, 8.0) * progress(age, life_ticks, life_ticks - 20.0)
}

#[derive(Default)]
pub struct Toasts {
    /// Only the first is shown.
    queue: ArrayVec<Toast, 4>,
    has_taught_the_sidearm: bool,
}

impl Toasts {
    /// A descent begins with what its kit's relic and gun do, unless heat shows that it is known.
    pub fn new(game: &DoomDungeon) -> Self {
        let mut toasts = Self::default();
        let descent = game.ruleset.descent.as_ref();
        let is_new = game.ticks == 0 && descent.is_some_and(|it| it.heat == 0);
        if is_new && let Some(relic) = game.player.build.relics().next() {
            toasts.add(Toast::of_perk(Perk::Relic(relic)));
            toasts.add(Toast::of_gun(game, game.inventory.arsenal.equipped));
        }
        toasts
    }

    fn add(&mut self, toast: Toast) {
        self.queue.retain(|toast| toast.is_lesson);
        let _ = self.queue.try_push(toast);
    }

    pub fn tick(&mut self) {
        if let Some(toast) = self.queue.first_mut() {
            toast.age += 1.0;
        }
        self.queue.retain(|toast| toast.age < toast.life_ticks());
    }

    pub fn on_event(&mut self, game: &DoomDungeon, event: &Event) {
        match *event {
            // A capstone's must not wait behind an old one.
            Event::Began(RoomPhase::Choosing) => self.queue.clear(),
            Event::Fired(weapon)
                if !self.has_taught_the_sidearm && is_short_of_ammo(game, weapon) =>
            {
                self.has_taught_the_sidearm = true;
                self.add(Toast::of_gun(game, Weapon::SIDEARM));
            }
            _ => Toast::of(game, event)
                .into_iter()
                .for_each(|it| self.add(it)),
        }
    }

    pub fn draw(&self, center: Vec2, layout: &mut HudLayout, canvas: &mut Canvas) {
        if let Some(toast) = self.queue.first() {
            toast.draw(center, layout, canvas);
        }
    }
}

#[derive(Clone, Copy)]
struct Toast {
    label: Label,
    description: Option<Text>,
    /// It stays longer, and a later toast waits for it.
    is_lesson: bool,
    age: f32,
}

impl Toast {
    fn plain(label: Label, description: Option<Text>) -> Self {
        Self {
            label,
            description,
            is_lesson: false,
            age: 0.0,
        }
    }

    fn lesson(label: Label, description: Text) -> Self {
        Self {
            is_lesson: true,
            ..Self::plain(label, Some(description))
        }
    }

    fn of_perk(perk: Perk) -> Self {
        let PerkView {
            icon,
            name,
            sentence,
            ..
        } = PerkView::of(perk);
        Self::lesson(Label { icon, name }, sentence)
    }

    fn of_gun(game: &DoomDungeon, weapon: Weapon) -> Self {
        let &WeaponView { icon, name, .. } = WeaponView::of(weapon);
        Self::lesson(
            Label { icon, name },
            job_sentence(game.ruleset.weapon(weapon).job),
        )
    }

    fn of(game: &DoomDungeon, event: &Event) -> Option<Self> {
        let is_descent = game.ruleset.descent.is_some();
        let note = |icon, name, description| Self::plain(Label { icon, name }, description);
        Some(match *event {
            Event::Enraged(_) => note(&art::ALARM, strings::ENRAGED, None),
            Event::Took(Loot::Crate(weapon)) if is_descent => Self::of_gun(game, weapon),
            Event::Took(loot) => Self::plain(LootView::of(loot).label?, None),
            Event::Bought(product) => Self::plain(ProductView::of(product).label, None),
            Event::Drawn(item) => {
                let view = ProductView::of(Product::Item(item));
                Self::plain(view.label, Some(view.description))
            }
            Event::GainedCapstone(family) => Self::of_perk(Perk::Capstone(family)),
            Event::Began(RoomPhase::Cleared) if is_descent && game.dungeon.is_shop() => note(
                &art::COIN,
                strings::SUPPLY_ROOM,
                Some(strings::SUPPLY_HINT_BY_PRESS),
            ),
            Event::Began(RoomPhase::Cleared) if is_descent && game.dungeon.room.0 == 0 => {
                note(&art::SWAP, strings::PICK_A_DOOR, Some(strings::DOORS_HINT))
            }
            _ => return None,
        })
    }

    fn life_ticks(&self) -> f32 {
        if self.is_lesson {
            LESSON_TICKS
        } else {
            TOAST_TICKS
        }
    }

    fn draw(self, center: Vec2, layout: &mut HudLayout, canvas: &mut Canvas) {
        let Label { icon, name } = self.label;
        let description = self.description.map_or("", Text::get);
        let large = TextStyle::display(17.0).align(Align::Left);
        let small = TextStyle::body(13.0).align(Align::Left);
        let (large, small) = match self.is_lesson {
            true => (large.color(GOLD), small.color(WHITE)),
            false => (large, small.color(THEME.faint)),
        };
        let width = canvas
            .text_width(name.get(), large)
            .max(canvas.text_width(description, small).min(TEXT_WIDTH));
        let line_height = canvas.paragraph_height("x", TEXT_WIDTH, small);
        let height = canvas
            .paragraph_height(description, width + 1.0, small)
            .max(line_height);
        let size = vec2(width + 64.0, 42.0 + (height - line_height) * 1.2);
        let Some(plate) = layout.try_place(centered(center, size)) else {
            return;
        };
        let pop = ease::pop(self.age / 16.0);
        let icon_area = centered(
            vec2(plate.x + 28.0, plate.center().y),
            vec2(38.0, 26.0) * pop,
        );
        let start = plate.point() + vec2(52.0, 21.0);
        let lift = if description.is_empty() { 0.0 } else { 8.0 };
        let lines = Rect::new(
            start.x,
            start.y + 10.0 - line_height / 2.0,
            width + 1.0,
            height,
        );
        canvas.faded(opacity(self.age, self.life_ticks()), |canvas| {
            canvas.occluder(plate, |canvas| {
                hud::plate(canvas, plate, &THEME);
                canvas.sprite(icon, icon.fit(icon_area));
                // It comes once, and letters hide little.
                canvas.unfaded(|canvas| {
                    canvas.text(
                        name.get(),
                        start - vec2(0.0, lift),
                        large.outline(2.0, THEME.ink),
                    );
                    canvas.paragraph(description, lines, small.outline(1.5, THEME.ink));
                });
            })
        });
    }
}
