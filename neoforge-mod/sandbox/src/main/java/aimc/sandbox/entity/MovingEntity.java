package aimc.sandbox.entity;

import aimc.core.geometry.Box;
import aimc.core.geometry.Vec;
import aimc.sandbox.physics.Mover;
import aimc.sandbox.physics.Subject;
import java.util.UUID;

/** An entity with physics. */
public abstract class MovingEntity extends Entity implements Subject {
    final Habitat habitat;
    final Mover mover;

    /** The game keeps sizes as floats, which decides ties such as a body that just fits. */
    MovingEntity(Habitat habitat, UUID id, String type, Mover.Build build, Vec feet, float width, float height) {
        super(id, type);
        this.habitat = habitat;
        mover = new Mover(habitat.grid(), build, this, feet, width, height);
    }

    @Override
    public final Vec position() {
        return mover.position();
    }

    @Override
    public final Box box() {
        return mover.box();
    }

    @Override
    public final void moveTo(Vec feet) {
        mover.teleport(feet);
    }
}
