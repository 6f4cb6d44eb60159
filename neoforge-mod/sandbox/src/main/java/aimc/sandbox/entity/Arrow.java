package aimc.sandbox.entity;

import aimc.core.geometry.Box;
import aimc.core.geometry.Vec;
import aimc.sandbox.blocks.Fluids;
import aimc.sandbox.terrain.Terrain;
import java.util.Optional;

/** A skeleton's arrow in flight. It is gone once it hits anything. */
final class Arrow extends Entity {
    private static final double SIZE = 0.5;
    private static final double MARGIN = 0.3;
    private static final double GRAVITY = 0.05;
    private static final int SAMPLES = 16;

    private final Habitat habitat;
    private final Entity archer;
    private final double power;
    private Vec position;
    private Vec velocity;

    Arrow(Habitat habitat, Entity archer, Vec from, Vec velocity, double power) {
        super(habitat.newId(), "minecraft:arrow");
        this.habitat = habitat;
        this.archer = archer;
        this.velocity = velocity;
        this.power = power;
        position = from;
    }

    @Override
    public Vec position() {
        return position;
    }

    @Override
    public Box box() {
        return Box.standing(position, SIZE, SIZE);
    }

    @Override
    public void moveTo(Vec feet) {
        position = feet;
    }

    @Override
    public void tick() {
        for (int sample = 0; sample < SAMPLES && !isRemoved(); sample++) {
            Vec next = position.plus(velocity.times(1.0 / SAMPLES));
            if (!Rays.isClear(habitat.grid(), position, next) || hitsSomeone(next) || next.y() < Terrain.MIN_Y) {
                remove();
            }
            position = next;
        }
        boolean wet = Fluids.isWater(habitat.grid().get(position.cell()));
        velocity = velocity.times(wet ? 0.6 : 0.99).plus(0, -GRAVITY, 0);
    }

    private boolean hitsSomeone(Vec point) {
        Optional<Entity> victim = habitat.within(Box.standing(point, 0, 0).grown(MARGIN, MARGIN, MARGIN)).stream()
            .filter(entity -> entity != archer && entity.health() > 0).findFirst();
        float damage = (float) Math.ceil(velocity.length() * power);
        victim.ifPresent(entity -> entity.strike(damage, "minecraft:arrow", velocity, archer));
        return victim.isPresent();
    }
}
