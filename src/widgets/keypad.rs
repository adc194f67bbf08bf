//! A grid of keys on the screen, with which a gamepad or a mouse can type.

use super::{Page, fonts::TextStyle, layout::Flex, nav::NavKey};

impl Page<'_> {
    /// Adds a key for each of `characters`, and one that erases, in rows of `columns`. The arrows move the `cursor`, and
    /// leave the grid at its top and its bottom. Returns whether a key changed `text`.
    pub fn keypad(&mut self, characters: &str, columns: usize, cursor: &mut usize, text: &mut String) -> bool {
        let keys: Vec<Option<char>> = characters.chars().map(Some).chain([None]).collect();
        let stop = self.nav.add_stop();
        *cursor = self.nav.move_in_grid(stop, *cursor, keys.len(), columns);
        let mut pressed = self.nav.take_at(stop, &[NavKey::Accept, NavKey::Space]).then_some(*cursor);
        self.container(Flex::grid(columns, 6.0), |page| {
            for (index, key) in keys.iter().enumerate() {
                let rect = page.place(Flex::item().height(44.0));
                let response = page.clickable(rect, &key.map_or(page.words.get("keypad-erase"), String::from));
                if response.clicked() {
                    page.nav.move_to(stop);
                    *cursor = index;
                    pressed = Some(index);
                }
                page.fill_choice_background(rect, false, response.hovered());
                page.text(rect, &key.unwrap_or('←').to_string(), TextStyle::bold(18.0).centred(), page.theme.text);
                if index == *cursor {
                    page.focus_ring(stop, rect.shrink(2.0));
                }
            }
        });
        match pressed.map(|index| keys[index]) {
            Some(Some(character)) => text.push(character),
            Some(None) => _ = text.pop(),
            None => {}
        }
        pressed.is_some()
    }
}
