//! Lays the board out, and gives the shell its address, its links and its shortcuts.

use super::{
    canvas::Canvas,
    caption::{self, Caption, WorldDescription},
    controls::{Controls, render_counters},
    identification::render_identification,
    library::Library,
    overlays::{render_alert, render_progress, render_selection_bar},
    painter::Scene,
    panel::PanelProps,
    population_graph::render_population_graph,
    predecessor::PredecessorPanel,
    settings_panels::SettingsPanels,
    shortcuts::list_shortcuts,
    slides::SlidesPanel,
    stored_patterns::render_stored_patterns,
    toolbar::{Toolbar, ZoomButtons},
};
use crate::{
    life::formats::Format,
    model::{
        PageModel,
        life::{Action, State},
    },
    msg,
    ui::browser::{PastedData, Sharing, Text, use_address, use_paste, use_sharing, use_shortcuts, use_text},
    worker::life::Panel,
};
use std::rc::Rc;
use yew::prelude::*;

/// A larger pattern is shared as a macrocell file.
const MAX_POPULATION_SHARED_AS_RLE: u128 = 1_000_000;

#[derive(Properties)]
pub struct Props {
    pub state: Rc<State>,
    pub dispatch: Callback<Action>,
    pub on_file: Callback<web_sys::File>,
}

/// Every action makes a new `state`, so comparing addresses is enough.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

#[component]
pub fn Layout(Props { state, dispatch, on_file }: &Props) -> Html {
    let text = &use_text();
    let link = state.to_link();
    use_address(link.clone(), link);
    use_sharing(get_sharing(state, dispatch));
    use_shortcuts(list_shortcuts(state, dispatch));
    let on_text = dispatch.reform(|text| Action::Paste(Some(text)));
    let on_pasted_file = on_file.clone();
    use_paste(Callback::from(move |data| match data {
        PastedData::Text(text) => on_text.emit(text),
        PastedData::File(file) => on_pasted_file.emit(file),
    }));

    let frame = state.get_frame_or_default();
    let is_playing = state.playback.is_playing;
    let get_format_error = |format| Some((format, state.check_format(format).err()?));
    let format_errors: Vec<_> =
        [Format::Rle, Format::Plaintext].into_iter().filter_map(get_format_error).collect();
    // A bare `None` child would shift its siblings, and Yew would then recreate them without their state.
    html! {
        <div class="stage life">
            <div class="stage-view">
                <Toolbar tool={state.editor.tool()} can_undo={frame.can_undo} can_redo={frame.can_redo}
                    is_following={state.view.is_following()} dispatch={dispatch.clone()} />
                <div class="life-board">
                    <Canvas scene={Scene::new(state)} dispatch={dispatch.clone()} />
                    <ZoomButtons dispatch={dispatch.clone()} />
                    <div class="life-overlay top">
                        { render_alert(text, state, dispatch).unwrap_or_default() }
                        { render_progress(text, state, dispatch).unwrap_or_default() }
                    </div>
                    <div class="life-overlay bottom">{ render_selection_bar(text, state, dispatch).unwrap_or_default() }</div>
                    <div class="unseen" role="status">{ describe_cursor(text, state) }</div>
                </div>
                <Caption ..caption::Props::new(state, dispatch) />
            </div>
            <div class="stage-side">
                { render_counters(text, state) }
                <Controls {is_playing} speed_index={state.playback.speed_index} is_at_start={frame.generation == 0}
                    dispatch={dispatch.clone()} />
                <WorldDescription world={frame.world} />
                { render_identification(text, &state.identification, dispatch) }
                <PredecessorPanel ..get_panel_props(state, Panel::Predecessor, dispatch) />
                { render_population_graph(text, state.populations.samples()) }
                <SlidesPanel ..get_panel_props(state, Panel::Slides, dispatch) />
                <SettingsPanels world={frame.world} bounds={frame.bounds.filter(|_| !is_playing)} {format_errors}
                    colouring={state.colouring} has_auto_stop={state.auto_stop.is_enabled}
                    metadata={state.metadata.clone()} library_pattern={state.find_library_pattern()}
                    dispatch={dispatch.clone()} on_file={on_file.clone()} />
            </div>
            if state.is_library_open { <Library dispatch={dispatch.clone()} /> }
            { render_stored_patterns(text, state, dispatch).unwrap_or_default() }
        </div>
    }
}

fn get_panel_props(state: &State, panel: Panel, dispatch: &Callback<Action>) -> PanelProps {
    let open_panel = state.open_panels.get(&panel);
    PanelProps {
        snapshot: open_panel.map(|open_panel| open_panel.snapshot.clone()),
        name: state.get_pattern_name().to_owned().into(),
        samples: open_panel.map(|open_panel| open_panel.samples.clone()).unwrap_or_default(),
        dispatch: dispatch.clone(),
    }
}

/// What a screen reader says of the cell under the keyboard cursor.
fn describe_cursor(text: &Text, state: &State) -> Option<String> {
    let (x, y) =
        state.editor.cursor().filter(|_| !state.playback.is_playing && state.view.camera().shift() == 0)?;
    let frame = state.frame()?;
    let cell_state =
        frame.bitmap.get_state(x, y) ^ u8::from(frame.world.is_background_alive(frame.generation));
    let id = match cell_state {
        0 => "life-cursor-dead",
        1 => "life-cursor-alive",
        _ => "life-cursor-dying",
    };
    Some(text.format(&msg!(id, x = x.to_string(), y = y.to_string(), state = cell_state)))
}

fn get_sharing(state: &State, dispatch: &Callback<Action>) -> Sharing {
    let export = |format| dispatch.reform(move |()| Action::Export(format));
    let links = state.get_shared_links();
    let is_small = state.frame().is_some_and(|frame| frame.population <= MAX_POPULATION_SHARED_AS_RLE);
    let file_format =
        if is_small && state.check_format(Format::Rle).is_ok() { Format::Rle } else { Format::Macrocell };
    let save_file = links.is_empty().then(|| export(file_format));
    Sharing { links, save_image: Some(export(Format::Png)), save_file, ..Sharing::default() }
}
