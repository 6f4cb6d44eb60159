package aimc.core.port;

import java.util.List;

/** An open menu. Its slots are numbered from 0, and leave out those that show the player's own inventory. */
public interface Menu {
    /**
     * A trade, a stonecutter's recipe or the like.
     *
     * @param label what a player would read on it, which for an enchanting table is one enchantment and its level
     * @param levels the experience that it needs
     * @param left how many more times it can be used, or null for no limit
     */
    record Button(int id, String label, List<Stack> costs, Stack gives, int levels, Integer left) { }

    /** As in {@code minecraft:anvil}, or empty if the game has no id for it. */
    String type();

    int size();

    Stack get(int slot);

    /** Whether a slot's own rules let in what one of the agent's slots holds. */
    boolean accepts(int slot, int agentSlot);

    /** What a screen would draw its bars and prices from. */
    List<Integer> numbers();

    /** Only those of the game's own menus. A mod's buttons are known to its screen alone, but can be pressed. */
    List<Button> buttons();

    /** Moves up to {@code count} from one of the agent's slots into one of these, and returns how many. */
    int put(int agentSlot, int slot, int count);

    /**
     * Moves up to {@code count} into the agent's inventory, and returns how many. A slot that only gives, as for a
     * result, gives all that it holds or, without room for that, nothing.
     */
    int take(int slot, int count);

    /** False if the menu refuses. */
    boolean press(int button);

    /** Types into an anvil's box. False for any other menu, and for a name that is too long. */
    boolean name(String text);
}
