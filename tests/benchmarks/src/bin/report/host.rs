//! What the host measures itself: errors, and its own throughput.

use std::hint::black_box;
use std::time::{Duration, Instant};

use springtail_benchmarks::{Meter, cases::controller};

use crate::Row;
use crate::emulated::Counts;

struct Errors(Vec<Row>);

impl Errors {
    fn current(&mut self) -> &mut Row {
        self.0.last_mut().expect("a case names its row first")
    }
}

impl Meter for Errors {
    fn row(&mut self, operation: &'static str, contender: &'static str) {
        let (m0, m4f) = (Counts::default(), Counts::default());
        self.0.push(Row {
            operation,
            contender,
            calls: 0,
            worst_error: None,
            m0,
            m4f,
            stack: 0,
        });
    }

    fn call<S, I, F: Fn(&mut S, &I)>(&mut self, state: &mut S, input: &I, operation: F) {
        operation(state, input);
        self.current().calls += 1;
    }

    fn error(&mut self, error: impl FnOnce() -> f64) {
        let worst = &mut self.current().worst_error;
        *worst = Some(worst.unwrap_or(0.0).max(error()));
    }
}

/// Every row, in the order of running, with its number of calls and its worst error.
pub fn rows() -> Vec<Row> {
    let mut errors = Errors(Vec::new());
    springtail_benchmarks::run(&mut errors, &mut Box::new_uninit());
    errors.0
}

/// Times each row as a whole, set-up included, since a clock read costs as much as a tick.
#[derive(Default)]
struct Clock {
    rows: Vec<(&'static str, u64, Duration)>,
    running: Option<(usize, Instant)>,
}

impl Clock {
    fn stop(&mut self) {
        if let Some((row, started)) = self.running.take() {
            self.rows[row].2 += started.elapsed();
        }
    }
}

impl Meter for Clock {
    fn row(&mut self, _: &'static str, contender: &'static str) {
        self.stop();
        let known = self.rows.iter().position(|row| row.0 == contender);
        let row = known.unwrap_or_else(|| {
            self.rows.push((contender, 0, Duration::ZERO));
            self.rows.len() - 1
        });
        self.running = Some((row, Instant::now()));
    }

    fn call<S, I, F: Fn(&mut S, &I)>(&mut self, state: &mut S, input: &I, operation: F) {
        operation(black_box(state), black_box(input));
        if let Some((row, _)) = self.running {
            self.rows[row].1 += 1;
        }
    }
}

/// Controller ticks a second on one core of this machine, for each number type.
pub fn ticks_per_second() -> Vec<(&'static str, f64)> {
    let mut clock = Clock::default();
    for _ in 0..500 {
        controller::run(&mut clock);
        clock.stop();
    }
    clock
        .rows
        .into_iter()
        .map(|(contender, ticks, time)| (contender, ticks as f64 / time.as_secs_f64()))
        .collect()
}
