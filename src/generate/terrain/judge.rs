//! Decides whether a change to a region's terrain is kept. Nearly all the time of generating terrain is spent here.

use super::Region;
use crate::{
    maze::{Board, Cell, Position, TerrainMix},
    search::{self, CostGrid},
};

/// A board, with the costs of one region. The cells of other regions may lack theirs.
#[derive(Clone)]
pub(super) struct SearchedBoard {
    pub board: Board,
    pub costs: CostGrid,
}

/// The best route from a region's start, and its cost.
struct BestRoute {
    cost: Option<u32>,
    cells: Vec<Cell>,
}

impl BestRoute {
    fn of(board: &Board, costs: &CostGrid, start: Cell) -> Self {
        Self { cost: costs.cost(start), cells: costs.route(board, start) }
    }

    /// Whether the two routes have both other cells and another cost.
    fn differs_from(&self, other: &Self) -> bool {
        self.cost != other.cost && self.cells != other.cells
    }
}

pub(super) struct Judge<'a> {
    pub region: &'a Region<'a>,
    /// The last board that was searched without some of its terrain. Most attempts that change no wall share it.
    last_bare: Option<(Board, BestRoute)>,
}

impl<'a> Judge<'a> {
    pub fn new(region: &'a Region<'a>) -> Self {
        Self { region, last_bare: None }
    }

    pub fn search(&self, board: Board) -> SearchedBoard {
        SearchedBoard { costs: CostGrid::new(&self.region.alone_on(&board)), board }
    }

    /// Searches `board` if it has no flaw. Returns it if the region has no trap, and a route of a fair length.
    pub fn search_if_fair(&self, board: Board) -> Option<SearchedBoard> {
        let region = self.region;
        let searched = board.flaw().is_none().then(|| self.search(board))?;
        let SearchedBoard { board, costs } = &searched;
        let is_of_fair_length =
            region.fair_costs.contains(&costs.cost(region.start)?) && region.is_far_enough(board, costs, region.start);
        (is_of_fair_length && self.has_no_trap(&searched)).then_some(searched)
    }

    fn has_no_trap(&self, SearchedBoard { board, costs }: &SearchedBoard) -> bool {
        // Usually the goal can be reached from everywhere, and then it does not matter where a racer can get to. All the
        // floor between blocks counts, because a block can have been removed since the region's cells were listed.
        let may_be_reached =
            |&cell: &Cell| if board.is_made_of_blocks() { !board.is_block(cell) } else { self.region.contains(cell) };
        let has_a_way_out = |keys| {
            board.size().cells().filter(may_be_reached).all(|cell| costs.cost(Position { cell, keys }).is_some())
        };
        board.useful_keys().subsets().all(has_a_way_out)
            || search::stands(board, self.region.start).into_iter().all(|at| costs.cost(at).is_some())
    }

    /// Whether replacing `terrain` with floor would change both the best route and its cost.
    pub fn changes_best_route(&mut self, searched: &SearchedBoard, terrain: TerrainMix) -> bool {
        let start = self.region.start;
        let bare = searched.board.without(terrain);
        self.last_bare.take_if(|(last, _)| *last != bare);
        let (_, bare_route) = self.last_bare.get_or_insert_with(|| {
            let route = BestRoute::of(&bare, &CostGrid::new(&self.region.alone_on(&bare)), start);
            (bare, route)
        });
        bare_route.differs_from(&BestRoute::of(&searched.board, &searched.costs, start))
    }
}

/// Does the same as [`Judge::changes_best_route`] for any `start`, with the `costs` of the whole board.
pub(super) fn changes_best_route(board: &Board, costs: &CostGrid, start: Cell, terrain: TerrainMix) -> bool {
    let bare = board.without(terrain);
    BestRoute::of(board, costs, start).differs_from(&BestRoute::of(&bare, &CostGrid::new(&bare), start))
}
