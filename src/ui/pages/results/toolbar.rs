//! The choice of the table, its exports, and the confirmation of deletions.

use super::labels::format_title;
use crate::{
    classroom::results::{Table, write_table},
    model::file_name::format_file_name,
    model::results::{Action, Deletion, State},
    msg,
    ui::{
        browser::{Text, download},
        widgets::{Button, Dialog, fields, icons, notices},
    },
};
use yew::prelude::*;

pub fn render_toolbar(text: &Text, state: &State, table: &Table, dispatch: &Callback<Action>) -> Html {
    let ids: Vec<_> = state.tables.iter().map(|table| table.id).collect();
    let options = state.tables.iter().map(|table| describe_table(text, table)).collect();
    let selected_index = ids.iter().position(|&id| id == table.id).unwrap_or_default();
    let on_select = dispatch.reform(move |index: usize| Action::SelectTable(ids[index]));

    let title = format_title(text, table);
    let tables = state.tables.clone();
    let file_name = format_file_name(&title, "-lueur-results.txt");
    let on_save =
        Callback::from(move |()| download::save(&file_name, write_table(&tables[selected_index]).as_bytes()));
    let on_delete = dispatch.reform(|()| Action::RequestDeletion(Some(Deletion::Table)));
    let csv_button = state.class_table.clone().map(|class_table| {
        let is_fully_marked = class_table.rows.len() == table.entries.len();
        let file_name = format_file_name(&title, "-lueur.csv");
        let translator = text.clone();
        let on_export =
            Callback::from(move |()| download::save(&file_name, &class_table.to_csv(&translator)));
        Button::new(text.get("results-export"), on_export)
            .icon(icons::DOWNLOAD)
            .enabled(is_fully_marked)
            .view()
    });
    html! {
        <div class="row results-toolbar">
            { fields::select(text.get("results-table"), options, selected_index, on_select) }
            { fields::checkbox(text.get("results-hide-names"), state.hides_names, dispatch.reform(Action::HideNames)) }
            { csv_button.unwrap_or_default() }
            { Button::new(text.get("results-save"), on_save).view() }
            { Button::tool(icons::BIN, text.get("results-delete-table"), on_delete).view() }
        </div>
    }
}

pub fn render_confirmation(text: &Text, state: &State, dispatch: &Callback<Action>) -> Option<Html> {
    let (title, warning) = match state.requested_deletion? {
        Deletion::Table => {
            let table = describe_table(text, state.get_table()?);
            (text.get("results-delete-table"), text.format(&msg!("results-confirm-table", table = table)))
        }
        Deletion::Entry(_) => (text.get("results-delete-entry"), text.get("results-confirm-entry")),
    };
    let on_cancel = dispatch.reform(|()| Action::RequestDeletion(None));
    Some(html! {
        <Dialog {title} on_close={on_cancel.clone()}>
            { notices::paragraph(warning) }
            <div class="row">
                { Button::new(text.get("results-delete"), dispatch.reform(|()| Action::ConfirmDeletion)).icon(icons::BIN).view() }
                { Button::new(text.get("results-keep"), on_cancel).class("primary").view() }
            </div>
        </Dialog>
    })
}

fn describe_table(text: &Text, table: &Table) -> String {
    let entry_count = text.format(&msg!("results-entry-count", count = table.entries.len()));
    format!("{} ({entry_count})", format_title(text, table))
}
