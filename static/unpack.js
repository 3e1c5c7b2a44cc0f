// In lueur.html only: turns the files that the page carries into addresses that boot.js can load.
"use strict";
for (const file of document.querySelectorAll("script[data-packed]")) {
  const { packed, mediaType } = /** @type {HTMLElement} */ (file).dataset;
  const bytes = Uint8Array.from(atob(file.textContent ?? ""), (character) => character.charCodeAt(0));
  document.documentElement.dataset[String(packed)] = URL.createObjectURL(new Blob([bytes], { type: mediaType }));
  file.remove();
}
