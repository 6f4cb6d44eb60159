package aimc.core.perception;

import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import java.util.Arrays;

/** Where sight can pass in one section, and where it has got to. Each {@code long[]} is a {@link CellSet}. */
final class Section {
    /** The cells that a {@link Flood} got into, and those whose blocks it saw. */
    record Reach(long[] entered, long[] shown) {
        static final Reach NONE = new Reach(CellSet.NONE, CellSet.NONE);
    }

    private final Pos at;
    private long[][] open;
    private long[] sky = CellSet.NONE;
    private Reach sunlight = Reach.NONE;
    private Reach daylight = Reach.NONE;
    private Reach eyesight = Reach.NONE;

    /** {@code open} has, for each face, the cells that leave it uncovered. */
    Section(Pos at, long[][] open) {
        this.at = at;
        this.open = open;
    }

    static Section ofAir(Pos at) {
        long[][] open = new long[Face.ALL.size()][];
        Arrays.fill(open, CellSet.ALL);
        Section section = new Section(at, open);
        section.sky = CellSet.ALL;
        return section;
    }

    Pos at() {
        return at;
    }

    long[] open(Face face) {
        return open[face.ordinal()];
    }

    /** Says whether that is a change. */
    boolean setOpen(long[][] now) {
        boolean changed = !Arrays.deepEquals(open, now);
        open = now;
        return changed;
    }

    /** The {@code Face.bit()} of each face that a cell covers. */
    int covers(int cell) {
        int covers = 0;
        for (int face = 0; face < open.length; face++) {
            covers |= CellSet.has(open[face], cell) ? 0 : 1 << face;
        }
        return covers;
    }

    /** Says whether that is a change. */
    boolean setCovers(int cell, int covers) {
        int flipped = covers(cell) ^ covers;
        for (int faces = flipped; faces != 0; faces &= faces - 1) {
            int face = Integer.numberOfTrailingZeros(faces);
            // Faces and sections share arrays.
            open[face] = open[face].clone();
            open[face][cell >> 6] ^= 1L << cell;
        }
        return flipped != 0;
    }

    /** The cells with nothing opaque above them. */
    long[] sky() {
        return sky;
    }

    /** Lets daylight fall through it. {@code beams} is a layer: what comes in at the top, and then what is left. */
    boolean shine(long[] beams) {
        long[] lit = new long[CellSet.WORDS];
        for (int word = CellSet.WORDS - 1; word >= 0; word--) {
            lit[word] = beams[word % CellSet.LAYER_WORDS] & open(Face.UP)[word];
            beams[word % CellSet.LAYER_WORDS] = lit[word] & open(Face.DOWN)[word];
        }
        boolean changed = !Arrays.equals(sky, lit);
        sky = CellSet.shared(lit);
        return changed;
    }

    /** The shaded cells that {@link Sunlight} gets into. */
    long[] sunlit() {
        return sunlight.entered();
    }

    /** Says whether other blocks show than before. */
    boolean setSunlight(Reach reach) {
        boolean changed = !Arrays.equals(sunlight.shown(), reach.shown());
        sunlight = reach;
        return changed;
    }

    /** Says whether other blocks show than before. */
    boolean setDaylight(Reach reach) {
        boolean changed = !Arrays.equals(daylight.shown(), reach.shown());
        daylight = reach;
        return changed;
    }

    /** Says whether other blocks show than before. */
    boolean setEyesight(Reach reach) {
        boolean changed = !Arrays.equals(eyesight.shown(), reach.shown());
        eyesight = reach;
        return changed;
    }

    /** Adds one cell to what eyes have seen, and says whether its block did not show before. */
    boolean addEyesight(int cell, boolean isEntered) {
        boolean isNew = !shows(cell);
        // Sections share the empty reach.
        eyesight = eyesight == Reach.NONE ? new Reach(new long[CellSet.WORDS], new long[CellSet.WORDS]) : eyesight;
        eyesight.shown()[cell >> 6] |= 1L << cell;
        eyesight.entered()[cell >> 6] |= isEntered ? 1L << cell : 0;
        return isNew;
    }

    boolean isDaylit(int cell) {
        return CellSet.has(sky, cell) || CellSet.has(sunlight.shown(), cell) || CellSet.has(daylight.shown(), cell);
    }

    boolean shows(int cell) {
        return isDaylit(cell) || CellSet.has(eyesight.shown(), cell);
    }

    boolean isEntered(int cell) {
        return CellSet.has(sky, cell) || CellSet.has(daylight.entered(), cell) || CellSet.has(eyesight.entered(), cell);
    }

    /** The cells whose blocks can be seen. It must not be changed. */
    long[] shown() {
        if (sky == CellSet.ALL) {
            return sky;
        }
        long[] shown = new long[CellSet.WORDS];
        for (int word = 0; word < shown.length; word++) {
            shown[word] = sky[word] | sunlight.shown()[word] | daylight.shown()[word] | eyesight.shown()[word];
        }
        return shown;
    }
}
