//! Counting a search's work, and telling the caller of it.

use std::ops::ControlFlow;

/// How far a search has got.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Progress {
    /// How many have been tried.
    pub states: u64,
    /// The goal has been reached, and a more forgiving route is being looked for.
    pub has_route: bool,
}

pub struct Meter<'a> {
    /// Every tick simulated so far: a measure of work that is the same on every machine.
    pub work: u64,
    pub progress: Progress,
    report: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    /// The work from one report to the next.
    interval: u64,
    /// The work at which the next report is due. None once the caller has cancelled.
    next_report: Option<u64>,
}

impl<'a> Meter<'a> {
    pub fn new(report: &'a mut dyn FnMut(Progress) -> ControlFlow<()>, interval: u64) -> Self {
        Self {
            work: 0,
            progress: Progress::default(),
            report,
            interval,
            next_report: Some(0),
        }
    }

    /// Reports progress if that is due, and says whether the caller has asked to stop.
    pub fn is_cancelled(&mut self) -> bool {
        if self.next_report.is_some_and(|due| due <= self.work) {
            let goes_on = (self.report)(self.progress).is_continue();
            self.next_report = goes_on.then_some(self.work + self.interval);
        }
        self.next_report.is_none()
    }
}
