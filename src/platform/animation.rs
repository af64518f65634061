//! Web Animations, which `web-sys` offers only behind an unstable flag.

use js_sys::{Array, JSON};
use leptos::prelude::document;
use teratrias_game::picture::Keyframes;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    type Animatable;
    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &JsValue, millis: u32) -> Animation;
    #[wasm_bindgen(method, js_name = getAnimations)]
    fn animations(this: &Animatable) -> Array;

    type Animation;
    #[wasm_bindgen(method)]
    fn play(this: &Animation);
    #[wasm_bindgen(method)]
    fn cancel(this: &Animation);
    #[wasm_bindgen(method, getter)]
    fn effect(this: &Animation) -> KeyframeEffect;
    #[wasm_bindgen(method, getter = currentTime)]
    fn current_time(this: &Animation) -> Option<f64>;
    #[wasm_bindgen(method, setter = currentTime)]
    fn set_current_time(this: &Animation, millis: f64);
    #[wasm_bindgen(method, setter = onfinish)]
    fn set_on_finish(this: &Animation, handler: &JsValue);

    type KeyframeEffect;
    #[wasm_bindgen(method, js_name = setKeyframes)]
    fn set_keyframes(this: &KeyframeEffect, keyframes: &JsValue);
    #[wasm_bindgen(method, js_name = updateTiming)]
    fn update_timing(this: &KeyframeEffect, timing: &JsValue);
}

/// The class of an element from the start of its animation to the end.
const MOVING: &str = "moving";

/// Plays one animation after another on an element.
///
/// They share one `Animation`. That is quicker than making a new one, and leaves no dead ones,
/// which slow every change of style until they are collected.
#[derive(Default)]
pub struct Animator {
    animation: Option<(Element, Animation)>,
    millis: u32,
    is_started: bool,
}

impl Animator {
    /// Cuts in on whatever is playing. `element` must be the same each time.
    pub fn play(&mut self, element: Element, Keyframes { json, millis }: Keyframes) {
        let parse = |json: &str| JSON::parse(json).unwrap_or(JsValue::NULL);
        mark(&element, true);
        match &self.animation {
            Some((_, animation)) => {
                let effect = animation.effect();
                effect.set_keyframes(&parse(&json));
                if millis != self.millis {
                    effect.update_timing(&parse(&format!(r#"{{"duration":{millis}}}"#)));
                }
                animation.play();
                animation.set_current_time(0.0);
            }
            None => {
                let target: &Animatable = element.unchecked_ref();
                let (animation, marked) = (target.animate(&parse(&json), millis), element.clone());
                let on_finish = Closure::<dyn Fn()>::new(move || mark(&marked, false));
                animation.set_on_finish(&on_finish.into_js_value());
                self.animation = Some((element, animation));
            }
        }
        (self.millis, self.is_started) = (millis, true);
    }

    pub fn stop(&mut self) {
        if let Some((element, animation)) = self.animation.as_ref().filter(|_| self.is_started) {
            animation.cancel();
            mark(element, false);
        }
        self.is_started = false;
    }
}

/// Whether an animation of `element` began less than `millis` ago, its delay included.
pub fn is_before(element: &Element, millis: u32) -> bool {
    !animations_before(element.unchecked_ref(), millis).is_empty()
}

/// Takes every animation of the page that has not come so far to `millis` after its beginning.
pub fn skip_all_to(millis: u32) {
    for animation in animations_before(document().unchecked_ref(), millis) {
        animation.set_current_time(millis.into());
    }
}

fn animations_before(target: &Animatable, millis: u32) -> Vec<Animation> {
    let is_early = |it: &Animation| {
        it.current_time()
            .is_some_and(|time| time < f64::from(millis))
    };
    let animations = target
        .animations()
        .into_iter()
        .map(Animation::unchecked_from_js);
    animations.filter(is_early).collect()
}

fn mark(element: &Element, is_moving: bool) {
    _ = element.class_list().toggle_with_force(MOVING, is_moving);
}
