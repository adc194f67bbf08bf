//! The tiles in which the maps of the campaign and of the packs show their levels.

use bevy_egui::egui::{Align, Align2, Rect, vec2};

use super::{Page, fonts::TextStyle, layout::Flex, nav::Stop, sketch::Sketch};
use crate::{
    records::standings::{LevelStanding, PackProgress},
    setup::{Difficulty, Level, Mode, PackEntry},
    view::{Figure, Rgb},
};

impl Page<'_> {
    /// Adds one tile of a grid that has the focus `stop`, and lets `content` fill it. Returns whether it was clicked.
    /// `label` is only its accessibility label.
    pub fn tile_of_a_grid(
        &mut self,
        stop: Stop,
        label: &str,
        is_chosen: bool,
        content: impl FnOnce(&mut Page),
    ) -> bool {
        let tile = self.reserve(Flex::column(4.0).padding(10.0, 10.0));
        let response = self.clickable(tile.rect, label);
        if response.clicked() {
            self.nav.move_to(stop);
        }
        self.fill(tile.rect, 10.0, if response.hovered() { self.theme.raised } else { self.theme.background });
        if is_chosen && self.nav.focus() == stop {
            self.outline(tile.rect, 10.0, self.theme.accent);
            self.nav.keep_in_view(tile.rect);
        } else if is_chosen {
            self.outline(tile.rect, 10.0, self.theme.dim);
        }
        self.within(tile, content);
        response.clicked()
    }

    /// Adds a level's picture, title, stars and best time to a tile. A level that is not open shows only its outline.
    pub fn level_tile(&mut self, title: &str, level: &Level, standing: LevelStanding, is_open: bool) {
        let theme = self.theme;
        let words = self.words;
        let room = self.place(Flex::picture(58.0));
        self.label(title, TextStyle::bold(15.0).one_line(), if is_open { theme.text } else { theme.dim });
        self.container(Flex::row(0.0), |page| {
            page.star_row(17.0, standing.stars);
            let time = standing.best.map(|(time, _)| words.seconds(time)).or(is_open.then(|| words.get("new-level")));
            let style = TextStyle::plain(13.0).right().one_line();
            page.label_in(Flex::item().grow(), &time.unwrap_or_default(), style, theme.dim);
        });

        let sketch = Sketch::fit(self, room.shrink2(vec2(1.0, 2.0)), level.board.size());
        if is_open {
            sketch.preview(self, &level.board, level.has_fog());
        } else {
            sketch.silhouette(self, &level.board);
            self.figure(sketch.rect.center(), 40.0, Figure::Lock);
        }
        if let Some(mode) = level.mode().filter(|&mode| mode != Mode::Race) {
            tag(self, room, Align::Min, &words.mode(mode), theme.selected, theme.text);
        }
        if standing.is_mastered {
            tag(self, room, Align::Max, &words.difficulty(Difficulty::Fierce), theme.button, theme.on_button);
        }
    }

    /// Adds a level of a pack to a tile, in the colours of its world. Without `progress`, the tile has no stars.
    pub fn pack_tile(&mut self, title: &str, entry: &PackEntry, progress: Option<&PackProgress>) {
        self.themed(&self.theme.in_world(entry.world()), |page| {
            if let Some((playable, progress)) = entry.playable().zip(progress) {
                return page.level_tile(title, &playable.level, progress.on(playable.id), true);
            }
            let room = page.place(Flex::picture(58.0));
            match entry.playable() {
                Some(playable) => {
                    Sketch::fit(page, room, playable.level.board.size()).whole_board(page, &playable.level.board)
                }
                None => {
                    _ = page.text(room, &page.words.get("broken-level"), TextStyle::CHOICE.centred(), page.theme.player)
                }
            }
            page.label(title, TextStyle::bold(15.0).one_line(), page.theme.text);
        });
    }
}

/// Draws a small label in the top left or top right corner of `room`.
fn tag(page: &Page, room: Rect, side: Align, text: &str, fill: Rgb, ink: Rgb) {
    let style = TextStyle::bold(12.0);
    let rect = Align2([side, Align::Min])
        .align_size_within_rect(vec2(page.width_of(text, style) + 12.0, 17.0), room.expand(4.0));
    page.fill(rect, 6.0, fill);
    page.text(rect, text, style.centred(), ink);
}
