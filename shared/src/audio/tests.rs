use super::sequencer::Sequencer;
use super::testing::{RATE, Studio, decibels, length, peak, treble};
use super::*;
use crate::platform::sound::{Frame, Music};
use std::f32::consts::{FRAC_PI_2, PI};
use std::sync::Arc;

static HISS: Sound = Sound::new(1.0, &[rush(9000.0, 9000.0, 0.2)]);
static BEEP: Sound = Sound::new(1.0, &[Tone::new(Wave::Sine, 0.2).pitch(1000.0)]).varied();
static BANG: Sound = Sound::new(0.001, &[rush(900.0, 90.0, 0.1)]).ducks_music(0.5);

const ORGAN: &[Tone] = &[Tone::new(Wave::Sine, 0.3).held()];
const LEAD: Track = Track::lead(ORGAN);
static LOOP: Song = Song::new(
    133.0,
    "C G",
    &[
        Track::new(ORGAN, 4, "1 3 - 5").echo(0.4).pan(0.5),
        Track::new(drums::HAT, 16, "x o").at_danger(0.5),
    ],
);
static DRONE: Song = Song::new(20.0, "A", &[Track::new(ORGAN, 1, "1")]);
static SCALE: Song = Song::arranged(
    "",
    120.0,
    &[
        Section::new("A", "a3").played_by(LEAD, &[]),
        Section::new("A", "a4").played_by(LEAD, &[]),
        Section::new("A", "a5").played_by(LEAD, &[]),
    ],
);

fn studio() -> Studio {
    Studio::new(&[&HISS, &BEEP, &BANG], &[&LOOP, &DRONE, &SCALE])
}

fn hiss_at(placement: Placement) -> Vec<Frame> {
    let mut studio = studio();
    studio.audio.play_at(&HISS, placement);
    studio.record(12)
}

fn hertz(frames: &[Frame]) -> f32 {
    let rises = frames
        .windows(2)
        .filter(|it| it[0][0] < 0.0 && it[1][0] >= 0.0);
    rises.count() as f32 * RATE as f32 / frames.len() as f32
}

#[test]
fn a_sound_is_louder_on_its_side_softer_from_afar_and_duller_from_behind() {
    let ahead = hiss_at(Placement::around(0.0));
    let [left, right] = decibels(&ahead);
    assert!((left - right).abs() < 0.01);
    for (placement, lean) in [
        (Placement::around(-FRAC_PI_2), 16.0),
        (Placement::around(FRAC_PI_2), -16.0),
        (Placement::around(PI * 0.75), -9.0),
        (Placement::on_screen(-50.0, 0.0, 480.0), 8.7),
        (Placement::on_screen(360.0, 0.0, 480.0), -3.9),
    ] {
        let [left, right] = decibels(&hiss_at(placement));
        assert!(
            (left - right - lean).abs() < 0.5,
            "{placement:?}: {left}, {right}"
        );
    }
    let far = decibels(&hiss_at(Placement::around(0.0).softened(0.5)))[0];
    assert!((left - far - 6.0).abs() < 0.1);
    assert!(treble(&hiss_at(Placement::around(PI)))[0] < treble(&ahead)[0] - 18.0);
}

#[test]
fn the_same_sound_twice_at_once_is_played_once_unless_it_is_elsewhere_or_nearer() {
    let of = |placements: &[Placement]| {
        let mut studio = studio();
        placements
            .iter()
            .for_each(|&it| studio.audio.play_at(&HISS, it));
        studio.record(12)
    };
    let left = Placement::around(-FRAC_PI_2);
    let far = left.softened(0.3);
    assert_eq!(of(&[left, left]), of(&[left]));
    assert!(
        decibels(&of(&[left, Placement::around(FRAC_PI_2)]))[1] > decibels(&of(&[left]))[1] + 9.0
    );
    assert!(decibels(&of(&[far, left]))[0] > decibels(&of(&[far]))[0] + 9.0);
    assert_eq!(
        peak(&of(&[Placement::around(f32::NAN), left.softened(0.0)])),
        0.0
    );
}

#[test]
fn a_varied_sound_changes_by_up_to_a_semitone() {
    let mut studio = studio();
    let mut pitches = [(); 8].map(|()| {
        studio.audio.play(&BEEP);
        hertz(&studio.record(15)[100..8100])
    });
    pitches.sort_by(f32::total_cmp);
    assert!(pitches[0] > 930.0 && pitches[7] < 1070.0, "{pitches:?}");
    assert!(pitches.windows(2).all(|it| it[0] < it[1]), "{pitches:?}");
}

#[test]
fn a_pile_of_effects_over_the_music_is_limited_and_not_dropped() {
    let mut studio = studio();
    studio.song = Some(&DRONE);
    let mut loudest = 0.0;
    for _ in 0..40 {
        studio.audio.play(&HISS);
        studio.audio.play(&BEEP);
        loudest = peak(&studio.record(3)).max(loudest);
    }
    assert!((0.89..0.9001).contains(&loudest), "{loudest}");
}

#[test]
fn the_music_ducks_under_a_large_event_and_comes_back_without_a_click() {
    let mut studio = studio();
    studio.song = Some(&DRONE);
    studio.record(30);
    let before = decibels(&studio.record(12))[0];
    studio.audio.play(&BANG);
    let frames = studio.record(120);
    let level = |from: usize| decibels(&frames[from * 800..][..9600])[0] - before;
    assert!((-11.0..-10.0).contains(&level(6)), "{}", level(6));
    assert!(level(90).abs() < 0.1);
    assert!(
        frames
            .windows(2)
            .all(|it| (it[1][0] - it[0][0]).abs() < 0.01)
    );
    assert!(!studio.audio.is_busy());
}

#[test]
fn a_layer_comes_within_a_second_of_danger_and_goes_slowly() {
    let mut studio = studio();
    studio.song = Some(&LOOP);
    let hats = |studio: &mut Studio, ticks| treble(&studio.record(ticks)[(ticks - 30) * 800..])[0];
    let calm = hats(&mut studio, 60);
    studio.danger = 1.0;
    assert!(hats(&mut studio, 60) > calm + 6.0);
    studio.danger = 0.0;
    assert!(hats(&mut studio, 180) > calm + 6.0);
    assert!(hats(&mut studio, 240) < calm + 3.0);
}

#[test]
fn a_song_that_was_interrupted_comes_back_at_its_next_section() {
    let mut studio = studio();
    for expected in [220.0, 440.0, 880.0, 220.0] {
        studio.song = Some(&SCALE);
        assert!(
            (hertz(&studio.record(60)) - expected).abs() < 3.0,
            "{expected}"
        );
        studio.song = None;
        assert_eq!(peak(&studio.record(60)[24_000..]), 0.0);
    }
}

fn sequencer() -> Sequencer {
    Sequencer::new(&LOOP, Arc::default()).unwrap()
}

#[test]
fn a_loop_is_the_same_each_time_and_at_any_buffer_size() {
    let period = length(&LOOP, RATE);
    let [whole, others @ ..] = [period * 3, 1, 441, 1056, 4096].map(|size| {
        let mut sequencer = sequencer();
        let mut frames = vec![[0.0; 2]; period * 3];
        frames
            .chunks_mut(size)
            .for_each(|it| sequencer.render(it, RATE));
        frames
    });
    assert!(others.iter().all(|it| *it == whole));
    assert!(whole[period..2 * period] == whole[2 * period..]);
    let seam = &whole[period - 2000..period + 2000];
    assert!(seam.chunks(200).all(|it| peak(it) > 0.05));
    assert!(seam.windows(2).all(|it| (it[1][0] - it[0][0]).abs() < 0.02));
}

#[test]
fn pieces_with_their_tails_add_up_to_the_song() {
    const PIECE: usize = 30_000;
    let mut whole = vec![[0.0; 2]; PIECE * 8];
    sequencer().render(&mut whole, RATE);
    let mut sequencer = sequencer();
    for start in (0..whole.len()).step_by(PIECE) {
        let mut piece = vec![[0.0; 2]; PIECE];
        sequencer.render(&mut piece, RATE);
        piece.extend(sequencer.ring_out());
        for (left_over, frame) in whole[start..].iter_mut().zip(piece) {
            *left_over = [0, 1].map(|side| left_over[side] - frame[side]);
        }
    }
    assert!(peak(&whole) < 1e-5);
}
