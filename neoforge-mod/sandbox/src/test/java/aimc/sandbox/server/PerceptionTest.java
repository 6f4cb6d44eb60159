package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.perception.Perception;
import aimc.core.perception.View;
import aimc.core.perception.Vision;
import aimc.core.port.DimensionAccess;
import aimc.sandbox.terrain.Terrain;
import aimc.sandbox.world.Scene;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PerceptionTest {
    /** The rule in its plainest form, a cell at a time: the blocks within 16 steps of the open sky. */
    private static Set<Pos> inDaylight(DimensionAccess dimension, int radius) {
        Set<Pos> entered = new HashSet<>();
        for (int x = -radius; x < radius; x++) {
            for (int z = -radius; z < radius; z++) {
                for (Pos pos = new Pos(x, 70, z); isOpen(dimension, pos, Face.UP); pos = pos.beyond(Face.DOWN)) {
                    entered.add(pos);
                    if (!isOpen(dimension, pos, Face.DOWN)) {
                        break;
                    }
                }
            }
        }
        Set<Pos> shown = new HashSet<>(entered);
        List<Pos> front = List.copyOf(entered);
        for (int step = 0; step < 16; step++) {
            List<Pos> next = new ArrayList<>();
            front.forEach(pos -> Face.ALL.stream().filter(face -> isOpen(dimension, pos, face)).forEach(face -> {
                shown.add(pos.beyond(face));
                if (isOpen(dimension, pos.beyond(face), face.opposite()) && entered.add(pos.beyond(face))) {
                    next.add(pos.beyond(face));
                }
            }));
            front = next;
        }
        return shown;
    }

    private static boolean isOpen(DimensionAccess dimension, Pos pos, Face face) {
        return (Scene.DATA.facts(dimension.state(pos)).covers() & face.bit()) == 0;
    }

    /** Only daylight shows anything if the eyes are high above. */
    private static void expectTrue(HostView picture, DimensionAccess dimension, int radius) {
        Set<Pos> shown = inDaylight(dimension, radius);
        for (int i = 0; i < 4 * radius * radius * 26; i++) {
            int side = 2 * radius;
            Pos pos = new Pos(i % side - radius, 40 + i / side / side, i / side % side - radius);
            assertEquals(shown.contains(pos) ? dimension.state(pos) : View.HIDDEN,
                picture.at(pos.x(), pos.y(), pos.z()), pos::toString);
        }
    }

    @Test
    void allHostsShareOneBudgetAndEachIsServedInTheEnd() {
        Rig rig = new Rig(Rig.FLAT);
        List<Host> hosts = IntStream.range(0, 10).mapToObj(number -> rig.join("Player" + number)).toList();
        hosts.forEach(host -> host.spawn("Eve"));
        for (int tick = 0; tick < 30; tick++) {
            hosts.forEach(host -> host.heard.clear());
            rig.tick(1);
            int cost = hosts.stream().flatMap(host -> host.all("section").stream())
                .mapToInt(section -> section.has("runs") ? Perception.SECTION_COST : 1).sum();
            assertTrue(cost < 206 * Perception.SECTION_COST, "tick " + tick + " cost " + cost);
        }
        for (Host host : hosts) {
            host.ask("type: ping");
            assertEquals("64", host.agent("seen"));
        }
    }

    @Test
    void sectionsComeOnceEachStartingWithTheAgentsOwn() {
        Rig rig = new Rig(Rig.FLAT);
        rig.steve.heard.clear();
        rig.steve.ask("type: hello");
        rig.tick(30);
        List<JsonElement> places = rig.steve.all("section").stream().map(section -> section.get("at")).toList();
        assertEquals("[0,4,0]", places.get(0).toString());
        assertEquals(List.of(729, 729), List.of(places.size(), Set.copyOf(places).size()));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 200, 3000, 12_000})
    void anyNumberOfChangesLeavesTheHostWithATruePicture(int changes) {
        Rig rig = new Rig(Rig.FLAT);
        // A glass platform, from which no ray gets under the ground sooner than daylight does.
        rig.set(40, 100, 40, "glass");
        List.of(rig.bob, rig.steve.player()).forEach(each -> rig.world.teleport(each, new Vec(40.5, 101, 40.5)));
        rig.tick(20);
        Random random = new Random(changes);
        List<String> states = List.of("air", "glass", "iron_ore", "oak_slab[type=top]", "oak_slab[type=bottom]",
            "oak_stairs[facing=north]", "oak_stairs[facing=south]", "oak_stairs[facing=west]",
            "oak_stairs[facing=east]");
        for (int i = 0; i < changes; i++) {
            rig.set(random.nextInt(20) - 10, 45 + random.nextInt(19), random.nextInt(20) - 10,
                states.get(i % states.size()));
        }
        rig.tick(3);
        expectTrue(new HostView(rig.steve.heard), rig.world.overworld(), 22);
    }

    @Test
    void oneChangeIsSentAsOneCell() {
        Rig rig = new Rig(Rig.FLAT);
        rig.tick(10);
        rig.steve.heard.clear();
        rig.set(-5, 70, 3, "glass");
        rig.tick(20);
        assertEquals(List.of(), rig.steve.all("section"));
        assertEquals(List.of("[-5,70,3," + Rig.state("glass") + "]"),
            rig.steve.all("cells").stream().map(message -> message.get("cells").toString()).toList());
    }

    @ParameterizedTest
    @CsvSource({"5, 270", "-60, 7290"})
    void theAuditFindsChangesThatTheGameDidNotReport(int x, int ticks) {
        Scene scene = new Scene();
        List<JsonObject> heard = new ArrayList<>();
        Pos eye = new Pos(0, 65, 0);
        Perception perception =
            new Perception(new Vision(Scene.DATA, scene.world.overworld(), eye, List.of(eye)), heard::add);
        perception.tick(Integer.MAX_VALUE, true);
        scene.set(x, 63, 0, "air");
        int first = heard.size();
        IntStream.range(0, ticks).forEach(tick -> perception.tick(1, false));
        assertEquals(first, heard.size());
        IntStream.range(0, ticks).forEach(tick -> perception.tick(1, true));
        HostView picture = new HostView(heard);
        assertEquals(Rig.state("air"), picture.at(x, 63, 0));
        assertEquals(Rig.state("stone"), picture.at(x, 62, 0));
    }

    @Test
    void lookingReadsNoChunkThatIsNotLoadedAndCatchesUpWhenOneLoads() {
        Set<Object> read = new HashSet<>();
        Rig rig = new Rig((Terrain) Proxy.newProxyInstance(Terrain.class.getClassLoader(),
            new Class<?>[] {Terrain.class}, (proxy, method, arguments) -> {
                if (method.getName().equals("chunk")) {
                    read.add(arguments[0]);
                }
                return method.invoke(Rig.FLAT, arguments);
            }));
        rig.world.teleport(rig.bob, new Vec(100.5, 64, 0.5));
        rig.tick(30);
        rig.steve.ask("type: blocks, at: [144, 63, 0], radius: 8");
        assertTrue(read.contains(8) && !read.contains(9), read.toString());
        assertFalse(rig.world.overworld().isLoaded(9, 0));

        rig.world.teleport(rig.steve.player(), new Vec(100, 64, 5));
        rig.tick(20);
        assertEquals(Rig.state("stone"), new HostView(rig.steve.heard).at(144, 63, 0));
    }
}
