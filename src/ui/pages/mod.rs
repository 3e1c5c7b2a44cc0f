//! The view of each page, and the route that leads to it.

mod activities;
mod algebra;
mod chase;
mod editor;
mod explore;
mod graph_editor;
mod guide;
mod ignored_mode;
mod large;
mod levels;
mod life;
mod matrices;
mod page;
mod play;
mod results;
mod soups;
mod worksheet;

use crate::{
    classroom::link::{Link, Route},
    model::{self, IgnoringMode},
};
use page::Page;
use yew::prelude::*;

/// The page of any route.
pub fn render_page(route: Route, link: Link) -> Html {
    match route {
        Route::Play => html! { <Page<model::play::State> {link} /> },
        Route::Levels if link.path == route.path() => html! { <Page<model::levels::map::State> {link} /> },
        Route::Levels | Route::Daily => html! { <Page<model::levels::challenge::State> {link} /> },
        Route::Chase => html! { <Page<IgnoringMode<model::chase::State>> {link} /> },
        Route::Graph => html! { <Page<model::graph_editor::State> {link} /> },
        Route::Algebra => html! { <Page<IgnoringMode<model::algebra::State>> {link} /> },
        Route::Explore => html! { <Page<model::explore::State> {link} /> },
        Route::Large => html! { <Page<model::large::State> {link} /> },
        Route::Life => html! { <life::LifePage {link} /> },
        Route::Activities | Route::Assignment => html! { <Page<model::activities::State> {link} /> },
        Route::Editor => html! { <Page<model::editor::State> {link} /> },
        Route::Results => html! { <Page<model::results::State> {link} /> },
        Route::Worksheet => html! { <Page<model::worksheet::State> {link} /> },
        Route::Matrices => html! { <Page<model::matrices::State> {link} /> },
        Route::Guide => html! { <guide::Guide /> },
        Route::Soups => html! { <Page<model::soups::State> {link} /> },
    }
}

/// The page of a route that `static/site.json` marks as `starter`. The linker drops the others from that binary.
pub fn render_starter_page(route: Route, link: Link) -> Option<Html> {
    (route == Route::Play).then(|| html! { <Page<model::play::State> {link} /> })
}
