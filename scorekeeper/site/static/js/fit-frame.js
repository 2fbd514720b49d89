// Runs on the club's own site: makes each frame of standings as high as what it shows.
// Pasted lines name this file, so it keeps its address. It is no module, which would need CORS.
(function () {
  function eachFrame(work) {
    Array.prototype.forEach.call(document.querySelectorAll('iframe[data-scorekeeper]'), work);
  }
  addEventListener("message", function (event) {
    var height = event.data && event.data.scorekeeperHeight;
    eachFrame(function (frame) {
      if (frame.contentWindow === event.source && height > 0) frame.style.height = Number(height) + "px";
    });
  });
  // A frame may have been there before this script.
  eachFrame(function (frame) {
    frame.contentWindow.postMessage("scorekeeper-height?", "*");
  });
})();
