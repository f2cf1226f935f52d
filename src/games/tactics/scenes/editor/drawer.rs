//! The editor's brushes, sorted into drawers of which one is open.

use crate::games::tactics::art::land;
use crate::games::tactics::rules::{Kind, Terrain};
use crate::games::tactics::scenes::shared::palette::{Brush, GAP};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::{Cut, Ink, Rect, Target, Ui, square};

texts! {
    LAND: "Land", "地形";
    ANIMALS: "Animals", "動物";
    TOYS: "Toys", "ブリキ";
    BOSSES: "Bosses", "ボス";
}

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Drawer {
    Land,
    Animals,
    Toys,
    Bosses,
}

impl Drawer {
    pub const ALL: [Self; 4] = [Self::Land, Self::Animals, Self::Toys, Self::Bosses];

    /// At most twelve.
    pub fn brushes(self) -> Vec<Brush> {
        match self {
            Self::Land => {
                [&Terrain::ALL.map(Brush::Ground)[..], &[Brush::Piece(Kind::Cottage), Brush::Flag]].concat()
            }
            Self::Animals => Kind::ANIMALS.map(Brush::Piece).into(),
            Self::Toys => Kind::TOYS.map(Brush::Piece).into(),
            Self::Bosses => Kind::BOSSES.map(Brush::Piece).into(),
        }
    }

    pub fn holding(brush: Brush) -> Option<Self> {
        Self::ALL.into_iter().find(|drawer| drawer.brushes().contains(&brush))
    }

    fn name(self) -> Text {
        [LAND, ANIMALS, TOYS, BOSSES][self as usize].clone()
    }

    /// Draws its tab, which joins the `tray` of brushes if it is the open one.
    pub fn draw_tab(self, ui: &mut Ui<Self>, tab: Rect, tray: Rect, is_open: bool) {
        let theme = ui.theme;
        if is_open {
            let (colour, root) = (theme.wash(ui.accent), tab.center().clamp(tray.point(), tray.at(1.0, 1.0)));
            let root =
                square(root, tab.size().min_element()).intersect(tray.combine_with(tab)).unwrap_or(tab);
            ui.fill(tray.inset(-GAP * 0.75), 16.0, colour);
            ui.fill(tab.combine_with(root), 12.0, colour);
        }
        ui.target(Target::new(self, tab, self.name()).chosen(Some(is_open)));
        let mut face = tab.inset(2.0);
        ui.one_line(
            self.name(),
            face.cut_bottom(14.0),
            Ink::new(11.0, if is_open { theme.ink } else { theme.muted }),
        );
        let picture = square(face.center(), face.size().min_element().floor());
        match self.brushes()[0] {
            Brush::Piece(kind) => ui.art(kind, picture),
            _ => land::swatch(ui, picture.inset(2.0), Terrain::Water),
        }
    }
}
