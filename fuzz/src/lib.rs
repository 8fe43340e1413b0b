//! What the fuzz targets feed to the solvers and the readers.

mod level;
mod reading;
mod style;

pub use level::Level;
pub use reading::Reading;
