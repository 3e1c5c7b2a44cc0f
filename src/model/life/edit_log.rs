//! The text of the link key `edits`: entries such as `0,toggle,3,4,5,4`, joined by `_`.
//!
//! An entry is the generation that the edit applies to, the edit's name, and its arguments.

use crate::life::tree::Transform;
use crate::life::{Cell, MAX_COORDINATE, MAX_GENERATION, Rect};
use crate::worker::life::{Edit, LoggedEdit, StrokeMode};

const ENTRY_SEPARATOR: char = '_';
/// The store holds cells up to this far from the origin.
const COORDINATE_LIMIT: i64 = 2 * MAX_COORDINATE;
const TRANSFORM_NAMES: [(Transform, &str); 3] =
    [(Transform::Clockwise, "rotate"), (Transform::LeftRight, "flip-x"), (Transform::UpDown, "flip-y")];

/// `log` with one more entry, or `None` if the edit cannot be written.
pub fn append_entry(log: &str, LoggedEdit { generation, edit }: &LoggedEdit) -> Option<String> {
    let format_cell = |&(x, y): &Cell| format!("{x},{y}");
    let format_area = |area: &Rect| format!("{},{},{},{}", area.left, area.top, area.right, area.bottom);
    let body = match edit {
        Edit::Stroke { mode, points } => {
            let prefix = match mode {
                StrokeMode::Toggle => "toggle".to_owned(),
                StrokeMode::Erase => "erase".to_owned(),
                StrokeMode::Paint(state) => format!("paint,{state}"),
            };
            format!("{prefix},{}", points.iter().map(format_cell).collect::<Vec<_>>().join(","))
        }
        Edit::ClearAll => "clear-all".to_owned(),
        Edit::Clear(area) => format!("clear,{}", format_area(area)),
        Edit::Fill { area, percent, seed } => format!("fill,{percent},{seed},{}", format_area(area)),
        Edit::Transform { area, transform } => {
            let (_, name) = TRANSFORM_NAMES.iter().find(|(known, _)| known == transform)?;
            format!("{name},{}", format_area(area))
        }
        Edit::Insert { corner, rle } => format!("insert,{rle},{}", format_cell(corner)),
        Edit::InsertHeld { .. } => return None,
        Edit::SetWorld(world) => format!("rule,{world}"),
    };
    let entry = format!("{generation},{body}");
    // The entry must read back, which an edit at the very edge of the plane may not.
    parse_entry(&entry)?;
    Some(if log.is_empty() { entry } else { format!("{log}{ENTRY_SEPARATOR}{entry}") })
}

pub fn parse_log(log: &str) -> Option<Vec<LoggedEdit>> {
    log.split_terminator(ENTRY_SEPARATOR).map(parse_entry).collect()
}

fn parse_entry(entry: &str) -> Option<LoggedEdit> {
    let (generation, body) = entry.split_once(',')?;
    let generation = generation.parse().ok().filter(|&generation| generation <= MAX_GENERATION)?;
    let (name, arguments) = body.split_once(',').unwrap_or((body, ""));
    let edit = match name {
        "toggle" => Edit::Stroke { mode: StrokeMode::Toggle, points: parse_cells(arguments)? },
        "erase" => Edit::Stroke { mode: StrokeMode::Erase, points: parse_cells(arguments)? },
        "paint" => {
            let (state, points) = arguments.split_once(',')?;
            Edit::Stroke { mode: StrokeMode::Paint(state.parse().ok()?), points: parse_cells(points)? }
        }
        "clear-all" => Edit::ClearAll,
        "clear" => Edit::Clear(parse_area(arguments)?),
        "fill" => {
            let (percent, arguments) = arguments.split_once(',')?;
            let (seed, area) = arguments.split_once(',')?;
            let percent = percent.parse().ok().filter(|&percent| percent <= 100)?;
            Edit::Fill { area: parse_area(area)?, percent, seed: seed.parse().ok()? }
        }
        "insert" => {
            let (rle, corner) = arguments.split_once(',')?;
            let [corner] = parse_cells(corner)?[..] else { return None };
            Edit::Insert { corner, rle: rle.to_owned() }
        }
        "rule" => Edit::SetWorld(arguments.parse().ok()?),
        _ => {
            let &(transform, _) = TRANSFORM_NAMES.iter().find(|(_, known)| *known == name)?;
            Edit::Transform { area: parse_area(arguments)?, transform }
        }
    };
    Some(LoggedEdit { generation, edit })
}

fn parse_cells(text: &str) -> Option<Vec<Cell>> {
    let parse_coordinate = |digits: &str| {
        digits.parse().ok().filter(|value| (-COORDINATE_LIMIT..=COORDINATE_LIMIT).contains(value))
    };
    let coordinates: Vec<i64> = text.split(',').map(parse_coordinate).collect::<Option<_>>()?;
    let (pairs, remainder) = coordinates.as_chunks();
    remainder.is_empty().then(|| pairs.iter().map(|&[x, y]| (x, y)).collect())
}

fn parse_area(text: &str) -> Option<Rect> {
    let [(left, top), (right, bottom)] = parse_cells(text)?[..] else { return None };
    (left < right && top < bottom).then_some(Rect { left, top, right, bottom })
}
