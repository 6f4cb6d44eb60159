package aimc.core.perception;

import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Straight view: a fan of rays from the middle of a cell. Each goes from cell to cell through faces, so none slips
 * between two blocks that meet at an edge. A {@link Flood} from the cells on them fills the gaps between them.
 */
final class Rays {
    private static final int RANGE = 64;
    /** They aim at the cells on the surface of a cube of this radius, which makes 866 of them. */
    private static final int FAN = 6;

    /** One cell of the rays, which share their first steps. If sight stops here, {@code skipTo} is the next. */
    private record Step(int dx, int dy, int dz, Face way, Face through, int depth, int skipTo) { }

    private record Branch(Map<Face, Branch> onward) {
        Branch() {
            this(new EnumMap<>(Face.class));
        }
    }

    private static final Step[] STEPS = steps();

    private Rays() { }

    /** Starts the flood at each shaded cell in straight view, and returns how many cells it tried. */
    static int cast(Sections sections, Pos eye, Flood flood) {
        // By depth, the way to the present step.
        Section[] trail = new Section[2 * RANGE];
        int[] cells = new int[trail.length];
        trail[0] = sections.read(CellSet.sectionOf(eye));
        cells[0] = CellSet.index(eye);
        int tried = 0;
        for (int i = 0; i < STEPS.length && trail[0] != null; tried++) {
            Step step = STEPS[i];
            Section section = trail[step.depth() - 1];
            int from = cells[step.depth() - 1];
            int cell = CellSet.index(eye.x() + step.dx(), eye.y() + step.dy(), eye.z() + step.dz());
            if (!CellSet.has(section.open(step.way()), from)) {
                section = null;
            } else if (leavesSection(step.way(), from, cell)) {
                section = sections.read(section.at().beyond(step.way()));
            }
            // One that has climbed into the open sky could only meet what daylight shows.
            if (section == null || !CellSet.has(section.open(step.through()), cell)
                || section.sky() == CellSet.ALL && step.way() == Face.UP) {
                i = step.skipTo();
                continue;
            }
            if (!CellSet.has(section.sky(), cell)) {
                flood.startAt(section, cell >> 6, 1L << cell);
            }
            trail[step.depth()] = section;
            cells[step.depth()] = cell;
            i++;
        }
        return tried;
    }

    private static boolean leavesSection(Face way, int from, int to) {
        return way.dx() + way.dy() + way.dz() > 0 == to < from;
    }

    private static Step[] steps() {
        Branch root = new Branch();
        for (int x = -FAN; x <= FAN; x++) {
            for (int y = -FAN; y <= FAN; y++) {
                for (int z = -FAN; z <= FAN; z++) {
                    if (Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z))) == FAN) {
                        trace(root, x, y, z);
                    }
                }
            }
        }
        List<Step> steps = new ArrayList<>();
        flatten(root, new Pos(0, 0, 0), 1, steps);
        return steps.toArray(Step[]::new);
    }

    private static void trace(Branch root, int x, int y, int z) {
        Branch branch = root;
        for (Pos at = new Pos(0, 0, 0); at.x() * at.x() + at.y() * at.y() + at.z() * at.z() < RANGE * RANGE;) {
            double exitX = (Math.abs(at.x()) + 0.5) / Math.abs(x);
            double exitY = (Math.abs(at.y()) + 0.5) / Math.abs(y);
            double exitZ = (Math.abs(at.z()) + 0.5) / Math.abs(z);
            Face way = exitX <= Math.min(exitY, exitZ) ? x > 0 ? Face.EAST : Face.WEST
                : exitZ <= exitY ? z > 0 ? Face.SOUTH : Face.NORTH : y > 0 ? Face.UP : Face.DOWN;
            branch = branch.onward().computeIfAbsent(way, key -> new Branch());
            at = at.beyond(way);
        }
    }

    private static void flatten(Branch branch, Pos from, int depth, List<Step> steps) {
        branch.onward().forEach((way, onward) -> {
            int index = steps.size();
            Pos at = from.beyond(way);
            steps.add(null);
            flatten(onward, at, depth + 1, steps);
            steps.set(index, new Step(at.x(), at.y(), at.z(), way, way.opposite(), depth, steps.size()));
        });
    }
}
