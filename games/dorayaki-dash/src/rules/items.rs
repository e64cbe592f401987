//! The five items: how they leave their blocks, and what they do.

use super::hero::Light;
use super::{Body, DorayakiDash, Event, Size};
use dorayaki_level::{TILE, cell_at, cell_bottom};
use shared::sim::math::{IVec2, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    BigLight,
    SmallLight,
    Cannon,
    Copter,
    Bell,
}

impl Item {
    pub const ALL: [Self; 5] = [
        Self::BigLight,
        Self::SmallLight,
        Self::Cannon,
        Self::Copter,
        Self::Bell,
    ];
}

/// An item that has not been picked up yet.
#[derive(Clone, Copy, Debug)]
pub struct Pickup {
    pub item: Item,
    pub body: Body,
    /// Ticks until it is out of its block.
    pub rising: u32,
    /// 1, or -1 if it leaves by the bottom because the top is covered.
    pub(super) outward: f32,
}

impl DorayakiDash {
    pub(super) fn release(&mut self, item: Item, block: IVec2, events: &mut Vec<Event>) {
        let mut body = Body::standing(cell_bottom(block));
        body.velocity.x = self.tuning.blocks.item_speed;
        let outward = if self.world.grid.get(block + IVec2::Y).is_solid() {
            -1.0
        } else {
            1.0
        };
        self.world.pickups.push(Pickup {
            item,
            body,
            rising: self.tuning.blocks.item_rising,
            outward,
        });
        events.push(Event::Dropped(item));
    }

    pub(super) fn move_pickups(&mut self, events: &mut Vec<Event>) {
        let (tuning, grid) = (self.tuning, &self.world.grid);
        let size = tuning.blocks.item_size;
        for Pickup {
            body,
            rising,
            outward,
            ..
        } in &mut self.world.pickups
        {
            if *rising > 0 {
                *rising -= 1;
                body.at.y += *outward * TILE / tuning.blocks.item_rising as f32;
                continue;
            }
            // It turns back from a pit, so that no item is lost while it is chased.
            let ahead = body.at + vec2(body.velocity.x.signum() * size.x / 2.0, 1.0);
            let area = self.level.bounds(self.level.room_at(body.at));
            if grid.landing(cell_at(ahead)).is_none()
                || body.slide(grid, size, body.velocity.x, area)
            {
                body.velocity.x = -body.velocity.x;
            }
            body.fall(grid, size, tuning);
        }
        self.world.pickups.retain(|pickup| pickup.body.at.y > -TILE);

        let (hero, extent) = (self.hero.body, self.hero.extent(tuning));
        let touches = |pickup: &Pickup| {
            pickup.rising < tuning.blocks.item_rising / 2 && hero.meets(extent, &pickup.body, size)
        };
        while let Some(index) = self.world.pickups.iter().position(touches) {
            let pickup = self.world.pickups.remove(index);
            self.take(pickup.item, pickup.body.at, events);
        }
    }

    pub(super) fn take(&mut self, item: Item, at: Vec2, events: &mut Vec<Event>) {
        let (hero, tuning) = (&mut self.hero, self.tuning);
        let light = |size| {
            Some(Light {
                size,
                ticks_left: tuning.lights.duration,
            })
        };
        events.push(Event::Took { item, at });
        match item {
            Item::BigLight => hero.light = light(Size::Big),
            Item::SmallLight => hero.light = light(Size::Small),
            Item::Cannon => hero.has_cannon = true,
            Item::Copter => {
                hero.flight = tuning.copter.duration[hero.size as usize];
                (hero.body.velocity.y, hero.panic) = (tuning.copter.take_off, None);
            }
            Item::Bell => self.gain_life(at, events),
        }
        let combines = !matches!(item, Item::Cannon | Item::Bell)
            && self.hero.is_flying()
            && self.hero.light.is_some();
        self.world.lap.combos += u32::from(combines);
        self.items_taken |= 1 << item as u32;
        self.award(tuning.points.item, at, events);
        self.resize(events);
    }

    pub(super) fn run_item_timers(&mut self, events: &mut Vec<Event>) {
        let hero = &mut self.hero;
        for timer in [&mut hero.flight, &mut hero.reload, &mut hero.safe_for] {
            *timer = timer.saturating_sub(1);
        }
        hero.light = hero
            .light
            .map(|light| Light {
                ticks_left: light.ticks_left - 1,
                ..light
            })
            .filter(|light| light.ticks_left > 0);
        self.resize(events);
    }

    /// He grows in whichever direction has room, and waits if none has.
    fn resize(&mut self, events: &mut Vec<Event>) {
        let (area, hero) = (self.area(), &mut self.hero);
        let wanted = hero.light.map_or(Size::Standard, |light| light.size);
        if wanted == hero.size {
            return;
        }
        let extent = self.tuning.hero.size * wanted.scale(self.tuning);
        // The new box always contains the old, so growing never takes him through a wall.
        let slack = (extent - hero.extent(self.tuning)).max(Vec2::ZERO) * vec2(0.5, 1.0);
        let shifts = [0.0, -0.5, -1.0]
            .into_iter()
            .flat_map(|y| [0.0, -1.0, 1.0].map(|x| vec2(x, y) * slack));
        let fits = |&at: &Vec2| {
            let inside = at.x - extent.x / 2.0 >= area.min.x && at.x + extent.x / 2.0 <= area.max.x;
            slack == Vec2::ZERO || (inside && self.world.grid.fits(at, extent))
        };
        if let Some(at) = shifts.map(|shift| hero.body.at + shift).find(fits) {
            (hero.body.at, hero.size) = (at, wanted);
            events.push(Event::Resized(wanted));
        }
    }
}
