//! Exports one of the displayed matrices as text, all of them as an image, or the sequence as a Python program.

use super::image;
use crate::{
    classroom::export::life_program::{ProgramVersion, write_python},
    life::Matrix,
    model::matrices::{ExportFormat, NamedMatrix, State},
    msg,
    ui::{
        browser::{Text, download, use_settings, use_text},
        widgets::{Button, CopyBox, fields, icons, notices},
    },
    worker::life::matrices::MAX_WHOLE_SIDE,
};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties)]
pub struct Props {
    pub state: Rc<State>,
}

/// Every action makes a new `state`, so comparing addresses is enough.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

/// Requires the sequence to have a view.
#[component]
pub fn Export(Props { state }: &Props) -> Html {
    let text = use_text();
    let selected_index = use_state_eq(|| 0);
    let format = use_state_eq(ExportFormat::default);
    let format_field = fields::value_segments(
        text.get("matrices-export-format"),
        &ExportFormat::ALL,
        *format,
        |format| format.to_string(),
        format.setter().into(),
    );
    let is_python = *format == ExportFormat::Python;
    if is_python && let Some(start) = state.sequence.view().and_then(|view| view.whole_start.clone()) {
        return html! { <>{ format_field }<Program {start} /></> };
    }

    let matrices = state.sequence.list_matrices();
    let matrix_index = (*selected_index).min(matrices.len() - 1);
    let matrix = &matrices[matrix_index];
    let content = format.format_grid(&matrix.grid, text.language());
    let names = matrices.iter().map(NamedMatrix::format_name).collect();
    let file_name = format!("{}.{}", matrix.format_name(), format.extension());
    html! {
        <>
            { format_field }
            <>
                if is_python { { notices::note(text.format(&msg!("matrices-python-too-large", max = MAX_WHOLE_SIDE))) } }
                { fields::segments(text.get("matrices-export-which"), names, matrix_index, selected_index.setter().into()) }
                <CopyBox label={format.to_string()} content={content.clone()} rows=8 />
                { render_save_button(&text, file_name, content) }
                { Button::new(text.get("share-image"), image::create_save_callback(&text, state)).icon(icons::DOWNLOAD).view() }
            </>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ProgramProps {
    start: Matrix,
}

/// A component, so that a step does not write the program again. A pupil gets only the version to fill in.
#[component]
fn Program(ProgramProps { start }: &ProgramProps) -> Html {
    let settings = use_settings();
    let text = &settings.text;
    let selected_version = use_state_eq(ProgramVersion::default);
    let version = if settings.is_pupil() { ProgramVersion::ToFillIn } else { *selected_version };
    let format_version = |version| match version {
        ProgramVersion::Complete => text.get("matrices-python-complete"),
        ProgramVersion::ToFillIn => text.get("matrices-python-to-fill-in"),
    };
    let version_field = fields::value_segments(
        text.get("matrices-python-version"),
        &[ProgramVersion::Complete, ProgramVersion::ToFillIn],
        version,
        format_version,
        selected_version.setter().into(),
    );
    let file_stem = match version {
        ProgramVersion::Complete => text.get("matrices-python-complete-file"),
        ProgramVersion::ToFillIn => text.get("matrices-python-to-fill-in-file"),
    };
    let content = write_python(text, start, version);
    html! {
        <>
            if !settings.is_pupil() { { version_field } }
            <CopyBox label={ExportFormat::Python.to_string()} content={content.clone()} rows=12 />
            { render_save_button(text, format!("{file_stem}.{}", ExportFormat::Python.extension()), content) }
        </>
    }
}

fn render_save_button(text: &Text, file_name: String, content: String) -> Html {
    let on_save = Callback::from(move |()| download::save(&file_name, content.as_bytes()));
    Button::new(text.get("share-file"), on_save).icon(icons::DOWNLOAD).view()
}
