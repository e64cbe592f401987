use super::*;
use crate::rules::{Cheat, Input, Reward};
use shared::draw::Rect;
use shared::input::{Event as Raw, KeyCode, MouseButton, PadButton, Phase, Pointer};
use shared::sim::{Rules, Setup, seconds};
use shared::ui::cards::Table;

const MOUSE: Pointer = Pointer::Mouse(MouseButton::Left);
const THUMB: Pointer = Pointer::Finger(1);

/// An elite room's two hands, as the view sees them.
struct Rig {
    game: DoomDungeon,
    cards: Cards,
    table: Table,
    is_mouse_locked: bool,
    taken: Vec<usize>,
}

impl Rig {
    fn at_the_deal() -> Self {
        let mut game = DoomDungeon::start(&Setup::new::<DoomDungeon>("descent", 1)).unwrap();
        game.dungeon.reward = Reward::Elite;
        let mut rig = Self {
            cards: Cards::new(&game),
            table: Table::new(Rect::new(0.0, 0.0, 1000.0, 600.0), 600.0, 1.0),
            game,
            is_mouse_locked: false,
            taken: Vec::new(),
        };
        while !rig.game.offers.is_open() {
            rig.tick(Some(Cheat::Clear));
        }
        rig
    }

    fn ready() -> Self {
        let mut rig = Self::at_the_deal();
        rig.wait(seconds(0.5));
        rig
    }

    fn tick(&mut self, cheat: Option<Cheat>) {
        let choice = self.cards.hand.picker.choice.take();
        let mut events = Vec::new();
        self.game.tick(
            Input {
                cheat,
                choice,
                ..Input::default()
            },
            &mut events,
        );
        self.cards.hand.tick();
        events
            .iter()
            .for_each(|event| self.cards.on_event(&self.game, event));
        if choice.is_some() {
            let (_, area) = self.cards.hand.taken().unwrap();
            self.taken.extend(self.table.card_at(area.center()));
        }
        self.cards.hand.picker.table = self.game.offers.is_open().then_some(self.table);
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick(None));
    }

    fn send(&mut self, event: Raw) {
        self.cards.hear(&event, self.is_mouse_locked);
        self.wait(1);
    }

    fn key(&mut self, key: KeyCode) {
        self.send(Raw::KeyDown { key, repeat: false });
    }

    fn pad(&mut self, button: PadButton) {
        self.send(Raw::PadDown {
            button,
            repeat: false,
        });
    }

    fn point(&mut self, pointer: Pointer, phase: Phase, card: usize) {
        let at = self.table.cards[card].center();
        self.send(Raw::Pointer { pointer, phase, at });
    }

    fn click(&mut self, pointer: Pointer, card: usize) {
        self.point(pointer, Phase::Down, card);
        self.point(pointer, Phase::Up, card);
    }
}

type Gesture = fn(&mut Rig);

/// Each means the last card.
const WAYS: [Gesture; 7] = [
    |rig| rig.click(MOUSE, 2),
    |rig| rig.click(THUMB, 2),
    |rig| rig.key(KeyCode::Key3),
    |rig| {
        [KeyCode::Right, KeyCode::Enter]
            .into_iter()
            .for_each(|key| rig.key(key))
    },
    |rig| {
        [KeyCode::Left, KeyCode::Down, KeyCode::Right, KeyCode::Space]
            .into_iter()
            .for_each(|key| rig.key(key))
    },
    |rig| {
        [PadButton::StickRight, PadButton::A]
            .into_iter()
            .for_each(|button| rig.pad(button))
    },
    |rig| {
        rig.is_mouse_locked = true;
        rig.send(Raw::Look(
            rig.table.cards[2].center() - rig.cards.hand.picker.cursor(&rig.table),
        ));
        // A locked mouse's clicks come from wherever it was caught.
        rig.click(MOUSE, 0);
    },
];

#[test]
fn every_device_takes_a_card_from_each_hand_and_a_double_press_takes_only_one() {
    for (index, way) in WAYS.into_iter().enumerate() {
        let mut rig = Rig::ready();
        way(&mut rig);
        rig.wait(10);
        way(&mut rig);
        rig.wait(seconds(2.0));
        assert_eq!(rig.taken, [2], "{index}");
        way(&mut rig);
        assert_eq!(rig.taken, [2, 2], "{index}");
        assert!(!rig.game.offers.is_open());
    }
}

#[test]
fn mashing_that_goes_on_from_the_fight_takes_nothing() {
    for (index, way) in WAYS.into_iter().enumerate() {
        let mut rig = Rig::at_the_deal();
        for _ in 0..30 {
            rig.wait(20);
            way(&mut rig);
        }
        assert_eq!(rig.taken, [0; 0], "{index}");
    }
}

#[test]
fn nor_does_a_trigger_that_is_tapped_at_a_sniper_s_pace() {
    for pointer in [MOUSE, THUMB] {
        let mut rig = Rig::at_the_deal();
        rig.cards
            .on_event(&rig.game, &Event::Fired(crate::rules::Weapon::Sniper));
        for _ in 0..10 {
            rig.wait(65);
            rig.click(pointer, 2);
        }
        assert_eq!(rig.taken, [0; 0]);
    }
}

#[test]
fn what_was_held_since_the_fight_or_points_at_no_card_takes_nothing() {
    let slips: [Gesture; 8] = [
        |rig| {
            [Phase::Move, Phase::Up]
                .into_iter()
                .for_each(|phase| rig.point(MOUSE, phase, 1))
        },
        |rig| {
            [Phase::Move, Phase::Up]
                .into_iter()
                .for_each(|phase| rig.point(THUMB, phase, 1))
        },
        |rig| {
            [Phase::Down, Phase::Cancel, Phase::Up]
                .into_iter()
                .for_each(|phase| rig.point(THUMB, phase, 1))
        },
        |rig| {
            rig.point(THUMB, Phase::Down, 0);
            rig.point(THUMB, Phase::Up, 1);
        },
        |rig| {
            rig.key(KeyCode::Left);
            rig.send(Raw::KeyDown {
                key: KeyCode::Space,
                repeat: true,
            });
        },
        |rig| rig.key(KeyCode::Space),
        |rig| rig.pad(PadButton::A),
        |rig| {
            rig.is_mouse_locked = true;
            rig.click(MOUSE, 1);
        },
    ];
    for (index, slip) in slips.into_iter().enumerate() {
        let mut rig = Rig::ready();
        slip(&mut rig);
        assert_eq!(rig.taken, [0; 0], "{index}");
        rig.key(KeyCode::Key1);
        assert_eq!(rig.taken, [0], "{index}");
    }
}

#[test]
fn a_resting_thumb_does_not_spoil_another_s_tap() {
    let mut rig = Rig::ready();
    rig.point(THUMB, Phase::Down, 2);
    rig.point(Pointer::Finger(0), Phase::Move, 0);
    rig.point(THUMB, Phase::Up, 2);
    assert_eq!(rig.taken, [2]);
}

#[test]
fn the_cards_are_listed_only_once_they_can_be_taken() {
    let names = |rig: &Rig| Vec::from_iter(rig.cards.landmarks().into_iter().map(|it| it.0));
    assert_eq!(names(&Rig::at_the_deal()), [""; 0]);
    assert_eq!(
        names(&Rig::ready()),
        ["card-1", "card-2", "card-3", "cursor"]
    );
}
