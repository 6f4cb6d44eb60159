package aimc.sandbox.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.sandbox.world.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContactTest {
    private final Scene scene = new Scene();

    /** The game leaves the last tick's drop out of the distance, so some heights hurt less than they look. */
    @ParameterizedTest
    @CsvSource({"stone, 3, ''", "stone, 4, fall 1", "stone, 10, fall 7", "stone, 23, fall 19", "hay_block, 23, fall 4",
        "honey_block, 23, fall 4", "slime_block, 23, ''", "red_bed, 10, fall 2", "water, 60, ''",
        "powder_snow, 23, ''", "cobweb, 60, ''", "pointed_dripstone, 6, stalagmite 10"})
    void fallsHurtByWhatIsLandedOn(String floor, int height, String harm) {
        scene.set(0, 64, 0, floor).spawn(0, 65 + height, 0);
        scene.tick(100);
        assertEquals(harm, String.join(", ", scene.events));
    }

    @Test
    void slimeBouncesUnlessSneaking() {
        Body body = scene.set(0, 63, 0, "slime_block").spawn(0, 74, 0);
        scene.tick(18);
        assertTrue(scene.peak(body, Scene.STILL, 20) > 69);
        body.teleport(new Vec(0.5, 74, 0.5));
        assertEquals(64, scene.drive(body, Scene.CROUCH, 25).y());
        assertEquals(List.of("fall 7"), scene.events);
    }

    @ParameterizedTest
    @CsvSource({"magma_block, 63, 64, hot_floor 1", "campfire, 63, 63.4375, campfire 1",
        "soul_campfire, 63, 63.4375, campfire 2", "cactus, 64, 64.9375, cactus 1", "fire, 64, 64, in_fire 1",
        "lava, 63, 63, lava 4"})
    void harmfulBlocksHurtEveryTenTicks(String block, int y, double feet, String harm) {
        scene.set(0, 63, 0, "sand").set(0, y, 0, block).spawn(0, feet, 0);
        scene.tick(10);
        assertEquals(List.of(harm), scene.events);
        assertEquals(3, scene.tick(20).events.size());
    }

    @Test
    void magmaSparesASneakerAndAColdCampfireSparesAll() {
        scene.set(0, 63, 0, "magma_block").set(4, 63, 0, "campfire[lit=false]").spawn(4, 63.5, 0);
        scene.drive(scene.spawn(0, 64, 0), Scene.CROUCH, 30);
        assertEquals(List.of(), scene.events);
    }

    @ParameterizedTest
    @CsvSource({"fire, 64, 7", "lava, 63, 14"})
    void burningLastsAfterTheFlames(String flames, int y, int burns) {
        Body body = scene.set(0, y, 0, flames).spawn(0, y, 0);
        scene.tick(1);
        body.teleport(new Vec(8, 64, 8));
        scene.tick(400);
        assertEquals(burns, scene.events.stream().filter("on_fire 1"::equals).count());
    }

    @Test
    void waterPutsOutAFire() {
        Body body = scene.set(0, 63, 0, "lava").set(8, 63, 8, "water").stand(0, 63, 0);
        body.teleport(new Vec(8.5, 63, 8.5));
        assertEquals(List.of("lava 4"), scene.tick(100).events);
    }

    @Test
    void aBerryBushHurtsOnlyWhatMoves() {
        Body body = scene.set(0, 63, 0, "dirt").set(0, 64, 0, "sweet_berry_bush[age=2]").stand(0, 64, 0);
        assertEquals(List.of(), scene.tick(20).events);
        scene.drive(body, Scene.WALK, 5);
        assertEquals(List.of("sweet_berry_bush 1"), scene.events);
    }

    @Test
    void cobwebAllButStopsAWalker() {
        Body body = scene.fill(0, 64, 0, 3, 64, 0, "cobweb").stand(0, 64, 0);
        assertEquals(0.49, scene.pace(body, Scene.WALK).x(), 0.005);
    }

    @Test
    void powderSnowSwallowsAndFreezes() {
        Body body = scene.fill(0, 61, 0, 0, 63, 0, "powder_snow").stand(0, 64, 0);
        assertEquals(61, scene.drive(body, Scene.STILL, 135).y());
        assertEquals(List.of(), scene.events);
        assertEquals(List.of("freeze 1", "freeze 1"), scene.tick(65).events);
    }

    @Test
    void aBigDripleafGivesWayAfterASecondAndRecovers() {
        scene.set(0, 63, 0, "clay").fill(0, 64, 0, 0, 65, 0, "big_dripleaf").expect(0, 64, 0, "big_dripleaf_stem");
        Body body = scene.stand(0, 65.9375, 0);
        assertTrue(scene.drive(body, Scene.STILL, 19).y() > 65.8);
        assertEquals(64, scene.drive(body, Scene.STILL, 15).y());
        scene.tick(90).expect(0, 65, 0, "big_dripleaf[tilt=none]");
    }

    @Test
    void aHoneyWallSlowsAFall() {
        Body body = scene.fill(1, 64, 0, 1, 80, 0, "honey_block").spawn(0, 78, 0);
        assertEquals(-2.548, scene.pace(body, Scene.WALK).y(), 0.01);
    }
}
