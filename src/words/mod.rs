//! The text that the player reads, from the Fluent files in `assets/locales`.

mod amounts;
mod codes;
mod faults;
mod guests;
mod levels;
mod rooms;
mod rush;
mod toasts;
mod voices;

pub use amounts::SPEED_NAMES;
use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
pub use toasts::Toasts;
pub use voices::{Line, Occasion};

use crate::{
    formats::{self, Message},
    maze::{Cell, Flaw, TerrainKind},
    records::{Goal, OwnResult, STARS_A_LEVEL, standings::Medal},
    setup::{CampaignLevel, Difficulty, Mode, Opponent, Phrase, RobotKind, Unplayable, WorldName},
    storage::Notice,
};

pub const ENGLISH: &[&str] = &[
    include_str!("../../assets/locales/en.ftl"),
    formats::ENGLISH_MESSAGES,
    include_str!("../../assets/locales/rush/en.ftl"),
    include_str!("../../assets/locales/rooms/en.ftl"),
    include_str!("../../assets/locales/workshop/en.ftl"),
];

pub const CHINESE: &[&str] = &[
    include_str!("../../assets/locales/zh-CN.ftl"),
    include_str!("../../assets/locales/files/zh-CN.ftl"),
    include_str!("../../assets/locales/rush/zh-CN.ftl"),
    include_str!("../../assets/locales/rooms/zh-CN.ftl"),
    include_str!("../../assets/locales/workshop/zh-CN.ftl"),
];

/// The game's messages in the current language.
#[derive(Resource)]
pub struct Words {
    messages: FluentBundle<FluentResource>,
    /// Whether the text is for a child, who is shown times in whole seconds and speeds by name.
    pub are_for_a_child: bool,
}

impl Default for Words {
    fn default() -> Self {
        Self::from_sources("en", ENGLISH)
    }
}

impl Words {
    pub fn chinese() -> Self {
        Self::from_sources("zh-CN", CHINESE)
    }

    fn from_sources(language: &str, sources: &[&str]) -> Self {
        Self { messages: formats::message_bundle(language, sources), are_for_a_child: false }
    }

    /// Switches to the language of `other`, and keeps `are_for_a_child`.
    pub fn take_language_of(&mut self, other: Self) {
        self.messages = other.messages;
    }

    /// Returns the message `id`, which must have no variables.
    pub fn get(&self, id: &str) -> String {
        self.with(id, [])
    }

    fn has(&self, id: &str) -> bool {
        self.messages.has_message(id)
    }

    /// Returns a level's name or help text, in the current language if the level has that translation.
    pub fn phrase(&self, phrase: &Phrase) -> String {
        let is_chinese = self.messages.locales[0].language == "zh";
        phrase.chinese.as_ref().filter(|_| is_chinese).unwrap_or(&phrase.text).clone()
    }

    pub fn level(&self, level: &CampaignLevel) -> String {
        level.level.name.as_ref().map_or(level.name.as_str().into(), |name| self.phrase(name))
    }

    /// Returns a message of a world. `part` is `name`, `blurb`, `rival`, or one of the rival's lines.
    pub fn of_world(&self, world: WorldName, part: &str) -> String {
        self.get(&format!("{world}-{part}"))
    }

    /// Returns one of the lines of a world's rival, in quotation marks.
    pub fn quote(&self, world: WorldName, line: &str) -> String {
        format!("“{}”", self.of_world(world, line))
    }

    pub fn difficulty(&self, difficulty: Difficulty) -> String {
        self.get(["pace-gentle", "pace-normal", "pace-fierce"][difficulty as usize])
    }

    /// Formats a number of stars out of all in the campaign, such as `12 / 144`.
    pub fn stars_of_all(&self, stars: usize) -> String {
        format!("{stars} / {}", STARS_A_LEVEL * CampaignLevel::all().len())
    }

    pub fn goal(&self, goal: Goal, world: WorldName) -> String {
        match goal {
            Goal::BeatTheRival(_) => self.with("goal-beat", [("rival", self.of_world(world, "rival").into())]),
            Goal::FinishWithin(time) => {
                let seconds = time.seconds();
                let shown = if self.are_for_a_child { seconds.floor().to_string() } else { format!("{seconds:.1}") };
                self.with("goal-within", [("seconds", shown.into())])
            }
            Goal::WasteNoMove(_) => self.get("goal-no-waste"),
            Goal::SetTheTime => self.get("goal-set-the-time"),
            Goal::Escape => self.get("goal-escape"),
            Goal::KeepEveryLife => self.get("goal-every-life"),
        }
    }

    pub fn terrain(&self, kind: TerrainKind) -> String {
        self.get(&format!("terrain-{}", kind.name()))
    }

    /// Explains how a kind of terrain works.
    pub fn rule_of(&self, kind: TerrainKind) -> String {
        self.get(&format!("terrain-{}-rule", kind.name()))
    }

    pub fn why_unplayable(&self, cause: &Unplayable) -> String {
        self.get(match cause {
            Unplayable::NoRoute(_) => "no-route",
            Unplayable::NothingToWalk(_) => "nothing-to-walk",
            Unplayable::TooLarge(_) => "too-large",
            Unplayable::TooSmallForMode(_) => "too-small-for-mode",
            Unplayable::ChaseOnTerrain => "chase-on-terrain",
            Unplayable::RobotOnTerrain => "robot-on-terrain",
            Unplayable::ProgramInCompany => "program-in-company",
            &Unplayable::Flawed(cell, flaw) => return self.flaw(cell, flaw),
            Unplayable::Seating => "wrong-seats",
            Unplayable::TooFewStarts => "too-few-starts",
            Unplayable::NoRobotStart => "no-robot-start",
            Unplayable::TooSmallForChase(_) => "too-small-for-chase",
        })
    }

    pub fn flaw(&self, cell: Cell, flaw: Flaw) -> String {
        let id = match flaw {
            Flaw::LonePortal(_) => "flaw-lone-portal",
            Flaw::CrowdedPortal(_) => "flaw-crowded-portal",
            Flaw::KeylessDoor(_) => "flaw-keyless-door",
            Flaw::WalledBridge => "flaw-walled-bridge",
            Flaw::BarredBridge => "flaw-barred-bridge",
        };
        self.with(id, [("cell", cell.to_string().into())])
    }

    pub fn notice(&self, notice: &Notice) -> String {
        let (id, detail) = match notice {
            Notice::MovedAside(path) => ("notice-moved-aside", path.display().to_string()),
            Notice::Newer(path) => ("notice-newer", path.display().to_string()),
            Notice::NotCounted(path) => ("notice-not-counted", path.display().to_string()),
            Notice::CannotSave(cause) => ("notice-cannot-save", self.about_file(cause)),
            Notice::SavingAgain => return self.get("notice-saving-again"),
            Notice::CannotLock(cause) => ("notice-cannot-lock", self.about_file(cause)),
            Notice::NameTaken(_) => return self.get("name-is-taken"),
            Notice::UnreadablePack(cause) => ("notice-unreadable-pack", self.about_file(cause)),
            Notice::BadSetting(key) => ("notice-bad-setting", key.clone()),
        };
        self.with(id, [("detail", detail.into())])
    }

    pub fn result(&self, result: OwnResult) -> String {
        self.get(match result {
            OwnResult::Won => "won",
            OwnResult::Lost => "lost",
            OwnResult::Drew => "drew",
            OwnResult::GaveUp => "gave-up",
        })
    }

    pub fn mode(&self, mode: Mode) -> String {
        self.get(mode.terms().message)
    }

    pub fn rival(&self, rival: Opponent) -> String {
        self.get(match rival {
            Opponent::Robot(RobotKind::Oracle) => "rival-oracle",
            Opponent::Robot(RobotKind::Explorer) => "rival-explorer",
            Opponent::Robot(RobotKind::Learner) => "rival-learner",
            Opponent::Robot(RobotKind::Program) => "rival-program",
            Opponent::Monsters => "rival-monsters",
            Opponent::Ghost => "rival-ghost",
        })
    }

    pub fn medal(&self, medal: Medal) -> String {
        self.get(["medal-bronze", "medal-silver", "medal-gold", "medal-platinum"][medal as usize])
    }

    /// Translates an error or a note about a file. Command-line flags in it are replaced with the names of the window's
    /// controls.
    pub fn about_file(&self, message: &Message) -> String {
        let values = message.values(|phrase| self.about_file(phrase));
        let controls = [("--wall", "wall-characters"), ("--invert", "swap-walls"), ("--pixels", "pixel-a-block")];
        let name_control = |text: String, (flag, label)| text.replace(flag, &format!("“{}”", self.get(label)));
        controls.into_iter().fold(self.format(message.id, values), name_control)
    }

    /// Returns the message `id`, with its variables set to `values`.
    pub fn with<const N: usize>(&self, id: &str, values: [(&str, FluentValue); N]) -> String {
        self.format(id, FluentArgs::from_iter(values))
    }

    /// Formats a message. A missing message is shown as its id, and in tests a missing or faulty one panics.
    fn format(&self, id: &str, values: FluentArgs) -> String {
        let mut errors = Vec::new();
        let pattern = self.messages.get_message(id).and_then(|message| message.value());
        let text =
            pattern.map(|pattern| self.messages.format_pattern(pattern, Some(&values), &mut errors).into_owned());
        if cfg!(test) {
            assert!(text.is_some() && errors.is_empty(), "message {id} is missing or wrong: {errors:?}");
        }
        text.unwrap_or_else(|| id.into())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Returns each message's id, with the variables that it uses.
    fn variables_by_message(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
        let mut id = "";
        for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            id = line.split_once(" =").filter(|_| line.starts_with(char::is_alphabetic)).map_or(id, |(id, _)| id);
            messages.entry(id).or_default().extend(line.split('$').skip(1).filter_map(|rest| rest.split(' ').next()));
        }
        messages
    }

    #[test]
    fn both_languages_have_every_message_with_the_same_variables() {
        let chinese = Words::chinese();
        let english = Words::default();
        assert_eq!(ENGLISH.len(), CHINESE.len());
        for (english_source, chinese_source) in ENGLISH.iter().zip(CHINESE) {
            assert_eq!(variables_by_message(english_source), variables_by_message(chinese_source));
            assert!(variables_by_message(english_source).keys().all(|id| chinese.has(id) && english.has(id)));
        }
    }

    #[test]
    fn an_english_count_chooses_between_singular_and_plural() {
        let nouns = ["moves", "steps", "stars", "rounds", "races", "keys", "lives", "days", "marks", "entries"];
        let counts_a_noun = |line: &&str| nouns.iter().any(|noun| line.contains(&format!("}} {noun}")));
        // A program is lost only after thousands of moves, and the ending is seen with dozens of stars.
        let is_always_many = |line: &&str| line.starts_with("fault-lost") || line.contains("{ $stars } stars");
        let english = ENGLISH.concat();
        let counts = english.lines().map(str::trim).filter(counts_a_noun).filter(|line| !is_always_many(line));
        let without_a_choice: Vec<&str> = counts.filter(|line| !line.starts_with("*[other]")).collect();
        assert_eq!(without_a_choice, [""; 0]);

        let one = |id| Words::default().with(id, [("count", 1.0_f32.into())]);
        assert_eq!([one("steps-a-second"), one("route-of")], ["1 step/s", "shortest route: 1 move"]);
    }

    #[test]
    fn no_message_names_a_thing_by_its_colour() {
        let colours = ["red", "green", "blue", "teal", "yellow", "orange", "pink", "purple", "violet"];
        let english = ENGLISH.concat().to_lowercase();
        let named: Vec<&str> =
            english.split(|c: char| !c.is_alphabetic()).filter(|word| colours.contains(word)).collect();
        assert_eq!(named, [""; 0]);
        assert_eq!(CHINESE.concat().matches(['红', '绿', '蓝', '青', '黄', '橙', '紫']).collect::<String>(), "");
    }

    #[test]
    fn an_error_about_a_file_is_translated_whole_and_names_controls_for_flags() {
        let error = formats::read(b"#####\n#S G#\n##?##\n#   #\n#####").unwrap_err().message();
        let chinese = Words::chinese().about_file(&error);
        assert!(chinese.starts_with("第 3 行第 3 列：无法判断 '?'"), "{chinese}");
        assert!(!chinese.contains(|c: char| c.is_ascii_alphabetic()), "{chinese}");
        assert!(Words::default().about_file(&error).contains("“Wall characters” names the walls"));
    }
}
