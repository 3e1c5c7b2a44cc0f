//! The settings, the links and the exports of `#/soups`.

use super::{Action, NumberSetting, State, Status, export, get_soup_link, settings::read_settings};
use crate::{
    classroom::{Link, life_link::Start},
    life::{Rect, analysis::SoupSettings, formats::rle},
    model::{
        JobEvent, PageModel,
        testing::{TestTab, collect_events},
    },
    text::{Language, Translator},
    worker::{JobUpdate, soups::RunSoups},
};
use std::rc::Rc;

fn run_batch(mut tab: TestTab<State>) -> TestTab<State> {
    tab.run_job(|state| state.batch.running_job(), Action::BatchUpdated);
    tab
}

#[test]
fn a_link_gives_the_same_table_and_another_seed_does_not() {
    let mut tab = TestTab::<State>::open("#/soups?count=10");
    tab.dispatch(Action::SetNumber(NumberSetting::Side, 12));
    tab.dispatch(Action::SetRule("23/36".to_owned()));
    assert_eq!(tab.state.to_link().to_string(), "#/soups?rule=B36/S23&size=12&density=50&count=10&seed=1");
    let mut tab = run_batch(tab);
    let report = tab.state.report.clone();
    assert_eq!((tab.state.get_status(), report.soup_count), (Status::Complete, 10));
    assert_eq!(run_batch(tab.reload()).state.report, report);
    tab.dispatch(Action::GenerateSeed);
    assert_eq!(tab.state.report.soup_count, 0);
    assert_ne!(run_batch(tab).state.report, report);
}

#[test]
fn the_link_of_a_stopped_batch_gives_its_partial_table() {
    let mut tab = TestTab::<State>::open("#/soups?count=500");
    let shorter_job = Rc::new(RunSoups(SoupSettings { count: 7, ..tab.state.settings }));
    let JobUpdate::Completed(report) = collect_events(shorter_job).pop().unwrap().update else { panic!() };
    for progress in [Some(report.clone()), None] {
        let job = tab.state.batch.running_job().unwrap();
        tab.dispatch(Action::BatchUpdated(JobEvent { job, update: JobUpdate::Progress(progress) }));
    }
    tab.dispatch(Action::Stop);
    assert_eq!((tab.state.get_status(), &tab.state.report), (Status::Stopped, &report));
    assert_eq!(run_batch(tab.reload()).state.report, report);
    tab.dispatch(Action::Restart);
    assert_eq!((tab.state.get_status(), tab.state.to_link().get("count")), (Status::Running, Some("500")));
}

#[test]
fn an_invalid_setting_is_refused_and_keeps_the_results() {
    let mut tab = run_batch(TestTab::open("#/soups?count=2"));
    for (action, expected_id) in [
        (Action::SetNumber(NumberSetting::Side, 65), "soups-out-of-range"),
        (Action::SetNumber(NumberSetting::Count, 0), "soups-out-of-range"),
        (Action::SetRule("B3/S23:T20,20".to_owned()), "soups-needs-plane"),
    ] {
        tab.dispatch(action);
        assert_eq!(tab.state.error.as_ref().unwrap().id, expected_id);
        assert_eq!(tab.state.report.soup_count, 2);
    }
    for query in ["size=x", "density=101", "count=-1", "seed=1.5", "rule=B9"] {
        assert!(read_settings(&Link::parse(&format!("#/soups?{query}"))).is_err(), "{query}");
    }
}

#[test]
fn the_link_of_a_soup_holds_its_cells() {
    let settings = SoupSettings { side: NumberSetting::Side.get_max(), ..SoupSettings::default() };
    let start = Start::read(&get_soup_link(&settings, 3, 0)).unwrap().unwrap();
    let cells = rle::decode(&start.rle, 10_000).unwrap();
    assert_eq!(cells, settings.generate_soup(3));
    assert_eq!(Rect::from_cells(&cells), Some(Rect::at((0, 0), 64, 64)));
}

#[test]
fn the_exports_account_for_every_object_and_every_soup() {
    let mut report = Rc::unwrap_or_clone(run_batch(TestTab::open("#/soups?count=20")).state.report);
    report.rows.truncate(3);
    let text = Translator::new(Language::French);
    let sum_column = |csv: Vec<u8>, column: usize| -> u64 {
        let csv = String::from_utf8(csv).unwrap();
        csv.lines().skip(1).map(|line| line.split(';').nth(column).unwrap().parse::<u64>().unwrap()).sum()
    };
    let objects = export::build_object_table(&text, &report).write_csv(Language::French);
    assert!(String::from_utf8_lossy(&objects).contains("\r\nxs4_33;Bloc;Block;1;"));
    assert_eq!(sum_column(objects, 4), report.object_count);
    assert_eq!(sum_column(export::build_lifetime_table(&text, &report).write_csv(Language::French), 2), 20);
}
