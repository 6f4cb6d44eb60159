package aimc.sandbox.world;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Box;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Click;
import aimc.core.port.DimensionAccess;
import aimc.core.port.Player;
import aimc.core.port.Sighting;
import aimc.core.port.Verdict;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.terrain.Terrain;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SandboxServerTest {
    private static final Vec FAR = new Vec(5000, 64, 0);

    /** Four chunks of flat ground, with sand at 4 80 4 and water at 8 80 8, in mid-air. */
    private static final class Island implements Terrain {
        private final Terrain flat = Terrain.open("flat", 0, Scene.DATA);

        @Override
        public Box bounds() {
            return new Box(-16, MIN_Y, -16, 16, MIN_Y + HEIGHT, 16);
        }

        @Override
        public char[][] chunk(int chunkX, int chunkZ) {
            char[][] sections = flat.chunk(chunkX, chunkZ);
            sections[9] = new char[Chunks.SECTION_CELLS];
            sections[9][0x044] = (char) Scene.DATA.parseState("sand").id();
            sections[9][0x088] = (char) Scene.DATA.parseState("water").id();
            return sections;
        }

        @Override
        public Vec spawn() {
            return flat.spawn();
        }
    }

    private final Scene scene = new Scene();
    private final DimensionAccess dimension = scene.world.overworld();

    private void movePlayer(Vec to) {
        scene.world.teleport(scene.entity(scene.player.id()), to);
    }

    @Test
    void aPlayerLoadsEightChunksAndTicksSix() {
        assertTrue(dimension.isLoaded(8, 7));
        assertEquals(DimensionAccess.NOT_LOADED, dimension.state(9 * 16, 63, 0));
        assertEquals(0, dimension.state(0, 320, 0));
        Body near = scene.spawn(7 * 16 - 1, 66, 0);
        Body beyond = scene.spawn(7 * 16, 66, 0);
        scene.tick(20);
        assertEquals(List.of(64.0, 66.0), Stream.of(near, beyond).map(body -> body.motion().position().y()).toList());
        assertEquals(List.of(true, false), List.of(near.isTicking(), beyond.isTicking()));
    }

    @Test
    void timersWaitForTheirChunk() {
        scene.set(120, 64, 0, "water").tick(50).expect(121, 64, 0, "air");
        dimension.keepLoaded(scene.player.id(), 7, 0, true);
        scene.tick(1).expect(121, 64, 0, "water");
    }

    @Test
    void ticketsLoadTwoChunksAroundUntilEveryOwnerLetsGo() {
        UUID other = new UUID(1, 1);
        dimension.keepLoaded(other, 50, 50, true);
        dimension.keepLoaded(other, 50, 50, true);
        dimension.keepLoaded(scene.player.id(), 50, 50, true);
        dimension.keepLoaded(other, 50, 50, false);
        scene.tick(1);
        assertEquals(List.of(true, false), List.of(dimension.isLoaded(52, 48), dimension.isLoaded(53, 50)));
        dimension.keepLoaded(scene.player.id(), 50, 50, false);
        assertFalse(dimension.isLoaded(50, 50));
    }

    @Test
    void bodiesAndEditsGoAndComeWithTheirChunk() {
        Body body = scene.set(1, 65, 2, "gold_block").stand(3, 64, 3);
        movePlayer(FAR);
        assertEquals(List.of("unloaded"), scene.tick(3).events);
        assertTrue(scene.world.entity(body.id()).isEmpty());
        movePlayer(new Vec(0, 64, 0));
        assertEquals(List.of("unloaded", "loaded"), scene.events);
        int[] states = new int[Chunks.SECTION_CELLS];
        dimension.copySection(0, 4, 0, states);
        assertEquals(Scene.DATA.parseState("gold_block").id(), states[0x121]);
    }

    @Test
    void aBodySentFarHasOneTickInWhichToGetATicket() {
        scene.stand(0, 64, 0).teleport(FAR);
        assertEquals(List.of(), scene.tick(1).events);
        assertEquals(List.of("unloaded"), scene.tick(1).events);
    }

    @Test
    void theBorderStopsBodiesHandsAndLoading() {
        Scene island = new Scene(new Island(), 1);
        Body body = island.stand(12, 64, 0);
        Pos outside = new Pos(16, 63, 0);
        assertEquals(15.7, island.drive(body, Scene.SPRINT, 40).x(), 1e-6);
        assertEquals(Verdict.PROTECTED, body.startDigging(new Click(outside, Face.UP, outside.centre())));
        assertFalse(island.world.overworld().isLoaded(1, 0));
    }

    @Test
    void terrainRestsUntilANeighbourChanges() {
        Scene island = new Scene(new Island(), 1).tick(100);
        assertEquals(List.of(), island.changes);
        island.set(5, 80, 4, "stone").set(9, 80, 8, "stone").tick(60).expect(4, 64, 4, "sand");
        island.expect(8, 79, 8, "water");
    }

    @Test
    void playersHaveOfflineIdsAndStandApartOnSafeGround() {
        scene.fill(-3, 63, -6, 3, 63, 0, "lava");
        Player notch = scene.world.addPlayer("Notch", false);
        assertEquals("b50ad385-829d-3141-a216-7e7d7539ba7f", notch.id().toString());
        assertEquals(4, notch.position().distance(scene.player.position()), 0.6);
        assertTrue(scene.world.block(notch.position().plus(0, -1, 0).cell()).is("minecraft:stone"));
        assertTrue(scene.world.isOperator(scene.player.id()) && !scene.world.isOperator(notch.id()));
        assertThrows(IllegalArgumentException.class, () -> scene.world.addPlayer("Notch", false));
    }

    @Test
    void aPlayerWhoLeavesHearsNothingAndKeepsTheirItems() {
        UUID id = scene.player.id();
        scene.world.onTell((name, text) -> scene.events.add(name + ": " + text));
        scene.player.tell("hello", false);
        scene.world.send(id, new byte[1]);
        scene.world.give(scene.entity(id), Scene.stack("dirt", 3));
        scene.world.removePlayer(id);
        scene.world.send(id, new byte[1]);
        assertEquals(List.of("Steve: hello", "frame", "left"), scene.events);
        assertFalse(dimension.isLoaded(0, 0));
        scene.world.addPlayer("Steve", true);
        assertEquals(Scene.stack("dirt", 3), scene.slots(id).get(0));
    }

    @Test
    void aSeedDecidesEverything() {
        assertEquals(aftermath(7), aftermath(7));
        assertNotEquals(aftermath(7), aftermath(8));
    }

    private static List<Sighting> aftermath(long seed) {
        Scene run = new Scene(Terrain.open("flat", 0, Scene.DATA), seed);
        run.fill(4, 66, 4, 9, 68, 9, "oak_leaves").set(6, 70, 6, "water").fill(2, 64, 2, 3, 64, 9, "torch");
        run.drive(run.stand(0, 64, 5), Scene.CREEP, 1000);
        return run.world.entities().stream().map(Entity::sighting).toList();
    }
}
