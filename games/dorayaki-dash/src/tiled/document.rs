//! Parses a map or a tileset, in JSON or XML, into the shape of Tiled's JSON.

use super::budget::{Allowance, Budget, NODES_IN_A_FIELD};
use jzon::JsonValue;
use xmlparser::{ElementEnd, Token, Tokenizer};

const MAX_DEPTH: usize = 64;
/// Of one element. jzon does not balance its tree of them, so the time can grow by their square.
const MOST_FIELDS: usize = 1000;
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

/// A custom property's value, or null. Before Tiled 1.2 they were an object, not a list.
pub fn property<'a>(thing: &'a JsonValue, name: &str) -> &'a JsonValue {
    let properties = &thing["properties"];
    let listed = properties
        .members()
        .find(|property| text(&property["name"]).eq_ignore_ascii_case(name));
    listed.map_or(&properties[name], |property| &property["value"])
}

fn from_json(source: &str, nodes: &mut Allowance) -> Result<JsonValue, String> {
    pay_for_json(source, nodes)?;
    jzon::parse(source).map_err(|error| unreadable(&format!("the JSON is damaged ({error})")))
}

/// jzon cannot be stopped halfway, so what it will build is counted first.
fn pay_for_json(source: &str, nodes: &mut Allowance) -> Result<(), String> {
    let mut fields_of_open = Vec::new();
    let mut is_quoted = false;
    let mut bytes = source.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'\\' => _ = bytes.next(),
            _ if is_quoted => {}
            b',' => nodes.spend(1)?,
            b'{' | b'[' => {
                nodes.spend(NODES_IN_A_FIELD)?;
                fields_of_open.push(0);
            }
            b'}' | b']' => _ = fields_of_open.pop(),
            b':' => {
                nodes.spend(NODES_IN_A_FIELD)?;
                match fields_of_open.last_mut() {
                    Some(&mut MOST_FIELDS) => return Err(unreadable(TOO_MANY_FIELDS)),
                    Some(fields) => *fields += 1,
                    None => {}
                }
            }
            _ => {}
        }
    }
    Ok(())
}

fn from_xml(source: &str, nodes: &mut Allowance) -> Result<JsonValue, String> {
    let damaged = |how: &str| unreadable(&format!("the XML is damaged ({how})"));
    let mut open: Vec<(&str, JsonValue)> = Vec::new();
    for token in Tokenizer::from(source) {
        let token = token.map_err(|error| damaged(&format!("at line {}", error.pos().row)))?;
        nodes.spend(cost(&token, &open))?;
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
                adopt(parent_name, parent, name, element);
            }
            _ => {}
        }
        if open.len() > MAX_DEPTH {
            return Err(damaged("it is nested too deeply"));
        }
        if open.last().is_some_and(|last| last.1.len() > MOST_FIELDS) {
            return Err(unreadable(TOO_MANY_FIELDS));
        }
    }
    Err(damaged("it is cut short"))
}

/// In nodes. A layer may have an element for each cell, of which only a number is kept.
fn cost(token: &Token, open: &[(&str, JsonValue)]) -> usize {
    match (token, open) {
        (Token::ElementStart { local, .. }, [.., ("data" | "chunk", _)]) if *local == "tile" => 1,
        (Token::Attribute { .. }, [.., ("data" | "chunk", _), ("tile", _)]) => 1,
        // It makes room for several fields at once.
        (Token::ElementStart { .. }, _) => 2 * NODES_IN_A_FIELD,
        (Token::Attribute { .. }, _) => NODES_IN_A_FIELD,
        _ => 0,
    }
}

/// Puts an element where the JSON format has it.
fn adopt(parent_name: &str, parent: &mut JsonValue, name: &str, mut element: JsonValue) {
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
