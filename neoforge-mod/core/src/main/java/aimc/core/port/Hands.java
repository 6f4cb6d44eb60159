package aimc.core.port;

import aimc.core.geometry.Vec;
import java.util.UUID;

/** An agent's use key. Each click is with the main hand, and whatever it leaves there or gives is the agent's. */
public interface Hands {
    /**
     * The block gets the click, unless the agent sneaks with an item. Failing that the item is used on the block, and
     * failing that by itself. A bucket or a bottle, which looks for a block of its own, finds only the one clicked,
     * and that may be a fluid.
     */
    Verdict useOnBlock(Click click, boolean sneak);

    /** The click goes no further than the entity. */
    Verdict useOnEntity(UUID entity, Vec point, boolean sneak);

    /** An item that looks for a block does so along the gaze, as far as {@code reach}. */
    Verdict useInAir(double reach, boolean sneak);

    /** Whether a click has put an item to a use that takes time, as with a bow, a shield or a drink. */
    boolean isUsing();

    /**
     * Keeps the key down for this tick, with a click first if that hand's item is not in use. False if the item has
     * no use that takes time, or that has now run its course.
     */
    boolean holdDown(boolean offHand);

    /** Ends any use. With {@code act} a drawn bow shoots, and without it the item is lowered and a line cut. */
    void letGo(boolean act);

    /** A fishing line is reeled in, in the air or on land, on the water, or has a fish on it. */
    enum Line { IN, DRY, AFLOAT, BITE }

    /** A click in the air with a rod casts it or reels it in. It comes in by itself when the rod leaves the hand. */
    Line line();
}
