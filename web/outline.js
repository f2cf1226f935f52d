// The accessible layer: real, transparent elements exactly over what is drawn.

import { send } from "./loop.js";
import { element, outline } from "./page.js";

/**
 * @typedef {object} OutlineNode
 * @property {number} id
 * @property {"button" | "field" | "number" | "lines" | "paste" | "output" | "text"} role
 * @property {string} label
 * @property {[number, number, number, number]} rect
 * @property {boolean} disabled
 * @property {boolean | null} chosen
 * @property {boolean} skipped
 * @property {string} value
 */

/**
 * @typedef {object} Outline
 * @property {number[]} order The id of every node.
 * @property {OutlineNode[]} nodes Those that are new or have changed.
 * @property {number | null} focus
 * @property {string} status
 * @property {string} title
 * @property {string} language
 * @property {string} paper
 * @property {string} ink
 */

/** @type {Map<number, HTMLElement>} */
const views = new Map();
/** @type {WeakMap<HTMLElement, string>} */
const places = new WeakMap();

/** @param {OutlineNode} node */
function createField({ id, role }) {
  const field = document.createElement(["lines", "paste"].includes(role) ? "textarea" : "input");
  Object.assign(field, { readOnly: role === "output", spellcheck: false, autocomplete: "off", autocapitalize: "off" });
  field.oninput = () => send({ edited: { id, text: field.value } });
  if (role === "paste") field.enterKeyHint = "go";
  if (role === "number") field.inputMode = "numeric";
  if (role === "output") field.onclick = () => field.select();
  return field;
}

/** @param {OutlineNode} node */
function create(node) {
  if (node.role === "text") return document.createElement("p");
  const view = node.role === "button" ? document.createElement("button") : createField(node);
  if (node.role === "button") view.onclick = () => send({ activated: node.id });
  view.onfocus = () => send({ focused: node.id });
  return view;
}

/**
 * @param {HTMLElement} view
 * @param {OutlineNode} node
 */
function update(view, node) {
  // A tap may rename fifty squares and move none, and styles are slow to set.
  const place = node.rect.join();
  if (places.get(view) !== place) {
    const [left, top, width, height] = node.rect.map((length) => `${length}px`);
    Object.assign(view.style, { left, top, width, height });
    places.set(view, place);
  }
  if (node.role !== "text") view.setAttribute("aria-label", node.label);
  // Screen readers and the arrows still reach what Tab passes over.
  if (node.role === "button") view.tabIndex = node.skipped ? -1 : 0;
  if (!(view instanceof HTMLInputElement || view instanceof HTMLTextAreaElement)) view.textContent = node.label;
  else if (view.value !== node.value) view.value = node.value;
  // Unlike `disabled`, this lets a button keep the focus when pressing it uses it up.
  for (const [name, value] of Object.entries({ disabled: node.disabled || null, pressed: node.chosen })) {
    if (value === null) view.removeAttribute(`aria-${name}`);
    else view.setAttribute(`aria-${name}`, String(value));
  }
}

/**
 * @param {number[]} order
 * @param {OutlineNode[]} changed
 */
function mirror(order, changed) {
  const wanted = new Set(order);
  for (const [id, view] of views) {
    if (wanted.has(id)) continue;
    view.remove();
    views.delete(id);
  }
  for (const node of changed) {
    const view = views.get(node.id) ?? create(node);
    views.set(node.id, view);
    update(view, node);
  }
  let next = outline.firstChild;
  for (const id of order) {
    const view = /** @type {HTMLElement} */ (views.get(id));
    if (view === next) next = view.nextSibling;
    else outline.insertBefore(view, next);
  }
}

export const outlineCalls = {
  /** @param {Outline} screen */
  describe({ order, nodes, focus, status, title, language, paper, ink }) {
    // Moving an element, as flipping a board does, takes the focus from it.
    const held = document.activeElement;
    mirror(order, nodes);
    if (held instanceof HTMLElement && held !== document.activeElement) held.focus({ preventScroll: true });
    if (focus !== null) views.get(focus)?.focus({ preventScroll: true });
    // Writing the same sentence again would have it read out again.
    if (element("status").textContent !== status) element("status").textContent = status;
    if (document.title !== title) document.title = title;
    const root = document.documentElement;
    if (outline.lang !== language) root.lang = outline.lang = language;
    if (root.style.getPropertyValue("--paper") === paper) return;
    root.style.setProperty("--paper", paper);
    root.style.setProperty("--ink", ink);
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
  },
};
