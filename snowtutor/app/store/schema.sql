-- Version 1. A change to a released table needs a new version and a migration in database.py.

CREATE TABLE IF NOT EXISTS finished_steps (
    learner TEXT NOT NULL,
    notebook TEXT NOT NULL,
    step TEXT NOT NULL,
    finished_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    PRIMARY KEY (learner, notebook, step)
) WITHOUT ROWID;

-- The moves made so far in a step that is not finished.
CREATE TABLE IF NOT EXISTS attempts (
    learner TEXT NOT NULL,
    notebook TEXT NOT NULL,
    step TEXT NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (learner, notebook, step)
) WITHOUT ROWID;

-- A save in three parts, so that storing a move costs the same however long the game is.
CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner TEXT NOT NULL,
    slot TEXT NOT NULL,
    seats TEXT NOT NULL,
    head TEXT NOT NULL,
    UNIQUE (learner, slot)
);

CREATE TABLE IF NOT EXISTS positions (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    stamp INTEGER NOT NULL,
    is_over INTEGER NOT NULL,
    position TEXT NOT NULL
);

CREATE TABLE IF NOT EXISTS moves (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
