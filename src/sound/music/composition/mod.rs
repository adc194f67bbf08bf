//! The compositions in `assets/music`, and the notes that each has in each bar. docs/music.md describes the files.

mod notation;

use std::{collections::BTreeMap, sync::LazyLock};

use notation::{Chord, ChordTone, Line};
pub use notation::{Drum, Pitch};
use serde::Deserialize;

/// The lowest note that can be the root of a chord in the bass, which is E2.
const LOWEST_BASS_ROOT: Pitch = Pitch(40);
/// The lowest note that can be the root of a chord in the accompaniment, which is F3.
const LOWEST_CHORD_ROOT: Pitch = Pitch(53);

/// The name of a theme or a sting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Title {
    Menu,
    Garden,
    Marsh,
    Glacier,
    Foundry,
    Vault,
    Core,
    Win,
    Loss,
    Boss,
}

/// The files, in the order of the variants of [`Title`].
const FILES: [&str; 10] = [
    include_str!("../../../../assets/music/menu.toml"),
    include_str!("../../../../assets/music/garden.toml"),
    include_str!("../../../../assets/music/marsh.toml"),
    include_str!("../../../../assets/music/glacier.toml"),
    include_str!("../../../../assets/music/foundry.toml"),
    include_str!("../../../../assets/music/vault.toml"),
    include_str!("../../../../assets/music/core.toml"),
    include_str!("../../../../assets/music/win.toml"),
    include_str!("../../../../assets/music/loss.toml"),
    include_str!("../../../../assets/music/boss.toml"),
];

static COMPOSITIONS: LazyLock<[Composition; FILES.len()]> =
    LazyLock::new(|| FILES.map(|text| toml::from_str(text).expect("a test reads every composition")));

impl Title {
    /// The themes of the worlds, in the order of the worlds.
    pub const OF_THE_WORLDS: [Self; 6] =
        [Self::Garden, Self::Marsh, Self::Glacier, Self::Foundry, Self::Vault, Self::Core];

    pub fn composition(self) -> &'static Composition {
        &COMPOSITIONS[self as usize]
    }
}

/// A theme or a sting, as its file has it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Composition {
    /// The beats in a minute, against a robot that makes two moves a second.
    tempo: f64,
    beats_per_bar: usize,
    steps_per_beat: usize,
    /// The gain that makes this composition as loud as the others.
    pub gain_db: f32,
    /// The names of the phrases in playing order, with spaces between them.
    form: String,
    pub instruments: Instruments,
    patterns: Patterns,
    phrases: BTreeMap<String, Phrase>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Instruments {
    pub melody: Instrument,
    pub chords: Instrument,
    pub bass: Instrument,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Instrument {
    Flute,
    Reed,
    Brass,
    Bell,
    Marimba,
    Harpsichord,
    Pad,
    RoundBass,
    PluckedBass,
}

/// The figures that the accompaniment repeats over each chord. A phrase can replace any of the composition's own.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Patterns {
    chords: Option<Line<ChordTone>>,
    bass: Option<Line<ChordTone>>,
    drums: Option<Line<Drum>>,
}

/// A few bars of melody with their chords.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Phrase {
    harmony: Line<Chord>,
    melody: Line<Pitch>,
    #[serde(default)]
    patterns: Patterns,
}

/// What a note is for, which decides its instrument, its loudness and its place between the speakers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Melody,
    Chords,
    Bass,
    /// The chord's root and fifth, repeated quickly. This part enters as the robot nears its exit.
    Pulse,
    /// A high broken chord. This part enters as a streak grows.
    Sparkle,
    /// The melody an octave lower. This part enters when a streak is long.
    LowMelody,
}

/// The parts that are played in addition to the melody, the chords, the bass and the drums.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layers {
    pub pulse: bool,
    pub sparkle: bool,
    pub low_melody: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Tone(Part, Pitch),
    Hit(Drum),
}

/// One sound in a bar. Its `start` and its `length` are shares of the bar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub start: f64,
    pub length: f64,
    pub sound: Sound,
}

/// The factor by which a composition's own tempo is multiplied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TempoFactor(f64);

impl TempoFactor {
    pub const AS_WRITTEN: Self = Self(1.0);
    pub const FASTEST: Self = Self(1.3);
    const SLOWEST: Self = Self(0.85);

    /// Returns the tempo for a rival of this speed. Each doubling of the speed makes the music 15% faster.
    pub fn for_speed(cells_per_second: f64) -> Self {
        Self((cells_per_second / 2.0).powf(0.2).clamp(Self::SLOWEST.0, Self::FASTEST.0))
    }
}

impl Composition {
    /// Returns the number of bars after which the composition repeats.
    pub fn bar_count(&self) -> usize {
        self.bars().count()
    }

    pub fn seconds_per_bar(&self, factor: TempoFactor) -> f64 {
        60.0 * self.beats_per_bar as f64 / (self.tempo * factor.0)
    }

    /// Lists each bar as its phrase and its index in that phrase.
    fn bars(&self) -> impl Iterator<Item = (&Phrase, usize)> + Clone {
        let phrases = self.form.split_whitespace().map(|name| &self.phrases[name]);
        phrases.flat_map(|phrase| (0..phrase.melody.bar_count()).map(move |bar| (phrase, bar)))
    }

    /// Returns the notes of the bar with this `number`, counted from 0. After its last bar, a composition begins again.
    pub fn notes_of_bar(&self, number: usize, layers: Layers) -> Vec<Note> {
        let (phrase, bar) = self.bars().cycle().nth(number % self.bar_count()).expect("the form has a bar");
        let Patterns { chords, bass, drums } = &phrase.patterns;
        let mut notes = Vec::new();
        for (span, pitch) in phrase.melody.bar(bar) {
            notes.push(span.note(Sound::Tone(Part::Melody, pitch)));
            if layers.low_melody {
                notes.push(span.note(Sound::Tone(Part::LowMelody, pitch.raised(-12))));
            }
        }
        for (span, drum) in drums.iter().chain(&self.patterns.drums).take(1).flat_map(|line| line.bar(bar)) {
            notes.push(span.note(Sound::Hit(drum)));
        }

        let steps = self.beats_per_bar * self.steps_per_beat;
        let pulse = layers.pulse.then(|| Line::repeating(&ChordTone::PULSE, 2 * steps));
        let sparkle = layers.sparkle.then(|| Line::repeating(&ChordTone::SPARKLE, steps));
        let accompaniment = [
            (Part::Chords, chords.as_ref().or(self.patterns.chords.as_ref()), LOWEST_CHORD_ROOT),
            (Part::Bass, bass.as_ref().or(self.patterns.bass.as_ref()), LOWEST_BASS_ROOT),
            (Part::Pulse, pulse.as_ref(), LOWEST_CHORD_ROOT),
            (Part::Sparkle, sparkle.as_ref(), LOWEST_CHORD_ROOT.raised(24)),
        ];
        for (part, pattern, lowest_root) in accompaniment {
            for (span, tone) in pattern.into_iter().flat_map(|line| line.bar(bar)) {
                let chord = phrase.harmony.at(bar, span.start).expect("a test checks that every step has a chord");
                notes.extend(chord.pitches(tone, lowest_root).map(|pitch| span.note(Sound::Tone(part, pitch))));
            }
        }
        notes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALL_LAYERS: Layers = Layers { pulse: true, sparkle: true, low_melody: true };

    fn themes() -> impl Iterator<Item = &'static Composition> {
        Title::OF_THE_WORLDS.into_iter().chain([Title::Menu]).map(Title::composition)
    }

    #[test]
    fn every_bar_of_every_line_has_the_steps_of_its_metre_and_a_chord() {
        for composition in &*COMPOSITIONS {
            let steps = composition.beats_per_bar * composition.steps_per_beat;
            let all_patterns =
                composition.phrases.values().map(|phrase| &phrase.patterns).chain([&composition.patterns]);
            for Patterns { chords, bass, drums } in all_patterns {
                assert!(chords.iter().chain(bass).flat_map(Line::steps_of_each_bar).all(|count| count == steps));
                assert!(drums.iter().flat_map(Line::steps_of_each_bar).all(|count| count == steps));
            }
            for (name, Phrase { harmony, melody, .. }) in &composition.phrases {
                assert!(melody.steps_of_each_bar().all(|count| count == steps), "{name} in {}", composition.form);
                assert_eq!(harmony.bar_count(), melody.bar_count());
                assert!(composition.form.split_whitespace().any(|played| played == name));
            }
            assert!((0..composition.bar_count()).all(|bar| !composition.notes_of_bar(bar, ALL_LAYERS).is_empty()));
        }
    }

    #[test]
    fn a_theme_has_its_four_parts_in_every_bar_and_runs_a_minute_at_its_fastest_before_it_repeats() {
        for title in Title::OF_THE_WORLDS.into_iter().chain([Title::Menu]) {
            let theme = title.composition();
            let bars: Vec<_> = (0..theme.bar_count()).map(|bar| theme.notes_of_bar(bar, Layers::default())).collect();
            for notes in &bars {
                let has =
                    |wanted| notes.iter().any(|note| matches!(note.sound, Sound::Tone(part, _) if part == wanted));
                assert!([Part::Melody, Part::Chords, Part::Bass].into_iter().all(has), "{title:?}");
                assert!(notes.iter().any(|note| matches!(note.sound, Sound::Hit(_))), "{title:?}");
            }
            let period = (1..=bars.len()).find(|&shift| bars.iter().cycle().skip(shift).take(bars.len()).eq(&bars));
            let fastest = if title == Title::Menu { TempoFactor::AS_WRITTEN } else { TempoFactor::FASTEST };
            assert!(period.unwrap() as f64 * theme.seconds_per_bar(fastest) >= 60.0, "{title:?}");
        }
    }

    #[test]
    fn the_first_four_notes_of_a_melody_come_back_at_least_twice() {
        for theme in themes() {
            let melody_of = |(phrase, bar): (&Phrase, usize)| phrase.melody.bar(bar).take(4).collect::<Vec<_>>();
            let melodies: Vec<_> = theme.bars().map(melody_of).collect();
            assert!(melodies.iter().filter(|&melody| *melody == melodies[0]).count() >= 3, "{}", theme.form);
        }
    }

    #[test]
    fn the_accompaniment_follows_a_change_of_chord_within_a_bar() {
        // The seventh bar of the Garden goes from A minor to D major, and its bass plays the root and then the fifth.
        let notes = Title::Garden.composition().notes_of_bar(6, Layers::default());
        let bass = notes.iter().filter_map(|note| match note.sound {
            Sound::Tone(Part::Bass, pitch) => Some((note.start, note.length, pitch)),
            _ => None,
        });
        assert_eq!(bass.collect::<Vec<_>>(), [(0.0, 0.25, "A2".parse().unwrap()), (0.5, 0.25, "A3".parse().unwrap())]);
    }

    #[test]
    fn the_tempo_rises_with_the_speed_between_its_limits() {
        let percent = [0.5, 1.2, 2.0, 4.0, 15.0].map(|speed| (100.0 * TempoFactor::for_speed(speed).0).round());
        assert_eq!(percent, [85.0, 90.0, 100.0, 115.0, 130.0]);
    }
}
