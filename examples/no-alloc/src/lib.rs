//! A static library that builds only while the core needs neither `std` nor an allocator.

#![no_std]

use dungeon_core::{Error, Grid, min_health_in, scratch_len};

const LEVEL: Grid<i8> = Grid::from_rows(&[[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]);

pub fn starting_health() -> Result<u64, Error> {
    let mut scratch = [0; scratch_len(LEVEL.cols())];
    min_health_in(LEVEL, &mut scratch)
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
