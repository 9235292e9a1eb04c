/** Turns a note into sound. */

import type { Note } from "../protocol";

interface Voice {
  wave: OscillatorType;
  attack: number;
  /** For each overtone: its pitch, its loudness and its length, as shares of the note's. */
  partials: [number, number, number][];
  /** A low-pass filter, this many times above the pitch. */
  brightness?: number;
}

const VOICES: Record<Exclude<Note["voice"], "noise">, Voice> = {
  soft: { wave: "sine", attack: 0.008, partials: [[1, 1, 1]] },
  marimba: {
    wave: "sine",
    attack: 0.004,
    partials: [
      [1, 0.85, 1],
      [4, 0.15, 0.25],
    ],
  },
  bell: {
    wave: "sine",
    attack: 0.003,
    partials: [
      [1, 0.7, 1],
      [2, 0.2, 0.6],
      [3.01, 0.1, 0.3],
    ],
  },
  pluck: {
    wave: "triangle",
    attack: 0.003,
    partials: [
      [1, 0.8, 0.8],
      [2, 0.2, 0.3],
    ],
  },
  brass: { wave: "sawtooth", attack: 0.025, partials: [[1, 1, 1.4]], brightness: 3 },
};

export function playNote(note: Note, start: number, output: AudioNode): void {
  const audio = output.context;
  const sound = (
    source: AudioScheduledSourceNode,
    filter: BiquadFilterNode | undefined,
    [attack, volume, seconds]: [number, number, number],
  ) => {
    const envelope = new GainNode(audio, { gain: 0 });
    const end = start + attack + seconds;
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + attack);
    envelope.gain.exponentialRampToValueAtTime(0.0005, end);
    (filter ? source.connect(filter) : source).connect(envelope).connect(output);
    source.start(start);
    source.stop(end);
  };
  const tune = (frequency: AudioParam, overtone: number) => {
    const hertz = (share: number) => Math.min(18_000, note.hertz * overtone * share);
    frequency.setValueAtTime(hertz(1), start);
    frequency.exponentialRampToValueAtTime(hertz(note.slide), start + note.seconds);
  };

  if (note.voice === "noise") {
    const buffer = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
      0,
    );
    const band = new BiquadFilterNode(audio, { type: "bandpass", Q: 1.2 });
    tune(band.frequency, 1);
    const source = new AudioBufferSourceNode(audio, { buffer, loop: true });
    sound(source, band, [note.seconds / 3, note.volume * 2, note.seconds]);
    return;
  }
  const { wave, attack, partials, brightness } = VOICES[note.voice];
  for (const [overtone, loudness, length] of partials) {
    const oscillator = new OscillatorNode(audio, { type: wave });
    tune(oscillator.frequency, overtone);
    const filter = brightness ? new BiquadFilterNode(audio) : undefined;
    if (filter && brightness) tune(filter.frequency, brightness);
    sound(oscillator, filter, [attack, note.volume * loudness, note.seconds * length]);
  }
}
