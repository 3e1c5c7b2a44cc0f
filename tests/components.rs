//! The shared widgets, drawn in a real browser.
#![cfg(target_arch = "wasm32")]

use gloo::utils::{body, document};
use lueur::{
    classroom::link::read_puzzle,
    lights::{Puzzle, SeededRng},
    text::{Language, Parameters},
    ui::{
        browser::{Settings, Text},
        widgets::{
            Player,
            board::{BoardView, DisplayOptions, Labels, Overlay},
            fields,
        },
    },
};
use std::{cell::RefCell, rc::Rc, time::Duration};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, HtmlCanvasElement, HtmlElement, HtmlSelectElement};
use yew::{html::ChildrenProps, platform::time::sleep, prelude::*};

wasm_bindgen_test_configure!(run_in_browser);

#[component]
fn InFrench(props: &ChildrenProps) -> Html {
    let text = Text::new(lueur::text::Translator::new(Language::French));
    let context = Settings { text, is_dark: true, link_options: Default::default() };
    html! { <ContextProvider<Settings> {context}>{ props.children.clone() }</ContextProvider<Settings>> }
}

fn mount(children: Html) -> (Element, AppHandle<InFrench>) {
    let root = document().create_element("div").unwrap();
    body().append_child(&root).unwrap();
    (root.clone(), yew::Renderer::with_root_and_props(root, ChildrenProps { children }).render())
}

async fn draw(children: Html) -> Element {
    let (root, _) = mount(children);
    // A dense board is drawn and named over a few tasks.
    for _ in 0..10 {
        sleep(Duration::ZERO).await;
    }
    root
}

fn find(root: &Element, selector: &str) -> HtmlElement {
    root.query_selector(selector).unwrap().unwrap_or_else(|| panic!("no {selector}")).unchecked_into()
}

fn attributes(root: &Element, selector: &str, name: &str) -> Vec<String> {
    let found = root.query_selector_all(selector).unwrap();
    (0..found.length())
        .filter_map(|index| found.item(index)?.unchecked_into::<Element>().get_attribute(name))
        .collect()
}

/// A callback, and what it has heard.
fn spy() -> (Callback<usize>, Rc<RefCell<Vec<usize>>>) {
    let heard = Rc::new(RefCell::new(Vec::new()));
    let list = heard.clone();
    (Callback::from(move |value| list.borrow_mut().push(value)), heard)
}

fn puzzle(settings: &str) -> Puzzle {
    read_puzzle(&Parameters::parse(&format!("?board={settings}")), &mut SeededRng::new(0)).unwrap()
}

#[wasm_bindgen_test]
async fn a_board_names_its_cells_and_skips_its_holes() {
    let (Puzzle { variant, board, .. }, (on_press, heard)) = (puzzle("_1.01"), spy());
    let root = draw(html! { <BoardView {variant} lamps={board} label="Grille" {on_press} /> }).await;
    assert_eq!(
        attributes(&root, "[role=gridcell]", "aria-label"),
        [
            "A, ligne 1, colonne 2, allumée",
            "B, ligne 2, colonne 1, éteinte",
            "C, ligne 2, colonne 2, allumée"
        ]
    );
    assert_eq!(attributes(&root, "[role=gridcell]", "tabindex"), ["0", "-1", "-1"]);
    find(&root, "[role=row] > :not([role])").click();
    find(&root, "[aria-label^=C]").click();
    assert_eq!(*heard.borrow(), [2]);
}

#[wasm_bindgen_test]
async fn an_overlay_counts_the_presses_of_each_cell() {
    let Puzzle { variant, board, .. } = puzzle("12.00&states=3");
    let root = draw(html! { <BoardView {variant} lamps={board} label="Grille" overlay={Overlay::Presses(vec![0, 2, 1, 0].into())} /> }).await;
    assert_eq!(attributes(&root, "[data-state]", "data-presses"), ["0", "2", "1", "0"]);
    assert!(attributes(&root, "[data-state]", "aria-label")[1].ends_with("verte, à presser 2 fois"));
}

#[wasm_bindgen_test]
async fn a_graph_names_its_vertices_and_draws_its_edges() {
    let Puzzle { variant, board, .. } = puzzle("1010&graph=1-2.1-3&xy=0,0.10,0.0,10.10,10");
    let (on_press, presses) = spy();
    let root =
        draw(html! { <BoardView {variant} lamps={board} label="Grille" {on_press} next_cell={Some(2)} /> })
            .await;
    assert_eq!(
        attributes(&root, "[role=gridcell]", "aria-label"),
        [
            "Sommet A, allumée, voisins\u{a0}: B, C",
            "Sommet B, éteinte, voisin\u{a0}: A",
            "Sommet C, allumée, voisin\u{a0}: A",
            "Sommet D, éteinte, sans voisin"
        ]
    );
    assert_eq!(attributes(&root, ".edges path", "d"), ["M0 0L150 0M0 0L0 150"]);
    find(&root, "[data-next]").click();
    assert_eq!(*presses.borrow(), [2]);
}

#[wasm_bindgen_test]
async fn a_board_that_has_changed_is_the_same_as_a_new_one() {
    let board = |settings: &str, overlay: fn(Vec<u8>) -> Overlay, labels, shows_holes: bool| {
        let Puzzle { variant, board, .. } = puzzle(settings);
        let (display_options, accents) =
            (DisplayOptions { shows_digits: false, labels }, vec![(board.len() - 1, "pressed")]);
        let on_edit = shows_holes.then(Callback::noop);
        html! { <BoardView {variant} overlay={overlay(board.to_vec())} lamps={board} label="Grille" {display_options} {accents} {shows_holes} {on_edit} /> }
    };
    let dense = |row: &str| [row.repeat(6).as_str(); 18].join(".") + "&states=3";
    let boards = [
        board("101.010", |counts| Overlay::Presses(counts.into()), Labels::Letters, false),
        board("111.000", |weights| Overlay::Witness(weights.into()), Labels::Letters, false),
        board("___.01_", |counts| Overlay::Presses(counts.into()), Labels::Pairs, false),
        board("___.01_", |_| Overlay::None, Labels::Nothing, true),
        board("121.210&states=3&rule=hex", |counts| Overlay::Presses(counts.into()), Labels::Letters, false),
        board("101", |_| Overlay::None, Labels::Pairs, false),
        board("101&graph=1-2.2-3&xy=0,0.5,5.9,0", |_| Overlay::None, Labels::Letters, false),
        board("101&graph=1-3&xy=0,0.5,0.9,0", |_| Overlay::None, Labels::Nothing, false),
        board(&dense("012"), |counts| Overlay::Presses(counts.into()), Labels::Letters, false),
        board(
            &dense("012").replacen("012", "2_0", 2),
            |counts| Overlay::Presses(counts.into()),
            Labels::Letters,
            false,
        ),
        board(&dense("012").replacen("012", "2_0", 2), |_| Overlay::None, Labels::Letters, true),
    ];
    let picture = |root: &Element| {
        let canvas = root.query_selector("canvas").unwrap()?;
        canvas.unchecked_into::<HtmlCanvasElement>().to_data_url().ok()
    };
    let theme = document().create_element("style").unwrap();
    theme.set_text_content(Some(include_str!("../static/styles/theme.css")));
    body().append_child(&theme).unwrap();
    let (root, mut app) = mount(boards[0].clone());
    for children in boards.iter().chain(boards.iter().rev()).cloned() {
        app.update(ChildrenProps { children: children.clone() });
        let fresh = draw(children).await;
        assert!(root.is_equal_node(Some(&fresh)), "{}\n{}", root.inner_html(), fresh.inner_html());
        assert!(picture(&root) == picture(&fresh));
        assert!(
            root.query_selector("[role=gridcell]:not([aria-label*=colonne], [aria-label^=Sommet])")
                .unwrap()
                .is_none()
        );
    }
}

#[wasm_bindgen_test]
async fn the_player_moves_only_when_asked_and_stays_in_range() {
    let (on_seek, heard) = spy();
    let root = draw(html! { <Player position=0 last=7 {on_seek} /> }).await;
    assert_eq!(attributes(&root, "button:disabled", "aria-label"), ["Première étape", "Étape précédente"]);
    for name in ["Étape précédente", "Étape suivante", "Étape suivante", "Dernière étape"] {
        find(&root, &format!("[aria-label='{name}']")).click();
    }
    assert_eq!(*heard.borrow(), [1, 2, 7]);
}

#[wasm_bindgen_test]
async fn a_list_goes_back_when_its_pick_is_refused() {
    let (on_choose, heard) = spy();
    let root =
        draw(fields::select("Règle".to_owned(), vec!["Roi".to_owned(), "Merlin".to_owned()], 0, on_choose))
            .await;
    let list: HtmlSelectElement = find(&root, "select").unchecked_into();
    list.set_selected_index(1);
    list.dispatch_event(&Event::new("change").unwrap()).unwrap();
    sleep(Duration::ZERO).await;
    assert_eq!((heard.take(), list.selected_index()), (vec![1], 0));
}
