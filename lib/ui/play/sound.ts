/** Notes that follow one another, as pitches in hertz. */
export interface Sound {
  notes: number[];
  noteSeconds: number;
  wave: OscillatorType;
}

export const SOUNDS = {
  right: { notes: [659, 988], noteSeconds: 0.1, wave: "sine" },
  wrong: { notes: [220, 165], noteSeconds: 0.14, wave: "triangle" },
  skip: { notes: [440], noteSeconds: 0.07, wave: "sine" },
  timeUp: { notes: [523, 392, 262], noteSeconds: 0.18, wave: "triangle" },
  finish: { notes: [523, 659, 784, 1047], noteSeconds: 0.1, wave: "sine" },
} satisfies Record<string, Sound>;

let audio: AudioContext | undefined;

export function playSound({ notes, noteSeconds, wave }: Sound): void {
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * noteSeconds;
    const end = start + noteSeconds * 1.8;
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, end);
    const tone = new OscillatorNode(audio, { frequency, type: wave });
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
