//! Tiles and objects with no class.

use super::*;
use dorayaki_level::{EnemyKind, MarkerKind, Tile};

/// Of a tileset that has no classes.
const PLAIN: u32 = 101;

fn add_plain_tileset(map: &mut JsonValue) {
    add(
        &mut map["tilesets"],
        object! { firstgid: PLAIN, name: "Art", tilecount: 4 },
    );
}

/// With a plain tile in cell 2,1 of `layer`, which `wrap` may put in groups.
fn painted(mut layer: JsonValue, wrap: fn(JsonValue) -> JsonValue) -> Result<Import, String> {
    for (key, value) in
        object! { type: "tilelayer", x: 2, y: 1, width: 1, height: 1, data: [PLAIN] }.entries()
    {
        layer[key] = value.clone();
    }
    import(&[], |map| {
        add_plain_tileset(map);
        add(&mut map["layers"], wrap(layer));
    })
}

/// The same cell, with a tile that has a class.
fn with_gid(gid: u32) -> Result<Import, String> {
    import(&[], |map| map["layers"][1]["data"][50] = gid.into())
}

#[test]
fn a_sky_and_props_are_left_out_and_counted() {
    let import = import(&[], |map| {
        add_plain_tileset(map);
        let sky = object! { type: "tilelayer", name: "Sky", width: 300, height: 200, data: vec![PLAIN; 60_000] };
        add(&mut map["layers"], sky);
        for prop in [
            object! { gid: PLAIN + 3, x: -9000, y: 40, width: 300, height: 200 },
            object! { name: "Camera", x: 0, y: 0, width: 320, height: 240 },
            object! { type: "Scenery", gid: 13, x: 64, y: 128 },
        ] {
            add(&mut map["layers"][2]["objects"], prop);
        }
    });
    let expected = Import {
        content: read(EXAMPLE).unwrap(),
        needs_journey: false,
        scenery: 60_003,
        fault: None,
    };
    assert_eq!(import, Ok(expected));
}

#[test]
fn a_layers_name_is_a_class_in_the_singular_or_the_plural() {
    for (name, gid) in [
        ("Ground ", 1),
        ("Platforms", 1),
        ("PIPES", 3),
        ("Bricks", 4),
        ("RichBricks", 5),
        ("Supplies", 7),
        ("dorayaki", 10),
        ("Mice", 13),
        ("shell_mice", 14),
        ("Switches", 25),
        ("Open gates", 27),
        ("Hoppers", 29),
    ] {
        assert_eq!(
            painted(object! { name: name }, |it| it),
            with_gid(gid),
            "{name}"
        );
    }
    for name in ["Background", "Underground", "Ground shadows", "s", ""] {
        assert_eq!(painted(object! { name: name }, |it| it).unwrap().scenery, 1);
    }
}

#[test]
fn the_nearest_class_counts() {
    let in_groups = |layer: JsonValue| {
        let inner = object! { type: "group", name: "Part 1", layers: [layer.clone()] };
        object! { type: "group", name: "Pipes", class: "hard", layers: [inner.clone()] }
    };
    for (layer, gid) in [
        (object! { name: "Left" }, 2),
        (object! { name: "Bricks" }, 4),
        (object! { name: "Bricks", class: "Question" }, 6),
    ] {
        assert_eq!(painted(layer, in_groups), with_gid(gid));
    }
    let by_name =
        |layer: JsonValue| object! { type: "group", name: "Pipes", layers: [layer.clone()] };
    assert_eq!(painted(object! {}, by_name), with_gid(3));
    assert_eq!(
        painted(object! { name: "Scenery" }, by_name)
            .unwrap()
            .scenery,
        1
    );

    let own = import(&[], |map| {
        map["layers"][0]["name"] = "Mice".into();
        map["layers"][1]["class"] = "parallax".into();
        map["layers"][2]["class"] = "ground".into();
    });
    assert_eq!(own, import(&[], |_| {}));
}

#[test]
fn xml_has_classes_on_layers_too() {
    let map = SMALL_XML
        .replace(r#"<tile id="0" class="Ground"/>"#, "")
        .replace(r#"name="All""#, r#"name="All" class="ground""#);
    assert_eq!(read(&map), Ok(read(SMALL_XML).unwrap()));
}

#[test]
fn a_point_on_a_layer_of_mice_is_a_mouse_even_over_a_pit() {
    let objects =
        array![{ point: true, x: 312, y: 100 }, { text: { text: "Over the pit" }, x: 300, y: 80 }];
    let level = data(with_layer(
        object! { type: "objectgroup", name: "Mice", objects: objects },
    ));
    let is_mouse = |kind| kind == MarkerKind::Enemy(EnemyKind::Mouse);
    let mice = level.markers.iter().filter(|it| is_mouse(it.kind));
    let cells: Vec<_> = mice.map(|it| it.cell).collect();
    assert_eq!(cells, [(12, 2).into(), (19, 3).into()]);
    assert_eq!(level.grid.landing(cells[1]), None);
}

#[test]
fn a_misspelt_class_is_refused_by_name_wherever_it_is() {
    assert_refused(
        painted(object! { name: "Ground", class: "grund" }, |it| it),
        "layer 'Ground', cell 2,1: its layer's class: there is no class 'grund'; use one of the game's, such as ground, or scenery",
    );
    assert_refused(
        with_layer(
            object! { type: "objectgroup", name: "Mice", objects: [{ type: "mose", x: 40, y: 32 }] },
        ),
        "layer 'Mice', cell 2,1: an object: there is no class 'mose'; use one of the game's, such as mouse,",
    );
}

#[test]
fn a_map_that_is_all_scenery_is_told_so() {
    let refusal = read(&SMALL_XML.replace(r#" class="Ground""#, "")).unwrap_err();
    assert!(
        refusal.starts_with("the map has no ground") && refusal.contains("Left out as scenery: 6;"),
        "{refusal}"
    );
}

#[test]
fn a_missing_tileset_is_named_if_it_is_used_and_the_map_plays_if_it_can() {
    let with = |gid: u32| {
        let import = import(&[], |map| {
            add(
                &mut map["tilesets"],
                object! { firstgid: PLAIN, source: "art/sky.tsx" },
            );
            map["layers"][1]["data"][50] = gid.into();
        });
        let import = import.unwrap();
        assert_eq!(Ok(import.content), read(EXAMPLE));
        (import.scenery, import.fault)
    };
    let fault =
        "tileset 'art/sky.tsx' cannot be read (no such file); put it beside the map, or embed it";
    assert_eq!(with(PLAIN + 500), (1, Some(fault.into())));
    assert_eq!(with(0), (0, None));
}

#[test]
fn a_tileset_that_follows_the_older_built_in_one_keeps_its_gids() {
    // That had 20 tiles, so Tiled began the next at 21, where there are gadgets now.
    let second =
        object! { firstgid: 21, name: "Mine", tilecount: 9, tiles: [{ id: 0, type: "brick" }] };
    let with = |gid: u32| {
        import(&[], |map| {
            add(&mut map["tilesets"], second.clone());
            map["layers"][1]["data"][50] = gid.into();
        })
    };
    assert_eq!(with(21), with_gid(4));
    assert_eq!(with(23).unwrap().scenery, 1);
    assert_refused(
        with(30),
        "layer 'Blocks', cell 2,1: tile 30 is in no tileset",
    );
    assert!(data(with_gid(21)).grid.tiles.contains(&Tile::BigLight));
}
