package aimc.core.perception;

import aimc.core.content.Content;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.port.DimensionAccess;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The chunks that a {@link Vision} looks at, and their daylight. A section is read only once sight gets to it. */
final class Sections {
    private static final int WORDS_PER_WORK = 80;
    /** Chunks are kept by their place in a grid of this width, which wraps round, and is wider than any vision. */
    private static final int GRID = 16;
    private static final Section OPEN_SKY = Section.ofAir(null);
    private static final ThreadLocal<Sunlight> SUNLIGHT = ThreadLocal.withInitial(Sunlight::new);

    private static final class Chunk {
        private final int x;
        private final int z;
        private final Section[] sections;
        /** The y of the section from which up there is only air. */
        private int top;
        /** It was unloaded when a section of it was wanted. */
        private boolean lost;

        Chunk(int x, int z, int height) {
            this.x = x;
            this.z = z;
            sections = new Section[height];
        }
    }

    private final Content content;
    private final DimensionAccess dimension;
    private final Consumer<Pos> viewChanged;
    private final int bottom;
    private final int height;
    private final Chunk[] chunks = new Chunk[GRID * GRID];
    /** Those in which daylight may fall differently now. */
    private final Set<Chunk> changed = new LinkedHashSet<>();
    private int work;

    /** {@code viewChanged} is given each section in which other blocks may show than before. */
    Sections(Content content, DimensionAccess dimension, Consumer<Pos> viewChanged) {
        this.content = content;
        this.dimension = dimension;
        this.viewChanged = viewChanged;
        bottom = (int) Math.floor(dimension.bounds().y0() / 16);
        height = (int) Math.ceil(dimension.bounds().y1() / 16) - bottom;
    }

    /** What it has done since it was last asked, in the units of {@link Perception#SECTION_COST}. */
    int takeWork() {
        int done = work;
        work = 0;
        return done;
    }

    boolean isWithinLimits(int sectionY) {
        return sectionY >= bottom && sectionY < bottom + height;
    }

    /** The nearest y to this that is within the build limits. */
    int clamp(int y) {
        return Math.max(bottom * 16, Math.min((bottom + height) * 16 - 1, y));
    }

    boolean has(int chunkX, int chunkZ) {
        Chunk chunk = chunk(chunkX, chunkZ);
        return chunk != null && !chunk.lost;
    }

    /** Takes in a loaded chunk. */
    void add(int chunkX, int chunkZ) {
        Chunk chunk = new Chunk(chunkX, chunkZ, height);
        changed.remove(chunks[place(chunkX, chunkZ)]);
        chunks[place(chunkX, chunkZ)] = chunk;
        chunk.top = bottom;
        raiseTop(chunk, dimension.airFrom(chunkX, chunkZ) >> 4);
        shine(chunk);
        changed.add(chunk);
        for (int y = bottom; y < bottom + height; y++) {
            viewChanged.accept(new Pos(chunkX, y, chunkZ));
        }
    }

    void removeChunks(Predicate<Pos> unwanted) {
        for (int place = 0; place < chunks.length; place++) {
            if (chunks[place] != null && unwanted.test(new Pos(chunks[place].x, 0, chunks[place].z))) {
                changed.remove(chunks[place]);
                chunks[place] = null;
            }
        }
    }

    /** Null if sight has not got to it. */
    Section get(Pos at) {
        Chunk chunk = chunk(at.x(), at.z());
        return chunk == null || !isWithinLimits(at.y()) ? null
            : at.y() >= chunk.top ? read(chunk, at.y()) : chunk.sections[at.y() - bottom];
    }

    /** Null outside its chunks and the build limits. */
    Section read(Pos at) {
        Chunk chunk = chunk(at.x(), at.z());
        return chunk == null || !isWithinLimits(at.y()) ? null : read(chunk, at.y());
    }

    /** Looks at a cell again, and says whether that changes where sight can go. */
    boolean update(Pos pos) {
        Section section = get(CellSet.sectionOf(pos));
        int state = section == null ? DimensionAccess.NOT_LOADED : dimension.state(pos);
        if (state == DimensionAccess.NOT_LOADED) {
            return false;
        }
        int cell = CellSet.index(pos);
        Chunk chunk = chunk(pos.x() >> 4, pos.z() >> 4);
        boolean rose = section.at().y() >= chunk.top && raiseTop(chunk, dimension.airFrom(chunk.x, chunk.z) >> 4);
        if (!section.setCovers(cell, content.facts(state).covers())) {
            return rose;
        }
        if (section.isDaylit(cell)) {
            changed.add(chunk);
        }
        return section.shows(cell);
    }

    /** Reads a section again, and says whether that may change where sight can go. */
    boolean updateSection(Pos at) {
        Section section = get(at);
        if (section == null || !dimension.isLoaded(at.x(), at.z())) {
            return false;
        }
        Chunk chunk = chunk(at.x(), at.z());
        boolean rose = raiseTop(chunk, dimension.airFrom(at.x(), at.z()) >> 4);
        if (at.y() < chunk.top && section.setOpen(readOpen(at)) || rose) {
            changed.add(chunk);
            return true;
        }
        return false;
    }

    boolean needsRelighting() {
        return !changed.isEmpty();
    }

    /** Works out the daylight in and next to the chunks that have changed. */
    void relight() {
        if (changed.isEmpty()) {
            return;
        }
        changed.forEach(this::shine);
        Set<Chunk> affected = around(changed);
        changed.clear();
        affected.forEach(this::letSunIn);
        Flood flood = new Flood(this);
        around(affected).forEach(chunk -> startAtSunlit(chunk, flood));
        spread(flood, Flood.STEPS - 1);
        for (Chunk chunk : affected) {
            for (Section section : chunk.sections) {
                if (section != null && section.setDaylight(flood.reach(section))) {
                    viewChanged.accept(section.at());
                }
            }
        }
    }

    void spread(Flood flood, int steps) {
        int words = flood.spread(steps);
        work += words / WORDS_PER_WORK;
    }

    private void letSunIn(Chunk chunk) {
        Section[] neighbours = new Section[Sunlight.SIDES.size()];
        for (int y = bottom + height - 1; y >= bottom; y--) {
            Section known = chunk.sections[y - bottom];
            boolean isNearSky = false;
            for (int side = 0; side < neighbours.length && y < chunk.top; side++) {
                Face face = Sunlight.SIDES.get(side);
                neighbours[side] = withSky(chunk(chunk.x + face.dx(), chunk.z + face.dz()), y + face.dy());
                isNearSky |= neighbours[side] != null;
            }
            int level = y;
            Section.Reach reach =
                isNearSky ? SUNLIGHT.get().into(known, () -> read(chunk, level), neighbours) : Section.Reach.NONE;
            work += isNearSky ? 1 : 0;
            Section section = chunk.sections[y - bottom];
            if (section != null && section.setSunlight(reach)) {
                viewChanged.accept(section.at());
            }
        }
    }

    /** Null unless some of the section is under the open sky. */
    private Section withSky(Chunk chunk, int y) {
        Section section = chunk == null ? null : y >= chunk.top ? OPEN_SKY : chunk.sections[y - bottom];
        return section == null || section.sky() == CellSet.NONE ? null : section;
    }

    private static void startAtSunlit(Chunk chunk, Flood flood) {
        for (Section section : chunk.sections) {
            for (int word = 0; section != null && section.sunlit() != CellSet.NONE && word < CellSet.WORDS; word++) {
                flood.startAt(section, word, section.sunlit()[word]);
            }
        }
    }

    private void shine(Chunk chunk) {
        long[] beams = Arrays.copyOf(CellSet.ALL, CellSet.LAYER_WORDS);
        for (int y = chunk.top - 1; y >= bottom; y--) {
            boolean isDark = Arrays.equals(beams, 0, beams.length, CellSet.NONE, 0, beams.length);
            Section section = isDark ? chunk.sections[y - bottom] : read(chunk, y);
            if (section == null) {
                Arrays.fill(beams, 0);
            } else if (section.shine(beams)) {
                viewChanged.accept(section.at());
            }
        }
    }

    private boolean raiseTop(Chunk chunk, int top) {
        int was = chunk.top;
        for (; chunk.top < Math.min(top, bottom + height); chunk.top++) {
            Section section = chunk.sections[chunk.top - bottom];
            if (section != null) {
                section.setOpen(readOpen(section.at()));
            }
        }
        if (chunk.top > was) {
            changed.add(chunk);
        }
        return chunk.top > was;
    }

    private Section read(Chunk chunk, int y) {
        if (chunk.sections[y - bottom] == null) {
            Pos at = new Pos(chunk.x, y, chunk.z);
            if (y >= chunk.top) {
                chunk.sections[y - bottom] = Section.ofAir(at);
            } else if (dimension.isLoaded(chunk.x, chunk.z)) {
                chunk.sections[y - bottom] = new Section(at, readOpen(at));
            } else {
                chunk.lost = true;
            }
        }
        return chunk.sections[y - bottom];
    }

    private long[][] readOpen(Pos at) {
        work += Perception.SECTION_COST;
        return Opacity.of(content).read(dimension, at);
    }

    private Set<Chunk> around(Set<Chunk> middle) {
        Set<Chunk> found = new LinkedHashSet<>();
        for (Chunk chunk : middle) {
            for (int i = 0; i < 9; i++) {
                found.add(chunk(chunk.x + i % 3 - 1, chunk.z + i / 3 - 1));
            }
        }
        found.remove(null);
        return found;
    }

    private Chunk chunk(int x, int z) {
        Chunk chunk = chunks[place(x, z)];
        return chunk != null && chunk.x == x && chunk.z == z ? chunk : null;
    }

    private static int place(int x, int z) {
        return (x & GRID - 1) * GRID + (z & GRID - 1);
    }
}
