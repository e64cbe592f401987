//! Parses a map or a tileset, in JSON or XML, into the shape of Tiled's JSON.

use crate::budget::{Budget, Limit, NODES_PER_FIELD};
use jzon::JsonValue;
use macroquad::math::Vec2;
use xmlparser::{ElementEnd, Token, Tokenizer};

/// Coordinates are clamped to this, so that sums of them cannot overflow.
pub const MAX_COORDINATE: f32 = 1e6;
const MAX_DEPTH: usize = 64;
/// jzon keeps an element's fields in an unbalanced tree, so parsing many takes quadratic time.
const MAX_FIELDS: usize = 1000;
const TOO_MANY_FIELDS: &str = "an element has over 1,000 fields";

pub fn parse(file: &[u8], budget: &mut Budget) -> Result<JsonValue, String> {
    budget.bytes.spend(file.len())?;
    let source = charcode::UTF_8.decode(file).0;
    match source.trim_start().bytes().next() {
        None => Err(unreadable("the file is empty")),
        Some(b'{') => from_json(&source, &mut budget.nodes),
        Some(b'<') => from_xml(source.trim_start(), &mut budget.nodes),
        Some(_) => Err(unreadable("it is neither JSON nor XML")),
    }
}

fn unreadable(cause: &str) -> String {
    format!("{cause}; save it again from Tiled, as .tmj or .tmx")
}

/// Empty for what is not text.
pub fn text(value: &JsonValue) -> &str {
    value.as_str().unwrap_or("")
}

/// XML has its numbers as text.
pub fn number(value: &JsonValue) -> Option<f64> {
    value
        .as_f64()
        .or_else(|| text(value).trim().parse().ok())
        .filter(|number| number.is_finite())
}

/// Two fields as a vector. One that is missing counts as 0.
pub fn vector(element: &JsonValue, x: &str, y: &str) -> Vec2 {
    let coordinate = |key| number(&element[key]).unwrap_or(0.0) as f32;
    Vec2::from([x, y].map(|key| coordinate(key).clamp(-MAX_COORDINATE, MAX_COORDINATE)))
}

/// A custom property's value, or null. Before Tiled 1.2 they were an object, not a list.
pub fn property<'a>(element: &'a JsonValue, name: &str) -> &'a JsonValue {
    let properties = &element["properties"];
    let listed = properties
        .members()
        .find(|property| text(&property["name"]).eq_ignore_ascii_case(name));
    listed.map_or(&properties[name], |property| &property["value"])
}

fn from_json(source: &str, nodes: &mut Limit) -> Result<JsonValue, String> {
    count_json_nodes(source, nodes)?;
    jzon::parse(source).map_err(|error| unreadable(&format!("the JSON is damaged ({error})")))
}

/// jzon cannot be stopped halfway, so what it will build is counted first.
fn count_json_nodes(source: &str, nodes: &mut Limit) -> Result<(), String> {
    let mut field_counts = Vec::new();
    let mut is_quoted = false;
    let mut bytes = source.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'\\' => _ = bytes.next(),
            _ if is_quoted => {}
            b',' => nodes.spend(1)?,
            b'{' | b'[' => {
                nodes.spend(NODES_PER_FIELD)?;
                field_counts.push(0);
            }
            b'}' | b']' => _ = field_counts.pop(),
            b':' => {
                nodes.spend(NODES_PER_FIELD)?;
                match field_counts.last_mut() {
                    Some(&mut MAX_FIELDS) => return Err(unreadable(TOO_MANY_FIELDS)),
                    Some(fields) => *fields += 1,
                    None => {}
                }
            }
            _ => {}
        }
    }
    Ok(())
}

fn from_xml(source: &str, nodes: &mut Limit) -> Result<JsonValue, String> {
    let damaged = |how: &str| unreadable(&format!("the XML is damaged ({how})"));
    let mut open: Vec<(&str, JsonValue)> = Vec::new();
    for token in Tokenizer::from(source) {
        let token = token.map_err(|error| damaged(&format!("at line {}", error.pos().row)))?;
        nodes.spend(node_cost(&token, &open))?;
        match (token, open.last_mut()) {
            (Token::ElementStart { local, .. }, _) => {
                open.push((local.as_str(), JsonValue::new_object()))
            }
            (Token::Attribute { local, value, .. }, Some((_, element))) => {
                element[local.as_str()] = unescape(value.as_str()).into();
            }
            (Token::Text { text }, Some(("data" | "chunk", element)))
                if !text.trim().is_empty() =>
            {
                element["data"] = text.as_str().into();
            }
            (
                Token::ElementEnd {
                    end: ElementEnd::Close(..) | ElementEnd::Empty,
                    ..
                },
                _,
            ) => {
                let (name, mut element) =
                    open.pop().ok_or_else(|| damaged("a tag is closed twice"))?;
                let Some((parent_name, parent)) = open.last_mut() else {
                    element["type"] = name.into();
                    return Ok(element);
                };
                add_child(parent_name, parent, name, element);
            }
            _ => {}
        }
        if open.len() > MAX_DEPTH {
            return Err(damaged("it is nested too deeply"));
        }
        if open.last().is_some_and(|last| last.1.len() > MAX_FIELDS) {
            return Err(unreadable(TOO_MANY_FIELDS));
        }
    }
    Err(damaged("it is cut short"))
}

/// A layer may have an element for each cell, of which only a number is kept.
fn node_cost(token: &Token, open: &[(&str, JsonValue)]) -> usize {
    match (token, open) {
        (Token::ElementStart { local, .. }, [.., ("data" | "chunk", _)]) if *local == "tile" => 1,
        (Token::Attribute { .. }, [.., ("data" | "chunk", _), ("tile", _)]) => 1,
        // It makes room for several fields at once.
        (Token::ElementStart { .. }, _) => 2 * NODES_PER_FIELD,
        (Token::Attribute { .. }, _) => NODES_PER_FIELD,
        _ => 0,
    }
}

/// Puts an element where the JSON format has it.
fn add_child(parent_name: &str, parent: &mut JsonValue, name: &str, mut element: JsonValue) {
    let list = match (parent_name, name) {
        ("map" | "group", "layer" | "objectgroup" | "imagelayer" | "group") => {
            element["type"] = if name == "layer" { "tilelayer" } else { name }.into();
            "layers"
        }
        ("data" | "chunk", "tile") => {
            element = if element.has_key("gid") {
                element["gid"].take()
            } else {
                0.into()
            };
            "data"
        }
        (_, "data" | "properties") => {
            return element
                .entries_mut()
                .for_each(|(key, value)| parent[key] = value.take());
        }
        (_, "tileset") => "tilesets",
        (_, "tile") => "tiles",
        (_, "object") => "objects",
        (_, "chunk") => "chunks",
        (_, "property") => "properties",
        _ => return parent[name] = element,
    };
    if !parent[list].is_array() {
        parent[list] = JsonValue::new_array();
    }
    if let JsonValue::Array(members) = &mut parent[list] {
        members.push(element);
    }
}

fn unescape(value: &str) -> String {
    let entities = [
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&apos;", "'"),
        ("&amp;", "&"),
    ];
    entities
        .iter()
        .fold(value.into(), |value, (entity, plain)| {
            value.replace(entity, plain)
        })
}
