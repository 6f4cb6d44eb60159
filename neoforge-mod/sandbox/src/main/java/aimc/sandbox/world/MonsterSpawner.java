package aimc.sandbox.world;

import aimc.core.content.Fluid;
import aimc.core.content.StateFacts;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.entity.Monster;
import java.util.List;
import java.util.Random;

/** Puts monsters on open ground at night, out of players' way, and takes away those that are left far behind. */
final class MonsterSpawner {
    private static final List<String> KINDS = List.of("zombie", "skeleton", "creeper");
    private static final int INTERVAL = 40;
    private static final int MAX_MONSTERS = 20;
    private static final double NEAREST = 24;
    private static final double FURTHEST = 64;
    private static final double FORGOTTEN = 128;

    private MonsterSpawner() { }

    static void tick(SandboxServer world, Dimension dimension) {
        if (world.tickCount() % INTERVAL != 0 || world.players().isEmpty()) {
            return;
        }
        List<Entity> monsters = world.entities().stream().filter(Monster.class::isInstance).toList();
        monsters.stream().filter(mob -> toPlayers(world, mob.position()) > FORGOTTEN).forEach(Entity::remove);
        if (dimension.entities().isDay() || monsters.size() >= MAX_MONSTERS) {
            return;
        }
        Random random = dimension.cells().random();
        Vec offset = new Vec(random.nextGaussian(), 0, random.nextGaussian()).unit()
            .times(NEAREST + random.nextDouble() * (FURTHEST - NEAREST));
        Pos column = world.players().get(random.nextInt(world.players().size())).position().plus(offset).cell();
        Pos ground = new Pos(column.x(), (int) dimension.bounds().y1() - 1, column.z());
        while (world.isLoaded(ground) && isClear(world.block(ground).facts())) {
            ground = ground.beyond(Face.DOWN);
        }
        Vec feet = ground.centre().plus(0, 0.5, 0);
        if (world.isLoaded(ground) && world.block(ground).facts().covers() == StateFacts.ALL_FACES
            && toPlayers(world, feet) >= NEAREST) {
            world.spawnNaturally(world.content().entity(KINDS.get(random.nextInt(KINDS.size()))).orElseThrow(), feet);
        }
    }

    private static boolean isClear(StateFacts facts) {
        return facts.collision().isEmpty() && facts.fluid() == Fluid.NONE;
    }

    private static double toPlayers(SandboxServer world, Vec place) {
        return world.players().stream().mapToDouble(player -> player.position().distance(place)).min().orElseThrow();
    }
}
