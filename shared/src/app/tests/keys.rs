//! Keys and mouse buttons: binding them, and naming them.

use super::rig;
use super::rig::{MOUSE, Rig};
use crate::app::screens::with_keys;
use crate::input::{Action, Bindings, Event, KeyCode, MouseButton, Pointer};
use crate::platform::{Layout, MOUSE_BACK};
use crate::sim::math::vec2;
use crate::ui::{Language, Text};

fn score_after_a_click(rig: &mut Rig, button: MouseButton) -> u64 {
    rig.click(Pointer::Mouse(button), vec2(100.0, 500.0));
    rig.wait(1);
    rig.dice().score
}

#[test]
fn mouse_buttons_are_bound_beside_the_keys_and_outlast_the_window() {
    let (folder, mut rig) = rig();
    rig.press("settings tab-1 key-0");
    rig.click(Pointer::Mouse(MouseButton::Right), vec2(5.0, 5.0));
    rig.press("key-1");
    rig.keys(&[MOUSE_BACK]);
    rig.press("key-5");
    rig.click(Pointer::Mouse(MouseButton::Middle), vec2(5.0, 5.0));

    let mut rig = Rig::open(&folder);
    rig.press("start");
    assert_eq!(score_after_a_click(&mut rig, MouseButton::Right), 1);
    rig.keys(&[KeyCode::A]);
    rig.wait(1);
    assert_eq!(score_after_a_click(&mut rig, MouseButton::Middle), 2);
    assert_eq!(rig.screen(), "pause");
    rig.press("resume");
    rig.wait(0);
    rig.keys(&[MOUSE_BACK]);
    rig.wait(140);
    assert_eq!(rig.screen(), "results");
}

#[test]
fn the_left_button_is_bound_only_by_a_later_click_on_the_row() {
    let (_folder, mut rig) = rig();
    rig.press("settings tab-1 key-0 key-0");
    rig.wait(60);
    rig.click(MOUSE, vec2(1.0, 1.0));
    assert_eq!(rig.app.shell.saves.settings.bindings, []);
    rig.press("key-0");
    rig.wait(60);
    rig.press("key-0 back start");
    assert_eq!(score_after_a_click(&mut rig, MouseButton::Left), 1);
}

#[test]
fn the_keypad_works_the_menus_and_can_be_bound() {
    use KeyCode::{Kp2, Kp6, KpAdd, KpEnter};
    let (_folder, mut rig) = rig();
    rig.keys(&[Kp2, Kp6, Kp6, KpEnter]);
    rig.press("tab-1 key-0");
    rig.keys(&[KpAdd]);
    assert_eq!(
        rig.app.shell.saves.settings.bindings[0].keys,
        ["Pad X", "Num +"]
    );
}

#[test]
fn the_guide_names_the_players_own_keys_by_their_labels() {
    const TIP: Text = Text::new("{add}, {add quit} and {other}", "{add}{add}{add}");
    let (_folder, mut rig) = rig();
    let tip = |rig: &Rig| with_keys(TIP, &rig.app.shell.controls.bindings);
    assert_eq!(tip(&rig), "A, A Q and {other}");
    rig.send([Event::Layout(Layout::french())]);
    assert_eq!(tip(&rig), "Q, Q A and {other}");
    for (key, shown) in [(KeyCode::Up, "↑"), (KeyCode::Apostrophe, "Ù")] {
        rig.press("settings tab-1 key-0");
        rig.keys(&[key]);
        rig.press("back");
        assert_eq!(tip(&rig), format!("{shown}, {shown} A and {{other}}"));
    }
}

#[test]
fn the_guide_lists_an_actions_keys_in_plain_words() {
    static SLOW: Action = Action::new(
        "slow",
        Text::new("Slow", "慢"),
        &[KeyCode::LeftShift, KeyCode::RightShift, KeyCode::Space],
    )
    .or_mouse(MouseButton::Right);
    const TIP: Text = Text::new("Hold {slow}.", "按住 {slow} 减速。");
    let bindings = Bindings::new([&SLOW]);
    Language::English.make_current();
    assert_eq!(
        with_keys(TIP, &bindings),
        "Hold Shift, Space or right click."
    );
    Language::Chinese.make_current();
    assert_eq!(with_keys(TIP, &bindings), "按住 Shift、空格或右键减速。");
}
