package aimc.sandbox.machines;

import aimc.core.geometry.Pos;
import aimc.sandbox.blocks.Grid;
import aimc.sandbox.data.GameData;
import aimc.sandbox.items.Slots;
import java.util.Optional;

/** The cells of a dimension, with the containers and machines in them. */
public interface MachineGrid extends Grid {
    GameData data();

    /** Empty if the block is not a container. */
    Optional<Slots> container(Pos pos);

    /** Null if the block is not a machine. */
    Machine machine(Pos pos);
}
