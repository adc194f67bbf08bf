//! The text that the player reads, from the Fluent files in `assets/locales`.

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::setup::Unplayable;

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
            Unplayable::TooSmallForChase(_) => "too-small-for-chase",
        })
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
