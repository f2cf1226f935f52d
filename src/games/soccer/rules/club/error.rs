//! Why a file or a code is not a team.

use crate::play::errors;

errors! {
    /// What a person wrote is quoted. Roles and choices are named by their keys, as the file has them.
    pub enum ClubError {
        BadName { most: usize }: "A team's name is one line of at most {0} characters.", "チーム名は1行、{0}文字までです。";
        UnknownLine { line: usize, text: String }:
            "Line {0} of the team, {1}, is not a setting, a role or a card under a role.",
            "チームの{0}行目の{1}は、設定でも、ポジションでも、その下のカードでもありません。";
        Twice { line: usize, key: &'static str }: "Line {0} of the team gives {1} a second time.",
            "チームの{0}行目で、{1} がもう一度書かれています。";
        UnknownChoice { key: &'static str, text: String, choices: String }:
            "The team's {0} cannot be {1}. The choices are: {2}.", "チームの {0} に{1}は使えません。使えるのは {2} です。";
        BadSlider { key: &'static str, most: u8, text: String }:
            "The team's {0} must be a whole number from 0 to {1}, not {2}.",
            "チームの {0} は0から{1}までの整数にしてください。{2}は使えません。";
        BadCard { role: &'static str, number: usize, text: String, problem: CardProblem }:
            "Card {1} of the {0}, {2}, cannot be used. {3}", "{0} の{1}枚目のカード{2}は使えません。{3}";
        CutShort: "The team's link is cut short or damaged.", "チームのリンクが途中で切れているか、こわれています。";
        Newer: "This team is from a newer version of Goraku. Update, then open it again.",
            "このチームは新しい版の五楽のものです。更新してから開いてください。";
    }

    pub enum CardProblem {
        NoColon: "A card is a condition, a colon and an action.", "カードは、条件、コロン、行動の順に書きます。";
        UnknownCondition { choices: String }: "The conditions are: {0}.", "使える条件は {0} です。";
        UnknownAction { choices: String }: "This role's actions are: {0}.", "このポジションで使える行動は {0} です。";
        TooMany { most: usize }: "A role has at most {0} cards.", "カードは1つのポジションに{0}枚までです。";
    }
}
