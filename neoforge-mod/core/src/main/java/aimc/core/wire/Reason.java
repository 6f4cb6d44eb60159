package aimc.core.wire;

import java.util.Locale;

/** Why a request, a step or a frame was refused. Hosts read the lower-case name. */
public enum Reason {
    MALFORMED, VERSION_MISMATCH, TOO_LARGE, TOO_FAST,
    /** A server rule forbids it. */
    NOT_ALLOWED,
    /** A claim, spawn protection or the owner's game mode forbids it. */
    PROTECTED,
    NO_AGENT, HAS_AGENT, UNLOADED, NO_PLAYER, TOO_FAR, BAD_NAME,
    OUT_OF_REACH, NO_SIGHT,
    /** The world is not as the step expected. */
    CHANGED,
    /** A player placed it, or an agent built with it. */
    BUILT,
    UNBREAKABLE, WRONG_TOOL, NO_ITEM, NO_ROOM, NO_SUPPORT, NO_EFFECT, LOCKED, LID_BLOCKED,
    /** The block could be placed, but not in the state that was asked for. */
    WRONG_STATE,
    BLOCKED, STUCK, OFF_PATH, HAZARD, LAVA, FALLING_BLOCK, LOOSE_ROOF, NO_AIR,
    NO_PATH,
    /** It ran from a fight, and has too little health to go back. */
    FLED,
    OUTMATCHED,
    /** Replaced, halted, or sent to follow a batch that failed. */
    CANCELLED,
    HOST_SILENT,
    /** For the player's own client: a setting is off. */
    DISABLED,
    NO_SCREEN, BUSY, TIMEOUT, UNSUPPORTED, NOT_FOUND, NO_MATCH, AMBIGUOUS, THREW;

    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
