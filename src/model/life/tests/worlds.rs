//! Tests the board under each family of rules and each border.

use super::*;
use crate::life::{Border, Edges, Rule, Size, Topology, World};
use crate::text::{Language, Translator};
use strum::VariantArray;

fn describe_in(language: Language, rule: &str) -> String {
    let translator = Translator::new(language);
    let sentences = describe_rule(rule.parse().unwrap());
    let sentences: Vec<String> = sentences.iter().map(|sentence| translator.format(sentence)).collect();
    sentences.join(" ").replace(['\u{a0}', '\u{202f}'], " ")
}

#[test]
fn a_rule_is_stated_in_words() {
    assert_eq!(
        describe_in(Language::French, "B3/S23"),
        "Une cellule naît avec 3 voisines vivantes. Elle survit avec 2 ou 3 voisines vivantes ; sinon, elle meurt."
    );
    for (rule, expected) in [
        ("B1/S012345678", "A cell is born with 1 live neighbour. Once alive, it never dies."),
        ("B/S0", "A cell is never born. It survives with 0 live neighbours; otherwise it dies."),
        ("B3/S23-a5i", "with 2 live neighbours, or with 3 or 5 live neighbours in certain positions;"),
        ("B2-a/S12", "born with 2 live neighbours in certain positions."),
        (
            "B13/S024V",
            "share a side count. A cell is born with 1 or 3 live neighbours. It survives with 0, 2 or 4",
        ),
        ("B2/S34H", "Each cell has 6 neighbours."),
        ("/2/5", "always dies at the next generation. It then stays in place for 3 generations"),
        ("W30", "Wolfram’s rule 30"),
        ("B03/S23", "The background changes at each generation"),
        ("B03/S8", "The background is alive"),
    ] {
        let description = describe_in(Language::English, rule);
        assert!(description.contains(expected), "{rule}: {description}");
    }
}

fn open_example(rule: Rule) -> TestPage {
    let mut page = TestPage::open(GLIDER);
    page.perform(Action::OpenRuleExample(RuleExample::find(rule).expect("the rule has an example")));
    page
}

#[test]
fn each_named_rule_has_an_example_that_fits_in_a_link_and_stays_active() {
    for (name, rule) in Rule::NAMED {
        assert_eq!(RuleExample::find(rule).map(|example| example.name), Some(name));
    }
    for &RuleExample { name, world, .. } in RuleExample::list() {
        let rule = world.rule();
        let mut page = open_example(rule);
        assert_eq!(page.state.frame().unwrap().world.rule(), rule);
        assert!(page.state.to_link().get("edits").is_none(), "{name}");
        page.perform(Action::Step(100));
        assert!(page.get_counters().1 > 8, "{name}");
        let earlier = page.take_snapshot().1;
        page.perform(Action::Step(4));
        assert_ne!(page.take_snapshot().1, earlier, "{name}");
    }
}

#[test]
fn the_replicators_copy_themselves_when_their_descriptions_say() {
    for (name, generation, copy_count) in [("HighLife", 12, 2), ("Replicator", 8, 8)] {
        let mut page = open_example(name.parse().unwrap());
        let (_, population) = page.get_counters();
        page.perform(Action::Step(generation));
        assert_eq!(page.get_counters().1, copy_count * population, "{name}");
    }
}

#[test]
fn the_pencil_draws_in_any_state_and_a_paste_keeps_states() {
    let mut page = TestPage::open("#/life?rle=A!&rule=B2/S/C5");
    page.edit(EditorAction::SetDrawnState(3));
    page.touch(1, (0, 0), MOUSE_DOWN);
    page.touch(1, (2, 0), PointerPhase::Move);
    page.touch(1, (2, 0), PointerPhase::Up);
    assert_eq!(page.get_address(), "#/life?rle=3C!&rule=/2/5");
    page.touch(1, (1, 0), TOUCH_DOWN);
    page.touch(1, (1, 0), PointerPhase::Up);
    assert_eq!(page.get_address(), "#/life?rle=C.C!&rule=/2/5");

    page.perform(Action::Paste(Some("x = 2, y = 1, rule = B2/S/C5\nAD!".to_owned())));
    page.edit(EditorAction::Transform(Transform::LeftRight));
    assert_eq!(page.state.editor.held().unwrap().preview.cells, [((0, 0), 4), ((1, 0), 1)]);
    page.touch(1, (1, 1), MOUSE_DOWN);
    page.touch(1, (1, 1), PointerPhase::Up);
    assert_eq!(page.get_address(), "#/life?rle=C.C$DA!&rule=/2/5");
    page.perform(Action::Step(2));
    page.perform(Action::Step(-2));
    page.perform(Action::Undo);
    assert_eq!(page.get_address(), "#/life?rle=C.C!&rule=/2/5");
}

#[test]
fn the_edit_log_holds_states() {
    let page = TestPage::open("#/life?rle=!&rule=B2/S/C5&edits=0,paint,4,0,0,1,0_0,insert,B.A!,0,1");
    assert_eq!(page.get_address(), "#/life?rle=2D$B.A!&rule=/2/5");
    let page = TestPage::open("#/life?rle=!&rule=B2/S/C5&edits=0,paint,256,0,0");
    assert!(matches!(page.state.alert, Some(Alert::BadLink(_))));
}

#[test]
fn an_edit_keeps_a_live_background() {
    let mut page = TestPage::open("#/life?rle=3o!&rule=B03/S23&gen=1");
    page.edit(EditorAction::PressCursor);
    for page in [page.reload(), page] {
        let frame = page.state.frame().unwrap();
        assert_eq!(frame.generation, 0);
        assert!(frame.world.is_background_alive(0));
    }
}

#[test]
fn dropped_marks_are_reported_when_a_pattern_is_opened_or_held() {
    let marked = "x = 3, y = 1, rule = LifeHistory\nABC!";
    let get_notice_id = |page: &TestPage| page.state.notice.clone().map(|notice| notice.id);
    let mut page = TestPage::open(GLIDER);
    page.perform(Action::Paste(Some(marked.to_owned())));
    assert_eq!(get_notice_id(&page).as_deref(), Some("life-marks-dropped"));
    page.open_file("plain.rle", "3o!");
    assert_eq!(get_notice_id(&page), None);
    page.open_file("marked.rle", marked);
    assert_eq!(get_notice_id(&page).as_deref(), Some("life-marks-dropped"));
}

#[test]
fn the_arrows_of_joined_edges_agree_with_the_topology() {
    let size = Size { width: 12, height: 10 };
    let add = |(x, y): Cell, (dx, dy): Cell| (x + dx, y + dy);
    for (&kind, edges) in
        BorderKind::VARIANTS.iter().flat_map(|kind| [(kind, Edges::Horizontal), (kind, Edges::Vertical)])
    {
        let border = kind.create_border(size, edges);
        assert_eq!(BorderKind::from_border(World::new(Rule::LIFE, border).unwrap().border()), kind);
        let marks = list_edge_marks(border, (-100, 100));
        let expected_count = match border {
            Border::Plane | Border::Dead(_) | Border::Strip(_) => 0,
            Border::Tube(_) => 2,
            _ => 4,
        };
        assert_eq!(marks.len(), expected_count, "{border:?}");
        let topology = Topology::new(border);
        for &[first, second] in marks.as_chunks().0 {
            assert_eq!(first.head_count, second.head_count);
            for (from, to) in [(first, second), (second, first)] {
                let outside = add(from.cell, from.outward);
                assert_eq!(topology.map_position(outside), Some(to.cell), "{border:?}");
                assert_eq!(
                    topology.map_position(add(outside, from.direction)),
                    Some(add(to.cell, to.direction)),
                    "{border:?}"
                );
            }
        }
    }
}
