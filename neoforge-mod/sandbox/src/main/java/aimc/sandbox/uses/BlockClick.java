package aimc.sandbox.uses;

import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.sandbox.blocks.Kind;
import aimc.sandbox.data.BlockState;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.world.Cells;

/** A right-click on one face of a block, by someone who looks along {@code yaw}. */
public record BlockClick(Hand hand, Cells cells, Pos pos, Face face, Vec point, float yaw) {
    BlockState state() {
        return cells.get(pos);
    }

    /** The block's id without its namespace. */
    String block() {
        return Kind.nameOf(state());
    }

    int number(String property) {
        return Integer.parseInt(state().get(property));
    }

    void set(String property, Object value) {
        cells.set(pos, state().with(property, value.toString()));
    }

    void become(String block) {
        cells.set(pos, cells.block(block));
    }

    /** Drops items in the cell beyond a face. */
    void drop(Face side, String item, int count) {
        cells.spill(pos.beyond(side), new ItemStack("minecraft:" + item, count));
    }

    boolean isOpenAbove() {
        return Kind.of(cells.get(pos.beyond(Face.UP))) == Kind.AIR;
    }
}
