package aimc.core.perception;

import aimc.core.content.Content;
import aimc.core.geometry.Box;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.DimensionAccess;
import aimc.core.wire.Json;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Keeps one host up to date with the exposed blocks around its agent: sections, nearest first, and then changes. */
public final class Perception {
    /** In sections, along each axis. */
    public static final int RADIUS = 4;
    /** What reading one section takes from the tick's budget. One that is all alike is cheaper to send. */
    public static final int SECTION_COST = 4;

    private static final int MAX_HINTS = 256;
    private static final int MAX_CHANGES = 128;
    private static final int SWEEP_TICKS = 10;
    private static final int AUDIT_TICKS = 5;
    private static final int NEAR_SECTIONS = 27;
    private static final List<Pos> OFFSETS = offsets();
    /** One for all agents, so that its arrays stay in the processor's cache. */
    private static final ThreadLocal<SectionReader> READER = ThreadLocal.withInitial(SectionReader::new);

    private final Content content;
    private final DimensionAccess dimension;
    private final Consumer<JsonObject> out;
    private final Map<Pos, SentSection> sent = new HashMap<>();
    private final Set<Pos> hints = new LinkedHashSet<>();
    /** The chunks that it has wanted, and found not to be loaded. */
    private final Set<Pos> awaited = new HashSet<>();
    private JsonArray changes = new JsonArray();
    private Box bounds;
    private Pos centre;
    /** Every section before this one in {@link #OFFSETS} has been sent. */
    private int cursor;
    private int ticks;
    private int audits;

    public Perception(Content content, DimensionAccess dimension, Vec position, Consumer<JsonObject> out) {
        this.content = content;
        this.dimension = dimension;
        this.out = out;
        bounds = dimension.bounds();
        centre = sectionOf(position.cell());
        // Agents that come at the same moment should not all audit in the same tick.
        ticks = Math.floorMod(position.hashCode(), AUDIT_TICKS);
        out.accept(Json.message("level", "id", dimension.id(),
            "bounds", List.of(bounds.x0(), bounds.y0(), bounds.z0(), bounds.x1(), bounds.y1(), bounds.z1())));
    }

    public boolean watches(DimensionAccess other) {
        return dimension.id().equals(other.id());
    }

    /** The distance within which every loaded section has been sent. */
    public int seen() {
        return cursor < OFFSETS.size() ? Math.min(gap(OFFSETS.get(cursor)), RADIUS * 16) : RADIUS * 16;
    }

    /** Whether a change there could matter to the host or its agent. */
    public boolean isNear(Pos pos) {
        return sectionsApart(sectionOf(pos), centre) <= RADIUS + 2;
    }

    /** A cell may have changed, and with it the exposure of its neighbours. */
    public void hint(Pos pos) {
        if (!isNear(pos)) {
            return;
        }
        if (hints.size() < MAX_HINTS) {
            hints.add(pos);
            return;
        }
        for (Face face : Face.ALL) {
            SentSection section = sent.get(sectionOf(pos.beyond(face)));
            if (section != null) {
                section.markStale();
                cursor = 0;
            }
        }
    }

    public void follow(Vec position) {
        Pos section = sectionOf(position.cell());
        if (!section.equals(centre)) {
            centre = section;
            cursor = 0;
            awaited.clear();
            sent.keySet().removeIf(known -> sectionsApart(known, centre) > RADIUS + 1);
        }
    }

    /** Does a tick's reading, and returns how much of the budget that took. */
    public int tick(int budget, boolean mayAudit) {
        if (++ticks % SWEEP_TICKS == 0) {
            // Chunks load without notice.
            Box was = bounds;
            bounds = dimension.bounds();
            if (awaited.removeIf(chunk -> dimension.isLoaded(chunk.x(), chunk.z())) || !bounds.equals(was)) {
                cursor = 0;
            }
        }
        int spent = 0;
        for (; cursor < OFFSETS.size(); cursor++) {
            Pos at = around(cursor);
            SentSection known = sent.get(at);
            boolean due = known == null || known.isStale()
                || known.openSides() != 0 && known.openSides() != openSides(at);
            if (due && exists(at)) {
                if (spent >= budget) {
                    return spent;
                }
                spent += read(at);
            }
        }
        return mayAudit && spent < budget && ticks % AUDIT_TICKS == 0 ? spent + audit() : spent;
    }

    /** Sends the changes that hints led to. */
    public void flush() {
        if (hints.isEmpty()) {
            return;
        }
        for (Pos pos : hints) {
            refresh(pos);
            Face.ALL.forEach(face -> refresh(pos.beyond(face)));
        }
        hints.clear();
        sendChanges();
    }

    /** Reads a section again, to catch what the game did not report. Every other turn goes to the nearest ones. */
    private int audit() {
        int turn = ++audits;
        Pos at = around(turn / 2 % (turn % 2 == 0 ? NEAR_SECTIONS : OFFSETS.size()));
        return exists(at) ? read(at) : 0;
    }

    private int read(Pos at) {
        int openSides = openSides(at);
        int[] now = READER.get().read(content, dimension, at, openSides);
        SentSection section = new SentSection(now, openSides);
        SentSection known = sent.put(at, section);
        if (known == null || !known.isPlainlyLike(section) && !sendDifference(at, known.states(), now)) {
            out.accept(section.message(at));
        }
        return section.isUniform() ? 1 : SECTION_COST;
    }

    private boolean sendDifference(Pos at, int[] before, int[] now) {
        int[] changed = IntStream.range(0, Exposure.CELLS).filter(i -> before[i] != now[i]).toArray();
        if (changed.length > MAX_CHANGES) {
            return false;
        }
        for (int i : changed) {
            addChange(new Pos(at.x() * 16 + (i & 15), at.y() * 16 + (i >> 8), at.z() * 16 + (i >> 4 & 15)), now[i]);
        }
        sendChanges();
        return true;
    }

    private void refresh(Pos pos) {
        SentSection section = sent.get(sectionOf(pos));
        int state = section == null ? DimensionAccess.NOT_LOADED : Exposure.visible(content, dimension, pos);
        int index = (pos.y() & 15) << 8 | (pos.z() & 15) << 4 | pos.x() & 15;
        if (state != DimensionAccess.NOT_LOADED && section.update(index, state)) {
            addChange(pos, state);
        }
    }

    private void addChange(Pos pos, int state) {
        IntStream.of(pos.x(), pos.y(), pos.z(), state).forEach(changes::add);
    }

    private void sendChanges() {
        if (!changes.isEmpty()) {
            out.accept(Json.message("cells", "cells", changes));
            changes = new JsonArray();
        }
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

    private int openSides(Pos at) {
        int sides = 0;
        for (Face face : Face.ALL) {
            if (face.dy() == 0 && !isLoaded(at.x() + face.dx(), at.z() + face.dz())) {
                sides |= face.bit();
            }
        }
        return sides;
    }

    private Pos around(int index) {
        Pos offset = OFFSETS.get(index);
        return centre.offset(offset.x(), offset.y(), offset.z());
    }

    private static Pos sectionOf(Pos pos) {
        return new Pos(pos.x() >> 4, pos.y() >> 4, pos.z() >> 4);
    }

    private static int sectionsApart(Pos a, Pos b) {
        return Math.max(Math.abs(a.x() - b.x()), Math.max(Math.abs(a.y() - b.y()), Math.abs(a.z() - b.z())));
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
