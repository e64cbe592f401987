//! Objects that are made from templates.

use super::*;

const MOUSE_JSON: &str = r#"{"type":"template","tileset":{"firstgid":1,"source":"dorayaki-tiles.tsj"},"object":{"id":9,"gid":13,"width":16,"height":16,"type":""}}"#;
const MOUSE_XML: &str = r#"<?xml version="1.0"?><template><tileset firstgid="5" source="../art/zoo.tsx"/><object gid="2147483660" width="48" height="48"/></template>"#;
const ZOO: &str = r#"<tileset name="Zoo" tilecount="2" columns="0"><tile id="3"><image source="tree.png"/></tile><tile id="7" class="mouse"><image source="mouse.png"/></tile></tileset>"#;

/// The example, with this in place of its mouse.
fn with_instance(files: &[(&str, &str)], instance: JsonValue) -> Result<Import, String> {
    import(files, |map| map["layers"][2]["objects"][1] = instance)
}

fn at_the_mouse(template: &str) -> JsonValue {
    object! { id: 2, template: template, x: 192, y: 128 }
}

#[test]
fn a_template_gives_its_tile_from_its_own_tileset_and_folder() {
    let example = Ok(import(&[], |_| {}).unwrap());
    let files = [
        ("mouse.tj", MOUSE_JSON),
        ("kit/mouse.tx", MOUSE_XML),
        ("kit/../art/zoo.tsx", ZOO),
    ];
    assert_eq!(with_instance(&files, at_the_mouse("mouse.tj")), example);
    // It is three cells wide.
    let wide = object! { template: "kit/mouse.tx", x: 176, y: 128 };
    assert_eq!(with_instance(&files, wide), example);
    let in_a_group = import(&files, |map| {
        map["layers"][2]["objects"][1] = at_the_mouse("mouse.tj");
        map["layers"][2] = object! { type: "group", layers: [map["layers"][2].clone()] };
    });
    assert_eq!(in_a_group, example);
}

#[test]
fn an_instance_overrides_its_template() {
    let wall =
        r#"<template><object class="brick" width="32" height="16" rotation="90"/></template>"#;
    let files = [("mouse.tj", MOUSE_JSON), ("wall.tx", wall)];
    for (instance, detached) in [
        (
            object! { template: "mouse.tj", gid: 14, x: 192, y: 128 },
            object! { gid: 14, x: 192, y: 128, width: 16 },
        ),
        (
            object! { template: "mouse.tj", type: "hopper", x: 192, y: 128 },
            object! { type: "hopper", x: 200, y: 128 },
        ),
        (
            object! { template: "wall.tx", type: "", x: 32, y: 16 },
            object! { type: "brick", x: 16, y: 16, width: 16, height: 32 },
        ),
        (
            object! { template: "wall.tx", type: "hard", x: 32, y: 16, width: 64, rotation: 0 },
            object! { type: "hard", x: 32, y: 16, width: 64, height: 16 },
        ),
    ] {
        let expected = with_instance(&[], detached).unwrap();
        assert_eq!(with_instance(&files, instance), Ok(expected));
    }
}

#[test]
fn properties_come_from_the_instance_and_then_from_the_template() {
    let lift = r#"<template><object type="platform"><properties><property name="to" value="top"/></properties><point/></object></template>"#;
    let end_of = |properties: JsonValue| {
        let level = data(import(&[("lift.tx", lift)], |map| {
            let objects = array![
                { template: "lift.tx", x: 8, y: 104, properties: properties.clone() },
                { name: "top", x: 8, y: 72 },
                { id: 77, x: 72, y: 104 },
            ];
            add(
                &mut map["layers"],
                object! { type: "objectgroup", objects: objects },
            );
        }));
        level.markers[0].end_cell
    };
    assert_eq!(
        end_of(array![{ name: "colour", value: "red" }]),
        (0, 5).into()
    );
    assert_eq!(end_of(array![{ name: "to", value: 77 }]), (4, 3).into());
}

#[test]
fn a_template_with_no_class_takes_its_layers_or_is_scenery() {
    let tree = MOUSE_XML.replace("2147483660", "8");
    let files = [("tree.tx", &*tree), ("../art/zoo.tsx", ZOO)];
    let on = |name: &str| {
        let layer = object! { type: "objectgroup", name: name, objects: [{ template: "tree.tx", x: 64, y: 128 }] };
        import(&files, |map| add(&mut map["layers"], layer))
    };
    assert_eq!(on("Trees").unwrap().scenery, 1);
    assert_eq!(
        on("Mice"),
        with_objects(array![{ type: "mouse", x: 88, y: 128 }])
    );
}

#[test]
fn a_template_that_cannot_be_used_is_named_with_the_cure() {
    let files = [
        ("a.tj", r#"{"object":{"template":"b.tj"}}"#),
        ("b.tj", r#"{"object":{"template":"a.tj"}}"#),
        ("cut.tx", &MOUSE_XML[..60]),
        ("set.tsj", TILESET),
        ("lost.tj", r#"{"object":{"gid":3}}"#),
    ];
    for (template, cause) in [
        (
            "gone.tx",
            " cannot be read (no such file); put it beside the map, or detach",
        ),
        ("a.tj", ": it names a template itself; detach"),
        ("cut.tx", ": the XML is damaged"),
        ("set.tsj", ": it holds no object"),
        ("lost.tj", ": its tile is in no tileset"),
    ] {
        assert_refused(
            with_instance(&files, at_the_mouse(template)),
            &format!("layer 'Things', cell 12,7: an object: template '{template}'{cause}"),
        );
        // One with a class of its own needs none.
        let mut instance = at_the_mouse(template);
        instance["type"] = "mouse".into();
        assert_eq!(with_instance(&files, instance), import(&[], |_| {}));
    }
    let no_tileset = with_instance(&[("m.tx", MOUSE_XML)], at_the_mouse("m.tx"));
    let fault = no_tileset.unwrap().fault.unwrap();
    assert!(fault.starts_with("tileset '../art/zoo.tsx' cannot be read"));
}

#[test]
fn templates_and_their_copies_are_within_the_budget() {
    let refusal = |template: &str, count: u32, name: fn(u32) -> u32| {
        let instances = (0..count).map(|index| format!(r#"{{"template":"{}/a"}}"#, name(index)));
        let objects = instances.collect::<Vec<_>>().join(",");
        let layers = format!(r#""layers":[{{"type":"objectgroup","objects":[{objects}]}}]"#);
        refusal(&map_with(&layers), template)
    };
    let large = format!(r#"{{"object":{{"a":[{}]}}}}"#, many("0", 100_000));
    assert!(refusal(&large, 10_000, |_| 0).contains("too many parts"));
    assert!(refusal(MOUSE_JSON, 300, |index| index).contains("over 256 templates"));
    assert!(refusal(MOUSE_JSON, 256, |index| index).contains("over 64 tilesets"));
}

#[test]
fn a_cut_or_mutated_template_never_panics() {
    for good in [MOUSE_JSON, MOUSE_XML] {
        let with = |text: &str| with_instance(&[("m", text)], at_the_mouse("m"));
        for at in 0..good.len() {
            assert!(with(&good[..at]).is_err());
            for piece in ["", "9999999999", "-", "\"", "[]"] {
                _ = with(&[&good[..at], piece, &good[at + 1..]].concat());
            }
        }
    }
}
