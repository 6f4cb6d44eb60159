package aimc.sandbox.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Input;
import aimc.sandbox.world.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WalkerTest {
    private final Scene scene = new Scene();

    private static void assertNear(double expected, double actual) {
        assertEquals(expected, actual, Math.abs(expected) * 0.002);
    }

    @Test
    void walksSprintsAndSneaksAtAPlayersSpeed() {
        Body body = scene.stand(0, 64, 0);
        assertNear(4.317, scene.pace(body, Scene.WALK).x());
        assertNear(5.612, scene.pace(body, Scene.SPRINT).x());
        assertNear(1.295, scene.pace(body, Scene.CREEP).x());
        body.configure(false, false, 2);
        assertNear(2 * 4.317, scene.pace(body, Scene.WALK).x());
    }

    @Test
    void leftOfEastIsNorthAndDiagonalsAreBarelyFaster() {
        Vec pace = scene.pace(scene.stand(0, 64, 0), new Input(Scene.EAST, 0, 1, 1, false, false, false));
        assertNear(4.405, pace.length());
        assertNear(-pace.x(), pace.z());
    }

    @Test
    void refusesInputThatIsNotANumber() {
        Body body = scene.stand(0, 64, 0);
        assertThrows(IllegalArgumentException.class, () -> body.control(Input.still(Float.NaN, 0)));
    }

    @ParameterizedTest
    @CsvSource({"stone, 64, 1.252", "honey_block, 63.9375, 0.3839"})
    void jumps(String floor, double feet, double height) {
        Body body = scene.set(0, 63, 0, floor).stand(0, feet, 0);
        assertNear(height, scene.peak(body, Scene.JUMP, 12) - feet);
    }

    @Test
    void aSprintJumpAddsAFifthOfABlockAndAirGivesLittleGrip() {
        Body body = scene.stand(0, 64, 0);
        Input leap = new Input(Scene.EAST, 0, 1, 0, true, true, false);
        double first = scene.drive(body, leap, 1).x() - 0.5;
        assertNear(0.2 + 0.13 * 0.98, first);
        assertNear(first * 0.546 + 0.026 * 0.98, scene.drive(body, leap, 1).x() - 0.5 - first);
    }

    @Test
    void aHeldJumpRepeatsEveryTenTicksUnderALowCeiling() {
        Body body = scene.set(0, 66, 0, "stone").stand(0, 64, 0);
        scene.drive(body, Scene.JUMP, 5);
        assertEquals(64, scene.peak(body, Scene.JUMP, 5), 1e-9);
        assertEquals(64.2, scene.drive(body, Scene.JUMP, 1).y(), 1e-6);
    }

    @ParameterizedTest
    @CsvSource({"soul_sand, 63.875, 2.508", "ice, 64, 4.157", "slime_block, 64, 1.359"})
    void floorsChangeThePace(String floor, double feet, double speed) {
        Body body = scene.fill(-1, 63, 0, 60, 63, 0, floor).stand(0, feet, 0);
        scene.drive(body, Scene.WALK, 60);
        assertEquals(speed, scene.pace(body, Scene.WALK).x(), speed * 0.01);
    }

    @ParameterizedTest
    @CsvSource({"oak_slab, true", "oak_stairs[facing=east], true", "red_bed, true", "snow[layers=5], true",
        "snow[layers=6], false", "oak_stairs[facing=west], false", "stone, false", "chest, false"})
    void stepsUpNoMoreThanSixTenths(String block, boolean passes) {
        Body body = scene.set(2, 64, 0, block).stand(0, 64, 0);
        assertEquals(passes, scene.drive(body, Scene.WALK, 25).x() > 3);
        assertEquals(!passes, body.motion().blocked());
    }

    @Test
    void aFenceIsTooHighToJump() {
        Body body = scene.fill(2, 64, -1, 2, 64, 1, "oak_fence").stand(0, 64, 0);
        assertEquals(2.075, scene.drive(body, new Input(Scene.EAST, 0, 1, 0, true, true, false), 60).x(), 1e-6);
    }

    @Test
    void slidesAlongAWall() {
        Body body = scene.fill(1, 64, -1, 1, 65, 9, "stone").stand(0, 64, 0);
        Vec end = scene.drive(body, new Input(-45, 0, 1, 0, false, false, false), 30);
        assertEquals(0.7, end.x(), 1e-6);
        assertTrue(end.z() > 4);
    }

    @Test
    void sneakingStopsAtAnEdge() {
        Body body = scene.set(0, 66, 0, "stone").stand(0, 67, 0);
        Vec end = scene.drive(body, Scene.CREEP, 60);
        assertEquals(67, end.y());
        assertEquals(1.275, end.x(), 0.025);
        assertEquals(64, scene.drive(body, Scene.WALK, 20).y());
    }

    @ParameterizedTest
    @ValueSource(strings = {"ladder[facing=west]", "vine[east=true]"})
    void climbsHoldsOnAndSlidesDown(String climbable) {
        scene.fill(1, 64, 0, 1, 80, 0, "stone").fill(0, 64, 0, 0, 80, 0, climbable);
        Body body = scene.stand(0, 64, 0);
        assertNear(2.352, scene.pace(body, Scene.WALK).y());
        assertNear(2.352, scene.pace(body, Scene.JUMP).y());
        assertEquals(0, scene.pace(body, Scene.CROUCH).y());
        assertNear(-3, scene.pace(body, Scene.STILL).y());
        assertEquals(64, scene.drive(body, Scene.STILL, 40).y());
        assertEquals(List.of(), scene.events);
    }

    @ParameterizedTest
    @CsvSource({"west, true", "north, false"})
    void anOpenTrapdoorExtendsALadderThatFacesItsWay(String facing, boolean climbing) {
        scene.set(1, 64, 0, "stone").set(0, 64, 0, "ladder[facing=west]");
        scene.set(0, 65, 0, "oak_trapdoor[open=true,facing=" + facing + "]");
        assertEquals(climbing, scene.spawn(0, 65.5, 0).motion().climbing());
    }

    @Test
    void goesUpScaffoldingByJumpingAndDownBySneaking() {
        Body body = scene.fill(0, 64, 0, 0, 68, 0, "scaffolding").stand(0, 64, 0);
        scene.drive(body, Scene.JUMP, 60);
        assertEquals(69, scene.drive(body, Scene.STILL, 20).y());
        assertEquals(64, scene.drive(body, Scene.CROUCH, 50).y());
    }

    @Test
    void swimsAtTheGamesSpeeds() {
        Body body = scene.fill(-1, 44, 0, 14, 63, 0, "water").fill(14, 44, 0, 34, 63, 0, "water").stand(0, 55, 0);
        assertEquals(1.96, scene.pace(body, Scene.WALK).x(), 0.01);
        scene.drive(body, Scene.SPRINT, 20);
        assertEquals(3.92, scene.pace(body, Scene.SPRINT).x(), 0.02);
        assertEquals(-0.5, scene.pace(body, Scene.STILL).y(), 0.01);
        assertEquals(3.5, scene.pace(body, Scene.JUMP).y(), 0.02);
        assertEquals(-4.5, scene.pace(body, Scene.CROUCH).y(), 0.03);
    }

    @ParameterizedTest
    @CsvSource({"air, true", "stone, false"})
    void leavesWaterOnlyByALowBank(String onBank, boolean leaves) {
        Body body = scene.fill(0, 60, 0, 2, 63, 0, "water").set(3, 64, 0, onBank).stand(0, 62, 0);
        assertEquals(leaves, scene.drive(body, new Input(Scene.EAST, 0, 1, 0, true, false, false), 80).x() > 4);
    }

    @Test
    void aStreamCarriesABody() {
        Body body = scene.fill(0, 63, 0, 12, 63, 0, "air").set(0, 63, 0, "water").tick(50).stand(1, 63, 0);
        assertEquals(1.4, scene.pace(body, Scene.STILL).x(), 0.02);
    }

    @ParameterizedTest
    @CsvSource({"soul_sand, 0.555", "magma_block, -0.245"})
    void bubbleColumnsCarryABodyAndLetItBreathe(String floor, double rise) {
        scene.set(0, 30, 0, floor).fill(0, 31, 0, 0, 63, 0, "water").tick(21);
        Body body = scene.stand(0, 45, 0);
        scene.tick(15);
        assertNear(rise, body.motion().velocity().y());
        assertEquals(Body.MAX_AIR, body.air());
    }
}
