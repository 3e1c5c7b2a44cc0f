//! Puzzles in links.

use crate::support::*;
use lueur::{
    classroom::link::{Link, Route, read_puzzle, write_puzzle},
    lights::{BoardError, Puzzle, Rule, SeededRng},
    text::{Language, Parameters, ToMessage, Translator},
};
use proptest::prelude::*;

fn parse_query(query: &str) -> Result<Puzzle, BoardError> {
    read_puzzle(&Parameters::parse(&format!("?{query}")), &mut SeededRng::new(0))
}

#[test]
fn link_format_is_stable() {
    let link = "#/chase?board=1_2.010&goal=0_0.011&states=3&rule=110.010.001&wrap=1";
    assert_eq!(
        write_puzzle(
            Route::Chase,
            &read_puzzle(&Link::parse(link).parameters, &mut SeededRng::new(0)).unwrap()
        )
        .to_string(),
        link
    );
    assert_eq!(parse_query("BOARD=10%2E01&amp;rule=KING"), parse_query("board=10.01&rule=king"));
    assert_eq!(parse_query("states=3").unwrap().board.len(), 25);
    assert_eq!(parse_query("rule=merlin").unwrap().board.len(), 9);
}

#[test]
fn named_rules_equal_their_masks() {
    let masks = ["010.111.010", "101.010.101", "111.111.111", "01010.10001.00100.10001.01010", "011.111.110"];
    for ((_, name), mask) in Rule::NAMED.iter().zip(masks) {
        assert_eq!(
            parse_puzzle(&format!("0&rule={name}")).variant.rule().offsets(),
            parse_puzzle(&format!("0&rule={mask}")).variant.rule().offsets()
        );
    }
}

#[test]
fn invalid_link_reports_its_cause() {
    let english = Translator::new(Language::English);
    assert!(
        parse_query(&format!("board={}&rule={}", format_board(50, 50, 0), format_board(15, 15, 1))).is_ok()
    );
    for (query, expected_text) in [
        ("board=101.01", "Row 2 has 2 cells"),
        ("board=1x1", "Row 1: “x”"),
        ("board=", "no row"),
        ("board=__.__", "only holes"),
        ("board=00.02", "Row 2 has a 2"),
        ("board=1&states=8", "“8”"),
        ("board=1&rule=queen", "“queen”"),
        ("board=1&rule=11.11", "odd"),
        ("board=1&rule=000.000.000", "changes nothing"),
        ("board=1&rule=101", "changes nothing"),
        ("board=11.11&rule=merlin", "3×3"),
        ("board=11.11&goal=1", "same size"),
        ("board=1&wrap=maybe", "“maybe”"),
        (&format!("board={}", format_board(51, 2, 0)), "51×2"),
        (&format!("board=1&rule={}", format_board(17, 1, 1)), "15"),
    ] {
        let message = english.format(&parse_query(query).unwrap_err().to_message());
        assert!(message.contains(expected_text), "{query}: {message}");
    }
}

proptest! {
    #![proptest_config(build_seeded_config(2000))]

    #[test]
    fn puzzle_round_trips_through_link(puzzle in any_puzzle(8)) {
        let link = Link::parse(&write_puzzle(Route::Play, &puzzle).to_string());
        prop_assert_eq!(read_puzzle(&link.parameters, &mut SeededRng::new(0)), Ok(puzzle));
    }

    #[test]
    fn any_query_parses_or_has_a_translated_error(query in "((board|goal|rule|states|wrap)=([0-3._%]{0,9}|hex|merlin|\\PC{0,3})&){0,4}") {
        thread_local!(static FRENCH: Translator = Translator::new(Language::French));
        let link = Link::parse(&format!("#/play?{query}"));
        prop_assert_eq!(&Link::parse(&link.to_string()), &link);
        if let Err(error) = parse_query(&query) {
            prop_assert!(!FRENCH.with(|french| french.format(&error.to_message())).contains('⟦'));
        }
    }
}

#[test]
fn the_documentation_has_every_key_that_is_read_from_a_link() {
    let code = crate::translations::read_sources(std::path::Path::new("src"));
    let documentation = std::fs::read_to_string("docs/links.md").unwrap();
    let calls = ["link.get(\"", "link.is_on(\"", "(link, \""];
    let keys =
        calls.iter().flat_map(|call| code.split(call).skip(1)).filter_map(|rest| rest.split('"').next());
    let is_documented =
        |key: &str| ["`", "="].iter().any(|end| documentation.contains(&format!("`{key}{end}")));
    let (documented, missing): (Vec<&str>, Vec<&str>) = keys.partition(|key| is_documented(key));
    assert!(documented.contains(&"rle"));
    assert!(missing.is_empty(), "not in docs/links.md: {missing:?}");
}
