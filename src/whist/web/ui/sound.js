/** The game's sounds, synthesised so that there is nothing to download. */

import { settings } from "./settings.js";

/** @typedef {"deal" | "card" | "trick" | "turn" | "arrival" | "win" | "loss"} Sound */

/** @type {Record<Sound, (audio: BaseAudioContext) => void>} */
const SOUNDS = {
  deal(audio) {
    for (let i = 0; i < 10; i++) {
      rustle(audio, { at: i * 0.062, length: 0.055, from: 3400 - (i % 3) * 450, to: 2200, gain: 0.16 });
    }
  },
  card(audio) {
    rustle(audio, { at: 0, length: 0.07, from: 2100, to: 900, gain: 0.3 });
    note(audio, { at: 0.008, length: 0.07, pitch: 150, gain: 0.12 });
  },
  trick(audio) {
    rustle(audio, { at: 0, length: 0.3, from: 600, to: 2400, gain: 0.17, swell: 0.13 });
  },
  turn(audio) {
    chime(audio, [784], { length: 0.45, gain: 0.05 });
  },
  arrival(audio) {
    chime(audio, [659.3, 880], { step: 0.14, length: 0.6, gain: 0.07 });
  },
  win(audio) {
    chime(audio, [523.3, 659.3, 784, 1046.5], { step: 0.12, length: 1, gain: 0.075 });
  },
  loss(audio) {
    chime(audio, [392, 329.6, 261.6], { step: 0.22, length: 0.9, gain: 0.075 });
  },
};

/** @type {AudioContext | undefined} */
let speakers;

/**
 * Resume audio at every tap or key: browsers allow sound only after one, and a phone may suspend it again.
 */
export function startSound() {
  const wake = () => {
    if (!settings.get("sound") || !("AudioContext" in window)) return;
    speakers ??= new AudioContext();
    if (speakers.state !== "running") speakers.resume().catch(() => null);
  };
  for (const gesture of ["click", "pointerup", "keydown"]) addEventListener(gesture, wake, true);
  settings.subscribe((key) => key === "sound" && wake());
}

/**
 * Play a sound, if sound is on. While audio is suspended it is dropped, as queued sounds would all play at
 * once later.
 * @param {Sound} sound
 */
export function playSound(sound) {
  if (speakers?.state === "running" && settings.get("sound")) SOUNDS[sound](speakers);
}

/**
 * The sound of a sliding card: noise through a filter that slides `from` one pitch `to` another.
 * @param {BaseAudioContext} audio
 * @param {{at: number, length: number, from: number, to: number, gain: number, swell?: number}} shape
 */
function rustle(audio, { at, length, from, to, gain, swell }) {
  const start = audio.currentTime + at;
  const buffer = audio.createBuffer(1, Math.ceil(length * audio.sampleRate), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  const filter = new BiquadFilterNode(audio, { type: "bandpass", Q: 0.9 });
  filter.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
  const noise = new AudioBufferSourceNode(audio, { buffer });
  noise.connect(filter).connect(envelope(audio, start, length, gain, swell));
  noise.start(start);
}

/**
 * Notes in turn, each with a faint octave above it like a small bell.
 * @param {BaseAudioContext} audio
 * @param {number[]} pitches
 * @param {{step?: number, length: number, gain: number}} shape
 */
function chime(audio, pitches, { step = 0, length, gain }) {
  for (const [i, pitch] of pitches.entries()) {
    note(audio, { at: i * step, length, pitch, gain });
    note(audio, { at: i * step, length: length / 2, pitch: pitch * 2, gain: gain / 4 });
  }
}

/**
 * @param {BaseAudioContext} audio
 * @param {{at: number, length: number, pitch: number, gain: number}} shape
 */
function note(audio, { at, length, pitch, gain }) {
  const start = audio.currentTime + at;
  const tone = new OscillatorNode(audio, { frequency: pitch });
  tone.connect(envelope(audio, start, length, gain));
  tone.start(start);
  tone.stop(start + length);
}

/**
 * A gain node that fades in and out, since a sound that starts or stops abruptly makes a click.
 * @param {BaseAudioContext} audio
 * @param {number} start
 * @param {number} length
 * @param {number} gain
 */
function envelope(audio, start, length, gain, swell = 0.006) {
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + swell);
  volume.gain.exponentialRampToValueAtTime(0.0005, start + length);
  volume.connect(audio.destination);
  return volume;
}
