//! The value of `--seeds`.

use std::{ops::RangeInclusive, str::FromStr};

const MOST_SEEDS: u64 = 1000;

/// A range of whole numbers, each of which is the text of a seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeedRange(RangeInclusive<u64>);

impl SeedRange {
    /// Returns each seed as it would be given to `--seed`.
    pub fn texts(&self) -> impl Iterator<Item = String> {
        self.0.clone().map(|number| number.to_string())
    }
}

impl FromStr for SeedRange {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (first, last) =
            ["..=", "..", "-"].iter().find_map(|between| text.split_once(between)).unwrap_or((text, text));
        let (Ok(first), Ok(last)) = (first.trim().parse::<u64>(), last.trim().parse::<u64>()) else {
            return Err("write the first seed and the last as whole numbers, such as 1..10".into());
        };
        match last.checked_sub(first) {
            None => Err(format!("the first seed must not be above the last; write {last}..{first}")),
            Some(MOST_SEEDS..) => Err(format!("a trial takes at most {MOST_SEEDS} seeds")),
            Some(_) => Ok(Self(first..=last)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_includes_both_ends_and_a_wrong_one_names_its_fault() {
        for text in ["2..4", "2..=4", "2-4", " 2 .. 4 "] {
            assert_eq!(text.parse::<SeedRange>().unwrap().texts().collect::<Vec<_>>(), ["2", "3", "4"]);
        }
        assert_eq!("7".parse(), Ok(SeedRange(7..=7)));
        for (text, cause) in [("4..2", "write 2..4"), ("0..1000", "at most 1000"), ("a..b", "whole"), ("1..", "whole")]
        {
            assert!(text.parse::<SeedRange>().unwrap_err().contains(cause), "{text}");
        }
    }
}
