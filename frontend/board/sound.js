// The knock of a pebble on stone: a few milliseconds of noise, rung through two resonances.

/** @type {AudioContext | undefined} */
let audio;

export function playClick() {
  // Browsers refuse sound, with a warning, until the visitor has touched the page.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state === 'suspended') audio.resume();
  const length = Math.round(0.05 * audio.sampleRate);
  const buffer = new AudioBuffer({ length, sampleRate: audio.sampleRate });
  const burst = Float32Array.from({ length }, (_, i) => (2 * Math.random() - 1) * Math.exp((-9 * i) / length));
  buffer.copyToChannel(burst, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  const volume = new GainNode(audio, { gain: 0.7 });
  const pitch = 0.9 + 0.2 * Math.random();
  for (const frequency of [850, 2300]) {
    source
      .connect(new BiquadFilterNode(audio, { type: 'bandpass', frequency: frequency * pitch, Q: 7 }))
      .connect(volume);
  }
  volume.connect(audio.destination);
  source.start();
}
