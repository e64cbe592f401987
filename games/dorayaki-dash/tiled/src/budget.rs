//! What one import may cost, over the map and all the files that it names.

/// A node is the 32 bytes that a parsed list item takes. A list, an element or a field takes more.
pub const NODES_PER_FIELD: usize = 6;
const BYTES_PER_NODE: usize = 32;

const MAX_TILES: usize = 400_000;
pub const MAX_OBJECTS: usize = 2000;
const TOO_MANY_TILES: &str = "the map has too many tiles; make it smaller";

pub struct Budget {
    pub bytes: Limit,
    pub nodes: Limit,
    /// A layer may unpack to no more than its cells, so this bounds decompression too, and
    /// the filling of shapes.
    pub cells: Limit,
    pub layers: Limit,
    pub chunks: Limit,
    pub tilesets: Limit,
    pub templates: Limit,
    /// Painted cells and objects, scenery too. It is one more than the next two allow together, so
    /// that without scenery one of those runs out first and its error names the cell.
    pub placements: Limit,
    pub tiles: Limit,
    pub objects: Limit,
}

pub struct Limit {
    remaining: usize,
    error: &'static str,
}

impl Default for Budget {
    fn default() -> Self {
        let limit = |remaining, error| Limit { remaining, error };
        Self {
            bytes: limit(
                8 << 20,
                "the map and its tilesets have over 8 MB together; remove some tilesets",
            ),
            // Room for 4 MB of gids, at two bytes each.
            nodes: limit(
                2_200_000,
                "the map and its tilesets have too many parts; remove what is not used",
            ),
            cells: limit(
                4_000_000,
                "the map is too large; make it smaller, or merge its layers",
            ),
            layers: limit(1000, "the map has over 1,000 layers; merge some"),
            chunks: limit(50_000, "the map has over 50,000 chunks; merge its layers"),
            tilesets: limit(64, "the map has over 64 tilesets; remove some"),
            templates: limit(256, "the map has over 256 templates; detach some"),
            placements: limit(MAX_TILES + MAX_OBJECTS + 1, TOO_MANY_TILES),
            tiles: limit(MAX_TILES, TOO_MANY_TILES),
            objects: limit(MAX_OBJECTS, "the map has too many objects; remove some"),
        }
    }
}

impl Budget {
    /// In nodes. It falls by what a copy of a parsed file would take.
    pub fn memory_left(&self) -> usize {
        self.nodes.remaining + self.bytes.remaining / BYTES_PER_NODE
    }
}

impl Limit {
    /// Call it before doing the work.
    pub fn spend(&mut self, amount: usize) -> Result<(), &'static str> {
        self.remaining = self.remaining.checked_sub(amount).ok_or(self.error)?;
        Ok(())
    }
}
