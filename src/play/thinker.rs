//! Thinking that can be put down and picked up again.

/// How far a [`Thinker`] has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step<T> {
    Working,
    Done(T),
}

/// Resumable work under a node budget: an opponent, a hint or a solver.
///
/// It reads no clock, so it is equally strong on every device, and its answer must not depend on
/// how the work is sliced. A node should cost well under a microsecond.
pub trait Thinker {
    type Answer;

    /// Works for about `nodes` nodes. It is not called again after it answers.
    fn step(&mut self, nodes: u32) -> Step<Self::Answer>;

    /// Works until the answer is there.
    fn finish(&mut self) -> Self::Answer {
        loop {
            if let Step::Done(answer) = self.step(u32::MAX) {
                return answer;
            }
        }
    }
}
