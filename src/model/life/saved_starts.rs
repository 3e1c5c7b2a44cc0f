//! Keeps, for each revision of the start, a link that reopens it.
//!
//! A small start fits in its link. A large one must be written to storage, which takes up to seconds. In the
//! meantime its link is that of its parent revision plus the edit, so an edit is safe as soon as it is made.

use super::address::{self, EDITS_KEY};
use crate::classroom::Link;
use crate::classroom::life_link::KEPT;
use crate::worker::life::{ChangeCause, Edit, LoggedEdit, Request, Revision, StartChange};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

/// Twice the worker's undo capacity. A revision whose link is evicted is stored again.
const MAX_LINK_COUNT: usize = 400;
/// The worker may take longer than a frame to fill more cells than this.
const MAX_QUICK_FILL_CELLS: i64 = 1 << 14;

/// A request that the worker has yet to answer.
#[derive(Clone, PartialEq)]
enum PendingChange {
    /// The generation is the page's prediction; the worker's answer has the actual one.
    Edit(LoggedEdit),
    /// Replaces the preceding stroke.
    Amendment(Edit),
    /// Undo or redo, whose result only the worker knows.
    History,
}

/// An edit that the worker has applied, and the link of the start that it was applied to.
#[derive(Clone, PartialEq)]
struct EditOrigin {
    parent_link: Link,
    generation: u64,
}

#[derive(Clone, Default, PartialEq)]
pub struct SavedStarts {
    revision: Revision,
    links: Rc<BTreeMap<Revision, Link>>,
    /// The link of the latest revision that had one, for the address while the current revision has none.
    fallback_link: Link,
    last_edit: Option<EditOrigin>,
    pending: VecDeque<PendingChange>,
}

impl SavedStarts {
    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// The link that reopens the current revision, if there is one yet.
    pub fn get_current_link(&self) -> Option<&Link> {
        self.links.get(&self.revision)
    }

    pub fn get_latest_link(&self) -> &Link {
        self.get_current_link().unwrap_or(&self.fallback_link)
    }

    /// Whether the current revision has no link, or one with edits to replay.
    pub fn needs_storing(&self) -> bool {
        self.get_current_link().is_none_or(|link| link.get(EDITS_KEY).is_some())
    }

    /// Whether the worker has yet to apply an edit that no link can hold.
    pub fn has_unloggable_edit(&self) -> bool {
        let is_unloggable = |change: &PendingChange| {
            matches!(change, PendingChange::Edit(LoggedEdit { edit: Edit::InsertHeld { .. }, .. }))
        };
        self.pending.iter().any(is_unloggable)
    }

    /// Notes a request on its way to the worker, while `generation` is displayed.
    pub fn record_request(&mut self, request: &Request, generation: u64) {
        self.pending.push_back(match request {
            Request::Edit(edit) => {
                let applies_to_start = !self.pending.is_empty() || matches!(edit, Edit::SetWorld(_));
                let generation = if applies_to_start { 0 } else { generation };
                PendingChange::Edit(LoggedEdit { generation, edit: edit.clone() })
            }
            Request::AmendStroke(edit) => PendingChange::Amendment(edit.clone()),
            Request::CancelStroke | Request::Undo | Request::Redo => PendingChange::History,
            _ => return,
        });
    }

    pub fn record_rejection(&mut self) {
        self.pending.pop_front();
    }

    /// Makes `change` the current revision. `known_link` is its link if it has one that needs no edit.
    pub fn record_change(&mut self, change: &StartChange, known_link: Option<Link>) {
        self.fallback_link = self.get_latest_link().clone();
        self.last_edit = None;
        let mut link = known_link;
        match change.cause {
            ChangeCause::Edit { parent, generation, .. } => {
                self.last_edit =
                    self.links.get(&parent).map(|link| EditOrigin { parent_link: link.clone(), generation });
                let edit = match self.pending.pop_front() {
                    Some(PendingChange::Edit(logged)) => Some(logged.edit),
                    Some(PendingChange::Amendment(edit)) => {
                        Rc::make_mut(&mut self.links).remove(&self.revision);
                        Some(edit)
                    }
                    Some(PendingChange::History) | None => None,
                };
                link = link.or_else(|| self.last_edit.as_ref()?.append(edit?));
            }
            ChangeCause::History => {
                self.pending.pop_front();
            }
            ChangeCause::Load { .. } | ChangeCause::OpenHeld => {}
        }
        self.revision = change.revision;
        if let Some(link) = link {
            self.set_link(change.revision, link);
        }
    }

    pub fn set_link(&mut self, revision: Revision, link: Link) {
        let links = Rc::make_mut(&mut self.links);
        if links.len() >= MAX_LINK_COUNT
            && let Some(&oldest) = links.keys().find(|&&revision| revision != self.revision)
        {
            links.remove(&oldest);
        }
        links.insert(revision, link);
    }

    /// Drops the links that depend on deleted files, so that undo stores those revisions again.
    pub fn remove_stored(&mut self, keys: &[String]) {
        Rc::make_mut(&mut self.links).retain(|_, link| keys.iter().all(|key| link.get(KEPT) != Some(key)));
    }

    /// The link with the edits that the worker has yet to apply, if they may take it longer than a frame.
    pub fn predict_link(&self, is_start_large: bool) -> Option<Link> {
        let is_slow_fill = |change: &PendingChange| {
            matches!(change, PendingChange::Edit(LoggedEdit { edit: Edit::Fill { area, .. }, .. })
                if area.width().saturating_mul(area.height()) > MAX_QUICK_FILL_CELLS)
        };
        if !is_start_large && !self.pending.iter().any(is_slow_fill) {
            return None;
        }
        let mut predicted = None;
        let mut origin = self.last_edit.clone();
        for change in &self.pending {
            let edit = match change {
                PendingChange::Edit(logged) => {
                    let parent_link = predicted.as_ref().or(self.get_current_link())?.clone();
                    origin = Some(EditOrigin { parent_link, generation: logged.generation });
                    &logged.edit
                }
                PendingChange::Amendment(edit) => edit,
                PendingChange::History => break,
            };
            let Some(link) = origin.as_ref().and_then(|origin| origin.append(edit.clone())) else { break };
            predicted = Some(link);
        }
        predicted
    }
}

impl EditOrigin {
    fn append(&self, edit: Edit) -> Option<Link> {
        address::append_edit(&self.parent_link, &LoggedEdit { generation: self.generation, edit })
    }
}
