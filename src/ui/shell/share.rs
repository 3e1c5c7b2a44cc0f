//! The share dialog: the link, its QR code, a frame for a course, the board as an image, and the way
//! to an assignment.

use crate::{
    classroom::link::{Link, Route, Subject, read_game},
    lights::SeededRng,
    model::{JobSlot, LinkOptions},
    msg,
    ui::{
        browser::{Settings, sharing, use_settings},
        widgets::{
            Button, CopyBox, Dialog, DialogProps, QrCode, SaveAnimation, fields, icons, notices, render_job,
        },
    },
    worker::lights::Solve,
};
use yew::prelude::*;

#[component]
pub fn Share(props: &DialogProps) -> Html {
    let settings = use_settings();
    let text = &settings.text;
    let offer = use_memo((), |()| sharing::get_sharing());
    let link_index = use_state_eq(|| 0);
    let is_for_pupils = use_state_eq(|| settings.is_pupil());

    let (_, link) = &offer.links[*link_index];
    let options = LinkOptions { is_pupil: *is_for_pupils, ..settings.get_shared_options() };
    let url = sharing::format_url(&options, link.clone());
    let frame_code =
        format_frame_code(&sharing::format_url(&LinkOptions { is_embedded: true, ..options }, link.clone()));
    let titles = offer.links.iter().map(|(title, _)| text.format(title)).collect();
    let render_save_button = |label, action: &Option<Callback<()>>| {
        action.clone().map(|action| Button::new(text.get(label), action).icon(icons::DOWNLOAD).view())
    };
    html! {
        <Dialog title={text.get("share")} class="wide" on_close={props.on_close.clone()}>
            <div class="share">
                <div class="stack">
                    if offer.save_file.is_some() {
                        { notices::paragraph(text.get(if link.route() == Some(Route::Editor) { "editor-share" } else { "share-too-large" })) }
                    } else {
                        if offer.links.len() > 1 {
                            { fields::segments(text.get("share-what"), titles, *link_index, link_index.setter().into()) }
                        }
                        { notices::alert(sharing::is_site_local().then(|| text.get("share-local"))) }
                        // The class may be watching once the pupils' link is on screen.
                        if !*is_for_pupils { { render_impossibility_warning(&settings, link).unwrap_or_default() } }
                        <CopyBox label={text.get("share-link")} content={url.clone()} />
                        if !settings.is_pupil() {
                            { fields::checkbox(text.get("share-pupil"), *is_for_pupils, is_for_pupils.setter().into()) }
                        }
                        <CopyBox label={text.get("share-frame")} content={frame_code} rows=3 />
                    }
                    <div class="row">
                        { render_save_button("share-file", &offer.save_file) }
                        { render_save_button("share-image", &offer.save_image) }
                        if let Some(animation) = offer.animation.clone() { <SaveAnimation ..animation /> }
                        if offer.save_file.is_none() && !settings.is_pupil() { { render_editor_link(&settings, link) } }
                    </div>
                </div>
                if offer.save_file.is_none() {
                    <QrCode content={url.clone()} too_long_message={text.format(&msg!("qr-too-long", length = url.len()))} />
                }
            </div>
        </Dialog>
    }
}

/// The link that adds the figure of `link` to an assignment, if its page has a figure. The editor reads the figure.
fn render_editor_link(settings: &Settings, link: &Link) -> Option<Html> {
    let route = link.route()?;
    let is_level = route == Route::Levels && link.path != route.path();
    let has_figure = route.subject().is_some() || route == Route::Daily || is_level;
    let href = settings.href(Link::from(Route::Editor).with("add", &link.to_string()));
    has_figure.then(|| html! { <a class="button" {href}>{ icons::PLUS.view() }{ settings.text.get("editor-add-figure") }</a> })
}

fn format_frame_code(url: &str) -> String {
    // Links are percent-encoded, so `&` is all that an attribute needs escaped.
    let source = url.replace('&', "&amp;");
    format!(
        r#"<iframe src="{source}" title="Lueur" width="100%" height="560" allow="clipboard-write; fullscreen"></iframe>"#
    )
}

/// Warns the sender if `link` holds a Lights Out board that has no solution.
fn render_impossibility_warning(settings: &Settings, link: &Link) -> Option<Html> {
    link.route()?.subject().filter(|&subject| subject == Subject::Lights)?;
    let game = read_game(&link.parameters, &mut SeededRng::new(0)).ok()?;
    Some(render_job(Solve::from_game(&game), {
        let warning = settings.text.get("share-unsolvable");
        move |slot: JobSlot<Solve>| match slot.output() {
            Some(answer) if answer.is_impossible() => {
                html! { <p class="warning" role="status">{ warning.clone() }</p> }
            }
            _ => Html::default(),
        }
    }))
}
