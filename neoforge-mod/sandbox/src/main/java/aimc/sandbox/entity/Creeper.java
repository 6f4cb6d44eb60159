package aimc.sandbox.entity;

import aimc.core.geometry.Vec;
import aimc.core.port.Hostility;
import aimc.sandbox.data.EntityType;

/** Lights its fuse within 3 blocks of its prey, and lets it die down beyond 7 or out of sight. */
final class Creeper extends Monster {
    private static final int FUSE_TICKS = 30;
    private static final float POWER = 3;

    private boolean lit;
    private int fuse;

    Creeper(Habitat habitat, EntityType kind, Vec feet) {
        super(habitat, kind, feet, 0.25f, 16);
    }

    @Override
    Hostility.Style style() {
        return lit ? Hostility.Style.PRIMED : Hostility.Style.EXPLOSIVE;
    }

    @Override
    float damage() {
        return 0;
    }

    @Override
    int windUp() {
        return fuse;
    }

    @Override
    void act(Agent prey, boolean seen) {
        fuse = Math.max(0, fuse + (lit ? 1 : -1));
        if (fuse >= FUSE_TICKS) {
            remove();
            new Explosion(habitat, position(), POWER).detonate();
            return;
        }
        lit = seen && distanceTo(prey) < (lit ? 7 : 3);
        if (prey != null && !lit) {
            pursue(prey);
        }
    }
}
