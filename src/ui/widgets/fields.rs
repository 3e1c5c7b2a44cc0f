//! Labelled form controls.

use web_sys::{Element, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

/// A drop-down list, which reports the selected index.
pub fn select(
    label: String,
    options: Vec<String>,
    selected_index: usize,
    on_select: Callback<usize>,
) -> Html {
    html! { <Select {label} {options} {selected_index} {on_select} /> }
}

#[derive(Properties, PartialEq)]
struct SelectProps {
    label: String,
    options: Vec<String>,
    selected_index: usize,
    on_select: Callback<usize>,
}

#[component]
fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    let rerender = use_force_update();
    // Once the user has picked, the browser ignores `selected`; and a pick may have been refused.
    let list = node.clone();
    let selected_index = props.selected_index;
    use_effect(move || {
        if let Some(list) = list.cast::<HtmlSelectElement>() {
            list.set_selected_index(selected_index as i32);
        }
    });
    let onchange = props.on_select.reform(move |event: Event| {
        rerender.force_update();
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    let options = props.options.iter().map(|option| html! { <option>{ option.clone() }</option> });
    let list =
        html! { <select ref={node} aria-label={props.label.clone()} {onchange}>{ for options }</select> };
    field(props.label.clone(), list)
}

/// A row of toggles of which one is on, for tabs and short choices.
pub fn segments(
    label: String,
    options: Vec<String>,
    selected_index: usize,
    on_select: Callback<usize>,
) -> Html {
    let segment = |(index, option)| {
        super::Button::new(option, on_select.reform(move |()| index)).pressed(index == selected_index).view()
    };
    html! {
        <div class="segments" role="group" aria-label={label}>{ for options.into_iter().enumerate().map(segment) }</div>
    }
}

/// A [`select`] over `values`, which reports the selected value.
pub fn value_select<T: Clone + PartialEq + 'static>(
    label: String,
    values: &[T],
    selected: T,
    format_value: impl Fn(T) -> String,
    on_select: Callback<T>,
) -> Html {
    let (titles, index, on_index) = index_values(values, selected, format_value, on_select);
    select(label, titles, index, on_index)
}

/// [`segments`] over `values`, which report the selected value.
pub fn value_segments<T: Clone + PartialEq + 'static>(
    label: String,
    values: &[T],
    selected: T,
    format_value: impl Fn(T) -> String,
    on_select: Callback<T>,
) -> Html {
    let (titles, index, on_index) = index_values(values, selected, format_value, on_select);
    segments(label, titles, index, on_index)
}

/// The titles of `values`, the index of `selected`, and `on_select` as a callback that takes an index.
fn index_values<T: Clone + PartialEq + 'static>(
    values: &[T],
    selected: T,
    format_value: impl Fn(T) -> String,
    on_select: Callback<T>,
) -> (Vec<String>, usize, Callback<usize>) {
    let titles = values.iter().cloned().map(format_value).collect();
    let index = values.iter().position(|value| *value == selected).unwrap_or(usize::MAX);
    let values = values.to_vec();
    (titles, index, on_select.reform(move |index: usize| values[index].clone()))
}

pub fn checkbox(label: String, checked: bool, on_change: Callback<bool>) -> Html {
    let onchange =
        on_change.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="checkbox"><input type="checkbox" {checked} {onchange} /><span>{ label }</span></label> }
}

/// A whole number, reported on Enter or on leaving the field. The receiver checks the range. Any other text,
/// or none, gives way to `value`.
pub fn number(label: String, value: usize, range: (usize, usize), on_change: Callback<usize>) -> Html {
    field(label, html! { <Number {value} {range} {on_change} /> })
}

#[derive(Properties, PartialEq)]
struct NumberProps {
    value: usize,
    range: (usize, usize),
    on_change: Callback<usize>,
}

#[component]
fn Number(props: &NumberProps) -> Html {
    // What is being typed must outlive renders, until it is reported.
    let draft = use_state(|| None::<String>);
    let set_draft = draft.setter();
    let clear_draft = draft.setter();
    let oninput = move |event: InputEvent| {
        set_draft.set(Some(event.target_unchecked_into::<HtmlInputElement>().value()))
    };
    let on_change = props.on_change.clone();
    let onchange = move |event: Event| {
        let typed = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        clear_draft.set(None);
        // An empty field is NaN.
        if typed >= 0.0 && typed.fract() == 0.0 {
            on_change.emit(typed as usize);
        }
    };
    let value = (*draft).clone().unwrap_or_else(|| props.value.to_string());
    let (min, max) = (props.range.0.to_string(), props.range.1.to_string());
    html! { <input type="number" inputmode="numeric" {min} {max} {value} {oninput} {onchange} /> }
}

/// One line of text, reported as it is typed.
pub fn text_input(label: String, value: String, on_input: Callback<String>) -> Html {
    let oninput =
        on_input.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    field(label, html! { <input type="text" autocomplete="off" spellcheck="false" {value} {oninput} /> })
}

/// Several lines of text, reported as they are typed.
pub fn text_area(label: String, value: String, on_input: Callback<String>) -> Html {
    let oninput =
        on_input.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    field(label, html! { <textarea rows="5" spellcheck="false" {value} {oninput} /> })
}

/// A button that picks a file.
pub fn file(label: String, on_pick: Callback<web_sys::File>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            // The same file can then be picked again.
            input.set_value("");
            on_pick.emit(file);
        }
    };
    html! { <label class="button file"><span>{ label }</span><input type="file" class="unseen" {onchange} /></label> }
}

/// A [`text_input`] or a [`text_area`], and the button that submits its text. It is not a `<form>`, which a
/// sandboxed frame cannot submit.
pub fn form(field: Html, submit_label: String, on_submit: Callback<String>) -> Html {
    // The text is read from the element: on a busy page, Enter may come before the render of the last letter.
    let submit = Callback::from(move |event: Event| {
        let form = event.target_dyn_into::<Element>().and_then(|target| target.closest(".text-form").ok()?);
        let input = form.and_then(|form| form.query_selector("input, textarea").ok()?);
        let value = input.and_then(|input| js_sys::Reflect::get(&input, &"value".into()).ok()?.as_string());
        on_submit.emit(value.unwrap_or_default());
    });
    html! {
        <div class="row text-form" onkeydown={on_enter(submit.reform(Event::from))}>
            { field }<button type="button" class="button" onclick={submit.reform(Event::from)}>{ submit_label }</button>
        </div>
    }
}

/// A `keydown` handler for a container, which passes on Enter in any one-line field inside it.
pub fn on_enter(callback: Callback<KeyboardEvent>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        if event.key() == "Enter"
            && !event.is_composing()
            && event.target_dyn_into::<HtmlInputElement>().is_some()
        {
            event.prevent_default();
            callback.emit(event);
        }
    })
}

pub fn field(label: String, control: Html) -> Html {
    html! { <label class="field"><span>{ label }</span>{ control }</label> }
}

/// A group that stays folded until the user opens it.
pub fn details(title: String, content: Html) -> Html {
    html! { <details class="fold"><summary>{ title }</summary><div class="stack">{ content }</div></details> }
}
