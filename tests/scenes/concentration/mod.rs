mod handicaps;
mod ladder;

use std::collections::BTreeMap;

use goraku::games::concentration::Concentration;
use goraku::platform::{Event, Phase};
use goraku::play::Record;
use goraku::ui::vec2;

use crate::support::*;

/// Its first two cards differ.
const DEAL: &str = "#/concentration?seed=7&cards=52";
pub const SHORT_DEAL: &str = "#/concentration?seed=7&cards=12";

fn card(number: usize) -> String {
    format!("^card {number},")
}

/// What each card's name says, in deal order.
fn cards(tab: &Tab) -> Vec<String> {
    tab.all(r"^card \d+,").iter().map(|node| node.label.split_once(", ").unwrap().1.to_owned()).collect()
}

/// The numbers of the cards whose names pass a test.
fn numbers(tab: &Tab, test: impl Fn(&str) -> bool) -> Vec<usize> {
    (1..).zip(cards(tab)).filter(|(_, state)| test(state)).map(|(number, _)| number).collect()
}

fn showing(tab: &Tab) -> Vec<usize> {
    numbers(tab, |state| !["face down", "matched"].contains(&state))
}

fn seconds(tab: &Tab) -> u64 {
    tab.node("^Seconds: ").label[9..].parse().unwrap()
}

fn best(tab: &Tab) -> String {
    tab.node("^.*[Bb]est").label
}

fn by_touch(tab: &mut Tab, number: usize) {
    tab.tap(&card(number));
}

fn by_keys(tab: &mut Tab, number: usize) {
    crate::keyboard::focus_on(tab, &card(number));
    tab.keys(&["Enter"]);
}

/// Plays to the result with perfect memory of what the status has said, and returns each card's rank or picture as told.
fn play_out_by(tab: &mut Tab, flip: fn(&mut Tab, usize)) -> BTreeMap<usize, String> {
    let mut told = BTreeMap::new();
    let listen = |tab: &Tab, told: &mut BTreeMap<usize, String>| {
        let status = tab.status();
        told.extend(
            regex(r"Card (\d+) is the (\w+)")
                .captures_iter(&status)
                .map(|it| (it[1].parse().unwrap(), it[2].to_owned())),
        );
        status
    };
    while !listen(tab, &mut told).contains("Clear!") {
        if tab.status().contains("to play") {
            tab.wait(0.4);
            continue;
        }
        let in_play = numbers(tab, |state| state != "matched");
        let mate = |told: &BTreeMap<_, _>, first| {
            in_play.iter().copied().find(|&other| {
                other != first && told.contains_key(&other) && told.get(&other) == told.get(&first)
            })
        };
        let unseen =
            |told: &BTreeMap<_, _>| in_play.iter().copied().find(|number| !told.contains_key(number));
        let first = in_play
            .iter()
            .copied()
            .find(|&first| mate(&told, first).is_some())
            .or(unseen(&told))
            .unwrap_or(in_play[0]);
        // A card of a miss that still shows is turned back first.
        if showing(tab).contains(&first) {
            tab.wait(0.6);
            flip(tab, first);
        }
        flip(tab, first);
        listen(tab, &mut told);
        flip(tab, mate(&told, first).or(unseen(&told)).unwrap());
    }
    tab.wait(1.0);
    told
}

fn open_sized(size: Size, link: &str) -> Tab {
    Tab::open_on(Default::default(), link, |page| page.size = size)
}

/// For each card, a number that its mates share.
fn deal(tab: &mut Tab) -> Vec<usize> {
    let record = Record::<Concentration>::from_link(&tab.link().parse().unwrap()).unwrap();
    record.setup().deal().iter().map(|face| face.kind().index()).collect()
}

/// Clears the table without a miss, and waits for the result.
fn take_every_pair(tab: &mut Tab) {
    let (deal, mut in_play) = (deal(tab), numbers(tab, |state| state != "matched"));
    in_play.sort_by_key(|number| deal[number - 1]);
    in_play.into_iter().for_each(|number| by_touch(tab, number));
    tab.wait(1.0);
}

pub fn play_out(tab: &mut Tab) {
    play_out_by(tab, by_touch);
}

#[test]
fn a_game_is_played_from_the_menu_to_clear_and_sets_a_best() {
    let mut tab = Tab::open("#/");
    tab.taps(&["^Concentration", "Ladder", "Options", "Cards: 12", "Play"]);
    play_out(&mut tab);
    assert_eq!(cards(&tab), ["matched"; 12]);
    let (link, result) = (tab.address(), best(&tab));
    assert_matches(&result, r"^New best! \d+ turns");

    tab.reload();
    assert_eq!(best(&tab), result);
    assert_matches(tab.shared("Share deal"), r"seed=\d+&cards=12$");
    tab.tap("Play again");
    assert_eq!(cards(&tab), ["face down"; 12]);
    assert!(!link.starts_with(&tab.address()));

    // The same game from a link, all but its last flip, is somebody else's, and says so before it ends.
    let (most, last) = link.rsplit_once(',').unwrap();
    let mut tab = Tab::open(most);
    assert_matches(tab.text(), "won't count: moves came from a link");
    by_touch(&mut tab, last.parse().unwrap());
    tab.wait(1.0);
    assert_eq!(best(&tab), "Moves from a link set no bests.");
    assert!(tab.keys_saved("concentration.best").is_empty());
}

#[test]
fn a_miss_stays_until_the_next_tap_and_a_tap_outside_the_grid_turns_nothing_up() {
    let mut tab = Tab::open(DEAL);
    tab.assert_touchable();
    let outside = vec2(195.0, tab.rect(&card(1)).y - 8.0);
    let taps: [(usize, &[usize]); 12] = [
        (0, &[]),
        (1, &[1]),
        (1, &[1]),
        (0, &[1]),
        (2, &[1, 2]),
        (2, &[]),
        (1, &[1]),
        (2, &[1, 2]),
        (0, &[]),
        (1, &[1]),
        (2, &[1, 2]),
        (3, &[3]),
    ];
    for (number, expected) in taps {
        if number == 0 {
            tab.tap(outside)
        } else {
            by_touch(&mut tab, number)
        }
        assert_eq!(showing(&tab), expected);
        tab.wait(0.6);
    }
    assert_matches(tab.status(), "52 cards left, 3 turns");
}

#[test]
fn three_fingers_at_once_show_two_cards() {
    let mut tab = Tab::open(DEAL);
    for phase in [Phase::Down, Phase::Up] {
        (1..=3).for_each(|finger| tab.pointer(finger as i64, phase, &card(finger)));
    }
    assert_eq!(showing(&tab), [1, 2]);
    assert_matches(tab.status(), r"^Card 1 is the queen of spades\. Card 2 is the \w+ of \w+\. No match\.");
}

#[test]
fn the_clock_and_the_grid_survive_a_reload_and_the_grid_turns_with_the_device() {
    let places =
        |tab: &Tab| tab.all("^card ").iter().map(|node| vec2(node.rect[0], node.rect[1])).collect::<Vec<_>>();
    let mut tab = Tab::open(DEAL);
    by_touch(&mut tab, 1);
    by_touch(&mut tab, 2);
    tab.wait(5.5);
    let (upright, before) = (places(&tab), cards(&tab));
    tab.resize(SIDEWAYS);
    tab.reload();
    assert_eq!((seconds(&tab), cards(&tab)), (5, before));
    tab.assert_touchable();
    let (sideways, way) = (places(&tab), |from: f32, to: f32| ((to - from).round() as i32).signum());
    for (index, place) in upright.iter().enumerate() {
        assert_eq!(way(sideways[0].x, sideways[index].x), way(upright[0].y, place.y));
        assert_eq!(way(sideways[index].y, sideways[0].y), way(upright[0].x, place.x));
    }
}

#[test]
fn the_clock_waits_for_the_first_flip_and_stops_while_hidden_or_under_a_sheet() {
    let mut tab = Tab::open(DEAL);
    tab.skip(3600.0);
    by_touch(&mut tab, 1);
    tab.set_hidden(true);
    tab.skip(3600.0);
    tab.set_hidden(false);
    tab.tap("How to play");
    tab.wait(60.0);
    tab.tap("Close");
    assert_eq!(seconds(&tab), 0);
    tab.skip(3600.0);
    by_touch(&mut tab, 2);
    assert_eq!(seconds(&tab), 3600);
}

#[test]
fn keys_and_the_status_are_enough_to_finish_alone_and_against_a_computer_whose_cards_are_told() {
    for (players, verdict) in
        [("human", r"^Clear! \d+ turns"), ("cpu4,human", "^Clear! (You win|Ume wins|It's a tie)!")]
    {
        let mut tab = Tab::open(&format!("#/concentration?deck=pictures&cards=12&players={players}"));
        let told = play_out_by(&mut tab, by_keys);
        assert_matches(tab.status(), verdict);
        let link = tab.address();
        // The last flip is answered by the verdict.
        for number in regex(r"seed=\d+.*moves=(.*),\d+").captures(&link).unwrap()[1].split(',') {
            assert!(told.contains_key(&number.parse().unwrap()), "card {number} of {link} was never told");
        }
    }
}

#[test]
fn sideways_it_is_four_rows_of_thirteen_played_by_keyboard() {
    let mut tab = Tab::open_on(Default::default(), DEAL, |page| page.size = SIDEWAYS);
    tab.assert_touchable();
    let mut rows: Vec<f32> = tab.all("^card ").iter().map(|node| node.rect[1]).collect();
    rows.dedup();
    assert_eq!(rows.len(), 4);
    tab.keys(&["ArrowDown", "Enter", "ArrowDown", "Enter"]);
    assert_matches(tab.link(), "moves=1,14$");
}

#[test]
fn a_bad_card_count_gets_a_message() {
    assert_matches(Tab::open("#/concentration?cards=13").status(), "must be 12, 16, 24, 36 or 52, not “13”");
}

#[test]
fn a_deal_that_was_cleared_sets_no_best_and_says_so_at_once() {
    let mut tab = Tab::open(SHORT_DEAL);
    let told = play_out_by(&mut tab, by_touch);
    let honest = tab.records();
    tab.go("#/games");
    tab.tap("^Delete ");
    tab.go(SHORT_DEAL);
    assert_matches(tab.text(), "won't count: you have seen this deal");
    let mut known: Vec<_> = (1..=12).map(|number| (told.get(&number), number)).collect();
    known.sort();
    known.iter().for_each(|&(_, number)| by_touch(&mut tab, number));
    play_out(&mut tab);
    assert_lacks(tab.text(), "New best");
    assert_eq!(tab.records(), honest);
}

#[test]
fn a_new_best_names_only_the_figures_of_its_own_game() {
    let mut tab = Tab::open_with(released_storage("concentration.best"), SHORT_DEAL);
    // Six misses make it longer than the saved nine turns, but it is quicker than eleven seconds.
    for _ in 0..6 {
        [1, 3].into_iter().for_each(|number| by_touch(&mut tab, number));
        tab.wait(0.6);
        by_touch(&mut tab, 3);
    }
    play_out(&mut tab);
    let taken =
        regex(r"^New best! ([3-9]) seconds$").captures(&best(&tab)).expect("a new time")[1].to_owned();
    assert_matches(tab.records(), &format!(r"12 cards: 9 turns\s{taken} s"));
}

#[test]
fn a_finished_game_is_replayed_from_my_games_and_stays_finished() {
    let mut tab = Tab::open(SHORT_DEAL);
    play_out(&mut tab);
    let rows = tab.my_games();
    assert_matches(&rows[0], r"^Concentration: Solo, 12 cards in \d+ turns, Clear!, Today 12:00$");
    tab.go("#/games");
    tab.taps(&[&rows[0], "Close", "Replay"]);
    assert_eq!(cards(&tab), ["face down"; 12]);
    tab.wait(1.1);
    assert_eq!(showing(&tab), [1]);
    tab.send(Event::Interrupted);
    tab.wait_for("^Clear!");
    assert_eq!(tab.my_games(), rows);
}

#[test]
fn a_daily_deal_that_two_people_have_cleared_earns_no_best_and_no_stars() {
    let mut tab = Tab::open("#/daily");
    tab.tap("^Concentration");
    let deal = tab.address();
    tab.go(&format!("{deal}&players=2"));
    take_every_pair(&mut tab);
    tab.go(&deal);
    assert_matches(tab.text(), "won't count: you have seen this deal");
    play_out(&mut tab);
    assert_lacks(tab.text(), "New best");
    assert_matches(tab.text_at("#/daily"), "0 of 4 done");
}

#[test]
fn a_double_tap_leaves_a_missed_card_showing() {
    for gap in [0.06, 0.25, 0.5] {
        let mut tab = Tab::open(DEAL);
        by_touch(&mut tab, 1);
        tab.double_tap(&card(2), gap);
        tab.wait(1.0);
        assert_eq!(showing(&tab), [1, 2]);
    }
}

#[test]
fn the_status_names_those_who_tie() {
    let tie = (0..40).find_map(|seed| {
        let mut tab = Tab::open(&format!("#/concentration?seed={seed}&cards=12&players=cpu1,cpu2,cpu3"));
        tab.wait_for("^Clear!");
        tab.status().contains("tie").then_some(tab)
    });
    let tab = tie.expect("some deal is tied");
    let named = regex(r"It's a tie! Sharing the win: (\w+(, \w+)+)\.$").captures(&tab.status()).unwrap()[1]
        .to_owned();
    let pairs = |name: &str| {
        let text = tab.text();
        regex(&format!(r"{name}\D+(\d) pair")).captures(&text).expect(&text)[1].parse::<u8>().unwrap()
    };
    let names = ["Fuwa", "Nori", "Kon"];
    let most = names.map(pairs).into_iter().max().unwrap();
    assert_eq!(named, names.into_iter().filter(|name| pairs(name) == most).collect::<Vec<_>>().join(", "));
}
