//! The stored formats of assignments, their limits, and their marking.

use crate::support::build_seeded_config;
use data_encoding::{BASE32_NOPAD, BASE64URL_NOPAD};
use flate2::{Compression, Crc, bufread::DeflateEncoder};
use lueur::classroom::{activity::*, assignment::*, export::QrPicture};
use proptest::prelude::*;
use std::io::{Cursor, Read};
use strum::VariantArray;

const FILE: &str = r#"
title = "Révisions"

[[step]]
statement = "Éteignez la grille."
hint = "Trois clics."
worked = "Corrigé secret."
figure = "board=10.00"
question = [{ ask = "solution", answer = "ABC" }, { ask = "written", label = { fr = "Preuve", en = "Proof" } }]

[[step]]
figure = "life=000.000.000"
random = "hard"
question = [{ ask = "population", of = "1" }]
"#;
const PINNED_LINK: &str = "1.RYu9DYNADEZ9SEmRpEiRJk10E5zMAOyAoixAiEGWLCz5AgUbMApzsBh_BU_6mk_vXd7T2HFkbSJAAguPafgT1w31XgpfG4tQgNvHlKMvhcsY4PrVwn5ZigFxr-DlzrlR29EpN9UKDu7CFWWIq7zNJe65_C6dAYUHhHE";
const PINNED_CODE: &str =
    "LUEUR1-AEWQBUX73LKYDWHF76LJPLIBBHBYS3GDVB3GKICBFIBAEA2DIJAQ4UDBOIQHG6LNYOUXI4TJMUXACAJZL7JNEVY9";

fn create_activity() -> Activity {
    read_activity_file(FILE.as_bytes()).unwrap()
}

fn create_submission() -> Submission {
    Submission {
        assignment_id: AssignmentId::from_activity(&create_activity()),
        name: "Élève A".to_owned(),
        seed: 42,
        answers: vec![vec!["CBA".to_owned(), "Par symétrie.".to_owned()], vec!["9".to_owned()]],
    }
}

fn create_step(figure: &str, kind: QuestionKind, argument: &str) -> Step {
    let question = Question { argument: argument.to_owned(), ..Question::new(kind) };
    Step { figure: figure.to_owned(), questions: vec![question], ..Step::default() }
}

fn format_filled_board(side: usize, digit: &str) -> String {
    format!("board={}", vec![digit.repeat(side); side].join("."))
}

fn compute_first_answer(step: &Step) -> Result<ComputedAnswer, AnswerError> {
    compute_answer(step, &step.questions[0])
}

fn check_first_answer(step: &Step, answer: &str) -> Result<bool, AnswerError> {
    check_answer(step, &step.questions[0], answer).map(|verdict| verdict.is_correct)
}

/// `content` with a valid compression and checksum.
fn pack_bytes(content: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    DeflateEncoder::new(content, Compression::fast()).read_to_end(&mut packed).unwrap();
    let mut crc = Crc::new();
    crc.update(&packed);
    packed.extend(crc.sum().to_le_bytes());
    packed
}

fn format_link(content: &[u8]) -> String {
    format!("1.{}", BASE64URL_NOPAD.encode(&pack_bytes(content)))
}

fn format_code(content: &[u8]) -> String {
    format!("LUEUR1-{}9", BASE32_NOPAD.encode(&pack_bytes(content)))
}

#[test]
fn version_1_of_the_link_the_id_and_the_code_is_pinned() {
    let activity = create_activity();
    assert_eq!(decode_assignment(PINNED_LINK), Ok(strip_answers(&activity)));
    assert_eq!(AssignmentId::from_activity(&activity).to_string(), "ad2e5bfe5b006ada");
    assert_eq!(Submission::from_code(PINNED_CODE), Ok(create_submission()));
}

#[test]
fn the_order_of_the_question_kinds_is_pinned() {
    let names: Vec<&str> = QuestionKind::VARIANTS.iter().map(<&str>::from).collect();
    let expected = "solution shortest-solution solution-vector quiet-pattern chase-word correction lone-lamps \
        board chased-board last-row unrolled sum-table product-table is-solved is-solvable is-always-solvable \
        solution-count fewest-presses rank solvable-count one-in ending-count neighbours neighbour-counts \
        generation population period shift is-stable is-additive written object-count predecessor has-predecessor";
    assert_eq!(names.join(" "), expected);
}

#[test]
fn the_random_figures_of_a_seed_are_pinned() {
    let mut figures = Vec::new();
    for template in ["board=0000.0000.0000.0000", "life=000.000.000"] {
        for &randomness in Randomness::VARIANTS {
            let step = Step { figure: template.to_owned(), randomness: Some(randomness), ..Step::default() };
            figures.push(instantiate_step(&step, 3, 42).figure);
        }
    }
    assert_eq!(
        figures,
        [
            "board=0000.0010.0110.0001",
            "board=0000.0011.1101.1100",
            "board=1000.1111.0111.1011",
            "board=1110.0010.0000.1001",
            "life=001.000.100",
            "life=001.000.101",
            "life=001.010.101",
            "life=001.010.111"
        ]
    );
}

#[test]
fn the_pupils_link_holds_no_answer_and_has_the_teachers_id() {
    for activity in load_activities().unwrap().into_iter().chain([create_activity()]) {
        let received = decode_assignment(&encode_assignment(&activity).unwrap()).unwrap();
        assert_eq!(AssignmentId::from_activity(&received), AssignmentId::from_activity(&activity));
        for step in &received.steps {
            assert!(step.worked_answer.is_empty());
            assert!(step.questions.iter().all(|question| question.model_answer.is_empty()));
        }
        assert_eq!(read_activity_file(write_activity_file(&activity).as_bytes()), Ok(activity));
    }
}

#[test]
fn five_boards_with_instructions_fit_in_a_qr_code_of_at_most_81_modules() {
    let statements = [
        "Éteins toutes les lampes. Commence par la ligne du haut.",
        "Trouve une solution avec le moins de clics possible.",
        "Cette grille a-t-elle une solution ? Explique ta démarche.",
        "Utilise la chasse aux lumières, puis corrige la dernière ligne.",
        "Défi : résous cette grille sans jamais presser un coin.",
    ];
    let create_board_step = |(index, statement)| {
        let template = create_step(&format_filled_board(5, "0"), QuestionKind::Solution, "");
        let step = instantiate_step(&Step { randomness: Some(Randomness::Hard), ..template }, index, 0);
        Step { statement: LocalizedText::new(statement), ..step }
    };
    let steps = statements.into_iter().enumerate().map(create_board_step).collect();
    let link = create_pupil_link(&encode_assignment(&Activity { steps, ..create_activity() }).unwrap());
    let size = QrPicture::from_text(&format!("https://school.example/lueur/{link}")).unwrap().size;
    assert!(size <= 81, "{size}");
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let utf_16: Vec<u8> = format!("\u{feff}{FILE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows_1252 = encoding_rs::WINDOWS_1252.encode(FILE).0.into_owned();
    let with_mark = format!("\u{feff}{}", FILE.replace('\n', "\r\n")).into_bytes();
    for bytes in [utf_16, windows_1252, with_mark] {
        assert_eq!(read_activity_file(&bytes), Ok(create_activity()));
    }
    let read = |text: &str| read_activity_file(text.as_bytes()).unwrap_err();
    assert_eq!(read("title = \"a\"\n\nstep ="), ActivityFileError::Syntax { line_number: 3 });
    assert_eq!(read(&format!("version = 2\n{FILE}")), ActivityFileError::UnknownVersion);
    assert!(matches!(read("titel = 1"), ActivityFileError::Schema { reason } if reason.contains("titel")));
}

#[test]
fn each_limit_is_accepted_and_one_more_is_refused() {
    let encode_steps = |steps: Vec<Step>| encode_assignment(&Activity { steps, ..Activity::default() });
    let step = create_step("board=1", QuestionKind::Solution, "");
    let with_statement = |length| Step { statement: LocalizedText::new("é".repeat(length)), ..step.clone() };
    assert!(encode_steps(vec![step.clone(); 100]).is_ok());
    assert_eq!(encode_steps(vec![step.clone(); 101]), Err(ActivityError::TooManySteps.into()));
    assert!(decode_assignment(&encode_steps(vec![with_statement(5000); 100]).unwrap()).is_ok());
    assert_eq!(validate_step(&with_statement(5001)), Err(StepError::TextTooLong));
    let validate_figure = |figure: String| validate_step(&Step { figure, ..Step::default() });
    assert_eq!(validate_figure(format_filled_board(25, "1")), Ok(()));
    assert_eq!(validate_figure(format_filled_board(26, "1")), Err(FigureError::BoardTooLarge.into()));
    assert_eq!(validate_figure(format!("life={}", "1".repeat(25))), Err(FigureError::MatrixTooLarge.into()));
    let zeros = vec![0; MAX_ASSIGNMENT_BYTES + 1];
    assert_eq!(decode_assignment(&format_link(&zeros)), Err(AssignmentError::TooLarge));
    assert_eq!(Submission::from_code(&format_code(&zeros)), Err(CodeError::TooLarge));
    assert_eq!(decode_assignment("2.AAAA"), Err(AssignmentError::UnknownVersion));
}

#[test]
fn a_question_that_needs_an_unbounded_computation_is_refused() {
    let r_pentomino = "life=011.110.010";
    let shift = create_step(r_pentomino, QuestionKind::Shift, "");
    assert_eq!(check_first_answer(&shift, "0"), Err(AnswerError::NoCycle));
    assert_eq!(check_first_answer(&create_step("life=11.11", QuestionKind::Shift, ""), "0"), Ok(true));
    for kind in [QuestionKind::Population, QuestionKind::Generation] {
        let step = create_step(r_pentomino, kind, "18446744073709551615");
        assert_eq!(check_first_answer(&step, "1"), Err(AnswerError::InvalidGeneration));
    }
    // The 24×24 torus has nullity 32.
    let torus = format!("{}&wrap=1", format_filled_board(24, "1"));
    for kind in [QuestionKind::FewestPresses, QuestionKind::ShortestSolution] {
        assert_eq!(compute_first_answer(&create_step(&torus, kind, "")), Err(AnswerError::UnprovedOptimum));
    }
    let answer = compute_first_answer(&create_step(&torus, QuestionKind::Solution, ""));
    assert!(matches!(answer, Ok(ComputedAnswer::Solution { is_optimal: false, .. })));
}

#[test]
fn impossible_is_the_correct_answer_only_on_an_unsolvable_board() {
    let unsolvable = create_step("board=10000.00000.00000.00000.00000", QuestionKind::Solution, "");
    assert_eq!(compute_first_answer(&unsolvable), Ok(ComputedAnswer::Impossible));
    assert_eq!(check_first_answer(&unsolvable, "C’est impossible !"), Ok(true));
    let solvable = create_step("board=10.00", QuestionKind::Solution, "");
    assert_eq!(check_first_answer(&solvable, "impossible"), Ok(false));
}

#[test]
fn codes_are_found_in_a_message_and_a_damaged_one_loses_no_other() {
    let code = create_submission().to_code().unwrap();
    let wrapped = format!("> {}\r\n> {}", &code[..30], &code[30..]);
    let text =
        format!("Lueur : {code}.\n{}\n«{}»\n{wrapped}\nLUEUR2-AAAA9", &code[..40], code.to_lowercase());
    let found: Vec<_> =
        find_codes(&text).into_iter().map(|code| (code.line_number, code.submission)).collect();
    let intact = Ok(create_submission());
    let expected = [
        (1, intact.clone()),
        (2, Err(CodeError::Damaged)),
        (3, intact.clone()),
        (4, intact),
        (6, Err(CodeError::UnknownVersion)),
    ];
    assert_eq!(found, expected);
}

#[test]
fn changing_or_deleting_any_character_of_a_code_is_detected() {
    let code = create_submission().to_code().unwrap();
    for index in 0..code.len() {
        for replacement in ["", if &code[index..=index] == "A" { "B" } else { "A" }] {
            let mut damaged = code.clone();
            damaged.replace_range(index..=index, replacement);
            assert!(Submission::from_code(&damaged).is_err(), "{damaged}");
        }
    }
}

#[test]
fn marking_computes_each_answer_again() {
    let activity = create_activity();
    let marks = mark_submission(&activity, &create_submission());
    assert!(marks[0][0].is_correct() && !marks[1][0].is_correct());
    assert_eq!(marks[0][1], Mark::Written);
    assert_eq!(Score::from_marks(&activity, &marks), Score { correct_count: 1, question_count: 2 });
    let empty = Submission { answers: Vec::new(), ..create_submission() };
    assert_eq!(mark_submission(&activity, &empty).concat(), vec![Mark::Blank; 3]);
}

#[test]
fn a_package_escapes_its_title_and_its_link() {
    let package = Package {
        assignment_id: AssignmentId(1),
        title: "</title> & \u{1}".to_owned(),
        start_link: "#/a?b&\"".to_owned(),
        public_site: None,
        page_template: "<html data-scorm-link>".to_owned(),
        files: vec![PackageFile { name: "app.js".to_owned(), bytes: b"code".to_vec() }],
    };
    let mut archive = zip::ZipArchive::new(Cursor::new(package.to_zip())).unwrap();
    let mut read_entry = |name| std::io::read_to_string(archive.by_name(name).unwrap()).unwrap();
    let manifest = read_entry("imsmanifest.xml");
    assert!(
        manifest.contains("<title>&lt;/title&gt; &amp;  </title>") && manifest.contains("href=\"app.js\"")
    );
    assert_eq!(read_entry("index.html"), "<html data-scorm-link=\"#/a?b&amp;&quot;\">");
    assert_eq!(read_entry("app.js"), "code");
}

proptest! {
    #![proptest_config(build_seeded_config(300))]

    #[test]
    fn the_checker_accepts_every_computed_answer(
        figure in "board=[01]{4}(\\.[01]{4}){1,3}(&states=[34])?(&wrap=1)?|graph=1-2.2-3.3-4&board=[01]{4}(&self=0)?|life=[01]{3}(\\.[01]{3}){2}",
        randomness in prop::option::of(prop::sample::select(Randomness::VARIANTS)),
        seed: u32,
    ) {
        let template = Step { figure, randomness, ..Step::default() };
        let step = instantiate_step(&template, 0, seed);
        for kind in list_question_kinds(&template) {
            let argument = match kind.argument_format() {
                Some(ArgumentFormat::Cell) => "(1,2)",
                Some(ArgumentFormat::Generation) => "2",
                Some(ArgumentFormat::Matrix) => "010.000.110",
                None => "",
            };
            let step = create_step(&step.figure, kind, argument);
            let answer = match compute_first_answer(&step) {
                Ok(ComputedAnswer::Value(text) | ComputedAnswer::Solution { text, .. }) => text,
                Ok(ComputedAnswer::Impossible) => "impossible".to_owned(),
                Ok(ComputedAnswer::Written) | Err(AnswerError::NoCycle) => continue,
                // The only answer would be an empty word.
                Err(AnswerError::InapplicableQuestion(_)) if kind.answer_format() == AnswerFormat::Word => continue,
                Err(error) => panic!("{kind:?}: {error}"),
            };
            prop_assert_eq!(check_first_answer(&step, &answer), Ok(true), "{:?}: {}", kind, answer);
        }
    }

    #[test]
    fn any_text_survives_the_file_the_link_and_the_code(text in "(\\PC|[\n\r\t\"'\\\\\0]){0,40}", seed: u32) {
        let mut activity = create_activity();
        activity.steps[0].statement = LocalizedText::new(&text);
        prop_assert_eq!(&read_activity_file(write_activity_file(&activity).as_bytes())?, &activity);
        prop_assert_eq!(decode_assignment(&encode_assignment(&activity)?)?, strip_answers(&activity));
        let submission = Submission { name: text.clone(), seed, answers: vec![vec![text]], ..create_submission() };
        prop_assert_eq!(Submission::from_code(&submission.to_code()?)?, submission);
    }

    #[test]
    fn a_mutated_link_is_refused_or_can_be_marked(
        mutations in prop::collection::vec((any::<prop::sample::Index>(), 0..60u8), 1..3),
    ) {
        let packed = BASE64URL_NOPAD.decode(&PINNED_LINK.as_bytes()[2..])?;
        let mut content = Vec::new();
        flate2::bufread::DeflateDecoder::new(&packed[..]).read_to_end(&mut content)?;
        for (index, byte) in mutations {
            *index.get_mut(&mut content) = byte;
        }
        if let Ok(activity) = decode_assignment(&format_link(&content)) {
            prop_assert_eq!(mark_submission(&activity, &create_submission()).len(), activity.steps.len());
        }
    }

    #[test]
    fn arbitrary_text_holds_no_link_code_or_file(text in "(LUEUR1-|1\\.|9|\\PC|[A-Z]{8}|\n){0,12}") {
        prop_assert!(find_codes(&text).iter().all(|code| code.submission.is_err()));
        prop_assert!(decode_assignment(&text).is_err());
        prop_assert!(read_activity_file(text.as_bytes()).is_err());
    }
}
