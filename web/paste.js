// Text and files that are pasted or dropped anywhere on the page.

import { send } from "./loop.js";

/** The limit for a backup, which is the largest thing that can be opened. */
export const MOST_BYTES = 16 * 1024 * 1024;

/**
 * Unlike `File.text`, a `FileReader` heeds a byte-order mark, as Windows writes before UTF-16.
 * @param {File | undefined} file
 */
export function sendFile(file) {
  if (!file) return;
  if (file.size > MOST_BYTES) return send({ picked: null });
  const reader = new FileReader();
  reader.onloadend = () => send({ picked: reader.result ?? "" });
  reader.readAsText(file);
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function take(event, data) {
  const text = data?.getData("text/plain") || data?.getData("text/uri-list");
  // An office program copies a picture of its text along with it.
  const file = [...(data?.files ?? [])].find(({ type }) => !text || !type.startsWith("image/"));
  // A backup may be longer than any field holds.
  const isBackup = /^\s*\{\s*"goraku"/.test(text ?? "");
  const isInField = !isBackup && (event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement);
  // A browser that is left to itself would replace the game with a dropped file.
  if (file || !isInField) event.preventDefault();
  if (file) sendFile(file);
  else if (text && !isInField) send({ pasted: text.slice(0, MOST_BYTES + 1) });
}

export function listenForPastes() {
  addEventListener(
    "paste",
    (event) => {
      // gl.js would take every paste for itself.
      event.stopPropagation();
      take(event, event.clipboardData);
    },
    true,
  );
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener(
    "drop",
    (event) => {
      event.stopPropagation();
      take(event, event.dataTransfer);
    },
    true,
  );
}
