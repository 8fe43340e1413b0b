//! Compiles solution.rs as LeetCode would, and answers each grid on standard input.

use std::sync::LazyLock;
use std::{env, io, process, thread};

const STACK_BYTES: usize = 256 << 20;

static MUTE: LazyLock<bool> = LazyLock::new(|| env::var_os("DUNGEON_MUTE").is_some());

/// The solution's `println!`, which formats nothing while the judge is not listening.
#[allow(unused_macros)]
macro_rules! println {
    () => { println!("") };
    ($($text:tt)+) => { $crate::print_line(format_args!($($text)+)) };
}

#[allow(dead_code)]
fn print_line(text: std::fmt::Arguments) {
    if !*MUTE {
        std::println!("{text}");
    }
}

/// The solution imports these with a star, so that any name of its own comes first.
#[allow(dead_code, unused_imports)]
mod supplied {
    pub use std::cmp::{self, Ordering, Reverse, max, min};
    pub use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};

    pub struct Solution;
}

/// The judge calls this after the solution's last line, where even its private names are in reach.
macro_rules! adopt_solution {
    () => {
        use $crate::supplied::*;

        pub fn answer_the_judge(dungeon: Vec<Vec<i32>>) -> impl std::fmt::Display {
            Solution::calculate_minimum_hp(dungeon)
        }
    };
}

mod solution;

/// Writes to the judge. The mark tells our lines from the solution's prints.
fn tell(message: impl std::fmt::Display) {
    std::println!("\x1edungeon:{message}");
}

fn serve() {
    let mut lines = io::stdin().lines().map_while(Result::ok).map(|line| {
        line.split(' ').map(|number| number.parse().expect("a number")).collect::<Vec<i32>>()
    });
    tell("ready");
    while let Some(size) = lines.next() {
        tell(solution::answer_the_judge(lines.by_ref().take(size[0] as usize).collect()));
    }
}

fn main() -> io::Result<()> {
    let server = thread::Builder::new().name("solution".into()).stack_size(STACK_BYTES);
    process::exit(if server.spawn(serve)?.join().is_ok() { 0 } else { 101 })
}
