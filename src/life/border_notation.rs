//! Reads and writes a border as the suffix of a rule in Golly's notation, such as `T30+5,20` or `K30*,20`.

use super::world_error::{WorldError, quote_input};
use super::{Band, Border, Edges, Size};

/// A width or a height, with what it says of the two edges of that length.
#[derive(Clone, Copy)]
struct Side {
    /// 0 is infinite.
    length: u32,
    is_twisted: bool,
    shift: i32,
}

/// Parses `30`, `30*`, `30+5` or `30*+1`. A length out of range becomes `u32::MAX`.
fn parse_side(text: &str) -> Option<Side> {
    let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let shift_text = rest.strip_prefix('*').unwrap_or(rest);
    if digits.is_empty() || !(shift_text.is_empty() || shift_text.starts_with(['+', '-'])) {
        return None;
    }
    Some(Side {
        length: digits.parse().unwrap_or(u32::MAX),
        is_twisted: rest.starts_with('*'),
        shift: if shift_text.is_empty() { 0 } else { shift_text.parse().ok()? },
    })
}

/// Parses the text after the colon. The sizes are not validated.
pub fn parse_border(input: &str) -> Result<Border, WorldError> {
    let text: String = input.chars().filter(|c| !c.is_whitespace()).collect();
    let parse = || {
        let (kind, sides) = text.split_at_checked(1)?;
        let (width, height) = sides.split_once(',').unwrap_or((sides, ""));
        let width = parse_side(width)?;
        let height = match height {
            "" => Side { length: width.length, is_twisted: false, shift: 0 },
            _ => parse_side(height)?,
        };
        build_border(&kind.to_ascii_uppercase(), width, height)
    };
    parse().ok_or_else(|| WorldError::Topology(quote_input(input)))
}

fn build_border(kind: &str, width: Side, height: Side) -> Option<Border> {
    let size = Size { width: width.length, height: height.length };
    let is_finite = size.width > 0 && size.height > 0;
    let is_plain = |side: Side| !side.is_twisted && side.shift == 0;
    // At most one side has a twist or a shift. Without any, Golly twists a Klein bottle's vertical edges.
    let (edges, marked_side) = match (is_plain(width), is_plain(height)) {
        (true, _) => (Edges::Vertical, height),
        (false, true) => (Edges::Horizontal, width),
        (false, false) => return None,
    };
    let band = match size {
        Size { width: 0, height } => Band { edges: Edges::Horizontal, thickness: height },
        Size { width, .. } => Band { edges: Edges::Vertical, thickness: width },
    };
    Some(match (kind, is_finite, is_plain(marked_side)) {
        ("P" | "T", false, true) if band.thickness == 0 => Border::Plane,
        ("P", false, true) => Border::Strip(band),
        ("T", false, true) => Border::Tube(band),
        ("P", true, true) => Border::Dead(size),
        ("T", true, true) => Border::Torus(size),
        ("T", true, false) if !marked_side.is_twisted => {
            Border::ShiftedTorus { size, edges, shift: marked_side.shift }
        }
        ("K", true, _) if marked_side.is_twisted || edges == Edges::Vertical => {
            Border::Klein { size, twisted: edges, is_shifted: marked_side.shift != 0 }
        }
        ("C", true, true) => Border::CrossSurface(size),
        ("S", true, true) if size.width == size.height => Border::Sphere(size.width),
        _ => return None,
    })
}

/// The suffix with its colon, or an empty string for the plane.
pub fn format_border(border: Border) -> String {
    let Size { width, height } = border.get_sides();
    let format_marked = |kind: char, edges: Edges, mark: &str| match edges {
        Edges::Horizontal => format!(":{kind}{width}{mark},{height}"),
        Edges::Vertical => format!(":{kind}{width},{height}{mark}"),
    };
    match border {
        Border::Plane => String::new(),
        Border::Dead(_) | Border::Strip(_) => format!(":P{width},{height}"),
        Border::Torus(_) | Border::Tube(_) => format!(":T{width},{height}"),
        Border::ShiftedTorus { edges, shift, .. } => format_marked('T', edges, &format!("{shift:+}")),
        Border::Klein { twisted, is_shifted, .. } => {
            format_marked('K', twisted, if is_shifted { "*+1" } else { "*" })
        }
        Border::CrossSurface(_) => format!(":C{width},{height}"),
        Border::Sphere(side) => format!(":S{side}"),
    }
}
