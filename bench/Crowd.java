import aimc.core.geometry.Box;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.perception.Perception;
import aimc.core.port.DimensionAccess;
import aimc.core.port.Game;
import aimc.core.port.Hooks;
import aimc.core.port.Player;
import aimc.core.rules.Rules;
import aimc.core.server.AgentServer;
import aimc.core.wire.Frames;
import aimc.core.wire.Json;
import aimc.sandbox.data.GameData;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.terrain.Terrain;
import aimc.sandbox.world.SandboxServer;
import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * One core with many owners, each replaying what a real host sent. It prints what each tick cost, as JSON.
 *
 * <p>Each owner has a sandbox world of their own behind the one game port, at its own place in the dimension. In a
 * single world every search for entities would go through all of them, which the game does not do.
 */
public final class Crowd {
    private record Frame(int tick, String text) { }

    private record Script(String terrain, Vec start, Map<String, Integer> kit, List<Frame> frames) { }

    private record Job(int ticks, List<Integer> sizes, List<Script> scripts) { }

    private static final GameData DATA = GameData.load();
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final Map<String, Terrain> TERRAINS = new HashMap<>();
    private static final String PING = "[{\"type\":\"ping\"}]";
    private static final int SECOND = 20;
    private static final int MOST_JOINING_TICKS = 2000;

    private final Map<UUID, Seat> seats = new LinkedHashMap<>();
    private final AgentServer server = new AgentServer(game(), () -> this.now * 50_000_000L);
    private int now;
    private boolean inCore;
    private long cpu;
    private long wall;
    private long allocated;

    public static void main(String[] arguments) throws IOException {
        Job job = new Gson().fromJson(Files.readString(Path.of(arguments[0])), Job.class);
        for (int size : job.sizes()) {
            System.out.println(new Crowd().run(job.scripts().subList(0, size), job.ticks()));
        }
    }

    private JsonObject run(List<Script> scripts, int ticks) {
        scripts.forEach(script -> new Seat(script).join());
        List<long[]> joining = new ArrayList<>();
        while (seats.values().stream().anyMatch(seat -> seat.seen < Perception.RADIUS * 16)) {
            joining.add(tick(-1));
            if (now > MOST_JOINING_TICKS) {
                throw new IllegalStateException("some hosts never got the land around their agents");
            }
        }
        List<JsonObject> joins = seats.values().stream().map(Seat::report).toList();
        List<long[]> working = IntStream.range(0, ticks).mapToObj(this::tick).toList();
        return Json.object("joining", joining, "joins", joins, "working", working,
            "agents", seats.values().stream().map(Seat::report).toList());
    }

    /** Nanoseconds of CPU and by the clock, and bytes allocated. Scripts wait while {@code played} is negative. */
    private long[] tick(int played) {
        now++;
        cpu = wall = allocated = 0;
        seats.values().forEach(Seat::tickWorld);
        timed(server::tick);
        List<Runnable> arrivals = new ArrayList<>();
        seats.values().forEach(seat -> seat.send(played, arrivals));
        timed(() -> arrivals.forEach(Runnable::run));
        seats.values().forEach(Seat::listen);
        return new long[] {cpu, wall, allocated};
    }

    private void timed(Runnable work) {
        if (inCore) {
            work.run();
            return;
        }
        inCore = true;
        allocated -= THREADS.getCurrentThreadAllocatedBytes();
        cpu -= THREADS.getCurrentThreadCpuTime();
        wall -= System.nanoTime();
        work.run();
        wall += System.nanoTime();
        cpu += THREADS.getCurrentThreadCpuTime();
        allocated += THREADS.getCurrentThreadAllocatedBytes();
        inCore = false;
    }

    private Game game() {
        // The core asks for a dimension by name only to keep its chunks loaded, which it does in an owner's name.
        DimensionAccess tickets = proxy(DimensionAccess.class,
            (self, method, given) -> method.invoke(seats.get((UUID) given[0]).world.overworld(), given));
        return proxy(Game.class, (self, method, given) -> switch (method.getName()) {
            case "rules" -> Rules.DEFAULTS;
            case "content" -> DATA;
            case "dimension" -> Optional.of(tickets);
            case "players" -> seats.values().stream().map(seat -> seat.player).toList();
            case "player" -> seats.get((UUID) given[0]).world.player((UUID) given[0]);
            case "send" -> seats.get((UUID) given[0]).inbox.add((byte[]) given[1]);
            default -> method.invoke(seats.values().iterator().next().world, given);
        });
    }

    /** The worlds leave the core's tick to {@link #tick}. */
    private Hooks hooks() {
        return proxy(Hooks.class, (self, method, given) -> {
            if (!method.getName().equals("tick")) {
                timed(() -> {
                    try {
                        method.invoke(server, given);
                    } catch (ReflectiveOperationException e) {
                        throw new IllegalStateException(e);
                    }
                });
            }
            return null;
        });
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    /** An area repeated without end, so that no border cuts short what an agent is sent. */
    private record Tiled(Terrain area, Map<Pos, char[][]> chunks) implements Terrain {
        @Override
        public Box bounds() {
            return ENDLESS;
        }

        @Override
        public char[][] chunk(int chunkX, int chunkZ) {
            Box box = area.bounds();
            Pos at = new Pos(wrapped(chunkX, box.x0(), box.x1()), 0, wrapped(chunkZ, box.z0(), box.z1()));
            return Arrays.stream(chunks.computeIfAbsent(at, key -> area.chunk(at.x(), at.z())))
                .map(section -> section == null ? null : section.clone()).toArray(char[][]::new);
        }

        @Override
        public Vec spawn() {
            return area.spawn();
        }

        private static int wrapped(int chunk, double low, double high) {
            return (int) low / 16 + Math.floorMod(chunk - (int) low / 16, (int) (high - low) / 16);
        }
    }

    /** An owner, who keeps above their agent so that all that it could be sent is loaded; and their host's tally. */
    private final class Seat {
        private final Script script;
        private final SandboxServer world;
        private final Player player;
        private final int number = seats.size();
        private final Deque<Frame> frames;
        private final List<byte[]> inbox = new ArrayList<>();
        private final List<Integer> bytes = new ArrayList<>();
        private final Map<String, Integer> counts = new HashMap<>();
        private Entity agent;
        private Pos chunk;
        private Vec place;
        private double walked;
        private int sent;
        private int seen;
        private int waited;
        private int statusTick;

        Seat(Script script) {
            this.script = script;
            frames = new ArrayDeque<>(script.frames());
            Terrain terrain = TERRAINS.computeIfAbsent(script.terrain(),
                file -> new Tiled(Terrain.open(file, 0, DATA), new HashMap<>()));
            world = new SandboxServer(DATA, terrain, Rules.DEFAULTS, 0, (to, frame) -> { });
            world.attach(hooks());
            player = world.addPlayer("Owner" + number, false);
            seats.put(player.id(), this);
        }

        void join() {
            place = script.start();
            world.teleport((Entity) player, place);
            server.receive(player.id(), Frames.encode("[{\"type\":\"spawn\"}]"));
            agent = world.entities().stream().filter(each -> each.type().equals("aimc:agent")).findAny().orElseThrow();
            world.teleport(agent, place);
            script.kit().forEach((item, count) -> world.give(agent, new ItemStack(item, count)));
            server.receive(player.id(), Frames.encode("[{\"type\":\"hello\"}]"));
        }

        void tickWorld() {
            world.tick();
            walked += agent.position().distance(place);
            place = agent.position();
            Pos under = new Pos(place.cell().x() >> 4, 0, place.cell().z() >> 4);
            if (!under.equals(chunk)) {
                chunk = under;
                world.teleport((Entity) player, new Vec(place.x(), 300, place.z()));
                // The sandbox makes a chunk when it is first read, which is no work of the core's.
                int reach = Perception.RADIUS + 1;
                for (int dx = -reach; dx <= reach; dx++) {
                    for (int dz = -reach; dz <= reach; dz++) {
                        world.overworld().state((chunk.x() + dx) * 16, 0, (chunk.z() + dz) * 16);
                    }
                }
            }
        }

        void send(int played, List<Runnable> arrivals) {
            List<String> due = new ArrayList<>((now + number) % SECOND == 0 ? List.of(PING) : List.of());
            while (!frames.isEmpty() && frames.peek().tick() <= played) {
                due.add(frames.remove().text());
            }
            for (String text : due) {
                byte[] frame = Frames.encode(text);
                sent += frame.length;
                arrivals.add(() -> server.receive(player.id(), frame));
            }
        }

        void listen() {
            count("bytesUp", sent);
            bytes.add(sent + inbox.stream().mapToInt(frame -> frame.length).sum());
            for (byte[] frame : inbox) {
                Frames.parse(Frames.decode(frame, Frames.FROM_SERVER, "server", "client")).forEach(this::hear);
            }
            count("seen", seen);
            inbox.clear();
            sent = 0;
        }

        private void hear(JsonElement element) {
            JsonObject message = element.getAsJsonObject();
            String type = message.get("type").getAsString();
            count(type, 1);
            if (type.equals("status") && message.get("agent") instanceof JsonObject status) {
                seen = status.get("seen").getAsInt();
                int total = status.get("waited").getAsInt();
                count("waited", total - waited);
                waited = total;
                count("taskless", status.get("task").isJsonNull() ? message.get("tick").getAsInt() - statusTick : 0);
                statusTick = message.get("tick").getAsInt();
            } else if (type.equals("step") && !message.get("ok").getAsBoolean()) {
                count(message.get("reason").getAsString().equals("cancelled") ? "cancelled" : "failed", 1);
            } else if (type.equals("step") && message.getAsJsonObject("data").has("broken")) {
                count("dug", 1);
            }
        }

        private void count(String what, int amount) {
            counts.merge(what, amount, Integer::sum);
        }

        /** Of the time since the last report. */
        JsonObject report() {
            JsonObject report = Json.object("counts", counts, "bytes", bytes, "walked", walked);
            counts.clear();
            bytes.clear();
            walked = 0;
            return report;
        }
    }
}
