//! The kinds of ground, and what each costs to enter.

use crate::play::Text;
use crate::play::text::texts;

texts! {
    GRASS: "grass", "草地";
    SAND: "sand", "砂地";
    ROCK: "rock", "岩場";
    WALL: "wall", "かべ";
    WATER: "water", "水";
    ICE: "ice", "氷";
    SHALLOWS: "shallows", "ひがた";
    FLOOD: "high tide", "みちしお";
    BRUSH: "brush", "やぶ";
    FIRE: "fire", "火";
    EASY: "Easy going.", "歩きやすい地面です。";
    SLOW: "Slow going.", "歩きにくい地面です。";
    STOPS: "Stops walkers, pushes and stones.", "歩けません。おされたものも、石も止まります。";
    DROWNS: "Whatever is pushed in is out.", "落ちたら、それでおしまいです。";
    SLIDES: "Whatever is pushed onto it slides on.", "おされたものは、そのまますべります。";
    FLOODS: "When the tide comes in, any toy here drowns.", "しおがみちると、ここにいる敵はしずみます。";
    WADED: "Animals wade through it, but toys drown.", "動物は歩けますが、敵はしずみます。";
    CATCHES: "It catches fire from the next square.", "となりの火がもえうつります。";
    BURNS: "It does 2 damage as the turn ends. Then it spreads to brush and leaves grass.",
        "ターンの終わりに2ダメージ。そのあと、やぶにもえうつり、草地になります。";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Terrain {
    #[default]
    Grass,
    Sand,
    Rock,
    /// Stops walkers, pushes and slingstones.
    Wall,
    /// Stops walkers but not shots. What is pushed in is out.
    Water,
    /// What is pushed onto it slides on.
    Ice,
    /// A tidal flat at low tide.
    Shallows,
    /// A tidal flat at high tide. Animals wade through it, and toys drown in it.
    Flood,
    /// Catches fire from a neighbour.
    Brush,
    /// Hurts whoever ends the turn on it, and then becomes grass.
    Fire,
}

/// How a unit gets over the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Foot,
    Mounted,
    /// As on foot, but not into the tide.
    Clockwork,
    /// Over anything for 1 step, without stopping on a wall.
    Flying,
}

impl Gait {
    /// The steps that it takes to enter grass, sand and rock.
    #[inline(always)]
    pub fn costs(self) -> [u8; 3] {
        match self {
            Self::Mounted => [1, 3, 5],
            _ => [1, 2, 3],
        }
    }

    /// For each terrain, the index of its cost in [`Gait::costs`], or 3 if it cannot be entered.
    #[inline(always)]
    pub(super) fn cost_indices(self) -> &'static [u8; 10] {
        match self {
            Self::Foot | Self::Mounted => &[0, 1, 2, 3, 3, 0, 0, 2, 1, 2],
            Self::Clockwork => &[0, 1, 2, 3, 3, 0, 0, 3, 1, 2],
            Self::Flying => &[0; 10],
        }
    }
}

impl Terrain {
    pub const ALL: [Self; 10] = [
        Self::Grass,
        Self::Sand,
        Self::Rock,
        Self::Wall,
        Self::Water,
        Self::Ice,
        Self::Shallows,
        Self::Flood,
        Self::Brush,
        Self::Fire,
    ];

    /// The steps that it takes to enter, if it can be entered.
    pub fn cost(self, gait: Gait) -> Option<u8> {
        gait.costs().get(usize::from(gait.cost_indices()[self as usize])).copied()
    }

    #[inline(always)]
    pub fn is_ground(self) -> bool {
        !matches!(self, Self::Wall | Self::Water)
    }

    /// The terrain that this becomes when an engineer acts on it.
    pub fn worked(self) -> Self {
        match self {
            Self::Grass | Self::Sand | Self::Shallows => Self::Wall,
            Self::Rock | Self::Wall | Self::Brush | Self::Fire => Self::Grass,
            Self::Water | Self::Flood => Self::Sand,
            Self::Ice => Self::Water,
        }
    }

    pub fn symbol(self) -> char {
        ['.', 's', 'r', '#', '~', 'i', 't', 'u', 'b', 'f'][self as usize]
    }

    pub fn of_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|terrain| terrain.symbol() == symbol)
    }

    /// What it does, in a sentence or two.
    pub fn about(self) -> Text {
        [EASY, SLOW, SLOW, STOPS, DROWNS, SLIDES, FLOODS, WADED, CATCHES, BURNS][self as usize].clone()
    }

    pub fn name(self) -> Text {
        [GRASS, SAND, ROCK, WALL, WATER, ICE, SHALLOWS, FLOOD, BRUSH, FIRE][self as usize].clone()
    }
}
