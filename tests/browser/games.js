// One short way into each game, for the tests that hold for them all. They run on a stopped clock.

/**
 * `begin` gets to where the player may act, `act` is one input, and `shows` is what is then on screen at once.
 * `finish` carries it through to something worth keeping, and `kept` is what a reload must still show.
 */
export const GAMES = {
  "Animal Shogi": {
    link: "#/shogi?opponent=human",
    act: (visitor) => visitor.tap(/^b2/),
    shows: /The chick can go to b3/,
    finish: (visitor) => visitor.tap(/^b3/),
    kept: /b3, first player's chick/,
  },
  Concentration: {
    link: "#/concentration?seed=7&cards=12",
    act: (visitor) => visitor.tap(/^card 1,/),
    shows: /card 1, \w+ of/,
    kept: /card 1, \w+ of/,
  },
  Chains: {
    link: "#/chains?seed=775",
    begin: (visitor) => visitor.runUntil(/^Pair 1/),
    act: (visitor) => visitor.keys("ArrowLeft"),
    shows: /Pair 1: \w+ in column 2/,
    async finish(visitor) {
      await visitor.page.keyboard.down("ArrowDown");
      await visitor.runUntil(/^Pair 2/);
      await visitor.page.keyboard.up("ArrowDown");
    },
    kept: /Column 2: \w+, \w+\./,
    isRealTime: true,
  },
  Soccer: {
    link: "#/soccer?seed=7&home=owls&away=bees",
    begin: (visitor) => visitor.step(2, 250),
    act: (visitor) => visitor.keys("ArrowUp"),
    shows: /You are playing for Plum Owls/,
    finish: (visitor) => visitor.step(14, 250),
    kept: /You are playing for Plum Owls.*Clock: 0:0[1-9]/s,
    isRealTime: true,
  },
  Tactics: {
    link: `#/tactics?map=${encodeURIComponent("goal rout\n......\n......\n......\nsoldier a1\nraider f3")}`,
    act: (visitor) => visitor.tap(/^a1,/),
    shows: /b1, grass, \d steps? left/,
    finish: (visitor) => visitor.tap(/^b1,/).then(() => visitor.tap(/^b1,/)),
    kept: /b1, soldier/,
  },
};

/** The status and every name on screen. */
export const screenText = (visitor) => visitor.page.evaluate(() => ["status", "outline"].map((id) => document.getElementById(id).textContent).join("\n"));

/** Goes to a game in the open page, and plays until there is something to lose. */
export async function playInto(visitor, { link, begin, act, finish }) {
  await visitor.go(link);
  await begin?.(visitor);
  await act(visitor);
  await finish?.(visitor);
}
