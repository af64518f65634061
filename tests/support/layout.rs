//! Whether a screen fits: its controls and its words, against its edges and each other.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{Rect, Tab};

/// The least width and height of a control, the board's cells aside.
const SMALLEST_CONTROL: f64 = 44.0;

/// The selector of all that can be pressed or typed in.
pub const CONTROLS: &str = "a[href], button, input, textarea, select, summary";

/// The least size of text, in CSS pixels.
const SMALLEST_TEXT: f64 = 12.0;

/// A board has cells of at least this many pixels, even with large text on the smallest phone.
const SMALLEST_CELL: f64 = 7.0;

/// Measures the dialog if one is open, and otherwise the page. It judges nothing.
///
/// A piece's `room` is what its ancestors leave in view, and is endless downwards within one that
/// scrolls. Text that ends in an ellipsis on purpose is measured as far as it shows.
const MEASURE: &str = "(controls => {
    const root = document.querySelector('dialog[open]') ?? document.body;
    const seen = element => element.checkVisibility({visibilityProperty: true})
        && !element.closest('.unseen, .board, svg, textarea *');
    const meet = (a, b) => {
        const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
        return new DOMRect(left, top, Math.min(a.right, b.right) - left, Math.min(a.bottom, b.bottom) - top);
    };
    const tall = box => new DOMRect(box.left, box.top, box.width, 1e6);
    const scrolls = style => /auto|scroll/.test(style.overflowY);
    const floats = '.callout, .cell-note, .save-notice, .notice, .variants, .pan, .stamp, kbd, .lobby > .strong, .result .buttons, .result .strong, .side > *, .set-actions, .picker .shelf';
    const piece = (kind, element, box, name) => {
        // The other buttons scroll out from under one that stays in view.
        const isSticky = kind == 'Control' && getComputedStyle(element).position == 'sticky';
        let [room, layer, isFixed] = [new DOMRect(-1e6, -1e6, 3e6, 3e6), isSticky ? -1 : 0, false];
        for (let outer = kind == 'Text' ? element : element.parentElement; outer != document.body; outer = outer.parentElement) {
            const [style, edge] = [getComputedStyle(outer), outer.getBoundingClientRect()];
            if (style.textOverflow == 'ellipsis' || style.webkitLineClamp != 'none') box = meet(box, edge);
            else if (scrolls(style)) room = meet(room, tall(new DOMRect(edge.left, edge.top - outer.scrollTop, edge.width)));
            else if (style.overflowY != 'visible' || outer.matches('button, .button, .card, .callout')) room = meet(room, edge);
            if (outer.matches(floats)) layer ||= [...document.querySelectorAll(floats)].indexOf(outer) + 1;
            isFixed ||= style.position == 'fixed';
            if (scrolls(style) && outer.scrollHeight > outer.clientHeight) return {kind, name, box: box.toJSON(), room: room.toJSON(), layer, scrolls: true};
        }
        if (element.matches(floats)) layer ||= -1;
        const pageScrolls = !isFixed && getComputedStyle(document.documentElement).overflowY != 'hidden'
            && document.documentElement.scrollHeight > innerHeight;
        return {kind, name, box: box.toJSON(), room: room.toJSON(), layer, scrolls: pageScrolls};
    };
    scrollTo(0, 0);
    const pieces = [...root.querySelectorAll(controls + ', label.button')].filter(seen).map(element =>
        piece('Control', element, element.getBoundingClientRect(), element.dataset.action ?? element.outerHTML.slice(0, 60)));
    const [texts, range, sizes] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), new Range(), {}];
    while (texts.nextNode()) {
        const text = texts.currentNode;
        if (!text.data.trim() || text.parentElement.matches('textarea') || !seen(text.parentElement)) continue;
        sizes[text.data.slice(0, 30)] = parseFloat(getComputedStyle(text.parentElement).fontSize);
        range.selectNode(text);
        // A line that ends in an ellipsis is listed twice.
        for (const line of new Map([...range.getClientRects()].map(line => [line.top, line])).values()) {
            // A line's box is taller than its letters.
            const letters = new DOMRect(line.left, line.top + line.height * 0.22, line.width, line.height * 0.56);
            pieces.push(piece('Text', text.parentElement, letters, text.data.slice(0, 30)));
        }
    }
    // The boards on the title and on the page of ideas are only pictures.
    for (const board of root.querySelectorAll('main:not([hidden], .title, .ideas) .board')) {
        if (board.checkVisibility()) pieces.push(piece('Board', board, board.getBoundingClientRect(), ''));
    }
    const cell = root.querySelector('main:not([hidden], .title, .ideas) .board .tile')?.getBoundingClientRect().width;
    return {
        pieces: pieces.filter(({box}) => box.width > 0 && box.height > 0),
        dialog: root.matches('dialog') ? root.getBoundingClientRect().toJSON() : null,
        overflow: (it => it.scrollWidth - it.clientWidth)(root.closest('dialog') ?? document.documentElement),
        cell: cell ?? null,
        sizes,
    };
})";

#[derive(Deserialize)]
struct Measurements {
    pieces: Vec<Piece>,
    dialog: Option<Rect>,
    /// How far it scrolls sideways.
    overflow: u32,
    cell: Option<f64>,
    /// The font size of each text.
    sizes: BTreeMap<String, f64>,
}

#[derive(Deserialize)]
struct Piece {
    kind: Kind,
    name: String,
    #[serde(rename = "box")]
    area: Rect,
    room: Rect,
    /// Pieces that are meant to lie over others have a number of their own.
    layer: i32,
    scrolls: bool,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
enum Kind {
    Control,
    Text,
    Board,
}

impl Piece {
    fn label(&self) -> String {
        format!("{:?} {:?}", self.kind, self.name)
    }

    fn fault(&self, mut screen: Rect) -> Option<String> {
        if self.scrolls {
            (screen.top, screen.height) = (screen.top.min(self.room.top.max(0.0)), f64::MAX);
        }
        let side = self.area.width.min(self.area.height).round();
        let fault = if self.kind == Kind::Control && side < SMALLEST_CONTROL {
            format!("is only {side} px")
        } else if !self.room.contains(self.area) {
            "is cut off, or spills out of its box".to_owned()
        } else if !screen.contains(self.area) {
            "is off the screen".to_owned()
        } else {
            return None;
        };
        Some(format!("{} {fault}", self.label()))
    }

    fn collides(&self, other: &Self) -> bool {
        // Words lie on controls: their own.
        let may_touch = self.kind == Kind::Control
            && other.kind == Kind::Text
            && self.area.contains(other.area);
        self.layer == other.layer && !may_touch && self.area.overlaps(other.area)
    }
}

impl Tab {
    /// Lists what overflows, overlaps or is too small. A page or a dialog may scroll downwards.
    pub fn layout_faults(&self) -> Vec<String> {
        self.faults_in_layout(true)
    }

    /// Expects no layout fault, every control in view without scrolling, and nothing over the board.
    #[track_caller]
    pub fn expect_fit(&self) {
        self.expect_still();
        assert_eq!(self.faults_in_layout(false), [""; 0]);
    }

    fn faults_in_layout(&self, may_scroll: bool) -> Vec<String> {
        self.expect_built();
        let mut measured: Measurements = self.evaluate(&format!("{MEASURE}({CONTROLS:?})"));
        if !may_scroll {
            // Words may still be scrolled out of view in a dialog, but its controls may not.
            measured
                .pieces
                .retain(|piece| !(piece.scrolls && piece.kind == Kind::Text));
            measured
                .pieces
                .iter_mut()
                .for_each(|piece| piece.scrolls = false);
        }
        let (screen, pieces) = (self.screen(), &measured.pieces);
        assert!(!pieces.is_empty(), "nothing was measured");

        let mut faults = Vec::from_iter(pieces.iter().filter_map(|piece| piece.fault(screen)));
        for (index, piece) in pieces.iter().enumerate() {
            let struck = pieces[index + 1..].iter().find(|it| piece.collides(it));
            faults.extend(struck.map(|it| format!("{} overlaps {}", piece.label(), it.label())));
        }
        let small = (measured.sizes.iter()).filter(|&(_, &size)| size < SMALLEST_TEXT);
        faults.extend(small.map(|(text, size)| format!("Text {text:?} is only {size} px")));
        if measured.overflow > 0 {
            faults.push(format!("it scrolls {} px sideways", measured.overflow));
        }
        if measured
            .dialog
            .is_some_and(|dialog| !screen.contains(dialog))
        {
            faults.push("the dialog is off the screen".to_owned());
        }
        if let Some(cell) = (measured.cell).filter(|cell| (0.1..SMALLEST_CELL).contains(cell)) {
            faults.push(format!("a cell is only {cell} px"));
        }
        if !may_scroll {
            let page_height: f64 = self.evaluate("document.documentElement.scrollHeight");
            faults.extend((page_height > screen.height).then(|| "the page scrolls".to_owned()));
            let boards = self.rects("main > [data-board] .board");
            let beside = self
                .rects(
                    "main:not([data-ended]) > :not([data-board], .unseen, dialog), dialog.result",
                )
                .into_iter();
            let covering = beside.filter(|it| boards.iter().any(|board| it.overlaps(*board)));
            faults.extend(covering.map(|it| format!("{it:?} covers the board")));
        }
        faults.dedup();
        faults
    }
}
