//! The real-time rules of Chains, tick by tick.

use goraku::games::chains::rules::field::{Field, Rows, Spot};
use goraku::games::chains::rules::*;
use goraku::play::{Game, Record};

use Button::{Anticlockwise, Clockwise, Drop, Left, Right};

/// A game in which the first player is at the keys.
struct TestGame {
    live: LiveGame,
    events: Vec<(u32, Event)>,
}

/// A field of garbage columns.
fn columns(heights: [u8; 6]) -> Field {
    let mut field = Field::default();
    for (column, height) in (0..).zip(heights) {
        (0..height).for_each(|_| field.stack(column, goraku::games::chains::rules::field::Cell::Garbage));
    }
    field
}

fn field(text: &str) -> Field {
    text.parse().unwrap()
}

impl TestGame {
    fn new(setup: Setup, fields: [Field; 2]) -> Self {
        let mut test_game = Self { live: LiveGame::with_fields(&setup, fields), events: Vec::new() };
        test_game.until_steering();
        test_game
    }

    fn solo(field: Field) -> Self {
        Self::new(Setup { rows: field.rows(), ..Setup::solo(7) }, [field; 2])
    }

    fn versus(first: Field, second: Field) -> Self {
        Self::new(Setup::versus(7, [Player::Human; 2], 2), [first, second])
    }

    fn both(&mut self, inputs: [Input; 2]) {
        let events = self.live.tick(inputs).events;
        self.events.extend(events.into_iter().map(|event| (self.live.state().tick(), event)));
    }

    fn tick(&mut self, input: Input) {
        self.both([input, Input::default()]);
    }

    fn press(&mut self, buttons: &[Button]) -> (u8, u8, Side) {
        buttons.iter().for_each(|&button| self.tick(Input::default().pressing(button)));
        self.pose()
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick(Input::default()));
    }

    /// Gives one input until something is true, and returns the ticks that took.
    fn until(&mut self, input: Input, done: impl Fn(&Self) -> bool) -> u32 {
        (0..20_000).find(|_| done(self) || (self.tick(input), false).1).expect("it happens")
    }

    fn until_steering(&mut self) -> u32 {
        self.until(Input::default(), |test_game| test_game.board().phase() == Phase::Steering)
    }

    fn until_landed(&mut self) -> u32 {
        self.until(Input::default(), |test_game| test_game.falling().rested.is_some())
    }

    fn until_locked(&mut self, input: Input) -> u32 {
        self.until(input, |test_game| test_game.board().phase() != Phase::Steering)
    }

    fn drop(&mut self) -> u32 {
        self.until_locked(Input::default().holding(Drop))
    }

    /// Each phase up to the next pair's steering, with its ticks.
    fn phases(&mut self) -> Vec<(Phase, u32)> {
        let mut phases = Vec::new();
        while !matches!(self.board().phase(), Phase::Steering | Phase::Ended) {
            let phase = self.board().phase();
            self.wait(1);
            phases.push((
                phase,
                1 + self.until(Input::default(), |test_game| test_game.board().elapsed() == 0),
            ));
        }
        phases
    }

    fn board(&self) -> &Board {
        self.live.state().board(Seat::FIRST)
    }

    fn rival(&self) -> &Board {
        self.live.state().board(Seat::SECOND)
    }

    fn falling(&self) -> Falling {
        self.live.view().falling(Seat::FIRST).expect("a pair is in the air")
    }

    /// The pivot's column and row, counted from 1 as in the rules, and the partner's side.
    fn pose(&self) -> (u8, u8, Side) {
        let Pose { pivot, side } = self.falling().pose;
        (pivot.column + 1, pivot.row + 1, side)
    }

    /// What happened on one board, picked out by `pick`.
    fn seen<T>(&self, seat: Seat, pick: impl Fn(&BoardEvent) -> Option<T>) -> Vec<T> {
        let on_seat = |(_, event): &(u32, Event)| match event {
            Event::Board(at, board_event) if *at == seat => pick(board_event),
            _ => None,
        };
        self.events.iter().filter_map(on_seat).collect()
    }

    fn garbage_made(&self, seat: Seat) -> Vec<(u32, u32)> {
        self.seen(seat, |board_event| match *board_event {
            BoardEvent::GarbageMade { offset, sent } => Some((offset, sent)),
            _ => None,
        })
    }

    fn garbage_fell(&self, seat: Seat) -> Vec<u32> {
        self.seen(seat, |board_event| match *board_event {
            BoardEvent::GarbageFell(count) => Some(count),
            _ => None,
        })
    }
}

/// Three links of four, which go off as soon as any pair locks. A pair in column 3 is no part of them.
const THREE_CHAIN: &str =
    "R...../G...../P...../P...../P...../P...../G...../G...../G...../R...../R...../R.....";

#[test]
fn the_queue_deals_colours_evenly_opens_with_three_and_starts_over() {
    for seed in 0..200 {
        for colours in Colours::ALL {
            let queue = Queue::new(seed, colours);
            let blobs: Vec<_> =
                (0..128).map(|index| queue.pair(index)).flat_map(|p| [p.pivot, p.partner]).collect();
            assert!(blobs[..4].iter().all(|blob| Colours::Three.list().contains(blob)));
            assert!(blobs.iter().all(|blob| colours.list().contains(blob)));
            for colour in colours.list() {
                let count = blobs[4..].iter().filter(|&blob| blob == colour).count();
                assert!((256 / colours.count() - 4..=256_usize.div_ceil(colours.count())).contains(&count));
            }
            assert_eq!(queue.visible(128), queue.visible(0));
        }
    }
}

#[test]
fn a_pair_appears_in_column_3_and_falls_a_row_in_16_ticks() {
    let mut test_game = TestGame::solo(Field::default());
    assert_eq!(test_game.pose(), (3, 12, Side::Above));
    test_game.wait(15);
    assert_eq!((test_game.pose().1, test_game.falling().row(0.5)), (12, 11.0 - 15.5 / 16.0));
    test_game.wait(1);
    assert_eq!(test_game.pose().1, 11);
    assert_eq!(test_game.until_landed(), 10 * 16);
    assert_eq!(test_game.until_locked(Input::default()), 32);
    assert_eq!(test_game.board().score(), 0);
    assert_eq!(test_game.phases(), [(Phase::Bouncing, 20), (Phase::Appearing, 12)]);
}

#[test]
fn soft_drop_takes_2_ticks_and_scores_1_a_row_and_locks_on_landing() {
    let mut test_game = TestGame::solo(Field::default());
    assert_eq!((test_game.drop(), test_game.board().score()), (22, 11));
    let mut compact = TestGame::solo(Field::empty(Rows::Ten));
    assert_eq!((compact.pose(), compact.drop(), compact.board().score()), ((3, 10, Side::Above), 18, 9));
}

#[test]
fn a_held_direction_repeats_after_8_ticks_then_every_2_and_overrides_soft_drop() {
    let mut test_game = TestGame::solo(Field::default());
    test_game.press(&[Left, Left]);
    let columns: Vec<u8> = (0..13)
        .map(|_| {
            test_game.tick(Input::default().holding(Right).holding(Drop));
            test_game.pose().0
        })
        .collect();
    assert_eq!(columns, [2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 5]);
    assert_eq!((test_game.pose().1, test_game.falling().drop_points), (12, 0));
}

#[test]
fn a_player_may_choose_another_pace_of_repeat() {
    let mut test_game = TestGame::solo(Field::default());
    test_game.live.set_repeat(Seat::FIRST, Repeat::new(3, 1));
    test_game.press(&[Left, Left]);
    let held = |_| {
        test_game.tick(Input::default().holding(Right));
        test_game.pose().0
    };
    assert_eq!((0..7).map(held).collect::<Vec<_>>(), [2, 2, 2, 3, 4, 5, 6]);
}

#[test]
fn a_hard_drop_locks_after_the_ticks_turn_and_shift_for_no_points_and_only_in_solo_play() {
    let mut input = Input::default().pressing(Clockwise).pressing(Left);
    input.hard_drop = true;
    let mut solo = TestGame::solo(Field::default());
    solo.tick(input);
    assert_eq!((solo.board().field().heights(), solo.board().score()), ([0, 1, 1, 0, 0, 0], 0));

    let mut versus = TestGame::versus(Field::default(), Field::default());
    versus.tick(input);
    assert_eq!(versus.pose(), (2, 12, Side::Right));
}

#[test]
fn a_drag_moves_a_column_every_2_ticks_and_drops_once_it_can_go_no_further() {
    let mut test_game = TestGame::solo(Field::default());
    test_game.press(&[Clockwise]);
    let mut drag = Input::default().holding(Drop);
    drag.toward = Some(5);
    let columns: Vec<u8> = (0..4).map(|_| (test_game.tick(drag), test_game.pose().0).1).collect();
    assert_eq!(columns, [4, 4, 5, 5]);
    assert!(test_game.until_locked(drag) <= 22);
}

#[test]
fn presses_within_one_tick_are_all_obeyed_in_order() {
    let mut test_game = TestGame::solo(Field::default());
    let mut controls = InputBuffer::default();
    for button in [Right, Right, Right, Clockwise, Clockwise] {
        controls.press(button);
        controls.release(button);
    }
    (0..6).for_each(|_| test_game.tick(controls.take()));
    assert_eq!(test_game.pose(), (5, 12, Side::Below));
}

#[test]
fn a_held_turn_turns_once() {
    let mut test_game = TestGame::solo(Field::default());
    let mut controls = InputBuffer::default();
    for _ in 0..10 {
        controls.press(Anticlockwise);
        test_game.tick(controls.take());
    }
    assert_eq!(test_game.pose().2, Side::Left);
}

#[test]
fn a_turn_at_a_wall_kicks_away_from_it() {
    assert_eq!(TestGame::solo(Field::default()).press(&[Left, Left, Anticlockwise]), (2, 12, Side::Left));
    assert_eq!(
        TestGame::solo(Field::default()).press(&[Right, Right, Right, Clockwise]),
        (5, 12, Side::Right)
    );
}

#[test]
fn a_turn_beside_blobs_kicks_away_from_them() {
    assert_eq!(TestGame::solo(columns([0, 0, 0, 12, 0, 0])).press(&[Clockwise]), (2, 12, Side::Right));
    assert_eq!(TestGame::solo(columns([0, 0, 0, 11, 0, 0])).press(&[Clockwise]), (3, 12, Side::Right));
}

#[test]
fn a_turn_on_the_floor_lifts_the_pivot_without_restarting_the_rest() {
    let mut test_game = TestGame::solo(Field::default());
    test_game.until_landed();
    assert_eq!(test_game.press(&[Clockwise, Clockwise]), (3, 2, Side::Below));
    assert_eq!(test_game.until_locked(Input::default()), 30);
}

#[test]
fn in_a_shaft_a_second_press_within_20_ticks_swaps_the_blobs() {
    let mut test_game = TestGame::solo(columns([0, 13, 0, 13, 0, 0]));
    assert_eq!(test_game.press(&[Clockwise]), (3, 12, Side::Above));
    test_game.wait(20);
    assert_eq!(test_game.press(&[Clockwise]), (3, 11, Side::Above));
    test_game.wait(19);
    assert_eq!(test_game.press(&[Anticlockwise]), (3, 11, Side::Below));
    assert_eq!(test_game.press(&[Clockwise]), (3, 11, Side::Below));
    assert_eq!(test_game.press(&[Clockwise]), (3, 10, Side::Above));
}

#[test]
fn the_pivot_never_rises_above_the_hidden_row() {
    let mut test_game = TestGame::solo(columns([0, 0, 11, 12, 0, 0]));
    assert_eq!(test_game.press(&[Anticlockwise, Anticlockwise]), (3, 13, Side::Below));
    assert_eq!(test_game.press(&[Anticlockwise, Right]), (4, 13, Side::Right));
    assert_eq!(test_game.press(&[Clockwise]), (4, 13, Side::Right));

    let skyline = Skyline::of(&columns([0, 13, 0, 13, 0, 0]));
    let high = Pose { pivot: Spot { column: 2, row: 12 }, side: Side::Above };
    assert_eq!(skyline.turn(high, Spin::Clockwise), None);
}

#[test]
fn a_blob_above_the_hidden_row_vanishes() {
    let mut test_game = TestGame::solo(columns([0, 0, 11, 12, 0, 0]));
    test_game.press(&[Anticlockwise, Anticlockwise, Anticlockwise, Right]);
    assert_eq!(test_game.press(&[Anticlockwise]), (4, 13, Side::Above));
    test_game.drop();
    assert_eq!(test_game.board().field().heights(), [0, 0, 11, 13, 0, 0]);
}

#[test]
fn a_full_column_is_passed_only_with_a_leg_up() {
    let reach = |heights| {
        let mut reached: Vec<u8> =
            placements(&columns(heights)).map(|placement| placement.column + 1).collect();
        reached.dedup();
        reached
    };
    assert_eq!(placements(&Field::default()).count(), 22);
    assert_eq!(reach([0, 0, 0, 12, 0, 0]), [1, 2, 3]);
    assert_eq!(reach([11, 0, 0, 12, 0, 0]), [1, 2, 3, 4, 5, 6]);
    assert_eq!(reach([0, 12, 0, 12, 0, 0]), [1, 2, 3, 4, 5, 6]);
    assert_eq!(reach([0, 13, 11, 12, 0, 0]), [3, 4, 5, 6]);
    assert!(reach([0, 0, 12, 0, 0, 0]).is_empty());
    assert_eq!(TestGame::solo(columns([0, 0, 0, 12, 0, 0])).press(&[Right]), (3, 12, Side::Above));
}

#[test]
fn leaving_the_ground_restarts_the_rest_until_the_eighth_landing() {
    let mut test_game = TestGame::solo(Field::default());
    test_game.until_landed();
    test_game.press(&[Clockwise]);
    for _ in 2..8 {
        test_game.press(&[Clockwise, Anticlockwise]);
        assert_eq!(test_game.until_landed(), 15);
        test_game.wait(20);
    }
    test_game.press(&[Clockwise, Anticlockwise]);
    assert_eq!(test_game.until_locked(Input::default()), 15);
}

#[test]
fn a_split_blob_falls_by_the_table() {
    for (height, ticks) in [(1, 10), (2, 15), (5, 25), (10, 37)] {
        let mut test_game = TestGame::solo(columns([0, 0, height, 0, 0, 0]));
        test_game.press(&[Clockwise]);
        test_game.drop();
        assert_eq!(test_game.board().sprites(0.0).last().unwrap().row, f32::from(height));
        assert_eq!(
            test_game.phases(),
            [(Phase::Splitting, ticks), (Phase::Bouncing, 20), (Phase::Appearing, 12)]
        );
    }
}

#[test]
fn a_link_shows_for_50_and_skips_the_fall_when_nothing_falls() {
    let mut test_game = TestGame::solo(field("G...../P...../P...../P...../P...../G...../G...../G....."));
    test_game.drop();
    let expected = [
        (Phase::Bouncing, 20),
        (Phase::Popping, 50),
        (Phase::Collapsing, 8),
        (Phase::Bouncing, 20),
        (Phase::Popping, 50),
        (Phase::Appearing, 12),
    ];
    assert_eq!(test_game.phases(), expected);
    assert_eq!(test_game.board().score(), 11 + 360);
}

#[test]
fn only_the_top_of_column_3_loses() {
    let mut test_game = TestGame::solo(columns([13, 13, 9, 13, 13, 13]));
    test_game.drop();
    test_game.until_steering();
    test_game.drop();
    test_game.wait(20);
    assert!(test_game.live.state().is_over() && test_game.board().has_lost());
    assert_eq!(test_game.events.last().unwrap().1, Event::MatchOver { winner: None });
}

#[test]
fn losing_on_the_same_tick_is_a_draw_and_the_next_round_follows() {
    let nearly = columns([0, 0, 10, 0, 0, 0]);
    let mut test_game = TestGame::versus(nearly, nearly);
    test_game.until(Input::default(), |test_game| test_game.board().phase() == Phase::Ended);
    assert_eq!(test_game.events.last().unwrap().1, Event::RoundOver { winner: None });
    assert_eq!(test_game.until_steering(), 180 + 90 + 12);
    assert_eq!(
        (test_game.live.state().round(), test_game.board().wins(), test_game.rival().wins()),
        (2, 0, 0)
    );
    assert!(test_game.board().field().is_empty());
}

#[test]
fn a_match_ends_at_its_number_of_wins() {
    let mut test_game = TestGame::versus(Field::default(), Field::default());
    test_game.until(Input::default().holding(Drop), |test_game| test_game.live.state().is_over());
    assert_eq!((test_game.board().wins(), test_game.rival().wins()), (0, 2));
    assert_eq!(test_game.events.last().unwrap().1, Event::MatchOver { winner: Some(Seat::SECOND) });
}

#[test]
fn garbage_comes_from_the_carry_and_waits_for_its_chain_to_end() {
    let mut test_game = TestGame::versus(field(THREE_CHAIN), Field::default());
    test_game.drop();
    test_game.until(Input::default(), |test_game| test_game.board().chain().length == 3);
    // 11 for soft drop, then links of 40, 320 and 640.
    assert_eq!(
        (test_game.rival().waiting(), test_game.rival().ready_garbage(), test_game.board().carry()),
        (14, 0, 1011 % 70)
    );
    test_game.until(Input::default(), |test_game| test_game.board().chain().length == 0);
    assert!(test_game.garbage_fell(Seat::SECOND).is_empty());
    test_game.until(Input::default(), |test_game| test_game.rival().phase() == Phase::GarbageFalling);
    assert_eq!(test_game.rival().field().garbage().count(), test_game.garbage_fell(Seat::SECOND)[0]);
}

#[test]
fn garbage_falls_30_a_turn_in_whole_rows_and_the_rest_in_different_columns() {
    let mut test_game =
        TestGame::versus(field("....GG/....GG/RRRRRR/BBBBBB/YYYYYY/PPPPPP"), Field::default());
    test_game.drop();
    test_game.until(Input::default(), |test_game| test_game.garbage_fell(Seat::SECOND).len() == 2);
    let sent = test_game.garbage_made(Seat::FIRST)[0].1;
    assert!(sent > 60, "{sent}");
    assert_eq!(
        (test_game.garbage_fell(Seat::SECOND), test_game.rival().waiting()),
        (vec![30, 30], sent - 60)
    );

    let mut test_game = TestGame::versus(field(THREE_CHAIN), Field::default());
    test_game.drop();
    test_game.until(Input::default(), |test_game| test_game.rival().phase() == Phase::GarbageFalling);
    let mut shares = [0; 6];
    test_game.rival().field().garbage().spots().for_each(|spot| shares[usize::from(spot.column)] += 1);
    shares.sort_unstable();
    assert_eq!(shares, [2, 2, 2, 2, 3, 3]);
    assert_eq!(test_game.rival().duration(), Some(43));
}

#[test]
fn garbage_made_cancels_what_is_waiting_before_any_is_sent() {
    let two_chain = field("G...../P...../P...../P...../P...../G...../G...../G.....");
    let mut test_game = TestGame::versus(two_chain, field(THREE_CHAIN));
    test_game.drop();
    test_game.until(Input::default(), |test_game| test_game.rival().placed() == 2);
    assert_eq!(test_game.garbage_made(Seat::FIRST), [(0, 5)]);
    assert_eq!(test_game.garbage_made(Seat::SECOND), [(5, 0), (0, 9)]);
    assert!(test_game.garbage_fell(Seat::SECOND).is_empty());
    assert_eq!(test_game.garbage_fell(Seat::FIRST), [9]);
}

#[test]
fn an_all_clear_adds_30_garbage_to_the_next_chain_and_no_points() {
    // Two doubles of one colour clear an empty field.
    let is_fourfold = |pairs: &[Pair]| pairs[0].is_double() && pairs[0] == pairs[1];
    let opens_twice = |seed: &u64| {
        let queue = Queue::new(*seed, Colours::Three);
        is_fourfold(&queue.visible(0)) && is_fourfold(&queue.visible(2))
    };
    let seed = (0..).find(opens_twice).unwrap();
    let setup = Setup { colours: Colours::Three, ..Setup::versus(seed, [Player::Human; 2], 1) };
    let mut test_game = TestGame::new(setup, [Field::default(); 2]);
    for _ in 0..4 {
        test_game.drop();
        test_game.until_steering();
    }
    assert_eq!(test_game.garbage_made(Seat::FIRST), [(0, 30 + 120 / 70)]);
    assert_eq!((test_game.board().score(), test_game.board().has_all_clear()), (2 * (11 + 9 + 40), true));
}

#[test]
fn a_link_in_margin_time_makes_more_garbage() {
    let setup = Setup::versus(7, [Player::Human; 2], 1);
    let mut game = LiveGame::with_fields(&setup, [field(THREE_CHAIN); 2]).state().clone();
    let mut events = Vec::new();
    for action in ["3000", "3000", "600i", "500"] {
        events.extend(game.apply(&action.parse().unwrap()).unwrap());
    }
    // The links of 40, 320 and 640 pop at 108.8, 110.1 and 111.4 seconds.
    assert_eq!((game.board(Seat::SECOND).waiting(), game.board(Seat::FIRST).carry()), (1000 / 52, 1000 % 52));
    assert!(events.contains(&Event::RateDropped(52)) && events.contains(&Event::RateDropped(35)));
}

#[test]
fn the_tray_shows_the_largest_icons_first() {
    use GarbageIcon::*;
    assert_eq!(
        tray(720 + 360 + 180 + 69).collect::<Vec<_>>(),
        [Crown, Moon, Star, Rock, Rock, Large, Small, Small, Small]
    );
}

#[test]
fn the_rate_drops_at_96_seconds_and_every_16_after() {
    let seconds = [0, 96, 112, 128, 144, 160, 176, 192, 208, 224, 240, 256, 999];
    assert_eq!(seconds.map(|second| rate_at(60 * second)), [70, 52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1, 1]);
    assert_eq!(rate_at(60 * 96 - 1), 70);
}

#[test]
fn a_bad_record_says_what_is_wrong_at_once() {
    let error = |keys: &str| {
        Record::<Chains>::from_link(&format!("#/chains?{keys}").parse().unwrap()).err().unwrap().to_string()
    };
    assert!(error("moves=5i").contains("no pair to place"));
    assert!(error("moves=200I").contains("no pair to place"));
    assert!(error("moves=200d").contains("cannot get there"));
    assert!(error("moves=200i99").contains("soft-drop points"));
    assert!(error("moves=60000i").contains("3600 ticks apart"));
    for moves in ["99999999999999999999i", "200z", "i", "200ié", "200ii"] {
        assert!(error(&format!("moves={moves}")).contains("looks like 45k9"), "{moves}");
    }
    assert!(error("players=cpu6").contains("cpu1 to cpu5, not “cpu6”"));
    assert!(error("players=human,human,human").contains("one or two players"));
    assert!(error("rows=11").contains("10 or 12 rows"));
    assert!(error("colours=6").contains("from 3 to 5"));
}
