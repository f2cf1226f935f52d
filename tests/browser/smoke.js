// What the smoke tests in Firefox and WebKit play, and how they look at the page.

/** For each game: its link, then in turn what to wait for on screen and a button to click or a key to hold. */
export const PLAYS = [
  ["#/shogi?opponent=1", /Your move/, { click: /^b2/ }, /can go to b3/, { click: /^b3/ }, /Your/],
  ["#/concentration?seed=7&cards=12", /card 1, face down/, { click: /^card 1,/ }, /card 1, \w+ of/],
  ["#/chains?seed=775", /Pair \d/, { hold: "ArrowDown" }, /Column 3: \w+, \w+/],
  ["#/soccer?seed=7&home=owls&away=bees", /Clock/, { hold: "ArrowUp" }, /You are playing for Plum Owls.*Clock: 0:0[1-9]/s],
  ["#/tactics?map=goal_rout/....../soldier_a1/raider_f1", /a1, soldier/, { click: /^a1/ }, /steps left/, { click: /^b1/ }, /Tap again/, { click: /^b1/ }, /b1, soldier/],
];

/** Runs in the page: keeps the number of colours along the middle of the last frame. */
export function watchPaint() {
  const clear = WebGLRenderingContext.prototype.clear;
  const count = (gl) => {
    const row = new Uint8Array(4 * gl.drawingBufferWidth);
    gl.readPixels(0, gl.drawingBufferHeight >> 1, gl.drawingBufferWidth, 1, gl.RGBA, gl.UNSIGNED_BYTE, row);
    window.colours = new Set(new Uint32Array(row.buffer)).size;
  };
  WebGLRenderingContext.prototype.clear = function (...given) {
    clear.apply(this, given);
    if (!(window.colours > 3)) queueMicrotask(() => count(this));
  };
  addEventListener("popstate", () => (window.colours = 0));
}

/** Runs in the page: any trouble, the status and every name. */
export const read = () => ["trouble", "status", "outline"].map((id) => document.getElementById(id).textContent).join("\n");

/** An expression for the rectangle of the first button whose name matches. */
export const boxOf = (name) => `[...document.querySelectorAll("#outline button")].find((button) => ${name}.test(button.textContent)).getBoundingClientRect().toJSON()`;
