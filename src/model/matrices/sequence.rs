//! The tab « Suite »: a pattern, a generation and a window, with what the user may see of them.

use super::action::SequenceAction;
use super::address::{format_entry, parse_entry, parse_pair, read_window, write_window};
use super::answer::Answer;
use super::entry::Entry;
use super::export::{MatrixKind, NamedMatrix};
use super::pattern::{Pattern, Preset, parse_matrix};
use crate::classroom::life_link::{self, MAX_MATRIX_SIDE, Start, is_valid_window_side};
use crate::classroom::link::{Link, Route};
use crate::life::{Fate, MAX_GENERATION, Matrix, Rect, Size, World};
use crate::model::life::{Guess, Identification};
use crate::model::link_values::read_or_default;
use crate::msg;
use crate::text::{Message, ToMessage};
use crate::undo::UndoStack;
use crate::worker::identify::Finding;
use crate::worker::life::matrices::{Anchor, Term, WindowRequest, WindowView, clamp_window};
use crate::worker::life::{Edit, LoggedEdit, StrokeMode};
use std::rc::Rc;

const UNDO_CAPACITY: usize = 100;
/// The last generation that has a successor.
const MAX_DISPLAYED_GENERATION: u64 = MAX_GENERATION - 1;

/// What the worker needs to compute a view, and what undo restores.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Snapshot {
    pub pattern: Rc<Pattern>,
    pub generation: u64,
    pub window: WindowRequest,
}

impl Snapshot {
    fn from_matrix(matrix: &Matrix) -> Self {
        let pattern = Pattern::from_start(Start::of(matrix.cells(), matrix.world()));
        Self { pattern: Rc::new(pattern), generation: 0, window: matrix.window().into() }
    }
}

#[derive(Clone)]
struct Displayed {
    snapshot: Snapshot,
    view: Rc<WindowView>,
}

#[derive(Clone)]
pub struct Sequence {
    /// What the user has asked for. The link holds it.
    pub(super) requested: Snapshot,
    /// The worker's last result. It stays on screen until that of `requested` arrives.
    displayed: Option<Displayed>,
    /// The highest generation requested since the pattern changed. A pupil's `answer` is its successor.
    pub(super) furthest_generation: u64,
    /// `None` selects an entry automatically.
    selection: Option<Entry>,
    /// Only a pupil has one.
    answer: Option<Answer>,
    is_playing: bool,
    pub identification: Identification,
    pub(super) is_saving_pattern: bool,
    pub alert: Option<Message>,
    pub import_error: Option<Message>,
    /// Why the link's pattern cannot be displayed at all.
    pub load_error: Option<Message>,
    /// Whether `load_error` is about a rule that only `#/life` runs.
    pub is_rule_unsupported: bool,
    undo_stack: UndoStack<Snapshot>,
}

/// The link.
impl Sequence {
    pub(super) fn read(link: &Link, is_pupil: bool) -> Result<Self, Message> {
        // An invalid `size` is reported, but does not keep the pattern from opening.
        let size_result = life_link::read_window_size(link);
        let size = size_result.clone().unwrap_or_default();
        let window = read_window(link, size);
        let mut requested = if Pattern::is_in(link) {
            Snapshot { pattern: Rc::new(Pattern::read(link)?), generation: 0, window }
        } else if size.is_some() {
            Snapshot {
                pattern: Rc::new(Pattern::from_start(Start::of(&[], World::default()))),
                generation: 0,
                window,
            }
        } else {
            Snapshot::from_matrix(&Preset::DEFAULT.to_matrix(World::default()))
        };
        let generation = life_link::generation(link).map_err(|error| error.to_message())?;
        requested.generation = generation.min(MAX_DISPLAYED_GENERATION);
        let reached_generation = if is_pupil { read_or_default(link, "reached") } else { 0 };
        Ok(Self {
            furthest_generation: reached_generation.clamp(requested.generation, MAX_DISPLAYED_GENERATION),
            requested,
            displayed: None,
            selection: link.get("entry").and_then(parse_entry),
            answer: is_pupil.then(|| Answer::read(link)),
            identification: Identification::Closed,
            is_saving_pattern: false,
            alert: size_result.err().map(|_| msg!("life-link-size", max = MAX_MATRIX_SIDE)),
            import_error: None,
            load_error: None,
            is_rule_unsupported: false,
            is_playing: false,
            undo_stack: UndoStack::new(UNDO_CAPACITY),
        })
    }

    /// The pattern and the window, at generation 0.
    pub(super) fn to_start_link(&self) -> Link {
        write_window(self.requested.pattern.to_link(Route::Matrices), self.requested.window)
    }

    /// [`Sequence::to_start_link`] at the requested generation.
    pub(super) fn to_generation_link(&self) -> Link {
        life_link::at_generation(self.to_start_link(), self.requested.generation)
    }

    pub(super) fn to_link(&self) -> Link {
        let link = self.to_generation_link().with_optional("entry", self.selection.map(format_entry));
        let Some(answer) = &self.answer else { return link };
        let is_behind = self.requested.generation < self.furthest_generation;
        answer.write(link).with_optional("reached", is_behind.then(|| self.furthest_generation.to_string()))
    }

    /// The same pattern and generation on `#/life`.
    pub fn to_board_link(&self) -> Link {
        let Snapshot { pattern, generation, window } = &self.requested;
        let link = pattern
            .to_link(Route::Life)
            .with_optional("size", window.size.map(life_link::format_window_size));
        life_link::at_generation(link, *generation)
    }
}

/// What is on screen.
impl Sequence {
    pub fn view(&self) -> Option<&WindowView> {
        self.displayed.as_ref().map(|displayed| &*displayed.view)
    }

    pub(super) fn is_view_current(&self) -> bool {
        self.displayed.as_ref().is_some_and(|displayed| displayed.snapshot == self.requested)
    }

    /// Whether the pattern is a file in this browser, which a link cannot share.
    pub fn is_stored(&self) -> bool {
        self.requested.pattern.get_stored_key().is_some()
    }

    /// A pupil must enter each term, so only a teacher can play the sequence.
    pub fn can_play(&self) -> bool {
        self.answer.is_none()
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// The generation that the playback will leave at its next [`SequenceAction::AdvancePlayback`]. `None` while it is
    /// paused, or waits for the worker.
    pub fn get_played_generation(&self) -> Option<u64> {
        (self.is_playing && self.is_view_current()).then_some(self.requested.generation)
    }

    pub fn can_undo(&self) -> bool {
        self.undo_stack.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.undo_stack.can_redo()
    }

    /// The answer that a pupil is entering. While there is one, nothing about the next generation may show.
    pub fn get_draft_answer(&self) -> Option<&Answer> {
        let answer = self.answer.as_ref()?;
        // An outdated view may be of a term that the pupil has not answered.
        let is_revealed =
            self.is_view_current() && self.requested.generation < self.get_last_allowed_generation();
        (!is_revealed).then_some(answer)
    }

    /// The wrong entries of a pupil's submitted answer, if it is about the displayed term.
    pub fn find_answer_errors(&self) -> Option<Vec<Entry>> {
        let answer = self.answer.as_ref().filter(|answer| answer.is_submitted)?;
        let view = self
            .view()
            .filter(|view| self.is_view_current() && view.generation == self.furthest_generation)?;
        Some(answer.find_errors(&view.next_term().cells))
    }

    /// A, N and the next A, or only A while a pupil has yet to answer.
    pub fn list_matrices(&self) -> Vec<NamedMatrix> {
        let Some(view) = self.view() else { return Vec::new() };
        let generation = view.generation;
        let current = view.to_current_matrix();
        let mut matrices =
            vec![NamedMatrix { kind: MatrixKind::States, generation, grid: current.to_grid() }];
        if self.get_draft_answer().is_none() {
            let next_grid = view.create_matrix(view.next_term().cells.clone()).to_grid();
            matrices.push(NamedMatrix {
                kind: MatrixKind::Counts,
                generation,
                grid: current.to_neighbour_count_grid(),
            });
            matrices.push(NamedMatrix {
                kind: MatrixKind::States,
                generation: generation + 1,
                grid: next_grid,
            });
        }
        matrices
    }

    /// The terms that the user may go to, around the displayed one.
    pub fn list_terms(&self) -> impl Iterator<Item = &Term> {
        let is_hidden = self.get_draft_answer().is_some();
        self.view().into_iter().flat_map(move |view| {
            let last_generation =
                if is_hidden { view.generation } else { self.get_last_allowed_generation() };
            view.terms.iter().filter(move |term| term.generation <= last_generation)
        })
    }

    /// The entry that the user has selected. By default it is the first birth, or else the centre.
    pub fn get_selection(&self, view: &WindowView) -> Entry {
        if let Some(entry) = self.selection {
            return entry.clamp_to(view.window);
        }
        let matrix = view.to_current_matrix();
        let centre = Entry { row: matrix.rows() / 2, column: matrix.columns() / 2 };
        if self.get_draft_answer().is_some() {
            return centre;
        }
        let mut entries = matrix.window().iter_cells().filter_map(Entry::from_cell);
        entries.find(|entry| view.get_fate(&matrix, entry.row, entry.column) == Fate::Birth).unwrap_or(centre)
    }

    fn get_last_allowed_generation(&self) -> u64 {
        match &self.answer {
            Some(answer) => self.furthest_generation + u64::from(answer.is_submitted),
            None => MAX_GENERATION,
        }
    }

    /// The requested window or, while the worker has yet to position it, the displayed one.
    fn get_window(&self) -> Option<Rect> {
        match self.requested.window {
            WindowRequest { size: Some(size), anchor: Anchor::Corner(corner) } => {
                Some(Rect::at(corner, size.width.into(), size.height.into()))
            }
            _ => self.view().map(|view| view.window),
        }
    }

    fn get_world(&self) -> World {
        self.view().map(|view| view.world).unwrap_or_default()
    }
}

/// The user's actions.
impl Sequence {
    pub(super) fn update(&mut self, action: SequenceAction) {
        if !matches!(action, SequenceAction::Select(_)) {
            self.alert = None;
            self.import_error = None;
        }
        let was_playing = self.is_playing;
        // Any action but these pauses the playback.
        self.is_playing &= matches!(
            action,
            SequenceAction::AdvancePlayback
                | SequenceAction::MoveWindow { .. }
                | SequenceAction::CentreWindow
        );
        match action {
            SequenceAction::TogglePlayback => {
                self.is_playing = !was_playing && self.can_play();
                self.advance_playback();
            }
            SequenceAction::AdvancePlayback => self.advance_playback(),
            SequenceAction::GoTo(generation) => self.go_to(generation),
            SequenceAction::Step(count) => self.go_to(self.requested.generation.saturating_add_signed(count)),
            SequenceAction::Select(entry) => self.select(entry),
            SequenceAction::Toggle(entry) => self.toggle(entry),
            SequenceAction::LoadPreset(preset) => self.load_matrix(&preset.to_matrix(self.get_world())),
            SequenceAction::Clear => {
                self.replace_start(Start::of(&[], self.get_world()), self.requested.window)
            }
            SequenceAction::SetWorld(Ok(world)) => self.set_world(world),
            SequenceAction::SetWorld(Err(error)) => self.alert = Some(error.to_message()),
            SequenceAction::Import(None) => self.import_error = Some(msg!("life-file-unreadable")),
            SequenceAction::Import(Some(text)) => match parse_matrix(&text, self.get_world()) {
                Ok(matrix) => self.load_matrix(&matrix),
                Err(error) => self.import_error = Some(error),
            },
            SequenceAction::Undo => self.apply_history(UndoStack::undo),
            SequenceAction::Redo => self.apply_history(UndoStack::redo),
            SequenceAction::ResizeWindow(size) => self.resize_window(size),
            SequenceAction::MoveWindow { dx, dy } => self.change_window(|window| window.translate(dx, dy)),
            SequenceAction::SetWindowCorner(text) => match parse_pair(&text) {
                Some(corner) => {
                    self.change_window(|window| Rect::at(corner, window.width(), window.height()))
                }
                None => self.alert = Some(msg!("matrices-bad-corner")),
            },
            SequenceAction::CentreWindow => {
                self.set_window(WindowRequest { anchor: Anchor::CurrentCells, ..self.requested.window });
            }
            SequenceAction::ToggleAnswer(entry) => {
                self.selection = Some(entry);
                self.edit_answer(|answer| answer.toggle(entry));
            }
            SequenceAction::SubmitAnswer => {
                self.edit_answer(|answer| answer.is_submitted = !answer.cells.is_empty())
            }
            SequenceAction::SubmitEmptyAnswer => {
                self.edit_answer(|answer| *answer = Answer { is_submitted: true, ..Answer::default() });
            }
            SequenceAction::Identify if self.answer.is_some() => {
                self.identification = Identification::AwaitingGuess { error: None };
            }
            SequenceAction::Identify => {
                self.identification = Identification::Open { finding: Finding::default(), guess: None };
            }
            SequenceAction::SubmitGuess { kind, period_text } => self.submit_guess(kind, &period_text),
            SequenceAction::StopIdentification => {
                if let Identification::Open { finding, .. } = &mut self.identification {
                    finding.done = true;
                }
            }
            SequenceAction::CloseIdentification => self.identification = Identification::Closed,
            SequenceAction::Stop if self.is_view_current() => {}
            SequenceAction::Stop => self.cancel_request(msg!("matrices-stopped")),
            SequenceAction::SavePattern => self.is_saving_pattern = true,
            SequenceAction::DismissAlert => {}
        }
    }

    fn go_to(&mut self, generation: u64) {
        let generation = generation.min(self.get_last_allowed_generation()).min(MAX_DISPLAYED_GENERATION);
        self.requested.generation = generation;
        if generation > self.furthest_generation {
            self.restart_answer();
        }
    }

    /// Shows the next term, and pauses there if the window stays empty or no term follows.
    fn advance_playback(&mut self) {
        let Some(generation) = self.get_played_generation() else { return };
        let is_window_empty = self
            .view()
            .is_some_and(|view| view.current_term().cells.is_empty() && view.next_term().cells.is_empty());
        self.is_playing = !is_window_empty && generation < MAX_DISPLAYED_GENERATION;
        self.go_to(generation + 1);
    }

    /// Makes the requested generation the one whose successor a pupil must enter.
    fn restart_answer(&mut self) {
        self.furthest_generation = self.requested.generation;
        if let Some(answer) = &mut self.answer {
            *answer = Answer::default();
        }
    }

    fn edit_answer(&mut self, edit: impl FnOnce(&mut Answer)) {
        if self.requested.generation == self.furthest_generation
            && let Some(answer) = self.answer.as_mut().filter(|answer| !answer.is_submitted)
        {
            edit(answer);
        }
    }

    fn select(&mut self, entry: Entry) {
        self.selection = Some(entry);
        // The result of « Identifier » covers the explanation of the selected entry.
        self.identification = Identification::Closed;
    }

    fn toggle(&mut self, entry: Entry) {
        let Some(window) = self.get_window() else { return };
        let (x, y) = entry.clamp_to(window).to_cell();
        let edit = Edit::Stroke { mode: StrokeMode::Toggle, points: vec![(window.left + x, window.top + y)] };
        self.selection = Some(entry);
        self.append_edit(LoggedEdit { generation: self.requested.generation, edit }, window.into());
    }

    /// Changes the rule or the border of generation 0.
    fn set_world(&mut self, world: World) {
        let Some(Displayed { view, .. }) = self.displayed.clone() else { return };
        if let Err(error) = Matrix::check_rule(world.rule()) {
            self.alert = Some(error.to_message());
            return;
        }
        let is_current = self.is_view_current();
        if is_current && world == view.world {
            return;
        }
        let window_request = WindowRequest::from(view.window);
        let is_closing_window =
            view.world.border().size().is_none() && world.border().size() == window_request.size;
        if is_current && is_closing_window {
            // The window becomes the board, so the matrices on screen keep their entries.
            let pattern = self.requested.pattern.with_start(Start::of(&view.start.cells, world));
            let window = WindowRequest { anchor: Anchor::Corner((0, 0)), ..window_request };
            self.replace_pattern(pattern, window);
            self.alert = (view.start.outside_count > 0).then(|| msg!("life-cropped"));
            return;
        }
        let mut window = self.requested.window;
        if world.border().extent().is_some_and(|extent| Some(extent) != view.world.border().extent()) {
            // A board of another size may centre the pattern.
            window.anchor = Anchor::StartCells;
        }
        self.append_edit(LoggedEdit { generation: 0, edit: Edit::SetWorld(world) }, window);
    }

    fn append_edit(&mut self, edit: LoggedEdit, window: WindowRequest) {
        match self.requested.pattern.with_edit(edit) {
            Some(pattern) => self.replace_pattern(pattern, window),
            None => self.alert = Some(msg!("matrices-too-many-edits")),
        }
    }

    fn load_matrix(&mut self, matrix: &Matrix) {
        self.selection = None;
        self.replace_start(Start::of(matrix.cells(), matrix.world()), matrix.window().into());
    }

    fn replace_start(&mut self, start: Start, window: WindowRequest) {
        self.replace_pattern(Pattern::from_start(start), window);
    }

    fn replace_pattern(&mut self, pattern: Pattern, window: WindowRequest) {
        let snapshot = Snapshot { pattern: Rc::new(pattern), generation: 0, window };
        if snapshot != self.requested {
            self.undo_stack.record(self.requested.clone());
            self.restore(snapshot);
        }
    }

    fn apply_history(&mut self, undo_or_redo: fn(&mut UndoStack<Snapshot>, &mut Snapshot) -> bool) {
        let mut snapshot = self.requested.clone();
        if undo_or_redo(&mut self.undo_stack, &mut snapshot) {
            self.restore(snapshot);
        }
    }

    fn restore(&mut self, snapshot: Snapshot) {
        self.requested = snapshot;
        self.is_playing = false;
        self.identification = Identification::Closed;
        self.restart_answer();
    }

    fn resize_window(&mut self, size: Size) {
        if is_valid_window_side(size.width) && is_valid_window_side(size.height) {
            self.change_window(|window| {
                Rect::at((window.left, window.top), size.width.into(), size.height.into())
            });
        } else {
            self.alert = Some(msg!("life-bad-size", max = MAX_MATRIX_SIDE));
        }
    }

    fn change_window(&mut self, change: impl FnOnce(Rect) -> Rect) {
        if let Some(window) = self.get_window() {
            self.set_window(clamp_window(change(window), self.get_world().border()).into());
        }
    }

    fn set_window(&mut self, window: WindowRequest) {
        // A pupil's answer is about one window.
        if self.answer.is_some() && window != self.requested.window {
            self.restart_answer();
        }
        self.requested.window = window;
    }

    fn submit_guess(&mut self, kind: Option<&'static str>, period_text: &str) {
        self.identification = match Guess::parse(kind, period_text) {
            Ok(guess) => Identification::Open { finding: Finding::default(), guess: Some(guess) },
            Err(error) => Identification::AwaitingGuess { error: Some(error) },
        };
    }
}

/// The worker's results.
impl Sequence {
    /// Displays `view`, which the worker has computed for `requested`.
    pub(super) fn accept_view(&mut self, view: WindowView) {
        let is_new_pattern = self
            .displayed
            .as_ref()
            .is_some_and(|displayed| displayed.snapshot.pattern != self.requested.pattern);
        if is_new_pattern && view.is_cropped {
            self.alert = Some(msg!("life-cropped"));
        }
        if let Some(start) = &view.edited_start {
            self.requested.pattern = Rc::new(self.requested.pattern.with_start(start.clone()));
        }
        self.requested.window = view.window.into();
        self.displayed = Some(Displayed { snapshot: self.requested.clone(), view: Rc::new(view) });
    }

    /// Abandons `requested` because of `cause`. It returns to the displayed term or, without one, to generation 0.
    pub(super) fn cancel_request(&mut self, cause: Message) {
        let fallback = match &self.displayed {
            Some(displayed) => displayed.snapshot.clone(),
            None if self.requested.generation > 0 => Snapshot { generation: 0, ..self.requested.clone() },
            None => {
                self.load_error = Some(cause);
                return;
            }
        };
        self.restore(fallback);
        self.alert = Some(cause);
    }
}
