//! « Chercher un antécédent »: its button, and the card that shows a parent beside its child.

use super::{panel::PanelProps, panel_model::use_panel_model};
use crate::{
    classroom::{export::lattice::Lattice, link::Route},
    life::{Rect, predecessor::Pattern},
    model::life::{
        self,
        predecessor::{Action, State, Status},
    },
    msg,
    ui::{
        browser::{Text, use_job, use_scroll_into_view, use_text},
        widgets::{Button, icons, math, notices},
    },
    worker::life::{Panel, Snapshot},
};
use std::rc::Rc;
use yew::prelude::*;

/// Dead cells are drawn one by one in a picture of up to this many cells.
const MAX_GRID_AREA: i64 = 2500;
/// A flat pattern of this many columns or more is pictured under its parent, so that its cells stay legible.
const MIN_STACKED_WIDTH: i64 = 20;
/// A search that is shorter does not show its duration.
const MIN_DISPLAYED_SECONDS: u64 = 3;

#[component]
pub fn PredecessorPanel(PanelProps { snapshot, dispatch, .. }: &PanelProps) -> Html {
    let text = use_text();
    let on_search = dispatch.reform(|()| life::Action::OpenPanel(Panel::Predecessor));
    html! {
        <>
            { Button::new(text.get("predecessor-search"), on_search).class("secondary").view() }
            if let Some(snapshot) = snapshot { <Card snapshot={snapshot.clone()} board_dispatch={dispatch.clone()} /> }
        </>
    }
}

#[derive(Properties)]
struct CardProps {
    snapshot: Rc<Snapshot>,
    board_dispatch: Callback<life::Action>,
}

/// A new snapshot restarts the search, even if it has the same cells.
impl PartialEq for CardProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.snapshot, &other.snapshot)
    }
}

#[component]
fn Card(CardProps { snapshot, board_dispatch }: &CardProps) -> Html {
    let text = &use_text();
    let (state, dispatch) = use_panel_model(snapshot, State::new, State::update);
    use_job(state.search.running_job(), dispatch.reform(Action::SearchUpdated));
    let node = use_scroll_into_view((Rc::as_ptr(snapshot), state.get_verdict_name()));

    let found_start = state.parent().and_then(|_| state.get_earliest_start());
    let parameters = found_start.map(|start| start.to_link(Route::Life.path()).parameters);
    let query = parameters.map(|parameters| parameters.to_string().trim_start_matches('?').to_owned());
    let sentence = text.format(&state.describe_status());
    let is_failed = matches!(state.status, Status::Failed(_));
    let on_close = board_dispatch.reform(|()| life::Action::ClosePanel(Panel::Predecessor));
    html! {
        <section ref={node} class="card predecessor" aria-label={text.get("predecessor-title")} data-testid="predecessor"
            data-verdict={state.get_verdict_name()} data-link={query}>
            <div class="predecessor-head">
                if is_failed { { notices::alert(Some(sentence)) } } else { { notices::status(html! { <strong>{ sentence }</strong> }) } }
                { Button::tool(icons::CLOSE, text.get("close"), on_close).view() }
            </div>
            if !is_failed { { render_pair(text, &state) } }
            { notices::worker_error(text, state.search.error(), dispatch.reform(|()| Action::Retry)) }
            <>{ for state.list_explanations().iter().map(|message| notices::note(text.format(message))) }</>
            { render_buttons(text, &state, &dispatch, board_dispatch) }
        </section>
    }
}

/// The parent, or what is known of it, then the child.
fn render_pair(text: &Text, state: &State) -> Html {
    let area = state.get_pictured_area();
    let render_picture = |pattern: &Rc<Pattern>, label_id| {
        let label = text.format(&msg!(label_id, count = pattern.cells().len()));
        html! { <Picture pattern={pattern.clone()} {area} {label} /> }
    };
    let render_name =
        |index: i64| math::formula(vec![math::symbol("A", &index.to_string().replace('-', "−"))]);
    let is_wide = area.width() >= MIN_STACKED_WIDTH && area.width() > 2 * area.height();
    let placeholder = if matches!(state.status, Status::Impossible(_)) { "∅" } else { "?" };
    html! {
        <div class={classes!("predecessor-pair", is_wide.then_some("stacked"))}>
            <figure>
                if let Some(parent) = state.parent() {
                    { render_picture(parent, "predecessor-parent-picture") }
                } else {
                    <div class="predecessor-missing" aria-hidden="true">{ placeholder }</div>
                }
                <figcaption>{ text.get("predecessor-title") }</figcaption>
            </figure>
            { icons::ARROW_RIGHT.view() }
            <figure>
                { render_picture(&state.child, "predecessor-child-picture") }
                <figcaption>{ render_name(state.get_child_index()) }</figcaption>
            </figure>
        </div>
    }
}

fn render_buttons(
    text: &Text,
    state: &State,
    dispatch: &Callback<Action>,
    board_dispatch: &Callback<life::Action>,
) -> Html {
    if state.search.running_job().is_some() {
        let seconds = state.search.progress().map_or(0, |progress| progress.elapsed_seconds);
        return html! {
            <div class="predecessor-progress">
                <progress aria-label={text.get("predecessor-searching")} />
                <span class="note">if seconds >= MIN_DISPLAYED_SECONDS { { text.format(&msg!("predecessor-seconds", count = seconds)) } }</span>
                { Button::new(text.get("stop"), dispatch.reform(|()| Action::Stop)).view() }
            </div>
        };
    }
    let Some(start) = state.get_earliest_start() else { return Html::default() };
    let has_parent = state.parent().is_some();
    let open_label = text.get(if has_parent { "predecessor-open" } else { "predecessor-open-last" });
    html! {
        <div class="tools">
            { Button::new(open_label, board_dispatch.reform(move |()| life::Action::OpenStart(start.clone()))).view() }
            if has_parent { { Button::new(text.get("predecessor-go-back"), dispatch.reform(|()| Action::GoBack)).view() } }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct PictureProps {
    pattern: Rc<Pattern>,
    area: Rect,
    label: String,
}

/// A component, so that the reports of a running search do not draw the child again.
#[component]
fn Picture(PictureProps { pattern, area, label }: &PictureProps) -> Html {
    let lattice = Lattice::from_world(pattern.world());
    let [width, height] = lattice.measure_area(*area);
    let has_grid = area.width() * area.height() <= MAX_GRID_AREA;
    let grid_path = has_grid.then(|| lattice.format_path(*area, area.iter_cells()));
    let is_inverted = pattern.world().is_background_alive(0);
    html! {
        <svg class={classes!(is_inverted.then_some("inverted"), (!has_grid).then_some("gridless"))}
            viewBox={format!("0 0 {width} {height}")} role="img" aria-label={label.clone()}>
            <path class="background" d={grid_path} />
            <path class="cells" d={lattice.format_path(*area, pattern.cells().iter().copied())} />
        </svg>
    }
}
