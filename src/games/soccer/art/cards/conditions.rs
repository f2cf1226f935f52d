//! A picture for each condition.

use super::sketch::{Piece, sketch};
use crate::games::soccer::rules::Condition;
use crate::ui::{Art, Pen};

#[derive(Hash)]
pub struct ConditionPicture(pub Condition);

impl Art for ConditionPicture {
    fn draw(&self, pen: &mut Pen) {
        use Piece::*;
        let pieces: &[Piece] = match self.0 {
            Condition::Always => {
                &[Chalk("M50 50C30 16 12 34 12 50C12 66 30 84 50 50C70 16 88 34 88 50C88 66 70 84 50 50Z")]
            }
            Condition::NearTheirGoal => {
                &[Zone("M100 6H92A44 44 0 0 0 92 94H100Z"), TheirGoal, Us(42, 50), Ball(66, 50)]
            }
            Condition::WideNearTheirGoal => {
                &[Zone("M46 0H100V26H46ZM46 74H100V100H46Z"), TheirGoal, Us(46, 19), Ball(70, 14)]
            }
            Condition::TheirHalf => &[Zone("M50 0H100V100H50Z"), Halfway, TheirGoal, Ball(72, 24)],
            Condition::OurHalf => &[Zone("M0 0H50V100H0Z"), Halfway, OurGoal, Ball(28, 24)],
            Condition::NearOurGoal => &[Zone("M0 6H8A44 44 0 0 1 8 94H0Z"), OurGoal, Ball(35, 50)],
            Condition::AwayFromOurGoal => {
                &[Zone("M0 0H100V100H0V94H8A44 44 0 0 0 8 6H0Z"), OurGoal, Ball(74, 50)]
            }
            Condition::BallLost => {
                &[Loft((22, 48), (44, 0), (68, 38)), Us(22, 70), Them(80, 72), Ball(66, 56)]
            }
            Condition::BallWon => {
                &[Loft((78, 48), (56, 0), (32, 38)), Them(78, 70), Us(20, 72), Ball(34, 56)]
            }
            Condition::BallIsClose => {
                &[Zone("M12 50A38 38 0 0 1 88 50A38 38 0 0 1 12 50Z"), Us(39, 50), Ball(67, 50)]
            }
            Condition::OpponentIsClose => {
                &[Zone("M12 50A38 38 0 0 1 88 50A38 38 0 0 1 12 50Z"), Us(36, 52), Them(65, 48)]
            }
            Condition::InSpace => {
                &[Zone("M17 50A33 33 0 0 1 83 50A33 33 0 0 1 17 50Z"), Us(50, 50), Them(88, 12), Them(12, 88)]
            }
            Condition::KeeperIsOut => &[TheirGoal, Run((80, 50), (48, 50)), Them(27, 50)],
            Condition::Winning => &[Sign("M22 74L16 30L36 48L50 22L64 48L84 30L78 74Z")],
            Condition::Losing => &[Chalk(
                "M28 56A13 13 0 0 1 28 30A21 21 0 0 1 68 28A14 14 0 0 1 72 56ZM34 70L29 84M53 70L48 84M72 70L67 84",
            )],
            Condition::TimeIsShort => &[
                Sign("M36 80L50 62L64 80ZM45 40H55L50 47Z"),
                Chalk("M26 16H74M26 84H74M31 16Q31 40 50 50Q69 60 69 84M69 16Q69 40 50 50Q31 60 31 84"),
            ],
        };
        sketch(pen, pieces);
    }
}
