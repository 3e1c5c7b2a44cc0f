//! The DOM elements of a board's rows and cells. A virtual DOM takes several frames over thousands of cells,
//! so they are managed here, and only the attributes that change are written.

use super::{cell_names::CellNames, cell_view::CellView, display_options::Labels, geometry::Geometry};
use crate::text::digit;
use gloo::utils::document;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

const LAMP_CLASSES: [&str; 7] = [
    "lamp state-0",
    "lamp lit state-1",
    "lamp lit state-2",
    "lamp lit state-3",
    "lamp lit state-4",
    "lamp lit state-5",
    "lamp lit state-6",
];
const ATTRIBUTE_NAMES: [&str; 6] =
    ["role", "tabindex", "data-state", "data-presses", "data-witness", "data-next"];

/// The settings that apply to every cell of a board.
#[derive(Clone, PartialEq)]
pub struct RenderOptions {
    pub names: Rc<CellNames>,
    pub geometry: Geometry,
    pub labels: Labels,
    pub shows_holes: bool,
    pub is_interactive: bool,
    pub is_dense: bool,
}

impl RenderOptions {
    pub fn is_visible(&self, view: &CellView) -> bool {
        view.state.is_some() || self.shows_holes
    }

    /// The value of each of [`ATTRIBUTE_NAMES`].
    fn list_attributes(&self, view: &CellView) -> [Option<&'static str>; ATTRIBUTE_NAMES.len()] {
        let is_visible = self.is_visible(view);
        let tab_index = if view.is_tab_stop { "0" } else { "-1" };
        [
            is_visible.then_some("gridcell"),
            (is_visible && self.is_interactive).then_some(tab_index),
            view.state.map(digit),
            view.press_count.map(digit),
            view.weight.map(digit),
            view.is_next.then_some(""),
        ]
    }

    /// Styles select by class, since a rule on an attribute would restyle the cells of a dense board too.
    fn list_classes(&self, view: &CellView) -> [&'static str; 4] {
        if self.is_dense || !self.is_visible(view) {
            return ["", "", view.accent_class, view.footprint_class];
        }
        let lamp_class = view.state.map_or("hole", |state| LAMP_CLASSES[usize::from(state)]);
        let overlay_class = match (view.press_count, view.weight) {
            (Some(1..), _) => "to-press",
            (_, Some(1..)) => "in-proof",
            _ => "",
        };
        [lamp_class, overlay_class, view.accent_class, view.footprint_class]
    }
}

pub struct CellElements {
    rows: Vec<Element>,
    column_count: usize,
    /// One for each slot.
    cells: Vec<HtmlElement>,
    rendered_views: Vec<CellView>,
    rendered_options: RenderOptions,
    is_first_render: bool,
}

impl CellElements {
    /// Clones one unlit lamp into every slot, which leaves few attributes to write afterwards.
    pub fn new(row_count: usize, column_count: usize, options: &RenderOptions) -> Self {
        let unlit_view = CellView { state: Some(0), ..CellView::default() };
        let template = create_element("div");
        for (name, value) in ATTRIBUTE_NAMES.into_iter().zip(options.list_attributes(&unlit_view)) {
            set_attribute(&template, name, value.map(intern));
        }
        set_classes(&template, options.list_classes(&unlit_view));

        let rows: Vec<Element> = (0..row_count).map(|_| create_element("div")).collect();
        let create_cell = |slot: usize| {
            let cell = template.clone_node().unwrap_throw();
            rows[slot / column_count].append_child(&cell).unwrap_throw().unchecked_into()
        };
        let cells: Vec<HtmlElement> = (0..row_count * column_count).map(create_cell).collect();
        Self {
            rendered_views: vec![unlit_view; cells.len()],
            rendered_options: options.clone(),
            is_first_render: true,
            rows,
            column_count,
            cells,
        }
    }

    /// Updates the elements to show `views`, one for each slot, and returns the rows.
    pub fn render(&mut self, views: &[CellView], options: &RenderOptions) -> Html {
        let needs_full_update = self.is_first_render || self.rendered_options != *options;
        for (slot, view) in views.iter().enumerate() {
            let old_view = self.rendered_views[slot];
            if needs_full_update || *view != old_view {
                self.update_attributes(slot, view, options);
            }
            if needs_full_update || view.to_appearance() != old_view.to_appearance() {
                let name = options
                    .is_visible(view)
                    .then(|| options.names.format_accessible_name(slot, view.to_appearance()));
                set_attribute(&self.cells[slot], "aria-label", name.map(JsValue::from));
            }
            if needs_full_update {
                self.update_label_and_position(slot, options);
            }
        }
        if needs_full_update {
            self.update_rows(views, options);
        }
        self.rendered_views = views.to_vec();
        self.rendered_options = options.clone();
        self.is_first_render = false;
        self.rows.iter().map(|row| Html::VRef(row.clone().into())).collect()
    }

    /// The slot of the cell that is the target of `event`.
    pub fn find_target_slot(&self, event: &Event) -> Option<usize> {
        let cell = event.target_dyn_into::<Element>()?.closest("[role=gridcell]").ok()??;
        let row = cell.parent_element()?;
        let first_slot = self.rows.iter().position(|other| *other == row)? * self.column_count;
        (first_slot..first_slot + self.column_count).find(|&slot| *self.cells[slot] == cell)
    }

    pub fn get_cell(&self, slot: usize) -> HtmlElement {
        self.cells[slot].clone()
    }

    fn update_attributes(&self, slot: usize, view: &CellView, options: &RenderOptions) {
        let cell = &self.cells[slot];
        let old_view = &self.rendered_views[slot];
        let old_values = self.rendered_options.list_attributes(old_view);
        for (index, value) in options.list_attributes(view).into_iter().enumerate() {
            if value != old_values[index] {
                set_attribute(cell, ATTRIBUTE_NAMES[index], value.map(intern));
            }
        }
        let classes = options.list_classes(view);
        if classes != self.rendered_options.list_classes(old_view) {
            set_classes(cell, classes);
        }
    }

    fn update_label_and_position(&self, slot: usize, options: &RenderOptions) {
        let cell = &self.cells[slot];
        let old_options = &self.rendered_options;
        if old_options.labels != Labels::Nothing {
            cell.set_text_content(None);
        }
        if let Some(label) = options.names.format_label(slot, options.labels) {
            cell.append_child(&create_element("span")).unwrap_throw().set_text_content(Some(&label));
        }
        if options.geometry.picture().is_some() {
            let [x, y] = options.geometry.compute_centre(slot);
            set_attribute(cell, "style", Some(format!("--x:{x};--y:{y}").into()));
        } else if old_options.geometry.picture().is_some() {
            set_attribute(cell, "style", None);
        }
    }

    fn update_rows(&self, views: &[CellView], options: &RenderOptions) {
        for (row, row_views) in views.chunks(self.column_count).enumerate() {
            let has_cells = row_views.iter().any(|view| options.is_visible(view));
            let style = format!("--row:{row};--indent:{}", options.geometry.compute_indent(row));
            set_attribute(&self.rows[row], "role", has_cells.then(|| intern("row")));
            set_attribute(&self.rows[row], "style", Some(style.into()));
        }
    }
}

fn create_element(tag: &str) -> Element {
    document().create_element(tag).unwrap_throw()
}

#[wasm_bindgen]
extern "C" {
    /// An element whose attribute methods take JavaScript strings, which need no decoding at each call.
    type RawElement;
    #[wasm_bindgen(method, js_name = setAttribute)]
    fn set_raw_attribute(this: &RawElement, name: &JsValue, value: &JsValue);
    #[wasm_bindgen(method, js_name = removeAttribute)]
    fn remove_raw_attribute(this: &RawElement, name: &JsValue);
}

/// The JavaScript string of `text`, cached by address.
fn intern(text: &'static str) -> JsValue {
    thread_local!(static CACHE: RefCell<Vec<(*const str, JsValue)>> = RefCell::default());
    CACHE.with_borrow_mut(|cache| {
        if let Some((_, cached)) = cache.iter().find(|(address, _)| std::ptr::eq(*address, text)) {
            return cached.clone();
        }
        let value = JsValue::from(text);
        cache.push((text, value.clone()));
        value
    })
}

/// Removes the attribute if `value` is `None`.
fn set_attribute(element: &Element, name: &'static str, value: Option<JsValue>) {
    let element = element.unchecked_ref::<RawElement>();
    match value {
        Some(value) => element.set_raw_attribute(&intern(name), &value),
        None => element.remove_raw_attribute(&intern(name)),
    }
}

fn set_classes(cell: &Element, classes: [&str; 4]) {
    let joined = classes.join(" ");
    let trimmed = joined.trim();
    set_attribute(cell, "class", (!trimmed.is_empty()).then(|| trimmed.into()));
}
