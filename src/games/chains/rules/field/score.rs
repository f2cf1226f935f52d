//! What a link scores.

/// The smallest group that pops.
pub const POP_SIZE: u32 = 4;

const POINTS_A_BLOB: u32 = 10;
const MAX_MULTIPLIER: u32 = 999;
/// The chain power of each link, from the first. A field has no room for more than 19 links.
const CHAIN_POWER: [u16; 19] =
    [0, 8, 16, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448, 480, 512];
/// The bonus for popping one to five colours at once.
const COLOUR_BONUS: [u8; 5] = [0, 3, 6, 12, 24];
/// The bonus for each group of four blobs, five, and so on. The last entry also covers any larger group.
const GROUP_BONUS: [u8; 8] = [0, 2, 3, 4, 5, 6, 7, 10];

/// The parts of one link's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub blobs: u32,
    pub chain_power: u32,
    pub colour_bonus: u32,
    pub group_bonus: u32,
}

impl Score {
    /// The score of link `number` (from 1) before any group is added to it.
    #[inline(always)]
    pub(super) fn new(number: u32, colours: usize) -> Self {
        let chain_power = CHAIN_POWER[(number.saturating_sub(1) as usize).min(CHAIN_POWER.len() - 1)].into();
        Self { blobs: 0, chain_power, colour_bonus: COLOUR_BONUS[colours - 1].into(), group_bonus: 0 }
    }

    /// The score of link `number` when it is a single group.
    #[inline(always)]
    pub fn of_group(number: u32, size: u32) -> Self {
        let mut score = Self::new(number, 1);
        score.add_group(size);
        score
    }

    #[inline(always)]
    pub(super) fn add_group(&mut self, size: u32) {
        self.blobs += size;
        self.group_bonus += u32::from(GROUP_BONUS[((size - POP_SIZE) as usize).min(GROUP_BONUS.len() - 1)]);
    }

    /// The points before the multiplier: ten for each blob.
    #[inline(always)]
    pub fn base(self) -> u32 {
        POINTS_A_BLOB * self.blobs
    }

    #[inline(always)]
    pub fn multiplier(self) -> u32 {
        (self.chain_power + self.colour_bonus + self.group_bonus).clamp(1, MAX_MULTIPLIER)
    }

    #[inline(always)]
    pub fn points(self) -> u32 {
        self.base() * self.multiplier()
    }
}
