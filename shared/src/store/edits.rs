//! Changes to a file that other windows change too. Only the fields that were changed are written.

use super::files::Files;
use super::json::{self, Document};
use jzon::JsonValue;

/// What this window has changed in a file, and storage has not taken yet. Callers hold the lock.
#[derive(Default)]
pub struct Edits(Option<Change>);

struct Change {
    before: JsonValue,
    after: JsonValue,
}

impl Edits {
    pub fn are_stored(&self) -> bool {
        self.0.is_none()
    }

    /// The file as it is now, with the changes.
    pub fn read<T: Document>(&self, files: &mut Files) -> T {
        json::from_tree(&self.over(stored::<T>(files)))
    }

    /// Adds the difference between `before` and `after`, and tries to store it all.
    pub fn write<T: Document>(&mut self, files: &mut Files, before: &T, after: &T, durable: bool) {
        let stored = stored::<T>(files);
        let mut edited = self.over(stored.clone());
        merge(&json::to_tree(before), &json::to_tree(after), &mut edited);
        let bytes = json::encode(&json::from_tree::<T>(&edited));
        let is_stored = files.save(T::FILE, &bytes, json::decode::<T>, durable);
        self.0 = (!is_stored).then_some(Change {
            before: stored,
            after: edited,
        });
    }

    pub fn retry<T: Document>(&mut self, files: &mut Files) {
        if !self.are_stored() {
            let unchanged = T::default();
            self.write(files, &unchanged, &unchanged, false);
        }
    }

    fn over(&self, mut file: JsonValue) -> JsonValue {
        if let Some(Change { before, after }) = &self.0 {
            merge(before, after, &mut file);
        }
        file
    }
}

fn stored<T: Document>(files: &mut Files) -> JsonValue {
    json::to_tree(&files.load(T::FILE, json::decode::<T>).unwrap_or_default())
}

/// Makes in `target` the changes that lead from `before` to `after`.
fn merge(before: &JsonValue, after: &JsonValue, target: &mut JsonValue) {
    match target {
        _ if before == after => {}
        JsonValue::Object(_) => {
            for (name, _) in before.entries().chain(after.entries()) {
                merge(&before[name], &after[name], &mut target[name]);
            }
        }
        JsonValue::Array(items) if after.members().all(JsonValue::is_object) => {
            items.retain(|item| twin(item, before).is_null() || !twin(item, after).is_null());
            for item in after.members().filter(|item| twin(item, before) != *item) {
                match items.iter_mut().find(|other| name(other) == name(item)) {
                    Some(other) => merge(twin(item, before), item, other),
                    None => items.push(item.clone()),
                }
            }
        }
        _ => *target = after.clone(),
    }
}

/// An item of a list is known by its first field, such as a binding's action.
fn name(item: &JsonValue) -> &JsonValue {
    item.entries().next().map_or(item, |field| field.1)
}

/// The item of that name in another list, or null.
fn twin<'a>(item: &JsonValue, list: &'a JsonValue) -> &'a JsonValue {
    let found = list.members().find(|other| name(other) == name(item));
    found.unwrap_or(&JsonValue::Null)
}
