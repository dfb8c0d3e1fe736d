// `lesson=` in a game page's address leads to that lesson, before the game has loaded or saved.
// This is ES5, since it shares its element with boot.js.
(function () {
  var page = document.documentElement;
  function follow() {
    var asked = location.search + location.hash;
    // The last one wins. Without the ^, a long link would be searched again from each character.
    var lesson = /^.*[?#&]lesson=([^&#]*)/.exec(asked);
    if (!lesson || !lesson[1]) return;
    var isFrame = "embedded" in page.dataset;
    var folder = page.dataset.root + page.lang.toLowerCase() + (isFrame ? "/embed/lesson/" : "/learn/");
    // From disk and on some hosts, a folder does not open.
    var file = /\.html$/.test(location.pathname) ? "index.html" : "";
    location.replace(folder + file + asked);
  }
  follow();
  addEventListener("hashchange", follow);
})();
