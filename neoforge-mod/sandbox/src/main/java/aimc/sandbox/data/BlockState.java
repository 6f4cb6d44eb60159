package aimc.sandbox.data;

import aimc.core.content.StateFacts;
import aimc.core.geometry.Box;
import aimc.core.geometry.Face;
import java.util.List;
import java.util.StringJoiner;

/** A block with a value for each of its properties. There is one object for each, so {@code ==} compares them. */
public final class BlockState {
    private final Block owner;
    private final int offset;
    private final int id;
    private final Form form;

    BlockState(Block owner, int offset, Form form) {
        this.owner = owner;
        this.offset = offset;
        this.id = owner.type.firstState() + offset;
        this.form = form;
    }

    public int id() {
        return id;
    }

    /** The block's full id. */
    public String block() {
        return owner.type.id();
    }

    /** The property's value, or null if this block has no such property. */
    public String get(String property) {
        Block.Property found = owner.property(property);
        return found == null ? null : found.values().get(found.indexIn(offset));
    }

    /** The state that differs in one property. Throws {@link IllegalArgumentException} if there is none. */
    public BlockState with(String property, String value) {
        Block.Property found = owner.property(property);
        if (found == null) {
            String known = String.join(", ", owner.type.properties().keySet());
            throw new IllegalArgumentException("Block " + block() + " does not have property '" + property
                + "'; it has " + (known.isEmpty() ? "none" : known));
        }
        int index = found.values().indexOf(value);
        if (index < 0) {
            throw new IllegalArgumentException("Block " + block() + " does not accept '" + value + "' for " + property
                + " property; it takes " + String.join(", ", found.values()));
        }
        return owner.states.get(offset + (index - found.indexIn(offset)) * found.stride());
    }

    /** With the properties of a state of another block that has the same ones. */
    public BlockState like(BlockState other) {
        BlockState alike = this;
        for (String property : owner.type.properties().keySet()) {
            alike = alike.with(property, other.get(property));
        }
        return alike;
    }

    public BlockState defaultState() {
        return owner.defaultState();
    }

    public boolean is(String fullBlockId) {
        return block().equals(fullBlockId);
    }

    /** Whether the block is in a tag, written as in {@code minecraft:logs}. */
    public boolean in(String fullTagId) {
        return owner.tags.contains(fullTagId);
    }

    public StateFacts facts() {
        return form.facts();
    }

    /** The collision boxes, relative to the cell, when it stands in this column. */
    public List<Box> collisionAt(int x, int z) {
        return form.shapeAt(x, z);
    }

    /** Whether the collision shape fills that whole side. */
    public boolean isSturdy(Face face) {
        return (form.sturdy() & face.bit()) != 0;
    }

    /** The game's rough notion of solid, which decides what fluids wash away and what suffocates. */
    public boolean blocksMotion() {
        return form.blocksMotion();
    }

    /** The block light that it gives, up to 15. */
    public int lightEmission() {
        return Table.BlockRow.pick(owner.row.emission(), offset);
    }

    /** 0 for what is clear, 1 for water, leaves and the like, and 15 for what stops light. */
    public int lightOpacity() {
        return Table.BlockRow.pick(owner.row.opacity(), offset);
    }

    Block owner() {
        return owner;
    }

    @Override
    public String toString() {
        StringJoiner values = new StringJoiner(",", "[", "]").setEmptyValue("");
        owner.type.properties().keySet().forEach(property -> values.add(property + "=" + get(property)));
        return block() + values;
    }
}
