//! A gamepad for each platform, made of what its system would report of a real one.

use crate::{Desktop, Tab, output_of};
use std::fs::{self, File, OpenOptions};
use std::io::Write;
use std::path::Path;
use std::process::Command;

/// What is held at one moment.
#[derive(Clone, Copy, Default)]
pub struct Grip {
    /// One of `A`, `B`, `X`, `Y`, `Start`, `RT` and `Down`, or empty.
    pub button: &'static str,
    /// The left stick's x and y and then the right one's, from -1 to 1, with y down.
    pub sticks: [f64; 4],
}

/// Each grip reaches the game, however soon the next one follows.
pub trait Gamepad {
    /// Holds this, and nothing else.
    fn grip(&mut self, grip: Grip);

    /// Presses and releases a button.
    fn tap(&mut self, button: &'static str) {
        self.grip(Grip {
            button,
            ..Grip::default()
        });
        self.grip(Grip::default());
    }

    /// Tilts the sticks.
    fn tilt(&mut self, sticks: [f64; 4]) {
        self.grip(Grip { button: "", sticks });
    }
}

fn as_i16(tilt: f64) -> i16 {
    (tilt * 32767.0) as i16
}

/// DevTools cannot emulate a pad, so `navigator.getGamepads` is replaced.
impl Gamepad for Tab<'_> {
    fn grip(&mut self, Grip { button, sticks }: Grip) {
        let standard = "A B X Y LB RB LT RT Select Start L3 R3 Up Down Left Right".split(' ');
        let pressed: Vec<_> = standard.map(|name| name == button).collect();
        self.evaluate(&format!(
            "{{ const isNew = !window.grips;
                (window.grips ??= []).push({{ mapping: 'standard', axes: {sticks:?}, buttons: {pressed:?}.map(pressed => ({{ pressed }})) }});
                navigator.getGamepads = () => [null, (window.grip = grips.length ? grips.shift() : grip)];
                if (isNew) dispatchEvent(new Event('gamepadconnected')); }}"
        ));
    }
}

/// An Xbox 360 pad as Linux's driver shows it, through umockdev.
pub struct Evdev(File);

const KEYS: [(&str, u16); 11] = [
    ("A", 0x130),
    ("B", 0x131),
    ("X", 0x133),
    ("Y", 0x134),
    ("LB", 0x136),
    ("RB", 0x137),
    ("Select", 0x13a),
    ("Start", 0x13b),
    ("Guide", 0x13c),
    ("L3", 0x13d),
    ("R3", 0x13e),
];
/// Each with its least and its greatest value: a stick and a trigger twice, then the direction pad.
const AXES: [(u16, i32, i32); 8] = [
    (0, -32768, 32767),
    (1, -32768, 32767),
    (2, 0, 255),
    (3, -32768, 32767),
    (4, -32768, 32767),
    (5, 0, 255),
    (16, -1, 1),
    (17, -1, 1),
];
const DEVICE: &str = "P: /devices/virtual/input/input9/event9
N: input/event9
E: DEVNAME=/dev/input/event9
E: SUBSYSTEM=input
E: ID_INPUT_JOYSTICK=1
A: dev=13:73
";

impl Evdev {
    /// The pad, and a command that runs `program` with it plugged in.
    pub fn plug(desktop: &Desktop, program: &Path) -> (Self, Command) {
        let hex = |bytes: &[u8]| {
            bytes
                .iter()
                .map(|byte| format!("{byte:02X}"))
                .collect::<String>()
        };
        let bits = |length, codes: &[u16]| {
            let mut bytes = vec![0; length];
            codes
                .iter()
                .for_each(|&code| bytes[usize::from(code / 8)] |= 1 << (code % 8));
            format!("{length} {}", hex(&bytes))
        };
        let mut answers = format!(
            "EVIOCGID 0 03005E048E021401\nEVIOCGBIT(1) {}\nEVIOCGBIT(3) {}\n",
            bits(96, &KEYS.map(|key| key.1)),
            bits(8, &AXES.map(|axis| axis.0))
        );
        for (axis, least, most) in AXES {
            let range = [0, least, most, 0, 0, 0].map(i32::to_le_bytes);
            answers += &format!("EVIOCGABS({axis}) 0 {}\n", hex(range.as_flattened()));
        }
        fs::write(desktop.home("pad.ioctl"), answers).unwrap();
        fs::write(desktop.home("pad.umockdev"), DEVICE).unwrap();
        output_of(Command::new("mkfifo").arg(desktop.home("pad")));
        let mut command = desktop.command("umockdev-run");
        command
            .current_dir(desktop.home(""))
            .env("TMPDIR", desktop.home(""));
        command.args("-d pad.umockdev -i /dev/input/event9=pad.ioctl -- sh -c".split(' '));
        command
            .arg(r#"ln -sf "$PWD/pad" "$UMOCKDEV_DIR/dev/input/event9" && exec "$0" "$@""#)
            .arg(program);
        (
            Self(
                OpenOptions::new()
                    .read(true)
                    .write(true)
                    .open(desktop.home("pad"))
                    .unwrap(),
            ),
            command,
        )
    }
}

impl Gamepad for Evdev {
    fn grip(&mut self, Grip { button, sticks }: Grip) {
        let sync = 0_u16;
        let key = 1;
        let axis = 3;
        let keys = KEYS.map(|(name, code)| (key, code, i32::from(name == button)));
        let tilts = [0, 1, 3, 4]
            .into_iter()
            .zip(sticks)
            .map(|(code, tilt)| (axis, code, as_i16(tilt).into()));
        let others = [
            (axis, 5, 255 * i32::from(button == "RT")),
            (axis, 17, i32::from(button == "Down")),
            (sync, 0, 0),
        ];
        for (kind, code, value) in keys.into_iter().chain(tilts).chain(others) {
            let event = [
                &[0; 16][..],
                &kind.to_le_bytes(),
                &code.to_le_bytes(),
                &value.to_le_bytes(),
            ];
            self.0.write_all(&event.concat()).unwrap();
        }
    }
}

/// The file that `stand-ins/windows.rs` plays as an XInput pad.
pub struct XInput(pub(crate) File);

impl Gamepad for XInput {
    fn grip(
        &mut self,
        Grip {
            button,
            sticks: [x, y, right_x, right_y],
        }: Grip,
    ) {
        let masks = [
            ("Down", 2_u16),
            ("Start", 0x10),
            ("A", 0x1000),
            ("B", 0x2000),
            ("X", 0x4000),
            ("Y", 0x8000),
        ];
        let buttons = masks
            .iter()
            .find(|mask| mask.0 == button)
            .map_or(0, |mask| mask.1);
        let sticks = [x, -y, right_x, -right_y].map(|tilt| as_i16(tilt).to_le_bytes());
        let triggers = [0, 255 * u8::from(button == "RT")];
        self.0
            .write_all(&[&buttons.to_le_bytes(), &triggers, sticks.as_flattened()].concat())
            .unwrap();
    }
}
