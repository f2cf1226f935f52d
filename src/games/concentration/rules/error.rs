//! Why a setup or a flip is refused. What a person wrote is quoted.

use crate::play::{LinkError, errors};

errors! {
    pub enum RulesError from [Link(LinkError)] {
        NoSuchDeck { text: String }: "The deck must be standard or pictures, not {0}.",
            "deck は standard か pictures にしてください。{0}は使えません。";
        StandardSize { text: String }: "The number of cards must be 12, 16, 24, 36 or 52, not {0}.",
            "カードの枚数は12、16、24、36、52のどれかにしてください。{0}は使えません。";
        PictureSize { text: String }: "With the picture deck, the number of cards must be 12, 16, 24 or 36, not {0}.",
            "絵あわせの枚数は12、16、24、36のどれかにしてください。{0}は使えません。";
        SeatCount { most: usize, text: String }: "The number of players must be from 1 to {0}, not {1}.",
            "人数は1人から{0}人までにしてください。{1}は使えません。";
        NoSuchPlayer { text: String }: "Each player must be human, duck, hare, panda, cat, crane, tanuki, whale or cpu1 to cpu4, not {0}.",
            "プレイヤーは human、duck、hare、panda、cat、crane、tanuki、whale か、cpu1 から cpu4 のどれかにしてください。{0}は使えません。";
        NoSuchPerson { text: String }: "The keys peek and third list people by their player numbers. {0} is not a person at this table.",
            "peek と third には、ひとのプレイヤー番号を並べてください。{0}は使えません。";
        NoTeam: "Playing together needs two or more people and a rival.", "みんなで協力するには、ひとが2人以上と、ライバルが必要です。";
        NoSuchCard { cards: usize }: "A move is a card's number, from 1 to {0}.", "1から{0}までのカードの番号を指定してください。";
        AlreadyUp { number: usize }: "Card {0} is already face up.", "{0}番のカードはもう表になっています。";
        AlreadyMatched { number: usize }: "Card {0} is already matched.", "{0}番のカードはもうそろっています。";
        Over: "The game is over.", "ゲームはもう終わっています。";
    }
}
