//! Shapes of a solid class.

use super::*;
use dorayaki_level::Tile;

/// What these objects fill of the 6 by 4 cells that are 100 cells right of the example's corner.
fn picture(layer_name: &str, objects: JsonValue) -> String {
    let mut layer =
        object! { type: "objectgroup", name: layer_name, offsetx: 1600, objects: objects };
    // So that the level reaches up to the first row.
    add(
        &mut layer["objects"],
        object! { type: "dorayaki", x: 200, y: 8 },
    );
    let grid = data(with_layer(layer)).grid;
    let row = |y: i32| -> String {
        let is_hard = |x: i32| grid.get((100 + x, 9 - y).into()) == Tile::Hard;
        (0..6).map(|x| if is_hard(x) { '#' } else { '.' }).collect()
    };
    [0, 1, 2, 3].map(row).join(" ")
}

#[test]
fn a_rectangle_fills_the_cells_whose_middles_it_covers() {
    for ([x, y, width, height, rotation], expected) in [
        ([16.0, 16.0, 48.0, 32.0, 0.0], "...... .###.. .###.. ......"),
        ([13.5, 19.2, 53.1, 27.0, 0.0], "...... .###.. .###.. ......"),
        ([0.0, 17.0, 80.0, 3.0, 0.0], "...... #####. ...... ......"),
        ([48.0, 0.0, 48.0, 32.0, 90.0], ".##... .##... .##... ......"),
        (
            [64.0, 64.0, 32.0, 16.0, -180.0],
            "...... ...... ...... ..##..",
        ),
        (
            [12.0, -2.0, 80.0, 16.0, 45.0],
            "#..... .#.... ..#... ...#..",
        ),
        // One of about a cell stands where any object would.
        ([16.0, 6.0, 16.0, 16.0, 0.0], "...... .#.... ...... ......"),
    ] {
        let rectangle =
            array![{ type: "hard", x: x, y: y, width: width, height: height, rotation: rotation }];
        assert_eq!(picture("Things", rectangle), expected);
    }
}

#[test]
fn rectangles_for_the_ground_give_the_same_level_as_painting_it() {
    let drawn = SMALL_XML.replace("1,1,1,1,1,1", "0,0,0,0,0,0").replace(
        "</map>",
        r#"<objectgroup name="Ground"><object width="64" height="32"/><object x="64" width="128" height="32"/></objectgroup></map>"#,
    );
    assert_eq!(read(&drawn), Ok(read(SMALL_XML).unwrap()));
}

#[test]
fn a_polygon_on_a_solid_layer_is_filled_and_a_line_there_is_refused() {
    let slope = array![{ x: 0, y: 0 }, { x: 96, y: -48 }, { x: 96, y: 0 }];
    assert_eq!(
        picture("Hard", array![{ x: 0, y: 64, polygon: slope.clone() }]),
        "...... .....# ...### .#####"
    );
    assert_refused(
        with_layer(
            object! { type: "objectgroup", name: "Hard", objects: [{ x: 0, y: 64, polyline: slope.clone() }] },
        ),
        "layer 'Hard', cell 0,3: hard: this shape cannot be filled; draw it as",
    );
}

#[test]
fn what_is_not_a_solid_rectangle_is_one_cell() {
    let one = |class: &str| with_objects(array![{ type: class, x: 40, y: 48 }]);
    for mut object in [
        object! { type: "dorayaki", x: 16, y: 16 },
        object! { type: "hard", x: 16, y: 16, ellipse: true },
        object! { type: "hard", x: 16, y: 48, gid: 2 },
    ] {
        object["width"] = 48.into();
        object["height"] = 32.into();
        let expected = one(object["type"].as_str().unwrap()).unwrap();
        let is_told_of = object.has_key("ellipse");
        let import = with_objects(array![object]).unwrap();
        assert_eq!(import.content, expected.content);
        assert_eq!(import.fault.is_some(), is_told_of);
    }
    let line = array![{ type: "mouse", x: 40, y: 48, polyline: [{ x: 0, y: 0 }, { x: 90, y: 0 }] }];
    assert_eq!(with_objects(line), Ok(one("mouse").unwrap()));
}

#[test]
fn a_rectangle_may_be_as_large_as_a_level_and_no_larger() {
    let slab =
        |width: f64| object! { type: "hard", x: 0, y: 160, width: width * 16.0, height: 90 * 16 };
    let grid = data(with_objects(array![slab(2000.0)])).grid;
    assert_eq!(grid.get((1999, 0).into()), Tile::Hard);
    for width in [2001.0, 1e30] {
        let refusal = with_objects(array![slab(width)]).unwrap_err();
        assert!(
            refusal.contains("hard: it is larger than a level can be"),
            "{refusal}"
        );
    }
    assert_refused(
        with_objects(vec![slab(2000.0); 1000].into()),
        "layer 'Things', cell 1000,99: hard: the map has too many tiles",
    );
}
