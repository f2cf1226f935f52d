//! What can be touched on the review screen.

use super::graph::Band;
use super::steps::Step;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Step(Step),
    /// A row of the list of moments, by its turn.
    Moment(usize),
    Graph(Band),
    /// The button under the first or the second well, which plays its move or stops doing so.
    Watch(usize),
    /// A well itself, which does what its button does.
    Well(usize),
    Try,
    Close,
}
