//! Generates what the crate embeds: the `Language` and `Route` enums of `static/site.json`, the
//! translations, the activities and the teachers' guide.

use serde::Deserialize;
use std::{
    env,
    error::Error,
    fs, io,
    path::{Path, PathBuf},
};

/// `static/site.json`, which `static/boot.js` reads too. The first language and the first route are the defaults.
#[derive(Deserialize)]
struct Site {
    languages: Vec<LanguageEntry>,
    /// The stems of the message files that the starter embeds.
    starter_messages: Vec<String>,
    routes: Vec<RouteEntry>,
}

#[derive(Deserialize)]
struct LanguageEntry {
    name: String,
    code: String,
}

/// The fields are those of `RouteDefinition` in `src/classroom/link/route.rs`.
#[derive(Deserialize)]
struct RouteEntry {
    name: String,
    path: String,
    tab: Option<String>,
    section: Option<String>,
    subject: Option<String>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let output_directory = PathBuf::from(env::var("OUT_DIR")?);
    let write = |name: &str, content: String| fs::write(output_directory.join(name), content);

    let site: Site = serde_json::from_str(&read_file("static/site.json")?)?;
    write("languages.rs", generate_languages(&site)?)?;
    write("routes.rs", generate_routes(&site.routes))?;
    write(
        "activities.rs",
        format!("&{:?}", read_files(&list_files(Path::new("static/activities"), "toml")?)?),
    )?;

    for stem in ["guide", "guide.en"] {
        let markdown = read_file(&format!("docs/{stem}.md"))?;
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, pulldown_cmark::Parser::new(&markdown));
        write(&format!("{stem}.html"), html)?;
    }
    Ok(())
}

/// `PAGE_MESSAGES` is apart from the definitions, so that the linker drops it from the starter.
fn generate_languages(site: &Site) -> io::Result<String> {
    let is_in_starter =
        |file: &PathBuf| site.starter_messages.iter().any(|stem| file.file_stem() == Some(stem.as_ref()));
    let mut variants = Vec::new();
    let mut page_messages = Vec::new();
    for LanguageEntry { name, code } in &site.languages {
        let files = list_files(&Path::new("static/text").join(code), "ftl")?;
        let (starter_files, page_files): (Vec<_>, Vec<_>) = files.into_iter().partition(is_in_starter);
        let starter_messages = read_files(&starter_files)?.join("\n");
        let definition =
            format!("LanguageDefinition {{ code: {code:?}, starter_messages: {starter_messages:?} }}");
        variants.push((name.as_str(), definition));
        page_messages.push(read_files(&page_files)?.join("\n"));
    }
    let language_enum = generate_enum("Language", "A language of the interface.", &variants);
    Ok(format!("{language_enum} const PAGE_MESSAGES: &[&str] = &{page_messages:?};"))
}

fn generate_routes(routes: &[RouteEntry]) -> String {
    let format_option = |type_name: &str, variant: &Option<String>| match variant {
        Some(variant) => format!("Some({type_name}::{variant})"),
        None => "None".to_owned(),
    };
    let mut variants = Vec::new();
    for RouteEntry { name, path, tab, section, subject } in routes {
        let tab = format_option("Route", tab);
        let section = format_option("Section", section);
        let subject = format_option("Subject", subject);
        let definition = format!(
            "RouteDefinition {{ path: {path:?}, tab: {tab}, section: {section}, subject: {subject} }}"
        );
        variants.push((name.as_str(), definition));
    }
    generate_enum("Route", "A page of the app.", &variants)
}

/// An enum with the constant `ALL` and the method `definition`, given the name and the definition of each variant.
fn generate_enum(type_name: &str, summary: &str, variants: &[(&str, String)]) -> String {
    let mut declarations = String::new();
    let mut values = String::new();
    let mut match_arms = String::new();
    for (index, (name, definition)) in variants.iter().enumerate() {
        let attribute = if index == 0 { "#[default]" } else { "" };
        declarations += &format!("/// {name}.\n{attribute} {name},\n");
        values += &format!("Self::{name}, ");
        match_arms += &format!("Self::{name} => {definition},\n");
    }
    let count = variants.len();
    format!(
        "/// {summary} Its variants are declared in `static/site.json`.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum {type_name} {{ {declarations} }}
        impl {type_name} {{
            /// Every variant, in the order of declaration.
            pub const ALL: [Self; {count}] = [{values}];
            const fn definition(self) -> {type_name}Definition {{ match self {{ {match_arms} }} }}
        }}"
    )
}

fn read_file(path: &str) -> io::Result<String> {
    println!("cargo::rerun-if-changed={path}");
    fs::read_to_string(path)
}

/// The files of `directory` that have this `extension`, in the order of their names.
fn list_files(directory: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    println!("cargo::rerun-if-changed={}", directory.display());
    let mut files =
        fs::read_dir(directory)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|found| found == extension));
    files.sort();
    Ok(files)
}

fn read_files(files: &[PathBuf]) -> io::Result<Vec<String>> {
    files.iter().map(fs::read_to_string).collect()
}
