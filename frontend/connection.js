// A browser allows a service worker only over HTTPS, or on the server's own machine.
navigator.serviceWorker?.register(new URL('offline-worker.js', document.baseURI)).catch(() => {
  // Some school profiles forbid workers. All that is lost is the offline page.
});

const RESTART_MILLIS = 20_000;

// Vaadin gives up for good if its first request fails, as on a busy server or when the Wi-Fi drops just then.
const starting = setInterval(() => {
  if (document.querySelector('.app')) clearInterval(starting);
  else if (navigator.onLine && Reflect.get(window, 'Vaadin')?.connectionState?.offline) location.reload();
}, RESTART_MILLIS);

/** A session may have ended while the lid was shut. Asking now makes Vaadin reload the page before a tap is lost. */
function wake() {
  if (!document.hidden) document.querySelector('.app')?.dispatchEvent(new Event('wake'));
}

document.addEventListener('visibilitychange', wake);
window.addEventListener('online', wake);
