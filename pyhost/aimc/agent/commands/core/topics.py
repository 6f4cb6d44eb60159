"""The groups in which commands are listed."""

from enum import Enum


class Topic(Enum):
    """In the order of the reference page, the help and the tools. Each value is a heading."""

    AGENT = "The agent"
    MOVING = "Moving"
    ITEMS = "Getting and handling items"
    CONTAINERS = "Containers"
    BUILDING = "Building"
    FIGHTING = "Fighting"
    MEMORY = "Places and notes"
    WORLD = "Reading the world"
    CHAT = "Chat"
    TASKS = "Tasks"
    OTHER = "Other commands"
    PLUGINS = "From plugins"
