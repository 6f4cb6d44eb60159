package aimc.core.port;

import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;

/** Where a player's crosshair meets a block. */
public record Click(Pos block, Face face, Vec point) { }
