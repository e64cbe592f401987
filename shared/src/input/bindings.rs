//! Actions, and the keys and buttons that the player has given them.

use super::{Device, Key, KeyCode, MouseButton, PadButton};
use crate::i18n::Text;
use crate::platform::Layout;

/// Something that the player can do. Declare each as a `static`.
#[derive(Debug)]
pub struct Action {
    pub(crate) name: &'static str,
    pub(crate) label: Text,
    keys: &'static [KeyCode],
    pad: &'static [PadButton],
    pub(super) button: Option<MouseButton>,
    pub(crate) is_secret: bool,
}

impl Action {
    /// `name` is stored in the settings, so it must never change. `keys` are the defaults, by
    /// their positions on a US keyboard.
    pub const fn new(name: &'static str, label: Text, keys: &'static [KeyCode]) -> Self {
        Self {
            name,
            label,
            keys,
            pad: &[],
            button: None,
            is_secret: false,
        }
    }

    /// Also on a mouse button.
    pub const fn or_mouse(self, button: MouseButton) -> Self {
        Self {
            button: Some(button),
            ..self
        }
    }

    /// Also on these buttons of a gamepad. Hints name the first.
    pub const fn or_pad(self, pad: &'static [PadButton]) -> Self {
        Self { pad, ..self }
    }

    /// The settings list it only while the game offers it, so that they give nothing away.
    pub const fn secret(self) -> Self {
        Self {
            is_secret: true,
            ..self
        }
    }

    /// Its name for the player.
    pub fn label(&self) -> Text {
        self.label
    }

    pub(crate) fn has_pad_button(&self) -> bool {
        !self.pad.is_empty()
    }

    pub(crate) fn defaults(&self) -> Vec<Key> {
        let keys = self.keys.iter().copied().map(Key::Board);
        keys.chain(self.button.map(Key::Mouse))
            .chain(self.pad.iter().copied().map(Key::Pad))
            .collect()
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// The keys of each action, and the layout that labels them.
pub struct Bindings {
    actions: Vec<(&'static Action, Vec<Key>)>,
    pub layout: Layout,
}

impl Bindings {
    pub fn new(actions: impl IntoIterator<Item = &'static Action>) -> Self {
        Self {
            actions: actions
                .into_iter()
                .map(|action| (action, action.defaults()))
                .collect(),
            layout: Layout::default(),
        }
    }

    pub fn actions(&self) -> impl Iterator<Item = &'static Action> {
        self.actions.iter().map(|entry| entry.0)
    }

    pub fn action_of(&self, key: Key) -> Option<&'static Action> {
        let bound_to = |key| Some(self.actions.iter().find(|entry| entry.1.contains(&key))?.0);
        bound_to(key).or_else(|| bound_to(key.twin(&self.layout)?))
    }

    /// Those on the pad, or else those on the keyboard and then on the mouse.
    pub fn key_names(&self, action: &Action, on_pad: bool) -> Vec<&'static str> {
        let devices: &[_] = if on_pad {
            &[Device::Pad]
        } else {
            &[Device::Keyboard, Device::Mouse]
        };
        let keys = self
            .actions
            .iter()
            .filter(|entry| entry.0 == action)
            .flat_map(|entry| &entry.1);
        devices
            .iter()
            .flat_map(|&device| keys.clone().filter(move |key| key.device() == device))
            .filter_map(|key| key.shown_name(&self.layout))
            .collect()
    }

    /// Makes `key` the action's only one on its device. An action that this leaves with none there
    /// gets one of those that were freed.
    pub fn rebind(&mut self, action: &Action, key: Key) {
        let Some(index) = self.actions.iter().position(|entry| entry.0 == action) else {
            return;
        };
        let is_alike = |other: &Key| other.device() == key.device();
        let freed = self.actions[index].1.iter().copied().find(is_alike);
        self.actions[index].1.retain(|other| !is_alike(other));
        for (_, keys) in self
            .actions
            .iter_mut()
            .filter(|entry| entry.1.contains(&key))
        {
            keys.retain(|&other| other != key);
            if !keys.iter().any(is_alike) {
                keys.extend(freed);
            }
        }
        self.actions[index].1.push(key);
    }

    /// The actions that are not on their defaults, for the settings.
    pub fn changes(&self) -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
        let changed = self.actions.iter().filter(|(action, keys)| {
            let defaults = action.defaults();
            defaults.len() != keys.len() || keys.iter().any(|key| !defaults.contains(key))
        });
        changed.map(|(action, keys)| {
            (
                action.name,
                keys.iter().filter_map(|key| key.stored_name()).collect(),
            )
        })
    }

    /// Takes one of [`changes`](Self::changes) back. Unknown names are passed over, and a device
    /// of which none is named keeps its defaults, but for those that another action names: an
    /// action that is newer than the settings must not take a key that the player has given away.
    pub fn restore(&mut self, name: &str, key_names: &[String]) {
        let named: Vec<_> = key_names
            .iter()
            .filter_map(|name| Key::named(name))
            .collect();
        for (action, keys) in &mut self.actions {
            if action.name == name {
                keys.retain(|key| named.iter().all(|new| new.device() != key.device()));
                keys.extend(&named);
            } else {
                keys.retain(|key| !named.contains(key));
            }
        }
    }

    /// For keys that were stored by their labels in `layout`. A player who had moved any had
    /// arranged them all by those labels, so the defaults move too. A key whose label the layout
    /// lacks stays, unless another has come to its place.
    pub fn move_to_positions(&mut self, layout: &Layout) {
        let on_keyboard = |keys: &[Key]| -> Vec<Key> {
            keys.iter()
                .copied()
                .filter(|key| key.device() == Device::Keyboard)
                .collect()
        };
        if self
            .actions
            .iter()
            .all(|(action, keys)| on_keyboard(keys) == on_keyboard(&action.defaults()))
        {
            return;
        }
        let all = self.actions.iter().flat_map(|entry| &entry.1);
        let taken: Vec<_> = all.filter_map(|key| key.position_in(layout)).collect();
        for (_, keys) in &mut self.actions {
            let moved = |&key: &Key| {
                key.position_in(layout)
                    .or((!taken.contains(&key)).then_some(key))
            };
            *keys = keys.iter().filter_map(moved).collect();
        }
    }

    pub fn reset(&mut self, on_pad: bool) {
        let is_reset = |key: &Key| (key.device() == Device::Pad) == on_pad;
        for (action, keys) in &mut self.actions {
            keys.retain(|key| !is_reset(key));
            keys.extend(action.defaults().into_iter().filter(is_reset));
        }
    }
}
