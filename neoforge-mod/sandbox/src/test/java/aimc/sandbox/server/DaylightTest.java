package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.perception.Vision;
import aimc.sandbox.world.Scene;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The daylight that is worked out a word of cells at a time, against the rule applied one cell at a time. */
class DaylightTest {
    private static final int EDGE = 22;
    private static final int SIDE = 2 * EDGE;
    private static final int BOTTOM = 44;
    private static final int TOP = 70;
    private static final List<String> BLOCKS = List.of("air", "air", "glass", "stone", "oak_slab[type=top]",
        "oak_slab[type=bottom]", "oak_stairs[facing=east]", "oak_stairs[facing=north,half=top]");
    private static final List<Pos> CELLS = IntStream.range(0, SIDE * SIDE * (TOP - BOTTOM))
        .mapToObj(i -> new Pos(i % SIDE - EDGE, BOTTOM + i / (SIDE * SIDE), i / SIDE % SIDE - EDGE))
        .toList();

    private final Rig rig = new Rig(Rig.FLAT);
    private final Random random = new Random(1);

    @Test
    void itShowsExactlyWhatIsWithinSixteenStepsOfTheOpenSky() {
        Vision vision = new Vision(Scene.DATA, rig.world.overworld(), new Pos(0, 64, 0), List.of());
        for (int tunnels : new int[] {40, 10, 1, 1}) {
            IntStream.range(0, tunnels).forEach(each -> wander().forEach(vision::hint));
            vision.settle();
            Set<Pos> expected = daylit();
            assertEquals(List.of(), CELLS.stream().filter(pos -> vision.shows(pos) != expected.contains(pos)).toList());
            assertTrue(CELLS.stream().anyMatch(pos -> isOpen(pos, Face.UP) && !expected.contains(pos)));
        }
    }

    private List<Pos> wander() {
        List<Pos> changed = new ArrayList<>();
        Pos at = CELLS.get(random.nextInt(CELLS.size()));
        for (int step = 0; step < 300; step++) {
            at = at.beyond(Face.ALL.get(random.nextInt(6)));
            if (Math.max(Math.abs(at.x()), Math.abs(at.z())) < EDGE - 1 && at.y() > BOTTOM && at.y() < TOP - 1) {
                rig.set(at.x(), at.y(), at.z(), BLOCKS.get(random.nextInt(random.nextBoolean() ? 2 : BLOCKS.size())));
                changed.add(at);
            }
        }
        return changed;
    }

    private Set<Pos> daylit() {
        Set<Pos> front = new HashSet<>();
        for (Pos column : CELLS.subList(0, SIDE * SIDE)) {
            Pos at = new Pos(column.x(), TOP - 1, column.z());
            while (isOpen(at, Face.UP) && front.add(at) && isOpen(at, Face.DOWN)) {
                at = at.beyond(Face.DOWN);
            }
        }
        Set<Pos> entered = new HashSet<>(front);
        Set<Pos> shown = new HashSet<>(front);
        for (int step = 0; step < 16; step++) {
            Set<Pos> next = new HashSet<>();
            front.forEach(pos -> Face.ALL.stream().filter(way -> isOpen(pos, way)).forEach(way -> {
                Pos to = pos.beyond(way);
                shown.add(to);
                if (to.y() < TOP && isOpen(to, way.opposite()) && entered.add(to)) {
                    next.add(to);
                }
            }));
            front = next;
        }
        return shown;
    }

    private boolean isOpen(Pos pos, Face face) {
        return (Scene.DATA.facts(rig.world.overworld().state(pos)).covers() & face.bit()) == 0;
    }
}
