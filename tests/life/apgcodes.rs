//! apgcodes: reading them, and the names that they have.

use crate::analysis::analyse_cells;
use crate::support::build_seeded_config;
use lueur::life::analysis::apgcode::{ApgcodeError, decode, is_apgcode};
use lueur::life::analysis::{Analyzer, ObjectKind};
use lueur::life::library;
use lueur::life::tree::Store;
use lueur::text::{Language, Translator};
use proptest::prelude::*;

fn identify_code(text: &str) -> ObjectKind {
    let object = decode(text).unwrap();
    let mut store = Store::default();
    let tree = store.build_state_tree(&object.cells).unwrap();
    let mut rows = Analyzer::new(object.world, tree).finish(&mut store).census.expect(text).rows;
    assert_eq!((rows.len(), rows[0].count), (1, 1), "{text}");
    rows.remove(0).kind
}

#[test]
fn every_named_code_is_canonical() {
    for line in include_str!("../../src/life/analysis/names.tsv").lines().skip(1) {
        let kind = identify_code(line.split('\t').next().unwrap());
        let name = kind.name.unwrap_or_else(|| panic!("the code of {line} is {}", kind.apgcode));
        assert_eq!([kind.apgcode, name.french, name.english].join("\t"), line);
    }
}

#[test]
fn the_objects_of_the_library_have_their_names() {
    let families = ["still-life", "oscillator", "spaceship"];
    for pattern in library::all().filter(|pattern| families.contains(&pattern.family)) {
        let kind = analyse_cells("B3/S23", &pattern.cells()).census.unwrap().rows.remove(0).kind;
        let expected = [Language::French, Language::English]
            .map(|language| Translator::new(language).format(&pattern.name()));
        let actual = kind.name.map(|name| [name.french, name.english]);
        assert_eq!(actual, Some(expected), "{}", kind.apgcode);
    }
}

#[test]
fn a_code_is_read_as_people_paste_it() {
    let expected = decode("xq4_153").unwrap();
    assert_eq!(
        expected.cells.iter().map(|&(cell, _)| cell).collect::<Vec<_>>(),
        [(0, 0), (1, 0), (2, 0), (2, 1), (1, 2)]
    );
    for text in [
        " xq4_153\r\n",
        "Xq4_153",
        "XQ4_153",
        "xq4_1\n53",
        "xq4_153/b3s23",
        "https://example.org/object/xq4_153/b3s23/",
    ] {
        assert!(is_apgcode(text), "{text:?}");
        assert_eq!(decode(text).as_ref(), Ok(&expected), "{text:?}");
    }
    for text in ["x = 3, y = 3", "x=3", "xxo\noox", "bo$2bo$3o!", ""] {
        assert!(!is_apgcode(text), "{text:?}");
    }
}

#[test]
fn runs_of_empty_columns_are_expanded() {
    let columns: Vec<i64> =
        decode("xp2_101w1x1y01yzy11").unwrap().cells.iter().map(|&((x, _), _)| x).collect();
    assert_eq!(columns, [0, 2, 5, 9, 14, 59]);
}

#[test]
fn a_generations_code_has_one_layer_for_each_bit() {
    for text in ["xq1_3_03/B2/S/C3", "xq1_3_03/g3b2s"] {
        assert_eq!(decode(text).unwrap().cells, [((0, 0), 1), ((1, 0), 2), ((0, 1), 1), ((1, 1), 2)]);
        assert_eq!(identify_code(text).apgcode, "xq1_03_3");
    }
    assert_eq!(identify_code("xq1_3_033_03/g4b2s345").cells.len(), 6);
}

#[test]
fn the_orientations_of_a_hexagonal_object_share_one_code() {
    let get_code =
        |cell| analyse_cells("B2/S34H", &[(0, 0), cell]).census.unwrap().rows.remove(0).kind.apgcode;
    assert_eq!([(1, 0), (0, 1), (1, 1), (1, -1), (2, 1)].map(get_code), ["xp2_3"; 5]);
}

#[test]
fn an_invalid_code_is_refused_with_its_cause() {
    for (text, expected) in [
        ("yl144_1_16_afb5f3db909e60548f086e22ee3353ac", ApgcodeError::Prefix),
        ("ov_p46", ApgcodeError::Prefix),
        ("xs4", ApgcodeError::Truncated),
        ("xp2_7y", ApgcodeError::Truncated),
        ("xp2_7é", ApgcodeError::Character('é')),
        ("xs6_69", ApgcodeError::Population { expected: 6, actual: 4 }),
        ("xq1_3_03", ApgcodeError::State),
    ] {
        assert!(is_apgcode(text), "{text}");
        assert_eq!(decode(text), Err(expected), "{text}");
    }
    assert!(matches!(decode("xp2_7/nothing"), Err(ApgcodeError::World(_))));
}

proptest! {
    #![proptest_config(build_seeded_config(500))]

    #[test]
    fn any_text_is_refused_or_has_at_most_five_cells_a_character(text in "x[spq][0-9]{0,3}_[0-9a-z_é/ ]{0,40}") {
        prop_assert!(decode(&text).ok().is_none_or(|object| object.cells.len() <= 5 * text.len()));
    }
}

#[test]
fn the_file_reader_detects_a_code() {
    let mut store = lueur::life::tree::Store::default();
    let ship = lueur::life::formats::read_text(&mut store, "\u{feff}xq1_3_03/B2/S/C3\r\n").unwrap();
    assert_eq!((store.population(&ship.tree), ship.world.rule().state_count()), (4, 3));
}
