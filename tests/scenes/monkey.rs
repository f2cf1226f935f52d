//! A seeded monkey: taps, drags, keys, the back button and worse, with a check after each.
//!
//! `MONKEY_SEEDS` and `MONKEY_ACTS` make it run longer, and `MONKEY_SCENES` keeps the links that contain its text.

use goraku::platform::{Event, Phase, Role};
use goraku::play::Rng;
use goraku::ui::{Vec2, vec2};

use crate::support::{SIZES, Tab, setting};

/// A link to every scene, a line each.
const SCENES: &str = include_str!("../data/scenes.txt");

const MOVING_KEYS: &str = "ArrowUp ArrowDown ArrowLeft ArrowRight Enter Space Escape";
const OTHER_KEYS: &str = "Tab Shift+Tab Backspace Delete Control+KeyZ Control+Shift+KeyZ Digit1 Digit2 Digit3 Comma Period Minus Equal";
const PASTES: [&str; 5] = ["", "RRRR../GGBB..", "gle/1c1/1C1/ELG[] w", "<b>五楽😀</b>", "#/shogi?moves=%"];
/// After so many acts in a row in another game, it is taken back to the scene that it was sent to.
const LEASH: usize = 4;

type Act = fn(&mut Monkey);

/// What it can do, each with its weight.
const ACTS: [(&str, usize, Act); 14] = [
    ("tap", 34, |it| it.at_spot(|tab, at| tab.tap(at))),
    ("drag", 12, Monkey::drag),
    ("disturbed drag", 8, Monkey::disturbed_drag),
    ("two fingers", 4, Monkey::two_fingers),
    ("buttons at once", 6, Monkey::buttons_at_once),
    ("keys", 20, |it| (0..2).for_each(|_| it.key())),
    ("paste", 3, Monkey::paste),
    ("wheel", 2, Monkey::wheel),
    ("let time pass", 8, |it| it.tab.wait_in_steps(0.25 * (1 + it.rng.below(8)) as f64, 0.25)),
    ("back", 3, |it| it.tab.back()),
    ("forward", 2, |it| it.tab.forward()),
    ("resize", 2, Monkey::resize),
    ("hide", 2, Monkey::hide),
    ("reload", 2, |it| it.tab.reload()),
];

struct Monkey {
    tab: Tab,
    rng: Rng,
}

impl Monkey {
    /// The middles of the buttons and fields that are on screen.
    fn buttons(&self) -> Vec<Vec2> {
        let (width, height) = self.tab.page.borrow().size;
        let nodes = self.tab.nodes().into_iter().filter(|node| node.role != Role::Text);
        let middles =
            nodes.map(|node| vec2(node.rect[0] + node.rect[2] / 2.0, node.rect[1] + node.rect[3] / 2.0));
        middles.filter(|at| (0.0..width).contains(&at.x) && (0.0..height).contains(&at.y)).collect()
    }

    fn spot(&mut self) -> Vec2 {
        let ((width, height), buttons) = (self.tab.page.borrow().size, self.buttons());
        let anywhere = vec2(self.rng.unit() * width, self.rng.unit() * height);
        self.rng.pick(&buttons).copied().filter(|_| self.rng.below(5) > 0).unwrap_or(anywhere)
    }

    fn at_spot(&mut self, act: impl FnOnce(&mut Tab, Vec2)) {
        let at = self.spot();
        act(&mut self.tab, at);
    }

    fn pointer(&mut self, id: i64, phase: Phase) {
        self.at_spot(|tab, at| tab.pointer(id, phase, at));
    }

    fn drag(&mut self) {
        let from = self.spot();
        self.at_spot(|tab, to| tab.drag(from, to));
    }

    fn disturbed_drag(&mut self) {
        self.pointer(1, Phase::Down);
        self.pointer(1, Phase::Move);
        let disturbances: [Act; 4] = [Self::resize, |it| it.tab.back(), Self::key, Self::skip];
        disturbances[self.rng.below(4)](self);
        self.pointer(1, Phase::Move);
        let end = if self.rng.below(4) == 0 { Phase::Cancel } else { Phase::Up };
        self.pointer(1, end);
    }

    fn two_fingers(&mut self) {
        for phase in [Phase::Down, Phase::Move, Phase::Up] {
            (1..=2).for_each(|id| self.pointer(id, phase));
        }
    }

    /// A screen reader can press several buttons between two frames, the later ones by then out of date.
    fn buttons_at_once(&mut self) {
        let nodes = self.tab.nodes();
        let presses = [(); 3].map(|()| Event::Activated(self.rng.pick(&nodes).unwrap().id));
        self.tab.page.borrow_mut().events.extend(presses);
        self.tab.frame();
    }

    fn key(&mut self) {
        let letter = format!("Key{}", char::from(b'A' + self.rng.below(26) as u8));
        let keys: Vec<&str> =
            [MOVING_KEYS, OTHER_KEYS, &letter, MOVING_KEYS, &letter][self.rng.below(5)].split(' ').collect();
        self.tab.keys(&[self.rng.pick(&keys).unwrap()]);
    }

    fn paste(&mut self) {
        let long = "x".repeat(3000);
        let texts: Vec<&str> = SCENES.lines().chain(PASTES).chain([long.as_str()]).collect();
        self.tab.send(Event::Typed((*self.rng.pick(&texts).unwrap()).to_owned()));
    }

    fn wheel(&mut self) {
        let Vec2 { x, y } = self.spot();
        self.tab.send(Event::Pointer { id: -1, phase: Phase::Move, x, y, finger: false, time: 0.0 });
        self.tab.send(Event::Wheel(self.rng.between(-600.0, 600.0)));
    }

    fn resize(&mut self) {
        self.tab.resize(SIZES.get(self.rng.below(5)).copied().unwrap_or((200.0, 150.0)));
    }

    fn skip(&mut self) {
        self.tab.skip([0.05, 0.25, 1.0, 10.0][self.rng.below(4)]);
    }

    fn hide(&mut self) {
        self.tab.set_hidden(true);
        self.skip();
        self.tab.set_hidden(false);
    }
}

/// Panics on a crash, a screen with nothing to press or read, or a save of the program's own that it will not open.
fn let_loose(scene: &str, seed: u64, acts: u64) {
    let game_of = |link: &str| link.split('?').next().map(str::to_owned);
    let lots: Vec<_> = ACTS.iter().flat_map(|act| std::iter::repeat_n(act, act.1)).collect();
    let stream = scene.bytes().fold(0_u64, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    let mut monkey = Monkey { tab: Tab::open("#/"), rng: Rng::stream(seed, stream) };
    monkey.tab.has_touch = seed % 4 < 2;
    let (mut strayed, mut done) = (LEASH, Vec::new());
    println!("{scene}, seed {seed}");
    for _ in 0..=acts {
        // With an even seed, input also arrives while the computer thinks.
        monkey.tab.thinking_steps = Some(if seed.is_multiple_of(2) { 4 } else { 200 });
        strayed = if game_of(&monkey.tab.address()) == game_of(scene) && !done.is_empty() {
            0
        } else {
            strayed + 1
        };
        if strayed > LEASH {
            done.push("return");
            monkey.tab.go(scene);
        } else {
            let (name, _, act) = monkey.rng.pick(&lots).unwrap();
            done.push(name);
            act(&mut monkey);
        }
        monkey.tab.skip(0.1);
        let story = format!(
            "{scene}, seed {seed}, act {} {:?}, at {}",
            done.len(),
            &done[done.len().saturating_sub(6)..],
            monkey.tab.address()
        );
        assert_eq!(monkey.tab.keys_saved("aside."), [""; 0], "{story}");
        assert!(!monkey.buttons().is_empty() && !monkey.tab.status().is_empty(), "{story}");
    }
    monkey.tab.paint();
    // Whatever it has played or made is listed, and opens again.
    monkey.tab.resize(SIZES[0]);
    monkey.tab.go("#/games");
    monkey.tab.paint();
    for row in monkey.tab.my_games().iter().take(8) {
        monkey.tab.go("#/games");
        monkey.tab.activate(row);
        assert_ne!(monkey.tab.address(), "#/games", "{scene}, seed {seed}: {}", monkey.tab.status());
    }
    assert_eq!(monkey.tab.keys_saved("aside."), [""; 0], "{scene}, seed {seed}");
}

/// Runs the odd seeds or the even ones.
fn run(first_seed: u64) {
    let wanted = std::env::var("MONKEY_SCENES").unwrap_or_default();
    for seed in (first_seed..=setting("MONKEY_SEEDS", 2)).step_by(2) {
        SCENES
            .lines()
            .filter(|scene| scene.contains(&wanted))
            .for_each(|scene| let_loose(scene, seed, setting("MONKEY_ACTS", 40)));
    }
}

#[test]
fn the_monkey_breaks_nothing() {
    run(1);
}

#[test]
fn the_monkey_breaks_nothing_while_the_computer_thinks() {
    run(2);
}
