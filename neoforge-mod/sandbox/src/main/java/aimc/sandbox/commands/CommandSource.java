package aimc.sandbox.commands;

import aimc.core.geometry.Vec;
import java.util.UUID;

/** Who runs a command, and where. The console has no {@code player}. */
record CommandSource(UUID player, String name, boolean operator, Vec position, float yaw) { }
