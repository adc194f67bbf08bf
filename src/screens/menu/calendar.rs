//! A calendar of the last five weeks, which marks the days whose Daily was finished.

use jiff::civil::Date;

use crate::{
    records::standings::Daily,
    widgets::{Page, fonts::TextStyle, layout::Flex},
};

const WEEKS: usize = 5;
const DAYS_A_WEEK: usize = 7;

pub fn show(page: &mut Page, daily: &Daily) {
    let theme = page.theme;
    page.inset(Flex::grid(DAYS_A_WEEK, 4.0).share(220.0).min_height(170.0).padding(12.0, 9.0), |page| {
        for name in page.words.get("weekdays").split(' ') {
            page.label(name, TextStyle::TINY.centred().one_line(), theme.dim);
        }
        for day in days_up_to(daily.latest_date()) {
            let (ground, ink, style) = match daily.finished.contains_key(&day) {
                true => (theme.button, theme.on_button, TextStyle::bold(12.0)),
                false => (theme.panel, theme.dim, TextStyle::TINY),
            };
            let slot = page.place(Flex::item());
            page.fill(slot, 6.0, ground);
            page.text(slot, &day.day().to_string(), style.centred(), ink);
            if day == daily.date {
                page.outline(slot, 6.0, theme.text);
            }
        }
    });
}

/// Returns the days of the calendar. They begin on a Monday, and end with `today` in the last week.
fn days_up_to(today: Date) -> Vec<Date> {
    let count = (WEEKS - 1) * DAYS_A_WEEK + today.weekday().to_monday_one_offset() as usize;
    let mut days: Vec<Date> = std::iter::successors(Some(today), |day| day.yesterday().ok()).take(count).collect();
    days.reverse();
    days
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn the_calendar_begins_on_a_monday_and_has_today_in_its_last_week() {
        for (today, count) in [(date(2026, 12, 28), 29), (date(2027, 1, 3), 35)] {
            let days = days_up_to(today);
            assert_eq!((days[0], days.len(), days.last()), (date(2026, 11, 30), count, Some(&today)));
        }
    }
}
