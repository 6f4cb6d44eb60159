package aimc.contract;

import aimc.core.content.BlockType;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Click;
import aimc.core.port.DimensionAccess;
import aimc.core.port.Game;
import aimc.core.port.Harvest;
import aimc.core.port.Inventory;
import aimc.core.port.Player;
import aimc.core.port.Sighting;
import aimc.core.port.Stack;
import aimc.core.port.Verdict;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a case is written with. It begins at midnight, with the agent Bob at rest at 0 0 0, facing south (+z), and his
 * owner Steve at -4 0 -4. No core is attached. Ids may leave out {@code minecraft:}.
 */
public abstract class Scene {
    /** The ticks that {@link #eventually} waits. A test server races ahead while other threads load its chunks. */
    public static final int PATIENCE = 50_000;

    private static final int SETTLING_TICKS = 3;
    private static final double TOLERANCE = 0.001;

    protected Stage stage;
    protected Game game;
    protected DimensionAccess dimension;
    protected Player owner;
    protected Body body;
    protected Inventory inventory;
    /** The cell at 0 0 2. */
    protected Pos ahead;

    private final HookLog hooks = new HookLog();
    private Timeline timeline;
    private boolean checked;

    final Timeline start(String name, Stage on, Runnable test) {
        stage = on;
        timeline = new Timeline(name);
        after(0, this::setUp);
        after(SETTLING_TICKS, () -> {
            test.run();
            after(0, () -> {
                if (!checked) {
                    throw timeline.failure("it checks nothing");
                }
            });
        });
        return timeline;
    }

    private void setUp() {
        game = stage.game();
        ahead = at(0, 0, 2);
        atEnd(stage.listen(hooks.listener()));
        stage.command("time set midnight");
        owner = join("Steve");
        stage.command("tp " + owner.id() + " " + text(feet(-4, 0, -4)) + " 0 0");
        dimension = owner.dimension();
        body = dimension.spawn(UUID.randomUUID(), owner.id(), "Bob", feet(0, 0, 0));
        inventory = body.inventory();
        atEnd(() -> {
            // The adapter warns of an agent that is removed with items.
            IntStream.range(0, Inventory.ALL_SLOTS).forEach(slot -> body.inventory().drop(slot, feet(0, 0, 0)));
            body.remove();
        });
        body.configure(false, false, 1);
    }

    // Time

    /** Runs that many ticks after the step before it. Write steps one below another, not one inside another. */
    protected final void after(int ticks, Runnable step) {
        timeline.add(waited -> {
            if (waited >= ticks) {
                step.run();
            }
            return waited >= ticks;
        });
    }

    /** A step that is tried on each tick until its checks hold, for what takes no fixed time. */
    protected final void eventually(Runnable checks) {
        timeline.add(waited -> {
            try {
                checks.run();
                return true;
            } catch (Mismatch notYet) {
                if (waited >= PATIENCE) {
                    throw notYet;
                }
                return false;
            }
        });
    }

    /** Runs whether the case passes or fails. */
    protected final void atEnd(Runnable cleanUp) {
        timeline.atEnd(cleanUp);
    }

    // Checks

    protected final void expect(String what, Object expected, Object actual) {
        check(Objects.equals(expected, actual), what, expected, actual);
    }

    protected final void expectNear(String what, double expected, double actual) {
        expectNear(what, expected, TOLERANCE, actual);
    }

    protected final void expectNear(String what, double expected, double margin, double actual) {
        check(Math.abs(expected - actual) <= margin, what, expected + " +/- " + margin, actual);
    }

    /** Checks the block, and only those properties that are written out, as in {@code furnace[facing=north]}. */
    protected final void expectBlock(Pos pos, String expected) {
        String[] parts = expected.split("[\\[,\\]]");
        int state = dimension.state(pos);
        BlockType block = game.content().blockOf(state);
        String what = "the block at " + pos.offset(-stage.origin().x(), -stage.origin().y(), -stage.origin().z());
        expect(what, id(parts[0]), block.id());
        for (int i = 1; i < parts.length; i++) {
            String property = parts[i].split("=")[0];
            expect(what, parts[i], property + "=" + block.value(state, property));
        }
    }

    private void check(boolean holds, String what, Object expected, Object actual) {
        checked = true;
        if (!holds) {
            throw timeline.failure(what + " should be " + expected + ", but " + stage.name() + " gave " + actual);
        }
    }

    // Places, counted from where the agent began

    protected final Pos at(int x, int y, int z) {
        return stage.origin().offset(x, y, z);
    }

    /** The middle of the bottom of a cell. */
    protected final Vec feet(int x, int y, int z) {
        return at(x, y, z).centre().plus(0, -0.5, 0);
    }

    /** How far the agent is from where it began. */
    protected final Vec moved() {
        return body.motion().position().minus(feet(0, 0, 0));
    }

    protected static Click click(Pos block, Face face) {
        return new Click(block, face, block.centre().plus(face.dx() / 2.0, face.dy() / 2.0, face.dz() / 2.0));
    }

    /** A click on the block under a cell. */
    protected static Click floorOf(Pos cell) {
        return click(cell.beyond(Face.DOWN), Face.UP);
    }

    // Setting the scene

    protected final Player join(String name) {
        UUID id = stage.join(name);
        atEnd(() -> game.player(id).ifPresent(online -> stage.leave(id)));
        return game.player(id).orElseThrow();
    }

    protected final void set(Pos pos, String block) {
        stage.command("setblock " + pos + " " + block);
    }

    protected final void fill(Pos from, Pos to, String block) {
        stage.command("fill " + from + " " + to + " " + block);
    }

    /** {@code item} is as in a command: {@code dirt 5} or {@code iron_axe[damage=3]}. */
    protected final void give(int slot, String item) {
        stage.command("item replace entity " + body.id() + " container." + slot + " with " + item);
    }

    /** Puts an item in slot 0, and that in the hand. */
    protected final void hold(String item) {
        give(0, item);
        inventory.hold(0);
    }

    /** Leaves no room, from that slot on. */
    protected final void fillInventory(int firstSlot) {
        IntStream.range(firstSlot, Inventory.SIZE).forEach(slot -> give(slot, "netherrack 64"));
    }

    /** {@code nbt} may be empty, in which case the game equips the mob as it would a wild one. */
    protected final UUID summon(String type, Vec feet, String nbt) {
        List<UUID> before = entities(type).stream().map(Sighting::id).toList();
        stage.command(("summon " + type + " " + text(feet) + " " + nbt).strip());
        return entities(type).stream().map(Sighting::id).filter(id -> !before.contains(id)).findFirst().orElseThrow();
    }

    /** What the core says from now on to a hook that asks a question. It begins by saying no. */
    protected final void answerHooks(boolean yes) {
        hooks.answer(yes);
    }

    // Looking

    /** The arguments of each call that the game has made to that method of {@link Hooks}. It may be a tick behind. */
    protected final List<List<Object>> heard(String hook) {
        return hooks.callsOf(hook);
    }

    protected final List<Sighting> entities(String type) {
        return inRoom().filter(entity -> entity.type().equals(id(type))).toList();
    }

    protected final Sighting entity(UUID id) {
        return inRoom().filter(entity -> entity.id().equals(id)).findFirst()
            .orElseThrow(() -> timeline.failure("an entity should be there, but " + stage.name() + " gave none"));
    }

    private Stream<Sighting> inRoom() {
        return dimension.entities(stage.origin().box().grown(4, 10, 4)).stream();
    }

    /** How many of an item lie about. */
    protected final int dropped(String item) {
        return entities("item").stream().map(Sighting::stack).filter(stack -> stack.item().equals(id(item)))
            .mapToInt(Stack::count).sum();
    }

    protected final BlockType block(String name) {
        return game.content().blocks().stream().filter(block -> block.id().equals(id(name))).findFirst().orElseThrow();
    }

    /** A block's default state. */
    protected final int state(String name) {
        return block(name).defaultState();
    }

    protected static Stack stack(String item, int count) {
        return new Stack(id(item), count, 0);
    }

    /** A harvest that all fitted in the inventory. */
    protected static Harvest gained(Stack... stacks) {
        return new Harvest(Verdict.DONE, List.of(stacks), List.of());
    }

    protected static String id(String name) {
        return name.contains(":") ? name : "minecraft:" + name;
    }

    private static String text(Vec point) {
        return String.format(Locale.ROOT, "%f %f %f", point.x(), point.y(), point.z());
    }
}
