package aimc.core.port;

/** A block's item slots, good for the tick in which they were opened. Whatever does not fit stays where it was. */
public interface Container {
    /** {@code container} is null unless the verdict is {@link Verdict#DONE}. */
    record Opened(Verdict verdict, Container container) { }

    int size();

    Stack get(int slot);

    /** Moves up to {@code count} from one of the agent's slots into one of these, and returns how many. */
    int insert(int agentSlot, int slot, int count);

    /** Moves up to {@code count} from a slot into the agent's inventory, and returns how many. */
    int extract(int slot, int count);
}
