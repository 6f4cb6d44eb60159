package aimc.core.steering;

import aimc.core.geometry.Vec;

/** A place for the feet. The body comes to rest on an {@code exact} one, and cuts the corner of others. */
public record Waypoint(Vec at, Gait gait, boolean exact) { }
