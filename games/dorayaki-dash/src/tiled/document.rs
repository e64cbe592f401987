//! Parses a map or a tileset, in JSON or XML, into the shape of Tiled's JSON.

use jzon::JsonValue;
use xmlparser::{ElementEnd, Token, Tokenizer};

const MAX_DEPTH: usize = 64;

pub fn parse(file: &[u8]) -> Result<JsonValue, String> {
    let cure = "save it again from Tiled, as .tmj or .tmx";
    let source = charcode::UTF_8.decode(file).0;
    let parsed = match source.trim_start().bytes().next() {
        None => Err("the file is empty".into()),
        Some(b'{') => {
            jzon::parse(&source).map_err(|error| format!("the JSON is damaged ({error})"))
        }
        Some(b'<') => {
            from_xml(source.trim_start()).map_err(|error| format!("the XML is damaged ({error})"))
        }
        Some(_) => Err("it is neither JSON nor XML".into()),
    };
    parsed.map_err(|cause| format!("{cause}; {cure}"))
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

fn from_xml(source: &str) -> Result<JsonValue, String> {
    let mut open: Vec<(&str, JsonValue)> = Vec::new();
    for token in Tokenizer::from(source) {
        let token = token.map_err(|error| format!("at line {}", error.pos().row))?;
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
                let (name, mut element) = open.pop().ok_or("a tag is closed twice")?;
                let Some((parent_name, parent)) = open.last_mut() else {
                    element["type"] = name.into();
                    return Ok(element);
                };
                adopt(parent_name, parent, name, element);
            }
            _ => {}
        }
        if open.len() > MAX_DEPTH {
            return Err("it is nested too deeply".into());
        }
    }
    Err("it is cut short".into())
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
