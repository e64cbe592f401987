//! What one import may cost, over the map and all the files that it names.

/// A list's item takes 32 bytes once it is parsed, and a list, an element or a field this many times that.
pub const NODES_IN_A_FIELD: usize = 6;

pub struct Budget {
    /// Of files.
    pub bytes: Allowance,
    pub nodes: Allowance,
    /// A layer may unpack to no more than its cells, so this bounds decompression too.
    pub cells: Allowance,
    pub layers: Allowance,
    pub chunks: Allowance,
    pub tilesets: Allowance,
    pub tiles: Allowance,
    pub objects: Allowance,
}

pub struct Allowance {
    left: usize,
    refusal: &'static str,
}

impl Default for Budget {
    fn default() -> Self {
        let most = |left, refusal| Allowance { left, refusal };
        Self {
            bytes: most(
                8 << 20,
                "the map and its tilesets have over 8 MB together; remove some tilesets",
            ),
            // Room for 4 MB of tile numbers, at two bytes each.
            nodes: most(
                2_200_000,
                "the map and its tilesets have too many parts; remove what is not used",
            ),
            cells: most(
                4_000_000,
                "the map is too large; make it smaller, or merge its layers",
            ),
            layers: most(1000, "the map has over 1,000 layers; merge some"),
            chunks: most(50_000, "the map has over 50,000 chunks; merge its layers"),
            tilesets: most(64, "the map has over 64 tilesets; remove some"),
            tiles: most(400_000, "the map has too many tiles; make it smaller"),
            objects: most(2000, "the map has too many objects; remove some"),
        }
    }
}

impl Allowance {
    /// Called before the work is done.
    pub fn spend(&mut self, amount: usize) -> Result<(), &'static str> {
        self.left = self.left.checked_sub(amount).ok_or(self.refusal)?;
        Ok(())
    }
}
