//! The surface that a screen draws on, with the methods that paint text, shapes and figures in a given rectangle.

use bevy_egui::egui::{
    self, Align, Align2, Color32, ColorImage, Id, Painter, Pos2, Rect, ScrollArea, Stroke, StrokeKind, TextureHandle,
    Ui, pos2,
    style::{ScrollAnimation, ScrollStyle},
    text::LayoutJob,
    vec2,
};

use super::{Look, fonts::TextStyle, layout::Layout, nav::Nav};
use crate::{
    maze::Cell,
    records::standings::Persona,
    view::{Expression, Face, Figure, Lens, Rgb, Stage, Theme},
    words::Words,
};

/// Everything that a screen needs to draw one frame. Positions and sizes are in egui's points.
pub struct Page<'a> {
    pub ui: &'a mut Ui,
    pub theme: &'a Theme,
    pub words: &'a Words,
    pub look: &'a Look,
    pub nav: &'a mut Nav,
    pub(super) layout: &'a mut Layout,
    /// The part of the page that is in view.
    pub window: Rect,
    /// Whether a control on the page takes key presses as text, in which case they are not shortcuts.
    pub is_typing: bool,
}

impl From<Rgb> for Color32 {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        Self::from_rgb(red, green, blue)
    }
}

impl Page<'_> {
    /// Draws one frame of the screen called `name`, and handles its keyboard focus. A screen that is
    /// taller than `ui` scrolls.
    pub fn show<R>(
        ui: &mut Ui,
        name: &'static str,
        theme: &Theme,
        words: &Words,
        look: &Look,
        screen: impl FnOnce(&mut Page) -> R,
    ) -> R {
        let window = ui.max_rect();
        let mut nav = Nav::begin(ui.ctx(), name);
        style_scroll_bar(ui, theme);
        let area = ScrollArea::vertical().id_salt(name).auto_shrink(false);
        let area = if nav.is_first_frame() { area.vertical_scroll_offset(0.0) } else { area };
        let scrolled = area.show(ui, |ui| {
            scroll_by_page_keys(ui, window.height());
            let mut layout = Layout::begin(ui, name, window);
            let result = screen(&mut Page {
                ui,
                theme,
                words,
                look,
                nav: &mut nav,
                layout: &mut layout,
                window,
                is_typing: false,
            });
            let is_laid_out = layout.end(ui);
            nav.scroll_to_focus(ui, is_laid_out);
            result
        });
        nav.end(ui.ctx());
        scrolled.inner
    }

    /// Draws a part of the page in other colours.
    pub fn themed<R>(&mut self, theme: &Theme, part: impl FnOnce(&mut Page) -> R) -> R {
        let mut page = Page { theme, ui: self.ui, nav: self.nav, layout: self.layout, ..*self };
        let result = part(&mut page);
        self.is_typing = page.is_typing;
        result
    }

    pub fn painter(&self) -> &Painter {
        self.ui.painter()
    }

    /// Converts two rectangles from points to the window's pixels, for the view: the area that no panel covers, and the
    /// part of that area which the maze is fitted to.
    pub fn stage(&self, open: Rect, maze: Rect) -> Stage {
        let [open, maze] = [open, maze].map(|points| {
            let Rect { min, max } = points * self.ui.pixels_per_point();
            bevy::math::Rect { min: (min.x, min.y).into(), max: (max.x, max.y).into() }
        });
        Stage { open, maze }
    }

    /// Converts a rectangle from the window's pixels to the page's points.
    pub fn points(&self, pixels: bevy::math::Rect) -> Rect {
        Rect::from_min_max(pixels.min.to_array().into(), pixels.max.to_array().into()) / self.ui.pixels_per_point()
    }

    /// Returns where `cell` of the maze that the view draws is on the page.
    pub fn cell_square(&self, lens: &Lens, cell: Cell) -> Rect {
        self.points(bevy::math::Rect::from_center_size(lens.centre_of(cell), bevy::math::Vec2::splat(lens.scale)))
    }

    pub fn fill(&self, rect: Rect, radius: f32, colour: Rgb) {
        self.painter().rect_filled(rect, radius, colour);
    }

    /// Fills a rectangle without anti-aliasing, which would show as seams between rectangles that touch.
    pub fn sharp_fill(&self, rect: Rect, colour: Rgb) {
        let mut mesh = egui::Mesh::default();
        mesh.add_colored_rect(rect, colour.into());
        self.painter().add(mesh);
    }

    pub fn outline(&self, rect: Rect, radius: f32, colour: Rgb) {
        self.painter().rect_stroke(rect, radius, Stroke::new(2.0, colour), StrokeKind::Middle);
    }

    /// Paints text in `rect`, centred vertically. Text that is too wide shrinks as far as the smallest size, then wraps
    /// as far as the height allows, and then ends in an ellipsis. Returns the room that the text took.
    pub fn text(&self, rect: Rect, text: &str, style: TextStyle, colour: Rgb) -> Rect {
        let width = self.width_of(text, style);
        let fits = width <= rect.width() + 0.1;
        let style = if fits { style } else { style.sized((style.size * rect.width() / width).floor()) };
        let may_wrap = !fits && style.size == TextStyle::SMALLEST_SIZE;
        let mut job = style.wrapped(text, if may_wrap { rect.width() } else { f32::INFINITY }, colour.into());
        job.wrap.max_rows = ((rect.height() / (style.size * 1.2)) as usize).max(1);
        self.paint_text(rect, job)
    }

    /// Paints `job` in `rect`, centred vertically. Returns the room that the text took.
    pub(super) fn paint_text(&self, rect: Rect, job: LayoutJob) -> Rect {
        let anchor = Align2([job.halign, Align::Center]);
        let galley = self.painter().layout_job(job);
        let taken = anchor.align_size_within_rect(galley.size(), rect);
        self.painter().galley(taken.min - galley.rect.min.to_vec2(), galley, Color32::PLACEHOLDER);
        taken
    }

    /// Writes a number in the middle of a cell, unless it does not fit there even at the smallest size. Part of a number
    /// would be misread.
    pub fn number_in_cell(&self, cell: Rect, text: &str, style: TextStyle) {
        if self.width_of(text, style.sized(TextStyle::SMALLEST_SIZE)) <= cell.width() - 2.0 {
            self.text(cell, text, style.centred(), self.theme.text);
        }
    }

    /// Writes a number on a small background in the bottom right corner of a cell, so that the cell's tile stays
    /// visible.
    pub fn corner_label(&self, cell: Rect, text: &str, background: Rgb) {
        let style = TextStyle::bold((cell.height() * 0.27).round());
        let size = vec2(self.width_of(text, style) + 2.0, style.size * 1.1);
        let label = Align2::RIGHT_BOTTOM.align_size_within_rect(size, cell.shrink(cell.height() * 0.04));
        self.fill(label, 3.0, background);
        self.text(label, text, style.centred(), self.theme.text);
    }

    pub fn width_of(&self, text: &str, style: TextStyle) -> f32 {
        self.painter().layout_no_wrap(text.into(), style.font(), Color32::WHITE).size().x
    }

    /// Writes a running time, centred. Every digit gets the same width, so that the text does not jitter.
    pub fn stopwatch(&self, rect: Rect, time: &str, style: TextStyle, colour: Rgb) {
        let advance = |character: char| style.size * if character.is_ascii_digit() { 0.64 } else { 0.3 };
        let mut left = rect.center().x - time.chars().map(advance).sum::<f32>() / 2.0;
        for character in time.chars() {
            let middle = pos2(left + advance(character) / 2.0, rect.center().y);
            self.painter().text(middle, Align2::CENTER_CENTER, character, style.font(), colour.into());
            left += advance(character);
        }
    }

    /// Draws a character or an icon in a square whose sides are `side` points long.
    pub fn figure(&self, centre: Pos2, side: f32, figure: Figure) {
        self.portrait(centre, side, figure, Face::Calm);
    }

    /// Draws a [`Page::figure`] with the given expression.
    pub fn portrait(&self, centre: Pos2, side: f32, figure: Figure, face: Face) {
        self.portrait_in(self.theme, centre, side, figure, face);
    }

    /// Draws the robot of `persona`, which need not be the persona of the page's theme.
    pub fn rival(&self, centre: Pos2, side: f32, persona: Persona, face: Face) {
        self.portrait_in(&self.theme.with(Some(persona)), centre, side, Figure::Robot, face);
    }

    /// Draws a figure in the colours of `theme`. Each picture is rendered once and cached as a texture.
    fn portrait_in(&self, theme: &Theme, centre: Pos2, side: f32, figure: Figure, face: Face) {
        let context = self.ui.ctx();
        let pixels = ((2.0 * side * context.pixels_per_point()) as u32).clamp(16, 1024).next_power_of_two() / 2;
        let id = Id::new((figure, face, pixels, figure.colour(theme), theme.background, theme.persona, theme.hat));
        let texture = context.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
            let picture = figure.draw(theme, pixels, 0.22, Expression { face, facing: None });
            let image = ColorImage::from_rgba_unmultiplied([pixels as usize; 2], picture.pixels.as_flattened());
            let texture = context.load_texture("figure", image, egui::TextureOptions::LINEAR);
            context.data_mut(|data| data.insert_temp(id, texture.clone()));
            texture
        });
        self.image(Rect::from_center_size(centre, vec2(side, side)), &texture);
    }

    pub fn image(&self, rect: Rect, texture: &TextureHandle) {
        self.painter().image(texture.id(), rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
    }
}

/// Scrolls by most of the window's height for Page Up and Page Down. A screen that has no focus needs these keys.
fn scroll_by_page_keys(ui: &Ui, window_height: f32) {
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let pages = presses(egui::Key::PageUp) - presses(egui::Key::PageDown);
    if pages != 0.0 {
        ui.scroll_with_delta_animation(vec2(0.0, 0.8 * pages * window_height), ScrollAnimation::none());
    }
}

/// Makes the scroll bar lie over the edge of the page, and stay visible for as long as the page can scroll.
fn style_scroll_bar(ui: &mut Ui, theme: &Theme) {
    let style = ui.style_mut();
    style.spacing.scroll = ScrollStyle {
        floating_width: 5.0,
        floating_allocated_width: 0.0,
        bar_outer_margin: 1.0,
        ..ScrollStyle::thin()
    };
    style.visuals.extreme_bg_color = theme.raised.into();
    let handles = &mut style.visuals.widgets;
    for handle in [&mut handles.inactive, &mut handles.hovered, &mut handles.active] {
        handle.bg_fill = theme.dim.into();
    }
}
