//! Battles on a campaign level as it was before it was changed.

use goraku::games::tactics::study::campaign::MISSIONS;

use super::*;

fn start_of(tab: &mut Tab) -> Link {
    tab.link().parse::<Link>().unwrap().start()
}

#[test]
fn an_unfinished_battle_is_resumed_without_today_s_advice_and_the_next_is_on_today_s_level() {
    let [todays, earlier] =
        [0, 1].map(|index| Record::<Tactics>::new(MISSIONS[0].editions().remove(index)).link());
    let mut tab = Tab::open(&earlier.to_string());
    assert_lacks(tab.status(), "Every blow pushes|Blue numbers");
    play(&mut tab, "1-d5");
    let link = tab.link();
    tab.go("#/tactics");
    tab.tap("^Battle 1, First Push");
    assert_eq!(tab.link(), link);

    while !tab.has("Try again") {
        end_turn(&mut tab);
    }
    tab.tap("Try again");
    assert_eq!(start_of(&mut tab), todays);
    assert_matches(tab.status(), "Blue numbers");
    assert_eq!(start_of(&mut tab.second_tab("#/tactics?level=1")), todays);
}
