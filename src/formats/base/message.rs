//! A sentence about a file, as the id of a Fluent message and the values of its variables.
//!
//! The window translates a [`Message`] into the player's language. `Display` gives the English sentence.

use std::{fmt, io, path::Path, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

/// The English messages about files, in Fluent's syntax.
pub(crate) const ENGLISH_MESSAGES: &str = include_str!("../../../assets/locales/files/en.ftl");

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| message_bundle("en", &[ENGLISH_MESSAGES]));

/// Parses the messages of one language from Fluent files that are part of the program.
pub(crate) fn message_bundle(language: &str, sources: &[&str]) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![language.parse().expect("a valid language tag")]);
    // egui and some terminals would draw the marks that isolate right-to-left text.
    bundle.set_use_isolating(false);
    for &source in sources {
        let resource = FluentResource::try_new(source.into()).expect("the embedded text is tested");
        bundle.add_resource_overriding(resource);
    }
    bundle
}

/// A sentence that can be translated: the id of a Fluent message, and the values of its variables.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    pub id: &'static str,
    variables: Vec<Variable>,
}

#[derive(Clone, Debug, PartialEq)]
struct Variable {
    name: &'static str,
    value: Value,
}

#[derive(Clone, Debug, PartialEq)]
enum Value {
    /// The number chooses between singular and plural.
    Count(f64),
    /// The text is the same in every language.
    Text(String),
    /// This part of the sentence is translated too.
    Phrase(Message),
}

impl Message {
    pub fn new(id: &'static str) -> Self {
        Self { id, variables: Vec::new() }
    }

    /// Says why the system could not read or write a file.
    pub fn of_io_error(error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::new("read-io-not-found"),
            io::ErrorKind::PermissionDenied => Self::new("read-io-denied"),
            io::ErrorKind::IsADirectory => Self::new("read-io-folder"),
            io::ErrorKind::StorageFull => Self::new("read-io-full"),
            io::ErrorKind::ReadOnlyFilesystem => Self::new("read-io-read-only"),
            _ => Self::new("read-io-other").text("detail", error),
        }
    }

    /// Puts the path of the file that the message is about in front of it.
    pub fn in_file(self, path: &Path) -> Self {
        Self::new("stored-in-file").text("path", path.display()).phrase("cause", self)
    }

    /// Sets the variable `$count`.
    pub fn count(self, count: f64) -> Self {
        self.with("count", Value::Count(count))
    }

    /// Sets a variable to text that is not translated.
    pub fn text(self, name: &'static str, text: impl fmt::Display) -> Self {
        self.with(name, Value::Text(text.to_string()))
    }

    /// Sets a variable to `character` in quotes, escaped if it is invisible.
    pub fn character(self, name: &'static str, character: char) -> Self {
        self.text(name, format_args!("{character:?}"))
    }

    /// Sets a variable to another message, which is translated too.
    pub fn phrase(self, name: &'static str, phrase: Self) -> Self {
        self.with(name, Value::Phrase(phrase))
    }

    fn with(mut self, name: &'static str, value: Value) -> Self {
        self.variables.push(Variable { name, value });
        self
    }

    /// Returns the variables for Fluent. `translate` gives the text of each variable that is itself a message.
    pub fn values(&self, translate: impl Fn(&Self) -> String) -> FluentArgs<'_> {
        let mut values = FluentArgs::new();
        for variable in &self.variables {
            match &variable.value {
                Value::Count(count) => values.set(variable.name, *count),
                Value::Text(text) => values.set(variable.name, text.as_str()),
                Value::Phrase(phrase) => values.set(variable.name, translate(phrase)),
            }
        }
        values
    }
}

impl From<io::Error> for Message {
    fn from(error: io::Error) -> Self {
        Self::of_io_error(&error)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pattern = ENGLISH.get_message(self.id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "there is no message {}", self.id);
        let Some(pattern) = pattern else { return f.write_str(self.id) };
        let mut errors = Vec::new();
        ENGLISH.write_pattern(f, pattern, Some(&self.values(Self::to_string)), &mut errors)?;
        debug_assert!(errors.is_empty(), "the message {} is wrong: {errors:?}", self.id);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs};

    use super::*;

    fn source_code_in(path: &Path) -> String {
        if path.is_dir() {
            return path.read_dir().unwrap().map(|entry| source_code_in(&entry.unwrap().path())).collect();
        }
        fs::read_to_string(path).unwrap()
    }

    #[test]
    fn the_code_and_the_english_file_have_the_same_message_ids() {
        let is_an_id = |text: &&str| {
            let parts = text.split_once('-');
            parts.is_some_and(|(group, name)| {
                ["read", "note", "sheet", "replay", "stored"].contains(&group) && !name.is_empty()
            })
        };
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let code = ["src/formats", "src/storage"].map(|folder| source_code_in(&root.join(folder))).concat();
        let used: BTreeSet<&str> = code.split('"').filter(is_an_id).collect();
        let defined = ENGLISH_MESSAGES.lines().filter_map(|line| line.split(" = ").next()).filter(is_an_id);
        assert_eq!(used, defined.collect());
    }

    #[test]
    fn a_count_of_one_takes_the_singular() {
        let row_of = |count| Message::new("read-ragged-row").count(count).text("expected", "{ $count }").to_string();
        assert_eq!(row_of(1.0), "this row has 1 entry, and the first has { $count }");
        assert_eq!(row_of(2.0), "this row has 2 entries, and the first has { $count }");
    }
}
