//! Reads every activity file, and checks answers to its questions.

use crate::support::build_seeded_config;
use lueur::{
    classroom::activity::{
        AnswerError, AnswerFormat, ComputedAnswer, Figure, Question, QuestionKind, Replay, Step, Verdict,
        check_answer, compute_answer, load_activities,
    },
    life::{Identity, Matrix, analysis::Analyzer, tree::Store},
    text::{Language, Message, ToMessage, Translator, read_matrix},
};
use proptest::prelude::*;
use std::{collections::HashSet, sync::LazyLock};

/// Every step, with its name such as `algorithm/run`.
static STEPS: LazyLock<Vec<(String, Step)>> = LazyLock::new(|| {
    let mut steps = Vec::new();
    for activity in load_activities().unwrap_or_else(|error| panic!("{error}")) {
        steps.extend(activity.steps.into_iter().map(|step| (format!("{}/{}", activity.id, step.id), step)));
    }
    steps
});

fn find_step(step_name: &str) -> &'static Step {
    STEPS.iter().find(|(name, _)| name == step_name).map(|(_, step)| step).unwrap()
}

fn list_checked_questions(step: &Step) -> impl Iterator<Item = &Question> {
    step.questions.iter().filter(|question| question.kind != QuestionKind::Written)
}

fn check_last_question(step_name: &str, answer: &str) -> Result<Verdict, AnswerError> {
    let step = find_step(step_name);
    check_answer(step, list_checked_questions(step).last().unwrap(), answer)
}

fn get_feedback(result: Result<Verdict, AnswerError>) -> Message {
    result.map_or_else(|error| error.to_message(), |verdict| verdict.feedback)
}

fn assert_accepted(step_name: &str, answers: &[&str]) {
    let is_accepted =
        |answer: &str| check_last_question(step_name, answer).is_ok_and(|verdict| verdict.is_correct);
    let refused: Vec<_> = answers.iter().filter(|answer| !is_accepted(answer)).collect();
    assert!(refused.is_empty(), "{step_name} refuses {refused:?}");
}

#[test]
fn every_model_answer_is_correct_in_any_wrapping_and_a_mutated_one_is_not() {
    for (name, step) in STEPS.iter() {
        Figure::parse(&step.figure).unwrap_or_else(|error| panic!("{name}: {error}"));
        for question in list_checked_questions(step) {
            let model_answer = &question.model_answer;
            let format = question.kind.answer_format();
            let mutated_answer = match format {
                AnswerFormat::Word => format!("{model_answer}A"),
                AnswerFormat::Number => format!("1{model_answer}"),
                AnswerFormat::YesNo => if model_answer == "yes" { "no" } else { "yes" }.to_owned(),
                _ if model_answer.contains('1') => model_answer.replacen('1', "0", 1),
                _ => model_answer.replacen('0', "1", 1),
            };
            let templates = match format {
                AnswerFormat::YesNo => &["@"][..],
                _ => {
                    &["@", " @ ", "@.", "@ !", "x = @", "A₁=@.", "Réponse : @", "$S = @$", "\u{a0}@\u{202f}"]
                }
            };
            for template in templates {
                for (answer, expected) in [(model_answer, true), (&mutated_answer, false)] {
                    let answer = template.replace('@', answer);
                    let actual = check_answer(step, question, &answer).map(|verdict| verdict.is_correct);
                    assert_eq!(actual, Ok(expected), "{name}: {answer}");
                }
            }
        }
    }
}

#[test]
fn steps_have_unique_names_and_valid_matrices() {
    let names: HashSet<&String> = STEPS.iter().map(|(name, _)| name).collect();
    assert_eq!(names.len(), STEPS.len());
    for (name, step) in STEPS.iter() {
        for language in Language::ALL {
            let text = [&step.statement, &step.hint, &step.worked_answer]
                .map(|text| text.localize(language))
                .concat();
            let notations = text.split(['{', '}']).skip(1).step_by(2);
            let values = notations.filter_map(|notation| notation.rsplit(" = ").next());
            for matrix in values.filter(|value| value.starts_with(char::is_numeric)) {
                assert!(read_matrix(matrix).is_ok(), "{name}: {matrix}");
            }
        }
    }
}

#[test]
fn any_correct_word_is_accepted() {
    assert_accepted(
        "algorithm/example",
        &["AGI", " g, i, a ", "(G, I, A)", "GIA (3 clics)", "G => I => A", "G, I puis A."],
    );
    assert_accepted("algorithm/two-by-two", &["DCBAD"]);
    assert_accepted("algorithm/every-two-by-two", &["ABC + BCD = AD"]);
    assert_accepted("discover/three-states", &["A²E", "A^2 E"]);
    assert_accepted("discover/quiet", &["ABDEKLNOUVXY"]);
    for (step_name, answer) in
        [("discover/combine", "DE"), ("algorithm/correction", "A·DEGI"), ("algorithm/gaps", "110000101")]
    {
        let step = find_step(step_name);
        assert!(check_answer(step, &step.questions[0], answer).unwrap().is_correct, "{step_name}");
    }
}

#[test]
fn a_vector_is_accepted_in_any_notation() {
    let answers = [
        "1 0 1 0 0 0 1 1 1",
        "1\n0\n1\n0\n0\n0\n1\n1\n1",
        "101 000 111",
        "ACGHI",
        "x = ACGHI",
        "x = (1,0,1,0,0,0,1,1,1)",
        "x=(1 ; 0 ; 1 ; 0 ; 0 ; 0 ; 1 ; 1 ; 1).",
        "x := [1, 0, 1, 0, 0, 0, 1, 1, 1]",
        "(1,0,1,0,0,0,1,1,1)ᵀ",
        "x = (1,0,1,0,0,0,1,1,1)^T",
        "ᵗ(1 0 1 0 0 0 1 1 1)",
        "(1,0,1,0,0,0,1,1,1) (mod 2)",
        "(x₁, …, x₉) = (1,0,1,0,0,0,1,1,1) modulo 2",
        "vector(GF(2), [1,0,1,0,0,0,1,1,1])",
        "x₁=1, x₂=0, x₃=1, x₄=0, x₅=0, x₆=0, x₇=1, x₈=1, x₉=1",
        "x9=1; x8=1; x7=1; x6=0; x5=0; x4=0; x3=1; x2=0; x1=1",
    ];
    assert_accepted("algebra/solve", &answers);
}

#[test]
fn a_matrix_is_accepted_in_any_notation() {
    assert_accepted("algebra/add", &["[[0,0,1],[1,0,0],[1,1,0]]", "L₁ + C₂₁ = 001.100.110.", "001100110"]);
    let answers = [
        "2 3 2\r\n1 2 1\r\n2 3 2\r\n",
        "N =\n2 3 2\n1 2 1\n2 3 2.",
        "    2 3 2\nN = 1 2 1\n    2 3 2",
        "N = (2 3 2 ; 1 2 1 ; 2 3 2)",
        "N = np.array([[2,3,2],[1,2,1],[2,3,2]], dtype=int)",
        r"$N = \begin{pmatrix} 2&3&2 \\ 1&2&1 \\ 2&3&2 \end{pmatrix}$",
    ];
    assert_accepted("life/counts", &answers);
}

#[test]
fn a_number_is_accepted_in_any_notation() {
    let answers = [
        "2^4",
        "2⁴",
        "2 ^ 4",
        "2**4",
        "$2^{4}$",
        "4²",
        "2^(6-2)",
        "2^2^2",
        "4 × 4",
        "4x4",
        "2*2*2*2",
        "2·8",
        r"4 \times 4",
        "64/4",
        "64 : 4",
        "64 ÷ 2²",
        "20 − 4",
        "16,0",
        "1.6e1",
        "2⁴ = 16",
        "16 = 2⁴",
        "n = 2⁴ = 16 grilles.",
        "16 boards",
        "Il y en a 16.",
        "seize",
        "Seize grilles",
    ];
    assert_accepted("algebra/three-by-two", &answers);
    assert_accepted(
        "discover/impossible",
        &["2²", "1/4", "1 sur 4", "Une grille sur quatre.", "one in 4", "2²³/2²⁵", "32/8"],
    );
    assert_accepted("algebra/all-lit", &["15 clics", "3 × 5 presses"]);
    assert_accepted("life/neighbours", &["N₃₂ = 0 + 0 + 1 + 1 + 1 + 0 + 0 + 0 = 3", "N32 = 3", "3 voisines"]);
    assert_accepted("life/oscillator", &["p = 2", "2 générations", "La période est 2."]);
}

#[test]
fn an_answer_that_only_mentions_the_correct_number_is_not_accepted() {
    let check =
        |answer: &str| check_last_question("algebra/three-by-two", answer).map(|verdict| verdict.is_correct);
    for answer in [
        "16 ou 32",
        "pas 16",
        "plus de 16",
        "16 mille",
        "16k",
        "16 %",
        "-16",
        "16,5",
        "33/2",
        "16/0",
        "seize cents",
    ] {
        assert_eq!(check(answer), Err(AnswerError::NotANumber), "{answer}");
    }
    assert_eq!(check("16²"), Ok(false));
    assert_eq!(check("2⁵ = 16"), Err(AnswerError::FalseEquality { left: 32, right: 16 }));
    assert_eq!(check("9^9^9"), Err(AnswerError::Overflow));
    assert_eq!(check(&"(".repeat(100_000)), Err(AnswerError::NotANumber));
}

#[test]
fn the_feedback_on_a_wrong_answer_names_the_mistake() {
    let english = Translator::new(Language::English);
    for (step_name, answer, expected_text) in [
        ("algorithm/example", "GI", "3 lamps"),
        ("algorithm/example", "GIABB", "5 presses"),
        ("algorithm/example", "GIZ", "“Z”"),
        ("algebra/add", "001.110.110", "row 2, column 2"),
        ("algebra/solve", "x = (1,0,1)", "9 digits"),
        ("life/oscillator", "4", "had come back before"),
    ] {
        let feedback = english.format(&get_feedback(check_last_question(step_name, answer)));
        assert!(feedback.contains(expected_text), "{answer}: {feedback}");
    }
    let replay = check_last_question("algorithm/example", "GI").unwrap().replay;
    assert!(matches!(replay, Some(Replay::Presses { presses, .. }) if presses == [6, 8]));
}

proptest! {
    #![proptest_config(build_seeded_config(3000))]

    #[test]
    fn any_text_gets_a_verdict_or_an_error_message(
        step_index in 0..STEPS.len(),
        answer in "[A-Z]{0,6}|[0-9.^e, \n]{0,14}|[0-2A()²₁ᵀé=:×/^ -]{0,12}|\\PC{0,5}",
    ) {
        thread_local!(static FRENCH: Translator = Translator::new(Language::French));
        let (_, step) = &STEPS[step_index];
        for question in &step.questions {
            let feedback = get_feedback(check_answer(step, question, &answer));
            prop_assert!(!FRENCH.with(|french| french.format(&feedback)).contains('⟦'));
        }
    }
}

fn read_life_figure(step_name: &str) -> Matrix {
    let Ok(Figure::Life(matrix)) = Figure::parse(&find_step(step_name).figure) else { panic!("{step_name}") };
    matrix
}

#[test]
fn the_census_step_leaves_four_blinkers_within_its_window() {
    let start = read_life_figure("life/census");
    let mut store = Store::default();
    let tree = store.build_tree(start.cells()).unwrap();
    let analysis = Analyzer::new(start.world(), tree).finish(&mut store);
    assert_eq!(analysis.identity, Identity::Oscillator { from: 9, period: 2 });
    assert_eq!(analysis.census.unwrap().get_count("xp2_7"), 4);
    let generations = std::iter::successors(Some(start), |matrix| Some(matrix.next()));
    assert!(generations.take(12).all(|matrix| matrix.count_outside_cells() == 0));
}

#[test]
fn any_predecessor_is_accepted_and_the_search_agrees_with_brute_force() {
    assert_accepted("life/predecessor", &["101.000.100", "001010100"]);
    assert_eq!(
        get_feedback(check_last_question("life/predecessor", "000.111.000")).id,
        "answer-wrong-predecessor"
    );
    let step = find_step("life/predecessor");
    let Ok(ComputedAnswer::Value(searched_answer)) = compute_answer(step, &step.questions[0]) else {
        panic!()
    };
    assert_accepted("life/predecessor", &[&searched_answer]);

    let step = find_step("life/garden-of-eden");
    let template = read_life_figure("life/garden-of-eden");
    let create_matrix = |bits: i64| {
        template.with_cells(
            [(0, 0), (1, 0), (0, 1), (1, 1)]
                .into_iter()
                .filter(|(x, y)| bits >> (2 * y + x) & 1 == 1)
                .collect(),
        )
    };
    for child in (0..16).map(create_matrix) {
        let expected = if (0..16).any(|bits| create_matrix(bits).next() == child) { "yes" } else { "no" };
        let question = Question { figure: Some(Figure::Life(child).to_query()), ..step.questions[0].clone() };
        assert_eq!(compute_answer(step, &question), Ok(ComputedAnswer::Value(expected.into())));
    }
    let question = Question { figure: Some("life=10.00".into()), ..step.questions[0].clone() };
    assert_eq!(compute_answer(step, &question), Err(AnswerError::PredecessorLimit));
}
