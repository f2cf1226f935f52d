//! The computer: what it builds, how it fights, and how it moves.

use goraku::games::chains::ai::*;
use goraku::games::chains::rules::field::{Cell, Chain, Colour, Field, Rows};
use goraku::games::chains::rules::*;
use goraku::play::{Game, Record, Step, Thinker};

const CPU5: Player = Player::Computer(Rival::Dragon);

fn field(text: &str) -> Field {
    text.parse().unwrap()
}

/// Plays until the round ends or the ticks run out, with `person` in any human seat.
fn play(live: &mut LiveGame, ticks: u32, mut person: impl FnMut(&PlayerView) -> Input) -> Tick {
    let setup = *live.state().setup();
    let (mut bots, mut all) = (Bots::new(&setup), Tick::default());
    for _ in 0..ticks {
        let mut inputs = Seat::BOTH.map(|seat| match setup.player(seat) {
            Some(Player::Human) => person(&live.view().player_view(seat)),
            _ => Input::default(),
        });
        bots.steer(live, &mut inputs);
        let Tick { events, actions } = live.tick(inputs);
        all.events.extend(events);
        all.actions.extend(actions);
        if live.state().board(Seat::FIRST).phase() == Phase::Ended {
            break;
        }
    }
    all
}

fn idle(_: &PlayerView) -> Input {
    Input::default()
}

/// Stays alive by keeping out of column 3.
fn spread(view: &PlayerView) -> Input {
    let mut input = Input::default();
    input.toward = Some([0, 5, 1, 4, 3][view.own.placed() as usize % 5]);
    input
}

fn chains(events: &[Event], seat: Seat) -> Vec<Chain> {
    let ended = |event: &Event| match *event {
        Event::Board(at, BoardEvent::ChainEnded(chain)) if at == seat => Some(chain),
        _ => None,
    };
    events.iter().filter_map(ended).collect()
}

/// A field with a chain of the builder's in it, a few blobs short of going off.
fn built(seed: u64, pairs: u32) -> Field {
    let queue = Queue::new(seed, Colours::Four);
    let style = Style { width: 8, depth: 6, futures: 2, goal: u32::MAX, ..Style::solo(Level::Five) };
    (0..pairs).fold(Field::default(), |field, index| {
        let advice =
            Adviser::with_style(&field, &queue.visible(index), Colours::Four, style).finish().unwrap();
        let mut field = place(&field, queue.pair(index), advice.placement);
        field.resolve();
        field
    })
}

#[test]
fn a_narrow_builder_fires_long_chains_that_its_field_bears_out() {
    let style = Style { width: 12, depth: 10, futures: 3, ..Style::solo(Level::Five) };
    let mut games: Vec<Solo> = (0..7).map(|seed| play_solo(seed, style)).collect();
    games.sort_by_key(|solo| solo.chain.score);
    assert!(games[3].chain.score >= 70_000, "{games:?}");
    assert!(games.iter_mut().all(|solo| solo.field.resolve() == solo.chain));
}

#[test]
fn advice_does_not_depend_on_how_the_work_is_sliced() {
    let (field, pairs) = (built(1, 12), Queue::new(2, Colours::Four).visible(0));
    let adviser = || Adviser::with_style(&field, &pairs, Colours::Four, Style::solo(Level::Four));
    let mut sliced = adviser();
    let advice = (0..).find_map(|_| match sliced.step(7) {
        Step::Done(advice) => Some(advice),
        Step::Working => None,
    });
    assert_eq!(advice, Some(adviser().finish()));
}

#[test]
fn advice_names_the_trigger_of_the_chain_in_mind() {
    let stairs = field(".BR.../.YBR../.YBR../.YBR..");
    let pairs = [Pair { pivot: Colour::Yellow, partner: Colour::Green }];
    let style = Style { goal: 1000, ..Style::solo(Level::Three) };
    let advice = Adviser::with_style(&stairs, &pairs, Colours::Four, style).finish().unwrap();
    let aim = advice.aim.unwrap();
    assert_eq!((aim.chain, aim.column, aim.colour), (Chain { length: 3, score: 1000 }, 0, Colour::Yellow));
    assert_eq!(place(&stairs, pairs[0], advice.placement).resolve(), aim.chain);
}

#[test]
fn there_is_no_advice_without_a_pair_or_room_for_one() {
    let pairs = Queue::new(0, Colours::Four).visible(0);
    let mut lost = Field::empty(Rows::Ten);
    (0..10).for_each(|_| lost.stack(SPAWN_COLUMN, Cell::Garbage));
    assert_eq!(Adviser::with_style(&lost, &pairs, Colours::Four, Style::solo(Level::Five)).finish(), None);
    assert_eq!(
        Adviser::with_style(&Field::default(), &[], Colours::Four, Style::solo(Level::Five)).finish(),
        None
    );
}

#[test]
fn it_counters_a_chain_with_a_bigger_one() {
    let five_links = field("R...../G...../P...../P...../P...../PYB.../GRYB../GRYB../GRYB..");
    assert_eq!({ five_links }.resolve().length, 5);
    let countered = |&seed: &u64| {
        let setup = Setup::versus(seed, [CPU5, Player::Human], 1);
        let mut live = LiveGame::with_fields(&setup, [built(seed, 18), five_links]);
        play(&mut live, 3000, idle);
        live.state().winner() == Some(Seat::FIRST)
            && live.state().board(Seat::FIRST).field().garbage().is_empty()
    };
    assert!((0..8).filter(countered).count() >= 7);
}

#[test]
fn it_fires_early_at_an_opponent_who_cannot_answer() {
    let buried = field(&["######"; 5].join("/"));
    let first_chain = |seed: u64, rival: Field| {
        let mut live =
            LiveGame::with_fields(&Setup::versus(seed, [CPU5, Player::Human], 1), [built(seed, 10), rival]);
        let events = play(&mut live, 1500, spread).events;
        chains(&events, Seat::FIRST).into_iter().find(|chain| chain.length > 2)
    };
    for seed in 0..3 {
        assert!(first_chain(seed, buried).is_some_and(|chain| chain.score < 20_000), "seed {seed}");
    }
}

#[test]
fn it_digs_out_of_garbage() {
    let buried = field("######/######/######/RBYGRB/RBYGRB");
    for seed in 0..4 {
        let mut live = LiveGame::with_fields(&Setup { first: CPU5, ..Setup::solo(seed) }, [buried; 2]);
        let mut bots = Bots::new(live.state().setup());
        let is_dug_out = |_| {
            let mut inputs = Default::default();
            bots.steer(&live, &mut inputs);
            live.tick(inputs);
            live.state().board(Seat::FIRST).field().garbage().count() <= 6
        };
        assert!((0..3600).any(is_dug_out), "seed {seed}");
    }
}

#[test]
fn it_presses_no_faster_than_a_person() {
    let mut live = LiveGame::new(Chains::start(&Setup { first: CPU5, ..Setup::solo(3) }));
    let mut bot = Bot::new(Rival::Dragon);
    let mut presses = Vec::new();
    for tick in 0..900 {
        let input = bot.input(&live.view().player_view(Seat::FIRST));
        presses.extend(Button::ALL.into_iter().filter(|&button| input.is_pressed(button)).map(|_| tick));
        live.tick([input; 2]);
    }
    assert!(presses.len() > 15 && presses.windows(2).all(|pair| pair[1] - pair[0] >= 5), "{presses:?}");
}

#[test]
fn two_computers_of_one_level_play_differently_and_one_wins() {
    for level in [Level::One, Level::Two, Level::Three] {
        let mut live = LiveGame::new(Chains::start(&Setup::versus(1, [Player::from(level); 2], 1)));
        play(&mut live, 60_000, idle);
        assert!(live.state().winner().is_some(), "{level:?}");
    }
}

/// A beginner, who takes two seconds over a pair and never makes more than two links on purpose.
#[derive(Default)]
struct TwoChainer {
    target: Option<Placement>,
}

impl TwoChainer {
    const THINKING_TICKS: u32 = 60;

    fn worth(field: &Field, pair: Pair, placement: Placement) -> i32 {
        let mut field = place(field, pair, placement);
        let links = field.resolve().length;
        let ready =
            triggers(&field).into_iter().filter(|trigger| trigger.triggered(&field).resolve().length == 2);
        let joined: u32 = field.groups().iter().map(|group| group.size() - 1).sum();
        let piled: i32 = field.heights().iter().map(|&height| i32::from(height).pow(2)).sum();
        [0, -100, 1000, -5000][links.min(3) as usize] - 9000 * i32::from(is_lost(&field))
            + ready.map(|trigger| 200 - 50 * i32::from(trigger.blobs)).max().unwrap_or(0)
            + 15 * joined as i32
            - 2 * piled
    }

    fn input(&mut self, view: &PlayerView) -> Input {
        let (field, mut input) = (view.own.field(), Input::default());
        let Some(falling) = view.falling else {
            self.target = None;
            return input;
        };
        let best = || placements(field).max_by_key(|&at| Self::worth(field, falling.pair, at)).unwrap();
        let target = *self.target.get_or_insert_with(best);
        input.toward = Some(target.column);
        match view.own.elapsed() {
            ticks if falling.pose.side != target.side && ticks % 10 == 0 => input.pressing(Button::Clockwise),
            ticks if ticks >= Self::THINKING_TICKS => input.holding(Button::Drop),
            _ => input,
        }
    }
}

#[test]
fn level_1_is_beaten_by_two_chains_but_not_by_doing_nothing() {
    let game = |seed| {
        LiveGame::new(Chains::start(&Setup::versus(seed, [Player::Human, Player::from(Level::One)], 1)))
    };
    let (mut wins, mut ticks) = (0, 0);
    for seed in 0..40 {
        let (mut live, mut person) = (game(seed), TwoChainer::default());
        let events = play(&mut live, 60_000, |view| person.input(view)).events;
        let only_twos = chains(&events, Seat::FIRST).iter().all(|chain| chain.length <= 2);
        wins += u32::from(live.state().winner() == Some(Seat::FIRST) && only_twos);
        ticks += live.state().play_ticks();

        let mut live = game(seed);
        play(&mut live, 60_000, idle);
        assert_eq!(live.state().winner(), Some(Seat::SECOND));
    }
    println!("2-chains beat level 1 in {wins} of 40 rounds, which last {} s on average", ticks / 40 / 60);
    assert!(wins >= 32, "{wins}");
}

/// `tests/chains/wasm.mjs` holds the wasm build to the same match. When the computer changes, this prints
/// the new one to put in the file.
#[test]
fn the_reference_match_is_played_move_for_move() {
    let reference = include_str!("../data/chains/match.txt").trim();
    let setup = Chains::read_setup(&reference.parse().unwrap()).unwrap();
    let (mut live, mut record) = (LiveGame::new(Chains::start(&setup)), Record::<Chains>::new(setup));
    for action in play(&mut live, 60_000, idle).actions {
        record.play(action).unwrap();
    }
    let link = record.link().to_string();
    assert!(live.state().is_over() && link == reference, "{link}");
}

#[test]
fn after_a_reload_the_computer_thinks_before_it_drops_its_pair() {
    let setup = Setup::versus(3, [Player::from(Level::Two), Player::from(Level::Three)], 1);
    let (mut live, mut bots) = (LiveGame::new(Chains::start(&setup)), Bots::new(&setup));
    let (mut saved, mut resumed_in_the_air) = (Chains::start(&setup), 0);
    for tick in 0..1500 {
        let mut inputs = [Input::default(); 2];
        if tick % 50 == 0 {
            let resumed = LiveGame::new(saved.resumed(Some(live.state().tick())));
            let late =
                |seat| resumed.view().falling(seat).is_some() && resumed.state().board(seat).elapsed() > 20;
            resumed_in_the_air += Seat::BOTH.into_iter().filter(|&seat| late(seat)).count();
            Bots::new(&setup).steer(&resumed, &mut inputs);
            assert_eq!(inputs, [Input::default(); 2]);
        }
        bots.steer(&live, &mut inputs);
        for action in live.tick(inputs).actions {
            saved.apply(&action).unwrap();
        }
    }
    assert!(resumed_in_the_air > 0);
}
