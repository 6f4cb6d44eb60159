package aimc.core.port;

/** The game's answer to something done as the owner. */
public enum Verdict {
    DONE,
    /** A claim, spawn protection, the world border or the owner's game mode forbids it. */
    PROTECTED,
    /** It is allowed, but does nothing here. */
    NO_EFFECT,
    /** A container needs a key that is not in its hand. */
    LOCKED,
    /** A block or a cat keeps a container's lid shut. */
    LID_BLOCKED
}
