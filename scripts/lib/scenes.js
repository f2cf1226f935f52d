// A link to every scene. The monkey, the memory measure and the fault tests all go by this list.

export const SCENES = [
  "#/",
  "#/daily",
  "#/records",
  "#/shogi",
  "#/shogi?opponent=2",
  "#/shogi?opponent=human&moves=b2b3,a4a3",
  "#/concentration",
  "#/concentration?seed=7&cards=12",
  "#/concentration?seed=7&deck=pictures&cards=12&players=human,cpu3,human",
  "#/chains",
  "#/chains?seed=775&moves=110b,60l",
  "#/chains?seed=7&players=human,cpu2&wins=1&rows=10",
  "#/chains?lab=1",
  "#/chains?puzzle=all",
  "#/chains?puzzle=14",
  "#/soccer?seed=7&home=owls&away=classic",
];
