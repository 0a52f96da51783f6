// In the oldest syntax, since it speaks for browsers that can't read the rest.

window.addEventListener("load", function () {
  if (document.documentElement.hasAttribute("data-started")) return;
  document.getElementsByTagName("p")[0].textContent =
    "This page could not start. Reload it; and if that doesn't help, this browser is too old. " +
    "It needs Safari 15.5, Chrome 102 or Firefox 112, or anything newer.";
});
