//! Decides whether periodic groups of cells ever come within interaction distance.
//!
//! Groups that never do are never in one neighbourhood, so each keeps evolving as it does alone. Every
//! answer errs on the side of "they may meet".

use super::clusters::INTERACTION_DISTANCE;
use super::orbit::{PlacedOrbit, Velocity, compute_gcd};
use crate::life::Rect;
use std::collections::BTreeMap;

/// The maximum number of cell comparisons of [`may_touch`].
const MAX_CELL_COMPARISONS: usize = 4_000_000;
/// The maximum number of pairs that [`are_diverging`] tests.
const MAX_PAIR_COUNT: usize = 20_000_000;

/// Whether two groups of equal velocity may come within interaction distance.
pub fn may_touch(first: &PlacedOrbit, second: &PlacedOrbit) -> bool {
    let first_period = first.orbit.period();
    let second_period = second.orbit.period();
    let common_period = first_period / compute_gcd(first_period, second_period) * second_period;
    let mut comparison_count = 0_usize;
    (0..common_period).any(|time| {
        let first_cells = first.compute_cells(time);
        let second_cells = second.compute_cells(time);
        comparison_count =
            comparison_count.saturating_add(first_cells.len().saturating_mul(second_cells.len()));
        comparison_count > MAX_CELL_COMPARISONS
            || first_cells.iter().any(|&((x, y), _)| {
                let mut distances = second_cells
                    .iter()
                    .map(|((other_x, other_y), _)| (x - other_x).abs().max((y - other_y).abs()));
                distances.any(|distance| distance <= INTERACTION_DISTANCE)
            })
    })
}

/// Whether no two of `groups` that have different velocities ever come within interaction distance.
pub fn are_diverging(groups: &[PlacedOrbit]) -> bool {
    let mut envelopes_by_velocity: BTreeMap<Velocity, Vec<Rect>> = BTreeMap::new();
    for group in groups {
        envelopes_by_velocity.entry(group.orbit.velocity()).or_default().push(group.envelope());
    }
    let mut classes: Vec<_> = envelopes_by_velocity.into_iter().collect();
    // Each envelope of a smaller class is first tested against the bounds of a whole larger class.
    classes.sort_by_key(|(_, envelopes)| envelopes.len());
    let mut pair_count = 0;
    for (index, (velocity, envelopes)) in classes.iter().enumerate() {
        let bounds = envelopes.iter().copied().fold(envelopes[0], Rect::union);
        for (other_velocity, other_envelopes) in &classes[..index] {
            for &other_envelope in other_envelopes {
                let other = MovingRect { area: other_envelope, velocity: *other_velocity };
                let may_meet = |&area: &Rect| other.may_meet(MovingRect { area, velocity: *velocity });
                if may_meet(&bounds) {
                    pair_count += envelopes.len();
                    if pair_count > MAX_PAIR_COUNT || envelopes.iter().any(may_meet) {
                        return false;
                    }
                }
            }
        }
    }
    true
}

#[derive(Clone, Copy)]
struct MovingRect {
    /// The position at time 0.
    area: Rect,
    velocity: Velocity,
}

/// A distance that is `initial + slope × s` at the scaled time s.
#[derive(Clone, Copy)]
struct Gap {
    initial: i128,
    slope: i128,
}

impl MovingRect {
    /// Whether the two are within interaction distance at some real time t ≥ 0.
    fn may_meet(self, other: Self) -> bool {
        // Time is counted in units of the product of the periods, so that slopes are integers.
        let get_slope = |distance: i64, other_distance: i64| {
            i128::from(distance * other.velocity.period - other_distance * self.velocity.period)
        };
        let x_slope = get_slope(self.velocity.dx, other.velocity.dx);
        let y_slope = get_slope(self.velocity.dy, other.velocity.dy);
        let create_gap = |start: i64, end: i64, slope| Gap {
            initial: i128::from(start) - i128::from(end - 1 + INTERACTION_DISTANCE),
            slope,
        };
        // They meet if all the gaps are at most 0 at once. The last one stands for t ≥ 0.
        let gaps = [
            create_gap(self.area.left, other.area.right, x_slope),
            create_gap(other.area.left, self.area.right, -x_slope),
            create_gap(self.area.top, other.area.bottom, y_slope),
            create_gap(other.area.top, self.area.bottom, -y_slope),
            Gap { initial: 0, slope: -1 },
        ];
        let closes_before_reopening = |opening: &Gap| {
            let mut closing_gaps = gaps.iter().filter(|gap| gap.slope < 0);
            closing_gaps.all(|closing| closing.initial * opening.slope <= opening.initial * closing.slope)
        };
        gaps.iter().filter(|gap| gap.slope >= 0).all(closes_before_reopening)
    }
}
