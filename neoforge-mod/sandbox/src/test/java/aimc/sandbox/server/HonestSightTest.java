package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.perception.View;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.world.Scene;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is in view, and that nothing else reaches a host. */
class HonestSightTest {
    private static final int ORE = Rig.state("diamond_ore");
    private static final int CHEST = Rig.state("chest");
    private static final int AIR = Rig.state("air");

    private final Rig rig = new Rig(Rig.FLAT);

    /** A room 2 high whose floor is under {@code y}, from 0 to 4 along x and z. */
    private static List<Entity> furnish(Rig rig, int y) {
        rig.fill(0, y, 0, 4, y + 1, 4, "air");
        rig.set(5, y, 2, "diamond_ore");
        rig.set(1, y, 1, "chest");
        rig.set(2, y - 1, 0, "lava");
        rig.set(0, y - 1, 2, "water");
        rig.world.summonItem(Scene.stack("emerald", 1), new Vec(1.5, y, 0.5), 0);
        return Stream.of("cow", "zombie")
            .map(kind -> rig.world.summon(Scene.DATA.entity(kind).orElseThrow(), new Vec(3.5, y, 3.5))).toList();
    }

    /** Everything that a host is told as it asks all that it can about that room. */
    private static List<JsonObject> pry(Rig rig, int y, List<Entity> creatures) {
        Host host = rig.steve;
        rig.give(rig.bob, "dirt", 9);
        rig.tick(20);
        host.ask("type: hello");
        rig.tick(20);
        host.ask("type: blocks, at: [2, " + y + ", 2], radius: 8");
        host.ask("type: containers, cells: [[1, " + y + ", 1]]");
        host.ask("type: entities, radius: 64, around: agent");
        host.ask("type: entities, radius: 64, around: player");
        host.ask("type: gaze");
        for (Pos cell : List.of(new Pos(0, y + 1, 0), new Pos(1, y, 1), new Pos(2, y, 0), new Pos(0, y - 1, 2))) {
            String at = "at: " + List.of(cell.x(), cell.y(), cell.z());
            Stream.of("op: dig, " + at, "op: dig, expect: " + CHEST + ", " + at, "op: transfer, " + at,
                "op: place, item: 'minecraft:dirt', " + at, "op: use, expect: 0, want: 0, " + at, "op: use, " + at,
                "op: menu, " + at,
                "op: move, path: [[" + (cell.x() + 0.5) + ", " + cell.y() + ", " + (cell.z() + 0.5) + ", drop, false]]")
                .forEach(step -> host.run("{" + step + "}"));
        }
        for (Entity creature : creatures) {
            Stream.of("hunt", "fight", "attack", "pickup", "use", "menu")
                .forEach(op -> host.run("{op: " + op + ", entity: '" + creature.id() + "'}"));
        }
        return host.heard;
    }

    private static List<Boolean> oreChestAndCow(List<JsonObject> heard) {
        HostView picture = new HostView(heard);
        return List.of(picture.named.contains(ORE), picture.named.contains(CHEST), heard.toString().contains("cow"));
    }

    private int known(int x, int y, int z) {
        rig.tick(25);
        return new HostView(rig.steve.heard).at(x, y, z);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 47, 61})
    void aHostIsToldTheSameWithAndWithoutASealedRoom(int y) {
        List<Entity> creatures = furnish(rig, y);
        List<JsonObject> heard = pry(rig, y, creatures);
        assertEquals(List.of(false, false, false), oreChestAndCow(heard));
        Rig solid = new Rig(Rig.FLAT);
        String withoutRoom = pry(solid, y, creatures).toString();
        assertEquals(withoutRoom.replace(solid.bob.id().toString(), rig.bob.id().toString()), heard.toString());
    }

    @Test
    void aPlayerInASealedRoomHasNoPlaceUntilItIsOpened() {
        rig.fill(0, 20, 0, 4, 21, 4, "air");
        rig.world.teleport((Entity) rig.world.addPlayer("Hermit", false), new Vec(2.75, 20, 2.5));
        rig.tick(20);
        assertFalse(rig.steve.reply("type: players").toString().contains("2.75"));
        rig.fill(4, 22, 0, 4, 63, 0, "air");
        assertTrue(rig.steve.reply("type: players").toString().contains("2.75"));
    }

    @Test
    void aGiftToAPlayerSealedInNearbyIsRefusedAsToAFarOne() {
        rig.fill(0, 60, 0, 2, 61, 2, "air");
        Entity hermit = (Entity) rig.world.addPlayer("Hermit", false);
        rig.give(rig.bob, "dirt", 1);
        String give = "type: give, player: Hermit";
        rig.world.teleport(hermit, new Vec(20.5, 64, 0.5));
        JsonObject far = rig.steve.reply(give);
        rig.world.teleport(hermit, new Vec(1.5, 60, 1.5));
        rig.tick(20);
        JsonObject sealed = rig.steve.reply(give);
        List.of(far, sealed).forEach(reply -> reply.remove("ref"));
        assertEquals(far, sealed);
        assertEquals("too_far", rig.steve.ask(give));
        rig.fill(2, 62, 2, 2, 63, 2, "air");
        assertEquals("ok", rig.steve.ask(give));
    }

    @Test
    void aRoomIsRevealedAheadOfTheOutcomeOfTheDigThatOpensIt() {
        furnish(rig, 61);
        rig.give(rig.bob, "iron_pickaxe", 1);
        rig.tick(20);
        assertEquals("ok", rig.steve.run(Rig.dig(1, 63, 0, "stone")));
        HostView before = new HostView(rig.steve.heard.subList(0, rig.steve.heard.indexOf(rig.steve.last("step"))));
        assertEquals(List.of(ORE, CHEST, Rig.state("lava")),
            List.of(before.at(5, 61, 2), before.at(1, 61, 1), before.at(2, 60, 0)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"air", "glass", "oak_leaves[persistent=true]", "oak_trapdoor"})
    void allIsFoundOnceDaylightGetsIn(String shaft) {
        furnish(rig, 20);
        rig.fill(4, 22, 0, 4, 63, 0, shaft);
        assertEquals(List.of(true, true, true), oreChestAndCow(pry(rig, 20, List.of())));
    }

    @Test
    void whatHappensInARoomThatIsSealedAgainIsNotTold() {
        rig.fill(0, 20, 0, 4, 21, 4, "air");
        rig.fill(4, 22, 0, 4, 63, 0, "air");
        assertEquals(AIR, known(1, 20, 1));
        rig.set(4, 40, 0, "stone");
        rig.set(4, 22, 0, "stone");
        rig.tick(1);
        furnish(rig, 20);
        assertEquals(AIR, known(1, 20, 1));
        assertEquals(List.of(false, false, false), oreChestAndCow(pry(rig, 20, List.of())));
    }

    @Test
    void aRoomThatIsBuiltAndFilledInOneTickIsNotToldAndNotRememberedAsAir() {
        rig.tick(20);
        rig.fill(-1, 69, -1, 6, 73, 5, "stone");
        furnish(rig, 71);
        assertEquals(View.HIDDEN, known(1, 71, 1));
        assertEquals(List.of(false, false, false), oreChestAndCow(pry(rig, 71, List.of())));
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "-1, 0", "0, 1", "0, -1"})
    void daylightGoesSixteenStepsRoundCorners(int dx, int dz) {
        rig.fill(30, 40, 30, 30, 63, 30, "air");
        rig.fill(30, 40, 30, 30 + 30 * dx, 40, 30 + 30 * dz, "air");
        assertEquals(AIR, known(30 + 16 * dx, 40, 30 + 16 * dz));
        assertEquals(View.HIDDEN, known(30 + 17 * dx, 40, 30 + 17 * dz));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eitherPairOfEyesSeesDownATunnelAndSixteenStepsRoundItsBend(boolean agents) {
        rig.fill(0, 30, 0, 45, 31, 0, "air");
        rig.fill(45, 30, 0, 45, 31, 30, "air");
        assertEquals(View.HIDDEN, known(1, 31, 0));
        rig.world.teleport(agents ? rig.bob : rig.steve.player(), new Vec(0.5, 30, 0.5));
        assertEquals(List.of(AIR, View.HIDDEN), List.of(known(45, 31, 16), known(45, 31, 17)));
    }

    @Test
    void anOwnerWhoIsFarFromTheAgentCanAskAboutWhatTheySeeAndNoMore() {
        rig.fill(100, 30, 0, 104, 31, 0, "air");
        rig.set(105, 30, 0, "diamond_ore");
        rig.set(108, 30, 0, "chest");
        rig.world.teleport(rig.steve.player(), new Vec(100.5, 30, 0.5));
        rig.steve.ask("type: blocks, at: [104, 30, 0], radius: 8");
        HostView picture = new HostView(rig.steve.heard);
        assertTrue(picture.named.contains(ORE));
        assertFalse(picture.named.contains(CHEST));
    }

    @Test
    void aRoofAboveTheSectionsThatAreSentKeepsDaylightOut() {
        rig.fill(20, -40, 0, 20, 63, 0, "air");
        rig.set(20, 63, 0, "stone");
        rig.fill(0, -40, 0, 0, -39, 0, "air");
        rig.world.teleport(rig.bob, new Vec(0.5, -40, 0.5));
        assertEquals(View.HIDDEN, known(20, -40, 0));
        rig.set(20, 63, 0, "air");
        assertEquals(AIR, known(20, -40, 0));
    }
}
