//! The worker's jobs for Lights Out.

mod analyze;
mod animate;
mod correction_table;
mod eliminate;
mod explore_lengths;
mod explore_map;
mod explore_series;
mod explore_table;
mod generate;
mod large;
mod lay_out_graph;
mod report;
mod solve;
mod solver_cache;

pub use analyze::{AnalyzeSystem, SystemAnalysis};
pub use animate::{AnimatePresses, NoSolution, Presses};
pub use correction_table::{BuildCorrectionTable, TableLookup, TableSnapshot};
pub use eliminate::{EliminationEnd, EliminationView, MatrixPicture, RenderSystem, ShowElimination};
pub use explore_lengths::{AnalyzeLengths, LengthSnapshot};
pub use explore_map::{ComputeSizeMap, SizeMap};
pub use explore_series::{FamilySettings, GridSettings, SizeSeries};
pub use explore_table::{AllLit, ComputeSizeTable, SizeRow};
pub use generate::GeneratePuzzle;
pub use large::{LargeAnswer, LargeBoard, LargeLamps, LargeOutcome, MAP_SIDE, MapNullities, SearchLarge};
pub use lay_out_graph::LayOutGraph;
pub use report::BuildReport;
pub use solve::{Answer, MAX_DISPLAYED_COUNT, SearchStatus, Solve};
