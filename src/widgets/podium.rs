//! The podium that ends a match between several racers.

use bevy_egui::egui::vec2;

use super::{Page, fonts::TextStyle, layout::Flex, motion};
use crate::{
    records::standings::Medal,
    view::{Face, Figure},
};

/// The order of the steps from left to right, as indexes into the ranking, where 0 is the winner.
const ORDER: [usize; 4] = [1, 0, 2, 3];

/// A racer on the podium.
pub struct PodiumStep {
    pub figure: Figure,
    pub name: String,
    /// The place, from 1 to 4. A racer who has none stands on the lowest step, which then has no number.
    pub place: Option<usize>,
}

impl Page<'_> {
    /// Adds a podium for up to four racers, whose steps are at most `widest`. It has been shown for `age` seconds.
    pub fn podium(&mut self, mut steps: Vec<PodiumStep>, widest: f32, age: f32) {
        steps.sort_by_key(|step| step.place.unwrap_or(ORDER.len()));
        self.container(Flex::tiles(4.0).grow().min_height(140.0).justify_centre(), |page| {
            for step in ORDER.into_iter().filter_map(|index| steps.get(index)) {
                page.container(Flex::column(0.0).share(1.0).max_width(widest), |page| paint_step(page, step, age));
            }
        });
    }
}

/// Paints one step of the podium with its racer. The lowest step rises first.
fn paint_step(page: &Page, step: &PodiumStep, age: f32) {
    let theme = page.theme;
    let rank = step.place.unwrap_or(ORDER.len());
    // The step rises, so it is painted within its column. As an element, it would change the layout in every frame.
    let column = page.area();
    let full_height = column.height().min(300.0);
    let side = column.width().min(full_height * 0.36);
    let risen = motion::ease_out(motion::progress(age, 0.25 * (4 - rank) as f32, 0.5));
    let height = (full_height - side - 24.0) * [1.0, 0.7, 0.48, 0.3][rank - 1];
    let top = column.bottom() - (height * risen).max(6.0);
    let (fill, ink) = match [Medal::Gold, Medal::Silver, Medal::Bronze].get(rank - 1) {
        Some(&medal) => (theme.medals[medal as usize], theme.on_button),
        None => (theme.raised, theme.text),
    };
    let block = column.with_min_y(top);
    page.fill(block, 6.0, fill);
    if step.place.is_some() && block.height() > 24.0 {
        let upper_part = block.with_max_y(block.bottom().min(top + 48.0));
        page.text(upper_part, &rank.to_string(), TextStyle::HEADLINE.centred(), ink);
    }
    let face = if rank == 1 { Face::Glad } else { Face::Calm };
    page.portrait(block.center_top() - vec2(0.0, side / 2.0), side, step.figure, face);
    let name = column.with_min_y(top - side - 22.0).with_max_y(top - side);
    page.text(name, &step.name, TextStyle::CHOICE.centred(), theme.text);
}
