/** Says so when the browser is too old for the other scripts. This one is written for any browser. */
(function () {
  function warn() {
    /** @type {Element} */ (document.getElementById("too-old")).removeAttribute("hidden");
  }
  var chrome = /Chrome\/(\d+)/.exec(navigator.userAgent);
  var ios = /(?:iPhone|CPU) OS (\d+)_/.exec(navigator.userAgent);
  var hasModules = "noModule" in document.createElement("script");
  if (!hasModules || (chrome && Number(chrome[1]) < 80) || (ios && Number(ios[1]) < 14)) warn();
  addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError) warn();
  });
})();
