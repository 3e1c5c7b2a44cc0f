//! No input panics, and whatever is accepted is something that can be written and read again.

use crate::files::GLIDERS;
use crate::support::{Cells, build_seeded_config, reference_step};
use lueur::classroom::{Link, life_link};
use lueur::life::formats::{self, Format};
use lueur::life::tree::Store;
use lueur::life::{GenerationError, MAX_GENERATION, World, read_generation};
use lueur::text::ToMessage;
use proptest::prelude::*;
use proptest::sample::{Index, select};

const FRAGMENTS: [&str; 30] = [
    "\n",
    "\r",
    " ",
    "!",
    "$",
    "#",
    "é",
    "\u{A0}",
    "-",
    "0",
    "7",
    "64",
    "255",
    "o",
    "*",
    ".",
    "=",
    ",",
    "\n#P ",
    "\n#R ",
    "\n#CXRLE Pos=",
    "rule=",
    ":T",
    ":P3,3",
    "B0",
    "\n62 1 1 1 1",
    "1152921504606846976",
    "-1152921504606846976",
    "9223372036854775807",
    "-9223372036854775808",
];

const MULTI_STATE_FILES: [&[u8]; 5] = [
    b"#CXRLE Pos=-1,0 Gen=1\nx = 4, y = 2, rule = 345/2/256:K9*+1,8\n2.pAyO$AB!",
    b"x = 3, y = 1, rule = LifeSuper:T0,4\nApAF!",
    b"[M2]\n#R /2/3H:S20\n1 0 1 2 0\n2 1 0 0 1\n3 0 2 0 0\n4 3 0 0 3\n",
    b"#MCell 4.20\n#GAME Generations\n#RULE 2/2/40\n#BOARD 30x20\n#WRAP 1\n#L 2A$\n#L BaC\n",
    b"xq1_3_03/B2/S/C3",
];

const LINK_VALUES: [&str; 19] = [
    "B2/S34H:K6*+1,5",
    "B13/S024V:T0,7",
    "B3/S23:S5",
    "B2-a/S12",
    "/2/3",
    "",
    "0",
    "-3",
    "24",
    "25",
    "6x8",
    "é",
    "B0/S",
    "B0/S8:T1,1",
    "23/36:P24,3",
    "B3/S23:T25,25",
    "1152921504606846976",
    "-1152921504606846976",
    "9223372036854775808",
];

proptest! {
    #![proptest_config(build_seeded_config(6000))]

    #[test]
    fn a_damaged_file_is_refused_or_round_trips(
        file in select(GLIDERS.iter().map(|(_, file)| *file).chain(MULTI_STATE_FILES).collect::<Vec<&[u8]>>()),
        damage in prop::collection::vec((any::<Index>(), 0..3usize, select(&FRAGMENTS[..])), 1..5),
    ) {
        let mut file = file.to_vec();
        for (index, removed_count, fragment) in damage {
            let start = index.index(file.len());
            file.splice(start..file.len().min(start + removed_count), fragment.bytes());
        }
        let mut store = Store::with_cap(8 << 20);
        match formats::read(&mut store, &file) {
            Ok(document) => {
                let saved = formats::write(&mut store, &document, Format::Macrocell).unwrap();
                let reopened = formats::read(&mut store, &saved).unwrap();
                prop_assert_eq!((reopened.tree, reopened.world), (document.tree, document.world));
            }
            Err(error) => prop_assert!(["life-", "matrix-", "apgcode-"].iter().any(|prefix| error.to_message().id.starts_with(prefix))),
        }
    }

    #[test]
    fn a_rule_is_refused_or_round_trips(text in "[BbSs]?[0-9]{0,3}[/_]?[BSé]?[0-9a-]{0,3}(:[TPKté ]?[0-9]{0,11}[,*+]?[0-9]{0,3})?|\\PC{0,8}") {
        match text.parse::<World>() {
            Ok(world) => prop_assert_eq!(world.to_string().parse(), Ok(world)),
            Err(error) => prop_assert!(error.to_message().id.starts_with("life-")),
        }
    }

    #[test]
    fn a_rule_of_any_family_is_refused_or_round_trips(
        text in "([BbGgW]?([0-9]-?[aceikz]{0,2}){0,3}[/_]?S?([0-9]-?[aceik]{0,2}){0,2}(/C?[0-9]{0,4})?[HV]?|MAP[A-Za-z0-9+/é]{5,7}={0,2}(/[0-9]{1,3})?)(:[TPKCS][0-9]{1,5}\\*?([+-][0-9]{1,11})?(,[0-9]{1,2}\\*?([+-][0-9])?)?)?",
    ) {
        match text.parse::<World>() {
            Ok(world) => prop_assert_eq!(world.to_string().parse(), Ok(world)),
            Err(error) => prop_assert!(error.to_message().id.starts_with("life-")),
        }
    }

    #[test]
    fn a_link_is_refused_or_gives_a_matrix_that_steps_and_round_trips(
        body in "([0-9]{0,2}[bo$]){0,6}(1152921504606846976[b$]o)?[!é?]?",
        pairs in prop::collection::vec((select(&["rule", "x", "y", "size", "gen"][..]), select(&LINK_VALUES[..])), 0..4),
    ) {
        let link = pairs.iter().fold(Link::new("matrices").with("rle", &body), |link, (key, value)| link.with(key, value));
        match life_link::matrix(&link) {
            Ok(matrix) => {
                let matrix = matrix.unwrap();
                let cells: Cells = matrix.cells().iter().copied().collect();
                let next_cells: Cells = matrix.next().cells().iter().copied().collect();
                prop_assert_eq!(next_cells, reference_step(matrix.world(), &cells));
                prop_assert_eq!(life_link::matrix(&life_link::of_matrix(&matrix)), Ok(Some(matrix)));
            }
            Err(error) => prop_assert!(error.to_message().id.contains("-link-")),
        }
    }

    #[test]
    fn any_generation_text_is_refused_or_in_range(text in "[0-9]{0,21}[ .,]?[0-9]{0,4}[e^*é+-]{0,2}[0-9]{0,21}") {
        prop_assert!(read_generation(&text).ok().is_none_or(|generation| generation <= MAX_GENERATION));
    }

    #[test]
    fn each_spelling_of_a_generation_has_its_value(mantissa in 0..5000u128, exponent in 0..20u32, base in 0..12u128) {
        let check_range = |value: u128| {
            u64::try_from(value).ok().filter(|&value| value <= MAX_GENERATION).ok_or(GenerationError::TooLarge)
        };
        let value = mantissa * 10u128.pow(exponent);
        let digits = value.to_string();
        let groups: Vec<&str> = digits.as_bytes().rchunks(3).rev().map(|group| str::from_utf8(group).unwrap()).collect();
        let decimal = format!("{},{}e{}", mantissa / 10, mantissa % 10, exponent + 1);
        for text in [groups.concat(), groups.join(" "), groups.join(","), format!("{mantissa}e{exponent}"), decimal] {
            prop_assert_eq!(read_generation(&text), check_range(value), "{}", text);
        }
        prop_assert_eq!(read_generation(&format!("{base}^{exponent}")), check_range(base.pow(exponent)));
    }
}
