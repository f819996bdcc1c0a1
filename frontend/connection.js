// A browser allows a service worker only over HTTPS, or on the server's own machine.
navigator.serviceWorker?.register(new URL('offline-worker.js', document.baseURI)).catch(() => {
  // Some school profiles forbid workers. All that is lost is the offline page.
});

/** A session may have ended while the lid was shut. Asking now makes Vaadin reload the page before a tap is lost. */
function wake() {
  if (!document.hidden) document.querySelector('.app')?.dispatchEvent(new Event('wake'));
}

document.addEventListener('visibilitychange', wake);
window.addEventListener('online', wake);
