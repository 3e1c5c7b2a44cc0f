//! The results of a batch as translated tables.

use crate::{
    classroom::export::table::{Entry, Table, localize_decimal},
    life::analysis::{SoupReport, SoupRow},
    text::Translator,
};

/// One row for each kind of object, and one for the kinds that the report omits.
pub fn build_object_table(text: &Translator, report: &SoupReport) -> Table {
    let format_frequency = |count: u64| {
        let frequency = count as f64 / report.object_count as f64;
        Entry::Text(localize_decimal(text.language(), &format!("{frequency:.9}")))
    };
    let export_row = |SoupRow { kind, count, .. }: &SoupRow| {
        vec![
            Entry::Text(kind.apgcode.clone()),
            kind.name.as_ref().map_or(Entry::Empty, |name| Entry::Text(name.french.clone())),
            kind.name.as_ref().map_or(Entry::Empty, |name| Entry::Text(name.english.clone())),
            kind.identity.period().map_or(Entry::Empty, Entry::Integer),
            Entry::Integer(*count),
            format_frequency(*count),
        ]
    };
    let mut rows: Vec<Vec<Entry>> = report.rows.iter().map(export_row).collect();
    let omitted_count = report.object_count - report.rows.iter().map(|row| row.count).sum::<u64>();
    if omitted_count > 0 {
        let label = Entry::Text(text.get("soups-other-objects"));
        let count = Entry::Integer(omitted_count);
        rows.push(vec![
            label,
            Entry::Empty,
            Entry::Empty,
            Entry::Empty,
            count,
            format_frequency(omitted_count),
        ]);
    }
    let header_ids = [
        "soups-column-french",
        "soups-column-english",
        "soups-column-period",
        "soups-object-count",
        "soups-frequency",
    ];
    let headers = ["apgcode".to_owned()].into_iter().chain(header_ids.map(|id| text.get(id))).collect();
    Table { title: text.get("soups-title"), headers, rows }
}

/// One row for each bin of the histogram.
pub fn build_lifetime_table(text: &Translator, report: &SoupReport) -> Table {
    let bins = report.lifetimes.iter().flat_map(|lifetimes| &lifetimes.bins);
    let rows = bins.map(|bin| [bin.min, bin.max, bin.count].map(Entry::Integer).to_vec()).collect();
    let headers = ["soups-column-min", "soups-column-max", "soups-count"].map(|id| text.get(id)).to_vec();
    Table { title: text.get("soups-lifetimes"), headers, rows }
}
