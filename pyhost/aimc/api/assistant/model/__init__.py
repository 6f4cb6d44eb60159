"""The loop that lets a chat model play. The libraries for its APIs are imported only when it is first called."""
