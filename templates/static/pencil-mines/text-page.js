// A page of text loads no Python, so it asks the service worker itself, as offline.py does.
const page = document.documentElement;
const ask = (worker) => worker?.postMessage("keep");

function register(workers) {
  const script = new URL(`${page.dataset.root}sw.js`, location.href);
  workers.register(script).then((registration) => ask(registration?.active), () => {});
}

addEventListener("load", () => {
  let workers;
  try {
    workers = location.protocol !== "file:" && navigator.serviceWorker;
  } catch {
    // It is forbidden in a sandbox, as it is missing without HTTPS.
  }
  if (!workers) return;
  workers.onmessage = ({ data }) => {
    if (data.kept) page.setAttribute("data-offline", "");
    if (data.standsIn) document.querySelector("[data-not-kept]")?.removeAttribute("hidden");
  };
  workers.oncontrollerchange = () => ask(workers.controller);
  addEventListener("online", () => register(workers));
  register(workers);
});
