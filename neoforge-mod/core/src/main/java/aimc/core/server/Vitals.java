package aimc.core.server;

import aimc.core.port.Body;
import aimc.core.port.Motion;

/** How a body stands, or stood when it was last loaded. */
record Vitals(String level, Motion motion, float health, int air) {
    static Vitals of(Body body) {
        return new Vitals(body.level().id(), body.motion(), body.health(), body.air());
    }
}
