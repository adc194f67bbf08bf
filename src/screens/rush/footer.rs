//! The room for a stage's maze, and below it the gadget, one line of news or help, and the upgrades.

use bevy_egui::egui::vec2;

use super::{
    RushRequest,
    model::StageHud,
    placard::{self, new_terrain},
};
use crate::{
    game::StageNews,
    input::Shortcut,
    rush::{RushRun, StageNumber, Upgrade},
    setup::Ticks,
    view::{self, Figure, Turn},
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex},
};

/// How long after Go the line still explains what is new in a stage.
const HELP_LASTS: Ticks = Ticks::from_millis(7000);

/// The state of the controls below a replay.
#[derive(Clone, Copy)]
pub struct ReplayControls {
    /// The index of the attempt that is shown, counted from 0.
    pub attempt: usize,
    pub speed: f32,
}

/// Returns the room for the maze, and the request of the control that was used.
pub fn show(
    page: &mut Page,
    run: &RushRun,
    hud: &StageHud,
    replay: Option<ReplayControls>,
) -> (view::Stage, Option<RushRequest>) {
    if replay.is_none() {
        page.nav.ignore_keys();
    }
    let window = page.window.size();
    let (halves, robots_half) = match Turn::of_a_wide_maze((window.x, window.y).into()) {
        Turn::Upright => (Flex::row(0.0), Flex::column(0.0).width_fraction(0.48)),
        Turn::Quarter => (Flex::column(0.0), Flex::column(0.0).min_height(0.35 * window.y)),
    };
    let room = page.container(halves.grow().justify_end(), |page| {
        page.container(robots_half.align_centre().justify_centre(), |page| placard::show(page, run, hud));
        page.area()
    });
    let (text, stands_out) = if replay.is_some() { (page.words.get("replay"), true) } else { line(page, run, hud) };
    let ink = if stands_out { page.theme.accent } else { page.theme.dim };
    let style = if stands_out { TextStyle::bold(16.0) } else { TextStyle::SMALL };
    // The heights are fixed, because the maze would be fitted anew whenever they changed.
    let write_line = |page: &mut Page, flex: Flex| page.label_in(flex, &text, style.centred().one_line(), ink);
    if page.is_narrow() {
        write_line(page, Flex::item().height(44.0).margin(8.0, 0.0));
    }
    let request = page.container(Flex::row(12.0).height(68.0).padding(18.0, 0.0), |page| {
        let uses_gadget = page.container(Flex::row(0.0).width(if page.is_narrow() { 190.0 } else { 250.0 }), |page| {
            run.gadget()
                .filter(|_| hud.plan.loadout.gadget.is_some())
                .is_some_and(|gadget| gadget_panel(page, gadget, hud))
        });
        if !page.is_narrow() {
            write_line(page, Flex::item().share(1.0).height(44.0));
        }
        let from_the_right = page.container(Flex::row(6.0).justify_end().at_right(), |page| match replay {
            Some(controls) => replay_controls(page, controls),
            None => upgrades_and_pause(page, run),
        });
        from_the_right.or(uses_gadget.then_some(RushRequest::UseGadget))
    });
    (page.stage(room, room.shrink2(vec2(18.0, 12.0))), request)
}

/// Adds the gadget with its key and its charge. Returns whether it was clicked.
fn gadget_panel(page: &mut Page, gadget: Upgrade, hud: &StageHud) -> bool {
    let theme = page.theme;
    let name = page.words.upgrade(gadget);
    page.filled(Flex::row(8.0).share(1.0).height(54.0).padding(8.0, 0.0), 12.0, theme.raised, |page| {
        if hud.is_charged() {
            page.outline(page.area(), 12.0, theme.accent);
        }
        page.icon(34.0, Figure::Upgrade(gadget));
        page.container(Flex::column(1.0).share(1.0), |page| {
            page.label(&name, TextStyle::bold(17.0).one_line(), theme.text);
            let (style, ink) =
                if hud.is_charged() { (TextStyle::CHOICE, theme.accent) } else { (TextStyle::SMALL, theme.dim) };
            page.label(&page.key_of(Shortcut::Gadget), style.one_line(), ink);
        });
        page.container(Flex::row(0.0), |page| {
            for number in 0..hud.plan.loadout.sparks_per_charge {
                page.icon(
                    if page.is_narrow() { 16.0 } else { 25.0 },
                    Figure::Spark { is_lit: number < hud.haul.charge },
                );
            }
        });
        page.clickable(page.area(), &name).clicked()
    })
}

/// Adds the icons of the wagers, with the stages that are left of each, and of the newest perks. Then adds the button
/// for the pause, which lists them all.
fn upgrades_and_pause(page: &mut Page, run: &RushRun) -> Option<RushRequest> {
    let room_for = ((page.window.width() - 780.0) / 60.0).clamp(0.0, 8.0) as usize;
    let mut shown: Vec<Upgrade> = run.wagers().map(|(wager, _)| wager).collect();
    for &(taken, _) in run.taken.iter().rev() {
        if run.perks().any(|(perk, _)| perk == taken) && !shown.contains(&taken) {
            shown.push(taken);
        }
    }
    for upgrade in shown.into_iter().take(room_for) {
        page.icon(32.0, Figure::Upgrade(upgrade));
        if let Some((_, stages_left)) = run.wagers().find(|&(wager, _)| wager == upgrade) {
            page.label(&stages_left.to_string(), TextStyle::CHOICE, page.theme.accent);
        }
    }
    let size = Flex::fixed(100.0, 32.0);
    page.shortcut_button(size, &page.words.get("pause"), Shortcut::Back, Emphasis::Minor).then_some(RushRequest::Pause)
}

fn replay_controls(page: &mut Page, ReplayControls { attempt, mut speed }: ReplayControls) -> Option<RushRequest> {
    let button = |page: &mut Page, label: &str, symbol: &str| {
        let label = if page.is_narrow() { symbol.into() } else { page.words.get(label) };
        page.button(Flex::item().min_width(36.0).height(34.0), &label, Emphasis::Minor)
    };
    let earlier = button(page, "rush-previous-stage", "◀").then_some(attempt.saturating_sub(1));
    let speeds = [0.0, 1.0, 4.0].map(|speed| (speed, format!("{speed}×")));
    let has_new_speed =
        page.choices(Flex::item().width(if page.is_narrow() { 90.0 } else { 120.0 }), &speeds, &mut speed);
    let next = button(page, "rush-next-stage", "▶").then_some(attempt + 1);
    let leaves = !page.is_narrow() && button(page, "menu", "");
    let request = next.or(earlier).map(RushRequest::WatchAttempt).or(leaves.then_some(RushRequest::Leave));
    request.or(has_new_speed.then_some(RushRequest::SetReplaySpeed(speed)))
}

/// Returns the line below the maze, and whether it should stand out. Each new thing is explained alone.
fn line(page: &Page, run: &RushRun, hud: &StageHud) -> (String, bool) {
    let words = page.words;
    let stage = hud.plan.stage;
    let world = stage.world();
    let gadget = run.gadget().map(|gadget| gadget.name()).unwrap_or_default();
    let say = |id: &str| {
        let rival = ("rival", words.of_world(world, "rival").into());
        let name = ("gadget", run.gadget().map(|gadget| words.upgrade(gadget)).unwrap_or_default().into());
        let sparks = ("count", hud.plan.loadout.sparks_per_charge.into());
        let delay = ("seconds", format!("{:.1}", hud.last_delay.seconds()).into());
        words.with(id, [rival, name, sparks, delay, ("key", page.key_of(Shortcut::Gadget).into())])
    };
    let is_early = hud.time < HELP_LASTS;
    let has_used_a_gadget =
        hud.haul.gadget_uses > 0 || run.attempts.iter().any(|each| each.result.haul.gadget_uses > 0);
    let news = match hud.news.filter(|&news| news != StageNews::NotCharged || !hud.is_charged()) {
        _ if hud.result.is_some() => return (String::new(), false),
        Some(StageNews::Used(_)) => say(&format!("upgrade-{gadget}-used")),
        Some(StageNews::HadNoEffect(_)) if page.is_touched() && gadget == "hammer" => say("rush-hammer-unused-tap"),
        Some(StageNews::HadNoEffect(_)) => say(&format!("upgrade-{gadget}-unused")),
        Some(StageNews::NotCharged) => say("rush-not-charged"),
        Some(StageNews::BossAnnounced | StageNews::BossStruck) => say(&format!("rush-trick-{world}")),
        None if hud.beat.is_none() && hud.time < hud.plan.loadout.robots_head_start => say("rush-after-you"),
        None if stage == StageNumber::FIRST => say("rush-help-sparks"),
        None if stage.is_boss() && is_early => say(&format!("rush-trick-{world}")),
        None if let Some(kind) = new_terrain(stage).filter(|_| is_early) => words.rule_of(kind),
        None if hud.is_charged() && !has_used_a_gadget && page.is_touched() => say("rush-help-charged-tap"),
        None if hud.is_charged() && !has_used_a_gadget => say("rush-help-charged"),
        None if stage == StageNumber::FIRST.next() => say("rush-help-gadget"),
        None if hud.plan.retry > 0 && is_early => return (say("rush-help-retry"), false),
        None => return (run.gadget().map(|gadget| words.upgrade_sentence(gadget, 1)).unwrap_or_default(), false),
    };
    (news, true)
}
