//! Flexbox layout for the screens, computed by the `taffy` crate.
//!
//! A screen adds its containers and items while it draws, so their sizes are not known until it has finished. Each one
//! is therefore drawn in the rectangle that it had in the previous egui pass. If the layout then turns out different,
//! egui discards the pass and runs another in the same frame, so the player never sees the outdated layout.

mod flex;
mod text;

use std::sync::Arc;

use bevy_egui::egui::{Id, IdMap, Rect, Ui, Vec2, pos2, vec2};
pub use flex::Flex;
use taffy::{NodeId, Size, TaffyTree, TraversePartialTree, prelude::TaffyMaxContent};
pub(super) use text::MeasuredText;

/// A container or an item that has been added to the page in this pass.
#[derive(Clone, Copy)]
pub struct Element {
    node: NodeId,
    /// Identifies the element from one pass to the next, by the path to it from the root.
    pub(super) key: Id,
    pub rect: Rect,
}

/// The rectangle of every element by its key, relative to the top left corner of the page.
type Rects = Arc<IdMap<Rect>>;

/// The tree of elements that a screen builds during one pass.
pub(super) struct Layout {
    tree: TaffyTree<MeasuredText>,
    root: Element,
    /// The container to which new elements are added.
    pub(super) parent: Element,
    previous: Rects,
    /// The position of the page's top left corner, which moves as the page scrolls.
    origin: Vec2,
    /// Every element that has been added in this pass, in order.
    added: Vec<Element>,
}

const NODE_EXISTS: &str = "no node is ever removed from the tree";

impl Layout {
    /// Starts the layout of the screen called `name`. The root is a column that is as wide as the window, and at least
    /// as tall.
    pub(super) fn begin(ui: &Ui, name: &str, window: Rect) -> Self {
        let mut tree = TaffyTree::new();
        // egui rounds to pixels. Rounding to points as well could make a label narrower than its text.
        tree.disable_rounding();
        let column = Flex::column(0.0).width(window.width()).min_height(window.height());
        let root = Element { node: tree.new_leaf(column.0).expect(NODE_EXISTS), key: Id::new(name), rect: window };
        let previous = ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
        Self { tree, root, parent: root, previous, origin: ui.max_rect().min.to_vec2(), added: Vec::new() }
    }

    /// Adds an element to the current container. An element with `text` takes its size from that text.
    pub(super) fn add(&mut self, flex: Flex, text: Option<MeasuredText>) -> Element {
        let key = self.parent.key.with(self.tree.child_count(self.parent.node));
        let node = self.tree.new_leaf(flex.0).expect(NODE_EXISTS);
        self.tree.set_node_context(node, text).expect(NODE_EXISTS);
        self.tree.add_child(self.parent.node, node).expect(NODE_EXISTS);
        let rect = self.previous.get(&key).copied().unwrap_or(Rect::ZERO);
        *self.added.push_mut(Element { node, key, rect: rect.translate(self.origin) })
    }

    /// Makes the newest element that has the rectangle `rect` at least `side` wide and high. The containers round it
    /// grow with it, even if their heights were fixed.
    pub(super) fn enlarge(&mut self, rect: Rect, side: f32) {
        let Some(element) = self.added.iter().rfind(|element| element.rect == rect) else { return };
        let mut style = Flex(self.tree.style(element.node).expect(NODE_EXISTS).clone());
        self.tree.set_style(element.node, style.at_least(side).0).expect(NODE_EXISTS);
        let mut inner = element.node;
        while let Some(outer) = self.tree.parent(inner) {
            style = Flex(self.tree.style(outer).expect(NODE_EXISTS).clone());
            self.tree.set_style(outer, style.able_to_grow().0).expect(NODE_EXISTS);
            inner = outer;
        }
    }

    /// Computes the layout, and makes `ui` as tall as the page. Returns whether this pass drew everything in its right
    /// place. If it did not, egui is asked for another pass.
    pub(super) fn end(mut self, ui: &mut Ui) -> bool {
        let measure = |input, _, text: Option<&mut MeasuredText>, style: &_| {
            let content = |_, room: Size<_>| text.map_or(Size::ZERO, |text| text.size_in(room.width, ui.painter()));
            taffy::compute_leaf_layout(input, style, |_, _| 0.0, content)
        };
        self.tree.compute_layout_with_measure(self.root.node, Size::MAX_CONTENT, measure).expect(NODE_EXISTS);
        let mut rects = IdMap::default();
        self.collect_rects(self.root.node, self.root.key, Vec2::ZERO, &mut rects);
        ui.set_min_height(rects[&self.root.key].height().floor());

        let is_settled = rects == *self.previous;
        if !is_settled {
            ui.data_mut(|data| data.insert_temp::<Rects>(Id::NULL, Arc::new(rects)));
            ui.ctx().request_discard("the layout has changed");
        }
        is_settled
    }

    /// Stores the rectangles of `node` and of everything in it. `offset` is the position of the node's parent.
    fn collect_rects(&self, node: NodeId, key: Id, offset: Vec2, rects: &mut IdMap<Rect>) {
        let taffy::Layout { location, size, .. } = self.tree.unrounded_layout(node);
        let rect = Rect::from_min_size(pos2(location.x, location.y) + offset, vec2(size.width, size.height));
        rects.insert(key, rect);
        for (index, child) in self.tree.child_ids(node).enumerate() {
            self.collect_rects(child, key.with(index), rect.min.to_vec2(), rects);
        }
    }
}
