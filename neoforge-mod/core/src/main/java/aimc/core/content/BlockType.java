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

    /** A property's value in one of this block's states, or null if it has no such property. */
    public String value(int state, String property) {
        int stride = stateCount();
        for (Map.Entry<String, List<String>> entry : properties.entrySet()) {
            List<String> values = entry.getValue();
            stride /= values.size();
            if (entry.getKey().equals(property)) {
                return values.get((state - firstState) / stride % values.size());
            }
        }
        return null;
    }

    /** The state that differs from one of this block's in having that property's value at {@code index}. */
    public int with(int state, String property, int index) {
        int stride = stateCount();
        for (Map.Entry<String, List<String>> entry : properties.entrySet()) {
            stride /= entry.getValue().size();
            if (entry.getKey().equals(property)) {
                return state + (index - (state - firstState) / stride % entry.getValue().size()) * stride;
            }
        }
        throw new IllegalArgumentException(id + " has no property " + property);
    }

    public boolean has(int state) {
        return state >= firstState && state < firstState + stateCount();
    }
}
