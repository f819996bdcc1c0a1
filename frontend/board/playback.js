// Decides what the stones do next: the player's own move, the frames of a replay, and the return to rest.
import { positionAfter } from './scene.js';
import { prefersStillness } from './stones.js';

/** @import { Frame, Scene } from './scene.js' */
/** @import { Steps, Stones } from './stones.js' */

/**
 * @typedef {object} Audience
 * @property {(frame: Frame) => void} moveStarts
 * @property {() => void} takenBack
 * @property {(revision: number) => void} settled
 * @property {() => void} changed
 */

const PAUSE_MILLIS = 260;
const STILL_PAUSE_MILLIS = 700;
const HOLD_MILLIS = 1200;
const FADE_MILLIS = 320;
const LONG_REPLAY = 3;

export class Playback {
  /** The move that led to the position on show. @type {string | null} */
  lastMove = null;
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Frame[]} */
  #queue = [];
  /** The player's move, until the server answers it. @type {Frame | null} */
  #unanswered = null;
  /** Where the frames now playing end; null when none have played since the board last rested. @type {string | null} */
  #end = null;
  #length = 0;
  /** Revisions whose replay has yet to be reported as over. @type {Set<number>} */
  #unsettled = new Set();
  /** @type {Steps | null} */
  #steps = null;
  #timer = 0;
  #stones;
  #audience;

  /** @param {Stones} stones @param {Audience} audience */
  constructor(stones, audience) {
    this.#stones = stones;
    this.#audience = audience;
  }

  get busy() {
    return this.#steps !== null || this.#unanswered !== null;
  }

  get skippable() {
    return this.#steps !== null && this.#length >= LONG_REPLAY;
  }

  /** @param {Scene} scene */
  present(scene) {
    const previous = this.#scene;
    const own = this.#unanswered;
    const replay = scene.revision === previous?.revision ? [] : scene.replay;
    const [first] = replay;
    const echoesOwn = own !== null && first?.move === own.move && first.position === own.position;
    const follows = first
      ? echoesOwn || first.position === this.#end
      : scene.position === previous?.position || scene.position === this.#end;
    this.#scene = scene;
    this.#unanswered = null;
    if (!follows) this.#abandon();
    if (first) this.#unsettled.add(scene.revision);
    // A move that the server did not take goes back at once: there is no line to look at.
    if (own && !first) this.#end = scene.position;
    this.#enqueue(replay.slice(echoesOwn ? 1 : 0));
  }

  /** Plays the player's move without waiting for the server, then waits for the next scene. @param {string} move */
  playOwn(move) {
    this.#unanswered = { position: this.#stones.position, move };
    this.#enqueue([this.#unanswered]);
  }

  again() {
    if (!this.#scene?.replay.length || this.#unanswered) return;
    this.#unsettled.delete(this.#scene.revision);
    this.#abandon();
    this.#unsettled.add(this.#scene.revision);
    this.#enqueue(this.#scene.replay);
  }

  skip() {
    if (!this.#steps || this.#unanswered) return;
    this.#abandon();
    this.#enqueue([]);
  }

  /** @param {Frame[]} frames */
  #enqueue(frames) {
    this.#queue.push(...frames);
    this.#length += frames.length;
    if (frames.length > 0) this.#end = positionAfter(frames[frames.length - 1]);
    if (this.#steps) return;
    this.#steps = this.#perform();
    this.#advance();
  }

  #advance() {
    const step = this.#steps?.next();
    if (step?.done) this.#steps = null;
    else if (step) this.#timer = setTimeout(() => this.#advance(), step.value);
    if (!this.busy) this.#forget();
    this.#audience.changed();
  }

  /** @returns {Steps} */
  *#perform() {
    // Every wait may bring a new scene, so each turn looks afresh at what is left to do.
    for (let held = false; this.#scene; ) {
      const frame = this.#queue.shift();
      if (frame) {
        yield* this.#play(frame);
        held = false;
      } else if (this.#unanswered) {
        return;
      } else if (this.#stones.position === this.#scene.position) {
        this.lastMove = this.#scene.lastMove;
        return;
      } else if (!held && this.#end !== null && this.#end !== this.#scene.position) {
        held = true;
        yield HOLD_MILLIS;
      } else {
        if (held) this.#audience.takenBack();
        this.#end = null;
        yield* this.#fadeTo(this.#scene.position, this.#scene.lastMove);
      }
    }
  }

  /** @param {Frame} frame @returns {Steps} */
  *#play(frame) {
    const pace = Math.max(0.6, Math.min(1, 1.2 - 0.05 * this.#length));
    if (frame !== this.#unanswered) {
      if (frame.position !== this.#stones.position) yield* this.#fadeTo(frame.position, null);
      yield (prefersStillness() ? STILL_PAUSE_MILLIS : PAUSE_MILLIS) * pace;
    }
    this.lastMove = null;
    this.#audience.moveStarts(frame);
    yield* this.#stones.play(frame.move, pace);
    this.lastMove = frame.move;
  }

  /** @param {string} position @param {string | null} lastMove @returns {Steps} */
  *#fadeTo(position, lastMove) {
    this.lastMove = lastMove;
    const millis = this.#stones.show(position, FADE_MILLIS);
    if (millis) yield millis;
  }

  #abandon() {
    if (this.#steps) {
      clearTimeout(this.#timer);
      this.#steps = null;
      this.#stones.halt();
    }
    this.#forget();
  }

  #forget() {
    this.#queue = [];
    this.#end = null;
    this.#length = 0;
    for (const revision of this.#unsettled) this.#audience.settled(revision);
    this.#unsettled.clear();
  }
}
