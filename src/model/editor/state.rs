//! The state of `#/editor`, and its actions.

use super::{
    document::Edit,
    drafts::{self, Draft, DraftChange},
    figure_edit::FigureKind,
    figure_import::import_figure,
    home::{Home, PendingFigure},
    session::{Session, SessionAction},
    step_edit::EditContext,
    templates,
};
use crate::{
    classroom::{
        activity::Activity,
        link::{Link, Route},
    },
    lights::{Mode, SeededRng},
    model::{
        Environment, JobEvent, JobSlot, PageModel, assignment_store::Retention, file_name::format_file_name,
        levels::catalogue::Level, storage::StorageWrite,
    },
    msg,
    text::{Language, Message, Translator},
    worker::{
        WorkerError,
        classroom::LoadActivities,
        editor::{ReadActivityFile, WriteActivityFile},
    },
};
use std::rc::Rc;

/// What a new draft starts from.
#[derive(Clone, Copy, Debug)]
pub enum Template {
    /// One step, with the pending figure if there is one.
    Blank,
    /// An index into [`Home::activities`].
    Activity(usize),
    Chapter(Level),
}

pub enum Action {
    /// Sets the language of the default texts. The view sends it first, so a pending figure waits for it.
    SetLanguage(Language),
    CreateDraft(Template),
    /// The id of the draft that receives the pending figure.
    AddPendingFigure(String),
    DeleteDraft(String),
    RestoreDraft,
    /// The content of an activity file, which becomes a new draft.
    OpenFile(Vec<u8>),
    SaveFile,
    /// The pupils' link has left the page, in a preview or in a package.
    RecordExport,
    Session(SessionAction),
    SaveFinished(SaveOutcome),
    /// An effect has failed.
    ShowError(Message),
    DismissError,
    LoaderUpdated(JobEvent<LoadActivities>),
    ReaderUpdated(JobEvent<ReadActivityFile>),
    WriterUpdated(JobEvent<WriteActivityFile>),
    RetryJobs,
}

/// The result of [`Effect::ChangeDrafts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveOutcome {
    Saved,
    Conflict,
    /// The storage is full or denied.
    Failed,
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    Store(StorageWrite),
    /// Answered by [`Action::SaveFinished`], before any other action.
    ChangeDrafts(DraftChange),
    /// Lets `#/results` mark this version, whose link is now on the page.
    RecordAssignment {
        activity: Rc<Activity>,
        retention: Retention,
    },
    Download {
        file_name: String,
        content: String,
    },
}

#[derive(Clone)]
pub enum Screen {
    Home(Home),
    Draft(Box<Session>),
}

#[derive(Clone)]
pub struct State {
    pub screen: Screen,
    /// Why the last action was refused, or what it did that the teacher did not expect.
    pub error: Option<Message>,
    /// The last change could not be stored.
    pub is_unsaved: bool,
    pub reader: JobSlot<ReadActivityFile>,
    pub writer: JobSlot<WriteActivityFile>,
    translator: Rc<Translator>,
    rng: SeededRng,
}

impl PageModel for State {
    type Action = Action;
    type Effect = Effect;

    fn open(link: &Link, environment: &Environment) -> Result<(Self, Vec<Effect>), Message> {
        let storage = environment.storage;
        let mut effects = Vec::new();
        let mut error = None;
        let screen = match link.get("draft").map(|id| drafts::load_draft(storage, id)) {
            Some(Some(draft)) => {
                effects.push(Effect::Store(drafts::store_current_id(&draft.id)));
                Screen::Draft(Box::new(Session::new(draft, link)))
            }
            Some(None) => {
                error = Some(msg!("editor-no-such-draft"));
                Screen::Home(Home::new(drafts::load_drafts(storage), None))
            }
            None => {
                let pending_figure = read_pending_figure(link, environment);
                error = pending_figure.clone().err();
                Screen::Home(Home::new(drafts::load_drafts(storage), pending_figure.unwrap_or_default()))
            }
        };
        let state = Self {
            screen,
            error,
            is_unsaved: false,
            reader: JobSlot::default(),
            writer: JobSlot::default(),
            translator: Rc::new(Translator::new(Language::default())),
            rng: SeededRng::new(environment.seed),
        };
        Ok((state, effects))
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        let effects = match action {
            Action::SetLanguage(language) => self.set_language(language),
            Action::CreateDraft(template) => self.create_draft(template),
            Action::AddPendingFigure(id) => self.add_pending_figure(&id),
            Action::DeleteDraft(id) => self.delete_draft(id),
            Action::RestoreDraft => self.restore_draft(),
            Action::SaveFinished(outcome) => self.finish_save(outcome),
            Action::Session(action) => self.update_session(action),
            Action::RecordExport => {
                self.session().map(|session| list_record_effects(session, Retention::Permanent))
            }
            Action::ReaderUpdated(event) => self.accept_read_file(event),
            Action::WriterUpdated(event) => self.accept_written_file(event),
            Action::OpenFile(bytes) => {
                self.error = None;
                self.reader.request(Some(ReadActivityFile { bytes }));
                None
            }
            Action::SaveFile => {
                let activity = self.session().map(|session| session.document.activity.clone());
                self.writer.request(activity.map(|activity| WriteActivityFile { activity }));
                None
            }
            Action::ShowError(message) => {
                self.error = Some(message);
                None
            }
            Action::DismissError => {
                self.error = None;
                None
            }
            Action::LoaderUpdated(event) => {
                if let Some(home) = self.home_mut() {
                    home.loader.accept(event);
                }
                None
            }
            Action::RetryJobs => {
                self.retry_jobs();
                None
            }
        };
        effects.unwrap_or_default()
    }

    fn to_link(&self) -> Link {
        match &self.screen {
            Screen::Home(home) => {
                let source_link = home.pending_figure.as_ref().map(|pending| pending.source_link.to_string());
                Link::from(Route::Editor).with_optional("add", source_link)
            }
            Screen::Draft(session) => session.to_link(),
        }
    }

    /// The top bar neither adds a figure again nor reopens a dialog.
    fn to_recent_link(&self) -> Link {
        self.to_link().without("add").without("view")
    }
}

/// The handlers return `None` if they have no effect, or do not apply to the screen.
impl State {
    pub fn session(&self) -> Option<&Session> {
        match &self.screen {
            Screen::Draft(session) => Some(session),
            Screen::Home(_) => None,
        }
    }

    pub fn home(&self) -> Option<&Home> {
        match &self.screen {
            Screen::Home(home) => Some(home),
            Screen::Draft(_) => None,
        }
    }

    pub fn worker_error(&self) -> Option<WorkerError> {
        let screen_error = match &self.screen {
            Screen::Home(home) => home.loader.error(),
            Screen::Draft(session) => session.worker_error(),
        };
        screen_error.or(self.reader.error()).or(self.writer.error())
    }

    fn home_mut(&mut self) -> Option<&mut Home> {
        match &mut self.screen {
            Screen::Home(home) => Some(home),
            Screen::Draft(_) => None,
        }
    }

    fn retry_jobs(&mut self) {
        self.reader.retry();
        self.writer.retry();
        match &mut self.screen {
            Screen::Home(home) => home.loader.retry(),
            Screen::Draft(session) => session.retry_jobs(),
        }
    }

    /// A pending figure goes to the tab's current draft, or to a new one if there are no drafts to choose from.
    fn set_language(&mut self, language: Language) -> Option<Vec<Effect>> {
        if language != self.translator.language() {
            self.translator = Rc::new(Translator::new(language));
        }
        let home = self.home()?;
        let current_id = home.pending_figure.as_ref()?.current_draft_id.clone();
        if home.drafts.is_empty() {
            self.create_draft(Template::Blank)
        } else {
            self.add_pending_figure(&current_id?)
        }
    }

    fn create_draft(&mut self, template: Template) -> Option<Vec<Effect>> {
        let home = self.home()?;
        let imported = home.pending_figure.clone().map(|pending| pending.imported);
        let activity = match (template, &imported) {
            (Template::Activity(index), _) => home.activities().get(index)?.clone(),
            (Template::Chapter(level), _) => templates::create_from_chapter(level, &self.translator),
            (Template::Blank, Some(imported)) => {
                templates::create_from_figure(&imported.figure, &self.translator)
            }
            (Template::Blank, None) => templates::create_from_figure(
                &FigureKind::Grid.create_figure(&mut self.rng),
                &self.translator,
            ),
        };
        self.error = imported.and_then(|imported| describe_ignored_mode(imported.mode));
        self.open_new_draft(activity)
    }

    fn add_pending_figure(&mut self, id: &str) -> Option<Vec<Effect>> {
        let home = self.home()?;
        let imported = home.pending_figure.clone()?.imported;
        let draft = home.find_draft(id)?.clone();
        let last_index = draft.activity.steps.len() - 1;
        // A reload can reopen the `add` link before the address bar has replaced it.
        let action = if draft.activity.steps[last_index].figure == imported.figure.to_query() {
            SessionAction::SelectStep(last_index)
        } else {
            SessionAction::Edit(Edit::AddFigure(imported.figure))
        };
        self.screen = Screen::Draft(Box::new(Session::new(draft, &Link::default())));
        let mut effects = vec![Effect::Store(drafts::store_current_id(id))];
        effects.extend(self.update_session(action).unwrap_or_default());
        self.error = self.error.take().or_else(|| describe_ignored_mode(imported.mode));
        Some(effects)
    }

    fn open_new_draft(&mut self, activity: Activity) -> Option<Vec<Effect>> {
        let draft = Draft { id: String::new(), activity: Rc::new(activity) };
        self.screen = Screen::Draft(Box::new(Session::new(draft, &Link::default())));
        self.save_under_new_id()
    }

    fn save_under_new_id(&mut self) -> Option<Vec<Effect>> {
        let Screen::Draft(session) = &mut self.screen else { return None };
        session.draft_id = format!("{:08x}", self.rng.next_u64() as u32);
        session.stored_activity = None;
        Some(list_save_effects(session))
    }

    fn finish_save(&mut self, outcome: SaveOutcome) -> Option<Vec<Effect>> {
        self.is_unsaved = outcome == SaveOutcome::Failed;
        let Screen::Draft(session) = &mut self.screen else { return None };
        match outcome {
            SaveOutcome::Saved => session.stored_activity = Some(session.document.activity.clone()),
            SaveOutcome::Conflict => {
                self.error = Some(msg!("editor-conflict"));
                return self.save_under_new_id();
            }
            SaveOutcome::Failed => {}
        }
        None
    }

    fn delete_draft(&mut self, id: String) -> Option<Vec<Effect>> {
        let is_deleted = self.home_mut()?.delete_draft(&id);
        is_deleted.then(|| vec![Effect::ChangeDrafts(DraftChange::Delete { id })])
    }

    fn restore_draft(&mut self) -> Option<Vec<Effect>> {
        let draft = self.home_mut()?.restore_draft()?;
        Some(vec![Effect::ChangeDrafts(DraftChange::Save { draft, base: None })])
    }

    fn update_session(&mut self, action: SessionAction) -> Option<Vec<Effect>> {
        use SessionAction::{EncoderUpdated, KeysUpdated, PrintedKeysUpdated};
        let Screen::Draft(session) = &mut self.screen else { return None };
        let is_from_worker = matches!(action, KeysUpdated(_) | PrintedKeysUpdated(_) | EncoderUpdated(_));
        let previous_activity = session.document.activity.clone();
        let previous_retention = session.get_link_retention();
        let result =
            session.update(action, &mut EditContext { translator: &self.translator, rng: &mut self.rng });
        if !is_from_worker {
            self.error = result.err();
        }
        if !Rc::ptr_eq(&session.document.activity, &previous_activity) {
            return Some(list_save_effects(session));
        }
        let retention =
            session.get_link_retention().filter(|&retention| Some(retention) != previous_retention)?;
        Some(list_record_effects(session, retention))
    }

    fn accept_read_file(&mut self, event: JobEvent<ReadActivityFile>) -> Option<Vec<Effect>> {
        self.reader.accept(event);
        let result = self.reader.output()?.clone();
        self.reader.request(None);
        self.error = result.clone().err();
        self.open_new_draft(result.ok()?)
    }

    fn accept_written_file(&mut self, event: JobEvent<WriteActivityFile>) -> Option<Vec<Effect>> {
        self.writer.accept(event);
        let content = self.writer.output()?.clone();
        let title = self.writer.job()?.activity.title.get(self.translator.language());
        let file_name = format_file_name(&title.to_lowercase(), ".toml");
        self.writer.request(None);
        Some(vec![Effect::Download { file_name, content }])
    }
}

/// The figure of the link that is the value of `add`.
fn read_pending_figure(link: &Link, environment: &Environment) -> Result<Option<PendingFigure>, Message> {
    let Some(source_link) = link.get("add").map(Link::parse) else { return Ok(None) };
    let imported = import_figure(&source_link)?;
    let current_draft_id = drafts::load_current_id(environment.storage);
    Ok(Some(PendingFigure { source_link, imported, current_draft_id }))
}

fn list_save_effects(session: &Session) -> Vec<Effect> {
    let draft = Draft { id: session.draft_id.clone(), activity: session.document.activity.clone() };
    vec![
        Effect::Store(drafts::store_current_id(&draft.id)),
        Effect::ChangeDrafts(DraftChange::Save { draft, base: session.stored_activity.clone() }),
    ]
}

fn list_record_effects(session: &Session, retention: Retention) -> Vec<Effect> {
    vec![Effect::RecordAssignment { activity: session.document.activity.clone(), retention }]
}

fn describe_ignored_mode(mode: Mode) -> Option<Message> {
    let name = Message::new(&format!("game-mode-{}", <&str>::from(mode)));
    (mode != Mode::Free).then(|| msg!("mode-ignored", mode = name))
}
