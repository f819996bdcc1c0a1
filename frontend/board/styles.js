import { css } from 'lit';
import { RIM, THICKNESS } from './art/slab.js';

// The viewport sets --lua (the width of one), --columns, --rows and --gutter (the room for coordinates).
export const styles = css`
  :host { display: block; position: relative; isolation: isolate; }
  :host([hidden]), [hidden] { display: none !important; }

  .frame {
    --rim: calc(var(--lua) * ${RIM});
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    direction: ltr;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
    print-color-adjust: exact;
    forced-color-adjust: none;
  }
  .frame[data-controls='beside'] { flex-direction: row; }

  .pane { flex: 1; display: flex; min-width: 0; min-height: 0; }
  .frame:not([data-controls='none']) .pane { touch-action: pan-x pan-y; }
  .zoomed .pane { overflow: auto; scrollbar-width: thin; }
  .pinching:not(.zoomed) .pane { overflow: hidden; }
  .pinching .slab { will-change: transform; }
  .pinching .names { visibility: hidden; }

  .sheet { flex: none; display: grid; margin: auto; }
  .sheet > * { grid-area: 1 / 1; }

  .slab {
    position: relative;
    isolation: isolate;
    width: calc(var(--lua) * (var(--columns) + ${2 * RIM}));
    height: calc(var(--lua) * (var(--rows) + ${2 * RIM + THICKNESS}));
    margin: 0 0 var(--gutter) var(--gutter);
  }
  .slab::before {
    content: '';
    position: absolute;
    inset: calc(var(--lua) * 0.13);
    border-radius: calc(var(--lua) * 0.5);
    box-shadow: 0 calc(var(--lua) * 0.06) calc(var(--lua) * 0.22) calc(var(--lua) * 0.09) rgb(40 26 12 / 0.42);
  }
  canvas { position: absolute; width: 100%; height: 100%; }

  .overlay, .stones, .grid {
    position: absolute;
    left: var(--rim);
    top: var(--rim);
    width: calc(var(--lua) * var(--columns));
    height: calc(var(--lua) * var(--rows));
  }
  .overlay { overflow: visible; pointer-events: none; }
  /* On a layer of its own, so that a change of marks does not repaint the stones. */
  .over { z-index: 2; will-change: transform; }

  .stone { position: absolute; width: var(--lua); height: var(--lua); pointer-events: none; }
  .raised { scale: 1.07; }
  .leaving { z-index: 1; }
  .flying, .stone[style*='translate'] {
    z-index: 3;
    will-change: translate;
    filter: drop-shadow(calc(var(--lua) * 0.05) calc(var(--lua) * 0.14) calc(var(--lua) * 0.06) rgb(0 0 0 / 0.35));
  }
  .stone[style*='translate'] { scale: 1.2; }

  .grid { z-index: 4; display: flex; flex-direction: column; }
  .row { flex: 1; display: flex; }
  .lua { flex: 1; outline: none; border-radius: 24%; }
  .lua.inviting { cursor: pointer; }
  .lua.movable { cursor: grab; touch-action: none; }
  .grid.carrying, .carrying .lua { cursor: grabbing; }
  .lua:focus-visible {
    outline: 3px solid #fff;
    outline-offset: -3px;
    box-shadow: 0 0 0 2px #26211d, inset 0 0 0 5px #26211d;
  }

  .names {
    position: sticky;
    z-index: 1;
    display: flex;
    box-sizing: border-box;
    color: var(--soft);
    font-size: clamp(9px, var(--lua) * 0.62, var(--gutter) * 0.72);
    line-height: 1;
    pointer-events: none;
  }
  .names span { flex: none; display: grid; place-content: center; }
  .names span::before { content: attr(data-name); }
  .zoomed .names { background: var(--sand); box-shadow: -1px 1px var(--sand); }
  .row-names { left: 0; justify-self: start; flex-direction: column; width: var(--gutter); padding-top: var(--rim); }
  .row-names span { height: var(--lua); }
  .column-names { bottom: 0; align-self: end; height: var(--gutter); padding-left: calc(var(--gutter) + var(--rim)); }
  .column-names span { width: var(--lua); }

  .zoom { flex: 0 0 48px; display: flex; gap: 8px; justify-content: center; align-items: end; }
  [data-controls='beside'] .zoom { flex-direction: column-reverse; }
  button {
    display: grid;
    place-content: center;
    width: 44px;
    height: 44px;
    padding: 0;
    border: 2px solid currentColor;
    border-radius: 50%;
    color: var(--sea);
    background: var(--card);
    cursor: pointer;
  }
  button[aria-disabled='true'] { opacity: 0.4; cursor: default; }
  button:focus-visible { outline: 3px solid var(--ink); outline-offset: -1px; }
  button svg { width: 20px; height: 20px; stroke: currentColor; stroke-width: 2.5; stroke-linecap: round; }

  .announcements { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

  @media (prefers-reduced-motion: no-preference) {
    .stone { transition: scale 0.12s; }
  }
  @media (forced-colors: active) {
    .names { color: CanvasText; }
    .zoomed .names { background: Canvas; }
  }
`;
