//! What `bake` has packed, unpacked at its first use and kept for good.

use std::sync::{Mutex, PoisonError};

/// The lists that a program has unpacked: that of `shared`, and that of the game.
pub struct Unpacked<T: 'static> {
    unpack: fn(&[u8]) -> Vec<T>,
    /// With the addresses of their bytes.
    lists: Mutex<Vec<(usize, &'static [T])>>,
}

impl<T> Unpacked<T> {
    pub const fn by(unpack: fn(&[u8]) -> Vec<T>) -> Self {
        Self {
            unpack,
            lists: Mutex::new(Vec::new()),
        }
    }

    pub fn get(&self, bytes: &'static [u8]) -> &'static [T] {
        let address = bytes.as_ptr().addr();
        let mut lists = self.lists.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&(_, list)) = lists.iter().find(|list| list.0 == address) {
            return list;
        }
        let list = (self.unpack)(bytes).leak();
        lists.push((address, list));
        list
    }
}
