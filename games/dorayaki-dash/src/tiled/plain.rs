//! Hands a flattened map to macroquad-tiled, and makes a plan of what that reads.

use super::classes::{CLASSES, Class};
use super::layers::Drawing;
use crate::level::{Grid, MAX_SIZE, Mark, Plan, Tile};
use macroquad::miniquad::{RawId, TextureId};
use macroquad::texture::Texture2D;
use shared::sim::math::{IVec2, ivec2};

/// Gives, for each mark, the index of the object that it came from too.
pub fn load(drawing: &Drawing) -> Result<(Plan, Vec<usize>), String> {
    // Nothing is drawn with it, so no window is needed.
    let no_texture = Texture2D::from_miniquad_texture(TextureId::from_raw_id(RawId::OpenGl(0)));
    let map = macroquad_tiled::load_map(&write(drawing)?, &[("", no_texture)], &[])
        .map_err(|_| "macroquad-tiled refused the map; please report it")?;
    let size = ivec2(
        map.raw_tiled_map.width as i32,
        map.raw_tiled_map.height as i32,
    );
    let upright = |x: u32, y: u32| ivec2(x as i32, size.y - 1 - y as i32);

    let mut grid = Grid {
        size,
        tiles: vec![Tile::Air; (size.x * size.y) as usize],
    };
    for (index, tile) in (0..).zip(&map.layers["tiles"].data) {
        if let Some(Ok(Class::Tile(tile))) = tile.as_ref().map(|tile| Class::named(&tile.attrs)) {
            grid.set(upright(index % size.x as u32, index / size.x as u32), tile);
        }
    }
    let mut marks: Vec<(Mark, usize)> = Vec::new();
    for (index, object) in map.layers["objects"].objects.iter().enumerate() {
        if let Ok(Class::Mark(role)) = Class::named(&object.name) {
            let mark = Mark {
                role,
                cell: upright(object.tile_x, object.tile_y),
                other: upright(object.tile_w, object.tile_h),
            };
            // In an order that does not depend on how the map was saved.
            let key = |mark: &Mark| (mark.cell.x, mark.cell.y, mark.role as u8);
            marks.insert(
                marks.partition_point(|other| key(&other.0) <= key(&mark)),
                (mark, index),
            );
        }
    }
    let (marks, sources) = marks.into_iter().unzip();
    Ok((
        Plan {
            grid,
            marks,
            clock: drawing.clock,
        },
        sources,
    ))
}

/// A finite map of one-pixel tiles, cropped to what is drawn. An object's name is its class, and
/// its size is its other cell.
fn write(drawing: &Drawing) -> Result<String, String> {
    let marked = drawing
        .objects
        .iter()
        .flat_map(|object| [object.cell, object.other]);
    let cells = drawing.tiles.iter().map(|tile| tile.0).chain(marked);
    let bounds = cells
        .map(|cell| (cell, cell))
        .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    let (min, max) =
        bounds.ok_or("the map is empty; paint some ground, and add a start and a flagpole")?;
    let IVec2 {
        x: width,
        y: height,
    } = max - min + 1;
    if width > MAX_SIZE.x || height > MAX_SIZE.y {
        return Err(format!(
            "the level spans cells {},{} to {},{}, and the limit is {} by {} tiles; erase what lies far out",
            min.x, min.y, max.x, max.y, MAX_SIZE.x, MAX_SIZE.y
        ));
    }
    let mut numbers = vec![0; (width * height) as usize];
    for &(cell, tile) in &drawing.tiles {
        numbers[((cell.y - min.y) * width + cell.x - min.x) as usize] =
            Class::Tile(tile).index() + 1;
    }
    let objects = drawing.objects.iter().map(|object| {
        let (name, [x, y], [w, h]) = (
            object.class.name(),
            (object.cell - min).to_array(),
            (object.other - min).to_array(),
        );
        format!(r#"{{"name":"{name}","x":{x},"y":{y},"width":{w},"height":{h}}}"#)
    });
    let classes = CLASSES
        .iter()
        .enumerate()
        .map(|(id, (name, _))| format!(r#"{{"id":{id},"type":"{name}"}}"#));
    let (objects, classes, count) = (
        objects.collect::<Vec<_>>().join(","),
        classes.collect::<Vec<_>>().join(","),
        CLASSES.len(),
    );
    Ok(format!(
        r#"{{"width":{width},"height":{height},"tilewidth":1,"tileheight":1,
        "tilesets":[{{"firstgid":1,"tilecount":{count},"tiles":[{classes}]}}],
        "layers":[{{"name":"tiles","type":"tilelayer","data":{numbers:?}}},
        {{"name":"objects","type":"objectlayer","objects":[{objects}]}}]}}"#
    ))
}
