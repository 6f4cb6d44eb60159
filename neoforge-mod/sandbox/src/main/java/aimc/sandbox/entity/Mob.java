package aimc.sandbox.entity;

import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Input;
import aimc.sandbox.blocks.Growth;
import aimc.sandbox.data.EntityType;
import java.util.Random;
import java.util.Set;
import java.util.UUID;

/** What monsters and animals share: they steer themselves, shove, trample farmland and leave loot. */
public abstract class Mob extends Living {
    private static final Set<String> MONSTERS = Set.of("minecraft:zombie", "minecraft:skeleton", "minecraft:creeper");
    private static final double SHOVE = 0.05;
    private static final double TRAMPLING_BULK = 0.512;

    final Random random;
    final MobPath chase;
    private final float speed;
    private final boolean heavy;
    private boolean thinks = true;
    private boolean invulnerable;
    private boolean struckByAgent;
    private float fallen;

    Mob(Habitat habitat, UUID id, EntityType kind, Vec feet, float speed, Random random) {
        super(habitat, id, kind, feet);
        this.speed = speed;
        this.random = random;
        heavy = kind.width() * kind.width() * kind.height() > TRAMPLING_BULK;
        chase = new MobPath(habitat.grid());
    }

    /** Whether the sandbox gives that type of entity any behaviour. */
    public static boolean acts(String type) {
        return MONSTERS.contains(type) || Animal.is(type);
    }

    public static Entity create(Habitat habitat, EntityType kind, Vec feet) {
        return switch (kind.id()) {
            case "minecraft:zombie" -> new Zombie(habitat, kind, feet);
            case "minecraft:skeleton" -> new Skeleton(habitat, kind, feet);
            case "minecraft:creeper" -> new Creeper(habitat, kind, feet);
            default -> Animal.is(kind.id()) ? new Animal(habitat, habitat.newId(), kind, feet, false)
                : new InertEntity(habitat, kind, feet);
        };
    }

    /** Without AI it does not move at all, even when it is struck. */
    public final void configure(boolean hasAi, boolean nowInvulnerable) {
        thinks = hasAi;
        invulnerable = nowInvulnerable;
    }

    final boolean thinks() {
        return thinks;
    }

    abstract boolean floats();

    /** False if it has no further way to go. */
    final boolean headFor(Vec place, double pace) {
        Vec gap = chase.next(position(), place).minus(position());
        if (gap.flat().length() <= 0.05) {
            return false;
        }
        // The game uses a mob's speed as its forward input too.
        drive(gap.yaw(), pace, (float) (speed * pace), 0, gap.y() > 0.6 && gap.flat().length() < 1);
        return true;
    }

    final void drive(float yaw, double pace, float forward, float left, boolean jump) {
        walker.setSpeed(speed * pace * 10);
        walker.control(new Input(yaw, 0, forward, left, jump || floats(), false, false));
    }

    /** The end of its tick. */
    final void move() {
        fallen = 0;
        walker.step();
        if (heavy && fallen > 0.5) {
            Pos floor = position().plus(0, -0.2, 0).cell();
            Growth.trample(habitat.grid(), floor, fallen);
        }
        jostle();
    }

    @Override
    public final void landed(float distance) {
        fallen = distance;
    }

    private void jostle() {
        for (Entity other : habitat.within(box())) {
            Vec gap = other.position().minus(position()).flat();
            double span = Math.max(Math.abs(gap.x()), Math.abs(gap.z()));
            if (other instanceof Living neighbour && span >= 0.01) {
                Vec impulse = gap.times(SHOVE / Math.sqrt(span));
                neighbour.push(impulse);
                push(impulse.times(-1));
            }
        }
    }

    @Override
    public boolean strike(float amount, String cause, Vec heading, Entity attacker) {
        struckByAgent |= attacker instanceof Agent;
        return super.strike(amount, cause, heading, attacker);
    }

    @Override
    boolean isSpared(String cause) {
        return invulnerable && !cause.equals("minecraft:out_of_world");
    }

    @Override
    float absorb(float amount) {
        return amount;
    }

    @Override
    void wounded(float amount, String cause) {
        if (health() == 0) {
            remove();
            habitat.dropLoot(this, struckByAgent);
        }
    }
}
