//! What a page holds on to.

use chromiumoxide::cdp::browser_protocol::memory::GetDomCountersParams;
use chromiumoxide::cdp::js_protocol::heap_profiler::CollectGarbageParams;
use chromiumoxide::cdp::js_protocol::runtime::GetHeapUsageParams;

use crate::Tab;

/// Notes every wasm memory, and every audio context that is open.
const WATCH: &str = "{
    Object.assign(window, {memories: [], contexts: new Set()});
    for (const name of ['instantiate', 'instantiateStreaming']) {
        const real = WebAssembly[name];
        WebAssembly[name] = (...all) => real(...all).then(made => (memories.push(made.instance?.exports.memory), made));
    }
    window.AudioContext = class extends AudioContext {
        constructor() { super(); contexts.add(this); }
        close() { contexts.delete(this); return super.close(); }
    };
}";

/// What is left once the garbage is collected.
#[expect(missing_docs, reason = "the fields are named for what they count")]
#[derive(Clone, Copy, Debug)]
pub struct MemoryUse {
    pub listeners: i64,
    pub nodes: i64,
    pub script_bytes: f64,
    pub wasm_bytes: u64,
    pub audio_contexts: usize,
}

impl Tab {
    /// Lets [`Self::memory_use`] see wasm and audio, from the next load on.
    pub fn watch_memory(&self) {
        self.on_every_load(WATCH);
    }

    /// Measures the page.
    pub fn memory_use(&self) -> MemoryUse {
        // What a finalizer lets go of needs another round.
        (0..3).for_each(|_| _ = self.send(CollectGarbageParams::default()));
        let counters = self.send(GetDomCountersParams::default());
        MemoryUse {
            listeners: counters.js_event_listeners,
            nodes: counters.nodes,
            script_bytes: self.send(GetHeapUsageParams::default()).used_size,
            wasm_bytes: self.evaluate(
                "memories.reduce((sum, memory) => sum + (memory?.buffer.byteLength ?? 0), 0)",
            ),
            audio_contexts: self.evaluate("contexts.size"),
        }
    }
}
