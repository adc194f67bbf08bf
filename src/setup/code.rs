//! Share codes, which describe a generated round in twenty characters. The bit layout is in docs/storage.md.

use std::{fmt, str::FromStr};

use unicode_normalization::UnicodeNormalization;

use super::{MatchOptions, MazeSource, Mode, Movement, RivalChoice, RobotKind, SoloRound, Speed, parse_size};
use crate::{
    generate::{Generator, Loops, Recipe, Seed},
    maze::{Size, TerrainMix},
};

/// The digits of Crockford's base 32, which has no I, L, O or U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 20;
/// For each version, the width in bits of each field, from the first character on. The fields are the version, mode,
/// robot, monsters, terrain, generator, loops, width, height, speed, seed, padding and check value.
///
/// A round with terrain uses version 2. Terrain rules out Chase and every robot but Oracle, which frees the bits for
/// it. Version 3 is version 1 with one more bit for the robot, for the Learner. Version 4 is for a puzzle, which has
/// only a mode, a speed and a seed.
const FIELD_WIDTHS: [[u32; 13]; 4] = [
    [5, 2, 1, 2, 0, 3, 7, 10, 10, 14, 32, 2, 12],
    [5, 1, 0, 0, 6, 3, 7, 10, 10, 14, 32, 0, 12],
    [5, 2, 2, 2, 0, 3, 7, 10, 10, 14, 32, 1, 12],
    [5, 1, 0, 0, 0, 0, 0, 0, 0, 14, 32, 36, 12],
];
const TERRAIN_VERSION: u32 = 2;
const PUZZLE_VERSION: u32 = 4;
/// Every valid code is a multiple of this prime. One wrong character, or two swapped ones, never gives a multiple.
const CHECK_PRIME: u128 = 4093;

/// A code stores a mode or a robot as its index in these lists.
const MODES: [Mode; 3] = [Mode::Race, Mode::Duel, Mode::Chase];
const ROBOTS: [RobotKind; 3] = [RobotKind::Oracle, RobotKind::Explorer, RobotKind::Learner];

/// A valid share code, together with the round that it describes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShareCode {
    number: u128,
    pub round: SoloRound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("a code is {LENGTH} letters and digits, in four groups")]
    Length,
    #[error("the code has a typing mistake")]
    Typo,
    #[error("the code comes from a newer version of Maze Race")]
    Newer,
}

impl ShareCode {
    /// Returns the code for `round`. There is none for a maze from a file, a race against a program, or a round that
    /// cannot be played.
    pub fn of(round: &SoloRound) -> Option<Self> {
        let (recipe, terrain) = match round.maze {
            MazeSource::Generated(recipe, terrain) => (recipe, terrain),
            // A puzzle's code has no bits for any part of this recipe but its seed.
            MazeSource::Puzzle(seed) => (Recipe::new(Size::MEDIUM, seed), TerrainMix::NONE),
            MazeSource::Given(..) => return None,
        };
        round.seated().check().ok()?;
        let version = match round.rival.robot {
            _ if matches!(round.maze, MazeSource::Puzzle(_)) => PUZZLE_VERSION,
            _ if terrain != TerrainMix::NONE => TERRAIN_VERSION,
            RobotKind::Learner => 3,
            _ => 1,
        };
        let fields = [
            version,
            MODES.iter().position(|&mode| mode == round.mode)? as u32,
            ROBOTS.iter().position(|&robot| robot == round.rival.robot)? as u32,
            round.rival.monsters as u32 - 1,
            terrain.bits().into(),
            Generator::ALL.iter().position(|&generator| generator == recipe.generator)? as u32,
            recipe.loops.percent().into(),
            recipe.size.width(),
            recipe.size.height(),
            round.rival.speed.progress_per_tick(),
            recipe.seed.0,
            0,
            0,
        ];
        let present = fields.into_iter().zip(FIELD_WIDTHS[version as usize - 1]).filter(|&(_, width)| width > 0);
        let number = present.fold(0, |number, (field, width)| number << width | u128::from(field));
        Self::decode(number.next_multiple_of(CHECK_PRIME))
    }

    /// Returns `None` if the version or a field is unknown, or if the round cannot be played.
    fn decode(number: u128) -> Option<Self> {
        let mut bits_left = 5 * LENGTH as u32;
        let widths = FIELD_WIDTHS.get((number >> (bits_left - 5)).checked_sub(1)? as usize)?;
        let [version, mode, robot, monsters, terrain, generator, loops, width, height, speed, seed, 0, _] =
            widths.map(|width| {
                bits_left -= width;
                u32::try_from(number >> bits_left & ((1 << width) - 1)).unwrap_or(u32::MAX)
            })
        else {
            return None;
        };
        let maze = if version == PUZZLE_VERSION {
            MazeSource::Puzzle(Seed(seed))
        } else {
            let recipe = Recipe {
                generator: *Generator::ALL.get(generator as usize)?,
                loops: Loops::new(f64::from(loops) / 100.0).ok()?,
                ..Recipe::new(parse_size(&format!("{width}x{height}")).ok()?, Seed(seed))
            };
            MazeSource::Generated(recipe, TerrainMix::from_bits(terrain as u8))
        };
        let has_monsters_field = ![TERRAIN_VERSION, PUZZLE_VERSION].contains(&version);
        let round = SoloRound {
            mode: *MODES.get(mode as usize)?,
            maze,
            rival: RivalChoice {
                robot: *ROBOTS.get(robot as usize)?,
                speed: Speed::try_from(f64::from(speed) / 1000.0).ok()?,
                monsters: if has_monsters_field { monsters as usize + 1 } else { MatchOptions::default().monsters },
            },
            movement: Movement::default(),
        };
        round.seated().check().is_ok().then_some(Self { number, round })
    }
}

impl fmt::Display for ShareCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for index in 0..LENGTH {
            let dash = if index > 0 && index % 5 == 0 { "-" } else { "" };
            let digit = (self.number >> (5 * (LENGTH - 1 - index))) as usize % 32;
            write!(f, "{dash}{}", char::from(ALPHABET[digit]))?;
        }
        Ok(())
    }
}

impl FromStr for ShareCode {
    type Err = CodeError;

    /// Parses a code that stands alone, or that appears in its four groups within a longer message.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // The text is first tried unchanged, because a long dash beside a code is punctuation and not part of the code.
        Self::find_in(text).or_else(|error| match Self::find_in(&normalize_pasted_text(text)) {
            Err(CodeError::Length) => Err(error),
            found => found,
        })
    }
}

/// Undoes what chat programs and input methods do to a code: full-width characters, other dashes and invisible marks.
fn normalize_pasted_text(text: &str) -> String {
    let plain = |character| match character {
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{30fc}' => Some('-'),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' => None,
        other => Some(other),
    };
    text.nfkc().filter_map(plain).collect()
}

impl ShareCode {
    fn find_in(text: &str) -> Result<Self, CodeError> {
        let is_grouped = |word: &&str| word.split('-').map(str::len).eq([LENGTH / 4; 4]);
        let mut words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').filter(is_grouped);
        // If the text holds several codes, none of them is picked.
        let text = words.next().filter(|_| words.next().is_none()).unwrap_or(text);
        let characters: Vec<char> = text.chars().filter(|&c| !c.is_whitespace() && c != '-').collect();
        if characters.len() != LENGTH {
            return Err(CodeError::Length);
        }
        let number = characters.into_iter().try_fold(0, |number, character| {
            let meant = match character.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            Some(number << 5 | ALPHABET.iter().position(|&digit| char::from(digit) == meant)? as u128)
        });
        let number = number.filter(|number| number % CHECK_PRIME == 0).ok_or(CodeError::Typo)?;
        Self::decode(number).ok_or(CodeError::Newer)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        generate::fuzzing::{fuzz, mutate_one_of},
        maze::strategies::seeded,
        setup::MatchOptions,
    };

    fn rounds() -> impl Strategy<Value = SoloRound> {
        let kinds = (
            prop::sample::select(&MODES),
            prop::sample::select(&ROBOTS),
            prop::sample::select(&Generator::ALL),
            1..=4_usize,
        );
        let terrain = prop_oneof![Just(TerrainMix::NONE), any::<u8>().prop_map(TerrainMix::from_bits)];
        (kinds, terrain, 5..=1000_u32, 5..=1000_u32, 0.0..=1.0, 0.5..=15.0, any::<u32>()).prop_map(
            |((mode, robot, generator, monsters), terrain, width, height, loops, speed, seed)| {
                let size = Size::new(width, height).unwrap();
                let loops = Loops::new(loops).unwrap();
                let mut setup =
                    MatchOptions { mode, robot, generator, monsters, size, loops, ..MatchOptions::default() };
                if setup.takes_terrain() && terrain != TerrainMix::NONE {
                    let puzzles = seed.is_multiple_of(3);
                    setup = MatchOptions { terrain, puzzles, monsters: MatchOptions::default().monsters, ..setup };
                }
                *setup.rival_speed_mut() = Speed::nearest(speed);
                setup.setup().solo_round(Seed(seed))
            },
        )
    }

    #[test]
    fn fuzzing_finds_no_text_that_makes_the_reader_panic() {
        let code = ShareCode::of(&MatchOptions::default().setup().solo_round(Seed(1))).unwrap().to_string();
        let texts = [format!("I ran {code} in 0:13.08."), code.replace('-', "–"), code];
        fuzz("share codes", |dice| String::from_utf8_lossy(&mutate_one_of(&texts, dice)).parse::<ShareCode>().is_ok());
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_code_parses_back_to_its_round_in_lower_case_and_with_spaces(round in rounds()) {
            let typed = format!("  {}\n", ShareCode::of(&round).unwrap()).to_lowercase().replace('0', "o");
            prop_assert_eq!(typed.parse::<ShareCode>().unwrap().round, round);
        }

        #[test]
        fn one_code_is_found_in_a_message_and_two_are_refused(round in rounds()) {
            let code = ShareCode::of(&round).unwrap();
            prop_assert_eq!(format!("I ran {code} in 0:13.08.").parse(), Ok(code.clone()));
            prop_assert_eq!(format!("来试试：{code}。").parse(), Ok(code.clone()));
            prop_assert_eq!(format!("https://example.org/maze-race/#{code}").parse(), Ok(code.clone()));
            prop_assert_eq!(format!("{code} or {code}").parse::<ShareCode>(), Err(CodeError::Length));
        }

        #[test]
        fn a_code_parses_with_other_dashes_and_full_width_characters(round in rounds()) {
            let code = ShareCode::of(&round).unwrap();
            let plain = code.to_string();
            let full_width: String = plain.chars().filter_map(|c| char::from_u32(c as u32 + 0xfee0)).collect();
            let dashes = ["–", "—", "‑", "−", "ー", "-\u{200b}"].map(|dash| plain.replace('-', dash));
            for typed in dashes.into_iter().chain([full_width]) {
                prop_assert_eq!(typed.parse(), Ok(code.clone()));
                prop_assert_eq!(format!("来试试：{typed}。").parse(), Ok(code.clone()));
            }
            prop_assert_eq!(format!("Try {code}—great fun").parse(), Ok(code.clone()));
        }

        #[test]
        fn any_wrong_swapped_or_missing_character_is_noticed(round in rounds(), place in 0..LENGTH) {
            let code = ShareCode::of(&round).unwrap().to_string().replace('-', "").into_bytes();
            let parse = |code: &[u8]| String::from_utf8_lossy(code).parse::<ShareCode>().err();
            for &wrong in ALPHABET.iter().chain(b"U?").filter(|&&wrong| wrong != code[place]) {
                prop_assert_eq!(parse(&[&code[..place], &[wrong], &code[place + 1..]].concat()), Some(CodeError::Typo));
            }
            let mut swapped = code.clone();
            swapped.swap(place, place.saturating_sub(1));
            prop_assert_eq!(parse(&swapped).is_some(), swapped != code);
            prop_assert_eq!(parse(&code[1..]), Some(CodeError::Length));
        }
    }
}
