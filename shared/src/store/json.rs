//! Versioned JSON through nanoserde, which hangs or panics on some malformed text and so only
//! ever sees text whose syntax has been checked here.

use super::files::Flaw;
use nanoserde::{DeJson, SerJson};

/// Deeper than any file of ours, and shallow enough for any stack.
const MAX_DEPTH: u32 = 16;

#[derive(DeJson)]
struct Header {
    version: u32,
}

pub fn encode(value: &impl SerJson) -> Vec<u8> {
    (value.serialize_json() + "\n").into_bytes()
}

/// Reads a file whose `version` is at most `newest`.
pub fn decode<T: DeJson>(bytes: &[u8], newest: u32) -> Result<T, Flaw> {
    let text = checked(bytes).ok_or(Flaw::Damaged)?;
    match Header::deserialize_json(text) {
        Ok(header) if header.version > newest => Err(Flaw::Newer),
        Ok(_) => T::deserialize_json(text).map_err(|_| Flaw::Damaged),
        Err(_) => Err(Flaw::Damaged),
    }
}

/// The text, if it is well-formed JSON.
pub fn checked(bytes: &[u8]) -> Option<&str> {
    let text = str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}');
    after_value(text, MAX_DEPTH)
        .filter(|rest| after_space(rest).is_empty())
        .map(|_| text)
}

// Each of these gives the text that follows the thing, or `None` if it is not there.

fn after_space(text: &str) -> &str {
    text.trim_start_matches([' ', '\t', '\r', '\n'])
}

fn after_value(text: &str, depth: u32) -> Option<&str> {
    let text = after_space(text);
    match text.bytes().next()? {
        b'{' => after_items(&text[1..], '}', depth.checked_sub(1)?),
        b'[' => after_items(&text[1..], ']', depth.checked_sub(1)?),
        b'"' => after_string(text),
        b'-' | b'0'..=b'9' => after_number(text),
        _ => ["true", "false", "null"]
            .iter()
            .find_map(|word| text.strip_prefix(word)),
    }
}

fn after_items(mut text: &str, close: char, depth: u32) -> Option<&str> {
    if let Some(rest) = after_space(text).strip_prefix(close) {
        return Some(rest);
    }
    loop {
        if close == '}' {
            text = after_space(after_string(after_space(text))?).strip_prefix(':')?;
        }
        text = after_space(after_value(text, depth)?);
        match text.strip_prefix(',') {
            Some(rest) => text = rest,
            None => return text.strip_prefix(close),
        }
    }
}

fn after_string(text: &str) -> Option<&str> {
    let mut characters = text.strip_prefix('"')?.chars();
    loop {
        match characters.next()? {
            '"' => return Some(characters.as_str()),
            '\\' => match characters.next()? {
                'u' => (0..4).try_for_each(|_| characters.next()?.to_digit(16).map(drop))?,
                escape => "\"\\/bfnrt".contains(escape).then_some(())?,
            },
            ..' ' => return None,
            _ => {}
        }
    }
}

fn after_number(text: &str) -> Option<&str> {
    fn after_digits(text: &str) -> Option<&str> {
        Some(text.trim_start_matches(|c: char| c.is_ascii_digit()))
            .filter(|rest| rest.len() < text.len())
    }
    let mut text = after_digits(text.strip_prefix('-').unwrap_or(text))?;
    if let Some(fraction) = text.strip_prefix('.') {
        text = after_digits(fraction)?;
    }
    match text.strip_prefix(['e', 'E']) {
        Some(exponent) => after_digits(exponent.strip_prefix(['+', '-']).unwrap_or(exponent)),
        None => Some(text),
    }
}
