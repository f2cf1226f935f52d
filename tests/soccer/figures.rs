//! Soccer's statistics. The quick tests use small samples, and `scripts/measures/soccer-*` run the ignored ones.

use goraku::games::soccer::ai;
use goraku::games::soccer::rules::pitch::{self, PLAYER_RADIUS};
use goraku::games::soccer::rules::statistics;
use goraku::games::soccer::rules::{
    Entrant, Event, Fixture, HEAD_HEIGHT, Match, PlayerId, Point, ShotOutcome, Side, Style, TICKS_PER_SECOND,
    Technique,
};

const THINKING: [Style; 4] = [Style::Balanced, Style::Possession, Style::Counter, Style::Press];
const STILL: f32 = 0.05;
const CROWD_RANGE: f32 = 40.0;
/// A ball that stays this near one place is stuck.
const STUCK_RANGE: f32 = 10.0;

/// One side's sums over some matches.
#[derive(Clone, Copy, Default)]
struct Sums {
    matches: f64,
    ticks: f64,
    wins: f64,
    draws: f64,
    goals: f64,
    shots: f64,
    passes: f64,
    completed: f64,
    pass_length: f64,
    through_balls: f64,
    one_twos: f64,
    possession: f64,
    balls_won: f64,
    won_at: f64,
    still: f64,
    crowded: f64,
    longest_stuck: u32,
    /// Times that the ball rose over heads. Like `bars` and `longest_stuck`, it is kept in the home side's
    /// sums.
    over_heads: f64,
    lofted_passes: f64,
    bars: f64,
    /// Shots and their goals, by [`Technique`].
    shots_by: [f64; 4],
    goals_by: [f64; 4],
}

impl Sums {
    fn mean(&self, sum: f64) -> f64 {
        sum / self.matches
    }

    fn completion(&self) -> f64 {
        100.0 * self.completed / self.passes
    }

    fn stillness(&self) -> f64 {
        100.0 * self.still / (4.0 * self.ticks)
    }

    fn crowding(&self) -> f64 {
        100.0 * self.crowded / self.ticks
    }

    fn pass_length(&self) -> f64 {
        self.pass_length / self.passes
    }

    /// How far from its own end it tackles and intercepts.
    fn winning_line(&self) -> f64 {
        self.won_at / self.balls_won
    }

    fn count_tick(&mut self, side: Side, game: &Match, before: &Match) {
        let is_still = |id: &&PlayerId| game.player(**id).at.distance(before.player(**id).at) < STILL;
        let is_near = |id: &&PlayerId| game.player(**id).at.is_within(CROWD_RANGE, game.ball().at);
        self.ticks += 1.0;
        self.still += side.outfielders().iter().filter(is_still).count() as f64;
        self.crowded += f64::from(side.players().iter().filter(is_near).count() >= 3);
    }

    fn count_result(&mut self, side: Side, game: &Match) {
        let index = side.index();
        self.matches += 1.0;
        self.wins += f64::from(game.leader() == Some(side));
        self.draws += f64::from(game.leader().is_none());
        self.goals += f64::from(game.score()[index]);
        self.shots += f64::from(statistics::shot_counts(game)[index]);
        for shot in game.shots().iter().filter(|shot| shot.by.side() == side) {
            self.shots_by[shot.technique as usize] += 1.0;
            self.goals_by[shot.technique as usize] += f64::from(shot.outcome == ShotOutcome::Goal);
        }
        self.passes += f64::from(game.stats()[index].passes);
        self.completed += f64::from(game.stats()[index].completed);
        self.possession += f64::from(statistics::possession(game)[index]);
    }
}

/// Fails on a NaN too, which is inside nothing.
fn assert_lawful(game: &Match) {
    let context = (game.fixture(), game.now());
    assert_eq!(pitch::inside(game.ball().at, 0.0), game.ball().at, "{context:?}");
    assert!((0.0..150.0).contains(&game.ball().height), "{context:?}");
    for (index, player) in game.players().iter().enumerate() {
        assert_eq!(pitch::inside(player.at, PLAYER_RADIUS), player.at, "{context:?}");
        assert!(player.velocity.is_finite() && player.intent.target.is_finite(), "{context:?}");
        let overlaps = |at: Point| at.is_within(2.0 * PLAYER_RADIUS - 0.1, player.at);
        assert!(!game.players()[..index].iter().any(|other| overlaps(other.at)), "{context:?}");
    }
}

/// Plays a match, checks every tick of it, and adds it to the home and away sums.
fn watch(seed: u64, [home, away]: [Style; 2], sums: &mut [Sums; 2]) {
    let mut game = Match::new(Fixture::new(seed, Entrant::Style(home), Entrant::Style(away)));
    let (mut anchor, mut stuck, mut last_pass) = (Point::ZERO, 0, None);
    while !game.is_over() {
        let before = game.clone();
        let ball = before.ball().at;
        for event in ai::tick(&mut game) {
            match event {
                Event::Pass { by, target, through, technique, .. } => {
                    sums[by.side().index()].lofted_passes += f64::from(technique == Technique::Loft);
                    sums[by.side().index()].pass_length += f64::from(ball.distance(target));
                    sums[by.side().index()].through_balls += f64::from(through);
                }
                Event::Completed { from, to, streak } => {
                    sums[to.side().index()].one_twos +=
                        f64::from(streak > 1 && last_pass == Some((to, from)));
                    last_pass = Some((from, to));
                }
                Event::Interception { by, .. } | Event::Tackle { by, won: true, .. } => {
                    sums[by.side().index()].balls_won += 1.0;
                    sums[by.side().index()].won_at += f64::from(by.side().place(ball).x);
                }
                Event::Bar { .. } => sums[0].bars += 1.0,
                _ => {}
            }
        }
        if game.is_live() {
            assert_lawful(&game);
            sums[0].over_heads +=
                f64::from(before.ball().height < HEAD_HEIGHT && game.ball().height >= HEAD_HEIGHT);
            (anchor, stuck) =
                if ball.is_within(STUCK_RANGE, anchor) { (anchor, stuck + 1) } else { (ball, 0) };
            sums[0].longest_stuck = sums[0].longest_stuck.max(stuck);
            Side::BOTH.into_iter().for_each(|side| sums[side.index()].count_tick(side, &game, &before));
        }
    }
    assert!(sums[0].longest_stuck < 5 * TICKS_PER_SECOND, "stuck in {:?}", game.fixture());
    Side::BOTH.into_iter().for_each(|side| sums[side.index()].count_result(side, &game));
}

fn series(matches: u64, styles: [Style; 2]) -> [Sums; 2] {
    let mut sums = [Sums::default(); 2];
    (0..matches).for_each(|seed| watch(seed, styles, &mut sums));
    sums
}

/// Prints and checks the figures of `balanced` against itself, and returns the home share of the goals.
fn check_balanced(matches: u64) -> f64 {
    let [home, away] = series(matches, [Style::Balanced; 2]);
    let shots = |technique: Technique| {
        home.mean(home.shots_by[technique as usize] + away.shots_by[technique as usize])
    };
    let goals = |technique: Technique| {
        home.mean(home.goals_by[technique as usize] + away.goals_by[technique as usize])
    };
    let aerial = [Technique::Loft, Technique::Volley, Technique::Header];
    for technique in aerial {
        println!("{technique:?}: {:.2} shots and {:.2} goals a match", shots(technique), goals(technique));
    }
    let figures = [
        ("goals a match", home.mean(home.goals + away.goals), 3.0..6.0),
        ("shots a match", home.mean(home.shots + away.shots), 12.0..24.0),
        (
            "% of passes completed",
            100.0 * (home.completed + away.completed) / (home.passes + away.passes),
            65.0..80.0,
        ),
        ("% of the time standing still", (home.stillness() + away.stillness()) / 2.0, 0.0..15.0),
        ("% of the time with a crowd, of either side", home.crowding() + away.crowding(), 0.0..5.0),
        ("seconds stuck, at most", f64::from(home.longest_stuck) / f64::from(TICKS_PER_SECOND), 0.0..5.0),
        ("through balls a match", home.mean(home.through_balls + away.through_balls), 10.0..f64::MAX),
        ("passes returned a match", home.mean(home.one_twos + away.one_twos), 5.0..f64::MAX),
        ("balls over heads a match", home.mean(home.over_heads), 12.0..f64::MAX),
        (
            "% of goals from the air",
            100.0 * aerial.map(goals).iter().sum::<f64>() / home.mean(home.goals + away.goals),
            10.0..30.0,
        ),
        ("lofted passes a match", home.mean(home.lofted_passes + away.lofted_passes), 5.0..f64::MAX),
        (
            "shots a match of the rarest kind",
            aerial.map(shots).into_iter().fold(f64::MAX, f64::min),
            0.2..f64::MAX,
        ),
        ("balls off the bar a match", home.mean(home.bars), 0.05..2.0),
    ];
    figures.iter().for_each(|(name, figure, _)| println!("{figure:.2} {name}"));
    figures.iter().for_each(|(name, figure, range)| assert!(range.contains(figure), "{figure} {name}"));
    100.0 * home.goals / (home.goals + away.goals)
}

/// Each style differs from `balanced` in the way that its name promises.
fn assert_recognisable([balanced, possession, counter, press]: [Sums; 4]) {
    assert!(possession.mean(possession.possession) > balanced.mean(balanced.possession) + 2.0);
    assert!(possession.completion() > balanced.completion() + 5.0);
    assert!(possession.pass_length() < balanced.pass_length() - 10.0);
    assert!(counter.pass_length() > balanced.pass_length() + 5.0);
    assert!(counter.winning_line() < balanced.winning_line() - 15.0);
    assert!(press.winning_line() > balanced.winning_line() + 15.0);
}

#[test]
fn balanced_play_has_the_figures_of_football() {
    check_balanced(20);
}

#[test]
fn each_style_shows_in_its_statistics() {
    assert_recognisable(THINKING.map(|style| series(24, [style, Style::Balanced])[0]));
}

#[test]
fn kick_and_rush_stands_about_and_loses() {
    let [classic, balanced] = series(3, [Style::Classic, Style::Balanced]);
    assert_eq!((classic.passes, balanced.wins), (0.0, 3.0));
    assert!((60.0..85.0).contains(&series(3, [Style::Classic; 2])[0].stillness()));
}

#[test]
#[ignore = "a measure"]
fn measure_figures() {
    let home_share = check_balanced(2000);
    println!("{home_share:.2} % of the goals to the home side");
    assert!((48.0..=52.0).contains(&home_share));
}

#[test]
#[ignore = "a measure"]
fn measure_styles() {
    const EACH_WAY: u64 = 100;
    let mut totals = [Sums::default(); 4];
    for (home, away) in (0..4).flat_map(|home| (0..4).map(move |away| (home, away))).filter(|(a, b)| a != b) {
        let mut sums = [totals[home], totals[away]];
        (0..EACH_WAY).for_each(|seed| watch(seed, [THINKING[home], THINKING[away]], &mut sums));
        [totals[home], totals[away]] = sums;
    }
    println!("style       won% drawn% goals shots ball% passes completed% length through won-at");
    for (style, sums) in THINKING.iter().zip(totals) {
        let counts =
            [100.0 * sums.wins, 100.0 * sums.draws, sums.goals, sums.shots, sums.possession, sums.passes];
        let rest =
            [sums.completion(), sums.pass_length(), sums.mean(sums.through_balls), sums.winning_line()];
        println!("{:10} {:5.1?} {rest:5.1?}", style.key(), counts.map(|sum| sums.mean(sum)));
    }
    println!("classic stands still {:.1}% of the time", series(EACH_WAY, [Style::Classic; 2])[0].stillness());
    assert!(totals.iter().all(|sums| sums.mean(sums.wins) <= 0.65));
    assert_recognisable(totals);
}

#[test]
#[ignore = "a measure"]
fn measure_styles_against_classic() {
    let [balanced, classic] = series(200, [Style::Balanced, Style::Classic]);
    let (won, goals) =
        (100.0 * balanced.mean(balanced.wins), [balanced, classic].map(|sums| sums.mean(sums.goals)));
    println!("balanced wins {won:.1}% against classic, by {goals:.1?}");
    assert!(won >= 80.0);
}
