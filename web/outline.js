// The accessible layer: real, transparent elements exactly over what is drawn.

import { send } from "./loop.js";
import { element, outline } from "./page.js";

/**
 * @typedef {object} OutlineNode
 * @property {number} id
 * @property {"button" | "field" | "number" | "lines" | "output" | "text"} role
 * @property {string} label
 * @property {[number, number, number, number]} rect
 * @property {boolean} disabled
 * @property {boolean | null} chosen
 * @property {string} value
 */

/**
 * @typedef {object} Outline
 * @property {OutlineNode[]} nodes
 * @property {number | null} focus
 * @property {string} status
 * @property {string} title
 * @property {string} language
 * @property {string} paper
 * @property {string} ink
 */

/** @type {Map<number, {view: HTMLElement, shown: string}>} */
const views = new Map();

/** @param {OutlineNode} node */
function createField({ id, role }) {
  const field = document.createElement(role === "lines" ? "textarea" : "input");
  Object.assign(field, { readOnly: role === "output", spellcheck: false, autocomplete: "off", autocapitalize: "off" });
  field.oninput = () => send({ edited: { id, text: field.value } });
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
  const [left, top, width, height] = node.rect.map((length) => `${length}px`);
  Object.assign(view.style, { left, top, width, height });
  if (node.role !== "text") view.setAttribute("aria-label", node.label);
  if (!(view instanceof HTMLInputElement || view instanceof HTMLTextAreaElement)) view.textContent = node.label;
  else if (view.value !== node.value) view.value = node.value;
  // Unlike `disabled`, this lets a button keep the focus when pressing it uses it up.
  for (const [name, value] of Object.entries({ disabled: node.disabled || null, pressed: node.chosen })) {
    if (value === null) view.removeAttribute(`aria-${name}`);
    else view.setAttribute(`aria-${name}`, String(value));
  }
}

/** @param {OutlineNode[]} nodes */
function mirror(nodes) {
  const wanted = new Set(nodes.map((node) => node.id));
  for (const [id, { view }] of views) {
    if (wanted.has(id)) continue;
    view.remove();
    views.delete(id);
  }
  nodes.forEach((node, index) => {
    const entry = views.get(node.id) ?? { view: create(node), shown: "" };
    views.set(node.id, entry);
    const shown = JSON.stringify(node);
    if (entry.shown !== shown) update(entry.view, node);
    entry.shown = shown;
    const there = outline.children[index] ?? null;
    if (there !== entry.view) outline.insertBefore(entry.view, there);
  });
}

export const outlineCalls = {
  /** @param {Outline} screen */
  describe({ nodes, focus, status, title, language, paper, ink }) {
    // Moving an element, as flipping a board does, takes the focus from it.
    const held = document.activeElement;
    mirror(nodes);
    if (held instanceof HTMLElement && held !== document.activeElement) held.focus({ preventScroll: true });
    if (focus !== null) views.get(focus)?.view.focus({ preventScroll: true });
    // Writing the same sentence again would have it read out again.
    if (element("status").textContent !== status) element("status").textContent = status;
    if (document.title !== title) document.title = title;
    const root = document.documentElement;
    if (outline.lang !== language) root.lang = outline.lang = language;
    root.style.setProperty("--paper", paper);
    root.style.setProperty("--ink", ink);
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
  },
};
