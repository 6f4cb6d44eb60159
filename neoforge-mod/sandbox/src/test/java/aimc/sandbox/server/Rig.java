package aimc.sandbox.server;

import aimc.core.geometry.Box;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Caller;
import aimc.core.port.Game;
import aimc.core.rules.Rules;
import aimc.core.server.AgentServer;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.terrain.Terrain;
import aimc.sandbox.world.SandboxServer;
import aimc.sandbox.world.Scene;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The real server on a flat world with stone up to y=63. Steve stands at 0 64 -3, and his agent Bob at 0 64 0. */
final class Rig {
    static final Terrain FLAT = Terrain.open("flat", 0, Scene.DATA);

    final SandboxServer world;
    AgentServer server;
    final Host steve;
    final Entity bob;
    /** Lines such as {@code Steve: <Bob> hi}. */
    final List<String> told = new ArrayList<>();
    final List<String> logged = new ArrayList<>();
    /** How far the clock runs in a tick. */
    long tickMillis = 50;
    private final Map<UUID, Host> hosts = new HashMap<>();
    private final Game game;
    private Rules rules = Rules.DEFAULTS;
    private long millis;

    /** A strip along x, which spares the many tests that are not about perception from sending 729 sections. */
    Rig() {
        this((Terrain) Proxy.newProxyInstance(Terrain.class.getClassLoader(), new Class<?>[] {Terrain.class},
            (proxy, method, arguments) -> method.getName().equals("bounds") ? new Box(-2048, 48, -16, 2048, 80, 16)
                : method.invoke(FLAT, arguments)));
    }

    Rig(Terrain terrain) {
        world = new SandboxServer(Scene.DATA, terrain, rules, 1, (player, frame) -> hosts.get(player).receive(frame));
        // A real server's rules can change while it runs.
        game = (Game) Proxy.newProxyInstance(Game.class.getClassLoader(), new Class<?>[] {Game.class},
            (proxy, method, arguments) -> method.getName().equals("rules") ? rules : method.invoke(world, arguments));
        server = new AgentServer(game, () -> millis * 1_000_000);
        world.attach(server);
        world.onTell((player, text) -> told.add(player + ": " + text));
        world.onLog(logged::add);
        steve = join("Steve");
        bob = steve.spawn("Bob");
        world.teleport(bob, new Vec(0.5, 64, 0.5));
        tick(2);
    }

    static int state(String text) {
        return Scene.DATA.parseState(text).id();
    }

    static String dig(int x, int y, int z, String expected) {
        return "{op: dig, at: " + List.of(x, y, z) + ", tools: [0], expect: " + state(expected) + "}";
    }

    static String place(int x, int y, int z, String item) {
        return "{op: place, at: " + List.of(x, y, z) + ", item: 'minecraft:" + item + "'}";
    }

    /** Walks east along z=0 through these columns. */
    static String walk(int... columns) {
        return "{op: move, path: " + IntStream.of(columns).mapToObj(x -> "[" + (x + 0.5) + ", 64, 0.5, walk, false]")
            .toList() + "}";
    }

    Host join(String name) {
        Host host = new Host(this, world.addPlayer(name, false).id());
        hosts.put(host.id, host);
        host.ask("type: hello");
        return host;
    }

    /** Puts a new core in the place of the old, which knows only what was saved. */
    void restart(String saved) {
        server = new AgentServer(game, () -> millis * 1_000_000);
        server.restore(saved);
        world.attach(server);
    }

    /** Types a command, and gives the list that its answers go to. A failure starts with an exclamation mark. */
    List<String> type(Host host, boolean operator, String line) {
        List<String> answers = new ArrayList<>();
        Caller caller = host == null ? new Caller(null, operator, Vec.ZERO, null)
            : new Caller(host.id, operator, host.player().position(), null);
        server.controls().command(caller, line, answer -> answers.add((answer.ok() ? "" : "!") + answer.output()));
        return answers;
    }

    Body body(Entity agent) {
        return world.body(agent.id()).orElseThrow();
    }

    void rule(String name, Object value) {
        rules = Rules.of(Map.of(name, value.toString()));
    }

    void tick(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            millis += tickMillis;
            world.tick();
        }
    }

    void set(int x, int y, int z, String state) {
        world.setBlock(new Pos(x, y, z), Scene.DATA.parseState(state));
    }

    void fill(int x0, int y0, int z0, int x1, int y1, int z1, String state) {
        for (int x = Math.min(x0, x1); x <= Math.max(x0, x1); x++) {
            for (int y = y0; y <= y1; y++) {
                for (int z = Math.min(z0, z1); z <= Math.max(z0, z1); z++) {
                    set(x, y, z, state);
                }
            }
        }
    }

    int block(int x, int y, int z) {
        return world.block(new Pos(x, y, z)).id();
    }

    void give(Entity entity, String item, int count) {
        world.give(entity, Scene.stack(item, count));
    }

    /** How many of an item these entities carry or are. */
    static int count(String item, List<Entity> entities) {
        return entities.stream().flatMap(entity -> Stream.concat(Stream.of(entity.stack()), entity.slots().stream()
                .flatMap(slots -> IntStream.range(0, slots.size()).mapToObj(slots::get))))
            .filter(stack -> stack.item().equals("minecraft:" + item)).mapToInt(ItemStack::count).sum();
    }

    List<Entity> agents() {
        return world.entities().stream().filter(entity -> entity.type().equals("aimc:agent")).toList();
    }
}
