package aimc.sandbox.entity;

import aimc.core.content.Fluid;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Input;
import aimc.core.port.Menace;
import aimc.sandbox.data.BlockState;
import aimc.sandbox.data.EntityType;
import aimc.sandbox.terrain.Terrain;
import java.util.Comparator;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** A mob that hunts agents, on normal difficulty. It takes players for ones in creative mode. */
public abstract class Monster extends Living {
    private static final int LOOK_INTERVAL = 10;
    private static final int MEMORY_TICKS = 60;
    private static final int SUNBURN_TICKS = 160;
    private static final float SUNBURN_CHANCE = 0.04f;
    private static final double SHOVE = 0.05;

    final Random random;
    private final float speed;
    private final double range;
    private final Chase chase;
    private Agent target;
    private int unseen;
    private boolean thinks = true;
    private boolean invulnerable;

    Monster(Habitat habitat, EntityType kind, Vec feet, float speed, double range) {
        super(habitat, habitat.newId(), kind, feet);
        this.speed = speed;
        this.range = range;
        random = habitat.grid().random();
        chase = new Chase(habitat.grid());
    }

    /** Whether the sandbox gives that type of entity any behaviour. */
    public static boolean acts(String type) {
        return Set.of("minecraft:zombie", "minecraft:skeleton", "minecraft:creeper").contains(type);
    }

    public static Entity create(Habitat habitat, EntityType kind, Vec feet) {
        return switch (kind.id()) {
            case "minecraft:zombie" -> new Zombie(habitat, kind, feet);
            case "minecraft:skeleton" -> new Skeleton(habitat, kind, feet);
            case "minecraft:creeper" -> new Creeper(habitat, kind, feet);
            default -> new InertEntity(habitat.newId(), kind, feet);
        };
    }

    /** Without AI it does not move at all, even when it is struck. */
    public final void configure(boolean hasAi, boolean nowInvulnerable) {
        thinks = hasAi;
        invulnerable = nowInvulnerable;
    }

    abstract Menace.Style style();

    /** One tick of the hunt. {@code prey} is null if it has none. */
    abstract void act(Agent prey, boolean seen);

    boolean isUndead() {
        return true;
    }

    @Override
    public final Menace menace() {
        return new Menace(style(), false, target == null ? null : target.id());
    }

    @Override
    public final void tick() {
        endure();
        if (!isUndead()) {
            breathe();
        } else if (habitat.isDay() && random.nextFloat() < SUNBURN_CHANCE && isUnderOpenSky()) {
            mover.ignite(SUNBURN_TICKS);
        }
        if (!thinks || isRemoved()) {
            return;
        }
        chooseTarget();
        drive(walker.input().yaw(), 0, 0, 0, false);
        act(target, target != null && unseen == 0);
        walker.step();
        jostle();
    }

    private void chooseTarget() {
        if (target == null && habitat.mobsHuntAgents() && random.nextInt(LOOK_INTERVAL) == 0) {
            target = habitat.within(box().grown(range, 4, range)).stream().filter(Agent.class::isInstance)
                .map(Agent.class::cast).filter(agent -> isFairGame(agent) && sees(agent))
                .min(Comparator.comparingDouble(this::distanceTo)).orElse(null);
        }
        unseen = target == null || sees(target) ? 0 : unseen + 1;
        if (target != null && (!isFairGame(target) || unseen > MEMORY_TICKS)) {
            target = null;
        }
    }

    private boolean isFairGame(Agent agent) {
        return agent.canBeHunted() && distanceTo(agent) <= range;
    }

    final double distanceTo(Entity other) {
        return position().distance(other.position());
    }

    private boolean sees(Agent agent) {
        return Rays.isClear(habitat.grid(), walker.eyes(), agent.walker.eyes());
    }

    final void pursue(Agent prey) {
        Vec gap = chase.next(position(), prey.position()).minus(position());
        if (gap.flat().length() > 0.05) {
            // The game uses a mob's speed as its forward input too.
            drive(gap.yaw(), 1, speed, 0, gap.y() > 0.6 && gap.flat().length() < 1);
        }
    }

    final void drive(float yaw, double pace, float forward, float left, boolean jump) {
        walker.setSpeed(speed * pace * 10);
        boolean floats = !isUndead() && walker.eyesInWater();
        walker.control(new Input(yaw, 0, forward, left, jump || floats, false, false));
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

    private boolean isUnderOpenSky() {
        Pos head = walker.eyes().cell();
        return !mover.immersion().inWater() && IntStream.range(head.y(), Terrain.MIN_Y + Terrain.HEIGHT)
            .mapToObj(y -> habitat.grid().get(head.x(), y, head.z())).noneMatch(Monster::shades);
    }

    private static boolean shades(BlockState block) {
        return block.facts().covers() != 0 || block.facts().fluid() != Fluid.NONE || block.in("minecraft:leaves");
    }

    @Override
    public final boolean strike(float amount, String cause, Vec heading, Entity attacker) {
        if (thinks && attacker instanceof Agent agent) {
            target = agent;
        }
        return super.strike(amount, cause, heading, attacker);
    }

    @Override
    final boolean isSpared(String cause) {
        return invulnerable && !cause.equals("minecraft:out_of_world");
    }

    @Override
    float absorb(float amount) {
        return amount;
    }

    @Override
    final void wounded(float amount, String cause) {
        if (health() == 0) {
            remove();
        }
    }
}
