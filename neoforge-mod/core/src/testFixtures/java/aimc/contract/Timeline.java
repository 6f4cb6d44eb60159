package aimc.contract;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Queue;
import java.util.function.IntPredicate;

/** What is left of a running case. A game test cannot block, so a case is cut into steps that wait for ticks. */
public final class Timeline {
    private final Queue<IntPredicate> steps = new ArrayDeque<>();
    private final Deque<Runnable> cleanUps = new ArrayDeque<>();
    private final String caseName;
    private int waited;

    Timeline(String caseName) {
        this.caseName = caseName;
    }

    /** A step is tried on each tick, with the ticks since the step before it ended, until it answers true. */
    void add(IntPredicate step) {
        steps.add(step);
    }

    void atEnd(Runnable cleanUp) {
        cleanUps.push(cleanUp);
    }

    Mismatch failure(String problem) {
        return new Mismatch(caseName, problem, null);
    }

    /**
     * Call it once between each two ticks of the game. It answers whether the case has passed.
     *
     * @throws Mismatch if the case has failed
     */
    public boolean advance() {
        try {
            while (!steps.isEmpty() && steps.peek().test(waited)) {
                steps.remove();
                waited = 0;
            }
            waited++;
            return steps.isEmpty();
        } catch (RuntimeException e) {
            steps.clear();
            throw e instanceof Mismatch ? e : new Mismatch(caseName, e.toString(), e);
        } finally {
            while (steps.isEmpty() && !cleanUps.isEmpty()) {
                cleanUps.pop().run();
            }
        }
    }
}
