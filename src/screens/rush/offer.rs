//! The offer between two stages: three cards, of which the player takes one.

use bevy_egui::egui::{Event, Key, vec2};

use crate::{
    input::Shortcut,
    rush::{RushRun, StageNumber, Upgrade, UpgradeKind},
    view::Figure,
    widgets::{Page, fonts::TextStyle, layout::Flex, nav::NavKey},
};

/// Returns the upgrade that the player takes. In a replay, `watched_pick` is shown as selected, and none can be taken.
pub fn show(page: &mut Page, run: &RushRun, selected: &mut usize, watched_pick: Option<Upgrade>) -> Option<Upgrade> {
    let words = page.words;
    let offer = &run.offer;
    if page.nav.is_first_frame() {
        *selected = offer.len() / 2;
    }
    let moved = selected.saturating_add_signed(sideways_presses(page)).min(offer.len().saturating_sub(1));
    *selected = offer.iter().position(|&upgrade| Some(upgrade) == watched_pick).unwrap_or(moved);
    let mut is_taken = page.nav.take(&[NavKey::Accept]);

    let size = vec2(1000.0, (page.window.height() - 130.0).min(520.0));
    page.centred(size, Flex::column(10.0), |page| {
        let won = StageNumber(run.stages_won());
        let facts = [("rival", words.of_world(won.world(), "rival").into()), ("stage", won.0.into())];
        let title = words.with(if won.is_boss() { "rush-offer-after-a-boss" } else { "rush-offer-title" }, facts);
        page.label(&title, TextStyle::bold(if is_compact(page) { 22.0 } else { 32.0 }).centred(), page.theme.text);
        if won.is_boss() && run.attempts.iter().any(|attempt| !attempt.result.is_won()) {
            page.label(&words.get("rush-heart-back"), TextStyle::bold(17.0).centred(), page.theme.accent);
        }
        page.label(&what_is_next(page, run), TextStyle::plain(17.0).centred(), page.theme.dim);
        let (gap, margin) = if is_compact(page) { (12.0, 0.0) } else { (34.0, 22.0) };
        page.container(Flex::tiles(gap).grow().margin(0.0, margin), |page| {
            for (index, &upgrade) in offer.iter().enumerate() {
                let response = card(page, run, upgrade, index == *selected);
                let is_pointed_at = response.hovered() && page.ui.input(|input| input.pointer.is_moving());
                if (is_pointed_at || response.clicked()) && watched_pick.is_none() {
                    *selected = index;
                }
                is_taken |= response.clicked();
            }
        });
        if watched_pick.is_none() && !page.is_touched() {
            let keys = words.with("rush-offer-keys", [("key", page.key_of(Shortcut::Confirm).into())]);
            page.label(&keys, TextStyle::LABEL.centred(), page.theme.dim);
        }
    });
    offer.get(*selected).copied().filter(|_| is_taken && watched_pick.is_none())
}

/// Whether the cards must be small for all three to be read at once.
fn is_compact(page: &Page) -> bool {
    page.is_narrow() || page.is_low()
}

/// Returns by how many cards this frame's keys move the selection. A key that is still held from the race repeats, and
/// must not move it.
fn sideways_presses(page: &Page) -> isize {
    let step = |event: &Event| match *event {
        Event::Key { key, physical_key, pressed: true, repeat: false, .. } => match physical_key.unwrap_or(key) {
            Key::ArrowLeft | Key::ArrowUp | Key::A => -1,
            Key::ArrowRight | Key::ArrowDown | Key::D => 1,
            _ => 0,
        },
        _ => 0,
    };
    page.ui.input(|input| input.events.iter().map(step).sum())
}

/// Says where the run goes next. The first offer instead says what an offer is.
fn what_is_next(page: &Page, run: &RushRun) -> String {
    let words = page.words;
    if run.taken.is_empty() {
        return words.get("rush-help-offer");
    }
    let world = run.stage.world();
    let facts = [
        ("world", words.of_world(world, "name").into()),
        ("rival", words.of_world(world, "rival").into()),
        ("speed", words.rush_speed(run.plan().robot_speed).into()),
    ];
    words.with(if run.stage.is_first_of_its_world() { "rush-next-world" } else { "rush-next-boss" }, facts)
}

fn card(page: &mut Page, run: &RushRun, upgrade: Upgrade, is_selected: bool) -> bevy_egui::egui::Response {
    let theme = page.theme;
    let words = page.words;
    let level = if upgrade.kind() == UpgradeKind::Perk { run.level_of(upgrade) + 1 } else { 1 };
    let (kind, remark) = match upgrade.kind() {
        UpgradeKind::Gadget => {
            let replaced =
                run.gadget().map(|held| words.with("rush-replaces", [("gadget", words.upgrade(held).into())]));
            (words.get("rush-gadget"), replaced)
        }
        UpgradeKind::Perk if level > 1 => (words.with("rush-perk-level", [("level", level.into())]), None),
        UpgradeKind::Perk => (words.get("rush-perk"), None),
        UpgradeKind::Wager => {
            let lasts = words.with("rush-wager-lasts", [("count", RushRun::STAGES_OF_A_WAGER.into())]);
            (words.get("rush-wager"), Some(lasts))
        }
    };
    let figure = Figure::Upgrade(upgrade);
    let fill = if is_selected { theme.raised } else { theme.panel };
    let column =
        if is_compact(page) { Flex::column(2.0).padding(12.0, 10.0) } else { Flex::column(8.0).padding(20.0, 24.0) };
    page.filled(column.share(220.0).align_centre(), 16.0, fill, |page| {
        if is_selected {
            page.outline(page.area().expand(1.0), 17.0, theme.accent);
            page.outline(page.area().expand(2.5), 18.0, theme.accent);
            page.nav.keep_in_view(page.area());
        }
        let side = if is_compact(page) { 36.0 } else { 140.0 };
        let picture = page.place(Flex::fixed(side, side).margin(0.0, side / 10.0));
        page.painter().circle_filled(picture.center(), side / 2.0, fill.mix(figure.colour(theme), 0.16));
        page.figure(picture.center(), 0.7 * side, figure);
        page.label(&kind, TextStyle::bold(13.0), figure.colour(theme).mix(theme.text, 0.25));
        page.label(
            &words.upgrade(upgrade),
            TextStyle::bold(if is_compact(page) { 20.0 } else { 27.0 }).centred().one_line(),
            theme.text,
        );
        page.label(&words.upgrade_sentence(upgrade, level), TextStyle::LABEL.centred(), theme.text);
        page.label(&remark.unwrap_or_default(), TextStyle::SMALL.centred(), theme.dim);
        page.clickable(page.area(), &words.upgrade(upgrade))
    })
}
