//! The interactive board component.

use super::{
    cell_elements::{CellElements, RenderOptions},
    cell_names::CellNames,
    cell_view::CellView,
    display_options::{DisplayOptions, Labels},
    geometry::{Geometry, find_cell, find_slot},
    graph_picture::use_picture,
    interaction::{EventHandlers, Interaction},
    lamp_canvas::LampCanvas,
};
use crate::{
    lights::{Board, Position, PressCounts, Variant, Weights},
    ui::browser::use_text,
};
use std::{cell::RefCell, rc::Rc};
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

/// Past this side, the cells of a grid are too small for a glow and for a label.
const MAX_DETAILED_SIDE: usize = 16;
/// Past this side, fading all the lamps at once drops frames.
const MAX_FADED_SIDE: usize = 10;
/// Animating a larger footprint drops frames too, so only the pressed cell is animated.
const MAX_ANIMATED_CELLS: usize = 32;

/// A cell to highlight, and its CSS class.
pub type Accent = (usize, &'static str);

/// A number for each cell, drawn over the lamps.
#[derive(Clone, Default, PartialEq)]
pub enum Overlay {
    #[default]
    None,
    Presses(PressCounts),
    Witness(Weights),
}

#[derive(Properties, Clone, PartialEq)]
pub struct Props {
    pub variant: Rc<Variant>,
    pub lamps: Board,
    /// The accessible name of the board.
    pub label: String,
    #[prop_or_default]
    pub overlay: Overlay,
    #[prop_or_default]
    pub accents: Vec<Accent>,
    /// The cell that gets the attribute `data-next`.
    #[prop_or_default]
    pub next_cell: Option<usize>,
    #[prop_or_default]
    pub display_options: DisplayOptions,
    /// Receives a clicked cell. Its footprint is highlighted before the click and animated after it.
    #[prop_or_default]
    pub on_press: Option<Callback<usize>>,
    /// Receives the position of a click, in place of `on_press`.
    #[prop_or_default]
    pub on_edit: Option<Callback<Position>>,
    #[prop_or_default]
    pub shows_holes: bool,
    /// The board is the page's main one, and has `data-testid="board"`.
    #[prop_or(true)]
    pub is_main: bool,
    #[prop_or_default]
    pub class: &'static str,
}

/// Whether `variant` is a grid so large that its lamps are painted on a canvas.
pub fn is_dense(variant: &Variant) -> bool {
    !variant.is_graph() && variant.row_count().max(variant.column_count()) > MAX_DETAILED_SIDE
}

/// A board that fills its parent, with one tab stop.
#[component]
pub fn BoardView(props: &Props) -> Html {
    let variant = &props.variant;
    let options = use_render_options(props);
    let interaction = use_reducer_eq(Interaction::default);
    let size = (variant.row_count(), variant.column_count());
    let elements = use_memo(size, |&(row_count, column_count)| {
        RefCell::new(CellElements::new(row_count, column_count, &options))
    });

    let mut views = build_cell_views(props);
    let previewed_slot = interaction.previewed_slot().filter(|_| props.on_press.is_some());
    mark_footprint(&mut views, variant, previewed_slot, "reached", usize::MAX);
    mark_footprint(
        &mut views,
        variant,
        interaction.pressed_slot,
        interaction.ripple_class(),
        MAX_ANIMATED_CELLS,
    );
    let tab_stop = find_tab_stop(&views, &options, interaction.cursor_slot);
    views[tab_stop].is_tab_stop = true;
    let tab_stop_element = elements.borrow().get_cell(tab_stop);
    let node = use_focus_across_resizes(size, tab_stop_element);
    let rows = elements.borrow_mut().render(&views, &options);

    let geometry = &options.geometry;
    let handlers = Rc::new(EventHandlers {
        variant: variant.clone(),
        geometry: geometry.clone(),
        shows_holes: props.shows_holes,
        elements,
        dispatcher: interaction.dispatcher(),
        on_press: props.on_press.clone(),
        on_edit: props.on_edit.clone(),
    });
    let state_count = variant.states().get();
    let style =
        format!("--width:{};--height:{};--rows:{}", geometry.width, geometry.height, variant.row_count());
    let appearances = views.iter().map(|view| options.is_visible(view).then(|| view.to_appearance()));
    html! {
        <div class="board-frame">
            <div ref={node} class={list_board_classes(props, &options)} {style} role="grid" aria-label={props.label.clone()}
                data-testid={props.is_main.then_some("board")} data-states={state_count.to_string()}
                onclick={handlers.bind(EventHandlers::handle_click)}
                onkeydown={handlers.bind(EventHandlers::handle_key_down)}
                onfocusin={handlers.bind(EventHandlers::handle_focus_in)}
                onfocusout={handlers.bind(EventHandlers::handle_focus_out)}
                onpointerover={handlers.bind(EventHandlers::handle_pointer_over)}
                onpointerleave={handlers.bind(EventHandlers::handle_pointer_leave)}
                onanimationend={handlers.bind(EventHandlers::handle_animation_end)}>
                if options.is_dense {
                    <LampCanvas geometry={geometry.clone()} {state_count} appearances={appearances.collect::<Rc<[_]>>()}
                        shows_digits={props.display_options.shows_digits} />
                    <div class="bare-cells" role="rowgroup">{ rows }</div>
                } else {
                    { rows }
                    { geometry.picture().map(|picture| picture.render(previewed_slot)) }
                }
            </div>
        </div>
    }
}

#[hook]
fn use_render_options(props: &Props) -> RenderOptions {
    let variant = &props.variant;
    let text = use_text();
    let names = use_memo((variant.clone(), text), |(variant, text)| CellNames::new(variant.clone(), text));
    let picture = use_picture(variant);
    let is_dense = is_dense(variant);
    // A stub names the other end of its edge, so every vertex must show its name.
    let has_stubs = picture.as_ref().is_some_and(|picture| !picture.diagram.list_stubs().is_empty());
    let labels = if is_dense {
        Labels::Nothing
    } else if has_stubs {
        Labels::Letters
    } else {
        props.display_options.labels
    };
    RenderOptions {
        names,
        geometry: Geometry::new(variant, picture, props.shows_holes),
        labels,
        shows_holes: props.shows_holes,
        is_interactive: props.on_press.is_some() || props.on_edit.is_some(),
        is_dense,
    }
}

/// A board of another `size` has new elements. If the old ones had the focus, this moves it to `tab_stop`.
/// Returns the reference to attach to the board.
#[hook]
fn use_focus_across_resizes(size: (usize, usize), tab_stop: HtmlElement) -> NodeRef {
    let node = use_node_ref();
    let has_focus = node.cast::<Element>().is_some_and(|board| board.matches(":focus-within") == Ok(true));
    // The request is stored, because another render may come before the effect, when the focus is already lost.
    let needs_focus = use_memo(size, |_| std::cell::Cell::new(has_focus));
    use_effect_with(size, move |_| {
        if needs_focus.take() {
            tab_stop.focus().ok();
        }
    });
    node
}

/// One view for each slot.
fn build_cell_views(props: &Props) -> Vec<CellView> {
    let variant = &props.variant;
    let mut views = vec![CellView::default(); variant.row_count() * variant.column_count()];
    for (cell, &state) in props.lamps.iter().enumerate() {
        let view = &mut views[find_slot(variant, cell)];
        view.state = Some(state);
        view.is_next = props.next_cell == Some(cell);
        match &props.overlay {
            Overlay::None => {}
            Overlay::Presses(presses) => view.press_count = Some(presses[cell]),
            Overlay::Witness(weights) => view.weight = Some(weights[cell]),
        }
    }
    for &(cell, class) in &props.accents {
        views[find_slot(variant, cell)].accent_class = class;
    }
    views
}

/// Gives `class` to the footprint of `slot`, or only to `slot` if the footprint has more than `max_cell_count` cells.
fn mark_footprint(
    views: &mut [CellView],
    variant: &Variant,
    slot: Option<usize>,
    class: &'static str,
    max_cell_count: usize,
) {
    let Some(pressed_cell) = slot.and_then(|slot| find_cell(variant, slot)) else { return };
    let footprint = variant.footprint(pressed_cell);
    let marked_cells = if footprint.len() <= max_cell_count { footprint } else { &[pressed_cell] };
    for &cell in marked_cells {
        views[find_slot(variant, cell)].footprint_class = class;
    }
}

/// `cursor_slot` if it is still visible, and otherwise the first slot that is.
fn find_tab_stop(views: &[CellView], options: &RenderOptions, cursor_slot: usize) -> usize {
    if views.get(cursor_slot).is_some_and(|view| options.is_visible(view)) {
        cursor_slot
    } else {
        views.iter().position(|view| options.is_visible(view)).unwrap_or(0)
    }
}

fn list_board_classes(props: &Props, options: &RenderOptions) -> Classes {
    let variant = &props.variant;
    let picture = options.geometry.picture();
    let side = if variant.is_graph() {
        variant.cell_count().isqrt()
    } else {
        variant.row_count().max(variant.column_count())
    };
    let conditional_classes = [
        (if options.is_dense { "dense" } else { "lamps" }, true),
        ("hex", options.geometry.is_hex()),
        ("graph", picture.is_some()),
        ("pending", picture.is_some_and(|picture| picture.is_pending)),
        ("fading", side <= MAX_FADED_SIDE),
        ("digits", props.display_options.shows_digits),
        ("shapes", !props.display_options.shows_digits && variant.states().get() > 2),
        ("live", options.is_interactive),
    ];
    let mut classes = classes!("board", props.class);
    for (class, applies) in conditional_classes {
        if applies {
            classes.push(class);
        }
    }
    classes
}
