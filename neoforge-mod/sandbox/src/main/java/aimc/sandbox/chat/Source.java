package aimc.sandbox.chat;

import aimc.core.geometry.Vec;
import java.util.UUID;

/** Who runs a command, and where. The console has no {@code player}. */
record Source(UUID player, String name, boolean operator, Vec position, float yaw) { }
