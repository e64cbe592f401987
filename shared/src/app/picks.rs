//! The options and the look that the player has picked.
//!
//! The command line's come first, even if they are locked. A stored one that is locked is ignored.

use super::saves::Saves;
use super::skin::Skin;
use crate::sim::{Lock, Mode, ModeOption, Picks, Setup};
use crate::store::Pick;

/// The name of the look in the settings and after `--with`.
pub const LOOK: &str = "look";

/// Likewise of an option in the settings. A mode and its twin share it.
pub fn key(mode: &Mode, option: &ModeOption) -> String {
    format!("{}.{}", mode.base, option.id)
}

/// A value's index, and its lock.
type Found = Option<(usize, Option<Lock>)>;

fn picked(key: &str, saves: &Saves, find: &dyn Fn(&str) -> Found) -> usize {
    let find_in = |picks: &[Pick]| find(&picks.iter().find(|pick| pick.name == key)?.value);
    let stored = find_in(saves.settings.picks.as_deref().unwrap_or_default());
    let stored = stored.filter(|found| saves.progress.still_locks(found.1).is_none());
    (find_in(&saves.pick_overrides).or(stored)).map_or(0, |found| found.0)
}

pub fn of(mode: &Mode, saves: &Saves) -> Picks {
    let mut picks = Picks::default();
    for (pick, option) in picks.iter_mut().zip(mode.options) {
        *pick = of_option(mode, option, saves) as u8;
    }
    picks
}

pub fn of_option(mode: &Mode, option: &ModeOption, saves: &Saves) -> usize {
    let find = |id: &str| option.find(id).map(|it| (it, option.values[it].lock));
    picked(&key(mode, option), saves, &find)
}

pub fn skin(skins: &[&'static Skin], saves: &Saves) -> Option<&'static Skin> {
    let find = |id: &str| {
        let index = skins.iter().position(|skin| skin.id == id)?;
        Some((index, skins[index].lock))
    };
    skins.get(picked(LOOK, saves, &find)).copied()
}

/// The first lock that is still on one of these.
pub fn lock_on(mode: &Mode, picks: Picks, saves: &Saves) -> Option<Lock> {
    let mut values = mode.values(picks);
    values.find_map(|value| saves.progress.still_locks(value.lock))
}

pub fn is_set(key: &str, saves: &Saves) -> bool {
    let mut picks = saves.settings.picks.iter().flatten();
    picks.any(|pick| pick.name == key)
}

/// Remembers the player's choice.
pub fn set(key: &str, value: &str, saves: &mut Saves) {
    saves.pick_overrides.retain(|pick| pick.name != key);
    Pick::set(saves.settings.picks.get_or_insert_default(), key, value);
}

/// Makes the next run of its mode have this one's options.
pub fn adopt(setup: &Setup, saves: &mut Saves) {
    let mode = saves.modes.board_of(setup).mode;
    for option in mode.options.iter().filter(|_| setup.daily.is_none()) {
        let value = option.values[setup.option(option)].id;
        Pick::set(&mut saves.pick_overrides, &key(mode, option), value);
    }
}
