"""The commands of the first release."""

RESERVED_NAMES = frozenset({
    "assess", "attack", "batch", "build", "collect", "come", "containers", "craft", "deposit", "despawn", "equip",
    "find", "follow", "forget", "gather", "get_block", "give", "goto", "guard", "harvest", "home", "inspect", "look",
    "mine", "narrate", "obtain", "place", "protect", "read_region", "recall", "recipe", "remember", "rename", "say",
    "smelt", "spawn", "status", "stop", "task_cancel", "task_status", "task_wait", "trust", "unprotect", "view",
    "withdraw",
})
"""No plugin can have these names. Never add to them: a plugin may be using any other name already, and keeps it."""
