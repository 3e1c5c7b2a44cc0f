//! Colours the cells by their future or their past, from the generations around the displayed one.

use crate::life::engine::Simulation;
use crate::life::tree::{Bitmap, Overflow, Store, Tree};
use crate::life::{Timeline, World};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A larger pattern is not coloured: its history could fill the memory.
pub const MAX_COLOURED_POPULATION: u128 = 2_000_000;
/// The numbers of generations that separate the shades of [`Colouring::Age`] and [`Colouring::Trails`].
pub const SHADE_DEPTHS: [u64; 3] = [1, 8, HISTORY_LENGTH];
const HISTORY_LENGTH: u64 = 32;

/// What the shade of a cell tells. Shade 0 is always a dead cell.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Colouring {
    /// The shade is the state.
    #[default]
    Plain,
    /// 1 survives, 2 is about to die, and 3 is about to be born.
    Fate,
    /// 1 is newborn. Add 1 for each of [`SHADE_DEPTHS`] that the age exceeds.
    Age,
    /// 1 is alive. 2, 3 and 4 were alive within each of [`SHADE_DEPTHS`].
    Trails,
}

impl Colouring {
    /// The colouring that applies to `world`: the states of a Generations rule already take the colours.
    pub fn restrict_to(self, world: World) -> Self {
        if world.rule().state_count() > 2 { Self::Plain } else { self }
    }

    /// Whether it has a meaning where a pixel covers several cells.
    pub fn applies_zoomed_out(self, world: World) -> bool {
        self == Self::Trails && !world.has_live_background()
    }
}

/// The shade of each pixel of a [`Bitmap`], in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shades {
    pub colouring: Colouring,
    #[serde(with = "serde_bytes")]
    pub values: Vec<u8>,
}

impl Shades {
    /// The states of `bitmap`, unless they are all 0 or 1.
    fn from_states(bitmap: &Bitmap) -> Option<Self> {
        if bitmap.age_planes.is_empty() {
            return None;
        }
        let mut shades = Self::new(Colouring::Plain, &bitmap.bits);
        for (bit, plane) in bitmap.age_planes.iter().enumerate() {
            shades.update(plane, |shade| shade.saturating_add(1 << bit));
        }
        Some(shades)
    }

    /// Shade 1 for the pixels of `mask`, and 0 for the others.
    fn new(colouring: Colouring, mask: &[u8]) -> Self {
        let mut shades = Self { colouring, values: vec![0; mask.len() * 8] };
        shades.update(mask, |_| 1);
        shades
    }

    /// Applies `map_shade` to the pixels of `mask`, which is laid out as [`Bitmap::bits`].
    fn update(&mut self, mask: &[u8], map_shade: impl Fn(u8) -> u8) {
        for (shades, &byte) in self.values.as_chunks_mut::<8>().0.iter_mut().zip(mask) {
            let mut remaining_bits = byte;
            while remaining_bits != 0 {
                let shade = &mut shades[remaining_bits.trailing_zeros() as usize];
                *shade = map_shade(*shade);
                remaining_bits &= remaining_bits - 1;
            }
        }
    }
}

/// The generations that a colouring reads, collected while a timeline runs.
#[derive(Default)]
pub(super) struct NearbyGenerations {
    trees: BTreeMap<u64, Tree>,
    /// Computes the generation after a run's target, which the timeline must not reach.
    lookahead: Option<Simulation>,
}

impl NearbyGenerations {
    /// Does what [`Timeline::advance`] does, with a stop at each generation that `colouring` lacks.
    pub fn advance(
        &mut self,
        store: &mut Store,
        timeline: &mut Timeline,
        target: u64,
        colouring: Colouring,
    ) -> Result<bool, Overflow> {
        if colouring == Colouring::Plain
            || store.population(timeline.latest_checkpoint().1) > MAX_COLOURED_POPULATION
        {
            *self = Self::default();
            return timeline.advance(store, target);
        }
        let history_length = if colouring == Colouring::Fate { 0 } else { HISTORY_LENGTH };
        let first = target.saturating_sub(history_length);
        self.trees.retain(|generation, _| (first..=target + 1).contains(generation));
        if let Some(missing) = (first..=target).find(|generation| !self.trees.contains_key(generation)) {
            self.lookahead = None;
            if timeline.advance(store, missing)? {
                timeline.checkpoint(store)?;
                self.trees.insert(missing, timeline.latest_checkpoint().1.clone());
            }
            return Ok(false);
        }
        if !timeline.advance(store, target)? {
            return Ok(false);
        }
        if colouring != Colouring::Fate || self.trees.contains_key(&(target + 1)) {
            return Ok(true);
        }
        self.advance_lookahead(store, timeline.start.world, target)
    }

    /// Returns whether the generation after `target` is stored.
    fn advance_lookahead(&mut self, store: &mut Store, world: World, target: u64) -> Result<bool, Overflow> {
        let resumed = self.lookahead.take().filter(|simulation| simulation.generation() == target);
        let mut simulation =
            resumed.unwrap_or_else(|| Simulation::new(world, self.trees[&target].clone(), target));
        if !simulation.advance(store, target + 1)? {
            self.lookahead = Some(simulation);
            return Ok(false);
        }
        self.trees.insert(target + 1, simulation.tree(store)?);
        Ok(true)
    }

    /// The shades of `bitmap`, which shows `generation`. `None` leaves it in two colours.
    pub fn compute_shades(
        &self,
        store: &Store,
        world: World,
        generation: u64,
        bitmap: &Bitmap,
        colouring: Colouring,
    ) -> Option<Shades> {
        if bitmap.viewport.shift > 0 && !colouring.applies_zoomed_out(world) {
            return None;
        }
        let render_live_cells = |generation: u64| {
            let mut bits = store.render(self.trees.get(&generation)?, bitmap.viewport).bits;
            if world.is_background_alive(generation) {
                bits.iter_mut().for_each(|byte| *byte = !*byte);
            }
            Some(bits)
        };
        match colouring {
            Colouring::Plain => Shades::from_states(bitmap),
            Colouring::Fate => {
                Some(shade_by_fate(&render_live_cells(generation)?, &render_live_cells(generation + 1)?))
            }
            Colouring::Age | Colouring::Trails => shade_by_history(colouring, generation, render_live_cells),
        }
    }
}

fn shade_by_fate(current: &[u8], next: &[u8]) -> Shades {
    let changes: Vec<u8> = current.iter().zip(next).map(|(current, next)| current ^ next).collect();
    let mut shades = Shades::new(Colouring::Fate, current);
    shades.update(&changes, |shade| if shade == 1 { 2 } else { 3 });
    shades
}

fn shade_by_history(
    colouring: Colouring,
    generation: u64,
    render_live_cells: impl Fn(u64) -> Option<Vec<u8>>,
) -> Option<Shades> {
    // The cells that were alive at every generation so far (age), or at any of them (trails).
    let mut mask = render_live_cells(generation)?;
    let mut shades = Shades::new(colouring, &mask);
    let mut depth = 0;
    for (shade_depth, next_shade) in SHADE_DEPTHS.into_iter().zip(2..) {
        while depth < shade_depth.min(generation) {
            depth += 1;
            for (byte, earlier) in mask.iter_mut().zip(render_live_cells(generation - depth)?) {
                *byte = if colouring == Colouring::Age { *byte & earlier } else { *byte | earlier };
            }
        }
        if colouring == Colouring::Trails {
            shades.update(&mask, |shade| if shade == 0 { next_shade } else { shade });
        } else if depth == shade_depth {
            shades.update(&mask, |_| next_shade);
        }
    }
    Some(shades)
}
