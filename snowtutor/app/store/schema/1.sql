-- Version 1 is released, so it never changes. Each later file leads on from the one before.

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

-- Classes and shared tables. Only the room service reads these.

CREATE TABLE IF NOT EXISTS secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- Browsers that have shown the teacher's secret, with a digest of the one that they showed.
CREATE TABLE IF NOT EXISTS teachers (learner TEXT PRIMARY KEY, digest TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY,
    ticket TEXT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    state TEXT NOT NULL,
    used_at REAL NOT NULL
);

CREATE TABLE IF NOT EXISTS members (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    learner TEXT NOT NULL,
    name TEXT NOT NULL,
    joined_at REAL, -- NULL once they have left
    seat INTEGER,
    place TEXT NOT NULL DEFAULT '',
    place_title TEXT NOT NULL DEFAULT '',
    misses INTEGER NOT NULL DEFAULT 0,
    answer TEXT,
    UNIQUE (learner, room)
);

CREATE INDEX IF NOT EXISTS members_by_room ON members (room);

CREATE TABLE IF NOT EXISTS results (
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    work TEXT NOT NULL,
    place TEXT NOT NULL,
    done INTEGER NOT NULL,
    misses INTEGER NOT NULL,
    PRIMARY KEY (member, work, place)
) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS slips (
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    rule TEXT NOT NULL,
    title TEXT NOT NULL,
    times INTEGER NOT NULL,
    place TEXT NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (member, rule)
) WITHOUT ROWID;

-- What each learner has got right and wrong. Levels and review dates are worked out from it.
CREATE TABLE IF NOT EXISTS evidence (
    learner TEXT NOT NULL,
    rule TEXT NOT NULL,
    mark TEXT NOT NULL, -- missed, helped or right
    at REAL NOT NULL,
    place TEXT NOT NULL -- the page's address
);

CREATE INDEX IF NOT EXISTS evidence_by_place ON evidence (learner, place);

-- A group's pack, house rules, checklist and sheet. A topic's newest row holds; the rest are undo.
CREATE TABLE IF NOT EXISTS choices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner TEXT NOT NULL,
    topic TEXT NOT NULL,
    label TEXT NOT NULL, -- what its undo takes back; '' if it cannot be undone
    value TEXT NOT NULL -- JSON with a version
);

CREATE INDEX IF NOT EXISTS choices_by_topic ON choices (learner, topic);

-- The real game that a group has on its table. While `room` is set, that room's table is shown.
CREATE TABLE IF NOT EXISTS real_tables (
    learner TEXT NOT NULL,
    game TEXT NOT NULL,
    record TEXT NOT NULL,
    room TEXT,
    PRIMARY KEY (learner, game)
);

CREATE TABLE IF NOT EXISTS real_games (
    learner TEXT NOT NULL,
    game TEXT NOT NULL,
    id INTEGER NOT NULL,
    day TEXT NOT NULL DEFAULT (date('now', 'localtime')),
    outcome TEXT NOT NULL,
    PRIMARY KEY (learner, game, id)
);
