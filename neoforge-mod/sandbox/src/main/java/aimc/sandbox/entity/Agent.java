package aimc.sandbox.entity;

import aimc.core.geometry.Box;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Inventory;
import aimc.sandbox.blocks.Kind;
import aimc.sandbox.blocks.States;
import aimc.sandbox.data.BlockState;
import aimc.sandbox.items.Slots;
import aimc.sandbox.physics.Mover;
import aimc.sandbox.physics.Walker;
import java.util.Optional;
import java.util.UUID;

/** An agent's living body: its movement, health, breath and items. */
public final class Agent extends MovingEntity {
    public static final String TYPE = "aimc:agent";

    /** Hears what happens to one agent. */
    public interface Witness {
        void ticked();

        void damaged(float amount, String cause);

        /** Called while the agent still has its items. */
        void died(String cause);
    }

    private static final float FULL_HEALTH = 20;
    private static final int HURT_COOLDOWN = 10;
    private static final int DROWNING_AIR = -20;
    private static final int FREEZE_INTERVAL = 40;
    private static final double HEAD_WIDTH = Body.WIDTH * 0.8;

    private final Walker walker;
    private final Slots slots;
    private final Witness witness;
    private float health = FULL_HEALTH;
    private int air = Body.MAX_AIR;
    private int cooldown;
    private float lastHit;
    private long age;
    private boolean parked;
    private boolean invulnerable;

    public Agent(Habitat habitat, UUID id, Vec feet, Witness witness) {
        super(habitat, id, TYPE, Mover.Build.LIVING, feet, (float) Body.WIDTH, (float) Body.HEIGHT);
        this.witness = witness;
        walker = new Walker(mover);
        slots = new Slots(habitat.data(), Inventory.ALL_SLOTS, Inventory.SIZE);
    }

    public Walker walker() {
        return walker;
    }

    public int air() {
        return air;
    }

    @Override
    public float health() {
        return health;
    }

    @Override
    public Optional<Slots> slots() {
        return Optional.of(slots);
    }

    public void configure(boolean nowParked, boolean nowInvulnerable, double speed) {
        parked = nowParked;
        invulnerable = nowInvulnerable;
        walker.setSpeed(speed);
    }

    @Override
    public void tick() {
        if (parked) {
            return;
        }
        age++;
        witness.ticked();
        mover.endure();
        if (isHeadInWall()) {
            hurt(1, "minecraft:in_wall");
        }
        breathe();
        cooldown = Math.max(0, cooldown - 1);
        if (isRemoved()) {
            return;
        }
        walker.step();
        if (walker.isFrozen() && age % FREEZE_INTERVAL == 0) {
            hurt(1, "minecraft:freeze");
        }
    }

    /** During the cooldown a hit counts only by as much as it exceeds the last one. */
    @Override
    public void hurt(float amount, String cause) {
        float taken = cooldown > 0 ? amount - lastHit : amount;
        if (taken <= 0 || isRemoved() || parked || invulnerable && !cause.equals("minecraft:out_of_world")) {
            return;
        }
        lastHit = amount;
        if (cooldown == 0) {
            cooldown = HURT_COOLDOWN;
        }
        lose(taken, cause);
    }

    @Override
    public void kill() {
        if (!isRemoved()) {
            lose(health, "minecraft:generic_kill");
        }
    }

    private void lose(float amount, String cause) {
        health = Math.max(0, health - amount);
        witness.damaged(amount, cause);
        if (health == 0) {
            witness.died(cause);
            remove();
            slots.takeAll().forEach(stack -> habitat.drop(stack, position()));
        }
    }

    private void breathe() {
        if (!walker.eyesInWater() || Kind.of(habitat.grid().get(walker.eyes().cell())) == Kind.BUBBLE_COLUMN) {
            air = Math.min(Body.MAX_AIR, air + 4);
        } else if (--air == DROWNING_AIR) {
            air = 0;
            hurt(2, "minecraft:drown");
        }
    }

    private boolean isHeadInWall() {
        Box head = Box.standing(walker.eyes(), HEAD_WIDTH, 1e-6);
        int y = (int) Math.floor(head.y0());
        for (int x = (int) Math.floor(head.x0()); x < head.x1(); x++) {
            for (int z = (int) Math.floor(head.z0()); z < head.z1(); z++) {
                BlockState state = habitat.grid().get(x, y, z);
                if (States.suffocates(state) && state.collisionAt(x, z).stream()
                    .anyMatch(head.moved(-x, -y, -z)::overlaps)) {
                    return true;
                }
            }
        }
        return false;
    }
}
