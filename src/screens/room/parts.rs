//! The parts that a room's lobby, its round and its standings share.

use super::model::{Action, RoomModel};
use crate::{
    matches::rooms::ConnectionStatus,
    room::{HostCommand, Member, Reaction, Role, ToServer},
    view::Figure,
    widgets::{
        Emphasis, Page,
        fonts::TextStyle,
        layout::{Element, Flex},
        nav::NavKey,
    },
    words::Words,
};

pub fn figure_of(member: &Member) -> Figure {
    Figure::in_room(member.seat, member.role)
}

/// Returns a member's name, which says so if it is the player's own.
pub fn name_of(member: &Member, model: &RoomModel, words: &Words) -> String {
    let name = words.member(member);
    if model.is_own(member) { words.with("room-you", [("name", name.into())]) } else { name }
}

/// Returns what is wrong with the connection, if anything.
pub fn trouble(model: &RoomModel, words: &Words) -> Option<String> {
    match model.status {
        ConnectionStatus::Open => None,
        ConnectionStatus::Interrupted => Some(words.get("room-interrupted")),
        ConnectionStatus::Ended(lost) => Some(words.why_lost(lost)),
    }
}

/// Adds a column with the page's margins, and at its top the `title` with a `remark`. Any trouble with the connection
/// takes the place of the remark.
pub fn frame<R>(
    page: &mut Page,
    model: &RoomModel,
    title: &str,
    remark: &str,
    content: impl FnOnce(&mut Page) -> R,
) -> R {
    let theme = page.theme;
    let margin = if page.is_narrow() { 10.0 } else { 32.0 };
    page.container(Flex::column(12.0).grow().padding(margin, 16.0), |page| {
        page.container(Flex::row(16.0).wrap().min_height(48.0), |page| {
            page.label(title, TextStyle::bold(if page.is_narrow() { 26.0 } else { 36.0 }), theme.text);
            page.container(Flex::row(0.0).grow().justify_end(), |page| match trouble(model, page.words) {
                Some(trouble) => page.filled(Flex::row(0.0).padding(14.0, 8.0), 10.0, theme.button, |page| {
                    page.label(&trouble, TextStyle::bold(16.0), theme.on_button);
                }),
                None => page.label(remark, TextStyle::plain(17.0).right(), theme.dim),
            });
        });
        content(page)
    })
}

/// Adds `panels`, and reserves a row for buttons. The row is below the panels, except on a phone, where it would be out of view there.
pub fn panels_and_footer<P>(page: &mut Page, panels: impl FnOnce(&mut Page) -> P) -> (P, Element) {
    let row = Flex::row(10.0).wrap().min_height(50.0);
    let above = page.is_a_phone().then(|| page.reserve(row.clone()));
    let from_panels = page.container(Flex::tiles(16.0).grow(), panels);
    (from_panels, above.unwrap_or_else(|| page.reserve(row)))
}

/// Adds a button for each reaction.
pub fn reactions(page: &mut Page) -> Option<Action> {
    let mut action = None;
    for reaction in Reaction::ALL {
        if page.button(Flex::item().min_width(60.0).height(40.0), &page.words.reaction(reaction), Emphasis::Minor) {
            action = Some(Action::Send(ToServer::React { reaction }));
        }
    }
    action
}

/// Adds a line about who is awaited, and the button that has the focus at first and after each click. Enter presses it
/// from anywhere but another button. It starts the round for the host, and tells the host that a racer is ready.
pub fn status_and_main_button(page: &mut Page, model: &RoomModel) -> Option<Action> {
    let words = page.words;
    let has_racers = model.state.in_match || model.racers().next().is_some();
    let is_ready = model.visit.own_member().is_some_and(|own| own.ready);
    let (label, is_primary, action) = match (model.is_host(), model.state.in_match) {
        (true, true) => ("next-round", true, HostCommand::Start.into()),
        (true, false) if model.visit.is_match_over() => ("rematch", has_racers, HostCommand::Start.into()),
        (true, false) => ("start", has_racers, HostCommand::Start.into()),
        (false, _) if is_ready => ("room-unready", false, Action::Send(ToServer::Ready { ready: false })),
        (false, _) => ("room-ready", true, Action::Send(ToServer::Ready { ready: true })),
    };
    page.label_in(Flex::item().share(70.0), &awaited(model, words), TextStyle::SMALL.right(), page.theme.dim);
    if !model.is_host() && !model.visit.own_member().is_some_and(|own| races_next(own, model)) {
        return None;
    }
    if page.nav.is_first_frame() || page.is_clicked_anywhere() {
        page.nav.move_to(page.nav.next_stop());
    }
    let key = if page.nav.focus() == page.nav.next_stop() { " ↵" } else { "" };
    let emphasis = if is_primary { Emphasis::Primary } else { Emphasis::Normal };
    let is_pressed = page.button(Flex::fixed(190.0, 50.0).at_right(), &(words.get(label) + key), emphasis);
    is_pressed.then_some(action.clone()).or_else(|| page.nav.take(&[NavKey::Accept]).then_some(action))
}

fn races_next(member: &Member, model: &RoomModel) -> bool {
    member.role != Role::Watcher && !(member.out && model.state.in_match)
}

/// Says what the next round is waiting for.
fn awaited(model: &RoomModel, words: &Words) -> String {
    let is_a_person = |member: &Member| matches!(member.role, Role::Person { .. });
    let is_asked = |member: &&Member| is_a_person(member) && races_next(member, model) && !model.is_own(member);
    let people: Vec<&Member> = model.racers().filter(is_asked).collect();
    let ready = people.iter().filter(|person| person.ready).count();
    if model.state.automatic {
        words.get("room-starts-by-itself")
    } else if !model.is_host() {
        words.get("room-waits-for-host")
    } else if model.racers().next().is_none() {
        words.get("room-needs-a-racer")
    } else if people.is_empty() {
        String::new()
    } else {
        words.with("room-ready-count", [("ready", ready.into()), ("racers", people.len().into())])
    }
}
