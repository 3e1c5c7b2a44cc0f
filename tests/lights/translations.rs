//! The consistency of the message files with each other and with the code.

use fluent_syntax::{ast::Entry, parser, serializer};
use lueur::{
    classroom::link::Route,
    msg,
    text::{Language, Message, Translator},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// Each message, with the variables that it uses.
fn parse_messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    let source = language.source();
    for entry in parser::parse(source.as_str()).map_err(|(_, errors)| errors).unwrap().body {
        let Entry::Message(message) = &entry else { continue };
        let id = message.id.name.to_owned();
        let text = serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry] });
        let variables = text.split('$').skip(1).filter_map(|rest| rest.split([' ', ')', ',']).next());
        assert!(
            messages.insert(id.clone(), variables.map(str::to_owned).collect()).is_none(),
            "{id} is defined twice"
        );
    }
    messages
}

/// The text of the file at `path`, or the concatenation of every file under it.
pub fn read_sources(path: &Path) -> String {
    if path.is_file() {
        return fs::read_to_string(path).unwrap();
    }
    fs::read_dir(path).unwrap().map(|entry| read_sources(&entry.unwrap().path())).collect()
}

#[test]
fn both_languages_have_the_same_messages_and_variables() {
    let french = parse_messages(Language::French);
    let english = parse_messages(Language::English);
    let ids: BTreeSet<&String> = french.keys().chain(english.keys()).collect();
    let mismatched_ids: Vec<_> = ids.into_iter().filter(|&id| french.get(id) != english.get(id)).collect();
    assert!(mismatched_ids.is_empty(), "{mismatched_ids:?}");
}

#[test]
fn every_referenced_message_exists_and_every_message_is_referenced() {
    let messages = parse_messages(Language::French);
    let code = read_sources(Path::new("src"));
    let referenced_ids =
        ["msg!(\"", "text.get(\"", "Message::new(\""].into_iter().flat_map(|call| code.split(call).skip(1));
    let referenced_ids = referenced_ids.filter_map(|rest| rest.split('"').next());
    let missing: Vec<&str> = referenced_ids.filter(|id| !messages.contains_key(*id)).collect();
    assert!(missing.is_empty(), "missing: {missing:?}");

    let source = Language::French.source();
    let is_used = |id: &str| {
        code.contains(&format!("\"{id}\""))
            || id.match_indices('-').any(|(index, _)| code.contains(&format!("\"{}-{{", &id[..index])))
            || source.contains(&format!("{{ {id} }}"))
    };
    let unused: Vec<&String> = messages.keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "unused: {unused:?}");
}

#[test]
fn french_messages_use_french_typography() {
    let french = Translator::new(Language::French);
    let presses = [0, 1, 2, 1000].map(|count| french.format(&msg!("presses", count = count)));
    assert_eq!(presses, ["0\u{a0}clic", "1\u{a0}clic", "2\u{a0}clics", "1\u{202f}000\u{a0}clics"]);
    assert!(
        french
            .format(&msg!("matrix-not-a-digit", row = 1, found = "x"))
            .starts_with("Ligne 1\u{a0}: «\u{a0}x\u{a0}»")
    );
}

#[test]
fn no_instruction_assumes_a_mouse() {
    for (language, words) in
        [(Language::French, ["Cliquez", "cliquez"]), (Language::English, ["= Click ", ". Click "])]
    {
        let source = language.source();
        // « Click on A » is also the name of a matrix.
        let instructions = source.lines().filter(|line| line.ends_with('.'));
        let offending: Vec<&str> =
            instructions.filter(|line| words.iter().any(|word| line.contains(word))).collect();
        assert!(offending.is_empty(), "{offending:?}");
    }
}

/// The sources that the starter displays messages from.
const STARTER_SOURCES: [&str; 18] = [
    "src/classroom/link/fragment.rs",
    "src/classroom/link/game.rs",
    "src/classroom/link/lights.rs",
    "src/lights",
    "src/model/play",
    "src/solver",
    "src/text",
    "src/ui/pages/page.rs",
    "src/ui/pages/play",
    "src/ui/shell",
    "src/ui/widgets/board",
    "src/ui/widgets/copy_box.rs",
    "src/ui/widgets/dialog.rs",
    "src/ui/widgets/game_text.rs",
    "src/ui/widgets/long_proof.rs",
    "src/ui/widgets/variant_fields.rs",
    "src/ui/widgets/verdict.rs",
    "src/worker/error.rs",
];

#[test]
fn the_starter_has_the_messages_of_the_shell_and_the_game() {
    let code: String = STARTER_SOURCES.map(Path::new).map(read_sources).concat();
    let is_referenced = |id: &str| {
        // An id of one word may also be a CSS class or a link key.
        let prefixes: &[&str] = if id.contains('-') { &[""] } else { &["msg!(", "text.get("] };
        prefixes.iter().any(|prefix| code.contains(&format!("{prefix}\"{id}\"")))
            || Route::ALL.iter().any(|route| id == format!("page-{}", route.path()))
    };
    let starter = Translator::for_starter(Language::French);
    let messages = parse_messages(Language::French);
    // A message may include another, and then needs its variables too.
    let variables: BTreeSet<&String> = messages.values().flatten().collect();
    let is_missing = |id: &str| {
        let message = variables.iter().fold(Message::new(id), |message, name| message.with(name, 1));
        starter.format(&message).contains('⟦')
    };
    let missing: Vec<&String> = messages.keys().filter(|id| is_referenced(id) && is_missing(id)).collect();
    assert!(missing.is_empty(), "not in the files of `starter_messages`: {missing:?}");
}
