package aimc.core.perception;

import aimc.core.geometry.Box;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.DimensionAccess;
import aimc.core.wire.Json;
import com.google.gson.JsonObject;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Keeps one host up to date with the blocks in view around its agent: sections, nearest first, and then changes. */
public final class Perception {
    /** In sections, along each axis. */
    public static final int RADIUS = Vision.RADIUS;
    /** What reading one section takes from the tick's budget. Other work is priced against it. */
    public static final int SECTION_COST = 4;

    private static final int SWEEP_TICKS = 10;
    private static final int AUDIT_TICKS = 5;
    private static final int NEAR_SECTIONS = 27;
    private static final List<Pos> OFFSETS = offsets();

    private final Vision vision;
    private final DimensionAccess dimension;
    private final HostCopy copy;
    /** Sections that it has sent, and of which more has come into view since. */
    private final Set<Pos> widened = new LinkedHashSet<>();
    /** The chunks that it has wanted, and found not to be loaded. */
    private final Set<Pos> awaited = new HashSet<>();
    private Box bounds;
    private Pos centre;
    /** Every section before this one in {@link #OFFSETS} has been sent. */
    private int cursor;
    private int ticks;
    private int audits;
    private int work;

    public Perception(Vision vision, Consumer<JsonObject> out) {
        this.vision = vision;
        dimension = vision.dimension();
        copy = new HostCopy(dimension, out);
        bounds = dimension.bounds();
        centre = vision.centre();
        // Agents that come at the same moment should not all sweep and audit in the same tick.
        ticks = Math.floorMod(centre.hashCode(), SWEEP_TICKS);
        vision.setWatcher(this::changed);
        out.accept(Json.message("level", "id", dimension.id(),
            "bounds", List.of(bounds.x0(), bounds.y0(), bounds.z0(), bounds.x1(), bounds.y1(), bounds.z1())));
    }

    /** The distance within which all that is loaded and in view has been sent. */
    public int seen() {
        int seen = cursor < OFFSETS.size() ? Math.min(gap(OFFSETS.get(cursor)), RADIUS * 16) : RADIUS * 16;
        for (Pos at : widened) {
            seen = Math.min(seen, gapTo(at));
        }
        return seen;
    }

    /** Does a tick's looking and sending, and returns how much of the budget that and any urgent work took. */
    public int tick(int budget, boolean mayAudit) {
        follow();
        boolean sweeps = ++ticks % SWEEP_TICKS == 0;
        if (sweeps) {
            // Chunks load without notice.
            Box was = bounds;
            bounds = dimension.bounds();
            if (awaited.removeIf(chunk -> dimension.isLoaded(chunk.x(), chunk.z())) || !bounds.equals(was)) {
                cursor = 0;
            }
        }
        if (spent() < budget) {
            int rings = sweeps || cursor < OFFSETS.size() ? vision.survey((budget - work) / 2 + 1, RADIUS) : RADIUS + 1;
            vision.lookRound(sweeps);
            if (mayAudit && ticks % AUDIT_TICKS == 0 && cursor == OFFSETS.size()) {
                audit();
            }
            // The budget is for what is sent after this, or a costly look would leave none, tick after tick.
            int limit = budget - work;
            vision.refresh();
            sendWidened(limit);
            sendNew(limit, rings);
            copy.flush();
        }
        return takeWork();
    }

    /** Takes in what cannot wait, and returns the work that has not been paid for yet. */
    public int catchUp() {
        vision.refresh();
        return takeWork();
    }

    private int takeWork() {
        int done = spent();
        work = 0;
        return done;
    }

    /** Sends what cannot wait: changes, and what they or a move have brought into view close by. */
    public void flush() {
        follow();
        vision.refresh();
        copy.flush();
    }

    private int spent() {
        work += vision.takeWork();
        return work;
    }

    private void follow() {
        if (!vision.centre().equals(centre)) {
            centre = vision.centre();
            cursor = 0;
            awaited.clear();
            copy.forget(known -> Vision.apart(known, centre) > RADIUS + 1);
            widened.removeIf(at -> !copy.has(at));
        }
    }

    private void changed(Set<Pos> cells, Set<Pos> sections, Set<Pos> views) {
        follow();
        cells.forEach(pos -> copy.checkCell(pos, vision.shows(pos)));
        for (Pos at : sections) {
            if (copy.has(at) && dimension.isLoaded(at.x(), at.z())) {
                work += copy.checkSection(at, vision.shown(at));
            }
        }
        for (Pos at : views) {
            if (copy.has(at) && copy.narrow(at, vision.shown(at))) {
                widened.add(at);
            }
            // A miner must know at once what a dig has opened.
            if (gapTo(at) == 0 && widened.remove(at)) {
                reveal(at);
            }
        }
    }

    private void sendWidened(int budget) {
        if (widened.isEmpty()) {
            return;
        }
        for (Pos at : widened.stream().sorted(Comparator.comparingInt(this::gapTo)).toList()) {
            if (work < budget) {
                widened.remove(at);
                reveal(at);
            }
        }
    }

    private void reveal(Pos at) {
        if (isLoaded(at.x(), at.z())) {
            work += copy.reveal(at, vision.shown(at));
        } else {
            copy.forget(at::equals);
        }
    }

    /** Light comes in from the next chunk, so a section waits until the ring beyond its own has been surveyed. */
    private void sendNew(int budget, int rings) {
        for (; cursor < OFFSETS.size(); cursor++) {
            Pos at = around(cursor);
            if (!copy.has(at) && exists(at)) {
                if (work >= budget || rings <= Math.min(Vision.ring(OFFSETS.get(cursor)) + 1, RADIUS)) {
                    return;
                }
                work += copy.send(at, vision.shown(at));
            }
        }
    }

    /** Has a section read again, to catch what the game did not report. Every other turn goes to the nearest ones. */
    private void audit() {
        int turn = ++audits;
        vision.doubt(around(turn / 2 % (turn % 2 == 0 ? NEAR_SECTIONS : OFFSETS.size())));
    }

    private boolean exists(Pos at) {
        return at.y() * 16 >= bounds.y0() && at.y() * 16 < bounds.y1() && isLoaded(at.x(), at.z());
    }

    private boolean isLoaded(int chunkX, int chunkZ) {
        boolean loaded = dimension.isLoaded(chunkX, chunkZ);
        if (!loaded) {
            awaited.add(new Pos(chunkX, 0, chunkZ));
        }
        return loaded;
    }

    private Pos around(int index) {
        Pos offset = OFFSETS.get(index);
        return centre.offset(offset.x(), offset.y(), offset.z());
    }

    private int gapTo(Pos section) {
        return gap(section.offset(-centre.x(), -centre.y(), -centre.z()));
    }

    /** The least distance from the agent's own section to the one at this offset. */
    private static int gap(Pos offset) {
        return (int) (16 * new Vec(Math.max(0, Math.abs(offset.x()) - 1), Math.max(0, Math.abs(offset.y()) - 1),
            Math.max(0, Math.abs(offset.z()) - 1)).length());
    }

    private static List<Pos> offsets() {
        int side = 2 * RADIUS + 1;
        return IntStream.range(0, side * side * side)
            .mapToObj(i -> new Pos(i % side - RADIUS, i / side % side - RADIUS, i / side / side - RADIUS))
            .sorted(Comparator.comparingInt(Perception::gap)
                .thenComparingInt(at -> at.x() * at.x() + 2 * at.y() * at.y() + at.z() * at.z()))
            .toList();
    }
}
