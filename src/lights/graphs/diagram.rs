//! The geometry of a drawn graph, in which no edge should seem to end at a vertex that it only passes.
//!
//! An edge is straight if that clears every other vertex. Otherwise a long edge, such as the seam of a torus, is
//! cut into two stubs that each name the other end, and a short one is bent around the obstacle.
//! Lengths are in hundredths of a vertex's diameter.

use super::{Edge, Point, SimpleGraph};
use serde::{Deserialize, Serialize};
use std::fmt::Write;

/// The diameter of a vertex.
pub const VERTEX_SIZE: i32 = 100;
/// The distance between the centres of the closest vertices.
const SPACING: f64 = 150.0;
/// An edge closer than this to the centre of another vertex touches it.
const CLEARANCE: f64 = 56.0;
/// The offsets of a curve's control point from the midpoint of its edge, in the order in which they are tried.
const BENDS: [f64; 6] = [120.0, -120.0, 180.0, -180.0, 260.0, -260.0];
/// An edge is long past this multiple of the median length.
const LONG_EDGE_RATIO: f64 = 2.9;
/// Past this multiple, an edge is cut even if it touches no vertex.
const VERY_LONG_EDGE_RATIO: f64 = 5.0;
const STUB_LENGTH: f64 = 78.0;
const STUB_LABEL_DISTANCE: f64 = 104.0;
/// Routing takes time in proportion to edges times vertices. Past this product every edge is straight.
const MAX_ROUTING_WORK: usize = 600_000;

/// An x and a y.
pub type Coordinates = [i32; 2];

/// One end of an edge that is not drawn whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stub {
    /// Where the line from the vertex stops.
    pub tip: Coordinates,
    /// Where the name of the other end is written.
    pub label_centre: Coordinates,
}

/// How an edge is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EdgeShape {
    /// A segment.
    Straight,
    /// A quadratic Bézier curve with this control point.
    Curve(Coordinates),
    /// A stub at each vertex of the edge, in the same order.
    Stubs([Stub; 2]),
}

/// The vertices and the edges of a graph, ready to draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagram {
    /// The centre of each vertex.
    pub centres: Vec<Coordinates>,
    /// Each edge and its shape.
    pub edges: Vec<(Edge, EdgeShape)>,
}

impl Diagram {
    /// The diagram of `graph` at `points`, with vertices as large as they can be.
    pub fn new(graph: &SimpleGraph, points: &[Point]) -> Self {
        Self::with_scale(graph, points, Self::compute_scale(points))
    }

    /// The number of diagram units for each unit of `points` that keeps vertices apart. A few vertices that are
    /// much closer than the others overlap, rather than shrink them all.
    pub fn compute_scale(points: &[Point]) -> f64 {
        let measure_nearest = |point: &Point| {
            let distances =
                points.iter().filter(|other| *other != point).map(|other| point.distance_to(*other));
            distances.fold(f64::from(u16::MAX), f64::min)
        };
        let nearest_distances: Vec<f64> = points.iter().map(measure_nearest).collect();
        let min_distance = nearest_distances.iter().copied().fold(f64::INFINITY, f64::min);
        SPACING / min_distance.max(0.6 * compute_median(&nearest_distances))
    }

    /// The diagram of `graph` at `points` multiplied by `scale`.
    pub fn with_scale(graph: &SimpleGraph, points: &[Point], scale: f64) -> Self {
        let to_vector = |point: &Point| Vector(scale * f64::from(point.x), scale * f64::from(point.y));
        let centres: Vec<Vector> = points.iter().map(to_vector).collect();
        let edges = graph.list_edges();
        let shapes = if edges.len() * centres.len() <= MAX_ROUTING_WORK {
            route_edges(&edges, &centres)
        } else {
            vec![EdgeShape::Straight; edges.len()]
        };
        Self {
            centres: centres.into_iter().map(Vector::round).collect(),
            edges: edges.into_iter().zip(shapes).collect(),
        }
    }

    /// The top left corner and the size of a rectangle that contains everything.
    pub fn compute_bounds(&self) -> (Coordinates, Coordinates) {
        let mut min = [i32::MAX; 2];
        let mut max = [i32::MIN; 2];
        let mut include = |centre: Coordinates, margin: i32| {
            min = [0, 1].map(|axis| min[axis].min(centre[axis] - margin));
            max = [0, 1].map(|axis| max[axis].max(centre[axis] + margin));
        };
        for &centre in &self.centres {
            include(centre, VERTEX_SIZE * 6 / 10);
        }
        for (_, stub) in self.list_stubs() {
            include(stub.label_centre, VERTEX_SIZE * 3 / 10);
        }
        for &((first, second), shape) in &self.edges {
            if let EdgeShape::Curve(control) = shape {
                let get_apex =
                    |axis: usize| self.centres[first][axis] + self.centres[second][axis] + 2 * control[axis];
                include([get_apex(0) / 4, get_apex(1) / 4], VERTEX_SIZE * 3 / 10);
            }
        }
        (min, [max[0] - min[0], max[1] - min[1]])
    }

    /// Each stub, after the vertex that its label names.
    pub fn list_stubs(&self) -> Vec<(usize, Stub)> {
        let mut labelled = Vec::new();
        for &((first, second), shape) in &self.edges {
            if let EdgeShape::Stubs([at_first, at_second]) = shape {
                labelled.extend([(second, at_first), (first, at_second)]);
            }
        }
        labelled
    }

    /// The SVG path data of the edges that `is_selected` accepts.
    pub fn format_path(&self, is_selected: &dyn Fn(Edge) -> bool) -> String {
        let mut path = String::new();
        let mut append = |command: char, [x, y]: Coordinates| {
            write!(path, "{command}{x} {y}").expect("writing to a String cannot fail");
        };
        for &((first, second), shape) in self.edges.iter().filter(|(edge, _)| is_selected(*edge)) {
            append('M', self.centres[first]);
            let last_command = match shape {
                EdgeShape::Straight => 'L',
                EdgeShape::Curve(control) => {
                    append('Q', control);
                    ' '
                }
                EdgeShape::Stubs([at_first, at_second]) => {
                    append('L', at_first.tip);
                    append('M', at_second.tip);
                    'L'
                }
            };
            append(last_command, self.centres[second]);
        }
        path
    }
}

/// The lower median of `lengths`, rounded down to a whole number of at least 1.
fn compute_median(lengths: &[f64]) -> f64 {
    let mut rounded: Vec<usize> = lengths.iter().map(|&length| length as usize).collect();
    rounded.sort_unstable();
    rounded.get(rounded.len().saturating_sub(1) / 2).map_or(1.0, |&median| median.max(1) as f64)
}

fn route_edges(edges: &[Edge], centres: &[Vector]) -> Vec<EdgeShape> {
    let lengths: Vec<f64> =
        edges.iter().map(|&(first, second)| centres[second].minus(centres[first]).length()).collect();
    let median_length = compute_median(&lengths);
    let is_seam = |(&edge, &length)| {
        let ratio = length / median_length;
        ratio > VERY_LONG_EDGE_RATIO || (ratio > LONG_EDGE_RATIO && is_obstructed(edge, 0.0, centres))
    };
    let mut is_cut: Vec<bool> = edges.iter().zip(&lengths).map(is_seam).collect();
    // In a small graph a curve is clearer than stubs, and in a tangled one their labels would overlap.
    if centres.len() < 16 || 2 * is_cut.iter().filter(|&&is_cut| is_cut).count() > centres.len() {
        is_cut.fill(false);
    }

    let mut used_directions = vec![Vec::new(); centres.len()];
    for (&(first, second), _) in edges.iter().zip(&is_cut).filter(|(_, is_cut)| !**is_cut) {
        used_directions[first].push(centres[second].minus(centres[first]).normalize());
        used_directions[second].push(centres[first].minus(centres[second]).normalize());
    }
    let mut shapes = Vec::new();
    for (&edge, is_cut) in edges.iter().zip(is_cut) {
        shapes.push(if is_cut {
            EdgeShape::Stubs(
                [edge.0, edge.1].map(|vertex| place_stub(centres[vertex], &mut used_directions[vertex])),
            )
        } else if is_obstructed(edge, 0.0, centres)
            && let Some(bend) = BENDS.into_iter().find(|&bend| !is_obstructed(edge, bend, centres))
        {
            let chord = centres[edge.1].minus(centres[edge.0]);
            let Vector(x, y) = chord.normalize();
            EdgeShape::Curve(centres[edge.0].advance(chord, 0.5).advance(Vector(y, -x), bend).round())
        } else {
            EdgeShape::Straight
        });
    }
    shapes
}

/// Whether `edge` touches a third vertex when its control point is `bend` to the left of its midpoint.
/// At the fraction `t` of the chord, such a curve is `2t(1 − t)·bend` from it.
fn is_obstructed((first, second): Edge, bend: f64, centres: &[Vector]) -> bool {
    let chord = centres[second].minus(centres[first]);
    let length = chord.length();
    let along = chord.normalize();
    let left = Vector(along.1, -along.0);
    centres.iter().enumerate().any(|(vertex, centre)| {
        let offset = centre.minus(centres[first]);
        let t = offset.dot(along) / length;
        let distance = (offset.dot(left) - 2.0 * t * (1.0 - t) * bend).abs();
        vertex != first && vertex != second && t > 0.0 && t < 1.0 && distance < CLEARANCE
    })
}

/// The stub in the direction that is farthest from `used_directions`, to which it is added. Axes are preferred.
fn place_stub(centre: Vector, used_directions: &mut Vec<Vector>) -> Stub {
    let candidates = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];
    let mut best_direction = Vector(0.0, 0.0);
    let mut best_cosine = f64::INFINITY;
    for (x, y) in candidates {
        let direction = Vector(x.into(), y.into()).normalize();
        // Any angle past a right angle is as good as another.
        let cosine = used_directions.iter().map(|used| used.dot(direction)).fold(0.01, f64::max);
        if cosine < best_cosine {
            best_cosine = cosine;
            best_direction = direction;
        }
    }
    used_directions.push(best_direction);
    Stub {
        tip: centre.advance(best_direction, STUB_LENGTH).round(),
        label_centre: centre.advance(best_direction, STUB_LABEL_DISTANCE).round(),
    }
}

#[derive(Clone, Copy)]
struct Vector(f64, f64);

impl Vector {
    fn minus(self, other: Self) -> Self {
        self.advance(other, -1.0)
    }

    /// `self + factor × direction`.
    fn advance(self, direction: Self, factor: f64) -> Self {
        Self(self.0 + factor * direction.0, self.1 + factor * direction.1)
    }

    fn dot(self, other: Self) -> f64 {
        self.0 * other.0 + self.1 * other.1
    }

    fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The unit vector in the same direction; the zero vector is unchanged.
    fn normalize(self) -> Self {
        Self(0.0, 0.0).advance(self, self.length().max(1e-9).recip())
    }

    fn round(self) -> Coordinates {
        [self.0.round() as i32, self.1.round() as i32]
    }
}
