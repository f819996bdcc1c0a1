/**
 * Makes the button inside it ask for a file. Of a file over its `most-bytes` it sends one byte too many, which is
 * enough for the server to refuse it.
 *
 * @fires file-picked `{base64}`
 */
class FilePicker extends HTMLElement {
  #input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });

  constructor() {
    super();
    this.addEventListener('click', (event) => event.target !== this.#input && this.#input.click());
    this.#input.addEventListener('change', () => this.#read());
  }

  connectedCallback() {
    this.append(this.#input);
  }

  #read() {
    const file = this.#input.files?.[0];
    if (!file) return;
    const reader = new FileReader();
    reader.addEventListener('load', () => {
      const base64 = String(reader.result).split(',')[1] ?? '';
      this.dispatchEvent(new CustomEvent('file-picked', { detail: { base64 } }));
      // Or the same file, mended and picked again, would not count as a change.
      this.#input.value = '';
    });
    reader.readAsDataURL(file.slice(0, Number(this.getAttribute('most-bytes')) + 1));
  }
}

customElements.define('konane-file-picker', FilePicker);
