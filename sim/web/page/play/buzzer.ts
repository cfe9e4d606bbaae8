// The handheld's piezo. It is silent until it is asked for.

import { find } from '../dom';
import { view } from '../views';

const VOLUME = 0.04;
/** Short enough to sound instant, and long enough not to click. */
const FADE_SECONDS = 0.002;

const button = find('button', 'sound');
let voice: { audio: AudioContext; wave: OscillatorNode; volume: GainNode } | undefined;

export function sound(hertz: number | null): void {
  if (!voice) return;
  if (hertz) voice.wave.frequency.value = hertz;
  voice.volume.gain.setTargetAtTime(hertz ? VOLUME : 0, voice.audio.currentTime, FADE_SECONDS);
}

button.onclick = () => {
  if (voice) {
    void voice.audio.close();
    voice = undefined;
  } else {
    const audio = new AudioContext();
    voice = { audio, wave: new OscillatorNode(audio, { type: 'square' }), volume: new GainNode(audio, { gain: 0 }) };
    voice.wave.connect(voice.volume).connect(audio.destination);
    voice.wave.start();
  }
  button.ariaPressed = String(!!voice);
};

// The game stops then, and its last note would go on.
document.addEventListener('visibilitychange', () => sound(null));
view.subscribe(() => sound(null));
