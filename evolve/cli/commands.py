"""The core's commands, in the order of `evolve --help`."""

from evolve.model.commands import Command

GROUPS = START, LOOK, GOVERN, SHARE, CURATE, AUDIT, HOSTS, PLUGINS = (
    "Start here",
    "Look",
    "Govern",
    "Import and export",
    "Measure and curate",
    "Audit",
    "Hosts",
    "Plugins",
)

COMMANDS = [
    Command(name, f"evolve.cli.{target}", help, group)
    for group, name, target, help in [
        (START, "learn", "learn:learn", "Find the mistakes that your agent repeats, and learn their fixes."),
        (START, "status", "look:status", "Show what is served, and what waits for you."),
        (START, "review", "review:review", "Walk through the held versions, and decide on each."),
        (START, "list", "look:list_skills", "List the skills."),
        (LOOK, "show", "look:show", "Show a skill, with its evidence and versions."),
        (LOOK, "search", "search:search", "Find the skills that match a task."),
        (LOOK, "patterns", "learn:patterns", "List the failures that keep coming back."),
        (LOOK, "plugins", "look:plugins", "List Evolve's plugins and what each provides."),
        (GOVERN, "approve", "govern:approve", "Let a held version go live."),
        (GOVERN, "reject", "govern:reject", "Turn a version down. `restore` undoes this."),
        (GOVERN, "waive", "govern:waive", "Set one finding aside as a false alarm."),
        (GOVERN, "trust", "govern:trust", "Mark the live version TRUSTED."),
        (GOVERN, "demote", "govern:demote", "Take TRUSTED away, and keep serving the version."),
        (GOVERN, "revoke", "recall:revoke", "Withdraw a version for good, or all that came of a source."),
        (GOVERN, "rollback", "govern:rollback", "Go back to an earlier version, or undo a merge."),
        (GOVERN, "restore", "govern:restore", "Undo an archiving or a rejection."),
        (GOVERN, "scope", "govern:scope", "Choose where a skill is served."),
        (GOVERN, "remember", "govern:remember", "Keep a short note that is always in context."),
        (GOVERN, "resume", "learn:resume", "Let a stopped agent's reviews run again."),
        (SHARE, "scan", "scan:scan", "Scan skills without storing them."),
        (SHARE, "add", "exchange:add", "Add skills, a git repository, a plugin or a marketplace."),
        (SHARE, "remove", "exchange:remove", "Undo an add."),
        (SHARE, "sync", "exchange:sync", "Keep a host's skill folder equal to what is served there."),
        (CURATE, "impact", "curate:impact", "Show what each live version has done, and what it costs."),
        (CURATE, "trial", "curate:trial", "Test whether a skill helps, against a random control."),
        (CURATE, "curate", "curate:curate", "Merge, demote and archive learned skills."),
        (CURATE, "daemon", "curate:daemon", "Learn, curate and sync on a schedule."),
        (AUDIT, "why", "lineage:why", "Show where a version came from, and who let it in."),
        (AUDIT, "log", "lineage:log", "List the ledger's entries."),
        (AUDIT, "diff", "lineage:diff", "Compare two versions."),
        (AUDIT, "served", "lineage:served", "Show who was served what, or what was live at a time."),
        (AUDIT, "audit", "audit:app", "Verify or export the ledger."),
        (AUDIT, "report", "report:report", "Write everything to one HTML page."),
        (AUDIT, "forget", "recall:forget", "Erase an episode, and all that was derived from it."),
        (AUDIT, "backup", "audit:backup", "Copy the store to a file, or restore it from one."),
        (CURATE, "archive", "govern:archive", "Stop serving a skill, and keep it."),
        (CURATE, "pin", "govern:pin", "Keep the curator away from a skill."),
        (CURATE, "unpin", "govern:unpin", "Let the curator look after a skill again."),
    ]
]
