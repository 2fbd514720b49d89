// In a frame on the club's own site: tells that page how high the standings are. See fit-frame.js.
(function () {
  function tell() {
    var height = Math.ceil(document.documentElement.getBoundingClientRect().height);
    parent.postMessage({ scorekeeperHeight: height }, "*");
  }
  addEventListener("load", tell);
  addEventListener("message", function (event) {
    if (event.data === "scorekeeper-height?") tell();
  });
  if (window.ResizeObserver) new ResizeObserver(tell).observe(document.documentElement);
  else setInterval(tell, 2000);
})();
