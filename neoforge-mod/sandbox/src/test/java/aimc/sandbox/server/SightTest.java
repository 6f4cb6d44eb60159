package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;

import aimc.core.geometry.Box;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.perception.Sight;
import aimc.core.port.Body;
import aimc.sandbox.world.Scene;
import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The host's planner is tested on the same vectors, which keeps the two definitions equal. */
class SightTest {
    record Placed(int[] at, String state) { }

    record Vector(String name, double[] feet, double reach, int[] target, List<Placed> blocks, boolean inReach,
        Set<String> faces) { }

    record Vectors(int version, List<Vector> cases) { }

    static Stream<Named<Vector>> vectors() throws IOException {
        Path file = Path.of(System.getProperty("aimc.root"), "tests", "data", "sight_cases.json");
        Vectors vectors = new Gson().fromJson(Files.readString(file), Vectors.class);
        assertEquals(1, vectors.version());
        return vectors.cases().stream().map(vector -> Named.of(vector.name(), vector));
    }

    private static Pos pos(int[] at) {
        return new Pos(at[0], at[1], at[2]);
    }

    @ParameterizedTest
    @MethodSource("vectors")
    void theVisibleFacesAreThoseOfTheSharedVectors(Vector vector) {
        Map<Pos, List<Box>> shapes = vector.blocks().stream().collect(Collectors.toMap(block -> pos(block.at()),
            block -> Scene.DATA.parseState(block.state()).facts().collision()));
        Vec eye = new Vec(vector.feet()[0], vector.feet()[1] + Body.EYE_HEIGHT, vector.feet()[2]);
        Sight sight = new Sight(cell -> shapes.getOrDefault(cell, List.of()), eye, vector.reach());
        Pos target = pos(vector.target());
        assertEquals(vector.faces(), Face.ALL.stream().filter(face -> sight.aim(target, face).isPresent())
            .map(face -> face.name().toLowerCase(Locale.ROOT)).collect(Collectors.toSet()));
        assertEquals(!vector.faces().isEmpty(), sight.aim(target).isPresent());
        assertEquals(vector.inReach(), sight.isInReach(target));
    }
}
