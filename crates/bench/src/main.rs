//! Times the solver's techniques and the generator, and counts the presses of Hint. It prints rows
//! of tab-separated fields.

mod presses;
mod techniques;

use std::env;
use std::error::Error;
use std::time::{Duration, Instant};

use ergoku_core::{Generator, Level};

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["techniques"] => techniques::run(),
        ["presses"] => presses::run(),
        ["generator", level, seeds] => generate(level.parse()?, seeds.parse()?),
        _ => {
            Err("usage: ergoku-bench techniques|presses <PUZZLES, or generator LEVEL SEEDS".into())
        }
    }
}

/// Prints the milliseconds that the first puzzle of each seed takes.
fn generate(level: Level, seeds: u64) -> Result<(), Box<dyn Error>> {
    for seed in 1..=seeds {
        let (puzzle, time) = timed(|| Generator::new(seed).with_level(level).puzzle(0));
        puzzle?;
        println!("{}", time.as_secs_f64() * 1e3);
    }
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (std::hint::black_box(work()), start.elapsed())
}
