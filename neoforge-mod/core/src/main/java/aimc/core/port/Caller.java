package aimc.core.port;

import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import java.util.UUID;

/**
 * Whoever typed a command.
 *
 * @param player null for the console or a command block
 * @param position what {@code ~} stands for
 * @param target the block under the crosshair, or null. Only completion reads it
 */
public record Caller(UUID player, boolean operator, Vec position, Pos target) { }
