//! Strips of generations, and their LaTeX documents.

use crate::support::*;
use lueur::classroom::export::strip::{Strip, write_latex};
use lueur::life::Rect;
use lueur::text::{Language, Translator};
use lueur::worker::life::slides::{ComputeStrip, InitialPattern, MAX_STRIP_GENERATIONS, SlideError};
use std::{fs, path::Path, process::Command, rc::Rc};

fn compute_strip(pattern: Rc<InitialPattern>, generation_count: u32) -> Strip {
    run_job(ComputeStrip { pattern, generation_count }).unwrap()
}

fn write_french_latex(strip: &Strip) -> String {
    write_latex(&Translator::new(Language::French), strip)
}

#[test]
fn the_strip_of_a_ship_marks_its_translation() {
    let strip = compute_strip(load_library_pattern("glider"), 5);
    assert_eq!(strip.window, Rect::at((-1, -1), 6, 7));
    assert_eq!(strip.terms.len(), 6);
    let translated: Vec<_> =
        strip.terms[0].cells.iter().map(|&((x, y), state)| ((x + 1, y + 1), state)).collect();
    assert_eq!(strip.terms[4].cells, translated);
    assert_eq!(strip.get_arrow(strip.get_recurrence_at(4).unwrap()), [[2.5, 1.5], [3.5, 2.5]]);

    let document = write_french_latex(&strip);
    assert!(document.contains("$A_{4} = T(A_{0})$") && document.contains("$A_{5}$"));
    assert!(document.contains("translation de 1 colonne vers la droite et 1 ligne vers le bas"));
    // The bottom row of the glider, in coordinates that grow upwards.
    assert!(document.contains(r"\liferun{1.50,3.50}{3}"));
}

#[test]
fn a_translation_along_one_axis_names_only_that_axis() {
    let strip = compute_strip(parse_pattern("B3/S23", "bo2bo$o$o3bo$4o!"), 4);
    let sentence = Translator::new(Language::English).format(&strip.describe_translation().unwrap());
    assert_eq!(sentence, "T: translation by 2 columns to the left. The dots mark generation 0.");
}

#[test]
fn the_strip_of_an_oscillator_counts_from_the_displayed_generation() {
    let pattern = Rc::new(InitialPattern { generation: 11, ..(*load_library_pattern("blinker")).clone() });
    let document = write_french_latex(&compute_strip(pattern, 4));
    assert!(document.contains("$A_{13} = A_{11}$") && document.contains("$A_{15}$"));
    assert!(!document.contains("translation") && !document.contains("qbezier"));
}

#[test]
fn a_strip_shows_a_live_background() {
    let strip = compute_strip(parse_pattern("B0/S", "!"), 2);
    let populations: Vec<usize> = strip.terms.iter().map(|term| term.cells.len()).collect();
    assert_eq!(populations, [0, 9, 0]);
    assert_eq!(strip.recurrence.unwrap().period, 2);
}

#[test]
fn a_wide_pattern_is_refused() {
    let result = run_job(ComputeStrip { pattern: parse_pattern("B3/S23", "49o!"), generation_count: 1 });
    assert_eq!(result, Err(SlideError::StripTooLarge { width: 49, height: 1, max_side: 48 }));
}

#[test]
#[ignore = "needs pdflatex"]
fn every_kind_of_strip_compiles() {
    let stripes = vec!["ob".repeat(24); 48].join("$");
    let strips = [
        ("glider", compute_strip(load_library_pattern("glider"), 4)),
        ("gun", compute_strip(load_library_pattern("gosper-gun"), MAX_STRIP_GENERATIONS)),
        ("states", compute_strip(parse_pattern("/2/3", "BA$BA!"), 1)),
        ("hexagons", compute_strip(parse_pattern("B2/S34H", "2o$obo$b2o!"), 3)),
        ("stripes", compute_strip(parse_pattern("B/S2H:T48,48", &stripes), MAX_STRIP_GENERATIONS)),
    ];
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR"));
    for (name, strip) in strips {
        let file_name = format!("strip-{name}.tex");
        fs::write(directory.join(&file_name), write_french_latex(&strip)).unwrap();
        let arguments = ["-interaction=nonstopmode", "-halt-on-error", &file_name];
        let output = Command::new("pdflatex").args(arguments).current_dir(directory).output().unwrap();
        let log = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && !log.contains("Overfull"), "{log}");
    }
}
