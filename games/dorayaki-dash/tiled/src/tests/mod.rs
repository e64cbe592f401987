mod journey;
mod scenery;
mod shapes;
mod templates;

use crate::{Import, import_map, read_map};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use dorayaki_level::{Level, LevelData};
use jzon::{JsonValue, array, object};
use shared::sim::Random;

const WORLD: &str = include_str!("../../../../../assets/dorayaki-dash/world-1-1.tmj");
const EXAMPLE: &str = include_str!("../../../../../assets/dorayaki-dash/example.tmj");
const TILESET: &str = include_str!("../../../../../assets/dorayaki-dash/dorayaki-tiles.tsj");
const SMALL_XML: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="6" height="1" tilewidth="32" tileheight="32">
 <tileset firstgid="1" name="R&amp;D" tilecount="2"><tile id="0" class="Ground"/></tileset>
 <group name="All"><layer name="Floor" width="6" height="1"><data encoding="csv">1,1,1,1,1,1</data></layer></group>
 <objectgroup name="Things"><object id="1" class="start" x="40" y="3"><point/></object><object id="2" type="flagpole" x="96" y="-64" width="32" height="64"/></objectgroup>
</map>"#;

fn read(text: &str) -> Result<Vec<u8>, String> {
    read_map(text.as_bytes(), &|name| match name {
        "sets/mine.tsj" => Ok(TILESET.into()),
        _ => Err("no such file".into()),
    })
}

fn changed(map: &str, change: impl FnOnce(&mut JsonValue)) -> Result<Vec<u8>, String> {
    let mut map = jzon::parse(map).unwrap();
    change(&mut map);
    read(&map.dump())
}

/// The example with a change, and with these files beside it.
fn import(files: &[(&str, &str)], change: impl FnOnce(&mut JsonValue)) -> Result<Import, String> {
    let mut map = jzon::parse(EXAMPLE).unwrap();
    change(&mut map);
    import_map(map.dump().as_bytes(), &|name| {
        let file = files.iter().find(|file| file.0 == name);
        Ok(file.ok_or("no such file")?.1.into())
    })
}

fn add(list: &mut JsonValue, member: JsonValue) {
    list.push(member).unwrap();
}

/// The example with more objects on its layer Things.
fn with_objects(objects: JsonValue) -> Result<Import, String> {
    import(&[], |map| {
        for object in objects.members() {
            add(&mut map["layers"][2]["objects"], object.clone());
        }
    })
}

/// The example with one more layer.
fn with_layer(layer: JsonValue) -> Result<Import, String> {
    import(&[], |map| add(&mut map["layers"], layer))
}

fn data(import: Result<Import, String>) -> LevelData {
    LevelData::decode(&import.unwrap().content).unwrap()
}

#[track_caller]
fn assert_refused(import: Result<Import, String>, start: &str) {
    let refusal = import.unwrap_err();
    assert!(refusal.starts_with(start), "{refusal}");
}

fn embed(map: &mut JsonValue) {
    map["tilesets"][0] = jzon::parse(TILESET).unwrap();
    map["tilesets"][0]["firstgid"] = 1.into();
}

fn encode(map: &mut JsonValue, compression: &str, pack: fn(&[u8]) -> Vec<u8>) {
    for layer in map["layers"].members_mut().take(2) {
        let bytes: Vec<_> = layer["data"]
            .members()
            .flat_map(|tile| tile.as_u32().unwrap().to_le_bytes())
            .collect();
        layer["data"] = STANDARD.encode(pack(&bytes)).into();
        layer["encoding"] = "base64".into();
        layer["compression"] = compression.into();
    }
}

#[test]
fn each_way_of_saving_the_map_gives_the_same_level() {
    let forms: [fn(&mut JsonValue); 11] = [
        embed,
        |map| map["tilesets"][0]["source"] = "sets/mine.tsj".into(),
        |map| encode(map, "", <[u8]>::to_vec),
        |map| {
            encode(map, "zlib", |bytes| {
                miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
            })
        },
        |map| {
            embed(map);
            *map = jzon::parse(
                &map.dump()
                    .replace(r#""type":"ground""#, r#""class":"Ground""#)
                    .replace(r#""type":"room""#, r#""class":"room""#),
            )
            .unwrap();
        },
        |map| map["layers"] = array![{ type: "group", offsetx: -320, offsety: 16.25, layers: [{ type: "group", layers: map["layers"].clone() }] }],
        |map| {
            map["layers"]
                .members_mut()
                .take(2)
                .flat_map(|layer| layer["data"].members_mut())
                .for_each(|tile| *tile = (tile.as_u32().unwrap() | 0xe000_0000).into())
        },
        |map| {
            map["layers"][2]["objects"] = map["layers"][2]["objects"]
                .members()
                .rev()
                .cloned()
                .collect::<Vec<_>>()
                .into()
        },
        |map| {
            map["layers"]
                .push(object! { type: "imagelayer", name: "Sketch", image: "gone.png" })
                .unwrap()
        },
        |map| {
            map["layers"][2]["objects"]
                .push(object! { text: { text: "A note" }, x: 9000 })
                .unwrap()
        },
        |map| {
            let properties = array![{ name: "fun", type: "bool", value: true }, { name: "wind", type: "float", value: 0.5 }, { name: "more", type: "class", value: { a: 1 } }];
            map["layers"][0]["properties"] = properties.clone();
            map["properties"] = properties;
            map["layers"][1]["visible"] = false.into();
        },
    ];
    let level = read(WORLD).unwrap();
    for (index, form) in forms.into_iter().enumerate() {
        assert!(
            changed(WORLD, form).as_ref() == Ok(&level),
            "form {index}: {:?}",
            changed(WORLD, form).err()
        );
    }
    assert!(read(&format!("\u{feff}{}", WORLD.replace('\n', "\r\n"))) == Ok(level));
}

#[test]
fn a_map_and_its_tileset_open_in_any_encoding_of_unicode() {
    fn wide(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        let units = std::iter::once(0xfeff).chain(text.encode_utf16());
        units.flat_map(bytes).collect()
    }
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{feff}{text}").into(),
        |text| wide(text, u16::to_le_bytes),
        |text| wide(text, u16::to_be_bytes),
    ];
    for encode in encodings {
        for map in [EXAMPLE, SMALL_XML] {
            let level = read_map(&encode(map), &|_| Ok(encode(TILESET)));
            assert_eq!(level, Ok(read(map).unwrap()));
        }
    }
}

#[test]
fn objects_may_be_points_or_rectangles_and_tiles_any_size() {
    let level = Level::new(LevelData::decode(&read(SMALL_XML).unwrap()).unwrap()).unwrap();
    assert_eq!(
        [level.start, level.flagpole, level.door].map(<[f32; 2]>::from),
        [[24.0, 16.0], [56.0, 16.0], [72.0, 16.0]]
    );
    assert_eq!(level.clock, 400);
}

#[test]
fn the_first_version_of_a_replays_level_opens() {
    let words = [1, 400, 6, 2, 2, 0, 1, 1, 1, 1, 4, 3, 1, 3, 1, 1, 6, 0, 6];
    assert_eq!(
        read(SMALL_XML).unwrap(),
        words.map(u16::to_le_bytes).as_flattened()
    );
}

#[test]
fn a_broken_map_is_refused_with_the_layer_the_cell_and_the_cure() {
    type Break = fn(&mut JsonValue);
    let cases: [(Break, &str); 14] = [
        (
            |map| map["layers"][1]["data"][50] = 99.into(),
            "layer 'Blocks', cell 2,1: tile 99 is in no tileset; erase it",
        ),
        (
            |map| map["layers"][1]["data"][50] = 1.5.into(),
            "layer 'Blocks': one of its tiles is not a tile's number; save the map again",
        ),
        (
            |map| drop(map["layers"][0]["data"].pop()),
            "layer 'Terrain': it has 479 tiles where its size needs 480; save",
        ),
        (
            |map| encode(map, "zstd", <[u8]>::to_vec),
            "layer 'Terrain': its zstd data is damaged",
        ),
        (
            |map| map["layers"][0]["width"] = 4_000_000_000_u32.into(),
            "layer 'Terrain': the map is too large",
        ),
        (
            |map| map["layers"][2]["objects"][1]["type"] = "dragon".into(),
            "layer 'Things', cell 12,7: an object: there is no class 'dragon'; use one of",
        ),
        (
            |map| map["layers"][2]["objects"][1]["y"] = 144.into(),
            "layer 'Things', cell 12,8: mouse: it is inside a solid tile; move it up",
        ),
        (
            |map| map["layers"][2]["objects"][0]["x"] = 304.into(),
            "layer 'Things', cell 19,7: start: it is over a pit; move it",
        ),
        (
            |map| map["layers"][2]["objects"][1]["type"] = "start".into(),
            "layer 'Things', cell 12,7: start: the map has one of these already; remove one",
        ),
        (
            |map| map["layers"][2]["objects"][1]["type"] = "tunnel".into(),
            "layer 'Things', cell 12,7: tunnel: it leads nowhere; make it",
        ),
        (
            |map| drop(map["layers"][2]["objects"].array_remove(3)),
            "the map has no goal; add an object of class flagpole",
        ),
        (
            |map| map["tilesets"][0]["source"] = "gone.tsx".into(),
            "tileset 'gone.tsx' cannot be read (no such file); put it beside the map, or embed it",
        ),
        (
            |map| map["orientation"] = "isometric".into(),
            "the map is isometric; set its orientation to orthogonal",
        ),
        (
            |map| map["properties"][0]["value"] = 0.into(),
            "the map's clock is out of range; set it from 10 to 9999",
        ),
    ];
    for (change, message) in cases {
        let refusal = changed(EXAMPLE, change).unwrap_err();
        assert!(refusal.starts_with(message), "{refusal}");
    }
    assert!(
        read(TILESET)
            .unwrap_err()
            .starts_with("it is not a Tiled map")
    );
}

/// The example, with a second tileset from gid 101 on and this gid in cell 2,1.
fn with_second_tileset(tileset: JsonValue, gid: u32) -> Result<Vec<u8>, String> {
    changed(EXAMPLE, |map| {
        map["tilesets"].push(tileset).unwrap();
        map["tilesets"][1]["firstgid"] = 101.into();
        map["layers"][1]["data"][50] = gid.into();
    })
}

fn with_a_brick() -> Result<Vec<u8>, String> {
    changed(EXAMPLE, |map| map["layers"][1]["data"][50] = 4.into())
}

#[test]
fn a_collection_of_images_may_have_gaps_in_its_ids() {
    let tiles = array![{ id: 7, type: "brick" }, { id: 9 }];
    let read = |id: u32| {
        with_second_tileset(
            object! { name: "Pictures", tilecount: 2, tiles: tiles.clone() },
            101 + id,
        )
    };
    assert!(read(7).is_ok() && read(7) == with_a_brick());
    assert!(read(8).unwrap_err().contains("tile 109 is in no tileset"));
    assert_eq!(read(9), self::read(EXAMPLE));
}

#[test]
fn every_tile_of_a_long_tileset_keeps_its_id_and_class() {
    let class = |id| match id {
        600 => "dragon",
        _ if id % 2 == 0 => "hard",
        _ => "brick",
    };
    let tiles: Vec<_> = (0..1000)
        .map(|id| object! { id: id, type: class(id) })
        .collect();
    let read =
        |id: u32| with_second_tileset(object! { name: "Long", tiles: tiles.clone() }, 101 + id);
    for id in [0, 1, 255, 256, 257, 511, 512, 999] {
        assert_eq!(
            read(id).unwrap() == with_a_brick().unwrap(),
            id % 2 == 1,
            "{id}"
        );
    }
    assert!(
        read(600)
            .unwrap_err()
            .contains("tile 600 of tileset 'Long': there is no class 'dragon'")
    );
}

#[test]
fn of_two_faults_the_one_in_the_earlier_layer_is_reported() {
    let error = changed(EXAMPLE, |map| {
        map["layers"][0]["data"][0] = 99.into();
        map["layers"][1]["data"].pop();
    });
    assert!(
        error
            .unwrap_err()
            .starts_with("layer 'Terrain', cell 0,0: tile 99")
    );
}

#[test]
fn the_tile_that_is_one_too_many_is_named() {
    let error = changed(EXAMPLE, |map| {
        map["layers"] = array![{ type: "tilelayer", name: "Full", width: 1000, height: 500, data: vec![1; 500_000] }];
    });
    assert!(
        error
            .unwrap_err()
            .starts_with("layer 'Full', cell 0,400: ground: the map has too many tiles")
    );
}

fn refusal(map: &str, tileset: &str) -> String {
    read_map(map.as_bytes(), &|_| Ok(tileset.into())).unwrap_err()
}

fn many(piece: &str, count: usize) -> String {
    vec![piece; count].join(",")
}

fn map_with(fields: &str) -> String {
    format!(r#"{{"tilewidth":1,"tileheight":1,"layers":[],{fields}}}"#)
}

#[test]
fn one_budget_covers_the_map_and_all_its_tilesets() {
    let naming = |count| {
        map_with(&format!(
            r#""tilesets":[{}]"#,
            many(r#"{"source":"a"}"#, count)
        ))
    };
    let long = format!(r#"{{"name":"{}"}}"#, "a".repeat(3 << 20));
    let busy = format!(r#"{{"tiles":[{}]}}"#, many(r#"{"id":1}"#, 100_000));
    for (tileset, cause) in [(long, "over 8 MB together"), (busy, "too many parts")] {
        assert!(refusal(&naming(1), &tileset).starts_with("the map is empty"));
        assert!(refusal(&naming(63), &tileset).contains(cause), "{cause}");
    }
}

#[test]
fn a_map_with_too_much_of_anything_is_refused() {
    let layers = |layers: String| map_with(&format!(r#""layers":[{layers}]"#));
    let group = format!(
        r#"{{"type":"group","layers":[{}]}}"#,
        many(r#"{"type":"imagelayer"}"#, 600)
    );
    let chunked = format!(
        r#"{{"type":"tilelayer","chunks":[{}]}}"#,
        many("{}", 30_000)
    );
    let fields = |form: fn(usize) -> String| (0..2000).map(form).collect::<String>();
    for (map, cause) in [
        (layers(many(&group, 2)), "over 1,000 layers"),
        (layers(many(&chunked, 2)), "over 50,000 chunks"),
        (
            map_with(&format!(r#""a":[{}]"#, many("[0]", 500_000))),
            "too many parts",
        ),
        (
            format!("<map>{}</map>", "<tile a=''/>".repeat(200_000)),
            "too many parts",
        ),
        (
            map_with(&(fields(|n| format!(r#""\"{n}":0,"#)) + r#""a":0"#)),
            "1,000 fields",
        ),
        (
            format!("<map {}/>", fields(|n| format!("a{n}='' "))),
            "1,000 fields",
        ),
        (
            format!("<map>{}</map>", fields(|n| format!("<a{n}/>"))),
            "1,000 fields",
        ),
    ] {
        let refusal = refusal(&map, "");
        assert!(refusal.contains(cause), "{cause}: {refusal}");
    }
}

#[test]
fn the_largest_files_of_tiles_are_within_the_budget() {
    let level = read(SMALL_XML).unwrap();
    let cells = "<tile/>".repeat(500_000);
    let layer = format!("<layer width='5000' height='100'><data>{cells}</data></layer></map>");
    assert!(read(&SMALL_XML.replace("</map>", &layer)) == Ok(level));
    let largest = changed(EXAMPLE, |map| {
        let layer =
            object! { type: "tilelayer", width: 20_000, height: 100, data: vec![0; 2_000_000] };
        map["layers"].push(layer).unwrap();
    });
    assert!(largest.is_ok() && largest == read(EXAMPLE));
}

#[test]
fn cut_and_mutated_maps_never_panic_or_hang() {
    for text in [
        r#"{"a":1,"z":[[1,"#,
        r#"{"a":1,"z":}"#,
        "",
        &format!(r#"{{"a":{}"#, "[".repeat(100_000)),
        &"<map>".repeat(100_000),
    ] {
        assert!(read(text).is_err());
    }
    let pieces = [
        "{",
        "}",
        "[",
        "\"",
        ",",
        "-",
        "0",
        "9",
        "1e99",
        "-2147483648",
        "4294967296",
        "null",
        "<",
        "/>",
        "0.001",
        "e-400",
    ];
    let mut random = Random::new(1);
    let compact = jzon::parse(EXAMPLE)
        .unwrap()
        .dump()
        .replace("0,0,0,0,0,0,0,0,", "0,0,0,0,0,0,0,\n0,");
    let shapes = SMALL_XML.replace(
        "</map>",
        r#"<objectgroup name="Hard"><object x="640" y="64" width="96" height="40" rotation="30"/><object x="900" y="0"><polygon points="0,0 64,0 64,64"/></object><object class="ferry" x="8" y="-99"><polyline points="0,0 64,0"/></object></objectgroup></map>"#,
    );
    for good in [&compact, SMALL_XML, &shapes] {
        assert!(
            (0..good.len())
                .step_by(3)
                .all(|length| read(&good[..length]).is_err())
        );
        let accepted = (0..5000).filter(|_| {
            let mut text = good.to_owned();
            let start = random.below(good.len() as u32 - 4) as usize;
            text.replace_range(
                start..start + random.below(4) as usize,
                pieces[random.below(16) as usize],
            );
            read(&text).is_ok()
        });
        assert!((1..5000).contains(&accepted.count()));
    }
}
