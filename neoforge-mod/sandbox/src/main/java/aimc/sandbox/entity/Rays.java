package aimc.sandbox.entity;

import aimc.core.geometry.Vec;
import aimc.core.perception.Sight;
import aimc.sandbox.blocks.Grid;

/** Lines of sight, for mobs, arrows and blasts. */
final class Rays {
    private Rays() { }

    static boolean isClear(Grid grid, Vec from, Vec to) {
        // No cell is exempt, as the one that a ray ends in may stop it too.
        return new Sight(pos -> grid.get(pos).facts().collision(), from, 0).isClear(to, null);
    }
}
