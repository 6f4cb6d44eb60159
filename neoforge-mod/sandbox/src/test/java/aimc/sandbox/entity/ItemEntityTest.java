package aimc.sandbox.entity;

import static org.junit.jupiter.api.Assertions.assertEquals;

import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Stack;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.world.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ItemEntityTest {
    private static final Vec SPOT = new Vec(8.5, 63.5, 8.5);

    private final Scene scene = new Scene().set(8, 63, 8, "air");

    @Test
    void fallsAndVanishesAfterFiveMinutes() {
        Entity item = scene.world.summonItem(Scene.stack("dirt", 1), SPOT.plus(0, 10, 0), 0);
        assertEquals(1, scene.tick(5999).dropped("dirt"));
        assertEquals(63, item.position().y());
        assertEquals(0, scene.tick(1).dropped("dirt"));
    }

    @Test
    void aBodyTakesWhatFitsOnceTheDelayHasRun() {
        Body body = scene.stand(7, 64, 8);
        scene.world.give(scene.entity(body.id()), Scene.stack("dirt", 27 * 64 - 3));
        Entity item = scene.world.summonItem(Scene.stack("dirt", 5), SPOT, 10);
        scene.tick(9);
        assertEquals(Stack.EMPTY, body.pickUp(item.id()));
        scene.tick(1);
        assertEquals(new Stack("minecraft:dirt", 3, 0), body.pickUp(item.id()));
        assertEquals(2, scene.dropped("dirt"));
    }

    @ParameterizedTest
    @CsvSource({"1.4, 1", "1.5, 0"})
    void aPlayerTakesWhatLiesNear(double distance, int taken) {
        scene.world.summonItem(Scene.stack("dirt", 1), scene.player.position().plus(distance, 0, 0), 0);
        assertEquals(1 - taken, scene.tick(5).dropped("dirt"));
        assertEquals(taken, scene.slots(scene.player.id()).get(0).count());
    }

    @ParameterizedTest
    @CsvSource({"lava, diamond, 0", "lava, netherite_ingot, 1", "fire, diamond, 0", "water, diamond, 1"})
    void burns(String block, String item, int left) {
        scene.set(8, 63, 8, block).world.summonItem(Scene.stack(item, 1), SPOT, 0);
        assertEquals(left, scene.tick(40).dropped(item));
    }

    @Test
    void floatsUpInWater() {
        Entity item = scene.fill(8, 58, 8, 8, 63, 8, "water").world
            .summonItem(Scene.stack("dirt", 1), SPOT.plus(0, -5, 0), 0);
        scene.tick(400);
        assertEquals(63.6, item.position().y(), 0.3);
    }

    @Test
    void risesOutOfABlockPutOnIt() {
        Entity item = scene.world.summonItem(Scene.stack("dirt", 1), SPOT, 0);
        scene.tick(20).set(8, 63, 8, "stone").tick(60);
        assertEquals(64, item.position().y());
    }

    @Test
    void onlyEqualStacksMerge() {
        for (String name : List.of("", "", "Souvenir")) {
            scene.world.summonItem(new ItemStack("minecraft:dirt", 2, 0, name), SPOT, 0);
        }
        assertEquals(List.of(4, 2), scene.tick(40).world.entities().stream().filter(ItemEntity.class::isInstance)
            .map(item -> item.stack().count()).toList());
    }
}
