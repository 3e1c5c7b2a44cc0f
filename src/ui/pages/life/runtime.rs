//! Runs the board's model. Unlike other pages it owns resources: a worker session, a file and two timers.

use super::{canvas::is_touch_screen, handover::SessionHandle, layout::Layout};
use crate::{
    model::{
        Environment, PageModel,
        life::{Action, Effect, FileSource, State},
    },
    msg,
    ui::{
        browser::{Settings, WebStorage, clipboard, clock, download, pattern_storage, random},
        pages::page::PageProps,
    },
    worker::life::Request,
};
use gloo::{
    events::{EventListener, EventListenerOptions},
    file::{Blob, futures::read_as_bytes},
    render::{AnimationFrame, request_animation_frame},
    timers::callback::Timeout,
    utils::window,
};
use std::rc::Rc;
use wasm_bindgen_futures::JsFuture;
use yew::prelude::*;

/// A file goes to the worker in parts of this size, so that neither side holds all of it.
const PART_BYTES: u64 = 1 << 20;

pub enum Message {
    Action(Box<Action>),
    FileChosen(web_sys::File),
}

pub struct LifePage {
    state: Rc<State>,
    dispatch: Callback<Action>,
    on_file: Callback<web_sys::File>,
    session: Rc<SessionHandle>,
    chosen_file: Option<Blob>,
    next_tick: Option<AnimationFrame>,
    store_timer: Option<Timeout>,
    /// Set while closing the page would lose the start.
    unload_guard: Option<EventListener>,
}

impl Component for LifePage {
    type Message = Message;
    type Properties = PageProps;

    fn create(context: &Context<Self>) -> Self {
        let (settings, _) =
            context.link().context::<Settings>(Callback::noop()).expect("the shell provides them");
        let environment = Environment {
            is_pupil: settings.is_pupil(),
            seed: random::generate_seed(),
            today: clock::get_today(),
            storage: &WebStorage,
        };
        let (state, effects) =
            State::open(&context.props().link, &environment).expect("the board opens any link");
        let dispatch = context.link().callback(|action| Message::Action(Box::new(action)));
        let mut page = Self {
            state: Rc::new(state),
            session: connect(dispatch.clone()),
            dispatch,
            on_file: context.link().callback(Message::FileChosen),
            chosen_file: None,
            next_tick: None,
            store_timer: None,
            unload_guard: None,
        };
        effects.into_iter().for_each(|effect| page.run_effect(effect));
        page
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let action = match message {
            Message::Action(action) => *action,
            Message::FileChosen(file) => {
                let action = Action::OpenFile { name: file.name(), byte_count: file.size() as u64 };
                self.chosen_file = Some(web_sys::Blob::from(file).into());
                action
            }
        };
        // A tick changes nothing on screen: the frame that it asks for does.
        let is_tick = matches!(action, Action::Tick { .. });
        for effect in Rc::make_mut(&mut self.state).update(action) {
            self.run_effect(effect);
        }
        if is_tick || self.next_tick.is_none() {
            let dispatch = self.dispatch.clone();
            let schedule_tick =
                || request_animation_frame(move |now_ms| dispatch.emit(Action::Tick { now_ms }));
            self.next_tick = self.state.playback.is_playing.then(schedule_tick);
        }
        if self.state.has_unsaved_start() != self.unload_guard.is_some() {
            self.unload_guard = self.state.has_unsaved_start().then(confirm_before_unload);
        }
        !is_tick
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! { <Layout state={self.state.clone()} dispatch={self.dispatch.clone()} on_file={self.on_file.clone()} /> }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        if let Some(key) = self.state.get_pending_key() {
            self.session.clone().store_start(key.to_owned(), self.state.metadata.name.clone());
        }
    }
}

impl LifePage {
    fn run_effect(&mut self, effect: Effect) {
        match effect {
            Effect::Send(request) => self.session.connection.send(&request),
            Effect::Reconnect => self.session = connect(self.dispatch.clone()),
            Effect::ReadPart { id, source, offset } => {
                let chosen_file = self.chosen_file.clone();
                self.dispatch_later(async move {
                    Action::PartRead { id, bytes: read_part(source, chosen_file, offset).await }
                });
            }
            Effect::StartStoreTimer { delay_ms } => {
                let dispatch = self.dispatch.clone();
                self.store_timer =
                    Some(Timeout::new(delay_ms, move || dispatch.emit(Action::StoreTimerExpired)));
            }
            Effect::Store { key, name, bytes, revision, link } => {
                let Some(content) = bytes.map(|bytes| Blob::new(&bytes[..])).or(self.chosen_file.clone())
                else {
                    return;
                };
                self.dispatch_later(async move {
                    let is_stored = pattern_storage::store_file(&key, &name, content).await.is_ok();
                    Action::Stored { revision, link: is_stored.then_some(link) }
                });
            }
            Effect::ListStoredPatterns { keys_to_delete } => self.dispatch_later(async move {
                let result = match pattern_storage::delete_files(&keys_to_delete).await {
                    Ok(()) => pattern_storage::list_files().await,
                    Err(error) => Err(error),
                };
                Action::StoredPatternsListed(result.map_err(|_| msg!("life-stored-unavailable")))
            }),
            Effect::WriteClipboard(text) => {
                self.dispatch_later(
                    async move { Action::CopyEnded { is_copied: clipboard::copy(&text).await } },
                );
            }
            Effect::ReadClipboard => self.dispatch_later(async { Action::Paste(read_clipboard().await) }),
            Effect::Download { file_name, bytes } => download::save(&file_name, &bytes),
        }
    }

    fn dispatch_later(&self, action: impl Future<Output = Action> + 'static) {
        let dispatch = self.dispatch.clone();
        wasm_bindgen_futures::spawn_local(async move { dispatch.emit(action.await) });
    }
}

fn connect(dispatch: Callback<Action>) -> Rc<SessionHandle> {
    let session = SessionHandle::open(dispatch.reform(|result| match result {
        Ok(response) => Action::Response(response),
        Err(error) => Action::WorkerFailed(error),
    }));
    if is_touch_screen() {
        session.connection.send(&Request::ReduceMemoryCap);
    }
    Rc::new(session)
}

fn confirm_before_unload() -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "beforeunload", options, Event::prevent_default)
}

/// The bytes from `offset` on, up to `PART_BYTES`. They are empty at the end of the file.
async fn read_part(source: FileSource, chosen_file: Option<Blob>, offset: u64) -> Option<Vec<u8>> {
    let file = match source {
        FileSource::Chosen => chosen_file?,
        FileSource::Stored { key } => pattern_storage::load_file(&key).await?,
    };
    read_as_bytes(&file.slice(offset, offset + PART_BYTES)).await.ok()
}

/// Plain HTTP has no `navigator.clipboard`, and Firefox before 125 has no `readText`.
async fn read_clipboard() -> Option<String> {
    let clipboard = window().navigator().clipboard();
    if !js_sys::Reflect::has(&clipboard, &"readText".into()).unwrap_or(false) {
        return None;
    }
    JsFuture::from(clipboard.read_text()).await.ok()?.as_string()
}
