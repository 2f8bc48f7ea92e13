// Plain HTTP has no Wake Lock, but a phone stays lit while a video plays. This one is a blank canvas and silence.

export function keepAwake(video) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  if (!canvas.captureStream) return;
  const brush = canvas.getContext("2d");
  let sound = null;

  function paint() {
    brush.fillRect(0, 0, canvas.width, canvas.height);
  }

  function play() {
    if (!video.srcObject) {
      const stream = canvas.captureStream();
      if (window.AudioContext) {
        // Some browsers let the screen sleep under a video that has no sound track.
        sound = new AudioContext();
        stream.addTrack(sound.createMediaStreamDestination().stream.getAudioTracks()[0]);
      }
      video.srcObject = stream;
      setInterval(paint, 1000);
    }
    paint();
    sound?.resume().catch(() => {});
    if (video.paused) video.play().catch(() => {});
  }

  // Playing needs a gesture, and stops whenever the page is left: every tap starts it again.
  for (const gesture of ["pointerup", "touchend", "keyup"]) addEventListener(gesture, play);
}
