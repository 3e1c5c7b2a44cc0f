//! The job behind « Chercher un antécédent ».

use crate::life::predecessor::{Pattern, PredecessorError, Search, Verdict};
use crate::worker::{Job, JobTask, JobUpdate, complete_with, run_for_a_slice};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use web_time::Instant;

/// Runs until there is a verdict, or until it is cancelled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindPredecessor {
    pub child: Rc<Pattern>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PredecessorProgress {
    pub elapsed_seconds: u64,
    /// See [`Search::parent`].
    pub parent: Option<Pattern>,
}

impl Job for FindPredecessor {
    type Progress = PredecessorProgress;
    type Output = Result<Verdict, PredecessorError>;

    fn start(self) -> JobTask<Self> {
        let start_time = Instant::now();
        let mut search = match Search::new(&self.child) {
            Ok(search) => search,
            Err(error) => return complete_with::<Self>(move || Err(error)),
        };
        Box::new(move || {
            let mut result = None;
            run_for_a_slice(|| {
                result = search.advance().transpose();
                result.is_none()
            });
            match result {
                Some(result) => JobUpdate::Completed(result),
                None => JobUpdate::Progress(PredecessorProgress {
                    elapsed_seconds: start_time.elapsed().as_secs(),
                    parent: search.parent().cloned(),
                }),
            }
        })
    }
}
