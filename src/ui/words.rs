//! The text that the player reads, from the Fluent files in `assets/locales`.

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::{
    game::Winner,
    profile::{
        Contest, Notice,
        standings::{Daily, Medal},
    },
    setup::{Mode, RobotKind, Unplayable},
};

const ENGLISH: &str = include_str!("../../assets/locales/en.ftl");

#[derive(Resource)]
pub struct Words(FluentBundle<FluentResource>);

impl Default for Words {
    fn default() -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a valid language tag")]);
        // egui would draw the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(ENGLISH.into()).expect("the embedded text is tested"));
        Self(bundle)
    }
}

impl Words {
    pub fn get(&self, id: &str) -> String {
        self.with(id, [])
    }

    pub fn why_unplayable(&self, cause: &Unplayable) -> String {
        self.get(match cause {
            Unplayable::NoRoute(_) => "no-route",
            Unplayable::NothingToWalk(_) => "nothing-to-walk",
            Unplayable::TooLarge(_) => "too-large",
            Unplayable::TooSmallForMode(_) => "too-small-for-mode",
            Unplayable::NoRobotStart => "no-robot-start",
            Unplayable::TooSmallForChase(_) => "too-small-for-chase",
        })
    }

    pub fn notice(&self, notice: &Notice) -> String {
        let (id, detail) = match notice {
            Notice::MovedAside(path) => ("notice-moved-aside", path.display().to_string()),
            Notice::Newer(path) => ("notice-newer", path.display().to_string()),
            Notice::CannotSave(cause) => ("notice-cannot-save", cause.clone()),
            Notice::BadSetting(key) => ("notice-bad-setting", key.clone()),
        };
        self.with(id, [("detail", detail.into())])
    }

    /// The line to pass round. `None` until the Daily has been played.
    pub fn daily_line(&self, daily: &Daily) -> Option<String> {
        let verdict = daily.first_attempt.as_ref()?.verdict;
        let time = verdict
            .finish
            .filter(|_| verdict.conduct.is_fair())
            .map_or_else(|| self.get("no-score"), |time| time.to_string());
        let result = self.result(verdict.outcome.winner);
        Some(self.with(
            "daily-line",
            [
                ("date", daily.date.to_string().into()),
                ("time", time.into()),
                ("result", result.into()),
                ("streak", daily.streak.into()),
            ],
        ))
    }

    pub(super) fn result(&self, winner: Winner) -> String {
        self.get(match winner {
            Winner::Player => "won",
            Winner::Robot => "lost",
            Winner::Draw => "drew",
        })
    }

    pub(super) fn mode(&self, mode: Mode, contest: Contest) -> String {
        self.get(match (contest, mode) {
            (Contest::Ladder, _) => "ladder",
            (Contest::Daily(_), _) => "daily",
            (Contest::Casual, Mode::Race) => "mode-race",
            (Contest::Casual, Mode::Duel) => "mode-duel",
            (Contest::Casual, Mode::Chase) => "mode-chase",
        })
    }

    /// `None` is the monsters.
    pub(super) fn rival(&self, robot: Option<RobotKind>) -> String {
        self.get(match robot {
            Some(RobotKind::Oracle) => "rival-oracle",
            Some(RobotKind::Explorer) => "rival-explorer",
            None => "rival-monsters",
        })
    }

    pub(super) fn medal(&self, medal: Medal) -> String {
        self.get(["medal-bronze", "medal-silver", "medal-gold", "medal-platinum"][medal as usize])
    }

    pub fn with<const N: usize>(&self, id: &str, values: [(&str, FluentValue); N]) -> String {
        let values = FluentArgs::from_iter(values);
        let mut errors = Vec::new();
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|pattern| self.0.format_pattern(pattern, Some(&values), &mut errors).into_owned());
        if cfg!(test) {
            assert!(text.is_some() && errors.is_empty(), "message {id} is missing or wrong: {errors:?}");
        }
        text.unwrap_or_else(|| id.into())
    }
}
