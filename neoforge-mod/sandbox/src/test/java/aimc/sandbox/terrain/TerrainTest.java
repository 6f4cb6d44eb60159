package aimc.sandbox.terrain;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import aimc.core.geometry.Box;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.sandbox.data.GameData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerrainTest {
    @TempDir
    private Path folder;
    private final GameData data = GameData.load();
    /** Two by two by two blocks across a chunk corner: a stone floor with a log on it. */
    private final Map<String, byte[]> arrays = new HashMap<>(Map.of(
        "palette", palette("air", "stone", "oak_log[axis=x]"),
        "origin", origin(-1, 10, 15),
        "blocks", npy("|u1", "2, 2, 2", false, new byte[] {1, 1, 0, 0, 1, 1, 2, 0})));

    private static byte[] npy(String type, String shape, boolean columnMajor, byte[] values) {
        byte[] header = ("{'descr': '" + type + "', 'fortran_order': " + (columnMajor ? "True" : "False")
            + ", 'shape': (" + shape + "), }\n").getBytes(StandardCharsets.US_ASCII);
        return ByteBuffer.allocate(10 + header.length + values.length).order(ByteOrder.LITTLE_ENDIAN)
            .put("\u0093NUMPY\1\0".getBytes(StandardCharsets.ISO_8859_1)).putShort((short) header.length)
            .put(header).put(values).array();
    }

    private static byte[] palette(String... states) {
        ByteBuffer text = ByteBuffer.allocate(states.length * 80);
        for (String state : states) {
            text.put(Arrays.copyOf(state.getBytes(Charset.forName("UTF-32LE")), 80));
        }
        return npy("<U20", states.length + ",", false, text.array());
    }

    private static byte[] origin(int x, int y, int z) {
        return npy(">i4", "3,", false, ByteBuffer.allocate(12).putInt(x).putInt(y).putInt(z).array());
    }

    private Path save() throws IOException {
        Path file = folder.resolve("area.npz");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (Map.Entry<String, byte[]> array : arrays.entrySet()) {
                zip.putNextEntry(new ZipEntry(array.getKey() + ".npy"));
                zip.write(array.getValue());
            }
        }
        return file;
    }

    private void assertRefused(Path file, String reason) {
        String message =
            assertThrows(IllegalArgumentException.class, () -> Terrain.open(file.toString(), 0, data)).getMessage();
        assertTrue(message.contains(file.toString()) && message.contains(reason), message);
    }

    private void assertRefused(String array, byte[] content, String reason) throws IOException {
        byte[] good = arrays.put(array, content);
        assertRefused(save(), reason);
        arrays.put(array, good);
    }

    @Test
    void flatIsStoneOnBedrock() {
        Terrain flat = Terrain.open("flat", 0, data);
        Survey survey = new Survey(flat);
        assertEquals(new Vec(0.5, 64, -2.5), flat.spawn());
        survey.assertSafeSpawn();
        survey.visit(-9, 4, (cell, state) ->
            assertEquals(cell.y() == -64 ? "minecraft:bedrock" : "minecraft:stone", state.block()));
    }

    @Test
    void aFileIsPlacedAtItsOriginInEitherOrder() throws IOException {
        Terrain terrain = Terrain.open(save().toString(), 0, data);
        Survey survey = new Survey(terrain);
        assertEquals(new Box(-1, -64, 15, 1, 320, 17), terrain.bounds());
        assertEquals("minecraft:oak_log[axis=x]", survey.at(new Pos(0, 11, 15)).toString());
        assertEquals("minecraft:stone", survey.at(new Pos(-1, 10, 16)).toString());
        assertEquals("minecraft:air", survey.at(new Pos(1, 10, 16)).toString());
        assertArrayEquals(new char[24][], terrain.chunk(5, 5));
        survey.assertSafeSpawn();

        arrays.put("blocks", npy("|u1", "2, 2, 2", true, new byte[] {1, 1, 0, 2, 1, 1, 0, 0}));
        assertArrayEquals(terrain.chunk(0, 0), Terrain.open(save().toString(), 0, data).chunk(0, 0));
    }

    @Test
    void aFileMayNameItsBiomesAndWhatItsSpawnersMake() throws IOException {
        Pos cell = new Pos(0, 11, 15);
        assertEquals(Optional.empty(), Terrain.open(save().toString(), 0, data).biome(cell));
        String json = "[{'pos':[0,11,15],'mob':'minecraft:husk'},{'pos':[0,10,15]}]".replace('\'', '"');
        arrays.put("biome_palette", palette("desert", "minecraft:river"));
        arrays.put("biomes", npy("|u1", "1, 2, 1", false, new byte[] {0, 1}));
        arrays.put("block_entities", npy("<U" + json.length(), "", false, json.getBytes(Charset.forName("UTF-32LE"))));
        Terrain terrain = Terrain.open(save().toString(), 0, data);
        assertEquals(Optional.of("minecraft:desert"), terrain.biome(cell.offset(0, 2, 0)));
        assertEquals(Optional.of("minecraft:river"), terrain.biome(cell.offset(0, 3, 0)));
        assertEquals(Optional.of("minecraft:husk"), terrain.spawnerMob(cell));
        assertEquals(Optional.empty(), terrain.spawnerMob(cell.offset(0, -1, 0)));
        assertRefused("biomes", npy("|u1", "1, 1, 1", false, new byte[] {2}), "beyond 'biome_palette'");
        assertRefused("block_entities", npy("<U1", "", false, new byte[] {'[', 0, 0, 0}), "a JSON list");
    }

    @Test
    void badFilesAreRefusedByName() throws IOException {
        assertRefused(folder.resolve("absent.npz"), "no such file");
        assertRefused(folder, "no such file");
        assertRefused(Files.writeString(folder.resolve("text.npz"), "hello"), "not an .npz file");
        Path file = save();
        byte[] whole = Files.readAllBytes(file);
        assertRefused(Files.write(file, Arrays.copyOf(whole, whole.length / 2)), "cut off");
        whole[new String(whole, StandardCharsets.ISO_8859_1).indexOf("\1\1\0\0\1\1\2\0")] = 0;
        assertRefused(Files.write(file, whole), "'blocks' is damaged");
        arrays.remove("origin");
        assertRefused(save(), "no array 'origin'");
    }

    @Test
    void badArraysAreRefusedByName() throws IOException {
        assertRefused("palette", palette("air", "stone", "grass"), "Unknown block type 'minecraft:grass'");
        assertRefused("palette", palette("air", "stone"), "'blocks' holds 2");
        assertRefused("palette", palette("air", "magma_block", "oak_log"), "no safe ground");
        assertRefused("palette", origin(1, 2, 3), "'palette' must be");
        assertRefused("origin", origin(0, 319, 0), "outside the world");
        assertRefused("origin", "plain text, no array".getBytes(StandardCharsets.UTF_8), "not a NumPy array");
        assertRefused("blocks", npy("<u2", "9999, 384, 9999", false, new byte[8]), "'blocks' is cut off");
        assertRefused("blocks", npy("<f4", "1, 1, 1", false, new byte[4]), "not an array of integers");
        assertRefused("blocks", npy("|u1", "2, 4", false, new byte[8]), "three dimensions");
        assertRefused("blocks", npy("|u1", "2, 0, 2", false, new byte[0]), "is empty");
    }

    @ParameterizedTest
    @CsvSource({"forest_hills, 3562", "village_coast, 3470", "jungle_plains, 2620", "badlands_peaks, 2092"})
    void realAreasLoadWhole(String name, int diamonds) {
        Path file = Path.of(System.getProperty("aimc.root"), "..", "shared", "terrain", name + ".npz");
        assumeTrue(Files.exists(file), "../shared/terrain is absent");
        Terrain terrain = Terrain.open(file.toString(), 0, data);
        Survey survey = new Survey(terrain);
        survey.assertSafeSpawn();
        Box box = terrain.bounds();
        Vec middle = new Vec(box.x0() + box.x1(), 0, box.z0() + box.z1()).times(0.5);
        assertTrue(terrain.spawn().flat().distance(middle) < 16);
        int[] found = {0};
        for (int x = (int) box.x0(); x < box.x1(); x += 16) {
            for (int z = (int) box.z0(); z < box.z1(); z += 16) {
                survey.visit(x >> 4, z >> 4, (cell, state) -> found[0] += state.in("minecraft:diamond_ores") ? 1 : 0);
            }
        }
        assertEquals(diamonds, found[0]);
    }
}
