//! The current search, and what it has established.

use crate::classroom::life_link::Start;
use crate::life::predecessor::{
    MAX_EXACT_AREA, MAX_MARGIN, Pattern, PredecessorError, Proof, Verdict, check_limits,
};
use crate::life::{Border, Rect};
use crate::model::{JobEvent, JobSlot};
use crate::msg;
use crate::text::{Message, ToMessage};
use crate::worker::life::Snapshot;
use crate::worker::life::predecessor::FindPredecessor;
use std::rc::Rc;

/// A bounded board with sides up to this is pictured whole.
const MAX_PICTURED_BOARD_SIDE: i64 = 24;

pub enum Action {
    SearchUpdated(JobEvent<FindPredecessor>),
    /// Keeps the best parent so far, if there is one.
    Stop,
    /// Searches for a parent of the parent.
    GoBack,
    Retry,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Searching,
    Found(Rc<Pattern>),
    Impossible(Proof),
    /// The search has ended with neither a parent nor a proof.
    Unknown,
    Stopped,
    Failed(PredecessorError),
}

#[derive(Clone)]
pub struct State {
    /// Empty if the snapshot was refused.
    pub child: Rc<Pattern>,
    /// The number of generations from `child` to the snapshot.
    pub depth: u32,
    pub status: Status,
    pub search: JobSlot<FindPredecessor>,
    generation: u64,
    is_selection: bool,
}

impl State {
    /// Starts the search for a parent of `snapshot`.
    pub fn new(snapshot: &Snapshot) -> Self {
        let world = snapshot.world;
        let mut state = Self {
            child: Rc::new(Pattern::new(world, Vec::new())),
            depth: 0,
            status: Status::Searching,
            search: JobSlot::default(),
            generation: snapshot.generation,
            is_selection: snapshot.selection.is_some(),
        };
        match check_limits(world, snapshot.bounds) {
            Ok(()) => {
                let cells = snapshot.cells.iter().flatten().map(|&(cell, _)| cell).collect();
                state.start_search(Rc::new(Pattern::new(world, cells)));
            }
            Err(error) => state.status = Status::Failed(error),
        }
        state
    }

    pub fn update(&mut self, action: Action) {
        match action {
            Action::SearchUpdated(event) => {
                if self.search.accept(event)
                    && let Some(result) = self.search.output()
                {
                    self.status = match result.clone() {
                        Ok(Verdict::Found(parent)) => Status::Found(Rc::new(parent)),
                        Ok(Verdict::Impossible(proof)) => Status::Impossible(proof),
                        Ok(Verdict::Unknown) => Status::Unknown,
                        Err(error) => Status::Failed(error),
                    };
                }
            }
            Action::Stop if self.status == Status::Searching => {
                let parent = self.search.progress().and_then(|progress| progress.parent.clone());
                self.status = parent.map_or(Status::Stopped, |parent| Status::Found(Rc::new(parent)));
                self.search.request(None);
            }
            Action::Stop => {}
            Action::GoBack => {
                if let Status::Found(parent) = &self.status {
                    let parent = parent.clone();
                    self.depth += 1;
                    self.start_search(parent);
                }
            }
            Action::Retry => self.search.retry(),
        }
    }

    fn start_search(&mut self, child: Rc<Pattern>) {
        self.status = Status::Searching;
        self.child = child.clone();
        // A pattern may be its own parent, and the slot would then keep the completed job.
        self.search = JobSlot::default();
        self.search.request(Some(FindPredecessor { child }));
    }

    pub fn parent(&self) -> Option<&Rc<Pattern>> {
        match &self.status {
            Status::Found(parent) => Some(parent),
            _ => None,
        }
    }

    /// The earliest ancestor of the snapshot that has been found.
    pub fn get_earliest_start(&self) -> Option<Start> {
        let ancestor = self.parent().or((self.depth > 0).then_some(&self.child))?;
        Some(Start::of(ancestor.cells(), ancestor.world()))
    }

    /// The index of `child` in the board's sequence. It is negative before generation 0.
    pub fn get_child_index(&self) -> i64 {
        self.generation as i64 - i64::from(self.depth)
    }

    /// The cells that the pictures of the child and of its parent both show.
    pub fn get_pictured_area(&self) -> Rect {
        let border = self.child.world().border();
        if let Some(board) =
            border.area().filter(|board| board.width().max(board.height()) <= MAX_PICTURED_BOARD_SIDE)
        {
            return board;
        }
        let boxes = self.parent().and_then(|parent| parent.bounds()).into_iter().chain(self.child.bounds());
        let bounds = boxes.reduce(Rect::union).unwrap_or(Rect::at((0, 0), 1, 1));
        let area = bounds.translate(-1, -1).union(bounds.translate(1, 1));
        border.extent().and_then(|extent| extent.intersect(area)).unwrap_or(area)
    }

    /// The value of the `data-verdict` attribute.
    pub fn get_verdict_name(&self) -> &'static str {
        match self.status {
            Status::Searching if self.search.error().is_none() => "searching",
            Status::Found(_) => "found",
            Status::Impossible(_) => "none",
            Status::Searching | Status::Unknown | Status::Stopped | Status::Failed(_) => "unknown",
        }
    }

    /// The status in one sentence.
    pub fn describe_status(&self) -> Message {
        match &self.status {
            Status::Searching if self.search.progress().is_some_and(|progress| progress.parent.is_some()) => {
                msg!("predecessor-minimising")
            }
            Status::Searching => msg!("predecessor-searching"),
            Status::Found(parent) => msg!("predecessor-found", count = parent.cells().len()),
            Status::Impossible(_) => msg!("predecessor-none"),
            Status::Unknown => msg!("predecessor-unknown"),
            Status::Stopped => msg!("predecessor-stopped"),
            Status::Failed(error) => error.to_message(),
        }
    }

    /// What exactly the status establishes, and of which cells.
    pub fn list_explanations(&self) -> Vec<Message> {
        let is_plane = self.child.world().border() == Border::Plane;
        let meaning = match self.status {
            Status::Found(_) => Some(msg!("predecessor-verified")),
            Status::Impossible(Proof::BoundingBox) if is_plane => Some(msg!("predecessor-garden-of-eden")),
            Status::Impossible(Proof::BoundingBox) => Some(msg!("predecessor-none-around")),
            Status::Impossible(Proof::WholeBoard) => Some(msg!("predecessor-none-on-board")),
            Status::Unknown
                if self.child.world().rule().has_b0() && self.child.world().border().size().is_some() =>
            {
                Some(msg!("predecessor-board-too-large", max = MAX_EXACT_AREA))
            }
            Status::Unknown => Some(msg!("predecessor-none-within-margin", margin = MAX_MARGIN)),
            Status::Searching | Status::Stopped | Status::Failed(_) => None,
        };
        let is_dead_end = self.depth > 0 && matches!(self.status, Status::Impossible(_) | Status::Unknown);
        let subject = match self.depth {
            _ if is_dead_end => Some(msg!("predecessor-other-branch")),
            0 if self.is_selection && meaning.is_some() => Some(msg!("predecessor-selection")),
            _ => None,
        };
        meaning.into_iter().chain(subject).collect()
    }
}
