//! The panel that says how to join a room: its QR code, its address and its code.

use super::model::{Action, RoomModel, RoomUi};
use crate::{
    net::Link,
    room::HostCommand,
    widgets::{Emphasis, Page, QrPicture, fonts::TextStyle, layout::Flex},
};

pub fn show(page: &mut Page, model: &RoomModel, ui: &mut RoomUi) -> Option<Action> {
    let theme = page.theme;
    let words = page.words;
    let link = model.links.first()?;
    match model.state.locked {
        true => page.label(&words.get("room-is-locked"), TextStyle::bold(15.0).centred(), theme.accent),
        false => page.note("room-how-to-join", TextStyle::plain(15.0).centred()),
    }
    ui.qr_code.take_if(|(shown, _)| shown != link);
    let (_, picture) = ui.qr_code.get_or_insert_with(|| (link.clone(), QrPicture::of(&link.to_string())));
    let room = page.place(Flex::picture(130.0).margin(0.0, 4.0));
    picture.iter().for_each(|picture| page.qr_code(room, picture));
    page.label(&link.address.as_typed(), TextStyle::bold(24.0).centred().one_line(), theme.text);
    page.label(&link.code.spaced(), TextStyle::bold(48.0).centred().one_line(), theme.accent);
    other_addresses(page, &model.links);

    let lock = HostCommand::Lock { locked: !model.state.locked }.into();
    let lock_label = if model.state.locked { "room-unlock" } else { "room-lock" };
    let copy = Action::Copy(link.clone());
    let buttons = [("room-copy-link", Emphasis::Normal, &copy), (lock_label, Emphasis::Normal, &lock)];
    page.buttons(Flex::item().height(42.0).margin(0.0, 4.0), &buttons[..1 + usize::from(model.is_host())]).cloned()
}

/// Lists the addresses after the first, apart from the one that only this machine can reach.
fn other_addresses(page: &mut Page, links: &[Link]) {
    let reachable: Vec<_> = links.iter().map(|link| &link.address).filter(|address| !address.is_loopback()).collect();
    match reachable.split_first() {
        None => page.note("room-only-here", TextStyle::SMALL.centred()),
        Some((_, [])) => {}
        Some((_, others)) => {
            page.note("room-other-addresses", TextStyle::TINY.centred());
            for address in others {
                page.label(&address.as_typed(), TextStyle::SMALL.centred().one_line(), page.theme.text);
            }
        }
    }
}
