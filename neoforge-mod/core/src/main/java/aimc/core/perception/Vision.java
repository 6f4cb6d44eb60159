package aimc.core.perception;

import aimc.core.content.Content;
import aimc.core.content.StateFacts;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.port.DimensionAccess;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Works out what is in view around one place: the cells under the open sky, those in straight view of some eyes, and
 * those within {@link Flood#STEPS} of either.
 */
public final class Vision implements View {
    /** In sections, along each axis. */
    public static final int RADIUS = 4;

    private static final int MAX_HINTS = 1024;
    /** Eyes look round again when there is time once they have moved so many blocks. */
    private static final int STRIDE = 4;
    /** Under the open sky, daylight shows nearly all that they could. */
    private static final int STRIDE_IN_THE_OPEN = 12;
    /** Daylight is worked out for the neighbours of new chunks too, so a row at a time is much cheaper than one. */
    private static final int LEAST_CHUNKS = 2 * RADIUS + 1;
    private static final int PATIENT_SWEEPS = 5;
    /** In blocks, about as far as one can dig. */
    private static final int ARM = 5;
    private static final int RAY_CELLS_PER_WORK = 400;
    private static final List<Pos> CHUNKS = IntStream.range(0, (2 * RADIUS + 1) * (2 * RADIUS + 1))
        .mapToObj(i -> new Pos(i % (2 * RADIUS + 1) - RADIUS, 0, i / (2 * RADIUS + 1) - RADIUS))
        .sorted(Comparator.comparingInt(Vision::ring)).toList();

    /** Hears what may be news, each time that the view has been brought up to date. */
    interface Watcher {
        void changed(Set<Pos> cells, Set<Pos> sections, Set<Pos> viewsOfSections);
    }

    private final DimensionAccess dimension;
    private final Sections sections;
    private final Set<Pos> hints = new LinkedHashSet<>();
    private final Set<Pos> staleSections = new LinkedHashSet<>();
    private final Set<Pos> changedViews = new LinkedHashSet<>();
    private Watcher watcher;
    private Pos centre;
    private List<Pos> eyes = List.of();
    private List<Pos> lookedFrom = List.of();
    private Set<Section> lookedAt = new LinkedHashSet<>();
    private boolean mustLook;
    /** Chunks have come since the eyes last looked. */
    private boolean hasNewLand;
    private boolean hasDug;
    private int sweepsSinceLooking;
    private int work;

    public Vision(Content content, DimensionAccess dimension, Pos middle, List<Pos> eyes) {
        this.dimension = dimension;
        sections = new Sections(content, dimension, changedViews::add);
        follow(middle, eyes);
    }

    @Override
    public DimensionAccess dimension() {
        return dimension;
    }

    @Override
    public boolean shows(Pos pos) {
        refresh();
        Section section = sections.get(CellSet.sectionOf(pos));
        return section == null ? isBeyondLimits(pos) : section.shows(CellSet.index(pos));
    }

    @Override
    public boolean enters(Pos pos) {
        refresh();
        return wasEntered(pos);
    }

    /** Whether a cell is within its range. */
    public boolean covers(Pos pos) {
        return apart(CellSet.sectionOf(pos), centre) <= RADIUS;
    }

    /** Says where its middle and the eyes are now. Eyes that are out of its range see nothing. */
    public void follow(Pos middle, List<Pos> cells) {
        Pos section = CellSet.sectionOf(middle);
        if (section.equals(centre) && cells.equals(eyes)) {
            return;
        }
        if (!section.equals(centre)) {
            centre = section;
            sections.removeChunks(chunk -> ring(chunk.offset(-centre.x(), 0, -centre.z())) > RADIUS + 1);
        }
        eyes = cells;
        mustLook |= movedSinceLooking() > 2 * stride();
        for (Pos eye : eyes) {
            mustLook |= covers(eye) && !wasEntered(eye);
        }
    }

    /** Whether a change there could matter. One at any height may cast a shadow. */
    public boolean isNear(Pos pos) {
        return Math.max(Math.abs((pos.x() >> 4) - centre.x()), Math.abs((pos.z() >> 4) - centre.z())) <= RADIUS + 1;
    }

    /** A cell may have changed. The game does not report what that does to its neighbours, such as stairs. */
    public void hint(Pos pos) {
        hintAt(pos);
        Face.ALL.forEach(face -> hintAt(pos.beyond(face)));
    }

    private void hintAt(Pos pos) {
        if (hints.size() < MAX_HINTS) {
            hints.add(pos);
        } else {
            staleSections.add(CellSet.sectionOf(pos));
        }
    }

    /** Brings all of it up to date, whatever that costs. */
    public void settle() {
        survey(Integer.MAX_VALUE, RADIUS);
        mustLook |= hasNewLand || hasDug || movedSinceLooking() > 0;
        refresh();
    }

    /** Stops telling a {@link Perception} of changes. */
    public void unwatch() {
        watcher = null;
    }

    void setWatcher(Watcher next) {
        watcher = next;
    }

    /** The section in its middle. */
    Pos centre() {
        return centre;
    }

    /** What it has done since it was last asked, in the units of {@link Perception#SECTION_COST}. */
    int takeWork() {
        int done = work + sections.takeWork();
        work = 0;
        return done;
    }

    /** Takes in the loaded chunks, nearest first. It returns the first ring of them that is not whole. */
    int survey(int budget, int rings) {
        int added = 0;
        for (Pos offset : CHUNKS) {
            int x = centre.x() + offset.x();
            int z = centre.z() + offset.z();
            if (ring(offset) <= rings && !sections.has(x, z) && dimension.isLoaded(x, z)) {
                if (added++ >= LEAST_CHUNKS && work >= budget) {
                    return ring(offset);
                }
                sections.add(x, z);
                work += sections.takeWork();
                hasNewLand = true;
            }
        }
        return rings + 1;
    }

    /** Has the eyes look round again if they have moved a stride. Lesser causes wait for a few sweeps. */
    void lookRound(boolean sweep) {
        int moved = movedSinceLooking();
        sweepsSinceLooking += sweep ? 1 : 0;
        mustLook |= (moved >= STRIDE || hasNewLand) && stride() == STRIDE || moved >= STRIDE_IN_THE_OPEN
            || sweepsSinceLooking >= PATIENT_SWEEPS && (moved > 0 || hasNewLand || hasDug);
    }

    /** Has a section read again, in case the game did not report a change. */
    void doubt(Pos section) {
        staleSections.add(section);
    }

    /** The cells of a section whose blocks could be seen at the last {@link #refresh}. */
    long[] shown(Pos at) {
        Section section = sections.get(at);
        return section == null ? CellSet.NONE : section.shown();
    }

    /** Does what cannot wait: it takes in changes, and looks round if they or a move call for that. */
    void refresh() {
        if (!mustLook && hints.isEmpty() && staleSections.isEmpty() && !sections.needsRelighting()) {
            return;
        }
        // All are taken in before any is looked into, as a neighbour may have been dug out too.
        List<Pos> changed = hints.stream().filter(sections::update).toList();
        changed.forEach(pos -> mustLook = mustLook || !lookIntoHollow(pos));
        staleSections.forEach(at -> mustLook |= sections.updateSection(at));
        if (mustLook) {
            survey(Integer.MAX_VALUE, 1);
        }
        sections.relight();
        if (mustLook) {
            look();
        }
        Set<Pos> cells = drain(hints);
        Set<Pos> stale = drain(staleSections);
        Set<Pos> views = drain(changedViews);
        if (watcher != null) {
            watcher.changed(cells, stale, views);
        }
    }

    /**
     * Most digs only make a hollow in the rock. Its sides can be shown without a look round, which in a large cave
     * costs hundreds of times more. False if the change is anything else.
     */
    private boolean lookIntoHollow(Pos pos) {
        Section own = sections.get(CellSet.sectionOf(pos));
        if (own.covers(CellSet.index(pos)) != 0 || eyes.stream().allMatch(eye -> apart(eye, pos) > ARM)) {
            return false;
        }
        Section[] sides = new Section[Face.ALL.size()];
        boolean isOpenToSight = false;
        for (Face face : Face.ALL) {
            Section side = sections.read(CellSet.sectionOf(pos.beyond(face)));
            sides[face.ordinal()] = side;
            int cell = CellSet.index(pos.beyond(face));
            boolean isOpen = side != null && CellSet.has(side.open(face.opposite()), cell);
            if (side == null || isOpen && !side.isEntered(cell)) {
                return false;
            }
            isOpenToSight |= isOpen;
        }
        if (!isOpenToSight) {
            return false;
        }
        own.addEyesight(CellSet.index(pos), true);
        for (Face face : Face.ALL) {
            Section side = sides[face.ordinal()];
            lookedAt.add(side);
            if (side.addEyesight(CellSet.index(pos.beyond(face)), false)) {
                changedViews.add(side.at());
            }
        }
        hasDug = true;
        return true;
    }

    private void look() {
        Flood flood = new Flood(sections);
        for (Pos eye : eyes) {
            if (covers(eye)) {
                lookFrom(new Pos(eye.x(), sections.clamp(eye.y()), eye.z()), flood);
            }
        }
        sections.spread(flood, Flood.STEPS);
        Set<Section> affected = new LinkedHashSet<>(lookedAt);
        lookedAt = new LinkedHashSet<>(flood.reached());
        affected.addAll(flood.reached());
        affected.stream().filter(section -> section.setEyesight(flood.reach(section)))
            .forEach(section -> changedViews.add(section.at()));
        lookedFrom = eyes;
        mustLook = false;
        hasNewLand = false;
        hasDug = false;
        sweepsSinceLooking = 0;
    }

    private void lookFrom(Pos eye, Flood flood) {
        Section section = startAt(eye, flood);
        if (section != null && section.covers(CellSet.index(eye)) == StateFacts.ALL_FACES) {
            // One who is buried can feel what is next to them, and needs it to get out.
            Face.ALL.forEach(face -> startAt(eye.beyond(face), flood));
        }
        work += Rays.cast(sections, eye, flood) / RAY_CELLS_PER_WORK;
    }

    private Section startAt(Pos pos, Flood flood) {
        Section section = sections.read(CellSet.sectionOf(pos));
        if (section != null) {
            flood.startAt(section, CellSet.index(pos) >> 6, 1L << CellSet.index(pos));
        }
        return section;
    }

    private int stride() {
        for (Pos eye : eyes) {
            Section section = covers(eye) ? sections.get(CellSet.sectionOf(eye)) : null;
            if (section != null && !CellSet.has(section.sky(), CellSet.index(eye))) {
                return STRIDE;
            }
        }
        return STRIDE_IN_THE_OPEN;
    }

    private int movedSinceLooking() {
        int most = eyes.size() == lookedFrom.size() ? 0 : Integer.MAX_VALUE;
        for (int i = 0; i < Math.min(eyes.size(), lookedFrom.size()); i++) {
            boolean matters = covers(eyes.get(i)) || covers(lookedFrom.get(i));
            most = Math.max(most, matters ? apart(eyes.get(i), lookedFrom.get(i)) : 0);
        }
        return most;
    }

    private boolean wasEntered(Pos pos) {
        Section section = sections.get(CellSet.sectionOf(pos));
        return section == null ? isBeyondLimits(pos) : section.isEntered(CellSet.index(pos));
    }

    /** There is nothing to hide above or below the world. */
    private boolean isBeyondLimits(Pos pos) {
        return !sections.isWithinLimits(pos.y() >> 4);
    }

    private static Set<Pos> drain(Set<Pos> all) {
        Set<Pos> taken = all.isEmpty() ? Set.of() : new LinkedHashSet<>(all);
        all.clear();
        return taken;
    }

    static int ring(Pos offset) {
        return Math.max(Math.abs(offset.x()), Math.abs(offset.z()));
    }

    static int apart(Pos a, Pos b) {
        return Math.max(Math.abs(a.x() - b.x()), Math.max(Math.abs(a.y() - b.y()), Math.abs(a.z() - b.z())));
    }
}
