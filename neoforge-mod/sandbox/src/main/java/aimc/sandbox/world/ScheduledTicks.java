package aimc.sandbox.world;

import aimc.core.geometry.Pos;
import aimc.sandbox.blocks.Grid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;

/** The timers that cells wait for. One that falls due in a chunk that is not ticking waits for the chunk. */
final class ScheduledTicks {
    /** {@code subject} is the block or fluid that the timer was set for. */
    record Entry(Pos pos, Grid.Timer timer, Object subject) { }

    private record Due(long tick, long order, Entry entry) { }

    private final Chunks chunks;
    private final Set<Entry> pending = new HashSet<>();
    private final Queue<Due> queue = new PriorityQueue<>(
        Comparator.comparingLong(Due::tick).thenComparing(due -> due.entry().timer()).thenComparingLong(Due::order));
    private final List<Due> overdue = new ArrayList<>();
    private long now;
    private long added;
    private long seenRevision;

    ScheduledTicks(Chunks chunks) {
        this.chunks = chunks;
    }

    void add(Entry entry, int delay) {
        if (pending.add(entry)) {
            queue.add(new Due(now + delay, added++, entry));
        }
    }

    /** Moves on one tick, and hands over each timer that is due. */
    void tick(Consumer<Entry> action) {
        now++;
        if (seenRevision != chunks.revision()) {
            seenRevision = chunks.revision();
            queue.addAll(overdue);
            overdue.clear();
        }
        if (queue.isEmpty() || queue.peek().tick() > now) {
            return;
        }
        // All are taken off first, so that one can set another's timer again before that one has run.
        List<Entry> ready = new ArrayList<>();
        while (!queue.isEmpty() && queue.peek().tick() <= now) {
            Due due = queue.remove();
            if (mayRun(due.entry())) {
                pending.remove(due.entry());
                ready.add(due.entry());
            } else {
                overdue.add(due);
            }
        }
        ready.forEach(action);
    }

    private boolean mayRun(Entry entry) {
        boolean random = entry.timer() == Grid.Timer.GROWTH || entry.timer() == Grid.Timer.DECAY;
        return random ? chunks.hasRandomTicks(entry.pos()) : chunks.isTicking(entry.pos());
    }
}
