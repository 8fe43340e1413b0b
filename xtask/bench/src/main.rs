//! `dungeon-bench DUNGEON [TABLE]...` prints Markdown tables of timings. Targets live here.

mod command;
mod library;

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

const MIXED: RangeInclusive<i32> = -1000..=1000;

fn main() {
    let mut args = std::env::args().skip(1);
    let dungeon = args.next().expect("the path of the dungeon binary");
    let mut tables: Vec<_> = args.collect();
    if tables.is_empty() {
        tables = vec!["kernel".into(), "files".into()];
    }
    for table in tables {
        println!();
        match table.as_str() {
            "kernel" => library::kernel(),
            "library" => library::functions(),
            "files" => command::files(&dungeon),
            _ => command::verbs(&dungeon),
        }
    }
}

fn cells(count: usize, range: RangeInclusive<i32>) -> Vec<i32> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(count as u64);
    (0..count).map(|_| rng.random_range(range.clone())).collect()
}

/// The median seconds of each job. They take turns, so a busy machine slows them alike.
fn race(jobs: &[&dyn Fn()]) -> Vec<f64> {
    let time = |job: &dyn Fn(), repeats: u32| {
        let started = Instant::now();
        (0..repeats).for_each(|_| job());
        started.elapsed()
    };
    let enough =
        |job| (0..).map(|bits| 1 << bits).find(|&n| time(job, n) > Duration::from_millis(2));
    let repeats: Vec<u32> = jobs.iter().filter_map(|&job| enough(job)).collect();
    let mut samples = vec![Vec::new(); jobs.len()];
    let started = Instant::now();
    for _ in (0..11).take_while(|&round| round < 3 || started.elapsed().as_secs() < 3) {
        for ((&job, &repeats), samples) in jobs.iter().zip(&repeats).zip(&mut samples) {
            samples.push(time(job, repeats).as_secs_f64() / f64::from(repeats));
        }
    }
    let median = |mut samples: Vec<f64>| {
        samples.sort_by(f64::total_cmp);
        samples[samples.len() / 2]
    };
    samples.into_iter().map(median).collect()
}

fn header(names: &[&str]) {
    println!("| {} |\n|---|{}", names.join(" | "), "--:|".repeat(names.len() - 1));
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "" } else { " MISSED" }
}
