//! Numbers of any width, packed with no gaps.

/// The bits that it takes to write any number below `count`.
pub(super) fn width_for(count: usize) -> u32 {
    usize::BITS - count.saturating_sub(1).leading_zeros()
}

#[derive(Default)]
pub(super) struct Bits(Vec<bool>);

impl Bits {
    /// Adds the lowest `width` bits of `number`, the highest of them first.
    pub(super) fn push(&mut self, number: u64, width: u32) {
        self.0
            .extend((0..width).rev().map(|place| number >> place & 1 == 1));
    }

    pub(super) fn reader(&self) -> Reader<'_> {
        Reader(&self.0)
    }
}

pub(super) struct Reader<'a>(&'a [bool]);

impl Reader<'_> {
    pub(super) fn left(&self) -> usize {
        self.0.len()
    }

    /// The next number, unless the bits have run out.
    pub(super) fn take(&mut self, width: u32) -> Option<u64> {
        let bits = self.0.split_off(..width as usize)?;
        Some(
            bits.iter()
                .fold(0, |number, &bit| number << 1 | u64::from(bit)),
        )
    }
}
