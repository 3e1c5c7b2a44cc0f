//! Reads every file under a directory, and checks its population at generations 0 and 100.
//!
//!     cargo run --release --example check_patterns -- DIRECTORY
//!
//! The reference is the directory's `expected.tsv` (file, population at 0, population at 100) if it has
//! one, and Golly's `bgolly` otherwise. Each pattern is also saved in every format that can hold it,
//! and must be read back unchanged, by Golly too when Golly is the reference.

use lueur::life::World;
use lueur::life::engine::Simulation;
use lueur::life::formats::{self, Document, FileError, Format};
use lueur::life::tree::Store;
use std::collections::HashMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

const FINAL_GENERATION: u64 = 100;

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// The populations at generation 0 and at `FINAL_GENERATION`.
type Populations = [u128; 2];

enum Reference {
    Table(HashMap<PathBuf, Populations>),
    Golly,
}

fn main() -> Result<ExitCode> {
    let directory = PathBuf::from(env::args().nth(1).ok_or("usage: check_patterns DIRECTORY")?);
    let reference = load_reference(&directory)?;
    let mut match_count = 0;
    let mut refused_count = 0;
    let mut wrong_count = 0;
    for path in list_files(&directory)?.iter().filter(|path| !path.ends_with("expected.tsv")) {
        let mut store = Store::default();
        let result = match formats::read(&mut store, &fs::read(path)?) {
            Ok(document) => check_pattern(&mut store, &document, path, &reference),
            Err(error) if is_unsupported(&error) && matches!(reference, Reference::Golly) => {
                println!("refused  {}: {error}", path.display());
                refused_count += 1;
                continue;
            }
            Err(error) => Err(error.into()),
        };
        match result {
            Ok(()) => match_count += 1,
            Err(error) => {
                println!("WRONG    {}: {error}", path.display());
                wrong_count += 1;
            }
        }
    }
    println!("{match_count} match, {refused_count} refused, {wrong_count} wrong");
    Ok(if wrong_count == 0 && match_count > 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn is_unsupported(error: &FileError) -> bool {
    matches!(error, FileError::World(_) | FileError::OtherFormat(_) | FileError::NotAPattern { .. })
}

fn check_pattern(store: &mut Store, document: &Document, path: &Path, reference: &Reference) -> Result<()> {
    let mut simulation = Simulation::new(document.world, document.tree.clone(), 0);
    let final_tree = simulation.run_to(store, FINAL_GENERATION)?;
    let actual = [store.population(&document.tree), store.population(&final_tree)];
    match reference {
        Reference::Table(table) => {
            compare_populations(actual, *table.get(path).ok_or("not in expected.tsv")?, "the table")?;
        }
        Reference::Golly => match run_golly(path, document.world)? {
            Some(expected) => compare_populations(actual, expected, "Golly")?,
            None => println!("note     {}: bgolly runs only the copies saved from it", path.display()),
        },
    }
    for format in [Format::Rle, Format::Macrocell, Format::Plaintext] {
        let file = match formats::write(store, document, format) {
            Err(FileError::TooLargeFor(_) | FileError::PlaintextNeedsDefaultWorld) => continue,
            result => result?,
        };
        check_round_trip(store, document, &file, format)?;
        // Only QuickLife runs an alternating background, and it reads no macrocell.
        let can_golly_run = format != Format::Macrocell || !document.world.is_background_alternating();
        if matches!(reference, Reference::Golly) && can_golly_run {
            let file_name = format!("lueur-check-{}.{}", std::process::id(), format.extension());
            let copy_path = env::temp_dir().join(file_name);
            fs::write(&copy_path, file)?;
            let golly_result = run_golly(&copy_path, document.world);
            fs::remove_file(copy_path)?;
            let expected = golly_result?.ok_or("bgolly cannot run a saved copy")?;
            compare_populations(actual, expected, &format!("saved as {format:?}, Golly"))?;
        }
    }
    Ok(())
}

fn compare_populations(actual: Populations, expected: Populations, source: &str) -> Result<()> {
    if actual != expected {
        return Err(format!("{source} has populations {expected:?}, not {actual:?}").into());
    }
    Ok(())
}

fn check_round_trip(store: &mut Store, original: &Document, file: &[u8], format: Format) -> Result<()> {
    let mut reopened = formats::read(store, file)?;
    // Plaintext starts at the origin.
    if format == Format::Plaintext
        && let Some(bounds) = store.bounds(&original.tree)
    {
        reopened.tree = store.translate(&reopened.tree, bounds.left, bounds.top)?;
    }
    if reopened != *original {
        return Err(format!("saved as {format:?}, it is read back different").into());
    }
    Ok(())
}

/// Returns `None` if `bgolly` cannot run the file, as with LifeHistory.
fn run_golly(path: &Path, world: World) -> Result<Option<Populations>> {
    let algorithm = match world.rule() {
        rule if rule.state_count() > 2 => "Generations",
        rule if rule.has_b0() => "QuickLife",
        _ => "HashLife",
    };
    let get_population = |generation: u64| -> Result<Option<u128>> {
        let arguments = ["-a", algorithm, "-m", &generation.to_string()];
        let output = String::from_utf8(Command::new("bgolly").args(arguments).arg(path).output()?.stdout)?;
        let last_report = output.lines().last().and_then(|line| line.split_once(": "));
        Ok(last_report.and_then(|(_, population)| population.replace(',', "").parse().ok()))
    };
    Ok(get_population(0)?.zip(get_population(FINAL_GENERATION)?).map(Into::into))
}

fn load_reference(directory: &Path) -> Result<Reference> {
    let Ok(text) = fs::read_to_string(directory.join("expected.tsv")) else { return Ok(Reference::Golly) };
    let parse_row = |line: &str| match line.split('\t').collect::<Vec<_>>()[..] {
        [file, initial, last] => Ok((directory.join(file), [initial.parse()?, last.parse()?])),
        _ => Err(format!("expected.tsv: expected three columns in {line:?}").into()),
    };
    text.lines().skip(1).map(parse_row).collect::<Result<_>>().map(Reference::Table)
}

fn list_files(directory: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(directory)? {
        let path = entry?.path();
        if path.is_dir() { files.extend(list_files(&path)?) } else { files.push(path) }
    }
    files.sort();
    Ok(files)
}
