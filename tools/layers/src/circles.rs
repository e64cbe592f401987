//! Finds circles of imports, among the files and folders of each folder.

use crate::imports::Import;
use std::collections::BTreeSet;

/// An import, as the folder that holds both of its ends sees it.
struct Edge<'a> {
    from: &'a [String],
    to: &'a [String],
    import: &'a Import,
}

/// Each import that is part of a circle, as `a::b -> a::c (Item)`. A folder counts as one, so two
/// folders must not import each other even through unrelated files.
pub fn circles(imports: &BTreeSet<Import>) -> Vec<String> {
    let edges: Vec<_> = imports.iter().map(Edge::of).collect();
    let closed = edges.iter().filter(|edge| edge.is_closed_by(&edges));
    closed.map(Edge::describe).collect()
}

impl<'a> Edge<'a> {
    fn of(import: &'a Import) -> Self {
        let Import { from, to, .. } = import;
        let depth = 1 + from.iter().zip(to).take_while(|(a, b)| a == b).count();
        Self {
            from: &from[..depth.min(from.len())],
            to: &to[..depth.min(to.len())],
            import,
        }
    }

    /// A folder's own file is one of its members, under the folder's name.
    fn depth(&self) -> usize {
        self.from.len().max(self.to.len())
    }

    fn is_closed_by(&self, edges: &[Self]) -> bool {
        let mut reached = vec![self.to];
        let mut next = 0;
        while let Some(&from) = reached.get(next) {
            for edge in edges {
                if edge.from == from && edge.depth() == self.depth() && !reached.contains(&edge.to)
                {
                    reached.push(edge.to);
                }
            }
            next += 1;
        }
        reached.contains(&self.from)
    }

    fn describe(&self) -> String {
        let Import { from, to, item } = self.import;
        format!("{} -> {} ({item})", from.join("::"), to.join("::"))
    }
}
