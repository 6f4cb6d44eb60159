package aimc.core.perception;

import aimc.core.geometry.Box;
import aimc.core.geometry.Pos;
import aimc.core.port.DimensionAccess;
import aimc.core.port.Sighting;
import java.util.List;

/** What an agent or its owner can see of one dimension now. Nothing else may decide what a host is told. */
public interface View {
    /** In the place of a state: the cell is out of view, and may hold anything. */
    int HIDDEN = -2;

    DimensionAccess dimension();

    /** Whether the block in a cell can be seen. */
    boolean shows(Pos pos);

    /** Whether sight gets into a cell, and not only to the outside of its block. */
    boolean enters(Pos pos);

    /** The state in a cell, or {@link #HIDDEN}, or {@code DimensionAccess.NOT_LOADED}. */
    default int state(Pos pos) {
        int state = dimension().state(pos);
        return state == DimensionAccess.NOT_LOADED || shows(pos) ? state : HIDDEN;
    }

    /** The entities in view whose boxes overlap the area. */
    default List<Sighting> entities(Box area) {
        return dimension().entities(area).stream().filter(this::shows).toList();
    }

    /** An item sinks into soul sand, and a head may be in a block, so three heights are tried. */
    default boolean shows(Sighting entity) {
        double height = entity.box().y1() - entity.box().y0();
        return enters(entity.position().plus(0, height / 2, 0).cell()) || enters(entity.position().cell())
            || enters(entity.position().plus(0, Math.max(0, height - 0.01), 0).cell());
    }
}
