//! The kinds of border that the user chooses from, and their descriptions.

use crate::life::{Band, Border, Edges, Size};
use crate::msg;
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum BorderKind {
    Plane,
    Dead,
    Torus,
    Strip,
    Tube,
    ShiftedTorus,
    Klein,
    CrossSurface,
    Sphere,
}

impl BorderKind {
    pub fn from_border(border: Border) -> Self {
        match border {
            Border::Plane => Self::Plane,
            Border::Dead(_) => Self::Dead,
            Border::Torus(_) => Self::Torus,
            Border::Strip(_) => Self::Strip,
            Border::Tube(_) => Self::Tube,
            Border::ShiftedTorus { .. } => Self::ShiftedTorus,
            Border::Klein { .. } => Self::Klein,
            Border::CrossSurface(_) => Self::CrossSurface,
            Border::Sphere(_) => Self::Sphere,
        }
    }

    pub fn get_name(self) -> Message {
        Message::new(&format!("life-border-name-{}", <&str>::from(self)))
    }

    /// A border of this kind around a board of `size`. `edges` are those that a band has, or that are
    /// shifted or twisted.
    pub fn create_border(self, size: Size, edges: Edges) -> Border {
        let band = Band { edges, thickness: 1 };
        let border = match self {
            Self::Plane => Border::Plane,
            Self::Dead => Border::Dead(size),
            Self::Torus => Border::Torus(size),
            Self::Strip => Border::Strip(band),
            Self::Tube => Border::Tube(band),
            Self::ShiftedTorus => {
                // A quarter of the edge shows at a glance; one cell would not.
                let shift = edges.get_length(size).div_ceil(4).cast_signed();
                Border::ShiftedTorus { size, edges, shift }
            }
            Self::Klein => Border::Klein { size, twisted: edges, is_shifted: false },
            Self::CrossSurface => Border::CrossSurface(size),
            Self::Sphere => Border::Sphere(1),
        };
        border.resized(size)
    }
}

/// The pair of edges that `border` treats differently from the other, if there is one.
pub fn get_distinguished_edges(border: Border) -> Option<Edges> {
    match border {
        Border::ShiftedTorus { edges, .. } | Border::Klein { twisted: edges, .. } => Some(edges),
        _ => border.band().map(|band| band.edges),
    }
}

/// What lies past the edges of `border`, in a sentence.
pub fn describe_border(border: Border) -> Message {
    let edges = match get_distinguished_edges(border) {
        Some(Edges::Vertical) => "vertical",
        Some(Edges::Horizontal) | None => "horizontal",
    };
    match border {
        Border::Plane => msg!("life-plane-note"),
        Border::Dead(_) => msg!("life-dead-border-note"),
        Border::Torus(_) => msg!("life-torus-note"),
        Border::Strip(_) => msg!("life-strip-note", edges = edges),
        Border::Tube(_) => msg!("life-tube-note", edges = edges),
        Border::ShiftedTorus { size, edges: shifted, shift } => {
            let shift = shift.rem_euclid(shifted.get_length(size).cast_signed());
            msg!("life-shifted-torus-note", edges = edges, shift = shift)
        }
        Border::Klein { is_shifted, .. } => {
            msg!("life-klein-note", edges = edges, shift = u8::from(is_shifted))
        }
        Border::CrossSurface(_) => msg!("life-cross-surface-note"),
        Border::Sphere(_) => msg!("life-sphere-note"),
    }
}
