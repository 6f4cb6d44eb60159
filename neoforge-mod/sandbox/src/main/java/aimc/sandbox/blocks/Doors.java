package aimc.sandbox.blocks;

import aimc.core.content.Trait;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.sandbox.data.BlockState;

/** A bare hand on a door, gate or trapdoor. */
public final class Doors {
    private Doors() { }

    /** Opens or shuts the block for someone looking along {@code yaw}. False if a hand does not move it. */
    public static boolean toggle(Grid grid, Pos pos, float yaw) {
        BlockState state = grid.get(pos);
        if (!state.facts().has(Trait.OPENS)) {
            return false;
        }
        boolean opens = !States.flag(state, "open");
        Face heading = Faces.ofYaw(yaw);
        if (opens && Kind.of(state) == Kind.GATE && Faces.facing(state) == heading.opposite()) {
            state = Faces.turned(state, heading);
        }
        return grid.set(pos, States.with(state, "open", opens));
    }
}
