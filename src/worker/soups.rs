//! The job of `#/soups`: runs a batch of soups, and reports its table as it grows.

use super::{Job, JobTask, JobUpdate, run_for_a_slice};
use crate::life::analysis::{SoupBatch, SoupReport, SoupSettings};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use std::time::Duration;
use web_time::Instant;

/// The maximum number of kinds of object in a report.
const MAX_ROW_COUNT: usize = 500;
/// The minimum time between two reports.
const REPORT_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunSoups(pub SoupSettings);

impl Job for RunSoups {
    /// `None` between two reports.
    type Progress = Option<Rc<SoupReport>>;
    type Output = Rc<SoupReport>;

    fn start(self) -> JobTask<Self> {
        let mut batch = SoupBatch::new(self.0);
        let mut next_report_time = Instant::now();
        Box::new(move || {
            if !run_for_a_slice(|| batch.advance()) {
                return JobUpdate::Completed(Rc::new(batch.build_report(MAX_ROW_COUNT)));
            }
            if Instant::now() < next_report_time {
                return JobUpdate::Progress(None);
            }
            next_report_time = Instant::now() + REPORT_INTERVAL;
            JobUpdate::Progress(Some(Rc::new(batch.build_report(MAX_ROW_COUNT))))
        })
    }
}
