//! Parses the lines of a composition: pitches, chords, patterns and drums.

use std::str::FromStr;

use serde::Deserialize;

use super::{Note, Sound};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a step of this kind of line")]
pub struct UnknownStep(String);

/// Bars of equally long steps. In the text, `|` ends a bar, `.` is a rest, and `-` holds the step before it.
#[derive(Deserialize)]
#[serde(try_from = "String", bound = "T: FromStr<Err = UnknownStep>")]
pub struct Line<T>(Vec<Vec<Step<T>>>);

#[derive(Clone, Copy, PartialEq)]
enum Step<T> {
    Play(T),
    Hold,
    Rest,
}

/// The part of a bar that a note takes. Both fields are shares of the bar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub start: f64,
    length: f64,
}

impl Span {
    pub fn note(self, sound: Sound) -> Note {
        Note { start: self.start, length: self.length, sound }
    }
}

impl<T: FromStr<Err = UnknownStep>> TryFrom<String> for Line<T> {
    type Error = UnknownStep;

    fn try_from(text: String) -> Result<Self, UnknownStep> {
        let parse_step = |word: &str| match word {
            "-" => Ok(Step::Hold),
            "." => Ok(Step::Rest),
            _ => word.parse().map(Step::Play),
        };
        let bars = text.split('|').map(|bar| bar.split_whitespace().map(parse_step).collect());
        bars.collect::<Result<_, _>>().map(Self)
    }
}

impl<T: Copy + PartialEq> Line<T> {
    /// Returns one bar of `steps` steps, which goes through `figure` again and again.
    pub fn repeating(figure: &[T], steps: usize) -> Self {
        Self(vec![figure.iter().copied().map(Step::Play).cycle().take(steps).collect()])
    }

    pub fn bar_count(&self) -> usize {
        self.0.len()
    }

    #[cfg(test)]
    pub fn steps_of_each_bar(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(Vec::len)
    }

    /// Lists what is played in the bar with this `index`. After its last bar, a line begins again.
    pub fn bar(&self, index: usize) -> impl Iterator<Item = (Span, T)> {
        let steps = &self.0[index % self.0.len()];
        let share = |count: usize| count as f64 / steps.len() as f64;
        steps.iter().enumerate().filter_map(move |(place, &step)| {
            let Step::Play(played) = step else { return None };
            let holds = steps[place + 1..].iter().take_while(|&&later| later == Step::Hold).count();
            Some((Span { start: share(place), length: share(1 + holds) }, played))
        })
    }

    /// Returns the last thing that has begun by this share of the bar with this `index`.
    pub fn at(&self, index: usize, share: f64) -> Option<T> {
        self.bar(index).take_while(|(span, _)| span.start <= share).last().map(|(_, played)| played)
    }
}

/// A pitch as its MIDI number, which is 60 for the middle C. It is written like `C4`, `F#5` or `Bb3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pitch(pub i32);

impl Pitch {
    pub fn raised(self, semitones: i32) -> Self {
        Self(self.0 + semitones)
    }

    pub fn hertz(self) -> f32 {
        fundsp::math::midi_hz(self.0 as f32)
    }
}

/// Reads the name of a note at the start of `text`. Returns its semitones above C, and the rest of the text.
fn split_note_name(text: &str) -> Option<(i32, &str)> {
    let mut characters = text.chars();
    let natural = "C D EF G A B".find(characters.next()?)? as i32;
    let rest = characters.as_str();
    let sharpened = rest.strip_prefix('#').map(|rest| (natural + 1, rest));
    let flattened = rest.strip_prefix('b').map(|rest| (natural - 1, rest));
    Some(sharpened.or(flattened).unwrap_or((natural, rest)))
}

impl FromStr for Pitch {
    type Err = UnknownStep;

    fn from_str(text: &str) -> Result<Self, UnknownStep> {
        let pitch = |(semitones, octave): (i32, &str)| Some(Self(12 * (octave.parse::<i32>().ok()? + 1) + semitones));
        split_note_name(text).and_then(pitch).ok_or_else(|| UnknownStep(text.into()))
    }
}

/// A major or minor triad, written like `Eb` or `F#m`.
#[derive(Clone, Copy, PartialEq)]
pub struct Chord {
    /// The semitones from C up to the root.
    root: i32,
    is_minor: bool,
}

impl FromStr for Chord {
    type Err = UnknownStep;

    fn from_str(text: &str) -> Result<Self, UnknownStep> {
        match split_note_name(text) {
            Some((root, quality @ ("" | "m"))) => Ok(Self { root, is_minor: quality == "m" }),
            _ => Err(UnknownStep(text.into())),
        }
    }
}

impl Chord {
    /// Returns the pitches of `tone`, with the chord's root in the octave that begins at `lowest_root`.
    pub fn pitches(self, tone: ChordTone, lowest_root: Pitch) -> impl Iterator<Item = Pitch> {
        let root = lowest_root.raised((self.root - lowest_root.0).rem_euclid(12));
        let intervals = [0, if self.is_minor { 3 } else { 4 }, 7, 12];
        let played = match tone {
            ChordTone::Triad => 0..3,
            single => single as usize..single as usize + 1,
        };
        played.map(move |index| root.raised(intervals[index]))
    }
}

/// What a pattern plays of the current chord. It is written `1`, `3`, `5` or `8`, or `*` for the whole triad.
#[derive(Clone, Copy, PartialEq)]
pub enum ChordTone {
    Root,
    Third,
    Fifth,
    Octave,
    Triad,
}

impl ChordTone {
    pub const PULSE: [Self; 4] = [Self::Octave, Self::Root, Self::Fifth, Self::Root];
    pub const SPARKLE: [Self; 4] = [Self::Root, Self::Fifth, Self::Third, Self::Octave];
}

impl FromStr for ChordTone {
    type Err = UnknownStep;

    fn from_str(text: &str) -> Result<Self, UnknownStep> {
        match text {
            "1" => Ok(Self::Root),
            "3" => Ok(Self::Third),
            "5" => Ok(Self::Fifth),
            "8" => Ok(Self::Octave),
            "*" => Ok(Self::Triad),
            _ => Err(UnknownStep(text.into())),
        }
    }
}

/// A drum, which is written as its first letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drum {
    Kick,
    Snare,
    HiHat,
    WoodBlock,
}

impl FromStr for Drum {
    type Err = UnknownStep;

    fn from_str(text: &str) -> Result<Self, UnknownStep> {
        match text {
            "k" => Ok(Self::Kick),
            "s" => Ok(Self::Snare),
            "h" => Ok(Self::HiHat),
            "w" => Ok(Self::WoodBlock),
            _ => Err(UnknownStep(text.into())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_has_pitches_holds_and_rests() {
        let line = Line::<Pitch>::try_from("A4 - . C#5 | Bb3 - - -".to_owned()).unwrap();
        let notes = |bar| line.bar(bar).map(|(span, pitch)| (span.start, span.length, pitch.0)).collect::<Vec<_>>();
        assert_eq!([notes(0), notes(1)], [vec![(0.0, 0.5, 69), (0.75, 0.25, 73)], vec![(0.0, 1.0, 58)]]);
        assert_eq!(Pitch(69).hertz(), 440.0);
        assert_eq!(Line::<Pitch>::try_from("A4 H4".to_owned()).err(), Some(UnknownStep("H4".into())));
    }

    #[test]
    fn a_chord_has_its_root_in_the_octave_that_is_asked_for() {
        let triad =
            |name: &str| name.parse::<Chord>().unwrap().pitches(ChordTone::Triad, Pitch(53)).map(|pitch| pitch.0);
        assert!(triad("F").eq([53, 57, 60]) && triad("Ebm").eq([63, 66, 70]));
    }
}
