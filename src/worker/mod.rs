//! What the worker does for the page, as typed messages. Nothing here depends on a browser.

pub mod assignment;
pub mod classroom;
pub mod editor;
mod error;
mod host;
pub mod identify;
mod job;
pub mod life;
pub mod lights;
mod qr_code;
mod registry;
pub mod results;
mod service;
pub mod soups;
mod warm_up;

pub use error::WorkerError;
pub use host::{ChannelId, Envelope, Host};
pub use job::{Job, JobRunner, JobTask, JobUpdate, UpdateOf, complete_with, run_for_a_slice};
pub use qr_code::EncodeQrCode;
pub use service::{Registered, SLICE, Service, ServiceId, decode, encode};
pub use warm_up::WarmUp;
