-- expires_at has no index: it changes with every move, and is searched once an hour.
CREATE TABLE rooms (
    code TEXT NOT NULL PRIMARY KEY,
    revision INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    record TEXT NOT NULL
) STRICT;
