package aimc.sandbox.entity;

import aimc.core.content.Armour;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Inventory;
import aimc.sandbox.data.EntityType;
import aimc.sandbox.items.Slots;
import aimc.sandbox.physics.Walker;
import java.util.Optional;
import java.util.UUID;

/** An agent's living body: its movement, health, breath and items. */
public final class Agent extends Living {
    public static final String TYPE = "aimc:agent";

    /** Hears what happens to one agent. */
    public interface Witness {
        void ticked();

        void damaged(float amount, String cause);

        /** Called while the agent still has its items. */
        void died(String cause);
    }

    private static final EntityType KIND = new EntityType(TYPE, Body.WIDTH, Body.HEIGHT, Body.MAX_HEALTH);
    private static final int FREEZE_INTERVAL = 40;

    private final Slots slots;
    private final Witness witness;
    private long age;
    private boolean parked;
    private boolean invulnerable;

    public Agent(Habitat habitat, UUID id, Vec feet, Witness witness) {
        super(habitat, id, KIND, feet);
        this.witness = witness;
        slots = new Slots(habitat.data(), Inventory.ALL_SLOTS, Inventory.SIZE);
    }

    public Walker walker() {
        return walker;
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
        endure();
        breathe();
        if (isRemoved()) {
            return;
        }
        walker.step();
        habitat.within(box()).stream().filter(Animal.class::isInstance).map(Animal.class::cast).forEach(Animal::wake);
        if (walker.isFrozen() && age % FREEZE_INTERVAL == 0) {
            hurt(1, "minecraft:freeze");
        }
    }

    boolean canBeHunted() {
        return !isRemoved() && !parked && !invulnerable;
    }

    @Override
    void push(Vec impulse) {
        if (!parked) {
            super.push(impulse);
        }
    }

    @Override
    boolean isSpared(String cause) {
        return parked || invulnerable && !cause.equals("minecraft:out_of_world");
    }

    @Override
    float absorb(float amount) {
        float points = 0;
        float toughness = 0;
        for (int slot = Inventory.OFF_HAND + 1; slot < Inventory.ALL_SLOTS; slot++) {
            Armour piece = slots.get(slot).isEmpty() ? null : slots.get(slot).type(habitat.data()).armour();
            if (piece != null) {
                points += piece.points();
                toughness += piece.toughness();
                slots.wear(slot, (int) Math.max(1, amount / 4));
            }
        }
        return afterArmour(amount, points, toughness);
    }

    @Override
    void wounded(float amount, String cause) {
        witness.damaged(amount, cause);
        if (health() == 0) {
            witness.died(cause);
            remove();
            slots.takeAll().forEach(stack -> habitat.drop(stack, position()));
        }
    }
}
