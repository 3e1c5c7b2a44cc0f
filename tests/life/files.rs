//! Reading and writing pattern files.

use crate::support::*;
use lueur::life::formats::{
    self, Document, FileError, Format, MAX_DESCRIPTION_BYTES, MAX_FILE_BYTES, Metadata, ReadStatus, Reader,
};
use lueur::life::tree::Store;
use lueur::life::{Cell, MAX_COORDINATE, Rect, World, WorldError};
use lueur::text::{MatrixError, read_matrix};
use proptest::prelude::*;

fn read_cells(bytes: impl AsRef<[u8]>) -> Result<(Cells, Document), FileError> {
    let mut store = Store::default();
    let document = formats::read(&mut store, bytes.as_ref())?;
    Ok((cells_of(&mut store, &document.tree), document))
}

fn get_glider_at((dx, dy): Cell) -> Cells {
    GLIDER.map(|(x, y)| (x + dx, y + dy)).into()
}

/// Every irregularity of real files, each on a glider at the origin.
pub const GLIDERS: [(&str, &[u8]); 36] = [
    ("clean", b"x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"),
    ("CRLF", b"#N G\r\nx = 3, y = 3\r\nbo$2bo$\r\n3o!\r\n"),
    ("bare CR", b"#N G\rx = 3, y = 3\rbo$2bo$\r3o!\r"),
    ("BOM", b"\xEF\xBB\xBFx = 3, y = 3\nbo$2bo$3o!"),
    ("UTF-16", b"\xFF\xFEb\0o\0$\x002\0b\0o\0$\x003\0o\0!\0"),
    ("Latin-1", b"#C d\xE9j\xE0 vu\nx = 3, y = 3\nbo$2bo$3o!"),
    ("old rule", b"x=3,y=3,rule=23/3\nbo$2bo$3o!"),
    ("rule comment", b"#r s23/b3\nx = 3, y = 3\nbo$2bo$3o!"),
    ("no header", b"bo$2bo$3o!"),
    ("no end", b"x = 3, y = 3\nbo$2bo$3o"),
    ("wrong header", b"x = 1, y = 99, rule = Life\nbo$2bo$3o!"),
    ("one line", b"x = 3, y = 3, rule = B3/S23 bo$2bo$3o!"),
    ("capitals", b"X = 3, Y = 3, RULE = B3/S23\nBO$2BO$3O!"),
    ("indented", b"\n  #C a\n\tx = 3, y = 3\n  bo$2bo$ \n\n  3o!"),
    ("break in a count", b"x = 3, y = 3\nbo$0\n2bo$3\no!"),
    ("comment in the body", b"x = 3, y = 3\nbo$\n#C here\n2bo$3o!"),
    ("text after the end", b"x = 3, y = 3\nbo$2bo$3o! Found in 1969;\n5o$ (really)"),
    ("other letters", b"x = 3, y = 3\nbx$2by$zAo!"),
    ("LifeHistory", b"x = 4, y = 3, rule = LifeHistory\n.AB$BDC$AEAF!"),
    ("plaintext", b"!Name: G\n!\n.O.\n..O\nOOO\n"),
    ("ragged plaintext", b".O\n..O  \nOOO\n\n"),
    ("indented plaintext", b"  .*.\n  ..*\n  ***"),
    ("spaced plaintext", b". o .\n. . o\no o o"),
    ("plaintext without dots", b" X\n  X\nXXX"),
    ("matrix", b"0;1;0\r\n0;0;1\r\n1;1;1\r\n"),
    ("matrix with a BOM", b"\xEF\xBB\xBF0;1;0\r\n0;0;1\r\n1;1;1\r\n"),
    ("matrix named x", b"x = [[0, 1, 0], [0, 0, 1], [1, 1, 1]]"),
    ("#R position", b"#R 5 -7\nx = 3, y = 3\nbo$2bo$3o!"),
    ("comment like a position", b"#C XRLE Pos=4,4\nx = 3, y = 3\nbo$2bo$3o!"),
    ("comment like a rule", b"!Rule: this is a glider\n!Rule: Life: as usual\n.O\n..O\nOOO"),
    ("Life 1.05", b"#Life 1.05\n#D a\n#N\n#P 0 0\n.*\n..*\n***\n"),
    ("several blocks", b"#Life 1.05\n#R 23/3\n#P 0 2\n***\n\n#P 1 0\n*\n.*\n"),
    ("Life 1.06", b"#Life 1.06\n1 0\n2 1\n0 2\n 1\t2\n2 2\n2 2\n"),
    ("bare coordinates", b"1 0\n2 1\n0 2\n1 2\n2 2\n"),
    ("macrocell", b"[M2] (golly 3.3)\n#R B3/S23\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n"),
    ("macrocell of states", b"[M2]\n#R LifeHistory\n1 2 0 0 1\n1 0 0 3 5\n1 1 4 1 0\n2 0 0 0 0\n2 0 0 1 0\n2 2 3 0 0\n3 4 5 0 6\n"),
];

#[test]
fn every_variant_gives_the_same_glider_gzipped_or_not() {
    for (variant, file) in GLIDERS {
        for bytes in [file.to_vec(), formats::pack(file)] {
            let found = read_cells(bytes).map(|(cells, document)| (cells, document.world.to_string()));
            assert_eq!(found, Ok((get_glider_at((0, 0)), "B3/S23".into())), "{variant}");
        }
    }
}

#[test]
fn cells_are_placed_as_golly_places_them() {
    for (file, corner) in [
        ("#CXRLE Pos=-7,12 Gen=3\nx = 3, y = 3\nbo$2bo$3o!", (-7, 12)),
        ("#Life 1.05\n#P -1 -1\n.*\n..*\n***", (-1, -1)),
        ("x = 3, y = 3, rule = B3/S23:T10,7\nbo$2bo$3o!", (4, 2)),
        ("x = 0, y = 0, rule = B3/S23:P10,7\nbo$2bo$3o!", (0, 0)),
        ("#CXRLE Pos=-4,0\nx = 3, y = 3, rule = B3/S23:P10,7\nbo$2bo$3o!", (1, 3)),
    ] {
        assert_eq!(read_cells(file).unwrap().0, get_glider_at(corner), "{file}");
    }
    assert_eq!(read_cells("!Name: gap\nO\n\n.O").unwrap().0, [(0, 0), (1, 2)].into());
}

#[test]
fn a_description_is_kept_as_text() {
    let expected = Metadata {
        name: "<b>Planeur</b>".into(),
        author: "Hélène".into(),
        comments: vec!["déjà vu".into()],
        ..Metadata::default()
    };
    assert_eq!(
        read_cells("#N <b>Planeur</b>\n#O Hélène\n#C déjà vu\nx = 1, y = 1\no!").unwrap().1.metadata,
        expected
    );
    assert_eq!(read_cells(b"#O H\xE9l\xE8ne\no!").unwrap().1.metadata.author, "H\u{FFFD}l\u{FFFD}ne");
    assert_eq!(
        read_cells("!Name: <b>Planeur</b>\n!Author: Hélène\n!déjà vu\nO").unwrap().1.metadata,
        expected
    );
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (file, error) in [
        (" \n", FileError::Empty),
        ("#C only a comment", FileError::Empty),
        ("#C a\nBonjour tout le monde !", FileError::NotAPattern { line: 2 }),
        ("%PDF-1.7", FileError::OtherFormat("PDF".into())),
        ("x = 3, y = 3\r\nbo$\r\n2b?o!", FileError::Damaged { line: 3 }),
        ("x = 3, y = 3\nbo$2bo$3", FileError::Truncated),
        ("x = 3, y = 3\nbo$2bo", FileError::Truncated),
        ("x = 3, y = 3\nbo$2bo$\n", FileError::Truncated),
        ("x = 3, y = 3", FileError::Truncated),
        ("[M2]\n*$\n4 1 0 0 0\n**$\n4 3 0 0 0", FileError::Truncated),
        ("!Rule: /02/3\nO", WorldError::UnsupportedB0("/02/3".into()).into()),
        ("0,1,0\n0,2,1", MatrixError::NotBinary { row: 2, column: 2 }.into()),
        ("1,0\n0,2\n1,1", FileError::MatrixOrCoordinates(MatrixError::NotBinary { row: 2, column: 2 })),
        ("!Name: a\n.O\n.?", FileError::Damaged { line: 3 }),
        ("#Life 1.06\n1 2\n3", FileError::Damaged { line: 3 }),
        ("[M2]\n*$\n4 0 2 0 0", FileError::Damaged { line: 3 }),
        ("[M2]\n*$\n5 0 1 0 0", FileError::Damaged { line: 3 }),
        ("x = 3, y = 1, rule = WireWorld\n3A!", WorldError::RuleTable("WireWorld".into()).into()),
        ("[M2]\n#R WireWorld\n1 0 1 2 3", WorldError::RuleTable("WireWorld".into()).into()),
        ("x = 3, y = 1, rule = B3/S23:K4*,4*\n3o!", WorldError::Topology("K4*,4*".into()).into()),
        ("x = 5, y = 1, rule = B3/S23:T4,4\n5o!", FileError::LargerThanBoard),
        ("x = 1, y = 1\n999999999999o!", FileError::TooManyCells),
        ("268435457o!", FileError::TooManyCells),
        ("99999999999999999999999bo!", FileError::NumberTooLarge { line: 1 }),
    ] {
        assert_eq!(read_cells(file).err(), Some(error), "{file}");
    }
    assert_eq!(read_cells(&formats::pack(b"bo$2bo$3o!")[..15]).err(), Some(FileError::BadGzip));
}

#[test]
fn each_limit_is_reached_and_not_passed() {
    let read_cell_at = |x: i64| read_cells(format!("#Life 1.06\n{x} 0")).map(|(cells, _)| cells);
    assert_eq!(read_cell_at(-MAX_COORDINATE), Ok([(-MAX_COORDINATE, 0)].into()));
    assert_eq!(read_cell_at(MAX_COORDINATE + 1), Err(FileError::NumberTooLarge { line: 2 }));
    assert_eq!(read_cells(format!("{MAX_COORDINATE}bo!")).unwrap().0, [(MAX_COORDINATE, 0)].into());
    assert_eq!(
        read_cells(format!("{MAX_COORDINATE}bbo!")).err(),
        Some(FileError::NumberTooLarge { line: 1 })
    );

    let with_comment = |length: usize| read_cells(format!("#C {}\no!", "a".repeat(length))).err();
    assert_eq!(with_comment(MAX_DESCRIPTION_BYTES - 100), None);
    assert_eq!(with_comment(MAX_DESCRIPTION_BYTES), Some(FileError::DescriptionTooLong));
    assert_eq!(read_cells(vec![0; MAX_FILE_BYTES + 1]).err(), Some(FileError::TooLarge));
}

/// Reads `file` in parts of `part_bytes`, and returns the result with the number of steps.
fn read_in_parts(store: &mut Store, file: &[u8], part_bytes: usize) -> (Result<Document, FileError>, usize) {
    let mut reader = Reader::default();
    let mut parts = file.chunks(part_bytes);
    let mut step_count = 0;
    loop {
        step_count += 1;
        match reader.advance(store) {
            Ok(ReadStatus::Working) => {}
            Ok(ReadStatus::NeedsInput) => match parts.next() {
                Some(part) => reader.push(part).unwrap(),
                None => reader.close(),
            },
            Ok(ReadStatus::Done(document)) => return (Ok(document), step_count),
            Err(error) => return (Err(error), step_count),
        }
    }
}

#[test]
fn the_result_does_not_depend_on_where_the_parts_end() {
    let mut store = Store::default();
    let damaged: (&str, &[u8]) = ("damaged", b"x = 3, y = 3\r\n\r\nbo$\r\n2b?o!");
    for (variant, file) in GLIDERS.into_iter().chain([damaged]) {
        let expected = formats::read(&mut store, file);
        for part_bytes in 2..6 {
            assert_eq!(read_in_parts(&mut store, file, part_bytes).0, expected, "{variant}");
            assert_eq!(read_in_parts(&mut store, &formats::pack(file), part_bytes).0, expected, "{variant}");
        }
    }
}

#[test]
fn a_highly_compressed_file_is_read_in_small_steps_or_refused_early() {
    let mut store = Store::default();
    let megabyte_of = |byte: u8| formats::pack(&vec![byte; 1 << 20]);
    let mut newlines = megabyte_of(b'\n').repeat((MAX_FILE_BYTES >> 20) - 1);
    newlines.extend(formats::pack(&[&vec![b'\n'; (1 << 20) - 3], &b"3o!"[..]].concat()));
    let (result, step_count) = read_in_parts(&mut store, &newlines, usize::MAX);
    assert_eq!(store.population(&result.unwrap().tree), 3);
    assert!(step_count > 1000);
    newlines.extend(formats::pack(b" "));
    assert_eq!(formats::read(&mut store, &newlines), Err(FileError::TooLargeUnpacked));

    let latin_1_comment = [formats::pack(b"#C "), megabyte_of(0xE9).repeat(255)].concat();
    let (result, step_count) = read_in_parts(&mut store, &latin_1_comment, usize::MAX);
    assert_eq!(result, Err(FileError::DescriptionTooLong));
    assert!(step_count < 10);
}

#[test]
fn a_line_of_several_megabytes_is_one_row() {
    let width = 3_000_000;
    let expected: Cells = [(0, 0), (width + 1, 0), (1, 1)].into();
    assert_eq!(
        read_cells(format!("x = 0, y = 0\no{}o$bo!", "b".repeat(width as usize))).unwrap().0,
        expected
    );
    assert_eq!(read_cells(format!("O{}O\n.O", ".".repeat(width as usize))).unwrap().0, expected);
}

#[test]
fn a_matrix_gives_the_cells_and_the_errors_of_the_other_pages() {
    let two_columns: Cells = [(0, 0), (1, 1), (0, 2), (1, 2), (1, 3)].into();
    for separator in [",", ";", " ", "\t"] {
        let text = "1,0\r\n0,1\r\n1,1\r\n0,1\r\n".replace(',', separator);
        assert_eq!(read_cells(text).unwrap().0, two_columns);
    }
    for text in ["0,1,0\n0,0,1\n1,1,1\nTotal,,", "1;1;1\n;;\n1;1;1", "1,0\n,\n0,1", "101\n01", "1O1\n010"] {
        assert_eq!(read_cells(text).err(), Some(read_matrix(text).unwrap_err().into()), "{text}");
    }
}

#[test]
fn a_long_description_is_read_and_saved_in_full() {
    let mut store = Store::default();
    let file = format!("{}#C {}\no!", "#C a line\n".repeat(600), "é".repeat(30_000));
    let document = formats::read_text(&mut store, &file).unwrap();
    assert_eq!(document.metadata.comments.concat(), "a line".repeat(600) + &"é".repeat(30_000));
    for format in [Format::Rle, Format::Macrocell, Format::Plaintext] {
        let saved = formats::write(&mut store, &document, format).unwrap();
        // Golly splits lines of 20,000 bytes.
        assert!(saved.split(|&byte| byte == b'\n').all(|line| line.len() < 20_000));
        assert_eq!(formats::read(&mut store, &saved).as_ref(), Ok(&document));
    }
}

#[test]
fn a_file_that_golly_would_misread_is_not_written() {
    let write_error = |text: &str, format| {
        let mut store = Store::default();
        let document = formats::read_text(&mut store, text).unwrap();
        formats::write(&mut store, &document, format).err()
    };
    for rule in ["B3/S23:P20,20", "B36/S23"] {
        let error = write_error(&format!("x = 3, y = 1, rule = {rule}\n3o!"), Format::Plaintext);
        assert_eq!(error, Some(FileError::PlaintextNeedsDefaultWorld));
    }
    assert_eq!(write_error("o19997bo!", Format::Plaintext), None);
    assert_eq!(write_error("o19998bo!", Format::Plaintext), Some(FileError::TooLargeFor(Format::Plaintext)));
    assert_eq!(write_error("1000000000bo!", Format::Rle), None);
    assert_eq!(write_error("1000000001bo!", Format::Rle), Some(FileError::TooLargeFor(Format::Rle)));
}

#[test]
fn a_plaintext_rule_comment_sets_the_rule() {
    assert_eq!(read_cells("!Name:\n!Rule: B36/S23:T9,9\nOOO").unwrap().1.world.to_string(), "B36/S23:T9,9");
}

#[test]
#[ignore = "slow"]
fn the_largest_soup_is_saved_and_read_back() {
    let mut store = Store::with_cap(384 << 20);
    let tree = store.build_soup(Rect::at((0, 0), 8192, 8192), 50, 1).unwrap();
    let document = Document { tree, world: "B3/S23:T8192,8192".parse().unwrap(), ..Document::default() };
    for format in [Format::Macrocell, Format::Rle] {
        let file = formats::write(&mut store, &document, format).unwrap();
        assert_eq!(formats::read(&mut store, &file).as_ref(), Ok(&document));
    }
}

#[test]
fn a_tiny_macrocell_holds_a_huge_pattern_that_only_macrocell_can_save() {
    let levels: String = (1..58).map(|n| format!("{} {n} {n} {n} {n}\n", n + 3)).collect();
    let mut store = Store::default();
    let document = formats::read_text(&mut store, &format!("[M2]\n$.**$.**$\n{levels}")).unwrap();
    assert_eq!(store.population(&document.tree), 4 << 114);
    for format in [Format::Rle, Format::Plaintext] {
        assert_eq!(formats::write(&mut store, &document, format), Err(FileError::TooLargeFor(format)));
    }
    let saved = formats::write(&mut store, &document, Format::Macrocell).unwrap();
    assert_eq!(formats::read(&mut store, &saved), Ok(document));
}

#[test]
fn a_picture_shows_the_cells() {
    let mut store = Store::default();
    let glider = formats::read_text(&mut store, "bo$2bo$3o!").unwrap();
    let file = formats::write(&mut store, &glider, Format::Png).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let side = reader.next_frame(&mut pixels).unwrap().width as i64;
    let get_centre_pixel = |cell: i64| (2 * cell + 3) * side / 10;
    let cells = (-1..4).flat_map(|x| (-1..4).map(move |y| (x, y)));
    let dark: Cells = cells
        .filter(|&(x, y)| pixels[(get_centre_pixel(y) * side + get_centre_pixel(x)) as usize] == 1)
        .collect();
    assert_eq!(dark, get_glider_at((0, 0)));
}

proptest! {
    #![proptest_config(build_seeded_config(150))]

    #[test]
    fn what_is_saved_opens_the_same((world, cells) in any_start(90)) {
        let mut store = Store::default();
        let metadata = Metadata { name: "Été".into(), author: "x = 1".into(), comments: vec!["3o$!".into()], ..Metadata::default() };
        let document = Document { tree: store.build_tree(&cells).unwrap(), world, metadata };
        let plaintext = (world == World::default()).then_some(Format::Plaintext);
        for format in [Format::Rle, Format::Macrocell].into_iter().chain(plaintext) {
            let file = formats::write(&mut store, &document, format).unwrap();
            let mut reopened = formats::read(&mut store, &file).unwrap();
            if let (Format::Plaintext, Some(before), Some(after)) = (format, store.bounds(&document.tree), store.bounds(&reopened.tree)) {
                reopened.tree = store.translate(&reopened.tree, before.left - after.left, before.top - after.top).unwrap();
            }
            prop_assert_eq!(&reopened, &document, "{:?}", format);
        }
    }
}
