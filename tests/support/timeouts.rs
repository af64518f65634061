//! The page's timeouts, which must not race with a test's next step.

use crate::Tab;

/// A timeout of over two seconds waits for `fireTimeouts`. Such timeouts take a message away, or give
/// up on a worker, and on a busy machine they would do so before the test had looked. So does the one
/// that makes a long press of a tap, which is known by its length.
pub(crate) const HELD_TIMEOUTS: &str = "{
    const [set, clear, pending] = [setTimeout, clearTimeout, new Map()];
    setTimeout = (callback, millis, ...rest) => {
        const fire = () => { clearTimeout(id); callback(...rest); };
        const id = set(fire, millis > 2000 || millis == 520 ? 2 ** 31 - 1 : millis);
        pending.set(id, fire);
        return id;
    };
    clearTimeout = id => { pending.delete(id); clear(id); };
    window.fireTimeouts = rounds => {
        while (rounds--) for (const id of [...pending.keys()]) pending.get(id)?.();
    };
}";

const _: () = assert!(teratrias_game::explain::REST_MILLIS == 520);

impl Tab {
    /// Fires every pending timeout at once. Each further round fires those that the last one set.
    pub fn fire_timeouts(&self, rounds: u32) {
        self.evaluate::<()>(&format!("fireTimeouts({rounds})"));
    }
}
