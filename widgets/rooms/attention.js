// Telling someone who is looking elsewhere that they must act.

const SOUND = "snowtutor.sound";
const CALL = "● Your move! ";

/** @type {AudioContext | undefined} */
let audio;

export function hasSound() {
  try {
    return localStorage.getItem(SOUND) === "on";
  } catch {
    return Boolean(audio);
  }
}

export function toggleSound() {
  const on = !hasSound();
  try {
    localStorage.setItem(SOUND, on ? "on" : "off");
  } catch {
    audio = undefined; // storage is blocked, so the choice lasts for this page only
  }
  if (on) chime();
}

function chime() {
  audio ??= new AudioContext();
  const [tone, volume] = [
    new OscillatorNode(audio, { frequency: 880 }),
    new GainNode(audio, { gain: 0.15 }),
  ];
  tone.connect(volume).connect(audio.destination);
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.6);
  tone.start();
  tone.stop(audio.currentTime + 0.6);
}

/** @param {boolean} mustAct */
export function callFor(mustAct) {
  const wasCalled = document.title.startsWith(CALL);
  if (mustAct === wasCalled) return;
  document.title = mustAct ? CALL + document.title : document.title.slice(CALL.length);
  if (mustAct && hasSound()) chime();
}
