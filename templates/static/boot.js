// What must happen before Python runs, or when it cannot: the theme, an early tap, a failed load.
(() => {
  const page = document.documentElement;
  const storagePrefix = `pencil-mines:${new URL(page.dataset.root, location.href).pathname}:`;

  let theme = /.*[?#&]theme=(light|dark|auto)\b/i.exec(location.search + location.hash);
  try {
    // Asked this early by a page on disk, Chromium sometimes hands out storage that is not kept.
    const options = location.protocol !== "file:" && localStorage.getItem(storagePrefix + "options");
    theme ||= /^theme (\w+)$/m.exec(options);
  } catch {
    // Storage is blocked, and the device's own theme will do.
  }
  if (theme) page.dataset.theme = theme[1].toLowerCase();

  const loading = () => document.querySelector("[data-game][data-status=loading]");
  let tapped, pressedAt;
  const release = () => tapped?.removeAttribute("data-pressed");
  const notePress = (event) => (pressedAt = event.timeStamp);
  const noteClick = ({ target, timeStamp }) => {
    if (target.closest("[data-retry]")) location.reload();
    const wasHeld = timeStamp - pressedAt > 350;
    if (loading() && target.matches("[role=gridcell]") && !wasHeld) {
      release();
      (tapped = target).setAttribute("data-pressed", "");
    }
  };
  addEventListener("pointerdown", notePress);
  addEventListener("click", noteClick);

  // The game calls this once it is listening itself.
  const takeTap = () => {
    removeEventListener("pointerdown", notePress);
    removeEventListener("click", noteClick);
    release();
    return tapped ? [+tapped.dataset.x, +tapped.dataset.y] : null;
  };

  // Deferred scripts run before this event, so a game still loading by then has failed.
  addEventListener("DOMContentLoaded", () => loading()?.setAttribute("data-status", "error"));

  const navigation = performance.getEntriesByType("navigation")[0]?.type;
  const isReturn = navigation === "reload" || navigation === "back_forward";

  // Stock Brython inspects each object that Python touches, and a window of another origin throws.
  const postToParent = (message) => parent.postMessage(message, "*");

  window.pencilMinesBoot = { storagePrefix, takeTap, isReturn, postToParent };
})();
