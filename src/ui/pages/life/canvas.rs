//! The canvas of the board, and the translation of its events into actions.

use super::{
    painter::{Painter, Scene},
    scale::render_scale,
};
use crate::{
    model::life::{Action, CanvasKey, Editor, EditorAction, Point, Pointer, PointerPhase, Tool, ViewAction},
    ui::browser::{use_settings, watch_size},
};
use gloo::{render::request_animation_frame, utils::window};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::HtmlCanvasElement;
use yew::prelude::*;

/// The base-2 logarithm of the zoom factor for one unit of a wheel's delta.
const ZOOM_PER_PIXEL: f64 = 0.004;
const ZOOM_PER_PINCH_PIXEL: f64 = 0.015;
const ZOOM_PER_LINE: f64 = 0.15;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Scene,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Canvas(Props { scene, dispatch }: &Props) -> Html {
    let settings = use_settings();
    let node = use_node_ref();
    use_effect_with((node.clone(), dispatch.clone()), |(node, dispatch)| {
        let dispatch = dispatch.clone();
        watch_size(get_canvas(node).into(), move |css_size| dispatch.emit(create_resize_action(css_size)))
    });

    let painter = use_mut_ref(Painter::default);
    use_effect_with((node.clone(), scene.clone(), settings.is_dark), move |(node, scene, is_dark)| {
        let canvas = get_canvas(node);
        let scene = scene.clone();
        let is_dark = *is_dark;
        let scheduled_paint =
            request_animation_frame(move |_| painter.borrow_mut().paint(&canvas, &scene, is_dark));
        move || drop(scheduled_paint)
    });

    // A pattern chosen in the library can then be placed by keyboard.
    let is_holding = scene.editor.held().is_some();
    use_effect_with((node.clone(), is_holding), |(node, is_holding)| {
        if *is_holding {
            get_canvas(node).focus().ok();
        }
    });

    // Where the mouse or the finger is. It stays here, so that moving it does not render the whole page.
    let pointed = use_state_eq(|| None::<Point>);
    let camera = scene.camera;
    let pointed_cell = pointed.map(|point| camera.to_cell(point));
    let described_cell = scene.editor.cursor().or(pointed_cell).unwrap_or(camera.get_centre_cell());
    let set_pointed = pointed.setter();
    let onpointerleave = move |event: PointerEvent| {
        if event.pointer_type() != "touch" {
            set_pointed.set(None);
        }
    };

    let create_pointer_handler = |get_phase: fn(&PointerEvent) -> PointerPhase| {
        let node = node.clone();
        let dispatch = dispatch.clone();
        let set_pointed = pointed.setter();
        Callback::from(move |event: PointerEvent| {
            let canvas = get_canvas(&node);
            let pointer = Pointer { id: event.pointer_id(), point: get_point(&canvas, &event) };
            let phase = get_phase(&event);
            set_pointed.set(Some(pointer.point));
            if matches!(phase, PointerPhase::Down { .. }) {
                canvas.set_pointer_capture(pointer.id).ok();
            }
            let is_idle_hover = phase == PointerPhase::Move && event.buttons() == 0 && !is_holding;
            if !is_idle_hover {
                dispatch.emit(EditorAction::Pointer(pointer, phase).into());
            }
        })
    };
    let wheel_node = node.clone();
    let onwheel = dispatch.reform(move |event: WheelEvent| {
        event.prevent_default();
        let anchor = Some(get_point(&get_canvas(&wheel_node), &event));
        ViewAction::Zoom { factor: get_zoom_factor(&event), anchor }.into()
    });
    let editor = scene.editor.clone();
    let on_key_action = dispatch.reform(Action::Editor);
    let onkeydown = move |event: KeyboardEvent| {
        if let Some(action) = interpret_key(&event, &editor) {
            event.prevent_default();
            on_key_action.emit(action);
        }
    };
    let focus_node = node.clone();
    let show_cursor =
        dispatch.reform(|()| EditorAction::MoveCursor { offset: (0, 0), extends_selection: false }.into());
    let onfocus = move |_| {
        if get_canvas(&focus_node).matches(":focus-visible").unwrap_or_default() {
            show_cursor.emit(());
        }
    };
    html! {
        <>
            <canvas ref={node.clone()} class={get_cursor_class(scene)} tabindex="0" role="application"
                aria-label={settings.text.get("life-board")} {onwheel} {onkeydown} {onfocus} {onpointerleave}
                onpointerdown={create_pointer_handler(get_down_phase)}
                onpointermove={create_pointer_handler(|_| PointerPhase::Move)}
                onpointerup={create_pointer_handler(|_| PointerPhase::Up)}
                onpointercancel={create_pointer_handler(|_| PointerPhase::Cancel)}
                oncontextmenu={|event: MouseEvent| event.prevent_default()} />
            { render_scale(&settings.text, camera, described_cell) }
        </>
    }
}

fn get_canvas(node: &NodeRef) -> HtmlCanvasElement {
    node.cast().unwrap_throw()
}

/// The CSS class that gives the mouse pointer its shape.
fn get_cursor_class(Scene { editor, camera, .. }: &Scene) -> &'static str {
    let pans = editor.tool() == Tool::Pan || editor.tool() != Tool::Select && camera.shift() > 0;
    if pans && editor.held().is_none() { "grab" } else { "crosshair" }
}

fn create_resize_action(css_size: [f64; 2]) -> Action {
    let pixel_ratio = window().device_pixel_ratio();
    let size = css_size.map(|side| (side * pixel_ratio).round() as u32);
    ViewAction::Resize { size, pixel_ratio, is_touch_screen: is_touch_screen() }.into()
}

pub fn is_touch_screen() -> bool {
    window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|query| query.matches())
}

fn get_point(canvas: &HtmlCanvasElement, event: &MouseEvent) -> Point {
    let rect = canvas.get_bounding_client_rect();
    let css_point = [f64::from(event.client_x()) - rect.left(), f64::from(event.client_y()) - rect.top()];
    css_point.map(|length| length * window().device_pixel_ratio())
}

fn get_down_phase(event: &PointerEvent) -> PointerPhase {
    let tool_override =
        if event.button() != 0 { Some(Tool::Pan) } else { event.shift_key().then_some(Tool::Select) };
    PointerPhase::Down { is_touch: event.pointer_type() == "touch", tool_override }
}

fn get_zoom_factor(event: &WheelEvent) -> f64 {
    // A pinch on a touchpad arrives as a wheel event with Ctrl.
    let zoom_per_unit = match event.delta_mode() {
        WheelEvent::DOM_DELTA_PIXEL if event.ctrl_key() => ZOOM_PER_PINCH_PIXEL,
        WheelEvent::DOM_DELTA_PIXEL => ZOOM_PER_PIXEL,
        _ => ZOOM_PER_LINE,
    };
    (-event.delta_y() * zoom_per_unit).clamp(-8.0, 8.0).exp2()
}

fn interpret_key(event: &KeyboardEvent, editor: &Editor) -> Option<EditorAction> {
    let create_arrow = |offset| CanvasKey::Arrow { offset, has_shift: event.shift_key() };
    let key = match event.key().as_str() {
        _ if event.alt_key() => return None,
        "c" if event.ctrl_key() || event.meta_key() => return Some(EditorAction::Copy),
        "Enter" => CanvasKey::Enter,
        " " => CanvasKey::Space,
        "ArrowLeft" => create_arrow((-1, 0)),
        "ArrowRight" => create_arrow((1, 0)),
        "ArrowUp" => create_arrow((0, -1)),
        "ArrowDown" => create_arrow((0, 1)),
        _ => return None,
    };
    editor.interpret_key(key)
}
