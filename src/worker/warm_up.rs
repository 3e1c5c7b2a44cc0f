//! Runs the hot code once, while the user looks at the page.
//!
//! A browser compiles WebAssembly as it first runs, and optimises only what it has seen run. After this
//! job, the first search and the first jump are as fast as the later ones.

use super::{
    Job, JobTask, JobUpdate,
    lights::{LargeBoard, LargeLamps, SearchLarge},
};
use crate::life::engine;
use serde::{Deserialize, Serialize};

/// Sides of classic boards with 2⁸ to 2⁴⁰ solutions. The last two take the split search.
const BOARD_SIDES: [usize; 5] = [9, 19, 32, 39, 61];

/// Solves a few boards and runs a few soups, and discards the results. It only runs while no other job does.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct WarmUp;

impl Job for WarmUp {
    type Progress = ();
    type Output = ();

    fn start(self) -> JobTask<Self> {
        let mut sides = BOARD_SIDES.into_iter();
        let mut search: Option<JobTask<SearchLarge>> = None;
        let mut soup_runs = engine::warm_up();
        Box::new(move || {
            if let Some(task) = &mut search {
                if let JobUpdate::Completed(_) = task() {
                    search = None;
                }
            } else if let Some(side) = sides.next() {
                let board = LargeBoard { width: side, height: side, lamps: LargeLamps::AllLit };
                search = Some(SearchLarge { board, is_long_proof: false }.start());
            } else if let Some(result) = soup_runs.next() {
                result.expect("a small soup is far below the memory cap");
            } else {
                return JobUpdate::Completed(());
            }
            JobUpdate::Progress(())
        })
    }
}
