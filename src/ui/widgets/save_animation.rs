//! The button that has the worker encode an animation of Lights Out, then saves it.

use super::{Button, icons, notices};
use crate::{
    model::{JobEvent, JobSlot},
    ui::browser::{download, sharing::AnimationOffer, use_job, use_text},
    worker::{JobUpdate, lights::AnimatePresses},
};
use yew::prelude::*;

#[component]
pub fn SaveAnimation(offer: &AnimationOffer) -> Html {
    let text = &use_text();
    let rerender = use_force_update();
    let shared_slot = use_mut_ref(JobSlot::<AnimatePresses>::default);
    let slot = shared_slot.borrow().clone();
    let set_job = Callback::from({
        let shared_slot = shared_slot.clone();
        let rerender = rerender.clone();
        move |job: Option<AnimatePresses>| {
            // An equal job must run again, to save its file again.
            shared_slot.replace(JobSlot::default());
            shared_slot.borrow_mut().request(job);
            rerender.force_update();
        }
    });
    let file_name = offer.file_name;
    let on_event = Callback::from(move |event: JobEvent<AnimatePresses>| {
        if let JobUpdate::Completed(Ok(bytes)) = &event.update {
            download::save(file_name, bytes);
        }
        shared_slot.borrow_mut().accept(event);
        rerender.force_update();
    });
    use_job(slot.running_job(), on_event);

    let create_job = offer.create_job.clone();
    let on_start = set_job.reform(move |()| Some(create_job.emit(())));
    let is_running = slot.running_job().is_some();
    let error = slot.output().and_then(|output| output.as_ref().err());
    html! {
        <>
            { Button::new(text.get(offer.label_id), on_start.clone()).icon(icons::DOWNLOAD).view() }
            if is_running {
                <div class="animation-progress">
                    { notices::progress(text.get(offer.label_id), slot.progress().copied().unwrap_or(0)) }
                    { Button::new(text.get("stop"), set_job.reform(|()| None)).view() }
                </div>
            }
            { notices::alert(error.map(|error| text.describe(error))) }
            { notices::worker_error(text, slot.error(), on_start) }
        </>
    }
}
