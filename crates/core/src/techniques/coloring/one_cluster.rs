//! What one cluster shows by itself.

use alloc::vec::Vec;

use super::tree::{Links, Tree, rivals_between};
use crate::pattern::{ColorInference, Coloring, Pattern};
use crate::techniques::{Flow, GO_ON, Search};
use crate::{CandidateSet, Digit, Rule};

/// What each color of a cluster rules out.
type Rivals = [CandidateSet; 2];

pub(crate) fn singles_chain(search: &mut Search<'_>, digit: Digit) -> Flow {
    let candidates = CandidateSet::of_digit(digit, search.position.places(digit));
    for tree in Tree::all(search.position, Links::ConjugatePairs, candidates) {
        let rivals = tree.colors.each_ref().map(CandidateSet::any_rivals);
        clash(search, &tree, &rivals)?;
        trap(search, &tree, &rivals, candidates)?;
    }
    GO_ON
}

/// The same across digits, through cells with two candidates.
pub(crate) fn medusa(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    let in_pairs = *position.candidates() & CandidateSet::in_cells(position.cells_with_count(2));
    for tree in Tree::all(position, Links::All, in_pairs) {
        let rivals = tree.colors.each_ref().map(CandidateSet::any_rivals);
        clash(search, &tree, &rivals)?;
        empties(search, &tree, &rivals)?;
        trap(search, &tree, &rivals, *position.candidates())?;
    }
    GO_ON
}

/// A color that holds two rivals cannot be the true one.
fn clash(search: &mut Search<'_>, tree: &Tree<'_>, rivals: &Rivals) -> Flow {
    for (side, color) in tree.colors.iter().enumerate() {
        if let Some(rivals) = rivals_between(&(*color & rivals[side]), color) {
            false_color(search, tree, side, ColorInference::Clash(rivals))?;
        }
    }
    GO_ON
}

/// Nor can a color that would leave an uncolored cell without a candidate.
fn empties(search: &mut Search<'_>, tree: &Tree<'_>, rivals: &Rivals) -> Flow {
    let position = search.position;
    for (side, &rivals) in rivals.iter().enumerate() {
        let spared = (*position.candidates() - rivals) | tree.members();
        if let Some(cell) = (position.open_cells() - spared.cells()).first() {
            false_color(search, tree, side, ColorInference::Empties(Rule::Cell(cell)))?;
        }
    }
    GO_ON
}

fn false_color(
    search: &mut Search<'_>,
    tree: &Tree<'_>,
    side: usize,
    inference: ColorInference,
) -> Flow {
    search.eliminate(tree.colors[side], || {
        Pattern::Coloring(Coloring { clusters: Vec::from([tree.cut_around(side)]), inference })
    })
}

/// One color is true, so an outsider with a rival in each is false.
fn trap(search: &mut Search<'_>, tree: &Tree<'_>, rivals: &Rivals, among: CandidateSet) -> Flow {
    let trapped = (among & rivals[0] & rivals[1]) - tree.members();
    search.eliminate(trapped, || {
        let witnesses =
            trapped.iter().flat_map(|target| tree.colors.map(|color| color & target.rivals()));
        let clusters = Vec::from([tree.cut(0, &witnesses.collect::<Vec<_>>())]);
        Pattern::Coloring(Coloring { clusters, inference: ColorInference::Trap })
    })
}
