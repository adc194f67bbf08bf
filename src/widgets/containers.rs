//! The containers and the labels from which a screen is built.

use bevy_egui::egui::{Align, Rect, Vec2, style::ScrollAnimation};

use super::{
    Emphasis, Page,
    fonts::{Overflow, TextStyle},
    layout::{Element, Flex, MeasuredText},
    sketch::Sketch,
};
use crate::{
    maze::Board,
    records::standings::Persona,
    view::{Face, Figure, Rgb},
};

/// The width in points below which a window counts as narrow, like a phone's.
const NARROW_BELOW: f32 = 640.0;

impl Page<'_> {
    /// Adds a container, to which `content` adds the children.
    pub fn container<R>(&mut self, flex: Flex, content: impl FnOnce(&mut Page) -> R) -> R {
        let container = self.reserve(flex);
        self.within(container, content)
    }

    /// Adds a container that [`Page::within`] fills later. The focus goes through the controls in the order in which
    /// they are drawn, so this lets the focus order differ from the order on the page.
    pub fn reserve(&mut self, flex: Flex) -> Element {
        self.layout.add(flex, None)
    }

    /// Lets `content` add children to `container`, after any that it has already.
    pub fn within<R>(&mut self, container: Element, content: impl FnOnce(&mut Page) -> R) -> R {
        let outer = std::mem::replace(&mut self.layout.parent, container);
        let result = content(self);
        self.layout.parent = outer;
        result
    }

    /// Adds an empty element, and returns its rectangle for the caller to paint in.
    pub fn place(&mut self, flex: Flex) -> Rect {
        self.reserve(flex).rect
    }

    /// Returns the rectangle of the container that is being filled.
    pub fn area(&self) -> Rect {
        self.layout.parent.rect
    }

    pub fn is_clicked_anywhere(&self) -> bool {
        self.ui.input(|input| input.pointer.any_click())
    }

    pub fn scroll_to_top_of(&self, rect: Rect) {
        self.ui.scroll_to_rect_animation(rect, Some(Align::Min), ScrollAnimation::none());
    }

    pub fn is_narrow(&self) -> bool {
        self.window.width() < NARROW_BELOW
    }

    /// Adds a container with a rounded background.
    pub fn filled<R>(&mut self, flex: Flex, radius: f32, colour: Rgb, content: impl FnOnce(&mut Page) -> R) -> R {
        let container = self.reserve(flex);
        self.fill(container.rect, radius, colour);
        self.within(container, content)
    }

    /// Adds a container that stands out from the page.
    pub fn panel<R>(&mut self, flex: Flex, content: impl FnOnce(&mut Page) -> R) -> R {
        self.filled(flex, 14.0, self.theme.panel, content)
    }

    /// Adds a container that is set into a panel, in the colour of the page.
    pub fn inset<R>(&mut self, flex: Flex, content: impl FnOnce(&mut Page) -> R) -> R {
        self.filled(flex, 10.0, self.theme.background, content)
    }

    /// Centres the container `flex` in the room that is left on the page. The container has the preferred `size` as far
    /// as the window allows, but is always tall enough for its content.
    pub fn centred<R>(&mut self, size: Vec2, flex: Flex, content: impl FnOnce(&mut Page) -> R) -> R {
        let margin = if self.is_narrow() { 10.0 } else { 24.0 };
        let room = self.window.size() - Vec2::new(2.0 * margin, 20.0);
        let flex = flex.width(size.x.min(room.x)).min_height(size.y.min(room.y));
        let around = Flex::column(0.0).grow().justify_centre().align_centre().padding(0.0, 10.0);
        self.container(around, |page| page.container(flex, content))
    }

    /// Adds a panel in the middle of the page, whose content is a column. See [`Page::centred`] for its `size`.
    pub fn sheet<R>(&mut self, size: Vec2, content: impl FnOnce(&mut Page) -> R) -> R {
        let column = Flex::column(10.0).padding(if self.is_narrow() { 16.0 } else { 32.0 }, 26.0);
        self.centred(size, column, |page| {
            page.fill(page.area(), 14.0, page.theme.panel);
            content(page)
        })
    }

    /// Adds a [`Page::sheet`] that begins with a title.
    pub fn dialog<R>(&mut self, size: Vec2, title: &str, content: impl FnOnce(&mut Page) -> R) -> R {
        self.sheet(size, |page| {
            page.heading(title);
            content(page)
        })
    }

    /// Adds a dialog with the message `text` and a row of [`Page::buttons`]. Returns the value of the pressed button.
    pub fn question<T: Copy>(&mut self, title: &str, text: &str, answers: &[(&str, Emphasis, T)]) -> Option<T> {
        self.dialog(Vec2::new(600.0, 230.0), title, |page| {
            page.note(text, TextStyle::LABEL);
            page.buttons(Flex::item().at_bottom(), answers)
        })
    }

    /// Adds the row of buttons at the bottom of a panel.
    pub fn footer<R>(&mut self, content: impl FnOnce(&mut Page) -> R) -> R {
        self.container(Flex::row(10.0).wrap().at_bottom(), content)
    }

    /// Adds a panel's title.
    pub fn heading(&mut self, title: &str) {
        self.label_in(Flex::item().min_height(42.0), title, TextStyle::HEADLINE, self.theme.text);
    }

    /// Adds a text that takes the room which it needs.
    pub fn label(&mut self, text: &str, style: TextStyle, colour: Rgb) {
        self.label_in(Flex::item(), text, style, colour);
    }

    /// Adds a text that is sized by `flex`.
    pub fn label_in(&mut self, flex: Flex, text: &str, style: TextStyle, colour: Rgb) {
        let rect = self.place_for_text(flex, text, style);
        match style.overflow {
            Overflow::Wrap => self.paint_text(rect, style.wrapped(text, rect.width(), colour.into())),
            Overflow::Shrink | Overflow::Widen => self.text(rect, text, style, colour),
        };
    }

    /// Adds the message `id` as a label in the dim colour.
    pub fn note(&mut self, id: &str, style: TextStyle) {
        self.label(&self.words.get(id), style, self.theme.dim);
    }

    /// Adds an empty element that is large enough for `text`, and returns its rectangle.
    pub fn place_for_text(&mut self, flex: Flex, text: &str, style: TextStyle) -> Rect {
        let text = MeasuredText::new(text, style, self.painter());
        self.layout.add(flex, Some(text)).rect
    }

    /// Adds a square picture of `figure`.
    pub fn icon(&mut self, side: f32, figure: Figure) {
        self.icon_with_face(side, figure, Face::Calm);
    }

    /// Adds a picture of the robot of `persona`, which need not be the persona of the page's theme.
    pub fn rival_icon(&mut self, side: f32, persona: Persona, face: Face) {
        let square = self.place(Flex::fixed(side, side));
        self.rival(square.center(), side, persona, face);
    }

    /// Adds a picture of a level, which takes the height that is left over in its column.
    pub fn level_preview(&mut self, board: &Board, has_fog: bool) {
        let room = self.place(Flex::picture(140.0).margin(6.0, 6.0));
        Sketch::fit(self, room, board.size()).preview(self, board, has_fog);
    }

    pub fn icon_with_face(&mut self, side: f32, figure: Figure, face: Face) {
        let square = self.place(Flex::fixed(side, side));
        self.portrait(square.center(), side, figure, face);
    }
}
