package aimc.sandbox.entity;

import aimc.core.geometry.Vec;
import aimc.core.port.Hostility;
import aimc.sandbox.data.EntityType;

/** Walks up to its prey, and strikes once a second. */
final class Zombie extends Monster {
    private static final float DAMAGE = 3;
    private static final int ARMOUR = 2;
    private static final int BLOW_INTERVAL = 20;
    private static final double REACH = Math.sqrt(2.04) - 0.6;
    private static final float KINDLING_CHANCE = 0.45f;
    private static final int KINDLING_TICKS = 40;

    private int rest;

    Zombie(Habitat habitat, EntityType kind, Vec feet) {
        super(habitat, kind, feet, 0.23f, 35);
    }

    @Override
    Hostility.Style style() {
        return Hostility.Style.MELEE;
    }

    @Override
    float absorb(float amount) {
        return afterArmour(amount, ARMOUR, 0);
    }

    @Override
    void act(Agent prey, boolean seen) {
        rest = Math.max(0, rest - 1);
        if (prey == null) {
            return;
        }
        pursue(prey);
        if (rest == 0 && seen && box().grown(REACH, 0, REACH).overlaps(prey.box())) {
            rest = BLOW_INTERVAL;
            boolean harmed = prey.strike(DAMAGE, "minecraft:mob_attack", prey.position().minus(position()), this);
            if (harmed && isBurning() && random.nextFloat() < KINDLING_CHANCE) {
                prey.mover.ignite(KINDLING_TICKS);
            }
        }
    }
}
