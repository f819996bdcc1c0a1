CREATE TABLE game (
    id VARCHAR(16) PRIMARY KEY,
    -- Goes up with every change, so that a move made on an old screen is refused.
    version INTEGER NOT NULL DEFAULT 0,
    -- Each colour's seat holds a learner or an engine level. One learner in both is two people on one device.
    black_learner BIGINT REFERENCES learner ON DELETE CASCADE,
    black_level INTEGER,
    white_learner BIGINT REFERENCES learner ON DELETE CASCADE,
    white_level INTEGER,
    -- Arranged between two people, as a class's games are: it has no undo, hints or coach.
    is_match BOOLEAN NOT NULL DEFAULT FALSE,
    board VARCHAR NOT NULL,
    -- A game starts from the full board with an opening rule, or from a position.
    opening VARCHAR,
    start_position VARCHAR,
    moves VARCHAR NOT NULL,
    -- The moves taken back, in playing order, for redo.
    undone VARCHAR NOT NULL DEFAULT '',
    winner VARCHAR,
    resigned BOOLEAN NOT NULL,
    updated_at TIMESTAMP WITH TIME ZONE NOT NULL,
    CHECK ((black_learner IS NULL) <> (black_level IS NULL)),
    CHECK ((white_learner IS NULL) <> (white_level IS NULL)),
    CHECK ((opening IS NULL) <> (start_position IS NULL))
);

CREATE INDEX game_by_black ON game (black_learner);
CREATE INDEX game_by_white ON game (white_learner);

CREATE TABLE play_settings (
    learner_id BIGINT PRIMARY KEY REFERENCES learner ON DELETE CASCADE,
    sound BOOLEAN NOT NULL,
    coach BOOLEAN NOT NULL
);
