//! A builder for the few CSS flexbox and grid styles that the screens use.

use bevy_egui::egui;
use taffy::prelude::*;

/// How an element is sized within its container, and how it arranges its own children. Lengths are in points.
#[derive(Clone)]
pub struct Flex(pub(super) Style);

impl Flex {
    /// An element that is as large as its content.
    pub fn item() -> Self {
        Self(Style { position: Position::Relative, ..Style::default() })
    }

    /// A container whose children go from top to bottom, and are as wide as the container.
    pub fn column(gap: f32) -> Self {
        Self(Style { flex_direction: FlexDirection::Column, gap: length(gap), ..Self::item().0 })
    }

    /// A container whose children go from left to right, and are centred vertically.
    pub fn row(gap: f32) -> Self {
        Self(Style { align_items: AlignItems::CENTER, gap: length(gap), ..Self::item().0 })
    }

    /// A row whose children are all as tall as the tallest, and continue on another line if they do not fit.
    pub fn tiles(gap: f32) -> Self {
        Self(Style { gap: length(gap), ..Self::item().0 }).wrap()
    }

    /// A container whose children fill equally large cells, row by row.
    pub fn grid(columns: usize, gap: f32) -> Self {
        Self(Style {
            display: Display::Grid,
            grid_template_columns: evenly_sized_tracks(columns as u16),
            grid_auto_rows: vec![fr(1.0)],
            gap: length(gap),
            ..Self::item().0
        })
    }

    /// An element of a fixed size.
    pub fn fixed(width: f32, height: f32) -> Self {
        Self::item().width(width).height(height)
    }

    /// An element of a column that takes the height which the others leave, but at least `least_height`.
    pub fn picture(least_height: f32) -> Self {
        Self::item().grow().min_height(least_height)
    }

    /// Fixes the width.
    pub fn width(mut self, width: f32) -> Self {
        self.0.size.width = length(width);
        self.min_width(width)
    }

    /// Sets the width to a fraction of the container's.
    pub fn width_fraction(mut self, fraction: f32) -> Self {
        self.0.size.width = percent(fraction);
        self
    }

    /// Fixes the height.
    pub fn height(mut self, height: f32) -> Self {
        self.0.size.height = length(height);
        self.min_height(height)
    }

    pub fn min_width(mut self, width: f32) -> Self {
        self.0.min_size.width = length(width);
        self
    }

    pub fn min_height(mut self, height: f32) -> Self {
        self.0.min_size.height = length(height);
        self
    }

    pub fn max_width(mut self, width: f32) -> Self {
        self.0.max_size.width = length(width);
        self
    }

    pub fn max_height(mut self, height: f32) -> Self {
        self.0.max_size.height = length(height);
        self
    }

    /// Makes the element take up the room that is left over in its container.
    pub fn grow(mut self) -> Self {
        self.0.flex_grow = 1.0;
        self
    }

    /// Makes the element as wide as the other `equal` elements of its row, or wider if its content needs that.
    pub fn equal(mut self) -> Self {
        self.0.flex_basis = zero();
        self.grow()
    }

    /// Gives the element a share of its row's width in proportion to `width`, whatever its content. A row that wraps
    /// moves the element to the next line if less than `width` is left.
    pub fn share(mut self, width: f32) -> Self {
        self.0.flex_basis = length(width);
        self.0.flex_grow = width;
        self.min_width(0.0)
    }

    /// Lets the children of a row continue on another line if they do not fit.
    pub fn wrap(mut self) -> Self {
        self.0.flex_wrap = FlexWrap::Wrap;
        self
    }

    /// Works like [`Flex::wrap`], but each further line goes above the others.
    pub fn wrap_upwards(mut self) -> Self {
        self.0.flex_wrap = FlexWrap::WrapReverse;
        self
    }

    /// Makes a row's children go from right to left.
    pub fn reversed(mut self) -> Self {
        self.0.flex_direction = FlexDirection::RowReverse;
        self
    }

    /// Gathers the children in the middle: of a row's width, or of a column's height.
    pub fn justify_centre(mut self) -> Self {
        self.0.justify_content = JustifyContent::CENTER;
        self
    }

    /// Gathers the children at the right of a row, or at the bottom of a column.
    pub fn justify_end(mut self) -> Self {
        self.0.justify_content = JustifyContent::FLEX_END;
        self
    }

    /// Leaves a column's children as wide as their content, and centres them.
    pub fn align_centre(mut self) -> Self {
        self.0.align_items = AlignItems::CENTER;
        self
    }

    /// Moves the element, and those after it, to the right end of its row.
    pub fn at_right(mut self) -> Self {
        self.0.margin.left = auto();
        self
    }

    /// Leaves an element of a row as tall as its content, at the top of the row.
    pub fn at_top(mut self) -> Self {
        self.0.align_self = Some(AlignSelf::START);
        self
    }

    /// Moves the element, and those after it, to the bottom of its column.
    pub fn at_bottom(mut self) -> Self {
        self.0.margin.top = auto();
        self
    }

    /// Sets the room between a container's edges and its children: `x` left and right, and `y` above and below.
    pub fn padding(mut self, x: f32, y: f32) -> Self {
        self.0.padding = Rect { left: length(x), right: length(x), top: length(y), bottom: length(y) };
        self
    }

    /// Sets the room around the element: `x` left and right, and `y` above and below.
    pub fn margin(mut self, x: f32, y: f32) -> Self {
        self.0.margin = Rect { left: length(x), right: length(x), top: length(y), bottom: length(y) };
        self
    }

    /// Lays the element over `rect`, which is measured from the corner of its container. It takes no room there.
    pub fn over(mut self, rect: egui::Rect) -> Self {
        self.0.position = Position::Absolute;
        self.0.inset.left = length(rect.left());
        self.0.inset.top = length(rect.top());
        self.width(rect.width()).height(rect.height())
    }

    /// Raises the least height to `side`, and the least width too. An element that is only as wide as its content stays so.
    pub(super) fn at_least(mut self, side: f32) -> Self {
        let Size { width, height } = self.0.min_size;
        let points = |least: LengthPercentageAuto| least.resolve_to_option(0.0, |_, _| 0.0);
        self.0.min_size.height = length(points(height).unwrap_or(0.0).max(side));
        self.0.min_size.width = points(width).map_or(width, |width| length(width.max(side)));
        // The least width of an `equal` element must stay that of its content, so its basis is raised instead.
        if self.0.flex_basis == zero() {
            self.0.flex_basis = length(side);
            self.0.flex_shrink = 0.0;
        }
        self
    }

    /// Turns a fixed height into a least height.
    pub(super) fn able_to_grow(mut self) -> Self {
        self.0.size.height = auto();
        self
    }

    /// Fixes the height, unless it is fixed already.
    pub(in crate::widgets) fn default_height(self, height: f32) -> Self {
        if self.0.size.height.is_auto() { self.height(height) } else { self }
    }

    /// Divides the style of a row of controls in two: that of a row which wraps into lines of similar length, and that
    /// of each of its equally wide controls. A fixed height goes to the controls, so that the row can grow by a line.
    pub(in crate::widgets) fn into_row_of_equals(mut self, gap: f32) -> (Self, Self) {
        let mut control = Self::item().equal();
        control.0.size.height = std::mem::replace(&mut self.0.size.height, auto());
        self.0.gap = length(gap);
        self.0.flex_wrap = FlexWrap::Balance;
        (self, control)
    }
}
