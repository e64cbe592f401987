//! What the player can do, with its default keys, pad buttons and touch controls.

use super::content::{ItemView, WeaponView};
use super::{art, strings};
use crate::rules::{DoomDungeon, ItemSlot, NEWEST, Weapon};
use shared::draw::Sprite;
use shared::input::{Action, KeyCode, MouseButton, PadButton as Pad, Side, TouchControl};

pub static FORWARD: Action =
    Action::new("forward", strings::FORWARD, &[KeyCode::W]).or_pad(&[Pad::StickUp]);
pub static BACK: Action =
    Action::new("back", strings::BACK, &[KeyCode::S]).or_pad(&[Pad::StickDown]);
pub static LEFT: Action =
    Action::new("left", strings::LEFT, &[KeyCode::A]).or_pad(&[Pad::StickLeft]);
pub static RIGHT: Action =
    Action::new("right", strings::RIGHT, &[KeyCode::D]).or_pad(&[Pad::StickRight]);
pub static TURN_LEFT: Action = Action::new("turn-left", strings::TURN_LEFT, &[KeyCode::Left]);
pub static TURN_RIGHT: Action = Action::new("turn-right", strings::TURN_RIGHT, &[KeyCode::Right]);
pub static LOOK_UP: Action = Action::new("look-up", strings::LOOK_UP, &[KeyCode::Up]);
pub static LOOK_DOWN: Action = Action::new("look-down", strings::LOOK_DOWN, &[KeyCode::Down]);
pub static FIRE: Action = Action::new("fire", strings::FIRE, &[KeyCode::E])
    .or_pad(&[Pad::RightTrigger])
    .or_mouse(MouseButton::Left);
pub static AIM: Action = Action::new("aim", strings::AIM, &[KeyCode::Z])
    .or_pad(&[Pad::LeftTrigger])
    .or_mouse(MouseButton::Right);
pub static JUMP: Action = Action::new("jump", strings::JUMP, &[KeyCode::Space]).or_pad(&[Pad::A]);
pub static SPRINT: Action = Action::new("sprint", strings::SPRINT, &[KeyCode::LeftShift])
    .or_pad(&[Pad::LeftBumper, Pad::LeftStickClick]);
pub static CROUCH: Action =
    Action::new("crouch", strings::CROUCH, &[KeyCode::C]).or_pad(&[Pad::B, Pad::RightStickClick]);
/// It also buys, since a gamepad has no button to spare and the supply room fills every magazine.
pub static RELOAD: Action =
    Action::new("reload", strings::RELOAD_OR_BUY, &[KeyCode::R]).or_pad(&[Pad::X]);
pub static ITEM: Action =
    Action::new("item", strings::USE_ITEM, &[KeyCode::F]).or_pad(&[Pad::RightBumper]);
pub static NEXT_WEAPON: Action =
    Action::new("next-weapon", strings::NEXT_WEAPON, &[KeyCode::Q]).or_pad(&[Pad::Y]);

/// In the order of the controls page: these, each weapon's own, and `NEXT_WEAPON`.
const BEFORE_WEAPONS: [&Action; 15] = [
    &FORWARD,
    &BACK,
    &LEFT,
    &RIGHT,
    &JUMP,
    &SPRINT,
    &CROUCH,
    &FIRE,
    &AIM,
    &RELOAD,
    &ITEM,
    &TURN_LEFT,
    &TURN_RIGHT,
    &LOOK_UP,
    &LOOK_DOWN,
];

const WEAPONS: &[Weapon] = NEWEST.rosters.weapons;

pub static ALL: &[&Action] = &{
    let mut all = [&NEXT_WEAPON; BEFORE_WEAPONS.len() + WEAPONS.len() + 1];
    let (first, weapons) = all.split_at_mut(BEFORE_WEAPONS.len());
    first.copy_from_slice(&BEFORE_WEAPONS);
    let mut index = 0;
    while index < WEAPONS.len() {
        weapons[index] = &WeaponView::of(WEAPONS[index]).action;
        index += 1;
    }
    all
};

const SMALL_BUTTON: f32 = 50.0;

pub static TOUCH: &[TouchControl] = &[
    TouchControl::stick().size(104.0).at(Side::Left, 76.0, 76.0),
    TouchControl::latch(&SPRINT, &art::SPRINT)
        .size(SMALL_BUTTON)
        .at(Side::Left, 34.0, 148.0),
    TouchControl::trigger(&FIRE, &art::FIRE)
        .size(84.0)
        .at(Side::Right, 106.0, 104.0),
    TouchControl::button(&JUMP, &art::JUMP)
        .size(60.0)
        .at(Side::Right, 42.0, 44.0),
    TouchControl::latch(&CROUCH, &art::CROUCH)
        .size(SMALL_BUTTON)
        .at(Side::Right, 106.0, 33.0),
    TouchControl::button(&RELOAD, &art::RELOAD)
        .size(SMALL_BUTTON)
        .at(Side::Right, 164.0, 35.0),
    TouchControl::latch(&AIM, &art::SCOPE)
        .size(SMALL_BUTTON)
        .at(Side::Right, 33.0, 106.0),
    TouchControl::button(&NEXT_WEAPON, &art::SWAP)
        .size(SMALL_BUTTON)
        .at(Side::Right, 46.0, 162.0),
    TouchControl::button(&ITEM, &art::USE)
        .size(SMALL_BUTTON)
        .at(Side::Right, 178.0, 92.0),
];

/// The item's touch button shows the item in the slot, and Reload's a coin where it buys.
pub fn icon_of(game: &DoomDungeon, action: &Action) -> Option<&'static Sprite> {
    if action == &RELOAD && game.shop.awaits_press() {
        return Some(&art::COIN);
    }
    let items = game.ruleset.rosters.items;
    let item = match game.inventory.slot {
        ItemSlot::Empty => None,
        // The square makes the roulette slow down as it comes to rest.
        ItemSlot::Spinning(ticks) => Some(items[(ticks * ticks / 200) as usize % items.len()]),
        ItemSlot::Ready(item) => Some(item),
    };
    item.filter(|_| action == &ITEM)
        .map(|item| ItemView::of(item).icon)
}

pub fn is_available(game: &DoomDungeon, action: &Action) -> bool {
    let is_useless = (action == &ITEM && game.inventory.slot == ItemSlot::Empty)
        || (action == &NEXT_WEAPON && game.inventory.arsenal.owned().count() == 1);
    !is_useless
}
