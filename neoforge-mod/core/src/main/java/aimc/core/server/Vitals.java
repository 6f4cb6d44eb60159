package aimc.core.server;

import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Motion;

/** How a body stands, or stood when it was last loaded. */
record Vitals(String dimension, Motion motion, float health, int air) {
    static Vitals atRest(String dimension, Vec position, float health) {
        Motion still = new Motion(position, Vec.ZERO, 0, 0, true, false, false, false, false, false, false);
        return new Vitals(dimension, still, health, Body.MAX_AIR);
    }

    static Vitals of(Body body) {
        return new Vitals(body.dimension().id(), body.motion(), body.health(), body.air());
    }
}
