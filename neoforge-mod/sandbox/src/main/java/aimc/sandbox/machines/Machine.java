package aimc.sandbox.machines;

import java.util.List;

/** A container that does something by itself, for as long as its chunk ticks. */
public interface Machine {
    void tick();

    /** What its menu shows besides items. */
    default List<Integer> numbers() {
        return List.of();
    }

    /** Takes up the work that its saved {@link #numbers} tell of. */
    default void restore(List<Integer> numbers) { }

    /** False if it has no such button. */
    default boolean press(int button) {
        return false;
    }
}
