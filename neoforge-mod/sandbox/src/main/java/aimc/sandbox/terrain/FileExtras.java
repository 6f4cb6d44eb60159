package aimc.sandbox.terrain;

import aimc.core.geometry.Pos;
import aimc.sandbox.data.Ids;
import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;

/** The optional arrays of a world file: its biomes, and what its spawners spawn. */
final class FileExtras {
    private record BlockEntity(int[] pos, String mob) { }

    private final Pos origin;
    private final List<String> names = new ArrayList<>();
    private final Map<Pos, String> spawners = new HashMap<>();
    private NumpyArray biomes;

    FileExtras(ZipFile archive, Pos origin) throws IOException {
        this.origin = origin;
        if (archive.getEntry("biomes.npy") != null) {
            readBiomes(archive);
        }
        if (archive.getEntry("block_entities.npy") != null) {
            readSpawners(NumpyArray.read(archive, "block_entities"));
        }
    }

    Optional<String> biome(Pos pos) {
        if (biomes == null) {
            return Optional.empty();
        }
        int[] offsets = {pos.x() - origin.x(), pos.y() - origin.y(), pos.z() - origin.z()};
        int index = 0;
        for (int axis = 0; axis < 3; axis++) {
            index += Math.max(0, Math.min(biomes.size(axis) - 1, offsets[axis] >> 2)) * biomes.stride(axis);
        }
        return Optional.of(names.get((int) biomes.integer(index)));
    }

    Optional<String> spawnerMob(Pos pos) {
        return Optional.ofNullable(spawners.get(pos));
    }

    private void readBiomes(ZipFile archive) throws IOException {
        NumpyArray palette = NumpyArray.read(archive, "biome_palette");
        FileTerrain.require(palette.isText() && palette.dimensions() == 1, "'biome_palette' must be a list of names");
        IntStream.range(0, palette.size(0)).forEach(i -> names.add(Ids.full(palette.text(i))));
        biomes = NumpyArray.read(archive, "biomes");
        int count = biomes.dimensions() == 3 ? biomes.size(0) * biomes.size(1) * biomes.size(2) : 0;
        FileTerrain.require(!biomes.isText() && count > 0, "'biomes' must hold integers in three dimensions");
        for (int i = 0; i < count; i++) {
            long entry = biomes.integer(i);
            FileTerrain.require(entry >= 0 && entry < names.size(), "'biomes' holds an index beyond 'biome_palette'");
        }
    }

    private void readSpawners(NumpyArray text) throws IOException {
        String fault = "'block_entities' must be one text, a JSON list of objects that each have a 'pos' of x, y and z";
        FileTerrain.require(text.isText() && text.dimensions() == 0, fault);
        try {
            BlockEntity[] all = new Gson().fromJson(text.text(0), BlockEntity[].class);
            FileTerrain.require(all != null, fault);
            for (BlockEntity each : all) {
                FileTerrain.require(each != null && each.pos() != null && each.pos().length == 3, fault);
                spawners.put(new Pos(each.pos()[0], each.pos()[1], each.pos()[2]), each.mob());
            }
        } catch (JsonParseException e) {
            throw new IOException(fault, e);
        }
    }
}
