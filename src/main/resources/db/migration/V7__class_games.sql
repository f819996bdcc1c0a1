-- A class has one set of paired games at a time; starting another replaces it. The games stay with their players.
CREATE TABLE contest (
    class_id BIGINT PRIMARY KEY REFERENCES school_class ON DELETE CASCADE,
    format VARCHAR NOT NULL,
    board VARCHAR NOT NULL,
    rounds INTEGER NOT NULL,
    round_started_at TIMESTAMP WITH TIME ZONE NOT NULL
);

-- A pupil alone at a table has a bye, and a game against the computer that does not count.
CREATE TABLE pairing (
    class_id BIGINT NOT NULL REFERENCES contest ON DELETE CASCADE,
    round INTEGER NOT NULL,
    table_number INTEGER NOT NULL,
    black_pupil BIGINT REFERENCES learner ON DELETE SET NULL,
    white_pupil BIGINT REFERENCES learner ON DELETE SET NULL,
    game_id VARCHAR(16) REFERENCES game ON DELETE SET NULL,
    -- The winning colour. It is kept here too, because the game is deleted with either of its players.
    winner VARCHAR,
    PRIMARY KEY (class_id, round, table_number)
);

CREATE INDEX pairing_by_black ON pairing (black_pupil);
CREATE INDEX pairing_by_white ON pairing (white_pupil);
CREATE INDEX pairing_by_game ON pairing (game_id);
