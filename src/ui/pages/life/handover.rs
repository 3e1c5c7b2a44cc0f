//! Stores a start that has no link yet, after the user has left the board for another page.

use crate::{
    ui::browser::{Connection, pattern_storage},
    worker::{
        WorkerError,
        life::{Request, Response, Session},
    },
};
use gloo::file::Blob;
use std::{cell::RefCell, rc::Rc};
use yew::Callback;

/// A session in the worker, whose responses can go to another listener once the page is gone.
pub struct SessionHandle {
    pub connection: Connection<Session>,
    listener: Rc<RefCell<Callback<Result<Response, WorkerError>>>>,
}

impl SessionHandle {
    pub fn open(listener: Callback<Result<Response, WorkerError>>) -> Self {
        let listener = Rc::new(RefCell::new(listener));
        let shared_listener = listener.clone();
        let connection = Connection::open(move |result| {
            let listener = shared_listener.borrow().clone();
            listener.emit(result);
        });
        Self { connection, listener }
    }

    /// Keeps the session open until its start is stored under `key`. A page that reads `key` waits for it.
    pub fn store_start(self: Rc<Self>, key: String, name: String) {
        let reservation = Rc::new(pattern_storage::reserve_key(&key));
        self.connection.send(&Request::SerializeAs { key: key.clone() });
        // The listener owns the session and the reservation, and releases both by replacing itself.
        let session = self.clone();
        *self.listener.borrow_mut() = Callback::from(move |result| {
            let content = match result {
                Ok(Response::Serialized { key: file_key, bytes, .. }) if file_key == key => {
                    Some(Blob::new(&bytes[..]))
                }
                Ok(Response::Failed(_)) | Err(_) => None,
                Ok(_) => return,
            };
            *session.listener.borrow_mut() = Callback::noop();
            let Some(content) = content else { return };
            let key = key.clone();
            let name = name.clone();
            let reservation = reservation.clone();
            wasm_bindgen_futures::spawn_local(async move {
                // If this fails, the link opens the previous start and says so.
                pattern_storage::store_file(&key, &name, content).await.ok();
                drop(reservation);
            });
        });
    }
}
