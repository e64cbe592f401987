//! Journey's parts, routes and properties.

use super::*;
use crate::classes::Class;
use dorayaki_level::{Biome, Direction, MarkerKind, Tile};

fn line(points: &[(i32, i32)]) -> JsonValue {
    let point = |&(x, y): &(i32, i32)| object! { x: x, y: y };
    points.iter().map(point).collect::<Vec<_>>().into()
}

/// The two cells of the only marker of this kind, from the example's bottom left.
fn ends(import: Result<Import, String>, kind: MarkerKind) -> [[i32; 2]; 2] {
    let mut markers = data(import).markers;
    markers.retain(|marker| marker.kind == kind);
    assert_eq!(markers.len(), 1);
    [markers[0].cell.into(), markers[0].end_cell.into()]
}

fn with_properties(has_a_spring: bool, properties: JsonValue) -> Result<Import, String> {
    import(&[], |map| {
        for (name, value) in properties.entries() {
            add(
                &mut map["properties"],
                object! { name: name, value: value.clone() },
            );
        }
        if has_a_spring {
            map["layers"][1]["data"][50] = 20.into();
        }
    })
}

#[test]
fn every_tile_and_marker_has_a_class_and_the_tileset_has_those_of_one_cell() {
    let tileset = jzon::parse(TILESET).unwrap();
    let is_listed = |name| tileset["tiles"].members().any(|it| it["type"] == name);
    for name in Tile::ALL.into_iter().filter_map(Tile::class_name) {
        assert!(Class::find(name).is_some() && is_listed(name), "{name}");
    }
    for kind in MarkerKind::all() {
        let name = kind.class_name();
        assert!(Class::find(name).is_some(), "{name}");
        assert!(
            is_listed(name) || kind.is_area() || kind.is_path(),
            "{name}"
        );
    }
}

#[test]
fn a_platform_is_the_same_however_it_is_drawn() {
    let to = |value: JsonValue| array![{ name: "To", value: value.clone() }];
    for objects in [
        array![{ type: "platform", x: 40, y: 72, polyline: line(&[(0, 0), (96, 0)]) }],
        array![{ type: "PLATFORM", x: 0, y: 0, polyline: line(&[(40, 72), (90, 75), (136, 72), (136, 72)]) }],
        array![{ type: "platform", x: 40, y: 72, rotation: -90, polyline: line(&[(0, 0), (0, 96)]) }],
        array![{ type: "platform", x: 40, y: 72, polygon: line(&[(0, 0), (96, 0), (48, 4)]) }],
        array![{ type: "platform", point: true, x: 40, y: 72, properties: to(70.into()) }, { id: 70, point: true, x: 136, y: 72 }],
        array![{ name: "end", gid: 18, x: 128, y: 80, width: 16, height: 16 }, { type: "platform", gid: 2, x: 32, y: 80, width: 16, height: 16, properties: to("end".into()) }],
        array![{ x: 16, y: 64, width: 48, height: 16, properties: to(70.into()) }, { id: 70, x: 136, y: 72 }],
    ] {
        let layer = object! { type: "objectgroup", name: "Platforms", objects: objects.clone() };
        let import = with_layer(layer);
        assert!(
            matches!(&import, Ok(it) if it.needs_journey && it.scenery == 0),
            "{import:?}"
        );
        assert_eq!(
            ends(import, MarkerKind::Platform),
            [[2, 5], [8, 5]],
            "{objects}"
        );
    }
}

#[test]
fn xml_has_its_points_as_text() {
    let lines = r#"<object class="ferry" x="16" y="-48"><polyline points="0,0  96.5,-32"/></object><object class="Golden Route" x="16" y="-16"><polygon points="0,0 32,-32 128,0"/></object></objectgroup>"#;
    let map = SMALL_XML.replace("</objectgroup>", lines);
    let import = || import_map(map.as_bytes(), &|_| unreachable!());
    assert_eq!(ends(import(), MarkerKind::Ferry), [[0, 2], [3, 3]]);
    let route = [(0, 1), (1, 2), (4, 1)].map(Into::into);
    assert_eq!(data(import()).course.golden_route, route);
}

#[test]
fn a_fans_wind_is_what_its_shape_covers() {
    for object in [
        object! { type: "Fan_Left", x: 62, y: 35, width: 50, height: 28 },
        object! { type: "fan-left", x: 112, y: 32, width: 32, height: 48, rotation: 90 },
        object! { type: "fan-left", x: 64, y: 32, polygon: line(&[(0, 0), (48, 0), (48, 32)]) },
    ] {
        let fan = MarkerKind::Fan(Direction::Left);
        assert_eq!(ends(with_objects(array![object]), fan), [[4, 6], [6, 7]]);
    }
}

#[test]
fn a_part_that_is_drawn_wrongly_is_refused_with_the_layer_the_cell_and_the_cure() {
    let route = object! { type: "route", x: 40, y: 72, polyline: line(&[(0, 0), (96, 0)]) };
    for (objects, message) in [
        (
            array![{ type: "ferry", x: 40, y: 72 }],
            "cell 2,4: ferry: it goes nowhere; draw it as a line, or give it a property 'to'",
        ),
        (
            array![{ type: "platform", x: 40, y: 72, properties: [{ name: "to", value: 99 }] }],
            "cell 2,4: platform: it goes nowhere",
        ),
        (
            array![{ type: "platform", x: 40, y: 72, polyline: line(&[(0, 0), (2, 2)]) }],
            "cell 2,4: platform: it goes nowhere",
        ),
        (
            array![{ type: "platform", x: 40, y: 72, polyline: line(&[(0, 0), (96, 0), (96, -64)]) }],
            "cell 2,4: platform: its line bends",
        ),
        (
            array![{ type: "route", x: 40, y: 72 }],
            "cell 2,4: route: it has no points; draw it as a line",
        ),
        (
            array![route.clone(), route],
            "cell 2,4: route: the map has one of these already",
        ),
        (
            array![{ type: "fan", x: 32, y: 80 }],
            "cell 2,4: fan: a fan is the area of its wind; draw it as a rectangle",
        ),
        (
            array![{ type: "car-king", x: 32, y: 64, width: 64, height: 64 }],
            "cell 2,7: car-king: an arena is at least",
        ),
    ] {
        assert_refused(with_objects(objects), &format!("layer 'Things', {message}"));
    }
    let far =
        array![{ type: "ferry", x: 40, y: 72, polyline: [{ x: 0, y: 0 }, { x: 1e300, y: 0 }] }];
    assert_refused(with_objects(far), "the level spans cells");
}

#[test]
fn the_maps_properties_set_its_world_its_scroll_and_its_medals() {
    let properties =
        object! { World: "Time Tunnel", SCROLL: "2.5", gold: 29.6, bronze: 70, silver: "" };
    let import = with_properties(false, properties);
    assert!(import.as_ref().unwrap().needs_journey);
    let course = data(import).course;
    assert_eq!(
        (course.biome, course.scroll, course.medals),
        (Biome::TimeTunnel, 25, [30, 0, 70])
    );
    let unset = with_properties(false, object! { world: "meadow", scroll: 0 });
    assert_eq!(unset, super::import(&[], |_| {}));
}

#[test]
fn a_bad_property_refuses_a_map_of_journeys_and_is_only_told_of_in_another() {
    for (properties, message) in [
        (
            object! { world: "1-1" },
            "the map's world is not the game's; set it to one of meadow, rooftops, attic, time-tunnel",
        ),
        (object! { world: 2 }, "the map's world is not"),
        (
            object! { scroll: -3 },
            "the map's scroll is out of range; set it from 0 to 20 tiles a second",
        ),
        (object! { scroll: true }, "the map's scroll is out of range"),
        (
            object! { gold: 70_000 },
            "the map's gold is out of range; set it from 0 to 9999 seconds",
        ),
        (
            object! { gold: 60, bronze: 30 },
            "the map's medals are out of order",
        ),
    ] {
        assert_refused(with_properties(true, properties.clone()), message);
        let import = with_properties(false, properties).unwrap();
        assert!(import.fault.unwrap().starts_with(message));
        assert_eq!(Ok(import.content), read(EXAMPLE));
    }
}
