package aimc.core.port;

import aimc.core.geometry.Vec;

/** An agent's items: 27 slots, then the off hand and four of armour. The main hand points at one of the 27. */
public interface Inventory {
    int SIZE = 27;
    int OFF_HAND = 27;
    int ALL_SLOTS = 32;
    int BARE_HAND = -1;

    Stack get(int slot);

    /** The slot in the main hand, or {@link #BARE_HAND}. */
    int held();

    void hold(int slot);

    void swap(int slot, int other);

    /** Whether a player who put on that slot's item could not take it off, as with Curse of Binding. */
    boolean binds(int slot);

    /** Moves up to {@code count} into the player's inventory, and returns how many fitted. The rest stay. */
    int give(int slot, int count, Player player);

    /** Moves what fits of the stack in the player's main hand into the 27 slots, and returns that. */
    Stack accept(Player player);

    /** Turns a slot's stack into a dropped item at a point of the body's dimension. */
    default void drop(int slot, Vec at) {
        drop(slot, Integer.MAX_VALUE, at);
    }

    /** So too with up to {@code count} of it. */
    void drop(int slot, int count, Vec at);
}
