use super::*;
use crate::art;
use crate::input::{PadButton, Side};
use crate::platform::Layout;
use crate::sim::math::vec2;
use crate::ui::Text;

const LABEL: Text = Text::new("Go", "Go");
static UP: Action = Action::new("up", LABEL, &[KeyCode::W, KeyCode::Up]);
static RIGHT: Action = Action::new("right", LABEL, &[KeyCode::D]);
static DOWN: Action = Action::new("down", LABEL, &[KeyCode::S]);
static LEFT: Action = Action::new("left", LABEL, &[KeyCode::A]);
static JUMP: Action = Action::new("jump", LABEL, &[KeyCode::Space]).or_pad(&[PadButton::A]);
static FIRE: Action = Action::new("fire", LABEL, &[KeyCode::X])
    .or_mouse(MouseButton::Left)
    .or_pad(&[PadButton::X]);
static PLATFORMER: [TouchControl; 3] = [
    TouchControl::pad([&UP, &RIGHT, &DOWN, &LEFT]),
    TouchControl::button(&JUMP, &art::STAR),
    TouchControl::button(&FIRE, &art::STAR)
        .at(Side::Right, 125.0, 52.0)
        .size(56.0),
];
const STYLE: TouchStyle = TouchStyle {
    scale: 1.0,
    left_handed: false,
};
const JUMP_AT: Vec2 = vec2(338.0, 792.0);
const FIRE_AT: Vec2 = vec2(265.0, 792.0);
const PAD_AT: Vec2 = vec2(91.0, 753.0);

fn phone() -> Viewport {
    Viewport::new(vec2(390.0, 844.0), 1.0, [0.0; 4])
}

fn controls(touch: &[TouchControl]) -> Controls {
    let mut controls = Controls::new(Bindings::new([&UP, &RIGHT, &DOWN, &LEFT, &JUMP, &FIRE]));
    controls.lay_out(touch, &phone(), STYLE, &|_| true);
    controls
}

fn finger(controls: &mut Controls, id: u64, phase: Phase, at: Vec2) {
    controls.handle(
        &Event::Pointer {
            pointer: Pointer::Finger(id),
            phase,
            at,
        },
        &phone(),
    );
}

fn held(controls: &Controls) -> Vec<&str> {
    controls
        .bindings
        .actions()
        .filter(|action| controls.held(action))
        .map(|action| action.name)
        .collect()
}

fn space_down(controls: &mut Controls, repeat: bool) {
    let key = KeyCode::Space;
    controls.handle(&Event::KeyDown { key, repeat }, &phone());
}

#[test]
fn a_press_shorter_than_a_tick_counts_for_exactly_one() {
    let mut controls = controls(&[]);
    space_down(&mut controls, false);
    controls.handle(&Event::KeyUp(KeyCode::Space), &phone());
    assert!(controls.pressed(&JUMP) && controls.held(&JUMP));
    controls.end_tick();
    assert!(!controls.pressed(&JUMP) && !controls.held(&JUMP));
}

#[test]
fn a_key_that_repeats_is_pressed_once() {
    let mut controls = controls(&[]);
    space_down(&mut controls, false);
    controls.end_tick();
    space_down(&mut controls, true);
    assert!(!controls.pressed(&JUMP) && controls.held(&JUMP));
}

#[test]
fn two_thumbs_work_at_once_and_one_slides_between_buttons() {
    let mut controls = controls(&PLATFORMER);
    finger(&mut controls, 1, Phase::Down, PAD_AT + vec2(40.0, -40.0));
    finger(&mut controls, 2, Phase::Down, JUMP_AT);
    assert_eq!(held(&controls), ["up", "right", "jump"]);
    controls.end_tick();
    finger(&mut controls, 1, Phase::Move, PAD_AT + vec2(-50.0, 5.0));
    finger(&mut controls, 2, Phase::Move, FIRE_AT);
    assert_eq!(held(&controls), ["left", "fire"]);
    assert!(controls.pressed(&FIRE));
}

#[test]
fn a_cancelled_touch_does_nothing() {
    let mut controls = controls(&PLATFORMER);
    finger(&mut controls, 1, Phase::Down, JUMP_AT);
    finger(&mut controls, 1, Phase::Cancel, JUMP_AT);
    assert_eq!(held(&controls), [""; 0]);
}

#[test]
fn a_toggle_flips_when_it_is_tapped_and_not_when_the_touch_is_cancelled_or_slides_off() {
    let mut controls = controls(&[TouchControl::toggle(&JUMP, [&art::STAR; 2])]);
    controls.device = Device::Touch;
    let endings = [
        (Phase::Cancel, JUMP_AT),
        (Phase::Up, JUMP_AT),
        (Phase::Up, PAD_AT),
        (Phase::Up, JUMP_AT),
    ];
    let states = endings.map(|(phase, at)| {
        finger(&mut controls, 1, Phase::Down, JUMP_AT);
        finger(&mut controls, 1, phase, at);
        controls.latched(&JUMP)
    });
    assert_eq!(
        (states, controls.signals.len()),
        ([false, true, true, false], 0)
    );
}

#[test]
fn a_drag_across_a_button_does_not_press_it() {
    let mut controls = controls(&PLATFORMER);
    finger(&mut controls, 1, Phase::Down, JUMP_AT - vec2(0.0, 200.0));
    finger(&mut controls, 1, Phase::Move, JUMP_AT);
    assert_eq!(
        (controls.drag(), held(&controls).len()),
        (vec2(0.0, 200.0), 0)
    );
}

#[test]
fn the_stick_floats_to_the_thumb_and_the_other_half_drags() {
    let mut controls = controls(&[TouchControl::stick()]);
    finger(&mut controls, 1, Phase::Down, vec2(150.0, 300.0));
    finger(&mut controls, 2, Phase::Down, vec2(300.0, 300.0));
    finger(&mut controls, 1, Phase::Move, vec2(180.0, 300.0));
    finger(&mut controls, 2, Phase::Move, vec2(300.0, 290.0));
    assert_eq!(
        (controls.stick(), controls.drag()),
        (vec2(0.5, 0.0), vec2(0.0, -10.0))
    );
    finger(&mut controls, 1, Phase::Up, vec2(180.0, 300.0));
    assert_eq!(controls.stick(), Vec2::ZERO);
}

#[test]
fn at_any_setting_controls_are_48_dp_and_clear_of_notches_and_each_other() {
    for (size, insets) in [
        (vec2(390.0, 844.0), [0.0, 47.0, 0.0, 34.0]),
        (vec2(844.0, 390.0), [47.0, 0.0, 47.0, 21.0]),
    ] {
        for (scale, left_handed) in [(0.7, false), (1.0, true), (1.5, false), (1.5, true)] {
            let viewport = Viewport::new(size * 3.0, 3.0, insets);
            let placed: Vec<_> =
                touch::lay_out(&PLATFORMER, &viewport, TouchStyle { scale, left_handed });
            assert_eq!(placed[0].center.x > size.x / 2.0, left_handed);
            for (index, a) in placed.iter().enumerate() {
                assert!(a.radius * 2.0 / viewport.units_per_dp >= 47.99);
                assert!(crate::draw::inset(viewport.safe, a.radius).contains(a.center));
                assert!(
                    placed[..index]
                        .iter()
                        .all(|b| a.center.distance(b.center) > a.radius + b.radius)
                );
            }
        }
    }
}

#[test]
fn rebinding_leaves_no_action_without_a_key_and_survives_the_settings() {
    let mut bindings = controls(&[]).bindings;
    bindings.rebind(&JUMP, Key::Board(KeyCode::X));
    bindings.rebind(&DOWN, Key::Board(KeyCode::Up));
    let mut restored = controls(&[]).bindings;
    for (name, keys) in bindings.changes() {
        restored.restore(
            name,
            &keys.iter().map(|key| key.to_string()).collect::<Vec<_>>(),
        );
    }
    let names =
        [&JUMP, &FIRE, &DOWN, &UP].map(|action| restored.key_names(action, false).join(" "));
    assert_eq!(names, ["X", "Space LMB", "Up", "W"]);
}

#[test]
fn a_trigger_stays_down_and_drags_and_a_latch_stays_down_by_itself() {
    let mut controls = controls(&[
        TouchControl::trigger(&FIRE, &art::STAR).at(Side::Right, 125.0, 52.0),
        TouchControl::latch(&JUMP, &art::STAR),
    ]);
    controls.device = Device::Touch;
    finger(&mut controls, 1, Phase::Down, FIRE_AT);
    controls.end_tick();
    finger(&mut controls, 1, Phase::Move, JUMP_AT);
    assert_eq!(
        (held(&controls), &controls.signals[..]),
        (vec!["fire"], &[Signal::Drag(JUMP_AT - FIRE_AT)][..])
    );
    finger(&mut controls, 1, Phase::Up, JUMP_AT);
    for is_on in [true, false] {
        [Phase::Down, Phase::Up]
            .into_iter()
            .for_each(|phase| finger(&mut controls, 2, phase, JUMP_AT));
        assert_eq!((controls.latched(&JUMP), held(&controls).len()), (is_on, 0));
    }
}

#[test]
fn a_pad_is_rebound_apart_from_the_keys_and_hints_name_the_device_in_use() {
    let mut controls = controls(&[]);
    controls.bindings.rebind(&JUMP, Key::Pad(PadButton::X));
    let changes: Vec<_> = controls.bindings.changes().collect();
    assert_eq!(
        changes,
        [
            ("jump", vec!["Space", "Pad X"]),
            ("fire", vec!["X", "Mouse Left", "Pad A"])
        ]
    );
    assert_eq!(controls.key_name(&JUMP), "Space");
    let press = Event::PadDown {
        button: PadButton::X,
        repeat: false,
    };
    controls.notice_device(&press);
    controls.handle(&press, &phone());
    assert_eq!(
        (held(&controls), controls.key_name(&JUMP)),
        (vec!["jump"], "X")
    );

    controls.bindings.reset(false);
    assert_eq!(controls.bindings.changes().count(), 2);
    controls.bindings.reset(true);
    assert_eq!(controls.bindings.changes().count(), 0);
    controls
        .bindings
        .restore("jump", &["J".into(), "Pad Start".into()]);
    let names = [false, true].map(|on_pad| controls.bindings.key_names(&JUMP, on_pad));
    assert_eq!(names, [["J"], ["A"]]);
}

#[test]
fn a_stuck_stick_does_not_hinder_the_keys() {
    let mut controls = controls(&[]);
    let mut send = |event: Event| {
        controls.notice_device(&event);
        controls.handle(&event, &phone());
        controls.end_tick();
        (
            controls.direction([&UP, &RIGHT, &DOWN, &LEFT]),
            controls.held(&JUMP),
        )
    };
    assert_eq!(
        send(Event::Sticks([Vec2::NEG_X, Vec2::ZERO])),
        (Vec2::NEG_X, false)
    );
    assert_eq!(
        send(Event::PadDown {
            button: PadButton::A,
            repeat: false
        }),
        (Vec2::NEG_X, true)
    );
    assert_eq!(
        send(Event::KeyDown {
            key: KeyCode::D,
            repeat: false
        }),
        (Vec2::X, false)
    );
    assert_eq!(
        send(Event::Sticks([Vec2::NEG_X * 0.98, Vec2::ZERO])),
        (Vec2::X, false)
    );
}

fn click(controls: &mut Controls, button: MouseButton, phase: Phase) {
    let pointer = Pointer::Mouse(button);
    controls.handle(
        &Event::Pointer {
            pointer,
            phase,
            at: Vec2::ZERO,
        },
        &phone(),
    );
}

#[test]
fn a_click_with_ctrl_is_signalled_as_the_right_button_and_still_holds_the_lefts_action() {
    let mut controls = controls(&[]);
    let key = KeyCode::LeftControl;
    controls.notice_device(&Event::KeyDown { key, repeat: false });
    click(&mut controls, MouseButton::Left, Phase::Down);
    controls.notice_device(&Event::KeyUp(key));
    assert_eq!(held(&controls), ["fire"]);
    click(&mut controls, MouseButton::Left, Phase::Up);
    click(&mut controls, MouseButton::Left, Phase::Down);
    let mouse = |button, phase| Signal::Mouse(button, phase, Vec2::ZERO);
    assert_eq!(
        controls.signals,
        [
            mouse(MouseButton::Right, Phase::Down),
            Signal::Press(&FIRE),
            mouse(MouseButton::Right, Phase::Up),
            mouse(MouseButton::Left, Phase::Down),
            Signal::Press(&FIRE)
        ]
    );
}

#[test]
fn a_mouse_button_that_is_given_to_another_action_is_only_that_actions() {
    let mut controls = controls(&[]);
    controls.bindings.restore("jump", &["Mouse Left".into()]);
    controls.bindings.restore("fire", &["X".into()]);
    click(&mut controls, MouseButton::Left, Phase::Down);
    assert_eq!(controls.signals, [Signal::Press(&JUMP)]);
    assert_eq!(controls.key_names(&[&JUMP, &FIRE]), ["Space", "X"]);
    assert_eq!(controls.bindings.key_names(&FIRE, false), ["X"]);
}

#[test]
fn a_keypad_key_is_its_twin_by_num_lock_until_it_is_bound() {
    let mut bindings = controls(&[]).bindings;
    bindings.rebind(&JUMP, Key::Board(KeyCode::Key8));
    let eight = Key::Board(KeyCode::Kp8);
    assert_eq!(bindings.action_of(eight), Some(&JUMP));
    bindings.layout.keypad_navigates = true;
    assert_eq!(bindings.action_of(eight), Some(&UP));
    bindings.rebind(&FIRE, eight);
    assert_eq!(bindings.action_of(eight), Some(&FIRE));
}

#[test]
fn keys_that_were_stored_by_their_labels_stay_under_the_same_fingers() {
    let moved = |stored: &[(&str, &str)]| {
        let mut bindings = controls(&[]).bindings;
        stored
            .iter()
            .for_each(|(action, key)| bindings.restore(action, &[key.to_string()]));
        bindings.move_to_positions(&Layout::french());
        bindings.layout = Layout::french();
        [&UP, &LEFT, &JUMP].map(|action| bindings.key_names(action, false)[0])
    };
    assert_eq!(moved(&[]), ["Z", "Q", "Space"]);
    assert_eq!(moved(&[("jump", "Pad Y")]), ["Z", "Q", "Space"]);
    assert_eq!(moved(&[("up", "Z"), ("left", "Q")]), ["Z", "Q", "Space"]);
    assert_eq!(moved(&[("jump", "Q")]), ["W", "A", "Q"]);
}
