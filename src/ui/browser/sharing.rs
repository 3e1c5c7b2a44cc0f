//! What the current page offers to the share dialog, and the address that shared links start with.

use super::address;
use crate::{classroom::Link, model::LinkOptions, msg, text::Message, worker::lights::AnimatePresses};
use gloo::utils::{document_element, window};
use std::cell::RefCell;
use yew::prelude::*;

#[derive(Clone, Default)]
pub struct Sharing {
    /// The links to choose from, with their titles, the default first. If empty, the page's address is shared.
    pub links: Vec<(Message, Link)>,
    /// Saves what the page shows as an image.
    pub save_image: Option<Callback<()>>,
    /// Set when the work does not fit in a link: saves it as a file, which is offered instead.
    pub save_file: Option<Callback<()>>,
    pub animation: Option<AnimationOffer>,
}

/// An animated GIF that the worker encodes on demand.
#[derive(Clone, PartialEq, Properties)]
pub struct AnimationOffer {
    /// The id of the message on its button.
    pub label_id: &'static str,
    pub file_name: &'static str,
    pub create_job: Callback<(), AnimatePresses>,
}

impl Sharing {
    /// Offers `start_link` by default, and also `current_link` if the user has gone further.
    pub fn with_links(self, start_link: Link, current_link: Link) -> Self {
        let current = (current_link != start_link).then(|| (msg!("share-step"), current_link));
        Self { links: [(msg!("share-start"), start_link)].into_iter().chain(current).collect(), ..self }
    }
}

thread_local!(static CURRENT: RefCell<Sharing> = RefCell::default());

/// Offers `sharing` while the component is on screen.
#[hook]
pub fn use_sharing(sharing: Sharing) {
    use_effect(move || {
        CURRENT.set(sharing);
        || CURRENT.set(Sharing::default())
    });
}

/// What the page offers now, with at least one link.
pub fn get_sharing() -> Sharing {
    let mut sharing = CURRENT.with_borrow(Sharing::clone);
    if sharing.links.is_empty() {
        sharing.links.push((msg!("share-link"), address::get_current_link()));
    }
    sharing
}

/// The address that shared links start with: this site's, or the one that the single file came from.
pub fn get_site_url() -> String {
    let public_site = document_element().get_attribute("data-public-site");
    let url = public_site.unwrap_or_else(|| window().location().href().unwrap_or_default());
    url.split(['#', '?']).next().unwrap_or_default().to_owned()
}

/// The whole address of `link`.
pub fn format_url(options: &LinkOptions, link: Link) -> String {
    format!("{}{}", get_site_url(), options.apply(link))
}

/// Whether shared links name a file, and so open only on this computer.
pub fn is_site_local() -> bool {
    !get_site_url().starts_with("http")
}
