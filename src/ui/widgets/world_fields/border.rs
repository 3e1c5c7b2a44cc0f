//! The fields of the border: its kind, then the settings that this kind has.

use super::props::Props;
use crate::{
    life::{Band, Border, Edges, Size, World},
    model::life::{BorderKind, describe_border, get_distinguished_edges},
    ui::{
        browser::Text,
        widgets::{Button, fields, icons::Icon, notices},
    },
};
use strum::VariantArray;
use yew::prelude::*;

pub fn render_border_fields(text: &Text, props: &Props) -> Html {
    let border = props.world.border();
    let rule = props.world.rule();
    let on_border = props.on_change.reform(move |border| World::new(rule, border));
    let size = get_current_size(props);
    let selected_kind = BorderKind::from_border(border);
    let edges = get_distinguished_edges(border);
    let render_kind = |&kind: &BorderKind| {
        let chosen = if kind == selected_kind {
            border
        } else {
            kind.create_border(size, edges.unwrap_or(Edges::Horizontal))
        };
        let button = Button::new(text.format(&kind.get_name()), on_border.reform(move |()| chosen));
        button.icon(get_icon(kind)).pressed(kind == selected_kind).view()
    };
    let format_edges = |edges| match edges {
        Edges::Horizontal => text.get("life-edges-horizontal"),
        Edges::Vertical => text.get("life-edges-vertical"),
    };
    let on_edges = on_border.reform(move |edges| selected_kind.create_border(size, edges));
    html! {
        <>
            <div class="life-borders" role="group" aria-label={text.get("life-border")}>
                { for BorderKind::VARIANTS.iter().map(render_kind) }
            </div>
            { notices::note(text.format(&describe_border(border))) }
            if let Some(edges) = edges {
                { fields::value_segments(text.get("life-edges"), &[Edges::Horizontal, Edges::Vertical], edges, format_edges, on_edges) }
            }
            { render_border_settings(text, props, &on_border) }
            { render_size(text, props, &on_border) }
        </>
    }
}

/// The size of the board, where a band's thickness stands for both sides.
fn get_current_size(props: &Props) -> Size {
    match props.world.border().band() {
        Some(Band { thickness, .. }) if props.on_resize.is_none() => {
            Size { width: thickness, height: thickness }
        }
        _ => props.size,
    }
}

/// A square whose arrows show how the edges are joined.
fn get_icon(kind: BorderKind) -> Icon {
    Icon(match kind {
        BorderKind::Plane => "M8 2v20M16 2v20M2 8h20M2 16h20",
        BorderKind::Dead => "M4 4h16v16H4z",
        BorderKind::Torus => "M4 4h16v16H4zM10 1l4 3-4 3M10 17l4 3-4 3M1 10l3 4 3-4M17 10l3 4 3-4",
        BorderKind::Strip => "M1 6h22M1 18h22",
        BorderKind::Tube => "M1 6h22M1 18h22M10 3l4 3-4 3M10 15l4 3-4 3",
        BorderKind::ShiftedTorus => "M4 4h16v16H4zM13 1l4 3-4 3M7 17l4 3-4 3M1 10l3 4 3-4M17 10l3 4 3-4",
        BorderKind::Klein => "M4 4h16v16H4zM10 1l4 3-4 3M14 17l-4 3 4 3M1 10l3 4 3-4M17 10l3 4 3-4",
        BorderKind::CrossSurface => "M4 4h16v16H4zM10 1l4 3-4 3M14 17l-4 3 4 3M1 10l3 4 3-4M17 14l3-4 3 4",
        BorderKind::Sphere => "M12 3a9 9 0 1 0 .1 0zM3 12c3 4 15 4 18 0",
    })
}

/// The shift of a torus or of a Klein bottle, or the thickness of a band.
fn render_border_settings(text: &Text, props: &Props, on_border: &Callback<Border>) -> Html {
    let border = props.world.border();
    match border {
        Border::ShiftedTorus { size, edges, shift } => {
            let length = edges.get_length(size) as usize;
            let on_shift = on_border.reform(move |shift: usize| Border::ShiftedTorus {
                size,
                edges,
                shift: (shift % length) as i32,
            });
            let shift = shift.rem_euclid(length as i32) as usize;
            fields::number(text.get("life-shift"), shift, (1, length - 1), on_shift)
        }
        Border::Klein { size, twisted, is_shifted } if twisted.get_length(size).is_multiple_of(2) => {
            let on_change = on_border.reform(move |is_shifted| Border::Klein { size, twisted, is_shifted });
            fields::checkbox(text.get("life-klein-shift"), is_shifted, on_change)
        }
        Border::Tube(band) | Border::Strip(band) => {
            let on_thickness = on_border.reform(move |thickness| border.resized(create_square(thickness)));
            fields::number(
                text.get("life-thickness"),
                band.thickness as usize,
                (1, props.max_side as usize),
                on_thickness,
            )
        }
        _ => Html::default(),
    }
}

fn render_size(text: &Text, props: &Props, on_border: &Callback<Border>) -> Html {
    let border = props.world.border();
    if border.size().is_none() && props.on_resize.is_none() {
        return Html::default();
    }
    let size = props.size;
    let resize_border = on_border.reform(move |size| border.resized(size));
    let on_resize = props.on_resize.as_ref().unwrap_or(&resize_border);
    let range = (1, props.max_side as usize);
    if let Border::Sphere(side) = border {
        return fields::number(text.get("life-side"), side as usize, range, on_resize.reform(create_square));
    }
    let on_height = on_resize.reform(move |height: usize| Size { height: height as u32, ..size });
    let on_width = on_resize.reform(move |width: usize| Size { width: width as u32, ..size });
    html! {
        <div class="row">
            { fields::number(text.get("life-rows"), size.height as usize, range, on_height) }
            { fields::number(text.get("life-columns"), size.width as usize, range, on_width) }
        </div>
    }
}

fn create_square(side: usize) -> Size {
    Size { width: side as u32, height: side as u32 }
}
