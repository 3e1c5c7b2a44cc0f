//! The field and the files that bring codes in, and the report of the last import.

use super::labels::format_title;
use crate::{
    classroom::{
        link::Route,
        results::{MAX_INPUT_BYTES, Problem, Source},
    },
    model::results::{Action, Report, State},
    msg,
    ui::{
        browser::{Text, use_settings},
        pages::page::ViewProps,
        widgets::{Button, fields, notices},
    },
};
use gloo::{
    events::{EventListener, EventListenerOptions},
    file::{File, FileList, futures::read_as_bytes},
    utils::document,
};
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::{platform::spawn_local, prelude::*};

/// The maximum number of lines in the list of problems, and of names in one line.
const MAX_LISTED_COUNT: usize = 40;

#[component]
pub fn Inbox(ViewProps { state, dispatch }: &ViewProps<State>) -> Html {
    let settings = use_settings();
    let text = &settings.text;
    use_memo((), |()| listen_to_drops(dispatch));
    let field = use_node_ref();
    let oninput = dispatch.reform(|event: InputEvent| {
        Action::SetInput(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let submitted_field = field.clone();
    let on_add = dispatch.reform(move |()| {
        Action::SubmitInput(
            submitted_field.cast::<HtmlTextAreaElement>().map(|field| field.value()).unwrap_or_default(),
        )
    });
    let file_dispatch = dispatch.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        add_files(input.files(), &file_dispatch);
        // The same files can then be picked again.
        input.set_value("");
    };
    let placeholder =
        text.get(if state.has_hidden_input() { "results-input-hidden" } else { "results-placeholder" });
    let text_area = html! {
        <textarea ref={field} rows="3" spellcheck="false" {placeholder} value={state.input.clone()} {oninput} />
    };
    let status = match &state.report {
        _ if state.importer.running_job().is_some() => text.get("results-reading"),
        Some(report) => format_summary(text, report),
        None => String::new(),
    };
    html! {
        <>
            <div class="results-inbox">
                { fields::field(text.get("results-codes"), text_area) }
                { Button::new(text.get("results-add"), on_add).class("primary").view() }
                <label class="button file">
                    <span>{ text.get("results-open-files") }</span><input type="file" class="unseen" multiple=true {onchange} />
                </label>
            </div>
            <div class="results-status">
                { notices::status(status.into()) }
                <a href={settings.href(Route::Editor)}>{ text.get("editor-drafts") }</a>
            </div>
            { state.report.as_ref().and_then(|report| render_problems(text, state, report)).unwrap_or_default() }
            if state.tables.is_empty() { { notices::paragraph(text.get("results-intro")) } }
        </>
    }
}

/// Imports all the files that are dropped anywhere on the page. Dropped text is left to the field.
fn listen_to_drops(dispatch: &Callback<Action>) -> [EventListener; 2] {
    ["dragover", "drop"].map(|event_name| {
        let dispatch = dispatch.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&document(), event_name, options, move |event| {
            let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
            let Some(transfer) = transfer.filter(|transfer| transfer.types().includes(&"Files".into(), 0))
            else {
                return;
            };
            // Cancelling `dragover` is what allows a drop.
            event.prevent_default();
            if event_name == "drop" {
                add_files(transfer.files(), &dispatch);
            }
        })
    })
}

fn add_files(files: Option<web_sys::FileList>, dispatch: &Callback<Action>) {
    let Some(files) = files.map(FileList::from).filter(|files| !files.is_empty()) else { return };
    let dispatch = dispatch.clone();
    spawn_local(async move {
        let mut sources = Vec::new();
        for file in files.iter() {
            sources.push(read_file(file).await);
        }
        dispatch.emit(Action::AddFiles(sources));
    });
}

/// A file that cannot be read, such as a directory, is empty, and is reported as holding no code.
async fn read_file(file: &File) -> Source {
    // One byte past the limit is enough for a larger file to be refused.
    let start = file.slice(0, MAX_INPUT_BYTES as u64 + 1);
    Source { file_name: Some(file.name()), bytes: read_as_bytes(&start).await.unwrap_or_default() }
}

fn format_summary(text: &Text, report: &Report) -> String {
    let mut sentences = vec![text.format(&msg!("results-added", count = report.added_count))];
    if report.repeat_count > 0 {
        sentences.push(text.format(&msg!("results-repeats", count = report.repeat_count)));
    }
    if report.conflict_count > 0 {
        sentences.push(text.format(&msg!("results-conflicts", count = report.conflict_count)));
    }
    sentences.join(" ")
}

/// Lists what went to other tables than the displayed one, then what could not be read.
fn render_problems(text: &Text, state: &State, report: &Report) -> Option<Html> {
    let displayed_id = state.get_table().map(|table| table.id);
    let other_tables = state.tables.iter().filter(|table| Some(table.id) != displayed_id);
    let foreign_lines = other_tables.filter_map(|table| {
        let names = report.names_by_table.get(&table.id)?;
        let title = format_title(text, table);
        if names.is_empty() {
            return Some(text.format(&msg!("results-foreign-assignment", title = title)));
        }
        let listed_names = if state.hides_names || names.len() > MAX_LISTED_COUNT {
            text.format(&msg!("results-entry-count", count = names.len()))
        } else {
            names.join(", ")
        };
        Some(text.format(&msg!("results-foreign", names = listed_names, title = title)))
    });
    let problem_lines =
        report.problems.iter().map(|problem| format_problem(text, problem, state.hides_names));
    let mut lines: Vec<String> = foreign_lines.chain(problem_lines).collect();
    if lines.len() > MAX_LISTED_COUNT {
        let omitted_count = lines.split_off(MAX_LISTED_COUNT).len();
        lines.push(text.format(&msg!("results-more-problems", count = omitted_count)));
    }
    (!lines.is_empty()).then(|| html! {
        <div class="alert results-problems" role="alert">{ for lines.into_iter().map(notices::paragraph) }</div>
    })
}

/// File names and contexts hold pupils' names, so `hides_names` omits them.
fn format_problem(text: &Text, problem: &Problem, hides_names: bool) -> String {
    let mut location = Vec::from_iter(problem.file_name.clone().filter(|_| !hides_names));
    location.extend(problem.line_number.map(|number| text.format(&msg!("results-line", number = number))));
    if !hides_names && !problem.context.is_empty() {
        location.push(text.format(&msg!("results-context", words = &problem.context)));
    }
    if location.is_empty() {
        return text.format(&problem.cause);
    }
    text.format(&msg!("results-problem", location = location.join(", "), cause = problem.cause.clone()))
}
