-- What each role may do. Running this again changes nothing.
REVOKE CREATE ON SCHEMA {schema} FROM PUBLIC;
GRANT USAGE ON SCHEMA {schema} TO {agent}, {reader}, {operator};
REVOKE ALL ON ALL TABLES IN SCHEMA {schema} FROM {agent}, {reader}, {operator};

-- Workers and reviewers may do anything but change what the ledger already says.
GRANT SELECT ON alembic_version TO {operator};
GRANT SELECT, INSERT ON ledger, payloads TO {operator};
GRANT SELECT, UPDATE ON ledger_head TO {operator};
GRANT SELECT, INSERT, UPDATE ON skills, versions, episodes, steps TO {operator};
GRANT SELECT, INSERT ON links, files, blobs TO {operator};
GRANT SELECT, INSERT, UPDATE, DELETE ON records, procrastinate_jobs, procrastinate_events,
    procrastinate_workers, procrastinate_periodic_defers TO {operator};
GRANT USAGE ON ALL SEQUENCES IN SCHEMA {schema} TO {operator};

-- Auditors and CI read the store, and change nothing.
GRANT SELECT ON alembic_version, ledger, ledger_head, payloads, skills, versions, links, files, blobs,
    episodes, steps, records TO {reader};

-- An agent's machine follows the ledger, without its free text, and reads the live versions.
GRANT SELECT ON alembic_version, ledger, ledger_head, payloads, skills, versions, links, files, blobs TO {agent};

ALTER TABLE payloads ENABLE ROW LEVEL SECURITY;
DROP POLICY IF EXISTS everything ON payloads;
CREATE POLICY everything ON payloads TO {reader}, {operator} USING (true);

ALTER TABLE versions ENABLE ROW LEVEL SECURITY;
DROP POLICY IF EXISTS everything ON versions;
CREATE POLICY everything ON versions TO {reader}, {operator} USING (true);
DROP POLICY IF EXISTS served ON versions;
CREATE POLICY served ON versions FOR SELECT TO {agent} USING (status = 'live');

ALTER TABLE links ENABLE ROW LEVEL SECURITY;
DROP POLICY IF EXISTS everything ON links;
CREATE POLICY everything ON links TO {reader}, {operator} USING (true);
DROP POLICY IF EXISTS served ON links;
CREATE POLICY served ON links FOR SELECT TO {agent}
    USING (EXISTS (SELECT FROM versions WHERE versions.id = links.version));

ALTER TABLE files ENABLE ROW LEVEL SECURITY;
DROP POLICY IF EXISTS everything ON files;
CREATE POLICY everything ON files TO {reader}, {operator} USING (true);
DROP POLICY IF EXISTS served ON files;
CREATE POLICY served ON files FOR SELECT TO {agent}
    USING (EXISTS (SELECT FROM links WHERE links.link = 'digest' AND links.value = files.folder));

ALTER TABLE blobs ENABLE ROW LEVEL SECURITY;
DROP POLICY IF EXISTS everything ON blobs;
CREATE POLICY everything ON blobs TO {reader}, {operator} USING (true);
DROP POLICY IF EXISTS served ON blobs;
CREATE POLICY served ON blobs FOR SELECT TO {agent}
    USING (EXISTS (SELECT FROM files WHERE files.blob = blobs.digest));

-- Each fetch and each `defer` looks for other jobs under its lock, and would otherwise read the whole backlog.
CREATE INDEX IF NOT EXISTS evolve_jobs_by_lock ON procrastinate_jobs (lock);
-- The planner's samples of parcels would outlive `forget`.
ALTER TABLE procrastinate_jobs ALTER args SET STATISTICS 0;

-- An agent's one way to write. It cannot choose the job, or the sender's name that the ledger will show.
CREATE OR REPLACE FUNCTION evolve_send(episode text, parcel text) RETURNS void
LANGUAGE sql SECURITY DEFINER SET search_path = {schema}, pg_temp AS $$
    INSERT INTO procrastinate_jobs (queue_name, task_name, lock, args)
    VALUES ('receive', 'receive', 'receive:' || episode, jsonb_build_object('parcel', parcel, 'sender', session_user))
$$;
REVOKE ALL ON FUNCTION evolve_send FROM PUBLIC;
GRANT EXECUTE ON FUNCTION evolve_send TO {agent};
