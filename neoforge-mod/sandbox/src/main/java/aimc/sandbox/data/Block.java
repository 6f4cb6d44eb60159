package aimc.sandbox.data;

import aimc.core.content.BlockType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the states of one block share. */
final class Block {
    final BlockType type;
    final Table.BlockRow row;
    final List<BlockState> states = new ArrayList<>();
    final Set<String> tags = new HashSet<>();
    private final Map<String, Property> properties = new HashMap<>();

    /** {@code stride} is how far apart the ids of two states are that differ by one step in this property. */
    record Property(List<String> values, int stride) {
        int indexIn(int offset) {
            return offset / stride % values.size();
        }
    }

    Block(Table.BlockRow row, int firstState, List<Form> forms) {
        this.row = row;
        row.properties().replaceAll((name, values) -> List.copyOf(values));
        type = new BlockType(Ids.full(row.id()).intern(), firstState, firstState + row.initial(),
            Collections.unmodifiableMap(row.properties()));
        int count = type.stateCount();
        int stride = count;
        for (Map.Entry<String, List<String>> property : type.properties().entrySet()) {
            stride /= property.getValue().size();
            properties.put(property.getKey(), new Property(property.getValue(), stride));
        }
        for (int offset = 0; offset < count; offset++) {
            states.add(new BlockState(this, offset, forms.get(Table.BlockRow.pick(row.facts(), offset))));
        }
    }

    /** Null if the block has no such property. */
    Property property(String name) {
        return properties.get(name);
    }

    BlockState defaultState() {
        return states.get(row.initial());
    }
}
