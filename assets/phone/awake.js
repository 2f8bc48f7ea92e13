// Plain HTTP has no Wake Lock, but a phone may stay lit while a video plays. This one is a blank canvas.
// It is muted and has no sound track, so that a guest's music plays on.

export function keepAwake(video) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  if (!canvas.captureStream) return;
  const brush = canvas.getContext("2d");

  function paint() {
    brush.fillRect(0, 0, canvas.width, canvas.height);
  }

  function play() {
    if (!video.srcObject) {
      video.srcObject = canvas.captureStream();
      setInterval(paint, 1000);
    }
    paint();
    if (video.paused) video.play().catch(() => {});
  }

  // Playing needs a gesture, and stops whenever the page is left: every tap starts it again.
  for (const gesture of ["pointerup", "touchend", "keyup"]) addEventListener(gesture, play);
}
