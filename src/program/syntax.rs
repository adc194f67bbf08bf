//! Splits the text of a command into words, and joins words back into text, by the quoting rules of a system.

use super::CommandError;

/// A set of quoting rules. Neither set expands variables, wildcards or `~`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Syntax {
    /// The rules of a POSIX shell: single or double quotes group words, and a backslash escapes a character.
    Posix,
    /// The rules of Microsoft's C runtime: only double quotes group words, and a backslash is an ordinary character
    /// unless a double quote follows it.
    Windows,
}

impl Syntax {
    /// The rules of the system that the game was built for.
    pub const NATIVE: Self = if cfg!(windows) { Self::Windows } else { Self::Posix };

    /// Splits `text` into words. Only POSIX refuses an unclosed quote; Windows closes it at the end of the text.
    pub fn split(self, text: &str) -> Result<Vec<String>, CommandError> {
        match self {
            Self::Posix => shlex::split(text).ok_or(CommandError::OpenQuote),
            Self::Windows => Ok(winsplit::split(text)),
        }
    }

    /// Returns text that [`Self::split`] turns back into `words`.
    pub fn join(self, words: &[String]) -> String {
        let quote = match self {
            Self::Posix => quote_for_posix,
            Self::Windows => quote_for_windows,
        };
        let quoted: Vec<String> = words.iter().map(|word| quote(word)).collect();
        quoted.join(" ")
    }
}

fn quote_for_posix(word: &str) -> String {
    let quoter = shlex::Quoter::new().allow_nul(true);
    quoter.quote(word).expect("only a NUL can be refused, and it is allowed").into_owned()
}

fn quote_for_windows(word: &str) -> String {
    if !word.contains([' ', '\t', '\r', '\n', '\0', '"']) {
        return word.to_owned();
    }
    // Backslashes are special only before a double quote, including the closing one. There, each must be doubled.
    let double_trailing_backslashes = |part: &str| {
        let backslashes = &part[part.trim_end_matches('\\').len()..];
        format!("{part}{backslashes}")
    };
    let parts: Vec<String> = word.split('"').map(double_trailing_backslashes).collect();
    format!("\"{}\"", parts.join("\\\""))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn windows_keeps_backslashes_and_groups_only_by_double_quotes() {
        let split = |text| Syntax::Windows.split(text).unwrap();
        assert_eq!(split(r"C:\bots\run.exe"), [r"C:\bots\run.exe"]);
        assert_eq!(split(r#""C:\My Bots\run.exe" \\host\maze.txt"#), [r"C:\My Bots\run.exe", r"\\host\maze.txt"]);
        assert_eq!(split(r"py C:\O'Brien\mouse.py #1 %PATH%"), ["py", r"C:\O'Brien\mouse.py", "#1", "%PATH%"]);
        assert_eq!(split(r#"run \"a "b c"#), ["run", "\"a", "b c"]);
    }

    #[test]
    fn posix_groups_by_either_quote_and_escapes_with_a_backslash() {
        let words = Syntax::Posix.split(r#"my\ bot "a b" '$HOME\x' *;x"#).unwrap();
        assert_eq!(words, ["my bot", "a b", r"$HOME\x", "*;x"]);
        assert_eq!(Syntax::Posix.split("bot 'a"), Err(CommandError::OpenQuote));
    }

    #[test]
    fn only_the_words_that_need_quotes_get_them() {
        let words = [r"C:\Python\python.exe", r"C:\My Bots\"].map(String::from);
        assert_eq!(Syntax::Windows.join(&words), r#"C:\Python\python.exe "C:\My Bots\\""#);
        let words = ["/usr/bin/python3", "/my bots/mouse.py"].map(String::from);
        assert_eq!(Syntax::Posix.join(&words), "/usr/bin/python3 '/my bots/mouse.py'");
    }

    proptest! {
        #[test]
        fn joined_words_split_back_into_the_same_words(
            words in prop::collection::vec(r#"[a迷 \t\n\x00\\"'$#~*^!]{1,8}"#, 0..5),
        ) {
            for syntax in [Syntax::Posix, Syntax::Windows] {
                prop_assert_eq!(&syntax.split(&syntax.join(&words)).unwrap(), &words, "{:?}", syntax);
            }
        }
    }
}
