//! The campaign's titles, tips and lessons.

use super::Mission;
use crate::play::text::texts;

texts! {
    TITLE_1: "First Push", "はじめの一おし";
    TIP_1: "Every blow pushes. What is pushed into water is out.",
        "こうげきすると相手をおせます。水に落ちたら、それでおしまいです。";
    STEP_1A: "A raider aims at the cottage. Move beside it. Blue numbers are steps left.",
        "家をねらう山ぞくのとなりへ行こう。青い数字は、のこりの歩数です。";
    STEP_1B: "Strike, and push it into the water.", "こうげきして、水に落とそう。";
    STEP_1C: "Step your other soldier round. A push into a wall does 1 more damage.",
        "もう一人は横へ回りこもう。かべにぶつけると、ダメージが1ふえます。";
    STEP_1D: "Push it into the wall, for 1 more damage.", "かべにぶつけると、ダメージが1ふえます。";
    STEP_1E: "End the turn. The enemies strike, then move and aim again.",
        "ターンを終えよう。敵はこうげきしてから動き、またねらいます。";
    TITLE_2: "Line of Fire", "ねらいをずらせ";
    TIP_2: "An enemy's aim moves with it. Make them hit each other.",
        "敵をおすと、ねらいもいっしょにずれます。敵どうしで当てさせよう。";
    STEP_2A: "A slinger hits the first thing in its line. Move beside the raider.",
        "石投げは、まっすぐ先の最初のものに当てます。山ぞくのとなりへ行こう。";
    STEP_2B: "Push the raider into the line.", "山ぞくを石の通り道へおそう。";
    STEP_2C: "The archer shoots from 2 to 4 squares away. Line up with the mortar.",
        "弓兵は2から4マス先をうてます。大づつと同じ列へ行こう。";
    STEP_2D: "Push the mortar, and its aim moves too.", "大づつをおすと、ねらいもずれます。";
    STEP_2E: "Enemies strike in the order of their numbers. End the turn and watch.",
        "敵は番号の順にこうげきします。ターンを終えて見てみよう。";
    TITLE_3: "The Ford", "川をわたれ";
    TIP_3: "Grass takes 1 step, sand 2 and rock 3. The engineer changes the ground.",
        "草地は1歩、砂地は2歩、岩場は3歩。工兵は地形を変えられます。";
    STEP_3A: "The flags are over the river. Take the engineer to the bank.",
        "旗は川の向こうです。工兵を川べりへ動かそう。";
    STEP_3B: "Fill in the water to make a ford.", "水をうめて、道を作ろう。";
    STEP_3C: "The rider has 6 steps, but sand costs it 3. Ride across.",
        "騎兵は6歩動けますが、砂地には3歩かかります。川をわたろう。";
    STEP_3D: "The lance pushes two squares.", "騎兵は相手を2マスおします。";
    STEP_3E: "Follow with the soldier. Each square shows the steps left.",
        "兵士も続こう。マスの数字は、のこりの歩数です。";
    STEP_3F: "End the turn, then bring all three to a flag.", "ターンを終えて、三人とも旗まで行こう。";
    TITLE_4: "Stampede", "大ぼうそう";
    TIP_4: "A ram charges whether or not you are still there. Step aside.",
        "つき車は、相手がいなくなっても走ります。ひらりとよけよう。";
    TITLE_5: "Stone Walls", "石のかべ";
    TIP_5: "A stone stops at the first thing it meets: a wall, an enemy or you.",
        "石は最初に当たったもので止まります。かべでも、敵でも、味方でも。";
    TITLE_6: "Powder Keg", "火の用心";
    TIP_6: "A bomber bursts when it falls. Push it among its friends first.",
        "バクダンはたおれるとはじけます。敵の中へおしこもう。";
    TITLE_7: "The Toll Bridge", "オニのはし";
    TIP_7: "Nothing moves an ogre, but its club does not care whom it hits.",
        "オニはおせません。でも、その金ぼうは敵にも当たります。";
    TITLE_8: "Dunes", "砂の海";
    TIP_8: "The shortest way is not the quickest. A push moves a friend too.",
        "近道が早いとはかぎりません。味方をおして進めることもできます。";
    TITLE_9: "Across the Moat", "ほりをこえて";
    TIP_9: "Arrows fly over water, and so do kites. Stand on a mark to block an arrival.",
        "矢もたこも水をこえます。敵の入口は、上に立つとふさげます。";
    TITLE_10: "Billiards", "玉つき";
    TIP_10: "A lance drives its target two squares. Line up the pockets.",
        "騎兵は相手を2マスおします。水をねらって落とそう。";
    TITLE_11: "Spades", "シャベル部隊";
    TIP_11: "No weapons today: only walls, water and a good shove.",
        "武器はありません。かべと水と、ひとおしで守ろう。";
    TITLE_12: "Jailbreak", "ろうやぶり";
    TIP_12: "Dig your way out, and keep one door clear.", "かべをほって出よう。出口をふさがれないように。";
    TITLE_13: "The Causeway", "水の上の道";
    TIP_13: "Water is on every side, for them and for you.", "まわりは水だらけ。敵にも、味方にも。";
    TITLE_14: "Two Villages", "二つの村";
    TIP_14: "You cannot be everywhere. A cottage can take one hit: choose which.",
        "全部には手が回りません。家は一度ならたえられます。どこを守るか選ぼう。";
    TITLE_15: "The Ogre King", "オニの王";
    TIP_15: "The king is slow. Break his guard, then fall on him together.",
        "王は足がおそい。先に手下をたおし、みんなでかかろう。";
}

macro_rules! mission {
    ($number:literal, $file:literal, $title:ident, $tip:ident, $script:expr $(, earlier: $($earlier:literal),+)?) => {
        Mission {
            number: $number,
            title: $title,
            tip: $tip,
            text: include_str!(concat!("../../../../../assets/tactics/", $file, ".txt")),
            earlier: &[$($(include_str!(concat!("../../../../../assets/tactics/earlier/", $earlier, ".txt"))),+)?],
            script: &$script,
        }
    };
}

pub static MISSIONS: &[Mission] = &[
    mission!(
        1,
        "01",
        TITLE_1,
        TIP_1,
        [("1-d5", STEP_1A), ("1xc5", STEP_1B), ("2-f6", STEP_1C), ("2xg6", STEP_1D), ("end", STEP_1E)],
        earlier: "01"
    ),
    mission!(
        2,
        "02",
        TITLE_2,
        TIP_2,
        [("1-f4", STEP_2A), ("1xe4", STEP_2B), ("2-b9", STEP_2C), ("2xb7", STEP_2D), ("end", STEP_2E)],
        earlier: "02"
    ),
    mission!(
        3,
        "03",
        TITLE_3,
        TIP_3,
        [
            ("1-e6", STEP_3A),
            ("1xe5", STEP_3B),
            ("2-e4", STEP_3C),
            ("2xf4", STEP_3D),
            ("3-e5", STEP_3E),
            ("end", STEP_3F)
        ]
    ),
    mission!(4, "04", TITLE_4, TIP_4, [], earlier: "04"),
    mission!(5, "05", TITLE_5, TIP_5, [], earlier: "05"),
    mission!(6, "06", TITLE_6, TIP_6, [], earlier: "06"),
    mission!(7, "07", TITLE_7, TIP_7, [], earlier: "07"),
    mission!(8, "08", TITLE_8, TIP_8, [], earlier: "08"),
    mission!(9, "09", TITLE_9, TIP_9, [], earlier: "09"),
    mission!(10, "10", TITLE_10, TIP_10, [], earlier: "10"),
    mission!(11, "11", TITLE_11, TIP_11, [], earlier: "11"),
    mission!(12, "12", TITLE_12, TIP_12, []),
    mission!(13, "13", TITLE_13, TIP_13, [], earlier: "13"),
    mission!(14, "14", TITLE_14, TIP_14, [], earlier: "14"),
    mission!(15, "15", TITLE_15, TIP_15, [], earlier: "15"),
];
