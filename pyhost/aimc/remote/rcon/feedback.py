"""Whether a command failed. RCON carries no status, so this goes by the server's English wording."""

import re

_OPENINGS = (
    "Unknown|Incorrect|Incomplete|Invalid|Illegal|Expected|Unexpected|Unclosed|Malformed|Missing|Error|Only",
    "Can't|Cannot|Could not|Couldn't|Unable to|Failed to|Too many|An unexpected error|Test failed|Nothing changed",
    r"Found no|No \w+ (was|were)|No targets|An? \w+ is required|That (position|player)|Chat message was too long",
    r"Target position|The (target|sandbox) (does|block is) not|Block \S+ does not|Option|Property|Item component",
    "(Integer|Long|Float|Double|The tick count|Limit) must",
)
_FAILURE = re.compile(f"(§.)*({'|'.join(_OPENINGS)})[ :,.]")


def failed(output: str) -> bool:
    return bool(_FAILURE.match(output.rstrip() + " ")) or output.rstrip().endswith("<--[HERE]")
