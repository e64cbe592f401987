//! Versioned JSON files. People edit them by hand, so they are read field by field, and one that
//! makes no sense costs no other. nanoserde writes them, but would refuse or hang on such text.

use super::files::{Contents, ParseError};
use charcode::UTF_8;
use jzon::JsonValue;
use nanoserde::SerJson;
use std::cell::RefCell;
use std::fmt::Display;

/// What a file holds.
pub trait Document: FromJson + SerJson + Default {
    const FILE: &str;
    const VERSION: u32;
}

pub trait FromJson: Sized {
    /// `None` if the value is of another kind.
    fn read(field: &Field) -> Option<Self>;
}

/// A value, and where it is in its file.
pub struct Field<'a> {
    value: &'a JsonValue,
    path: String,
    /// The paths of all values that made no sense.
    skipped: &'a RefCell<Vec<String>>,
}

pub fn encode(value: &impl SerJson) -> Vec<u8> {
    (value.serialize_json() + "\n").into_bytes()
}

pub fn decode<T: Document>(bytes: &[u8]) -> Result<Contents<T>, ParseError> {
    let root = parse(&UTF_8.decode(bytes).0)?;
    let skipped = RefCell::default();
    let file = Field::root(&root, &skipped);
    if file.get::<u32>("version") > Some(T::VERSION) {
        return Err(ParseError::Newer);
    }
    let value = file.object().and_then(T::read);
    Ok(Contents {
        value: value.ok_or(ParseError::Damaged(None))?,
        skipped: skipped.into_inner(),
    })
}

pub fn parse(text: &str) -> Result<JsonValue, ParseError> {
    jzon::parse(text).map_err(|error| match error {
        jzon::Error::UnexpectedCharacter { line, .. } => ParseError::Damaged(Some(line)),
        jzon::Error::UnexpectedEndOfJson => ParseError::Damaged(Some(text.lines().count().max(1))),
        _ => ParseError::Damaged(None),
    })
}

pub fn to_tree(document: &impl SerJson) -> JsonValue {
    parse(&document.serialize_json()).unwrap_or(JsonValue::Null)
}

pub fn from_tree<T: Document>(tree: &JsonValue) -> T {
    T::read(&Field::root(tree, &RefCell::default())).unwrap_or_default()
}

impl<'a> Field<'a> {
    fn root(value: &'a JsonValue, skipped: &'a RefCell<Vec<String>>) -> Self {
        Self {
            value,
            path: String::new(),
            skipped,
        }
    }

    pub fn object(&self) -> Option<&Self> {
        self.value.is_object().then_some(self)
    }

    /// `None` if it is missing or makes no sense.
    pub fn get<T: FromJson>(&self, name: &str) -> Option<T> {
        let dot = if self.path.is_empty() { "" } else { "." };
        let is_there = self.value.has_key(name);
        is_there.then(|| self.read_child(&self.value[name], &format_args!("{dot}{name}")))?
    }

    /// The same, with zero, false or empty in its place.
    pub fn or_default<T: FromJson + Default>(&self, name: &str) -> T {
        self.get(name).unwrap_or_default()
    }

    /// In the whole file, so far.
    pub fn has_skipped_nothing(&self) -> bool {
        self.skipped.borrow().is_empty()
    }

    fn read_child<T: FromJson>(&self, value: &JsonValue, step: &dyn Display) -> Option<T> {
        let child = Field {
            value,
            path: format!("{}{step}", self.path),
            skipped: self.skipped,
        };
        let read = T::read(&child);
        if read.is_none() {
            self.skipped.borrow_mut().push(child.path);
        }
        read
    }
}

/// More decimal places than this take any mantissa to 0, or beyond a `u64`.
const MAX_SHIFT: u16 = 21;

/// The nearest whole number that is not negative.
impl FromJson for u64 {
    fn read(field: &Field) -> Option<Self> {
        let value = field.value;
        // `as_f64` would add `pow` to every download.
        let rounded = || {
            let (is_positive, mantissa, exponent) = value.as_number()?.as_parts();
            let shift = |size: f64, _| {
                if exponent < 0 {
                    size / 10.0
                } else {
                    size * 10.0
                }
            };
            let size = (0..exponent.unsigned_abs().min(MAX_SHIFT)).fold(mantissa as f64, shift);
            Some(if is_positive { (size + 0.5) as u64 } else { 0 })
        };
        let quoted = || value.as_str()?.trim().parse().ok();
        value.as_u64().or_else(rounded).or_else(quoted)
    }
}

impl FromJson for u32 {
    fn read(field: &Field) -> Option<Self> {
        Some(u64::read(field)?.try_into().unwrap_or(u32::MAX))
    }
}

impl FromJson for bool {
    fn read(field: &Field) -> Option<Self> {
        let number = || Some(u64::read(field)? > 0);
        let quoted = || field.value.as_str()?.parse().ok();
        field.value.as_bool().or_else(number).or_else(quoted)
    }
}

impl FromJson for String {
    fn read(field: &Field) -> Option<Self> {
        field.value.as_str().map(Into::into)
    }
}

impl<T: FromJson> FromJson for Option<T> {
    fn read(field: &Field) -> Option<Self> {
        match field.value {
            JsonValue::Null => Some(None),
            _ => T::read(field).map(Some),
        }
    }
}

impl<T: FromJson> FromJson for Vec<T> {
    fn read(field: &Field) -> Option<Self> {
        let items = field.value.members().enumerate();
        let read = |(index, item)| field.read_child(item, &format_args!("[{index}]"));
        let is_list = field.value.is_array();
        is_list.then(|| items.filter_map(read).collect())
    }
}
