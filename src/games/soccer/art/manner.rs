//! How each animal moves. It is only for show, and changes nothing in the match.

use crate::play::Animal;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gait {
    /// One foot and then the other.
    Stride,
    /// Both feet together.
    Hop,
    /// Beating wings, with the feet trailing.
    Fly,
}

/// What is added to a kick, a header or a dive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flourish {
    /// A turn on the spot.
    Twirl,
    /// Head over heels.
    Flip,
    /// Arms wide and beating.
    Flap,
    /// Long and thin.
    Stretch,
    /// Legs apart.
    Splits,
    /// Low and broad, head first.
    Charge,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Celebration {
    Pirouette,
    Spout,
    Soar,
    Bow,
    Backflip,
    StarJump,
    Waggle,
    Stamp,
}

pub struct Manner {
    pub gait: Gait,
    /// Radians of the running cycle in a tick.
    pub cadence: f32,
    /// How far the feet swing, how high they are picked up and how high the body rises, in pitch units.
    pub stride: f32,
    pub knees: f32,
    pub bounce: f32,
    /// Radians of leaning into a run, and of rocking from side to side.
    pub lean: f32,
    pub waddle: f32,
    pub kick: Flourish,
    pub header: Flourish,
    pub dive: Flourish,
    pub celebration: Celebration,
}

impl Manner {
    pub fn of(animal: Animal) -> Self {
        use Animal::*;
        use Celebration::*;
        use Flourish::*;
        use Gait::*;
        let (gait, [cadence, stride, knees, bounce, lean, waddle], [kick, header, dive], celebration) =
            match animal {
                Fox | Dog | Cat => {
                    (Stride, [0.34, 5.4, 2.5, 1.4, 0.28, 0.0], [Twirl, Twirl, Stretch], Pirouette)
                }
                Whale | Penguin | Duck | Turtle => {
                    (Stride, [0.22, 3.2, 1.5, 1.0, 0.06, 0.2], [Charge, Flip, Charge], Spout)
                }
                Owl | Dragon => (Fly, [0.24, 1.6, 0.0, 3.0, 0.2, 0.05], [Flap, Flap, Twirl], Soar),
                Crane => (Stride, [0.2, 7.0, 5.5, 2.6, -0.06, 0.0], [Stretch, Stretch, Flap], Bow),
                Hare | Mouse | Sheep => {
                    (Hop, [0.38, 3.6, 0.0, 4.2, 0.2, 0.0], [Splits, Stretch, Flip], Backflip)
                }
                Frog => (Hop, [0.26, 5.0, 0.0, 5.5, 0.1, 0.0], [Splits, Splits, Splits], StarJump),
                Bee => (Fly, [0.6, 0.8, 0.0, 4.0, 0.34, 0.04], [Twirl, Flap, Flap], Waggle),
                Boar | Tanuki | Panda => {
                    (Stride, [0.46, 3.4, 2.0, 0.9, 0.4, 0.06], [Charge, Charge, Flip], Stamp)
                }
            };
        Self { gait, cadence, stride, knees, bounce, lean, waddle, kick, header, dive, celebration }
    }

    /// The same without its twirls and somersaults.
    pub fn calmed(self) -> Self {
        let [kick, header, dive] = [self.kick, self.header, self.dive].map(|flourish| match flourish {
            Flourish::Twirl | Flourish::Flip => Flourish::Stretch,
            other => other,
        });
        Self { kick, header, dive, ..self }
    }
}
