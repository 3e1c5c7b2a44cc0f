//! Parts shared by the pages. Those without state are plain functions, named after the element that they
//! render, which keeps the binary small.

pub mod board;
mod button;
pub mod cells;
mod census_list;
mod copy_box;
mod dialog;
pub mod fields;
pub mod game_text;
pub mod icons;
mod identity_card;
mod job_view;
pub mod long_proof;
mod long_word;
pub mod math;
pub mod notices;
pub mod object_view;
mod pixels;
mod player;
mod qr_code;
mod save_animation;
pub mod variant_fields;
pub mod verdict;
mod world_fields;

pub use button::Button;
pub use census_list::CensusList;
pub use copy_box::CopyBox;
pub use dialog::{Dialog, DialogProps};
pub use identity_card::IdentityCard;
pub use job_view::render_job;
pub use long_word::long_word;
pub use pixels::{Entries, Pixels};
pub use player::{Player, use_steps};
pub use qr_code::{QrCode, qr_picture};
pub use save_animation::SaveAnimation;
pub use world_fields::WorldFields;
