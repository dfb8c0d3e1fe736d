// Until the lessons' scripts have run or failed, the stylesheet keeps room for their boards.
document.documentElement.setAttribute("data-loading", "");
addEventListener("DOMContentLoaded", function () {
  document.documentElement.removeAttribute("data-loading");
});
