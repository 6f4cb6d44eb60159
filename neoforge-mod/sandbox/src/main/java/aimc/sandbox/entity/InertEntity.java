package aimc.sandbox.entity;

import aimc.core.geometry.Box;
import aimc.core.geometry.Vec;
import aimc.sandbox.data.EntityType;
import java.util.UUID;

/** A summoned entity that has a size and health, and does nothing. */
public final class InertEntity extends Entity {
    private final EntityType kind;
    private Vec position;

    public InertEntity(UUID id, EntityType kind, Vec feet) {
        super(id, kind.id());
        this.kind = kind;
        position = feet;
    }

    @Override
    public Vec position() {
        return position;
    }

    @Override
    public Box box() {
        return Box.standing(position, kind.width(), kind.height());
    }

    @Override
    public void moveTo(Vec feet) {
        position = feet;
    }

    @Override
    public float health() {
        return kind.health();
    }
}
