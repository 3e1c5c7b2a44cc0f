//! Stops the playback at the generation where the pattern settles, as « Identifier » would report it.

use crate::worker::life::Request;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Search {
    #[default]
    Idle,
    Running,
    Found {
        generation: u64,
    },
    Inconclusive,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct AutoStop {
    pub is_enabled: bool,
    search: Search,
    /// The generation from which the board is playing with the option on.
    origin: Option<u64>,
}

impl AutoStop {
    /// Forgets what it knows of the previous start.
    pub(super) fn reset(&mut self) {
        *self = Self { is_enabled: self.is_enabled, ..Self::default() };
    }

    /// The request that starts or cancels the search, which runs only while the board is playing.
    pub(super) fn synchronise(&mut self, is_playing: bool, generation: u64) -> Option<Request> {
        let is_active = is_playing && self.is_enabled;
        self.origin = is_active.then(|| self.origin.unwrap_or(generation));
        match self.search {
            Search::Idle if is_active => {
                self.search = Search::Running;
                Some(Request::FindSettling)
            }
            Search::Running if !is_active => {
                self.search = Search::Idle;
                Some(Request::CancelSettling)
            }
            _ => None,
        }
    }

    pub(super) fn record_result(&mut self, generation: Option<u64>) {
        self.search = generation.map_or(Search::Inconclusive, |generation| Search::Found { generation });
    }

    /// Where the playback must stop. One that begins there or later goes on.
    pub(super) fn get_stop_generation(&self) -> Option<u64> {
        let Search::Found { generation } = self.search else { return None };
        (self.origin? < generation).then_some(generation)
    }
}
