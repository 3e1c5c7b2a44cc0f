//! The state of `#/results`, and its actions.

use super::{
    class_table::ClassTable,
    report::Report,
    store::{Change, synchronize},
};
use crate::{
    classroom::{
        assignment::{AssignmentId, decode_assignment},
        link::{Link, Route},
        results::{EntryId, Grade, Import, MarkedWork, Source, Table},
    },
    model::{Environment, JobEvent, JobSlot, PageModel},
    text::Message,
    worker::{
        WorkerError,
        results::{ImportSources, InspectAnswer, MarkCodes},
    },
};
use std::{collections::BTreeMap, rc::Rc};

/// One pupil's answer to one question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub entry_id: EntryId,
    pub question_index: usize,
}

/// What to delete from the displayed table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deletion {
    Table,
    Entry(EntryId),
}

pub enum Action {
    SetInput(String),
    /// Imports the text of the field.
    SubmitInput(String),
    AddFiles(Vec<Source>),
    SelectTable(AssignmentId),
    HideNames(bool),
    /// Opens the details of a cell, or closes them.
    SelectCell(Option<Cell>),
    SelectWrittenQuestion(usize),
    SetGrade(Cell, Option<Grade>),
    /// Asks to confirm a deletion, or cancels it.
    RequestDeletion(Option<Deletion>),
    ConfirmDeletion,
    /// Another tab has written to the storage.
    StorageChanged,
    Synchronized {
        tables: Vec<Table>,
        is_saved: bool,
    },
    ImporterUpdated(JobEvent<ImportSources>),
    MarkerUpdated(JobEvent<MarkCodes>),
    InspectorUpdated(JobEvent<InspectAnswer>),
    RetryJobs,
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Runs [`synchronize`] and its writes. Answered by [`Action::Synchronized`], before any other action.
    Synchronize(Vec<Change>),
}

#[derive(Clone, Default)]
pub struct State {
    pub tables: Rc<[Table]>,
    /// `None` if there is no table, or if the displayed one lacks its assignment.
    pub class_table: Option<Rc<ClassTable>>,
    pub input: String,
    /// What is kept out of the field while `hides_names` is set, since a message holds its sender's name.
    hidden_input: String,
    pub report: Option<Rc<Report>>,
    pub hides_names: bool,
    pub requested_deletion: Option<Deletion>,
    pub importer: JobSlot<ImportSources>,
    pub marker: JobSlot<MarkCodes>,
    pub inspector: JobSlot<InspectAnswer>,
    /// `None` displays the latest table, until the teacher picks one or imports codes.
    selected_table_id: Option<AssignmentId>,
    selected_cell: Option<Cell>,
    written_question_index: Option<usize>,
    /// The code of a scanned QR code, which stays in the link until it is stored.
    linked_code: Option<String>,
    /// The changes that the storage has not accepted yet.
    unsaved_changes: Vec<Change>,
    /// The next [`Action::Synchronized`] completes an import, and may select its table.
    is_completing_import: bool,
    works: Rc<BTreeMap<EntryId, Rc<MarkedWork>>>,
}

impl PageModel for State {
    type Action = Action;
    type Effect = Effect;

    fn open(link: &Link, environment: &Environment) -> Result<(Self, Vec<Effect>), Message> {
        if environment.is_pupil {
            return Ok((Self::default(), Vec::new()));
        }
        let read_index = |key: &str| link.get(key)?.parse::<usize>().ok()?.checked_sub(1);
        let entry_id = link.get("entry").and_then(|id| id.parse().ok());
        let create_cell = |(entry_id, question_index)| Cell { entry_id, question_index };
        let mut state = Self {
            tables: synchronize(environment.storage, &[]).tables.into(),
            hides_names: link.is_on("anonymous"),
            selected_table_id: link.get("table").and_then(|id| id.parse().ok()),
            selected_cell: entry_id.zip(read_index("question")).map(create_cell),
            written_question_index: read_index("written"),
            linked_code: link.get("code").map(str::to_owned),
            ..Self::default()
        };
        if let Some(code) = link.get("code") {
            state.add_sources(vec![Source::from_text(code)]);
        }
        state.update_class_table();
        Ok((state, Vec::new()))
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::SetInput(input) => self.input = input,
            Action::SubmitInput(input) => {
                self.add_sources(vec![Source::from_text(&input)]);
                self.input = input;
            }
            Action::AddFiles(sources) => self.add_sources(sources),
            Action::SelectTable(id) => {
                self.select_table(Some(id));
                self.report = None;
                self.update_class_table();
            }
            Action::HideNames(hides_names) => {
                self.hides_names = hides_names;
                if hides_names {
                    self.hide_input();
                } else {
                    self.input = join_texts(&std::mem::take(&mut self.hidden_input), &self.input);
                }
                self.update_class_table();
            }
            Action::SelectCell(cell) => {
                self.selected_cell = cell;
                self.request_inspection();
            }
            Action::SelectWrittenQuestion(index) => self.written_question_index = Some(index),
            Action::SetGrade(Cell { entry_id, question_index }, grade) => {
                let table_id = self.get_table().map(|table| table.id);
                return self.save(table_id.map(|table_id| Change::SetGrade {
                    table_id,
                    entry_id,
                    question_index,
                    grade,
                }));
            }
            Action::RequestDeletion(deletion) => self.requested_deletion = deletion,
            Action::ConfirmDeletion => {
                let change = self.confirm_deletion();
                return self.save(change);
            }
            Action::StorageChanged => return self.save(None),
            Action::Synchronized { tables, is_saved } => self.accept_tables(tables, is_saved),
            Action::ImporterUpdated(event) => {
                self.importer.accept(event);
                if let Some(import) = self.importer.output().cloned() {
                    return self.accept_import(import);
                }
            }
            Action::MarkerUpdated(event) => self.accept_marks(event),
            Action::InspectorUpdated(event) => {
                self.inspector.accept(event);
            }
            Action::RetryJobs => {
                self.importer.retry();
                self.marker.retry();
                self.inspector.retry();
            }
        }
        Vec::new()
    }

    fn to_link(&self) -> Link {
        let format_index = |index: usize| index.saturating_add(1).to_string();
        Link::from(Route::Results)
            .with_optional("table", self.selected_table_id.map(|id| id.to_string()))
            .with_optional("anonymous", self.hides_names.then_some("1"))
            .with_optional("written", self.written_question_index.map(format_index))
            .with_optional("entry", self.selected_cell.map(|cell| cell.entry_id.to_string()))
            .with_optional("question", self.selected_cell.map(|cell| format_index(cell.question_index)))
            .with_optional("code", self.linked_code.as_ref())
    }

    fn to_recent_link(&self) -> Link {
        self.to_link().without("entry").without("question").without("code")
    }
}

impl State {
    /// The displayed table.
    pub fn get_table(&self) -> Option<&Table> {
        self.get_selected_table().or(self.tables.first())
    }

    /// The cell whose details are open, and the index of its row.
    pub fn get_selected_cell(&self) -> Option<(Cell, usize)> {
        let class_table = self.class_table.as_ref()?;
        let cell = self.selected_cell.filter(|cell| cell.question_index < class_table.questions.len())?;
        let row_index = class_table.rows.iter().position(|row| row.work.entry_id == cell.entry_id)?;
        Some((cell, row_index))
    }

    /// The index of the written question whose answers are listed.
    pub fn get_written_question(&self) -> Option<usize> {
        let indices = self.class_table.as_ref()?.list_written_questions();
        self.written_question_index.filter(|index| indices.contains(index)).or(indices.first().copied())
    }

    /// Whether the storage is full or denied.
    pub fn has_unsaved_changes(&self) -> bool {
        !self.unsaved_changes.is_empty()
    }

    pub fn worker_error(&self) -> Option<WorkerError> {
        self.importer.error().or(self.marker.error()).or(self.inspector.error())
    }

    fn get_selected_table(&self) -> Option<&Table> {
        self.tables.iter().find(|table| Some(table.id) == self.selected_table_id)
    }

    fn select_table(&mut self, id: Option<AssignmentId>) {
        self.selected_table_id = id;
        self.selected_cell = None;
        self.written_question_index = None;
    }

    /// An import that is running starts again with `sources` appended, so that none is lost.
    fn add_sources(&mut self, sources: Vec<Source>) {
        let earlier_sources = self.importer.job().map(|job| job.sources.clone()).unwrap_or_default();
        let new_sources = sources.into_iter().filter(|source| !earlier_sources.contains(source));
        let sources = earlier_sources.iter().cloned().chain(new_sources).collect();
        self.importer.request(Some(ImportSources { sources }));
        self.importer.retry();
    }

    fn hide_input(&mut self) {
        self.hidden_input = join_texts(&self.hidden_input, &std::mem::take(&mut self.input));
    }

    /// Whether the field will get text back once the names are shown.
    pub fn has_hidden_input(&self) -> bool {
        !self.hidden_input.is_empty()
    }

    fn accept_import(&mut self, import: Import) -> Vec<Effect> {
        let input_source = Source::from_text(&self.input);
        let is_input_imported = self.importer.job().is_some_and(|job| job.sources.contains(&input_source));
        // The problems refer to the lines of the field.
        if is_input_imported && import.problems.iter().all(|problem| problem.file_name.is_some()) {
            self.input.clear();
        } else if is_input_imported && self.hides_names {
            self.hide_input();
        }
        self.importer.request(None);
        self.report = Some(Rc::new(Report::new(&import, &self.tables)));
        self.is_completing_import = true;
        self.save(import.tables.into_values().map(|table| Change::Merge(Rc::new(table))))
    }

    fn confirm_deletion(&mut self) -> Option<Change> {
        let deletion = self.requested_deletion.take()?;
        let table_id = self.get_table()?.id;
        self.report = None;
        self.selected_cell = None;
        Some(match deletion {
            Deletion::Entry(entry_id) => Change::DeleteEntry { table_id, entry_id },
            Deletion::Table => {
                self.select_table(None);
                Change::DeleteTable(table_id)
            }
        })
    }

    fn save(&mut self, changes: impl IntoIterator<Item = Change>) -> Vec<Effect> {
        self.unsaved_changes.extend(changes);
        vec![Effect::Synchronize(self.unsaved_changes.clone())]
    }

    fn accept_tables(&mut self, tables: Vec<Table>, is_saved: bool) {
        let previous_id = self.get_table().map(|table| table.id);
        self.tables = tables.into();
        if std::mem::take(&mut self.is_completing_import) {
            self.select_imported_table(previous_id);
        } else if self.get_table().map(|table| table.id) != previous_id {
            // A change in another tab neither switches tables, nor redirects a deletion to another table.
            self.select_table(previous_id.filter(|&id| self.tables.iter().any(|table| table.id == id)));
            self.requested_deletion = None;
        }
        if is_saved {
            self.unsaved_changes.clear();
            self.linked_code.take_if(|_| self.importer.job().is_none());
        }
        self.update_class_table();
    }

    /// Displays the imported table, unless the teacher has chosen another, or the imported one cannot be marked.
    fn select_imported_table(&mut self, previous_id: Option<AssignmentId>) {
        if self.get_selected_table().is_some() {
            return;
        }
        let Some(imported) = self.report.as_ref().and_then(|report| report.find_main_table(&self.tables))
        else {
            return;
        };
        let is_preferred = imported.assignment.is_some() || self.linked_code.is_some();
        self.select_table(previous_id.filter(|_| !is_preferred).or(Some(imported.id)));
    }

    fn accept_marks(&mut self, event: JobEvent<MarkCodes>) {
        if !self.marker.accept(event) {
            return;
        }
        let Some(batch) = self.marker.latest() else { return };
        Rc::make_mut(&mut self.works).extend(batch.iter().map(|work| (work.entry_id, work.clone())));
        self.update_class_table();
    }

    fn update_class_table(&mut self) {
        let previous = self.class_table.take();
        self.class_table = self.get_table().and_then(|table| {
            let mut class_table = match previous.filter(|previous| previous.id == table.id) {
                Some(previous) => Rc::unwrap_or_clone(previous),
                None => {
                    ClassTable::new(table.id, decode_assignment(&table.assignment.as_ref()?.encoded).ok()?)
                }
            };
            class_table.update_rows(table, &self.works, self.hides_names);
            Some(Rc::new(class_table))
        });
        self.request_marking();
        self.request_inspection();
    }

    /// Marks the entries that have no row. A job that is marking the same assignment finishes first.
    fn request_marking(&mut self) {
        let job = self.class_table.as_ref().zip(self.get_table()).map(|(class_table, table)| {
            let unmarked = table.entries.iter().filter(|(id, _)| !self.works.contains_key(id));
            let codes = unmarked.map(|(&id, entry)| (id, entry.code.clone())).collect();
            MarkCodes { activity: class_table.activity.clone(), codes }
        });
        let running_job = self.marker.running_job();
        let is_busy = running_job
            .zip(job.as_ref())
            .is_some_and(|(running, job)| Rc::ptr_eq(&running.activity, &job.activity));
        if !is_busy {
            self.marker.request(job.filter(|job| !job.codes.is_empty()));
        }
    }

    fn request_inspection(&mut self) {
        let job = self.class_table.as_ref().zip(self.get_selected_cell()).map(
            |(class_table, (cell, row_index))| {
                let question = &class_table.questions[cell.question_index];
                let row = &class_table.rows[row_index];
                InspectAnswer {
                    step: class_table.activity.steps[question.step_index].clone(),
                    step_index: question.step_index,
                    index_in_step: question.index_in_step,
                    seed: row.work.submission.seed,
                    answer: row.get_answer(question).to_owned(),
                }
            },
        );
        self.inspector.request(job);
    }
}

/// `first` and `second` on separate lines, unless one is empty.
fn join_texts(first: &str, second: &str) -> String {
    let separator = if first.is_empty() || second.is_empty() { "" } else { "\n" };
    [first, second].join(separator)
}
