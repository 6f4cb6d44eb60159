package aimc.sandbox.blocks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.content.ItemType;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Click;
import aimc.core.port.Verdict;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.world.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlacementTest {
    private static final Pos BASE = new Pos(0, 70, 0);

    private final Scene scene = new Scene().set(0, 70, 0, "dirt");
    private final Body body = scene.stand(-2, 64, 0);

    /** Clicks on a face while looking east. On a side, the click is {@code height} above the block's bottom. */
    private Verdict place(String item, Pos clicked, Face face, double height, Pos target) {
        scene.hold(body, Scene.stack(item, 1));
        Vec point = clicked.centre().plus(Faces.normal(face).times(0.5)).plus(0, face.dy() == 0 ? height - 0.5 : 0, 0);
        Verdict verdict = body.place(target, new Click(clicked, face, point));
        assertEquals(verdict == Verdict.DONE, !body.inventory().get(0).item().equals("minecraft:" + item));
        return verdict;
    }

    private Verdict placeOn(String item, Pos clicked, Face face) {
        return place(item, clicked, face, 0.5, clicked.beyond(face));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "oak_log | WEST | 0.5 | oak_log[axis=x]", "oak_log | UP | 1 | oak_log[axis=y]",
        "oak_slab | WEST | 0.8 | oak_slab[type=top]", "oak_slab | WEST | 0.2 | oak_slab[type=bottom]",
        "oak_stairs | DOWN | 0 | oak_stairs[facing=east,half=top]", "furnace | UP | 1 | furnace[facing=west]",
        "torch | UP | 1 | torch", "torch | NORTH | 0.5 | wall_torch[facing=north]",
        "ladder | WEST | 0.5 | ladder[facing=west]", "oak_leaves | UP | 1 | oak_leaves[persistent=true]",
        "oak_trapdoor | SOUTH | 0.8 | oak_trapdoor[facing=south,half=top]", "hopper | WEST | 0.5 | hopper[facing=east]",
        "oak_sign | UP | 1 | oak_sign[rotation=4]", "oak_sign | WEST | 0.5 | oak_wall_sign[facing=west]",
        "lantern | DOWN | 0 | lantern[hanging=true]", "lever | WEST | 0.5 | lever[face=wall,facing=west]",
        "oak_fence | WEST | 0.5 | oak_fence[east=true,west=false]", "vine | WEST | 0.5 | vine[east=true]",
        "grindstone | WEST | 0.5 | grindstone[face=wall,facing=west]",
        "oak_hanging_sign | DOWN | 0 | oak_hanging_sign[attached=true,rotation=4]",
        "oak_fence_gate | UP | 1 | oak_fence_gate[facing=east]", "bamboo | UP | 1 | bamboo_sapling"})
    void orientsByFaceAndGaze(String item, Face face, double height, String state) {
        Pos target = BASE.beyond(face);
        assertEquals(Verdict.DONE, place(item, BASE, face, height, target));
        scene.expect(target.x(), target.y(), target.z(), state);
    }

    @ParameterizedTest
    @CsvSource({"stone, poppy, UP", "oak_leaves, torch, UP", "oak_slab, oak_door, UP", "stone, torch, DOWN",
        "stone, ladder, UP", "dirt, cactus, UP", "dirt, sugar_cane, UP", "air, stone, UP", "stone, stick, UP"})
    void refusesWhatCouldNotStay(String base, String item, Face face) {
        scene.set(0, 70, 0, base);
        assertEquals(Verdict.NO_EFFECT, placeOn(item, BASE, face));
    }

    @Test
    void everyBlockItemCanBeTriedOnEveryFaceAndTakenAway() {
        int placed = 0;
        for (ItemType item : Scene.DATA.items()) {
            for (Face face : item.places() == null ? List.<Face>of() : Face.ALL) {
                Pos target = BASE.beyond(face);
                if (placeOn(item.id().replace("minecraft:", ""), BASE, face) == Verdict.DONE) {
                    placed++;
                    assertTrue(Kind.of(scene.world.block(target)) != Kind.AIR, item.id() + " on " + face);
                    scene.set(0, 70, 0, "air").tick(2).fill(-1, 69, -1, 2, 72, 1, "air").set(0, 70, 0, "dirt");
                    scene.world.entities().stream().filter(entity -> entity.health() == 0).forEach(Entity::remove);
                }
            }
        }
        assertTrue(placed > 4000, "placed " + placed);
    }

    @Test
    void aClickOnGrassReplacesItAndNothingBeyond() {
        scene.set(0, 71, 0, "short_grass");
        Pos grass = BASE.beyond(Face.UP);
        assertEquals(Verdict.NO_EFFECT, placeOn("stone", grass, Face.UP));
        assertEquals(Verdict.DONE, place("stone", grass, Face.UP, 1, grass));
        assertEquals(Verdict.NO_EFFECT, placeOn("dirt", BASE, Face.UP));
    }

    @Test
    void slabsTakeUpWaterAndDouble() {
        Pos pool = new Pos(5, 63, 5);
        scene.set(5, 63, 5, "water");
        placeOn("oak_slab", pool.beyond(Face.DOWN), Face.UP);
        scene.expect(5, 63, 5, "oak_slab[type=bottom,waterlogged=true]");
        place("oak_slab", pool, Face.UP, 0.5, pool);
        scene.expect(5, 63, 5, "oak_slab[type=double,waterlogged=false]");
    }

    @Test
    void doorsAndBedsNeedAndFillTwoCells() {
        scene.set(1, 71, 0, "stone").set(0, 71, 0, "tall_grass").set(0, 72, 0, "tall_grass[half=upper]");
        assertEquals(Verdict.NO_EFFECT, placeOn("red_bed", BASE, Face.UP));
        placeOn("oak_door", BASE, Face.UP);
        scene.expect(0, 71, 0, "oak_door[half=lower,facing=east,hinge=left]");
        scene.expect(0, 72, 0, "oak_door[half=upper,facing=east]");
        scene.set(0, 70, 1, "stone");
        placeOn("oak_door", BASE.beyond(Face.SOUTH), Face.UP);
        scene.expect(0, 72, 1, "oak_door[hinge=right]");
        placeOn("red_bed", new Pos(5, 63, 5), Face.UP);
        scene.expect(6, 64, 5, "red_bed[part=head,facing=east]");
    }

    @Test
    void aPreviewTellsTheStateAndChangesNothing() {
        scene.hold(body, Scene.stack("oak_stairs", 1));
        Pos target = BASE.beyond(Face.DOWN);
        Click click = new Click(BASE, Face.DOWN, BASE.centre().plus(0, -0.5, 0));
        int foreseen = body.preview(target, click);
        scene.expect(0, 69, 0, "air");
        assertEquals(-1, body.preview(BASE.beyond(Face.UP), click));
        assertEquals(Verdict.DONE, body.place(target, click));
        assertEquals(foreseen, body.dimension().state(target));
    }

    @Test
    void endRodsMeetTipToTip() {
        placeOn("end_rod", BASE, Face.UP);
        placeOn("end_rod", BASE.beyond(Face.UP), Face.UP);
        scene.expect(0, 72, 0, "end_rod[facing=down]");
    }

    @Test
    void chestsJoinOnlyByAClickOnTheOther() {
        placeOn("chest", BASE, Face.UP);
        placeOn("chest", BASE.beyond(Face.UP), Face.SOUTH);
        scene.expect(0, 71, 0, "chest[facing=west,type=right]");
        scene.set(0, 71, 1, "air").set(0, 70, 1, "stone");
        placeOn("chest", BASE.beyond(Face.SOUTH), Face.UP);
        scene.expect(0, 71, 0, "chest[type=single]");
    }

    @Test
    void onlyTheLivingAreInTheWay() {
        Pos underfoot = new Pos(-2, 63, 0);
        assertEquals(Verdict.NO_EFFECT, placeOn("stone", underfoot, Face.UP));
        scene.drive(body, Scene.JUMP, 2);
        assertEquals(Verdict.NO_EFFECT, placeOn("stone", underfoot, Face.UP));
        scene.tick(1);
        assertEquals(Verdict.DONE, placeOn("stone", underfoot, Face.UP));
        Entity cow = scene.world.summon(Scene.DATA.entity("minecraft:cow").orElseThrow(), new Vec(0.5, 71, 0.5));
        scene.world.summonItem(Scene.stack("dirt", 1), cow.position(), 0);
        assertEquals(Verdict.NO_EFFECT, placeOn("stone", BASE, Face.UP));
        scene.world.kill(cow);
        assertEquals(Verdict.DONE, placeOn("stone", BASE, Face.UP));
    }
}
