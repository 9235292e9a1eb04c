const config = JSON.parse(document.getElementById("jupyter-config-data").textContent);
const curtain = document.getElementById("curtain");

function offerRetry(words) {
  curtain.querySelector("p").textContent = words;
  curtain.querySelector("button").hidden = false;
}

new MutationObserver((_, observer) => {
  if (!document.querySelector("[data-pastel-game][data-ready]")) return;
  observer.disconnect();
  curtain.classList.add("lifted");
  setTimeout(() => curtain.remove(), 400);
}).observe(document.body, { subtree: true, attributeFilter: ["data-ready"] });

if (document.querySelector("#widgets div")) {
  setTimeout(offerRetry, 30000, "This is taking a while…");
} else {
  offerRetry("The arcade couldn’t open. Please tell a grown-up.");
}

// Voilà says goodbye at `beforeunload`, which iPads never fire, and only once it has loaded.
let gone = false;
addEventListener("beforeunload", () => (gone = Boolean(window.jupyterapp)));
addEventListener("pagehide", () => {
  if (gone) return;
  const _xsrf = document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
  const address = `${config.baseUrl}voila/api/shutdown/${config.kernelId}`;
  navigator.sendBeacon(address, new URLSearchParams({ _xsrf }));
});
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

// anywidget calls this, and iPads before iOS 17.4 lack it.
AbortSignal.any ??= (signals) => {
  const any = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) any.abort(signal.reason);
    signal.addEventListener("abort", () => any.abort(signal.reason), { signal: any.signal });
  }
  return any.signal;
};
