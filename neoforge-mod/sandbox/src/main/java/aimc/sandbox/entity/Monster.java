package aimc.sandbox.entity;

import aimc.core.content.Fluid;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Hostility;
import aimc.sandbox.data.BlockState;
import aimc.sandbox.data.EntityType;
import aimc.sandbox.terrain.Terrain;
import java.util.Comparator;
import java.util.stream.IntStream;

/** A mob that hunts agents, on normal difficulty. It takes players for ones in creative mode. */
public abstract class Monster extends Mob {
    private static final int LOOK_INTERVAL = 10;
    private static final int MEMORY_TICKS = 60;
    private static final int SUNBURN_TICKS = 160;
    private static final float SUNBURN_CHANCE = 0.04f;

    private final double range;
    private Agent target;
    private int unseen;

    Monster(Habitat habitat, EntityType kind, Vec feet, float speed, double range) {
        super(habitat, habitat.newId(), kind, feet, speed, habitat.grid().random());
        this.range = range;
    }

    abstract Hostility.Style style();

    /** One tick of the hunt. {@code prey} is null if it has none. */
    abstract void act(Agent prey, boolean seen);

    boolean isUndead() {
        return true;
    }

    @Override
    public final Hostility hostility() {
        return new Hostility(style(), false, target == null ? null : target.id());
    }

    @Override
    public final void tick() {
        endure();
        if (!isUndead()) {
            breathe();
        } else if (habitat.isDay() && random.nextFloat() < SUNBURN_CHANCE && isUnderOpenSky()) {
            mover.ignite(SUNBURN_TICKS);
        }
        if (!thinks() || isRemoved()) {
            return;
        }
        chooseTarget();
        drive(walker.input().yaw(), 0, 0, 0, false);
        act(target, target != null && unseen == 0);
        move();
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
        headFor(prey.position(), 1);
    }

    @Override
    final boolean floats() {
        return !isUndead() && walker.eyesInWater();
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
        if (thinks() && attacker instanceof Agent agent) {
            target = agent;
        }
        return super.strike(amount, cause, heading, attacker);
    }
}
