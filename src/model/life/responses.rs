//! Applies the worker's responses to the state of the board.

use super::action::{Effect, FileSource};
use super::address;
use super::file_name::get_file_name;
use super::identification::Identification;
use super::lifecycle::Lifecycle;
use super::open_panel::OpenPanel;
use super::population_history::PopulationHistory;
use super::state::State;
use super::view::Fit;
use crate::life::MAX_GENERATION;
use crate::msg;
use crate::text::ToMessage;
use crate::worker::life::{ChangeCause, Edit, Frame, Request, Response, Revision, Sample, StartChange};
use std::rc::Rc;

impl State {
    pub(super) fn handle_response(&mut self, response: Response) -> Vec<Effect> {
        match response {
            Response::Frame(frame) if frame.revision == Revision::default() => {}
            Response::Frame(frame) => self.handle_frame(frame),
            Response::RunEnded => return self.handle_run_end(),
            Response::Metadata(metadata) => self.metadata = Rc::new(metadata),
            Response::StartChanged(change) => return self.handle_start_change(change),
            Response::ChangeRejected(error) => {
                self.saved_starts.record_rejection();
                if let Some(error) = error {
                    self.show_error(error.to_message());
                }
            }
            Response::NeedsPart { id, offset } => {
                let source =
                    self.lifecycle.load().filter(|load| load.id == id).and_then(|load| load.file.clone());
                return source.map(|source| Effect::ReadPart { id, source, offset }).into_iter().collect();
            }
            Response::LoadFailed { id, error } if self.lifecycle.is_loading(id) => {
                return self.abort_load(Some(error.to_message()));
            }
            Response::LoadFailed { .. } => {}
            Response::Held { id: Some(id), preview } if self.lifecycle.is_loading(id) => {
                self.lifecycle = Lifecycle::Ready;
                if preview.has_dropped_marks {
                    self.notice = Some(msg!("life-marks-dropped"));
                }
                self.editor.hold(preview, &self.view);
            }
            Response::Held { id: None, preview } if self.editor.held().is_some() => {
                self.editor.hold(preview, &self.view)
            }
            Response::Held { .. } => {}
            Response::Copied { text, cut_area } => {
                self.copied_text = Some(text.as_str().into());
                let mut effects =
                    cut_area.map(|area| self.send(Request::Edit(Edit::Clear(area)))).unwrap_or_default();
                effects.push(Effect::WriteClipboard(text));
                return effects;
            }
            Response::Exported { format, bytes } => {
                let file_name = get_file_name(self.get_pattern_name(), &self.get_frame_or_default(), format);
                return vec![Effect::Download { file_name, bytes }];
            }
            // An edit that was sent before the request may have made the start small.
            Response::Serialized { .. } if !self.saved_starts.needs_storing() => {}
            Response::Serialized { revision, key, bytes } => {
                return vec![self.store_file(revision, key, Some(bytes))];
            }
            Response::Identified(update) => {
                if let Identification::Open { finding, .. } = &mut self.identification {
                    *finding = update;
                }
            }
            Response::Snapshot { panel, snapshot } => {
                let samples = self.populations.samples().into();
                self.open_panels.insert(panel, OpenPanel { snapshot: Rc::new(snapshot), samples });
            }
            Response::Settled(generation) => {
                self.auto_stop.record_result(generation);
                if generation.is_none() && self.playback.is_playing {
                    self.notice = Some(msg!("life-not-settled"));
                }
            }
            Response::Sampled(samples) => self.populations.replace_earlier(samples),
            Response::Failed(error) => {
                self.playback.is_playing = false;
                self.show_error(error.to_message());
            }
        }
        Vec::new()
    }

    fn handle_frame(&mut self, frame: Frame) {
        if self.frame().is_some_and(|previous| previous.world.border() != frame.world.border()) {
            self.view.fit_next_frame(Fit::Whole);
        }
        self.view.handle_frame(&frame);
        self.populations.record(Sample { generation: frame.generation, population: frame.population });
        if !self.playback.is_playing {
            self.link_generation = frame.target.unwrap_or(frame.generation);
        }
        self.is_resuming &= frame.target.is_some();
        self.frame = Some(Rc::new(frame));
    }

    fn handle_run_end(&mut self) -> Vec<Effect> {
        self.playback.is_waiting = false;
        let Some(frame) = self.frame.clone().filter(|frame| frame.revision == self.saved_starts.revision())
        else {
            return Vec::new();
        };
        if self.auto_stop.get_stop_generation() == Some(frame.generation) {
            self.playback.is_playing = false;
            self.link_generation = frame.generation;
            self.notice = Some(msg!("life-settled", generation = frame.generation));
        }
        let is_extinct = frame.population == 0 && !frame.world.rule().has_b0();
        if is_extinct || frame.generation >= MAX_GENERATION {
            self.playback.is_playing = false;
            self.link_generation = frame.generation;
        }
        if !std::mem::take(&mut self.is_jumping) {
            return Vec::new();
        }
        self.view.reveal(&frame);
        self.send(Request::SamplePopulations)
    }

    fn handle_start_change(&mut self, change: StartChange) -> Vec<Effect> {
        let inline_link =
            change.link_start.as_ref().and_then(|start| address::create_inline_link(start, &self.metadata));
        let load = match change.cause {
            ChangeCause::Load { id, .. } => self.lifecycle.load().filter(|load| load.id == id).cloned(),
            _ => None,
        };
        let is_chosen_file = load.as_ref().is_some_and(|load| load.file == Some(FileSource::Chosen));
        let is_load_complete = load.is_some();
        self.saved_starts.record_change(&change, inline_link.or(load.and_then(|load| load.start_link)));
        self.link_start = change.link_start.map(Rc::new);
        self.link_generation = change.generation;
        self.identification = Identification::Closed;
        self.auto_stop.reset();
        self.open_panels.clear();
        self.highlight = None;
        self.populations = PopulationHistory::default();
        self.is_jumping = false;

        let is_starting = matches!(self.lifecycle, Lifecycle::Starting { .. });
        if is_load_complete && is_starting {
            self.initial_link.revision = Some(change.revision);
        } else if is_load_complete {
            self.lifecycle = Lifecycle::Ready;
        }
        match &change.cause {
            ChangeCause::Edit { is_cropped: true, .. } => self.show_error(msg!("life-cropped")),
            &ChangeCause::Edit { generation, .. } if generation > 0 => {
                self.notice = Some(msg!("life-new-start", generation = generation.to_string()));
            }
            ChangeCause::Edit { .. } | ChangeCause::History => {}
            ChangeCause::Load { .. } | ChangeCause::OpenHeld => {
                self.editor.reset();
                self.view.fit_next_frame(Fit::ForDrawing);
                if self.metadata.has_dropped_marks {
                    self.notice = Some(msg!("life-marks-dropped"));
                }
                self.is_jumping = change.generation > 0;
            }
        }

        if !self.saved_starts.needs_storing() {
            return Vec::new();
        }
        if let ChangeCause::Load { file_key: Some(key), .. } = change.cause
            && is_chosen_file
        {
            return vec![self.store_file(change.revision, key, None)];
        }
        vec![self.start_store_timer()]
    }
}
