//! Parsing of rules, borders and generation numbers.

use lueur::life::tree::Overflow;
use lueur::life::{GenerationError, MAX_GENERATION, World, WorldError, read_generation};

#[test]
fn rules_are_read_in_every_spelling() {
    let spellings = [
        (
            "B3/S23",
            &[
                "b3/s23",
                "23/3",
                "s23/b3",
                "B3S23",
                "B3_S23",
                " B3 / S32 ",
                "Life",
                "LifeHistory",
                "Conway's Life",
                "B3/S23:T0,0",
            ][..],
        ),
        ("B2/S", &["B2", "/2", "seeds", "S/B2"]),
        ("B36/S23:T20,10", &["HighLife:t20,10"]),
        ("B0/S8:P8192,8192", &["B0/S8:P8192"]),
    ];
    for (canonical, others) in spellings {
        for text in others {
            assert_eq!(text.parse::<World>().unwrap().to_string(), canonical, "{text}");
        }
    }
}

#[test]
fn generations_are_read_up_to_the_last() {
    for text in ["1\u{202F}048\u{A0}576", "2^20", "2**20", "1.048.576", "1,048576e6", " 1048576 "] {
        assert_eq!(read_generation(text), Ok(1 << 20), "{text}");
    }
    assert_eq!(read_generation("2^60"), Ok(MAX_GENERATION));
    for text in ["1152921504606846977", "2^61", "1e999", "99999999999999999999999"] {
        assert_eq!(read_generation(text), Err(GenerationError::TooLarge), "{text}");
    }
    for text in ["", "-1", "1,5", "1.25e1", "2^", "dix", "1e-3"] {
        assert_eq!(read_generation(text), Err(GenerationError::Unreadable), "{text}");
    }
}

#[test]
fn errors_implement_the_standard_trait_and_name_their_values() {
    let cases: [(Box<dyn std::error::Error>, &str); 5] = [
        (
            "WireWorld".parse::<World>().unwrap_err().into(),
            "rule \"WireWorld\" is not a known name, and rule tables are not supported",
        ),
        (
            "/02/3".parse::<World>().unwrap_err().into(),
            "rule \"/02/3\" has B0, which is not supported in its family",
        ),
        (WorldError::InvalidSize.into(), "the width and the height must be from 1 to 8192"),
        (GenerationError::TooLarge.into(), "the generation exceeds 1152921504606846976"),
        (Overflow::Memory.into(), "the pattern exceeds the memory cap of the store"),
    ];
    for (error, expected) in cases {
        assert_eq!(error.to_string(), expected);
    }
}
