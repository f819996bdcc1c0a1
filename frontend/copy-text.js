const SHOWN_MILLIS = 2500;

/** Copies its `data-text`, and the whole address of any `data-link`, when the button inside it is pressed. */
class CopyText extends HTMLElement {
  #timer = 0;

  constructor() {
    super();
    this.addEventListener('click', (event) => event.target instanceof HTMLButtonElement && this.#copy());
  }

  async #copy() {
    const { text = '', link, done = '', failed = '' } = this.dataset;
    const whole = `${text}\n${link ? new URL(link, document.baseURI) : ''}`.trim();
    try {
      await navigator.clipboard.writeText(whole);
      this.#say(done);
    } catch {
      // A school's own server is often plain http, where a page has no clipboard.
      window.prompt(failed, whole.replaceAll('\n', ' '));
    }
  }

  /** @param {string} words */
  #say(words) {
    const status = this.querySelector('[role="status"]');
    if (!status) return;
    status.textContent = words;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => status.replaceChildren(), SHOWN_MILLIS);
  }
}

customElements.define('konane-copy', CopyText);
