use crate::{MAX_ROUTE_LEN, brute::MAX_STEPS};

/// Why a grid could not be built or solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are no cells, or no columns.
    #[error("the grid has no cells")]
    Empty,
    /// The last row is short.
    #[error("{cells} cells do not make whole rows of {cols}")]
    Ragged {
        /// How many cells were given.
        cells: usize,
        /// How many make a row.
        cols: usize,
    },
    /// A route would cross more than [`MAX_ROUTE_LEN`] cells.
    #[error("a route through the grid would cross more than {MAX_ROUTE_LEN} cells")]
    TooLong,
    /// The memory that the caller lent is too short.
    #[error("the solver needs {needed} words of scratch memory and was lent {lent}")]
    ScratchTooSmall {
        /// The length that will do.
        needed: usize,
        /// The length that was given.
        lent: usize,
    },
    /// An allocation failed.
    #[error("out of memory: the solver needs {bytes} bytes")]
    OutOfMemory {
        /// The size of the allocation.
        bytes: usize,
    },
    /// The grid is too large for [`brute`](crate::brute).
    #[error("too many paths: the brute force would take more than {MAX_STEPS} steps")]
    TooManyPaths,
}
