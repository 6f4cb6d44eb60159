package aimc.sandbox.world;

import static org.junit.jupiter.api.Assertions.assertEquals;

import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.DimensionAccess;
import aimc.core.port.Input;
import aimc.core.port.Player;
import aimc.core.port.Stack;
import aimc.core.rules.Rules;
import aimc.sandbox.blocks.Kind;
import aimc.sandbox.data.BlockState;
import aimc.sandbox.data.GameData;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.items.Slots;
import aimc.sandbox.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;

/** A flat world with stone up to y=63, one player, and a record of what the core would be told. */
public final class Scene extends NoHooks {
    public static final GameData DATA = GameData.load();
    /** The yaw of someone who looks along +x. */
    public static final float EAST = -90;
    public static final Input STILL = Input.still(EAST, 0);
    public static final Input WALK = new Input(EAST, 0, 1, 0, false, false, false);
    public static final Input SPRINT = new Input(EAST, 0, 1, 0, false, true, false);
    public static final Input CREEP = new Input(EAST, 0, 1, 0, false, false, true);
    public static final Input JUMP = new Input(EAST, 0, 0, 0, true, false, false);
    public static final Input CROUCH = new Input(EAST, 0, 0, 0, false, false, true);

    public final SandboxServer world;
    public final Player player;
    /** Lines such as {@code fall 3}, {@code died lava} and {@code unloaded}. */
    public final List<String> events = new ArrayList<>();
    public final List<Pos> changes = new ArrayList<>();

    private int spawned;

    public Scene() {
        this(Terrain.open("flat", 0, DATA), 1);
    }

    public Scene(Terrain terrain, long seed) {
        world = new SandboxServer(DATA, terrain, Rules.DEFAULTS, seed, (to, frame) -> events.add("frame"));
        world.attach(this);
        player = world.addPlayer("Steve", true);
    }

    public static ItemStack stack(String item, int count) {
        return new ItemStack("minecraft:" + item, count);
    }

    public Scene set(int x, int y, int z, String state) {
        world.setBlock(new Pos(x, y, z), DATA.parseState(state));
        return this;
    }

    public Scene fill(int x0, int y0, int z0, int x1, int y1, int z1, String state) {
        for (int y = y0; y <= y1; y++) {
            for (int z = z0; z <= z1; z++) {
                for (int x = x0; x <= x1; x++) {
                    set(x, y, z, state);
                }
            }
        }
        return this;
    }

    /** Checks the block, and only those properties that are written out. */
    public void expect(int x, int y, int z, String state) {
        BlockState found = world.block(new Pos(x, y, z));
        String[] parts = state.split("[\\[,\\]]");
        assertEquals(parts[0], Kind.nameOf(found), "the block at " + new Pos(x, y, z));
        for (int part = 1; part < parts.length; part++) {
            String property = parts[part].split("=")[0];
            assertEquals(parts[part], property + "=" + found.get(property), found.toString());
        }
    }

    /** An agent in the middle of a column, which has not had a tick yet. */
    public Body spawn(int x, double y, int z) {
        return world.overworld().spawn(new UUID(0, ++spawned), player.id(), "Bob", new Vec(x + 0.5, y, z + 0.5));
    }

    /** An agent that has found its feet and faces east. */
    public Body stand(int x, double y, int z) {
        Body body = spawn(x, y, z);
        drive(body, STILL, 2);
        return body;
    }

    public Scene tick(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            world.tick();
        }
        return this;
    }

    /** Returns where the body ends up. */
    public Vec drive(Body body, Input input, int ticks) {
        body.control(input);
        tick(ticks);
        return body.motion().position();
    }

    /** Blocks a second, once the speed has settled. */
    public Vec pace(Body body, Input input) {
        Vec from = drive(body, input, 20);
        return drive(body, input, 20).minus(from);
    }

    /** The greatest height reached in so many ticks. */
    public double peak(Body body, Input input, int ticks) {
        return IntStream.range(0, ticks).mapToDouble(tick -> drive(body, input, 1).y()).max().orElseThrow();
    }

    public Entity entity(UUID id) {
        return world.entity(id).orElseThrow();
    }

    public Slots slots(UUID id) {
        return entity(id).slots().orElseThrow();
    }

    /** Puts a stack in slot 0 and in the hand. */
    public void hold(Body body, ItemStack stack) {
        slots(body.id()).set(0, stack);
        body.inventory().hold(0);
    }

    /** How many of an item lie about. */
    public int dropped(String item) {
        return world.entities().stream().map(Entity::stack).filter(stack -> stack.item().equals("minecraft:" + item))
            .mapToInt(ItemStack::count).sum();
    }

    @Override
    public void playerLeft(UUID id) {
        events.add("left");
    }

    @Override
    public void blockChanged(DimensionAccess dimension, Pos pos) {
        changes.add(pos);
    }

    @Override
    public void bodyLoaded(Body body) {
        events.add("loaded");
    }

    @Override
    public void bodyUnloaded(Body body) {
        events.add("unloaded");
    }

    @Override
    public void bodyDamaged(Body body, float amount, String cause) {
        events.add(cause.replace("minecraft:", "") + " " + Math.round(amount));
    }

    @Override
    public void bodyDied(Body body, String cause, List<Stack> drops) {
        events.add("died " + cause.replace("minecraft:", ""));
    }
}
