package aimc.sandbox.data;

import aimc.core.content.StateFacts;
import aimc.core.content.Trait;
import aimc.core.geometry.Box;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * The physical side of a block state, which many states share.
 *
 * @param shape the collision boxes before any shift
 * @param maxShift how far the shape may move along x and z
 * @param sturdy the bit of each side that the shape fills
 */
record Form(StateFacts facts, List<Box> shape, float maxShift, int sturdy, boolean blocksMotion) {
    static Form of(Table.FactsRow row, double[][] corners) {
        List<Box> shape = new ArrayList<>();
        List<Box> envelope = new ArrayList<>();
        for (double[] c : corners) {
            Box box = new Box(c[0], c[1], c[2], c[3], c[4], c[5]);
            shape.add(box);
            envelope.add(box.grown(row.shift(), 0, row.shift()));
        }
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        traits.addAll(row.traits());
        StateFacts facts = new StateFacts(List.copyOf(envelope), row.covers(), row.hardness(), row.fluid(), row.level(),
            row.friction(), row.speed(), row.jump(), Collections.unmodifiableSet(traits));
        return new Form(facts, List.copyOf(shape), row.shift(), row.sturdy(), row.blocksMotion());
    }

    List<Box> shapeAt(int x, int z) {
        if (maxShift == 0) {
            return shape;
        }
        // The game's hash of a column. The product with x overflows as an int there too.
        long mixed = (x * 3129871) ^ (z * 116129781L);
        long hash = (mixed * mixed * 42317861L + mixed * 11) >> 16;
        double dx = shift(hash);
        double dz = shift(hash >> 8);
        return shape.stream().map(box -> box.moved(dx, 0, dz)).toList();
    }

    private double shift(long bits) {
        double unlimited = ((bits & 15) / 15f - 0.5) / 2;
        return Math.max(-maxShift, Math.min(maxShift, unlimited));
    }
}
