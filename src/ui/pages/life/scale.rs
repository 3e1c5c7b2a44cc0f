//! The scale bar and the coordinates, in a corner of the board.

use crate::{life::Cell, model::life::Camera, msg, ui::browser::Text};
use yew::prelude::*;

pub fn render_scale(text: &Text, camera: Camera, (x, y): Cell) -> Html {
    let bar = camera.get_scale_bar();
    let format_integer = |value: i64| {
        let sign = if value < 0 { "−" } else { "" };
        format!("{sign}{}", text.language().group_digits(&value.unsigned_abs().to_string()))
    };
    let digits = text.language().group_digits(&bar.cell_count.to_string());
    html! {
        <p class="life-scale">
            <span class="bar" style={format!("width: {}px", bar.length as u32)} />
            <span>{ text.format(&msg!("life-scale", count = bar.cell_count, digits = digits)) }</span>
            <span>{ text.format(&msg!("life-coordinates", x = format_integer(x), y = format_integer(y))) }</span>
        </p>
    }
}
