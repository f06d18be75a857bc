// Runs first, in words that the oldest browser reads, and says if the rest cannot run.
(function () {
  const fit =
    "noModule" in document.createElement("script") &&
    typeof Worker === "function" &&
    typeof DecompressionStream === "function" &&
    typeof WebAssembly === "object" &&
    "Tag" in WebAssembly;
  const problem = location.protocol === "file:" ? "file" : fit ? "" : "unfit";
  if (!problem) return;
  document.documentElement.setAttribute("data-browser", problem);
  const parts = ["#loading", "#splash", "[data-when-browser=" + problem + "]"];
  for (let at = 0; at < parts.length; at++) {
    /** @type {HTMLElement} */ (document.querySelector(parts[at])).hidden = at < 2;
  }
})();
