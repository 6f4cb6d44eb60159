package aimc.core.perception;

import aimc.core.geometry.Box;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.DimensionAccess;
import aimc.core.port.Player;
import aimc.core.port.Sighting;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;

/** What a player is looking at, as their crosshair would pick it if their reach were {@link #RANGE}. */
public final class Crosshair {
    public static final int RANGE = 64;
    /** The game's crosshair passes through these, as it does through dropped items. */
    private static final Set<String> UNPICKABLE = Set.of("minecraft:experience_orb", "minecraft:arrow",
        "minecraft:spectral_arrow", "minecraft:trident", "minecraft:fishing_bobber", "minecraft:area_effect_cloud");

    /** The ray enters a box through that face, at that distance from the eyes. */
    public record Hit(Pos cell, Face face, double distance) { }

    private final Player player;
    private final DimensionAccess dimension;
    private final Vec eyes;
    private final Vec direction;
    private Hit block;
    /** How far the ray gets, which is to a block, to a chunk that is not loaded, or to the end of the range. */
    private double clear;

    public Crosshair(Player player) {
        this.player = player;
        dimension = player.dimension();
        eyes = player.eyes();
        double yaw = Math.toRadians(player.yaw());
        double pitch = Math.toRadians(player.pitch());
        direction = new Vec(-Math.sin(yaw) * Math.cos(pitch), -Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch));
        trace();
    }

    public Optional<Hit> block() {
        return Optional.ofNullable(block);
    }

    /** The nearest one in front of the block. */
    public Optional<Sighting> entity() {
        Vec half = direction.times(clear / 2);
        Box along = Box.standing(eyes.plus(half), 0, 0)
            .grown(Math.abs(half.x()) + 1, Math.abs(half.y()) + 1, Math.abs(half.z()) + 1);
        return dimension.entities(along).stream()
            .filter(entity -> !entity.id().equals(player.id()) && entity.stack().isEmpty())
            .filter(entity -> !UNPICKABLE.contains(entity.type()))
            .filter(entity -> distanceTo(entity) <= clear).min(Comparator.comparingDouble(this::distanceTo));
    }

    private double distanceTo(Sighting entity) {
        return enter(entity.position().cell(), entity.box()).map(Hit::distance).orElse(Double.POSITIVE_INFINITY);
    }

    private void trace() {
        Pos cell = eyes.cell();
        while (clear < RANGE && dimension.state(cell) != DimensionAccess.NOT_LOADED) {
            Pos at = cell;
            block = dimension.outline(at).stream()
                .flatMap(box -> enter(at, box.moved(at.x(), at.y(), at.z())).stream())
                .min(Comparator.comparingDouble(Hit::distance)).orElse(null);
            if (block != null) {
                clear = block.distance();
                return;
            }
            Face exit = Face.ALL.stream().filter(face -> along(face) > 0)
                .min(Comparator.comparingDouble(face -> distanceToPlane(at.box(), face))).orElseThrow();
            clear = distanceToPlane(at.box(), exit);
            cell = at.offset(exit.dx(), exit.dy(), exit.dz());
        }
    }

    /** A box that the eyes are inside, such as tall grass, is not entered. */
    private Optional<Hit> enter(Pos cell, Box box) {
        Face entry = Face.ALL.stream().filter(face -> along(face) < 0)
            .max(Comparator.comparingDouble(face -> distanceToPlane(box, face))).orElseThrow();
        double distance = distanceToPlane(box, entry);
        Vec point = eyes.plus(direction.times(distance));
        boolean isOnBox = distance >= 0 && box.nearest(point).distance(point) < 1e-6;
        return isOnBox ? Optional.of(new Hit(cell, entry, distance)) : Optional.empty();
    }

    private double along(Face face) {
        double speed = direction.dot(new Vec(face.dx(), face.dy(), face.dz()));
        return Math.abs(speed) < 1e-9 ? 0 : speed;
    }

    private double distanceToPlane(Box box, Face face) {
        return switch (face) {
            case DOWN -> (box.y0() - eyes.y()) / direction.y();
            case UP -> (box.y1() - eyes.y()) / direction.y();
            case NORTH -> (box.z0() - eyes.z()) / direction.z();
            case SOUTH -> (box.z1() - eyes.z()) / direction.z();
            case WEST -> (box.x0() - eyes.x()) / direction.x();
            case EAST -> (box.x1() - eyes.x()) / direction.x();
        };
    }
}
