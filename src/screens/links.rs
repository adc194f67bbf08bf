//! Makes and opens the links that have a code after their `#`.

use std::fmt::Display;

use bevy::prelude::*;

use super::packs::receiving::ReceiveLevel;
use crate::{
    code::Code,
    matches::{RaceChallenge, StartMatch, runs::StartRun},
    platform::page,
    records::{Contest, Replay},
    rush::RunCode,
    settings::Settings,
    setup::{Challenge, MatchOptions},
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
    app.add_observer(|_: On<StartMatch>, mut toasts: ResMut<Toasts>| toasts.withdraw_refusal());
}

/// Starts what the code in this text stands for.
#[derive(Event)]
pub struct OpenLink(pub String);

/// Returns the link that opens `code`. Where the game has no address, as on the desktop, it returns only the code.
pub fn link_to(code: &impl Display) -> String {
    page::address_of_the_game().map_or_else(|| code.to_string(), |address| format!("{address}#{code}"))
}

/// Replaces the round's code in `text` with a link, if the game has an address. A short run goes into the link as well.
pub fn with_link_to_run(text: String, replay: &Replay) -> String {
    let Some(code) = replay.code().filter(|_| page::address_of_the_game().is_some()) else { return text };
    let challenge = replay.as_ghost().and_then(|run| Challenge::new(code.clone(), &run));
    text.replace(&code.to_string(), &challenge.map_or_else(|| link_to(&code), |challenge| link_to(&challenge)))
}

fn open(
    link: On<OpenLink>,
    mut commands: Commands,
    settings: Res<Settings>,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
) {
    match link.0.parse() {
        Ok(Code::Round(code)) => {
            let options =
                MatchOptions { movement: settings.options.as_played().movement, ..MatchOptions::single_round() };
            commands.trigger(StartMatch { contest: Contest::Casual, options: options.starting_with(&code.round) });
        }
        Ok(Code::Run(RunCode { seed, speed })) => commands.trigger(StartRun::Own { seed: Some(seed), speed }),
        Ok(Code::Challenge(challenge)) => commands.trigger(RaceChallenge(*challenge)),
        Ok(Code::Level(level)) => commands.trigger(ReceiveLevel(level)),
        Err(wrong) => toasts.refuse(words.with("link-cannot-be-opened", [("cause", words.wrong_code(wrong).into())])),
    }
}
