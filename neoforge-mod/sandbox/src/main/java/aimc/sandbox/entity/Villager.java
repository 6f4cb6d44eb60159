package aimc.sandbox.entity;

import aimc.core.geometry.Vec;
import aimc.sandbox.data.EntityType;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;

/** A villager or a wandering trader. It strolls near where it began, and neither restocks nor rises in its trade. */
public final class Villager extends Mob {
    private static final float SPEED = 0.5f;
    private static final double STROLL_PACE = 0.5;
    private static final int RANGE = 5;
    private static final double LEASH = 10;

    private final List<Offer> offers = new ArrayList<>();
    private final Vec home;

    Villager(Habitat habitat, UUID id, EntityType kind, Vec feet) {
        super(habitat, id, kind, feet, SPEED, new Random(id.getLeastSignificantBits()));
        home = feet;
    }

    public static boolean is(String type) {
        return type.equals("minecraft:villager") || type.equals("minecraft:wandering_trader");
    }

    /** The list itself. */
    public List<Offer> offers() {
        return offers;
    }

    public void takeUp(String profession, int level) {
        offers.addAll(Professions.offers(profession, level, random));
    }

    @Override
    public void tick() {
        if (thinks() && !isOnTrip() && random.nextInt(STROLL_INTERVAL) == 0) {
            setOut(RANGE, STROLL_PACE);
        }
        if (dozes()) {
            return;
        }
        endure();
        breathe();
        if (!thinks() || isRemoved()) {
            return;
        }
        drive(walker.input().yaw(), 0, 0, 0, false);
        if (position().distance(home) > LEASH) {
            stopTrip();
            headFor(home, STROLL_PACE);
            wake();
        }
        continueTrip();
        move();
        stayAwakeIfUnsettled();
    }

    @Override
    boolean floats() {
        return mover.immersion().inWater();
    }
}
