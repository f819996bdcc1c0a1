// The player's half-made move: which stone is in hand, and what a tap or a drop then means.

/** @import { Point, Scene } from './scene.js' */
/** @import { Stones } from './stones.js' */

/**
 * @typedef {object} Outcomes
 * @property {(lua: string) => void} selected
 * @property {(move: string) => void} moved
 * @property {(attempt: string) => void} refused
 * @property {() => void} changed
 */

export class Choice {
  /** @type {string | null} */
  selected = null;
  /** The lua under a dragged stone. @type {string | null} */
  aimed = null;
  /** Null while no move may be made. @type {Scene | null} */
  #scene = null;
  #stones;
  #outcomes;

  /** @param {Stones} stones @param {Outcomes} outcomes */
  constructor(stones, outcomes) {
    this.#stones = stones;
    this.#outcomes = outcomes;
  }

  /** A stone stays in hand while the position does, as when a hint arrives. @param {Scene | null} scene */
  offer(scene) {
    const same = scene?.position === this.#scene?.position && scene?.mover === this.#scene?.mover;
    this.#scene = scene;
    if (!same || this.lifts.length > 0) this.clear();
  }

  get lifts() {
    return this.#scene?.moves.filter((move) => !move.includes('-')) ?? [];
  }

  get jumpers() {
    return this.#jumps.map(([from]) => from);
  }

  get landings() {
    return this.#jumps.filter(([from]) => from === this.selected).map(([, to]) => to);
  }

  get #jumps() {
    return this.#scene?.moves.map((move) => move.split('-')).filter(([, to]) => to) ?? [];
  }

  /** Even a stone with no jump may be picked up, so that a child can try it and be told why not. @param {string} lua */
  canPickUp(lua) {
    return this.#scene !== null && this.#stones.colourAt(lua) === this.#scene.mover && this.lifts.length === 0;
  }

  /** @param {string} lua */
  tap(lua) {
    if (lua === this.selected) this.clear();
    else if (this.canPickUp(lua)) this.#select(lua);
    else this.#attempt(this.selected ? `${this.selected}-${lua}` : lua);
  }

  /** @param {string} lua @param {Point} offset @param {string | null} over */
  carry(lua, offset, over) {
    if (!this.canPickUp(lua)) return;
    if (lua !== this.selected) this.#select(lua);
    this.#stones.carry(lua, offset);
    if (over !== this.aimed) this.#outcomes.changed();
    this.aimed = over;
  }

  /** @param {string} lua @param {string | null} onto null when off the board or called off */
  drop(lua, onto) {
    if (lua !== this.selected) return;
    this.aimed = null;
    if (onto === null) this.clear();
    else if (onto === lua) this.#stones.putBack(lua);
    else this.#attempt(`${lua}-${onto}`);
    this.#outcomes.changed();
  }

  clear() {
    if (!this.selected) return;
    this.#stones.putBack(this.selected);
    this.#hold(null);
  }

  /** @param {string} lua */
  #select(lua) {
    this.#hold(lua);
    this.#outcomes.selected(lua);
  }

  /** @param {string | null} lua */
  #hold(lua) {
    this.selected = lua;
    this.aimed = null;
    this.#stones.raise(lua);
    this.#outcomes.changed();
  }

  /** @param {string} move */
  #attempt(move) {
    if (this.#scene?.moves.includes(move)) {
      this.#hold(null);
      this.#outcomes.moved(move);
    } else if (this.#scene) {
      this.clear();
      this.#outcomes.refused(move);
    }
  }
}
