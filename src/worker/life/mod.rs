//! The worker's side of the Life board. It holds the pattern, and sends the page what its viewport shows.

mod board;
mod colouring;
mod edit;
mod identification_task;
mod loader;
pub mod matrices;
mod messages;
mod population_sampler;
pub mod predecessor;
mod serializer;
mod session;
pub mod slides;
mod snapshot;

pub use colouring::{Colouring, MAX_COLOURED_POPULATION, SHADE_DEPTHS, Shades};
pub use edit::{Edit, LoggedEdit, StrokeMode};
pub use messages::{
    ChangeCause, Frame, LoadId, LoadPurpose, LoadRequest, PastePreview, Request, Response, Revision, Source,
    StartChange,
};
pub use population_sampler::Sample;
pub use session::Session;
pub use snapshot::{MAX_SNAPSHOT_POPULATION, Panel, Snapshot};
