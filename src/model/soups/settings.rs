//! The settings of a batch: their ranges, and their link keys.

use crate::{
    classroom::{
        life_link::{Start, at_generation},
        link::{Link, Route},
    },
    life::{Border, World, analysis::SoupSettings},
    msg,
    text::{Message, ToMessage},
};

/// A setting that is a whole number from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberSetting {
    Side,
    Density,
    Count,
}

impl NumberSetting {
    const ALL: [Self; 3] = [Self::Side, Self::Density, Self::Count];

    pub fn get_label(self) -> Message {
        match self {
            Self::Side => msg!("soups-side"),
            Self::Density => msg!("soups-density"),
            Self::Count => msg!("soups-count"),
        }
    }

    pub fn get_max(self) -> u32 {
        match self {
            // A larger soup would not fit in a link to the board.
            Self::Side => 64,
            Self::Density => 100,
            Self::Count => 1_000_000,
        }
    }

    pub fn get_value(self, mut settings: SoupSettings) -> u32 {
        *self.get_field(&mut settings)
    }

    /// `settings` with this one set to the number in `text`.
    pub(super) fn apply(self, mut settings: SoupSettings, text: &str) -> Result<SoupSettings, Message> {
        let value = text.trim().parse().ok().filter(|value| (1..=self.get_max()).contains(value));
        let create_error = || msg!("soups-out-of-range", setting = self.get_label(), max = self.get_max());
        *self.get_field(&mut settings) = value.ok_or_else(create_error)?;
        Ok(settings)
    }

    fn get_key(self) -> &'static str {
        match self {
            Self::Side => "size",
            Self::Density => "density",
            Self::Count => "count",
        }
    }

    fn get_field(self, settings: &mut SoupSettings) -> &mut u32 {
        match self {
            Self::Side => &mut settings.side,
            Self::Density => &mut settings.density,
            Self::Count => &mut settings.count,
        }
    }
}

pub(super) fn parse_world(text: &str) -> Result<World, Message> {
    let world = World::read(text, Border::Plane).map_err(|error| error.to_message())?;
    if world.border() == Border::Plane { Ok(world) } else { Err(msg!("soups-needs-plane")) }
}

pub(super) fn read_settings(link: &Link) -> Result<SoupSettings, Message> {
    let defaults = SoupSettings::default();
    let mut settings = SoupSettings {
        world: link.get("rule").map_or(Ok(defaults.world), parse_world)?,
        seed: link.seed()?.unwrap_or(defaults.seed),
        ..defaults
    };
    for setting in NumberSetting::ALL {
        if let Some(text) = link.get(setting.get_key()) {
            settings = setting.apply(settings, text)?;
        }
    }
    Ok(settings)
}

/// Every key is written, so that a change of the defaults cannot change the table of a link.
pub(super) fn write_settings(settings: SoupSettings) -> Link {
    let mut link = Link::from(Route::Soups).with("rule", &settings.world.to_string());
    for setting in NumberSetting::ALL {
        link = link.with(setting.get_key(), &setting.get_value(settings).to_string());
    }
    link.with("seed", &settings.seed.to_string())
}

/// The link that opens the soup at `index` on the board, at `generation`.
pub fn get_soup_link(settings: &SoupSettings, index: u32, generation: u64) -> Link {
    let start = Start::of(&settings.generate_soup(index), settings.world);
    at_generation(start.to_link(Route::Life.path()), generation)
}
