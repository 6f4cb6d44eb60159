package aimc.core.port;

import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;

/**
 * Where a player's crosshair meets a block.
 *
 * @param upright for placing: without sneaking, as a second candle needs. It still does not use the clicked block.
 */
public record Click(Pos block, Face face, Vec point, boolean upright) {
    public Click(Pos block, Face face, Vec point) {
        this(block, face, point, false);
    }

    public Click standingUp() {
        return new Click(block, face, point, true);
    }
}
