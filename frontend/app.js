import './board/konane-board.js';
import './hawaiian-keys.js';
import './read-aloud.js';
import './word-card.js';
