CREATE TABLE step_progress (
    learner_id BIGINT NOT NULL REFERENCES learner ON DELETE CASCADE,
    lesson_id VARCHAR NOT NULL,
    step_id VARCHAR NOT NULL,
    done BOOLEAN NOT NULL DEFAULT FALSE,
    -- These three describe the work before the step was first done.
    wrong_tries INTEGER NOT NULL DEFAULT 0,
    hints INTEGER NOT NULL DEFAULT 0,
    first_wrong VARCHAR,
    -- The parts of an answer given so far, parted by spaces: moves, lua or item numbers.
    draft VARCHAR NOT NULL DEFAULT '',
    updated_at TIMESTAMP WITH TIME ZONE NOT NULL,
    PRIMARY KEY (learner_id, lesson_id, step_id)
);

CREATE TABLE word_card (
    learner_id BIGINT NOT NULL REFERENCES learner ON DELETE CASCADE,
    word VARCHAR NOT NULL,
    box INTEGER NOT NULL,
    due_at TIMESTAMP WITH TIME ZONE NOT NULL,
    PRIMARY KEY (learner_id, word)
);
