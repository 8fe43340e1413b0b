//! The knight's walk along the route.

use dungeon_core::table::Table;
use dungeon_core::{Grid, Move, Pos, replay};

/// The knight in one cell of the route, where he always lives.
#[derive(Clone, Copy)]
pub(crate) struct Stop {
    pub at: Pos,
    /// His health once the cell has acted on it.
    pub health: u64,
}

/// Each cell that the route enters, given the answer as `start`.
pub(crate) fn stops(
    grid: Grid,
    start: u64,
    moves: impl Iterator<Item = Move>,
) -> impl Iterator<Item = Stop> {
    replay(grid, start, moves).map(|visit| Stop {
        at: visit.at,
        health: visit.health.try_into().expect("the answer is enough for the route"),
    })
}

/// The whole walk through a grid that is small enough to list.
pub(crate) struct Walk {
    pub start: u64,
    pub moves: Vec<Move>,
    pub stops: Vec<Stop>,
    /// The first stop with the least health.
    pub lowest: Stop,
}

impl Walk {
    pub fn new(grid: Grid, table: &Table) -> Self {
        let start = table.min_health();
        let stops: Vec<_> = stops(grid, start, table.moves()).collect();
        let lowest = *stops.iter().min_by_key(|stop| stop.health).expect("a route has a cell");
        Self { start, moves: table.moves().collect(), stops, lowest }
    }

    /// `Route: RRDD.`
    pub fn route_sentence(&self) -> String {
        if self.moves.is_empty() {
            return "The start is the goal.".to_owned();
        }
        format!("Route: {}.", self.moves.iter().map(|step| step.letter()).collect::<String>())
    }
}

/// The answer and the tightest spot.
pub(crate) fn verdict(start: u64, lowest: Stop) -> String {
    format!("Least starting health: {start}. Health is lowest at {}: {}.", lowest.at, lowest.health)
}
