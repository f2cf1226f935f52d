//! A picture for each action.

use super::sketch::{Piece, sketch};
use crate::games::soccer::rules::Action;
use crate::ui::{Art, Pen};

#[derive(Hash)]
pub struct ActionPicture(pub Action);

impl Art for ActionPicture {
    fn draw(&self, pen: &mut Pen) {
        use Piece::*;
        let pieces: &[Piece] = match self.0 {
            Action::ChooseBest => &[
                Run((40, 50), (72, 16)),
                Run((40, 50), (72, 84)),
                Kick((40, 50), (88, 50)),
                Us(19, 50),
                Ball(38, 50),
            ],
            Action::Shoot => &[TheirGoal, Kick((36, 60), (86, 42)), Us(18, 66), Ball(36, 60)],
            Action::Chip => {
                &[TheirGoal, Them(58, 66), Loft((30, 62), (54, 0), (86, 46)), Us(16, 78), Ball(30, 62)]
            }
            Action::Cross => {
                &[TheirGoal, Loft((38, 16), (72, 14), (68, 50)), Us(18, 18), Ball(38, 16), Us(66, 72)]
            }
            Action::Pass => &[Kick((34, 62), (62, 41)), Us(19, 74), Ball(34, 62), Us(79, 27)],
            Action::PassLong => {
                &[Halfway, Loft((24, 62), (48, 0), (80, 54)), Us(15, 80), Ball(24, 62), Us(84, 76)]
            }
            Action::Dribble => {
                &[Chalk("M8 62Q18 26 28 52Q36 76 48 54"), Them(34, 20), Us(60, 50), Ball(82, 52)]
            }
            Action::Boot => &[
                Loft((34, 66), (44, 14), (90, 16)),
                Chalk("M50 66L62 62M48 80L60 84M22 54L18 44"),
                Us(18, 80),
                Ball(34, 68),
            ],
            Action::StayBack => &[OurGoal, Run((64, 64), (46, 64)), Us(28, 64), Us(66, 24), Ball(86, 26)],
            Action::Run => {
                &[Zone("M50 30A22 22 0 0 1 94 30A22 22 0 0 1 50 30Z"), Run((22, 76), (64, 38)), Us(22, 76)]
            }
            Action::GoWide => &[
                Zone("M0 0H100V20H0ZM0 80H100V100H0Z"),
                Run((34, 50), (68, 24)),
                Run((34, 50), (68, 76)),
                Us(30, 50),
            ],
            Action::GoToGoal => &[TheirGoal, Run((22, 62), (74, 50)), Us(22, 62)],
            Action::Press => &[Run((18, 50), (52, 50)), Us(17, 50), Them(84, 50), Ball(67, 52)],
            Action::PressInTwos => &[
                Run((18, 20), (54, 38)),
                Run((18, 80), (54, 62)),
                Us(18, 20),
                Us(18, 80),
                Them(84, 50),
                Ball(67, 50),
            ],
            Action::Mark => {
                &[Chalk("M26 28H62M38 72H74"), Us(26, 28), Them(62, 28), Us(38, 72), Them(74, 72)]
            }
            Action::Cover => &[Zone("M68 50L13 26V74Z"), OurGoal, Us(36, 50), Them(85, 50), Ball(68, 50)],
            Action::Lurk => &[Halfway, Them(16, 78), Ball(18, 58), Run((62, 24), (92, 24)), Us(62, 24)],
            Action::Chase => {
                &[Chalk("M8 54H18M6 68H14M10 82H20"), Run((34, 66), (66, 42)), Us(34, 66), Ball(80, 30)]
            }
            Action::HoldPlace => &[Chalk("M20 36V20H36M64 20H80V36M80 64V80H64M36 80H20V64"), Us(50, 50)],
            Action::Guard => {
                &[OurGoal, Run((32, 50), (32, 12)), Run((32, 50), (32, 88)), Us(32, 50), Ball(76, 50)]
            }
            Action::Sweep => &[OurGoal, Run((20, 50), (54, 50)), Us(76, 50)],
        };
        sketch(pen, pieces);
    }
}
