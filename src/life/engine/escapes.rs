//! The spaceships that have left the rest of the pattern, and that the tile engine no longer computes.
//!
//! Most of what a methuselah or a soup costs is its escaped gliders, which keep tiles active and create
//! new ones for ever. A ship is set aside if it is beyond one side of the bounding box of the rest, moves
//! away from that side, and can never meet another such ship. The rest may still grow: if its tiles come
//! near a ship, [`EscapedShips::is_clear_of`] says so before they can interact, and the caller merges the
//! ships back. So the result is exact.

use super::automaton::Automaton;
use super::ship::{INTERACTION_DISTANCE, Ship};
use super::tiles::Tiles;
use crate::life::{Border, Cell, Rect};

/// Each new ship is compared with all the others.
const MAX_SHIP_COUNT: usize = 2048;
/// A larger group of adjacent tiles is not searched for ships.
const MAX_GROUP_TILES: usize = 6;
const MAX_GROUP_CELLS: usize = 100;
/// The distance from the occupied tiles at which a ship is set aside. It leaves room for their neighbours.
const ESCAPE_MARGIN: i64 = 72;
/// Cells that are at most this far apart are tested as one ship.
const CLUSTER_DISTANCE: i64 = 3;
const EVERYWHERE: Rect = Rect { left: i64::MIN, top: i64::MIN, right: i64::MAX, bottom: i64::MAX };

pub struct EscapedShips {
    ships: Vec<Ship>,
    /// No ship will ever influence a cell of this rectangle, or the reverse.
    clear_area: Rect,
}

impl Default for EscapedShips {
    fn default() -> Self {
        Self { ships: Vec::new(), clear_area: EVERYWHERE }
    }
}

/// A group of adjacent tiles that holds nothing but ships.
struct Convoy {
    tiles: Vec<usize>,
    ships: Vec<Ship>,
}

impl EscapedShips {
    pub fn iter_cells(&self, generation: u64) -> impl Iterator<Item = Cell> {
        self.ships.iter().flat_map(move |ship| ship.iter_cells(generation))
    }

    /// Whether cells within `area` are independent of the ships, from `generation` on.
    #[inline]
    pub fn is_clear_of(&mut self, area: Rect, generation: u64) -> bool {
        if !self.clear_area.encloses(area) {
            let mut areas = self.ships.iter().map(|ship| find_clear_half_plane(ship, area, generation));
            match areas.try_fold(EVERYWHERE, |clear_area, half_plane| clear_area.intersect(half_plane?)) {
                Some(clear_area) => self.clear_area = clear_area,
                None => return false,
            }
        }
        true
    }

    /// Takes over `ships`, which come from [`EscapedShips::find_escaped`] and have been removed from the tiles.
    pub fn add(&mut self, ships: Vec<Ship>) {
        self.ships.extend(ships);
        // An empty rectangle encloses nothing, so the next check computes the area again.
        self.clear_area = Rect::at((0, 0), 0, 0);
    }

    /// The ships of `tiles` that can be set aside: none, unless the rule has two states and the board is the plane.
    pub fn find_escaped(&self, automaton: &Automaton, tiles: &Tiles, generation: u64) -> Vec<Ship> {
        if !automaton.is_uniform() || automaton.world.border() != Border::Plane {
            return Vec::new();
        }
        let groups = tiles.find_isolated_groups(MAX_GROUP_TILES).into_iter();
        let mut convoys: Vec<Convoy> =
            groups.filter_map(|group| recognise_convoy(automaton, tiles, group, generation)).collect();
        convoys.truncate(MAX_SHIP_COUNT.saturating_sub(self.ships.len()));
        if convoys.is_empty() {
            return Vec::new();
        }
        let mut rest =
            tiles.compute_occupied_area(convoys.iter().flat_map(|convoy| convoy.tiles.iter().copied()));
        // Each convoy is tested against those accepted before it.
        let mut accepted: Vec<Vec<Ship>> = Vec::new();
        for convoy in convoys {
            let is_free = convoy.ships.iter().enumerate().all(|(index, ship)| {
                let mut others =
                    self.ships.iter().chain(accepted.iter().flatten()).chain(&convoy.ships[..index]);
                is_away_from(ship, rest, generation)
                    && !others.any(|other| ship.may_collide(other, generation))
            });
            if is_free {
                accepted.push(convoy.ships);
            } else {
                rest = enclose_ships(rest, &convoy.ships, generation);
            }
        }
        // A convoy that stays enlarges the rest, which may keep others back.
        while let Some(index) =
            accepted.iter().position(|ships| !ships.iter().all(|ship| is_away_from(ship, rest, generation)))
        {
            rest = enclose_ships(rest, &accepted.swap_remove(index), generation);
        }
        accepted.into_iter().flatten().collect()
    }
}

fn is_away_from(ship: &Ship, area: Option<Rect>, generation: u64) -> bool {
    area.is_none_or(|area| find_clear_half_plane(ship, widen(area, ESCAPE_MARGIN), generation).is_some())
}

fn enclose_ships(area: Option<Rect>, ships: &[Ship], generation: u64) -> Option<Rect> {
    ships.iter().map(|ship| ship.get_period_bounds(generation)).chain(area).reduce(Rect::union)
}

fn widen(area: Rect, margin: i64) -> Rect {
    Rect::at((area.left - margin, area.top - margin), area.width() + 2 * margin, area.height() + 2 * margin)
}

/// A half-plane that contains `area` and that `ship` has left for good, with the most room to spare.
fn find_clear_half_plane(ship: &Ship, area: Rect, generation: u64) -> Option<Rect> {
    let influence = widen(ship.get_period_bounds(generation), INTERACTION_DISTANCE);
    let (dx, dy) = ship.offset;
    let sides = [
        (dx > 0, influence.left - area.right, Rect { right: influence.left, ..EVERYWHERE }),
        (dx < 0, area.left - influence.right, Rect { left: influence.right, ..EVERYWHERE }),
        (dy > 0, influence.top - area.bottom, Rect { bottom: influence.top, ..EVERYWHERE }),
        (dy < 0, area.top - influence.bottom, Rect { top: influence.bottom, ..EVERYWHERE }),
    ];
    let clear_sides = sides.into_iter().filter(|&(is_leaving, gap, _)| is_leaving && gap >= 0);
    clear_sides.max_by_key(|&(_, gap, _)| gap).map(|(_, _, half_plane)| half_plane)
}

fn recognise_convoy(
    automaton: &Automaton,
    tiles: &Tiles,
    group: Vec<usize>,
    generation: u64,
) -> Option<Convoy> {
    let mut cells: Vec<Cell> =
        group.iter().flat_map(|&tile| tiles.iter_live_cells(tile)).take(MAX_GROUP_CELLS + 1).collect();
    if cells.len() > MAX_GROUP_CELLS {
        return None;
    }
    let mut ships = Vec::new();
    while let Some(seed) = cells.pop() {
        let mut cluster = vec![seed];
        let mut index = 0;
        while let Some(&(x, y)) = cluster.get(index) {
            let is_near = |cell: &mut Cell| (cell.0 - x).abs().max((cell.1 - y).abs()) <= CLUSTER_DISTANCE;
            cluster.extend(cells.extract_if(.., is_near));
            index += 1;
        }
        cluster.sort_unstable_by_key(|&(x, y)| (y, x));
        ships.push(Ship::recognise(automaton, cluster, generation)?);
    }
    Some(Convoy { tiles: group, ships })
}
