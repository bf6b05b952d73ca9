"""The moments of an agent's work at which a hook can run, and Claude Code's name for each."""

from enum import StrEnum


class Phase(StrEnum):
    """Each member is a row of the table: Evolve's phase, then Claude Code's event."""

    event: str

    def __new__(cls, phase: str, event: str) -> "Phase":
        member = str.__new__(cls, phase)
        member._value_, member.event = phase, event
        return member

    @classmethod
    def named(cls, name: str) -> "Phase | None":
        """By either of its names."""
        return next((phase for phase in cls if name in (phase, phase.event)), None)

    SETUP = "setup", "Setup"
    EPISODE_START = "episode-start", "SessionStart"
    INSTRUCTIONS_LOADED = "instructions-loaded", "InstructionsLoaded"
    PROMPT = "prompt", "UserPromptSubmit"
    PROMPT_EXPANDED = "prompt-expanded", "UserPromptExpansion"
    BEFORE_TOOL = "before-tool", "PreToolUse"
    BEFORE_SKILL_SHELL = "before-skill-shell", "PreSkillShellCommand"
    PERMISSION_ASKED = "permission-asked", "PermissionRequest"
    PERMISSION_DENIED = "permission-denied", "PermissionDenied"
    TOOL_SUCCEEDED = "tool-succeeded", "PostToolUse"
    TOOL_FAILED = "tool-failed", "PostToolUseFailure"
    AFTER_TOOLS = "after-tools", "PostToolBatch"
    INPUT_ASKED = "input-asked", "Elicitation"
    INPUT_GIVEN = "input-given", "ElicitationResult"
    NOTIFICATION = "notification", "Notification"
    MESSAGE_SHOWN = "message-shown", "MessageDisplay"
    SUBAGENT_START = "subagent-start", "SubagentStart"
    SUBAGENT_END = "subagent-end", "SubagentStop"
    TASK_CREATED = "task-created", "TaskCreated"
    TASK_COMPLETED = "task-completed", "TaskCompleted"
    TEAMMATE_IDLE = "teammate-idle", "TeammateIdle"
    SETTINGS_CHANGED = "settings-changed", "ConfigChange"
    DIRECTORY_CHANGED = "directory-changed", "CwdChanged"
    DIRECTORY_ADDED = "directory-added", "DirectoryAdded"
    FILE_CHANGED = "file-changed", "FileChanged"
    WORKTREE_CREATE = "worktree-create", "WorktreeCreate"
    WORKTREE_REMOVE = "worktree-remove", "WorktreeRemove"
    BEFORE_COMPACTION = "before-compaction", "PreCompact"
    AFTER_COMPACTION = "after-compaction", "PostCompact"
    BEFORE_MODEL_SWITCH = "before-model-switch", "PreModelSwitch"
    AFTER_MODEL_SWITCH = "after-model-switch", "PostModelSwitch"
    INTERRUPTED = "interrupted", "Interrupt"
    TURN_END = "turn-end", "Stop"
    TURN_FAILED = "turn-failed", "StopFailure"
    EPISODE_END = "episode-end", "SessionEnd"
