/** Fills the input inside it with its `text`, or with its `address` as a whole link. Its button copies that. */
class CopyField extends HTMLElement {
  constructor() {
    super();
    this.addEventListener('click', (event) => event.target instanceof HTMLButtonElement && this.#copy());
  }

  connectedCallback() {
    // The children may arrive just after the element itself.
    queueMicrotask(() => {
      const input = this.querySelector('input');
      const address = this.getAttribute('address');
      if (input) input.value = address ? new URL(address, document.baseURI).href : (this.getAttribute('text') ?? '');
    });
  }

  async #copy() {
    const input = this.querySelector('input');
    const status = this.querySelector('[role="status"]');
    if (!input || !status) return;
    input.select();
    let copied = true;
    try {
      await navigator.clipboard.writeText(input.value);
    } catch {
      // A school's server on plain HTTP has no clipboard API.
      copied = document.execCommand('copy');
    }
    status.textContent = this.getAttribute(copied ? 'copied' : 'by-hand');
  }
}

customElements.define('konane-copy-field', CopyField);
