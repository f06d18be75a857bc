-- Version 2.

-- Whether a learner's answer to "Your move" solved the step, and its moves.
ALTER TABLE members ADD COLUMN answer_right INTEGER;
ALTER TABLE members ADD COLUMN answer_line TEXT NOT NULL DEFAULT '';

-- When a game was finished, in seconds since 1970.
ALTER TABLE games ADD COLUMN ended_at REAL;

-- A class that was left following its teacher holds a board in a form that version 2 cannot draw.
UPDATE rooms
SET state = json_set(state, '$.mode', 'free', '$.stage', NULL, '$.revealed', json('false'))
WHERE kind = 'class';

-- Whether it is a guided game that is in play, though its step is finished.
ALTER TABLE attempts ADD COLUMN again INTEGER NOT NULL DEFAULT 0;
