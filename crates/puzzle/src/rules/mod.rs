//! The rules: from a scene and an action to events or a refusal.

mod destroy;
mod hand;
mod scene;
mod travel;

pub use scene::Scene;
pub use travel::BOOST_THRUST;

use crate::{Action, Event, Item, Moves, Refusal, Tool};

/// Works out what `action` would do, without doing it, and returns its cost.
///
/// `events` is overwritten, and means nothing after a refusal. Taking a buffer lets a search ask
/// millions of times without allocating.
#[inline]
pub fn resolve(
    scene: &impl Scene,
    action: Action,
    events: &mut Vec<Event>,
) -> Result<Moves, Refusal> {
    events.clear();
    let held = || scene.held().ok_or(Refusal::HandEmpty);
    let at = scene.player();
    match action {
        Action::Move(direction) => travel::travel(scene, direction, 1, events),
        Action::Get => hand::get(scene, events),
        Action::Put => hand::put(scene, held()?, events),
        Action::Throw(_) if !scene.can_throw() => Err(Refusal::CannotThrow),
        Action::Throw(direction) => hand::throw(scene, held()?, direction, events),
        Action::Use => match held()? {
            Item::Key(letter) => hand::turn_key(scene, letter, events),
            Item::Tool(tool) => {
                events.push(Event::ToolUsed { tool, at });
                match tool {
                    Tool::Bomb => Ok(hand::bomb(scene, events)),
                    Tool::Frost => Ok(hand::frost(scene, events)),
                    Tool::Jump | Tool::Boost | Tool::Hook => Err(Refusal::NeedsDirection),
                }
            }
        },
        Action::UseToward(direction) => match held()? {
            Item::Key(_) => Err(Refusal::TakesNoDirection),
            Item::Tool(tool) => {
                events.push(Event::ToolUsed { tool, at });
                match tool {
                    Tool::Jump => travel::jump(scene, direction, events),
                    Tool::Boost => travel::travel(scene, direction, BOOST_THRUST, events),
                    Tool::Hook => hand::hook(scene, direction, events),
                    Tool::Bomb | Tool::Frost => Err(Refusal::TakesNoDirection),
                }
            }
        },
    }
}
