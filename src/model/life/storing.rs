//! Decides when a start that is too large for a link is written to the browser's storage.

use super::action::Effect;
use super::address;
use super::state::State;
use crate::classroom::Link;
use crate::msg;
use crate::worker::life::{Request, Revision};

/// A large start is stored after this pause in the editing. Until then, its link has the edits.
const STORE_DELAY_MS: u32 = 800;

impl State {
    /// The timer after which the start is stored. It expires at once if the start has no link.
    pub(super) fn start_store_timer(&self) -> Effect {
        let delay_ms = if self.saved_starts.get_current_link().is_some() { STORE_DELAY_MS } else { 0 };
        Effect::StartStoreTimer { delay_ms }
    }

    pub(super) fn handle_store_timer(&mut self) -> Vec<Effect> {
        if !self.saved_starts.needs_storing() {
            return Vec::new();
        }
        if self.editor.is_gesture_active() && !self.has_unsaved_start() {
            return vec![self.start_store_timer()];
        }
        self.send(Request::Serialize)
    }

    /// The effect that stores `bytes`, or else the chosen file, as `revision`.
    pub(super) fn store_file(&self, revision: Revision, key: String, bytes: Option<Vec<u8>>) -> Effect {
        let name = self.metadata.name.clone();
        let link = address::create_stored_link(&key, &name);
        Effect::Store { key, name, bytes, revision, link }
    }

    /// `link` reopens `revision`, or is `None` if the storage has refused the file.
    pub(super) fn handle_store_result(&mut self, revision: Revision, link: Option<Link>) {
        if let Some(link) = link {
            self.saved_starts.set_link(revision, link);
        } else if revision == self.saved_starts.revision() && self.saved_starts.get_current_link().is_none() {
            self.show_error(msg!("life-not-stored"));
        }
    }

    pub(super) fn delete_stored_patterns(&mut self) -> Vec<Effect> {
        let current_key = self.get_stored_key().map(str::to_owned);
        let Some(list) = &mut self.stored_patterns else { return Vec::new() };
        let keys_to_delete = list.confirm_deletion(current_key.as_deref());
        self.saved_starts.remove_stored(&keys_to_delete);
        vec![Effect::ListStoredPatterns { keys_to_delete }]
    }
}
