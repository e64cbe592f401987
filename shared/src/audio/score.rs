//! Reads a song's words into notes.

use super::song::{STEPS_PER_BAR, Section, Song, Track};
use super::tone::Wave;

/// A song's peak cannot be known before it is played, so its level is set by its fullest section:
/// those tracks' gains add up to this, and none is over `SOLO`.
const BAND: f32 = 0.48;
const SOLO: f32 = 0.3;

#[derive(Clone, Copy)]
pub struct Note {
    pub track: &'static Track,
    /// A MIDI note, or none for a drum.
    pub pitch: Option<i32>,
    pub sixteenths: usize,
    pub accent: f32,
}

pub struct Score {
    /// The notes that begin on each sixteenth.
    pub steps: Vec<Vec<Note>>,
    pub section_starts: Vec<usize>,
    /// Of a track whose gain is 1.
    pub level: f32,
}

/// A word and how many sixteenths it takes.
type Word = (&'static str, usize);

impl Score {
    /// Or what is wrong with the song.
    pub fn of(song: &'static Song) -> Result<Self, String> {
        let mut score = Self {
            steps: Vec::new(),
            section_starts: Vec::new(),
            level: SOLO,
        };
        for (index, section) in song.sections().iter().enumerate() {
            score
                .add_section(section, song.semitones)
                .map_err(|fault| format!("section {index}, {fault}"))?;
        }
        if score.steps.is_empty() {
            return Err("it has no chords".into());
        }
        score.level *= song.gain;
        Ok(score)
    }

    fn add_section(&mut self, section: &'static Section, semitones: i32) -> Result<(), String> {
        let chords: Vec<_> = section.chords.split_whitespace().collect();
        let start = self.steps.len();
        self.section_starts.push(start);
        self.steps
            .resize(start + chords.len() * STEPS_PER_BAR, Vec::new());
        let mut bars = Bars {
            steps: &mut self.steps[start..],
            chords: &chords,
            semitones: semitones + section.semitones,
        };
        if let Some(lead) = &section.lead {
            let written = melody_words(section.melody, chords.len())
                .and_then(|words| bars.write(lead, &words));
            written.map_err(|fault| format!("melody: {fault}"))?;
        }
        for (index, track) in section.band.iter().enumerate() {
            let words = track.notes.split_whitespace().filter(|&word| word != "|");
            let words: Vec<_> = words.map(|word| (word, track.sixteenths)).collect();
            bars.write(track, &words)
                .map_err(|fault| format!("track {index}: {fault}"))?;
        }
        let gains: f32 = section.band.iter().chain(&section.lead).map(weight).sum();
        self.level = self.level.min(BAND / gains);
        Ok(())
    }
}

/// A hiss peaks far lower than a note at the same gain.
fn weight(track: &Track) -> f32 {
    let is_a_hiss = track
        .voice
        .first()
        .is_some_and(|it| matches!(it.wave, Wave::Noise));
    track.gain * if is_a_hiss { 0.3 } else { 1.0 }
}

fn melody_words(melody: &'static str, bars: usize) -> Result<Vec<Word>, String> {
    let written = melody.split('|').count();
    if written != bars {
        return Err(format!("{written} bars for {bars} chords"));
    }
    let mut words = Vec::new();
    for (index, bar) in melody.split('|').enumerate() {
        let count = bar.split_whitespace().count();
        if !STEPS_PER_BAR.is_multiple_of(count) {
            return Err(format!("bar {} has {count} words", index + 1));
        }
        words.extend(
            bar.split_whitespace()
                .map(|word| (word, STEPS_PER_BAR / count)),
        );
    }
    Ok(words)
}

/// One section of a score that is being written.
struct Bars<'a> {
    steps: &'a mut [Vec<Note>],
    chords: &'a [&'static str],
    semitones: i32,
}

impl Bars<'_> {
    /// Repeats the words to the section's end.
    fn write(&mut self, track: &'static Track, words: &[Word]) -> Result<(), String> {
        let length: usize = words.iter().map(|word| word.1).sum();
        if !self.steps.len().is_multiple_of(length) {
            let steps = self.steps.len() / track.sixteenths;
            return Err(format!("{} steps do not divide {steps}", words.len()));
        }
        let mut step = 0;
        for (index, &(word, sixteenths)) in words.iter().enumerate().cycle() {
            let Some(notes) = self.steps.get_mut(step) else {
                break;
            };
            let holds = words[index + 1..].iter().take_while(|next| next.0 == "-");
            let note = Note {
                track,
                pitch: None,
                sixteenths: sixteenths + holds.map(|next| next.1).sum::<usize>(),
                accent: 1.0,
            };
            match word {
                "." | "-" => {}
                "x" => notes.push(note),
                "o" => notes.push(Note {
                    accent: 0.45,
                    ..note
                }),
                _ => {
                    let pitches = pitches(word, self.chords[step / STEPS_PER_BAR], track.octave)
                        .ok_or_else(|| format!("{word} is not a note"))?;
                    let shift = self.semitones + track.semitones;
                    notes.extend(pitches.iter().map(|it| Note {
                        pitch: Some(it + shift),
                        ..note
                    }));
                }
            }
            step += sixteenths;
        }
        Ok(())
    }
}

/// Splits a name such as `f#4` or `Bbm` into semitones above C and the rest.
fn pitch_class(name: &str) -> Option<(i32, &str)> {
    let letter = "c.d.ef.g.a.b".find(name.chars().next()?.to_ascii_lowercase())? as i32;
    Some(match name[1..].split_at_checked(1) {
        Some(("#", rest)) => (letter + 1, rest),
        Some(("b", rest)) => (letter - 1, rest),
        _ => (letter, &name[1..]),
    })
}

pub fn pitches(word: &str, chord: &str, octave: i32) -> Option<Vec<i32>> {
    let midi = |class: i32, octave: i32| class + 12 * (octave + 1);
    if let Some((class, octave)) = pitch_class(word) {
        return Some(vec![midi(class, octave.parse().ok()?)]);
    }
    let (root, quality) = pitch_class(chord)?;
    // Roots stay within F to E, so that a bass line does not leap at B.
    let root = midi(if root > 4 { root - 12 } else { root }, octave);
    let third = if quality == "m" { 3 } else { 4 };
    let tone = |digit| Some(root + [0, third, 7, 12, 12 + third]["13580".find(digit)?]);
    word.chars().map(tone).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::Tone;

    const FLUTE: &[Tone] = &[Tone::new(Wave::Sine, 0.5).held()];
    const LEAD: Track = Track::lead(FLUTE);

    /// The start, pitch and length of each note.
    fn read(song: &'static Song) -> Vec<(usize, i32, usize)> {
        let steps = Score::of(song).unwrap().steps.into_iter().enumerate();
        steps
            .flat_map(|(at, notes)| {
                notes
                    .into_iter()
                    .map(move |it| (at, it.pitch.unwrap(), it.sixteenths))
            })
            .collect()
    }

    #[test]
    fn words_become_pitches_that_follow_the_chords() {
        static SONG: Song = Song::new(120.0, "C Bbm", &[Track::new(FLUTE, 4, "f#5 - 35 .")]);
        assert_eq!(
            read(&SONG),
            [
                (0, 78, 8),
                (8, 64, 4),
                (8, 67, 4),
                (16, 78, 8),
                (24, 61, 4),
                (24, 65, 4)
            ]
        );
    }

    #[test]
    fn sections_follow_each_other_and_a_bar_is_shared_by_its_words() {
        const VERSE: Section = Section::new("C G", "c4 e4 | - - . d4");
        static SONG: Song = Song::arranged(
            "",
            120.0,
            &[
                VERSE.played_by(LEAD.transposed(12), &[]),
                VERSE.backing(&[Track::new(FLUTE, 1, "1")]).transposed(2),
            ],
        )
        .transposed(1);
        assert_eq!(
            read(&SONG),
            [
                (0, 73, 8),
                (8, 77, 16),
                (28, 75, 4),
                (32, 63, 16),
                (48, 58, 16)
            ]
        );
    }

    #[test]
    fn a_faulty_score_says_where() {
        static SONGS: [Song; 6] = [
            Song::new(120.0, "C", &[Track::new(FLUTE, 4, "c4 c4 c4")]),
            Song::new(120.0, "C", &[Track::new(FLUTE, 1, "h4")]),
            Song::new(120.0, "C", &[Track::new(FLUTE, 1, "")]),
            Song::new(120.0, "", &[]),
            Song::arranged("", 120.0, &[Section::new("C G", "c4").played_by(LEAD, &[])]),
            Song::arranged(
                "",
                120.0,
                &[Section::new("C G", "c4 | d4 . .").played_by(LEAD, &[])],
            ),
        ];
        assert_eq!(
            SONGS.each_ref().map(|song| Score::of(song).err().unwrap()),
            [
                "section 0, track 0: 3 steps do not divide 4",
                "section 0, track 0: h4 is not a note",
                "section 0, track 0: 0 steps do not divide 1",
                "it has no chords",
                "section 0, melody: 1 bars for 2 chords",
                "section 0, melody: bar 2 has 3 words",
            ]
        );
    }
}
