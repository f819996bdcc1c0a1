// Stands in for the web components of Vaadin's ready-made bundle; AppShell's import map says why.
// These are the two hooks that Vaadin's client expects that bundle to set.
Object.assign(Reflect.get(window, 'Vaadin').Flow, {
  loadOnDemand: () => Promise.resolve(),
  resetFocus: () => true,
});
