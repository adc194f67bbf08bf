//! How the name of a profile or a guest is shown, and when two names are the same.

use unicode_normalization::UnicodeNormalization;

/// A name is stored whole, and shown up to this length.
const MOST_CHARACTERS: usize = 18;

/// The name that is shown for a profile without one, in each language. A test compares these with the translations.
pub const UNNAMED_PROFILE: [&str; 2] = ["Player 1", "玩家 1"];

/// Returns a name of any text as one short line.
pub fn shown_name(name: &str) -> String {
    let line = on_one_line(name);
    match line.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

/// Whether `typed` matches a profile's `stored` name, or the form in which that name is shown. Letter case and spacing
/// are ignored.
pub fn is_name_of_profile(typed: &str, stored: &str) -> bool {
    let shown = shown_name(stored);
    let is_typed = |name: &str| normalize_for_comparison(name) == normalize_for_comparison(typed);
    is_typed(stored) || is_typed(&shown) || shown.is_empty() && UNNAMED_PROFILE.into_iter().any(is_typed)
}

fn on_one_line(name: &str) -> String {
    let words = name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// Normalizes Unicode, spacing and letter case. Converting to upper case first makes "Straße" and "STRASSE" equal.
fn normalize_for_comparison(name: &str) -> String {
    on_one_line(&name.nfkc().collect::<String>()).to_uppercase().to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_becomes_one_short_line() {
        assert_eq!(shown_name("  Ann\n\tLee\u{7}"), "Ann Lee");
        assert_eq!(shown_name(&"迷".repeat(99)), "迷".repeat(18) + "…");
    }

    #[test]
    fn a_profile_is_found_by_the_name_that_is_shown_in_any_letter_case() {
        let long = "Alexandrina Victoria";
        let same = [
            ("player 1", ""),
            ("玩家 1", ""),
            (" ANN  lee", "Ann\tLee"),
            ("STRASSE", "Straße"),
            ("zoe\u{308}", "ZOË"),
            ("Alexandrina Victor...", long),
        ];
        for (typed, stored) in same {
            assert!(is_name_of_profile(typed, stored), "{typed:?} is {stored:?}");
        }
        for (typed, stored) in [("Player 1", "Ann"), ("Player 2", ""), ("Zoe", "Zoë"), ("Alexandrina Victory", long)] {
            assert!(!is_name_of_profile(typed, stored), "{typed:?} is not {stored:?}");
        }
    }
}
