import './board/konane-board.js';
import './connection.js';
import './copy-text.js';
import './file-picker.js';
import './hawaiian-keys.js';
import './presentation.js';
import './read-aloud.js';
import './word-card.js';
