// Saving a file as a download, and picking one. Both must be called within a gesture.

import { sendFile } from "./paste.js";

/** Long enough for a browser that asks first. */
const DOWNLOAD_MS = 60_000;

// Safari forgets an input that nothing refers to while its dialog is open.
const picker = Object.assign(document.createElement("input"), { type: "file" });

export const backupCalls = {
  /**
   * @param {string} name
   * @param {string} text
   */
  saveFile(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: name.endsWith(".json") ? "application/json" : "text/plain" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  },

  /** Returns whether the browser will ask for a file, which it does not for a gamepad's button. */
  pickFile() {
    if (navigator.userActivation?.isActive === false) return false;
    picker.value = "";
    picker.onchange = () => sendFile(picker.files?.[0]);
    picker.click();
    return true;
  },
};
