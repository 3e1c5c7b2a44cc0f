//! The rules of the picker, each with a sentence and a pattern or a soup that shows what the rule does.

use crate::classroom::life_link::Start;
use crate::life::{Rect, Rule, World};
use crate::text::Message;
use crate::worker::life::{Edit, LoggedEdit};
use std::sync::LazyLock;

const TABLE: &str = include_str!("../../../static/library/rules.tsv");
/// The side of a soup on the plane. On a finite board, it fills the board.
const SOUP_SIDE: i64 = 16;
const SOUP_SEED: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RuleExample {
    id: &'static str,
    pub name: &'static str,
    pub world: World,
    /// The body of an RLE, or the density of a soup, such as `50%`.
    cells: &'static str,
}

impl RuleExample {
    pub fn list() -> &'static [Self] {
        static EXAMPLES: LazyLock<Vec<RuleExample>> = LazyLock::new(|| {
            TABLE.lines().skip(1).map(|row| parse_row(row).expect("the table is tested")).collect()
        });
        &EXAMPLES
    }

    pub fn find(rule: Rule) -> Option<Self> {
        Self::list().iter().copied().find(|example| example.world.rule() == rule)
    }

    pub fn get_description(self) -> Message {
        Message::new(&format!("life-example-{}", self.id))
    }

    /// The start to open, and the edits to apply to it.
    pub(super) fn get_source(self) -> (Start, Vec<LoggedEdit>) {
        let empty_start = Start { world: self.world, ..Start::default() };
        let Some(percent) = self.cells.strip_suffix('%').and_then(|digits| digits.parse().ok()) else {
            return (Start { rle: self.cells.to_owned(), ..empty_start }, Vec::new());
        };
        let area = self.world.border().area().unwrap_or(Rect::at((0, 0), SOUP_SIDE, SOUP_SIDE));
        let fill = Edit::Fill { area, percent, seed: SOUP_SEED };
        (empty_start, vec![LoggedEdit { generation: 0, edit: fill }])
    }
}

fn parse_row(row: &'static str) -> Option<RuleExample> {
    let mut fields = row.split('\t');
    Some(RuleExample {
        id: fields.next()?,
        name: fields.next()?,
        world: fields.next()?.parse().ok()?,
        cells: fields.next()?,
    })
}
