//! The pages of the app, as `static/site.json` declares them.

use crate::text::Message;

include!(concat!(env!("OUT_DIR"), "/routes.rs"));

struct RouteDefinition {
    /// The first segment of the page's links.
    path: &'static str,
    /// The entry of the top bar that is current on the page. A page that is its own tab has an entry.
    tab: Option<Route>,
    /// The section of the top bar that holds the page's entry, if it has one.
    section: Option<Section>,
    subject: Option<Subject>,
}

/// A group of entries in the top bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Section {
    /// Lights Out.
    Lights,
    /// The Game of Life.
    Life,
    /// The teacher's corner.
    Classroom,
}

impl Section {
    /// The title of the section.
    pub fn title(self) -> Message {
        Message::new(&format!("section-{}", <&str>::from(self)))
    }
}

/// What several pages work on, and carry to each other through the top bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A Lights Out puzzle.
    Lights,
    /// A pattern of the Game of Life.
    Life,
}

impl Subject {
    /// The name of the subject in storage keys.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lights => "lights",
            Self::Life => "life",
        }
    }

    /// The link keys that describe the subject.
    pub fn link_keys(self) -> &'static [&'static str] {
        match self {
            Self::Lights => &["board", "goal", "states", "rule", "wrap", "graph", "self", "xy", "mode"],
            Self::Life => &[
                "rle",
                "rule",
                "background",
                "x",
                "y",
                "kept",
                "edits",
                "pending",
                "name",
                "author",
                "comments",
                "size",
            ],
        }
    }
}

impl Route {
    /// The route of the first segment of a path. The empty segment is the default route.
    pub fn from_path(segment: &str) -> Option<Self> {
        if segment.is_empty() {
            return Some(Self::default());
        }
        Self::ALL.into_iter().find(|route| route.path() == segment)
    }

    /// The first segment of the page's links, such as `play`.
    pub fn path(self) -> &'static str {
        self.definition().path
    }

    /// The entry of the top bar that is current on this page.
    pub fn tab(self) -> Option<Self> {
        self.definition().tab
    }

    /// The section of the page's tab.
    pub fn section(self) -> Option<Section> {
        self.tab()?.definition().section
    }

    /// What the page works on, if other pages can work on it too.
    pub fn subject(self) -> Option<Subject> {
        self.definition().subject
    }

    /// The title of the page.
    pub fn title(self) -> Message {
        Message::new(&format!("page-{}", self.path()))
    }
}
