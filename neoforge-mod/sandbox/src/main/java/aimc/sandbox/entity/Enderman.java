package aimc.sandbox.entity;

import aimc.core.geometry.Box;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.sandbox.data.EntityType;
import aimc.sandbox.terrain.Terrain;

/** Attacks only an agent that has hurt it: the game checks the gaze of real players alone. */
final class Enderman extends Monster {
    private static final float DAMAGE = 7;
    private static final double ANGRY_PACE = 1.5;
    private static final int TELEPORT_RANGE = 32;
    private static final int DODGE_TRIES = 64;
    /** For this long after it was struck, sunlight does not drive it off. */
    private static final int GRUDGE_TICKS = 600;
    private static final float SUNLIGHT_CHANCE = 0.04f;

    private int grudge;

    Enderman(Habitat habitat, EntityType kind, Vec feet) {
        super(habitat, kind, feet, 0.3f, 64);
        walker.setEyeHeight(2.55);
    }

    @Override
    boolean isNeutral() {
        return true;
    }

    @Override
    float damage() {
        return DAMAGE;
    }

    @Override
    void act(Agent prey, boolean seen) {
        grudge = Math.max(0, grudge - 1);
        if (mover.immersion().inWater()) {
            hurt(1, "minecraft:drown");
            teleport();
        } else if (isWild() && grudge == 0 && habitat.isDay() && random.nextFloat() < SUNLIGHT_CHANCE
            && isUnderOpenSky()) {
            loseInterest();
            teleport();
        } else if (prey != null) {
            melee(prey, seen);
        }
    }

    @Override
    double chasingPace() {
        return ANGRY_PACE;
    }

    @Override
    public boolean strike(float amount, String cause, Vec heading, Entity attacker) {
        if (cause.equals(Arrow.TYPE) || cause.equals(Arrow.TRIDENT) || cause.equals(Potion.HARM)) {
            boolean gone = false;
            for (int tries = 0; !gone && tries < DODGE_TRIES; tries++) {
                gone = teleport();
            }
            return false;
        }
        grudge = GRUDGE_TICKS;
        return super.strike(amount, cause, heading, attacker);
    }

    /** To the ground below a random cell. False if it would not fit there, or would be wet. */
    private boolean teleport() {
        Pos cell = position().cell().offset(within(TELEPORT_RANGE), within(TELEPORT_RANGE), within(TELEPORT_RANGE));
        while (cell.y() > Terrain.MIN_Y && !habitat.grid().get(cell.beyond(Face.DOWN)).blocksMotion()) {
            cell = cell.beyond(Face.DOWN);
        }
        Vec feet = cell.centre().plus(0, -0.5, 0);
        Vec shift = feet.minus(position());
        Box there = box().moved(shift.x(), shift.y(), shift.z());
        if (cell.y() <= Terrain.MIN_Y || !Room.isFree(habitat.grid(), there) || !Room.isDry(habitat.grid(), there)) {
            return false;
        }
        moveTo(feet);
        stopTrip();
        wake();
        return true;
    }
}
