//! The settings of each export, and the job that computes the displayed one.

use crate::classroom::export::table::{Entry, Table};
use crate::model::life::file_name::get_file_stem;
use crate::model::{JobEvent, JobSlot};
use crate::text::Translator;
use crate::worker::WorkerError;
use crate::worker::life::slides::{
    ComputeStrip, CountPopulations, EncodeAnimation, FindLoop, Frames, InitialPattern, Loop,
    MAX_COUNTED_GENERATIONS, MAX_FRAME_COUNT, MAX_STRIP_GENERATIONS, SlideError,
};
use crate::worker::life::{MAX_SNAPSHOT_POPULATION, Sample, Snapshot};
use std::rc::Rc;
use strum::{IntoStaticStr, VariantArray};

/// In generations per second. Each is a whole number of hundredths of a second per frame.
pub const FRAME_RATES: [u16; 5] = [1, 2, 5, 10, 25];
const DEFAULT_FRAME_COUNT: u32 = 100;
const DEFAULT_STRIP_GENERATIONS: u32 = 4;
const DEFAULT_COUNTED_GENERATIONS: u32 = 200;
/// A loop of up to this period plays slowly by default.
const MAX_SLOW_PERIOD: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tab {
    Animation,
    Strip,
    Population,
}

pub enum Action {
    SetTab(Tab),
    SetLooping(bool),
    SetFrameRate(u16),
    SetDark(bool),
    SetUsesGraph(bool),
    /// Sets the number of generations of the displayed tab.
    SetGenerationCount(usize),
    Stop,
    /// Runs the jobs again, after [`Action::Stop`] or a failure of the worker.
    Resume,
    LoopUpdated(JobEvent<FindLoop>),
    AnimationUpdated(JobEvent<EncodeAnimation>),
    StripUpdated(JobEvent<ComputeStrip>),
    PopulationsUpdated(JobEvent<CountPopulations>),
}

#[derive(Clone)]
pub struct State {
    pub tab: Tab,
    /// The animation is one period, if the pattern has a loop.
    pub is_looping: bool,
    pub is_dark: bool,
    /// The populations are the points of the board's graph, instead of the generations to come.
    pub uses_graph: bool,
    pub is_stopped: bool,
    pub loop_search: JobSlot<FindLoop>,
    pub animation: JobSlot<EncodeAnimation>,
    pub strip: JobSlot<ComputeStrip>,
    pub populations: JobSlot<CountPopulations>,
    /// The points of the graph. Empty if they are not those of the exported cells, or make no curve.
    pub graph_samples: Rc<[Sample]>,
    /// `None` if the snapshot has too many cells.
    pattern: Option<Rc<InitialPattern>>,
    file_stem: String,
    frame_count: u32,
    counted_generations: u32,
    // Until the user sets these, they depend on the loop.
    frame_rate: Option<u16>,
    strip_generations: Option<u32>,
}

impl State {
    pub fn new(snapshot: &Snapshot, pattern_name: &str, graph_samples: &Rc<[Sample]>) -> Self {
        let generation = snapshot.generation;
        let world = snapshot.world;
        let uses_graph = snapshot.selection.is_none() && graph_samples.len() > 1;
        let mut state = Self {
            tab: Tab::Animation,
            is_looping: true,
            is_dark: false,
            uses_graph,
            is_stopped: false,
            loop_search: JobSlot::default(),
            animation: JobSlot::default(),
            strip: JobSlot::default(),
            populations: JobSlot::default(),
            graph_samples: if uses_graph { graph_samples.clone() } else { Rc::default() },
            pattern: snapshot.cells.clone().map(|cells| Rc::new(InitialPattern { world, generation, cells })),
            file_stem: get_file_stem(pattern_name, snapshot.bounds, generation),
            frame_count: DEFAULT_FRAME_COUNT,
            counted_generations: DEFAULT_COUNTED_GENERATIONS,
            frame_rate: None,
            strip_generations: None,
        };
        state.request_jobs();
        state
    }

    pub fn update(&mut self, action: Action) {
        self.is_stopped = match action {
            Action::Stop => true,
            Action::LoopUpdated(_)
            | Action::AnimationUpdated(_)
            | Action::StripUpdated(_)
            | Action::PopulationsUpdated(_) => self.is_stopped,
            _ => false,
        };
        match action {
            Action::SetTab(tab) => self.tab = tab,
            Action::SetLooping(is_looping) => self.is_looping = is_looping,
            Action::SetFrameRate(frame_rate) => self.frame_rate = Some(frame_rate),
            Action::SetDark(is_dark) => self.is_dark = is_dark,
            Action::SetUsesGraph(uses_graph) => self.uses_graph = uses_graph,
            Action::SetGenerationCount(count) => {
                let count = count.clamp(1, self.get_max_generation_count() as usize) as u32;
                match self.tab {
                    Tab::Animation => self.frame_count = count,
                    Tab::Strip => self.strip_generations = Some(count),
                    Tab::Population => self.counted_generations = count,
                }
            }
            Action::Stop => {}
            Action::Resume => {
                self.loop_search.retry();
                self.animation.retry();
                self.strip.retry();
                self.populations.retry();
            }
            Action::LoopUpdated(event) => _ = self.loop_search.accept(event),
            Action::AnimationUpdated(event) => _ = self.animation.accept(event),
            Action::StripUpdated(event) => _ = self.strip.accept(event),
            Action::PopulationsUpdated(event) => _ = self.populations.accept(event),
        }
        self.request_jobs();
    }

    /// Requests the job of the displayed tab, and cancels the others.
    fn request_jobs(&mut self) {
        let pattern = self.pattern.clone().filter(|_| !self.is_stopped);
        let is_loop_known = self.loop_search.output().is_some();
        let get_pattern_if = |is_needed: bool| pattern.clone().filter(|_| is_needed);
        if !is_loop_known {
            self.loop_search
                .request(get_pattern_if(self.tab != Tab::Population).map(|pattern| FindLoop { pattern }));
        }
        let generation_count = self.get_generation_count();
        let animation =
            get_pattern_if(self.tab == Tab::Animation && is_loop_known).map(|pattern| EncodeAnimation {
                pattern,
                frames: self.get_active_loop().map_or(Frames::Count(generation_count), Frames::Loop),
                frames_per_second: self.get_frame_rate(),
                is_dark: self.is_dark,
            });
        self.animation.request(animation);
        let strip_pattern = get_pattern_if(self.tab == Tab::Strip && is_loop_known);
        self.strip.request(strip_pattern.map(|pattern| ComputeStrip { pattern, generation_count }));
        let counted_pattern = get_pattern_if(self.tab == Tab::Population && !self.uses_graph);
        self.populations
            .request(counted_pattern.map(|pattern| CountPopulations { pattern, generation_count }));
    }

    /// The loop of the pattern, once it is found. A search that overflows finds none.
    pub fn get_loop(&self) -> Option<Loop> {
        self.loop_search.output().copied()?.ok()?
    }

    /// The loop that the animation shows.
    pub fn get_active_loop(&self) -> Option<Loop> {
        self.get_loop().filter(|_| self.is_looping)
    }

    pub fn get_frame_rate(&self) -> u16 {
        let is_short_loop = self.get_loop().is_some_and(|found| found.period() <= MAX_SLOW_PERIOD);
        self.frame_rate.unwrap_or(if is_short_loop { 2 } else { 10 })
    }

    /// The number of generations of the displayed tab.
    pub fn get_generation_count(&self) -> u32 {
        match self.tab {
            Tab::Animation => self.frame_count,
            Tab::Strip => self.strip_generations.unwrap_or(match self.get_loop() {
                Some(Loop::Cycle { period, .. }) if period <= MAX_STRIP_GENERATIONS => period,
                _ => DEFAULT_STRIP_GENERATIONS,
            }),
            Tab::Population => self.counted_generations,
        }
    }

    pub fn get_max_generation_count(&self) -> u32 {
        match self.tab {
            Tab::Animation => MAX_FRAME_COUNT,
            Tab::Strip => MAX_STRIP_GENERATIONS,
            Tab::Population => MAX_COUNTED_GENERATIONS,
        }
    }

    /// The progress, in thousandths, of the job that is running.
    pub fn get_progress(&self) -> Option<u32> {
        let running_progress = [
            self.loop_search.running_job().map(|_| self.loop_search.progress()),
            self.animation.running_job().map(|_| self.animation.progress()),
            self.strip.running_job().map(|_| self.strip.progress()),
            self.populations.running_job().map(|_| self.populations.progress()),
        ];
        Some(running_progress.into_iter().flatten().next()?.copied().unwrap_or(0))
    }

    /// Why the displayed tab has nothing to save.
    pub fn get_error(&self) -> Option<SlideError> {
        match self.tab {
            Tab::Population if self.uses_graph => None,
            _ if self.pattern.is_none() => {
                Some(SlideError::TooManyCells { max_population: MAX_SNAPSHOT_POPULATION })
            }
            Tab::Animation => self.animation.output()?.as_ref().err().copied(),
            Tab::Strip => self.strip.output()?.as_ref().err().copied(),
            Tab::Population => self.populations.output()?.as_ref().err().copied(),
        }
    }

    pub fn get_worker_error(&self) -> Option<WorkerError> {
        self.loop_search
            .error()
            .or(self.animation.error())
            .or(self.strip.error())
            .or(self.populations.error())
    }

    /// The rows of the CSV file, once they are known.
    pub fn get_samples(&self) -> Option<&[Sample]> {
        if self.uses_graph { Some(&self.graph_samples) } else { self.populations.output()?.as_deref().ok() }
    }

    pub fn write_csv(&self, text: &Translator) -> Option<Vec<u8>> {
        let create_row = |sample: &Sample| {
            vec![Entry::Integer(sample.generation), Entry::Text(sample.population.to_string())]
        };
        let table = Table {
            title: String::new(),
            headers: vec![text.get("life-generation"), text.get("life-population")],
            rows: self.get_samples()?.iter().map(create_row).collect(),
        };
        Some(table.write_csv(text.language()))
    }

    /// A name such as `glider-gen4.gif`, given the `suffix` `.gif`.
    pub fn get_file_name(&self, suffix: &str) -> String {
        format!("{}{suffix}", self.file_stem)
    }
}
