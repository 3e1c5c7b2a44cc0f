//! How cells are displayed: lamps or digits, and their labels. Each page stores its own choice on the device.

use crate::{
    model::storage::{Scope, Storage, StorageWrite},
    ui::{
        browser::{WebStorage, use_text, write_storage},
        widgets::fields,
    },
};
use strum::{EnumString, IntoStaticStr, VariantArray};
use yew::prelude::*;

/// The text written on each cell. On a graph, both kinds of label are the name of the vertex.
#[derive(Clone, Copy, Default, PartialEq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Labels {
    #[default]
    Nothing,
    /// Letters up to 26 cells, and pairs past that.
    Letters,
    Pairs,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct DisplayOptions {
    /// Digits instead of lamps.
    pub shows_digits: bool,
    pub labels: Labels,
}

impl DisplayOptions {
    /// Reads the stored form, such as `digits letters`.
    fn parse(stored: &str) -> Option<Self> {
        let (cells, labels) = stored.split_once(' ')?;
        Some(Self { shows_digits: cells == "digits", labels: labels.parse().ok()? })
    }

    fn format(self) -> String {
        let cells = if self.shows_digits { "digits" } else { "lamps" };
        format!("{cells} {}", <&str>::from(self.labels))
    }
}

/// The options that were chosen for `page` on this device, and the controls that change them.
#[hook]
pub fn use_display_options(page: &'static str, default: DisplayOptions) -> (DisplayOptions, Html) {
    let text = use_text();
    let key = format!("look-{page}");
    let state = use_state_eq(|| {
        WebStorage
            .get(Scope::Device, &key)
            .and_then(|stored| DisplayOptions::parse(&stored))
            .unwrap_or(default)
    });
    let options = *state;
    let on_change = Callback::from(move |options: DisplayOptions| {
        write_storage(StorageWrite::set(Scope::Device, &key, options.format()));
        state.set(options);
    });
    let cell_titles = vec![text.get("look-lamps"), text.get("look-digits")];
    let label_titles =
        Labels::VARIANTS.iter().map(|labels| text.get(&format!("labels-{}", <&str>::from(labels)))).collect();
    let on_cells = on_change.reform(move |index| DisplayOptions { shows_digits: index == 1, ..options });
    let on_labels =
        on_change.reform(move |index: usize| DisplayOptions { labels: Labels::VARIANTS[index], ..options });
    let controls = html! {
        <div class="row">
            { fields::select(text.get("look-cells"), cell_titles, options.shows_digits.into(), on_cells) }
            { fields::select(text.get("look-labels"), label_titles, options.labels as usize, on_labels) }
        </div>
    };
    (options, controls)
}
