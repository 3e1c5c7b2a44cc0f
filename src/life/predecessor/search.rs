//! The search for a predecessor: several attempts take turns until one of them is conclusive.

use super::attempt::{Attempt, Scope};
use super::error::PredecessorError;
use super::formula::Outcome;
use super::minimiser::Minimiser;
use super::pattern::Pattern;
use super::problem::{CellSet, Problem, check_limits};
use super::verdict::{Proof, Verdict};
use crate::life::tree::Overflow;
use crate::life::{Rect, World};
use std::collections::VecDeque;

/// Unless the whole board is searched, a parent lies within this distance of the child's bounding box.
pub const MAX_MARGIN: u32 = 4;
/// A bounded board of up to this many cells is searched whole, so that its verdict is never unknown.
pub const MAX_EXACT_AREA: i64 = 80 * 80;
/// The narrowest comes first, so that it is the one to find a parent if that is easy.
const MARGINS: [u32; 3] = [1, 2, MAX_MARGIN];
/// The number of consecutive bursts that an attempt gets.
const BURSTS_PER_TURN: u32 = 40;

/// A search that works in bursts of a few milliseconds. Its result depends only on the child.
pub struct Search {
    problem: Problem,
    bounding_box: Rect,
    board: Option<Rect>,
    /// The scopes that have not had their first turn.
    pending_scopes: VecDeque<Scope>,
    /// The undecided attempts. The first has the turn.
    attempts: VecDeque<Attempt>,
    remaining_bursts: u32,
    /// Set once a parent is found, with the best one so far.
    improvement: Option<Improvement>,
}

struct Improvement {
    minimiser: Minimiser,
    verified_parent: Pattern,
}

impl Search {
    /// Starts a search for a parent of `child`.
    pub fn new(child: &Pattern) -> Result<Self, PredecessorError> {
        check_limits(child.world(), child.bounds())?;
        let bounding_box = child.bounds().unwrap_or(Rect::at((0, 0), 1, 1));
        let margin = i64::from(MAX_MARGIN);
        let reach = bounding_box.translate(-margin, -margin).union(bounding_box.translate(margin, margin));
        if !Rect::WRITABLE.encloses(reach) {
            return Err(Overflow::Space.into());
        }
        Ok(Self {
            problem: Problem::new(child),
            bounding_box,
            board: child.world().border().area(),
            pending_scopes: list_scopes(child.world(), bounding_box),
            attempts: VecDeque::new(),
            remaining_bursts: 0,
            improvement: None,
        })
    }

    /// The best parent so far, while the search goes on for one with fewer cells.
    pub fn parent(&self) -> Option<&Pattern> {
        self.improvement.as_ref().map(|improvement| &improvement.verified_parent)
    }

    /// Searches to the end, however long it takes.
    pub fn finish(mut self) -> Result<Verdict, PredecessorError> {
        loop {
            if let Some(verdict) = self.advance()? {
                return Ok(verdict);
            }
        }
    }

    /// Works for one burst, and returns the verdict once there is one.
    pub fn advance(&mut self) -> Result<Option<Verdict>, PredecessorError> {
        let Some(Improvement { minimiser, verified_parent }) = &mut self.improvement else {
            return self.advance_attempts();
        };
        if minimiser.advance(&self.problem) {
            *verified_parent = self.problem.verify_parent(minimiser.parent())?;
        }
        Ok(minimiser.is_finished().then(|| Verdict::Found(verified_parent.clone())))
    }

    fn advance_attempts(&mut self) -> Result<Option<Verdict>, PredecessorError> {
        if self.remaining_bursts == 0 {
            self.start_next_turn();
        }
        self.remaining_bursts -= 1;
        let Some(mut attempt) = self.attempts.pop_front() else { return Ok(Some(Verdict::Unknown)) };
        match (attempt.advance(&self.problem), attempt.scope) {
            (Outcome::Undecided, _) if self.remaining_bursts > 0 => self.attempts.push_front(attempt),
            (Outcome::Undecided, _) => self.attempts.push_back(attempt),
            (Outcome::Unsatisfiable, Scope::BoundingBox) => {
                return Ok(Some(Verdict::Impossible(Proof::BoundingBox)));
            }
            (Outcome::Unsatisfiable, Scope::WholeBoard) => {
                return Ok(Some(Verdict::Impossible(Proof::WholeBoard)));
            }
            (Outcome::Unsatisfiable, Scope::Margin(_)) | (Outcome::Satisfiable(_), Scope::BoundingBox) => {
                self.remaining_bursts = 0;
            }
            (Outcome::Satisfiable(cells), Scope::Margin(_) | Scope::WholeBoard) => {
                let verified_parent = self.problem.verify_parent(&cells)?;
                // Some sparse parents need a wider margin than the narrowest.
                let extra_margin = u32::from(attempt.scope == Scope::Margin(MARGINS[0]));
                let minimiser =
                    Minimiser::new(cells, self.problem.dilate(&attempt.unknown_cells, extra_margin));
                self.improvement = Some(Improvement { minimiser, verified_parent });
                self.attempts.clear();
            }
        }
        Ok(None)
    }

    /// Gives the turn to a new attempt if a scope is pending, or else leaves it to the first attempt.
    fn start_next_turn(&mut self) {
        self.remaining_bursts = BURSTS_PER_TURN;
        let Some(scope) = self.pending_scopes.pop_front() else { return };
        let area = self.board.filter(|_| scope == Scope::WholeBoard).unwrap_or(self.bounding_box);
        let cells: CellSet = area.iter_cells().collect();
        self.attempts.push_front(Attempt::new(&self.problem, scope, cells));
    }
}

/// The scopes that are worth trying for a child within `bounds`, in the order of their first turn.
fn list_scopes(world: World, bounds: Rect) -> VecDeque<Scope> {
    let board = world.border().area();
    let exact_board = board.filter(|board| board.width() * board.height() <= MAX_EXACT_AREA);
    let is_smaller_than_board = |margin: u32| {
        let growth = 2 * i64::from(margin);
        exact_board.is_none_or(|board| {
            bounds.width() + growth < board.width() || bounds.height() + growth < board.height()
        })
    };
    // Under B0, the dead cells of a bounded board that are beyond the margin would all be born.
    let is_empty_space_stable = board.is_none() || !world.rule().has_b0();
    let margins =
        MARGINS.into_iter().filter(|&margin| is_empty_space_stable && is_smaller_than_board(margin));
    let mut scopes: VecDeque<Scope> = margins.map(Scope::Margin).collect();
    if is_smaller_than_board(0) {
        scopes.push_back(Scope::BoundingBox);
    }
    if exact_board.is_some() {
        scopes.push_back(Scope::WholeBoard);
    }
    scopes
}
