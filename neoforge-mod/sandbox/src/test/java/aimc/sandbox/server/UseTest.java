package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;

import aimc.core.geometry.Box;
import aimc.core.geometry.Vec;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.entity.Mob;
import aimc.sandbox.world.Dimension;
import aimc.sandbox.world.Scene;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UseTest {
    private static final String LEVER = "lever[face=floor]";

    private final Rig rig = new Rig();
    private final Host host = rig.steve;

    private Entity summon(String type, double x, double z) {
        Mob mob = (Mob) rig.world.summon(Scene.DATA.entity("minecraft:" + type).orElseThrow(), new Vec(x, 64, z));
        mob.configure(false, false);
        return mob;
    }

    private int carried(String item) {
        return Rig.count(item, List.of(rig.bob));
    }

    private List<Object> snapshot() {
        return List.of(Stream.of("bucket", "lava_bucket", "milk_bucket").map(this::carried).toList(),
            IntStream.range(0, 17 * 17 * 3).mapToObj(i -> rig.block(i % 17 - 8, 63 + i / 289, i / 17 % 17 - 8))
                .toList());
    }

    /** There is glass at x=2, and a claim from x=-2 westward. */
    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        out_of_reach | at: [0, 64, 6]
        out_of_reach | at: [29999999, 64, 0]
        out_of_reach | entity: FAR, item: 'minecraft:bucket'
        out_of_reach | entity: '00000000-0000-0000-0000-000000000000'
        no_sight     | at: [3, 64, 1]
        out_of_reach | entity: WALLED, item: 'minecraft:bucket'
        no_sight     | at: [0, 63, 1], face: down, item: 'minecraft:lava_bucket'
        no_effect    | toward: [3.5, 63.9, -0.5], item: 'minecraft:bucket'
        no_effect    | toward: [0.5, 63.9, 7.5], item: 'minecraft:lava_bucket'
        protected    | at: [-2, 64, 1]
        protected    | at: [-2, 63, 0], item: 'minecraft:lava_bucket'
        protected    | toward: [-1.5, 64, 0.5], item: 'minecraft:lava_bucket'
        protected    | entity: CLAIMED, item: 'minecraft:bucket'
        not_allowed  | entity: OWNER, item: 'minecraft:bucket'
        no_item      | at: [0, 63, 1], item: 'minecraft:water_bucket'
        no_item      | at: [0, 63, 1], slot: 0, item: 'minecraft:lava_bucket'
        changed      | at: [0, 63, 1], expect: 0, item: 'minecraft:lava_bucket'
        malformed    | at: [0, 63, 1], entity: FAR
        malformed    | slot: 0
        malformed    | ticks: 1201
        """)
    void aForgedClickIsRefusedAndChangesNothing(String reason, String fields) {
        IntStream.range(0, 15).forEach(i -> rig.set(2, 64 + i / 5, i % 5 - 2, "glass"));
        rig.set(3, 64, 1, LEVER);
        rig.set(0, 64, 6, LEVER);
        rig.set(-2, 64, 1, LEVER);
        rig.set(3, 63, -1, "water");
        ((Dimension) rig.body(rig.bob).dimension()).claim(new Box(-9, 0, -9, -1, 99, 9));
        rig.give(rig.bob, "bucket", 1);
        rig.give(rig.bob, "lava_bucket", 1);
        String step = fields.replace("FAR", "'" + summon("cow", 0.5, 4.5).id() + "'")
            .replace("WALLED", "'" + summon("cow", 3.5, 0.5).id() + "'")
            .replace("CLAIMED", "'" + summon("cow", -1.5, -0.5).id() + "'").replace("OWNER", "'" + host.id + "'");
        List<Object> before = snapshot();
        assertEquals(reason, host.run("{op: use, " + step + "}"));
        rig.tick(5);
        assertEquals(before, snapshot());
    }

    @ParameterizedTest
    @CsvSource({"allowPlacing, lava_bucket, not_allowed", "allowMining, bucket, not_allowed",
        "allowAttacking, bow, not_allowed", "allowPlacing, bread, ok"})
    void anItemDoesNotGetRoundTheRules(String rule, String item, String verdict) {
        rig.rule(rule, false);
        rig.give(rig.bob, item, 1);
        assertEquals(verdict, host.run("{op: use, at: [0, 63, 2], item: 'minecraft:" + item + "'}"));
    }

    @ParameterizedTest
    @CsvSource({"12, fishing_rod, out_of_reach", "3, fishing_rod, changed", "2, lava_bucket, no_item"})
    void aCastNeedsARodAndWaterThatIsNear(int x, String item, String reason) {
        rig.set(2, 63, 0, "water");
        rig.set(12, 63, 0, "water");
        rig.give(rig.bob, item, 1);
        assertEquals(reason, host.run("{op: fish, at: [" + x + ", 63, 0], slot: 0, item: 'minecraft:" + item + "'}"));
    }

    @Test
    void theResultSaysWhatChanged() {
        rig.set(0, 63, 2, "water");
        rig.give(rig.bob, "bucket", 1);
        assertEquals("ok", host.run("{op: use, at: [0, 63, 2], item: 'minecraft:bucket', ticks: 20}"));
        assertEquals(JsonParser.parseString("{changed: [{at: [0, 63, 2], was: " + Rig.state("water") + ", now: 0}], "
            + "gained: [{item: 'minecraft:water_bucket', count: 1}], spent: [{item: 'minecraft:bucket', count: 1}], "
            + "fell: []}"), host.last("step").get("data"));
    }

    @Test
    void aHeldKeyClicksEveryFourTicks() {
        rig.set(0, 64, 2, "composter");
        rig.give(rig.bob, "pumpkin_pie", 9);
        assertEquals("ok", host.run("{op: use, at: [0, 64, 2], item: 'minecraft:pumpkin_pie', ticks: 14}"));
        assertEquals(5, carried("pumpkin_pie"));
    }

    @Test
    void twoFedCowsHaveACalf() {
        rig.give(rig.bob, "wheat", 2);
        for (Entity cow : List.of(summon("cow", 2.5, 0.5), summon("cow", 0.5, 2.5))) {
            ((Mob) cow).configure(true, false);
            assertEquals("ok", host.run("{op: use, entity: '" + cow.id() + "', item: 'minecraft:wheat'}"));
        }
        rig.tick(200);
        assertEquals(3, rig.world.entities().stream().filter(each -> each.type().equals("minecraft:cow")).count());
    }

    @Test
    void itDropsPartOfAStackAndGivesToAPlayerWhoIsNear() {
        Entity alex = rig.join("Alex").player();
        rig.world.teleport(alex, new Vec(9.5, 64, 0.5));
        rig.give(rig.bob, "dirt", 10);
        assertEquals("ok", host.ask("type: drop, item: 'minecraft:dirt', count: 3"));
        assertEquals("too_far", host.ask("type: give, player: Alex"));
        rig.world.teleport(alex, new Vec(3.5, 64, 0.5));
        assertEquals("ok", host.ask("type: give, player: alex, count: 2"));
        assertEquals(List.of(5, 2, 10),
            List.of(carried("dirt"), Rig.count("dirt", List.of(alex)), Rig.count("dirt", rig.world.entities())));
    }
}
