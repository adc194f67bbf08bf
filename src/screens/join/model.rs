//! What the player has entered on the way into a room.

use bevy::prelude::{Event, Resource};

use crate::{
    matches::rooms::JoinRoom,
    net::{Address, Link, LinkError, Lost, NearbyRoom},
    room::{Name, Refusal, RoomCode},
    words::Words,
};

#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Join(JoinRoom),
    Paste,
    Leave,
}

#[derive(Resource, Default)]
pub struct JoinForm {
    /// The name as it is typed. It is `None` until the screen has filled in the profile's name.
    pub name: Option<String>,
    pub watches: bool,
    pub link: String,
    /// The server whose room's code is being asked for. While this is `None`, the screen asks for a room.
    pub server: Option<Address>,
    pub code: String,
    /// The room whose link the game was opened by. While there is one, the screen asks only for a name.
    pub invitation: Option<Link>,
    /// The rooms on the local network, or `None` if no search is running.
    pub nearby: Option<Vec<NearbyRoom>>,
    /// The room that the profile was in last, if that was recently.
    pub last_visit: Option<JoinRoom>,
    /// Why the last attempt failed.
    pub problem: Option<String>,
    /// The row of the list of rooms that the keyboard is on.
    pub(super) list_cursor: usize,
    pub(super) keypad_cursor: usize,
}

impl JoinForm {
    /// Goes back to the question for a room. The name and the link are kept.
    pub(super) fn start_over(&mut self) {
        self.server = None;
        self.code.clear();
        self.problem = None;
    }

    /// Keeps the name and the role of an attempt, which may have come from the command line.
    pub(super) fn remember(&mut self, join: &JoinRoom) {
        self.name = Some(join.name.as_str().into());
        self.watches = join.watches;
        self.problem = None;
    }

    /// Shows why the attempt to join `link` failed, on the step at which it can be put right.
    pub fn explain(&mut self, link: Option<Link>, lost: &Lost, words: &Words) {
        if let Some(invitation) = self.invitation.take_if(|_| *lost == Lost::Refused(Refusal::WrongCode)) {
            self.server = Some(invitation.address);
        }
        if !matches!(lost, Lost::Refused(Refusal::WrongCode | Refusal::TooManyWrongCodes | Refusal::NoNewRooms)) {
            self.server = None;
        }
        let may_work_later = !matches!(lost, Lost::Refused(Refusal::WrongCode | Refusal::Removed | Refusal::Closed));
        if let Some(link) = link.filter(|_| self.server.is_none() && may_work_later) {
            self.link = link.to_string();
        }
        self.problem = Some(words.why_lost(lost));
    }

    pub(super) fn ask_for_the_code(&mut self, server: Address) {
        self.start_over();
        self.server = Some(server);
    }

    pub(super) fn joining(&self, address: Address, code: Option<RoomCode>) -> Action {
        let name = Name::new(self.name.as_deref().unwrap_or_default());
        Action::Join(JoinRoom { address, code, name, watches: self.watches })
    }

    /// Acts on the typed link. A whole link joins its room, and an address leads to the question for the code.
    pub(super) fn submit_link(&mut self, words: &Words) -> Option<Action> {
        let text = link_within(&self.link);
        let has_no_path = !text.rsplit("://").next().unwrap_or(text).contains('/') || text.ends_with('/');
        match (text.parse::<Link>(), text.parse::<Address>()) {
            (Ok(link), _) => return Some(self.joining(link.address, Some(link.code))),
            _ if text.parse::<RoomCode>().is_ok() && !text.chars().all(char::is_lowercase) => {
                self.problem = Some(words.get("link-only-a-code"));
            }
            (Err(_), Ok(address)) if has_no_path => self.ask_for_the_code(address),
            (Err(LinkError::Syntax), Err(error)) | (Err(error), _) => self.problem = Some(words.wrong_link(error)),
        }
        None
    }

    pub(super) fn submit_code(&mut self, words: &Words) -> Option<Action> {
        let Ok(code) = self.code.parse() else {
            self.problem = Some(words.wrong_link(LinkError::Code));
            return None;
        };
        Some(self.joining(self.server.clone()?, Some(code)))
    }
}

/// Returns the link in a friend's message, or else the whole text.
pub(super) fn link_within(text: &str) -> &str {
    let mut words = text.split_whitespace().map(|word| word.trim_matches(|letter: char| !letter.is_alphanumeric()));
    words.find(|word| word.contains("://") && word.parse::<Link>().is_ok()).unwrap_or(text.trim())
}
