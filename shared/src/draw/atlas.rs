//! Keeps track of what lies where in the one texture.
//!
//! macroquad's own atlas draws black boxes while it grows and uploads itself whole for every new
//! glyph. This one never grows: when it is full, it is emptied and fills again with what is in use.

use super::Rect;
use super::raster::Bitmap;
use super::trim::Trim;
use crate::sim::math::{Vec2, vec2};
use glam::{UVec2, uvec2};

/// What is drawn (the address of its outline, or a small number for a built-in shape), and how.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(pub usize, pub u32);

#[derive(Clone, Copy, Default)]
pub struct Region {
    /// In pixels from the shape's origin.
    pub area: Rect,
    pub uv: Rect,
    pub trim: Trim,
}

impl Region {
    pub fn corners(&self) -> [Vec2; 4] {
        corners(self.area)
    }
}

/// Clockwise from the top left.
pub fn corners(rect: Rect) -> [Vec2; 4] {
    let right = rect.right();
    let bottom = rect.bottom();
    [
        rect.point(),
        vec2(right, rect.y),
        vec2(right, bottom),
        vec2(rect.x, bottom),
    ]
}

struct Shelf {
    next: UVec2,
    height: u32,
}

pub struct Atlas {
    side: u32,
    shelves: Vec<Shelf>,
    /// Sorted by key.
    entries: Vec<(Key, Region)>,
    /// Indices of entries that were found lately, by a hash of their keys. They may be stale.
    recent: [u16; 256],
}

impl Atlas {
    pub fn new(side: u32) -> Self {
        Self {
            side,
            shelves: Vec::new(),
            entries: Vec::new(),
            recent: [0; _],
        }
    }

    pub fn side(&self) -> u32 {
        self.side
    }

    pub fn find(&mut self, key: Key) -> Option<Region> {
        let hash = (key.0 as u32 ^ key.1).wrapping_mul(0x9e37_79b9) >> 24;
        let recent = &mut self.recent[hash as usize];
        let mut index = usize::from(*recent);
        if self.entries.get(index).is_none_or(|entry| entry.0 != key) {
            index = self
                .entries
                .binary_search_by_key(&key, |entry| entry.0)
                .ok()?;
            *recent = index as u16;
        }
        Some(self.entries[index].1)
    }

    /// Finds room for a bitmap. Returns its region and the texel of its top left corner.
    pub fn insert(&mut self, key: Key, bitmap: &Bitmap, trim: Trim) -> Option<(Region, UVec2)> {
        let texel = self.allocate(bitmap.size)?;
        // Half a texel in, so that filtering never reaches a neighbour.
        let corner = bitmap.corner.as_vec2() + 0.5;
        let size = bitmap.size.as_vec2() - 1.0;
        let uv = (texel.as_vec2() + 0.5) / self.side as f32;
        let uv_size = size / self.side as f32;
        let region = Region {
            area: Rect::new(corner.x, corner.y, size.x, size.y),
            uv: Rect::new(uv.x, uv.y, uv_size.x, uv_size.y),
            trim,
        };
        let index = self.entries.partition_point(|entry| entry.0 < key);
        self.entries.insert(index, (key, region));
        Some((region, texel))
    }

    fn allocate(&mut self, size: UVec2) -> Option<UVec2> {
        let suits = |shelf: &Shelf| {
            (size.y..=size.y * 3 / 2 + 8).contains(&shelf.height)
                && shelf.next.x + size.x <= self.side
        };
        let index = self
            .shelves
            .iter()
            .position(suits)
            .unwrap_or(self.shelves.len());
        if index == self.shelves.len() {
            let top = self
                .shelves
                .last()
                .map_or(0, |shelf| shelf.next.y + shelf.height);
            let height = size.y.next_multiple_of(8);
            if top + height > self.side || size.x > self.side {
                return None;
            }
            self.shelves.push(Shelf {
                next: uvec2(0, top),
                height,
            });
        }
        let texel = self.shelves[index].next;
        self.shelves[index].next.x += size.x;
        Some(texel)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn regions_never_overlap_and_a_full_atlas_says_so() {
        let mut atlas = Atlas::new(256);
        let mut random = crate::sim::Random::new(1);
        let mut placed: Vec<Rect> = Vec::new();
        loop {
            let size = vec2(random.between(1.0, 40.0), random.between(1.0, 40.0));
            let key = Key(placed.len(), 0);
            let bitmap = Bitmap::clear(Vec2::ZERO, size);
            let Some((region, _)) = atlas.insert(key, &bitmap, Trim::default()) else {
                break;
            };
            assert_eq!(atlas.find(key).unwrap().uv, region.uv);
            assert!(region.uv.right() < 1.0 && region.uv.bottom() < 1.0);
            assert!(placed.iter().all(|other| !other.overlaps(&region.uv)));
            placed.push(region.uv);
        }
        assert!(placed.len() > 40, "only {} fitted", placed.len());
    }
}
