//! Graphs as people write them and as programs print them.

use crate::support::*;
use lueur::lights::graphs::{GraphError, GraphTextError, read_graph};
use proptest::prelude::*;

fn read_edges(text: &str) -> Result<String, GraphTextError> {
    read_graph(text).map(|pasted| pasted.graph.to_string())
}

#[test]
fn every_notation_gives_the_same_graph() {
    let texts = [
        "1 2\n1 3\n2 3\n3 4",
        "\u{feff}1\t2\r\n1\t3\r\n\r\n2\t3\r\n3\t4\r\n",
        "Mon graphe (5 mars 2027)\nsource;target\n1;2\n1;3\n2;3\n3;4\n;\n",
        "\"1\",\"2\"\n1.0,3.0\n02,3 # a comment\n3,4",
        "1-2.1-3.2-3.3-4",
        "0-1.0-2.1-2.2-3",
        "Arêtes : A-B, A – C; B--C C->D",
        "A-B-C-A\nC-D",
        "AB, AC, BC, CD",
        "[AB], [AC], [BC], [CD]",
        "(1,2),(1,3),(2,3),(3,4)",
        "E = {{1;2}, {1;3}, {2;3}, {3;4}}",
        "[[10, 20], [10, 30], [20, 30], [30, 100]]",
        "EdgeView([(0, 1), (0, 2),\n (1, 2), (2, 3)])",
        "[('a', 'b', {}), ('a', 'c', {'weight': 2}), ('b', 'c', {}), ('c', 'd', {})]",
        "0 1 {}\n0 2 {'weight': 0.5}\n1 2 {}\n2 3 {}",
        "sage: G.edges()\n[(0, 1, None), (0, 2, None), (1, 2, None), (2, 3, None)]",
        "[((0, 0), (0, 1)), ((0, 0), (1, 0)), ((0, 1), (1, 0)), ((1, 0), (1, 1))]",
        "G = Graph({0: [1, 2], 1: [2], 2: [3], 3: []})",
        "{0: {1: {}, 2: {}}, 1: {2: {}}, 2: {3: {}}}",
        "A : B, C\nB : A, C\nC : A, B, D\nD : C",
        "from,to\nAlbi,Brest\nAlbi,Caen\nBrest,Caen\nCaen,\"Le Mans\"",
        "```csv\nCarte routière\nto,from\nAlbi,Brest\nAlbi,Caen\nBrest,Caen\nCaen,Dijon\n```",
        "v1 v2\nv1 v3\nv2 v3\nv3 v10",
        "0110\n1010\n1101\n0010",
        "[0 1 1 0]\n[1 0 1 0]\n[1 1 0 1]\n[0 0 1 0]",
        "array([[0., 1., 1., 0.],\n [1., 0., 1., 0.],\n [1., 1., 0., 1.],\n [0., 0., 1., 0.]])",
        "1 1 1 0\n1 1 1 0\n1 1 1 1\n0 0 1 1",
        ",A,B,C,D\nA,0,1,1,0\nB,1,0,1,0\nC,1,1,0,1\nD,0,0,1,0",
        "  0 1 2 3\n0 0 1 1 0\n1 1 0 1 0\n2 1 1 0 1\n3 0 0 1 0",
    ];
    let misread: Vec<_> = texts
        .iter()
        .map(|text| (text, read_edges(text)))
        .filter(|(_, edges)| edges.as_deref() != Ok("1-2.1-3.2-3.3-4"))
        .collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn short_lists_and_isolated_vertices_are_read() {
    for (text, expected) in [
        ("1 2", "1-2"),
        ("0 1\n1 0", "1-2"),
        ("1 2\n3", "1-2.3"),
        ("((1,2),(2,3))", "1-2.2-3"),
        ("1 10\n10 11", "1-2.2-3"),
    ] {
        assert_eq!(read_edges(text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn an_ambiguous_text_is_refused_with_its_cause() {
    let to_line_error =
        |line, excerpt: &str| GraphTextError::InvalidLine { line, line_excerpt: excerpt.into() };
    let long_path: String = (0..500).map(|vertex| format!("{vertex} {}\n", vertex + 1)).collect();
    let cases = [
        ("", GraphTextError::NoEdge),
        ("1 2\n2 3 5", to_line_error(2, "2 3 5")),
        ("1 2\nTotal 1", to_line_error(2, "Total 1")),
        ("NaN,2\n2,3", to_line_error(1, "NaN,2")),
        ("#N/A,2\n2,3", to_line_error(1, "#N/A,2")),
        ("about 1,2\n2,3", to_line_error(1, "about 1,2")),
        ("A-B\nB-", to_line_error(2, "B-")),
        ("(1,2),(2,3", to_line_error(1, "(1,2),(2,3")),
        ("1 2\n(2,3)", to_line_error(1, "1 2")),
        ("Saint-Malo,Paris", to_line_error(1, "Saint-Malo,Paris")),
        ("A-B, B-B", GraphError::Loop("B".into()).into()),
        ("011\n101", GraphTextError::NotSquare { row_count: 2, column_count: 3 }),
        ("011\n100\n000", GraphTextError::NotSymmetric { row: 1, column: 3 }),
        (&long_path, GraphError::TooManyVertices.into()),
        (&"1 2\n".repeat(800_000), GraphTextError::TooLong),
    ];
    for (text, expected) in cases {
        assert_eq!(read_edges(text), Err(expected));
    }
}

proptest! {
    #![proptest_config(build_seeded_config(300))]

    #[test]
    fn a_written_graph_is_read_back(graph in any_graph(30).prop_filter("has edges", |graph| graph.edge_count() > 0)) {
        let vertices = 0..graph.vertex_count();
        let format_row = |row| vertices.clone().map(|column| if graph.has_edge(row, column) { "1 " } else { "0 " }).collect::<String>();
        let matrix = vertices.clone().map(format_row).collect::<Vec<_>>().join("\n");
        let lists: Vec<String> = vertices.clone().map(|vertex| format!("{vertex}: {:?}", graph.neighbours(vertex))).collect();
        for text in [graph.to_string(), matrix, format!("{{{}}}", lists.join(", "))] {
            prop_assert_eq!(read_edges(&text), Ok(graph.to_string()), "{}", text);
        }
    }

    #[test]
    fn any_text_gives_a_named_graph_or_an_error(text in "[012AB \n,;:.(){}\\[\\]'\"é–-]{0,24}") {
        if let Ok(pasted) = read_graph(&text) {
            prop_assert!(pasted.names.is_empty() || pasted.names.len() == pasted.graph.vertex_count());
        }
    }
}
