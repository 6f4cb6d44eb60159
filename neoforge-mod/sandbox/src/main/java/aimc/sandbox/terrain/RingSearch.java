package aimc.sandbox.terrain;

import java.util.Optional;
import java.util.function.BiFunction;

/** A search outwards from a point, one square ring at a time. */
final class RingSearch {
    private RingSearch() { }

    /** The first thing that {@code look} finds, given offsets along x and z of up to {@code radius}. */
    static <T> Optional<T> nearest(int radius, BiFunction<Integer, Integer, Optional<T>> look) {
        for (int ring = 0; ring <= radius; ring++) {
            for (int dx = -ring; dx <= ring; dx++) {
                int step = Math.abs(dx) == ring ? 1 : 2 * ring;
                for (int dz = -ring; dz <= ring; dz += step) {
                    Optional<T> found = look.apply(dx, dz);
                    if (found.isPresent()) {
                        return found;
                    }
                }
            }
        }
        return Optional.empty();
    }
}
