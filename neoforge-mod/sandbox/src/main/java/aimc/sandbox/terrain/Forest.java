package aimc.sandbox.terrain;

import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.sandbox.data.BlockState;
import aimc.sandbox.data.GameData;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.SplittableRandom;

/** Where trees stand, and their blocks. The world is cut into square plots, each with at most one tree. */
final class Forest {
    private static final int PLOT = 5;
    /** Leaves further than this from a log decay. So nothing further outside a chunk bears on the leaves in it. */
    private static final int MAX_DISTANCE = 6;
    private static final int SPAN = 16 + 2 * MAX_DISTANCE;

    private final Landscape landscape;
    private final Noise plots;
    private final Noise density;
    private final Noise climate;
    private final Noise corners;
    /** For each species: its log, then its leaves at each distance from a log. */
    private final Map<Tree.Species, char[]> statesByDistance = new EnumMap<>(Tree.Species.class);

    Forest(Noise world, Landscape landscape, GameData data) {
        this.landscape = landscape;
        plots = world.fork("plots");
        density = world.fork("forests");
        climate = world.fork("climate");
        corners = world.fork("crowns");
        for (Tree.Species species : Tree.Species.values()) {
            String name = species.name().toLowerCase(Locale.ROOT);
            BlockState leaves = data.parseState(name + "_leaves");
            char[] states = new char[MAX_DISTANCE + 1];
            states[0] = (char) data.parseState(name + "_log").id();
            for (int distance = 1; distance <= MAX_DISTANCE; distance++) {
                states[distance] = (char) leaves.with("distance", String.valueOf(distance)).id();
            }
            statesByDistance.put(species, states);
        }
    }

    /** The trees whose trunks stand in a square, in an order that does not depend on the square. */
    List<Tree> treesIn(int west, int north, int size) {
        List<Tree> trees = new ArrayList<>();
        for (int i = Math.floorDiv(west, PLOT); i * PLOT < west + size; i++) {
            for (int j = Math.floorDiv(north, PLOT); j * PLOT < north + size; j++) {
                SplittableRandom random = new SplittableRandom(plots.hash(i, 0, j));
                // The plot's last row and column stay empty, so that trunks never touch.
                int x = i * PLOT + random.nextInt(PLOT - 1);
                int z = j * PLOT + random.nextInt(PLOT - 1);
                boolean inside = x >= west && x < west + size && z >= north && z < north + size;
                double chance = Math.max(0.03, 0.25 + 0.7 * density.smooth(x, z, 83));
                if (inside && random.nextDouble() < chance && landscape.isMeadow(x, z)) {
                    Tree.Species broadleaf = random.nextInt(4) == 0 ? Tree.Species.BIRCH : Tree.Species.OAK;
                    Tree.Species species = climate.smooth(x, z, 113) > 0.35 ? Tree.Species.SPRUCE : broadleaf;
                    int logs = species.shortest + random.nextInt(3);
                    trees.add(new Tree(species, x, landscape.height(x, z) + 1, z, logs));
                }
            }
        }
        return trees;
    }

    /** Adds the parts of trees that lie in the chunk, and returns those trees and others near it. */
    List<Tree> plant(ChunkDraft chunk) {
        int margin = MAX_DISTANCE + Tree.REACH;
        List<Tree> trees = treesIn(chunk.west - margin, chunk.north - margin, 16 + 2 * margin);
        if (!trees.isEmpty()) {
            new Canopy(chunk, trees).write();
        }
        return trees;
    }

    /** The leaves in and around one chunk, which get their distance by spreading out from the logs. */
    private final class Canopy {
        private final ChunkDraft chunk;
        private final List<Tree> trees;
        private final int bottom;
        private final int top;
        /** Leaves not reached yet. Those that a slope cuts off from every log are never written. */
        private final Tree.Species[] waiting;
        private final Queue<Pos> frontier = new ArrayDeque<>();

        Canopy(ChunkDraft chunk, List<Tree> trees) {
            this.chunk = chunk;
            this.trees = trees;
            bottom = trees.stream().mapToInt(Tree::base).min().orElseThrow();
            top = trees.stream().mapToInt(Tree::top).max().orElseThrow();
            waiting = new Tree.Species[(top - bottom + 1) * SPAN * SPAN];
        }

        void write() {
            trees.forEach(this::addCrown);
            for (Tree tree : trees) {
                for (int y = tree.base(); y < tree.top(); y++) {
                    reach(new Pos(tree.x() - chunk.west, y, tree.z() - chunk.north), tree.species(), 0);
                }
            }
            for (int distance = 1; distance <= MAX_DISTANCE; distance++) {
                for (int left = frontier.size(); left > 0; left--) {
                    Pos from = frontier.remove();
                    for (Face face : Face.ALL) {
                        Pos cell = from.beyond(face);
                        int index = indexOf(cell);
                        if (index >= 0 && waiting[index] != null) {
                            reach(cell, waiting[index], distance);
                        }
                    }
                }
            }
        }

        private void addCrown(Tree tree) {
            for (int dx = -Tree.REACH; dx <= Tree.REACH; dx++) {
                for (int dz = -Tree.REACH; dz <= Tree.REACH; dz++) {
                    int ground = landscape.height(tree.x() + dx, tree.z() + dz);
                    for (int y = Math.max(ground + 1, tree.base()); y <= tree.top(); y++) {
                        int index = indexOf(new Pos(tree.x() + dx - chunk.west, y, tree.z() + dz - chunk.north));
                        if (index >= 0 && tree.hasLeafAt(dx, tree.top() - y, dz, corners)) {
                            waiting[index] = tree.species();
                        }
                    }
                }
            }
        }

        private void reach(Pos cell, Tree.Species species, int distance) {
            int index = indexOf(cell);
            if (index < 0) {
                return;
            }
            waiting[index] = null;
            frontier.add(cell);
            if (ChunkDraft.holds(cell.x(), cell.y(), cell.z())) {
                chunk.set(cell.x(), cell.y(), cell.z(), statesByDistance.get(species)[distance]);
            }
        }

        /** Takes a cell in the chunk's coordinates, and gives -1 if it is too far away to matter. */
        private int indexOf(Pos cell) {
            int x = cell.x() + MAX_DISTANCE;
            int z = cell.z() + MAX_DISTANCE;
            boolean near = x >= 0 && x < SPAN && z >= 0 && z < SPAN && cell.y() >= bottom && cell.y() <= top;
            return near ? ((cell.y() - bottom) * SPAN + z) * SPAN + x : -1;
        }
    }
}
