// The clipboard and the share sheet. Each call must be made within a gesture.

import { send } from "./loop.js";
import { MOST_BYTES } from "./paste.js";

/**
 * Copies as the player would, from a selection. No frame's policy forbids that, and it works over plain HTTP.
 * @param {string} text
 */
function copySelection(text) {
  const held = document.activeElement;
  // A field that is read-only brings up no keyboard.
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.style.cssText = "position: fixed; top: 0; opacity: 0; font-size: 16px";
  document.body.append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  field.remove();
  if (held instanceof HTMLElement) held.focus({ preventScroll: true });
  return isCopied;
}

/** @param {string} text */
async function write(text) {
  // Chromium refuses `writeText` in a frame unless the host allows it, which itch.io does not.
  if (window !== top && copySelection(text)) return true;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copySelection(text);
  }
}

async function read() {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return "";
  }
}

export const clipboardCalls = {
  /** @param {string} text */
  copy(text) {
    write(text).then((copied) => send({ copied }));
  },

  paste() {
    read().then((text) => send({ pasted: text.slice(0, MOST_BYTES + 1) }));
  },

  /** @param {string} text an address, or words that end in one */
  share(text) {
    navigator.share(text.includes(" ") ? { text } : { url: text }).catch((error) => {
      if (error.name !== "AbortError") clipboardCalls.copy(text);
    });
  },
};
