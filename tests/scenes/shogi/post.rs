//! Play by post.

use super::*;

fn is_first_at_the_bottom(tab: &Tab) -> bool {
    tab.rect("^a1,").y > tab.rect("^a4,").y
}

#[test]
fn the_board_faces_each_player_who_moves_once_and_sends() {
    let (mut first, mut second) = (Tab::open(HOME), Tab::open("#/"));
    first.taps(&["Options", "Opponent: By post", "Play"]);
    assert_eq!((first.status().as_str(), first.has("Send")), ("Your turn.", false));
    play(&mut first, "b2b3 a4a3");
    first.reload();
    assert!(is_first_at_the_bottom(&first) && first.rect("Send").w > 200.0);
    assert_eq!(moves(&mut first), "b2b3");

    second.go(&first.shared("Send"));
    assert_matches(second.status(), "Your turn");
    assert!(!is_first_at_the_bottom(&second) && second.has("Second player: You"));
    second.keys(&["KeyZ"]);
    play(&mut second, "c4b3");
    second.tap("Undo");
    play(&mut second, "a4a3");
    assert!(!is_first_at_the_bottom(&second));

    first.go(&second.shared("Send"));
    assert!(is_first_at_the_bottom(&first) && first.status().contains("Your turn"));
    play(&mut first, "b3b4");
    first.wait(1.5);
    second.go(&first.shared("Send"));
    assert_matches(second.status(), "First player wins");
    assert!(!is_first_at_the_bottom(&second));
    assert_eq!((first.my_games().len(), second.my_games().len()), (1, 1));
}

#[test]
fn one_s_own_link_waits_for_the_friend_unless_one_changes_sides() {
    let mut tab = Tab::open("#/shogi?opponent=post");
    play(&mut tab, "c1c2");
    let sent = tab.shared("Send");
    let mut other = tab.second_tab(&sent);
    assert_matches(other.status(), "Send your move");
    other.taps(&["More", "Change sides"]);
    play(&mut other, "a4a3");
    assert_eq!(moves(&mut other), "c1c2,a4a3");
}
