// Registers the service worker. A new version is used from the next visit, so it interrupts nothing.

/** @param {Promise<void>} downloads the worker waits for the page's, and then finds the files in the browser's cache */
export function keepForOffline(downloads) {
  // There is none over plain HTTP, and in a sandboxed frame even asking for it throws.
  try {
    const isUpdate = navigator.serviceWorker.controller !== null;
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      // Somebody who has only just opened the menu may as well have it now.
      if (isUpdate && ["", "#/"].includes(location.hash) && navigator.userActivation?.hasBeenActive === false) location.reload();
    });
    downloads.then(() => navigator.serviceWorker.register("sw.js")).catch(() => {});
  } catch {
    // The site then plays online only.
  }
}
