package aimc.sandbox.world;

import aimc.core.content.Fluid;
import aimc.core.content.StateFacts;
import aimc.core.content.Trait;
import aimc.core.geometry.Box;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.sandbox.blocks.Grid;
import aimc.sandbox.blocks.States;
import aimc.sandbox.data.BlockState;
import aimc.sandbox.entity.Entity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds where a player who joins can stand. */
final class SpawnFinder {
    private static final int SPACING = 2;
    private static final int RANGE = 16;

    private SpawnFinder() { }

    /** The nearest dry, harmless and empty place on solid ground, or the spawn itself if there is none in range. */
    static Vec placeNear(Dimension dimension, Vec spawn) {
        List<Vec> places = new ArrayList<>();
        for (int dx = RANGE; dx >= -RANGE; dx--) {
            for (int dz = -RANGE; dz <= RANGE; dz++) {
                for (int dy = -RANGE / 2; dy <= RANGE / 2; dy++) {
                    places.add(spawn.cell().offset(dx, dy, dz).centre().plus(0, -0.5, 0));
                }
            }
        }
        return places.stream().sorted(Comparator.comparingDouble(spawn::distance))
            .filter(feet -> isSafe(dimension.cells(), feet.cell()) && isUncrowded(dimension, feet)).findFirst()
            .orElse(spawn);
    }

    private static boolean isSafe(Grid grid, Pos feet) {
        BlockState ground = grid.get(feet.beyond(Face.DOWN));
        return States.isSturdy(ground, Face.UP) && !ground.facts().has(Trait.HURTS)
            && isClear(grid.get(feet).facts()) && isClear(grid.get(feet.beyond(Face.UP)).facts());
    }

    private static boolean isClear(StateFacts cell) {
        return cell.collision().isEmpty() && cell.fluid() == Fluid.NONE && !cell.has(Trait.HURTS)
            && !cell.has(Trait.ENTANGLES);
    }

    private static boolean isUncrowded(Dimension dimension, Vec feet) {
        return dimension.entities().within(Box.standing(feet, SPACING, Body.HEIGHT)).stream()
            .noneMatch(Entity::obstructs);
    }
}
