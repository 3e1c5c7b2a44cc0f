//! The pattern of a session: its timeline, its undo history, and the pattern held for pasting.

use super::edit::Edit;
use super::messages::{ChangeCause, PastePreview, Revision};
use crate::classroom::life_link::Start;
use crate::life::formats::{self, Document, FileError, Format, Metadata};
use crate::life::tree::{Overflow, Store, Transform};
use crate::life::{Rect, Timeline};
use crate::undo::UndoStack;

const UNDO_CAPACITY: usize = 200;
const MAX_PREVIEW_CELLS: usize = 5000;

/// A start, and the generations computed from it.
pub struct Version {
    pub revision: Revision,
    pub timeline: Timeline,
}

pub struct Board {
    pub store: Store,
    pub current: Version,
    history: UndoStack<Version>,
    last_revision: Revision,
    /// The revision that the last edit made, if that edit is a stroke.
    stroke_revision: Option<Revision>,
    /// The pattern to be placed, with its top-left corner at the origin.
    held: Document,
}

impl Board {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            current: Version { revision: Revision::default(), timeline: Timeline::new(Document::default()) },
            history: UndoStack::new(UNDO_CAPACITY),
            last_revision: Revision::default(),
            stroke_revision: None,
            held: Document::default(),
        }
    }

    pub fn start(&self) -> &Document {
        &self.current.timeline.start
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// The displayed generation. A run that has moved past it returns to it.
    pub fn get_displayed(&mut self) -> Result<Document, Overflow> {
        let timeline = &mut self.current.timeline;
        timeline.checkpoint_displayed(&mut self.store)?;
        let (generation, tree) = timeline.latest_checkpoint();
        let world = timeline.start.world.rebase(generation);
        Ok(Document { tree: tree.clone(), world, ..timeline.start.clone() })
    }

    /// Reduces the current timeline to its start and its displayed generation, before it enters the history.
    fn compact_current(&mut self) -> Result<(), Overflow> {
        self.current.timeline.checkpoint_displayed(&mut self.store)?;
        self.current.timeline.drop_old_checkpoints();
        Ok(())
    }

    /// Makes `start` the start, as a change that can be undone.
    pub fn replace_start(&mut self, start: Document) -> Result<(), Overflow> {
        self.compact_current()?;
        self.last_revision.0 += 1;
        let version = Version { revision: self.last_revision, timeline: Timeline::new(start) };
        let previous = std::mem::replace(&mut self.current, version);
        if previous.revision != Revision::default() {
            self.history.record(previous);
        }
        Ok(())
    }

    /// Returns whether there was a change to undo.
    pub fn undo(&mut self) -> Result<bool, Overflow> {
        self.compact_current()?;
        Ok(self.history.undo(&mut self.current))
    }

    /// Returns whether there was a change to redo.
    pub fn redo(&mut self) -> Result<bool, Overflow> {
        self.compact_current()?;
        Ok(self.history.redo(&mut self.current))
    }

    /// Undoes the last edit if it is a stroke, and returns whether it is.
    pub fn undo_stroke(&mut self) -> Result<bool, Overflow> {
        if self.stroke_revision == Some(self.current.revision) { self.undo() } else { Ok(false) }
    }

    pub fn apply_edit(&mut self, edit: &Edit) -> Result<ChangeCause, FileError> {
        self.stroke_revision = None;
        let parent = self.current.revision;
        let (document, generation) = match edit {
            Edit::SetWorld(_) => (self.start().clone(), 0),
            _ => (self.get_displayed()?, self.current.timeline.latest_checkpoint().0),
        };
        let outcome = edit.apply(&mut self.store, document, &self.held.tree)?;
        self.replace_start(outcome.document)?;
        self.stroke_revision = matches!(edit, Edit::Stroke { .. }).then_some(self.current.revision);
        Ok(ChangeCause::Edit { parent, generation, is_cropped: outcome.is_cropped })
    }

    /// Replaces the last stroke by `edit`. If that fails, the last stroke stays.
    pub fn amend_stroke(&mut self, edit: &Edit) -> Result<Option<ChangeCause>, FileError> {
        if !self.undo_stroke()? {
            return Ok(None);
        }
        let result = self.apply_edit(edit);
        if result.is_err() {
            self.redo()?;
        }
        result.map(Some)
    }

    /// Drops checkpoints or, if there are none, old undo entries. Returns whether there was any to drop.
    pub fn evict_history(&mut self) -> bool {
        let has_evicted = self.current.timeline.evict_checkpoints() || self.history.evict_half();
        if has_evicted {
            self.store.collect_garbage();
        }
        has_evicted
    }

    /// Holds `document` for pasting.
    pub fn hold(&mut self, document: Document) -> Result<PastePreview, FileError> {
        let bounds = self.store.bounds(&document.tree).ok_or(FileError::Empty)?;
        let tree = self.store.translate(&document.tree, -bounds.left, -bounds.top)?;
        let cells = self.store.cell_states(&tree, MAX_PREVIEW_CELLS).unwrap_or_default();
        self.held = Document { tree, ..document };
        Ok(PastePreview {
            bounds: bounds.translate(-bounds.left, -bounds.top),
            cells,
            has_dropped_marks: self.held.metadata.has_dropped_marks,
            world: self.held.world,
        })
    }

    pub fn transform_held(&mut self, transform: Transform) -> Result<PastePreview, FileError> {
        let tree = self.store.transform(&self.held.tree, transform)?;
        self.hold(Document { tree, ..self.held.clone() })
    }

    /// Makes the held pattern the start, in the centre of its board if that is bounded.
    pub fn open_held(&mut self) -> Result<(), FileError> {
        let mut document = self.held.clone();
        if let Some(area) = document.world.border().extent()
            && let Some(bounds) = self.store.bounds(&document.tree)
        {
            let (dx, dy) = bounds.get_centring_offset(area);
            document.tree = self.store.translate(&document.tree, dx, dy)?;
        }
        let document = document.fit_within_border(&mut self.store)?;
        Ok(self.replace_start(document)?)
    }

    /// An area of the displayed generation, or all of it, as RLE or, past RLE's limits, as macrocell.
    pub fn copy_area(&mut self, area: Option<Rect>) -> Result<String, FileError> {
        let mut document = Document { metadata: Metadata::default(), ..self.get_displayed()? };
        if let Some(area) = area {
            document.tree = self.store.clip(&document.tree, area)?;
        }
        let bytes = match formats::write(&mut self.store, &document, Format::Rle) {
            Err(FileError::TooLargeFor(_)) => formats::write(&mut self.store, &document, Format::Macrocell)?,
            result => result?,
        };
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    /// The start as a link holds it, unless it is too large or too far from the origin.
    pub fn get_link_start(&mut self) -> Option<Start> {
        let start = &self.current.timeline.start;
        Start::from_tree(&mut self.store, &start.tree, start.world)
    }
}
