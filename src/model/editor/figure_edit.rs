//! The edits of a step's figure.

use super::figure_import::import_figure;
use crate::{
    algebra::Modulus,
    classroom::{
        Link,
        activity::{Figure, FigureError},
        life_link::MAX_MATRIX_SIDE,
    },
    life::{Border, Matrix, Size, World, WorldError, library},
    lights::{
        BoardError, Layer, PRESETS, Position, Puzzle, SeededRng, Variant, VariantChange, graphs::GraphFamily,
    },
    text::{Message, ToMessage, read_matrix},
};
use std::sync::LazyLock;

/// The dead cells on each side of a library pattern.
const PATTERN_MARGIN: usize = 1;
/// One cell in this many is alive in a shuffled Life matrix.
const CELLS_PER_LIVE_CELL: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum FigureKind {
    Grid,
    Graph,
    Life,
}

impl FigureKind {
    pub fn from_figure(figure: &Figure) -> Self {
        match figure {
            Figure::Lights(puzzle) if puzzle.variant.is_graph() => Self::Graph,
            Figure::Lights(_) => Self::Grid,
            Figure::Life(_) => Self::Life,
        }
    }

    /// A small figure of this kind.
    pub(super) fn create_figure(self, rng: &mut SeededRng) -> Figure {
        match self {
            Self::Grid => Figure::Lights(Puzzle::blank(PRESETS[0].variant()).generate_solvable(rng)),
            Self::Graph => {
                generate_on_graph(GraphFamily::Cycle, Modulus::TWO, rng).expect("a cycle is playable")
            }
            Self::Life => {
                Figure::Life(library::find("glider").expect("the library has this id").matrix(PATTERN_MARGIN))
            }
        }
    }
}

/// An edit that does not apply to the figure's kind leaves it unchanged.
#[derive(Clone, Debug)]
pub enum FigureEdit {
    SetKind(FigureKind),
    /// A Life matrix ignores `layer`.
    Click {
        layer: Layer,
        position: Position,
    },
    Shuffle,
    Clear,
    /// Rows of digits, or the address of a page that has a figure.
    Paste(String),
    ChangeVariant(VariantChange),
    SetGraph(GraphFamily),
    SetWorld(Result<World, WorldError>),
    Resize(Size),
    SetPattern(library::LibraryPattern),
}

impl FigureEdit {
    pub(super) fn apply(self, figure: &Figure, rng: &mut SeededRng) -> Result<Figure, Message> {
        let result = match (self, figure) {
            (Self::SetKind(kind), _) if kind != FigureKind::from_figure(figure) => {
                Ok(kind.create_figure(rng))
            }
            (Self::Paste(ref text), _) if let Some((_, fragment)) = text.split_once("#/") => {
                return import_figure(&Link::parse(fragment.trim())).map(|imported| imported.figure);
            }
            (edit, Figure::Lights(puzzle)) => edit.apply_to_puzzle(puzzle, rng).map_err(FigureError::from),
            (edit, Figure::Life(matrix)) => edit.apply_to_matrix(matrix, rng).map(Figure::Life),
        };
        result.map_err(|error| error.to_message())
    }

    fn apply_to_puzzle(self, puzzle: &Puzzle, rng: &mut SeededRng) -> Result<Figure, BoardError> {
        Ok(Figure::Lights(match self {
            Self::Click { layer, position } => puzzle.with_edit(layer, position)?,
            Self::Shuffle => puzzle.generate_solvable(rng),
            Self::Clear => puzzle.with_board(puzzle.variant.blank_board()),
            Self::Paste(text) => puzzle.with_pasted_board(&text)?,
            Self::ChangeVariant(change @ VariantChange::Preset(_)) => {
                puzzle.with_change(change)?.generate_solvable(rng)
            }
            Self::ChangeVariant(change) => puzzle.with_change(change)?,
            Self::SetGraph(family) => return generate_on_graph(family, puzzle.variant.states(), rng),
            _ => puzzle.clone(),
        }))
    }

    fn apply_to_matrix(self, matrix: &Matrix, rng: &mut SeededRng) -> Result<Matrix, FigureError> {
        let cells = matrix.cells().to_vec();
        Ok(match self {
            Self::Click { position: (row, column), .. } => matrix.toggled(row, column),
            Self::Shuffle => {
                let window_cells: Vec<_> = matrix.window().iter_cells().collect();
                let population = window_cells.len().div_ceil(CELLS_PER_LIVE_CELL);
                matrix.with_cells(rng.sample(window_cells, population))
            }
            Self::Clear => matrix.with_cells(Vec::new()),
            Self::Paste(text) => {
                Matrix::from_grid(matrix.world(), &read_matrix(&text)?).ok_or(FigureError::NotBinary)?
            }
            Self::SetWorld(world) => {
                let world = world?;
                Figure::check_world(world)?;
                Matrix::new(world, matrix.rows(), matrix.columns(), cells)?
            }
            Self::Resize(size) => {
                let Size { width, height } = match matrix.world().border() {
                    // A sphere is square, so the side that has changed sets both.
                    Border::Sphere(side) if size.width == side => Size { width: size.height, ..size },
                    Border::Sphere(_) => Size { height: size.width, ..size },
                    _ => size,
                };
                let sides = 1..=MAX_MATRIX_SIDE as u32;
                if !sides.contains(&width) || !sides.contains(&height) {
                    return Err(FigureError::MatrixTooLarge);
                }
                Matrix::new(matrix.world(), height as usize, width as usize, cells)?
            }
            Self::SetPattern(pattern) => pattern.matrix(PATTERN_MARGIN),
            _ => matrix.clone(),
        })
    }

    /// The library patterns that fit in a step, each with the matrix that [`FigureEdit::SetPattern`] makes of it.
    pub fn list_patterns() -> &'static [(library::LibraryPattern, Matrix)] {
        static PATTERNS: LazyLock<Vec<(library::LibraryPattern, Matrix)>> = LazyLock::new(|| {
            let patterns = library::all().map(|pattern| (pattern, pattern.matrix(PATTERN_MARGIN)));
            patterns.filter(|(_, matrix)| matrix.rows().max(matrix.columns()) <= MAX_MATRIX_SIDE).collect()
        });
        &PATTERNS
    }
}

fn generate_on_graph(
    family: GraphFamily,
    states: Modulus,
    rng: &mut SeededRng,
) -> Result<Figure, BoardError> {
    let variant = Variant::from_graph(
        family.build(family.default_size(), rng.next_u64()),
        family.changes_self(),
        states,
    )?;
    Ok(Figure::Lights(Puzzle::blank(variant).generate_solvable(rng)))
}
