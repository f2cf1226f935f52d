//! Line icons, white so that they can be tinted.

use crate::ui::theme::WHITE;
use crate::ui::{Art, Pen, Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Home,
    Help,
    More,
    Settings,
    Share,
    Link,
    Copy,
    Close,
    Play,
    Pause,
    Again,
    Plus,
    Minus,
    Undo,
    Redo,
    Hint,
    List,
    Flip,
    Flag,
    Download,
    Graph,
    Pencil,
    Puzzle,
    Back,
    Next,
    Clock,
    Star,
    Check,
    Fast,
    Eye,
    Trophy,
    Volume,
    Shirt,
    Stick,
    Expand,
    Eraser,
    Pan,
    Trash,
    Ladder,
    Smile,
    Friends,
}

impl Art for Icon {
    fn extent(&self) -> Vec2 {
        Vec2::splat(24.0)
    }

    fn draw(&self, pen: &mut Pen) {
        let (lines, dots): (&str, &[(f32, f32, f32)]) = match self {
            Self::Home => ("M3.5 11.5L12 4L20.5 11.5M6 10V20H10V14.5H14V20H18V10", &[]),
            Self::Help => ("M8 8.5C8 3.2 16.2 3.2 16.2 8.4C16.2 11.6 12 11.4 12 15", &[(12.0, 19.3, 1.5)]),
            Self::More => ("", &[(5.0, 12.0, 2.0), (12.0, 12.0, 2.0), (19.0, 12.0, 2.0)]),
            Self::Settings => {
                ("M4 6H20M4 12H20M4 18H20", &[(15.0, 6.0, 2.7), (8.5, 12.0, 2.7), (14.0, 18.0, 2.7)])
            }
            Self::Share => ("M12 15V3.5M8 7L12 3L16 7M5 12V18Q5 20.5 7.5 20.5H16.5Q19 20.5 19 18V12", &[]),
            Self::Link => (
                "M9.5 14.5L14.5 9.5M11 6.8L12.6 5.2A4.3 4.3 0 0 1 18.8 11.4L17.2 13M13 17.2L11.4 18.8A4.3 4.3 0 0 1 5.2 12.6L6.8 11",
                &[],
            ),
            Self::Copy => (
                "M11 9H18Q20 9 20 11V18Q20 20 18 20H11Q9 20 9 18V11Q9 9 11 9ZM5 15Q4 14.5 4 13V6Q4 4 6 4H13Q14.5 4 15 5",
                &[],
            ),
            Self::Close => ("M6.5 6.5L17.5 17.5M17.5 6.5L6.5 17.5", &[]),
            Self::Play => return pen.plump("M8 6L18 12L8 18Z", 1.6, WHITE),
            Self::Pause => return pen.plump("M7.5 6H9V18H7.5ZM15 6H16.5V18H15Z", 1.3, WHITE),
            Self::Again => ("M19.5 13A7.6 7.6 0 1 1 17.5 7.2L19.5 9M19.8 4.2V9.3H14.7", &[]),
            Self::Plus => ("M12 5V19M5 12H19", &[]),
            Self::Minus => ("M5 12H19", &[]),
            Self::Undo => ("M9 4.5L4.5 9L9 13.5M5 9H14.5A5.3 5.3 0 0 1 14.5 19.6H10", &[]),
            Self::Redo => ("M15 4.5L19.5 9L15 13.5M19 9H9.5A5.3 5.3 0 0 0 9.5 19.6H14", &[]),
            Self::Hint => (
                "M9.3 16.8C9.3 14 6 13.2 6 9.2A6 6 0 0 1 18 9.2C18 13.2 14.7 14 14.7 16.8ZM10.3 20.7H13.7",
                &[],
            ),
            Self::List => {
                ("M9.5 6H20M9.5 12H20M9.5 18H20", &[(4.7, 6.0, 1.5), (4.7, 12.0, 1.5), (4.7, 18.0, 1.5)])
            }
            Self::Flip => ("M8 19V5M4 8.5L8 4.5L12 8.5M16 5V19M12 15.5L16 19.5L20 15.5", &[]),
            Self::Flag => ("M6 21V4M6 5C10 2.5 14 7.5 19 5V14C14 16.5 10 11.5 6 14", &[]),
            Self::Download => ("M12 4V15M7.5 11L12 15.5L16.5 11M5 20H19", &[]),
            Self::Graph => ("M4 4V20H20M8 15L12 9.5L15 13L20 6", &[]),
            Self::Pencil => ("M4 20L5 15.5L16 4.5L19.5 8L8.5 19ZM13.5 7L17 10.5", &[]),
            Self::Puzzle => ("M4 8H8.5A2.7 2.7 0 1 1 11.5 8H16V12.5A2.7 2.7 0 1 1 16 15.5V20H4Z", &[]),
            Self::Back => ("M14.5 5.5L8 12L14.5 18.5", &[]),
            Self::Next => ("M9.5 5.5L16 12L9.5 18.5", &[]),
            Self::Clock => ("M12 3.5A8.5 8.5 0 0 1 12 20.5A8.5 8.5 0 0 1 12 3.5ZM12 7.5V12.3L15 14", &[]),
            Self::Star => {
                let star =
                    "M12 3L14.8 8.8L21 9.7L16.5 14.1L17.6 20.4L12 17.4L6.4 20.4L7.5 14.1L3 9.7L9.2 8.8Z";
                return pen.plump(star, 1.2, WHITE);
            }
            Self::Check => ("M5 12.5L10 17.5L19 7", &[]),
            Self::Fast => return pen.plump("M4 7L11 12L4 17ZM13.5 7L20.5 12L13.5 17Z", 1.1, WHITE),
            Self::Eye => ("M2.5 12C7 3.8 17 3.8 21.5 12C17 20.2 7 20.2 2.5 12Z", &[(12.0, 12.0, 3.0)]),
            Self::Trophy => (
                "M7 4H17V9A5 5 0 0 1 7 9ZM7 6H3.5Q3.5 11 7.5 11.5M17 6H20.5Q20.5 11 16.5 11.5M12 14V20M8 20H16",
                &[],
            ),
            Self::Volume => ("M3.5 9.5H7L12 5V19L7 14.5H3.5ZM16 9Q18 12 16 15M19 6Q23.5 12 19 18", &[]),
            Self::Shirt => ("M8.5 4Q12 8 15.5 4L21 7.5L19 11.5L17 10.5V20H7V10.5L5 11.5L3 7.5Z", &[]),
            Self::Stick => ("M12 8V15.5M6.5 15.5H17.5L19.5 20H4.5Z", &[(12.0, 6.5, 3.7)]),
            Self::Eraser => ("M9 20L4 15L14 5L21 12L13 20H9H20M8.5 10.5L15.5 17.5", &[]),
            Self::Pan => {
                ("M12 3V21M3 12H21M9 6L12 3L15 6M9 18L12 21L15 18M6 9L3 12L6 15M18 9L21 12L18 15", &[])
            }
            Self::Trash => {
                ("M4.5 7H19.5M9.5 6.5V4H14.5V6.5M6.5 7L7.5 20H16.5L17.5 7M10.4 11V16M13.6 11V16", &[])
            }
            Self::Smile => (
                "M12 3A9 9 0 0 1 12 21A9 9 0 0 1 12 3ZM8.2 14.2C10 17 14 17 15.8 14.2",
                &[(9.0, 9.8, 1.4), (15.0, 9.8, 1.4)],
            ),
            Self::Friends => (
                "M2.5 19.5C2.5 12.5 14.5 12.5 14.5 19.5M16.5 14.3C19.5 14.3 21.7 16.3 21.7 19.5",
                &[(8.5, 7.8, 3.6), (16.8, 8.6, 2.9)],
            ),
            Self::Ladder => ("M7 3V21M17 3V21M7 7H17M7 12H17M7 17H17", &[]),
            Self::Expand => ("M4 9V4H9M15 4H20V9M20 15V20H15M9 20H4V15", &[]),
        };
        if !lines.is_empty() {
            pen.stroke(lines, 2.2, WHITE);
        }
        for &(x, y, radius) in dots {
            pen.disc(x, y, radius, WHITE);
        }
    }
}
