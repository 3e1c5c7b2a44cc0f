//! The Life patterns that are too large for a link, stored as files in IndexedDB under the link's `kept` key.
//!
//! A value is a `File`, which has a name and a date. Release 0.1 stored a bare `Blob`, under a key that starts
//! with its date. Nothing is deleted except by [`delete_files`].

use crate::model::life::StoredPattern;
use gloo::file::{Blob, File};
use gloo::utils::window;
use idb::{Database, DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, Transaction, TransactionMode};
use js_sys::{Function, Promise};
use std::{cell::RefCell, collections::BTreeMap};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

const DATABASE_NAME: &str = "lueur.life";
const DATABASE_VERSION: u32 = 1;
const STORE_NAME: &str = "starts";

/// The storage is denied, full or damaged.
#[derive(Debug, thiserror::Error)]
#[error("the IndexedDB request failed")]
pub struct StorageError;

impl From<idb::Error> for StorageError {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

thread_local! {
    /// For each reserved key, a promise that is resolved when its [`Reservation`] is dropped.
    static RESERVATIONS: RefCell<BTreeMap<String, Promise>> = RefCell::default();
}

/// Makes [`load_file`] wait for a file that is about to be stored, until this is dropped.
pub struct Reservation {
    resolve: Function,
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.resolve.call0(&JsValue::NULL).ok();
    }
}

pub fn reserve_key(key: &str) -> Reservation {
    let mut reservation = None;
    let promise = Promise::new(&mut |resolve, _| reservation = Some(Reservation { resolve }));
    RESERVATIONS.with_borrow_mut(|reservations| reservations.insert(key.to_owned(), promise));
    reservation.expect("a promise runs its executor at once")
}

/// The file stored under `key`, which [`crate::life::formats::read`] reads. `None` if it is missing or the
/// storage is denied.
pub async fn load_file(key: &str) -> Option<Blob> {
    if let Some(promise) = RESERVATIONS.with_borrow(|reservations| reservations.get(key).cloned()) {
        JsFuture::from(promise).await.ok();
    }
    let (_transaction, store) = open_store(TransactionMode::ReadOnly).await.ok()?;
    let value = store.get(JsValue::from(key)).ok()?.await.ok()??;
    Some(value.dyn_into::<web_sys::Blob>().ok()?.into())
}

/// Stores `content`, and returns once it is committed. `key` must never name other content.
pub async fn store_file(key: &str, name: &str, content: Blob) -> Result<(), StorageError> {
    request_persistence();
    let file = File::new(name, content);
    let (transaction, store) = open_store(TransactionMode::ReadWrite).await?;
    store.put(AsRef::<web_sys::File>::as_ref(&file), Some(&key.into()))?.await?;
    wait_for_commit(transaction).await
}

pub async fn list_files() -> Result<Vec<StoredPattern>, StorageError> {
    let (_transaction, store) = open_store(TransactionMode::ReadOnly).await?;
    let keys = store.get_all_keys(None, None)?.await?;
    let values = store.get_all(None, None)?.await?;
    Ok(keys.iter().zip(&values).filter_map(|(key, value)| describe_entry(key.as_string()?, value)).collect())
}

pub async fn delete_files(keys: &[String]) -> Result<(), StorageError> {
    let (transaction, store) = open_store(TransactionMode::ReadWrite).await?;
    for key in keys {
        store.delete(JsValue::from(key))?.await?;
    }
    wait_for_commit(transaction).await
}

fn describe_entry(key: String, value: &JsValue) -> Option<StoredPattern> {
    let byte_count = value.dyn_ref::<web_sys::Blob>()?.size() as u64;
    let file = value.dyn_ref::<web_sys::File>();
    let date_in_key = key.split_once('-').and_then(|(digits, _)| digits.parse::<u64>().ok());
    let stored_at_ms =
        date_in_key.map(|date| date as f64).or(file.map(web_sys::File::last_modified)).unwrap_or_default();
    Some(StoredPattern {
        name: file.map(web_sys::File::name).unwrap_or_default(),
        key,
        byte_count,
        stored_at_ms,
    })
}

/// Asks the browser not to evict the storage when the disk is low. Plain HTTP has no `navigator.storage`.
fn request_persistence() {
    let manager = window().navigator().storage();
    if !manager.is_undefined()
        && let Ok(promise) = manager.persist()
    {
        // A refusal changes nothing here, and Firefox waits for the user's answer.
        wasm_bindgen_futures::spawn_local(async move {
            JsFuture::from(promise).await.ok();
        });
    }
}

async fn wait_for_commit(transaction: Transaction) -> Result<(), StorageError> {
    if transaction.await?.is_committed() { Ok(()) } else { Err(StorageError) }
}

async fn open_store(mode: TransactionMode) -> Result<(Transaction, ObjectStore), StorageError> {
    let transaction = open_database().await?.transaction(&[STORE_NAME], mode)?;
    let store = transaction.object_store(STORE_NAME)?;
    Ok((transaction, store))
}

async fn open_database() -> Result<Database, StorageError> {
    let mut request = Factory::new()?.open(DATABASE_NAME, Some(DATABASE_VERSION))?;
    request.on_upgrade_needed(|event| {
        // If this fails, so does the first transaction.
        event
            .database()
            .and_then(|database| database.create_object_store(STORE_NAME, ObjectStoreParams::new()))
            .ok();
    });
    Ok(request.await?)
}
