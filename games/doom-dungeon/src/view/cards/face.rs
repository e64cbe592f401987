//! One card: tall, with its picture on top, or flat, with its picture at the left.

use crate::rules::{Build, DoomDungeon, Family, ItemSlot, Perk, Prize, Relic};
use crate::view::content::{FamilyView, PerkView, PrizeView};
use crate::view::palette::{GOLD, THEME};
use crate::view::strings;
use shared::draw::{Align, Canvas, Color, Rect, TextStyle, WHITE, centered, inset, mix};
use shared::sim::math::{Vec2, vec2};
use shared::ui::cards::{RADIUS, draw_blank};
use shared::ui::layout::{cut_bottom, cut_left};

const NAME_HEIGHT: f32 = 28.0;

pub struct Face {
    pub prize: Prize,
    /// Without this card.
    pub build: Build,
    pub is_taken: bool,
}

impl Face {
    /// `glow` is 1 under the focus.
    pub fn draw(&self, game: &DoomDungeon, card: Rect, glow: f32, canvas: &mut Canvas) {
        let view = PrizeView::of(self.prize);
        let color = view.color;
        draw_blank(canvas, card, color, glow, &THEME);

        let mut area = inset(card, 8.0);
        let is_flat = card.w > card.h * 1.5;
        let footer_height = if is_flat {
            44.0
        } else {
            (card.h * 0.23).max(54.0)
        };
        let footer = cut_bottom(&mut area, footer_height);
        area.h += 6.0;
        let (picture, align) = if is_flat {
            area = Rect::new(area.x, area.y + 3.0, area.w - 6.0, area.h - 3.0);
            (cut_left(&mut area, 96.0), Align::Left)
        } else {
            let h = area.h - NAME_HEIGHT - (card.h * 0.2).max(46.0);
            let picture = Rect { h, ..area };
            area = Rect::new(area.x + 4.0, area.y + h, area.w - 8.0, area.h - h);
            (picture, Align::Center)
        };
        self.draw_picture(&view, picture, is_flat, canvas);

        let x = if is_flat { area.x } else { area.center().x };
        let is_large = card.w * card.h > 60_000.0;
        let style = TextStyle::display(if is_large { 25.0 } else { 21.0 });
        let style = style
            .align(align)
            .outline(2.0, THEME.ink)
            .fit(area.w - 28.0 * f32::from(is_flat));
        canvas.text(
            view.label.name.get(),
            vec2(x, area.y + NAME_HEIGHT / 2.0),
            style,
        );
        let below = Rect::new(area.x, area.y + NAME_HEIGHT, area.w, area.h - NAME_HEIGHT);
        let style = TextStyle::body(if is_large || is_flat { 16.0 } else { 14.0 }).align(align);
        canvas.paragraph(view.sentence.get(), below, style);
        self.draw_footer(game, footer, color, canvas);
    }

    /// The icon on a medal, and the family's name: over it on a tall card, and under it on a flat one.
    fn draw_picture(&self, view: &PrizeView, area: Rect, is_flat: bool, canvas: &mut Canvas) {
        const TAG_HEIGHT: f32 = 22.0;
        let side = if is_flat { -1.0 } else { 1.0 };
        let center = area.center() + vec2(0.0, side * TAG_HEIGHT / 2.0);
        let radius = ((area.h - TAG_HEIGHT) / 2.0 - 3.0)
            .min(area.w * 0.29)
            .min(52.0);
        canvas.light(center, radius * 1.9, view.color.with_alpha(0.45));
        canvas.disc(center, radius, mix(THEME.well, view.color, 0.14));
        canvas.ring(center, radius, 2.5, 1.0, view.color);
        canvas.icon(view.label.icon, center, radius * 1.35);

        let mut tag = area.center() - vec2(0.0, side * (area.h - TAG_HEIGHT) / 2.0);
        let style = TextStyle::display(15.0).color(mix(view.color, WHITE, 0.35));
        if let Prize::Relic(relic) = self.prize {
            let left = tag - vec2(canvas.text_width(view.kind.get(), style) / 2.0 + 2.0, 0.0);
            canvas.icon(FamilyView::of(relic.family()).icon, left, 17.0);
            tag.x += 10.0;
        }
        canvas.text(view.kind.get(), tag, style);
    }

    fn draw_footer(&self, game: &DoomDungeon, area: Rect, color: Color, canvas: &mut Canvas) {
        canvas.round_rect(area, RADIUS - 7.0, THEME.well.with_alpha(0.7));
        let note = match self.prize {
            Prize::Relic(relic) => return self.draw_progress(relic, area, color, canvas),
            Prize::Upgrade(upgrade) => strings::LEVEL
                .with(game.inventory.arsenal.level(upgrade) + u32::from(!self.is_taken)),
            Prize::Item(_) if self.is_taken || game.inventory.slot == ItemSlot::Empty => {
                strings::FILLS_SLOT.get().into()
            }
            Prize::Item(_) => strings::DROPS_BOX.get().into(),
        };
        let style = TextStyle::body(14.0).color(THEME.faint).fit(area.w - 12.0);
        canvas.text(&note, area.center(), style);
    }

    /// The relics that lead to the capstone, or what it does if this card grants it.
    fn draw_progress(&self, relic: Relic, area: Rect, color: Color, canvas: &mut Canvas) {
        let family = relic.family();
        let capstone = PerkView::of(Perk::Capstone(family));
        let name = capstone.name.get();
        let count = self.build.count(family) + 1;
        let inner = inset(area, 4.0);
        if count == Family::CAPSTONE_AT {
            canvas.round_outline(area, RADIUS - 7.0, 1.5, GOLD);
            let style = TextStyle::display(15.0).color(GOLD).fit(inner.w - 30.0);
            let title = strings::GRANTS.with(name);
            let center = vec2(inner.center().x + 11.0, inner.y + 9.0);
            let half_width = canvas.text_width(&title, style) / 2.0;
            canvas.icon(capstone.icon, center - vec2(half_width + 13.0, 0.0), 18.0);
            canvas.text(&title, center, style);
            let below = Rect::new(inner.x, inner.y + 19.0, inner.w, inner.h - 18.0);
            return canvas.paragraph(capstone.sentence.get(), below, TextStyle::body(13.0));
        }
        let is_flat = area.w > area.h * 5.0;
        let (slots, label) = if is_flat {
            (vec2(-0.25 * area.w, 0.0), vec2(0.22 * area.w, 0.0))
        } else {
            (vec2(0.0, -9.0), vec2(0.0, 16.0))
        };
        let text = if count < Family::CAPSTONE_AT {
            strings::TOWARDS.with_each(&[&count, &Family::CAPSTONE_AT, &name])
        } else {
            strings::ALREADY_HAS.with(name)
        };
        let style = TextStyle::body(13.0).color(THEME.faint);
        canvas.text(
            &text,
            area.center() + label,
            style.fit(inner.w * if is_flat { 0.5 } else { 1.0 }),
        );
        let held = self.build.relics().filter(|it| it.family() == family);
        let mut relics = held.chain([relic]);
        let mut center = area.center() + slots - vec2(48.0, 0.0);
        for _ in 0..Family::CAPSTONE_AT {
            let slot = centered(center, Vec2::splat(26.0));
            let filled = relics.next();
            let rim = if filled == Some(relic) {
                WHITE
            } else {
                color.with_alpha(0.45)
            };
            canvas.round_outline(slot, 8.0, 1.5, rim);
            if let Some(filled) = filled {
                canvas.icon(PerkView::of(Perk::Relic(filled)).icon, center, 19.0);
            }
            center.x += 30.0;
        }
        canvas.icon(capstone.icon, center + vec2(6.0, 0.0), 24.0);
    }
}
