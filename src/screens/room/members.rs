//! The cards of a room's members.

use super::{
    model::{RoomModel, RoomUi, Sheet},
    options, parts,
};
use crate::{
    room::{Member, Role, RoomSeat},
    view::{Face, Rgb},
    widgets::{Page, fonts::TextStyle, layout::Flex, nav::NavKey},
};

/// The cards are smaller if large ones would take more rows than this.
const MOST_LARGE_ROWS: usize = 3;

/// Adds the cards. For the host they are one focus stop, so that the stops after them do not shift as people join, and
/// pressing one opens its member's sheet.
pub fn show(page: &mut Page, model: &RoomModel, ui: &mut RoomUi) {
    let mut members: Vec<&Member> = model.state.members.iter().collect();
    members.sort_by_key(|member| (member.seat == RoomSeat::ROBOT, member.role == Role::Watcher));
    let room = page.window.width() * if page.window.width() < 940.0 { 0.88 } else { 0.62 };
    let columns_of = |width: f32| ((room / width) as usize).max(1);
    let is_crowded = members.len() > MOST_LARGE_ROWS * columns_of(190.0);
    let columns = columns_of(if is_crowded { 136.0 } else { 190.0 });
    // The host's options take some of the height.
    let height_for_cards = if model.is_host() && !model.state.in_match { 262.0 } else { 390.0 };
    let small_height = (height_for_cards / members.len().div_ceil(columns) as f32 - 3.0).clamp(34.0, 52.0);
    let stop = model.is_host().then(|| page.nav.add_stop());
    let mut pressed = None;
    if let Some(stop) = stop {
        ui.member_cursor = page.nav.move_in_grid(stop, ui.member_cursor, members.len(), columns);
        pressed = members.get(ui.member_cursor).filter(|_| page.nav.take_at(stop, &[NavKey::Accept, NavKey::Space]));
    }
    page.container(Flex::grid(columns, if is_crowded { 3.0 } else { 6.0 }), |page| {
        for (index, member) in members.iter().enumerate() {
            let flex = Flex::row(if is_crowded { 4.0 } else { 8.0 })
                .min_width(0.0)
                .padding(if is_crowded { 6.0 } else { 10.0 }, 0.0);
            page.container(flex.height(if is_crowded { small_height } else { 70.0 }), |page| {
                let response = stop.map(|_| page.clickable(page.area(), &page.words.member(member)));
                let is_hovered = response.as_ref().is_some_and(|response| response.hovered());
                page.fill(page.area(), 10.0, if is_hovered { page.theme.selected } else { page.theme.raised });
                if model.is_own(member) {
                    page.outline(page.area().shrink(1.0), 10.0, page.theme.dim);
                }
                if let Some(stop) = stop.filter(|_| index == ui.member_cursor) {
                    page.focus_ring(stop, page.area().shrink(2.0));
                }
                pressed = response.is_some_and(|response| response.clicked()).then_some(member).or(pressed);
                card(page, model, member, is_crowded);
            });
        }
    });
    if model.is_host() && !is_crowded {
        let rule = page.words.get(options::rule_of(model.state.options.contest));
        let hint = page.words.get("room-members-hint");
        let hint = if model.state.in_match { hint } else { format!("{hint}\n{rule}") };
        page.label_in(Flex::item().at_bottom(), &hint, TextStyle::SMALL.centred(), page.theme.dim);
    }
    ui.sheet = pressed.map(|member| Sheet::Member(member.seat, member.handicap)).or(ui.sheet);
}

fn card(page: &mut Page, model: &RoomModel, member: &Member, is_small: bool) {
    let theme = page.theme;
    let words = page.words;
    let face = if member.ready { Face::Glad } else { Face::Calm };
    page.icon_with_face(if is_small { 28.0 } else { 48.0 }, parts::figure_of(member), face);
    page.container(Flex::column(0.0).share(1.0), |page| {
        let (status, ink) = status(page, model, member);
        let has_a_handicap = !member.handicap.is_none();
        if is_small {
            // A small card has one line for both, and anything that stands out matters more than a handicap.
            let line = if has_a_handicap && ink == theme.dim { words.get("room-has-a-handicap") } else { status };
            page.label(&words.member(member), TextStyle::bold(13.0).one_line(), theme.text);
            return page.label(&line, TextStyle::TINY.one_line(), ink);
        }
        page.label(&parts::name_of(member, model, words), TextStyle::bold(16.0).one_line(), theme.text);
        page.label(&status, TextStyle::plain(13.0).one_line(), ink);
        if has_a_handicap {
            page.label(
                &words.handicap(member.handicap.head_start, member.handicap.top_speed),
                TextStyle::TINY,
                theme.accent,
            );
        }
    });
}

/// Returns what a member's card says about them, and in which colour.
fn status(page: &Page, model: &RoomModel, member: &Member) -> (String, Rgb) {
    let theme = page.theme;
    let words = page.words;
    if let Some(reaction) = model.visit.reaction_of(member.seat) {
        return (words.reaction(reaction), theme.accent);
    }
    let (id, ink) = match member.role {
        _ if !member.connected => ("room-is-away", theme.accent),
        _ if model.state.host == Some(member.seat) => ("room-is-host", theme.dim),
        Role::Watcher => ("room-is-watching", theme.dim),
        _ if model.state.in_match && model.is_too_late(member) => ("room-is-watching", theme.dim),
        _ if model.state.in_match && member.out => ("room-is-out", theme.dim),
        Role::Robot { speed, .. } => return (words.speed(speed), theme.dim),
        Role::Person { .. } if member.ready => ("room-is-ready", theme.route),
        Role::Person { .. } => ("room-not-ready", theme.dim),
    };
    (words.get(id), ink)
}
