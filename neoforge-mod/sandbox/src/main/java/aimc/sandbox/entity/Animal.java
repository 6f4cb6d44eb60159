package aimc.sandbox.entity;

import aimc.core.content.StateFacts;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.LivestockStatus;
import aimc.sandbox.data.EntityType;
import java.util.Map;
import java.util.Random;
import java.util.UUID;

/** A cow, pig, sheep or chicken. It strolls while a player is near, and runs about when it is hurt. */
public final class Animal extends Mob {
    private record Breed(float speed, double panicPace, double eyeShare) { }

    private static final String CHICKEN = "minecraft:chicken";
    private static final Map<String, Breed> BREEDS = Map.of(
        "minecraft:cow", new Breed(0.2f, 2, 0.93), "minecraft:pig", new Breed(0.25f, 1.25, 0.85),
        "minecraft:sheep", new Breed(0.23f, 1.25, 0.95), CHICKEN, new Breed(0.25f, 1.4, 0.92));
    private static final int STROLL_INTERVAL = 120;
    private static final int STROLL_RANGE = 10;
    private static final double WATCHED_RANGE = 32;
    private static final int PANIC_TICKS = 40;
    private static final int PANIC_RANGE = 5;
    private static final int MAX_CLIMB = 4;
    private static final int TRIES = 10;
    private static final int MAX_TRIP_TICKS = 200;
    /** At rest it does a tick's work only this often, which is enough to notice that its floor has gone. */
    private static final int DOZE_TICKS = 16;
    /** Longer than a hit's cooldown, which runs only while it is awake. */
    private static final int SETTLE_TICKS = 12;

    private final Breed breed;
    private final boolean baby;
    private Vec goal;
    private double pace;
    private int tripLeft;
    private int panic;
    private int calm;

    /** Its whims come from its id, so that they leave the rest of the world's chances as they were. */
    public Animal(Habitat habitat, UUID id, EntityType kind, Vec feet, boolean baby) {
        super(habitat, id, baby ? new EntityType(kind.id(), kind.width() / 2, kind.height() / 2, kind.health()) : kind,
            feet, BREEDS.get(kind.id()).speed(), new Random(id.getLeastSignificantBits()));
        this.baby = baby;
        breed = BREEDS.get(kind.id());
        walker.setEyeHeight((box().y1() - box().y0()) * breed.eyeShare());
    }

    public static boolean is(String type) {
        return BREEDS.containsKey(type);
    }

    @Override
    public LivestockStatus livestockStatus() {
        return !name().isEmpty() ? LivestockStatus.NAMED : baby ? LivestockStatus.BABY : LivestockStatus.FREE;
    }

    @Override
    public void tick() {
        if (thinks() && goal == null) {
            chooseGoal();
        }
        panic = Math.max(0, panic - 1);
        if (++calm > SETTLE_TICKS && calm % DOZE_TICKS != 0) {
            return;
        }
        endure();
        breathe();
        if (!thinks() || isRemoved()) {
            return;
        }
        drive(walker.input().yaw(), 0, 0, 0, false);
        if (goal != null && (--tripLeft == 0 || goal.minus(position()).flat().length() < 0.5 || !headFor(goal, pace))) {
            goal = null;
        }
        move();
        Vec velocity = mover.velocity();
        if (type().equals(CHICKEN) && !mover.onGround() && velocity.y() < 0) {
            mover.setVelocity(new Vec(velocity.x(), velocity.y() * 0.6, velocity.z()));
        }
        if (goal != null || !mover.onGround() || mover.immersion().inWater() || isBurning()) {
            wake();
        }
    }

    void wake() {
        calm = 0;
    }

    private void chooseGoal() {
        if (panic > 0) {
            setOut(PANIC_RANGE, breed.panicPace());
        } else if (random.nextInt(STROLL_INTERVAL) == 0 && isWatched()) {
            setOut(STROLL_RANGE, 1);
        }
    }

    private boolean isWatched() {
        return habitat.within(box().grown(WATCHED_RANGE, WATCHED_RANGE, WATCHED_RANGE)).stream()
            .anyMatch(other -> other.type().equals("minecraft:player") && other.position().distance(position())
                < WATCHED_RANGE);
    }

    /** For a place with a floor and dry room above it, if it finds one. */
    private void setOut(int range, double atPace) {
        for (int attempt = 0; attempt < TRIES && goal == null; attempt++) {
            Pos cell = position().cell().offset(within(range), within(MAX_CLIMB), within(range));
            StateFacts there = habitat.grid().get(cell).facts();
            if (there.collision().isEmpty() && there.fluidLevel() == 0
                && !habitat.grid().get(cell.beyond(Face.DOWN)).facts().collision().isEmpty()) {
                goal = cell.centre().plus(0, -0.5, 0);
                pace = atPace;
                tripLeft = MAX_TRIP_TICKS;
                chase.forget();
                wake();
            }
        }
    }

    private int within(int range) {
        return random.nextInt(2 * range + 1) - range;
    }

    @Override
    boolean floats() {
        return mover.immersion().inWater() && mover.immersion().depth() > Math.min(0.4, (box().y1() - box().y0()) / 2);
    }

    @Override
    void push(Vec impulse) {
        super.push(impulse);
        wake();
    }

    @Override
    boolean isSpared(String cause) {
        return super.isSpared(cause) || type().equals(CHICKEN) && cause.equals("minecraft:fall");
    }

    @Override
    void wounded(float amount, String cause) {
        if (baby && health() == 0) {
            remove();
            return;
        }
        goal = panic > 0 ? goal : null;
        panic = PANIC_TICKS;
        wake();
        super.wounded(amount, cause);
    }
}
