//! What a few sums prove, by trying every way to fill their cells.

/// Some cells, and how many of them are mines.
pub type Sum = (Vec<usize>, usize);

/// Each cell on which all the ways agree, and whether it is a mine.
pub fn proved_by(sums: &[Sum]) -> Vec<(usize, bool)> {
    let mut cells = Vec::from_iter(sums.iter().flat_map(|sum| sum.0.iter().copied()));
    cells.sort_unstable();
    cells.dedup();
    let verdict = |cell| {
        let impossible = [true, false]
            .into_iter()
            .find(|&mine| !fits(sums, cell, mine));
        impossible.map(|mine| (cell, !mine))
    };
    cells.into_iter().filter_map(verdict).collect()
}

pub fn overlap(a: &Sum, b: &Sum) -> bool {
    a.0.iter().any(|cell| b.0.contains(cell))
}

/// Splits them into sets that share no cell.
pub fn linked_sets(mut sums: Vec<Sum>) -> Vec<Vec<Sum>> {
    let mut sets = Vec::new();
    while let Some(first) = sums.pop() {
        let mut set = vec![first];
        while let Some(index) = (sums.iter()).position(|sum| set.iter().any(|it| overlap(it, sum)))
        {
            set.push(sums.swap_remove(index));
        }
        sets.push(set);
    }
    sets
}

/// Whether all the sums can hold, once `cell` is a mine or is not.
fn fits(sums: &[Sum], cell: usize, mine: bool) -> bool {
    let mut rest = Vec::new();
    for (cells, count) in sums {
        let others = Vec::from_iter(cells.iter().copied().filter(|&other| other != cell));
        match count.checked_sub(usize::from(mine && others.len() < cells.len())) {
            Some(count) if count <= others.len() => rest.push((others, count)),
            _ => return false,
        }
    }
    rest.retain(|sum| !sum.0.is_empty());
    linked_sets(rest).iter().all(|set| {
        let tightest = set
            .iter()
            .min_by_key(|(cells, count)| (cells.len() - count).min(*count));
        tightest.is_none_or(|(cells, _)| {
            [false, true]
                .into_iter()
                .any(|mine| fits(set, cells[0], mine))
        })
    })
}
