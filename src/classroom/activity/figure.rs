//! The board or the matrix that a step is about.

use crate::{
    classroom::{
        Link,
        life_link::{self, MAX_MATRIX_SIDE},
        link::{Route, read_puzzle, write_puzzle, write_puzzle_parameters},
    },
    life::{Matrix, World, WorldError},
    lights::{BoardError, Puzzle, SeededRng},
    msg,
    text::{MatrixError, Message, Parameters, ToMessage, read_matrix},
};

/// The maximum number of cells of a board, which bounds the time that its solver takes to build.
pub const MAX_CELL_COUNT: usize = 625;

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Lights(Puzzle),
    Life(Matrix),
}

/// Why the `figure` of an activity file is invalid.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum FigureError {
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    World(#[from] WorldError),
    #[error(transparent)]
    Matrix(#[from] MatrixError),
    #[error("the `life` matrix has an entry other than 0 and 1")]
    NotBinary,
    #[error("rule {0} has B0, which gives an infinite board infinitely many live cells")]
    LiveBackground(String),
    #[error("the figure is empty")]
    Missing,
    #[error("the board has more than {MAX_CELL_COUNT} cells")]
    BoardTooLarge,
    #[error("the `life` matrix has more than {MAX_MATRIX_SIDE} rows or columns")]
    MatrixTooLarge,
}

impl ToMessage for FigureError {
    fn to_message(&self) -> Message {
        match self {
            Self::Board(error) => error.to_message(),
            Self::World(error) => error.to_message(),
            Self::Matrix(error) => error.to_message(),
            Self::NotBinary => msg!("activity-not-binary"),
            Self::LiveBackground(rule) => msg!("activity-live-background", rule = rule),
            Self::Missing => msg!("activity-no-figure"),
            Self::BoardTooLarge | Self::MatrixTooLarge => {
                msg!("activity-figure-too-large", cells = MAX_CELL_COUNT, side = MAX_MATRIX_SIDE)
            }
        }
    }
}

impl Figure {
    /// Reads `board=101.010&states=3`, or `life=010.010&rule=B3/S23:T3,2`.
    pub fn parse(query: &str) -> Result<Self, FigureError> {
        if query.trim().is_empty() {
            return Err(FigureError::Missing);
        }
        let parameters = Parameters::parse(&format!("?{query}"));
        let Some(cells) = parameters.get("life") else {
            let puzzle = read_puzzle(&parameters, &mut SeededRng::new(0))?;
            if puzzle.variant.cell_count() > MAX_CELL_COUNT {
                return Err(FigureError::BoardTooLarge);
            }
            return Ok(Self::Lights(puzzle));
        };
        let world: World = parameters.get("rule").unwrap_or_default().parse()?;
        Self::check_world(world)?;
        let grid = read_matrix(cells)?;
        if grid.rows().max(grid.columns()) > MAX_MATRIX_SIDE {
            return Err(FigureError::MatrixTooLarge);
        }
        Matrix::from_grid(world, &grid).map(Self::Life).ok_or(FigureError::NotBinary)
    }

    /// Fails unless a matrix runs `world`, and all is dead around the pattern, as every question assumes.
    pub fn check_world(world: World) -> Result<(), FigureError> {
        Matrix::check_rule(world.rule())?;
        if world.has_live_background() {
            Err(FigureError::LiveBackground(world.rule().to_string()))
        } else {
            Ok(())
        }
    }

    /// The inverse of [`Figure::parse`]. A Life matrix loses the cells outside its window.
    pub fn to_query(&self) -> String {
        let parameters = match self {
            Self::Lights(puzzle) => write_puzzle_parameters(puzzle),
            Self::Life(matrix) => {
                let cells = Parameters::default().with("life", &matrix.to_grid().to_string());
                let world = matrix.world();
                if world == World::default() { cells } else { cells.with("rule", &world.to_string()) }
            }
        };
        parameters.to_string().trim_start_matches('?').to_owned()
    }

    /// The link that shows the figure on `page`, which may name a view, as in `algebra?view=system`.
    pub fn to_link(&self, page: &str) -> Link {
        let page_link = Link::parse(page);
        let mut link = match self {
            Self::Lights(puzzle) => write_puzzle(Route::Play, puzzle),
            Self::Life(matrix) => life_link::of_matrix(matrix),
        };
        link.path.clone_from(&page_link.path);
        link.with_copied(&page_link, &["view"])
    }
}
