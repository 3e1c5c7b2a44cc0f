//! The tile engine: the board as 32×32 tiles, of which only those that can change are computed.
//!
//! Each tile has two buffers, for the current generation `t` and the previous one. A step writes
//! generation `t + 1` over `t - 1`, then swaps the buffers of all tiles at once. If a tile and the ring
//! of cells around it are the same at `t` as at `t - 2`, then `t + 1` equals `t - 1`, which the buffer
//! already holds. Such a tile is *inactive*: the step skips it, and the swap alone keeps it right. Still
//! lifes and period-2 oscillators, which are most of what a soup leaves, therefore cost nothing.
//!
//! While it overwrites a buffer, the step compares the new cells with the old. A difference activates
//! the tile for the next step. A difference on an edge or a corner also activates the neighbour there,
//! which is created if it does not exist. Tiles are never removed: [`Tiles::needs_compaction`] tells the
//! caller when to reload them from a tree.
//!
//! Under a Generations rule the two buffers hold the cells in state 1, and a tile with dying cells stays active.
//!
//! # Example
//! Tile A holds a blinker, and tile B a glider that heads east, both far from any edge.
//!
//! | Step | Computed | Why |
//! |---|---|---|
//! | 0 → 1 | A, B | Every loaded tile is active |
//! | 1 → 2 | A, B | There was no generation -1 to compare generation 1 with |
//! | 2 → 3 | B | In A, generation 2 equals generation 0 |
//! | later | B, C | A cell changed in column 31 of B, which created its east neighbour C |
//! | later still | C | B has been empty for three generations |

use super::ageing::{Ageing, load_block, store_leaves};
use super::block::{Block, EMPTY_TILE, TILE_LEVEL, get_tile_square};
use super::boundary::{BoundaryTile, RemoteTile, find_neighbour_position};
use super::direction::{ALL_DIRECTIONS, CENTRE, DIRECTION_COUNT, DirectionMask, get_opposite};
use super::kernel::Kernel;
use super::tile_update::{
    Neighbours, SpecialTile, TileAges, find_touched_directions, update_special_tile, update_tile,
};
use crate::life::tree::{Overflow, Store, Tree};
use crate::life::{Cell, Rect, Topology, World};
use rustc_hash::FxHashMap;
use std::hint::black_box;
use std::mem::{swap, take};
use std::ops::Range;
use wide::u8x16;

/// The approximate size of a two-state tile, with its links and its share of the index.
const TILE_BYTES: usize = 370;
/// The approximate size of a [`BoundaryTile`] of a band.
const BOUNDARY_BYTES: usize = 1200;
/// Activity flags are scanned this many at a time.
const FLAGS_PER_VECTOR: usize = 16;
const ACTIVE_FLAG: u8 = 0x80;

#[derive(Clone, Copy)]
struct Links {
    neighbours: Neighbours,
    /// The directions in which a tile could exist and does not yet.
    missing: DirectionMask,
    /// Whether the tile has a [`BoundaryTile`] or ages.
    is_special: bool,
}

impl Links {
    const UNLINKED: Self =
        Self { neighbours: [EMPTY_TILE as u32; DIRECTION_COUNT], missing: 0, is_special: false };

    // `directions` is unpredictable, so no branch or address depends on it: each bit is shifted to
    // the position of `ACTIVE_FLAG`, and the lower bits of a flag are ignored.
    #[inline(always)]
    fn activate_neighbours(&self, directions: DirectionMask, activity_flags: &mut [u8]) {
        for (direction, &neighbour) in self.neighbours.iter().enumerate() {
            activity_flags[neighbour as usize] |= (directions << 7 >> direction) as u8;
        }
    }
}

/// A tile whose changes reach a missing neighbour, or remote tiles.
struct Expansion {
    tile: usize,
    directions: DirectionMask,
}

/// The cells of a tile.
pub struct TileCells<'a> {
    pub square: Rect,
    /// The cells in state 1.
    pub alive: &'a Block,
    pub ages: &'a [Block],
}

/// The tiles of a pattern. The vectors from `current` to `dying_histories` are indexed by tile.
pub struct Tiles {
    topology: Topology,
    current: Vec<Block>,
    previous: Vec<Block>,
    links: Vec<Links>,
    /// Counted in tiles, not in cells.
    positions: Vec<Cell>,
    /// [`ACTIVE_FLAG`] is set if the next step computes the tile. Padded to a multiple of [`FLAGS_PER_VECTOR`].
    activity_flags: Vec<u8>,
    boundaries: Vec<Option<Box<BoundaryTile>>>,
    /// See [`TileAges::dying_history`].
    dying_histories: Vec<u8>,
    ageing: Ageing,
    /// The age planes of each tile in turn.
    ages: Vec<Block>,
    index_by_position: FxHashMap<Cell, u32>,
    /// Reused by each call to [`BoundaryTile::patch_blocks`].
    scratch: Box<[Block; DIRECTION_COUNT]>,
    /// The tiles that the last step computed.
    active_tiles: Vec<u32>,
    pending_expansions: Vec<Expansion>,
    /// The number of tiles that came from the tree, the sentinel included.
    loaded_count: usize,
    is_first_step: bool,
    /// The bounding box of all tiles, in cells.
    area: Option<Rect>,
}

impl Tiles {
    /// The approximate size of a tile of `world`, where the board is infinite.
    pub fn estimate_tile_bytes(world: World) -> usize {
        let boundary_bytes = if world.border().band().is_some() { BOUNDARY_BYTES } else { 0 };
        TILE_BYTES + boundary_bytes + Ageing::new(world.rule()).plane_count() * size_of::<Block>()
    }

    pub fn from_tree(store: &Store, world: World, tree: &Tree) -> Self {
        let topology = Topology::new(world.border());
        let ageing = Ageing::new(world.rule());
        let mut tiles = Self {
            topology,
            current: vec![Block::default()],
            previous: vec![Block::default()],
            links: vec![Links::UNLINKED],
            positions: vec![(0, 0)],
            activity_flags: vec![0; FLAGS_PER_VECTOR],
            index_by_position: FxHashMap::default(),
            boundaries: vec![None],
            dying_histories: vec![0],
            ageing,
            ages: vec![Block::default(); ageing.plane_count()],
            scratch: Box::default(),
            active_tiles: Vec::new(),
            pending_expansions: Vec::new(),
            loaded_count: 0,
            is_first_step: true,
            area: None,
        };
        store.for_each_node(tree, TILE_LEVEL, topology.extent(), &mut |(x, y), id| {
            let tile = tiles.create_tile((x >> TILE_LEVEL, y >> TILE_LEVEL));
            let age_range = get_age_range(ageing, tile);
            tiles.current[tile] = load_block(store, store.get_children(id), &mut tiles.ages[age_range]);
            tiles.dying_histories[tile] = 1;
        });
        if let Some(board) = world.border().area()
            && world.rule().has_b0()
        {
            tiles.create_all_tiles(board);
        }
        tiles.loaded_count = tiles.tile_count();
        for tile in 1..tiles.loaded_count {
            tiles.activate_loaded_tile(tile);
        }
        tiles
    }

    /// Under B0 an empty tile changes too, so every tile of `board` must exist.
    fn create_all_tiles(&mut self, board: Rect) {
        let column_count = ((board.right - 1) >> TILE_LEVEL) + 1;
        let row_count = ((board.bottom - 1) >> TILE_LEVEL) + 1;
        for position in Rect::at((0, 0), column_count, row_count).iter_cells() {
            if !self.index_by_position.contains_key(&position) {
                self.create_tile(position);
            }
        }
    }

    /// Activates `tile` and the neighbours that its live cells touch.
    fn activate_loaded_tile(&mut self, tile: usize) {
        let directions = match self.boundaries[tile] {
            None => find_touched_directions(&self.current[tile]) | 1 << CENTRE,
            Some(_) => ALL_DIRECTIONS,
        };
        self.expand(Expansion { tile, directions });
    }

    pub fn to_tree(&self, store: &mut Store) -> Result<Tree, Overflow> {
        store.collect_garbage_if_needed();
        let nodes = self.iter_cells().zip(&self.positions[1..]).map(|(cells, &position)| {
            let quad = store_leaves(store, *cells.alive, cells.ages, Block::to_leaves);
            (position, store.intern_node(quad))
        });
        let nodes = nodes.collect();
        store.assemble(nodes, TILE_LEVEL)
    }

    /// The current generation of each tile.
    pub fn iter_cells(&self) -> impl Iterator<Item = TileCells<'_>> {
        (1..self.tile_count()).map(|tile| TileCells {
            square: get_tile_square(self.positions[tile]),
            alive: &self.current[tile],
            ages: &self.ages[get_age_range(self.ageing, tile)],
        })
    }

    /// A rectangle that contains the live cells, now and after the next step.
    pub fn area(&self) -> Option<Rect> {
        self.area
    }

    /// The cells in state 1 of `tile`.
    pub fn iter_live_cells(&self, tile: usize) -> impl Iterator<Item = Cell> {
        let square = get_tile_square(self.positions[tile]);
        self.current[tile].iter_cells((square.left, square.top))
    }

    /// The bounding box of the tiles that have a cell in state 1, without `excluded_tiles`.
    pub fn compute_occupied_area(&self, excluded_tiles: impl Iterator<Item = usize>) -> Option<Rect> {
        let mut is_excluded = vec![false; self.tile_count()];
        for tile in excluded_tiles {
            is_excluded[tile] = true;
        }
        let occupied_tiles =
            (1..self.tile_count()).filter(|&tile| !is_excluded[tile] && !self.current[tile].is_empty());
        occupied_tiles.map(|tile| get_tile_square(self.positions[tile])).reduce(Rect::union)
    }

    /// The groups of at most `max_size` adjacent occupied tiles that have an active tile, and only empty
    /// tiles around them.
    pub fn find_isolated_groups(&self, max_size: usize) -> Vec<Vec<usize>> {
        let mut is_grouped = vec![false; self.tile_count()];
        let mut groups = Vec::new();
        for &seed in &self.active_tiles {
            let mut group = vec![seed as usize];
            if is_grouped[group[0]] || self.current[group[0]].is_empty() {
                continue;
            }
            let mut index = 0;
            while index < group.len() && group.len() <= max_size {
                for neighbour in self.links[group[index]].neighbours.map(|tile| tile as usize) {
                    if !group.contains(&neighbour) && !self.current[neighbour].is_empty() {
                        group.push(neighbour);
                    }
                }
                index += 1;
            }
            for &tile in &group {
                is_grouped[tile] = true;
            }
            if group.len() <= max_size {
                groups.push(group);
            }
        }
        groups
    }

    /// The number of tiles, active or not, the sentinel included.
    pub fn tile_count(&self) -> usize {
        self.links.len()
    }

    /// Whether reloading from a tree would drop many tiles, such as the empty ones behind gliders.
    pub fn needs_compaction(&self) -> bool {
        self.tile_count() > 3 * self.loaded_count + 1024
    }

    /// Advances by `generation_count` generations. Valid only after a step that computed no tile.
    pub fn skip_generations(&mut self, generation_count: u64) {
        if generation_count % 2 == 1 {
            swap(&mut self.current, &mut self.previous);
        }
    }

    /// Runs one generation, and returns the number of tiles computed.
    pub fn step<K: Kernel>(&mut self, kernel: &K) -> usize {
        // A browser optimises a function between two calls, so the hot loop must stay one that
        // returns often. `wasm-opt` inlines any function with one caller, but not through a pointer.
        let update_active_tiles = black_box(Self::update_active_tiles::<K> as fn(&mut _, &_));
        update_active_tiles(self, kernel);
        while let Some(expansion) = self.pending_expansions.pop() {
            self.expand(expansion);
        }
        if self.is_first_step {
            // `previous` did not hold the predecessor of the loaded generation, so the comparison proved nothing.
            self.activity_flags[..self.loaded_count].fill(ACTIVE_FLAG);
            self.is_first_step = false;
        }
        swap(&mut self.current, &mut self.previous);
        self.active_tiles.len()
    }

    fn update_active_tiles<K: Kernel>(&mut self, kernel: &K) {
        self.collect_active_tiles();
        // Called through a pointer to keep it out of the hot loop.
        let update_special_tile =
            black_box(update_special_tile::<K> as fn(&_, &_, &_, &mut _, SpecialTile) -> _);
        let current = &self.current[..];
        let activity_flags = &mut self.activity_flags[..];
        for &tile in &self.active_tiles {
            let tile = tile as usize;
            let links = &self.links[tile];
            let output = &mut self.previous[tile];
            let directions = if links.is_special {
                let boundary = self.boundaries[tile].as_deref();
                let ages = (self.ageing.plane_count() > 0).then(|| TileAges {
                    ageing: self.ageing,
                    planes: &mut self.ages[get_age_range(self.ageing, tile)],
                    dying_history: &mut self.dying_histories[tile],
                });
                let special = SpecialTile { boundary, scratch: &mut self.scratch, ages };
                let directions = update_special_tile(kernel, current, &links.neighbours, output, special);
                if directions == ALL_DIRECTIONS
                    && boundary.is_some_and(|boundary| !boundary.remote_tiles.is_empty())
                {
                    self.pending_expansions.push(Expansion { tile, directions });
                }
                directions
            } else {
                update_tile(kernel, current, &links.neighbours, output)
            };
            if directions & links.missing != 0 {
                self.pending_expansions.push(Expansion { tile, directions });
            }
            links.activate_neighbours(directions, activity_flags);
        }
    }

    /// Lists the flagged tiles in `active_tiles`, and clears the flags.
    fn collect_active_tiles(&mut self) {
        self.active_tiles.clear();
        self.activity_flags[EMPTY_TILE] = 0;
        let (chunks, _) = self.activity_flags.as_chunks_mut::<FLAGS_PER_VECTOR>();
        for (flags, first_tile) in chunks.iter_mut().zip((0..).step_by(FLAGS_PER_VECTOR)) {
            let mut active_bits = u8x16::from_array(take(flags)).to_bitmask();
            while active_bits != 0 {
                self.active_tiles.push(first_tile + active_bits.trailing_zeros());
                active_bits &= active_bits - 1;
            }
        }
    }

    /// Activates the neighbours of `tile` in `directions` and its remote tiles, after creating those that are missing.
    #[cold]
    fn expand(&mut self, Expansion { tile, directions }: Expansion) {
        for direction in 0..DIRECTION_COUNT {
            if (directions & self.links[tile].missing) >> direction & 1 == 1
                && let Some(position) =
                    find_neighbour_position(self.topology, self.positions[tile], direction)
            {
                self.create_tile(position);
            }
        }
        self.links[tile].activate_neighbours(directions, &mut self.activity_flags);
        for index in 0..self.get_remote_tiles(tile).len() {
            let remote = self.get_remote_tiles(tile)[index];
            let remote_tile =
                if remote.tile == EMPTY_TILE { self.create_tile(remote.position) } else { remote.tile };
            self.activity_flags[remote_tile] = ACTIVE_FLAG;
        }
    }

    fn get_remote_tiles(&mut self, tile: usize) -> &mut [RemoteTile] {
        self.boundaries[tile].as_mut().map_or(&mut [], |boundary| &mut boundary.remote_tiles)
    }

    /// Adds an empty tile at `position`, links it with its neighbours, and returns its index.
    fn create_tile(&mut self, position: Cell) -> usize {
        let tile = self.tile_count();
        self.current.push(Block::default());
        self.previous.push(Block::default());
        self.links.push(Links::UNLINKED);
        self.positions.push(position);
        let square = get_tile_square(position);
        self.area = Some(square.union(self.area.unwrap_or(square)));
        self.index_by_position.insert(position, tile as u32);
        self.activity_flags.resize((tile + 1).next_multiple_of(FLAGS_PER_VECTOR), 0);
        self.boundaries.push(BoundaryTile::new(self.topology, position).map(Box::new));
        self.dying_histories.push(0);
        self.ages.resize(get_age_range(self.ageing, tile).end, Block::default());
        self.links[tile].is_special = self.boundaries[tile].is_some() || self.ageing.plane_count() > 0;
        self.link_remote_tiles(tile);
        for direction in 0..DIRECTION_COUNT {
            let Some(neighbour_position) = find_neighbour_position(self.topology, position, direction) else {
                continue;
            };
            match self.index_by_position.get(&neighbour_position) {
                Some(&neighbour) => self.link_tiles(tile, direction, neighbour as usize),
                None => self.links[tile].missing |= 1 << direction,
            }
        }
        tile
    }

    /// Links `tile` both ways with those of its remote tiles that exist.
    fn link_remote_tiles(&mut self, tile: usize) {
        let position = self.positions[tile];
        for index in 0..self.get_remote_tiles(tile).len() {
            let remote_position = self.get_remote_tiles(tile)[index].position;
            let Some(&remote_tile) = self.index_by_position.get(&remote_position) else { continue };
            self.get_remote_tiles(tile)[index].tile = remote_tile as usize;
            for remote in self.get_remote_tiles(remote_tile as usize) {
                if remote.position == position {
                    remote.tile = tile;
                }
            }
        }
    }

    /// Links both ways.
    fn link_tiles(&mut self, tile: usize, direction: usize, neighbour: usize) {
        let opposite = get_opposite(direction);
        self.links[tile].neighbours[direction] = neighbour as u32;
        self.links[neighbour].neighbours[opposite] = tile as u32;
        self.links[neighbour].missing &= !(1 << opposite);
    }
}

/// The age planes of `tile` in [`Tiles::ages`].
#[inline(always)]
fn get_age_range(ageing: Ageing, tile: usize) -> Range<usize> {
    tile * ageing.plane_count()..(tile + 1) * ageing.plane_count()
}
