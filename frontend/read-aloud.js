const RATE = 0.9;

/** Stands for Hawaiian that has no sound guide, which an English voice would mangle. */
const GAP = '\uFFFC';
const GAPS_AND_PUNCTUATION = /[\s.,:!?]*(?:\uFFFC(?:’s)?[\s.,:!?]*)+/g;

/** Only a voice on this device will do: a remote one would send the page's text elsewhere. */
function localEnglishVoice() {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.startsWith('en'),
  );
  return voices.find((voice) => voice.default) ?? voices[0];
}

/**
 * A node's text for an English voice, with each Hawaiian word replaced by its stored sound guide, or a gap.
 * @param {Node} node
 * @returns {string}
 */
function spoken(node) {
  if (!(node instanceof HTMLElement)) return node instanceof Text ? node.data : '';
  // A voice would spell out capitals, and name the ʻokina.
  if (node.dataset.say) return node.dataset.say.toLowerCase().replaceAll('ʻ', '');
  if (node.lang === 'haw') return GAP;
  const text = [...node.childNodes].map(spoken).join('');
  return node.matches('p, li, h1, button, .task') ? `${text.trim().replace(/(?<![.!?:])$/, '.')} ` : text;
}

/**
 * Turns gaps into pauses of one mark each, as a voice may name punctuation that stands alone.
 * @param {string} text
 * @returns {string}
 */
function withPauses(text) {
  return text.replace(GAPS_AND_PUNCTUATION, (run, at) => (at === 0 ? '' : `${run.match(/[.:!?]/)?.[0] ?? ','} `));
}

/** Makes the button inside it read the page's `data-read` elements aloud. It is hidden where there is no voice. */
class ReadAloud extends HTMLElement {
  #showIfVoiced = () => {
    this.hidden = !localEnglishVoice();
  };

  constructor() {
    super();
    this.addEventListener('click', () => this.#toggle());
  }

  connectedCallback() {
    this.#showIfVoiced();
    globalThis.speechSynthesis?.addEventListener('voiceschanged', this.#showIfVoiced);
  }

  disconnectedCallback() {
    globalThis.speechSynthesis?.removeEventListener('voiceschanged', this.#showIfVoiced);
    globalThis.speechSynthesis?.cancel();
  }

  #toggle() {
    const wasSpeaking = speechSynthesis.speaking;
    speechSynthesis.cancel();
    const voice = localEnglishVoice();
    this.#setPressed(!wasSpeaking);
    if (wasSpeaking || !voice) return;
    const text = [...document.querySelectorAll('[data-read]')].map(spoken).join('');
    const utterance = new SpeechSynthesisUtterance(withPauses(text));
    Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
    for (const type of ['end', 'error']) utterance.addEventListener(type, () => this.#setPressed(false));
    speechSynthesis.speak(utterance);
  }

  /** @param {boolean} pressed */
  #setPressed(pressed) {
    this.querySelector('button')?.setAttribute('aria-pressed', String(pressed));
  }
}

customElements.define('konane-read-aloud', ReadAloud);
