//! The codes with which friends share a run.

use super::*;
use crate::setup::Speed;

const CODE: RunCode = RunCode { seed: Seed(0x1234_5678), speed: RunSetup::USUAL_SPEED };
/// The text of [`CODE`]. A released code never changes.
const TEXT: &str = "RUSH-AEJDIVTYASYDULLW";

#[test]
fn a_code_is_read_back_for_every_starting_speed() {
    assert_eq!(CODE.to_string(), TEXT);
    for speed in RunSetup::SPEEDS.into_iter().chain([Speed::SLOWEST, Speed::FASTEST]) {
        for code in [0, u32::MAX].map(|seed| RunCode { seed: Seed(seed), speed }) {
            assert_eq!(RunCode::find_in(&code.to_string()), Ok(code));
        }
    }
}

#[test]
fn a_code_is_found_in_a_whole_message_or_a_link_in_either_case() {
    let link = format!("https://example.org/rush-hour/#{TEXT}");
    for message in
        [link, format!("来比一比：{TEXT}。"), TEXT.to_lowercase(), format!("My rush-hour run: {TEXT}, beat that!")]
    {
        assert_eq!(RunCode::find_in(&message), Ok(CODE), "{message}");
    }
}

#[test]
fn every_wrong_character_and_every_swap_of_neighbours_is_a_typing_error() {
    let read = |bytes: Vec<u8>| RunCode::find_in(&String::from_utf8(bytes).unwrap());
    let right = TEXT.as_bytes();
    for place in "RUSH-".len()..right.len() {
        for wrong in (b'A'..=b'Z').chain(b'0'..=b'9').filter(|&wrong| wrong != right[place]) {
            let mut typed = right.to_vec();
            typed[place] = wrong;
            assert_eq!(read(typed), Err(RunCodeError::Typo));
        }
        if right.get(place + 1).is_some_and(|&next| next != right[place]) {
            let mut typed = right.to_vec();
            typed.swap(place, place + 1);
            assert_eq!(read(typed), Err(RunCodeError::Typo));
        }
    }
}

#[test]
fn text_without_a_whole_code_says_what_a_code_looks_like() {
    for text in ["", "RUSH-", "RUSH-迷宫", &TEXT[..TEXT.len() - 1], &TEXT[5..], &format!("{TEXT}A")] {
        assert_eq!(RunCode::find_in(text), Err(RunCodeError::Missing), "{text}");
    }
}

#[test]
fn a_code_with_a_right_checksum_is_refused_for_a_newer_version_or_a_speed_of_0() {
    assert_eq!(RunCode::find_in("RUSH-AIAAAAABASYKIPGS"), Err(RunCodeError::Newer));
    assert_eq!(RunCode::find_in("RUSH-AEAAAAABAAADVWN6"), Err(RunCodeError::Typo));
}
