-- expires_at has no index, and pages have spare room, so that a move rewrites no index entry.
CREATE TABLE rooms (
    code text PRIMARY KEY,
    revision bigint NOT NULL,
    expires_at bigint NOT NULL,
    record text NOT NULL
) WITH (fillfactor = 70);

-- One row for each run of a relay.
CREATE TABLE relays (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    seen_at timestamptz NOT NULL DEFAULT now()
);
