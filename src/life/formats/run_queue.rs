//! Buffers the runs of live cells that a parser finds, and adds them to a tree in bounded batches.

use crate::life::Cell;
use crate::life::tree::{Builder, Combine, Overflow, Store, Tree};
use std::collections::VecDeque;

/// The number of leaf rows that one batch writes, which takes a few milliseconds.
const BATCH_LEAF_ROWS: i64 = 1 << 17;
const LEAF_WIDTH: i64 = 16;

struct Run {
    start: Cell,
    length: i64,
    state: u8,
}

#[derive(Default)]
pub struct RunQueue {
    runs: VecDeque<Run>,
}

impl RunQueue {
    /// Queues `length` cells in `state`, from `start` to the right.
    pub fn push(&mut self, start: Cell, length: i64, state: u8) {
        self.runs.push_back(Run { start, length, state });
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    /// Returns `tree` with the next batch of runs added. A long run spans several batches.
    pub fn add_batch(&mut self, store: &mut Store, tree: &Tree) -> Result<Tree, Overflow> {
        let mut builder = Builder::new(store);
        let mut remaining_rows = BATCH_LEAF_ROWS;
        while remaining_rows > 0
            && let Some(run) = self.runs.pop_front()
        {
            let length = run.length.min(remaining_rows * LEAF_WIDTH);
            builder.add_run(run.start, length, run.state)?;
            remaining_rows -= 1 + length / LEAF_WIDTH;
            if length < run.length {
                let (x, y) = run.start;
                self.runs.push_front(Run { start: (x + length, y), length: run.length - length, ..run });
            }
        }
        let batch = builder.finish()?;
        store.combine(tree, &batch, Combine::Union)
    }
}
