package aimc.core.content;

import java.util.List;
import java.util.Map;

/**
 * A block. Its states have consecutive ids from {@code firstState}, with the last property varying fastest.
 *
 * @param properties each property's values, both in the game's order
 */
public record BlockType(String id, int firstState, int defaultState, Map<String, List<String>> properties) {
    public int stateCount() {
        return properties.values().stream().mapToInt(List::size).reduce(1, (a, b) -> a * b);
    }
}
