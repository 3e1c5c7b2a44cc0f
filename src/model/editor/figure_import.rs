//! Reads the figure that the link of another page shows.

use crate::{
    classroom::{
        activity::{Figure, FigureError, MAX_GENERATION},
        life_link::{self, KEPT},
        link::{Link, Route, Subject, read_game},
    },
    life::Matrix,
    lights::{Game, Mode, SeededRng},
    model::{
        levels::{
            catalogue::find_level,
            daily::{generate_daily_puzzle, parse_date},
        },
        matrices::parse_pair,
    },
    msg,
    text::{Message, ToMessage},
};

#[derive(Clone, Debug, PartialEq)]
pub struct ImportedFigure {
    pub figure: Figure,
    /// The mode of the page. A step has none, so the teacher is told unless it is [`Mode::Free`].
    pub mode: Mode,
}

pub(super) fn import_figure(link: &Link) -> Result<ImportedFigure, Message> {
    let imported = match link.route().and_then(Route::subject) {
        Some(Subject::Life) => ImportedFigure { figure: Figure::Life(read_matrix(link)?), mode: Mode::Free },
        _ => {
            let game = read_page_game(link)?;
            ImportedFigure { figure: Figure::Lights(game.start().clone()), mode: game.mode() }
        }
    };
    // Parsing checks the limits of a step's figure.
    Figure::parse(&imported.figure.to_query()).map_err(|error| error.to_message())?;
    Ok(imported)
}

fn read_page_game(link: &Link) -> Result<Game, Message> {
    let game = match link.route() {
        Some(Route::Levels) => {
            let number = link.path.split_once('/').and_then(|(_, number)| number.parse().ok());
            number.and_then(find_level).map(|level| level.create_game())
        }
        Some(Route::Daily) => {
            link.get("date").and_then(parse_date).map(|date| Game::new(generate_daily_puzzle(date).0))
        }
        route if route.and_then(Route::subject).is_some() => {
            let mut rng = SeededRng::new(link.seed()?.unwrap_or_default());
            Some(read_game(&link.parameters, &mut rng)?)
        }
        _ => None,
    };
    game.ok_or_else(|| msg!("editor-no-figure"))
}

/// The window of the link at its generation. A step's matrix has no cell outside its window.
fn read_matrix(link: &Link) -> Result<Matrix, Message> {
    let too_large = || FigureError::MatrixTooLarge.to_message();
    if link.get(KEPT).or(link.get("edits")).or(link.get("pending")).is_some() {
        return Err(too_large());
    }
    // The rule comes first: the cells of a Generations pattern do not decode as a matrix.
    if let Ok(Some(start)) = life_link::Start::read(link) {
        Figure::check_world(start.world).map_err(|error| error.to_message())?;
    }
    let start = life_link::matrix(link).map_err(|error| error.to_message())?;
    let start = start.ok_or_else(|| msg!("editor-no-figure"))?;
    let generation = life_link::generation(link).map_err(|error| error.to_message())?;
    if generation > MAX_GENERATION {
        return Err(msg!("activity-generation-range", max = MAX_GENERATION));
    }
    let matrix = (0..generation).fold(start, |matrix, _| matrix.next());
    let corner = link.get("window").filter(|_| link.get("size").is_some()).and_then(parse_pair);
    let (left, top) = matrix.world().border().project_translation(corner.unwrap_or_default());
    let matrix = matrix.with_cells(matrix.cells().iter().map(|(x, y)| (x - left, y - top)).collect());
    if matrix.count_outside_cells() == 0 {
        return Ok(matrix);
    }
    // Without `size`, a link gets a window that is centred on its cells.
    let centred_link = life_link::Start::of(matrix.cells(), matrix.world()).to_link(Route::Life.path());
    let centred = life_link::matrix(&centred_link).ok().flatten();
    centred.filter(|matrix| matrix.count_outside_cells() == 0).ok_or_else(too_large)
}
