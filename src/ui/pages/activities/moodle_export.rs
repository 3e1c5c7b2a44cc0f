//! The button that saves an activity as a SCORM package.

use crate::{
    classroom::{
        activity::Activity,
        assignment::{AssignmentId, Package, create_pupil_link, encode_assignment},
    },
    model::file_name::format_file_name,
    model::{JobEvent, LinkOptions},
    msg,
    text::{Language, Message, ToMessage},
    ui::{
        browser::{download, scorm, sharing, use_job, use_text},
        widgets::{Button, icons, notices},
    },
    worker::{JobUpdate, assignment::ZipPackage},
};
use std::rc::Rc;
use yew::{platform::spawn_local, prelude::*};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub activity: Rc<Activity>,
}

enum Export {
    Idle,
    Fetching,
    Zipping(Rc<ZipPackage>),
    Failed(Message),
}

#[component]
pub fn MoodleExport(props: &Props) -> Html {
    let text = use_text();
    let export = use_state(|| Export::Idle);
    let job = match &*export {
        Export::Zipping(job) => Some(job.clone()),
        _ => None,
    };
    let set_export = export.setter();
    let on_update = Callback::from(move |JobEvent::<ZipPackage> { job, update }| match update {
        JobUpdate::Progress(()) => {}
        JobUpdate::Completed(bytes) => {
            download::save(&format_file_name(&job.0.title, "-scorm.zip"), &bytes);
            set_export.set(Export::Idle);
        }
        JobUpdate::Failed(error) => set_export.set(Export::Failed(error.to_message())),
    });
    use_job(job, on_update);

    let set_export = export.setter();
    let activity = props.activity.clone();
    let language = text.language();
    let on_click = Callback::from(move |()| {
        set_export.set(Export::Fetching);
        let set_export = set_export.clone();
        let activity = activity.clone();
        spawn_local(async move {
            set_export.set(match create_package(&activity, language).await {
                Ok(package) => Export::Zipping(Rc::new(ZipPackage(package))),
                Err(message) => Export::Failed(message),
            });
        });
    });
    let is_busy = matches!(*export, Export::Fetching | Export::Zipping(_));
    html! {
        <>
            { Button::new(text.get("moodle-export"), on_click).icon(icons::DOWNLOAD).enabled(!is_busy).view() }
            if let Export::Failed(message) = &*export { { notices::alert(Some(text.format(message))) } }
        </>
    }
}

async fn create_package(activity: &Activity, language: Language) -> Result<Package, Message> {
    let encoded = encode_assignment(activity).map_err(|error| error.to_message())?;
    let app = scorm::fetch_app_files().await.map_err(|_| msg!("moodle-export-failed"))?;
    let options =
        LinkOptions { is_pupil: true, is_embedded: true, language: Some(language), return_link: None };
    Ok(Package {
        assignment_id: AssignmentId::from_activity(activity),
        title: if activity.title.is_empty() { "Lueur".to_owned() } else { activity.title.localize(language) },
        start_link: options.apply(create_pupil_link(&encoded)).to_string(),
        public_site: (!sharing::is_site_local()).then(sharing::get_site_url),
        page_template: app.page_template,
        files: app.files,
    })
}
